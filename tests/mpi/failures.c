/* One rank is at fault, and all must return its status and its message, with their outputs untouched. */
#include "harness.h"

#include <roundblas/mpi.h>
#include <stdio.h>

enum { BLOCK = 8, OWN = BLOCK * BLOCK };

static int culprit;

static void expect(rbl_handle used, rbl_status status, rbl_status wanted, const char *words) {
    char who[32];
    snprintf(who, sizeof who, ": on rank %d, ", culprit);
    CHECK(status == wanted);
    CHECK(strstr(rbl_last_error(used), words));
    CHECK(strstr(words, "not the same") || strstr(rbl_last_error(used), who));
}

/* A product in which each rank has one block of each matrix, unless its own arguments are spoiled. */
typedef struct {
    rbl_handle h;
    rbl_round mode;
    rbl_op transa;
    int64_t m, k, ia;
    const double *alpha, *A, *B;
    double *C;
    int desca[9], descb[9], descc[9];
    const int *passed_descc;
    size_t limit;
} call;

static void check_product(const grid *g, int fault) {
    const bool is_culprit = g->place[0] * g->shape[1] + g->place[1] == culprit;
    const int m = g->shape[0] * BLOCK, n = g->shape[1] * BLOCK, k = BLOCK * ranks;
    const double one = 1, two = 2;
    double *ones = new_array(OWN * sizeof *ones * ranks);
    for (int i = 0; i < OWN * ranks; i++)
        ones[i] = 1;
    const size_t bytes = OWN * sizeof *ones;
    call good = {h,
                 RBL_UP,
                 RBL_OP_N,
                 m,
                 k,
                 1,
                 &one,
                 placed(ones, bytes * ranks),
                 placed(ones, bytes * ranks),
                 placed(ones, bytes),
                 {1, g->context, m, k, BLOCK, BLOCK, 0, 0, BLOCK},
                 {1, g->context, k, n, BLOCK, BLOCK, 0, 0, k / g->shape[0]},
                 {1, g->context, m, n, BLOCK, BLOCK, 0, 0, BLOCK},
                 NULL,
                 0};
    call bad = good;
    good.passed_descc = good.descc;
    bad.passed_descc = bad.descc;
    rbl_status status = RBL_INVALID_ARGUMENT;
    const char *words;
    // clang-format off
    switch (fault) {
    case 0: bad.h = NULL, words = "the handle is null"; break;
    case 1: bad.mode = 5, words = "is not a rounding mode"; break;
    case 2: bad.transa = 7, words = "transa"; break;
    case 3: bad.k = -1, words = "k = -1 is negative"; break;
    case 4: bad.ia = 2, words = "ia = 2 does not leave"; break;
    case 5: bad.alpha = NULL, words = "alpha is null"; break;
    case 6: bad.B = NULL, words = "B is null"; break;
    case 7: bad.passed_descc = NULL, words = "descc is null"; break;
    case 8: bad.descc[1] = 999, words = "descc names the BLACS context 999"; break;
    case 9: bad.desca[4] = 0, words = "in blocks of 0"; break;
    case 10: bad.descb[7] = ranks, words = "descb starts at process"; break;
    case 11: bad.desca[8] = BLOCK - 1, words = "desca has the leading dimension 7"; break;
    case 12: bad.A = bad.C, bad.k = 1, bad.desca[7] = g->place[1], words = "overlap"; break;
    case 13: bad.desca[6] = -1, status = RBL_NOT_SUPPORTED, words = "replicated"; break;
    case 14: bad.limit = 64, status = RBL_OUT_OF_MEMORY, words = "bytes of workspace"; break;
    case 15: bad.mode = RBL_DOWN, words = "mode is not the same"; break;
    case 16: bad.m = m - 1, words = "m is not the same"; break;
    case 17: bad.alpha = &two, words = "alpha is not the same"; break;
    default: bad.descb[5] = BLOCK - 1, words = "descb is not the same"; break;
    }
    // clang-format on
    const call *c = is_culprit ? &bad : &good;
    rbl_set_workspace_limit(h, c->limit);
    expect(c->h,
           rbl_dgemm_mpi(c->h, c->mode, c->transa, RBL_OP_N, c->m, n, c->k, c->alpha, c->A, c->ia, 1, c->desca, c->B, 1,
                         1, c->descb, &one, c->C, 1, 1, c->passed_descc),
           status, words);
    rbl_set_workspace_limit(h, 0);
    CHECK(have_same_bits(RBL_TYPE_D, fetched(good.C, bytes), ones, OWN));
    end_trial();
}

/* The bad entry is in the last panel, which a product would reach only after it had written C. */
static void check_interval_entries(const grid *g) {
    enum { OWN_TERMS = 600 };
    const bool is_culprit = g->place[0] * g->shape[1] + g->place[1] == culprit;
    const int m = g->shape[0], k = g->shape[1] * OWN_TERMS;
    const int desca[] = {1, g->context, m, k, 1, OWN_TERMS, 0, 0, 1}, descc[] = {1, g->context, m, m, 1, m, 0, 0, 1};
    double *a = new_array(OWN_TERMS * sizeof *a), *c = new_array(m * sizeof *c), one = 1, bound = -1;
    a[0] = 1;
    a[OWN_TERMS - 1] = is_culprit ? NAN : 0;
    a = placed(a, OWN_TERMS * sizeof *a);
    double *lower = placed(c, m * sizeof *c), *upper = placed(c, m * sizeof *c);
    expect(h,
           rbl_dgemm_interval_mpi(h, RBL_FAST, RBL_OP_N, RBL_OP_T, m, m, k, &one, a, NULL, 1, 1, desca, a, NULL, 1, 1,
                                  desca, &one, lower, upper, 1, 1, descc),
           RBL_INVALID_ARGUMENT, "A[0, 599] has a NaN");
    CHECK(memcmp(fetched(upper, m * sizeof *c), c, m * sizeof *c) == 0);
    expect(h, rbl_dnorm_interval_mpi(h, RBL_NORM_1, m, k, a, NULL, 1, 1, desca, &bound), RBL_INVALID_ARGUMENT, "NaN");
    expect(h, rbl_dnorm_interval_mpi(h, is_culprit ? RBL_NORM_2 : RBL_NORM_1, m, 1, a, NULL, 1, 1, desca, &bound),
           RBL_NOT_SUPPORTED, "RBL_NORM_2");
    for (rbl_norm norm = RBL_NORM_1; norm <= RBL_NORM_FROBENIUS; norm++) {
        rbl_set_workspace_limit(h, is_culprit ? 64 : 0);
        expect(h,
               rbl_dnorm_interval_mpi(h, norm, m, k - 1,
                                      placed(new_array(OWN_TERMS * sizeof *a), OWN_TERMS * sizeof *a), NULL, 1, 1,
                                      desca, &bound),
               RBL_OUT_OF_MEMORY, "workspace");
    }
    rbl_set_workspace_limit(h, 0);
    CHECK(bound == -1);
    end_trial();
}

/* As its limit grows, one rank runs out of memory first for the panels and then in its own product. */
static void check_growing_limit(const grid *g) {
    enum { N = 24 };
    const bool is_culprit = g->place[0] * g->shape[1] + g->place[1] == culprit;
    const int n = N * ranks, rows = n / g->shape[0], desc[] = {1, g->context, n, n, N, N, 0, 0, rows};
    const size_t bytes = sizeof(double) * N * N * ranks;
    const double one = 1, *a = placed(new_array(bytes), bytes);
    double *lower = placed(new_array(bytes), bytes), *upper = placed(new_array(bytes), bytes);
    rbl_status status = RBL_OUT_OF_MEMORY;
    for (size_t limit = 1024; status != RBL_OK; limit += limit / 4) {
        rbl_set_workspace_limit(h, is_culprit ? limit : 0);
        status = rbl_dgemm_interval_mpi(h, RBL_FAST, RBL_OP_T, RBL_OP_N, n, n, n, &one, a, a, 1, 1, desc, a, a, 1, 1,
                                        desc, &one, lower, upper, 1, 1, desc);
        int first = status;
        MPI_Bcast(&first, 1, MPI_INT, 0, MPI_COMM_WORLD);
        CHECK(first == (int)status && (status != RBL_OK || limit > 1024));
        if (status != RBL_OK)
            expect(h, status, RBL_OUT_OF_MEMORY, "");
    }
    rbl_set_workspace_limit(h, 0);
    end_trial();
}

/* A rank passes what is left of its limit on to its own product, which must not take SIZE_MAX for a negative number. */
static void check_largest_limit(const grid *g) {
    enum { N = 64 };
    const int n = N * ranks, desc[] = {1, g->context, n, n, N, N, 0, 0, n / g->shape[0]};
    const size_t bytes = sizeof(double) * N * N * ranks;
    const double one = 1, *a = placed(new_array(bytes), bytes);
    double *lower = placed(new_array(bytes), bytes), *upper = placed(new_array(bytes), bytes);
    rbl_set_workspace_limit(h, SIZE_MAX);
    CHECK(rbl_dgemm_interval_mpi(h, RBL_FAST, RBL_OP_N, RBL_OP_N, n, n, n, &one, a, a, 1, 1, desc, a, a, 1, 1, desc,
                                 &one, lower, upper, 1, 1, desc) == RBL_OK);
    rbl_set_workspace_limit(h, 0);
    end_trial();
}

static void check_vectors(void) {
    const bool is_culprit = rank == culprit;
    double x[100] = {1}, y[100] = {0}, result = -1;
    MPI_Comm all = MPI_COMM_WORLD;
    rbl_handle maybe = is_culprit ? NULL : h;
    expect(maybe, rbl_dsum_mpi(maybe, RBL_UP, 1, x, 1, &result, all), RBL_INVALID_ARGUMENT, "the handle is null");
    expect(h, rbl_ddot_mpi(h, RBL_UP, is_culprit ? -1 : 1, x, 1, x, 1, &result, all), RBL_INVALID_ARGUMENT, "n = -1");
    expect(h, rbl_dnrm2_mpi(h, RBL_ONCE, 1, x, 1, is_culprit ? NULL : &result, all), RBL_INVALID_ARGUMENT,
           "result is null");
    expect(h, rbl_dallreduce_mpi(h, RBL_UP, 2, x, 1, y, !is_culprit, all), RBL_INVALID_ARGUMENT, "incy");
    rbl_set_workspace_limit(h, is_culprit ? 64 : 0);
    x[1] = INFINITY; /* which makes the ranks add term by term, in workspace */
    expect(h, rbl_dsum_mpi(h, RBL_ONCE, 100, x, 1, &result, all), RBL_OUT_OF_MEMORY, "workspace");
    expect(h, rbl_dallreduce_mpi(h, RBL_UP, 100, x, 1, y, 1, all), RBL_OUT_OF_MEMORY, "workspace");
    rbl_set_workspace_limit(h, 0);
    if (ranks > 1) {
        expect(h, rbl_dallreduce_mpi(h, RBL_UP, 1 + is_culprit, x, 1, y, 1, all), RBL_INVALID_ARGUMENT,
               "n is not the same");
        expect(h, (is_culprit ? rbl_dsum_mpi : rbl_dnrm2_mpi)(h, RBL_UP, 1, x, 1, &result, all), RBL_INVALID_ARGUMENT,
               "the routine is not the same");
    }
    CHECK(rbl_dsum_mpi(h, RBL_UP, 1, x, 1, &result, MPI_COMM_NULL) == RBL_INVALID_ARGUMENT);
    CHECK(rbl_dnorm_interval_mpi(h, RBL_NORM_1, 1, 1, x, NULL, 1, 1, (int[9]){1, -1}, &result) == RBL_INVALID_ARGUMENT);
    CHECK(result == -1 && y[0] == 0);
}

void test_failures(const grid *g) {
    enum { FAULTS_OF_ONE_RANK = 15, FAULTS = 19 }; /* the rest are differences between ranks */
    for (int fault = 0; fault < (ranks > 1 ? FAULTS : FAULTS_OF_ONE_RANK); fault++) {
        culprit = draw(0, ranks - 1);
        check_product(g, fault);
    }
    check_interval_entries(g);
    check_growing_limit(g);
    check_largest_limit(g);
    check_vectors();
}
