add_library(stand_in OBJECT stand_in.c)
target_include_directories(stand_in PRIVATE ../..)
target_link_libraries(stand_in PRIVATE roundblas PkgConfig::CRITERION)
set(stand_in_objects stand_in)
foreach(type s d c z)
    add_library(stand_in_${type} OBJECT stand_in_panel.c)
    target_compile_definitions(stand_in_${type} PRIVATE RBL_VARIANT=stand_in RBL_TYPE=${type}
                               RBL_BINARY64=$<IN_LIST:${type},d$<SEMICOLON>z> RBL_COMPLEX=$<IN_LIST:${type},c$<SEMICOLON>z>)
    list(APPEND stand_in_objects stand_in_${type})
endforeach()

roundblas_test(tiles SOURCES routines.c intervals.c limits.c ../../interval/trials.c ../../interval/large_trials.c
               LIBRARIES blas_cases ${stand_in_objects})

# These tests fill the card's memory, so they run one at a time.
if(ROUNDBLAS_HAS_CUDA)
    roundblas_test(whole_card SOURCES huge.c full_card.c LIBRARIES roundblas_verify CUDA::cudart_static)
    set_tests_properties(whole_card PROPERTIES RUN_SERIAL ON ENVIRONMENT CRITERION_JOBS=1)
endif()
