if(NOT TARGET roundblas_python)
    add_test(NAME python COMMAND sh -c "exit 77")
    set_tests_properties(python PROPERTIES SKIP_RETURN_CODE 77)
    return()
endif()

# The suite runs twice: on the staged package with the system's NumPy, and on the manylinux wheel in a clean
# environment with the newest NumPy.
add_test(NAME python COMMAND ${SYSTEM_PYTHON} -B -m pytest -q WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)

# With this build's settings, in a folder beside it, every object comes from the compiler's cache.
add_test(NAME python_install
         COMMAND ${CMAKE_COMMAND} -E env CC=${CMAKE_C_COMPILER} SKBUILD_BUILD_DIR=${PROJECT_BINARY_DIR}-wheel
                 ROUNDBLAS_CUDA=${ROUNDBLAS_HAS_CUDA} "ROUNDBLAS_GPUS=${ROUNDBLAS_GPUS}"
                 CMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}
                 CMAKE_CUDA_COMPILER_LAUNCHER=${CMAKE_CUDA_COMPILER_LAUNCHER}
                 ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${SYSTEM_PYTHON} ${CMAKE_CURRENT_BINARY_DIR}/venv
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME python_bare_machine
         COMMAND ${PROJECT_SOURCE_DIR}/tests/install/bare_machine.sh ${CMAKE_CURRENT_BINARY_DIR}/venv)
set_tests_properties(python_install PROPERTIES FIXTURES_SETUP wheel)
set_tests_properties(python_bare_machine PROPERTIES FIXTURES_REQUIRED wheel)
set_tests_properties(python python_install python_bare_machine PROPERTIES SKIP_RETURN_CODE 77)
set_tests_properties(python_install PROPERTIES TIMEOUT 3600) # without ccache it builds the libraries again
