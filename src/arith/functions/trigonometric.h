/* sin, cos and tan (papers/functions.md, F5). */
#ifndef RBL_ARITH_FUNCTIONS_TRIGONOMETRIC_H
#define RBL_ARITH_FUNCTIONS_TRIGONOMETRIC_H

#include "arith/functions/tables.h"

enum { STEPS_IN_A_QUADRANT = 256 };

/* x = step pi / 512 + rest, apart from whole turns. It lies in the given quadrant, from 0 to 3, or within 2^-124 after
   its end. */
typedef struct {
    staggered rest;
    int step, quadrant;
} reduced_angle;

/* 64 bits of 1 / (2 pi), from a place in its table. */
RBL_ROUNDED uint64_t turn_bits(int place) {
    const int word = place >> 6, shift = place & 63;
    return TURNS_PER_RADIAN[word] << shift | TURNS_PER_RADIAN[word + 1] >> 1 >> (63 - shift);
}

/* Payne and Hanek's reduction, for a finite x. */
RBL_ROUNDED reduced_angle reduce_angle(double x) {
    if (fabs(x) < 0x1p-9) {
        const reduced_angle small = {exactly(x), 0, x < 0 ? 3 : 0};
        return small;
    }
    /* x / (2 pi) is from `turns` to `turns` + 2, in units of 2^-128 and apart from an integer. */
    const rbl_fields fields = rbl_fields_of(x);
    const int place = fields.exponent + 64;
    const __uint128_t m = fields.significand;
    const __uint128_t size =
        (m * turn_bits(place) << 64) + m * turn_bits(place + 64) + (m * turn_bits(place + 128) >> 64);
    const __uint128_t turns = fields.negative ? ~size - 1 : size, shifted = turns + ((__uint128_t)1 << 117);

    /* Below the ten bits of the step come 52, 52 and 14 bits of the rest. */
    const uint64_t mask = (UINT64_C(1) << 52) - 1;
    const double high = rounded_fma(small_integer((uint64_t)(shifted >> 66) & mask), 0x1p-62, -0x1p-11);
    const double middle = rounded_mul(small_integer((uint64_t)(shifted >> 14) & mask), 0x1p-114);
    const double low = small_integer((uint64_t)shifted & 0x3FFF);
    const staggered lowest = make_staggered(middle, rounded_mul(low, -0x1p-128), rounded_fma(low, 0x1p-128, 0x1p-127));
    const staggered rest = product(ordered_sum(exactly(high), lowest), times(2, FROM_TABLE(PI_WORDS)));
    const reduced_angle angle = {rest, (int)(shifted >> 118), (int)(turns >> 126)};
    return angle;
}

/* sin(step pi / 512). */
RBL_ROUNDED staggered table_sine(int step) {
    const int within = step & (STEPS_IN_A_QUADRANT - 1);
    const int j = step & STEPS_IN_A_QUADRANT ? STEPS_IN_A_QUADRANT - within : within;
    return negative_if((step & 2 * STEPS_IN_A_QUADRANT) != 0, FROM_TABLE(SINES[j]));
}

/* sin(a + r) = sin(a) cos(r) + cos(a) sin(r), where a = step pi / 512. */
RBL_ROUNDED staggered sine_core(int step, staggered r) {
    const staggered z = square(r);
    return ordered_sum(product(table_sine(step), series_at(&COSINE_SERIES, z)),
                       product(product(table_sine(step + STEPS_IN_A_QUADRANT), r), series_at(&SINE_SERIES, z)));
}

/* The angles at the ends of an interval. Bit q of `passed` says that it holds q pi / 2, apart from whole turns. */
typedef struct {
    reduced_angle first, last;
    int passed;
} arc;

RBL_ROUNDED arc arc_of(interval x) {
    const double width = rounded_sub(x.hi, x.lo);
    const bool is_whole_turn = !(width < 7); /* then any angles will do for the ends */
    const reduced_angle first = reduce_angle(is_whole_turn ? 0 : x.lo), last = reduce_angle(is_whole_turn ? 0 : x.hi);
    /* The quadrants tell how many borders are passed, apart from multiples of four, and the width settles that. */
    const int borders = (last.quadrant - first.quadrant) & 3;
    const bool passes_all = is_whole_turn || width > rounded_mul((double)(borders + 2), 1.5);
    const int bits = ((1 << borders) - 1) << (first.quadrant + 1);
    const arc result = {first, last, passes_all ? 15 : (bits | bits >> 4) & 15};
    return result;
}

/* cos(x) = sin(x + pi / 2), so the two differ by one quadrant. */
typedef enum { SINE = 0, COSINE = 1 } wave;

RBL_INLINE bool passes_peak(int passed, wave which) {
    return passed >> (1 - which) & 1;
}

RBL_INLINE bool passes_trough(int passed, wave which) {
    return passed >> (3 - which) & 1;
}

RBL_ROUNDED staggered wave_core(wave which, int step, staggered rest) {
    return sine_core(step + (int)which * STEPS_IN_A_QUADRANT, rest);
}

/* Whether the sine is left to near_identity. */
RBL_INLINE bool is_tiny_sine(wave which, double x) {
    return which == SINE && fabs(x) < TINY_FOR_CUBES;
}

RBL_ROUNDED scaled_staggered tiny_sine(double x) {
    return near_identity(x, x < 0 ? JUST_ABOVE : JUST_BELOW);
}

/* The range over x, from enclosures of wave_core at the ends of its arc. */
RBL_ROUNDED interval wave_range(wave which, interval x, int passed, interval first, interval last) {
    if (is_tiny_sine(which, x.lo))
        first = scaled_ends_of(tiny_sine(x.lo));
    if (is_tiny_sine(which, x.hi))
        last = scaled_ends_of(tiny_sine(x.hi));
    return make_interval(passes_trough(passed, which) ? -1 : larger(smaller(first.lo, last.lo), -1),
                         passes_peak(passed, which) ? 1 : smaller(larger(first.hi, last.hi), 1));
}

RBL_ROUNDED interval interval_wave(wave which, interval x) {
    const arc a = arc_of(x);
    return wave_range(which, x, a.passed, ends_of(wave_core(which, a.first.step, a.first.rest)),
                      ends_of(wave_core(which, a.last.step, a.last.rest)));
}

RBL_OUTLINED arc outlined_arc(interval x) {
    return arc_of(x);
}

RBL_OUTLINED staggered wave_at(wave which, reduced_angle x) {
    return normalized(wave_core(which, x.step, x.rest));
}

RBL_OUTLINED interval tan_at(double x, reduced_angle angle) {
    if (fabs(x) < TINY_FOR_CUBES)
        return scaled_ends_of(near_identity(x, x < 0 ? JUST_BELOW : JUST_ABOVE));
    const staggered cosine = wave_at(COSINE, angle), size = negative_if(cosine.head < 0, cosine);
    if (!(negated_lower_end(size) < -0x1p-120)) /* no double is known to lie this near a pole */
        return make_interval(-UNBOUNDED, UNBOUNDED);
    return ends_of(quotient(negative_if(cosine.head < 0, wave_at(SINE, angle)), size));
}

RBL_ROUNDED interval interval_tan(interval x) {
    const arc a = outlined_arc(x);
    if (passes_peak(a.passed, SINE) || passes_trough(a.passed, SINE))
        return make_interval(-UNBOUNDED, UNBOUNDED);
    const interval first = tan_at(x.lo, a.first);
    return x.lo == x.hi ? first : interval_hull(first, tan_at(x.hi, a.last));
}

#endif
