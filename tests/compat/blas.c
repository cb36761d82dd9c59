/* Tests what netlib's testers cannot see in the BLAS drop-in, above all the direction of rounding. */
#include "support/numbers.h"

#include <complex.h>
#include <criterion/criterion.h>
#include <fenv.h>
#include <math.h>
#include <roundblas/dropin.h>
#include <roundblas/reference.h>
#include <string.h>

typedef double complex number;
enum { ROW_MAJOR = 101, NO_TRANS = 111, CONJ_TRANS = 113, UPPER = 121, NON_UNIT = 131, N = 9 };

double cblas_ddot(int n, const double *x, int incx, const double *y, int incy);
void cblas_dsyr(int, int, int, double, const double *, int, double *, int);
void cblas_zgemv(int, int, int, int, const void *, const void *, int, const void *, int, const void *, void *, int);
void cblas_zhemv(int, int, int, const void *, const void *, int, const void *, int, const void *, void *, int);
void cblas_ztrmv(int, int, int, int, int, const void *, int, void *, int);
void cblas_zgerc(int, int, int, const void *, const void *, int, const void *, int, void *, int);

static const number alpha = -0.7 + 0.9 * I, beta = 0.3 - 1.1 * I, one = 1;

static void fill(number *x, int count, int seed) {
    for (int i = 0; i < count; i++)
        x[i] = sin(seed + 3.0 * i) + cos(seed * 7.0 + i) * I;
}

/* `result` must be a bound on a op(A) op(B) + b C, and lie within the error limit. */
static void expect_bound(const char *name, rbl_op transa, rbl_op transb, int n, int k, number a, const number *A,
                         const number *B, int ldb, number b, const number *C, const number *result) {
    rbl_reference exact;
    rbl_verdict verdict = {.size = sizeof verdict, .mode = rbl_dropin_get_rounding(), .result = result, .ld = N};
    cr_assert(!rbl_reference_gemm(&exact, RBL_TYPE_Z, transa, transb, N, n, k, &a, A, N, B, ldb, &b, C, N));
    cr_assert(!rbl_reference_judge(exact, 1, &verdict));
    cr_expect(verdict.not_bounds == 0 && verdict.beyond_limit == 0 && verdict.below + verdict.above > 0, "%s", name);
    rbl_reference_destroy(exact);
}

Test(blas, row_major_conjugates_keep_bounds) {
    number rows[N * N], columns[N * N], x[N], y[N], result[N * N];
    fill(x, N, 1);
    fill(y, N, 2);
    for (rbl_round mode = RBL_UP; mode <= RBL_DOWN; mode++) {
        rbl_dropin_set_rounding(mode);
        fill(rows, N * N, 3);
        for (int i = 0; i < N * N; i++) {
            const int mirror = i % N * N + i / N;
            rows[i] = mirror < i ? conj(rows[mirror]) : mirror == i ? creal(rows[i]) : rows[i];
            columns[mirror] = rows[i];
        }
        cblas_zgemv(ROW_MAJOR, CONJ_TRANS, N, N, &alpha, rows, N, x, 1, &beta, memcpy(result, y, sizeof y), 1);
        expect_bound("gemv", RBL_OP_C, RBL_OP_N, 1, N, alpha, columns, x, N, beta, y, result);
        cblas_zhemv(ROW_MAJOR, UPPER, N, &alpha, rows, N, x, 1, &beta, memcpy(result, y, sizeof y), 1);
        expect_bound("hemv", RBL_OP_N, RBL_OP_N, 1, N, alpha, columns, x, N, beta, y, result);

        /* The transpose of alpha x y^H + A is alpha conj(y) x^T + A^T. */
        number conjugate_y[N];
        for (int i = 0; i < N; i++)
            conjugate_y[i] = conj(y[i]);
        cblas_zgerc(ROW_MAJOR, N, N, &alpha, x, 1, y, 1, memcpy(result, rows, sizeof rows), N);
        expect_bound("gerc", RBL_OP_N, RBL_OP_N, N, 1, alpha, conjugate_y, x, 1, one, rows, result);

        for (int i = 0; i < N * N; i++)
            columns[i] = i % N > i / N ? 0 : columns[i];
        cblas_ztrmv(ROW_MAJOR, UPPER, CONJ_TRANS, NON_UNIT, N, rows, N, memcpy(result, x, sizeof x), 1);
        expect_bound("trmv", RBL_OP_C, RBL_OP_N, 1, N, one, columns, x, N, 0, NULL, result);
    }
}

Test(blas, fenv_follows_the_thread) {
    const double v[] = {3, 0x1p-40}, minus_v[] = {-3, -0x1p-40}, above = 0x1.2000000000001p+3;
    cr_assert_eq(rbl_dropin_set_rounding(5), RBL_INVALID_ARGUMENT);
    cr_assert_eq(rbl_dropin_set_rounding(RBL_DROPIN_FENV), RBL_OK);
    for (int i = 0; i < 4; i++) {
        fesetround(fenv_mode(i));
        const double plus = cblas_ddot(2, v, 1, v, 1), minus = cblas_ddot(2, v, 1, minus_v, 1);
        fesetround(FE_TONEAREST);
        cr_expect(plus == (i == RBL_UP ? above : 9) && minus == (i == RBL_DOWN ? -above : -9), "mode %d", i);
    }
}

Test(blas, syr_survives_the_scales_that_lapack_gives_it) {
    for (int exponent = -900; exponent <= 900; exponent += 1800) {
        const double x = ldexp(3, exponent);
        double a = ldexp(10, exponent);
        cblas_dsyr(ROW_MAJOR, UPPER, 1, ldexp(-1, -exponent), &x, 1, &a, 1);
        cr_expect(a == ldexp(1, exponent), "%a", a);
    }
}

Test(blas, an_invalid_argument_ends_the_process, .exit_code = 2) {
    number x[1] = {0};
    cblas_ztrmv(ROW_MAJOR, UPPER, NO_TRANS, NON_UNIT, 1, x, 1, x, 0);
}
