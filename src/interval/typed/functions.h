/* Generated from codegen/routines_functions.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/interval. */
#ifndef RBL_INTERVAL_TYPED_FUNCTIONS_H
#define RBL_INTERVAL_TYPED_FUNCTIONS_H

#include "runtime/arguments.h"

#include <roundblas/functions.h>

void rbl_interval_function(rbl_call *call, rbl_function function, int64_t n, const void *xlo, const void *xhi,
                           int64_t incx, void *ylo, void *yhi, int64_t incy);
void rbl_interval_atan2(rbl_call *call, int64_t n, const void *ylo, const void *yhi, int64_t incy, const void *xlo,
                        const void *xhi, int64_t incx, void *zlo, void *zhi, int64_t incz);
void rbl_interval_pow(rbl_call *call, int64_t n, const void *xlo, const void *xhi, int64_t incx, const void *ylo,
                      const void *yhi, int64_t incy, void *zlo, void *zhi, int64_t incz);
void rbl_interval_pown(rbl_call *call, int64_t n, int64_t exponent, const void *xlo, const void *xhi, int64_t incx,
                       void *ylo, void *yhi, int64_t incy);

#endif
