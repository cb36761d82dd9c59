# The writers of the drop-ins' entry points and of the Fortran module. Their output is not committed, so they run in every
# build, from src/compat.
file(GLOB sources CONFIGURE_DEPENDS *.c ../routines_*.c)
add_executable(dropin_codegen ${sources} ../tables.c ../output.c ../describe.c)
target_include_directories(dropin_codegen PRIVATE ..)
target_compile_definitions(dropin_codegen PRIVATE MODULE_FRAME="${CMAKE_CURRENT_SOURCE_DIR}/module.f90.in")
set_target_properties(dropin_codegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
