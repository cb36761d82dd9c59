/* Generated from codegen/routines_sparse.c. Do not edit. */
/* clang-format off */
/* Products of sparse matrices. */
#ifndef ROUNDBLAS_SPARSE_H
#define ROUNDBLAS_SPARSE_H

#include <roundblas/types.h>

#include <roundblas/interval.h>

/* A matrix in compressed sparse rows (CSR) has nnz stored entries. Row i has entries row_ptr[i] to
   row_ptr[i + 1] - 1, and entry e has the value A[e] and the column col_ind[e]. All indices count from
   zero. The entries of a row may come in any order, and repeated ones stand for their exact sum. Every call
   checks the indices. */

/* Whether row_ptr and col_ind hold int32_t or int64_t. */
typedef enum { RBL_INDEX_32 = 32, RBL_INDEX_64 = 64 } rbl_index_type;

/* y = alpha op(A) x + beta y, where A is m by n. Takes RBL_ONCE. */
RBL_API rbl_status rbl_scsrmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t nnz,
                              const float *alpha, const float *A, rbl_index_type index_type, const void *row_ptr,
                              const void *col_ind, const float *x, int64_t incx, const float *beta, float *y,
                              int64_t incy);
RBL_API rbl_status rbl_dcsrmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t nnz,
                              const double *alpha, const double *A, rbl_index_type index_type, const void *row_ptr,
                              const void *col_ind, const double *x, int64_t incx, const double *beta, double *y,
                              int64_t incy);
RBL_API rbl_status rbl_ccsrmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t nnz,
                              const void *alpha, const void *A, rbl_index_type index_type, const void *row_ptr,
                              const void *col_ind, const void *x, int64_t incx, const void *beta, void *y,
                              int64_t incy);
RBL_API rbl_status rbl_zcsrmv(rbl_handle h, rbl_round mode, rbl_op trans, int64_t m, int64_t n, int64_t nnz,
                              const void *alpha, const void *A, rbl_index_type index_type, const void *row_ptr,
                              const void *col_ind, const void *x, int64_t incx, const void *beta, void *y,
                              int64_t incy);

/* C = alpha op(A) op(B) + beta C, where op(A) is m by k, and B and C are dense. Takes RBL_ONCE. */
RBL_API rbl_status rbl_scsrmm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                              int64_t k, int64_t nnz, const float *alpha, const float *A, rbl_index_type index_type,
                              const void *row_ptr, const void *col_ind, const float *B, int64_t ldb,
                              const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dcsrmm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                              int64_t k, int64_t nnz, const double *alpha, const double *A, rbl_index_type index_type,
                              const void *row_ptr, const void *col_ind, const double *B, int64_t ldb,
                              const double *beta, double *C, int64_t ldc);
RBL_API rbl_status rbl_ccsrmm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                              int64_t k, int64_t nnz, const void *alpha, const void *A, rbl_index_type index_type,
                              const void *row_ptr, const void *col_ind, const void *B, int64_t ldb, const void *beta,
                              void *C, int64_t ldc);
RBL_API rbl_status rbl_zcsrmm(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                              int64_t k, int64_t nnz, const void *alpha, const void *A, rbl_index_type index_type,
                              const void *row_ptr, const void *col_ind, const void *B, int64_t ldb, const void *beta,
                              void *C, int64_t ldc);

/* y encloses alpha op(A) x + beta y. */
RBL_API rbl_status rbl_scsrmv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                       int64_t nnz, const float *alpha, const float *Alo, const float *Ahi,
                                       rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                       const float *xlo, const float *xhi, int64_t incx, const float *beta,
                                       float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dcsrmv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                       int64_t nnz, const double *alpha, const double *Alo, const double *Ahi,
                                       rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                       const double *xlo, const double *xhi, int64_t incx, const double *beta,
                                       double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_ccsrmv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                       int64_t nnz, const void *alpha, const void *Alo, const void *Ahi,
                                       rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                       const void *xlo, const void *xhi, int64_t incx, const void *beta, void *ylo,
                                       void *yhi, int64_t incy);
RBL_API rbl_status rbl_zcsrmv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                       int64_t nnz, const void *alpha, const void *Alo, const void *Ahi,
                                       rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                       const void *xlo, const void *xhi, int64_t incx, const void *beta, void *ylo,
                                       void *yhi, int64_t incy);

/* C encloses alpha op(A) op(B) + beta C. */
RBL_API rbl_status rbl_scsrmm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                       int64_t n, int64_t k, int64_t nnz, const float *alpha, const float *Alo,
                                       const float *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const float *Blo, const float *Bhi, int64_t ldb,
                                       const float *beta, float *Clo, float *Chi, int64_t ldc);
RBL_API rbl_status rbl_dcsrmm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                       int64_t n, int64_t k, int64_t nnz, const double *alpha, const double *Alo,
                                       const double *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const double *Blo, const double *Bhi, int64_t ldb,
                                       const double *beta, double *Clo, double *Chi, int64_t ldc);
RBL_API rbl_status rbl_ccsrmm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                       int64_t n, int64_t k, int64_t nnz, const void *alpha, const void *Alo,
                                       const void *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const void *Blo, const void *Bhi, int64_t ldb,
                                       const void *beta, void *Clo, void *Chi, int64_t ldc);
RBL_API rbl_status rbl_zcsrmm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                       int64_t n, int64_t k, int64_t nnz, const void *alpha, const void *Alo,
                                       const void *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const void *Blo, const void *Bhi, int64_t ldb,
                                       const void *beta, void *Clo, void *Chi, int64_t ldc);

/* AT = A^T. A product with AT gives the same bits as one with A and RBL_OP_T, and is faster. */
RBL_API rbl_status rbl_scsr_transpose(rbl_handle h, int64_t m, int64_t n, int64_t nnz, const float *A,
                                      rbl_index_type index_type, const void *row_ptr, const void *col_ind, float *AT,
                                      void *AT_row_ptr, void *AT_col_ind);
RBL_API rbl_status rbl_dcsr_transpose(rbl_handle h, int64_t m, int64_t n, int64_t nnz, const double *A,
                                      rbl_index_type index_type, const void *row_ptr, const void *col_ind, double *AT,
                                      void *AT_row_ptr, void *AT_col_ind);
RBL_API rbl_status rbl_ccsr_transpose(rbl_handle h, int64_t m, int64_t n, int64_t nnz, const void *A,
                                      rbl_index_type index_type, const void *row_ptr, const void *col_ind, void *AT,
                                      void *AT_row_ptr, void *AT_col_ind);
RBL_API rbl_status rbl_zcsr_transpose(rbl_handle h, int64_t m, int64_t n, int64_t nnz, const void *A,
                                      rbl_index_type index_type, const void *row_ptr, const void *col_ind, void *AT,
                                      void *AT_row_ptr, void *AT_col_ind);

#endif
