/* Tests that the scalar functions have the bits of their array forms, which cpu.c judges against the reference. */
#define _GNU_SOURCE
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <fenv.h>
#include <roundblas.h>

typedef union {
    float s[2];
    double d[2];
} number;

static void expect_same(const char *what, rbl_round mode, rbl_type type, const number *got, const number *due) {
    for (int part = 0; part < parts_of(type); part++)
        if (!same_number(get_real(type, got, part), get_real(type, due, part)))
            cr_assert_fail("%s, rounding %s: %a, not %a", what, mode_name(mode), get_real(type, got, part),
                           get_real(type, due, part));
}

/* A scalar function that fills `got`, against an array form that fills `due`. */
#define SAME(type, scalar_form, array_form)                                                                            \
    (scalar_form), (array_form), expect_same(#scalar_form, mode, RBL_TYPE_##type, &got, &due)

#define SAME_FOR_TWO_INPUTS(op)                                                                                        \
    SAME(S, *got.s = rbl_s##op##_scalar(mode, s[0], s[2]), rbl_s##op(h, mode, 1, s, 1, s + 2, 1, due.s, 1));           \
    SAME(D, *got.d = rbl_d##op##_scalar(mode, d[0], d[2]), rbl_d##op(h, mode, 1, d, 1, d + 2, 1, due.d, 1));           \
    SAME(C, rbl_c##op##_scalar(mode, s, s + 2, &got), rbl_c##op(h, mode, 1, s, 1, s + 2, 1, &due, 1));                 \
    SAME(Z, rbl_z##op##_scalar(mode, d, d + 2, &got), rbl_z##op(h, mode, 1, d, 1, d + 2, 1, &due, 1))

static void compare_all(rbl_handle h, rbl_round mode, const float *s, const double *d) {
    number got, due;
    SAME_FOR_TWO_INPUTS(add);
    SAME_FOR_TWO_INPUTS(sub);
    SAME_FOR_TWO_INPUTS(mul);
    SAME_FOR_TWO_INPUTS(div);
    SAME(S, *got.s = rbl_ssqrt_scalar(mode, *s), rbl_ssqrt(h, mode, 1, s, 1, due.s, 1));
    SAME(D, *got.d = rbl_dsqrt_scalar(mode, *d), rbl_dsqrt(h, mode, 1, d, 1, due.d, 1));
    SAME(C, rbl_csqrt_scalar(mode, s, &got), rbl_csqrt(h, mode, 1, s, 1, &due, 1));
    SAME(Z, rbl_zsqrt_scalar(mode, d, &got), rbl_zsqrt(h, mode, 1, d, 1, &due, 1));
    SAME(S, *got.s = rbl_sfma_scalar(mode, s[0], s[2], s[4]), rbl_sfma(h, mode, 1, s, 1, s + 2, 1, s + 4, 1, due.s, 1));
    SAME(D, *got.d = rbl_dfma_scalar(mode, d[0], d[2], d[4]), rbl_dfma(h, mode, 1, d, 1, d + 2, 1, d + 4, 1, due.d, 1));
    SAME(C, rbl_cfma_scalar(mode, s, s + 2, s + 4, &got), rbl_cfma(h, mode, 1, s, 1, s + 2, 1, s + 4, 1, &due, 1));
    SAME(Z, rbl_zfma_scalar(mode, d, d + 2, d + 4, &got), rbl_zfma(h, mode, 1, d, 1, d + 2, 1, d + 4, 1, &due, 1));
    SAME(S, *got.s = rbl_scabs_scalar(mode, s), rbl_scabs(h, mode, 1, s, 1, due.s, 1));
    SAME(D, *got.d = rbl_dzabs_scalar(mode, d), rbl_dzabs(h, mode, 1, d, 1, due.d, 1));
    SAME(S, *got.s = rbl_dnarrow_scalar(mode, *d), rbl_dnarrow(h, mode, 1, d, 1, due.s, 1));
    SAME(C, rbl_znarrow_scalar(mode, d, &got), rbl_znarrow(h, mode, 1, d, 1, &due, 1));
}

Test(scalar, has_the_bits_of_the_array_forms) {
    rbl_handle h;
    cr_assert_eq(rbl_create(&h, RBL_CPU), RBL_OK);
    uint64_t random = 1;
    for (int trial = 0; trial < 2000; trial++) {
        float s[6];
        double d[6];
        for (int i = 0; i < 6; i++) {
            s[i] = (float)random_real(&random, true, trial % 2 ? -150 : -4, trial % 2 ? 127 : 4);
            d[i] = random_real(&random, false, trial % 2 ? -1075 : -4, trial % 2 ? 1023 : 4);
        }
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++)
            compare_all(h, mode, s, d);
    }
    rbl_destroy(h);
}

Test(scalar, ignores_and_keeps_the_callers_environment) {
    fesetround(FE_DOWNWARD);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_DIVBYZERO);
    const double tenth = rbl_ddiv_scalar(RBL_UP, 1, 10), infinite = rbl_ddiv_scalar(RBL_UP, 1, 0);
    const int raised = fetestexcept(FE_ALL_EXCEPT);
    const volatile double one = 1, own_tenth = one / 10;
    cr_expect(tenth == 0x1.999999999999ap-4 && own_tenth == 0x1.9999999999999p-4 && infinite == INFINITY);
    cr_expect_eq(raised, 0);
}

Test(scalar, may_overwrite_an_input) {
    double z[2] = {3, 4};
    cr_assert_eq(rbl_zmul_scalar(RBL_UP, z, z, z), RBL_OK);
    cr_expect(z[0] == -7 && z[1] == 24);
}

Test(scalar, failure_gives_nan_and_says_why) {
    const rbl_round wrong[] = {-1, 4, RBL_HANDLE_MODE, RBL_UP | RBL_ONCE};
    for (int i = 0; i < 4; i++) {
        cr_expect(isnan(rbl_dadd_scalar(wrong[i], 1, 2)));
        cr_expect(strstr(rbl_last_error(NULL), "rbl_dadd_scalar: mode"), "%s", rbl_last_error(NULL));
    }
    float x[2] = {1, 2}, result[2] = {0};
    cr_expect_eq(rbl_cdiv_scalar(RBL_UP, x, NULL, result), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(NULL), "rbl_cdiv_scalar: y is null");
    cr_expect(isnan(result[0]) && isnan(result[1]));
    cr_expect_eq(rbl_csqrt_scalar(RBL_UP, x, NULL), RBL_INVALID_ARGUMENT);
    cr_expect(isnan(rbl_scabs_scalar(RBL_UP, NULL)));
}
