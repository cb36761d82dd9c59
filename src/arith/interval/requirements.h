/* Whether an entry meets what a routine requires of its argument. */
#ifndef RBL_ARITH_INTERVAL_REQUIREMENTS_H
#define RBL_ARITH_INTERVAL_REQUIREMENTS_H

#include "arith/interval/rectangle.h"
#include "runtime/problems/entrywise.h"

/* What makes x an invalid interval, if anything. A radius may be infinite. */
RBL_INLINE rbl_finding fault_of(interval x, bool is_radius) {
    if (!(x.lo <= x.hi))
        return x.lo > x.hi ? RBL_FOUND_REVERSED : RBL_FOUND_NAN;
    return !is_radius && (x.lo == UNBOUNDED || x.hi == -UNBOUNDED) ? RBL_FOUND_INFINITE : RBL_FOUND_NOTHING;
}

RBL_INLINE rbl_finding found_if(bool condition, rbl_finding finding) {
    return condition ? finding : RBL_FOUND_NOTHING;
}

RBL_INLINE bool is_only_zero(interval x) {
    return x.lo == 0 && x.hi == 0;
}

/* An entry surely passes the check if each part has its ends in order and in this range. */
RBL_INLINE interval safe_range(rbl_requirement requirement) {
    const real least = RBL_BINARY64 ? (real)DBL_MIN : FLT_MIN, greatest = RBL_BINARY64 ? (real)DBL_MAX : FLT_MAX;
    switch (requirement) {
    case RBL_REQUIRE_INTERVAL:
    case RBL_REQUIRE_BOUNDED:
        return make_interval(-greatest, greatest);
    case RBL_REQUIRE_NONNEGATIVE:
    case RBL_REQUIRE_RADIUS:
    case RBL_REQUIRE_LOG1P_DOMAIN:
    case RBL_REQUIRE_BASE:
        return make_interval(0, greatest);
    case RBL_REQUIRE_WITHIN_ONE:
        return make_interval(-1, 1);
    case RBL_REQUIRE_WEIGHT:
    case RBL_REQUIRE_LOG_DOMAIN:
    case RBL_REQUIRE_ANGLE:
        break;
    }
    return make_interval(least, greatest);
}

/* y is the routine's other operand. */
RBL_ROUNDED rbl_finding check_entry(rectangle x, interval y, rbl_requirement requirement) {
    const bool is_radius = requirement == RBL_REQUIRE_RADIUS;
    const rbl_finding fault = fault_of(x.re, is_radius);
    if (fault || (RBL_COMPLEX && fault_of(x.im, is_radius)))
        return fault ? fault : fault_of(x.im, is_radius);
    const bool has_negative = x.re.lo < 0 || x.im.lo < 0;
    switch (requirement) {
    case RBL_REQUIRE_INTERVAL:
        break;
    case RBL_REQUIRE_BOUNDED:
        return found_if(x.re.lo == -UNBOUNDED || x.re.hi == UNBOUNDED || x.im.lo == -UNBOUNDED || x.im.hi == UNBOUNDED,
                        RBL_FOUND_UNBOUNDED);
    case RBL_REQUIRE_NONNEGATIVE:
    case RBL_REQUIRE_RADIUS:
        return found_if(has_negative, RBL_FOUND_NEGATIVE);
    case RBL_REQUIRE_WEIGHT:
        return has_negative ? RBL_FOUND_NEGATIVE : found_if(x.re.lo == 0, RBL_FOUND_ZERO);
    case RBL_REQUIRE_LOG_DOMAIN:
        return !RBL_COMPLEX && has_negative ? RBL_FOUND_NEGATIVE
                                            : found_if(is_only_zero(x.re) && is_only_zero(x.im), RBL_FOUND_ZERO);
    case RBL_REQUIRE_LOG1P_DOMAIN:
        return x.re.lo < -1 ? RBL_FOUND_BELOW_MINUS_ONE : found_if(x.re.hi == -1, RBL_FOUND_MINUS_ONE);
    case RBL_REQUIRE_WITHIN_ONE:
        return found_if(x.re.lo < -1 || x.re.hi > 1, RBL_FOUND_BEYOND_ONE);
    case RBL_REQUIRE_BASE:
        return found_if(has_negative && !(y.lo == y.hi && is_integer(y.lo)), RBL_FOUND_NEGATIVE_BASE);
    case RBL_REQUIRE_ANGLE:
        return found_if(is_only_zero(x.re) && is_only_zero(y), RBL_FOUND_ORIGIN);
    }
    return RBL_FOUND_NOTHING;
}

#endif
