/* The terms, partial results and last step of each reduction. arith/order/sum.h says how they are arranged. */
#ifndef RBL_ARITH_REDUCTION_H
#define RBL_ARITH_REDUCTION_H

#include "arith/order/sum.h"
#include "arith/wide.h"
#include "runtime/problems/vector.h"

/* Kernels leave out what their type is never asked for. */
#define HAS_NORM (RBL_BINARY64 && !RBL_COMPLEX)

#ifdef __CUDACC__
namespace {
#endif
/* The partial result of a run of terms. For a norm it stands for value 2^(2 NORM_SHIFT tag). For a search, the value is
   the largest size and the tag is its index. */
typedef struct {
    element value;
    int64_t tag;
} partial;
#ifdef __CUDACC__
}
#endif

enum { NORM_SHIFT = 600 };

RBL_INLINE partial make_partial(element value, int64_t tag) {
    const partial result = {value, tag};
    return result;
}

RBL_INLINE partial empty_partial(rbl_reduce_op op) {
    return op == RBL_REDUCE_SEARCH ? make_partial(make_element(-INFINITY, 0), INT64_MAX)
                                   : make_partial(zero_element(), -1);
}

/* A value that can pad the vector without changing the result. */
RBL_INLINE real padding_of(const rbl_reduce_problem *problem) {
    return problem->finds_smallest ? INFINITY : 0;
}

RBL_INLINE element term_of(const rbl_reduce_problem *problem, const rbl_strided *operand, int64_t i) {
    const int pairs = !RBL_COMPLEX && problem->in_pairs;
    const char *entry = operand->first + (i >> pairs) * operand->step;
    if (HAS_NORM && problem->narrow_inputs)
        return make_element(((const float *)entry)[i & pairs], 0);
    return ((const element *)entry)[i & pairs];
}

RBL_INLINE real magnitude(real x) {
#if RBL_BINARY64
    return fabs(x);
#else
    return fabsf(x);
#endif
}

/* |re| + |im|, negated where the smallest is wanted. */
RBL_ROUNDED real search_size(const rbl_reduce_problem *problem, element x) {
    const real re = magnitude(real_part(x)), size = RBL_COMPLEX ? rounded_add(re, magnitude(imaginary_part(x))) : re;
    return problem->finds_smallest ? -size : size;
}

/* The squares of a chunk are first summed without scaling. If that sum has a nonzero tag, it is near overflow or
   underflow, and the squares of |x| 2^(-NORM_SHIFT tag) are summed instead (papers/vectors.md, V3). */
RBL_INLINE int norm_tag(double sum_of_squares) {
    return sum_of_squares > 0x1p900 ? 1 : sum_of_squares < 0x1p-900 ? -1 : 0;
}

RBL_ROUNDED partial merged(rbl_reduce_op op, partial a, partial b) {
    if (op == RBL_REDUCE_SEARCH) {
        const real x = real_part(a.value), y = real_part(b.value);
        const bool x_is_nan = x != x, y_is_nan = y != y; // NOLINT(misc-redundant-expression)
        const bool tie = x == y || (x_is_nan && y_is_nan);
        return (tie ? b.tag < a.tag : y > x || y_is_nan) ? b : a;
    }
#if HAS_NORM
    if (op == RBL_REDUCE_NORM && a.tag != b.tag) {
        const partial high = a.tag > b.tag ? a : b, low = a.tag > b.tag ? b : a;
        const double once = scaled(low.value, -2 * NORM_SHIFT);
        return make_partial(rounded_add(high.value, high.tag - low.tag == 1 ? once : scaled(once, -2 * NORM_SHIFT)),
                            high.tag);
    }
#endif
    return make_partial(element_add(a.value, b.value), a.tag);
}

RBL_ROUNDED void store_reduction(const rbl_reduce_problem *problem, partial total) {
    if (problem->op == RBL_REDUCE_SEARCH) {
        *(int64_t *)problem->result = problem->n ? total.tag + 1 : 0;
        return;
    }
    element value = problem->n ? settled(total.value) : zero_element();
#if !RBL_COMPLEX
    if (problem->op == RBL_REDUCE_MAGNITUDES || problem->op == RBL_REDUCE_NORM)
        value = magnitude(value); /* never -0 */
#endif
#if HAS_NORM
    if (problem->op == RBL_REDUCE_NORM)
        value = rounded_mul(rounded_sqrt(value), rbl_power_of_two(NORM_SHIFT * (int)total.tag));
    if (problem->has_addend) {
        const double addend =
            problem->addend.device ? *(const float *)problem->addend.device : problem->addend.host.s[0];
        value = problem->n ? rounded_add(value, addend) : addend;
    }
    if (problem->narrow_result) {
        *(float *)problem->result = rounded_narrow(value);
        return;
    }
#endif
    *(element *)problem->result = value;
}

#endif
