if(NOT TARGET roundblas_command)
    return()
endif()

# A stand-in for cuBLAS and a program that calls it, to test the interposer without a GPU.
add_library(mock_cublas SHARED mock_cublas.c)
add_library(early_caller SHARED early_caller.c)
add_executable(mock_client mock_client.c)
target_link_libraries(mock_cublas PRIVATE early_caller ${CMAKE_DL_LIBS})
target_link_options(mock_cublas PRIVATE LINKER:--no-as-needed)
target_link_libraries(mock_client PRIVATE mock_cublas)
set_target_properties(early_caller mock_cublas mock_client PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
roundblas_test(compat
    SOURCES blas.c run.c ../cli/shell.c ../io/files.c
    LIBRARIES dropin_blas roundblas_reference roundblas_io PkgConfig::JANSSON
)
add_dependencies(test_compat roundblas_command mock_client)

add_test(NAME compat_fortran COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fortran.sh ${PROJECT_BINARY_DIR})

set(testers /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas)
foreach(mode nearest zero up down)
    set(netlib ${CMAKE_CURRENT_SOURCE_DIR}/netlib.sh ${testers} $<TARGET_FILE:roundblas_command> --round ${mode})
    add_test(NAME compat_netlib_${mode} COMMAND ${netlib})
endforeach()
add_test(NAME compat_netlib_once COMMAND ${netlib} --once)

if(TARGET CUDA::cublas)
    add_executable(plain_cublas plain_cublas.c)
    target_include_directories(plain_cublas PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(plain_cublas PRIVATE roundblas CUDA::cublas CUDA::cudart)
    set_target_properties(plain_cublas PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    set(modes nearest zero up down)
    foreach(number RANGE 3)
        list(GET modes ${number} mode)
        add_test(NAME compat_cublas_${mode}
                 COMMAND roundblas_command run --round ${mode} -- $<TARGET_FILE:plain_cublas> ${number})
        set_tests_properties(compat_cublas_${mode} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()
