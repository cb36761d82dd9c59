/* The sums of a sparse product in the call's mode. arith/order/sparse.h describes the interface. */
#ifndef RBL_ARITH_SPARSE_POINTS_H
#define RBL_ARITH_SPARSE_POINTS_H

#include "arith/scaling.h"
#include "runtime/problems/sparse.h"

#ifdef __CUDACC__
namespace {
#endif
typedef struct {
    scaling_plan scaling;
    const element *a, *x;
    element *y;
    int64_t x_step, y_step;
    bool conjugates_a, conjugates_x;
} sparse_plan;

typedef struct {
    element a, x;
} sparse_term;
#ifdef __CUDACC__
}
#endif

typedef element sparse_sum;

enum { HAS_PLAIN_SUMS = true };

RBL_INLINE sparse_plan plan_for(const rbl_sparse_product *p, int64_t j) {
    const sparse_plan plan = {plan_scaling(&p->scaling),
                              (const element *)p->a.lo,
                              (const element *)rbl_entry_at(&p->x.lo, sizeof(element), 0, j),
                              (element *)rbl_entry_at(&p->y.lo, sizeof(element), 0, j),
                              p->x.lo.row_step,
                              p->y.lo.row_step,
                              p->conjugates_a,
                              p->x.lo.conjugated};
    return plan;
}

/* The matrix is read only once, so the GPU uses streaming loads, which leave its caches to x. */
RBL_INLINE element entry_of_a(const sparse_plan *plan, int64_t entry) {
#ifdef __CUDA_ARCH__
    const real *parts = (const real *)(plan->a + entry);
    return make_element(__ldcs(parts), RBL_COMPLEX ? __ldcs(parts + 1) : 0);
#else
    return plan->a[entry];
#endif
}

RBL_INLINE element entry_of_x(const sparse_plan *plan, int64_t row) {
    return plan->x[row * plan->x_step];
}

RBL_INLINE bool has_signs(const sparse_plan *plan) {
    return (RBL_COMPLEX && (plan->conjugates_a || plan->conjugates_x)) || plan->scaling.turns != 0;
}

/* The signs of alpha go onto the exact input x (papers/bounds.md, lemma 2). */
RBL_INLINE sparse_term with_signs(const sparse_plan *plan, sparse_term term) {
    const sparse_term result = {conjugated_if(plan->conjugates_a, term.a),
                                turned(conjugated_if(plan->conjugates_x, term.x), plan->scaling.turns)};
    return result;
}

/* The zero is volatile because GCC would otherwise fold settled() of an empty row to +0, even when rounding down. */
RBL_INLINE sparse_sum empty_sum(void) {
#ifdef __CUDACC__
    return zero_element();
#else
    static const volatile real zero = 0;
    return make_element(zero, RBL_COMPLEX ? zero : 0);
#endif
}

RBL_ROUNDED sparse_sum with_term(sparse_sum sum, sparse_term term) {
    return multiply_add(term.a, term.x, sum);
}

RBL_ROUNDED sparse_sum sum_of_two(sparse_sum first, sparse_sum second) {
    return element_add(first, second);
}

RBL_ROUNDED bool finish_row(const sparse_plan *plan, int64_t row, sparse_sum sum) {
    if (plan->scaling.writes_c)
        store_scaled(&plan->scaling, sum, plan->y + row * plan->y_step);
    return true;
}

#endif
