/* Generated from codegen/routines_level1.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/blas. */
#ifndef RBL_BLAS_TYPED_LEVEL1_H
#define RBL_BLAS_TYPED_LEVEL1_H

#include "runtime/arguments.h"

#include <roundblas/level1.h>

void rbl_axpy(rbl_call *call, int64_t n, const void *alpha, const void *x, int64_t incx, void *y, int64_t incy);
void rbl_scal(rbl_call *call, rbl_scalar_kind kind, int64_t n, const void *alpha, void *x, int64_t incx);
void rbl_copy_vector(rbl_call *call, int64_t n, const void *x, int64_t incx, void *y, int64_t incy);
void rbl_swap(rbl_call *call, int64_t n, void *x, int64_t incx, void *y, int64_t incy);
void rbl_dot(rbl_call *call, rbl_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
             void *result);
void rbl_wide_dot_plus(rbl_call *call, int64_t n, const void *addend, const void *x, int64_t incx, const void *y,
                       int64_t incy, void *result);
void rbl_wide_dot(rbl_call *call, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result);
void rbl_sum(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result);
void rbl_asum(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result);
void rbl_nrm2(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result);
void rbl_iamax(rbl_call *call, int64_t n, const void *x, int64_t incx, int64_t *result);
void rbl_iamin(rbl_call *call, int64_t n, const void *x, int64_t incx, int64_t *result);
void rbl_rot(rbl_call *call, rbl_scalar_kind kind, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
             const void *c, const void *s);
void rbl_rotg(rbl_call *call, void *a, void *b, void *c, void *s);
void rbl_rotm(rbl_call *call, int64_t n, void *x, int64_t incx, void *y, int64_t incy, const void *param);
void rbl_rotmg(rbl_call *call, void *d1, void *d2, void *x1, const void *y1, void *param);

#endif
