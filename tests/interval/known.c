/* Tests for faults that other interval libraries have had. */
#include "interval/trials.h"

#include <fenv.h>
#include <float.h>

static rbl_handle h;
static const double zero = 0, one = 1;

static void begin(void) {
    h = make_handle(RBL_CPU);
}

static void end(void) {
    rbl_destroy(h);
}

TestSuite(known, .init = begin, .fini = end);

#define LIST(...) ((const double[]){__VA_ARGS__})
#define EXPECT_ENDS(lo, hi, least, greatest) cr_expect((lo) == (least) && (hi) == (greatest), "[%a, %a]", lo, hi)

Test(known, zero_times_an_infinite_end_is_zero) {
    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
        double lo[4], hi[4];
        ASSERT_OK(h, rbl_ddot_interval(h, method, 2, LIST(0, 2), LIST(0, 3), 1, LIST(-INFINITY, 1), LIST(INFINITY, 1),
                                       1, lo, hi));
        EXPECT_ENDS(lo[0], hi[0], 2, 3);
        const double identity[] = {1, 0, 0, 1}, upper[] = {INFINITY, 0, 0, 1};
        ASSERT_OK(h, rbl_dgemm_interval(h, method, RBL_OP_N, RBL_OP_N, 2, 2, 2, &one, identity, upper, 2, identity,
                                        NULL, 2, &zero, lo, hi, 2));
        for (int i = 0; i < 4; i++)
            EXPECT_ENDS(lo[i], hi[i], identity[i], upper[i]);
    }
}

Test(known, the_radius_rounds_up) {
    const double below = -0x1p-70, above = 3;
    double mid, rad, lo, hi;
    ASSERT_OK(h, rbl_dto_midrad_interval(h, 1, &below, &above, 1, &mid, &rad, 1));
    EXPECT_ENDS(mid, rad, 0x1.8p+0, 0x1.8000000000001p+0);
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_FAST, 1, &below, &above, 1, &one, NULL, 1, &lo, &hi));
    EXPECT_ENDS(lo, hi, -0x1p-52, 0x1.8000000000001p+1);
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_TIGHT, 1, &below, &above, 1, &one, NULL, 1, &lo, &hi));
    EXPECT_ENDS(lo, hi, below, above);
    ASSERT_OK(h, rbl_dto_midrad_interval(h, 1, LIST(-DBL_MAX), LIST(DBL_MAX), 1, &mid, &rad, 1));
    EXPECT_ENDS(mid, rad, 0, DBL_MAX);
}

Test(known, positive_times_positive_stays_positive) {
    const double ones[] = {1, 1}, nines[] = {9, 9};
    double lo, hi;
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_TIGHT, 2, ones, nines, 1, ones, nines, 1, &lo, &hi));
    EXPECT_ENDS(lo, hi, 2, 162);
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_FAST, 2, ones, nines, 1, ones, nines, 1, &lo, &hi));
    EXPECT_ENDS(lo, hi, -62, 162);
}

Test(known, a_zero_scalar_keeps_its_arrays_unread) {
    enum { N = 17 };
    double a[2 * N], b[2 * N], lo[N * N], hi[N * N];
    for (int trial = 0; trial < 8; trial++) {
        const bool only_scales = trial & 4;
        for (int i = 0; i < N * N; i++) {
            a[i % (2 * N)] = only_scales ? NAN : 2;
            b[i % (2 * N)] = 3;
            lo[i] = hi[i] = only_scales ? 5 : NAN;
        }
        ASSERT_OK(h, rbl_dgemm_interval(h, trial & 1, RBL_OP_N, RBL_OP_N, N, N, 2, only_scales ? &zero : &one, a,
                                        trial & 2 ? a : NULL, N, b, NULL, 2, LIST(only_scales ? 2 : 0), lo, hi, N));
        for (int i = 0; i < N * N; i++)
            EXPECT_ENDS(lo[i], hi[i], only_scales ? 10 : 12, only_scales ? 10 : 12);
    }
}

Test(known, overflow_on_the_way) {
    const double x[] = {DBL_MAX, DBL_MAX, -DBL_MAX};
    double lo, hi;
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_TIGHT, 3, x, NULL, 1, &one, NULL, 0, &lo, &hi));
    EXPECT_ENDS(lo, hi, DBL_MAX, DBL_MAX);
    ASSERT_OK(h, rbl_ddot_interval(h, RBL_FAST, 3, x, x, 1, &one, NULL, 0, &lo, &hi));
    cr_expect(lo >= 0 && lo <= DBL_MAX && hi >= DBL_MAX);
}

Test(known, division_by_an_interval_with_zero) {
    double lo[5], hi[5];
    ASSERT_OK(h, rbl_ddiv_interval(h, 5, LIST(1, 1, 1, 1, 0), LIST(2, 2, 2, 2, 0), 1, LIST(-0.0, -4, -1, 0, 0),
                                   LIST(4, 0, 1, 0, 1), 1, lo, hi, 1));
    EXPECT_ENDS(lo[0], hi[0], 0.25, INFINITY);
    EXPECT_ENDS(lo[1], hi[1], -INFINITY, -0.25);
    EXPECT_ENDS(lo[2], hi[2], -INFINITY, INFINITY);
    EXPECT_ENDS(lo[3], hi[3], -INFINITY, INFINITY);
    EXPECT_ENDS(lo[4], hi[4], 0, 0);
}

Test(known, complex_squares_stay_in_range) {
    for (int exponent = -1060; exponent <= 1020; exponent += 520) {
        const double s = ldexp(1, exponent), root = ldexp(1, exponent / 2), z[] = {3 * s, 4 * s};
        double lo[2], hi[2];
        ASSERT_OK(h, rbl_zdiv_interval(h, 1, LIST(-4 * s, 3 * s), NULL, 1, z, NULL, 1, lo, hi, 1));
        cr_expect(lo[0] == 0 && hi[0] == 0 && lo[1] == 1 && hi[1] == 1);
        ASSERT_OK(h, rbl_zsqrt_interval(h, 1, z, NULL, 1, lo, hi, 1));
        cr_expect(lo[0] == 2 * root && hi[0] == 2 * root && lo[1] == root && hi[1] == root);
        ASSERT_OK(h, rbl_dzmag_interval(h, 1, z, NULL, 1, hi, 1));
        cr_expect_eq(hi[0], 5 * s);
    }
}

Test(known, comparisons_at_the_boundary) {
    const double line[] = {-INFINITY, INFINITY};
    int subset, interior, disjoint;
    ASSERT_OK(h, rbl_dsubset_interval(h, 1, line, line + 1, 1, line, line + 1, 1, &subset));
    ASSERT_OK(h, rbl_dinterior_interval(h, 1, line, line + 1, 1, line, line + 1, 1, &interior));
    ASSERT_OK(h, rbl_ddisjoint_interval(h, 1, &zero, &one, 1, &one, line + 1, 1, &disjoint));
    cr_expect(subset && !interior && !disjoint);
    ASSERT_OK(h, rbl_dinterior_interval(h, 1, &zero, &one, 1, line, line + 1, 1, &interior));
    cr_expect(interior);
}

Test(known, the_callers_mode_plays_no_part_and_is_kept) {
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        volatile double ten = 10;
        double lo = 1, hi = 1, norm;
        fesetround(fenv_mode(mode));
        const volatile double before[] = {1 / ten, -1 / ten};
        ASSERT_OK(h, rbl_ddiv_interval(h, 1, &lo, &hi, 1, LIST(10), NULL, 1, &lo, &hi, 1)); /* in place */
        ASSERT_OK(h, rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_1, 2, 1, LIST(1, 0x1p-60), NULL, 2, NULL, NULL, &norm));
        const volatile double after[] = {1 / ten, -1 / ten};
        fesetround(FE_TONEAREST);
        EXPECT_ENDS(lo, hi, 0x1.9999999999999p-4, 0x1.999999999999ap-4);
        cr_expect(norm == 0x1.0000000000001p+0 && before[0] == after[0] && before[1] == after[1]);
    }
}
