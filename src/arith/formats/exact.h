/* One operation on any doubles, computed in integers and rounded once to any format in any mode. It compiles as C and
   as CUDA, and the thread's rounding mode has no effect. `word` holds the random bits of stochastic rounding. */
#ifndef RBL_ARITH_FORMATS_EXACT_H
#define RBL_ARITH_FORMATS_EXACT_H

#include "arith/formats/rounder.h"

/* x must not be zero. If it is inexact it has at least 80 bits, of which the last is a sticky bit. */
RBL_INLINE double round_to_format(const rbl_rounder *r, rbl_long_number x, uint32_t word) {
    const rbl_float_format *f = &r->format;
    x = rbl_normalized(x, 127);
    const bool skips_subnormals = f->flags & RBL_NO_SUBNORMALS && x.exponent + 127 < f->min_exponent;
    const rbl_format grid = {f->precision, f->min_exponent - (skips_subnormals ? 0 : f->precision - 1), DBL_MAX_EXP};
    /* Ties away is stochastic rounding whose random fraction is always a half. */
    const uint64_t random = r->mode == RBL_TIES_AWAY ? SIGN_FIELD : (uint64_t)(word & r->random_mask) << 32;
    const rbl_round mode = r->mode == RBL_ODD ? RBL_TOWARD_ZERO : r->mode > RBL_DOWN ? RBL_BY_CHANCE : r->mode;
    const rbl_rounded rounded = rbl_round_number(x, grid, mode, random);
    double size = fabs(rounded.value);
    if (r->mode == RBL_ODD && rounded.side) {
        const double outer = fabs(rbl_round_number(x, grid, x.negative ? RBL_DOWN : RBL_UP, 0).value);
        size = (int64_t)(size / (outer - size)) % 2 ? size : outer;
    }
    size = size > r->largest ? r->beyond[x.negative] : size;
    return x.negative ? -size : size;
}

/* Finishes a result that is exactly zero, infinite or NaN. The format may have something else in place of infinity. */
RBL_INLINE double special_result(const rbl_rounder *r, double x) {
    return fabs(x) == (double)INFINITY ? copysign(r->infinity, x) : x;
}

RBL_INLINE bool is_regular(double x) {
    return rbl_is_finite(x) && x != 0;
}

RBL_INLINE rbl_long_number long_number_of(double x) {
    const rbl_fields fields = rbl_fields_of(x);
    const rbl_long_number number = {fields.significand, fields.exponent, fields.negative};
    return number;
}

/* The signed zero that can be added to any number, even a zero, without changing it. */
RBL_INLINE double neutral_zero(const rbl_rounder *r) {
    return r->mode == RBL_DOWN ? 0.0 : -0.0;
}

/* The sum of two nonzero numbers of at most 106 bits. Aligning them loses bits only where at most one leading bit
   cancels, so a sticky bit can stand for what is lost. */
RBL_INLINE rbl_long_number long_sum(rbl_long_number x, rbl_long_number y) {
    const int top = 126; /* leaves room for the carry */
    x = rbl_normalized(x, top);
    y = rbl_normalized(y, top);
    const bool x_leads = x.exponent != y.exponent ? x.exponent > y.exponent : x.digits > y.digits;
    rbl_long_number sum = x_leads ? x : y;
    const rbl_long_number other = x_leads ? y : x;
    const int places = sum.exponent - other.exponent;
    const __uint128_t kept = rbl_shifted_down(other.digits, places);
    const __uint128_t aligned = kept | (places > top || kept << places != other.digits);
    sum.digits = sum.negative == other.negative ? sum.digits + aligned : sum.digits - aligned;
    return sum;
}

/* a b + c. */
RBL_INLINE double exact_fma(const rbl_rounder *r, double a, double b, double c, uint32_t word) {
    if (!rbl_is_finite(a) || !rbl_is_finite(b))
        return special_result(r, a * b + c);
    if (!rbl_is_finite(c))
        return special_result(r, c);
    const rbl_long_number x = long_number_of(a), y = long_number_of(b), z = long_number_of(c);
    const rbl_long_number product = {(__uint128_t)(uint64_t)x.digits * (uint64_t)y.digits, x.exponent + y.exponent,
                                     x.negative != y.negative};
    const rbl_long_number sum = !z.digits ? product : !product.digits ? z : long_sum(product, z);
    if (sum.digits)
        return round_to_format(r, sum, word);
    return product.negative != z.negative ? -neutral_zero(r) : c;
}

RBL_INLINE double exact_quotient(const rbl_rounder *r, double a, double b, uint32_t word) {
    if (!is_regular(a) || !is_regular(b))
        return special_result(r, a / b);
    const rbl_long_number x = rbl_normalized(long_number_of(a), 52), y = rbl_normalized(long_number_of(b), 52);
    /* Long division, in two digits of 48 bits. */
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): b is not zero
    const __uint128_t high = (x.digits << 48) / y.digits, rest = ((x.digits << 48) - high * y.digits) << 48;
    const __uint128_t low = rest / y.digits;
    const rbl_long_number quotient = {high << 48 | low | (rest != low * y.digits), x.exponent - y.exponent - 96,
                                      x.negative != y.negative};
    return round_to_format(r, quotient, word);
}

RBL_INLINE double exact_root(const rbl_rounder *r, double a, uint32_t word) {
    if (!is_regular(a) || a < 0)
        return special_result(r, a < 0 ? (double)NAN : a);
    rbl_long_number x = rbl_normalized(long_number_of(a), 126);
    x.digits <<= x.exponent & 1;
    x.exponent -= x.exponent & 1;
    /* Each step brings down two bits of x, and finds one bit of the root. */
    const int steps = 82;
    __uint128_t root = 0, rest = 0;
    for (int step = 0; step < steps; step++, x.digits <<= 2) {
        rest = rest << 2 | x.digits >> 126;
        const bool fits = rest > root << 2;
        rest -= fits ? root << 2 | 1 : 0;
        root = root << 1 | fits;
    }
    const rbl_long_number result = {root | (rest != 0), x.exponent / 2 + 64 - steps, false};
    return round_to_format(r, result, word);
}

#endif
