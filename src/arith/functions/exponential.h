/* expm1, sinh and cosh (papers/functions.md, F3). */
#ifndef RBL_ARITH_FUNCTIONS_EXPONENTIAL_H
#define RBL_ARITH_FUNCTIONS_EXPONENTIAL_H

#include "arith/functions/scalar.h"

/* Beyond this, exp(x) times any nonzero number overflows, and exp(-x) times any number up to 2 underflows. */
#define EXP_SATURATES 1500.0

/* exp(x). The caller ensures that reach(x) < 2^-30, unless the result saturates. */
RBL_OUTLINED scaled_staggered exp_of(staggered x) {
    exp_factors factors = reduce_exp(clamped(x.head, EXP_SATURATES));
    if (fabs(x.head) < EXP_SATURATES)
        factors.rest = widened(factors.rest, x.below, x.above);
    return with_exponent(normalized(exp_core(factors)), (int)factors.biased_exponent - EXP_BIAS);
}

/* Beyond this, exp(-x) < 2^-115 is too small to matter beside 1. */
#define EXP_DWARFS_ONE 80.0

RBL_OUTLINED staggered moderate_expm1(double x) {
    return expm1_core(x);
}

/* (exp(x) + c) / 2^halvings, for any |c| <= 1, where x > EXP_DWARFS_ONE. */
RBL_ROUNDED interval large_exp(double x, int halvings) {
    const scaled_staggered y = exp_of(exactly(x));
    return scaled_ends_of(with_exponent(widened(y.digits, 0x1p-110, 0x1p-110), y.exponent - halvings));
}

RBL_ROUNDED interval expm1_at(double x) {
    if (fabs(x) < TINY_FOR_SQUARES)
        return scaled_ends_of(near_identity(x, JUST_ABOVE));
    if (x > EXP_DWARFS_ONE)
        return large_exp(x, 0);
    const interval y = ends_of(moderate_expm1(larger(x, -EXP_DWARFS_ONE)));
    return make_interval(x < -EXP_DWARFS_ONE ? -1 : larger(y.lo, -1), y.hi);
}

/* sinh and cosh take x >= 0. With E = expm1(x), 2 sinh(x) = E + E / (E + 1). */
RBL_ROUNDED interval sinh_at(double x) {
    if (x < TINY_FOR_CUBES)
        return scaled_ends_of(near_identity(x, JUST_ABOVE));
    if (x > EXP_DWARFS_ONE)
        return large_exp(x, 1);
    const staggered e = moderate_expm1(x);
    return ends_of(times(0.5, ordered_sum(e, quotient(e, sum(e, exactly(1))))));
}

/* cosh(x) = 1 + E^2 / (2 (E + 1)). */
RBL_ROUNDED interval cosh_at(double x) {
    if (x > EXP_DWARFS_ONE)
        return large_exp(x, 1);
    const staggered e = moderate_expm1(x);
    const interval y = ends_of(sum(exactly(1), times(0.5, quotient(square(e), sum(e, exactly(1))))));
    return make_interval(larger(y.lo, 1), y.hi);
}

#endif
