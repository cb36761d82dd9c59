/* Proves that A is nonsingular, by bounding the norm of I - A B below 1 for an approximate inverse B.
   A is a second difference matrix with an uncertain diagonal, so the proof covers a whole set of matrices.

   cc residual_norm.c $(pkg-config --cflags --libs roundblas) */
#include <roundblas.h>

#include <stdio.h>
#include <stdlib.h>

enum { N = 200 };

static rbl_handle h;
static double A[N * N], radius[N * N], Alo[N * N], Ahi[N * N], B[N * N], Clo[N * N], Chi[N * N];

/* The handle is null for rbl_create, and for a routine that takes none. */
static void check(rbl_handle handle, rbl_status status) {
    if (status != RBL_OK) {
        fprintf(stderr, "%s\n", rbl_last_error(handle));
        exit(2);
    }
}

static double residual_bound(double uncertainty) {
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++) {
            const int first = (i < j ? i : j) + 1, last = (i < j ? j : i) + 1;
            A[i + j * N] = i == j ? 2 : last - first == 1 ? -1 : 0;
            radius[i + j * N] = i == j ? uncertainty : 0;
            B[i + j * N] = (double)first * (N + 1 - last) / (N + 1);
            Clo[i + j * N] = Chi[i + j * N] = i == j;
        }
    check(h, rbl_dfrom_midrad_interval(h, (int64_t)N * N, A, radius, 1, Alo, Ahi, 1));

    /* C = I - A B takes one call. B is a plain matrix, so its upper ends are null. */
    const double minus_one = -1, one = 1;
    double bound;
    check(h, rbl_dgemm_interval(h, RBL_FAST, RBL_OP_N, RBL_OP_N, N, N, N, &minus_one, Alo, Ahi, N, B, NULL, N, &one,
                                Clo, Chi, N));
    check(h, rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_INFINITY, N, N, Clo, Chi, N, NULL, NULL, &bound));

    /* printf would round the bound to nearest, so the library prints it, rounded up. */
    char text[RBL_TEXT_SIZE];
    check(NULL, rbl_dto_text(RBL_UP, RBL_DECIMAL, 3, bound, text, sizeof text));
    printf("diagonal 2 +- %g: |I - A B| <= %s: %s\n", uncertainty, text,
           bound < 1 ? "every such A is nonsingular" : "nothing proved");
    return bound;
}

int main(void) {
    check(NULL, rbl_create(&h, RBL_AUTO)); /* RBL_CUDA would copy the arrays to the GPU, and give the same bits */
    const double exact = residual_bound(0), small = residual_bound(1e-4);
    const double large = residual_bound(1e-3); /* this set holds a singular matrix */
    rbl_destroy(h);
    return exact < 1e-9 && small < 1 && large >= 1 ? 0 : 1;
}
