/* Tests reading and printing single numbers against MPFR. Its first four rounding modes have the same values as
   ours. */
#include "support/numbers.h"
#include "support/environment.h"
#include "support/handles.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <float.h>
#include <roundblas.h>
#include <stdio.h>
#include <stdlib.h>

#include <mpfr.h>

enum { LONG_TEXT = 12000 };

static double read_text(const char *text, bool binary32, rbl_round mode) {
    float narrow;
    double wide;
    const rbl_status status =
        binary32 ? rbl_sfrom_text(mode, text, NULL, &narrow) : rbl_dfrom_text(mode, text, NULL, &wide);
    if (status != RBL_OK)
        cr_assert_fail("%s", rbl_last_error(NULL));
    return binary32 ? narrow : wide;
}

/* Rounding to odd at 100 bits keeps all that a second rounding needs. */
static void read_with_mpfr(mpfr_t x, const char *text) {
    mpq_t fraction;
    mpq_init(fraction);
    mpfr_init2(x, 100);
    const bool is_fraction = strchr(text, '/') && mpq_set_str(fraction, text, 10) == 0;
    mpq_canonicalize(fraction);
    if (is_fraction ? mpfr_set_q(x, fraction, MPFR_RNDZ) : mpfr_strtofr(x, text, NULL, 0, MPFR_RNDZ)) {
        mpfr_prec_round(x, 101, MPFR_RNDZ);
        (mpfr_signbit(x) ? mpfr_nextbelow : mpfr_nextabove)(x);
    }
    mpq_clear(fraction);
}

static void check_reading(const char *text) {
    mpfr_t x;
    read_with_mpfr(x, text);
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        const bool binary32 = i / MODE_COUNT;
        const double right = binary32 ? mpfr_get_flt(x, i % MODE_COUNT) : mpfr_get_d(x, i % MODE_COUNT);
        const double found = read_text(text, binary32, i % MODE_COUNT);
        if (!same_number(found, right))
            cr_assert_fail("%.200s, binary32 %d, mode %d: %a, not %a", text, binary32, i % MODE_COUNT, found, right);
    }
    mpfr_clear(x);
}

static char *append_random_digits(char *text, uint64_t *state, int64_t count, int base) {
    /* Long runs of the least and the greatest digit make carries. */
    const int64_t usual = one_in(state, 2) ? -1 : one_in(state, 2) * (base - 1);
    *text++ = "123456789abcdef"[random_between(state, 0, base - 2)];
    while (--count > 0)
        *text++ = "0123456789aBcDeF"[usual < 0 || one_in(state, 40) ? random_between(state, 0, base - 1) : usual];
    *text = '\0';
    return text;
}

Test(numbers, edges_of_the_range) {
    static const char *const texts[] = {"0",
                                        "-0",
                                        "-0x0p0",
                                        "0e999999999999999999999",
                                        ".5",
                                        "5.",
                                        "+1E+0",
                                        "0X.8",
                                        "1e400",
                                        "-1e-400",
                                        "1e23",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "3.4028235677973366e38",
                                        "7.006492321624085e-46",
                                        "0x1p-1075",
                                        "0x1p-150",
                                        "0x1.fffffffffffff8p1023",
                                        "-1e99999999999999999999",
                                        "1e-99999999999999999999",
                                        "0x1p99999999999999999999",
                                        "-0x1p-99999999999999999999",
                                        "-Infinity",
                                        "inf",
                                        "1/3",
                                        "-18446744073709551615/18446744073709551616"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        check_reading(texts[i]);
    cr_expect(isnan(read_text("NaN", false, RBL_UP)));
}

Test(numbers, random_decimals_hexadecimals_and_fractions) {
    uint64_t state = 1;
    static char text[LONG_TEXT];
    for (int i = 0; i < 30000; i++) {
        const int base = i % 3 == 1 ? 16 : 10;
        const int64_t most = i % 100 < 3 ? 4300 : 45, length = random_between(&state, 1, most);
        char *end = stpcpy(stpcpy(text, one_in(&state, 2) ? "-" : ""), base == 16 ? "0x" : "");
        end = append_random_digits(end, &state, length, base);
        *end++ = i % 3 == 2 ? '/' : '.';
        end = append_random_digits(end, &state, random_between(&state, length > 330 ? length - 330 : 1, most), base);
        if (i % 3 == 0)
            sprintf(end, "e%d", (int)(random_between(&state, -400, 400) / (1 + 7 * (i % 2)) - length));
        else if (i % 3 == 1)
            sprintf(end, "p%d", (int)(random_between(&state, -1300, 1300) / (1 + 7 * (i % 2)) - 4 * length));
        check_reading(text);
    }
}

/* Numbers of the format and their midpoints, written in full, and then with a last digit far beyond those kept. */
Test(numbers, ties_and_long_tails) {
    uint64_t state = 2;
    static char text[LONG_TEXT];
    mpfr_t x, step;
    mpfr_inits2(20000, x, step, NULL);
    for (int i = 0; i < 1200; i++) {
        const bool binary32 = i % 2;
        const double value = random_real(&state, binary32, binary32 ? -150 : -1080, binary32 ? 128 : 1024);
        mpfr_set_d(x, value, MPFR_RNDN);
        mpfr_add_d(x, x, i % 4 < 2 ? value : binary32 ? nextafterf((float)value, 0) : nextafter(value, 0), MPFR_RNDN);
        mpfr_div_2ui(x, x, 1, MPFR_RNDN);
        mpfr_mul_si(step, x, i % 3 - 1, MPFR_RNDN);
        mpfr_div_2ui(step, step, 18000, MPFR_RNDN);
        mpfr_add(x, x, step, MPFR_RNDN);
        mpfr_snprintf(text, sizeof text, i % 5 ? "%.6000Re" : "%Ra", x);
        check_reading(text);
    }
    mpfr_clears(x, step, NULL);
}

Test(numbers, zeros_can_cancel_a_large_exponent) {
    enum { ZEROS = 20000000 };
    char *text = malloc(ZEROS + 20);
    cr_assert(text);
    memset(text, '0', ZEROS + 1);
    text[0] = '.';
    sprintf(text + ZEROS + 1, "5e%d", ZEROS);
    cr_expect_eq(read_text(text, false, RBL_UP), 0.5);
    text[0] = '3';
    sprintf(text + ZEROS + 1, "e-%d", ZEROS);
    cr_expect_eq(read_text(text, false, RBL_UP), 3);
    free(text);
}

Test(numbers, printing_agrees_with_mpfr) {
    uint64_t state = 3;
    char found[1000], right[1000];
    mpfr_t x;
    mpfr_init2(x, 53);
    for (int i = 0; i < 60000; i++) {
        const rbl_round mode = i % MODE_COUNT;
        const int digits = (int)random_between(&state, 1, i % 50 ? 20 : 800);
        /* Short binary fractions give ties, and the neighbours of a power of ten give carries. */
        const double value = i % 3 == 0 ? random_real(&state, false, -1080, 1024)
                             : i % 3 == 1
                                 ? ldexp((double)random_between(&state, -99999, 99999), -(i % 31))
                                 : nextafter(pow(10, (double)random_between(&state, -8, 23)), i % 7 ? 0 : 1e99);
        mpfr_set_d(x, value, MPFR_RNDN);
        mpfr_snprintf(right, sizeof right, "%.*R*g", digits, mode, x);
        if (rbl_dto_text(mode, RBL_DECIMAL, digits, value, found, sizeof found) != RBL_OK || strcmp(found, right) != 0)
            cr_assert_fail("%a, %d digits, mode %d: %s, not %s", value, digits, mode, found, right);

        const int places = digits % 14 + 2;
        rbl_dto_text(mode, RBL_HEXADECIMAL, places, value, found, sizeof found);
        mpfr_prec_round(x, 4 * places - 3, mode);
        if (!same_number(strtod(found, NULL), mpfr_get_d(x, MPFR_RNDN)))
            cr_assert_fail("%a, %d digits, mode %d: %s", value, places, mode, found);
        mpfr_set_prec(x, 53);
    }
    mpfr_clear(x);
}

Test(numbers, printed_forms) {
    static const struct {
        double value;
        const char *decimal, *hexadecimal;
    } cases[] = {{-0.0, "-0", "-0x0p+0"},
                 {100, "100", "0x1.9p+6"},
                 {0x1p-1074, "4.9406564584124655e-324", "0x1p-1074"},
                 {-DBL_MAX, "-1.7976931348623157e+308", "-0x1.fffffffffffffp+1023"},
                 {-INFINITY, "-inf", "-inf"},
                 {NAN, "nan", "nan"}};
    char text[RBL_TEXT_SIZE];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rbl_dto_text(RBL_UP, RBL_DECIMAL, 0, cases[i].value, text, sizeof text);
        cr_expect_str_eq(text, cases[i].decimal);
        rbl_dto_text(RBL_UP, RBL_HEXADECIMAL, 0, cases[i].value, text, sizeof text);
        cr_expect_str_eq(text, cases[i].hexadecimal);
    }
    rbl_sto_text(RBL_DOWN, RBL_DECIMAL, 0, 0.1F, text, sizeof text);
    cr_expect_str_eq(text, "0.100000001");
}

Test(numbers, the_callers_environment_is_neither_heeded_nor_changed) {
    for (int choice = 0; choice < MODE_COUNT; choice++) {
        float tiny, lower, upper;
        char text[RBL_TEXT_SIZE], bounds[RBL_TEXT_SIZE];
        make_environment_hostile(choice);
        const uint64_t before = environment_now();
        rbl_sfrom_text(RBL_NEAREST, "3e-45", NULL, &tiny);
        rbl_sto_text(RBL_NEAREST, RBL_DECIMAL, 3, tiny, text, sizeof text);
        rbl_sfrom_text_interval("[1e-44, 1e39]", NULL, &lower, &upper);
        rbl_sto_text_interval(RBL_DECIMAL, 2, lower, upper, bounds, sizeof bounds);
        const rbl_status with_nan = rbl_sfrom_text_interval("[nan, 1]", NULL, &lower, &upper);
        const uint64_t after = environment_now();
        restore_environment();
        cr_expect_eq(before, after);
        cr_expect_eq(tiny, 0x1p-148F);
        cr_expect_str_eq(text, "2.8e-45");
        cr_expect_str_eq(bounds, "[9.8e-45, inf]");
        cr_expect_eq(with_nan, RBL_INVALID_ARGUMENT);
    }
}

Test(numbers, bad_arguments) {
    double x = 0;
    char text[4] = "old";
    expect_invalid(NULL, rbl_dfrom_text(RBL_UP, "1,5", NULL, &x), "\"1,5\" at offset 1: more text follows");
    cr_expect(isnan(x));
    expect_invalid(NULL, rbl_dfrom_text(RBL_UP | RBL_ONCE, "1", NULL, &x), "mode = 10");
    expect_invalid(NULL, rbl_dfrom_text(RBL_UP, NULL, NULL, &x), "text is null");
    expect_invalid(NULL, rbl_dfrom_text(RBL_UP, "1", NULL, NULL), "output is null");
    expect_invalid(NULL, rbl_dfrom_text_interval("1", NULL, &x, &x), "same address");
    expect_invalid(NULL, rbl_dto_text(RBL_UP, RBL_DECIMAL, 0, 1234, text, sizeof text), "needs 5 bytes");
    cr_expect_str_empty(text);
    expect_invalid(NULL, rbl_dto_text(RBL_UP, RBL_DECIMAL, -1, 1, text, sizeof text), "digits");
    expect_invalid(NULL, rbl_dto_text(RBL_UP, (rbl_notation)RBL_UP, 1, 1, text, sizeof text), "notation");
    expect_invalid(NULL, rbl_dto_text(RBL_UP, RBL_DECIMAL, 1, 1, NULL, 4), "text is null");
    expect_invalid(NULL, rbl_dto_text_interval(RBL_DECIMAL, 1, 2, 1, text, sizeof text), "lower > upper");
    expect_invalid(NULL, rbl_dto_text_interval(RBL_DECIMAL, 1, NAN, 1, text, sizeof text), "NaN");
    cr_expect_eq(rbl_dto_text(RBL_UP, RBL_DECIMAL, 0, 123, text, sizeof text), RBL_OK);
}
