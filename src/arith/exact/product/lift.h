/* Lines with very small numbers are lifted: multiplied by a power of two, so that their products do not underflow.
   These functions finish an entry from its lifted sums (papers/exact.md, lemma 10). */
#ifndef RBL_ARITH_EXACT_PRODUCT_LIFT_H
#define RBL_ARITH_EXACT_PRODUCT_LIFT_H

#include "arith/exact/product/entry.h"

enum { RBL_MOST_LIFT = 510, RBL_LEAST_SAFE_BIT = -400 };

RBL_INLINE bool rbl_is_tiny(rbl_line line) {
    return line.top - line.width < RBL_LEAST_SAFE_BIT;
}

/* The exponent of a line's lift, if the other side's lines have norms up to 2^other_top. */
RBL_INLINE int rbl_lift_of(rbl_line line, int other_top) {
    const int64_t room = 2 * RBL_MOST_LIFT - rbl_max(other_top, RBL_MOST_LIFT) - line.top;
    return rbl_is_tiny(line) ? (int)rbl_max(rbl_min(room, RBL_MOST_LIFT), 0) : 0;
}

/* Divides a ball by its lift, which is a power of two. */
RBL_INLINE rbl_ball rbl_lowered(rbl_ball lifted, double lift) {
    const double factor = 1 / lift;
    rbl_ball ball = {{0, 0, 0}, lifted.radius * factor};
    double lost = lifted.radius;
    for (int t = 0; t < RBL_BALL_TERMS; t++) {
        ball.term[t] = lifted.term[t] * factor;
        lost += fabs(ball.term[t] * lift - lifted.term[t]);
    }
    ball.radius += lost != 0 ? RBL_UNDERFLOW_LOSS : 0;
    return ball;
}

/* Like rbl_round_ball in binary64, but rounds the ball divided by `lift`. For a subnormal result, the least normal
   number is added first, so that the sum is rounded to the spacing of the subnormal numbers. */
RBL_INLINE bool rbl_round_lifted_ball(rbl_ball ball, rbl_round mode, double lift, double *result) {
    const rbl_rounding rounding = {mode, false};
    const double least_normal = 0x1p-1022 * lift;
    ball = rbl_shortened(ball);
    if (fabs(ball.term[0]) > least_normal) {
        /* A directed mode can round the lifted number to infinity although the true result is far from overflow. */
        const bool is_decided =
            rbl_round_ball(&ball, rounding, 0, result) && fabs(*result) > least_normal && rbl_is_finite(*result);
        *result /= lift;
        return is_decided;
    }
    if (!(fabs(ball.term[0]) > 2 * (fabs(ball.term[1]) + ball.radius)))
        return false;
    const double offset = copysign(least_normal, ball.term[0]);
    rbl_ball_add(&ball, 0, offset);
    const bool is_decided = rbl_round_ball(&ball, rounding, 0, result) && fabs(*result) < 2 * least_normal;
    *result = copysign((*result - offset) / lift, offset);
    return is_decided;
}

/* Writes the entry and returns true if its lifted sums decide every part of every output. */
RBL_OUT_OF_LINE bool rbl_finish_lifted_entry(const rbl_product *product, const rbl_factors *factors, rbl_entry entry,
                                             const rbl_ball *sums, double lift) {
    const int parts = rbl_parts_of(product);
    double results[2][2] = {{0, 0}, {0, 0}};
    for (int output = 0; output < product->output_count; output++) {
        double c[2];
        rbl_read_output(product, parts, factors, output, entry, c);
        c[0] *= lift;
        c[1] *= lift;
        for (int part = 0; part < parts; part++) {
            const rbl_ball total = rbl_result_ball(factors, sums, c, part);
            if (total.radius == 0 && total.term[0] == 0 && total.term[1] == 0 && total.term[2] == 0)
                results[output][part] = rbl_zero_sum(product->modes[output]);
            else if (!(part && rbl_is_real_entry(product, entry)) &&
                     !rbl_round_lifted_ball(total, product->modes[output], lift, &results[output][part]))
                return false;
        }
    }
    for (int output = 0; output < product->output_count; output++)
        rbl_write_output(product, parts, output, entry, results[output]);
    return true;
}

#endif
