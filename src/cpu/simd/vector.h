/* A thin vocabulary of vectors of reals. The operators + - * / and [] work on them too. */
#ifndef RBL_CPU_SIMD_VECTOR_H
#define RBL_CPU_SIMD_VECTOR_H

#include "arith/element.h"

#include <string.h>

#if defined(RBL_ISA_avx512)
#define VECTOR_BYTES 64
#elif defined(RBL_ISA_avx2)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

enum {
    VECTOR_REALS = VECTOR_BYTES / sizeof(real),
    VECTOR_ELEMENTS = VECTOR_REALS / PARTS,
    LINE_REALS = 64 / sizeof(real)
};

typedef real vector __attribute__((vector_size(VECTOR_BYTES)));

/* A vector of integers. A comparison gives one of these, with all ones or all zeros in each lane. */
#if RBL_BINARY64
typedef int64_t lane_numbers __attribute__((vector_size(VECTOR_BYTES)));
#else
typedef int32_t lane_numbers __attribute__((vector_size(VECTOR_BYTES)));
#endif

#define LANE_COUNT (VECTOR_BYTES / (RBL_BINARY64 ? 8 : 4))
#define TWO_LANES(f, x, i) f(x, (i)), f(x, (i) + 1)
#define FOUR_LANES(f, x, i) TWO_LANES(f, x, i), TWO_LANES(f, x, (i) + 2)
#define EIGHT_LANES(f, x, i) FOUR_LANES(f, x, i), FOUR_LANES(f, x, (i) + 4)
#if LANE_COUNT == 2
#define EACH_LANE(f, x) TWO_LANES(f, x, 0)
#elif LANE_COUNT == 4
#define EACH_LANE(f, x) FOUR_LANES(f, x, 0)
#elif LANE_COUNT == 8
#define EACH_LANE(f, x) EIGHT_LANES(f, x, 0)
#else
#define EACH_LANE(f, x) EIGHT_LANES(f, x, 0), EIGHT_LANES(f, x, 8)
#endif

#define LANE_ITSELF(unused, i) (i)
#define LANE_INDICES ((lane_numbers){EACH_LANE(LANE_ITSELF, 0)})

/* a in the lanes where the comparison holds, and b in the others. */
RBL_INLINE vector vector_choose(lane_numbers comparison, vector a, vector b) {
    return (vector)((comparison & (lane_numbers)a) | (~comparison & (lane_numbers)b));
}

/* Each of these defines VECTOR_REGISTERS, and:
   vector_broadcast, vector_fma
   vector_accumulated   sum + a b or sum - a b, in the sum's own register, for a broadcast b
   vector_kept          the same vector, which the compiler must not load again for each use
   vector_larger        b, where either is NaN
   vector_any           whether a comparison holds in any lane
   lane_mask, mask_of   the lanes whose bits are set, from bit `first` on
   vector_select        a in those lanes, and b in the others
   vector_load_masked   the other lanes are zero, and their memory is not touched
   vector_store_masked */
#if defined(RBL_ISA_avx512)
#include "cpu/simd/avx512.h"
#elif defined(RBL_ISA_avx2)
#include "cpu/simd/avx2.h"
#elif defined(RBL_ISA_neon)
#include "cpu/simd/neon.h"
#else
#include "cpu/simd/generic.h"
#endif

#define UNROLLED _Pragma("GCC unroll 16")

RBL_INLINE vector vector_load(const real *from) {
    vector x;
    memcpy(&x, from, sizeof x);
    return x;
}

RBL_INLINE void vector_store(real *to, vector x) {
    memcpy(to, &x, sizeof x);
}

RBL_INLINE lane_mask first_lanes(int64_t count) {
    return mask_of((1U << rbl_max(count, 0)) - 1, 0);
}

/* Loads at most `count` reals, which may be any number, and fills up with zeros. */
RBL_INLINE vector vector_load_upto(const real *from, int64_t count) {
    if (__builtin_expect(count >= VECTOR_REALS, 1))
        return vector_load(from);
    return vector_load_masked(from, first_lanes(count));
}

RBL_INLINE void vector_store_upto(real *to, vector x, int64_t count) {
    if (__builtin_expect(count >= VECTOR_REALS, 1))
        vector_store(to, x);
    else
        vector_store_masked(to, first_lanes(count), x);
}

#endif
