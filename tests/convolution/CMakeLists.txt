roundblas_test(convolution SOURCES trials.c points.c intervals.c exact.c fourier.c bad_input.c
               LIBRARIES roundblas roundblas_manifest PkgConfig::MPFR)
roundblas_test(convolution_bits SOURCES trials.c bits.c LIBRARIES roundblas roundblas_manifest)
