/* Division of elements, with the work that depends on the divisor alone done first. */
#ifndef RBL_ARITH_DIVISOR_H
#define RBL_ARITH_DIVISOR_H

#include "arith/scaling.h"

#include <string.h>

#ifdef __CUDACC__
namespace {
#endif
/* x / d is (factor x) / denominator, where the denominator is factor d, a real number. */
typedef struct {
    element factor;
    real denominator;
} divisor;
#ifdef __CUDACC__
}
#endif

#if RBL_BINARY64
typedef uint64_t real_bits;
enum { DIVISOR_FRACTION_BITS = 52, DIVISOR_BIAS = 1023 };
#else
typedef uint32_t real_bits;
enum { DIVISOR_FRACTION_BITS = 23, DIVISOR_BIAS = 127 };
#endif

/* The exponent e of x, clamped so that both 2^e and 2^-e are normal numbers. */
RBL_INLINE int64_t clamped_exponent(real x) {
    real_bits bits;
    memcpy(&bits, &x, sizeof bits);
    const int64_t exponent = (int64_t)(bits << 1 >> (DIVISOR_FRACTION_BITS + 1)) - DIVISOR_BIAS;
    return rbl_max(1 - DIVISOR_BIAS, rbl_min(exponent, DIVISOR_BIAS - 1));
}

RBL_INLINE real two_to_the(int64_t exponent) {
    const real_bits bits = (real_bits)(exponent + DIVISOR_BIAS) << DIVISOR_FRACTION_BITS;
    real x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* If d has two nonzero parts, the factor is its conjugate times a power of two. That power makes the factor's parts
   less than 1/2 if d is large, and the denominator less than 1/2 if d is small. Either way, no step overflows unless
   the quotient does. */
RBL_ROUNDED divisor divisor_of(element d) {
    const real re = real_part(d), im = imaginary_part(d);
    divisor result = {make_element(1, 0), re};
    if (im != 0 && re == 0) {
        result.factor = make_element(0, -1);
        result.denominator = im;
    } else if (im != 0) {
        const int64_t exponent = rbl_max(clamped_exponent(re), clamped_exponent(im));
        const real to_one = two_to_the(-exponent), adjustment = two_to_the(rbl_max(-exponent, 1) - 4);
        const real scaled_re = rounded_mul(rounded_mul(re, to_one), adjustment);
        const real scaled_im = rounded_mul(rounded_mul(im, to_one), adjustment);
        result.factor = make_element(scaled_re, -scaled_im);
        result.denominator = rounded_fma(im, scaled_im, rounded_mul(re, scaled_re));
    }
    return result;
}

RBL_ROUNDED element numerator_of(element x, divisor d) {
    return RBL_COMPLEX ? exact_inputs_product(d.factor, x) : x;
}

RBL_ROUNDED element divided(element x, divisor d) {
    const element top = numerator_of(x, d);
    return make_element(rounded_div(real_part(top), d.denominator),
                        RBL_COMPLEX ? rounded_div(imaginary_part(top), d.denominator) : 0);
}

#endif
