// Division by a precomputed reciprocal, with the bits of divided(). A solve waits for one quotient after another, and
// the GPU divides in a long subroutine. Here most of that work is done beforehand, from the divisor alone.
//
// For any guess q, x / d = q + (x - q d) / d. Factors just below and above 1 / d bracket the second term, even
// with the residual rounded. Rounding is monotonic, so if both ends round to one number, that is the rounded quotient.
// If they do not, or the residual might underflow, the subroutine decides.
#pragma once

#include "arith/order/solve.h"

#include <float.h>

namespace {

constexpr real SPACING = RBL_BINARY64 ? DBL_EPSILON : FLT_EPSILON;
// A residual has no bit below 2^-108 (binary32: 2^-50) times its dividend, so it cannot underflow within these limits.
constexpr real LEAST_MODERATE = RBL_BINARY64 ? 0x1p-960 : 0x1p-96, MOST_MODERATE = RBL_BINARY64 ? 0x1p960 : 0x1p96;

struct alignas(16) PreparedDivisor {
    divisor plain;
    real reciprocal, smaller, larger; // NaN if the denominator is not moderate, or the factor is imaginary
};

__device__ __forceinline__ PreparedDivisor prepare_divisor(divisor d) {
    const bool moderate = fabs(d.denominator) >= LEAST_MODERATE && fabs(d.denominator) <= MOST_MODERATE;
    const real reciprocal = moderate && real_part(d.factor) != 0 ? rounded_div((real)1, d.denominator) : (real)NAN;
    // Three roundings must fit in the margin: the reciprocal's, the end's and the residual's.
    return {d, reciprocal, rounded_mul(reciprocal, 1 - 8 * SPACING), rounded_mul(reciprocal, 1 + 8 * SPACING)};
}

// Returns whether `quotient` is certain.
__device__ __forceinline__ bool try_quotient(real x, const PreparedDivisor &d, real &quotient) {
    const real guess = rounded_mul(x, d.reciprocal), residual = rounded_fma(-guess, d.plain.denominator, x);
    const real one_end = rounded_fma(residual, d.smaller, guess), other_end = rounded_fma(residual, d.larger, guess);
    quotient = x == 0 ? guess : one_end;
    return (one_end == other_end) & ((fabs(x) >= LEAST_MODERATE) | (x == 0));
}

// numerator_of() without branches, for a factor that is not imaginary.
__device__ __forceinline__ element quick_numerator(element x, element factor) {
#if RBL_COMPLEX
    const element first = {rounded_mul(factor.re, x.re), rounded_mul(factor.re, x.im)};
    const element both = {rounded_fma(factor.im, -x.im, first.re), rounded_fma(factor.im, x.re, first.im)};
    return factor.im == 0 ? first : both;
#else
    return x;
#endif
}

__device__ __forceinline__ bool try_dividing(element &x, const PreparedDivisor &d) {
    const element top = quick_numerator(x, d.plain.factor);
    real re, im = 0;
    const bool certain =
        try_quotient(real_part(top), d, re) & (!RBL_COMPLEX || try_quotient(imaginary_part(top), d, im));
    x = make_element(re, im);
    return certain;
}

} // namespace
