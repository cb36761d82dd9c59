/* The vocabulary of staggered.h, cores.h and hot.h, for one number at a time. src/cpu/interval/vector_lanes.h is the
   same for a vector. A unit includes one of the two first, and both give the same bits. */
#ifndef RBL_ARITH_FUNCTIONS_ONE_LANE_H
#define RBL_ARITH_FUNCTIONS_ONE_LANE_H

#include "arith/interval/real.h"

typedef double lanes;
typedef uint64_t lane_bits;
typedef bool lane_test; /* the result of a comparison */

#define all(x) ((double)(x))
#define absolute fabs
#define maximum larger
#define minimum smaller
#define fused rounded_fma
#define bits_of_lanes rbl_bits_of
#define lanes_of_bits rbl_from_bits

RBL_INLINE lanes choose(lane_test condition, lanes a, lanes b) {
    return condition ? a : b;
}

RBL_INLINE lanes look_up(const double *table, lane_bits index) {
    return table[index];
}

/* Stores the first `count` lanes, where that is positive. */
RBL_INLINE void store_lanes(double *to, lanes x, int64_t count) {
    (void)count;
    *to = x;
}

#endif
