/* Finishing patches whose lines were lifted (papers/exact.md, lemma 10). */
#ifndef RBL_CPU_ONCE_LIFTED_H
#define RBL_CPU_ONCE_LIFTED_H

#include "arith/exact/product/lift.h"
#include "cpu/once/patch.h"

/* Divides each ball by its lift, which is a power of two. */
static void lower_patch(const patch *restrict lifted, const double *lifts, patch *restrict lowered) {
    EACH_OF (lane, PATCH)
        set_ball(lowered, lane, rbl_lowered(ball_at(lifted, lane), lifts[lane]));
}

/* Does finish_patch for sums that are lifts[lane] times too large. */
static uint64_t finish_lifted_patch(const rbl_product *product, const rbl_factors *factors, rbl_entry corner,
                                    const patch *sums, const double *lifts, uint64_t lanes) {
    const int parts = rbl_parts_of(product);
    patch lowered[2];
    for (int part = 0; part < parts; part++)
        lower_patch(&sums[part], lifts, &lowered[part]);
    lanes = finish_patch(product, factors, corner, lowered, lanes);
    for (uint64_t rest = lanes; rest; rest &= rest - 1) {
        const int lane = __builtin_ctzll(rest);
        const rbl_ball balls[2] = {ball_at(&sums[0], lane), ball_at(&sums[parts - 1], lane)};
        if (lifts[lane] > 1 && rbl_finish_lifted_entry(product, factors, entry_at(corner, lane), balls, lifts[lane]))
            lanes ^= UINT64_C(1) << lane;
    }
    return lanes;
}

#endif
