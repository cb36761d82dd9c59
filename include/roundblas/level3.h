/* Generated from codegen/routines_level3.c. Do not edit. */
/* clang-format off */
/* Level 3: matrix products. */
#ifndef ROUNDBLAS_LEVEL3_H
#define ROUNDBLAS_LEVEL3_H

#include <roundblas/types.h>

/* Vectors, scalars and modes are as in level1.h. Matrices are column-major: entry (i, j) of A is
   A[i + j * lda]. op(A) is A, its transpose or its conjugate transpose, as the rbl_op argument says. */

/* C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                             const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const double *alpha, const double *A, int64_t lda, const double *B,
                             int64_t ldb, const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_cgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zgemm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);

/* Bounds the result of gemm from below in Cdown and from above in Cup, each rounded once, for the cost of one call.
   Unless beta is 0, copy C into both arrays first. If C is an interval, use gemm_interval. */
RBL_API rbl_status rbl_sgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                                     const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                                     const float *beta, float *Cdown, float *Cup, int64_t ldc);
RBL_API rbl_status rbl_dgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                                     const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                                     const double *beta, double *Cdown, double *Cup, int64_t ldc);
RBL_API rbl_status rbl_cgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                                     const void *beta, void *Cdown, void *Cup, int64_t ldc);
RBL_API rbl_status rbl_zgemm_down_up(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                                     const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                                     const void *beta, void *Cdown, void *Cup, int64_t ldc);

/* gemm on each member of a batch, given by three arrays of pointers. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const float *alpha, const float *const *A, int64_t lda,
                                     const float *const *B, int64_t ldb, const float *beta, float *const *C,
                                     int64_t ldc, int64_t batch_count);
RBL_API rbl_status rbl_dgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const double *alpha, const double *const *A, int64_t lda,
                                     const double *const *B, int64_t ldb, const double *beta, double *const *C,
                                     int64_t ldc, int64_t batch_count);
RBL_API rbl_status rbl_cgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const void *alpha, const void *const *A, int64_t lda,
                                     const void *const *B, int64_t ldb, const void *beta, void *const *C, int64_t ldc,
                                     int64_t batch_count);
RBL_API rbl_status rbl_zgemm_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                     int64_t k, const void *alpha, const void *const *A, int64_t lda,
                                     const void *const *B, int64_t ldb, const void *beta, void *const *C, int64_t ldc,
                                     int64_t batch_count);

/* gemm on each member of a batch, whose members are a fixed stride apart. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m,
                                             int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda,
                                             int64_t stride_a, const float *B, int64_t ldb, int64_t stride_b,
                                             const float *beta, float *C, int64_t ldc, int64_t stride_c,
                                             int64_t batch_count);
RBL_API rbl_status rbl_dgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m,
                                             int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda,
                                             int64_t stride_a, const double *B, int64_t ldb, int64_t stride_b,
                                             const double *beta, double *C, int64_t ldc, int64_t stride_c,
                                             int64_t batch_count);
RBL_API rbl_status rbl_cgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m,
                                             int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                             int64_t stride_a, const void *B, int64_t ldb, int64_t stride_b,
                                             const void *beta, void *C, int64_t ldc, int64_t stride_c,
                                             int64_t batch_count);
RBL_API rbl_status rbl_zgemm_strided_batched(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m,
                                             int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                             int64_t stride_a, const void *B, int64_t ldb, int64_t stride_b,
                                             const void *beta, void *C, int64_t ldc, int64_t stride_c,
                                             int64_t batch_count);

/* gemm, in one triangle of a square C. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                               int64_t k, const float *alpha, const float *A, int64_t lda, const float *B,
                               int64_t ldb, const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                               int64_t k, const double *alpha, const double *A, int64_t lda, const double *B,
                               int64_t ldb, const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_cgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                               int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                               const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zgemmtr(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n,
                               int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                               const void *beta, void *C, int64_t ldc);

/* C = alpha A B + beta C or alpha B A + beta C, for a symmetric A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                             const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dsymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                             const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_csymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zsymm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);

/* symm for a Hermitian A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chemm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zhemm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                             const void *beta, void *C, int64_t ldc);

/* C = alpha op(A) op(A)^T + beta C, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const float *alpha, const float *A, int64_t lda, const float *beta, float *C,
                             int64_t ldc);
RBL_API rbl_status rbl_dsyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const double *alpha, const double *A, int64_t lda, const double *beta, double *C,
                             int64_t ldc);
RBL_API rbl_status rbl_csyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zsyrk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc);

/* C = alpha op(A) op(A)^H + beta C, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cherk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const float *alpha, const void *A, int64_t lda, const float *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zherk(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                             const double *alpha, const void *A, int64_t lda, const double *beta, void *C,
                             int64_t ldc);

/* C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
                              const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dsyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
                              const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_csyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                              const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zsyr2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                              const void *beta, void *C, int64_t ldc);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle. */
RBL_API rbl_status rbl_cher2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                              const float *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zher2k(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                              const double *beta, void *C, int64_t ldc);

/* C = alpha op(A) B or alpha B op(A), for a triangular A. C may be B. Takes RBL_ONCE. */
RBL_API rbl_status rbl_strmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, const float *B,
                             int64_t ldb, float *C, int64_t ldc);
RBL_API rbl_status rbl_dtrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, const double *B,
                             int64_t ldb, double *C, int64_t ldc);
RBL_API rbl_status rbl_ctrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, const void *B,
                             int64_t ldb, void *C, int64_t ldc);
RBL_API rbl_status rbl_ztrmm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, const void *B,
                             int64_t ldb, void *C, int64_t ldc);

#endif
