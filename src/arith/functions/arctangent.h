/* atan2, and from it asin and acos (papers/functions.md, F6). */
#ifndef RBL_ARITH_FUNCTIONS_ARCTANGENT_H
#define RBL_ARITH_FUNCTIONS_ARCTANGENT_H

#include "arith/functions/scalar.h"

/* The angle of the point (x, y), or of (-x, y) if `mirrored`. */
RBL_OUTLINED interval angle_of(staggered y, staggered x, bool mirrored) {
    const staggered angle = angle_core(y, x);
    return ends_of(mirrored ? ordered_sum(constant(PI_WORDS), negative(angle)) : angle);
}

/* The angle of the point (x, y), for y >= 0. x and y are not both zero, and not both infinite. */
RBL_OUTLINED interval angle_at(double y, double x) {
    if (is_infinite(x) || is_infinite(y))
        return angle_of(exactly(is_infinite(y) ? 1 : 0), exactly(is_infinite(x) ? 1 : 0), x == -UNBOUNDED);
    const int above = exponent_of(y), along = exponent_of(x), larger_exponent = above > along ? above : along;
    if (x > 0 && y > 0 && above - along < -41) /* the ratio is tiny, and may underflow */
        return scaled_ends_of(
            nudged(with_exponent(quotient(split(y).digits, split(x).digits), above - along), JUST_BELOW));
    return angle_of(scaled_down(y, larger_exponent), scaled_down(fabs(x), larger_exponent), x < 0);
}

/* The angles of a rectangle with y.lo >= 0, without the origin. Each end is taken at one corner. */
RBL_ROUNDED interval upper_angles(interval y, interval x) {
    const bool ends_at_origin = y.hi == 0 && x.hi == 0, starts_at_origin = y.hi == 0 && x.lo == 0;
    return make_interval(angle_at(x.hi > 0 ? y.lo : y.hi, ends_at_origin ? -1 : x.hi).lo,
                         angle_at(x.lo < 0 ? y.lo : y.hi, starts_at_origin ? 1 : x.lo).hi);
}

/* The angles in (-pi, pi] of a rectangle that holds some point other than the origin. */
RBL_OUTLINED interval interval_atan2(interval y, interval x) {
    if (y.lo >= 0)
        return upper_angles(y, x);
    if (y.hi >= 0 && x.lo < 0) { /* it holds points both on the branch cut and just below it */
        const double pi = upper_end(constant(PI_WORDS));
        return make_interval(minus(pi), pi);
    }
    const interval below = interval_negative(upper_angles(make_interval(larger(minus(y.hi), 0), minus(y.lo)), x));
    return y.hi <= 0 ? below : make_interval(below.lo, angle_at(y.hi, x.lo).hi);
}

/* sqrt(1 - x^2), for |x| <= 1. */
RBL_OUTLINED staggered other_leg(double x) {
    return square_root(product(ordered_sum(exactly(1), exactly(-x)), ordered_sum(exactly(1), exactly(x))));
}

/* For 0 <= x <= 1. */
RBL_ROUNDED interval asin_at(double x) {
    return x < TINY_FOR_CUBES ? scaled_ends_of(near_identity(x, JUST_ABOVE))
                              : angle_of(exactly(x), other_leg(x), false);
}

RBL_ROUNDED interval acos_at(double x) {
    return angle_of(other_leg(x), exactly(fabs(x)), x < 0);
}

#endif
