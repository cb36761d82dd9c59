/* Generated from codegen/routines_convolution.c. Do not edit. */
/* clang-format off */
/* Convolutions and Fourier transforms. */
#ifndef ROUNDBLAS_CONVOLUTION_H
#define ROUNDBLAS_CONVOLUTION_H

#include <roundblas/types.h>

#include <roundblas/interval.h>

/* Arrays are contiguous, and their first index runs fastest. For two axes, give the third a length of 1.
   Along each axis x has m entries, y has n, and their full convolution has m + n - 1. z receives k of
   those, starting at the zero-based index `first`. */

/* z[i] = the sum over l of x[l] y[first + i - l]. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sconv(rbl_handle h, rbl_round mode, int64_t m, const float *x, int64_t n, const float *y,
                             int64_t first, int64_t k, float *z);
RBL_API rbl_status rbl_dconv(rbl_handle h, rbl_round mode, int64_t m, const double *x, int64_t n, const double *y,
                             int64_t first, int64_t k, double *z);
RBL_API rbl_status rbl_cconv(rbl_handle h, rbl_round mode, int64_t m, const void *x, int64_t n, const void *y,
                             int64_t first, int64_t k, void *z);
RBL_API rbl_status rbl_zconv(rbl_handle h, rbl_round mode, int64_t m, const void *x, int64_t n, const void *y,
                             int64_t first, int64_t k, void *z);

/* The convolution of arrays with three axes. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const float *x,
                              int64_t n1, int64_t n2, int64_t n3, const float *y, int64_t first1, int64_t first2,
                              int64_t first3, int64_t k1, int64_t k2, int64_t k3, float *z);
RBL_API rbl_status rbl_dconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const double *x,
                              int64_t n1, int64_t n2, int64_t n3, const double *y, int64_t first1, int64_t first2,
                              int64_t first3, int64_t k1, int64_t k2, int64_t k3, double *z);
RBL_API rbl_status rbl_cconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const void *x,
                              int64_t n1, int64_t n2, int64_t n3, const void *y, int64_t first1, int64_t first2,
                              int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *z);
RBL_API rbl_status rbl_zconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const void *x,
                              int64_t n1, int64_t n2, int64_t n3, const void *y, int64_t first1, int64_t first2,
                              int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *z);

/* z[i] encloses the sum over l of x[l] y[first + i - l]. */
RBL_API rbl_status rbl_sconv_interval(rbl_handle h, rbl_method method, int64_t m, const float *xlo, const float *xhi,
                                      int64_t n, const float *ylo, const float *yhi, int64_t first, int64_t k,
                                      float *zlo, float *zhi);
RBL_API rbl_status rbl_dconv_interval(rbl_handle h, rbl_method method, int64_t m, const double *xlo,
                                      const double *xhi, int64_t n, const double *ylo, const double *yhi,
                                      int64_t first, int64_t k, double *zlo, double *zhi);
RBL_API rbl_status rbl_cconv_interval(rbl_handle h, rbl_method method, int64_t m, const void *xlo, const void *xhi,
                                      int64_t n, const void *ylo, const void *yhi, int64_t first, int64_t k,
                                      void *zlo, void *zhi);
RBL_API rbl_status rbl_zconv_interval(rbl_handle h, rbl_method method, int64_t m, const void *xlo, const void *xhi,
                                      int64_t n, const void *ylo, const void *yhi, int64_t first, int64_t k,
                                      void *zlo, void *zhi);

/* Encloses the convolution of arrays with three axes. */
RBL_API rbl_status rbl_sconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3,
                                       const float *xlo, const float *xhi, int64_t n1, int64_t n2, int64_t n3,
                                       const float *ylo, const float *yhi, int64_t first1, int64_t first2,
                                       int64_t first3, int64_t k1, int64_t k2, int64_t k3, float *zlo, float *zhi);
RBL_API rbl_status rbl_dconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3,
                                       const double *xlo, const double *xhi, int64_t n1, int64_t n2, int64_t n3,
                                       const double *ylo, const double *yhi, int64_t first1, int64_t first2,
                                       int64_t first3, int64_t k1, int64_t k2, int64_t k3, double *zlo, double *zhi);
RBL_API rbl_status rbl_cconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3,
                                       const void *xlo, const void *xhi, int64_t n1, int64_t n2, int64_t n3,
                                       const void *ylo, const void *yhi, int64_t first1, int64_t first2,
                                       int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *zlo, void *zhi);
RBL_API rbl_status rbl_zconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3,
                                       const void *xlo, const void *xhi, int64_t n1, int64_t n2, int64_t n3,
                                       const void *ylo, const void *yhi, int64_t first1, int64_t first2,
                                       int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *zlo, void *zhi);

/* The discrete Fourier transform along the middle axis: y[a, j, b] encloses the sum over l of x[a, l, b] exp(-2 pi i j
   l / n), for arrays of m by n by k. y may be x. */
RBL_API rbl_status rbl_cfft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                                     void *ylo, void *yhi);
RBL_API rbl_status rbl_zfft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                                     void *ylo, void *yhi);

/* The inverse transform: y[a, j, b] encloses the sum over l of x[a, l, b] exp(2 pi i j l / n) / n. y may be x. */
RBL_API rbl_status rbl_cifft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                                      void *ylo, void *yhi);
RBL_API rbl_status rbl_zifft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                                      void *ylo, void *yhi);

#endif
