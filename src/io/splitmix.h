/* The SplitMix64 generator of Steele, Lea and Flood, for test matrices, benchmarks and tests. */
#ifndef RBL_IO_SPLITMIX_H
#define RBL_IO_SPLITMIX_H

#include <stdint.h>

#define SPLITMIX_STEP UINT64_C(0x9e3779b97f4a7c15)

/* Advances the state, which may start as any number, and returns 64 random bits. */
static inline uint64_t random_bits(uint64_t *state) {
    uint64_t x = *state += SPLITMIX_STEP;
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

/* Hashes a number, by using it as a state for one step. */
static inline uint64_t mixed_bits(uint64_t state) {
    return random_bits(&state);
}

#endif
