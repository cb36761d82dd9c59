/* What each formula of runtime/problems/entrywise.h does to one entry. */
#ifndef RBL_ARITH_INTERVAL_FORMULAS_H
#define RBL_ARITH_INTERVAL_FORMULAS_H

#include "arith/atomic.h"
#include "arith/interval/columns.h"
#include "arith/interval/requirements.h"

/* The speed of products and proofs depends on these formulas, so a back end compiles a loop for each. The others share
   one loop. */
/* clang-format off */
#define HOT_INTERVAL_FORMULAS(X)                                                                                       \
    X(RBL_FORMULA_CHECK) X(RBL_FORMULA_MIDPOINT) X(RBL_FORMULA_MIDPOINT_ABS) X(RBL_FORMULA_RADIUS)                    \
    X(RBL_FORMULA_PART_MAGNITUDE) X(RBL_FORMULA_WIDEN) X(RBL_FORMULA_COMBINE) X(RBL_FORMULA_ADD) X(RBL_FORMULA_MULTIPLY)
#define HOT_ENCLOSURE_FORMULAS(X)                                                                                      \
    X(RBL_FORMULA_FILL) X(RBL_FORMULA_COPY_POINT) X(RBL_FORMULA_ADD_MAGNITUDE) X(RBL_FORMULA_DISTANCE)                 \
    X(RBL_FORMULA_ADD_PRODUCT) X(RBL_FORMULA_TO_BALL) X(RBL_FORMULA_MAX_RATIO) X(RBL_FORMULA_MAX_EXPONENT)
/* clang-format on */

#if RBL_BINARY64
#include "arith/interval/enclosure_formulas.h"
#define HOT_FORMULAS(X) HOT_INTERVAL_FORMULAS(X) HOT_ENCLOSURE_FORMULAS(X)
#else
#define HOT_FORMULAS HOT_INTERVAL_FORMULAS
#endif

/* Stores a size for each part in z.lo, and the same two swapped in z.hi. From these, the radius of a complex product is
   a real product (I8). */
RBL_ROUNDED rbl_finding store_sizes(const entry *e, real re, real im) {
    store_end(e->z_at.lo, e->i, re, im);
    store_end(e->z_at.hi, e->i, im, re);
    return RBL_FOUND_NOTHING;
}

RBL_ROUNDED rbl_finding sum_segments(const entry *e) {
    if (has_finite_radius(e->y_at.lo, e->i))
        return RBL_FOUND_NOTHING;
    rectangle sum = point_rectangle(0, 0);
    for (int64_t s = 0; s < e->problem->segments; s++)
        sum = rectangle_add(sum, load_rectangle(e->x_at, e->i + s * e->problem->sums_step)); /* x has row step 1 */
    return store_result(e, sum);
}

/* The formulas that treat the real and the imaginary part separately, in the same way. */
RBL_ROUNDED interval part_result(rbl_formula formula, const rbl_entrywise_problem *problem, interval x, interval y) {
    switch (formula) {
    case RBL_FORMULA_MIDPOINT:
        return point_interval(midpoint(x));
    case RBL_FORMULA_WIDEN:
        return interval_widened(make_interval(minus(x.lo), x.hi), y.lo);
    case RBL_FORMULA_ADD:
        return interval_add(x, y);
    case RBL_FORMULA_SUBTRACT:
        return interval_add(x, interval_negative(y));
    case RBL_FORMULA_HULL:
        return interval_hull(x, y);
    case RBL_FORMULA_INTERSECT:
    case RBL_FORMULA_DISJOINT:
        return interval_intersection(x, y);
    case RBL_FORMULA_MAXIMUM: /* I14 */
        return make_interval(larger(x.lo, y.lo), larger(x.hi, y.hi));
    case RBL_FORMULA_MINIMUM:
        return make_interval(smaller(x.lo, y.lo), smaller(x.hi, y.hi));
    case RBL_FORMULA_INFLATE:
        return interval_widened(
            x, plus_corner(real_from_wide(problem->a[0]), radius_of(x), real_from_wide(problem->b[0])));
    case RBL_FORMULA_TO_MIDRAD:
        return make_interval(midpoint(x), radius_of(x));
    case RBL_FORMULA_FROM_MIDRAD:
        return interval_widened(x, y.lo);
    case RBL_FORMULA_COPY:
        return x;
    default: /* a comparison, which has no z */
        return make_interval(-UNBOUNDED, UNBOUNDED);
    }
}

RBL_INLINE bool is_found(rbl_formula formula, interval x, interval y, interval z) {
    if (formula == RBL_FORMULA_SUBSET)
        return !(y.lo <= x.lo && x.hi <= y.hi);
    if (formula == RBL_FORMULA_INTERIOR)
        return !(y.lo < x.lo && x.hi < y.hi);
    return (formula == RBL_FORMULA_INTERSECT || formula == RBL_FORMULA_DISJOINT) && z.lo > z.hi;
}

RBL_ROUNDED rbl_finding apply_to_each_part(rbl_formula formula, const entry *e) {
    const rectangle x = e->x, y = e->y;
    const rectangle z =
        make_rectangle(part_result(formula, e->problem, x.re, y.re), part_result(formula, e->problem, x.im, y.im));
    store_result(e, z);
    const bool found = is_found(formula, x.re, y.re, z.re) || (RBL_COMPLEX && is_found(formula, x.im, y.im, z.im));
    return found ? RBL_FOUND_ENTRY : RBL_FOUND_NOTHING;
}

/* The switch has no default, so that the compiler names a formula that it lacks. */
RBL_ROUNDED rbl_finding apply_formula(rbl_formula formula, const entry *e) {
    const rectangle x = e->x, y = e->y;
    switch (formula) {
    case RBL_FORMULA_CHECK:
        return check_entry(x, y.re, e->problem->requirement);
    case RBL_FORMULA_MIDPOINT_ABS:
        return store_sizes(e, magnitude(point_interval(midpoint(x.re))), magnitude(point_interval(midpoint(x.im))));
    case RBL_FORMULA_RADIUS:
        return store_sizes(e, radius_of(x.re), radius_of(x.im));
    case RBL_FORMULA_PART_MAGNITUDE:
        return store_sizes(e, magnitude(x.re), magnitude(x.im));
    case RBL_FORMULA_WIDEN:
        return is_finite_radius(y.re.lo, y.im.lo) ? apply_to_each_part(RBL_FORMULA_WIDEN, e) : RBL_FOUND_ENTRY;
    case RBL_FORMULA_COMBINE:
        return store_result(e, rectangle_multiply_add(scalar_rectangle(e->problem->a), x,
                                                      rectangle_multiply(scalar_rectangle(e->problem->b), y)));
    case RBL_FORMULA_SUM_SEGMENTS:
        return sum_segments(e);
    case RBL_FORMULA_MULTIPLY:
        return store_result(e, rectangle_multiply(x, y));
    case RBL_FORMULA_DIVIDE:
        return store_result(e, rectangle_divide(x, y));
    case RBL_FORMULA_ROOT:
        return store_result(e, rectangle_root(x));
    case RBL_FORMULA_MAGNITUDE:
        return store_result(e, point_rectangle(rectangle_magnitude(x), 0));
    case RBL_FORMULA_MIGNITUDE:
        return store_result(e, point_rectangle(rectangle_mignitude(x), 0));
    case RBL_FORMULA_WEIGH: {
        const real top = e->y_at.hi.first ? y.re.hi : 1; /* infinite if it is the end of an unbounded weight (I15) */
        const interval ratio = interval_divide(make_interval(top < UNBOUNDED ? top : 0, top),
                                               point_interval(e->y_at.lo.first ? y.re.lo : 1));
        return store_result(e, make_rectangle(interval_multiply(x.re, ratio), interval_multiply(x.im, ratio)));
    }
    case RBL_FORMULA_MIDPOINT:
    case RBL_FORMULA_COPY:
    case RBL_FORMULA_ADD:
    case RBL_FORMULA_SUBTRACT:
    case RBL_FORMULA_MAXIMUM:
    case RBL_FORMULA_MINIMUM:
    case RBL_FORMULA_HULL:
    case RBL_FORMULA_INTERSECT:
    case RBL_FORMULA_INFLATE:
    case RBL_FORMULA_TO_MIDRAD:
    case RBL_FORMULA_FROM_MIDRAD:
    case RBL_FORMULA_SUBSET:
    case RBL_FORMULA_INTERIOR:
    case RBL_FORMULA_DISJOINT:
        return apply_to_each_part(formula, e);
    case RBL_FORMULA_FILL:
    case RBL_FORMULA_COPY_POINT:
    case RBL_FORMULA_PICK_ROWS:
    case RBL_FORMULA_REPLACE_ZEROS:
    case RBL_FORMULA_ADD_TO_WORDS:
    case RBL_FORMULA_ADD_MAGNITUDE:
    case RBL_FORMULA_DISTANCE:
    case RBL_FORMULA_WIDTH:
    case RBL_FORMULA_ADD_PRODUCT:
    case RBL_FORMULA_ADD_BALL:
    case RBL_FORMULA_TO_BALL:
    case RBL_FORMULA_RESCALE:
    case RBL_FORMULA_MAX_RATIO:
    case RBL_FORMULA_MAX_EXPONENT:
#if RBL_BINARY64
        return apply_enclosure_formula(formula, e);
#endif
    case RBL_FORMULA_COUNT:
        break;
    }
    return RBL_FOUND_NOTHING;
}

/* Applies the formula, and reports what it finds. */
RBL_ROUNDED void visit_entry(rbl_formula formula, const entry *e, int64_t member) {
    const rbl_finding finding = apply_formula(formula, e);
    if (!finding || !e->problem->least_key)
        return;
    const rbl_domain *domain = &e->problem->domain;
    const int64_t place = (member * domain->cols + e->j) * domain->rows + e->i;
    const rbl_finding_key key = (rbl_finding_key)place * RBL_FINDING_KINDS + finding;
    rbl_atomic_min(e->problem->least_key, finding == RBL_FOUND_UNBOUNDED ? key | RBL_LATE_FINDING : key);
}

#endif
