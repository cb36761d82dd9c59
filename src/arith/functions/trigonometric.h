/* tan, and the sines and cosines that it and the complex exp need (papers/functions.md, F5). */
#ifndef RBL_ARITH_FUNCTIONS_TRIGONOMETRIC_H
#define RBL_ARITH_FUNCTIONS_TRIGONOMETRIC_H

#include "arith/functions/scalar.h"

RBL_OUTLINED arc outlined_arc(interval x) {
    return arc_of(x.lo, x.hi);
}

RBL_OUTLINED staggered sinusoid_at(sinusoid which, reduced_angle a) {
    return normalized(sinusoid_core(which, a.x, a.high, a.low));
}

RBL_OUTLINED interval tan_at(reduced_angle a) {
    if (fabs(a.x) < TINY_FOR_CUBES)
        return scaled_ends_of(near_identity(a.x, a.x < 0 ? JUST_BELOW : JUST_ABOVE));
    const staggered cosine = sinusoid_at(COSINE, a), size = negative_if(cosine.head < 0, cosine);
    if (!(lower_end(size) > 0x1p-120)) /* no double is known to lie this near a pole */
        return make_interval(-UNBOUNDED, UNBOUNDED);
    return ends_of(quotient(negative_if(cosine.head < 0, sinusoid_at(SINE, a)), size));
}

RBL_ROUNDED interval interval_tan(interval x) {
    const arc a = outlined_arc(x);
    if (a.passed & (peak_of(SINE) | trough_of(SINE)))
        return make_interval(-UNBOUNDED, UNBOUNDED);
    return x.lo == x.hi ? tan_at(a.first) : interval_hull(tan_at(a.first), tan_at(a.last));
}

#endif
