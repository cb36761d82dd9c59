/* The rows of verified solves. They have their own data and peers, and some measure width or memory, not time. */
#ifndef ROUNDBLAS_BENCH_VERIFY_H
#define ROUNDBLAS_BENCH_VERIFY_H

#include "bench.h"

#include <roundblas/verify.h>

const bench_routine *bench_find_verify_routine(const char *name);

/* Returns false if the call is not a row of verified solves. */
bool bench_measure_verify(bench_call *call, bool quick, bench_timing *timing);

/* The system A X = B, in the handle's memory. */
typedef struct {
    const bench_call *call;
    rbl_handle h;
    int64_t n, columns;
    int parts;
    double *A, *B, *lower, *upper;
    double *spare; /* room for a matrix, and for another on the GPU; only where a peer is timed */
    double *host;  /* room on the host for a matrix or a vector, as the row asks */
    bool quick;
    rbl_verify_report report;
    bench_timing *timing;
} bench_system;

/* On a failure, each of these records the reason and returns false. */
bool bench_system_fail(const bench_system *s, const char *why);
bool bench_system_check(const bench_system *s, rbl_status status);

/* Each solves the system once, and gives the time without that of copying its input. */
bool bench_time_lapack(const bench_system *s, double *seconds);
bool bench_time_cusolver(const bench_system *s, double *seconds);
bool bench_time_arb(const bench_system *s, double *seconds);

#endif
