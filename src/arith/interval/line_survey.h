/* The survey of one line of a large product (papers/intervals.md, I18). A first pass finds the line's extremes. A
   second turns its sizes into bytes and sums them. Both work in integers, so the order of the terms does not matter. */
#ifndef RBL_ARITH_INTERVAL_LINE_SURVEY_H
#define RBL_ARITH_INTERVAL_LINE_SURVEY_H

#include "arith/atomic.h"
#include "arith/interval/real.h"
#include "runtime/problems/large_product.h"

#define REAL_EPSILON (RBL_BINARY64 ? 0x1p-52 : 0x1p-23)
#define LEAST_NORMAL_REAL (RBL_BINARY64 ? DBL_MIN : (double)FLT_MIN)

/* A fast method may widen an entry by the share ALLOWED_GROWTH, which stays under 5% despite the rounding of the test.
   The bound on the rounding errors of a whole product may take the share ALLOWED_ERROR. */
#define ALLOWED_GROWTH (3.0 / 64)
#define ALLOWED_ERROR (1.0 / 32)

/* A directed sum of `terms` products errs by at most this times the sum of their moduli, apart from underflow (I19). */
RBL_ROUNDED double error_factor(int32_t terms) {
    return rounded_mul((double)(terms + 3), REAL_EPSILON * (1 + 0x1p-6));
}

/* The first pass takes the maximum of each of these words over the terms. Sizes are held as the high words of
   doubles. */
enum { LARGEST_BULK = RBL_BULK, LARGEST_RADIUS = RBL_RADIUS, SMALLEST_MIDPOINT, RATIO_EXPONENT, FAULT, EXTREME_WORDS };
typedef struct {
    uint32_t word[EXTREME_WORDS];
} line_extremes;

/* The second pass sums each of these words over the terms. Each of the two sizes has its own copy of the first four,
   for its bytes and for their rounding errors in 256ths of a byte. */
enum { BYTES, BYTE_SQUARES, ERRORS, ERROR_SQUARES, SIZE_WORDS, STRADDLING = 2 * SIZE_WORDS, COUNT_WORDS };
typedef struct {
    int32_t word[COUNT_WORDS];
} line_counts;

enum { RATIO_BIAS = 2048, NO_RATIO = 2 * RATIO_BIAS, FULL_SCALE = 255 * 256 };

typedef struct {
    real mid;
    double size[2];
} term_sizes;

RBL_ROUNDED term_sizes sizes_of(interval x, real mid, int side) {
    const double lo = fabs((double)x.lo), hi = fabs((double)x.hi);
    const term_sizes result = {mid,
                               {side == 0 ? fabs((double)mid)
                                : lo > hi ? lo
                                          : hi,
                                fabs((double)radius_about(x, mid))}};
    return result;
}

RBL_INLINE uint32_t high_word_above(double size) {
    return (uint32_t)((rbl_bits_of(size) + UINT32_MAX) >> 32);
}

RBL_INLINE double from_high_word(uint32_t word) {
    return rbl_from_bits((uint64_t)word << 32);
}

RBL_ROUNDED line_extremes extremes_of(interval x, term_sizes term) {
    const uint32_t mid = high_word_above(fabs((double)term.mid)), radius = high_word_above(term.size[RBL_RADIUS]);
    /* The high word was rounded up, so 1 is taken off to be sure that the radius is above 2^(binade - 1023). */
    const uint32_t binade = radius ? (radius - 1) >> 20 : 0;
    const uint32_t exponent = binade ? (mid >> 20) + RATIO_BIAS + 1 - binade : (uint32_t)NO_RATIO;
    const bool is_valid = (x.lo <= x.hi) & (x.lo < UNBOUNDED) & (x.hi > -UNBOUNDED);
    const line_extremes result = {
        {high_word_above(term.size[RBL_BULK]), radius, 0 - mid, mid ? exponent : 0, !is_valid}};
    return result;
}

/* Products of such sizes neither overflow nor underflow in binary64. */
RBL_INLINE bool is_in_range_for_bytes(double largest) {
    return largest >= 0x1p-480 && largest <= 0x1p480;
}

/* The factor that turns a size into 256ths of a byte, or 0 if the line is out of range. */
RBL_ROUNDED double scale_of(const line_extremes *extremes, int size) {
    const double largest = from_high_word(extremes->word[size]);
    return is_in_range_for_bytes(largest) ? rounded_div((double)FULL_SCALE, largest) : 0;
}

/* What one term adds to the counts. Its BYTES words are also the bytes to store. */
RBL_ROUNDED line_counts counts_of(interval x, term_sizes term, double bulk_scale, double radius_scale) {
    line_counts result;
    for (int size = 0; size < 2; size++) {
        const double scaled_size = rounded_mul(term.size[size], size == RBL_BULK ? bulk_scale : radius_scale);
        /* A NaN also gives FULL_SCALE. */
        const int32_t fixed = (int32_t)(scaled_size < FULL_SCALE ? scaled_size : (double)FULL_SCALE);
        const int32_t byte = (fixed + 128) >> 8, error = fixed - 256 * byte;
        result.word[size * SIZE_WORDS + BYTES] = byte;
        result.word[size * SIZE_WORDS + BYTE_SQUARES] = byte * byte;
        result.word[size * SIZE_WORDS + ERRORS] = error;
        result.word[size * SIZE_WORDS + ERROR_SQUARES] = error * error;
    }
    result.word[STRADDLING] = (x.lo < 0) & (x.hi > 0);
    return result;
}

/* sqrt(terms) times the spread (I18) of some integers, from their sum and the sum of their squares. The number under
   the root is exact. */
RBL_ROUNDED double scaled_spread(int32_t terms, int32_t sum, int32_t squares) {
    return rounded_sqrt(
        rounded_sub(rounded_mul((double)terms, (double)squares), rounded_mul((double)sum, (double)sum)));
}

RBL_ROUNDED rbl_line_sizes line_sizes_of(const line_extremes *extremes, const line_counts *counts, int size,
                                         int32_t terms) {
    const double scale = scale_of(extremes, size);
    rbl_line_sizes result = {0, 0, 0, 0, 0, extremes->word[size] ? (double)INFINITY : 0};
    if (scale == 0)
        return result;
    const int32_t *word = counts->word + size * SIZE_WORDS;
    const double root = rounded_sqrt(rounded_div(1.0, (double)terms));
    result.unit = rounded_div(256.0, scale);
    const double byte = rounded_mul(result.unit, root), fraction = rounded_mul(byte, 0x1p-8);
    result.error_level = rounded_mul(rounded_add(fabs((double)word[ERRORS]), (double)terms), fraction);
    result.error_spread =
        rounded_mul(rounded_add(scaled_spread(terms, word[ERRORS], word[ERROR_SQUARES]), (double)terms), fraction);
    result.level = rounded_fma((double)word[BYTES], byte, result.error_level);
    result.spread = rounded_fma(scaled_spread(terms, word[BYTES], word[BYTE_SQUARES]), byte, result.error_spread);
    result.norm = rounded_sqrt(rounded_fma(result.level, result.level, rounded_mul(result.spread, result.spread)));
    return result;
}

/* Bytes are worth trying on a line that is neither sparse nor dominated by a few large terms. */
RBL_ROUNDED bool suits_bytes(const rbl_line_sizes *x) {
    return x->norm < (double)INFINITY && x->spread <= rounded_mul(1.5, x->level) &&
           rounded_add(x->error_level, x->error_spread) <= rounded_mul(x->level, 1.0 / 16);
}

/* Bytes are very unlikely to fail on a line whose slack against a similar line is within about ALLOWED_GROWTH. */
RBL_ROUNDED bool surely_suits_bytes(const rbl_line_sizes *x) {
    const double slack = rounded_fma(x->error_level, x->level, rounded_mul(x->error_spread, x->spread));
    return slack <= rounded_mul(rounded_mul(x->level, x->level), ALLOWED_GROWTH * 3 / 8) &&
           x->spread <= rounded_mul(1.125, x->level);
}

/* A power of two q such that |mid| <= q rad in every term (I19). It is infinite if there is none, or if a midpoint is
   so small that its products may underflow. */
RBL_ROUNDED double ratio_of(const line_extremes *extremes, double smallest) {
    const int exponent = (int)extremes->word[RATIO_EXPONENT] - RATIO_BIAS;
    if (exponent > 1000 || (smallest > 0 && smallest < (RBL_BINARY64 ? 0x1p-480 : 0x1p-50)))
        return (double)INFINITY;
    return rbl_power_of_two(exponent < -64 ? -64 : exponent);
}

RBL_ROUNDED rbl_line_survey survey_of_line(const rbl_large_product *p, int side, const line_extremes *extremes,
                                           const line_counts *counts) {
    const int32_t terms = (int32_t)p->k * PARTS, straddling = counts->word[STRADDLING];
    const double error = error_factor(terms), smallest = from_high_word(0 - extremes->word[SMALLEST_MIDPOINT]);
    const double largest_bulk = from_high_word(extremes->word[LARGEST_BULK]);
    const double largest_radius = from_high_word(extremes->word[LARGEST_RADIUS]);
    const rbl_line_sizes bulk = line_sizes_of(extremes, counts, RBL_BULK, terms);
    const rbl_line_sizes radius = line_sizes_of(extremes, counts, RBL_RADIUS, terms);
    const double ratio = ratio_of(extremes, smallest);

    const bool fits = (p->sides[1 - side].is_point || suits_bytes(&bulk)) && suits_bytes(&radius);
    const bool rounds_once_quickly = fits && surely_suits_bytes(&bulk) && surely_suits_bytes(&radius) &&
                                     rounded_mul(smallest, 0x1p40) >= largest_bulk;
    const bool is_thin = largest_radius <= rounded_mul(rounded_mul(8.0, error), largest_bulk);
    const int32_t traits =
        (extremes->word[FAULT] ? RBL_LINE_IS_INVALID : 0) |
        (largest_radius < (double)INFINITY ? RBL_LINE_IS_BOUNDED : 0) |
        (fits ? RBL_LINE_SUITS_BYTES : RBL_LINE_SHUNS_BYTES) |
        (is_thin && rounds_once_quickly ? 0 : RBL_LINE_SHUNS_ONE_ROUNDING) |
        (rounded_mul(error, ratio) <= ALLOWED_ERROR / 2 ? RBL_LINE_IS_WIDE_THROUGHOUT : 0) |
        (radius.norm >= rounded_mul(rounded_mul(16.0, error), bulk.norm) ? RBL_LINE_MAY_BE_WIDE : 0) |
        (radius.norm >= rounded_mul(rounded_mul(256.0, error), bulk.norm) ? RBL_LINE_IS_WIDE_IN_NORM : 0) |
        (straddling <= terms / RBL_SELDOM ? RBL_LINE_SELDOM_HOLDS_ZERO : 0);
    const rbl_line_survey result = {{bulk, radius}, ratio, traits, straddling};
    return result;
}

/* Stores a line's survey, and adds it to the report. */
RBL_ROUNDED void record_line(const rbl_large_product *p, int side, int64_t member, int64_t line,
                             const line_extremes *extremes, const line_counts *counts) {
    const rbl_line_survey survey = survey_of_line(p, side, extremes, counts);
    if (p->sides[side].surveys)
        p->sides[side].surveys[member * p->sides[side].lines + line] = survey;
    rbl_atomic_or(&p->report->traits[side], (unsigned)survey.traits);
    if (survey.straddling)
        rbl_atomic_add(&p->report->straddling[side], (unsigned)survey.straddling);
}

/* The index, among all the planes of a side, of the plane that holds a size. It is -1 if there is none. */
RBL_INLINE int64_t plane_of_size(const rbl_large_product *p, int side, int64_t member, int size) {
    const int plane = (size ^ side) - p->first_plane;
    return p->sides[side].bytes && plane >= 0 && plane < p->planes ? member * p->planes + plane : -1;
}

/* A complex row's second line of bytes has the parts of each entry swapped. */
RBL_INLINE uint32_t with_pairs_swapped(uint32_t four_bytes) {
    return (four_bytes & 0x00FF00FF) << 8 | (four_bytes >> 8 & 0x00FF00FF);
}

#endif
