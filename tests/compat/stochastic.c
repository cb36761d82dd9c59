/* Tests the parts of stochastic rounding in the drop-ins that every_routine.c cannot see. */
#include <criterion/criterion.h>
#include <fenv.h>
#include <math.h>
#include <roundblas/dropin.h>

enum { COLUMN_MAJOR = 102, NO_TRANS = 111, LOWER = 122, NON_UNIT = 131 };

void cblas_dscal(int n, double alpha, double *x, int incx);
void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy);
double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy);
void cblas_dtrsv(int layout, int uplo, int trans, int diag, int n, const double *A, int lda, double *x, int incx);
void cblas_dsyr(int layout, int uplo, int n, double alpha, const double *x, int incx, double *A, int lda);

static void round_at_random(void) {
    cr_assert_eq(rbl_dropin_set_rounding(RBL_DROPIN_STOCHASTIC), RBL_OK);
    cr_assert_eq(rbl_dropin_set_rounding(RBL_DROPIN_STOCHASTIC | RBL_ONCE), RBL_INVALID_ARGUMENT);
}

TestSuite(stochastic, .init = round_at_random);

/* If each call drew the same random numbers, the sum would round up always or never. Its standard deviation is 27
   ulps. */
Test(stochastic, each_call_draws_new_numbers) {
    double sum = 1;
    for (int i = 0; i < 4000; i++)
        cblas_daxpy(1, 1, &(double){0x1p-54}, 1, &sum, 1);
    cr_expect_lt(fabs((sum - 1) * 0x1p52 - 1000), 200);
}

Test(stochastic, takes_an_output_with_the_increment_0) {
    double sum = 1;
    cblas_daxpy(3, 2, (double[]){1, 2, 3}, 1, &sum, 0);
    cr_expect_eq(sum, 13);
}

Test(stochastic, a_result_of_another_type_is_perturbed_in_that_type) {
    const float x[] = {1, 0x1p-27f};
    int moved = 0;
    for (int i = 0; i < 400; i++) {
        const double dot = cblas_dsdot(2, x, 1, x, 1);
        cr_assert_leq(fabs(dot - 1), 0x1p-51);
        moved += dot != 1;
    }
    cr_expect_gt(moved, 40);
}

/* Noise that was independent in the unknowns would leave a residual as large as their error. */
Test(stochastic, an_ill_conditioned_solve_keeps_a_small_residual) {
    enum { N = 30 };
    double A[N * N], b[N] = {0}, x[N], worst_error = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++)
            b[i] += A[i + j * N] = i == j ? 1 : -1 + sin(i * j) / 9;
    for (int sample = 0; sample < 20; sample++) {
        for (int i = 0; i < N; i++)
            x[i] = b[i];
        cblas_dtrsv(COLUMN_MAJOR, LOWER, NO_TRANS, NON_UNIT, N, A, N, x, 1);
        for (int i = 0; i < N; i++) {
            double residual = b[i];
            for (int j = 0; j <= i; j++)
                residual -= A[i + j * N] * x[j];
            cr_assert_lt(fabs(residual), 1e-13);
            worst_error = fmax(worst_error, fabs(x[i] - 1));
        }
    }
    cr_expect_gt(worst_error, 1e-9);
}

Test(stochastic, leaves_what_is_not_finite_and_the_callers_environment) {
    const double x[] = {1e200, 0.1};
    double A[] = {1, NAN, -INFINITY, 0.3};
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    cblas_dsyr(COLUMN_MAJOR, LOWER, 2, 1, x, 1, A, 2);
    cr_expect(fegetround() == FE_UPWARD && !fetestexcept(FE_INVALID));
    cr_expect(A[0] == INFINITY && isnan(A[1]) && A[2] == -INFINITY && fabs(A[3] - 0.31) < 1e-15);
    cblas_dscal(4, 2, NULL, -1);
}
