/* Complex staggered intervals. Like the real ones they work on `lanes`, so a unit includes that vocabulary first. */
#ifndef RBL_ARITH_FOURIER_PAIRS_H
#define RBL_ARITH_FOURIER_PAIRS_H

#include "arith/functions/staggered.h"
#include "runtime/problems/fourier.h"

typedef struct {
    staggered re, im;
} staggered_pair;

RBL_INLINE staggered_pair make_pair(staggered re, staggered im) {
    const staggered_pair result = {re, im};
    return result;
}

RBL_ROUNDED staggered_pair pair_sum(staggered_pair x, staggered_pair y) {
    return make_pair(sum(x.re, y.re), sum(x.im, y.im));
}

RBL_ROUNDED staggered_pair pair_difference(staggered_pair x, staggered_pair y) {
    return pair_sum(x, make_pair(negative(y.re), negative(y.im)));
}

RBL_ROUNDED staggered_pair pair_product(staggered_pair x, staggered_pair y) {
    return make_pair(sum(product(x.re, y.re), product(negative(x.im), y.im)),
                     sum(product(x.re, y.im), product(x.im, y.re)));
}

RBL_INLINE staggered_pair pair_over_i(staggered_pair x) {
    return make_pair(x.im, negative(x.re));
}

RBL_INLINE staggered load_staggered(const double *x, int64_t pitch, lane_bits at) {
    return make_staggered(look_up(x, at), look_up(x + pitch, at), look_up(x + 2 * pitch, at));
}

RBL_INLINE staggered_pair load_pair(rbl_planes from, lane_bits at) {
    return make_pair(load_staggered(from.data, from.pitch, at),
                     load_staggered(from.data + 3 * from.pitch, from.pitch, at));
}

/* The first `count` lanes go to consecutive entries. */
RBL_INLINE void store_staggered(double *x, int64_t pitch, staggered value, int64_t count) {
    store_lanes(x, value.head, count);
    store_lanes(x + pitch, value.below, count);
    store_lanes(x + 2 * pitch, value.above, count);
}

RBL_INLINE void store_pairs(rbl_planes to, int64_t at, staggered_pair value, int64_t count) {
    store_staggered(to.data + at, to.pitch, value.re, count);
    store_staggered(to.data + at + 3 * to.pitch, to.pitch, value.im, count);
}

#endif
