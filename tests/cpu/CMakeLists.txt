roundblas_test(blocks SOURCES blocks.c LIBRARIES roundblas)
