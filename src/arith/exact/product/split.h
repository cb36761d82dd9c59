/* A complex product modulo m from two or three real ones (papers/exact.md, lemma 12). Each real product has its own
   plane of residues, which holds the same combination of the real and imaginary parts for both factors.

   The first RBL_ROOTED_MODULI moduli have a square root s of -1, and their planes are re + s im and re - s im (the 2M
   method). The other moduli have the planes re + im, re and im (the 3M method). */
#ifndef RBL_ARITH_EXACT_PRODUCT_SPLIT_H
#define RBL_ARITH_EXACT_PRODUCT_SPLIT_H

#include "arith/exact/product/job.h"

/* The number of planes that `count` split moduli have. It is also the index of the first plane of modulus `count`. */
RBL_INLINE int rbl_split_planes(int count) {
    return count <= RBL_ROOTED_MODULI ? 2 * count : 3 * count - RBL_ROOTED_MODULI;
}

/* The number of real products that the first `count` moduli take. */
RBL_INLINE int rbl_plane_count(const rbl_moduli *moduli, int count) {
    return moduli->is_split ? rbl_split_planes(count) : count;
}

RBL_INLINE int rbl_modulus_of_plane(const rbl_moduli *moduli, int plane) {
    return !moduli->is_split ? plane : plane < 2 * RBL_ROOTED_MODULI ? plane / 2 : (plane + RBL_ROOTED_MODULI) / 3;
}

/* The coefficient of the imaginary part in plane 0 or 1 of modulus t. That of the real part is 1. */
RBL_INLINE uint32_t rbl_imaginary_weight(const rbl_moduli *moduli, int t, int plane) {
    if (t >= RBL_ROOTED_MODULI)
        return plane == 0;
    return plane == 0 ? moduli->root[t] : moduli->modulus[t] - moduli->root[t];
}

/* Turns the reduced sums of the planes of modulus t into numbers below 3 m that are congruent to the real and the
   imaginary part. If the modulus has a root, `third` is unused and the results are twice those parts. The modulus's
   `inverse` makes up for that factor. */
RBL_INLINE void rbl_join_planes(const rbl_moduli *moduli, int t, uint32_t first, uint32_t second, uint32_t third,
                                uint32_t *parts) {
    const uint32_t m = moduli->modulus[t];
    if (t < RBL_ROOTED_MODULI) {
        const uint32_t difference = second - first + m;
        parts[0] = first + second;
        parts[1] = difference * moduli->root[t] - (difference * moduli->root_fraction[t] >> 16) * m;
    } else {
        parts[0] = second - third + m;
        parts[1] = first - second - third + 2 * m;
    }
}

#endif
