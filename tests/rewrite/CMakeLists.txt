roundblas_test(rewrite SOURCES ptx.c LIBRARIES roundblas_rewrite)

roundblas_fuzz(rewrite)

# This is never built, but it tells the linters how nvcc.sh's source compiles.
add_library(rewrite_spy_source OBJECT EXCLUDE_FROM_ALL project/spy.c)

if(NOT TARGET roundblas_program OR NOT ROUNDBLAS_TOOLS)
    return()
endif()

foreach(part ptx libraries objects cmake)
    add_test(NAME nvcc_${part} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/nvcc.sh ${part} ${PROJECT_BINARY_DIR})
    set_tests_properties(nvcc_${part} PROPERTIES
                         ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CUDAToolkit_BIN_DIR}")
endforeach()

set(sample_program ${PROJECT_BINARY_DIR}/tests/run_sample)
if(CMAKE_CUDA_HOST_COMPILER)
    set(host_compiler -ccbin=${CMAKE_CUDA_HOST_COMPILER})
endif()
add_custom_command(OUTPUT ${sample_program} VERBATIM
    COMMAND roundblas_nvcc --nvcc ${CMAKE_CUDA_COMPILER} --round any --strict ${host_compiler} -o ${sample_program}
            -arch=compute_75 -code=compute_75,sm_90 ${CMAKE_CURRENT_SOURCE_DIR}/run_sample.cu
    DEPENDS run_sample.cu samples.cu roundblas_nvcc ${PROJECT_SOURCE_DIR}/include/roundblas/prepare.cuh
            ${PROJECT_SOURCE_DIR}/include/roundblas/prepare_libraries.cuh)
add_custom_target(rewrite_sample_program DEPENDS ${sample_program})
roundblas_test(program SOURCES program.c gpu.c harness.c samples_cpu.c LIBRARIES roundblas_program PkgConfig::MPFR)
target_link_libraries(test_program PRIVATE CUDA::cudart_static)
list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
target_compile_definitions(test_program PRIVATE CUDA_HEADER_FOLDER="${cuda_headers}")
add_dependencies(test_program rewrite_sample_program)
