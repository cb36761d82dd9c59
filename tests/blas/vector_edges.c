/* Level 1 and entrywise inputs that the random cases of tests/blas do not draw. */
#include "support/handles.h"
#include "support/numbers.h"

#include <criterion/criterion.h>
#include <float.h>
#include <roundblas.h>
#include <string.h>

static void expect_numbers(int line, int count, const double *got, const double *due) {
    for (int i = 0; i < count; i++)
        cr_expect(same_number(got[i], due[i]), "line %d, number %d: %a, not %a", line, i, got[i], due[i]);
}

#define LIST(...) ((double[]){__VA_ARGS__})
#define EXPECT(got, ...) expect_numbers(__LINE__, sizeof LIST(__VA_ARGS__) / sizeof(double), got, LIST(__VA_ARGS__))

static void outputs_with_increment_zero_go_in_order(rbl_handle h) {
    double x[] = {1, 0x1p-60, 0x1p-60}, y = 0;
    ASSERT_OK(h, rbl_daxpy(h, RBL_UP, 3, LIST(1), x, 1, &y, 0));
    EXPECT(&y, 0x1.0000000000002p0);
    expect_failure(h, rbl_daxpy(h, RBL_UP, 2, LIST(-4), &y, 0, &y, 0), RBL_NOT_SUPPORTED, "x is y");
    ASSERT_OK(h, rbl_dcopy(h, 3, LIST(1, 2, 3), 1, &y, 0));
    EXPECT(&y, 3);
    ASSERT_OK(h, rbl_dswap(h, 3, x, 1, &y, 0));
    EXPECT(x, 3, 1, 0x1p-60);
    expect_failure(h, rbl_drot(h, RBL_UP, 2, x, 1, &y, 0, LIST(0), LIST(1)), RBL_NOT_SUPPORTED, "incy is zero");
    ASSERT_OK(h, rbl_drot(h, RBL_NEAREST, 2, x, 1, &y, 0, LIST(0), LIST(1)));
    EXPECT(x, 0x1p-60, -3);
    expect_failure(h, rbl_dadd(h, RBL_UP, 2, x, 1, x, 1, &y, 0), RBL_INVALID_ARGUMENT, "incz is zero");
}

static void work_in_place_needs_equal_layouts(rbl_handle h) {
    double x[] = {3, 4, 5, 12};
    expect_failure(h, rbl_dzabs(h, RBL_UP, 2, x, 1, x, 1), RBL_INVALID_ARGUMENT, "in other places");
    expect_failure(h, rbl_dgeam(h, RBL_UP, RBL_OP_T, RBL_OP_N, 2, 2, LIST(1), x, 2, LIST(0), NULL, 2, x, 2),
                   RBL_INVALID_ARGUMENT, "C overlaps A");
    ASSERT_OK(h, rbl_dzabs(h, RBL_UP, 2, x, 1, x, 2));
    EXPECT(x, 5, 4, 13, 12);
    ASSERT_OK(h, rbl_dgeam(h, RBL_DOWN, RBL_OP_T, RBL_OP_N, 2, 2, LIST(0), NULL, 2, LIST(0), NULL, 2, x, 2));
    EXPECT(x, 0, 0, 0, 0);
}

/* The nearest BLAS routines return at once for these arguments. Our own routines compute the full result, since it must
   be a bound. */
static void own_routines_take_no_shortcut(rbl_handle h) {
    double y[2], up[2];
    ASSERT_OK(h, rbl_dsum(h, RBL_UP, 3, LIST(1, 2, 3), -1, &y[0]));
    ASSERT_OK(h, rbl_dsum(h, RBL_UP | RBL_ONCE, 3, LIST(2), 0, &y[1]));
    EXPECT(y, 6, 6);
    ASSERT_OK(h, rbl_zsum(h, RBL_DOWN | RBL_ONCE, 2, LIST(1, 2, NAN, NAN, 3, 4), -2, y));
    EXPECT(y, 4, 6);
    ASSERT_OK(h, rbl_dsum_stochastic(h, 1, 3, LIST(1, 2, 3), -1, &y[0]));
    ASSERT_OK(h, rbl_dsum(h, RBL_DOWN, 3, LIST(5), 0, &y[1]));
    EXPECT(y, 6, 15);
    for (rbl_op op = RBL_OP_N; op <= RBL_OP_T; op++) {
        y[0] = up[0] = 1;
        y[1] = up[1] = 0x1.0000000000001p0;
        ASSERT_OK(
            h, rbl_dgemv_down_up(h, op, op ? 0 : 2, op ? 2 : 0, LIST(INFINITY), NULL, 2, NULL, 1, LIST(1.5), y, up, 1));
        EXPECT(y, 1.5, 0x1.8000000000001p0);
        EXPECT(up, 1.5, 0x1.8000000000002p0);
    }
}

/* A part that scaling pushes below the smallest number still counts, whatever its sign. */
static void tiny_parts_count(rbl_handle h) {
    for (int sign = -1; sign <= 1; sign += 2) {
        const double x[] = {sign * 0x1p-700, 0x1p701};
        double result[2];
        ASSERT_OK(h, rbl_dzabs(h, RBL_UP, 1, x, 1, result, 1));
        cr_expect(result[0] > x[1] && result[0] <= 0x1.0000000000002p701, "%a", result[0]);
        ASSERT_OK(h, rbl_dnrm2(h, RBL_UP, 2, x, 1, result));
        EXPECT(result, 0x1.0000000000001p701);
        for (rbl_round mode = RBL_UP; mode <= RBL_DOWN; mode++) {
            const double outward = mode == RBL_UP ? 1 : -1;
            ASSERT_OK(h, rbl_zsqrt(h, mode, 1, x, 1, result, 1)); /* a little above and below 2^350 */
            cr_expect(outward * (result[sign * outward < 0] - 0x1p350) > 0, "%a %a", result[0], result[1]);
            ASSERT_OK(h, rbl_zdiv(h, mode, 1, x, 1, LIST(0.5, 0.5), 1, result, 1));
            cr_expect(outward * (result[sign * outward < 0] - 0x1p701) > 0, "%a %a", result[0], result[1]);
        }
    }
}

static void complex_functions_take_special_values(rbl_handle h) {
    const double inf = INFINITY;
    double y[16];
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        ASSERT_OK(h,
                  rbl_zsqrt(h, mode, 8, LIST(-4, 0, -4, -0.0, -0.0, -0.0, -3, -4, NAN, -inf, -inf, -1, inf, -1, 1, NAN),
                            1, y, 1));
        EXPECT(y, 0, 2, 0, -2, 0, -0.0, 1, -2, inf, -inf, 0, -inf, inf, -0.0, NAN, NAN);
        ASSERT_OK(h, rbl_zdiv(h, mode, 5, LIST(1, -1, 1, 1, inf, 1, 6, 3, 0x3p1022, 0x1p1022), 1,
                              LIST(0, 0, inf, 1, 1, 1, 0, 3, 0x1p1022, 0x1p1022), 1, y, 1));
        EXPECT(y, inf, -inf, 0, 0, inf, -inf, 1, -2, 2, -1);
        ASSERT_OK(h, rbl_dzabs(h, mode, 4, LIST(NAN, -inf, NAN, 0, -0.0, -0.0, -DBL_MAX, 0), 1, y, 1));
        EXPECT(y, inf, NAN, 0, DBL_MAX);
    }
}

/* nrm2 picks one of three scales for each chunk of the vector. Here chunks with different scales meet in one norm. */
static void norms_merge_chunks_of_any_size(rbl_handle h) {
    enum { N = 5000 };
    static double x[N];
    const double sizes[] = {0x1p-1000, 0x1p-452, 1, 0x1p448, 0x1p1000};
    for (int i = 0; i < 5; i++) {
        double bounds[2];
        x[0] = 3 * sizes[i];
        x[1100] = 0;
        x[N - 1] = -4 * sizes[i];
        ASSERT_OK(h, rbl_dnrm2(h, RBL_UP, N, x, 1, bounds));
        EXPECT(bounds, 5 * sizes[i]);
        x[1100] = -0x1p-1074;
        ASSERT_OK(h, rbl_dnrm2(h, RBL_DOWN, N, x, 1, &bounds[0]));
        ASSERT_OK(h, rbl_dnrm2(h, RBL_UP, N, x, 1, &bounds[1]));
        EXPECT(bounds, 5 * sizes[i], 0x1.4000000000001p2 * sizes[i]);
    }
}

static void modified_rotations_end(rbl_handle h) {
    double d[] = {-1, 1, 1}, param[5];
    ASSERT_OK(h, rbl_drotmg(h, RBL_UP, &d[0], &d[1], &d[2], LIST(1), param));
    EXPECT(d, 0, 0, 0);
    EXPECT(param, -1, 0, 0, 0, 0);
    d[0] = INFINITY;
    d[1] = d[2] = 1;
    ASSERT_OK(h, rbl_drotmg(h, RBL_UP, &d[0], &d[1], &d[2], LIST(1), param));
    EXPECT(d, INFINITY, 1, 1);
}

/* Long enough for every level of the GPU's merging, and for counts past 32 bits. */
static void long_sums_are_whole(rbl_handle h) {
    const int64_t n = (INT64_C(1) << 33) + 12345;
    double result;
    ASSERT_OK(h, rbl_ddot(h, RBL_UP, n, LIST(3), 0, LIST(1), 0, &result));
    EXPECT(&result, 3 * (double)n);
}

static void check_all(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    outputs_with_increment_zero_go_in_order(h);
    work_in_place_needs_equal_layouts(h);
    own_routines_take_no_shortcut(h);
    tiny_parts_count(h);
    complex_functions_take_special_values(h);
    norms_merge_chunks_of_any_size(h);
    modified_rotations_end(h);
    if (backend == RBL_CUDA)
        long_sums_are_whole(h);
    rbl_destroy(h);
}

Test(edges, cpu) {
    check_all(RBL_CPU);
}

Test(edges, gpu) {
    check_all(RBL_CUDA);
}
