/* Signs, comparisons and complex arithmetic on vectors. */
#ifndef RBL_CPU_SIMD_LANEWISE_H
#define RBL_CPU_SIMD_LANEWISE_H

#include "cpu/simd/shuffle.h"

#define LANE_OF_PART(part, i) (((i) & ~1) + (part))
#define LANE_READ(from, i) (from)[i]
#define LANE_ROOT(x, i) rounded_sqrt((x)[i])

/* Loads at most `count` reals, and fills the other lanes with `padding`. */
RBL_INLINE vector vector_load_padded(const real *from, int count, real padding) {
    const lane_numbers is_padding = LANE_INDICES >= count;
    return (vector)((lane_numbers)vector_load_upto(from, count) |
                    (is_padding & (lane_numbers)vector_broadcast(padding)));
}

RBL_INLINE vector vector_root(vector x) {
    return (vector){EACH_LANE(LANE_ROOT, x)};
}

/* Negates the lanes in which `signs` is -0. The others must be +0. */
RBL_INLINE vector vector_flipped(vector x, vector signs) {
    return (vector)((lane_numbers)x ^ (lane_numbers)signs);
}

RBL_INLINE vector vector_magnitude(vector x) {
    return (vector)((lane_numbers)x & ~(lane_numbers)vector_broadcast((real)-0.0));
}

/* One part of each complex number, in both of its lanes. */
RBL_INLINE vector vector_real_parts(vector x) {
    return SHUFFLED(x, x, LANE_OF_PART, 0);
}

RBL_INLINE vector vector_imaginary_parts(vector x) {
    return SHUFFLED(x, x, LANE_OF_PART, 1);
}

RBL_INLINE vector vector_times_i(vector x) {
    return vector_flipped(vector_swap_pairs(x), vector_of_pairs((real)-0.0, 0));
}

/* Two vectors of complex numbers, or their real parts and their imaginary parts. */
typedef struct {
    vector first, second;
} vector_pair;

/* Splitting moves numbers only within groups of 16 bytes, which is cheap. So the lanes come out permuted, and
   vector_join_parts restores their order. */
#define LANE_SPLIT(part, i) (GROUP_START(i) + 2 * (i) % GROUP_LANES + (part) + 2 * (i) / GROUP_LANES % 2 * LANE_COUNT)

RBL_INLINE vector_pair vector_split_parts(vector_pair x) {
    return (vector_pair){SHUFFLED(x.first, x.second, LANE_SPLIT, 0), SHUFFLED(x.first, x.second, LANE_SPLIT, 1)};
}

RBL_INLINE vector_pair vector_join_parts(vector_pair x) {
    return (vector_pair){SHUFFLED(x.first, x.second, LANE_JOINED, 0), SHUFFLED(x.first, x.second, LANE_JOINED, 1)};
}

/* Does multiply_add for each element. */
RBL_INLINE vector vector_multiply_add(vector a, vector b, vector sum) {
    if (!RBL_COMPLEX)
        return vector_fma(a, b, sum);
    return vector_fma(vector_imaginary_parts(a), vector_times_i(b), vector_fma(vector_real_parts(a), b, sum));
}

#endif
