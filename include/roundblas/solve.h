/* Generated from codegen/routines_solve.c. Do not edit. */
/* clang-format off */
/* Triangular solves. Every operation rounds in the mode, but the result is not a bound. */
#ifndef ROUNDBLAS_SOLVE_H
#define ROUNDBLAS_SOLVE_H

#include <roundblas/types.h>

/* Vectors, scalars and modes are as in level1.h. Matrices are column-major: entry (i, j) of A is
   A[i + j * lda]. op(A) is A, its transpose or its conjugate transpose, as the rbl_op argument says. */

/* Replaces x by the solution of op(A) solution = x. */
RBL_API rbl_status rbl_strsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const float *A, int64_t lda, float *x, int64_t incx);
RBL_API rbl_status rbl_dtrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const double *A, int64_t lda, double *x, int64_t incx);
RBL_API rbl_status rbl_ctrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *A, int64_t lda, void *x, int64_t incx);
RBL_API rbl_status rbl_ztrsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *A, int64_t lda, void *x, int64_t incx);

/* trsv for a band matrix. */
RBL_API rbl_status rbl_stbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const float *A, int64_t lda, float *x, int64_t incx);
RBL_API rbl_status rbl_dtbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const double *A, int64_t lda, double *x, int64_t incx);
RBL_API rbl_status rbl_ctbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const void *A, int64_t lda, void *x, int64_t incx);
RBL_API rbl_status rbl_ztbsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             int64_t k, const void *A, int64_t lda, void *x, int64_t incx);

/* trsv for a packed matrix. */
RBL_API rbl_status rbl_stpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const float *AP, float *x, int64_t incx);
RBL_API rbl_status rbl_dtpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const double *AP, double *x, int64_t incx);
RBL_API rbl_status rbl_ctpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *AP, void *x, int64_t incx);
RBL_API rbl_status rbl_ztpsv(rbl_handle h, rbl_round mode, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n,
                             const void *AP, void *x, int64_t incx);

/* Replaces B by the solution X of op(A) X = alpha B or X op(A) = alpha B. */
RBL_API rbl_status rbl_strsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, float *B,
                             int64_t ldb);
RBL_API rbl_status rbl_dtrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, double *B,
                             int64_t ldb);
RBL_API rbl_status rbl_ctrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, void *B,
                             int64_t ldb);
RBL_API rbl_status rbl_ztrsm(rbl_handle h, rbl_round mode, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag,
                             int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda, void *B,
                             int64_t ldb);

#endif
