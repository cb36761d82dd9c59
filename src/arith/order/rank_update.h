/* The formula of a rank-one update. Rank two applies it twice, the second time with x and y exchanged.

   With alpha = i^turns (along + i across), an entry a becomes a + along (x y') and then that + across (x (i y')),
   where y' = i^turns y is exact. Only non-negative numbers multiply a rounded value, so directed rounding gives
   bounds (papers/matrix-vector.md, M4). A change here changes results. */
#ifndef RBL_ARITH_ORDER_RANK_UPDATE_H
#define RBL_ARITH_ORDER_RANK_UPDATE_H

#include "arith/scaling.h"
#include "runtime/problems/level2.h"

/* The plan of the first (0) or the second (1) term. */
RBL_INLINE scaling_plan plan_update(const rbl_rank_update_problem *problem, int term) {
    rbl_scaling scaling = {problem->alpha, problem->alpha, RBL_ONLY_PASS}; /* beta plays no part */
    scaling.alpha.conjugated = term == 1 && problem->a.structure == RBL_HERMITIAN;
    return plan_scaling(&scaling);
}

/* y', the factor that all of a column shares. */
RBL_INLINE element column_factor(const rbl_rank_update_problem *problem, const scaling_plan *plan, element y) {
    return turned(conjugated_if(problem->conjugates, y), plan->turns);
}

RBL_ROUNDED element add_weighted_product(element a, real weight, element x, element y) {
    const element product = element_multiply(y, x);
    return make_element(rounded_fma(weight, real_part(product), real_part(a)),
                        RBL_COMPLEX ? rounded_fma(weight, imaginary_part(product), imaginary_part(a)) : 0);
}

RBL_ROUNDED element updated_entry(const scaling_plan *plan, element a, element x, element factor) {
    a = add_weighted_product(a, plan->along, x, factor);
    return RBL_COMPLEX && plan->across != 0 ? add_weighted_product(a, plan->across, x, turned(factor, 1)) : a;
}

#endif
