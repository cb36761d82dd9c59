/* Generated from codegen/routines_level2.c. Do not edit. */
/* clang-format off */
#include "blas/typed/level2.h"

rbl_status rbl_sgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const float *alpha,
                     const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
                     int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemv", RBL_TYPE_S, mode, true))
        rbl_gemv(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const double *alpha,
                     const double *A, int64_t lda, const double *x, int64_t incx, const double *beta, double *y,
                     int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemv", RBL_TYPE_D, mode, true))
        rbl_gemv(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_cgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemv", RBL_TYPE_C, mode, true))
        rbl_gemv(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemv", RBL_TYPE_Z, mode, true))
        rbl_gemv(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_sgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const float *alpha, const float *A,
                             int64_t lda, const float *x, int64_t incx, const float *beta, float *ydown, float *yup,
                             int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemv_down_up", RBL_TYPE_S, RBL_NEAREST, false))
        rbl_gemv_down_up(&call, trans, m, n, alpha, A, lda, x, incx, beta, ydown, yup, incy);
    return rbl_end(&call);
}

rbl_status rbl_dgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const double *alpha, const double *A,
                             int64_t lda, const double *x, int64_t incx, const double *beta, double *ydown,
                             double *yup, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemv_down_up", RBL_TYPE_D, RBL_NEAREST, false))
        rbl_gemv_down_up(&call, trans, m, n, alpha, A, lda, x, incx, beta, ydown, yup, incy);
    return rbl_end(&call);
}

rbl_status rbl_cgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *ydown, void *yup,
                             int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemv_down_up", RBL_TYPE_C, RBL_NEAREST, false))
        rbl_gemv_down_up(&call, trans, m, n, alpha, A, lda, x, incx, beta, ydown, yup, incy);
    return rbl_end(&call);
}

rbl_status rbl_zgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *ydown, void *yup,
                             int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemv_down_up", RBL_TYPE_Z, RBL_NEAREST, false))
        rbl_gemv_down_up(&call, trans, m, n, alpha, A, lda, x, incx, beta, ydown, yup, incy);
    return rbl_end(&call);
}

rbl_status rbl_sgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                     const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx, const float *beta,
                     float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgbmv", RBL_TYPE_S, mode, true))
        rbl_gbmv(&call, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                     const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx,
                     const double *beta, double *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgbmv", RBL_TYPE_D, mode, true))
        rbl_gbmv(&call, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_cgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                     const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx, const void *beta,
                     void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgbmv", RBL_TYPE_C, mode, true))
        rbl_gbmv(&call, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                     const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx, const void *beta,
                     void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgbmv", RBL_TYPE_Z, mode, true))
        rbl_gbmv(&call, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_sgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const float *alpha,
                             const float *const *A, int64_t lda, const float *const *x, int64_t incx,
                             const float *beta, float *const *y, int64_t incy, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemv_batched", RBL_TYPE_S, mode, true))
        rbl_gemv_batched(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_dgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const double *alpha,
                             const double *const *A, int64_t lda, const double *const *x, int64_t incx,
                             const double *beta, double *const *y, int64_t incy, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemv_batched", RBL_TYPE_D, mode, true))
        rbl_gemv_batched(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_cgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                             const void *const *A, int64_t lda, const void *const *x, int64_t incx, const void *beta,
                             void *const *y, int64_t incy, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemv_batched", RBL_TYPE_C, mode, true))
        rbl_gemv_batched(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_zgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                             const void *const *A, int64_t lda, const void *const *x, int64_t incx, const void *beta,
                             void *const *y, int64_t incy, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemv_batched", RBL_TYPE_Z, mode, true))
        rbl_gemv_batched(&call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_sgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const float *alpha, const float *A, int64_t lda, int64_t stride_a,
                                     const float *x, int64_t incx, int64_t stride_x, const float *beta, float *y,
                                     int64_t incy, int64_t stride_y, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemv_strided_batched", RBL_TYPE_S, mode, true))
        rbl_gemv_strided_batched(&call, trans, m, n, alpha, A, lda, stride_a, x, incx, stride_x, beta, y, incy,
                                 stride_y, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_dgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const double *alpha, const double *A, int64_t lda, int64_t stride_a,
                                     const double *x, int64_t incx, int64_t stride_x, const double *beta, double *y,
                                     int64_t incy, int64_t stride_y, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemv_strided_batched", RBL_TYPE_D, mode, true))
        rbl_gemv_strided_batched(&call, trans, m, n, alpha, A, lda, stride_a, x, incx, stride_x, beta, y, incy,
                                 stride_y, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_cgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const void *alpha, const void *A, int64_t lda, int64_t stride_a, const void *x,
                                     int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy,
                                     int64_t stride_y, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemv_strided_batched", RBL_TYPE_C, mode, true))
        rbl_gemv_strided_batched(&call, trans, m, n, alpha, A, lda, stride_a, x, incx, stride_x, beta, y, incy,
                                 stride_y, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_zgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const void *alpha, const void *A, int64_t lda, int64_t stride_a, const void *x,
                                     int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy,
                                     int64_t stride_y, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemv_strided_batched", RBL_TYPE_Z, mode, true))
        rbl_gemv_strided_batched(&call, trans, m, n, alpha, A, lda, stride_a, x, incx, stride_x, beta, y, incy,
                                 stride_y, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_ssymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *A,
                     int64_t lda, const float *x, int64_t incx, const float *beta, float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssymv", RBL_TYPE_S, mode, true))
        rbl_symv(&call, RBL_SYMMETRIC, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dsymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *A,
                     int64_t lda, const double *x, int64_t incx, const double *beta, double *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsymv", RBL_TYPE_D, mode, true))
        rbl_symv(&call, RBL_SYMMETRIC, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_csymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csymv", RBL_TYPE_C, mode, true))
        rbl_symv(&call, RBL_SYMMETRIC, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zsymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsymv", RBL_TYPE_Z, mode, true))
        rbl_symv(&call, RBL_SYMMETRIC, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_ssbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const float *alpha,
                     const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
                     int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssbmv", RBL_TYPE_S, mode, true))
        rbl_sbmv(&call, RBL_SYMMETRIC, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dsbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const double *alpha,
                     const double *A, int64_t lda, const double *x, int64_t incx, const double *beta, double *y,
                     int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsbmv", RBL_TYPE_D, mode, true))
        rbl_sbmv(&call, RBL_SYMMETRIC, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_sspmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *AP,
                     const float *x, int64_t incx, const float *beta, float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sspmv", RBL_TYPE_S, mode, true))
        rbl_spmv(&call, RBL_SYMMETRIC, uplo, n, alpha, AP, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dspmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *AP,
                     const double *x, int64_t incx, const double *beta, double *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dspmv", RBL_TYPE_D, mode, true))
        rbl_spmv(&call, RBL_SYMMETRIC, uplo, n, alpha, AP, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_chemv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chemv", RBL_TYPE_C, mode, true))
        rbl_symv(&call, RBL_HERMITIAN, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zhemv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhemv", RBL_TYPE_Z, mode, true))
        rbl_symv(&call, RBL_HERMITIAN, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_chbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chbmv", RBL_TYPE_C, mode, true))
        rbl_sbmv(&call, RBL_HERMITIAN, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zhbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhbmv", RBL_TYPE_Z, mode, true))
        rbl_sbmv(&call, RBL_HERMITIAN, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_chpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *AP,
                     const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chpmv", RBL_TYPE_C, mode, true))
        rbl_spmv(&call, RBL_HERMITIAN, uplo, n, alpha, AP, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zhpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *AP,
                     const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhpmv", RBL_TYPE_Z, mode, true))
        rbl_spmv(&call, RBL_HERMITIAN, uplo, n, alpha, AP, x, incx, beta, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_strmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const float *A, int64_t lda, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_strmv", RBL_TYPE_S, mode, true))
        rbl_trmv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const double *A, int64_t lda, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtrmv", RBL_TYPE_D, mode, true))
        rbl_trmv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctrmv", RBL_TYPE_C, mode, true))
        rbl_trmv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztrmv", RBL_TYPE_Z, mode, true))
        rbl_trmv(&call, uplo, trans, diag, n, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_stbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const float *A, int64_t lda, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stbmv", RBL_TYPE_S, mode, true))
        rbl_tbmv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const double *A, int64_t lda, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtbmv", RBL_TYPE_D, mode, true))
        rbl_tbmv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctbmv", RBL_TYPE_C, mode, true))
        rbl_tbmv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k,
                     const void *A, int64_t lda, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztbmv", RBL_TYPE_Z, mode, true))
        rbl_tbmv(&call, uplo, trans, diag, n, k, A, lda, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_stpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const float *AP, float *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stpmv", RBL_TYPE_S, mode, true))
        rbl_tpmv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_dtpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const double *AP, double *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtpmv", RBL_TYPE_D, mode, true))
        rbl_tpmv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ctpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *AP, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctpmv", RBL_TYPE_C, mode, true))
        rbl_tpmv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_ztpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                     const void *AP, void *x, int64_t incx) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztpmv", RBL_TYPE_Z, mode, true))
        rbl_tpmv(&call, uplo, trans, diag, n, AP, x, incx);
    return rbl_end(&call);
}

rbl_status rbl_sger(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const float *alpha, const float *x,
                    int64_t incx, const float *y, int64_t incy, float *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sger", RBL_TYPE_S, mode, true))
        rbl_ger(&call, RBL_OP_T, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_dger(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const double *alpha, const double *x,
                    int64_t incx, const double *y, int64_t incy, double *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dger", RBL_TYPE_D, mode, true))
        rbl_ger(&call, RBL_OP_T, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_cgeru(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgeru", RBL_TYPE_C, mode, true))
        rbl_ger(&call, RBL_OP_T, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zgeru(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgeru", RBL_TYPE_Z, mode, true))
        rbl_ger(&call, RBL_OP_T, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_cgerc(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgerc", RBL_TYPE_C, mode, true))
        rbl_ger(&call, RBL_OP_C, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zgerc(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgerc", RBL_TYPE_Z, mode, true))
        rbl_ger(&call, RBL_OP_C, m, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_ssyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *x,
                    int64_t incx, float *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssyr", RBL_TYPE_S, mode, true))
        rbl_syr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_dsyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *x,
                    int64_t incx, double *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsyr", RBL_TYPE_D, mode, true))
        rbl_syr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_csyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                    int64_t incx, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csyr", RBL_TYPE_C, mode, true))
        rbl_syr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zsyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                    int64_t incx, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsyr", RBL_TYPE_Z, mode, true))
        rbl_syr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_sspr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *x,
                    int64_t incx, float *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sspr", RBL_TYPE_S, mode, true))
        rbl_spr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, AP);
    return rbl_end(&call);
}

rbl_status rbl_dspr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *x,
                    int64_t incx, double *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dspr", RBL_TYPE_D, mode, true))
        rbl_spr(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, AP);
    return rbl_end(&call);
}

rbl_status rbl_cher(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const void *x,
                    int64_t incx, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cher", RBL_TYPE_C, mode, true))
        rbl_syr(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zher(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const void *x,
                    int64_t incx, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zher", RBL_TYPE_Z, mode, true))
        rbl_syr(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_chpr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const void *x,
                    int64_t incx, void *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chpr", RBL_TYPE_C, mode, true))
        rbl_spr(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, AP);
    return rbl_end(&call);
}

rbl_status rbl_zhpr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const void *x,
                    int64_t incx, void *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhpr", RBL_TYPE_Z, mode, true))
        rbl_spr(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, AP);
    return rbl_end(&call);
}

rbl_status rbl_ssyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *x,
                     int64_t incx, const float *y, int64_t incy, float *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssyr2", RBL_TYPE_S, mode, true))
        rbl_syr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_dsyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *x,
                     int64_t incx, const double *y, int64_t incy, double *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsyr2", RBL_TYPE_D, mode, true))
        rbl_syr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_csyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csyr2", RBL_TYPE_C, mode, true))
        rbl_syr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zsyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsyr2", RBL_TYPE_Z, mode, true))
        rbl_syr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_sspr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const float *x,
                     int64_t incx, const float *y, int64_t incy, float *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sspr2", RBL_TYPE_S, mode, true))
        rbl_spr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, AP);
    return rbl_end(&call);
}

rbl_status rbl_dspr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha, const double *x,
                     int64_t incx, const double *y, int64_t incy, double *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dspr2", RBL_TYPE_D, mode, true))
        rbl_spr2(&call, RBL_SYMMETRIC, uplo, n, alpha, x, incx, y, incy, AP);
    return rbl_end(&call);
}

rbl_status rbl_cher2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cher2", RBL_TYPE_C, mode, true))
        rbl_syr2(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_zher2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zher2", RBL_TYPE_Z, mode, true))
        rbl_syr2(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, y, incy, A, lda);
    return rbl_end(&call);
}

rbl_status rbl_chpr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chpr2", RBL_TYPE_C, mode, true))
        rbl_spr2(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, y, incy, AP);
    return rbl_end(&call);
}

rbl_status rbl_zhpr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                     int64_t incx, const void *y, int64_t incy, void *AP) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhpr2", RBL_TYPE_Z, mode, true))
        rbl_spr2(&call, RBL_HERMITIAN, uplo, n, alpha, x, incx, y, incy, AP);
    return rbl_end(&call);
}
