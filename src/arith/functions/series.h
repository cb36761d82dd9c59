/* Table entries and power series as staggered intervals. */
#ifndef RBL_ARITH_FUNCTIONS_SERIES_H
#define RBL_ARITH_FUNCTIONS_SERIES_H

#include "arith/functions/staggered.h"

#ifdef __CUDACC__
#define RBL_TABLE static __device__ const
#else
#define RBL_TABLE static const
#endif

/* A table holds two words for each number: a head, and the rest rounded up. */
RBL_ROUNDED staggered from_words(lanes head, lanes tail) {
    return make_staggered(head, fused(absolute(tail), all(0x1p-52), -tail), tail);
}

RBL_ROUNDED staggered from_table(const double *table, lane_bits j) {
    return from_words(look_up(table, j + j), look_up(table + 1, j + j));
}

RBL_ROUNDED staggered constant(const double *words) {
    return from_words(all(words[0]), all(words[1]));
}

/* A power series G. For z from `least` to `greatest`, |G'(z)| <= `slope`, and Horner's rule on the coefficients,
   rounding up, is within `error` of (G(z) - G(0)) / z. Gappa proves that (papers/functions.md, F2). */
typedef struct {
    double least, greatest, slope, error, at_zero;
    int degree;
    double coefficients[6];
} series;

/* G(z), where z and its head are in the series' range. */
RBL_ROUNDED staggered series_at(const series *g, staggered z) {
    lanes ratio = all(g->coefficients[g->degree]);
    for (int i = g->degree - 1; i >= 0; i--)
        ratio = fused(ratio, z.head, all(g->coefficients[i]));
    const lanes error = fused(absolute(z.head), all(g->error), rounded_mul(all(g->slope), reach(z)));
    return make_staggered(all(g->at_zero), fused(-z.head, ratio, error), fused(z.head, ratio, error));
}

#endif
