/* Operations in a format, on lanes of doubles that the hardware rounds toward zero. A unit includes its back end's
   formats/lanes header first. The lemmas are those of papers/formats.md. */
#ifndef RBL_ARITH_FORMATS_OPERATIONS_H
#define RBL_ARITH_FORMATS_OPERATIONS_H

#include "arith/formats/exact.h"
#include "arith/formats/problems.h"
#include "arith/formats/random.h"

RBL_ROUNDED lanes masked(lanes x, uint64_t mask) {
    return lanes_of_bits(bits_of_lanes(x) & mask);
}

RBL_ROUNDED lanes with_bits(lanes x, lanes more) {
    return lanes_of_bits(bits_of_lanes(x) | bits_of_lanes(more));
}

RBL_ROUNDED lane_test lanes_with_nan(lanes x) {
    return x != x; // NOLINT(misc-redundant-expression)
}

/* 64 random bits for each of the counters first, first + stride and so on. An operation uses the low word, and leaves
   the high word for an unfused product. */
RBL_ROUNDED lane_bits draw_words(const rbl_format_context *context, int key, uint64_t first, uint64_t stride) {
    lane_bits words = first + stride * lane_numbering();
    if (context->format.mode == RBL_STOCHASTIC)
        SPLIT_MIX(words, context->keys[key]);
    return words;
}

/* scale (1 + 2^-20 rho), where `scale` is a power of two and rho in [0, 1) is the random fraction. */
RBL_ROUNDED lanes with_random_fraction(const rbl_rounder *r, double scale, lane_bits words) {
    return lanes_of_bits((words & (uint64_t)r->random_mask) | rbl_bits_of(scale));
}

/* Rounds to a format that fits in binary32. t is the exact number, or the exact number rounded to odd in binary64 (F1,
   F2). */
RBL_ROUNDED lanes round_lanes(const rbl_rounder *r, lanes t, lane_bits words) {
    const lanes size = absolute(t), binade = masked(t, EXPONENT_FIELD), sign = masked(t, SIGN_FIELD);
    const lanes ulp = choose(binade < r->least_normal, all(r->tiny_ulp), rounded_mul(binade, all(r->epsilon)));
    const lanes shifted = fused(ulp, all(0x1p52), size), kept = fused(ulp, all(-0x1p52), shifted);
    const lanes dropped = rounded_sub(size, kept);
    lanes threshold;
    if (r->mode == RBL_STOCHASTIC)
        threshold = rounded_sub(all(0x1p20 + 1), with_random_fraction(r, 0x1p20, words));
    else
        threshold = choose((bits_of_lanes(with_bits(shifted, sign)) & r->selector) != 0, all(r->thresholds[1]),
                           all(r->thresholds[0]));
    const lane_test grows = (dropped >= rounded_mul(threshold, ulp)) & (dropped > 0);
    lanes result = choose(grows, rounded_add(kept, ulp), kept);
    const lane_test overflows = (size >= r->limit) | (result > r->largest);
    if (any_lane(overflows)) {
        const lanes beyond = choose(t < 0, all(r->beyond[1]), all(r->beyond[0]));
        result = choose(overflows, choose(size == (double)INFINITY, all(r->infinity), beyond), result);
    }
    return with_bits(result, sign);
}

/* Rounds to odd in binary64. t is the result rounded toward zero. The residual is zero if t is exact, and NaN if t is
   not finite. */
RBL_ROUNDED lanes made_odd(lanes t, lanes residual) {
    return choose(absolute(residual) > 0, lanes_of_bits(bits_of_lanes(t) | 1), t);
}

/* a b + c, where the product a b is exact in binary64 (F1). */
RBL_ROUNDED lanes narrow_fma(const rbl_rounder *r, lanes a, lanes b, lanes c, lane_bits words) {
    const lanes product = rounded_mul(a, b);
    lanes t = rounded_add(product, c);
    if (r->mode == RBL_DOWN)
        t = choose(t == 0, masked(with_bits(product, c), SIGN_FIELD), t);
    const lanes residual = rounded_add(absolute(rounded_sub(rounded_sub(t, c), product)),
                                       absolute(rounded_sub(rounded_sub(t, product), c)));
    return round_lanes(r, made_odd(t, residual), words);
}

/* Returns x, or NaN if x is so large or small that binary64_step could overflow or underflow. */
RBL_ROUNDED lanes moderate_factor(lanes x) {
    const lanes size = absolute(x);
    return choose((size > 0x1p400) | ((size < 0x1p-400) & (size > 0)), all(NAN), x);
}

/* a b + c, rounded stochastically to binary64 (F6). The result is NaN if the dropped part is too near the random
   threshold to compare them. The factors come from moderate_factor. */
RBL_ROUNDED lanes binary64_step(const rbl_rounder *r, lanes a, lanes b, lanes c, lane_bits words) {
    const lanes t = fused(a, b, c), high = rounded_mul(a, b), low = fused(a, b, -high), sum = rounded_add(high, c);
    const lanes lost = choose(absolute(c) > absolute(high), rounded_sub(high, rounded_sub(sum, c)),
                              rounded_sub(c, rounded_sub(sum, high)));
    const lanes dropped = absolute(rounded_add(rounded_add(rounded_sub(sum, t), low), lost));
    const lanes binade = masked(t, EXPONENT_FIELD);
    const lanes threshold = rounded_sub(all(0x1p-32 + 0x1p-52), with_random_fraction(r, 0x1p-32, words));
    const lanes margin = fused(threshold, binade, -dropped); /* negative if t must grow */
    const lanes result = lanes_of_bits(bits_of_lanes(t) + (bits_of_lanes(margin) >> 63));
    return choose(absolute(margin) >= rounded_mul(binade, all(0x1p-98)), result, with_bits(result, all(NAN)));
}

/* Computes again, in integer arithmetic, the lanes in which `result` is NaN. */
OUT_OF_LINE lanes settle_in_integers(const rbl_rounder *r, rbl_operation operation, lanes a, lanes b, lanes c,
                                     lane_bits words, lanes result) {
    for (int l = 0; l < LANE_COUNT; l++)
        if (isnan(LANE(result, l))) {
            const uint32_t word = (uint32_t)LANE(words, l);
            LANE(result, l) = operation == RBL_OPERATION_ROOT ? exact_root(r, LANE(a, l), word)
                              : operation == RBL_OPERATION_DIVIDE
                                  ? exact_quotient(r, LANE(a, l), LANE(b, l), word)
                                  : exact_fma(r, LANE(a, l), LANE(b, l), LANE(c, l), word);
        }
    return result;
}

OUT_OF_LINE lanes wide_fma(const rbl_rounder *r, lanes a, lanes b, lanes c, lane_bits words) {
    const lanes quick =
        suits_binary64_step(r) ? binary64_step(r, moderate_factor(a), moderate_factor(b), c, words) : all(NAN);
    return any_lane(lanes_with_nan(quick)) ? settle_in_integers(r, RBL_OPERATION_FMA, a, b, c, words, quick) : quick;
}

RBL_ROUNDED lanes format_fma(const rbl_rounder *r, lanes a, lanes b, lanes c, lane_bits words) {
    return r->is_wide ? wide_fma(r, a, b, c, words) : narrow_fma(r, a, b, c, words);
}

RBL_ROUNDED lanes format_quotient(const rbl_rounder *r, lanes a, lanes b, lane_bits words) {
    if (r->is_wide)
        return settle_in_integers(r, RBL_OPERATION_DIVIDE, a, b, b, words, all(NAN));
    const lanes t = rounded_div(a, b);
    return round_lanes(r, made_odd(t, fused(t, b, -a)), words);
}

RBL_ROUNDED lanes format_root(const rbl_rounder *r, lanes a, lane_bits words) {
    if (r->is_wide)
        return settle_in_integers(r, RBL_OPERATION_ROOT, a, a, a, words, all(NAN));
    const lanes t = root_of_lanes(a);
    return round_lanes(r, made_odd(t, fused(t, t, -a)), words);
}

/* sum + a b, fused or not as the call says, and rounded by `r`. */
RBL_ROUNDED lanes add_product(const rbl_format_context *context, const rbl_rounder *r, lanes a, lanes b, lanes sum,
                              lane_bits words) {
    if (context->is_unfused) {
        a = format_fma(&context->format, a, b, all(neutral_zero(r)), words >> 32);
        b = all(1);
    }
    return format_fma(r, a, b, sum, words);
}

#endif
