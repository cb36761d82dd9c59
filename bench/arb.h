/* Arb, the peer of once-rounded products and verified solves. Like the other peers, it is loaded at run time. */
#ifndef ROUNDBLAS_BENCH_ARB_H
#define ROUNDBLAS_BENCH_ARB_H

#include "bench.h"

#define BENCH_ARB_LIBRARY "libflint-arb.so.2"

enum { BENCH_ARB_PRECISION = 53 };

/* The two operands and the result of one call of Arb. */
typedef struct {
    void *library;
    void *a[4], *b[4], *result[4]; /* each has the size of an arb_mat_t */
} bench_arb;

/* Loads Arb, and copies the m by k matrix A and the k by n matrix B into it. Returns false if Arb is absent. */
bool bench_arb_open(bench_arb *arb, int threads, int64_t m, int64_t n, int64_t k, const double *A, const double *B);

/* Frees the matrices, if there are any. */
void bench_arb_close(bench_arb *arb);

#endif
