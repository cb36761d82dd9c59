/* An interval routine that refuses its arguments names the cause, and leaves the outputs as they were. */
#include "interval/trials.h"

static rbl_handle h;
static double lo[12], hi[12], out[2][12];
static const double one = 1;

static void begin(void) {
    h = make_handle(RBL_CPU);
    for (int i = 0; i < 12; i++) {
        lo[i] = out[0][i] = 1;
        hi[i] = out[1][i] = 2;
    }
}

static void end(void) {
    rbl_destroy(h);
}

TestSuite(bad_input, .init = begin, .fini = end);

static void expect_unchanged(rbl_status status, rbl_status expected, const char *message) {
    expect_failure(h, status, expected, message);
    for (int i = 0; i < 12; i++)
        cr_assert(out[0][i] == 1 && out[1][i] == 2, "%s", message);
}

static void refused(rbl_status status, const char *message) {
    expect_unchanged(status, RBL_INVALID_ARGUMENT, message);
}

static rbl_status batch(rbl_method method, const double *alpha, const double *Ahi, const double *Bhi, double *Chi,
                        int64_t ldc) {
    return rbl_dgemm_strided_batched_interval(h, method, RBL_OP_N, RBL_OP_T, 2, 2, 2, alpha, lo, Ahi, 2, 4, lo, Bhi, 2,
                                              4, &one, out[0], Chi, ldc, 4, 3);
}

Test(bad_input, entries) {
    hi[10] = 0.5;
    refused(batch(RBL_FAST, &one, hi, NULL, out[1], 2), "A[0, 1] of member 2 has lower > upper");
    hi[5] = NAN;
    refused(batch(RBL_TIGHT, &one, NULL, hi, out[1], 2), "B[1, 0] of member 1 has a NaN");
    refused(rbl_dcumsum_interval(h, 3, 2, lo, hi, 3, out[0], out[1], 3), "A[2, 1] has a NaN");
    refused(rbl_dmul_interval(h, 6, lo, NULL, 1, lo, hi, -1, out[0], out[1], 1), "y[0] has a NaN");
    refused(rbl_zadd_interval(h, 6, lo, hi, 1, lo, NULL, 1, out[0], out[1], 1), "x[2] has a NaN");
    refused(rbl_dgemv_interval(h, RBL_FAST, RBL_OP_N, 6, 1, &one, out[0], NULL, 6, &one, NULL, 1, &one, lo, hi, 1),
            "y[5] has a NaN");
    lo[3] = INFINITY;
    refused(rbl_ddot_interval(h, RBL_FAST, 4, lo, NULL, 1, hi, NULL, 1, out[0], out[1]), "x[3] is infinite");
    lo[2] = -1;
    refused(rbl_dsqrt_interval(h, 3, lo, hi, 1, out[0], out[1], 1), "x[2] reaches below zero");
    refused(rbl_dfrom_midrad_interval(h, 3, hi, lo, 1, out[0], out[1], 1), "rad[2] reaches below zero");
    lo[1] = 0;
    refused(rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_1, 2, 2, hi, NULL, 2, NULL, lo, out[0]), "v[1] is zero");
    refused(rbl_dweighted_norm_interval(h, RBL_FAST, RBL_NORM_1, 2, 2, hi, NULL, 2, hi, lo, NULL, NULL, out[0]),
            "u[0] has lower > upper");
    refused(rbl_dweighted_norm_interval(h, RBL_FAST, RBL_NORM_1, 2, 2, hi, NULL, 2, NULL, NULL, lo, hi, out[0]),
            "v[1] is zero");
    refused(rbl_dweighted_norm_interval(h, RBL_FAST, RBL_NORM_1, 2, 2, hi, NULL, 2, NULL, hi, NULL, NULL, out[0]),
            "ulo is null");
}

Test(bad_input, arguments) {
    refused(batch(2, &one, hi, hi, out[1], 2), "method = 2");
    refused(batch(RBL_FAST, &(double){INFINITY}, hi, hi, out[1], 2), "alpha is not finite");
    refused(batch(RBL_FAST, NULL, hi, hi, out[1], 2), "alpha is null");
    refused(batch(RBL_FAST, &one, hi, hi, NULL, 2), "Chi is null");
    refused(batch(RBL_FAST, &one, hi, hi, out[0], 2), "Chi overlaps Clo");
    refused(batch(RBL_FAST, &one, hi, hi, out[1], 1), "ldc = 1");
    refused(rbl_dadd_interval(h, -1, lo, hi, 1, lo, hi, 1, out[0], out[1], 1), "n = -1");
    refused(rbl_dadd_interval(h, 2, lo, hi, 1, lo, hi, 1, out[0], out[1], 0), "incz is zero");
    refused(rbl_dintersect_interval(h, 2, lo, hi, 1, lo, hi, 1, out[0], out[1], 1, NULL), "empty is null");
    refused(rbl_dinflate_interval(h, 2, &one, &(double){-1}, lo, hi, 1, out[0], out[1], 1), "absolute is negative");
    refused(rbl_dnorm_interval(h, RBL_FAST, 4, 2, 2, lo, hi, 2, NULL, NULL, out[0]), "norm = 4");
    cr_expect_eq(rbl_dadd_interval(NULL, 1, lo, hi, 1, lo, hi, 1, out[0], out[1], 1), RBL_INVALID_ARGUMENT);
}

Test(bad_input, too_little_workspace) {
    for (size_t limit = 32; limit < 480; limit += 96) { /* each fails at another array */
        rbl_set_workspace_limit(h, limit);
        expect_unchanged(batch(RBL_FAST, &one, hi, hi, out[1], 2), RBL_OUT_OF_MEMORY, "workspace");
    }
}

Test(bad_input, outputs_that_would_overwrite_unread_input) {
    refused(rbl_dzmag_interval(h, 2, out[0], NULL, -1, out[0], -1),
            "y overlaps xlo, but with its entries in other places");
    refused(rbl_dmul_interval(h, 2, lo, hi, 1, out[0], out[1], 0, out[0], out[1], 1), "zhi overlaps yhi");
    refused(batch(RBL_TIGHT, &one, out[1], NULL, out[1], 2), "Chi overlaps Ahi");
    refused(rbl_dcumprod_interval(h, 3, 2, out[0], NULL, 3, out[0], out[1], 3), "Blo overlaps Alo");
    double x[] = {0, 100, 3, 4};
    cr_assert_eq(rbl_dzmag_interval(h, 2, x, NULL, -1, x, -2), RBL_OK, "%s", rbl_last_error(h));
    cr_expect(x[0] == 100 && x[2] == 5, "%a %a", x[0], x[2]);
}
