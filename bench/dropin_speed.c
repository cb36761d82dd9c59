/* Measures the time that the BLAS drop-in adds to a call of the library. run_speed.sh runs this program under several
   settings. */
#include <dlfcn.h>
#include <math.h>
#include <roundblas.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

double ddot_(const int *n, const double *x, const int *incx, const double *y, const int *incy);
double cblas_ddot(int n, const double *x, int incx, const double *y, int incy);
void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha, const double *A, int lda,
                 const double *B, int ldb, double beta, double *C, int ldc);
void cblas_dtrsm(int layout, int side, int uplo, int trans, int diag, int m, int n, double alpha, const double *A,
                 int lda, double *B, int ldb);

enum { COLUMN_MAJOR = 102, NO_TRANS = 111, LOWER = 122, NON_UNIT = 131, LEFT = 141 };
enum { SHORT = 16, ORDER = 256, TARGET_NS = 50 };

static rbl_handle h;
static double A[ORDER * ORDER], B[ORDER * ORDER];
static const double one = 1, zero = 0;
static const int length = SHORT, step = 1;
static void (*dpotrf)(const char *uplo, const int *n, double *A, const int *lda, int *info, size_t length);

static void library_dot(void) {
    rbl_ddot(h, RBL_NEAREST, SHORT, A, 1, A, 1, B);
}

static void fortran_dot(void) {
    ddot_(&length, A, &step, A, &step);
}

static void c_dot(void) {
    cblas_ddot(SHORT, A, 1, A, 1);
}

/* The reference LAPACK halves the matrix down to single entries, with a dtrsm and a dsyrk at each cut. */
enum { CALLS_IN_FACTORIZATION = 2 * (SHORT - 1) };

static void factorization(void) {
    int info;
    for (int j = 0; j < SHORT; j++)
        memcpy(B + j * SHORT, A + j * ORDER, SHORT * sizeof *B);
    dpotrf("L", &length, B, &length, &info, 1);
}

static void library_product(void) {
    rbl_dgemm(h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, ORDER, ORDER, ORDER, &one, A, ORDER, A, ORDER, &zero, B, ORDER);
}

static void c_product(void) {
    cblas_dgemm(COLUMN_MAJOR, NO_TRANS, NO_TRANS, ORDER, ORDER, ORDER, 1, A, ORDER, A, ORDER, 0, B, ORDER);
}

static void library_solve(void) {
    rbl_dtrsm(h, RBL_NEAREST, RBL_SIDE_LEFT, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_NON_UNIT, ORDER, ORDER, &one, A, ORDER,
              memcpy(B, A, sizeof B), ORDER);
}

static void c_solve(void) {
    cblas_dtrsm(COLUMN_MAJOR, LEFT, LOWER, NO_TRANS, NON_UNIT, ORDER, ORDER, 1, A, ORDER, memcpy(B, A, sizeof B),
                ORDER);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Finds the least time of each way of calling. The ways take turns of at least 20 ms. */
static void measure(int count, void (*const *ways)(void), double *best) {
    enum { ROUNDS = 5 };
    for (int turn = 0; turn < ROUNDS * count; turn++) {
        const double start = nanoseconds();
        double taken = 0;
        long calls = 0;
        while (taken < 2e7) {
            for (const long end = 2 * calls + 1; calls < end; calls++)
                ways[turn % count]();
            taken = nanoseconds() - start;
        }
        best[turn % count] = fmin(turn < count ? INFINITY : best[turn % count], taken / (double)calls);
    }
}

int main(void) {
    if (rbl_create(&h, RBL_CPU) != RBL_OK || rbl_set_threads(h, 1) != RBL_OK)
        return fprintf(stderr, "%s\n", rbl_last_error(NULL)), 2;
    for (int i = 0; i < ORDER * ORDER; i++)
        A[i] = i % (ORDER + 1) ? sin(i) : ORDER;
    double best[4];
    measure(3, (void (*[])(void)){library_dot, fortran_dot, c_dot}, best);
    printf("  rbl_ddot of %d takes %.1f ns; ddot_ adds %.1f ns and cblas_ddot %.1f ns (target in a fixed mode: under "
           "%d)\n",
           SHORT, best[0], best[1] - best[0], best[2] - best[0], TARGET_NS);
    if ((dpotrf = (__typeof__(dpotrf))dlsym(dlopen(NULL, RTLD_LAZY), "dpotrf_"))) { /* roundblas run provides LAPACK */
        measure(1, (void (*[])(void)){factorization}, best);
        printf("  a call inside dpotrf of order %d takes %.1f ns\n", SHORT, best[0] / CALLS_IN_FACTORIZATION);
    }
    measure(4, (void (*[])(void)){library_product, c_product, library_solve, c_solve}, best);
    printf("  at order %d, dgemm takes %.2f times the library's, and dtrsm %.2f times\n", ORDER, best[1] / best[0],
           best[3] / best[2]);
    return rbl_destroy(h);
}
