/* Stands in for backend.c in a build without CUDA. REASON comes from cmake/cuda.cmake. */
#include "cuda/backend.h"

#include <stdio.h>

rbl_status rbl_open_gpu(rbl_gpu *gpu) {
    snprintf(gpu->description, sizeof gpu->description, "this roundblas was built without CUDA, since %s", REASON);
    return RBL_NO_DEVICE;
}
