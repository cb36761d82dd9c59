add_test(NAME codegen_is_current
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/regenerate.sh $<TARGET_FILE:roundblas_codegen> ${CMAKE_CURRENT_BINARY_DIR}/fresh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
