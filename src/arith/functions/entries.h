/* What each function of runtime/problems/functions.h does to one entry. This is compiled once, as the type z, and
   serves all four types: the ends are widened to binary64, and rounded outward again when they are stored. */
#ifndef RBL_ARITH_FUNCTIONS_ENTRIES_H
#define RBL_ARITH_FUNCTIONS_ENTRIES_H

#include "arith/exact/finish.h"
#include "arith/functions/complex.h"
#include "arith/functions/power.h"
#include "runtime/problems/functions.h"

/* The real functions whose speed matters most. A back end compiles a loop for each, and the others share one. */
RBL_INLINE bool is_hot(const rbl_function_problem *problem) {
    const rbl_function f = problem->function;
    return !rbl_is_complex(problem->type) &&
           (f == RBL_FUNCTION_EXP || f == RBL_FUNCTION_LOG || f == RBL_FUNCTION_SIN || f == RBL_FUNCTION_COS);
}

/* An enclosure of f(x) for a monotonic f, or for cosh with x >= 0. */
RBL_OUTLINED interval monotonic_at(rbl_function f, double x) {
    interval odd;
    switch (f) {
    case RBL_FUNCTION_EXPM1:
        return expm1_at(x);
    case RBL_FUNCTION_LOG1P:
        return log1p_at(x);
    case RBL_FUNCTION_COSH:
        return cosh_at(x);
    case RBL_FUNCTION_ACOS:
        return acos_at(x);
    case RBL_FUNCTION_SINH:
        odd = sinh_at(fabs(x));
        break;
    case RBL_FUNCTION_TANH:
        odd = tanh_at(fabs(x));
        break;
    case RBL_FUNCTION_ASIN:
        odd = asin_at(fabs(x));
        break;
    default:
        odd = angle_at(fabs(x), 1);
    }
    return x < 0 ? interval_negative(odd) : odd;
}

RBL_ROUNDED interval monotonic_range(rbl_function f, interval x) {
    const interval first = monotonic_at(f, x.lo);
    return x.lo == x.hi ? first : interval_hull(first, monotonic_at(f, x.hi));
}

RBL_ROUNDED interval hot_function(rbl_function f, interval x) {
    return f == RBL_FUNCTION_EXP   ? interval_exp(x)
           : f == RBL_FUNCTION_LOG ? interval_log(x)
                                   : interval_wave(f == RBL_FUNCTION_SIN ? SINE : COSINE, x);
}

/* Any function that is not hot, or any of a complex type. The switch has no default, so that the compiler names a
   function that it lacks. */
RBL_ROUNDED rectangle other_function(const rbl_function_problem *problem, rectangle x, interval y) {
    switch (problem->function) {
    case RBL_FUNCTION_EXP:
        return rectangle_exp(x);
    case RBL_FUNCTION_LOG:
        return rectangle_log(x);
    case RBL_FUNCTION_POWN:
        return rbl_is_complex(problem->type) ? rectangle_pown(x, problem->exponent)
                                             : real_rectangle(interval_pown(x.re, problem->exponent));
    case RBL_FUNCTION_POW:
        return real_rectangle(interval_pow(x.re, y));
    case RBL_FUNCTION_ATAN2:
        return real_rectangle(interval_atan2(x.re, y));
    case RBL_FUNCTION_TAN:
        return real_rectangle(interval_tan(x.re));
    case RBL_FUNCTION_COSH:
        return real_rectangle(monotonic_range(RBL_FUNCTION_COSH, interval_abs(x.re)));
    case RBL_FUNCTION_EXPM1:
    case RBL_FUNCTION_LOG1P:
    case RBL_FUNCTION_SINH:
    case RBL_FUNCTION_TANH:
    case RBL_FUNCTION_ASIN:
    case RBL_FUNCTION_ACOS:
    case RBL_FUNCTION_ATAN:
        return real_rectangle(monotonic_range(problem->function, x.re));
    case RBL_FUNCTION_SIN: /* hot, and never complex */
    case RBL_FUNCTION_COS:
    case RBL_FUNCTION_COUNT:
        break;
    }
    return real_rectangle(make_interval(-UNBOUNDED, UNBOUNDED));
}

/* Where one part of entry i of a vector is, counted in reals. */
RBL_INLINE int64_t real_place(rbl_type type, const rbl_view *vector, int64_t i, int part) {
    return (vector->storage.offset + i * vector->row_step) * (rbl_is_complex(type) ? 2 : 1) + part;
}

RBL_INLINE interval load_ends(rbl_type type, const rbl_interval_view *x, int64_t i, int part) {
    const bool binary32 = rbl_real_size(type) == 4;
    return make_interval(rbl_load_real(x->lo.storage.data, binary32, real_place(type, &x->lo, i, part)),
                         rbl_load_real(x->hi.storage.data, binary32, real_place(type, &x->hi, i, part)));
}

/* Both signs of zero are stored as +0. */
RBL_ROUNDED void store_ends(rbl_type type, const rbl_interval_view *z, int64_t i, int part, interval x) {
    const int64_t lower = real_place(type, &z->lo, i, part), upper = real_place(type, &z->hi, i, part);
    if (rbl_real_size(type) == 4) {
        ((float *)z->lo.storage.data)[lower] = rounded_sub(0.0F, rounded_narrow(zero_minus(x.lo)));
        ((float *)z->hi.storage.data)[upper] = rounded_add(rounded_narrow(x.hi), 0.0F);
    } else {
        ((double *)z->lo.storage.data)[lower] = rounded_add(x.lo, 0.0);
        ((double *)z->hi.storage.data)[upper] = rounded_add(x.hi, 0.0);
    }
}

RBL_ROUNDED void apply_other_function(const rbl_function_problem *problem, int64_t i) {
    const rbl_type type = problem->type;
    const interval zero = point_interval(0);
    const rectangle x = make_rectangle(load_ends(type, &problem->x, i, 0),
                                       rbl_is_complex(type) ? load_ends(type, &problem->x, i, 1) : zero);
    const rectangle z =
        other_function(problem, x, problem->y.lo.storage.data ? load_ends(type, &problem->y, i, 0) : zero);
    store_ends(type, &problem->z, i, 0, z.re);
    if (rbl_is_complex(type))
        store_ends(type, &problem->z, i, 1, z.im);
}

#endif
