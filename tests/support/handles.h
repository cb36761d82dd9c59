/* Handles for Criterion tests, and checks of the status that a call returns. */
#ifndef TESTS_SUPPORT_HANDLES_H
#define TESTS_SUPPORT_HANDLES_H

#include "support/gpu.h"

#include <criterion/criterion.h>
#include <roundblas.h>
#include <stdlib.h>
#include <string.h>

/* Skips the test if it needs a GPU and there is none. */
static inline rbl_handle make_handle(rbl_backend backend) {
    rbl_handle h = NULL;
    const int outcome = open_for_test(&h, backend);
    if (outcome == SKIPPED)
        cr_skip_test("%s", rbl_last_error(NULL));
    cr_assert_eq(outcome, PASSED, "%s", rbl_last_error(NULL));
    return h;
}

/* Returns a CPU handle with the named instruction set, or null if this CPU lacks it. Every CPU has "generic". */
static inline rbl_handle handle_with_isa(const char *isa) {
    rbl_handle h = NULL;
    setenv("ROUNDBLAS_ISA", isa, 1);
    const rbl_status status = rbl_create(&h, RBL_CPU);
    unsetenv("ROUNDBLAS_ISA");
    cr_assert(status == RBL_OK || strcmp(isa, "generic") != 0, "%s", rbl_last_error(NULL));
    return h;
}

#define ASSERT_OK(h, call) cr_assert_eq(call, RBL_OK, "%s", rbl_last_error(h))

/* Expects a call to have returned the wanted status, with a message that contains the cause. */
static inline void expect_failure(rbl_handle h, rbl_status got, rbl_status wanted, const char *cause) {
    cr_expect_eq(got, wanted, "%s, not %s, for \"%s\"", rbl_status_name(got), rbl_status_name(wanted), cause);
    cr_expect_not_null(strstr(rbl_last_error(h), cause), "\"%s\" lacks \"%s\"", rbl_last_error(h), cause);
}

static inline void expect_invalid(rbl_handle h, rbl_status got, const char *cause) {
    expect_failure(h, got, RBL_INVALID_ARGUMENT, cause);
}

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
