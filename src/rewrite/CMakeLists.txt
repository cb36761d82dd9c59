# libroundblas_rewrite, which needs no CUDA, and libroundblas_program, which needs NVRTC.
add_library(ptx_parser OBJECT lexer.c parser.c instruction.c)

add_library(roundblas_rewrite SHARED rewrite.c report.c tune.c)
target_link_libraries(roundblas_rewrite PUBLIC roundblas PRIVATE ptx_parser)

if(ROUNDBLAS_HAS_CUDA AND CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.8)
    message(STATUS "roundblas: libroundblas_program needs CUDA 12.8, and is left out")
elseif(ROUNDBLAS_HAS_CUDA)
    add_library(roundblas_program SHARED program.c compile.c launch.c)
    # CUDA::nvrtc would also link the driver.
    target_link_libraries(roundblas_program PUBLIC roundblas_rewrite
                          PRIVATE ptx_parser CUDA::cudart_static ${CUDA_nvrtc_LIBRARY} stdc++ Threads::Threads)
    set(headers ${PROJECT_SOURCE_DIR}/include/roundblas)
    set_source_files_properties(compile.c PROPERTIES
        COMPILE_DEFINITIONS "HEADER_FOLDER=\"${headers}\""
        OBJECT_DEPENDS "${headers}/prepare.cuh;${headers}/prepare_libraries.cuh;${headers}/rounded.cuh")
endif()
