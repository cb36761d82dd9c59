/* Generated from codegen/routines_solve.c. Do not edit. */
/* clang-format off */
#include "blas/typed/solve.h"

rbl_status rbl_strsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const float *A, int64_t lda, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_strsv", RBL_TYPE_S, mode, false))
        rbl_trsv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const double *A, int64_t lda, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtrsv", RBL_TYPE_D, mode, false))
        rbl_trsv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctrsv", RBL_TYPE_C, mode, false))
        rbl_trsv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztrsv", RBL_TYPE_Z, mode, false))
        rbl_trsv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_stbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const float *A, int64_t lda, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stbsv", RBL_TYPE_S, mode, false))
        rbl_tbsv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const double *A, int64_t lda, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtbsv", RBL_TYPE_D, mode, false))
        rbl_tbsv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctbsv", RBL_TYPE_C, mode, false))
        rbl_tbsv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztbsv", RBL_TYPE_Z, mode, false))
        rbl_tbsv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_stpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const float *AP, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stpsv", RBL_TYPE_S, mode, false))
        rbl_tpsv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const double *AP, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtpsv", RBL_TYPE_D, mode, false))
        rbl_tpsv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *AP, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctpsv", RBL_TYPE_C, mode, false))
        rbl_tpsv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *AP, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztpsv", RBL_TYPE_Z, mode, false))
        rbl_tpsv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_strsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, float *B, int64_t ldb) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_strsm", RBL_TYPE_S, mode, false))
        rbl_trsm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
    return rbl_end(&call);
}

rbl_status rbl_dtrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, double *B, int64_t ldb) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtrsm", RBL_TYPE_D, mode, false))
        rbl_trsm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
    return rbl_end(&call);
}

rbl_status rbl_ctrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, void *B, int64_t ldb) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctrsm", RBL_TYPE_C, mode, false))
        rbl_trsm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
    return rbl_end(&call);
}

rbl_status rbl_ztrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, void *B, int64_t ldb) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztrsm", RBL_TYPE_Z, mode, false))
        rbl_trsm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
    return rbl_end(&call);
}
