/* Generated from codegen/routines_level2.c. Do not edit. */
/* clang-format off */
/* Level 2: matrices and vectors. */
#ifndef ROUNDBLAS_LEVEL2_H
#define ROUNDBLAS_LEVEL2_H

#include <roundblas/types.h>

/* Vectors, scalars and modes are as in level1.h. Matrices are column-major: entry (i, j) of A is
   A[i + j * lda]. op(A) is A, its transpose or its conjugate transpose, as the rbl_op argument says. */

/* y = alpha op(A) x + beta y. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const float *alpha,
                             const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
                             int64_t incy);
RBL_API rbl_status rbl_dgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const double *alpha,
                             const double *A, int64_t lda, const double *x, int64_t incx, const double *beta,
                             double *y, int64_t incy);
RBL_API rbl_status rbl_cgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                             const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                             int64_t incy);
RBL_API rbl_status rbl_zgemv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                             const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                             int64_t incy);

/* Bounds the result of gemv from below in ydown and from above in yup, each rounded once, for the cost of one call.
   Unless beta is 0, copy y into both arrays first. If y is an interval, use gemv_interval. */
RBL_API rbl_status rbl_sgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const float *alpha,
                                     const float *A, int64_t lda, const float *x, int64_t incx, const float *beta,
                                     float *ydown, float *yup, int64_t incy);
RBL_API rbl_status rbl_dgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const double *alpha,
                                     const double *A, int64_t lda, const double *x, int64_t incx, const double *beta,
                                     double *ydown, double *yup, int64_t incy);
RBL_API rbl_status rbl_cgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta,
                                     void *ydown, void *yup, int64_t incy);
RBL_API rbl_status rbl_zgemv_down_up(rbl_handle h, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                                     const void *A, int64_t lda, const void *x, int64_t incx, const void *beta,
                                     void *ydown, void *yup, int64_t incy);

/* gemv for a band matrix with kl subdiagonals and ku superdiagonals. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                             const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx,
                             const float *beta, float *y, int64_t incy);
RBL_API rbl_status rbl_dgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                             const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx,
                             const double *beta, double *y, int64_t incy);
RBL_API rbl_status rbl_cgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                             const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx,
                             const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zgbmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                             const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx,
                             const void *beta, void *y, int64_t incy);

/* gemv on each member of a batch, given by three arrays of pointers. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const float *alpha, const float *const *A, int64_t lda, const float *const *x,
                                     int64_t incx, const float *beta, float *const *y, int64_t incy,
                                     int64_t batch_count);
RBL_API rbl_status rbl_dgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const double *alpha, const double *const *A, int64_t lda, const double *const *x,
                                     int64_t incx, const double *beta, double *const *y, int64_t incy,
                                     int64_t batch_count);
RBL_API rbl_status rbl_cgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const void *alpha, const void *const *A, int64_t lda, const void *const *x,
                                     int64_t incx, const void *beta, void *const *y, int64_t incy,
                                     int64_t batch_count);
RBL_API rbl_status rbl_zgemv_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                     const void *alpha, const void *const *A, int64_t lda, const void *const *x,
                                     int64_t incx, const void *beta, void *const *y, int64_t incy,
                                     int64_t batch_count);

/* gemv on each member of a batch, whose members are a fixed stride apart. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                             const float *alpha, const float *A, int64_t lda, int64_t stride_a,
                                             const float *x, int64_t incx, int64_t stride_x, const float *beta,
                                             float *y, int64_t incy, int64_t stride_y, int64_t batch_count);
RBL_API rbl_status rbl_dgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                             const double *alpha, const double *A, int64_t lda, int64_t stride_a,
                                             const double *x, int64_t incx, int64_t stride_x, const double *beta,
                                             double *y, int64_t incy, int64_t stride_y, int64_t batch_count);
RBL_API rbl_status rbl_cgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                             const void *alpha, const void *A, int64_t lda, int64_t stride_a,
                                             const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y,
                                             int64_t incy, int64_t stride_y, int64_t batch_count);
RBL_API rbl_status rbl_zgemv_strided_batched(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n,
                                             const void *alpha, const void *A, int64_t lda, int64_t stride_a,
                                             const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y,
                                             int64_t incy, int64_t stride_y, int64_t batch_count);

/* y = alpha A x + beta y, for a symmetric A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                             const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
                             int64_t incy);
RBL_API rbl_status rbl_dsymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                             const double *A, int64_t lda, const double *x, int64_t incx, const double *beta,
                             double *y, int64_t incy);
RBL_API rbl_status rbl_csymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zsymv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);

/* symv for a band matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const float *alpha,
                             const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
                             int64_t incy);
RBL_API rbl_status rbl_dsbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const double *alpha,
                             const double *A, int64_t lda, const double *x, int64_t incx, const double *beta,
                             double *y, int64_t incy);

/* symv for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sspmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                             const float *AP, const float *x, int64_t incx, const float *beta, float *y, int64_t incy);
RBL_API rbl_status rbl_dspmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                             const double *AP, const double *x, int64_t incx, const double *beta, double *y,
                             int64_t incy);

/* y = alpha A x + beta y, for a Hermitian A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chemv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zhemv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
                             int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);

/* hemv for a band matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
                             const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                             int64_t incy);
RBL_API rbl_status rbl_zhbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
                             const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                             int64_t incy);

/* hemv for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha,
                             const void *AP, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zhpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha,
                             const void *AP, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);

/* x = op(A) x, for a triangular A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_strmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const float *A, int64_t lda, float *x, int64_t incx);
RBL_API rbl_status rbl_dtrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const double *A, int64_t lda, double *x, int64_t incx);
RBL_API rbl_status rbl_ctrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *A, int64_t lda, void *x, int64_t incx);
RBL_API rbl_status rbl_ztrmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *A, int64_t lda, void *x, int64_t incx);

/* trmv for a band matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_stbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const float *A, int64_t lda, float *x, int64_t incx);
RBL_API rbl_status rbl_dtbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const double *A, int64_t lda, double *x, int64_t incx);
RBL_API rbl_status rbl_ctbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const void *A, int64_t lda, void *x, int64_t incx);
RBL_API rbl_status rbl_ztbmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const void *A, int64_t lda, void *x, int64_t incx);

/* trmv for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_stpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const float *AP, float *x, int64_t incx);
RBL_API rbl_status rbl_dtpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const double *AP, double *x, int64_t incx);
RBL_API rbl_status rbl_ctpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *AP, void *x, int64_t incx);
RBL_API rbl_status rbl_ztpmv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *AP, void *x, int64_t incx);

/* A = alpha x y^T + A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sger(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const float *alpha, const float *x,
                            int64_t incx, const float *y, int64_t incy, float *A, int64_t lda);
RBL_API rbl_status rbl_dger(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const double *alpha, const double *x,
                            int64_t incx, const double *y, int64_t incy, double *A, int64_t lda);
RBL_API rbl_status rbl_cgeru(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);
RBL_API rbl_status rbl_zgeru(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);

/* A = alpha x y^H + A. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cgerc(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);
RBL_API rbl_status rbl_zgerc(rbl_handle h, rbl_round mode, int64_t m, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);

/* A = alpha x x^T + A, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                            const float *x, int64_t incx, float *A, int64_t lda);
RBL_API rbl_status rbl_dsyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                            const double *x, int64_t incx, double *A, int64_t lda);
RBL_API rbl_status rbl_csyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                            int64_t incx, void *A, int64_t lda);
RBL_API rbl_status rbl_zsyr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                            int64_t incx, void *A, int64_t lda);

/* syr for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sspr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                            const float *x, int64_t incx, float *AP);
RBL_API rbl_status rbl_dspr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                            const double *x, int64_t incx, double *AP);

/* A = alpha x x^H + A, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cher(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const void *x,
                            int64_t incx, void *A, int64_t lda);
RBL_API rbl_status rbl_zher(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                            const void *x, int64_t incx, void *A, int64_t lda);

/* her for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chpr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha, const void *x,
                            int64_t incx, void *AP);
RBL_API rbl_status rbl_zhpr(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                            const void *x, int64_t incx, void *AP);

/* A = alpha x y^T + alpha y x^T + A, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                             const float *x, int64_t incx, const float *y, int64_t incy, float *A, int64_t lda);
RBL_API rbl_status rbl_dsyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                             const double *x, int64_t incx, const double *y, int64_t incy, double *A, int64_t lda);
RBL_API rbl_status rbl_csyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);
RBL_API rbl_status rbl_zsyr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);

/* syr2 for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sspr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const float *alpha,
                             const float *x, int64_t incx, const float *y, int64_t incy, float *AP);
RBL_API rbl_status rbl_dspr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const double *alpha,
                             const double *x, int64_t incx, const double *y, int64_t incy, double *AP);

/* A = alpha x y^H + conj(alpha) y x^H + A, in one triangle. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cher2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);
RBL_API rbl_status rbl_zher2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);

/* her2 for a packed matrix. Takes RBL_ONCE. */
RBL_API rbl_status rbl_chpr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *AP);
RBL_API rbl_status rbl_zhpr2(rbl_handle h, rbl_round mode, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
                             int64_t incx, const void *y, int64_t incy, void *AP);

#endif
