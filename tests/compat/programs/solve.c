/* Solves [3 0; 0 1] x = (1, 1) and prints x[0], whose rounding is that of the BLAS's dtrsm. The compiler's command line
   gives LAPACK's integer type and the name of its dgesv. With an argument, the order is invalid. */
#include <stdio.h>

void GESV(INTEGER *n, INTEGER *nrhs, double *A, INTEGER *lda, INTEGER *pivots, double *b, INTEGER *ldb, INTEGER *info);

int main(int argc, char **argv) {
    (void)argv;
    double A[] = {3, 0, 0, 1}, b[] = {1, 1};
    INTEGER n = argc > 1 ? -1 : 2, one = 1, two = 2, pivots[] = {-1, -1}, info = -9;
    GESV(&n, &one, A, &two, pivots, b, &two, &info);
    printf("x %.17g pivots %ld %ld info %ld\n", b[0], (long)pivots[0], (long)pivots[1], (long)info);
    return 0;
}
