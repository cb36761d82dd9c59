/* Generated from codegen/routines_entrywise.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/blas. */
#ifndef RBL_BLAS_TYPED_ENTRYWISE_H
#define RBL_BLAS_TYPED_ENTRYWISE_H

#include "runtime/arguments.h"

#include <roundblas/entrywise.h>

void rbl_binary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                void *z, int64_t incz);
void rbl_unary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, void *y, int64_t incy);
void rbl_ternary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                 const void *z, int64_t incz, void *w, int64_t incw);
void rbl_geam(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, const void *alpha, const void *A,
              int64_t lda, const void *beta, const void *B, int64_t ldb, void *C, int64_t ldc);
void rbl_dgmm(rbl_call *call, rbl_side side, int64_t m, int64_t n, const void *A, int64_t lda, const void *x,
              int64_t incx, void *C, int64_t ldc);

#endif
