# Part of libroundblas. One kernel serves every type.
add_library(kernels_stochastic OBJECT routines.c typed/stochastic.c)
target_sources(roundblas PRIVATE $<TARGET_OBJECTS:kernels_stochastic>)
if(ROUNDBLAS_HAS_CUDA)
    target_compile_definitions(kernels_stochastic PRIVATE RBL_HAS_CUDA)
    target_sources(kernels_stochastic PRIVATE kernel.cu)
    target_compile_options(kernels_stochastic PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:${nvcc_flags}>")
endif()
