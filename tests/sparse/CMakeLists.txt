roundblas_test(sparse SOURCES trials.c products.c known.c bad_input.c LIBRARIES roundblas roundblas_manifest PkgConfig::MPFR)
roundblas_test(sparse_bits SOURCES trials.c bits.c LIBRARIES digests roundblas_manifest)
