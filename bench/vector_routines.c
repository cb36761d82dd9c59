/* How the benchmark calls the routines of levels 1 and 2, and how much memory each moves. */
#include "calling.h"

#include <string.h>

static const int one = 1;

static int axpy(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, out, in), INT(c->m), ALPHA, c->A, &one, c->C, &one)
    RUN_TWIN((i64, in, in, i64, out, i64), c->m, ALPHA, c->A, 1, c->C, 1);
}

/* A Fortran function returns its scalar by value. */
#define RETURN_IF_FORTRAN(IS_COMPLEX, TYPES, ...)                                                                      \
    if (is_fortran(c, side)) {                                                                                         \
        bench_function f = c->functions[side];                                                                         \
        _Complex double value = 0;                                                                                     \
        rbl_type type = io_type(io_is_single(c->type), IS_COMPLEX);                                                    \
        while (type == RBL_TYPE_S && repeats-- > 0)                                                                    \
            value = ((float (*)(LIST TYPES))f)(__VA_ARGS__);                                                           \
        while (type == RBL_TYPE_D && repeats-- > 0)                                                                    \
            value = ((double (*)(LIST TYPES))f)(__VA_ARGS__);                                                          \
        while (type == RBL_TYPE_C && repeats-- > 0)                                                                    \
            value = ((_Complex float (*)(LIST TYPES))f)(__VA_ARGS__);                                                  \
        while (type == RBL_TYPE_Z && repeats-- > 0)                                                                    \
            value = ((_Complex double (*)(LIST TYPES))f)(__VA_ARGS__);                                                 \
        keep_result(c, value);                                                                                         \
        return 0;                                                                                                      \
    }

static void keep_result(bench_call *c, _Complex double value) {
    _Complex float narrow = (_Complex float)value;
    if (io_is_single(c->type))
        memcpy(&c->result, &narrow, sizeof narrow);
    else
        memcpy(&c->result, &value, sizeof value);
}

static int dot(bench_call *c, bench_side side, i64 repeats) {
    RETURN_IF_FORTRAN(io_is_complex(c->type), (in, in, in, in, in), INT(c->m), c->A, &one, c->B, &one)
    RUN_TWIN((i64, in, i64, in, i64, out), c->m, c->A, 1, c->B, 1, &c->result);
}

static int norm(bench_call *c, bench_side side, i64 repeats) {
    RETURN_IF_FORTRAN(false, (in, in, in), INT(c->m), c->A, &one)
    RUN_TWIN((i64, in, i64, out), c->m, c->A, 1, &c->result);
}

static int search(bench_call *c, bench_side side, i64 repeats, i64 *index) {
    RUN_TWIN((i64, in, i64, out), c->m, c->A, 1, index);
}

static int iamax(bench_call *c, bench_side side, i64 repeats) {
    i64 index = 0;
    while (is_fortran(c, side) && repeats-- > 0)
        index = ((int (*)(in, in, in))c->functions[side])(INT(c->m), c->A, &one);
    const int status = is_fortran(c, side) ? 0 : search(c, side, repeats, &index);
    keep_result(c, (double)index);
    return status;
}

/* The factor is near -1, so that repeated calls neither overflow nor underflow. */
static int scal(bench_call *c, bench_side side, i64 repeats) {
    const bench_scalar factor = bench_typed(c->type, -1 - 0x1p-20, 0);
    RUN_IF_FORTRAN((in, in, out, in), INT(c->m), &factor, c->C, &one)
    RUN_TWIN((i64, in, out, i64), c->m, &factor, c->C, 1);
}

/* copy and swap take no mode. */
static int move(bench_call *c, bench_side side, i64 repeats, void *x) {
    RUN_IF_FORTRAN((in, out, in, out, in), INT(c->m), x, &one, c->C, &one)
    void *handle = side == BENCH_OURS ? c->machine->handle : c->machine->cublas;
    int status = 0;
    while (repeats-- > 0 && !status)
        status = ((int (*)(void *, i64, out, i64, out, i64))c->functions[side])(handle, c->m, x, 1, c->C, 1);
    return status;
}

/* Where a routine writes two vectors, both are in C. */
static void *second_half(const bench_call *c) {
    return (char *)c->C + c->m * (i64)io_element_size(c->type);
}

static int copy(bench_call *c, bench_side side, i64 repeats) {
    return move(c, side, repeats, c->A);
}

static int swap(bench_call *c, bench_side side, i64 repeats) {
    return move(c, side, repeats, second_half(c));
}

static int rot(bench_call *c, bench_side side, i64 repeats) {
    const bench_scalar cosine = bench_typed(c->type, 0.6, 0), sine = bench_typed(c->type, 0.8, 0);
    RUN_IF_FORTRAN((in, out, in, out, in, in, in), INT(c->m), c->C, &one, second_half(c), &one, &cosine, &sine)
    RUN_TWIN((i64, out, i64, out, i64, in, in), c->m, c->C, 1, second_half(c), 1, &cosine, &sine);
}

static int gemv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, out, in), TRANS(0), INT(c->m), INT(c->n), ALPHA, c->A,
                   INT(c->m), c->B, &one, BETA, c->C, &one)
    RUN_TWIN((rbl_op, i64, i64, in, in, i64, in, i64, in, out, i64), c->trans[0], c->m, c->n, ALPHA, c->A, c->m, c->B,
             1, BETA, c->C, 1);
}

static int ger(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, out, in), INT(c->m), INT(c->n), ALPHA, c->A, &one, c->B, &one, c->C,
                   INT(c->m))
    RUN_TWIN((i64, i64, in, in, i64, in, i64, out, i64), c->m, c->n, ALPHA, c->A, 1, c->B, 1, c->C, c->m);
}

static int symv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, out, in), UPLO, INT(c->m), ALPHA, c->A, INT(c->m), c->B, &one, BETA,
                   c->C, &one)
    RUN_TWIN((rbl_fill, i64, in, in, i64, in, i64, in, out, i64), c->uplo, c->m, ALPHA, c->A, c->m, c->B, 1, BETA, c->C,
             1);
}

/* In the band routines, m is the order and n is the number of diagonals on each stored side of the main one. */
static int gbmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, in, in, out, in), TRANS(0), INT(c->m), INT(c->m), INT(c->n),
                   INT(c->n), ALPHA, c->A, INT(2 * c->n + 1), c->B, &one, BETA, c->C, &one)
    RUN_TWIN((rbl_op, i64, i64, i64, i64, in, in, i64, in, i64, in, out, i64), c->trans[0], c->m, c->m, c->n, c->n,
             ALPHA, c->A, 2 * c->n + 1, c->B, 1, BETA, c->C, 1);
}

static int sbmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, in, in, out, in), UPLO, INT(c->m), INT(c->n), ALPHA, c->A,
                   INT(c->n + 1), c->B, &one, BETA, c->C, &one)
    RUN_TWIN((rbl_fill, i64, i64, in, in, i64, in, i64, in, out, i64), c->uplo, c->m, c->n, ALPHA, c->A, c->n + 1, c->B,
             1, BETA, c->C, 1);
}

static int spmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, out, in), UPLO, INT(c->m), ALPHA, c->A, c->B, &one, BETA, c->C, &one)
    RUN_TWIN((rbl_fill, i64, in, in, in, i64, in, out, i64), c->uplo, c->m, ALPHA, c->A, c->B, 1, BETA, c->C, 1);
}

static int syr(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, out, in), UPLO, INT(c->m), ALPHA, c->A, &one, c->C, INT(c->m))
    RUN_TWIN((rbl_fill, i64, in, in, i64, out, i64), c->uplo, c->m, ALPHA, c->A, 1, c->C, c->m);
}

static int spr(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, out), UPLO, INT(c->m), ALPHA, c->A, &one, c->C)
    RUN_TWIN((rbl_fill, i64, in, in, i64, out), c->uplo, c->m, ALPHA, c->A, 1, c->C);
}

static int syr2(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, out, in), UPLO, INT(c->m), ALPHA, c->A, &one, c->B, &one, c->C,
                   INT(c->m))
    RUN_TWIN((rbl_fill, i64, in, in, i64, in, i64, out, i64), c->uplo, c->m, ALPHA, c->A, 1, c->B, 1, c->C, c->m);
}

/* These three functions also call trsv, tbsv and tpsv, which take the same arguments. */
static int trmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, out, in), UPLO, TRANS(0), "N", INT(c->m), c->A, INT(c->m), c->C, &one)
    RUN_TWIN((rbl_fill, rbl_op, rbl_diag, i64, in, i64, out, i64), c->uplo, c->trans[0], RBL_DIAG_NON_UNIT, c->m, c->A,
             c->m, c->C, 1);
}

static int tbmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, in, in, out, in), UPLO, TRANS(0), "N", INT(c->m), INT(c->n), c->A,
                   INT(c->n + 1), c->C, &one)
    RUN_TWIN((rbl_fill, rbl_op, rbl_diag, i64, i64, in, i64, out, i64), c->uplo, c->trans[0], RBL_DIAG_NON_UNIT, c->m,
             c->n, c->A, c->n + 1, c->C, 1);
}

static int tpmv(bench_call *c, bench_side side, i64 repeats) {
    RUN_IF_FORTRAN((in, in, in, in, in, out, in), UPLO, TRANS(0), "N", INT(c->m), c->A, c->C, &one)
    RUN_TWIN((rbl_fill, rbl_op, rbl_diag, i64, in, out, i64), c->uplo, c->trans[0], RBL_DIAG_NON_UNIT, c->m, c->A, c->C,
             1);
}

static bench_extent axpy_extent(const bench_call *c) {
    return (bench_extent){c->m, 0, c->m, 0, 3.0 * (double)c->m};
}
static bench_extent dot_extent(const bench_call *c) {
    return (bench_extent){c->m, c->m, 0, 0, 2.0 * (double)c->m};
}
static bench_extent norm_extent(const bench_call *c) {
    return (bench_extent){c->m, 0, 0, 0, (double)c->m};
}

static bench_extent gemv_extent(const bench_call *c) {
    return (bench_extent){c->m * c->n, leading(c->trans[0], c->n, c->m), leading(c->trans[0], c->m, c->n), 0,
                          (double)(c->m * c->n)};
}

static bench_extent ger_extent(const bench_call *c) {
    return (bench_extent){c->m, c->n, c->m * c->n, 0, 2.0 * (double)(c->m * c->n)};
}

static bench_extent symv_extent(const bench_call *c) {
    return (bench_extent){c->m * c->m, c->m, c->m, 0, 0.5 * (double)(c->m * c->m)};
}

static i64 packed_count(const bench_call *c) {
    return c->m * (c->m + 1) / 2;
}

static bench_extent scal_extent(const bench_call *c) {
    return (bench_extent){0, 0, c->m, 0, 2.0 * (double)c->m};
}
static bench_extent copy_extent(const bench_call *c) {
    return (bench_extent){c->m, 0, c->m, 0, 2.0 * (double)c->m};
}
static bench_extent swap_extent(const bench_call *c) {
    return (bench_extent){0, 0, 2 * c->m, 0, 4.0 * (double)c->m};
}
static bench_extent gbmv_extent(const bench_call *c) {
    return (bench_extent){c->m * (2 * c->n + 1), c->m, c->m, 0, (double)(c->m * (2 * c->n + 1))};
}
static bench_extent sbmv_extent(const bench_call *c) {
    return (bench_extent){c->m * (c->n + 1), c->m, c->m, 0, (double)(c->m * (c->n + 1))};
}
static bench_extent spmv_extent(const bench_call *c) {
    return (bench_extent){packed_count(c), c->m, c->m, 0, (double)packed_count(c)};
}
static bench_extent syr_extent(const bench_call *c) {
    return (bench_extent){c->m, c->m, c->m * c->m, 0, (double)(c->m * c->m)};
}
static bench_extent spr_extent(const bench_call *c) {
    return (bench_extent){c->m, 0, packed_count(c), 0, (double)(c->m * c->m)};
}

// clang-format off
static const bench_routine routines[] = {
    {"axpy",  {"saxpy",  "daxpy",  "caxpy",  "zaxpy"},  1, 0, axpy_extent, axpy,  BENCH_PLAIN},
    {"scal",  {"sscal",  "dscal",  "cscal",  "zscal"},  1, 0, scal_extent, scal,  BENCH_PLAIN},
    {"copy",  {"scopy",  "dcopy",  "ccopy",  "zcopy"},  1, 0, copy_extent, copy,  BENCH_PLAIN},
    {"swap",  {"sswap",  "dswap",  "cswap",  "zswap"},  1, 0, swap_extent, swap,  BENCH_PLAIN},
    {"rot",   {"srot",   "drot",   "csrot",  "zdrot"},  1, 0, swap_extent, rot,   BENCH_PLAIN},
    {"dot",   {"sdot",   "ddot",   "cdotc",  "zdotc"},  1, 0, dot_extent,  dot,   BENCH_PLAIN},
    {"nrm2",  {"snrm2",  "dnrm2",  "scnrm2", "dznrm2"}, 1, 0, norm_extent, norm,  BENCH_PLAIN},
    {"asum",  {"sasum",  "dasum",  "scasum", "dzasum"}, 1, 0, norm_extent, norm,  BENCH_PLAIN},
    {"iamax", {"isamax", "idamax", "icamax", "izamax"}, 1, 0, norm_extent, iamax, BENCH_PLAIN},
    {"gemv",  {"sgemv",  "dgemv",  "cgemv",  "zgemv"},  2, 1, gemv_extent, gemv,  BENCH_PLAIN},
    {"gbmv",  {"sgbmv",  "dgbmv",  "cgbmv",  "zgbmv"},  2, 1, gbmv_extent, gbmv,  BENCH_PLAIN},
    {"symv",  {"ssymv",  "dsymv",  "csymv",  "zsymv"},  1, 0, symv_extent, symv,  BENCH_PLAIN},
    {"hemv",  {NULL,     NULL,     "chemv",  "zhemv"},  1, 0, symv_extent, symv,  BENCH_PLAIN},
    {"sbmv",  {"ssbmv",  "dsbmv",  "chbmv",  "zhbmv"},  2, 0, sbmv_extent, sbmv,  BENCH_PLAIN},
    {"spmv",  {"sspmv",  "dspmv",  "chpmv",  "zhpmv"},  1, 0, spmv_extent, spmv,  BENCH_PLAIN},
    {"ger",   {"sger",   "dger",   "cgeru",  "zgeru"},  2, 0, ger_extent,  ger,   BENCH_PLAIN},
    {"syr",   {"ssyr",   "dsyr",   "cher",   "zher"},   1, 0, syr_extent,  syr,   BENCH_PLAIN},
    {"syr2",  {"ssyr2",  "dsyr2",  "cher2",  "zher2"},  1, 0, syr_extent,  syr2,  BENCH_PLAIN},
    {"spr",   {"sspr",   "dspr",   "chpr",   "zhpr"},   1, 0, spr_extent,  spr,   BENCH_PLAIN},
    {"trmv",  {"strmv",  "dtrmv",  "ctrmv",  "ztrmv"},  1, 1, symv_extent, trmv,  BENCH_FULL_TRIANGLE},
    {"tbmv",  {"stbmv",  "dtbmv",  "ctbmv",  "ztbmv"},  2, 1, sbmv_extent, tbmv,  BENCH_BANDED_TRIANGLE},
    {"tpmv",  {"stpmv",  "dtpmv",  "ctpmv",  "ztpmv"},  1, 1, spmv_extent, tpmv,  BENCH_PACKED_TRIANGLE},
    {"trsv",  {"strsv",  "dtrsv",  "ctrsv",  "ztrsv"},  1, 1, symv_extent, trmv,  BENCH_FULL_TRIANGLE},
    {"tbsv",  {"stbsv",  "dtbsv",  "ctbsv",  "ztbsv"},  2, 1, sbmv_extent, tbmv,  BENCH_BANDED_TRIANGLE},
    {"tpsv",  {"stpsv",  "dtpsv",  "ctpsv",  "ztpsv"},  1, 1, spmv_extent, tpmv,  BENCH_PACKED_TRIANGLE},
};
// clang-format on

const bench_routine *bench_find_vector_routine(const char *name) {
    return bench_search(routines, sizeof routines / sizeof *routines, name);
}
