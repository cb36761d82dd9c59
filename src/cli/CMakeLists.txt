# The roundblas command.
pkg_check_modules(CLI REQUIRED IMPORTED_TARGET popt jansson libdw)

add_executable(roundblas_command
    main.c options.c output.c operands.c table_options.c
    gemm.c gemm_judge.c gemm_report.c gemm_widen.c
    solve.c eig.c svd.c verify.c verify_operands.c verify_report.c
    study.c study_options.c study_rows.c formats.c check.c check_formats.c check_report.c
    info.c
    nvcc.c
)
set_target_properties(roundblas_command PROPERTIES OUTPUT_NAME roundblas)
target_link_libraries(roundblas_command PRIVATE roundblas roundblas_reference roundblas_verify roundblas_study roundblas_io
                      PkgConfig::CLI)

# roundblas run finds the drop-ins from its own place.
file(RELATIVE_PATH installed_dropins ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/roundblas)
file(GLOB run_sources CONFIGURE_DEPENDS run/*.c)
target_sources(roundblas_command PRIVATE ${run_sources})
set_source_files_properties(run/environment.c PROPERTIES COMPILE_DEFINITIONS INSTALLED_DROPINS="${installed_dropins}")
target_link_libraries(roundblas_command PRIVATE dropin_table m -l:libstdc++.so.6) # libstdc++ demangles C++ names
add_dependencies(roundblas_command dropins)

add_subdirectory(nvcc)
add_subdirectory(${PROJECT_SOURCE_DIR}/bench ${PROJECT_BINARY_DIR}/bench)
