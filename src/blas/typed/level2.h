/* Generated from codegen/routines_level2.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/blas. */
#ifndef RBL_BLAS_TYPED_LEVEL2_H
#define RBL_BLAS_TYPED_LEVEL2_H

#include "runtime/arguments.h"

#include <roundblas/level2.h>

void rbl_gemv(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda,
              const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
void rbl_gemv_down_up(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                      int64_t lda, const void *x, int64_t incx, const void *beta, void *ydown, void *yup,
                      int64_t incy);
void rbl_gbmv(rbl_call *call, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha,
              const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
void rbl_gemv_batched(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                      int64_t lda, const void *x, int64_t incx, const void *beta, const void *y, int64_t incy,
                      int64_t batch_count);
void rbl_gemv_strided_batched(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                              int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x,
                              const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_count);
void rbl_symv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
              int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
void rbl_sbmv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
              const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
void rbl_spmv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *AP,
              const void *x, int64_t incx, const void *beta, void *y, int64_t incy);
void rbl_trmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *A, int64_t lda,
              void *x, int64_t incx);
void rbl_tbmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k, const void *A,
              int64_t lda, void *x, int64_t incx);
void rbl_tpmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *AP, void *x,
              int64_t incx);
void rbl_ger(rbl_call *call, rbl_op op, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx,
             const void *y, int64_t incy, void *A, int64_t lda);
void rbl_syr(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
             int64_t incx, void *A, int64_t lda);
void rbl_spr(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
             int64_t incx, void *AP);
void rbl_syr2(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
              int64_t incx, const void *y, int64_t incy, void *A, int64_t lda);
void rbl_spr2(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
              int64_t incx, const void *y, int64_t incy, void *AP);

#endif
