/* What the sparse proofs do with bad input, large orders, limits and progress. */
#include "harness.h"
#include "support/handles.h"

#include <fenv.h>
#include <string.h>

/* The Laplacian of a cubic grid, with `neighbour` in place of its -1. b is its product with ones. */
typedef struct {
    int n, entries, *row_ptr, *col_ind;
    double *values, *b, *lower, *upper;
} grid;

static double *numbers(int count) {
    return zeros(count, 1, 1).lo;
}

static grid new_grid(int side, double neighbour) {
    const int n = side * side * side;
    grid g = {n, 0, (int *)numbers(n + 1), (int *)numbers(7 * n), numbers(7 * n), numbers(n), numbers(n), numbers(n)};
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < 7; k++) {
            const int stride = k / 2 == 0 ? 1 : k / 2 == 1 ? side : side * side, step = k == 6 ? 0 : 2 * (k % 2) - 1;
            if (i / stride % side + step < 0 || i / stride % side + step >= side)
                continue;
            g.col_ind[g.entries] = i + step * stride;
            g.b[i] += g.values[g.entries++] = step ? neighbour : 6;
        }
        g.row_ptr[i + 1] = g.entries;
    }
    return g;
}

static rbl_status solve_grid(rbl_handle h, grid g, rbl_verify_report *report) {
    *report = (rbl_verify_report){.size = sizeof *report};
    return rbl_dcsrsv_verified(h, g.n, 1, g.entries, g.values, NULL, RBL_INDEX_32, g.row_ptr, g.col_ind, g.b, NULL, g.n,
                               g.lower, g.upper, g.n, report);
}

static void count_reports(void *context, const char *step, double fraction) {
    cr_assert(fraction >= 0 && fraction <= 1 && fegetround() == FE_TONEAREST);
    *(int *)context += strcmp(step, "checking the factors") == 0;
    fesetround(FE_DOWNWARD); /* which must not reach the proof */
}

Test(sparse_interface, wide_supernodes_and_progress) {
    rbl_handle h = make_handle(RBL_CPU);
    const grid g = new_grid(22, 1);
    rbl_verify_report report;
    int reports = 0;
    ASSERT_OK(h, rbl_set_progress(h, count_reports, &reports));
    g.b[0] += 0x1p-45;
    ASSERT_OK(h, solve_grid(h, g, &report));
    cr_assert(report.route == RBL_ROUTE_CHOLESKY && reports > 10 && reports <= 102 && fegetround() == FE_TONEAREST);
    cr_assert(g.lower[0] > 1 && g.upper[0] - g.lower[0] <= 0x1p-52);
    cr_assert(g.lower[g.n - 1] <= 1 && g.upper[g.n - 1] >= 1 && report.digits > 15);

    int64_t count = 0, expected = 0;
    for (int i = 0; i < g.n; i++) {
        double eigenvalue = 6;
        for (int axis = 0, rest = i; axis < 3; axis++, rest /= 22)
            eigenvalue += 2 * cos(M_PI * (rest % 22 + 1) / 23);
        expected += eigenvalue < 0.7;
    }
    ASSERT_OK(h, rbl_dcsr_count_verified(h, RBL_FILL_UPPER, g.n, g.entries, g.values, NULL, NULL, NULL, RBL_INDEX_32,
                                         g.row_ptr, g.col_ind, &(double){0.7}, NULL, &count, &report));
    cr_assert(count == expected && report.route == RBL_ROUTE_INERTIA);
    rbl_destroy(h);
}

static void expect_grid_refused(rbl_handle h, grid g, rbl_status status, const char *reason) {
    rbl_verify_report report;
    g.lower[0] = 0;
    cr_assert_eq(solve_grid(h, g, &report), status, "%s", report.reason);
    cr_assert(strstr(report.reason, reason), "%s", report.reason);
    cr_assert_eq(g.lower[0], status == RBL_NOT_VERIFIED ? -INFINITY : 0);
}

Test(sparse_interface, fill_that_would_not_fit_is_refused_with_its_size) {
    rbl_handle h = make_handle(RBL_CPU);
    const grid g = new_grid(28, -1);
    ASSERT_OK(h, rbl_set_workspace_limit(h, 25 << 20));
    expect_grid_refused(h, g, RBL_OUT_OF_MEMORY, "the sparse factorization would need 0.0");
    g.values[0] = -0.5; /* so that UMFPACK is asked */
    expect_grid_refused(h, g, RBL_OUT_OF_MEMORY, "the sparse factorization would need 0.0");
    rbl_destroy(h);
}

Test(sparse_interface, every_limit_gives_a_proof_or_a_refusal) {
    rbl_handle h = make_handle(RBL_CPU);
    for (int kind = 0; kind < 4; kind++) {
        const grid g = new_grid(3, kind == 0 ? -1 : kind == 1 ? 1 : kind == 2 ? 0.5 : 5);
        g.values[0] -= kind == 2;
        rbl_verify_report report;
        rbl_status status = RBL_OUT_OF_MEMORY;
        for (size_t limit = 1; status == RBL_OUT_OF_MEMORY; limit += 100 + limit / 200) {
            ASSERT_OK(h, rbl_set_workspace_limit(h, limit));
            status = solve_grid(h, g, &report);
        }
        cr_assert_eq(status, RBL_OK, "%s", report.reason);
    }
    rbl_destroy(h);
}

Test(sparse_interface, bad_input_is_named) {
    rbl_handle h = make_handle(RBL_CPU);
    grid g = new_grid(2, -1);
    g.col_ind[5] = 8;
    expect_grid_refused(h, g, RBL_INVALID_ARGUMENT, "col_ind[5] = 8 in row 1");
    g = new_grid(2, -1);
    g.row_ptr[3] = 1;
    expect_grid_refused(h, g, RBL_INVALID_ARGUMENT, "row_ptr falls from 8 to 1 in row 2");
    g = new_grid(2, -1);
    g.values[3] = NAN;
    expect_grid_refused(h, g, RBL_INVALID_ARGUMENT, "NaN");
    g.values[3] = g.values[0] = 0x1p1023;
    g.col_ind[0] = 0;
    g.values[1] = 0x1p1023;
    g.col_ind[1] = 0;
    expect_grid_refused(h, g, RBL_NOT_VERIFIED, "overflows");
    rbl_destroy(h);
}

Test(sparse_interface, a_large_singular_matrix_is_not_made_dense) {
    rbl_handle h = make_handle(RBL_CPU);
    const grid g = new_grid(26, 0);
    g.values[0] = g.values[g.row_ptr[1]] = 6; /* the first two rows are now equal */
    expect_grid_refused(h, g, RBL_NOT_VERIFIED, "too large for the dense proof");
    rbl_destroy(h);
}

/* Rounding the sum of the two entries first would give 1, and so the solution 1. */
Test(sparse_interface, repeated_entries_add_up_exactly) {
    rbl_handle h = make_handle(RBL_CPU);
    double lower = 1, upper;
    ASSERT_OK(h, rbl_dcsrsv_verified(h, 1, 1, 2, NUMBERS(1, 0x1p-60), NULL, RBL_INDEX_32, (int[]){0, 2}, (int[]){0, 0},
                                     &lower, NULL, 1, &lower, &upper, 1, NULL));
    cr_assert(lower == 0x1.fffffffffffffp-1 && upper == 1);
    rbl_destroy(h);
}

/* Their sum is 2^-61, but rounding to nearest would make it negative. */
Test(sparse_interface, repeats_that_cancel_disprove_nothing) {
    rbl_handle h = make_handle(RBL_CPU);
    rbl_verify_report report = {.size = sizeof report};
    const rbl_status status = rbl_dcsr_posdef_verified(h, RBL_FILL_LOWER, 1, 4, NUMBERS(1, 0x1p-60, -1, -0x1p-61), NULL,
                                                       RBL_INDEX_32, (int[]){0, 4}, (int[4]){0}, &report);
    cr_assert(status == RBL_NOT_VERIFIED && !report.disproved);
    rbl_destroy(h);
}
