/* The vector operations of vector.h for AVX2. */
#ifndef RBL_CPU_SIMD_AVX2_H
#define RBL_CPU_SIMD_AVX2_H

#include "cpu/simd/x86.h"

#define VECTOR_REGISTERS 16

#define vector_broadcast OF_REALS(_mm256_set1)
#define vector_fma OF_REALS(_mm256_fmadd)
#define vector_larger OF_REALS(_mm256_max)
#define vector_load_masked(from, mask) OF_REALS(_mm256_maskload)(from, (__m256i)(mask))
#define vector_store_masked(to, mask, x) OF_REALS(_mm256_maskstore)(to, (__m256i)(mask), x)
#define vector_select(mask, a, b) OF_REALS(_mm256_blendv)(b, a, (vector)(mask))
#define vector_any(comparison) (_mm256_movemask_ps((__m256)(comparison)) != 0)

typedef lane_numbers lane_mask; /* only the sign bits count */

RBL_INLINE lane_mask mask_of(uint32_t bits, int first) {
    const __m256i shifts = (__m256i)(8 * (int)sizeof(real) - 1 - first - LANE_INDICES);
    return (lane_mask)(RBL_BINARY64 ? _mm256_sllv_epi64(_mm256_set1_epi32((int)bits), shifts)
                                    : _mm256_sllv_epi32(_mm256_set1_epi32((int)bits), shifts));
}

#endif
