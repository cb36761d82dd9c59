/* Tests the parsing and printing of single numbers against MPFR. */
#include "io/number.h"
#include "io/files.h"
#include "support/random.h"

#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mpfr.h>

enum { TEXT_SIZE = 1200 };

static io_number parse(const char *text, bool single, rbl_round direction) {
    char padded[TEXT_SIZE + IO_TEXT_PADDING] = "";
    snprintf(padded, TEXT_SIZE, "%s", text);
    io_number number = {0};
    const char *end = io_parse_number(padded, (io_target){single, direction}, &number);
    cr_assert(end && !*end, "%s", text);
    return number;
}

static io_number by_mpfr(const char *text, bool single, mpfr_rnd_t direction) {
    mpfr_exp_t least = mpfr_get_emin(), greatest = mpfr_get_emax();
    mpfr_set_emin(single ? -148 : -1073);
    mpfr_set_emax(single ? 128 : 1024);
    mpfr_t x;
    mpfr_init2(x, single ? 24 : 53);
    int ternary = mpfr_subnormalize(x, mpfr_strtofr(x, text, NULL, 0, direction), direction);
    io_number number = {mpfr_get_d(x, MPFR_RNDN), (ternary < 0) - (ternary > 0)};
    mpfr_clear(x);
    mpfr_set_emin(least);
    mpfr_set_emax(greatest);
    return number;
}

static void compare_with_mpfr(const char *text) {
    for (int i = 0; i < 8; i++) {
        io_number found = parse(text, i / 4, i % 4), right = by_mpfr(text, i / 4, i % 4);
        if (!same_number(found.value, right.value) || found.side != right.side)
            cr_assert_fail("%s, single %d, mode %d: %a (%d), not %a (%d)", text, i / 4, i % 4, found.value, found.side,
                           right.value, right.side);
    }
}

static uint64_t state = 1;

/* Any finite binary64 or binary32 number, often a subnormal one. */
static double random_number(bool single) {
    int least = single ? -149 : -1074, precision = single ? 24 : 53, span = single ? 254 : 2046;
    uint64_t significand = random_bits(&state) >> (64 - precision);
    if (random_bits(&state) % 8 == 0)
        return ldexp((double)(significand >> random_bits(&state) % (uint64_t)precision), least);
    return ldexp(random_bits(&state) % 2 ? -(double)significand : (double)significand,
                 least + (int)(random_bits(&state) % (uint64_t)span));
}

Test(number, decimals_are_enclosed) {
    static const struct {
        const char *text;
        double lower, upper;
    } cases[] = {{"0.1", 0x1.9999999999999p-4, 0x1.999999999999ap-4},
                 {"0.3", 0x1.3333333333333p-2, 0x1.3333333333334p-2},
                 {"1e-400", 0, 0x1p-1074},
                 {"1e400", DBL_MAX, INFINITY},
                 {"-1e99999999999999999999", -INFINITY, -DBL_MAX},
                 {"9007199254740993", 0x1p+53, 0x1.0000000000001p+53},
                 {"0.5", 0.5, 0.5},
                 {"1.25D+02", 125, 125},
                 {"0.1-100", 0x1.665bf1d3e6a8cp-336, 0x1.665bf1d3e6a8dp-336},
                 {"-0e999999", -0.0, -0.0},
                 {"-Infinity", -INFINITY, -INFINITY}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        io_number lower = parse(cases[i].text, false, RBL_DOWN), upper = parse(cases[i].text, false, RBL_UP);
        cr_expect(same_number(lower.value, cases[i].lower) && same_number(upper.value, cases[i].upper), "%s: %a, %a",
                  cases[i].text, lower.value, upper.value);
        cr_expect_eq(lower.side, cases[i].lower != cases[i].upper);
    }
}

Test(number, binary32_is_rounded_once) {
    /* Through binary64 this would become the tie, and then 1. */
    cr_expect_eq(parse("1.00000005960464477539062500001", true, RBL_NEAREST).value, 0x1.000002p+0);
}

Test(number, edges_agree_with_mpfr) {
    static const char *const texts[] = {"1.7976931348623157e308",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "2.2250738585072011e-308",
                                        "3.4028235677973366e38",
                                        "7.006492321624085e-46",
                                        "18446744073709551616",
                                        "9999999999999999999",
                                        "1e23",
                                        "1e55",
                                        "1e56",
                                        "7450580596923828125e-27",
                                        "0.000000000000000000000000",
                                        "000000000000000000000001.5",
                                        ".5",
                                        "5.",
                                        "+1E+0",
                                        "0x1.fffffffffffff8p1023",
                                        "-0x1p-1075",
                                        "0x1.00000000000008000000001p0",
                                        "0x1p-99999999999",
                                        "0x1p99999999999",
                                        "-0x0p0"};
    for (size_t i = 0; i < COUNT(texts); i++)
        compare_with_mpfr(texts[i]);
}

Test(number, random_texts_agree_with_mpfr) {
    char text[TEXT_SIZE];
    for (int i = 0; i < 15000; i++) {
        snprintf(text, sizeof text, "%.*e", (int)(random_bits(&state) % 25), random_number(i % 2));
        compare_with_mpfr(text);
        snprintf(text, sizeof text, "%.*f", (int)(random_bits(&state) % 24),
                 ldexp((double)(random_bits(&state) % 100000), -(i % 30)));
        compare_with_mpfr(text);
    }
}

/* Exact values and exact ties, written in full and cut short. */
Test(number, hard_texts_agree_with_mpfr) {
    char text[TEXT_SIZE];
    mpfr_t x;
    mpfr_init2(x, 60);
    for (int i = 0; i < 6000; i++) {
        double value = random_number(i % 2);
        double next = i % 2 ? nextafterf((float)value, 0) : nextafter(value, 0);
        mpfr_set_d(x, value, MPFR_RNDN);
        mpfr_add_d(x, x, i % 4 < 2 ? value : next, MPFR_RNDN);
        mpfr_div_2ui(x, x, 1, MPFR_RNDN);
        mpfr_snprintf(text, sizeof text, "%.*R*e", i % 3 ? 16 + i % 23 : 800, i % 5 < 2 ? MPFR_RNDU : MPFR_RNDD, x);
        compare_with_mpfr(text);
    }
    mpfr_clear(x);
}

Test(number, the_callers_mode_has_no_effect) {
    char text[IO_NUMBER_SIZE];
    fesetround(FE_DOWNWARD);
    double value = parse("0.1", false, RBL_NEAREST).value;
    io_format_digits(text, 0x1.5555555555555p-1, 6, RBL_NEAREST);
    cr_expect_eq(fegetround(), FE_DOWNWARD);
    cr_expect_eq(value, 0x1.999999999999ap-4);
    cr_expect_str_eq(text, "0.666667");
}

Test(number, printed_bounds_are_bounds) {
    char text[IO_NUMBER_SIZE];
    io_format_digits(text, 0x1.5555555555555p-1, 6, RBL_DOWN);
    cr_expect_str_eq(text, "0.666666");
    io_format_digits(text, 0x1.5555555555556p-1, 6, RBL_UP);
    cr_expect_str_eq(text, "0.666667");
    for (int i = 0; i < 30000; i++) {
        double value = i < 4 ? DBL_MAX : random_number(i % 3 == 0);
        rbl_round direction = i % 4;
        io_format_number(text, value, direction);
        bool outward = (direction != RBL_UP || by_mpfr(text, false, MPFR_RNDD).value >= value) &&
                       (direction != RBL_DOWN || by_mpfr(text, false, MPFR_RNDU).value <= value);
        if (!same_number(strtod(text, NULL), value) || !outward)
            cr_assert_fail("%a in mode %d became %s", value, direction, text);
    }
}
