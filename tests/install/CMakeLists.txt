# This target is never built. It tells the linters how to compile the source that run.sh uses.
add_library(install_script_source OBJECT EXCLUDE_FROM_ALL project/main.c)

# These tests need a whole build, as it would be shipped.
if(NOT PROJECT_IS_TOP_LEVEL OR NOT ROUNDBLAS_TOOLS OR NOT ROUNDBLAS_STATIC OR CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME toolchains COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchains.sh ${CMAKE_COMMAND}
         $<$<BOOL:${ROUNDBLAS_HAS_CUDA}>:${CMAKE_CUDA_COMPILER}>)
add_test(NAME symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh ${PROJECT_BINARY_DIR})
add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES COST 100)
