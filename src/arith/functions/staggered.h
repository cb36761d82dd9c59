/* Staggered intervals: a binary64 head and a small interval beside it, which together hold a real number to about 100
   bits. Every operation rounds up and returns an enclosure, whatever the sizes of its operands, so a formula that is
   written in them needs no error analysis (papers/functions.md, F1). Nothing may overflow. */
#ifndef RBL_ARITH_FUNCTIONS_STAGGERED_H
#define RBL_ARITH_FUNCTIONS_STAGGERED_H

#include "arith/interval/real.h"

/* A function that is too long to copy into each of its callers, and constants in the memory of either back end. */
#ifdef __CUDACC__
#define RBL_OUTLINED static __device__ __noinline__
#define RBL_TABLE static __device__ const
#else
#define RBL_OUTLINED static __attribute__((noinline, unused))
#define RBL_TABLE static const
#endif

/* The numbers from head - below to head + above. One of the two distances may be negative. */
typedef struct {
    double head, below, above;
} staggered;

/* The same times 2^exponent, for a result that may overflow or underflow. */
typedef struct {
    staggered digits;
    int exponent;
} scaled_staggered;

RBL_INLINE staggered make_staggered(double head, double below, double above) {
    const staggered result = {head, below, above};
    return result;
}

RBL_INLINE staggered exactly(double x) {
    return make_staggered(x, 0, 0);
}

RBL_INLINE scaled_staggered with_exponent(staggered digits, int exponent) {
    const scaled_staggered result = {digits, exponent};
    return result;
}

RBL_INLINE staggered negative(staggered x) {
    return make_staggered(-x.head, x.above, x.below);
}

RBL_INLINE staggered negative_if(bool condition, staggered x) {
    return make_staggered(condition ? -x.head : x.head, condition ? x.above : x.below, condition ? x.below : x.above);
}

/* No member is further than this from the head. */
RBL_INLINE double reach(staggered x) {
    return larger(x.below, x.above);
}

RBL_ROUNDED double upper_end(staggered x) {
    return rounded_add(x.head, x.above);
}

RBL_ROUNDED double negated_lower_end(staggered x) {
    return rounded_sub(x.below, x.head);
}

/* No compiler may turn 0 - x into a negation, which it could then move. Unlike `minus`, this can be vectorised. */
RBL_ROUNDED double zero_minus(double x) {
    return rounded_sub(0.0, x);
}

RBL_ROUNDED interval ends_of(staggered x) {
    return make_interval(zero_minus(negated_lower_end(x)), upper_end(x));
}

RBL_ROUNDED interval scaled_ends_of(scaled_staggered x) {
    return interval_scaled(ends_of(x.digits), x.exponent);
}

RBL_ROUNDED staggered widened(staggered x, double below, double above) {
    return make_staggered(x.head, rounded_add(x.below, below), rounded_add(x.above, above));
}

/* A bounded interval. */
RBL_ROUNDED staggered staggered_from(interval x) {
    const double head = midpoint(x);
    return make_staggered(head, rounded_sub(head, x.lo), rounded_sub(x.hi, head));
}

/* x 2^-exponent, which may underflow. */
RBL_ROUNDED staggered scaled_down(double x, int exponent) {
    return staggered_from(interval_scaled(point_interval(x), -exponent));
}

/* x - x.head. */
RBL_ROUNDED staggered tail_of(staggered x) {
    return make_staggered(x.above, rounded_add(x.below, x.above), 0);
}

/* Moves what it can of the tail into the head. */
RBL_ROUNDED staggered normalized(staggered x) {
    const double head = upper_end(x);
    return make_staggered(head, rounded_add(rounded_sub(head, x.head), x.below),
                          rounded_add(rounded_sub(x.head, head), x.above));
}

/* x + y, which is sharp if the head of x is zero or the larger in size. */
RBL_ROUNDED staggered ordered_sum(staggered x, staggered y) {
    const double head = rounded_add(x.head, y.head);
    return widened(make_staggered(head, rounded_sub(rounded_sub(head, x.head), y.head),
                                  rounded_add(rounded_sub(x.head, head), y.head)),
                   rounded_add(x.below, y.below), rounded_add(x.above, y.above));
}

RBL_ROUNDED staggered sum(staggered x, staggered y) {
    const bool in_order = fabs(x.head) >= fabs(y.head);
    return ordered_sum(make_staggered(in_order ? x.head : y.head, x.below, x.above),
                       make_staggered(in_order ? y.head : x.head, y.below, y.above));
}

RBL_ROUNDED staggered product_of_points(double a, double b) {
    const double head = rounded_mul(a, b);
    return make_staggered(head, rounded_fma(-a, b, head), rounded_fma(a, b, -head));
}

/* x + a (y - y.head). */
RBL_ROUNDED staggered plus_times_tail(staggered x, double a, staggered y) {
    return make_staggered(x.head, rounded_fma(fabs(a), a < 0 ? y.above : y.below, x.below),
                          rounded_fma(fabs(a), a < 0 ? y.below : y.above, x.above));
}

RBL_ROUNDED staggered times(double a, staggered y) {
    return plus_times_tail(product_of_points(a, y.head), a, y);
}

RBL_ROUNDED staggered product(staggered x, staggered y) {
    const double both_tails = rounded_mul(reach(x), reach(y));
    const staggered heads = widened(product_of_points(x.head, y.head), both_tails, both_tails);
    return plus_times_tail(plus_times_tail(heads, y.head, x), x.head, y);
}

RBL_ROUNDED staggered square(staggered x) {
    const staggered heads = widened(product_of_points(x.head, x.head), 0, rounded_mul(reach(x), reach(x)));
    return plus_times_tail(heads, rounded_add(x.head, x.head), x);
}

/* head + rest / divisor, for a positive divisor. */
RBL_ROUNDED staggered plus_ratio(double head, staggered rest, interval divisor) {
    return make_staggered(head, greatest_quotient(negated_lower_end(rest), divisor),
                          greatest_quotient(upper_end(rest), divisor));
}

/* x / y = q + (x - q y) / y for any q. Every member of y is positive. */
RBL_ROUNDED staggered quotient(staggered x, staggered y) {
    const double q = rounded_div(x.head, y.head);
    return plus_ratio(q, ordered_sum(x, negative(times(q, y))), ends_of(y));
}

/* sqrt(x) = r + (x - r^2) / (r + sqrt(x)) for any r > 0. Negative members of x are left out. */
RBL_ROUNDED staggered square_root(staggered x) {
    const interval ends = ends_of(x), roots = interval_root(make_interval(larger(ends.lo, 0), ends.hi));
    if (roots.hi == 0)
        return exactly(0);
    return plus_ratio(roots.hi, ordered_sum(x, negative(product_of_points(roots.hi, roots.hi))),
                      interval_add(roots, point_interval(roots.hi)));
}

/* A nonzero finite number, with digits from 1 to 2 in size. */
RBL_ROUNDED scaled_staggered split(double x) {
    const int exponent = exponent_of(x);
    return with_exponent(exactly(scaled(x, -exponent)), exponent);
}

/* An integer within 1/2 + 2^-30 of x, where |x| < 2^21. The sum rounds up to an integer. */
RBL_ROUNDED double nearby_integer(double x) {
    return rounded_sub(rounded_add(rounded_sub(x, 0.5), 0x1.8p52), 0x1.8p52);
}

/* An integer below 2^52, exactly. */
RBL_ROUNDED double small_integer(uint64_t n) {
    return rounded_sub(rbl_from_bits(rbl_bits_of(0x1p52) | n), 0x1p52);
}

RBL_INLINE double clamped(double x, double limit) {
    return smaller(larger(x, -limit), limit);
}

#endif
