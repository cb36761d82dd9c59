/* Vectors of whole elements, as the level 2 kernels use them. */
#ifndef RBL_CPU_LEVEL2_ELEMENTS_H
#define RBL_CPU_LEVEL2_ELEMENTS_H

#include "arith/operand.h"
#include "arith/ranges.h"
#include "cpu/simd/lanewise.h"

RBL_INLINE vector load_elements(const element *from) {
    return vector_load((const real *)from);
}

RBL_INLINE void store_elements(element *to, vector x) {
    vector_store((real *)to, x);
}

/* A complex x as a multiplier: x a = straight a + crossed (a with its parts swapped). */
typedef struct {
    vector straight, crossed;
} multiplier;

RBL_INLINE multiplier broadcast_multiplier(element x) {
    return (multiplier){vector_broadcast(real_part(x)),
                        vector_flipped(vector_broadcast(imaginary_part(x)), vector_of_pairs((real)-0.0, 0))};
}

/* The sign bits that make a multiplier of a, or of the conjugate of a. */
typedef struct {
    lane_numbers straight, crossed;
} multiplier_signs;

RBL_INLINE multiplier_signs signs_for(bool conjugates) {
    const lane_numbers none = {0};
    return conjugates ? (multiplier_signs){(lane_numbers)vector_of_pairs(0, (real)-0.0), none}
                      : (multiplier_signs){none, (lane_numbers)vector_of_pairs((real)-0.0, 0)};
}

RBL_INLINE multiplier lanewise_multiplier(vector x, multiplier_signs signs) {
    if (!RBL_COMPLEX)
        return (multiplier){x, x};
    return (multiplier){(vector)((lane_numbers)vector_real_parts(x) ^ signs.straight),
                        (vector)((lane_numbers)vector_imaginary_parts(x) ^ signs.crossed)};
}

RBL_INLINE vector add_crossed_terms(vector sum, vector a, multiplier x) {
    if (!RBL_COMPLEX)
        return sum;
    return vector_fma(x.crossed, vector_swap_pairs(a), sum);
}

RBL_INLINE vector add_terms(vector sum, vector a, multiplier x) {
    return add_crossed_terms(vector_fma(x.straight, a, sum), a, x);
}

/* The given entries of a vector times i^turns, as an array. That is the vector itself if it needs no change, and
   otherwise a copy in `room`. */
RBL_INLINE const element *contiguous_entries(const element *x, int64_t increment, int turns, rbl_range entries,
                                             element *room) {
    if (increment == 1 && turns == 0)
        return x + entries.begin;
    for (int64_t i = entries.begin; i < entries.end; i++)
        room[i - entries.begin] = turned(x[i * increment], turns);
    return room;
}

#endif
