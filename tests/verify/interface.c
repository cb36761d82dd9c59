/* Tests how the verified routines treat bad input, workspace limits and the caller's floating-point environment. */
#define _GNU_SOURCE
#include "harness.h"
#include "support/environment.h"
#include "support/handles.h"

#include <float.h>
#include <string.h>

CHECK(bad_entries_are_named) {
    for (int parts = 1; parts <= 2; parts++) {
        const dense a = widened(identity(3, parts), 0.1), b = widened(random_reals(3, 2, parts), 0.1);
        dense bad = copy_of(a);
        bad.lo[place_of(a, 2, 1) + parts - 1] = 1;
        bad.lo[place_of(a, 2, 2)] = NAN;
        expect_refused(solve(bad, b), RBL_INVALID_ARGUMENT, "A[2, 1] has lower > upper");
        expect_refused(eigenvalues(bad, RBL_FILL_LOWER), RBL_INVALID_ARGUMENT, "A[2, 1] has lower > upper");
        expect_refused(definite(bad, RBL_FILL_UPPER), RBL_INVALID_ARGUMENT, "A[2, 2] has a NaN");
        bad = copy_of(b);
        bad.hi[place_of(b, 0, 1)] = INFINITY;
        expect_refused(solve(a, bad), RBL_NOT_VERIFIED, "B[0, 1] is unbounded");
        bad.lo = bad.hi;
        bad.hi = NULL;
        expect_refused(solve(a, bad), RBL_INVALID_ARGUMENT, "B[0, 1] is infinite");
    }
}

CHECK(bad_arguments_are_named) {
    rbl_handle h = current_handle();
    const double a[4] = {2, 0, 0, 2};
    double lo[2] = {5, 5}, hi[2] = {5, 5};
    rbl_verify_report unsized = {0};
    expect_invalid(NULL, rbl_dgesv_verified(NULL, 2, 1, a, NULL, 2, a, NULL, 2, lo, hi, 2, NULL), "handle is null");
    expect_invalid(h, rbl_dgesv_verified(h, -1, 1, a, NULL, 2, a, NULL, 2, lo, hi, 2, NULL), "n = -1");
    expect_invalid(h, rbl_dgesv_verified(h, 2, -1, a, NULL, 2, a, NULL, 2, lo, hi, 2, NULL), "nrhs = -1");
    expect_invalid(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 1, a, NULL, 2, lo, hi, 2, NULL), "lda = 1");
    expect_invalid(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 2, NULL, a, 2, lo, hi, 2, NULL), "Blo is null");
    expect_invalid(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 2, a, NULL, 2, lo, NULL, 2, NULL), "Xhi is null");
    expect_invalid(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 2, a, NULL, 2, lo, lo, 2, NULL), "Xhi overlaps Xlo");
    expect_invalid(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 2, a, NULL, 2, lo, hi, 2, &unsized), "report->size");
    expect_invalid(h, rbl_dinverse_verified(h, INT64_MAX, a, NULL, INT64_MAX, lo, hi, INT64_MAX, NULL), "more than");
    expect_invalid(h, rbl_dposdef_verified(h, 2, 2, a, NULL, 2, NULL), "uplo = 2");
    expect_invalid(h, rbl_dsolver_create(h, 2, a, NULL, 2, NULL, NULL), "solver is null");
    expect_invalid(NULL, rbl_dsolver_solve(NULL, 1, a, NULL, 2, lo, hi, 2, NULL), "solver is null");
    cr_assert(lo[0] == 5 && hi[1] == 5 && rbl_solver_destroy(NULL) == RBL_OK);
    cr_assert(rbl_zgesv_verified(h, 0, 3, NULL, NULL, 1, NULL, NULL, 1, NULL, NULL, 1, NULL) == RBL_OK);

    cr_assert(rbl_dgesv_verified(h, 2, 1, a, NULL, 2, lo, hi, 2, lo, hi, 2, NULL) == RBL_OK, "in place");
    cr_assert(lo[0] == 2.5 && hi[0] == 2.5 && lo[1] == 2.5 && hi[1] == 2.5);
}

CHECK(workspace_limit_is_kept) {
    enum { N = 150 };
    rbl_handle h = current_handle();
    const dense a = random_reals(N, N, 1), lo = zeros(N, 1, 1), hi = zeros(N, 1, 1);
    rbl_status status = RBL_OUT_OF_MEMORY;
    for (size_t limit = 1, kept; status != RBL_OK; limit += limit / 2 + 1) {
        rbl_set_workspace_limit(h, limit);
        status = rbl_dgesv_verified(h, N, 1, a.lo, NULL, N, a.lo, NULL, N, lo.lo, hi.lo, N, NULL);
        rbl_get_workspace_limit(h, &kept);
        cr_assert(kept == limit && limit < 1 << 26);
        if (status == RBL_OK)
            cr_assert(limit > 4 * sizeof(double) * N * N && lo.lo[0] <= 1 && hi.lo[0] >= 1 &&
                      hi.lo[0] - lo.lo[0] < 1e-12);
        else
            cr_assert(status == RBL_OUT_OF_MEMORY && lo.lo[0] == 0 && hi.lo[N - 1] == 0);
    }
    rbl_set_workspace_limit(h, 0);
}

CHECK(callers_environment_has_no_effect) {
    rbl_handle h = current_handle();
    const double a[4] = {3 * DBL_TRUE_MIN, 0, 0, 3}, b[2] = {2 * DBL_TRUE_MIN, 1};
    for (int i = 0; i < 3; i++) {
        double lo[2], hi[2], least[2], greatest[2];
        rbl_verify_report report = {.size = sizeof report};
        make_environment_hostile(i + 1);
        feenableexcept(FE_ALL_EXCEPT);
        const uint64_t before = environment_now();
        const rbl_status solved = rbl_dgesv_verified(h, 2, 1, a, NULL, 2, b, NULL, 2, lo, hi, 2, &report);
        const rbl_status found = rbl_dsyev_verified(h, RBL_FILL_LOWER, 2, a, NULL, 2, least, greatest, &report);
        const rbl_status proved = rbl_dposdef_verified(h, RBL_FILL_LOWER, 2, a, NULL, 2, &report);
        const uint64_t after = environment_now();
        restore_environment();
        cr_assert_eq(before, after);
        cr_assert(solved == RBL_OK && found == RBL_OK && proved == RBL_OK);
        cr_assert(lo[0] == 0x1.5555555555555p-1 && hi[0] == 0x1.5555555555556p-1);
        cr_assert(lo[1] == 0x1.5555555555555p-2 && hi[1] == 0x1.5555555555556p-2);
        cr_assert(least[0] <= a[0] && a[0] <= greatest[0] && greatest[0] - least[0] < 1e-300);
    }
}
