# The engine of error studies, for the command and other front ends. Not installed.
pkg_check_modules(STUDY REQUIRED IMPORTED_TARGET GLOBAL mpfr)

add_library(roundblas_study STATIC
    bounds.c curves.c data.c gnuplot.c orders.c panels.c peer.c plan.c plane.c routines.c run.c
)
target_compile_definitions(roundblas_study PRIVATE _GNU_SOURCE)
target_link_libraries(roundblas_study PUBLIC roundblas roundblas_reference roundblas_io PRIVATE roundblas_manifest PkgConfig::STUDY ${CMAKE_DL_LIBS})
