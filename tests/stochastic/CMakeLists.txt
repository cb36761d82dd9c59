roundblas_test(stochastic SOURCES routines.c LIBRARIES roundblas PkgConfig::MPFR)
roundblas_test(stochastic_digests SOURCES digests.c LIBRARIES digests)
