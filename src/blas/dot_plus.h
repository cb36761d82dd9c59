/* A dot product with an addend, rounded once. libroundblas_mpi uses it to find the error of an approximate sum. */
#ifndef RBL_BLAS_DOT_PLUS_H
#define RBL_BLAS_DOT_PLUS_H

#include "runtime/call.h"

/* The body of result = addend + the sum of op(x[i]) y[i], for a call with RBL_ONCE and n > 0. */
RBL_PRIVATE_API void rbl_dot_plus(rbl_call *call, rbl_op op, int64_t n, const rbl_scalar *addend, const void *x,
                                  int64_t incx, const void *y, int64_t incy, void *result);

#endif
