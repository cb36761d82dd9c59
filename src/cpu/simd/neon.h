/* The vector operations of vector.h for NEON. */
#ifndef RBL_CPU_SIMD_NEON_H
#define RBL_CPU_SIMD_NEON_H

#include "cpu/simd/no_masks.h"

#include <arm_neon.h>

#define VECTOR_REGISTERS 32

#if RBL_BINARY64
#define vector_broadcast vdupq_n_f64
#define vector_fma(a, b, c) vfmaq_f64(c, a, b)
#else
#define vector_broadcast vdupq_n_f32
#define vector_fma(a, b, c) vfmaq_f32(c, a, b)
#endif

#if RBL_BINARY64
#define BY_FIRST_LANE " %0.2d, %1.2d, %2.d[0]"
#else
#define BY_FIRST_LANE " %0.4s, %1.4s, %2.s[0]"
#endif

/* sum + a b or sum - a b, in the sum's own register. All lanes of b are equal, so loading one of them is enough. */
RBL_INLINE vector vector_accumulated(bool subtracts, vector a, vector b, vector sum) {
    if (subtracts) // NOLINT(bugprone-branch-clone)
        __asm__ volatile("fmls" BY_FIRST_LANE : "+w"(sum) : "w"(a), "w"(b[0]));
    else
        __asm__ volatile("fmla" BY_FIRST_LANE : "+w"(sum) : "w"(a), "w"(b[0]));
    return sum;
}

#endif
