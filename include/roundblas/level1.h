/* Generated from codegen/routines_level1.c. Do not edit. */
/* clang-format off */
/* Level 1: vectors. */
#ifndef ROUNDBLAS_LEVEL1_H
#define ROUNDBLAS_LEVEL1_H

#include <roundblas/types.h>

/* These are the routines of the BLAS, with the parameters of cuBLAS v2 and a rounding mode. With RBL_UP each
   result is at least the exact one, and with RBL_DOWN at most, in both real and imaginary parts. Entry i of x
   is x[i * incx], and a negative increment runs through the array backwards. Scalars and results are passed
   by pointer, on the host unless rbl_set_pointer_mode says otherwise. */

/* y = alpha x + y. Takes RBL_ONCE. */
RBL_API rbl_status rbl_saxpy(rbl_handle h, rbl_round mode, int64_t n, const float *alpha, const float *x,
                             int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_daxpy(rbl_handle h, rbl_round mode, int64_t n, const double *alpha, const double *x,
                             int64_t incx, double *y, int64_t incy);
RBL_API rbl_status rbl_caxpy(rbl_handle h, rbl_round mode, int64_t n, const void *alpha, const void *x, int64_t incx,
                             void *y, int64_t incy);
RBL_API rbl_status rbl_zaxpy(rbl_handle h, rbl_round mode, int64_t n, const void *alpha, const void *x, int64_t incx,
                             void *y, int64_t incy);

/* x = alpha x. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sscal(rbl_handle h, rbl_round mode, int64_t n, const float *alpha, float *x, int64_t incx);
RBL_API rbl_status rbl_dscal(rbl_handle h, rbl_round mode, int64_t n, const double *alpha, double *x, int64_t incx);
RBL_API rbl_status rbl_cscal(rbl_handle h, rbl_round mode, int64_t n, const void *alpha, void *x, int64_t incx);
RBL_API rbl_status rbl_zscal(rbl_handle h, rbl_round mode, int64_t n, const void *alpha, void *x, int64_t incx);

/* x = alpha x, for a real alpha. Takes RBL_ONCE. */
RBL_API rbl_status rbl_csscal(rbl_handle h, rbl_round mode, int64_t n, const float *alpha, void *x, int64_t incx);
RBL_API rbl_status rbl_zdscal(rbl_handle h, rbl_round mode, int64_t n, const double *alpha, void *x, int64_t incx);

/* y = x. */
RBL_API rbl_status rbl_scopy(rbl_handle h, int64_t n, const float *x, int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_dcopy(rbl_handle h, int64_t n, const double *x, int64_t incx, double *y, int64_t incy);
RBL_API rbl_status rbl_ccopy(rbl_handle h, int64_t n, const void *x, int64_t incx, void *y, int64_t incy);
RBL_API rbl_status rbl_zcopy(rbl_handle h, int64_t n, const void *x, int64_t incx, void *y, int64_t incy);

/* Exchanges x and y. */
RBL_API rbl_status rbl_sswap(rbl_handle h, int64_t n, float *x, int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_dswap(rbl_handle h, int64_t n, double *x, int64_t incx, double *y, int64_t incy);
RBL_API rbl_status rbl_cswap(rbl_handle h, int64_t n, void *x, int64_t incx, void *y, int64_t incy);
RBL_API rbl_status rbl_zswap(rbl_handle h, int64_t n, void *x, int64_t incx, void *y, int64_t incy);

/* The sum of x[i] y[i]. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sdot(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                            int64_t incy, float *result);
RBL_API rbl_status rbl_ddot(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                            int64_t incy, double *result);
RBL_API rbl_status rbl_cdotu(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                             int64_t incy, void *result);
RBL_API rbl_status rbl_zdotu(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                             int64_t incy, void *result);

/* The sum of conj(x[i]) y[i]. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cdotc(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                             int64_t incy, void *result);
RBL_API rbl_status rbl_zdotc(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                             int64_t incy, void *result);

/* addend plus the sum of x[i] y[i], accumulated in binary64. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sdsdot(rbl_handle h, rbl_round mode, int64_t n, const float *addend, const float *x,
                              int64_t incx, const float *y, int64_t incy, float *result);

/* The sum of x[i] y[i], accumulated and returned in binary64. Takes RBL_ONCE. */
RBL_API rbl_status rbl_dsdot(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                             int64_t incy, double *result);

/* The sum of x[i]. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssum(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *result);
RBL_API rbl_status rbl_dsum(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, double *result);
RBL_API rbl_status rbl_csum(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result);
RBL_API rbl_status rbl_zsum(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result);

/* The sum of |re x[i]| + |im x[i]|. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sasum(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *result);
RBL_API rbl_status rbl_dasum(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, double *result);
RBL_API rbl_status rbl_scasum(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, float *result);
RBL_API rbl_status rbl_dzasum(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, double *result);

/* The Euclidean norm. Takes RBL_ONCE. */
RBL_API rbl_status rbl_snrm2(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *result);
RBL_API rbl_status rbl_dnrm2(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, double *result);
RBL_API rbl_status rbl_scnrm2(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, float *result);
RBL_API rbl_status rbl_dznrm2(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, double *result);

/* The first one-based index of the largest |re| + |im|. The real types take RBL_ONCE. */
RBL_API rbl_status rbl_isamax(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_idamax(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_icamax(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_izamax(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, int64_t *result);

/* The first one-based index of the smallest |re| + |im|. The real types take RBL_ONCE. */
RBL_API rbl_status rbl_isamin(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_idamin(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_icamin(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, int64_t *result);
RBL_API rbl_status rbl_izamin(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, int64_t *result);

/* (x, y) = (c x + s y, c y - conj(s) x). Takes RBL_ONCE. */
RBL_API rbl_status rbl_srot(rbl_handle h, rbl_round mode, int64_t n, float *x, int64_t incx, float *y, int64_t incy,
                            const float *c, const float *s);
RBL_API rbl_status rbl_drot(rbl_handle h, rbl_round mode, int64_t n, double *x, int64_t incx, double *y, int64_t incy,
                            const double *c, const double *s);
RBL_API rbl_status rbl_crot(rbl_handle h, rbl_round mode, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
                            const float *c, const void *s);
RBL_API rbl_status rbl_zrot(rbl_handle h, rbl_round mode, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
                            const double *c, const void *s);

/* rot for a real s. Takes RBL_ONCE. */
RBL_API rbl_status rbl_csrot(rbl_handle h, rbl_round mode, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
                             const float *c, const float *s);
RBL_API rbl_status rbl_zdrot(rbl_handle h, rbl_round mode, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
                             const double *c, const double *s);

/* Finds the rotation that zeroes b. The results are not bounds. */
RBL_API rbl_status rbl_srotg(rbl_handle h, rbl_round mode, float *a, float *b, float *c, float *s);
RBL_API rbl_status rbl_drotg(rbl_handle h, rbl_round mode, double *a, double *b, double *c, double *s);
RBL_API rbl_status rbl_crotg(rbl_handle h, rbl_round mode, void *a, void *b, float *c, void *s);
RBL_API rbl_status rbl_zrotg(rbl_handle h, rbl_round mode, void *a, void *b, double *c, void *s);

/* Applies a modified Givens rotation, which param gives as five numbers. Takes RBL_ONCE. */
RBL_API rbl_status rbl_srotm(rbl_handle h, rbl_round mode, int64_t n, float *x, int64_t incx, float *y, int64_t incy,
                             const float *param);
RBL_API rbl_status rbl_drotm(rbl_handle h, rbl_round mode, int64_t n, double *x, int64_t incx, double *y,
                             int64_t incy, const double *param);

/* Finds a modified rotation. The results are not bounds. */
RBL_API rbl_status rbl_srotmg(rbl_handle h, rbl_round mode, float *d1, float *d2, float *x1, const float *y1,
                              float *param);
RBL_API rbl_status rbl_drotmg(rbl_handle h, rbl_round mode, double *d1, double *d2, double *x1, const double *y1,
                              double *param);

#endif
