# Settings for all C code.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The compiler must not fuse operations, or fold them as if rounding to nearest. Link-time optimisation would let it see
# a change of mode in another file, and move operations across that change.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-fno-fast-math;-frounding-math;-ffp-contract=off;-fno-lto>")
# GCC drops the sign of a rounded value that is later squared, even with -frounding-math.
add_compile_options($<$<COMPILE_LANG_AND_ID:C,GNU>:-fno-ssa-backprop>)

include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(Threads REQUIRED)
if(ROUNDBLAS_TOOLS OR ROUNDBLAS_TESTS)
    find_package(PkgConfig REQUIRED)
endif()
