/* Tests rbl_round_number against MPFR, in narrow formats too, from far below the subnormal numbers to past the largest
   number. */
#include "arith/format.h"

#include "support/mpfr_rounding.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <mpfr.h>

/* Returns the sign of the exact number minus the rounded one. */
static int round_with_mpfr(double *value, rbl_long_number x, rbl_format format, rbl_round mode) {
    MPFR_DECL_INIT(exact, 128);
    MPFR_DECL_INIT(low, 64);
    mpfr_set_ui_2exp(exact, (uint64_t)(x.digits >> 64), x.exponent + 64, MPFR_RNDN);
    mpfr_set_ui_2exp(low, (uint64_t)x.digits, x.exponent, MPFR_RNDN);
    mpfr_add(exact, exact, low, MPFR_RNDN);
    mpfr_setsign(exact, exact, x.negative, MPFR_RNDN);

    mpfr_t result;
    mpfr_init2(result, format.precision);
    int excess = mpfr_set(result, exact, direction_of(mode));
    mpfr_set_emin(format.least_exponent + 1);
    mpfr_set_emax(format.limit_exponent);
    excess = mpfr_subnormalize(result, mpfr_check_range(result, excess, direction_of(mode)), direction_of(mode));
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
    *value = mpfr_get_d(result, MPFR_RNDN);
    mpfr_clear(result);
    return (excess < 0) - (excess > 0);
}

Test(format, rounds_as_mpfr_does) {
    const rbl_format formats[] = {rbl_ieee_format(false), rbl_ieee_format(true), {11, -24, 16}, {3, -16, 16}};
    uint64_t random = 1;
    for (int trial = 0; trial < 400000; trial++) {
        const rbl_format format = formats[trial % 4];
        const rbl_round mode = trial / 4 % 4;
        /* A short significand makes exact cases and ties common, and a distant last bit turns them into near misses. */
        const int length = (int)random_between(&random, 1, trial % 3 ? format.precision + 2 : 64);
        const uint64_t leading = (trial % 7 ? random_bits(&random) | UINT64_C(1) << 63 : UINT64_MAX) >> (64 - length);
        const int edge = trial % 5 < 2 ? format.least_exponent : trial % 5 < 4 ? format.limit_exponent : 0;
        const int top = edge + (int)random_between(&random, -3, 3) * (trial % 11 ? 1 : 40);
        const rbl_long_number x = {(__uint128_t)leading << 64 | one_in(&random, 4), top - length - 64,
                                   one_in(&random, 2)};

        double due;
        const int side = round_with_mpfr(&due, x, format, mode);
        const rbl_rounded got = rbl_round_number(x, format, mode, 0);
        if (rbl_bits_of(got.value) != rbl_bits_of(due) || got.side != side)
            cr_assert_fail("trial %d: %a on side %d, not %a on side %d", trial, got.value, got.side, due, side);
    }
}
