/* Generated from codegen/routines_solve.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/blas. */
#ifndef RBL_BLAS_TYPED_SOLVE_H
#define RBL_BLAS_TYPED_SOLVE_H

#include "runtime/arguments.h"

#include <roundblas/solve.h>

void rbl_trsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *A, int64_t lda,
              void *x, int64_t incx);
void rbl_tbsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k, const void *A,
              int64_t lda, void *x, int64_t incx);
void rbl_tpsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *AP, void *x,
              int64_t incx);
void rbl_trsm(rbl_call *call, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, void *B, int64_t ldb);

#endif
