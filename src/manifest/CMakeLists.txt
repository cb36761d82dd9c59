# The description of every routine, for the clients that offer them all. Not installed.
add_library(roundblas_manifest STATIC EXCLUDE_FROM_ALL manifest.c typed/routines.c)
target_link_libraries(roundblas_manifest PUBLIC roundblas roundblas_verify)
