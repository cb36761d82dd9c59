/* The peers that a verified solve is timed against: LAPACK, cuSOLVER and Arb. */
#include "arb.h"
#include "cli/output.h"
#include "verify.h"

#include <stdlib.h>

static size_t matrix_bytes(const bench_system *s) {
    return (size_t)(s->n * s->n * s->parts) * sizeof(double);
}

static bool copy_input(const bench_system *s) {
    const bench_machine *machine = s->call->machine;
    return bench_copy(machine, s->spare, s->A, matrix_bytes(s)) &&
           bench_copy(machine, s->lower, s->B, matrix_bytes(s) / s->n) && rbl_synchronize(s->h) == RBL_OK;
}

bool bench_time_lapack(const bench_system *s, double *seconds) {
    typedef void gesv(const int *, const int *, void *, const int *, void *, void *, const int *, int *);
    gesv *solve = (gesv *)bench_find(s->call->machine, BENCH_PEER, s->parts == 1 ? "dgesv" : "zgesv");
    const int n = (int)s->n, one = 1;
    int info = 0;
    if (!solve || !copy_input(s))
        return bench_system_fail(s, "this OpenBLAS has no LAPACK");
    const double start = cli_seconds();
    solve(&n, &one, s->spare, &n, s->upper, s->lower, &n, &info);
    *seconds = cli_seconds() - start;
    return info == 0 || bench_system_fail(s, "gesv failed");
}

static void *cusolver, *cusolver_handle;

static bool load_cusolver(void) {
    static const char *const names[] = {"libcusolver.so.12", "libcusolver.so.11",
                                        "/usr/local/cuda/lib64/libcusolver.so"};
    for (size_t i = 0; !cusolver && i < sizeof names / sizeof *names; i++)
        cusolver = dlopen(names[i], RTLD_NOW);
    return cusolver &&
           (cusolver_handle || BENCH_SYMBOL(cusolver, "cusolverDnCreate", int, void **)(&cusolver_handle) == 0);
}

/* Factors the spare matrix, and solves for `columns` right sides. The pivots and the status are stored in `upper`. */
static bool add_cusolver_time(const bench_system *s, void *workspace, double *sides, int columns, double *seconds) {
    const int n = (int)s->n;
    int *pivots = (int *)s->upper, *info = pivots + n;
    if (!copy_input(s))
        return false;
    const double start = cli_seconds();
    const bool done =
        !BENCH_SYMBOL(cusolver, s->parts == 1 ? "cusolverDnDgetrf" : "cusolverDnZgetrf", int, void *, int, int, void *,
                      int, void *, int *, int *)(cusolver_handle, n, n, s->spare, n, workspace, pivots, info) &&
        !BENCH_SYMBOL(cusolver, s->parts == 1 ? "cusolverDnDgetrs" : "cusolverDnZgetrs", int, void *, int, int, int,
                      void *, int, int *, void *, int,
                      int *)(cusolver_handle, 0, n, columns, s->spare, n, pivots, sides, n, info) &&
        rbl_synchronize(s->h) == RBL_OK;
    *seconds += cli_seconds() - start;
    return done;
}

static bool set_identity(const bench_system *s, double *matrix) {
    const double zero[2] = {0, 0};
    const int64_t height = s->n * s->parts;
    double *ones = malloc(s->n * sizeof *ones);
    for (int64_t i = 0; ones && i < s->n; i++)
        ones[i] = 1;
    const bool done = ones &&
                      !rbl_dgeam(s->h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, height, s->n, zero, s->A, height, zero, s->A,
                                 height, matrix, height) &&
                      !rbl_set_vector(s->h, s->n, sizeof *ones, ones, 1, matrix, height + s->parts);
    free(ones);
    return done;
}

/* Times a solve, plus an inversion that factors the matrix again. */
bool bench_time_cusolver(const bench_system *s, double *seconds) {
    if (!load_cusolver())
        return bench_system_fail(s, "cannot load cuSOLVER");
    const int n = (int)s->n;
    double *inverse = s->spare + s->n * s->n * s->parts;
    int entries = 0;
    void *workspace = NULL;
    *seconds = 0;
    const bool done =
        !BENCH_SYMBOL(cusolver, s->parts == 1 ? "cusolverDnDgetrf_bufferSize" : "cusolverDnZgetrf_bufferSize", int,
                      void *, int, int, void *, int, int *)(cusolver_handle, n, n, s->spare, n, &entries) &&
        !rbl_malloc(s->h, &workspace, sizeof(double) * s->parts * entries) && set_identity(s, inverse) &&
        add_cusolver_time(s, workspace, s->lower, 1, seconds) && add_cusolver_time(s, workspace, inverse, n, seconds);
    rbl_free(s->h, workspace);
    return done || bench_system_fail(s, "cuSOLVER failed");
}

bool bench_time_arb(const bench_system *s, double *seconds) {
    bench_arb arb;
    if (!bench_arb_open(&arb, s->call->threads, s->n, 1, s->n, s->A, s->B))
        return bench_system_fail(s, "cannot load Arb (" BENCH_ARB_LIBRARY ")");
    int (*solve)(void *, void *, void *, long) =
        BENCH_SYMBOL(arb.library, "arb_mat_solve", int, void *, void *, void *, long);
    const double start = cli_seconds();
    const int solved = solve(arb.result, arb.a, arb.b, BENCH_ARB_PRECISION);
    *seconds = cli_seconds() - start;
    bench_arb_close(&arb);
    return solved || bench_system_fail(s, "Arb could not solve the system");
}
