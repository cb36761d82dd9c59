pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

option(ROUNDBLAS_PLAIN_RUNNER "Run each test in a forked child, for an emulator or a sanitizer" OFF)
foreach(runner runner plain_runner)
    add_library(${runner} OBJECT EXCLUDE_FROM_ALL support/${runner}.c)
    target_include_directories(${runner} PRIVATE .)
    target_link_libraries(${runner} PRIVATE PkgConfig::CRITERION)
endforeach()

add_executable(find_gpu support/find_gpu.c)
set_target_properties(find_gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_include_directories(find_gpu PRIVATE .)
target_link_libraries(find_gpu PRIVATE roundblas)

# One Criterion program, build/tests/test_NAME.
function(roundblas_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(test_${name} PRIVATE PkgConfig::CRITERION m ${arg_LIBRARIES})
    if(ROUNDBLAS_PLAIN_RUNNER)
        target_link_libraries(test_${name} PRIVATE plain_runner)
    else()
        target_link_libraries(test_${name} PRIVATE runner)
    endif()
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77) # it ran no test
endfunction()

# The test NAME_fuzz, which runs this folder's fuzz.sh.
function(roundblas_fuzz name)
    add_test(NAME ${name}_fuzz COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh ${CMAKE_CURRENT_BINARY_DIR}/fuzz
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name}_fuzz PROPERTIES SKIP_RETURN_CODE 77)
    # This is never built, but it tells the linters how the script's source compiles.
    add_library(${name}_fuzz_source OBJECT EXCLUDE_FROM_ALL fuzz.c)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
