/* The cores of the elementary functions: each reduces its argument, and joins a table entry to a short series. None has
   a branch, so the CPU can run them on vectors. The lemmas are those of papers/functions.md. */
#ifndef RBL_ARITH_FUNCTIONS_CORES_H
#define RBL_ARITH_FUNCTIONS_CORES_H

#include "arith/functions/arc.h"
#include "arith/functions/tables.h"

RBL_INLINE lanes clamped(lanes x, double limit) {
    return minimum(maximum(x, all(-limit)), all(limit));
}

/* Adding this to a small number rounds it up to an integer, whose two's complement is then in the lowest bits. */
#define INTEGER_SHIFT 0x1.8p52

/* An integer within 1/2 + 2^-30 of x, where |x| < 2^21, with INTEGER_SHIFT added. */
RBL_ROUNDED lanes shifted_integer(lanes x) {
    return rounded_add(rounded_sub(x, all(0.5)), all(INTEGER_SHIFT));
}

/* Converts an integer below 2^52 to a double, exactly. */
RBL_ROUNDED lanes small_integer(lane_bits n) {
    return rounded_sub(lanes_of_bits(bits_of_lanes(all(0x1p52)) | n), all(0x1p52));
}

/* exp(x) = power exp(rest) 2^exponent, where the power is from the table. */
typedef struct {
    staggered power, rest;
    lane_bits biased_exponent;
} exp_factors;

enum { EXP_BIAS = 4094 };

/* x = k log(2) / 256 + rest (F3), where |x| <= 1500. */
RBL_ROUNDED exp_factors reduce_exp(lanes x) {
    const lanes shifted = shifted_integer(rounded_mul(x, all(0x1.71547652b82fep+8)));
    const lanes minus_steps = fused(shifted, all(-0x1p-8), all(INTEGER_SHIFT / 256));
    const lane_bits k = bits_of_lanes(shifted);
    const exp_factors factors = {from_table(POWERS_OF_TWO, k & 255), plus(x, times(minus_steps, constant(LOG_2_WORDS))),
                                 ((k >> 8) + EXP_BIAS) & 8191};
    return factors;
}

/* power exp(rest). */
RBL_ROUNDED staggered exp_core(exp_factors factors) {
    const staggered r = normalized(factors.rest);
    return positive_product(factors.power, ordered_sum(series_at(&EXP_SERIES, r), r));
}

/* expm1(x) for |x| <= 100. Its series starts one term later than that of exp, to stay sharp near zero. */
RBL_ROUNDED staggered expm1_core(lanes x) {
    const exp_factors factors = reduce_exp(x);
    const lane_bits field = factors.biased_exponent - (EXP_BIAS - 1023);
    const lanes scale = lanes_of_bits(field << 52), inverse_scale = lanes_of_bits((2 * 1023 - field) << 52);
    const staggered r = normalized(factors.rest);
    const staggered expm1_r = ordered_sum(r, product(square(r), series_at(&EXPM1_SERIES, r)));
    return times(scale, normalized(sum(sum(factors.power, exactly(-inverse_scale)), product(factors.power, expm1_r))));
}

/* log(1 + r), for r in the range of LOG_SERIES. */
RBL_ROUNDED staggered log_series(staggered r) {
    return ordered_sum(r, product(square(r), series_at(&LOG_SERIES, r)));
}

/* x = m 2^e with 3/4 <= m < 3/2, and m times a reciprocal from the table is 1 + r (F4). x is finite, and its sign bit
   is clear. The result for zero means nothing. */
RBL_ROUNDED staggered log_core(lanes x) {
    const lane_test is_subnormal = x < DBL_MIN;
    const lane_bits bits = bits_of_lanes(rounded_mul(x, choose(is_subnormal, all(0x1p64), all(1))));
    const lane_bits field = (bits + (UINT64_C(1) << 51)) >> 52;
    const lanes m = lanes_of_bits(bits - ((field - 1023) << 52));
    const lanes e = rounded_sub(small_integer(field), choose(is_subnormal, all(1023 + 64), all(1023)));
    const lane_bits j = (bits_of_lanes(shifted_integer(rounded_mul(m, all(512)))) & 1023) - 384;
    const staggered r = normalized(plus(all(-1), product_of_points(m, look_up(RECIPROCALS, j))));
    return ordered_sum(ordered_sum(times(e, constant(LOG_2_WORDS)), from_table(LOGARITHMS, j)), log_series(r));
}

/* x less the nearest multiple of pi / 512. `high` and `low` are those of its reduced_angle (F5). */
RBL_ROUNDED staggered angle_rest(lanes x, lane_bits high, lane_bits low) {
    const lane_bits mask = bits_of_lanes(all(0x1p-1022)) - 1;
    const lanes first = fused(small_integer(high >> 2 & mask), all(0x1p-62), all(-0x1p-11));
    const lanes second = rounded_mul(small_integer((high << 50 | low >> 14) & mask), all(0x1p-114));
    const lanes third = rounded_mul(small_integer(low & 0x3FFF), all(0x1p-128));
    const staggered turns = plus(first, make_staggered(second, zero_minus(third), rounded_add(third, all(0x1p-127))));
    return chosen(absolute(x) < SMALL_ANGLE, exactly(x), product(turns, constant(TWO_PI_WORDS)));
}

enum { STEPS_IN_A_QUADRANT = 256 };

/* sin(step pi / 512). */
RBL_ROUNDED staggered table_sine(lane_bits step) {
    const lane_bits within = step & (STEPS_IN_A_QUADRANT - 1), is_falling = 0 - (step / STEPS_IN_A_QUADRANT & 1);
    const lane_bits j = within + (is_falling & (STEPS_IN_A_QUADRANT - 2 * within));
    return negative_if((step & 2 * STEPS_IN_A_QUADRANT) != 0, from_table(SINES, j));
}

/* sin(a + r) = sin(a) cos(r) + cos(a) sin(r), where a = step pi / 512. */
RBL_ROUNDED staggered sine_core(lane_bits step, staggered r) {
    const staggered z = square(r);
    return ordered_sum(product(table_sine(step), series_at(&COSINE_SERIES, z)),
                       product(product(table_sine(step + STEPS_IN_A_QUADRANT), r), series_at(&SINE_SERIES, z)));
}

RBL_ROUNDED staggered sinusoid_core(sinusoid which, lanes x, lane_bits high, lane_bits low) {
    return sine_core((high >> 54) + (uint64_t)which * STEPS_IN_A_QUADRANT, angle_rest(x, high, low));
}

/* The angle of the point (x, y), where neither is negative and the larger is from 1/2 to 2^200 (F6). With the nearest
   step c of the table, atan(t) = atan(c) + atan((t - c) / (1 + c t)). */
RBL_ROUNDED staggered angle_core(staggered y, staggered x) {
    const lane_test is_steep = y.head > x.head;
    const staggered top = chosen(is_steep, x, y), bottom = chosen(is_steep, y, x);
    const lanes shifted = shifted_integer(rounded_mul(rounded_div(top.head, bottom.head), all(256)));
    const lanes c = fused(shifted, all(0x1p-8), all(-INTEGER_SHIFT / 256));
    const staggered r = quotient(normalized(sum(top, negative(times(c, bottom)))), ordered_sum(bottom, times(c, top)));
    const staggered angle = ordered_sum(from_table(ARCTANGENTS, bits_of_lanes(shifted) & 511),
                                        product(r, series_at(&ARCTANGENT_SERIES, square(r))));
    return chosen(is_steep, ordered_sum(constant(HALF_PI_WORDS), negative(angle)), angle);
}

/* Below these sizes, x (1 + c x^2) and x (1 + c x) with |c| <= 1 are within a relative 2^-80 of x (F7). */
#define TINY_FOR_CUBES 0x1p-40
#define TINY_FOR_SQUARES 0x1p-80

#endif
