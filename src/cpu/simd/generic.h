/* The vector operations of vector.h in portable C. */
#ifndef RBL_CPU_SIMD_GENERIC_H
#define RBL_CPU_SIMD_GENERIC_H

#include "cpu/simd/no_masks.h"

#define VECTOR_REGISTERS 16

RBL_INLINE vector vector_broadcast(real x) {
    vector all = {0};
    for (int i = 0; i < VECTOR_REALS; i++)
        all[i] = x;
    return all;
}

RBL_INLINE vector vector_fma(vector a, vector b, vector c) {
    for (int i = 0; i < VECTOR_REALS; i++)
        c[i] = rounded_fma(a[i], b[i], c[i]);
    return c;
}

RBL_INLINE vector vector_accumulated(bool subtracts, vector a, vector b, vector sum) {
    return vector_fma(a, subtracts ? -b : b, sum);
}

#endif
