/* The random bits of stochastic rounding. Each operation's bits are a function of its place in the order of operations,
   so the way that work is shared out never shows. A change here changes results. */
#ifndef RBL_ARITH_FORMATS_RANDOM_H
#define RBL_ARITH_FORMATS_RANDOM_H

#include "runtime/inline.h"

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

/* Replaces a counter with the corresponding output of SplitMix64, of Steele, Lea and Flood. It is a macro so that it
   serves one number and a vector alike. Each launch of a kernel has its own key, which Philox draws from the
   generator. */
#define SPLIT_MIX(counter, key)                                                                                        \
    do {                                                                                                               \
        (counter) = (counter)*UINT64_C(0x9e3779b97f4a7c15) + (key);                                                    \
        (counter) = ((counter) ^ (counter) >> 30) * UINT64_C(0xbf58476d1ce4e5b9);                                      \
        (counter) = ((counter) ^ (counter) >> 27) * UINT64_C(0x94d049bb133111eb);                                      \
        (counter) ^= (counter) >> 31;                                                                                  \
    } while (0)

#endif
