/* The sums of a sparse product by end points, which round up (papers/intervals.md, I2). arith/order/sparse.h describes
   the interface. */
#ifndef RBL_ARITH_SPARSE_INTERVALS_H
#define RBL_ARITH_SPARSE_INTERVALS_H

#include "arith/element.h"

#include "arith/interval/end_sum.h"
#include "runtime/problems/sparse.h"

#ifdef __CUDACC__
namespace {
#endif
typedef struct {
    factor a, x;
    bool conjugates_a, conjugates_x;
    int64_t j;
    interval_column y;
} sparse_plan;

/* Unlike a rectangle, this takes no room for the imaginary part of a real type. */
typedef struct {
    interval part[PARTS];
} packed_rectangle;

typedef struct {
    packed_rectangle a, x;
} sparse_term;

typedef struct {
    end_sum part[PARTS];
} sparse_sum;
#ifdef __CUDACC__
}
#endif

enum { HAS_PLAIN_SUMS = false };

RBL_INLINE sparse_plan plan_for(const rbl_sparse_product *p, int64_t j) {
    const rbl_interval_view values = {rbl_view_at(p->a.lo, 1, 0), rbl_view_at(p->a.hi, 1, 0)};
    const sparse_plan plan = {
        factor_of(&values, 0, false),      factor_of(&p->x, 0, false), p->conjugates_a, p->x.lo.conjugated, j,
        interval_column_of(&p->y, 0, j, 0)};
    return plan;
}

RBL_INLINE packed_rectangle packed(rectangle x) {
    packed_rectangle result;
    result.part[PARTS - 1] = x.im;
    result.part[0] = x.re;
    return result;
}

RBL_INLINE rectangle unpacked(packed_rectangle x) {
    return make_rectangle(x.part[0], x.part[PARTS - 1]);
}

RBL_INLINE packed_rectangle entry_of_a(const sparse_plan *plan, int64_t at) {
    return packed(factor_entry(&plan->a, at, 0));
}

RBL_INLINE packed_rectangle entry_of_x(const sparse_plan *plan, int64_t row) {
    return packed(factor_entry(&plan->x, row, plan->j));
}

RBL_INLINE bool has_signs(const sparse_plan *plan) {
    return RBL_COMPLEX && (plan->conjugates_a || plan->conjugates_x);
}

RBL_INLINE sparse_term with_signs(const sparse_plan *plan, sparse_term term) {
    if (RBL_COMPLEX && plan->conjugates_a)
        term.a.part[PARTS - 1] = mirrored(term.a.part[PARTS - 1]);
    if (RBL_COMPLEX && plan->conjugates_x)
        term.x.part[PARTS - 1] = mirrored(term.x.part[PARTS - 1]);
    return term;
}

RBL_INLINE sparse_sum empty_sum(void) {
    const sparse_sum sum = {{{0, 0}}};
    return sum;
}

RBL_ROUNDED sparse_sum with_term(sparse_sum sum, sparse_term term) {
    add_term(&sum.part[0], &sum.part[PARTS - 1], unpacked(term.a), unpacked(term.x));
    return sum;
}

/* Sums that round up are never -inf, so this makes no NaN. */
RBL_ROUNDED sparse_sum sum_of_two(sparse_sum first, sparse_sum second) {
    for (int part = 0; part < PARTS; part++) {
        first.part[part].below = rounded_add(first.part[part].below, second.part[part].below);
        first.part[part].above = rounded_add(first.part[part].above, second.part[part].above);
    }
    return first;
}

RBL_ROUNDED bool finish_row(const sparse_plan *plan, int64_t row, sparse_sum sum) {
    store_rectangle(plan->y, row, rectangle_of_sum(sum.part[0], sum.part[PARTS - 1]));
    return true;
}

#endif
