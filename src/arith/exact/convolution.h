/* Computes one real or imaginary part of an entry of a once-rounded convolution. A chain decides nearly all of them,
   and a long accumulator the rest (papers/convolution.md, C2). The thread must round to nearest. */
#ifndef RBL_ARITH_EXACT_CONVOLUTION_H
#define RBL_ARITH_EXACT_CONVOLUTION_H

#include "arith/exact/sums.h"
#include "runtime/problems/convolution.h"

/* One part of z[i, j, k]. */
typedef struct {
    int64_t i, j, k;
    int part;
} rbl_convolved_part;

/* The coefficient of part `from` of y in part `part` of the complex product x[at] y. */
RBL_INLINE double rbl_convolved_coefficient(const rbl_exact_convolution *p, rbl_type type, int64_t at, int part,
                                            int from) {
    const double x = rbl_load_real(p->x, rbl_real_size(type) == 4, at * rbl_part_count(type) + (part ^ from));
    return from > part ? -x : x;
}

/* Adds the terms of z to the accumulator `exact`, or to the chain if that is null. So that threads can share the work,
   this takes only every `shares`-th term of each column of x, starting from term `share`. */
RBL_INLINE void rbl_add_convolved_terms(const rbl_exact_convolution *p, rbl_type type, rbl_convolved_part z, int share,
                                        int shares, rbl_chain *chain, rbl_accumulator *exact) {
    const rbl_convolution_shape *s = &p->shape;
    const bool binary32 = rbl_real_size(type) == 4;
    const int parts = rbl_part_count(type);
    const rbl_range rows = rbl_terms_along(s, 0, z.i, z.i + 1), cols = rbl_terms_along(s, 1, z.j, z.j + 1),
                    planes = rbl_terms_along(s, 2, z.k, z.k + 1);
    for (int64_t c = planes.begin; c < planes.end; c++)
        for (int64_t b = cols.begin; b < cols.end; b++) {
            const rbl_column_starts starts = rbl_starts_of(s, z.i, z.j, z.k, b, c);
            for (int64_t a = rows.begin + share; a < rows.end; a += shares)
                for (int from = 0; from < parts; from++) {
                    const double x = rbl_convolved_coefficient(p, type, starts.x + a, z.part, from);
                    const double y = rbl_load_real(p->y, binary32, (starts.y - a) * parts + from);
                    if (!exact)
                        rbl_chain_add(chain, binary32, x, y);
                    else
#ifdef __CUDA_ARCH__
                        rbl_accumulate_atomically(exact, x, y);
#else
                        rbl_accumulate(exact, x, y);
#endif
                }
        }
}

/* Rounds the accumulator `exact`, or the chain if that is null. Returns whether every output was written. */
RBL_INLINE bool rbl_write_convolved_part(const rbl_exact_convolution *p, rbl_type type, rbl_convolved_part z,
                                         const rbl_chain *chain, rbl_accumulator *exact) {
    const int parts = rbl_part_count(type);
    const int64_t place = (z.i + p->shape.z[0] * (z.j + p->shape.z[1] * z.k)) * parts + z.part;
    for (int output = 0; output < p->output_count; output++) {
        const rbl_rounding rounding = {p->modes[output], rbl_real_size(type) == 4};
        double result;
        if (exact) {
            result = rbl_round_accumulator(exact, rounding, rbl_zero_sum(rounding.mode));
        } else {
            const rbl_ball ball = rbl_chain_ball(*chain, parts * rbl_entry_count(p->shape.x));
            if (!rbl_round_ball(&ball, rounding, rbl_zero_sum(rounding.mode), &result))
                return false;
        }
        rbl_store_real(p->z[output], rounding.binary32, place, result);
    }
    return true;
}

#endif
