roundblas_test(soak SOURCES soak.c table_calls.c other_calls.c LIBRARIES blas_cases roundblas_verify Threads::Threads)
if(ROUNDBLAS_HAS_CUDA)
    target_sources(test_soak PRIVATE churn.c)
    target_compile_definitions(test_soak PRIVATE HAS_CUDA)
    target_link_libraries(test_soak PRIVATE CUDA::cudart_static)
endif()
# CUDA reports the memory in use on the whole card, so another test's allocations would look like a leak.
set_tests_properties(soak PROPERTIES RUN_SERIAL ON ENVIRONMENT CRITERION_JOBS=1)
