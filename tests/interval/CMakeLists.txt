pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

roundblas_test(interval SOURCES trials.c exact.c products.c entrywise.c running.c norms.c known.c bad_input.c
               LIBRARIES roundblas PkgConfig::GMP)
roundblas_test(large_intervals SOURCES trials.c exact.c large_trials.c large_products.c large_back_ends.c
               LIBRARIES digests PkgConfig::GMP)
roundblas_test(balls SOURCES balls.c LIBRARIES roundblas PkgConfig::GMP)
roundblas_test(functions SOURCES function_trials.c functions.c function_cases.c
               LIBRARIES digests roundblas_manifest PkgConfig::MPFR)

# This program takes half an hour on one core, so it is run by hand.
add_executable(every_binary32 EXCLUDE_FROM_ALL every_binary32.c)
target_link_libraries(every_binary32 PRIVATE roundblas PkgConfig::MPFR OpenMP::OpenMP_C m)

roundblas_test(interval_gpu SOURCES trials.c gpu.c LIBRARIES roundblas)
roundblas_test(interval_digests SOURCES trials.c digests.c LIBRARIES digests)

foreach(example krawczyk residual_norm)
    add_executable(example_${example} ${PROJECT_SOURCE_DIR}/examples/${example}.c)
    set_target_properties(example_${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
    target_link_libraries(example_${example} PRIVATE roundblas m)
    add_test(NAME example_${example} COMMAND example_${example})
endforeach()

# The tables of the elementary functions are what their script writes, and their error bounds are proved.
set(tables ${PROJECT_SOURCE_DIR}/src/arith/functions/tables.h)
add_test(NAME function_tables
         COMMAND sh -c "sollya ${PROJECT_SOURCE_DIR}/scripts/function-tables.sollya | cmp - ${tables}")
add_test(NAME function_proofs COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/prove_polynomials.py ${tables})
