/* The one rule for when a test may do without the GPU. */
#ifndef TESTS_SUPPORT_GPU_H
#define TESTS_SUPPORT_GPU_H

#include "support/outcome.h"

#include <roundblas.h>

/* Makes a handle, and returns what that means for the test. Only a missing GPU skips it: a card that does not open,
   or that fails its self-test, is a failure. rbl_last_error(NULL) says why. */
static inline int open_for_test(rbl_handle *h, rbl_backend backend) {
    const rbl_status status = rbl_create(h, backend);
    return status == RBL_OK ? PASSED : status == RBL_NO_DEVICE && backend == RBL_CUDA ? SKIPPED : FAILED;
}

#endif
