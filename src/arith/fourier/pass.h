/* A pass of the transform, which joins `radix` transforms of length `done` into one (papers/convolution.md, C6). It
   works on `lanes`, which take consecutive items of the domain. */
#ifndef RBL_ARITH_FOURIER_PASS_H
#define RBL_ARITH_FOURIER_PASS_H

#include "arith/fourier/pairs.h"

/* Item i + rows f is row i of frequency f. With radix 4 it stands for the four frequencies f + s done. */
typedef struct {
    uint64_t input; /* the place of its first input; the others follow `rows` apart */
    uint64_t turn;  /* input t is multiplied by root number t turn */
} pass_item;

RBL_INLINE int64_t rows_of_pass(const rbl_fourier_problem *p) {
    return p->m * p->rest;
}

RBL_INLINE pass_item item_of_pass(const rbl_fourier_problem *p, int64_t member, int64_t item) {
    const int64_t rows = rows_of_pass(p), frequency = item / rows, row = item - frequency * rows;
    const int64_t shorter = frequency < p->done ? frequency : frequency % p->done;
    const pass_item result = {(uint64_t)(member * p->m * p->length + shorter * p->radix * rows + row),
                              (uint64_t)(frequency * p->rest)};
    return result;
}

RBL_ROUNDED staggered_pair turned_input(const rbl_fourier_problem *p, lane_bits input, uint64_t t, lane_bits root) {
    return pair_product(load_pair(p->table, root), load_pair(p->in, input + t * (uint64_t)rows_of_pass(p)));
}

RBL_ROUNDED void apply_radix_4(const rbl_fourier_problem *p, lane_bits input, lane_bits turn, int64_t output,
                               int64_t count) {
    const int64_t step = p->domain.rows;
    const staggered_pair x0 = load_pair(p->in, input), x2 = turned_input(p, input, 2, 2 * turn);
    const staggered_pair x1 = turned_input(p, input, 1, turn), x3 = turned_input(p, input, 3, 3 * turn);
    const staggered_pair even = pair_sum(x0, x2), odd = pair_sum(x1, x3);
    store_pairs(p->out, output, pair_sum(even, odd), count);
    store_pairs(p->out, output + 2 * step, pair_difference(even, odd), count);
    const staggered_pair across = pair_difference(x0, x2), turned_across = pair_over_i(pair_difference(x1, x3));
    store_pairs(p->out, output + step, pair_sum(across, turned_across), count);
    store_pairs(p->out, output + 3 * step, pair_difference(across, turned_across), count);
}

RBL_ROUNDED void apply_any_radix(const rbl_fourier_problem *p, lane_bits input, lane_bits turn, int64_t output,
                                 int64_t count) {
    const uint64_t length = p->length;
    staggered_pair total = load_pair(p->in, input);
    lane_bits root = turn;
    for (int64_t t = 1; t < p->radix; t++) {
        total = pair_sum(total, turned_input(p, input, t, root));
        root += turn - length; /* modulo the length, with no branch */
        root += length & (0 - (root >> 63));
    }
    store_pairs(p->out, output, total, count);
}

/* Computes `count` items from `item` on, or as many as there are lanes if that is fewer. */
RBL_ROUNDED void apply_pass(const rbl_fourier_problem *p, int64_t member, int64_t item, int64_t count, lane_bits input,
                            lane_bits turn) {
    const int64_t output = member * p->m * p->length + item;
    if (p->radix == 4)
        apply_radix_4(p, input, turn, output, count);
    else
        apply_any_radix(p, input, turn, output, count);
}

#endif
