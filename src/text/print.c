#include "text/print.h"

#include "arith/format.h"
#include "text/natural.h"

#include <stdio.h>

/* d[0].d[1]d[2]... times 10^exponent in base 10, and times 2^exponent in base 16. */
typedef struct {
    unsigned char d[RBL_PRINTED_SIZE];
    int count, base, exponent;
} expansion;

/* Every digit of a nonzero number. A power 2^-k is 5^k / 10^k, so there are finitely many. */
static void expand_in_decimal(rbl_fields x, expansion *e) {
    enum { WORD_DIGITS = 19 };
    const int places = x.exponent < 0 ? -x.exponent : 0;
    rbl_natural integer;
    rbl_natural_set(&integer, x.significand);
    rbl_natural_times_twos(&integer, x.exponent + places);
    rbl_natural_times_fives(&integer, places);

    int first = RBL_PRINTED_SIZE;
    while (integer.length > 0) {
        uint64_t word = rbl_natural_divide_by_word(&integer, UINT64_C(10000000000000000000));
        for (int i = 0; i < WORD_DIGITS && (word || integer.length > 0); i++, word /= 10)
            e->d[--first] = word % 10;
    }
    e->count = RBL_PRINTED_SIZE - first;
    e->exponent = e->count - 1 - places;
    memmove(e->d, e->d + first, (size_t)e->count);
}

/* The first digit is 1, for subnormal numbers too. */
static void expand_in_hexadecimal(rbl_fields x, expansion *e) {
    const int length = rbl_bit_length(x.significand);
    e->count = 14;
    e->exponent = x.exponent + length - 1;
    for (int i = 0; i < e->count; i++)
        e->d[i] = x.significand << (53 - length) >> (52 - 4 * i) & 15;
}

static void drop_trailing_zeros(expansion *e) {
    while (e->count > 1 && e->d[e->count - 1] == 0)
        e->count--;
}

static void add_one_in_last_place(expansion *e) {
    while (e->count > 0 && e->d[e->count - 1] == e->base - 1)
        e->count--;
    if (e->count == 0) { /* 9.99 becomes 10. A hexadecimal number starts with 1, so it never comes to this. */
        e->d[e->count++] = 0;
        e->exponent++;
    }
    e->d[e->count - 1]++;
}

static void round_to(expansion *e, int digits, rbl_round mode, bool negative) {
    drop_trailing_zeros(e);
    if (e->count <= digits)
        return;
    const int next = e->d[digits], half = e->base / 2;
    const bool is_tie = next == half && e->count == digits + 1;
    const bool is_nearer_above = is_tie ? e->d[digits - 1] % 2 : next >= half;
    e->count = digits;
    if (mode == RBL_NEAREST ? is_nearer_above : rbl_rounds_away(mode, negative))
        add_one_in_last_place(e);
    drop_trailing_zeros(e);
}

/* Writes the digits with the point after d[units], and zeros where that is outside them. Returns the end. */
static char *write_digits(char *text, const expansion *e, int units) {
    for (int i = units < 0 ? units : 0; i < e->count || i <= units; i++) {
        if (i == units + 1)
            *text++ = '.';
        *text++ = "0123456789abcdef"[i >= 0 && i < e->count ? e->d[i] : 0];
    }
    *text = '\0';
    return text;
}

int rbl_print_number(char text[RBL_PRINTED_SIZE], double x, int base, int digits, rbl_round mode) {
    const rbl_fields fields = rbl_fields_of(x);
    if (!rbl_is_finite(x))
        return snprintf(text, RBL_PRINTED_SIZE, "%s", rbl_bits_of(x) << 12 ? "nan" : fields.negative ? "-inf" : "inf");

    expansion e = {.count = 1, .base = base};
    if (fields.significand)
        (base == 16 ? expand_in_hexadecimal : expand_in_decimal)(fields, &e);
    round_to(&e, digits, mode, fields.negative);

    const bool is_plain = base == 10 && e.exponent >= -4 && e.exponent < digits;
    char *end = stpcpy(stpcpy(text, fields.negative ? "-" : ""), base == 16 ? "0x" : "");
    const int length = (int)(write_digits(end, &e, is_plain ? e.exponent : 0) - text);
    if (is_plain)
        return length;
    return length +
           snprintf(text + length, (size_t)(RBL_PRINTED_SIZE - length), base == 16 ? "p%+d" : "e%+03d", e.exponent);
}
