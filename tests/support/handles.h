/* Handles for Criterion tests. */
#ifndef TESTS_SUPPORT_HANDLES_H
#define TESTS_SUPPORT_HANDLES_H

#include "support/gpu.h"

#include <criterion/criterion.h>
#include <roundblas.h>

/* Skips the test if it needs a GPU and there is none. */
static inline rbl_handle make_handle(rbl_backend backend) {
    rbl_handle h = NULL;
    const int outcome = open_for_test(&h, backend);
    if (outcome == SKIPPED)
        cr_skip_test("%s", rbl_last_error(NULL));
    cr_assert_eq(outcome, PASSED, "%s", rbl_last_error(NULL));
    return h;
}

#define ASSERT_OK(h, call) cr_assert_eq(call, RBL_OK, "%s", rbl_last_error(h))

/* A copy of host data in the handle's memory. */
static inline void *upload(rbl_handle h, const void *data, size_t bytes) {
    void *copy = NULL;
    ASSERT_OK(h, rbl_malloc(h, &copy, bytes));
    ASSERT_OK(h, rbl_set_vector(h, (int64_t)bytes, 1, data, 1, copy, 1));
    return copy;
}

static inline void download(rbl_handle h, void *data, const void *copy, size_t bytes) {
    ASSERT_OK(h, rbl_get_vector(h, (int64_t)bytes, 1, copy, 1, data, 1));
}

#endif
