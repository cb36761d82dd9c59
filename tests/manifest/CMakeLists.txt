roundblas_test(manifest SOURCES shapes.c LIBRARIES roundblas_manifest)
