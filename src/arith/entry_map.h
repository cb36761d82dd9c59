/* What a map does to one entry. Only exact inputs are ever negated, so every result is a bound (papers/vectors.md,
   V2). */
#ifndef RBL_ARITH_ENTRY_MAP_H
#define RBL_ARITH_ENTRY_MAP_H

#include "arith/complex_functions.h"
#include "arith/scaling.h"
#include "runtime/problems/vector.h"

#ifdef __CUDACC__
namespace {
#endif
/* A map whose scalars have been read. In a rotation, the first output is h[0] x + h[1] y and the second is h[2] x +
   h[3] y. */
typedef struct {
    rbl_map_op op;
    element h[4];
} map_plan;

typedef struct {
    element first, second;
} map_results;
#ifdef __CUDACC__
}
#endif

/* Each column of RBL_MAP_OPS is packed into one word, two bits to a row, so that a kernel reads it with a shift. */
#define PACKED_INPUTS(name, inputs, outputs, scalars) | (uint64_t)(inputs) << 2 * RBL_MAP_##name
#define PACKED_OUTPUTS(name, inputs, outputs, scalars) | (uint64_t)(outputs) << 2 * RBL_MAP_##name
#define PACKED_SCALARS(name, inputs, outputs, scalars) | (uint64_t)(scalars) << 2 * RBL_MAP_##name

RBL_INLINE int map_input_count(rbl_map_op op) {
    return (int)((0 RBL_MAP_OPS(PACKED_INPUTS)) >> 2 * op & 3);
}

RBL_INLINE int map_output_count(rbl_map_op op) {
    return (int)((0 RBL_MAP_OPS(PACKED_OUTPUTS)) >> 2 * op & 3);
}

RBL_INLINE int map_scalar_count(rbl_map_op op) {
    return (int)((0 RBL_MAP_OPS(PACKED_SCALARS)) >> 2 * op & 3);
}

RBL_INLINE map_plan plan_modified_rotation(const rbl_scalar *param) {
    const real flag = real_part(scalar_value(&param[0]));
    const bool has_diagonal = flag != 0, has_rest = flag <= 0;
    map_plan plan;
    plan.op = flag == -2 ? RBL_MAP_NOTHING : RBL_MAP_ROTATE;
    plan.h[0] = has_diagonal ? scalar_value(&param[1]) : make_element(1, 0);
    plan.h[1] = has_rest ? scalar_value(&param[3]) : make_element(1, 0);
    plan.h[2] = has_rest ? scalar_value(&param[2]) : make_element(-1, 0);
    plan.h[3] = has_diagonal ? scalar_value(&param[4]) : make_element(1, 0);
    return plan;
}

RBL_INLINE map_plan plan_map(rbl_map_op op, const rbl_scalar *scalars) {
    if (!RBL_COMPLEX && op == RBL_MAP_MODIFIED_ROTATE)
        return plan_modified_rotation(scalars);
    map_plan plan;
    plan.h[0] = map_scalar_count(op) > 0 ? scalar_value(&scalars[0]) : zero_element();
    plan.h[1] = map_scalar_count(op) > 1 ? scalar_value(&scalars[1]) : zero_element();
    plan.h[2] = turned(conjugated_if(true, plan.h[1]), 2);
    plan.h[3] = plan.h[0];
    plan.op = op == RBL_MAP_AXPY && is_zero(plan.h[0]) ? RBL_MAP_NOTHING : op;
    return plan;
}

/* Plans a map of matrices, and drops the terms of a x + b y whose scalars are zero. *first_input becomes the index of
   the input that now serves as x. */
RBL_INLINE map_plan plan_matrix_map(const rbl_matrix_map_problem *problem, int *first_input) {
    map_plan plan = plan_map(problem->op, problem->scalars);
    *first_input = 0;
    if (plan.op == RBL_MAP_COMBINE && (is_zero(plan.h[0]) || is_zero(plan.h[1]))) {
        *first_input = is_zero(plan.h[0]);
        plan.h[0] = *first_input ? plan.h[1] : plan.h[0];
        plan.op = is_zero(plan.h[0]) ? RBL_MAP_ZERO : RBL_MAP_SCALE;
    }
    return plan;
}

/* factor x + sum. As in exact_inputs_product, a zero part of a complex factor is skipped. */
RBL_ROUNDED element scale_and_add(element factor, element x, element sum) {
#if RBL_COMPLEX
    if (factor.im == 0)
        return make_element(rounded_fma(factor.re, x.re, sum.re), rounded_fma(factor.re, x.im, sum.im));
    if (factor.re == 0)
        return make_element(rounded_fma(factor.im, -x.im, sum.re), rounded_fma(factor.im, x.re, sum.im));
#endif
    return multiply_add(factor, x, sum);
}

/* The operations up to this one take only a few instructions each, and map_simply does them. */
#define LAST_SIMPLE_MAP (RBL_COMPLEX ? RBL_MAP_FMA : RBL_MAP_ROOT)

RBL_ROUNDED map_results map_simply(rbl_map_op op, const element *h, element x, element y, element z) {
    map_results results = {x, x};
    switch (op) {
    case RBL_MAP_ZERO:
        results.first = zero_element();
        break;
    case RBL_MAP_SWAP:
        results.first = y;
        break;
    case RBL_MAP_SCALE:
        results.first = exact_inputs_product(h[0], x);
        break;
    case RBL_MAP_AXPY:
        results.first = scale_and_add(h[0], x, y);
        break;
    case RBL_MAP_COMBINE:
    case RBL_MAP_ROTATE:
        results.first = scale_and_add(h[1], y, exact_inputs_product(h[0], x));
        results.second = scale_and_add(h[2], x, exact_inputs_product(h[3], y));
        break;
    case RBL_MAP_ADD:
        results.first = element_add(x, y);
        break;
    case RBL_MAP_SUBTRACT:
        results.first = element_add(x, turned(y, 2));
        break;
    case RBL_MAP_MULTIPLY:
        results.first = element_multiply(x, y);
        break;
    case RBL_MAP_FMA:
        results.first = multiply_add(x, y, z);
        break;
#if !RBL_COMPLEX
    case RBL_MAP_DIVIDE:
        results.first = rounded_div(x, y);
        break;
    case RBL_MAP_ROOT:
        results.first = rounded_sqrt(x);
        break;
#endif
    default:
        break;
    }
    return results;
}

RBL_INLINE element *entry_of(const rbl_strided *operand, int64_t i) {
    return (element *)(operand->first + i * operand->step);
}

/* Reads entry i of the inputs, and writes that of the outputs. */
RBL_ROUNDED void map_entry(rbl_map_op op, const element *h, const rbl_strided *in, const rbl_strided *out, int64_t i) {
    const int inputs = map_input_count(op);
    const element x = inputs > 0 ? *entry_of(&in[0], i) : zero_element();
    const element y = inputs > 1 ? *entry_of(&in[1], i) : x, z = inputs > 2 ? *entry_of(&in[2], i) : x;
    element *first = entry_of(&out[0], i);
    if (RBL_COMPLEX && op == RBL_MAP_DIVIDE) {
        *first = from_wide(wide_quotient(to_wide(x), to_wide(y)));
    } else if (RBL_COMPLEX && op == RBL_MAP_ROOT) {
        *first = from_wide(wide_root(to_wide(x)));
    } else if (RBL_COMPLEX && op == RBL_MAP_MODULUS) {
        *(real *)first = real_from_wide(wide_modulus(to_wide(x)));
    } else if (RBL_BINARY64 && op == RBL_MAP_NARROW) {
        for (int part = 0; part < PARTS; part++)
            ((float *)first)[part] = rounded_narrow(part ? imaginary_part(x) : real_part(x));
    } else {
        const map_results results = map_simply(op, h, x, y, z);
        if (map_output_count(op) == 2)
            *entry_of(&out[1], i) = results.second;
        *first = results.first;
    }
}

#endif
