/* Where an interval of angles lies on the circle (papers/functions.md, F5). */
#ifndef RBL_ARITH_FUNCTIONS_ARC_H
#define RBL_ARITH_FUNCTIONS_ARC_H

#include "arith/format.h"
#include "arith/functions/tables.h"

#include <float.h>

/* An angle below this needs no reduction: it is its own remainder, at step 0. */
#define SMALL_ANGLE 0x1p-9

/* Let t be the 128-bit integer with the halves `high` and `low`. Modulo 1, x / (2 pi) + 2^-11 lies between t 2^-128 and
   (t + 2) 2^-128. So the top ten bits of t give the nearest multiple of pi / 512. x lies in the given quadrant, or
   within 2^-124 after it. */
typedef struct {
    double x;
    uint64_t high, low;
    int quadrant;
} reduced_angle;

/* The 64 bits of 1 / (2 pi) that start at bit `place` of its table. */
RBL_ROUNDED uint64_t turn_bits(int place) {
    const int word = place >> 6, shift = place & 63;
    return TURNS_PER_RADIAN[word] << shift | TURNS_PER_RADIAN[word + 1] >> 1 >> (63 - shift);
}

/* Payne and Hanek's reduction, for a finite x. */
RBL_ROUNDED reduced_angle reduce_angle(double x) {
    if (fabs(x) < SMALL_ANGLE) {
        const reduced_angle small = {x, 0, 0, x < 0 ? 3 : 0};
        return small;
    }
    const rbl_fields fields = rbl_fields_of(x);
    const int place = fields.exponent + 64;
    const __uint128_t m = fields.significand;
    const __uint128_t size =
        (m * turn_bits(place) << 64) + m * turn_bits(place + 64) + (m * turn_bits(place + 128) >> 64);
    const __uint128_t turns = fields.negative ? ~size - 1 : size;
    const uint64_t high = (uint64_t)(turns >> 64);
    const reduced_angle angle = {x, high + (UINT64_C(1) << 53), (uint64_t)turns, (int)(high >> 62)};
    return angle;
}

/* The angles at the ends of an interval. Bit q of `passed` says that the interval holds q pi / 2, modulo 2 pi. */
typedef struct {
    reduced_angle first, last;
    uint64_t passed;
} arc;

RBL_ROUNDED arc arc_of(double lo, double hi) {
    const double width = rounded_sub(hi, lo);
    const bool is_whole_turn = !(width < 7); /* then any angles will do for the ends */
    const reduced_angle first = reduce_angle(is_whole_turn ? 0 : lo), last = reduce_angle(is_whole_turn ? 0 : hi);
    /* The quadrants give the number of borders passed modulo four, and the width tells whether it is four or more. */
    const int borders = (last.quadrant - first.quadrant) & 3;
    const bool passes_all = is_whole_turn || width > rounded_mul((double)(borders + 2), 1.5);
    const uint64_t bits = ((UINT64_C(1) << borders) - 1) << (first.quadrant + 1);
    const arc result = {first, last, passes_all ? 15 : (bits | bits >> 4) & 15};
    return result;
}

/* cos(x) = sin(x + pi / 2), so the two differ by one quadrant. */
typedef enum { SINE = 0, COSINE = 1 } sinusoid;

/* The bits of `passed` for the angles at which the function is 1, and at which it is -1. */
RBL_INLINE uint64_t peak_of(sinusoid which) {
    return which == SINE ? 2 : 1;
}

RBL_INLINE uint64_t trough_of(sinusoid which) {
    return 4 * peak_of(which);
}

#endif
