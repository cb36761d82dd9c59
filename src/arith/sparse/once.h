/* The sums of a once-rounded sparse product. Balls decide nearly every row, and long accumulators the rest
   (papers/exact.md, lemmas 1 to 3). The thread must round to nearest. This file is compiled only as the types d and z,
   and takes the precision at run time. arith/order/sparse.h describes the interface. */
#ifndef RBL_ARITH_SPARSE_ONCE_H
#define RBL_ARITH_SPARSE_ONCE_H

#include "arith/exact/finish.h"
#include "runtime/problems/sparse.h"
#include "runtime/variant.h"

enum { PARTS = 1 + RBL_COMPLEX, HAS_PLAIN_SUMS = false };

/* The carries of the accumulators must be propagated after this many entries, each of which adds up to two products to
   a part. */
enum { ENTRIES_BETWEEN_CARRIES = RBL_MOST_ADDITIONS / 4 };

#ifdef __CUDACC__
namespace {
#endif
typedef struct {
    const rbl_sparse_product *product;
    int64_t j;
    rbl_factors factors;
    bool binary32;
} sparse_plan;

typedef struct {
    double part[PARTS];
} wide_number;

typedef struct {
    wide_number a, x;
} sparse_term;

typedef struct {
    rbl_ball part[PARTS];
} sparse_sum;
#ifdef __CUDACC__
}
#endif

RBL_INLINE sparse_plan plan_for(const rbl_sparse_product *p, int64_t j) {
    sparse_plan plan = {p, j, {{0, 0}, {0, 0}}, rbl_real_size(p->type) == 4};
    rbl_widen_scalar(&p->scaling.alpha, p->type, plan.factors.alpha);
    rbl_widen_scalar(&p->scaling.beta, p->type, plan.factors.beta);
    if (!RBL_COMPLEX) /* lets the compiler drop the imaginary parts */
        plan.factors.alpha[1] = plan.factors.beta[1] = 0;
    return plan;
}

RBL_INLINE wide_number load_number(const sparse_plan *plan, const void *array, int64_t at) {
    wide_number number;
    for (int part = 0; part < PARTS; part++)
        number.part[part] = rbl_load_real(array, plan->binary32, at * PARTS + part);
    return number;
}

RBL_INLINE int64_t place_in(const rbl_view *view, int64_t i, int64_t j) {
    return view->storage.offset + i * view->row_step + j * view->column_step;
}

RBL_INLINE wide_number entry_of_a(const sparse_plan *plan, int64_t entry) {
    return load_number(plan, plan->product->a.lo, entry);
}

RBL_INLINE wide_number entry_of_x(const sparse_plan *plan, int64_t row) {
    const rbl_view *x = &plan->product->x.lo;
    return load_number(plan, x->storage.data, place_in(x, row, plan->j));
}

RBL_INLINE bool has_signs(const sparse_plan *plan) {
    return RBL_COMPLEX && (plan->product->conjugates_a || plan->product->x.lo.conjugated);
}

RBL_INLINE sparse_term with_signs(const sparse_plan *plan, sparse_term term) {
    if (RBL_COMPLEX && plan->product->conjugates_a)
        term.a.part[PARTS - 1] = -term.a.part[PARTS - 1];
    if (RBL_COMPLEX && plan->product->x.lo.conjugated)
        term.x.part[PARTS - 1] = -term.x.part[PARTS - 1];
    return term;
}

RBL_INLINE sparse_sum empty_sum(void) {
    const sparse_sum sum = {{{{0, 0, 0}, 0}}};
    return sum;
}

RBL_INLINE sparse_sum with_term(sparse_sum sum, sparse_term term) {
    for (int part = 0; part < PARTS; part++)
        for (int from = 0; from < PARTS; from++)
            rbl_ball_add_product(&sum.part[part], rbl_coefficient(term.a.part, part, from), term.x.part[from]);
    return sum;
}

RBL_INLINE sparse_sum sum_of_two(sparse_sum first, sparse_sum second) {
    for (int part = 0; part < PARTS; part++)
        rbl_merge_balls(&first.part[part], &second.part[part]);
    return first;
}

/* Adds an entry of a row whose indices have been checked. On the GPU, threads may share the sums. */
RBL_INLINE void accumulate_entry(const sparse_plan *plan, int64_t entry, rbl_accumulator *sums) {
    const sparse_term loaded = {entry_of_a(plan, entry),
                                entry_of_x(plan, rbl_column_of_entry(&plan->product->a, entry))};
    const sparse_term term = with_signs(plan, loaded);
    for (int part = 0; part < PARTS; part++)
        for (int from = 0; from < PARTS; from++)
#ifdef __CUDA_ARCH__
            rbl_accumulate_atomically(&sums[part], rbl_coefficient(term.a.part, part, from), term.x.part[from]);
#else
            rbl_accumulate(&sums[part], rbl_coefficient(term.a.part, part, from), term.x.part[from]);
#endif
}

/* Rounds the balls, or the accumulators if `balls` is null. One more accumulator after those is workspace. This writes
   all of the row's results or none, since a second attempt needs the old y. */
RBL_INLINE bool write_row(const sparse_plan *plan, int64_t row, const rbl_ball *balls, rbl_accumulator *exact) {
    const rbl_sparse_product *p = plan->product;
    if (rbl_changes_nothing(&plan->factors))
        return true;
    wide_number results[2] = {{{0}}};
    for (int output = 0; output < p->output_count; output++) {
        const rbl_view *y = output ? &p->y.hi : &p->y.lo;
        const rbl_rounding rounding = {p->modes[output], plan->binary32};
        wide_number old = {{0}};
        if (rbl_is_nonzero(plan->factors.beta))
            old = load_number(plan, y->storage.data, place_in(y, row, plan->j));
        const double c[2] = {old.part[0], RBL_COMPLEX ? old.part[PARTS - 1] : 0};
        for (int part = 0; part < PARTS; part++)
            if (!balls)
                results[output].part[part] =
                    rbl_finish_exactly(&plan->factors, rounding, exact, c, part, exact + PARTS);
            else if (!rbl_finish_quickly(&plan->factors, rounding, balls, c, part, &results[output].part[part]))
                return false;
    }
    for (int output = 0; output < p->output_count; output++) {
        const rbl_view *y = output ? &p->y.hi : &p->y.lo;
        for (int part = 0; part < PARTS; part++)
            rbl_store_real(y->storage.data, plan->binary32, place_in(y, row, plan->j) * PARTS + part,
                           results[output].part[part]);
    }
    return true;
}

RBL_INLINE bool finish_row(const sparse_plan *plan, int64_t row, sparse_sum sum) {
    const rbl_ball balls[2] = {sum.part[0], sum.part[PARTS - 1]};
    return write_row(plan, row, balls, NULL);
}

#endif
