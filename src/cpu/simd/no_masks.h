/* Masked operations, for the instruction sets that have no masks. */
#ifndef RBL_CPU_SIMD_NO_MASKS_H
#define RBL_CPU_SIMD_NO_MASKS_H

#define vector_kept(x) (x)

typedef lane_numbers lane_mask;

RBL_INLINE lane_mask mask_of(uint32_t bits, int first) {
    return ((int)(bits >> first & 0xf) & 1 << LANE_INDICES) != 0;
}

RBL_INLINE vector vector_select(lane_mask mask, vector a, vector b) {
    return vector_choose(mask, a, b);
}

RBL_INLINE vector vector_larger(vector a, vector b) {
    return vector_select(a > b, a, b);
}

/* Inlining these two would multiply the time that the kernels take to compile. */
static __attribute__((noinline, unused)) vector vector_load_masked(const real *from, lane_mask mask) {
    vector x = {0};
    for (int i = 0; i < VECTOR_REALS; i++)
        if (mask[i])
            x[i] = from[i];
    return x;
}

static __attribute__((noinline, unused)) void vector_store_masked(real *to, lane_mask mask, vector x) {
    for (int i = 0; i < VECTOR_REALS; i++)
        if (mask[i])
            to[i] = x[i];
}

RBL_INLINE bool vector_any(lane_numbers comparison) {
    bool any = false;
    for (int i = 0; i < VECTOR_REALS; i++)
        any |= comparison[i] != 0;
    return any;
}

#endif
