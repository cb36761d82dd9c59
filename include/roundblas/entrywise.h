/* Generated from codegen/routines_entrywise.c. Do not edit. */
/* clang-format off */
/* Entrywise arithmetic on vectors and matrices. */
#ifndef ROUNDBLAS_ENTRYWISE_H
#define ROUNDBLAS_ENTRYWISE_H

#include <roundblas/types.h>

/* Vectors, scalars and modes are as in level1.h. Matrices are column-major: entry (i, j) of A is
   A[i + j * lda]. op(A) is A, its transpose or its conjugate transpose, as the rbl_op argument says. */

/* z = x + y. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sadd(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dadd(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, double *z, int64_t incz);
RBL_API rbl_status rbl_cadd(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);
RBL_API rbl_status rbl_zadd(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);

/* z = x - y. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssub(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dsub(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, double *z, int64_t incz);
RBL_API rbl_status rbl_csub(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);
RBL_API rbl_status rbl_zsub(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);

/* z = x y. Takes RBL_ONCE. */
RBL_API rbl_status rbl_smul(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dmul(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, double *z, int64_t incz);
RBL_API rbl_status rbl_cmul(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);
RBL_API rbl_status rbl_zmul(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);

/* z = x / y. The real types take RBL_ONCE. */
RBL_API rbl_status rbl_sdiv(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_ddiv(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, double *z, int64_t incz);
RBL_API rbl_status rbl_cdiv(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);
RBL_API rbl_status rbl_zdiv(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, void *z, int64_t incz);

/* y = the square root of x. The real types take RBL_ONCE. */
RBL_API rbl_status rbl_ssqrt(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *y,
                             int64_t incy);
RBL_API rbl_status rbl_dsqrt(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, double *y,
                             int64_t incy);
RBL_API rbl_status rbl_csqrt(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y,
                             int64_t incy);
RBL_API rbl_status rbl_zsqrt(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y,
                             int64_t incy);

/* w = x y + z. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sfma(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, const float *z, int64_t incz, float *w, int64_t incw);
RBL_API rbl_status rbl_dfma(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, const double *z, int64_t incz, double *w, int64_t incw);
RBL_API rbl_status rbl_cfma(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, const void *z, int64_t incz, void *w, int64_t incw);
RBL_API rbl_status rbl_zfma(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                            int64_t incy, const void *z, int64_t incz, void *w, int64_t incw);

/* y = the modulus of x. Takes RBL_ONCE. */
RBL_API rbl_status rbl_scabs(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, float *y,
                             int64_t incy);
RBL_API rbl_status rbl_dzabs(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, double *y,
                             int64_t incy);

/* y = x, rounded to binary32. Takes RBL_ONCE. */
RBL_API rbl_status rbl_dnarrow(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, float *y,
                               int64_t incy);
RBL_API rbl_status rbl_znarrow(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y,
                               int64_t incy);

/* C = alpha op(A) + beta op(B). Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             const float *alpha, const float *A, int64_t lda, const float *beta, const float *B,
                             int64_t ldb, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             const double *alpha, const double *A, int64_t lda, const double *beta, const double *B,
                             int64_t ldb, double *C, int64_t ldc);
RBL_API rbl_status rbl_cgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *beta, const void *B,
                             int64_t ldb, void *C, int64_t ldc);
RBL_API rbl_status rbl_zgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                             const void *alpha, const void *A, int64_t lda, const void *beta, const void *B,
                             int64_t ldb, void *C, int64_t ldc);

/* C = diag(x) A or A diag(x). Takes RBL_ONCE. */
RBL_API rbl_status rbl_sdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const float *A,
                             int64_t lda, const float *x, int64_t incx, float *C, int64_t ldc);
RBL_API rbl_status rbl_ddgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const double *A,
                             int64_t lda, const double *x, int64_t incx, double *C, int64_t ldc);
RBL_API rbl_status rbl_cdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const void *A,
                             int64_t lda, const void *x, int64_t incx, void *C, int64_t ldc);
RBL_API rbl_status rbl_zdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const void *A,
                             int64_t lda, const void *x, int64_t incx, void *C, int64_t ldc);

#endif
