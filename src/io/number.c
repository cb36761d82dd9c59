/* Converts between the text of a file and binary numbers. Most files hold short decimals, which take a fast path with
   the same result as the library's exact conversion. */
#include "io/number.h"

#include "text/print.h"
#include "text/read.h"

#include <endian.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>

#include <mpfr.h>

__extension__ typedef unsigned __int128 uint128;

RBL_INLINE io_number round_binary(bool negative, rbl_leading_word x, io_target target) {
    const rbl_rounded rounded = rbl_round_word(negative, x, target.single, target.direction);
    return (io_number){rounded.value, rounded.side};
}

io_number io_round_binary(bool negative, uint64_t significand, bool sticky, int64_t exponent, io_target target) {
    return round_binary(negative, (rbl_leading_word){significand, sticky, exponent}, target);
}

io_number io_round_double(double value, io_target target) {
    if (!target.single || !isfinite(value))
        return (io_number){value, 0};
    int exponent;
    uint64_t significand = (uint64_t)(frexp(fabs(value), &exponent) * 0x1p53);
    return io_round_binary(signbit(value), significand, false, exponent - 53, target);
}

/* The leading 128 bits of each power of ten, rounded down. */
enum { LEAST_POWER = -350, GREATEST_POWER = 310, GREATEST_EXACT_POWER = 55, MOST_DIGITS = 19 };
static struct power {
    uint64_t high, low;
    int64_t exponent; /* the power is about (high.low) * 2^exponent */
} powers[GREATEST_POWER - LEAST_POWER + 1];
static once_flag powers_once = ONCE_FLAG_INIT;
static _Atomic bool powers_ready;

/* Removes the leading 64 bits of a fraction in [0, 1). */
static uint64_t take_word(mpfr_t fraction) {
    mpfr_mul_2ui(fraction, fraction, 64, MPFR_RNDZ);
    uint64_t word = mpfr_get_uj(fraction, MPFR_RNDZ);
    mpfr_frac(fraction, fraction, MPFR_RNDZ);
    return word;
}

static void make_powers(void) {
    MPFR_DECL_INIT(x, 128);
    for (int q = LEAST_POWER; q <= GREATEST_POWER; q++) {
        struct power *power = &powers[q - LEAST_POWER];
        mpfr_set_ui(x, 10, MPFR_RNDZ);
        mpfr_pow_si(x, x, q, MPFR_RNDZ);
        power->exponent = mpfr_get_exp(x) - 64;
        mpfr_set_exp(x, 0);
        power->high = take_word(x);
        power->low = take_word(x);
    }
    powers_ready = true;
}

/* digits * 10^q by one 64 x 128-bit product, after Eisel and Lemire. The table's error is under one unit of
   the product's middle word, so the top word is right unless the middle one is all ones. */
__attribute__((always_inline)) static inline bool scale_quickly(uint64_t digits, int64_t q, rbl_leading_word *x) {
    if (q < LEAST_POWER || q > GREATEST_POWER)
        return false;
    const struct power *power = &powers[q - LEAST_POWER];
    int zeros = __builtin_clzll(digits);
    uint128 low = (uint128)(digits << zeros) * power->low;
    uint128 high = (uint128)(digits << zeros) * power->high + (low >> 64);
    bool truncated = q < 0 || q > GREATEST_EXACT_POWER;
    *x = (rbl_leading_word){(uint64_t)(high >> 64), truncated || (uint64_t)high || (uint64_t)low,
                            power->exponent + 64 - zeros};
    if (!truncated || (uint64_t)high != UINT64_MAX)
        return true;
    /* The usual cause is an exact binary fraction such as 0.75, which the truncated power puts just below its true
       value. Such a number is digits / 5^-q times 2^q, and 5^27 is the last power that fits a word. */
    if (q > 0 || q < -27)
        return false;
    uint64_t fives = 1;
    for (int64_t i = q; i < 0; i++)
        fives *= 5;
    *x = (rbl_leading_word){digits / fives, false, q};
    return digits % fives == 0;
}

/* Returns the magnitude of a number that MPFR has rounded toward zero to 64 bits. This overwrites x. */
static rbl_leading_word take_binary(mpfr_t x, bool sticky) {
    enum { FAR = 100000 }; /* past the exponents of every target */
    if (!mpfr_regular_p(x))
        return (rbl_leading_word){sticky ? UINT64_MAX : 0, sticky, -FAR};
    int64_t exponent = mpfr_get_exp(x) - 64;
    mpfr_abs(x, x, MPFR_RNDZ);
    mpfr_set_exp(x, 0);
    return (rbl_leading_word){take_word(x), sticky, exponent > FAR ? FAR : exponent};
}

/* The library's exact conversion, for the numbers that the fast path cannot decide. */
static rbl_leading_word scale_slowly(rbl_numeral numeral) {
    rbl_ratio ratio;
    rbl_ratio_of(&numeral, &ratio);
    return rbl_leading_word_of(&ratio);
}

io_number io_round_rational(const mpq_t value, io_target target) {
    MPFR_DECL_INIT(x, 64);
    return round_binary(mpq_sgn(value) < 0, take_binary(x, mpfr_set_q(x, value, MPFR_RNDZ) != 0), target);
}

static inline bool is_digit(char c) {
    return (unsigned char)(c - '0') < 10;
}

/* Returns the value of eight decimal digits, which are the word's bytes with the most significant in the lowest. */
static inline uint64_t eight_digits(uint64_t word) {
    word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
    word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
    return (uint32_t)(word * 10000 + (word >> 32));
}

/* Appends a run of digits to the value, eight at a time, since a branch on each digit would be mispredicted. The value
   wraps around if there are too many. */
static inline const char *append_digits(const char *text, uint64_t *value) {
    static const uint64_t scales[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    for (uint64_t sum = *value;; text += 8) {
        uint64_t word;
        memcpy(&word, text, sizeof word);
        word = le64toh(word) ^ 0x3030303030303030;
        uint64_t others = (word | (word + 0x7676767676767676)) & 0x8080808080808080;
        if (others) {
            int count = __builtin_ctzll(others) / 8;
            *value = sum * scales[count] + eight_digits(word << 8 << (56 - 8 * count));
            return text + count;
        }
        sum = sum * 100000000 + eight_digits(word);
    }
}

/* Fortran drops the letter from a three-digit exponent: 0.25-100. */
static bool is_bare_exponent(const char *text) {
    return is_digit(text[1]) && text[1] != '0' && is_digit(text[2]) && is_digit(text[3]) && strchr(" \t\n", text[4]);
}

static inline const char *read_exponent(const char *text, bool after_point, int64_t *exponent) {
    const char *p = text;
    char letter = (char)(*p | 0x20);
    *exponent = 0;
    if (letter == 'e' || letter == 'd' || letter == 'q')
        p++;
    else if (!(after_point && (*p == '+' || *p == '-') && is_bare_exponent(p)))
        return text;
    bool negative = *p == '-';
    p += negative || *p == '+';
    if (!is_digit(*p))
        return text;
    int64_t value = 0;
    for (; is_digit(*p); p++)
        value = value < 1000000 ? value * 10 + (*p - '0') : value;
    *exponent = negative ? -value : value;
    return p;
}

/* Converts a nonempty run of digits of any length, with at most one point, times 10^exponent. */
__attribute__((noinline)) static rbl_leading_word scale_long(const char *start, const char *end, int64_t exponent) {
    char text[IO_MAX_NUMBER_LENGTH];
    int count = 0;
    bool after_point = false;
    for (const char *p = start; p < end; p++) {
        if (*p == '.') {
            after_point = true;
            continue;
        }
        exponent -= after_point;
        if (count > 0 || *p != '0')
            text[count++] = *p;
    }
    for (; count > 0 && text[count - 1] == '0'; count--)
        exponent++;
    if (count == 0)
        return (rbl_leading_word){0, false, 0};

    uint64_t leading = 0;
    int used = count < MOST_DIGITS ? count : MOST_DIGITS;
    for (int i = 0; i < used; i++)
        leading = leading * 10 + (uint64_t)(text[i] - '0');
    rbl_leading_word below, above;
    if (scale_quickly(leading, exponent + count - used, &below)) {
        if (used == count)
            return below;
        /* The number lies strictly between two short ones. If those share their leading 55 bits, all three round
           alike. */
        if (below.sticky && scale_quickly(leading + 1, exponent + count - used, &above) &&
            below.exponent == above.exponent && below.significand >> 8 == above.significand >> 8)
            return below;
    }
    return scale_slowly((rbl_numeral){text, text + count, 10, exponent});
}

__attribute__((noinline)) static const char *parse_word(const char *text, bool negative, io_number *number) {
    double size;
    const char *end = rbl_scan_nonfinite(text, &size);
    *number = (io_number){negative ? -size : size, 0};
    return end;
}

__attribute__((noinline)) static const char *parse_hexadecimal(const char *start, bool negative, io_target target,
                                                               io_number *number) {
    rbl_numeral numeral;
    const char *end = rbl_scan_numeral(start, &numeral);
    if (end - start > IO_MAX_NUMBER_LENGTH)
        return NULL;
    *number = round_binary(negative, scale_slowly(numeral), target);
    return end;
}

const char *io_parse_number(const char *text, io_target target, io_number *number) {
    if (!powers_ready)
        call_once(&powers_once, make_powers);
    bool negative = *text == '-';
    const char *start = text + (negative | (*text == '+')), *p = start;
    if (p[0] == '0' && (p[1] | 0x20) == 'x')
        return parse_hexadecimal(start, negative, target, number);

    uint64_t digits = 0;
    for (; is_digit(*p); p++)
        digits = digits * 10 + (uint64_t)(*p - '0');
    const char *point = p;
    bool has_point = *point == '.';
    if (has_point)
        p = append_digits(point + 1, &digits);
    int64_t count = p - start - has_point, decimals = p - point - has_point, exponent;
    if (count == 0)
        return parse_word(start, negative, number);
    if (count >= IO_MAX_NUMBER_LENGTH)
        return NULL;
    const char *end = read_exponent(p, has_point, &exponent);

    rbl_leading_word x = {0, false, 0};
    if (count > MOST_DIGITS) /* as in 0.00123, leading zeros do not fill the word */
        for (const char *zero = start; *zero == '0' || zero == point; zero++)
            count -= *zero == '0';
    if (count > MOST_DIGITS || (digits && !scale_quickly(digits, exponent - decimals, &x)))
        x = scale_long(start, p, exponent);
    const io_target usual = {false, RBL_NEAREST}; /* a constant target compiles to half the work */
    *number = !target.single && target.direction == RBL_NEAREST ? round_binary(negative, x, usual)
                                                                : round_binary(negative, x, target);
    return end;
}

bool io_parse_rational(const char *text, mpq_t value) {
    const bool negative = *text == '-';
    text += negative || *text == '+';
    const bool is_hexadecimal = text[0] == '0' && (text[1] | 0x20) == 'x';
    text += 2 * is_hexadecimal;
    const char *end = text + strspn(text, is_hexadecimal ? ".0123456789abcdefABCDEF" : ".0123456789");
    char digits[IO_MAX_NUMBER_LENGTH + 2] = "0";
    int64_t count = 1, places = 0, exponent = 0;
    bool after_point = false;
    for (; text < end; text++) {
        places += after_point;
        if (*text == '.')
            after_point = true;
        else
            digits[count++] = *text;
    }
    if (!is_hexadecimal)
        read_exponent(end, after_point, &exponent);
    else if ((*end | 0x20) == 'p')
        exponent = strtoll(end + 1, NULL, 10);
    if (exponent < -IO_MAX_EXACT_EXPONENT || exponent > IO_MAX_EXACT_EXPONENT)
        return false;
    exponent -= is_hexadecimal ? 4 * places : places;

    mpz_ptr numerator = mpq_numref(value), denominator = mpq_denref(value);
    mpz_set_str(numerator, digits, is_hexadecimal ? 16 : 10);
    mpz_ui_pow_ui(denominator, is_hexadecimal ? 2 : 10, (unsigned long)llabs(exponent));
    if (exponent > 0) {
        mpz_mul(numerator, numerator, denominator);
        mpz_set_ui(denominator, 1);
    }
    if (negative)
        mpz_neg(numerator, numerator);
    mpq_canonicalize(value);
    return true;
}

int io_format_digits(char text[IO_NUMBER_SIZE], double value, int digits, rbl_round direction) {
    char printed[RBL_PRINTED_SIZE];
    rbl_print_number(printed, value, 10, digits, direction);
    return snprintf(text, IO_NUMBER_SIZE, "%s", printed);
}

int io_format_number(char text[IO_NUMBER_SIZE], double value, rbl_round direction) {
    memset(text, 0, IO_NUMBER_SIZE);
    int length = io_format_digits(text, value, 15, direction);
    io_number back;
    if (io_parse_number(text, (io_target){false, RBL_NEAREST}, &back) && back.value == value)
        return length;
    /* A directed 17th digit can be more than half an ulp away. */
    return io_format_digits(text, value, direction == RBL_NEAREST ? 17 : 18, direction);
}
