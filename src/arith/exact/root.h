/* The square root of a sum of squares, rounded once (papers/exact-sums.md, S3 and S4). */
#ifndef RBL_ARITH_EXACT_ROOT_H
#define RBL_ARITH_EXACT_ROOT_H

#include "arith/exact/accumulator.h"
#include "arith/exact/ball.h"

/* Rounds the root of the ball, and returns whether the ball decided it. The thread must round to nearest. */
RBL_INLINE bool rbl_root_quickly(const rbl_ball *squares, rbl_rounding rounding, double *result) {
    const rbl_ball sum = rbl_shortened(*squares);
    const double high = sum.term[0];
    *result = 0;
    if (high == 0 && sum.term[1] == 0 && sum.radius == 0)
        return true;
    if (!(high > 0x1p-800 && high < 0x1p1000 && fabs(sum.term[1]) + sum.radius < high * 0x1p-50))
        return false;
    const double guess = sqrt(high);
    rbl_ball excess = *squares;
    rbl_ball_add_product(&excess, -guess, guess);
    excess = rbl_shortened(excess);
    const double step = excess.term[0] / (2 * guess);
    rbl_ball root = {{guess, step, 0}, 0};
    if (excess.term[0] != 0 || excess.term[1] != 0 || excess.radius != 0)
        root.radius = fabs(step) * 0x1p-46 + (fabs(excess.term[1]) + excess.radius) / guess + RBL_UNDERFLOW_LOSS;
    return rbl_round_ball(&root, rounding, 0, result);
}

/* Rounds the root of any sum of squares. This propagates the carries of `squares`, and overwrites `spare`. */
RBL_INLINE double rbl_root_exactly(rbl_accumulator *squares, rbl_rounding rounding, rbl_accumulator *spare) {
    const double nonfinite = rbl_nonfinite_part(squares);
    rbl_leading_bits leading = rbl_leading_bits_of(squares);
    if (nonfinite != 0 || !leading.bits)
        return nonfinite;
    if (leading.bits >> 110 == 0) {
        rbl_clear_accumulator(spare);
        rbl_accumulate_multiple(spare, 0x1p16, squares);
        leading = rbl_leading_bits_of(spare);
        leading.exponent -= 16;
    }
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 63; bit; bit /= 2)
        if ((__uint128_t)(root + bit) * (root + bit) <= leading.bits)
            root += bit;
    return rbl_round_integer(rounding, false, root, leading.exponent / 2,
                             leading.inexact || (__uint128_t)root * root != leading.bits);
}

#endif
