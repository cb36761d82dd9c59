/* cuBLAS's status codes, which are repeated here so that the drop-ins need none of CUDA's headers. */
#ifndef RBL_COMPAT_CUBLAS_STATUS_H
#define RBL_COMPAT_CUBLAS_STATUS_H

#include <roundblas.h>
#include <stdio.h>

enum {
    CUBLAS_SUCCESS = 0,
    CUBLAS_NOT_INITIALIZED = 1,
    CUBLAS_ALLOC_FAILED = 3,
    CUBLAS_INVALID_VALUE = 7,
    CUBLAS_EXECUTION_FAILED = 13,
    CUBLAS_NOT_SUPPORTED = 15
};

/* Converts our status to cuBLAS's. The cause of a failure is printed, as cuBLAS prints its own, since the program
   cannot ask us for it. */
static inline int cublas_status(rbl_handle h, rbl_status status) {
    if (status == RBL_OK)
        return CUBLAS_SUCCESS;
    fprintf(stderr, "roundblas: %s\n", rbl_last_error(h));
    switch (status) {
    case RBL_INVALID_ARGUMENT:
        return CUBLAS_INVALID_VALUE;
    case RBL_OUT_OF_MEMORY:
        return CUBLAS_ALLOC_FAILED;
    case RBL_NOT_SUPPORTED:
        return CUBLAS_NOT_SUPPORTED;
    case RBL_NO_DEVICE:
        return CUBLAS_NOT_INITIALIZED;
    default:
        return CUBLAS_EXECUTION_FAILED;
    }
}

#endif
