/* Tests references that are made from an rbl_description: layouts, solves, enclosures and error measures. tests/blas
   compares each formula with the library. */
#include <criterion/criterion.h>
#include <math.h>
#include <mpfr.h>
#include <roundblas/reference.h>
#include <stdlib.h>
#include <string.h>

#define CALL(...) ((rbl_description){sizeof(rbl_description), .routine = __VA_ARGS__})
#define VALUES(...) ((const double[]){__VA_ARGS__})
#define EXPECT_ROUNDED(call, mode, ...)                                                                                \
    expect_rounded(call, mode, VALUES(__VA_ARGS__), sizeof VALUES(__VA_ARGS__) / sizeof(double))

static rbl_reference create(rbl_description call) {
    rbl_reference reference;
    cr_assert_eq(rbl_reference_create(&reference, &call), RBL_OK, "%s", rbl_reference_last_error());
    return reference;
}

static void expect_rounded(rbl_description call, rbl_round mode, const double *due, size_t count) {
    rbl_reference reference = create(call);
    rbl_type type;
    int64_t rows, cols;
    double got[16] = {0};
    cr_assert_eq(rbl_reference_get_shape(reference, &type, &rows, &cols), RBL_OK);
    cr_assert_eq(rbl_reference_round(reference, mode, got, rows), RBL_OK);
    for (size_t i = 0; i < count; i++)
        cr_expect_eq(got[i], due[i], "%s, number %zu: %a, not %a", call.routine, i, got[i], due[i]);
    rbl_reference_destroy(reference);
}

static rbl_verdict judged(rbl_description call, const double *result, int64_t ld, int64_t sample) {
    rbl_reference reference = create(call);
    rbl_verdict verdict = {sizeof verdict, RBL_NEAREST, result, .ld = ld, .zeros_apart = 1};
    rbl_reference_set_sample(reference, sample, 1);
    cr_assert_eq(rbl_reference_judge(reference, 1, &verdict), RBL_OK, "%s", rbl_reference_last_error());
    rbl_reference_destroy(reference);
    return verdict;
}

Test(routines, layouts) {
    const double *x = VALUES(1, 2, 4), *one = VALUES(1, 0);
    EXPECT_ROUNDED(CALL("ddot", .n = 3, .x = x, .incx = -1, .y = VALUES(8, 64, 512), .incy = 1), RBL_UP, 672);
    EXPECT_ROUNDED(CALL("dnrm2", .n = 9, .x = VALUES(7), .incx = 0), RBL_UP, 21);
    EXPECT_ROUNDED(CALL("dasum", .n = 3, .x = x, .incx = -1), RBL_UP, 0);
    EXPECT_ROUNDED(CALL("dsdot", .n = 1, .x = (float[]){0x1.000002p0F}, .y = (float[]){0x1.000002p0F}), RBL_UP,
                   0x1.000004000004p0);
    EXPECT_ROUNDED(CALL("dspr", .uplo = RBL_FILL_UPPER, .n = 2, .alpha = one, .x = x, .incx = 2, .A = x), RBL_UP, 2, 6,
                   20);
    EXPECT_ROUNDED(
        CALL("drot", .n = 1, .alpha = VALUES(3), .beta = VALUES(5), .x = x, .incx = 1, .y = x + 1, .incy = 1), RBL_UP,
        13, 1);
    EXPECT_ROUNDED(CALL("izamax", .n = 3, .x = VALUES(1, 0, -1, 0x1p-99, 0x1p-99, 1), .incx = 1), RBL_UP, 2);
    EXPECT_ROUNDED(CALL("idamin", .n = 3, .x = VALUES(4, NAN, 1), .incx = 1), RBL_UP, 2);
}

Test(routines, rotations) {
    EXPECT_ROUNDED(CALL("drotg", .x = VALUES(3, -4)), RBL_NEAREST, -5, -0.6, 0.8);
    EXPECT_ROUNDED(CALL("zrotg", .x = VALUES(0, 3, 4, 0)), RBL_NEAREST, 0, 5, 0.6, 0, 0, 0.8);
    EXPECT_ROUNDED(CALL("zrotg", .x = VALUES(0, 0, 3, 4)), RBL_NEAREST, 5, 0, 0, 0, 0.6, -0.8);
    EXPECT_ROUNDED(CALL("drotmg", .x = VALUES(1, 1, 2, 1)), RBL_NEAREST, 0.8, 0.8, 2.5, 1, -0.5, 0.5, 1);
    EXPECT_ROUNDED(CALL("drotmg", .x = VALUES(0x1p-26, 1, 0, 3)), RBL_NEAREST, 1, 0.25, 3, 0, -0x1p-12, 1, 0);
}

Test(routines, solutions_are_exact) {
    /* x = (1/3, -1/3, 0): no enclosure of the first two could show that the last is zero. */
    const double *lower = VALUES(3, 1, 3, NAN, 1, 0, NAN, NAN, 7), *b = VALUES(1, 0, 1);
    const rbl_description call = CALL("dtrsv", .n = 3, .A = lower, .lda = 3, .x = b, .incx = 1);
    EXPECT_ROUNDED(call, RBL_UP, 0x1.5555555555556p-2, -0x1.5555555555555p-2, 0);
    EXPECT_ROUNDED(call, RBL_DOWN, 0x1.5555555555555p-2, -0x1.5555555555556p-2, 0);
    const rbl_verdict verdict = judged(call, VALUES(0.25, -0.25, 0), 3, 0);
    cr_expect(verdict.relative_error == nextafter(0.25, 1) && verdict.beyond_limit == 2 && isinf(verdict.condition));
    cr_expect_eq(verdict.backward_error, nextafter(1.0 / 7, 1));
    cr_expect_eq(judged(CALL("dtrsv", .n = 2, .A = lower, .lda = 3, .x = b, .incx = 1), b, 2, 0).condition > 3.999,
                 true);
}

/* Solving with the matrix that multiplied exact data must give that data back, with every combination of options. */
Test(routines, solves_undo_products) {
    enum { N = 5 };
    double A[2 * N * N], X[2 * N * N], B[2 * N * N], got[2 * N * N];
    for (int i = 0; i < 2 * N * N; i++) {
        A[i] = i * 7 % 11 - 4.5;
        X[i] = i * 5 % 13 - 6;
    }
    static const char *const pairs[][2] = {
        {"ztrmm", "ztrsm"}, {"dtrmm", "dtrsm"}, {"ztbmv", "ztbsv"}, {"ztpmv", "ztpsv"}};
    for (int trial = 0; trial < 4 * 24; trial++) {
        rbl_description call = CALL(pairs[trial % 4][0], .uplo = trial / 4 % 2, .side = trial / 8 % 2,
                                    .diag = trial / 16 % 2, .transa = trial / 32, .m = N, .n = N, .k = 2,
                                    .alpha = VALUES(-1, 0), .A = A, .lda = N, .B = X, .ldb = N, .x = X, .incx = 1);
        rbl_reference product = create(call);
        cr_assert_eq(rbl_reference_round(product, RBL_UP, B, N), RBL_OK);
        call.routine = pairs[trial % 4][1];
        call.B = call.x = B;
        rbl_reference solve = create(call), residual;
        memcpy(got, X, sizeof got);
        got[0] = NAN;
        cr_assert_eq(rbl_reference_round(solve, RBL_UP, got, N), RBL_OK);
        for (int i = 0; i < 2 * N * N; i++)
            cr_assert_eq(got[i], X[i], "trial %d", trial);
        cr_assert_eq(rbl_reference_residual(&residual, solve, X, N), RBL_OK);
        cr_assert_eq(rbl_reference_round(residual, RBL_UP, got, N), RBL_OK);
        cr_assert(got[0] == 0 && got[N] == 0);
        rbl_reference_destroy(residual);
        rbl_reference_destroy(solve);
        rbl_reference_destroy(product);
    }
}

static void check_root_of_two(void *context, int64_t row, int64_t col, int part, rbl_exact exact) {
    (void)row, (void)col, (void)part;
    MPFR_DECL_INIT(lower, 1100);
    MPFR_DECL_INIT(upper, 1100);
    MPFR_DECL_INIT(root, 3000);
    rbl_exact_enclose(exact, lower, upper);
    mpfr_sqrt_ui(root, 2, MPFR_RNDN);
    const bool contains = mpfr_less_p(lower, root) && mpfr_less_p(root, upper);
    mpfr_sub(upper, upper, lower, MPFR_RNDU);
    *(bool *)context = contains && mpfr_cmp_d(upper, 0x1.6p-1000) < 0;
}

Test(routines, an_enclosure_is_as_tight_as_asked) {
    rbl_reference reference = create(CALL("dnrm2", .n = 2, .x = VALUES(1, -1), .incx = 1));
    bool tight = false;
    cr_assert_eq(rbl_reference_set_precision(reference, 1000), RBL_OK);
    cr_assert_eq(rbl_reference_visit(reference, check_root_of_two, &tight), RBL_OK);
    cr_expect(tight);
    rbl_reference_destroy(reference);
}

Test(routines, measures) {
    rbl_verdict v = judged(CALL("dsum", .n = 2, .x = VALUES(5, -3), .incx = 1), VALUES(3), 1, 0);
    cr_expect(v.relative_error == 0.5 && v.backward_error == 0.125 && v.condition == 4 && v.max_ulps == 0x1p51);
    v = judged(CALL("dsum", .n = 2, .x = VALUES(4, -4), .incx = 1), VALUES(1), 1, 0);
    cr_expect(v.missed_zeros == 1 && v.max_ulps == 0 && v.backward_error == 0.125 && isinf(v.condition));
}

Test(routines, a_sample_keeps_to_the_triangle) {
    const double *result[] = {VALUES(1, 2, 3, NAN, 4, 6, NAN, NAN, 9), VALUES(1, NAN, NAN, 2, 4, NAN, 3, 6, 9)};
    for (int trial = 0; trial < 12; trial++) {
        const rbl_verdict v = judged(CALL("dsyrk", .uplo = trial % 2, .n = 3, .k = 1, .alpha = VALUES(1),
                                          .beta = VALUES(0), .A = VALUES(1, 2, 3), .lda = 3, .ldc = 3),
                                     result[trial % 2], 3, trial / 2 + 1);
        cr_expect(v.entries == trial / 2 + 1 && v.correctly_rounded == v.entries);
    }
}

Test(routines, a_long_sum_is_shared_by_threads) {
    rbl_reference reference = create(CALL("ddot", .n = 200001, .x = VALUES(3), .y = VALUES(5)));
    double sum;
    rbl_reference_set_threads(reference, 3);
    cr_assert_eq(rbl_reference_round(reference, RBL_UP, &sum, 1), RBL_OK);
    cr_expect_eq(sum, 15 * 200001);
    rbl_reference_destroy(reference);
}

Test(routines, bad_descriptions_are_named) {
    const double *x = VALUES(1);
    const struct {
        rbl_description call;
        const char *cause;
    } cases[] = {{CALL("gemm"), "'gemm'"},
                 {CALL(NULL), "routine is null"},
                 {{0}, "size"},
                 {CALL("ddot", .n = -1), "n is negative"},
                 {CALL("ddot", .n = 1, .x = x), "y is null"},
                 {CALL("ddot", .n = 9, .incx = INT64_MIN), "incx is too large"},
                 {CALL("daxpy", .n = 1, .alpha = x, .x = x, .y = x), "incy is zero"},
                 {CALL("dtbsv", .n = 1, .k = 1, .lda = 1, .incx = 1), "lda is 1"},
                 {CALL("dsymv", .uplo = 2), "uplo is unknown"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rbl_reference reference;
        cr_expect_eq(rbl_reference_create(&reference, &cases[i].call), RBL_INVALID_ARGUMENT);
        cr_expect(!reference && strstr(rbl_reference_last_error(), cases[i].cause), "%s", rbl_reference_last_error());
    }
}
