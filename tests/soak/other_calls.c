/* The soak test's calls of interval, stochastic and verified routines. */
#include "calls.h"

#include "support/random.h"

#include <roundblas/verify.h>
#include <stdlib.h>

enum { N = 40, ENTRIES = N * N };

/* A is symmetric, of integers, with a dominant diagonal, and B = A X exactly. [lo, hi] are unrelated intervals. */
typedef struct {
    double A[ENTRIES], X[ENTRIES], B[ENTRIES], lo[ENTRIES], hi[ENTRIES];
    double out[2][ENTRIES];
} arrays;

static void fill(arrays *a, uint64_t random) {
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++) {
            if (i >= j)
                a->A[i + j * N] = a->A[j + i * N] = (double)random_between(&random, -4, 4) + (i == j ? 8 * N : 0);
            a->X[i + j * N] = (double)random_between(&random, 1, 9);
            a->lo[i + j * N] = random_real(&random, true, -3, 3);
            a->hi[i + j * N] = a->lo[i + j * N] + 0x1p-12;
        }
    for (int j = 0; j < N; j++)
        for (int l = 0; l < N; l++)
            for (int i = 0; i < N; i++)
                a->B[i + j * N] += a->A[i + l * N] * a->X[l + j * N];
}

static const double alpha[2] = {-0.3, 0.7}, zero[2] = {0, 0};

static rbl_status fast_product(rbl_handle h, arrays *a) {
    return rbl_dgemm_interval(h, RBL_FAST, RBL_OP_N, RBL_OP_T, N, N, N, alpha, a->lo, a->hi, N, a->lo, a->hi, N, zero,
                              a->out[0], a->out[1], N);
}

static rbl_status tight_product(rbl_handle h, arrays *a) {
    return rbl_zgemm_interval(h, RBL_TIGHT, RBL_OP_C, RBL_OP_N, N / 2, N / 2, N / 2, alpha, a->lo, a->hi, N / 2, a->A,
                              NULL, N / 2, zero, a->out[0], a->out[1], N / 2);
}

static rbl_status quotients(rbl_handle h, arrays *a) {
    return rbl_ddiv_interval(h, ENTRIES, a->lo, a->hi, 1, a->X, NULL, 1, a->out[0], a->out[1], 1);
}

static rbl_status stochastic_product(rbl_handle h, arrays *a) {
    return rbl_dgemm_stochastic(h, 7, RBL_OP_N, RBL_OP_N, N, 8, N, alpha, a->lo, N, a->hi, N, zero, a->out[0], N);
}

static rbl_status solve(rbl_handle h, arrays *a) {
    return rbl_dgesv_verified(h, N, N, a->A, NULL, N, a->B, NULL, N, a->out[0], a->out[1], N, NULL);
}

static rbl_status solve_with_solver(rbl_handle h, arrays *a) {
    rbl_solver solver;
    rbl_status status = rbl_dsolver_create(h, N, a->A, NULL, N, &solver, NULL);
    if (status == RBL_OK)
        status = rbl_dsolver_solve(solver, N, a->B, NULL, N, a->out[0], a->out[1], N, NULL);
    rbl_solver_destroy(solver);
    return status;
}

static rbl_status prove_definite(rbl_handle h, arrays *a) {
    return rbl_dposdef_verified(h, RBL_FILL_LOWER, N, a->A, NULL, N, NULL);
}

static rbl_status prove_zero_definite(rbl_handle h, arrays *a) {
    return rbl_dposdef_verified(h, RBL_FILL_LOWER, N, a->out[0], NULL, N, NULL);
}

static const struct {
    const char *name;
    rbl_status (*run)(rbl_handle h, arrays *a);
    rbl_status due;
    bool solves; /* so its bits may vary, but must enclose X closely */
} calls[] = {
    {"dgemm_interval", fast_product, RBL_OK, false},
    {"zgemm_interval", tight_product, RBL_OK, false},
    {"ddiv_interval", quotients, RBL_OK, false},
    {"dgemm_stochastic", stochastic_product, RBL_OK, false},
    {"dgesv_verified", solve, RBL_OK, true},
    {"dsolver_solve", solve_with_solver, RBL_OK, true},
    {"dposdef_verified", prove_definite, RBL_OK, false},
    {"dposdef_verified", prove_zero_definite, RBL_NOT_VERIFIED, false},
};

const int other_call_count = sizeof calls / sizeof *calls;

static const char *run_where_wanted(const caller *c, int number, arrays *a) {
    arrays *copy = a;
    const int64_t count = c->uploads;
    const bool ran = (!c->uploads || rbl_malloc(c->h, (void **)&copy, sizeof *a) == RBL_OK) &&
                     rbl_set_vector(c->h, count, sizeof *a, a, 1, copy, 1) == RBL_OK &&
                     calls[number].run(c->h, copy) == calls[number].due &&
                     rbl_get_vector(c->h, count, sizeof *a, copy, 1, a, 1) == RBL_OK &&
                     rbl_free(c->h, c->uploads ? copy : NULL) == RBL_OK;
    return ran ? NULL : rbl_last_error(c->h);
}

call_result run_other_call(const caller *c, int number) {
    call_result result = {calls[number].name, "out of memory", 0};
    arrays *a = calloc(1, sizeof *a);
    if (!a)
        return result;
    fill(a, (uint64_t)number);
    result.fault = run_where_wanted(c, number, a);
    for (int i = 0; i < ENTRIES && !result.fault; i++) {
        const double lo = a->out[0][i], hi = a->out[1][i];
        uint64_t bits[2];
        memcpy(bits, (double[]){lo, hi}, sizeof bits);
        if (!calls[number].solves)
            result.bits = mixed_bits(mixed_bits(result.bits ^ bits[0]) ^ bits[1]);
        else if (!(lo <= a->X[i] && a->X[i] <= hi && hi - lo < 0x1p-40))
            result.fault = "the enclosure is false or wide";
    }
    free(a);
    return result;
}
