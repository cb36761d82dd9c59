/* What AVX2 and AVX-512 share. */
#ifndef RBL_CPU_SIMD_X86_H
#define RBL_CPU_SIMD_X86_H

#include <immintrin.h>

#if RBL_BINARY64
#define OF_REALS(intrinsic) intrinsic##_pd
#define FMA_OPERANDS "231pd %2, %1, %0"
#else
#define OF_REALS(intrinsic) intrinsic##_ps
#define FMA_OPERANDS "231ps %2, %1, %0"
#endif

RBL_INLINE vector vector_kept(vector x) {
    __asm__("" : "+v"(x));
    return x;
}

/* sum + a b or sum - a b. Without the assembly GCC moves the sums between registers until it runs out of them, and then
   reloads a for every product. */
RBL_INLINE vector vector_accumulated(bool subtracts, vector a, vector b, vector sum) {
    if (subtracts) // NOLINT(bugprone-branch-clone)
        __asm__ volatile("vfnmadd" FMA_OPERANDS : "+v"(sum) : "v"(a), "v"(b));
    else
        __asm__ volatile("vfmadd" FMA_OPERANDS : "+v"(sum) : "v"(a), "v"(b));
    return sum;
}

#endif
