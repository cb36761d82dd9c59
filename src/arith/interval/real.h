/* Real intervals, with arithmetic that rounds up. The lemmas are those of papers/intervals.md. */
#ifndef RBL_ARITH_INTERVAL_REAL_H
#define RBL_ARITH_INTERVAL_REAL_H

#include "arith/wide.h"

/* An interval always has lo <= hi, lo < inf and hi > -inf. */
typedef struct {
    real lo, hi;
} interval;

#define UNBOUNDED ((real)INFINITY)

RBL_INLINE interval make_interval(real lo, real hi) {
    const interval result = {lo, hi};
    return result;
}

RBL_INLINE interval point_interval(real x) {
    return make_interval(x, x);
}

RBL_INLINE real larger(real a, real b) {
    return a > b ? a : b;
}

RBL_INLINE real smaller(real a, real b) {
    return a < b ? a : b;
}

/* Negation behind a compiler barrier. A lower end is minus an upper bound of the negative (I1), so the compiler must
   not move this sign across a rounding. */
RBL_INLINE real minus(real x) {
    return (real)minus_rounded(x);
}

RBL_INLINE interval interval_negative(interval x) {
    return make_interval(minus(x.hi), minus(x.lo));
}

RBL_INLINE real magnitude(interval x) {
    return larger(minus(x.lo), x.hi);
}

/* The least and greatest absolute value. */
RBL_INLINE interval interval_abs(interval x) {
    return make_interval(larger(larger(x.lo, minus(x.hi)), 0), magnitude(x));
}

RBL_INLINE interval interval_hull(interval x, interval y) {
    return make_interval(smaller(x.lo, y.lo), larger(x.hi, y.hi));
}

/* If the intervals are disjoint, the ends of the result are reversed. */
RBL_INLINE interval interval_intersection(interval x, interval y) {
    return make_interval(larger(x.lo, y.lo), smaller(x.hi, y.hi));
}

RBL_ROUNDED interval interval_add(interval x, interval y) {
    return make_interval(minus(rounded_sub(minus(x.lo), y.lo)), rounded_add(x.hi, y.hi));
}

RBL_ROUNDED interval interval_widened(interval x, real radius) {
    return interval_add(x, make_interval(minus(radius), radius));
}

/* sum + a b, where 0 times infinity is 0 and a sum of +inf stays so. */
RBL_ROUNDED real plus_corner(real a, real b, real sum) {
    const real result = rounded_fma(a, b, sum);
    return result == result ? result : sum; // NOLINT(misc-redundant-expression)
}

/* An upper bound of sum + x y (I2). */
RBL_ROUNDED real plus_greatest_product(interval x, interval y, real sum) {
    return larger(plus_corner(x.lo, x.lo < 0 ? y.lo : y.hi, sum), plus_corner(x.hi, x.hi < 0 ? y.lo : y.hi, sum));
}

RBL_ROUNDED interval interval_multiply_add(interval x, interval y, interval sum) {
    return make_interval(minus(plus_greatest_product(interval_negative(x), y, minus(sum.lo))),
                         plus_greatest_product(x, y, sum.hi));
}

RBL_ROUNDED interval interval_multiply(interval x, interval y) {
    return interval_multiply_add(x, y, point_interval(0));
}

/* An upper bound of x / y for every x <= top and every positive member of y, where y.lo >= 0 and y.hi > 0 (I3). */
RBL_ROUNDED real greatest_quotient(real top, interval y) {
    if (top > 0)
        return y.lo == 0 ? UNBOUNDED : rounded_div(top, y.lo);
    return rounded_div(top, y.hi);
}

RBL_ROUNDED interval interval_divide(interval x, interval y) {
    if ((y.lo < 0) == (y.hi > 0))
        return make_interval(-UNBOUNDED, UNBOUNDED); /* zero is inside y, or is all of it */
    const interval top = y.hi > 0 ? x : interval_negative(x), bottom = y.hi > 0 ? y : interval_negative(y);
    return make_interval(minus(greatest_quotient(minus(top.lo), bottom)), greatest_quotient(top.hi, bottom));
}

/* For a finite x >= 0, the root rounded down: the root rounded up if that is exact, or else the number below (I4). */
RBL_ROUNDED real root_below(real x) {
    const real root = rounded_sqrt(x), tiny = RBL_BINARY64 ? (real)DBL_MIN : FLT_MIN;
    return rounded_mul(root, root) == x ? root : minus(rounded_sub(tiny, root));
}

RBL_ROUNDED interval interval_root(interval x) {
    return make_interval(root_below(x.lo), rounded_sqrt(x.hi));
}

/* A finite member of x (I5), given lo / 2 + hi / 2. It has no branch, so that loops over it can be vectorised. */
RBL_INLINE real member_near(interval x, real halfway) {
    const bool is_bounded = (x.lo > -UNBOUNDED) & (x.hi < UNBOUNDED);
    return smaller(larger(is_bounded ? halfway : 0, x.lo), x.hi);
}

RBL_ROUNDED real midpoint(interval x) {
    return member_near(x, rounded_fma((real)0.5, x.lo, rounded_mul((real)0.5, x.hi)));
}

RBL_ROUNDED real radius_about(interval x, real mid) {
    return larger(rounded_sub(mid, x.lo), rounded_sub(x.hi, mid));
}

RBL_ROUNDED real radius_of(interval x) {
    return radius_about(x, midpoint(x));
}

/* x 2^k, for any k, in steps that the type can hold. */
RBL_ROUNDED interval interval_scaled(interval x, int k) {
    const int longest = RBL_BINARY64 ? 1000 : 120;
    for (int step; k != 0; k -= step) {
        step = k > longest ? longest : k < -longest ? -longest : k;
        const real factor = real_from_wide(rbl_power_of_two(step));
        x = make_interval(minus(rounded_mul(minus(x.lo), factor)), rounded_mul(x.hi, factor));
    }
    return x;
}

#endif
