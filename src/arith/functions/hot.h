/* The real functions whose speed matters most, with no branches. The lemmas are those of papers/functions.md. */
#ifndef RBL_ARITH_FUNCTIONS_HOT_H
#define RBL_ARITH_FUNCTIONS_HOT_H

#include "arith/functions/cores.h"
#include "runtime/problems/functions.h"

typedef struct {
    lanes lo, hi;
} lane_interval;

RBL_INLINE lane_interval between(lanes lo, lanes hi) {
    const lane_interval result = {lo, hi};
    return result;
}

/* x times the power of two in `factors`. It takes two steps, so that the exponent may be up to 2044 in size. */
RBL_ROUNDED lanes with_exp_scale(lanes x, exp_factors factors) {
    const lane_bits fields = factors.biased_exponent - (EXP_BIAS - 2 * 1023), half = fields >> 1;
    return rounded_mul(rounded_mul(x, lanes_of_bits(half << 52)), lanes_of_bits((fields - half) << 52));
}

/* The sign of x tells on which side of 1 the result lies, even when the core cannot. */
RBL_ROUNDED lane_interval exp_range(lane_interval x) {
    const exp_factors low = reduce_exp(clamped(x.lo, 750)), high = reduce_exp(clamped(x.hi, 750));
    const lanes lower = zero_minus(with_exp_scale(negated_lower_end(exp_core(low)), low));
    const lanes upper = with_exp_scale(upper_end(exp_core(high)), high);
    return between(maximum(lower, choose(x.lo >= 0, all(1), all(0))),
                   minimum(upper, choose(x.hi <= 0, all(1), all(INFINITY))));
}

/* x.lo >= 0 and x.hi > 0. */
RBL_ROUNDED lane_interval log_range(lane_interval x) {
    return between(choose(x.lo == 0, all(-INFINITY), lower_end(log_core(absolute(x.lo)))),
                   choose(x.hi > DBL_MAX, x.hi, upper_end(log_core(minimum(x.hi, all(DBL_MAX))))));
}

/* Returns y, unless x is tiny. There sin, tanh and atan are just nearer to zero than x is (F7). */
RBL_ROUNDED staggered inner_if_tiny(lanes x, staggered y) {
    const staggered inner = make_staggered(x, rounded_mul(maximum(x, all(0)), all(0x1p-80)),
                                           rounded_mul(maximum(-x, all(0)), all(0x1p-80)));
    return chosen(absolute(x) < TINY_FOR_CUBES, inner, y);
}

/* With E = expm1(2 x), tanh(x) = E / (E + 2). From 20 on, 1 - tanh(x) < 2^-56 (F3). */
RBL_ROUNDED staggered tanh_at(lanes x) {
    const staggered e = expm1_core(rounded_mul(minimum(absolute(x), all(20)), all(2)));
    const staggered size =
        chosen(absolute(x) < 20, quotient(e, sum(e, exactly(all(2)))), make_staggered(all(1), all(0x1p-56), all(0)));
    return inner_if_tiny(x, negative_if(x < 0, size));
}

RBL_ROUNDED lane_interval tanh_range(lane_interval x) {
    return between(maximum(lower_end(tanh_at(x.lo)), all(-1)), minimum(upper_end(tanh_at(x.hi)), all(1)));
}

/* From 2^200 on, atan rises by less than 2^-200. */
RBL_ROUNDED staggered atan_at(lanes x) {
    const staggered size = angle_core(exactly(minimum(absolute(x), all(0x1p200))), exactly(all(1)));
    return inner_if_tiny(x, negative_if(x < 0, widened(size, all(0), all(0x1p-200))));
}

/* Any hot function but sin and cos. */
RBL_ROUNDED lane_interval increasing_range(rbl_function f, lane_interval x) {
    return f == RBL_FUNCTION_EXP    ? exp_range(x)
           : f == RBL_FUNCTION_LOG  ? log_range(x)
           : f == RBL_FUNCTION_TANH ? tanh_range(x)
                                    : between(lower_end(atan_at(x.lo)), upper_end(atan_at(x.hi)));
}

RBL_ROUNDED lane_interval sinusoid_ends(sinusoid which, lanes x, lane_bits high, lane_bits low) {
    const staggered core = sinusoid_core(which, x, high, low), y = which == SINE ? inner_if_tiny(x, core) : core;
    return between(lower_end(y), upper_end(y));
}

/* The range over an arc, from enclosures at its ends. */
RBL_ROUNDED lane_interval sinusoid_range(sinusoid which, lane_bits passed, lane_interval first, lane_interval last) {
    return between(choose((passed & trough_of(which)) != 0, all(-1), maximum(minimum(first.lo, last.lo), all(-1))),
                   choose((passed & peak_of(which)) != 0, all(1), minimum(maximum(first.hi, last.hi), all(1))));
}

#endif
