# A user's project, with flags that would ruin any bound. It finds roundblas, or fetches it from -DURL and -DTAG.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)

add_compile_options(-Ofast -ffp-contract=fast -fsingle-precision-constant -Werror -DPARENT_FLAG)
add_definitions(-ffast-math)
add_link_options(-Ofast)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_DEBUG ON)
set(CMAKE_UNITY_BUILD ON)

if(URL)
    include(FetchContent)
    FetchContent_Declare(roundblas GIT_REPOSITORY ${URL} GIT_TAG ${TAG})
    FetchContent_MakeAvailable(roundblas)
else()
    # A project that was written for the first release must still find this one.
    find_package(roundblas 0.1 REQUIRED COMPONENTS verify)
endif()

if(CMAKE_CUDA_COMPILER)
    enable_language(CUDA)
    file(CONFIGURE OUTPUT kernel.cu CONTENT "")
    add_library(own_kernel OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/kernel.cu)
endif()

configure_file(main.c main.cpp COPYONLY)
foreach(suffix "" _static)
    add_executable(user${suffix} ${PROJECT_BINARY_DIR}/main.cpp)
    target_compile_options(user${suffix} PRIVATE -fno-single-precision-constant)
    target_link_libraries(user${suffix} PRIVATE roundblas::verify${suffix})
endforeach()
