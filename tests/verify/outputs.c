/* What becomes of the output arrays: when a call is refused, and when they overlap something. */
#include "harness.h"

#include <string.h>

typedef enum { GESV, SOLVER, INVERSE, EIGENVALUES, ROUTINES } routine;

/* All arrays of a call lie in one pool. These are offsets and leading dimensions in entries. */
typedef struct {
    routine routine;
    int parts, n, a, b, lo, hi, ldx;
} layout;

static int columns_of(const layout *l) {
    return l->routine == EIGENVALUES ? 1 : l->n;
}

static int output_parts(const layout *l) {
    return l->routine == EIGENVALUES ? 1 : l->parts;
}

/* With the output in arrays of its own. */
static layout apart(routine which, int parts, int n) {
    return (layout){which, parts, n, 0, n * n, 4 * n * n, 5 * n * n, n};
}

static dense new_pool(const layout *l) {
    return random_reals(l->n * l->n, 8, l->parts);
}

#define EITHER(real, complex, ...) (l->parts == 1 ? real(__VA_ARGS__) : complex(__VA_ARGS__))

/* The limit holds for the call that has the outputs. */
static rbl_status call(const layout *l, double *pool, size_t limit) {
    rbl_handle h = current_handle();
    const int n = l->n;
    double *a = pool + l->a * l->parts, *b = pool + l->b * l->parts;
    double *lo = pool + l->lo * l->parts, *hi = pool + l->hi * l->parts;
    rbl_verify_report report = {.size = sizeof report};
    rbl_solver solver = NULL;
    if (l->routine == SOLVER)
        cr_assert_eq(EITHER(rbl_dsolver_create, rbl_zsolver_create, h, n, a, NULL, n, &solver, NULL), RBL_OK);
    rbl_set_workspace_limit(h, limit);
    const rbl_status status =
        l->routine == GESV
            ? EITHER(rbl_dgesv_verified, rbl_zgesv_verified, h, n, n, a, NULL, n, b, NULL, n, lo, hi, l->ldx, &report)
        : l->routine == SOLVER
            ? EITHER(rbl_dsolver_solve, rbl_zsolver_solve, solver, n, b, NULL, n, lo, hi, l->ldx, &report)
        : l->routine == INVERSE
            ? EITHER(rbl_dinverse_verified, rbl_zinverse_verified, h, n, a, NULL, n, lo, hi, l->ldx, &report)
            : EITHER(rbl_dsyev_verified, rbl_zheev_verified, h, RBL_FILL_LOWER, n, a, NULL, n, lo, hi, &report);
    rbl_set_workspace_limit(h, 0);
    rbl_solver_destroy(solver);
    return status;
}

static bool is_unchanged(dense pool, dense before) {
    return memcmp((char *)pool.lo, (char *)before.lo, count_of(pool) * sizeof(double)) == 0;
}

CHECK(a_refused_call_changes_nothing) {
    for (int trial = 0; trial < 2 * ROUTINES; trial++) {
        layout l = apart(trial / 2, 1 + trial % 2, 12);
        l.lo = l.b;
        const dense pool = new_pool(&l), before = copy_of(pool), with_nan = copy_of(pool);
        with_nan.lo[((l.routine == SOLVER ? l.b : l.a) + 1) * l.parts] = NAN;
        const dense refused = copy_of(with_nan);
        cr_assert_eq(call(&l, refused.lo, 0), RBL_INVALID_ARGUMENT);
        cr_assert(is_unchanged(refused, with_nan), "trial %d", trial);

        /* The steps are small enough to run out of memory at many points of the proof. */
        rbl_status status;
        for (size_t limit = 1; (status = call(&l, pool.lo, limit)) == RBL_OUT_OF_MEMORY; limit += 256 + limit / 8)
            cr_assert(is_unchanged(pool, before), "trial %d, limit %zu", trial, limit);
        cr_assert_eq(status, RBL_OK, "%s", rbl_last_error(current_handle()));
    }
}

static void expect_same_output(const layout *l, dense pool, const layout *due, dense due_pool) {
    const size_t bytes = (size_t)l->n * output_parts(l) * sizeof(double);
    for (int j = 0; j < columns_of(l); j++)
        for (int end = 0; end < 2; end++) {
            const double *got = pool.lo + ((end ? l->hi : l->lo) + j * l->ldx) * l->parts;
            const double *wanted = due_pool.lo + ((end ? due->hi : due->lo) + j * due->ldx) * l->parts;
            cr_assert(memcmp((const char *)got, (const char *)wanted, bytes) == 0, "routine %d, lower at %d, column %d",
                      l->routine, l->lo, j);
        }
}

/* The order is past the 128 columns that a solve takes at a time. */
CHECK(outputs_may_overlap_inputs) {
    enum { N = 131, SIZE = N * N };
    static const int places[][3] = {{SIZE + N, 3 * SIZE, N}, {1, 3 * SIZE, N}, {SIZE, SIZE + N, 2 * N}};
    for (routine which = 0; which < ROUTINES; which++) {
        const layout due = apart(which, which == EIGENVALUES ? 2 : 1, N);
        const dense inputs = new_pool(&due), due_pool = copy_of(inputs);
        cr_assert_eq(call(&due, due_pool.lo, 0), RBL_OK);
        for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
            const layout l = {which, due.parts, N, due.a, due.b, places[i][0], places[i][1], places[i][2]};
            const dense pool = copy_of(inputs);
            cr_assert_eq(call(&l, pool.lo, 0), RBL_OK, "%s", rbl_last_error(current_handle()));
            expect_same_output(&l, pool, &due, due_pool);
        }
    }
}

static bool ends_share_a_number(const layout *l) {
    for (int j = 0; j < columns_of(l); j++)
        for (int k = 0; k < columns_of(l); k++)
            if (abs(l->lo + j * l->ldx - l->hi - k * l->ldx) * l->parts < l->n * output_parts(l))
                return true;
    return false;
}

CHECK(ends_that_overlap_each_other_are_refused) {
    for (int trial = 0; trial < 2 * ROUTINES; trial++) {
        layout l = apart(trial / 2, 1 + trial % 2, 3);
        l.ldx = 7;
        l.lo = 30;
        const dense before = new_pool(&l);
        for (l.hi = l.lo - 20; l.hi <= l.lo + 20; l.hi++) {
            const dense pool = copy_of(before);
            const rbl_status status = call(&l, pool.lo, 0);
            cr_assert_eq(status, ends_share_a_number(&l) ? RBL_INVALID_ARGUMENT : RBL_OK, "trial %d, upper at %d",
                         trial, l.hi);
            cr_assert(status == RBL_OK || is_unchanged(pool, before));
        }
    }
}
