/* A user's program that reaches each LAPACK routine, at an order where they call the BLAS. */
#include <roundblas.h>
#include <roundblas/verify.h>
#include <stdio.h>

enum { N = 200 };

static double a[2 * N * N], lo[2 * N], hi[2 * N];

/* The matrix is N I plus ones, so its least eigenvalue is N. The right side is its first column. */
static int check(rbl_handle h, int parts) {
    for (int k = 0; k < N * N * parts; k++)
        a[k] = k % parts ? 0 : k / parts % (N + 1) ? 1 : N + 1;
#define EITHER(real, complex, ...) (parts == 1 ? real(h, __VA_ARGS__) : complex(h, __VA_ARGS__))
    return EITHER(rbl_dgesv_verified, rbl_zgesv_verified, N, 1, a, NULL, N, a, NULL, N, lo, hi, N, NULL) ||
           !(0.999 < lo[0] && lo[0] <= 1 && 1 <= hi[0] && hi[0] < 1.001) ||
           EITHER(rbl_dposdef_verified, rbl_zposdef_verified, RBL_FILL_LOWER, N, a, NULL, N, NULL) ||
           EITHER(rbl_dsyev_verified, rbl_zheev_verified, RBL_FILL_LOWER, N, a, NULL, N, lo, hi, NULL) ||
           !(N - 0.001 < lo[0] && lo[0] <= N && N <= hi[0] && hi[0] < N + 0.001);
}

int main(void) {
    rbl_handle h = NULL;
    const int failed = rbl_create(&h, RBL_CPU) || check(h, 1) || check(h, 2);
    puts(failed ? rbl_last_error(h) : "verified");
    rbl_destroy(h);
    return failed;
}
