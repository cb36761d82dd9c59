#include "text/read.h"

/* An exponent stops growing here. No text is long enough for its digits to bring such a number back into range. */
#define HUGE_EXPONENT INT64_C(100000000000000000)

/* Every number beyond 2^FAR rounds alike, as does every positive one below 2^-FAR. */
enum { FAR = 1200 };

/* The C library's classes and cases of letters depend on the locale. */
static char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Returns 16 for a character that is not a digit in either base. */
static int digit_value(char c) {
    c = lower_case(c);
    return c >= '0' && c <= '9' ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : 16;
}

const char *rbl_scan_word(const char *text, const char *word) {
    for (; *word; word++, text++)
        if (lower_case(*text) != *word)
            return NULL;
    return text;
}

const char *rbl_scan_nonfinite(const char *text, double *value) {
    const char *end = rbl_scan_word(text, "infinity");
    end = end ? end : rbl_scan_word(text, "inf");
    *value = end ? INFINITY : NAN;
    return end ? end : rbl_scan_word(text, "nan");
}

const char *rbl_scan_digits(const char *text, int base, rbl_numeral *x) {
    const char *end = text;
    bool has_point = false;
    for (; digit_value(*end) < base || (*end == '.' && !has_point); end++)
        has_point |= *end == '.';
    *x = (rbl_numeral){text, end, base, 0};
    return end - text > has_point ? end : NULL;
}

const char *rbl_scan_exponent(const char *text, rbl_numeral *x) {
    const char *p = rbl_scan_word(text, x->base == 16 ? "p" : "e");
    if (!p)
        return text;
    const bool negative = *p == '-';
    p += negative || *p == '+';
    if (digit_value(*p) >= 10)
        return text;
    int64_t size = 0;
    for (; digit_value(*p) < 10; p++)
        size = rbl_min(size * 10 + digit_value(*p), HUGE_EXPONENT);
    x->exponent = negative ? -size : size;
    return p;
}

const char *rbl_scan_numeral(const char *text, rbl_numeral *x) {
    const char *after_prefix = rbl_scan_word(text, "0x");
    const char *end = after_prefix ? rbl_scan_digits(after_prefix, 16, x) : NULL;
    end = end ? end : rbl_scan_digits(text, 10, x);
    return end ? rbl_scan_exponent(end, x) : NULL;
}

void rbl_ratio_of(const rbl_numeral *x, rbl_ratio *ratio) {
    const uint64_t base = (uint64_t)x->base;
    rbl_natural_set(&ratio->numerator, 0);
    rbl_natural_set(&ratio->denominator, 1);

    /* Digits are gathered in a word, and then join the numerator together. */
    uint64_t gathered = 0, scale = 1;
    int64_t kept = 0, dropped = 0, places = 0;
    bool after_point = false, has_tail = false;
    for (const char *p = x->start; p < x->end; p++) {
        places += after_point;
        if (*p == '.') {
            after_point = true;
        } else if (kept == RBL_MOST_EXACT_DIGITS) {
            dropped++;
            has_tail |= *p != '0';
        } else if (kept > 0 || *p != '0') {
            kept++;
            gathered = gathered * base + (uint64_t)digit_value(*p);
            scale *= base;
        }
        if (scale > UINT64_MAX / 16) {
            rbl_natural_scale(&ratio->numerator, scale, gathered);
            gathered = 0;
            scale = 1;
        }
    }
    rbl_natural_scale(&ratio->numerator, scale, gathered);
    if (has_tail) /* one more digit stands for all that were dropped: Lemma 1 */
        rbl_natural_scale(&ratio->numerator, base, 1);

    const int64_t shift = dropped - has_tail - places;
    ratio->twos = x->exponent + (base == 16 ? 4 * shift : shift);
    ratio->fives = base == 16 ? 0 : ratio->twos;
    ratio->is_cut = dropped > 0;
    ratio->is_clamped = x->exponent == HUGE_EXPONENT || x->exponent == -HUGE_EXPONENT;
}

/* An integer below (side -1) or above (side 1) the binary logarithm of 5^count. */
static int64_t log2_of_fives(int64_t count, int side) {
    const int64_t millionths = (count > 0) == (side > 0) ? 2321929 : 2321928;
    return (int64_t)((__int128_t)count * millionths / 1000000) + side;
}

/* Finds the leading word of a positive ratio, and destroys the ratio (Lemma 2). Returns false if the power of five does
   not fit. */
static bool divide(rbl_ratio *x, rbl_leading_word *word) {
    rbl_natural *top = &x->numerator, *bottom = &x->denominator;
    const int64_t log2_of_rest = rbl_natural_bit_length(top) - rbl_natural_bit_length(bottom) + x->twos;
    const bool is_huge = log2_of_rest + log2_of_fives(x->fives, -1) > FAR;
    if (is_huge || log2_of_rest + log2_of_fives(x->fives, 1) < -FAR) {
        *word = (rbl_leading_word){UINT64_MAX, true, is_huge ? FAR : -FAR - 64};
        return true;
    }

    enum { SPARE_WORDS = 4 }; /* for the shifts below */
    rbl_natural *scaled = x->fives > 0 ? top : bottom;
    const int64_t fives = x->fives > 0 ? x->fives : -x->fives;
    if (log2_of_fives(fives, 1) / 64 + scaled->length + SPARE_WORDS > RBL_NATURAL_WORDS)
        return false;
    rbl_natural_times_fives(scaled, fives);

    /* The divisor fills its words, and the dividend has 63 bits more. So the quotient has 63 or 64 bits. */
    const int64_t top_bits = rbl_natural_bit_length(top), bottom_bits = rbl_natural_bit_length(bottom);
    const int64_t bits = rbl_round_up(rbl_max(top_bits, bottom_bits), 64);
    rbl_natural_times_twos(top, bits + 63 - top_bits);
    rbl_natural_times_twos(bottom, bits - bottom_bits);
    const uint64_t quotient = rbl_natural_reduce(top, bottom);
    *word = (rbl_leading_word){quotient, top->length > 0, x->twos + top_bits - bottom_bits - 63};
    return true;
}

rbl_leading_word rbl_leading_word_of(const rbl_ratio *x) {
    rbl_leading_word word = {0, false, 0};
    if (x->numerator.length == 0)
        return word;
    rbl_ratio copy;
    rbl_natural_copy(&copy.numerator, &x->numerator);
    rbl_natural_copy(&copy.denominator, &x->denominator);
    copy.twos = x->twos;
    copy.fives = x->fives;
    divide(&copy, &word); /* one written number always fits, by Lemma 2 */
    return word;
}

bool rbl_surely_exceeds(const rbl_ratio *x, const rbl_ratio *y) {
    if (x->numerator.length == 0 || y->numerator.length == 0)
        return x->numerator.length > 0;
    if (x->is_cut || y->is_cut || x->is_clamped || y->is_clamped)
        return false;
    rbl_ratio quotient;
    rbl_natural_multiply(&quotient.numerator, &x->numerator, &y->denominator);
    rbl_natural_multiply(&quotient.denominator, &x->denominator, &y->numerator);
    quotient.twos = x->twos - y->twos;
    quotient.fives = x->fives - y->fives;
    rbl_leading_word word;
    if (!divide(&quotient, &word))
        return false;
    const int64_t floor_of_log2 = rbl_bit_length(word.significand) - 1 + word.exponent;
    const bool is_power_of_two = !word.sticky && (word.significand & (word.significand - 1)) == 0;
    return floor_of_log2 > 0 || (floor_of_log2 == 0 && !is_power_of_two);
}
