if(NOT TARGET roundblas_command)
    return()
endif()

# mock(TARGET LIBRARY|PROGRAM SOURCE [LIBRARIES...]) is built in build/tests.
function(mock target kind source)
    if(kind STREQUAL LIBRARY)
        add_library(${target} SHARED ${source})
    else()
        add_executable(${target} ${source})
    endif()
    target_link_libraries(${target} PRIVATE ${ARGN} ${CMAKE_DL_LIBS})
    target_link_options(${target} PRIVATE LINKER:--no-as-needed)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    set(mocks ${mocks} ${target} PARENT_SCOPE)
endfunction()

# A stand-in for cuBLAS and a program that calls it, to test the interposer without a GPU.
mock(mock_gpu LIBRARY mock_gpu.c)
mock(early_caller LIBRARY early_caller.c)
mock(mock_cublas LIBRARY mock_cublas.c early_caller)
target_compile_definitions(mock_cublas PRIVATE RELEASE=0)
mock(mock_client PROGRAM mock_client.c mock_gpu mock_cublas)

# Two releases of the stand-in, each with a module that is linked to it. Like cuBLAS, they version their symbols.
# mock_host opens either the releases or the modules.
foreach(release 12 13)
    mock(mock_cublas${release} LIBRARY mock_cublas.c)
    set_target_properties(mock_cublas${release} PROPERTIES OUTPUT_NAME cublas SOVERSION ${release}
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/cublas${release})
    target_compile_definitions(mock_cublas${release} PRIVATE RELEASE=${release})
    file(CONFIGURE OUTPUT cublas${release}.map CONTENT "libcublas.so.${release} { global: cublas*; };")
    target_link_options(mock_cublas${release} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/cublas${release}.map)
    mock(mock_module${release} LIBRARY mock_module.c mock_cublas${release})
endforeach()
mock(mock_host PROGRAM mock_host.c mock_gpu)

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
roundblas_test(compat
    SOURCES blas.c compare.c cublas.c extensions.c libraries.c locate.c run.c samples.c stochastic.c
            ../cli/shell.c ../io/files.c
    LIBRARIES dropin_blas roundblas_reference roundblas_io PkgConfig::JANSSON ${CMAKE_DL_LIBS}
)
target_compile_definitions(test_compat PRIVATE SYSTEM_LIBRARIES="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}")
add_dependencies(test_compat roundblas_command ${mocks})

add_test(NAME compat_fortran COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fortran.sh ${PROJECT_BINARY_DIR})

mock(every_routine PROGRAM every_routine.c roundblas_dropin m)
target_include_directories(every_routine PRIVATE ${PROJECT_SOURCE_DIR}/tests)
add_test(NAME compat_every_stochastic COMMAND roundblas_command run --round stochastic --seed 1 -- $<TARGET_FILE:every_routine> stochastic cpu)
add_test(NAME compat_every_narrow COMMAND roundblas_command run --type bfloat16 -- $<TARGET_FILE:every_routine> bfloat16 cpu)

set(testers /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas)
foreach(mode nearest zero up down)
    set(netlib ${CMAKE_CURRENT_SOURCE_DIR}/netlib.sh ${testers} $<TARGET_FILE:roundblas_command> --round ${mode})
    add_test(NAME compat_netlib_${mode} COMMAND ${netlib})
endforeach()
add_test(NAME compat_netlib_once COMMAND ${netlib} --once)
add_test(NAME compat_netlib_stochastic COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/netlib.sh ${testers} $<TARGET_FILE:roundblas_command>
         --round stochastic --seed 1)

if(TARGET CUDA::cublas)
    add_executable(plain_cublas plain_cublas.c)
    target_include_directories(plain_cublas PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(plain_cublas PRIVATE roundblas CUDA::cublas CUDA::cudart)
    set_target_properties(plain_cublas PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    set(modes nearest zero up down)
    foreach(number RANGE 3)
        list(GET modes ${number} mode)
        add_test(NAME compat_cublas_${mode}
                 COMMAND roundblas_command run --round ${mode} -- $<TARGET_FILE:plain_cublas> ${number})
        set_tests_properties(compat_cublas_${mode} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()

    mock(cublas_variance PROGRAM programs/variance.c CUDA::cublas CUDA::cudart m)
    target_compile_options(cublas_variance PRIVATE -g)
    foreach(case same_bits cublas cupy torch)
        add_test(NAME compat_gpu_${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/on_gpu.sh ${PROJECT_BINARY_DIR} ${case})
        set_tests_properties(compat_gpu_${case} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()
