/* Seeded test data, made with integer arithmetic alone so that every machine draws the same bits. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include "io/splitmix.h"

#include <stdbool.h>
#include <string.h>

/* Returns an integer from `least` to `most`, both included. */
static inline int64_t random_between(uint64_t *state, int64_t least, int64_t most) {
    return least + (int64_t)(((__uint128_t)random_bits(state) * (uint64_t)(most - least + 1)) >> 64);
}

static inline bool one_in(uint64_t *state, int64_t count) {
    return random_between(state, 1, count) == 1;
}

/* A binary32 or binary64 number of either sign, with a random significand and an exponent from least to most.
   Exponents are clamped to the format's range, subnormal numbers included. */
static inline double random_real(uint64_t *state, bool binary32, int least, int most) {
    const int fraction_bits = binary32 ? 23 : 52, bias = binary32 ? 127 : 1023;
    const uint64_t drawn = random_bits(state), one = UINT64_C(1) << fraction_bits, fraction = drawn & (one - 1);
    int64_t biased = random_between(state, least, most) + bias;
    biased = biased > 2 * bias ? 2 * bias : biased < 1 - fraction_bits ? 1 - fraction_bits : biased;
    const uint64_t size = biased > 0 ? (uint64_t)biased << fraction_bits | fraction : (one | fraction) >> (1 - biased);
    const uint64_t wide_bits = size | (drawn >> 63) << 63;
    const uint32_t narrow_bits = (uint32_t)(size | (drawn >> 63) << 31);
    double wide;
    float narrow;
    memcpy(&wide, &wide_bits, sizeof wide);
    memcpy(&narrow, &narrow_bits, sizeof narrow);
    return binary32 ? narrow : wide;
}

#endif
