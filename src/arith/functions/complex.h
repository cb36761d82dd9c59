/* exp, log and integer powers of rectangles (papers/functions.md, F9). */
#ifndef RBL_ARITH_FUNCTIONS_COMPLEX_H
#define RBL_ARITH_FUNCTIONS_COMPLEX_H

#include "arith/functions/arctangent.h"
#include "arith/functions/exponential.h"
#include "arith/functions/logarithm.h"
#include "arith/functions/trigonometric.h"
#include "arith/interval/rectangle.h"

/* Encloses factor * exp(x) for all x in an interval, given exp at its two ends. Since exp is monotonic, the hull of the
   two products is enough. */
RBL_OUTLINED interval times_exp_ends(scaled_staggered factor, const scaled_staggered *exp_ends) {
    interval ends[2];
    for (int end = 0; end < 2; end++)
        ends[end] = scaled_ends_of(
            with_exponent(product(factor.digits, exp_ends[end].digits), factor.exponent + exp_ends[end].exponent));
    return interval_hull(ends[0], ends[1]);
}

RBL_ROUNDED scaled_staggered sinusoid_factor(sinusoid which, reduced_angle a) {
    return which == SINE && fabs(a.x) < TINY_FOR_CUBES ? near_identity(a.x, a.x < 0 ? JUST_ABOVE : JUST_BELOW)
                                                       : with_exponent(sinusoid_at(which, a), 0);
}

/* exp(x) times the sine or cosine of y. The first factor is extreme at an end of x. The second is extreme at an end of
   y, or where it is 1 or -1. */
RBL_OUTLINED interval exp_part(sinusoid which, const arc *a, const scaled_staggered *exp_ends) {
    interval part = interval_hull(times_exp_ends(sinusoid_factor(which, a->first), exp_ends),
                                  times_exp_ends(sinusoid_factor(which, a->last), exp_ends));
    if (a->passed & peak_of(which))
        part = interval_hull(part, times_exp_ends(with_exponent(exactly(1), 0), exp_ends));
    if (a->passed & trough_of(which))
        part = interval_hull(part, times_exp_ends(with_exponent(exactly(-1), 0), exp_ends));
    return part;
}

RBL_ROUNDED rectangle rectangle_exp(rectangle x) {
    const scaled_staggered exp_ends[2] = {exp_of(exactly(x.re.lo)), exp_of(exactly(x.re.hi))};
    const arc a = outlined_arc(x.im);
    return make_rectangle(exp_part(COSINE, &a, exp_ends), exp_part(SINE, &a, exp_ends));
}

/* The principal logarithm of a rectangle that holds some point other than the origin. */
RBL_ROUNDED rectangle rectangle_log(rectangle x) {
    const interval re = interval_abs(x.re), im = interval_abs(x.im);
    return make_rectangle(make_interval(log_modulus(larger(re.lo, im.lo), smaller(re.lo, im.lo)).lo,
                                        log_modulus(larger(re.hi, im.hi), smaller(re.hi, im.hi)).hi),
                          interval_atan2(x.im, x.re));
}

/* (re + i im) 2^exponent. */
typedef struct {
    staggered re, im;
    int exponent;
} staggered_complex;

/* An exponent that reaches this stays beyond the range of doubles through all further squarings. */
enum { SATURATED_EXPONENT = 1 << 16 };

/* Scales parts that are at most 8 in size so that the largest end is near 1, and adjusts the exponent. */
RBL_OUTLINED staggered_complex rescaled(staggered re, staggered im, int exponent) {
    const int shift = (int)rbl_max(rectangle_exponent(make_rectangle(ends_of(re), ends_of(im))), -1000);
    const staggered_complex result = {times(rbl_power_of_two(-shift), normalized(re)),
                                      times(rbl_power_of_two(-shift), normalized(im)),
                                      (int)rbl_min(rbl_max(exponent + shift, -SATURATED_EXPONENT), SATURATED_EXPONENT)};
    return result;
}

RBL_OUTLINED staggered_complex complex_product(staggered_complex x, staggered_complex y) {
    return rescaled(sum(product(x.re, y.re), negative(product(x.im, y.im))),
                    sum(product(x.re, y.im), product(x.im, y.re)), x.exponent + y.exponent);
}

/* x^n or x^-n by repeated squaring in staggered arithmetic, which is sharp for a thin rectangle. */
RBL_ROUNDED rectangle thin_power(rectangle x, uint64_t n, bool inverted) {
    const interval whole_line = make_interval(-UNBOUNDED, UNBOUNDED);
    const int k = rectangle_exponent(x);
    const rectangle unit = rectangle_scaled(x, -k);
    const interval size = squared_modulus(unit);
    if (size.hi == UNBOUNDED || size.lo < 0.5)
        return make_rectangle(whole_line, whole_line);
    staggered_complex base = {staggered_from(unit.re), staggered_from(unit.im), k};
    if (inverted) {
        const staggered divisor = sum(square(base.re), square(base.im));
        if (!(negated_lower_end(divisor) < -0.25))
            return make_rectangle(whole_line, whole_line);
        base = rescaled(quotient(base.re, divisor), negative(quotient(base.im, divisor)), -k);
    }
    staggered_complex power = base;
    for (int bit = rbl_bit_length(n) - 2; bit >= 0; bit--) {
        power = complex_product(power, power);
        if (n >> bit & 1)
            power = complex_product(power, base);
    }
    return make_rectangle(scaled_ends_of(with_exponent(power.re, power.exponent)),
                          scaled_ends_of(with_exponent(power.im, power.exponent)));
}

/* x^n in plain interval arithmetic, which is sharper on a wide or unbounded rectangle. */
RBL_ROUNDED rectangle wide_power(rectangle x, uint64_t n) {
    rectangle power = x;
    for (int bit = rbl_bit_length(n) - 2; bit >= 0; bit--) {
        const interval re = interval_abs(power.re), im = interval_abs(power.im);
        const interval half = interval_multiply(power.re, power.im);
        power = make_rectangle(interval_multiply_add(re, re, interval_negative(interval_multiply(im, im))),
                               interval_add(half, half));
        if (n >> bit & 1)
            power = rectangle_multiply(power, x);
    }
    return power;
}

RBL_OUTLINED rectangle rectangle_pown(rectangle x, int64_t n) {
    if (n == 0)
        return point_rectangle(1, 0);
    const uint64_t size = n < 0 ? 0 - (uint64_t)n : (uint64_t)n;
    const rectangle thin = thin_power(x, size, n < 0);
    const rectangle wide = wide_power(n < 0 ? rectangle_divide(point_rectangle(1, 0), x) : x, size);
    return make_rectangle(interval_intersection(thin.re, wide.re), interval_intersection(thin.im, wide.im));
}

#endif
