/* Generated from codegen/routines_functions.c. Do not edit. */
/* clang-format off */
/* Elementary functions of intervals. */
#ifndef ROUNDBLAS_FUNCTIONS_H
#define ROUNDBLAS_FUNCTIONS_H

#include <roundblas/types.h>

/* Operands are as in interval.h. Each end of a result is the best possible floating-point number, or the
   next one outward. A result that is exactly representable is returned exactly. If an entry has a member
   outside the function's domain, the call fails with a message that names the entry, and nothing is
   written. */

/* The floating-point numbers just below and above pi and e, in binary64 and (with _F) in binary32. */
#define RBL_PI_LOWER 3.141592653589793115997963468544185161590576171875
#define RBL_PI_UPPER 3.141592653589793560087173318606801331043243408203125
#define RBL_PI_LOWER_F 3.141592502593994140625F
#define RBL_PI_UPPER_F 3.1415927410125732421875F
#define RBL_E_LOWER 2.718281828459045090795598298427648842334747314453125
#define RBL_E_UPPER 2.71828182845904553488480814849026501178741455078125
#define RBL_E_LOWER_F 2.71828174591064453125F
#define RBL_E_UPPER_F 2.7182819843292236328125F

/* y encloses exp(x). */
RBL_API rbl_status rbl_sexp_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dexp_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_cexp_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     void *ylo, void *yhi, int64_t incy);
RBL_API rbl_status rbl_zexp_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     void *ylo, void *yhi, int64_t incy);

/* y encloses exp(x) - 1. */
RBL_API rbl_status rbl_sexpm1_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                       float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dexpm1_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                       double *ylo, double *yhi, int64_t incy);

/* y encloses the principal logarithm of every nonzero member of x. x must not be [0, 0], and a real x must have no
   negative member. */
RBL_API rbl_status rbl_slog_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dlog_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_clog_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     void *ylo, void *yhi, int64_t incy);
RBL_API rbl_status rbl_zlog_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     void *ylo, void *yhi, int64_t incy);

/* y encloses log(1 + x). x must have a member above -1, and none below -1. */
RBL_API rbl_status rbl_slog1p_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                       float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dlog1p_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                       double *ylo, double *yhi, int64_t incy);

/* y encloses sin(x). */
RBL_API rbl_status rbl_ssin_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dsin_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *ylo, double *yhi, int64_t incy);

/* y encloses cos(x). */
RBL_API rbl_status rbl_scos_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dcos_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *ylo, double *yhi, int64_t incy);

/* y encloses tan(x), and is the whole line if x holds a pole. */
RBL_API rbl_status rbl_stan_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dtan_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *ylo, double *yhi, int64_t incy);

/* y encloses asin(x). x must lie in [-1, 1]. */
RBL_API rbl_status rbl_sasin_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dasin_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* y encloses acos(x). x must lie in [-1, 1]. */
RBL_API rbl_status rbl_sacos_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dacos_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* y encloses atan(x). */
RBL_API rbl_status rbl_satan_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_datan_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* y encloses sinh(x). */
RBL_API rbl_status rbl_ssinh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dsinh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* y encloses cosh(x). */
RBL_API rbl_status rbl_scosh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dcosh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* y encloses tanh(x). */
RBL_API rbl_status rbl_stanh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dtanh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);

/* z encloses the angle in (-pi, pi] of every point (x, y) but the origin. x and y must not both be [0, 0]. */
RBL_API rbl_status rbl_satan2_interval(rbl_handle h, int64_t n, const float *ylo, const float *yhi, int64_t incy,
                                       const float *xlo, const float *xhi, int64_t incx, float *zlo, float *zhi,
                                       int64_t incz);
RBL_API rbl_status rbl_datan2_interval(rbl_handle h, int64_t n, const double *ylo, const double *yhi, int64_t incy,
                                       const double *xlo, const double *xhi, int64_t incx, double *zlo, double *zhi,
                                       int64_t incz);

/* z encloses x^y, where 0^0 = 1. x may have negative members only where y is a single integer. */
RBL_API rbl_status rbl_spow_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dpow_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);

/* y encloses x^exponent. A complex result is an enclosure, but its ends need not be near the tightest. */
RBL_API rbl_status rbl_spown_interval(rbl_handle h, int64_t n, int64_t exponent, const float *xlo, const float *xhi,
                                      int64_t incx, float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dpown_interval(rbl_handle h, int64_t n, int64_t exponent, const double *xlo, const double *xhi,
                                      int64_t incx, double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_cpown_interval(rbl_handle h, int64_t n, int64_t exponent, const void *xlo, const void *xhi,
                                      int64_t incx, void *ylo, void *yhi, int64_t incy);
RBL_API rbl_status rbl_zpown_interval(rbl_handle h, int64_t n, int64_t exponent, const void *xlo, const void *xhi,
                                      int64_t incx, void *ylo, void *yhi, int64_t incy);

#endif
