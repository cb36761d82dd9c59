/* How the benchmark calls the routines of level 3, and how much work each does. */
#include "calling.h"

static int gemm(bench_call *c, bench_side side, i64 repeats) {
    i64 lda = leading(c->trans[0], c->m, c->k) + c->padding, ldb = leading(c->trans[1], c->k, c->n) + c->padding,
        ldc = c->m + c->padding;
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, in, in, out, in), TRANS(0), TRANS(1), INT(c->m), INT(c->n),
                   INT(c->k), ALPHA, c->A, INT(lda), c->B, INT(ldb), BETA, c->C, INT(ldc))
    RUN_TWIN((rbl_op, rbl_op, i64, i64, i64, in, in, i64, in, i64, in, out, i64), c->trans[0], c->trans[1], c->m, c->n,
             c->k, ALPHA, c->A, lda, c->B, ldb, BETA, c->C, ldc);
}

static int batched(bench_call *c, bench_side side, i64 repeats) {
    i64 m = c->m, n = c->n, k = c->k, size = (i64)io_element_size(c->type);
    if (!is_fortran(c, side))
        RUN_TWIN((rbl_op, rbl_op, i64, i64, i64, in, in, i64, i64, in, i64, i64, in, out, i64, i64, i64), c->trans[0],
                 c->trans[1], m, n, k, ALPHA, c->A, leading(c->trans[0], m, k), m * k, c->B, leading(c->trans[1], k, n),
                 k * n, BETA, c->C, m, m * n, c->batch);
    bench_call member = *c;
    while (repeats-- > 0) {
        for (i64 i = 0; i < c->batch; i++) {
            member.A = (char *)c->A + i * m * k * size;
            member.B = (char *)c->B + i * k * n * size;
            member.C = (char *)c->C + i * m * n * size;
            gemm(&member, side, 1);
        }
    }
    return 0;
}

static int syrk(bench_call *c, bench_side side, i64 repeats) {
    i64 lda = leading(c->trans[0], c->m, c->n);
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, out, in), UPLO, TRANS(0), INT(c->m), INT(c->n), ALPHA, c->A,
                   INT(lda), BETA, c->C, INT(c->m))
    RUN_TWIN((rbl_fill, rbl_op, i64, i64, in, in, i64, in, out, i64), c->uplo, c->trans[0], c->m, c->n, ALPHA, c->A,
             lda, BETA, c->C, c->m);
}

static int syr2k(bench_call *c, bench_side side, i64 repeats) {
    i64 lda = leading(c->trans[0], c->m, c->n);
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, in, out, in), UPLO, TRANS(0), INT(c->m), INT(c->n), ALPHA, c->A,
                   INT(lda), c->B, INT(lda), BETA, c->C, INT(c->m))
    RUN_TWIN((rbl_fill, rbl_op, i64, i64, in, in, i64, in, i64, in, out, i64), c->uplo, c->trans[0], c->m, c->n, ALPHA,
             c->A, lda, c->B, lda, BETA, c->C, c->m);
}

i64 bench_order(const bench_call *c) {
    return c->side == RBL_SIDE_LEFT ? c->m : c->n;
}

static int symm(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, in, out, in), SIDE, UPLO, INT(c->m), INT(c->n), ALPHA, c->A,
                   INT(bench_order(c)), c->B, INT(c->m), BETA, c->C, INT(c->m))
    RUN_TWIN((rbl_side, rbl_fill, i64, i64, in, in, i64, in, i64, in, out, i64), c->side, c->uplo, c->m, c->n, ALPHA,
             c->A, bench_order(c), c->B, c->m, BETA, c->C, c->m);
}

static int trsm(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, out, in), SIDE, UPLO, TRANS(0), "N", INT(c->m), INT(c->n),
                   ALPHA, c->A, INT(bench_order(c)), c->C, INT(c->m))
    RUN_TWIN((rbl_side, rbl_fill, rbl_op, rbl_diag, i64, i64, in, in, i64, out, i64), c->side, c->uplo, c->trans[0],
             RBL_DIAG_NON_UNIT, c->m, c->n, ALPHA, c->A, bench_order(c), c->C, c->m);
}

/* Each peer is called in its fastest form. cuBLAS multiplies from B into C, and the Fortran trmm works in place, with
   the same arguments as trsm. */
static int trmm(bench_call *c, bench_side side, i64 repeats) {
    if (is_fortran(c, side))
        return trsm(c, side, repeats);
    RUN_TWIN((rbl_side, rbl_fill, rbl_op, rbl_diag, i64, i64, in, in, i64, in, i64, out, i64), c->side, c->uplo,
             c->trans[0], RBL_DIAG_NON_UNIT, c->m, c->n, ALPHA, c->A, bench_order(c), c->B, c->m, c->C, c->m);
}

static bench_extent gemm_extent(const bench_call *c) {
    i64 m = c->m + c->padding, n = c->n + c->padding, k = c->k + c->padding;
    return (bench_extent){m * k * c->batch, k * n * c->batch, m * n * c->batch,
                          (double)(c->m * c->n * c->batch) * (double)c->k, 0};
}

static bench_extent syr2k_extent(const bench_call *c) {
    return (bench_extent){c->m * c->n, c->m * c->n, c->m * c->m, (double)(c->m * c->m) * (double)c->n, 0};
}

static bench_extent symm_extent(const bench_call *c) {
    i64 order = bench_order(c);
    return (bench_extent){order * order, c->m * c->n, c->m * c->n, (double)(c->m * c->n) * (double)order, 0};
}

static bench_extent half_the_work(bench_extent extent) {
    extent.multiply_adds /= 2;
    return extent;
}

static bench_extent syrk_extent(const bench_call *c) {
    return half_the_work(syr2k_extent(c));
}
static bench_extent triangular_extent(const bench_call *c) {
    return half_the_work(symm_extent(c));
}

// clang-format off
static const bench_routine routines[] = {
    {"gemm",  {"sgemm",  "dgemm",  "cgemm",  "zgemm"},  3, 2, gemm_extent,       gemm,  BENCH_PLAIN},
    {"syrk",  {"ssyrk",  "dsyrk",  "csyrk",  "zsyrk"},  2, 1, syrk_extent,       syrk,  BENCH_PLAIN},
    {"herk",  {NULL,     NULL,     "cherk",  "zherk"},  2, 1, syrk_extent,       syrk,  BENCH_PLAIN},
    {"syr2k", {"ssyr2k", "dsyr2k", "csyr2k", "zsyr2k"}, 2, 1, syr2k_extent,      syr2k, BENCH_PLAIN},
    {"her2k", {NULL,     NULL,     "cher2k", "zher2k"}, 2, 1, syr2k_extent,      syr2k, BENCH_PLAIN},
    {"symm",  {"ssymm",  "dsymm",  "csymm",  "zsymm"},  2, 0, symm_extent,       symm,  BENCH_PLAIN},
    {"hemm",  {NULL,     NULL,     "chemm",  "zhemm"},  2, 0, symm_extent,       symm,  BENCH_PLAIN},
    {"trmm",  {"strmm",  "dtrmm",  "ctrmm",  "ztrmm"},  2, 1, triangular_extent, trmm,  BENCH_MULTIPLIES_IN_PLACE},
    {"trsm",  {"strsm",  "dtrsm",  "ctrsm",  "ztrsm"},  2, 1, triangular_extent, trsm,  BENCH_SOLVES_IN_PLACE},
    {"batched", {"sgemm_strided_batched", "dgemm_strided_batched", "cgemm_strided_batched", "zgemm_strided_batched"},
                                                        3, 2, gemm_extent,       batched, BENCH_PLAIN},
};
// clang-format on

const bench_routine *bench_find_matrix_routine(const char *name) {
    return bench_search(routines, sizeof routines / sizeof *routines, name);
}
