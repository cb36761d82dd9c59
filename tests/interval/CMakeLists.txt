pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

roundblas_test(interval SOURCES trials.c exact.c products.c entrywise.c running.c norms.c known.c bad_input.c
               LIBRARIES roundblas PkgConfig::GMP)
roundblas_test(functions SOURCES function_trials.c functions.c LIBRARIES roundblas roundblas_manifest PkgConfig::MPFR)
roundblas_test(interval_gpu SOURCES trials.c gpu.c LIBRARIES roundblas)
roundblas_test(interval_digests SOURCES trials.c digests.c LIBRARIES digests)

foreach(example krawczyk residual_norm)
    add_executable(example_${example} ${PROJECT_SOURCE_DIR}/examples/${example}.c)
    set_target_properties(example_${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
    target_link_libraries(example_${example} PRIVATE roundblas m)
    add_test(NAME example_${example} COMMAND example_${example})
endforeach()
