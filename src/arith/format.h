/* Floating-point formats, and the one function that rounds an exact number to them. A number of any format is held in
   a double. Nothing here depends on the thread's rounding mode. */
#ifndef RBL_ARITH_FORMAT_H
#define RBL_ARITH_FORMAT_H

#include "runtime/inline.h"

#include <roundblas/types.h>

#include <math.h>
#include <string.h>

/* A binary format with subnormals and infinities, which is no wider than binary64. */
typedef struct {
    int precision;      /* in bits, with the leading one */
    int least_exponent; /* the smallest positive number is 2 to this power */
    int limit_exponent; /* every finite number is below 2 to this power */
} rbl_format;

RBL_INLINE rbl_format rbl_ieee_format(bool binary32) {
    const rbl_format format = {binary32 ? 24 : 53, binary32 ? -149 : -1074, binary32 ? 128 : 1024};
    return format;
}

/* How a once-rounded result is rounded. */
typedef struct {
    rbl_round mode; /* one of the four modes of IEEE 754 */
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

/* The same with a longer significand. */
typedef struct {
    __uint128_t digits;
    int exponent;
    bool negative;
} rbl_long_number;

/* Moves the leading one of a nonzero number up to bit `top`. */
RBL_INLINE rbl_long_number rbl_normalized(rbl_long_number x, int top) {
    const uint64_t high = (uint64_t)(x.digits >> 64);
    const int shift = top + 1 - (high ? 64 : 0) - rbl_bit_length(high ? high : (uint64_t)x.digits);
    x.digits <<= shift;
    x.exponent -= shift;
    return x;
}

RBL_INLINE __uint128_t rbl_shifted_down(__uint128_t digits, int places) {
    return places < 128 ? digits >> places : 0;
}

/* A number that stands for +-(size + a fraction) 2^exponent, where the fraction is in (0, 1) if `inexact` and otherwise
   0. It rounds as that value does if size is at least 2^54 or the fraction is 0. */
RBL_INLINE rbl_long_number rbl_with_sticky_bit(bool negative, uint64_t size, int exponent, bool inexact) {
    const rbl_long_number x = {(__uint128_t)size << 64 | inexact, exponent - 64, negative};
    return x;
}

/* Whether a directed mode makes an inexact number of this sign larger in size. */
RBL_INLINE bool rbl_rounds_away(rbl_round mode, bool negative) {
    return mode == (negative ? RBL_DOWN : RBL_UP);
}

/* A fifth mode, which only rbl_round_number takes. A number rounds away from zero if adding `random` to its first 64
   dropped bits gives a carry. */
enum { RBL_BY_CHANCE = 4 };

typedef struct {
    double value;
    int side; /* the sign of the exact number less the value */
} rbl_rounded;

/* Rounds x, which must not be zero. */
RBL_INLINE rbl_rounded rbl_round_number(rbl_long_number x, rbl_format format, rbl_round mode, uint64_t random) {
    x = rbl_normalized(x, 127);
    int ulp = x.exponent + 128 - format.precision;
    ulp = ulp > format.least_exponent ? ulp : format.least_exponent;

    /* In ulps, the size of x is kept + dropped / 2^64, and a little more if there are further bits. */
    const int places = ulp - x.exponent - 64;
    const __uint128_t fixed = rbl_shifted_down(x.digits, places);
    const bool has_further_bits = places >= 128 || fixed << places != x.digits;
    uint64_t kept = (uint64_t)(fixed >> 64);
    const uint64_t dropped = (uint64_t)fixed, half = UINT64_C(1) << 63;

    const bool is_directed = mode != RBL_NEAREST && mode != RBL_BY_CHANCE, away = rbl_rounds_away(mode, x.negative);
    bool is_inexact = (dropped | has_further_bits) != 0;
    bool grows = is_directed           ? away & is_inexact
                 : mode == RBL_NEAREST ? (dropped | has_further_bits | (kept & 1)) > half
                                       : dropped + random < random;
    kept += grows;
    const bool overflows = ulp + format.precision + (int)(kept >> format.precision) > format.limit_exponent;
    if (overflows) {
        is_inexact = true;
        grows = away || !is_directed;
        kept = (UINT64_C(1) << format.precision) - 1;
        ulp = format.limit_exponent - format.precision;
    }
    /* In binary64 the leading one of `kept`, and any carry out of it, go into the exponent field by the addition. In a
       narrower format, `kept` times the ulp is exact. */
    const double size = overflows && grows       ? (double)INFINITY
                        : format.precision == 53 ? rbl_from_bits(((uint64_t)(ulp - format.least_exponent) << 52) + kept)
                                                 : (double)(int64_t)kept * rbl_power_of_two(ulp);
    const rbl_rounded result = {rbl_from_bits(rbl_bits_of(size) | (uint64_t)x.negative << 63),
                                is_inexact * (grows == x.negative ? 1 : -1)};
    return result;
}

/* Rounds an exact result, whose arguments are those of rbl_with_sticky_bit. */
RBL_INLINE double rbl_round_integer(rbl_rounding rounding, bool negative, uint64_t size, int exponent, bool inexact) {
    const rbl_long_number x = rbl_with_sticky_bit(negative, size, exponent, inexact);
    return rbl_round_number(x, rbl_ieee_format(rounding.binary32), rounding.mode, 0).value;
}

#endif
