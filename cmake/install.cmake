# Lists the public libraries, and installs them. All paths in the installed tree are relative, so the tree can be moved.
include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_LIST_DIR}/public.cmake)

set(system ${OpenMP_C_LIB_NAMES} pthread ${CMAKE_DL_LIBS} rt m)
list(REMOVE_DUPLICATES system)
roundblas_public(roundblas ${PROJECT_DESCRIPTION} STATIC SYSTEM ${system})
roundblas_public(roundblas_verify "Verified solves, inverses and eigenvalues" REQUIRES roundblas STATIC)
roundblas_public(roundblas_reference "Exact results of BLAS calls, and errors against them"
                 STATIC OBJECTS roundblas_reference_objects SYSTEM mpfr gmp ${system})
roundblas_public(roundblas_rewrite "A rounding mode for any PTX" REQUIRES roundblas STATIC OBJECTS ptx_parser)
roundblas_public(roundblas_program "A rounding mode for CUDA source, compiled when it runs" REQUIRES roundblas_rewrite)
roundblas_public(roundblas_dropin "The mode of the BLAS and cuBLAS drop-ins" REQUIRES roundblas COMPONENT dropins)
list(TRANSFORM MPI_C_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE mpi_cflags)
roundblas_public(roundblas_mpi "Bounds of sums and products across MPI ranks" REQUIRES roundblas
                 CFLAGS ${mpi_cflags} LIBS ${ROUNDBLAS_SCALAPACK} ${MPI_C_LIBRARIES})

install(DIRECTORY include/ TYPE INCLUDE COMPONENT headers PATTERN mpi.h EXCLUDE)
if(TARGET roundblas_mpi)
    install(FILES include/roundblas/mpi.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/roundblas COMPONENT headers)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/roundblas RENAME copyright COMPONENT libraries)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/roundblas)
configure_package_config_file(cmake/config.cmake.in package/roundblas-config.cmake INSTALL_DESTINATION ${package_folder}
                              PATH_VARS CMAKE_INSTALL_INCLUDEDIR NO_SET_AND_CHECK_MACRO)
# A project that asks for an earlier release accepts this one for as long as the soname, the major version, is the same.
write_basic_package_version_file(package/roundblas-config-version.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder} COMPONENT development)
install(EXPORT roundblas NAMESPACE roundblas:: FILE roundblas-targets.cmake DESTINATION ${package_folder}
        COMPONENT development)

if(ROUNDBLAS_TOOLS)
    file(RELATIVE_PATH from_command ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(roundblas_command roundblas_nvcc PROPERTIES INSTALL_RPATH $ORIGIN/${from_command})
    install(TARGETS roundblas_command roundblas_nvcc COMPONENT command)
    add_subdirectory(src/cli/help)
endif()
