file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(roundblas_codegen ${sources})
set_target_properties(roundblas_codegen PROPERTIES OUTPUT_NAME codegen RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The output is committed, so only a change to the tables or to a public header needs this target.
add_custom_target(generate COMMAND roundblas_codegen ${PROJECT_SOURCE_DIR}
                  COMMAND python3 codegen/api_reference.py > docs/api.md WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
