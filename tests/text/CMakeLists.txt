if(NOT TARGET roundblas_reference)
    return()
endif()

roundblas_test(text SOURCES numbers.c intervals.c LIBRARIES roundblas PkgConfig::MPFR)
target_compile_definitions(test_text PRIVATE _GNU_SOURCE)

roundblas_fuzz(text)
