/* Moving reals between the lanes of vectors. */
#ifndef RBL_CPU_SIMD_SHUFFLE_H
#define RBL_CPU_SIMD_SHUFFLE_H

#include "cpu/simd/vector.h"

/* Lane i of the result is lane source(x, i) of a followed by b. */
#ifdef __clang__
#define SHUFFLED(a, b, source, x) __builtin_shufflevector(a, b, EACH_LANE(source, x))
#else
#define SHUFFLED(a, b, source, x) __builtin_shuffle(a, b, (lane_numbers){EACH_LANE(source, x)})
#endif

#define LANE_FLIPPED(bits, i) ((i) ^ (bits))
#define LANE_ZIPPED(half, i) ((i) % 2 * LANE_COUNT + ((half)*LANE_COUNT + (i)) / 2)
#define LANE_UNZIPPED(part, i) (2 * (i) + (part))
#define LANE_OF_LOW_BLOCKS(size, i) ((i) & (size) ? LANE_COUNT + (i) - (size) : (i))
#define LANE_OF_HIGH_BLOCKS(size, i) (((i) & (size) ? LANE_COUNT + (i) : (i) + (size)) % (2 * LANE_COUNT))

/* A group is 16 bytes of a vector. Shuffles within a group are the cheapest. */
#define GROUP_LANES (RBL_BINARY64 ? 2 : 4)
#define GROUP_START(i) ((i) / GROUP_LANES * GROUP_LANES)
#define LANE_JOINED(half, i) (GROUP_START(i) + ((half)*GROUP_LANES + (i) % GROUP_LANES) / 2 + (i) % 2 * LANE_COUNT)

RBL_INLINE vector vector_swap_pairs(vector x) {
    return SHUFFLED(x, x, LANE_FLIPPED, 1);
}

/* These two interleave a and b as a0 b0 a1 b1 ..., the first from their low halves and the second from their high
   ones. */
RBL_INLINE vector vector_zip(vector a, vector b) {
    return SHUFFLED(a, b, LANE_ZIPPED, 0);
}

RBL_INLINE vector vector_zip_high(vector a, vector b) {
    return SHUFFLED(a, b, LANE_ZIPPED, 1);
}

RBL_INLINE vector vector_even_lanes(vector a, vector b) {
    return SHUFFLED(a, b, LANE_UNZIPPED, 0);
}

RBL_INLINE vector vector_odd_lanes(vector a, vector b) {
    return SHUFFLED(a, b, LANE_UNZIPPED, 1);
}

RBL_INLINE vector vector_of_pairs(real even, real odd) {
    return vector_zip(vector_broadcast(even), vector_broadcast(odd));
}

#define EXCHANGE_BLOCKS(rows, size)                                                                                    \
    UNROLLED for (int i = 0; i < LANE_COUNT; i++) {                                                                    \
        if ((size) < LANE_COUNT && !(i & (size))) {                                                                    \
            const vector a = (rows)[i], b = (rows)[(i + (size)) % LANE_COUNT];                                         \
            (rows)[i] = SHUFFLED(a, b, LANE_OF_LOW_BLOCKS, size);                                                      \
            (rows)[(i + (size)) % LANE_COUNT] = SHUFFLED(a, b, LANE_OF_HIGH_BLOCKS, size);                             \
        }                                                                                                              \
    }

RBL_INLINE void vector_transpose(vector rows[VECTOR_REALS]) {
    UNROLLED for (int round = 1; round < GROUP_LANES; round *= 2) {
        vector zipped[VECTOR_REALS];
        UNROLLED for (int i = 0; i < VECTOR_REALS; i += 2) {
            const int first = GROUP_START(i) + i % GROUP_LANES / 2;
            zipped[i] = SHUFFLED(rows[first], rows[first + GROUP_LANES / 2], LANE_JOINED, 0);
            zipped[i + 1] = SHUFFLED(rows[first], rows[first + GROUP_LANES / 2], LANE_JOINED, 1);
        }
        UNROLLED for (int i = 0; i < VECTOR_REALS; i++) rows[i] = zipped[i];
    }
    EXCHANGE_BLOCKS(rows, GROUP_LANES);
    EXCHANGE_BLOCKS(rows, 2 * GROUP_LANES);
}

#endif
