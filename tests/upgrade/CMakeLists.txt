# Programs and files of release 0.1, on this build. record.py wrote the folder 0.1 with that release itself.
# tests/python/test_upgrade.py opens the pickles there.

# This target is never built. It tells the linters how to compile the source that program.sh uses.
add_library(upgrade_program_source OBJECT EXCLUDE_FROM_ALL program.c)
target_compile_definitions(upgrade_program_source PRIVATE WITH_NVRTC)

if(NOT ROUNDBLAS_TOOLS OR CMAKE_CROSSCOMPILING OR CMAKE_C_FLAGS MATCHES sanitize)
    return()
endif()
add_test(NAME upgrade_program COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/program.sh ${PROJECT_BINARY_DIR})
add_test(NAME upgrade_files COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/files.py
         $<TARGET_FILE:roundblas_command>)
