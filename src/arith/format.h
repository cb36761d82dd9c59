/* The bits of floating-point numbers, and rounding an integer to them. A binary32 number is held in a double.
   Nothing here depends on the thread's rounding mode. */
#ifndef RBL_ARITH_FORMAT_H
#define RBL_ARITH_FORMAT_H

#include "runtime/inline.h"

#include <roundblas/types.h>

#include <math.h>
#include <string.h>

/* Where a result is rounded to, and how. */
typedef struct {
    rbl_round mode; /* one of the four */
    bool binary32;
} rbl_rounding;

RBL_INLINE uint64_t rbl_bits_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

RBL_INLINE double rbl_from_bits(uint64_t bits) {
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

RBL_INLINE bool rbl_sign_of(double x) {
    return rbl_bits_of(x) >> 63;
}

RBL_INLINE bool rbl_is_finite(double x) {
    return (rbl_bits_of(x) >> 52 & 0x7ff) != 0x7ff;
}

/* For exponents from -1022 to 1023. */
RBL_INLINE double rbl_power_of_two(int exponent) {
    return rbl_from_bits((uint64_t)(exponent + 1023) << 52);
}

RBL_INLINE int rbl_bit_length(uint64_t x) {
#ifdef __CUDA_ARCH__
    return 64 - __clzll((long long)x);
#else
    return x ? 64 - __builtin_clzll(x) : 0;
#endif
}

/* A finite number is significand 2^exponent, with its sign apart. */
typedef struct {
    uint64_t significand;
    int exponent;
    bool negative;
} rbl_fields;

RBL_INLINE rbl_fields rbl_fields_of(double x) {
    const uint64_t bits = rbl_bits_of(x), one = UINT64_C(1) << 52;
    const int biased = (int)(bits >> 52 & 0x7ff);
    const rbl_fields fields = {(bits & (one - 1)) | (biased ? one : 0), (biased ? biased : 1) - 1075, rbl_sign_of(x)};
    return fields;
}

/* Whether a directed mode makes an inexact number of this sign larger in size. */
RBL_INLINE bool rbl_rounds_away(rbl_round mode, bool negative) {
    return mode == (negative ? RBL_DOWN : RBL_UP);
}

/* Rounds (size + a fraction) 2^exponent, where the fraction is in (0, 1) if `inexact` and otherwise 0.
   size is not 0, and is at least 2^54 if inexact. */
RBL_INLINE double rbl_round_integer(rbl_rounding format, bool negative, uint64_t size, int exponent, bool inexact) {
    const int precision = format.binary32 ? 24 : 53, least = format.binary32 ? -149 : -1074;
    const int limit = format.binary32 ? 128 : 1024, top = exponent + rbl_bit_length(size);
    const bool away = rbl_rounds_away(format.mode, negative);
    int ulp = top - precision > least ? top - precision : least;
    const int dropped = ulp - exponent;
    uint64_t kept = dropped <= 0 ? size << -dropped : dropped < 64 ? size >> dropped : 0;
    const uint64_t rest = dropped <= 0 ? 0 : dropped <= 64 ? size << (64 - dropped) : 1, half = UINT64_C(1) << 63;
    if (format.mode == RBL_NEAREST)
        kept += rest > half || (rest == half && (inexact || (kept & 1)));
    else
        kept += away && (rest || inexact);

    if (ulp + rbl_bit_length(kept) > limit) {
        if (away || format.mode == RBL_NEAREST)
            return negative ? -(double)INFINITY : (double)INFINITY;
        kept = (UINT64_C(1) << precision) - 1;
        ulp = limit - precision;
    }
    const double result = format.binary32 ? (double)(int64_t)kept * rbl_power_of_two(ulp)
                                          : rbl_from_bits(((uint64_t)(ulp - least) << 52) + kept);
    return negative ? -result : result;
}

#endif
