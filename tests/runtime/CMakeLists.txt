roundblas_test(handle SOURCES settings.c memory.c overlap.c threads.c
               LIBRARIES roundblas Threads::Threads OpenMP::OpenMP_C)
roundblas_test(few_threads SOURCES few_threads.c LIBRARIES roundblas)
# The arena is private to the library, so this test compiles it too.
roundblas_test(arena SOURCES arena.c ../../src/runtime/arena.c LIBRARIES roundblas)

add_library(mock_driver SHARED mock_driver.c)
set_target_properties(mock_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/mock)
roundblas_test(unusable_gpu SOURCES unusable_gpu.c LIBRARIES roundblas_verify -Wl,--no-as-needed mock_driver)

if(ROUNDBLAS_HAS_CUDA)
    target_sources(test_handle PRIVATE graph.c streams.c)
    target_link_libraries(test_handle PRIVATE CUDA::cudart_static)
    roundblas_test(card_gpu SOURCES card.c LIBRARIES roundblas CUDA::cudart_static)
endif()

add_subdirectory(tiles)
