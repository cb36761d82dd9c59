# libroundblas_verify. It loads LAPACK and cuSOLVER when it runs, so it is linked to neither.
add_library(roundblas_verify SHARED
    algebra.c cusolver.c definite.c eigenvalues.c lapack.c lapack_library.c prepare.c proof.c request.c routines.c
    solve.c steps_cpu.c typed/verify.c ../cpu/environment.c ../cpu/threads.c
)
target_link_libraries(roundblas_verify PUBLIC roundblas PRIVATE OpenMP::OpenMP_C Threads::Threads ${CMAKE_DL_LIBS} m)
target_link_options(roundblas_verify PRIVATE LINKER:-z,nodelete) # rbl_destroy may call it after a dlclose
set_source_files_properties(steps_cpu.c PROPERTIES COMPILE_OPTIONS -fno-math-errno)

if(ROUNDBLAS_HAS_CUDA)
    target_sources(roundblas_verify PRIVATE steps_gpu.cu)
    target_compile_options(roundblas_verify PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:${nvcc_flags}>")
    target_link_libraries(roundblas_verify PRIVATE CUDA::cudart_static)
else()
    target_sources(roundblas_verify PRIVATE steps_no_gpu.c)
endif()
