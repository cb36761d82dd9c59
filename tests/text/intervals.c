/* Tests interval literals. Their ends are checked against the reading of single numbers, which numbers.c checks against
   MPFR. */
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <float.h>
#include <gmp.h>
#include <math.h>
#include <roundblas.h>
#include <stdio.h>

static void expect_ends(const char *text, const char *lower, const char *upper) {
    double wide[4];
    float narrow[4];
    if (rbl_dfrom_text_interval(text, NULL, &wide[0], &wide[1]) != RBL_OK)
        cr_assert_fail("%s", rbl_last_error(NULL));
    rbl_sfrom_text_interval(text, NULL, &narrow[0], &narrow[1]);
    for (int side = 0; side < 2; side++) {
        rbl_dfrom_text(side ? RBL_UP : RBL_DOWN, side ? upper : lower, NULL, &wide[2 + side]);
        rbl_sfrom_text(side ? RBL_UP : RBL_DOWN, side ? upper : lower, NULL, &narrow[2 + side]);
        if (wide[side] != wide[2 + side] || narrow[side] != narrow[2 + side])
            cr_assert_fail("%s gave [%a, %a], not [%s, %s]", text, wide[0], wide[1], lower, upper);
    }
}

static void expect_refused(const char *text, const char *cause) {
    double lower = 0, upper = 0;
    cr_expect_eq(rbl_dfrom_text_interval(text, NULL, &lower, &upper), RBL_INVALID_ARGUMENT, "%.80s", text);
    cr_expect(strstr(rbl_last_error(NULL), cause), "%.80s: %s", text, rbl_last_error(NULL));
    cr_expect(isnan(lower) && isnan(upper));
}

/* The first rows are the examples of IEEE 1788-2015. */
Test(intervals, literals) {
    static const char *const cases[][3] = {{"[1.e-3, 1.1e-3]", "0.001", "0.0011"},
                                           {"[-0x1.3p-1, 2/3]", "-0.59375", "2/3"},
                                           {"[3.56]", "3.56", "3.56"},
                                           {"3.56?1", "3.55", "3.57"},
                                           {"3.56?1e2", "355", "357"},
                                           {"3.560?2", "3.558", "3.562"},
                                           {"3.56?", "3.555", "3.565"},
                                           {"3.560?2u", "3.56", "3.562"},
                                           {"-10?", "-10.5", "-9.5"},
                                           {"-10?u", "-10", "-9.5"},
                                           {"-10?12", "-22", "2"},
                                           {"-10??u", "-10", "inf"},
                                           {"-10??", "-inf", "inf"},
                                           {"[1,+infinity]", "1", "inf"},
                                           {"[1,1E3]_COM", "1", "1000"},
                                           {"[entire]", "-inf", "inf"},
                                           {"[-Inf, 2/3]", "-inf", "2/3"},
                                           {"[0x1.3p-1,]", "0.59375", "inf"},
                                           {"[,]", "-inf", "inf"},
                                           {"3.56?1_def", "3.55", "3.57"},
                                           {" [\t, 2 ]_dac\r\n", "-inf", "2"},
                                           {"[ Entire ]_trv", "-inf", "inf"},
                                           {"+.5?D", ".45", ".5"},
                                           {"0.0?1", "-0.1", "0.1"},
                                           {"2.5??de-400", "-inf", "2.5e-400"},
                                           {"1?0", "1", "1"},
                                           {"0.1", "0.1", "0.1"},
                                           {"[1e400]_com", "1e400", "1e400"},
                                           {"[0, -0]", "0", "0"},
                                           {"[0.1, 1/10]", "0.1", "0.1"},
                                           {"[-1/10, -0.1]", "-0.1", "-0.1"},
                                           {"[1e500, 0x1p1661]", "1e400", "inf"},
                                           {"[0x1p3321928, 1e1000000]", "1e400", "inf"},
                                           {"[100e999999999999999999999, 1e9999999999999999999999]", "1e400", "inf"},
                                           {"1?2e99999999999999999999", "-inf", "inf"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_ends(cases[i][0], cases[i][1], cases[i][2]);
}

Test(intervals, refusals_name_their_cause) {
    static const char *const cases[][2] = {{"[]", "no empty"},
                                           {"[ Empty ]_trv", "no empty"},
                                           {"[nai]", "NaI is not"},
                                           {"", "expected a number"},
                                           {"[.]", "expected a number"},
                                           {"[1,", "expected a number"},
                                           {"- 1", "expected a number"},
                                           {"[1 2]", "in brackets"},
                                           {"[1,2,3]", "in brackets"},
                                           {"[1,2", "in brackets"},
                                           {"[nan]", "NaN"},
                                           {"[inf]", "not a member"},
                                           {"[,-inf]", "not a member"},
                                           {"inf", "not a member"},
                                           {"[2, 1]", "above"},
                                           {"[1e-400, -1e-400]", "above"},
                                           {"[0, -1e-400]", "above"},
                                           {"[1e-400, 0]", "above"},
                                           {"[0.10000000000000000001, 0.1]", "above"},
                                           {"[-1/3, -0.33333333333333333334]", "above"},
                                           {"[0x1p1661, 1e500]", "above"},
                                           {"[1e999999999999, 9e999999999998]", "above"},
                                           {"1/0", "denominator is zero"},
                                           {"1.5/2", "a fraction"},
                                           {"1/2.5", "a fraction"},
                                           {"1/2e3", "a fraction"},
                                           {"1/-2", "a fraction"},
                                           {"0x1/2", "a fraction"},
                                           {"1e3?1", "uncertain form"},
                                           {"[1?1]", "uncertain form"},
                                           {"1?1.5", "more text"},
                                           {"1?ud", "more text"},
                                           {"0x", "more text"},
                                           {"1e", "more text"},
                                           {"0.25-100", "more text"},
                                           {"[1,]_com", "unbounded"},
                                           {"1??_com", "unbounded"},
                                           {"[1]_ill", "a decoration is"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refused(cases[i][0], cases[i][1]);
}

Test(intervals, the_longest_parts) {
    enum { MOST = 4300 };
    static char nines[MOST + 2], text[5 * MOST];
    memset(nines, '9', MOST);
    sprintf(text, "[%s/%s, 0x1.%.*sp0]", nines, nines, MOST - 1, nines);
    expect_ends(text, "1", "0x1.99999999999999p0");
    sprintf(text, "[0x.%sp0, 0x.%.*s8p0]", nines, MOST - 1, nines);
    expect_refused(text, "above");
    sprintf(text, ".%s?%s", nines, nines);
    expect_ends(text, "0", "2");
    nines[MOST] = '9';
    static const char *const forms[][2] = {{"1/", ""}, {"", "/3"}, {"1?", ""}, {"1.", "?1"}, {"", "?1"}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        sprintf(text, "%s%s%s", forms[i][0], nines, forms[i][1]);
        expect_refused(text, "at most 4300 digits");
    }
}

Test(intervals, random_uncertain_forms_agree_with_gmp) {
    uint64_t state = 1;
    gmp_randstate_t generator;
    gmp_randinit_default(generator);
    mpz_t middle, radius, end;
    mpz_inits(middle, radius, end, NULL);
    for (int i = 0; i < 10000; i++) {
        char digits[100], text[250], lower[120], upper[120];
        mpz_rrandomb(middle, generator, (mp_bitcnt_t)random_between(&state, 0, 200));
        mpz_rrandomb(radius, generator, (mp_bitcnt_t)random_between(&state, 0, 200));
        if (i % 3 == 0) /* one end then cancels to its last word */
            mpz_add_ui(radius, middle, random_bits(&state));
        const int length = gmp_sprintf(digits, "%Zd", middle), point = (int)random_between(&state, 0, length);
        const int exponent = (int)random_between(&state, -330, 310);
        gmp_sprintf(text, "%s%.*s.%s?%Zde%d", i % 2 ? "-" : "", point, digits, digits + point, radius, exponent);
        mpz_mul_si(middle, middle, i % 2 ? -1 : 1);
        mpz_sub(end, middle, radius);
        gmp_sprintf(lower, "%Zde%d", end, exponent + point - length);
        mpz_add(end, middle, radius);
        gmp_sprintf(upper, "%Zde%d", end, exponent + point - length);
        expect_ends(text, lower, upper);
    }
    mpz_clears(middle, radius, end, NULL);
    gmp_randclear(generator);
}

Test(intervals, several_on_one_line) {
    const char *line = "[1, 2]_com 3?1\t0.5 x", *rest = line;
    static const double right[][2] = {{1, 2}, {2, 4}, {0.5, 0.5}};
    double lower, upper;
    for (size_t i = 0; i < sizeof right / sizeof *right; i++) {
        cr_assert_eq(rbl_dfrom_text_interval(rest, &rest, &lower, &upper), RBL_OK);
        cr_expect(lower == right[i][0] && upper == right[i][1]);
    }
    cr_expect_eq(rbl_dfrom_text_interval(rest, &rest, &lower, &upper), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rest, " x");
}

Test(intervals, printed_text_reads_back) {
    uint64_t state = 2;
    char text[RBL_TEXT_SIZE];
    for (int i = 0; i < 20000; i++) {
        const double x = random_real(&state, false, -1080, 1024),
                     y = i % 2 ? x : random_real(&state, false, -1080, 1024);
        const double lower = i ? fmin(x, y) : -0.0, upper = i ? fmax(x, y) : 0.0;
        double below, above;
        rbl_dto_text_interval(RBL_HEXADECIMAL, 0, lower, upper, text, sizeof text);
        rbl_dfrom_text_interval(text, NULL, &below, &above);
        if (!same_number(below, lower) || !same_number(above, upper))
            cr_assert_fail("[%a, %a] became %s", lower, upper, text);
        rbl_dto_text_interval(RBL_DECIMAL, i % 3 ? 0 : 20, lower, upper, text, sizeof text);
        rbl_dfrom_text_interval(text, NULL, &below, &above);
        if (!(nextafter(lower, -INFINITY) <= below && below <= lower && upper <= above &&
              above <= nextafter(upper, INFINITY)))
            cr_assert_fail("[%a, %a] became %s", lower, upper, text);
    }
    rbl_dto_text_interval(RBL_DECIMAL, 3, -2.0 / 3, -0.0, text, sizeof text);
    cr_expect_str_eq(text, "[-0.667, 0]");
}
