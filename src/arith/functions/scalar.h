/* The operations on staggered intervals that take one number at a time (papers/functions.md, F1 and F7). */
#ifndef RBL_ARITH_FUNCTIONS_SCALAR_H
#define RBL_ARITH_FUNCTIONS_SCALAR_H

#include "arith/functions/one_lane.h"

#include "arith/functions/cores.h"

/* A function that is too long to copy into each of its callers. */
#ifdef __CUDACC__
#define RBL_OUTLINED static __device__ __noinline__
#else
#define RBL_OUTLINED static __attribute__((noinline, unused))
#endif

/* A staggered interval times 2^exponent, for a result that may overflow or underflow. */
typedef struct {
    staggered digits;
    int exponent;
} scaled_staggered;

RBL_INLINE scaled_staggered with_exponent(staggered digits, int exponent) {
    const scaled_staggered result = {digits, exponent};
    return result;
}

RBL_ROUNDED interval ends_of(staggered x) {
    return make_interval(lower_end(x), upper_end(x));
}

RBL_ROUNDED interval scaled_ends_of(scaled_staggered x) {
    return interval_scaled(ends_of(x.digits), x.exponent);
}

/* Encloses a bounded interval. */
RBL_ROUNDED staggered staggered_from(interval x) {
    const double head = midpoint(x);
    return make_staggered(head, rounded_sub(head, x.lo), rounded_sub(x.hi, head));
}

/* Splits a nonzero finite number into an exponent and digits that are from 1 to 2 in size. */
RBL_ROUNDED scaled_staggered split(double x) {
    const int exponent = exponent_of(x);
    return with_exponent(exactly(scaled(x, -exponent)), exponent);
}

/* x 2^-exponent, which may underflow. */
RBL_ROUNDED staggered scaled_down(double x, int exponent) {
    return staggered_from(interval_scaled(point_interval(x), -exponent));
}

/* x - x.head. */
RBL_ROUNDED staggered tail_of(staggered x) {
    return make_staggered(x.above, rounded_add(x.below, x.above), 0);
}

/* sqrt(x) = r + (x - r^2) / (r + sqrt(x)) for any r > 0. Negative members of x are left out. */
RBL_ROUNDED staggered square_root(staggered x) {
    const interval ends = ends_of(x), roots = interval_root(make_interval(larger(ends.lo, 0), ends.hi));
    if (roots.hi == 0)
        return exactly(0);
    const interval divisor = interval_add(roots, point_interval(roots.hi));
    return plus_ratio(roots.hi, ordered_sum(x, negative(product_of_points(roots.hi, roots.hi))), divisor.lo,
                      divisor.hi);
}

typedef enum { JUST_BELOW, JUST_ABOVE } side;

/* Widens x by a relative 2^-80, on one side. The tail of x must be below a thousandth of its head. */
RBL_ROUNDED scaled_staggered nudged(scaled_staggered x, side where) {
    const double step = rounded_mul(fabs(x.digits.head), 0x1.01p-80);
    return with_exponent(widened(x.digits, where == JUST_BELOW ? step : 0, where == JUST_ABOVE ? step : 0), x.exponent);
}

/* f(x) for a tiny x, where f(0) = 0 and f'(0) = 1. Knowing on which side of x the value lies makes both ends the
   tightest possible. */
RBL_OUTLINED scaled_staggered near_identity(double x, side where) {
    return x == 0 ? with_exponent(exactly(0), 0) : nudged(split(x), where);
}

#endif
