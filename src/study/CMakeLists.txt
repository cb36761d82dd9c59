# Error studies, for the command and for Python. Not installed.
pkg_check_modules(STUDY REQUIRED IMPORTED_TARGET GLOBAL mpfr)

add_library(roundblas_study STATIC
    bounds.c chart.c curves.c data.c formats.c gnuplot.c labels.c orders.c panels.c peer.c plan.c plane.c routines.c run.c
)
target_compile_definitions(roundblas_study PRIVATE _GNU_SOURCE)
target_link_libraries(roundblas_study PUBLIC roundblas roundblas_reference roundblas_io PRIVATE roundblas_manifest PkgConfig::STUDY
                      OpenMP::OpenMP_C ${CMAKE_DL_LIBS})
