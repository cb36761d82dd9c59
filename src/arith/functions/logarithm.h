/* log1p and the logarithm of a modulus (papers/functions.md, F4). */
#ifndef RBL_ARITH_FUNCTIONS_LOGARITHM_H
#define RBL_ARITH_FUNCTIONS_LOGARITHM_H

#include "arith/functions/scalar.h"

/* log(x) = log(head) + (x - head) / t, for some t between x and its head. The head and all members are positive. */
RBL_OUTLINED staggered log_of(staggered x) {
    const interval ends = ends_of(x), span = make_interval(smaller(ends.lo, x.head), larger(ends.hi, x.head));
    return normalized(widened(log_core(x.head), greatest_quotient(x.below, span), greatest_quotient(x.above, span)));
}

/* x is normalized, and below 2^1000. */
RBL_OUTLINED staggered log1p_of(staggered x) {
    return fabs(x.head) <= 0x1p-10 ? log_series(x) : log_of(normalized(sum(exactly(1), x)));
}

/* For x >= -1. */
RBL_ROUNDED interval log1p_at(double x) {
    if (fabs(x) < TINY_FOR_SQUARES)
        return scaled_ends_of(near_identity(x, JUST_BELOW));
    if (x == -1 || x == UNBOUNDED)
        return point_interval(x < 0 ? -UNBOUNDED : UNBOUNDED);
    return ends_of(x < 0x1p120 ? log1p_of(exactly(x)) : widened(log_of(exactly(x)), 0, 0x1p-120));
}

/* log sqrt(a^2 + b^2), for a >= b >= 0. */
RBL_OUTLINED interval log_modulus(double a, double b) {
    if (a == 0 || a == UNBOUNDED)
        return point_interval(a == 0 ? -UNBOUNDED : UNBOUNDED);
    if (a == 1 && b > 0 && b < TINY_FOR_CUBES) { /* log1p of a square that may underflow */
        const scaled_staggered small = split(b);
        return scaled_ends_of(nudged(with_exponent(square(small.digits), 2 * small.exponent - 1), JUST_BELOW));
    }
    if (a >= 0.5 && a <= 1.5) { /* the words of the squares are added one at a time, to cancel exactly */
        const staggered first = product_of_points(a, a), second = product_of_points(b, b);
        staggered excess = sum(sum(exactly(first.head), exactly(-1)), exactly(second.head));
        excess = sum(excess, tail_of(first));
        return ends_of(times(0.5, log1p_of(normalized(sum(excess, tail_of(second))))));
    }
    const scaled_staggered large = split(a);
    const staggered twice = log_of(sum(square(large.digits), square(scaled_down(b, large.exponent))));
    return ends_of(sum(times((double)large.exponent, constant(LOG_2_WORDS)), times(0.5, twice)));
}

#endif
