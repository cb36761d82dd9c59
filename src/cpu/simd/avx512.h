/* The vector operations of vector.h for AVX-512. */
#ifndef RBL_CPU_SIMD_AVX512_H
#define RBL_CPU_SIMD_AVX512_H

#include "cpu/simd/x86.h"

#define VECTOR_REGISTERS 32

#define vector_broadcast OF_REALS(_mm512_set1)
#define vector_fma OF_REALS(_mm512_fmadd)
#define vector_larger OF_REALS(_mm512_max)
#define vector_load_masked(from, mask) OF_REALS(_mm512_maskz_loadu)(mask, from)
#define vector_store_masked(to, mask, x) OF_REALS(_mm512_mask_storeu)(to, mask, x)
#define vector_select(mask, a, b) OF_REALS(_mm512_mask_mov)(b, mask, a)
#define vector_any(comparison) (_mm512_movepi32_mask((__m512i)(comparison)) != 0)

typedef __mmask16 lane_mask;

RBL_INLINE lane_mask mask_of(uint32_t bits, int first) {
    return (lane_mask)(bits >> first);
}

#endif
