/* One stochastically rounded operation, and its random bits. It is all integer arithmetic, as C and as CUDA, since no
   processor has the instruction. Binary32 numbers travel as doubles. */
#ifndef RBL_ARITH_STOCHASTIC_H
#define RBL_ARITH_STOCHASTIC_H

#include "runtime/inline.h"

#include <string.h>

typedef struct {
    uint64_t words[2];
} random_block;

/* Philox4x32-10, of Salmon, Moraes, Dror and Shaw, with the counter's words from low to high. */
RBL_INLINE random_block philox(uint64_t key, uint64_t low, uint64_t high) {
    uint32_t x0 = (uint32_t)low, x1 = (uint32_t)(low >> 32), x2 = (uint32_t)high, x3 = (uint32_t)(high >> 32);
    uint32_t key0 = (uint32_t)key, key1 = (uint32_t)(key >> 32);
    for (int round = 0; round < 10; round++, key0 += 0x9e3779b9, key1 += 0xbb67ae85) {
        const uint64_t first = (uint64_t)x0 * 0xd2511f53, second = (uint64_t)x2 * 0xcd9e8d57;
        x0 = (uint32_t)(second >> 32) ^ x1 ^ key0;
        x1 = (uint32_t)second;
        x2 = (uint32_t)(first >> 32) ^ x3 ^ key1;
        x3 = (uint32_t)first;
    }
    const random_block block = {{(uint64_t)x1 << 32 | x0, (uint64_t)x3 << 32 | x2}};
    return block;
}

/* +-digits 2^exponent. */
typedef struct {
    __uint128_t digits;
    int exponent;
    bool negative;
} long_number;

enum { TOP_BIT = 126, NONFINITE_EXPONENT = 972 };

RBL_INLINE long_number long_number_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const int biased = (int)(bits >> 52 & 0x7ff), normal = biased != 0;
    const long_number number = {(bits & (UINT64_MAX >> 12)) | (uint64_t)normal << 52, biased - normal - 1074,
                                bits >> 63 != 0};
    return number;
}

/* Moves the leading one of a nonzero number to bit `top`, which is no lower. */
RBL_INLINE long_number normalized(long_number x, int top) {
    const uint64_t high = (uint64_t)(x.digits >> 64), word = high ? high : (uint64_t)x.digits;
#ifdef __CUDA_ARCH__
    const int zeros = __clzll((long long)word);
#else
    const int zeros = __builtin_clzll(word);
#endif
    const int shift = top - (high ? 127 : 63) + zeros;
    x.digits <<= shift;
    x.exponent -= shift;
    return x;
}

RBL_INLINE __uint128_t shifted_down(__uint128_t digits, int places) {
    return places < 128 ? digits >> places : 0;
}

/* Rounds away from zero if `random` and the first 64 dropped bits carry. Above the largest number comes infinity. */
RBL_INLINE double rounded_by_chance(long_number x, bool binary32, uint64_t random) {
    const int precision = binary32 ? 24 : 53, least = binary32 ? -149 : -1074, nonfinite = binary32 ? 255 : 2047;
    x = normalized(x, 127);
    const int last_place = (int)rbl_max(x.exponent + 128 - precision, least);
    const uint64_t kept = (uint64_t)((shifted_down(x.digits, last_place - x.exponent - 64) + random) >> 64);
    /* The leading one, and any carry, add to the exponent field. */
    const uint64_t size = ((uint64_t)rbl_min(last_place - least, nonfinite) << (precision - 1)) + kept;
    const uint64_t infinity = (uint64_t)nonfinite << (precision - 1);
    const uint64_t bits = (size < infinity ? size : infinity) | (uint64_t)x.negative << (binary32 ? 31 : 63);
    const uint32_t narrow_bits = (uint32_t)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &narrow_bits, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    return binary32 ? narrow : wide;
}

/* a b + c. Bits are lost in aligning the two only if at most one cancels, and then they weigh under 2^-70 ulps: each
   probability is within 2^-63 of the ideal one. Zeros, infinities and NaNs are as when rounding to nearest. */
RBL_INLINE double stochastic_fma(double a, double b, double c, bool binary32, uint64_t random) {
    const long_number x = long_number_of(a), y = long_number_of(b), z = long_number_of(c);
    if (x.exponent == NONFINITE_EXPONENT || y.exponent == NONFINITE_EXPONENT || !x.digits || !y.digits)
        return a * b + c;
    if (z.exponent == NONFINITE_EXPONENT)
        return c;
    long_number sum = {x.digits * y.digits, x.exponent + y.exponent, x.negative != y.negative};
    if (z.digits) {
        const long_number product = normalized(sum, TOP_BIT), addend = normalized(z, TOP_BIT);
        const bool product_leads =
            product.exponent != addend.exponent ? product.exponent > addend.exponent : product.digits > addend.digits;
        const long_number other = product_leads ? addend : product;
        sum = product_leads ? product : addend;
        const __uint128_t aligned = shifted_down(other.digits, sum.exponent - other.exponent);
        sum.digits = sum.negative == other.negative ? sum.digits + aligned : sum.digits - aligned;
    }
    return sum.digits ? rounded_by_chance(sum, binary32, random) : 0;
}

#endif
