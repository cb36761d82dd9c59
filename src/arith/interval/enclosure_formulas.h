/* The entrywise formulas of the algebra of enclosures. enclose/entrywise.h says what each is for, and the lemmas are
   those of papers/verification.md.

   Their inputs are unchecked results of other steps. So unlike interval arithmetic they never drop a NaN: it stays in
   the result, or makes a bound infinite. */
#ifndef RBL_ARITH_INTERVAL_ENCLOSURE_FORMULAS_H
#define RBL_ARITH_INTERVAL_ENCLOSURE_FORMULAS_H

#include "arith/atomic.h"
#include "arith/interval/columns.h"

RBL_INLINE double nan_as_infinity(double x) {
    return x < INFINITY ? x : INFINITY;
}

/* max(|x|, |y|), or infinity for a NaN. */
RBL_INLINE double larger_size(double x, double y) {
    return larger(nan_as_infinity(fabs(x)), nan_as_infinity(fabs(y)));
}

/* At least |re + i im|, or infinity for a NaN (lemma 1). */
RBL_ROUNDED double modulus_up(double re, double im) {
    const double size = nan_as_infinity(fabs(re));
    return RBL_COMPLEX ? rectangle_magnitude(point_rectangle(size, nan_as_infinity(fabs(im)))) : size;
}

RBL_INLINE double largest_end(rectangle x) {
    const double of_real_part = larger_size(x.re.lo, x.re.hi);
    return RBL_COMPLEX ? larger(of_real_part, larger_size(x.im.lo, x.im.hi)) : of_real_part;
}

/* z.lo = max(z.lo, x) for an x >= 0, where threads may share z.lo. An integer maximum will do, since such numbers are
   ordered as their bits are. */
RBL_INLINE rbl_finding store_maximum(const entry *e, double x) {
    rbl_atomic_max((unsigned long long *)(e->z_at.lo.first + e->i * e->z_at.lo.step), rbl_bits_of(nan_as_infinity(x)));
    return RBL_FOUND_NOTHING;
}

/* The exponent that was loaded from a column, or 0 if that is absent. */
RBL_INLINE int unbiased(column from, double loaded) {
    return from.first ? (int)loaded - RBL_EXPONENT_BIAS : 0;
}

/* Lemma 2. A rectangle that is unbounded, or has a NaN, gets the midpoint 0 and an infinite radius. */
RBL_ROUNDED rbl_finding to_ball(const entry *e) {
    const rectangle x = rectangle_scaled(e->x, -unbiased(e->y_at.lo, e->y.re.lo) - unbiased(e->y_at.hi, e->y.re.hi));
    double re = 0, im = 0, radius = INFINITY;
    if (x.re.lo == x.re.hi && x.im.lo == x.im.hi && fabs(x.re.lo) < INFINITY && fabs(x.im.lo) < INFINITY) {
        re = x.re.lo;
        im = x.im.lo;
        radius = 0;
    } else if (largest_end(x) < INFINITY) {
        re = midpoint(x.re);
        im = midpoint(x.im);
        radius = modulus_up(larger_size(rounded_sub(x.re.hi, re), rounded_sub(re, x.re.lo)),
                            larger_size(rounded_sub(x.im.hi, im), rounded_sub(im, x.im.lo)));
    }
    store_end(e->z_at.lo, e->i, re, im);
    store_end(e->z_at.hi, e->i, radius, 0);
    return radius == 0 ? RBL_FOUND_NOTHING : RBL_FOUND_ENTRY;
}

/* At least the distance from `target`, which is real, to any member of x (lemma 2). */
RBL_ROUNDED double distance_up(rectangle x, double target) {
    return modulus_up(larger_size(rounded_sub(x.re.hi, target), rounded_sub(target, x.re.lo)),
                      larger_size(x.im.lo, x.im.hi));
}

/* sum + a b, for points a and b. */
RBL_ROUNDED interval plus_product(interval sum, double a, double b) {
    return make_interval(minus(rounded_fma(minus(a), b, minus(sum.lo))), rounded_fma(a, b, sum.hi));
}

/* Two words whose sum is about high + low + x, returned in the two fields of an interval. No proof depends on their
   accuracy. */
RBL_ROUNDED interval plus_in_two_words(double high, double low, double x) {
    const double rest = rounded_add(low, x), sum = rounded_add(high, rest);
    return make_interval(sum, rounded_add(rounded_sub(high, sum), rest));
}

RBL_ROUNDED rbl_finding apply_enclosure_formula(rbl_formula formula, const entry *e) {
    const rectangle x = e->x, y = e->y;
    const double a = e->problem->a[0], b = e->problem->b[0];
    switch (formula) {
    case RBL_FORMULA_FILL:
        return store_result(e, point_rectangle(a, e->problem->a[1]));
    case RBL_FORMULA_COPY_POINT:
        return store_result(e, point_rectangle(x.re.lo, negated_if(e->problem->x.lo.conjugated, x.im.lo)));
    case RBL_FORMULA_PICK_ROWS:
        return store_result(e, load_rectangle(e->x_at, (int)y.re.lo));
    case RBL_FORMULA_REPLACE_ZEROS:
        return store_result(e, fabs(x.re.lo) <= b && fabs(x.im.lo) <= b ? point_rectangle(a, 0) : x);
    case RBL_FORMULA_ADD_TO_WORDS:
        return store_result(e, make_rectangle(plus_in_two_words(x.re.lo, x.re.hi, y.re.lo),
                                              plus_in_two_words(x.im.lo, x.im.hi, y.im.lo)));
    case RBL_FORMULA_ADD_MAGNITUDE:
        store_end(e->z_at.lo, e->i, rounded_add(rounded_mul(a, modulus_up(x.re.lo, x.im.lo)), y.re.lo), 0);
        return RBL_FOUND_NOTHING;
    case RBL_FORMULA_DISTANCE:
        store_end(e->z_at.lo, e->i, rounded_add(distance_up(x, e->i == e->j ? a : 0), b), 0);
        return RBL_FOUND_NOTHING;
    case RBL_FORMULA_WIDTH:
        store_end(e->z_at.lo, e->i, larger_size(rounded_sub(x.re.hi, x.re.lo), rounded_sub(x.im.hi, x.im.lo)), 0);
        store_end(e->z_at.hi, e->i, largest_end(x), 0);
        return RBL_FOUND_NOTHING;
    case RBL_FORMULA_ADD_PRODUCT: {
        const double factor = negated_if(a < 0, y.re.hi);
        return store_result(e,
                            make_rectangle(plus_product(x.re, y.re.lo, factor), plus_product(x.im, y.im.lo, factor)));
    }
    case RBL_FORMULA_ADD_BALL:
        return store_result(e, rectangle_add(x, make_rectangle(interval_widened(point_interval(y.re.lo), y.re.hi),
                                                               interval_widened(point_interval(y.im.lo), y.re.hi))));
    case RBL_FORMULA_TO_BALL:
        return to_ball(e);
    case RBL_FORMULA_RESCALE:
        return store_result(e, rectangle_scaled(x, unbiased(e->y_at.hi, y.re.hi) - unbiased(e->y_at.lo, y.re.lo)));
    case RBL_FORMULA_MAX_RATIO: {
        const double size = modulus_up(x.re.lo, x.im.lo);
        return size == 0 ? RBL_FOUND_NOTHING
                         : store_maximum(e, e->y_at.lo.first ? rounded_div(size, fabs(y.re.lo)) : size);
    }
    case RBL_FORMULA_MAX_EXPONENT: {
        const double size = largest_end(x);
        return size == 0 ? RBL_FOUND_NOTHING
                         : store_maximum(e, RBL_EXPONENT_BIAS + exponent_of(size) - unbiased(e->y_at.lo, y.re.lo));
    }
    default:
        return RBL_FOUND_NOTHING;
    }
}

#endif
