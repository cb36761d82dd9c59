/* The vocabulary of arith/functions/one_lane.h, for a vector of doubles. Compilers do not vectorise fma by themselves
   when it must obey the rounding mode. */
#ifndef RBL_CPU_INTERVAL_VECTOR_LANES_H
#define RBL_CPU_INTERVAL_VECTOR_LANES_H

#include "cpu/simd/lanewise.h"

typedef vector lanes;
typedef uint64_t lane_bits __attribute__((vector_size(VECTOR_BYTES)));
typedef lane_numbers lane_test;

#define all(x) ((lanes)vector_broadcast(x))
#define absolute vector_magnitude
#define maximum vector_larger
#define fused vector_fma
#define choose vector_choose
#define store_lanes vector_store_upto
#define bits_of_lanes(x) ((lane_bits)(x))
#define lanes_of_bits(bits) ((lanes)(bits))

RBL_INLINE lanes minimum(lanes a, lanes b) {
    return choose(a < b, a, b);
}

#define LANE_LOOKED_UP(table, i) (table)[index[i]]

RBL_INLINE lanes look_up(const double *table, lane_bits indices) {
    uint64_t index[VECTOR_REALS];
    memcpy(index, &indices, sizeof index);
    __asm__("" : "+m"(index)); /* loading each index from memory is cheaper than extracting it from the register */
    return (lanes){EACH_LANE(LANE_LOOKED_UP, table)};
}

#endif
