/* Generated from codegen/routines_convolution.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/convolution. */
#ifndef RBL_CONVOLUTION_TYPED_CONVOLUTION_H
#define RBL_CONVOLUTION_TYPED_CONVOLUTION_H

#include "runtime/arguments.h"

#include <roundblas/convolution.h>

void rbl_conv(rbl_call *call, int64_t m, const void *x, int64_t n, const void *y, int64_t first, int64_t k, void *z);
void rbl_conv3(rbl_call *call, int64_t m1, int64_t m2, int64_t m3, const void *x, int64_t n1, int64_t n2, int64_t n3,
               const void *y, int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3,
               void *z);
void rbl_interval_conv(rbl_call *call, rbl_method method, int64_t m, const void *xlo, const void *xhi, int64_t n,
                       const void *ylo, const void *yhi, int64_t first, int64_t k, void *zlo, void *zhi);
void rbl_interval_conv3(rbl_call *call, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const void *xlo,
                        const void *xhi, int64_t n1, int64_t n2, int64_t n3, const void *ylo, const void *yhi,
                        int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *zlo,
                        void *zhi);
void rbl_interval_fft(rbl_call *call, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi, void *ylo,
                      void *yhi);
void rbl_interval_ifft(rbl_call *call, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi, void *ylo,
                       void *yhi);

#endif
