/* Rounds an MPFR number to a format, by scaling it to ulps and rounding that to an integer. */
#include "format.h"

#include <math.h>

rbl_float_format ieee_format(bool binary32) {
    return binary32 ? (rbl_float_format){24, -126, 127, 0} : (rbl_float_format){53, -1022, 1023, 0};
}

bool format_fits_in(rbl_float_format format, rbl_float_format wider) {
    return format.precision >= 1 && format.precision <= wider.precision && format.min_exponent <= format.max_exponent &&
           format.max_exponent <= wider.max_exponent &&
           (int64_t)format.min_exponent - format.precision >= wider.min_exponent - wider.precision;
}

double format_largest(rbl_float_format format) {
    return ldexp(2 - ldexp(format.flags & RBL_TOP_IS_NAN ? 2 : 1, 1 - format.precision), format.max_exponent);
}

mpfr_exp_t format_ulp(rbl_float_format format, const mpfr_t x) {
    if (mpfr_regular_p(x) && mpfr_get_exp(x) > format.min_exponent)
        return mpfr_get_exp(x) - format.precision;
    return format.min_exponent - (format.flags & RBL_NO_SUBNORMALS ? 0 : format.precision - 1);
}

static void round_to_integer(mpfr_t ulps, rbl_round mode, double random_fraction) {
    static const mpfr_rnd_t directions[] = {MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD};
    if (mode == RBL_TIES_AWAY) {
        mpfr_round(ulps, ulps);
    } else if (mode == RBL_STOCHASTIC) {
        mpfr_add_d(ulps, ulps, mpfr_signbit(ulps) ? -random_fraction : random_fraction, MPFR_RNDZ);
        mpfr_trunc(ulps, ulps);
    } else if (mode == RBL_ODD) {
        mpfr_rint(ulps, ulps, mpfr_get_si(ulps, MPFR_RNDZ) % 2 ? MPFR_RNDZ : MPFR_RNDA);
    } else {
        mpfr_rint(ulps, ulps, directions[mode]);
    }
}

double format_round_in(const rbl_arithmetic *arithmetic, const mpfr_t x, double random_fraction) {
    const rbl_float_format f = arithmetic->format;
    const rbl_round mode = arithmetic->mode;
    const double largest = format_largest(f), sign = mpfr_signbit(x) ? -1 : 1;
    const double infinity = arithmetic->flags & RBL_SATURATE ? largest : f.flags & RBL_NO_INFINITIES ? NAN : INFINITY;
    if (!mpfr_regular_p(x))
        return mpfr_inf_p(x) ? copysign(infinity, sign) : mpfr_get_d(x, MPFR_RNDN);
    const mpfr_exp_t ulp = format_ulp(f, x);
    MPFR_DECL_INIT(ulps, WORKING_BITS);
    if (mpfr_mul_2si(ulps, x, -ulp, MPFR_RNDZ) && mpfr_min_prec(ulps) < WORKING_BITS)
        mpfr_mul_2si(ulps, x, -ulp, MPFR_RNDA);
    round_to_integer(ulps, mode, random_fraction);
    mpfr_mul_2si(ulps, ulps, ulp, MPFR_RNDN);
    const double rounded = mpfr_get_d(ulps, MPFR_RNDN);
    const bool stays_finite = mode == RBL_TOWARD_ZERO || mode == RBL_ODD || mode == (sign > 0 ? RBL_DOWN : RBL_UP);
    return fabs(rounded) <= largest ? rounded : copysign(stays_finite ? largest : infinity, sign);
}
