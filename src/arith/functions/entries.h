/* What each function of runtime/problems/functions.h does to one entry, apart from those in hot.h. */
#ifndef RBL_ARITH_FUNCTIONS_ENTRIES_H
#define RBL_ARITH_FUNCTIONS_ENTRIES_H

#include "arith/functions/complex.h"
#include "arith/functions/operands.h"
#include "arith/functions/power.h"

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
    default:
        odd = asin_at(fabs(x));
    }
    return x < 0 ? interval_negative(odd) : odd;
}

RBL_ROUNDED interval monotonic_range(rbl_function f, interval x) {
    const interval first = monotonic_at(f, x.lo);
    return x.lo == x.hi ? first : interval_hull(first, monotonic_at(f, x.hi));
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
    case RBL_FUNCTION_ASIN:
    case RBL_FUNCTION_ACOS:
        return real_rectangle(monotonic_range(problem->function, x.re));
    case RBL_FUNCTION_SIN: /* hot, and never complex */
    case RBL_FUNCTION_COS:
    case RBL_FUNCTION_TANH:
    case RBL_FUNCTION_ATAN:
    case RBL_FUNCTION_COUNT:
        break;
    }
    return real_rectangle(make_interval(-UNBOUNDED, UNBOUNDED));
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
