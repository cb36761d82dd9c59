# roundblas bench. It loads its peers when it runs, so the command is linked to none of them.
target_sources(roundblas_command PRIVATE cases.c command.c interval.c machine.c measure.c once.c report.c routines.c)
target_sources(roundblas_command PRIVATE matrix_routines.c stream.c vector_routines.c verify.c verify_peers.c)
target_sources(roundblas_command PRIVATE arb.c formats.c)
target_link_libraries(roundblas_command PRIVATE ${CMAKE_DL_LIBS})

# Times the file readers, for read_speed.sh.
add_executable(read_speed EXCLUDE_FROM_ALL read_speed.c)
target_link_libraries(read_speed PRIVATE roundblas_io)

# Times users' kernels in each mode against plain nvcc.
if(TARGET roundblas_program)
    add_executable(kernel_speed EXCLUDE_FROM_ALL kernel_speed.cu)
    target_compile_options(kernel_speed PRIVATE ${ROUNDBLAS_GENCODE})
    target_link_libraries(kernel_speed PRIVATE roundblas_program)
endif()

# Times a call through the BLAS drop-in against the same call of the library.
add_executable(dropin_speed EXCLUDE_FROM_ALL dropin_speed.c)
target_link_libraries(dropin_speed PRIVATE dropin_blas m ${CMAKE_DL_LIBS})

# Times the products across ranks against ScaLAPACK's pdgemm.
if(TARGET roundblas_mpi)
    add_executable(mpi_speed EXCLUDE_FROM_ALL mpi_speed.c)
    target_link_libraries(mpi_speed PRIVATE roundblas_mpi)
endif()

# Times sparse products on the GPU against cuSPARSE.
if(TARGET CUDA::cusparse)
    add_executable(sparse_speed EXCLUDE_FROM_ALL sparse_speed.cu)
    target_compile_options(sparse_speed PRIVATE ${ROUNDBLAS_GENCODE})
    target_link_libraries(sparse_speed PRIVATE roundblas CUDA::cusparse)
endif()

# Times verified sparse solves against SuiteSparse's plain ones.
find_path(SUITESPARSE_INCLUDE cholmod.h PATH_SUFFIXES suitesparse)
find_library(CHOLMOD_LIBRARY cholmod) # a cross build may see the header alone
if(SUITESPARSE_INCLUDE AND CHOLMOD_LIBRARY)
    add_executable(sparse_solve_speed EXCLUDE_FROM_ALL sparse_solve_speed.c)
    target_include_directories(sparse_solve_speed SYSTEM PRIVATE ${SUITESPARSE_INCLUDE})
    target_link_libraries(sparse_solve_speed PRIVATE roundblas_verify cholmod umfpack m)
endif()
