/* Generated from codegen/routines_stochastic.c. Do not edit. */
/* clang-format off */
/* Stochastic rounding. The results are not bounds. */
#ifndef ROUNDBLAS_STOCHASTIC_H
#define ROUNDBLAS_STOCHASTIC_H

#include <roundblas/types.h>

/* Each routine is short for its counterpart in <roundblas/formats.h>, called with the type's own format,
   RBL_STOCHASTIC and a new generator with this seed. Calls with the same seed use the same random numbers,
   so give each call a different seed. */

/* The sum of x[i]. */
RBL_API rbl_status rbl_ssum_stochastic(rbl_handle h, uint64_t seed, int64_t n, const float *x, int64_t incx,
                                       float *result);
RBL_API rbl_status rbl_dsum_stochastic(rbl_handle h, uint64_t seed, int64_t n, const double *x, int64_t incx,
                                       double *result);
RBL_API rbl_status rbl_csum_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                       void *result);
RBL_API rbl_status rbl_zsum_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                       void *result);

/* The sum of x[i] y[i]. */
RBL_API rbl_status rbl_sdot_stochastic(rbl_handle h, uint64_t seed, int64_t n, const float *x, int64_t incx,
                                       const float *y, int64_t incy, float *result);
RBL_API rbl_status rbl_ddot_stochastic(rbl_handle h, uint64_t seed, int64_t n, const double *x, int64_t incx,
                                       const double *y, int64_t incy, double *result);
RBL_API rbl_status rbl_cdotu_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                        const void *y, int64_t incy, void *result);
RBL_API rbl_status rbl_zdotu_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                        const void *y, int64_t incy, void *result);

/* The sum of conj(x[i]) y[i]. */
RBL_API rbl_status rbl_cdotc_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                        const void *y, int64_t incy, void *result);
RBL_API rbl_status rbl_zdotc_stochastic(rbl_handle h, uint64_t seed, int64_t n, const void *x, int64_t incx,
                                        const void *y, int64_t incy, void *result);

/* y = alpha op(A) x + beta y. */
RBL_API rbl_status rbl_sgemv_stochastic(rbl_handle h, uint64_t seed, rbl_op trans, int64_t m, int64_t n,
                                        const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx,
                                        const float *beta, float *y, int64_t incy);
RBL_API rbl_status rbl_dgemv_stochastic(rbl_handle h, uint64_t seed, rbl_op trans, int64_t m, int64_t n,
                                        const double *alpha, const double *A, int64_t lda, const double *x,
                                        int64_t incx, const double *beta, double *y, int64_t incy);
RBL_API rbl_status rbl_cgemv_stochastic(rbl_handle h, uint64_t seed, rbl_op trans, int64_t m, int64_t n,
                                        const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx,
                                        const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zgemv_stochastic(rbl_handle h, uint64_t seed, rbl_op trans, int64_t m, int64_t n,
                                        const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx,
                                        const void *beta, void *y, int64_t incy);

/* C = alpha op(A) op(B) + beta C. */
RBL_API rbl_status rbl_sgemm_stochastic(rbl_handle h, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m,
                                        int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda,
                                        const float *B, int64_t ldb, const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgemm_stochastic(rbl_handle h, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m,
                                        int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda,
                                        const double *B, int64_t ldb, const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_cgemm_stochastic(rbl_handle h, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m,
                                        int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                        const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zgemm_stochastic(rbl_handle h, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m,
                                        int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                        const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);

#endif
