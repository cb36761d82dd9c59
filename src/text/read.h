/* From written digits to binary, exactly (papers/text.md). This is integer arithmetic, so neither the locale nor the
   thread's rounding mode has any effect. */
#ifndef RBL_TEXT_READ_H
#define RBL_TEXT_READ_H

#include "arith/format.h"
#include "text/natural.h"

/* This many significant digits are held exactly. By Lemma 1, any limit of 769 or more would round correctly. */
enum { RBL_MOST_EXACT_DIGITS = 4300 };

/* An unsigned number as it is written. The exponent is of ten if the base is 10, and of two if it is 16. */
typedef struct {
    const char *start, *end; /* of its digits, among which may be one point */
    int base;
    int64_t exponent;
} rbl_numeral;

/* The number (numerator / denominator) 2^twos 5^fives. */
typedef struct {
    rbl_natural numerator, denominator;
    int64_t twos, fives;
    bool is_cut;     /* digits were dropped, but it rounds as the written number does */
    bool is_clamped; /* the written exponent was even farther from zero */
} rbl_ratio;

/* (significand + tail) 2^exponent, where the tail is between 0 and 1 if `sticky`, and otherwise 0. With a tail the
   significand has at least 55 bits. */
typedef struct {
    uint64_t significand;
    bool sticky;
    int64_t exponent;
} rbl_leading_word;

/* Each of these returns the end of what it finds at the start of the text. */

/* A word, which is given in lower case and matches in either. Null if it is not there. */
const char *rbl_scan_word(const char *text, const char *word);

/* "inf", "infinity" or "nan". Null if there is none. */
const char *rbl_scan_nonfinite(const char *text, double *value);

/* Digits of the base with at most one point, and no exponent. Null if there is no digit. */
const char *rbl_scan_digits(const char *text, int base, rbl_numeral *x);

/* The exponent that may follow those digits, such as "e-5" or "p+3". */
const char *rbl_scan_exponent(const char *text, rbl_numeral *x);

/* A decimal, or a hexadecimal number with its "0x". Null if there is none. */
const char *rbl_scan_numeral(const char *text, rbl_numeral *x);

void rbl_ratio_of(const rbl_numeral *x, rbl_ratio *ratio);

/* A word that rounds as the ratio does, to binary64 or any narrower format. */
rbl_leading_word rbl_leading_word_of(const rbl_ratio *x);

/* Whether x > y is certain. It returns false, whatever their order, if either is cut or clamped, or if they are close
   together, far outside the range of binary64, and written in different bases. */
bool rbl_surely_exceeds(const rbl_ratio *x, const rbl_ratio *y);

RBL_INLINE rbl_rounded rbl_round_word(bool negative, rbl_leading_word x, bool binary32, rbl_round mode) {
    if (x.significand == 0)
        return (rbl_rounded){negative ? -0.0 : 0.0, 0};
    return rbl_round_number(rbl_with_sticky_bit(negative, x.significand, (int)x.exponent, x.sticky),
                            rbl_ieee_format(binary32), mode, 0);
}

#endif
