/* Generated from codegen/routines_level3.c. Do not edit. */
/* clang-format off */
#include "blas/typed/level3.h"

rbl_status rbl_sgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                     const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb, const float *beta,
                     float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemm", RBL_TYPE_S, mode, true))
        rbl_gemm(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                     const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                     const double *beta, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemm", RBL_TYPE_D, mode, true))
        rbl_gemm(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemm", RBL_TYPE_C, mode, true))
        rbl_gemm(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemm", RBL_TYPE_Z, mode, true))
        rbl_gemm(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_sgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                             const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                             const float *beta, float *Cdown, float *Cup, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemm_down_up", RBL_TYPE_S, RBL_NEAREST, false))
        rbl_gemm_down_up(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, Cdown, Cup, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                             const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                             const double *beta, double *Cdown, double *Cup, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemm_down_up", RBL_TYPE_D, RBL_NEAREST, false))
        rbl_gemm_down_up(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, Cdown, Cup, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *Cdown, void *Cup, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemm_down_up", RBL_TYPE_C, RBL_NEAREST, false))
        rbl_gemm_down_up(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, Cdown, Cup, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *Cdown, void *Cup, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemm_down_up", RBL_TYPE_Z, RBL_NEAREST, false))
        rbl_gemm_down_up(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, Cdown, Cup, ldc);
    return rbl_end(&call);
}

rbl_status rbl_sgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const float *alpha, const float *const *A, int64_t lda, const float *const *B,
                             int64_t ldb, const float *beta, float *const *C, int64_t ldc, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemm_batched", RBL_TYPE_S, mode, true))
        rbl_gemm_batched(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_dgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const double *alpha, const double *const *A, int64_t lda,
                             const double *const *B, int64_t ldb, const double *beta, double *const *C, int64_t ldc,
                             int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemm_batched", RBL_TYPE_D, mode, true))
        rbl_gemm_batched(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_cgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const void *alpha, const void *const *A, int64_t lda, const void *const *B,
                             int64_t ldb, const void *beta, void *const *C, int64_t ldc, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemm_batched", RBL_TYPE_C, mode, true))
        rbl_gemm_batched(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_zgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const void *alpha, const void *const *A, int64_t lda, const void *const *B,
                             int64_t ldb, const void *beta, void *const *C, int64_t ldc, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemm_batched", RBL_TYPE_Z, mode, true))
        rbl_gemm_batched(&call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_sgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const float *alpha, const float *A, int64_t lda, int64_t stride_a,
                                     const float *B, int64_t ldb, int64_t stride_b, const float *beta, float *C,
                                     int64_t ldc, int64_t stride_c, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemm_strided_batched", RBL_TYPE_S, mode, true))
        rbl_gemm_strided_batched(&call, transa, transb, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C,
                                 ldc, stride_c, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_dgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const double *alpha, const double *A, int64_t lda, int64_t stride_a,
                                     const double *B, int64_t ldb, int64_t stride_b, const double *beta, double *C,
                                     int64_t ldc, int64_t stride_c, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemm_strided_batched", RBL_TYPE_D, mode, true))
        rbl_gemm_strided_batched(&call, transa, transb, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C,
                                 ldc, stride_c, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_cgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const void *alpha, const void *A, int64_t lda, int64_t stride_a,
                                     const void *B, int64_t ldb, int64_t stride_b, const void *beta, void *C,
                                     int64_t ldc, int64_t stride_c, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemm_strided_batched", RBL_TYPE_C, mode, true))
        rbl_gemm_strided_batched(&call, transa, transb, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C,
                                 ldc, stride_c, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_zgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const void *alpha, const void *A, int64_t lda, int64_t stride_a,
                                     const void *B, int64_t ldb, int64_t stride_b, const void *beta, void *C,
                                     int64_t ldc, int64_t stride_c, int64_t batch_count) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemm_strided_batched", RBL_TYPE_Z, mode, true))
        rbl_gemm_strided_batched(&call, transa, transb, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C,
                                 ldc, stride_c, batch_count);
    return rbl_end(&call);
}

rbl_status rbl_sgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                       int64_t k, const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                       const float *beta, float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgemmtr", RBL_TYPE_S, mode, true))
        rbl_gemmtr(&call, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                       int64_t k, const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                       const double *beta, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgemmtr", RBL_TYPE_D, mode, true))
        rbl_gemmtr(&call, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                       int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                       const void *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgemmtr", RBL_TYPE_C, mode, true))
        rbl_gemmtr(&call, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                       int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                       const void *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgemmtr", RBL_TYPE_Z, mode, true))
        rbl_gemmtr(&call, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ssymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb, const float *beta,
                     float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssymm", RBL_TYPE_S, mode, true))
        rbl_symm(&call, RBL_SYMMETRIC, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dsymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                     const double *beta, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsymm", RBL_TYPE_D, mode, true))
        rbl_symm(&call, RBL_SYMMETRIC, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_csymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csymm", RBL_TYPE_C, mode, true))
        rbl_symm(&call, RBL_SYMMETRIC, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zsymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsymm", RBL_TYPE_Z, mode, true))
        rbl_symm(&call, RBL_SYMMETRIC, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_chemm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_chemm", RBL_TYPE_C, mode, true))
        rbl_symm(&call, RBL_HERMITIAN, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zhemm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zhemm", RBL_TYPE_Z, mode, true))
        rbl_symm(&call, RBL_HERMITIAN, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ssyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const float *alpha, const float *A, int64_t lda, const float *beta, float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssyrk", RBL_TYPE_S, mode, true))
        rbl_syrk(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dsyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const double *alpha, const double *A, int64_t lda, const double *beta, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsyrk", RBL_TYPE_D, mode, true))
        rbl_syrk(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_csyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csyrk", RBL_TYPE_C, mode, true))
        rbl_syrk(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zsyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsyrk", RBL_TYPE_Z, mode, true))
        rbl_syrk(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cherk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const float *alpha, const void *A, int64_t lda, const float *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cherk", RBL_TYPE_C, mode, true))
        rbl_syrk(&call, RBL_HERMITIAN, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zherk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                     const double *alpha, const void *A, int64_t lda, const double *beta, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zherk", RBL_TYPE_Z, mode, true))
        rbl_syrk(&call, RBL_HERMITIAN, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ssyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb, const float *beta,
                      float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssyr2k", RBL_TYPE_S, mode, true))
        rbl_syr2k(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dsyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                      const double *beta, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsyr2k", RBL_TYPE_D, mode, true))
        rbl_syr2k(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_csyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                      void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csyr2k", RBL_TYPE_C, mode, true))
        rbl_syr2k(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zsyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                      void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsyr2k", RBL_TYPE_Z, mode, true))
        rbl_syr2k(&call, RBL_SYMMETRIC, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cher2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const float *beta,
                      void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cher2k", RBL_TYPE_C, mode, false))
        rbl_syr2k(&call, RBL_HERMITIAN, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zher2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const double *beta,
                      void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zher2k", RBL_TYPE_Z, mode, false))
        rbl_syr2k(&call, RBL_HERMITIAN, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_strmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, const float *B,
                     int64_t ldb, float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_strmm", RBL_TYPE_S, mode, true))
        rbl_trmm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dtrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, const double *B,
                     int64_t ldb, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtrmm", RBL_TYPE_D, mode, true))
        rbl_trmm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ctrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ctrmm", RBL_TYPE_C, mode, true))
        rbl_trmm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ztrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                     int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ztrmm", RBL_TYPE_Z, mode, true))
        rbl_trmm(&call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc);
    return rbl_end(&call);
}
