/* Helpers for formulas that divide or take roots. Those work in binary64 for every type, on numbers that are scaled by
   powers of two. */
#ifndef RBL_ARITH_WIDE_H
#define RBL_ARITH_WIDE_H

#include "arith/element.h"
#include "arith/format.h"

#include <float.h>

typedef struct {
    double re, im;
} wide_complex;

RBL_INLINE wide_complex make_wide(double re, double im) {
    const wide_complex result = {re, im};
    return result;
}

RBL_INLINE wide_complex to_wide(element x) {
    return make_wide(real_part(x), imaginary_part(x));
}

/* A second rounding in the same direction keeps a bound. */
RBL_ROUNDED real real_from_wide(double x) {
#if RBL_BINARY64
    return x;
#else
    return rounded_narrow(x);
#endif
}

RBL_ROUNDED element from_wide(wide_complex x) {
    return make_element(real_from_wide(x.re), RBL_COMPLEX ? real_from_wide(x.im) : 0);
}

RBL_INLINE bool is_nan(double x) {
    return x != x; // NOLINT(misc-redundant-expression)
}

RBL_INLINE bool is_infinite(double x) {
    return fabs(x) > DBL_MAX;
}

RBL_INLINE bool is_finite(wide_complex x) {
    return fabs(x.re) <= DBL_MAX && fabs(x.im) <= DBL_MAX;
}

RBL_INLINE double negated_if(bool condition, double x) {
    return condition ? -x : x;
}

/* Hides from the compiler where a rounded result came from. Even with -frounding-math, GCC moves signs across
   roundings: it makes one instruction of -fma(a, b, c), and drops the fabs from (fabs(a) * b)^2. */
RBL_INLINE double opaque(double x) {
#ifndef __CUDACC__
    __asm__("" : "+r"(x));
#endif
    return x;
}

RBL_INLINE double minus_rounded(double x) {
    return -opaque(x);
}

RBL_INLINE double larger_part(wide_complex x) {
    return fabs(x.re) > fabs(x.im) ? fabs(x.re) : fabs(x.im);
}

/* In any mode, adding 2^52 to a magnitude below 2^52 rounds it to an integer. Infinity counts as an integer. */
RBL_ROUNDED bool is_integer(double x) {
    return fabs(x) >= 0x1p52 || rounded_sub(rounded_add(fabs(x), 0x1p52), 0x1p52) == fabs(x);
}

/* Below the exponent of any product of two numbers, even after another exponent is added. */
enum { EXPONENT_OF_ZERO = -4096 };

/* The k with 2^k <= |x| < 2^(k + 1). */
RBL_ROUNDED int exponent_of(double x) {
    const bool tiny = fabs(x) < DBL_MIN;
    const int field = (int)(rbl_bits_of(tiny ? rounded_mul(x, 0x1p64) : x) >> 52 & 0x7FF);
    return x == 0 ? (int)EXPONENT_OF_ZERO : field - 1023 - (tiny ? 64 : 0);
}

/* x 2^k, rounded in the mode. If |k| > 2044, x must be zero or within a factor 2^900 of 1 (papers/vectors.md, V4). */
RBL_ROUNDED double scaled(double x, int k) {
    const int limited = k < -2044 ? -2044 : k > 2044 ? 2044 : k, half = limited / 2;
    return opaque(rounded_mul(rounded_mul(x, rbl_power_of_two(half)), rbl_power_of_two(limited - half)));
}

RBL_ROUNDED wide_complex scaled_parts(wide_complex x, int k) {
    return make_wide(scaled(x.re, k), scaled(x.im, k));
}

#endif
