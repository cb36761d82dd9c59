/* The terms of an end-point product (papers/intervals.md, I2). A sum holds the negative of its lower end. So the loop
   negates only numbers that come straight from memory, and needs no barrier against the compiler. */
#ifndef RBL_ARITH_INTERVAL_END_SUM_H
#define RBL_ARITH_INTERVAL_END_SUM_H

#include "arith/interval/columns.h"
#include "arith/operand.h"

typedef struct {
    real below, above;
} end_sum;

RBL_INLINE interval mirrored(interval x) {
    return make_interval(-x.hi, -x.lo);
}

/* One member of an interval factor. */
typedef struct {
    const real *lo, *hi;
    /* For each end, the steps in reals to the next row and column. The ends' steps can differ, since staging may pack
       only one of them. */
    int64_t steps[2][2];
    bool conjugated;
} factor;

RBL_INLINE factor factor_of(const rbl_interval_view *ends, int64_t member, bool conjugated) {
    const factor result = {(const real *)member_of(&ends->lo.storage, member),
                           (const real *)member_of(&ends->hi.storage, member),
                           {{ends->lo.row_step * PARTS, ends->lo.column_step * PARTS},
                            {ends->hi.row_step * PARTS, ends->hi.column_step * PARTS}},
                           conjugated};
    return result;
}

RBL_INLINE rectangle factor_entry(const factor *x, int64_t i, int64_t j) {
    const real *lo = x->lo + i * x->steps[0][0] + j * x->steps[0][1],
               *hi = x->hi + i * x->steps[1][0] + j * x->steps[1][1];
    const interval im = make_interval(lo[PARTS - 1], hi[PARTS - 1]);
    return make_rectangle(make_interval(*lo, *hi), x->conjugated ? mirrored(im) : im);
}

RBL_ROUNDED void extend(end_sum *sum, interval a, interval b) {
    sum->below = plus_greatest_product(mirrored(a), b, sum->below);
    sum->above = plus_greatest_product(a, b, sum->above);
}

RBL_ROUNDED void add_term(end_sum *re, end_sum *im, rectangle a, rectangle b) {
    extend(re, a.re, b.re);
    if (RBL_COMPLEX) {
        extend(re, mirrored(a.im), b.im);
        extend(im, a.re, b.im);
        extend(im, a.im, b.re);
    }
}

RBL_INLINE rectangle rectangle_of_sum(end_sum re, end_sum im) {
    return make_rectangle(make_interval(minus(re.below), re.above), make_interval(minus(im.below), im.above));
}

RBL_INLINE rbl_range terms_of_segment(const rbl_end_product *product, int64_t s) {
    const rbl_range terms = {s * product->segment, rbl_min(product->k, (s + 1) * product->segment)};
    return terms;
}

#endif
