/* Tests references in a narrow format, the bias, and the shorter verdicts that programs built against release 0.1
   pass. */
#include "support/numbers.h"

#include <criterion/criterion.h>
#include <roundblas/reference.h>
#include <stddef.h>
#include <string.h>

static const rbl_float_format binary16 = {11, -14, 15, 0}, e4m3 = {4, -6, 8, RBL_NO_INFINITIES | RBL_TOP_IS_NAN};

static rbl_reference reference_of(const char *routine, int64_t n, const double *x) {
    const rbl_description call = {.size = sizeof call, .routine = routine, .n = n, .x = x, .incx = 1};
    rbl_reference exact;
    cr_assert_eq(rbl_reference_create(&exact, &call), RBL_OK, "%s", rbl_reference_last_error());
    return exact;
}

Test(formats, a_sum_is_rounded_once) {
    static const rbl_round modes[] = {RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP, RBL_DOWN, RBL_TIES_AWAY, RBL_ODD};
    const struct {
        rbl_float_format format;
        double terms[2], results[6];
    } cases[] = {
        {binary16, {2048, 1}, {2048, 2048, 2050, 2048, 2050, 2050}},
        {binary16, {2049, 0x1p-900}, {2050, 2048, 2050, 2048, 2050, 2050}},
        {binary16, {-2050, -0x1p-900}, {-2050, -2050, -2050, -2052, -2050, -2050}},
        {binary16, {0x1p-25, 0}, {0, 0, 0x1p-24, 0, 0x1p-24, 0x1p-24}},
        {binary16, {65504, 16}, {INFINITY, 65504, INFINITY, 65504, INFINITY, 65504}},
        {e4m3, {448, 16}, {448, 448, NAN, 448, NAN, 448}},
        {{11, -14, 15, RBL_NO_SUBNORMALS}, {-0x3p-16, 0}, {-0x1p-14, -0.0, -0.0, -0x1p-14, -0x1p-14, -0x1p-14}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rbl_reference exact = reference_of("dsum", 2, cases[i].terms);
        cr_assert_eq(rbl_reference_set_format(exact, &cases[i].format), RBL_OK);
        for (int m = 0; m < 6; m++) {
            double result;
            cr_assert_eq(rbl_reference_round(exact, modes[m], &result, 1), RBL_OK);
            cr_expect(same_number(result, cases[i].results[m]), "case %zu, mode %d: %a", i, modes[m], result);
        }
        rbl_reference_destroy(exact);
    }
}

Test(formats, a_verdict_has_the_ulps_of_the_format_and_a_bias) {
    const double x[] = {2049, -1024.5}, inward[] = {2048, -1024};
    rbl_reference exact = reference_of("dcopy", 2, x);
    rbl_verdict verdict = {.size = sizeof verdict, .mode = RBL_TOWARD_ZERO, .result = inward, .ld = 2};
    cr_assert(!rbl_reference_set_format(exact, &binary16) && !rbl_reference_judge(exact, 1, &verdict));
    cr_expect(verdict.min_ulps == -0.5 && verdict.max_ulps == 0.5 && verdict.correctly_rounded == 2);
    cr_expect_eq(verdict.bias, -1.0 / 2049);

    verdict.mode = RBL_STOCHASTIC;
    cr_expect_eq(rbl_reference_judge(exact, 1, &verdict), RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_reference_set_format(exact, &(rbl_float_format){54, -14, 15, 0}), RBL_INVALID_ARGUMENT);
    double result[2];
    const rbl_tensor_core model = {binary16, binary16, 4, 23, -19, RBL_NEAREST};
    cr_expect_eq(rbl_reference_tensor_core(exact, &model, result, 2), RBL_NOT_SUPPORTED);
    rbl_reference_destroy(exact);
}

Test(formats, verdicts_of_release_0_1_are_filled_and_nothing_beyond_them) {
    enum { OLD_SIZE = 184 };
    _Static_assert(offsetof(rbl_verdict, bias) == OLD_SIZE, "the older fields have moved");
    const double x = 1, results[] = {0.5, 2};
    _Alignas(rbl_verdict) char verdicts[2 * OLD_SIZE + sizeof(rbl_verdict)];
    memset(verdicts, 7, sizeof verdicts);
    for (size_t i = 0; i < 2; i++)
        memcpy(verdicts + i * OLD_SIZE, &(rbl_verdict){.size = OLD_SIZE, .result = &results[i], .ld = 1}, OLD_SIZE);
    rbl_reference exact = reference_of("dcopy", 1, &x);
    cr_assert_eq(rbl_reference_judge(exact, 2, (rbl_verdict *)verdicts), RBL_OK);
    rbl_verdict second;
    memcpy(&second, verdicts + OLD_SIZE, OLD_SIZE);
    cr_expect(second.size == OLD_SIZE && second.above == 1 && verdicts[(size_t)2 * OLD_SIZE] == 7);
    rbl_reference_destroy(exact);
}
