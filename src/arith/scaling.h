/* Computes alpha (sum of a b) + beta c so that directed rounding gives a bound (papers/bounds.md, lemmas 2 and 3).
   A kernel makes a plan, sums multiply_add(a, turned(b, plan.turns), sum), and stores scaled_result. */
#ifndef RBL_ARITH_SCALING_H
#define RBL_ARITH_SCALING_H

#include "arith/operand.h"
#include "runtime/problems/scaling.h"

#ifdef __CUDACC__
namespace {
#endif
/* alpha = i^turns (along + i across), with along > 0 and across >= 0. The exact input b is multiplied by i^turns, so
   that no rounded value is ever negated. */
typedef struct {
    int turns;
    real along, across;
    element beta;
    rbl_pass pass;
    bool has_sum; /* if not, the operands are not read */
    bool reads_c; /* if not, pass any value for c */
    bool writes_c;
} scaling_plan;
#ifdef __CUDACC__
}
#endif

RBL_INLINE scaling_plan plan_scaling(const rbl_scaling *scaling) {
    const element alpha = scalar_value(&scaling->alpha);
    const real re = real_part(alpha), im = imaginary_part(alpha);
    scaling_plan plan;
    plan.turns = re <= 0 && im > 0 ? 1 : re < 0 && im <= 0 ? 2 : re >= 0 && im < 0 ? 3 : 0;
    const element rest = turned(alpha, -plan.turns & 3);
    plan.along = real_part(rest);
    plan.across = imaginary_part(rest);
    plan.beta = scalar_value(&scaling->beta);
    plan.pass = RBL_COMPLEX ? scaling->pass : RBL_ONLY_PASS;
    if (plan.pass == RBL_THIRD_SUM_PASS) {
        plan.turns = (plan.turns + 1) & 3;
        plan.has_sum = plan.reads_c = plan.writes_c = plan.across != 0;
    } else {
        plan.has_sum = !is_zero(alpha);
        plan.reads_c = !is_zero(plan.beta);
        plan.writes_c = plan.has_sum || real_part(plan.beta) != 1 || imaginary_part(plan.beta) != 0;
    }
    return plan;
}

/* factor x for exact inputs. A zero part of the factor is skipped, since 0 times infinity is NaN. */
RBL_ROUNDED element exact_inputs_product(element factor, element x) {
#if RBL_COMPLEX
    if (factor.im == 0)
        return make_element(rounded_mul(factor.re, x.re), rounded_mul(factor.re, x.im));
    if (factor.re == 0)
        return make_element(rounded_mul(factor.im, -x.im), rounded_mul(factor.im, x.re));
#endif
    return element_multiply(factor, x);
}

/* The new value of c. In the third-sum pass only the real part of `sum` matters. */
RBL_ROUNDED element scaled_result(const scaling_plan *plan, element sum, element c) {
    if (!plan->has_sum)
        return plan->reads_c ? exact_inputs_product(plan->beta, c) : zero_element();
    const element total = settled(sum);
#if RBL_COMPLEX
    if (plan->pass == RBL_THIRD_SUM_PASS)
        return make_element(rounded_fma(plan->across, total.re, c.re), c.im);
    element result;
    if (plan->reads_c) {
        const element old = exact_inputs_product(plan->beta, c);
        result = make_element(rounded_fma(plan->along, total.re, old.re), rounded_fma(plan->along, total.im, old.im));
    } else {
        result = make_element(rounded_mul(plan->along, total.re), rounded_mul(plan->along, total.im));
    }
    if (plan->across != 0) {
        result.im = rounded_fma(plan->across, total.re, result.im);
        /* To nearest and toward zero, rounding is symmetric and the third sum is minus the imaginary part. */
        if (plan->pass == RBL_ONLY_PASS)
            result.re = rounded_fma(plan->across, settled_part(-total.im), result.re);
    }
    return result;
#else
    return plan->reads_c ? rounded_fma(plan->along, total, rounded_mul(plan->beta, c))
                         : rounded_mul(plan->along, total);
#endif
}

/* Stores the result in *c, whose old value is read only if the plan needs it. */
RBL_ROUNDED void store_scaled(const scaling_plan *plan, element sum, element *c) {
    *c = scaled_result(plan, sum, plan->reads_c ? *c : zero_element());
}

#endif
