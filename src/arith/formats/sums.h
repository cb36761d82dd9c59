/* What comes before and after the chains of a product in a format: the signs of alpha, the joins, and the scaling.
   Together with the rbl_sum_order, these repeat the operations of the plain routines. A change here changes results. */
#ifndef RBL_ARITH_FORMATS_SUMS_H
#define RBL_ARITH_FORMATS_SUMS_H

#include "arith/formats/entries.h"

/* As in arith/scaling.h, alpha is i^turns times a number in the first quadrant, and the exact input b is multiplied by
   i^turns. */
RBL_ROUNDED int turns_of(complex_scalar alpha) {
    return alpha.re <= 0 && alpha.im > 0   ? 1
           : alpha.re < 0 && alpha.im <= 0 ? 2
           : alpha.re >= 0 && alpha.im < 0 ? 3
                                           : 0;
}

RBL_ROUNDED int turns_of_product(const rbl_format_product *p) {
    return turns_of(load_scalar(p->context.type, &p->alpha));
}

/* Returns 0, 1, 2 or 3 if the given part of i^turns x is re x, im x, -re x or -im x. */
RBL_ROUNDED int quadrant_of(int part, int turns) {
    return (part - turns) & 3;
}

RBL_ROUNDED void join_entries(const rbl_format_join *p, int64_t i, int count) {
    lanes sum = load_reals(p->sums + i, false, 1, count);
    for (int64_t at = i + p->length; at < p->runs * p->length; at += p->length)
        sum = format_fma(&p->context.accumulator, load_reals(p->sums + at, false, 1, count), all(1), sum,
                         draw_words(&p->context, 0, (uint64_t)at, 1));
    store_reals(p->sums + i, false, 1, count, sum);
}

/* A sum that comes to zero is +0, or -0 when rounding down, whatever the signs of its terms. */
RBL_ROUNDED lanes load_total(const rbl_format_product *p, int64_t entry, int count) {
    const lanes sum = load_reals(p->sums + entry, false, 1, count);
    return choose(sum == 0, all(-neutral_zero(&p->context.format)), sum);
}

/* c = beta c + alpha sum, with the terms added in that order. */
RBL_ROUNDED void finish_entries(const rbl_format_product *p, int64_t member, int64_t i, int64_t j, int count) {
    const rbl_format_context *context = &p->context;
    const rbl_type type = context->type;
    const complex_scalar alpha = load_scalar(type, &p->alpha), beta = load_scalar(type, &p->beta);
    const bool has_sum = p->k > 0 && (alpha.re != 0 || alpha.im != 0), reads_c = beta.re != 0 || beta.im != 0;
    const int64_t entry = (member * rbl_part_count(type) * p->n + j) * p->m + i;
    const uint64_t counter = (uint64_t)entry * SCALING_COUNTERS;
    const lane_places at = down_a_column(&p->c, member, i, j, count);
    const lanes zero = all(has_sum || reads_c ? neutral_zero(&context->format) : 0);
    complex_lanes result = {zero, zero};
    if (reads_c)
        result = add_multiple(context, beta, load_entries(type, &p->c, at), result, counter);
    if (has_sum) {
        const bool swaps = turns_of(alpha) % 2;
        const complex_scalar turned = {fabs(swaps ? alpha.im : alpha.re), fabs(swaps ? alpha.re : alpha.im)};
        const complex_lanes total = {load_total(p, entry, count),
                                     rbl_is_complex(type) ? load_total(p, entry + p->m * p->n, count) : zero};
        result = add_multiple(context, turned, total, result, counter + SCALING_COUNTERS / 2);
    }
    store_entries(type, &p->c, at, result);
}

#endif
