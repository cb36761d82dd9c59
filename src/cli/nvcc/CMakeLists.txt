# roundblas-nvcc, which must lie beside the roundblas command. It finds <roundblas/prepare.cuh> from its own place.
file(RELATIVE_PATH installed_headers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(header prepare.cuh prepare_libraries.cuh)
    configure_file(${PROJECT_SOURCE_DIR}/include/roundblas/${header} ${PROJECT_BINARY_DIR}/forced/roundblas/${header} COPYONLY)
endforeach()

add_executable(roundblas_nvcc main.c steps.c any.c system.c)
set_target_properties(roundblas_nvcc PROPERTIES OUTPUT_NAME roundblas-nvcc)
target_compile_definitions(roundblas_nvcc PRIVATE INSTALLED_HEADERS="${installed_headers}")
target_link_libraries(roundblas_nvcc PRIVATE roundblas_rewrite)
add_dependencies(roundblas_command roundblas_nvcc)
