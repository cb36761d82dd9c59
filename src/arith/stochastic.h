/* One stochastically rounded operation, and its random bits. It is all integer arithmetic, as C and as CUDA, since no
   processor has the instruction. Binary32 numbers travel as doubles. */
#ifndef RBL_ARITH_STOCHASTIC_H
#define RBL_ARITH_STOCHASTIC_H

#include "arith/format.h"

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

enum { TOP_BIT = 126 }; /* leaves room for the carry of a sum */

/* a b + c. Bits are lost in aligning the two only if at most one cancels, and then they weigh under 2^-70 ulps: each
   probability is within 2^-63 of the ideal one. Zeros, infinities and NaNs are as when rounding to nearest. */
RBL_INLINE double stochastic_fma(double a, double b, double c, bool binary32, uint64_t random) {
    const rbl_fields x = rbl_fields_of(a), y = rbl_fields_of(b), z = rbl_fields_of(c);
    if (!rbl_is_finite(a) || !rbl_is_finite(b) || !x.significand || !y.significand)
        return a * b + c;
    if (!rbl_is_finite(c))
        return c;
    rbl_long_number sum = {(__uint128_t)x.significand * y.significand, x.exponent + y.exponent,
                           x.negative != y.negative};
    if (z.significand) {
        const rbl_long_number long_c = {z.significand, z.exponent, z.negative};
        const rbl_long_number product = rbl_normalized(sum, TOP_BIT), addend = rbl_normalized(long_c, TOP_BIT);
        const bool product_leads =
            product.exponent != addend.exponent ? product.exponent > addend.exponent : product.digits > addend.digits;
        const rbl_long_number other = product_leads ? addend : product;
        sum = product_leads ? product : addend;
        const __uint128_t aligned = rbl_shifted_down(other.digits, sum.exponent - other.exponent);
        sum.digits = sum.negative == other.negative ? sum.digits + aligned : sum.digits - aligned;
    }
    return sum.digits ? rbl_round_number(sum, rbl_ieee_format(binary32), RBL_BY_CHANCE, random).value : 0;
}

#endif
