/* Builds exact numbers, rounds them, and measures the errors of computed numbers against them. */
#include "exact.h"

#include <float.h>
#include <math.h>

enum { BOUND_BITS = 128 };

/* The exponent of the smallest positive number. */
static mpfr_exp_t lowest_exponent(const exact_number *x) {
    MPFR_DECL_INIT(zero, MPFR_PREC_MIN);
    mpfr_set_zero(zero, 1);
    return format_ulp(x->format, zero);
}

void exact_init(exact_number *x, bool binary32) {
    x->format = ieee_format(binary32);
    x->growth_terms = -1;
    x->precision = DEFAULT_PRECISION;
    mpfr_inits2(BOUND_BITS, x->value, x->magnitude, x->reach, x->growth, x->term, x->term_magnitude, x->scratch,
                (mpfr_ptr)NULL);
    exact_clear(x);
}

void exact_free(exact_number *x) {
    mpfr_clears(x->value, x->magnitude, x->reach, x->growth, x->term, x->term_magnitude, x->scratch, (mpfr_ptr)NULL);
}

void exact_clear(exact_number *x) {
    mpfr_set_zero(x->value, 1);
    mpfr_set_zero(x->magnitude, 1);
    mpfr_set_zero(x->reach, 1);
    x->zero = ZERO_UNSET;
    x->inexact = false;
    x->gain = 1;
    x->terms = 0;
}

void add_exactly(mpfr_t sum, const mpfr_t a, const mpfr_t b) {
    mpfr_prec_t bits = mpfr_get_prec(mpfr_regular_p(a) ? a : b);
    if (mpfr_regular_p(a) && mpfr_regular_p(b)) {
        const mpfr_exp_t top_a = mpfr_get_exp(a), top_b = mpfr_get_exp(b);
        const mpfr_exp_t end_a = top_a - mpfr_get_prec(a), end_b = top_b - mpfr_get_prec(b);
        bits = (top_a > top_b ? top_a : top_b) + 1 - (end_a < end_b ? end_a : end_b);
    }
    mpfr_set_prec(sum, bits);
    mpfr_add(sum, a, b, MPFR_RNDN);
}

void multiply_exactly(mpfr_t product, const mpfr_t a, const mpfr_t b) {
    mpfr_set_prec(product, mpfr_get_prec(a) + mpfr_get_prec(b));
    mpfr_mul(product, a, b, MPFR_RNDN);
}

void exact_mark(exact_number *x, int ternary) {
    x->inexact = ternary != 0;
    if (!x->inexact)
        return;
    mpfr_prec_round(x->value, mpfr_get_prec(x->value) + 1, MPFR_RNDZ);
    if (mpfr_signbit(x->value))
        mpfr_nextbelow(x->value);
    else
        mpfr_nextabove(x->value);
}

void exact_set_quotient(exact_number *x, const mpfr_t dividend, const mpfr_t divisor) {
    mpfr_set_prec(x->value, x->precision);
    exact_mark(x, mpfr_div(x->value, dividend, divisor, MPFR_RNDZ));
}

/* x += scale x->term. */
static void add_term(exact_number *x, double scale) {
    MPFR_DECL_INIT(factor, DBL_MANT_DIG);
    mpfr_set_d(factor, scale, MPFR_RNDN);
    mpfr_set_prec(x->scratch, mpfr_get_prec(x->term) + DBL_MANT_DIG);
    mpfr_mul(x->scratch, x->term, factor, MPFR_RNDN);
    add_exactly(x->term, x->value, x->scratch);
    mpfr_swap(x->term, x->value);
    mpfr_abs(factor, factor, MPFR_RNDN);
    mpfr_fma(x->magnitude, factor, x->term_magnitude, x->magnitude, MPFR_RNDU);
}

/* Returns the coefficient of z's part `from` in part `to` of the complex product scalar * z. */
static double coefficient(const double *scalar, int to, int from) {
    return to == from ? scalar[0] : to ? scalar[1] : -scalar[1];
}

void exact_add_sum(exact_number *x, int parts, const double *alpha, const exact_sum *sum, int64_t length) {
    for (int to = 0; to < parts; to++)
        for (int from = 0; from < parts; from++) {
            const double scale = coefficient(alpha, to, from);
            if (scale == 0)
                continue;
            x[to].zero = ZERO_BY_MODE;
            x[to].terms += parts * length;
            x[to].gain = fmax(x[to].gain, fabs(scale));
            if (!sum[from].used && sum[from].nonfinite == 0 && isfinite(scale))
                continue;
            exact_sum_get(&sum[from], x[to].term, x[to].term_magnitude);
            mpfr_add(x[to].reach, x[to].reach, x[to].term_magnitude, MPFR_RNDU);
            add_term(&x[to], scale);
        }
}

void exact_add_product(exact_number *x, int parts, const double *beta, const double *c) {
    for (int to = 0; to < parts; to++)
        for (int from = 0; from < parts; from++) {
            const double scale = coefficient(beta, to, from);
            if (scale == 0)
                continue;
            /* As in IEEE 754, only zeros that all have one sign keep it. */
            const zero_sign sign = !signbit(scale) == !signbit(c[from]) ? ZERO_POSITIVE : ZERO_NEGATIVE;
            x[to].zero = x[to].zero == ZERO_UNSET || x[to].zero == sign ? sign : ZERO_BY_MODE;
            mpfr_set_prec(x[to].term, DBL_MANT_DIG);
            mpfr_set_prec(x[to].term_magnitude, DBL_MANT_DIG);
            mpfr_set_d(x[to].term, c[from], MPFR_RNDN);
            mpfr_abs(x[to].term_magnitude, x[to].term, MPFR_RNDN);
            add_term(&x[to], scale);
        }
}

bool is_rounding_mode(rbl_round mode) {
    return (mode & ~RBL_ONCE) >= RBL_NEAREST && (mode & ~RBL_ONCE) <= RBL_ODD && (mode & ~RBL_ONCE) != RBL_STOCHASTIC;
}

double rbl_exact_round(rbl_exact exact, rbl_round mode) {
    if (!is_rounding_mode(mode))
        return NAN;
    mode &= ~RBL_ONCE;
    if (mpfr_zero_p(exact->value))
        return exact->zero == ZERO_NEGATIVE || (exact->zero == ZERO_BY_MODE && mode == RBL_DOWN) ? -0.0 : 0.0;
    return format_round(exact->format, exact->value, mode);
}

static void set_error(mpfr_t error, const exact_number *x, double computed) {
    MPFR_DECL_INIT(number, DBL_MANT_DIG);
    mpfr_set_d(number, computed, MPFR_RNDN);
    mpfr_sub(error, number, x->value, MPFR_RNDA);
}

double rbl_exact_ulps(rbl_exact exact, double computed) {
    if (mpfr_zero_p(exact->value) && computed == 0)
        return 0;
    if (mpfr_nan_p(exact->value))
        return isnan(computed) ? 0 : NAN;
    if (mpfr_inf_p(exact->value) && isinf(computed) && mpfr_cmp_d(exact->value, computed) == 0)
        return 0;
    const mpfr_exp_t ulp = format_ulp(exact->format, exact->value);
    MPFR_DECL_INIT(error, DBL_MANT_DIG);
    set_error(error, exact, computed);
    mpfr_mul_2si(error, error, -ulp, MPFR_RNDN);
    return mpfr_get_d(error, MPFR_RNDA);
}

double rbl_exact_magnitude(rbl_exact exact) {
    return mpfr_get_d(exact->magnitude, MPFR_RNDU);
}

void rbl_exact_enclose(rbl_exact exact, mpfr_ptr lower, mpfr_ptr upper) {
    MPFR_DECL_INIT(radius, DBL_MANT_DIG);
    mpfr_set_zero(radius, 1);
    if (exact->inexact && mpfr_regular_p(exact->value))
        mpfr_set_ui_2exp(radius, 1, mpfr_get_exp(exact->value) - exact->precision, MPFR_RNDN);
    mpfr_sub(lower, exact->value, radius, MPFR_RNDD);
    mpfr_add(upper, exact->value, radius, MPFR_RNDU);
}

/* |a / b|, rounded up, where 0 / 0 is 0. */
static double ratio(const mpfr_t a, const mpfr_t b) {
    MPFR_DECL_INIT(quotient, DBL_MANT_DIG);
    mpfr_div(quotient, a, b, MPFR_RNDA);
    return mpfr_zero_p(a) ? 0 : fabs(mpfr_get_d(quotient, MPFR_RNDA));
}

static double error_over(exact_number *x, double computed, const mpfr_t size) {
    if (!mpfr_number_p(x->value))
        return fabs(rbl_exact_ulps(x, computed));
    MPFR_DECL_INIT(error, BOUND_BITS);
    set_error(error, x, computed);
    return mpfr_inf_p(error) ? INFINITY : ratio(error, size);
}

double rbl_exact_relative_error(rbl_exact exact, double computed) {
    return error_over(exact, computed, exact->value);
}

double rbl_exact_backward_error(rbl_exact exact, double computed) {
    return error_over(exact, computed, exact->magnitude);
}

double rbl_exact_condition(rbl_exact exact) {
    MPFR_DECL_INIT(size, BOUND_BITS);
    mpfr_abs(size, exact->value, MPFR_RNDU); /* rounded like the magnitude, so that a sum of one sign gives 1 */
    return mpfr_zero_p(exact->magnitude) ? 1 : ratio(exact->magnitude, size);
}

static mpfr_srcptr growth_of(exact_number *x) {
    if (x->growth_terms != x->terms) {
        mpfr_set_ui_2exp(x->growth, 1, 1 - x->format.precision, MPFR_RNDN);
        mpfr_add_ui(x->growth, x->growth, 1, MPFR_RNDN);
        mpfr_pow_ui(x->growth, x->growth, (unsigned long)x->terms + 3, MPFR_RNDU);
        mpfr_sub_ui(x->growth, x->growth, 1, MPFR_RNDU);
        x->growth_terms = x->terms;
    }
    return x->growth;
}

double rbl_exact_error_limit(rbl_exact exact) {
    if (exact->terms == NO_LIMIT)
        return INFINITY;
    MPFR_DECL_INIT(limit, BOUND_BITS);
    mpfr_mul(limit, growth_of(exact), exact->magnitude, MPFR_RNDU);
    return mpfr_get_d(limit, MPFR_RNDU);
}

int rbl_exact_within_limit(rbl_exact exact, double computed) {
    if (exact->terms == NO_LIMIT || !mpfr_number_p(exact->magnitude) || (mpfr_zero_p(exact->value) && computed == 0))
        return true;
    MPFR_DECL_INIT(error, BOUND_BITS);
    MPFR_DECL_INIT(limit, BOUND_BITS);
    MPFR_DECL_INIT(extra, BOUND_BITS);
    set_error(error, exact, computed);
    mpfr_abs(error, error, MPFR_RNDN);
    mpfr_srcptr growth = growth_of(exact);
    mpfr_mul(limit, growth, exact->magnitude, MPFR_RNDU);
    if (mpfr_lessequal_p(error, limit))
        return true;

    /* Each of the k + 3 operations may underflow, and err by the smallest subnormal number. */
    mpfr_set_si_2exp(extra, exact->terms + 3, lowest_exponent(exact), MPFR_RNDU);
    mpfr_mul_d(extra, extra, exact->gain, MPFR_RNDU);
    mpfr_fma(extra, extra, growth, extra, MPFR_RNDU);
    mpfr_add(limit, limit, extra, MPFR_RNDU);
    if (mpfr_lessequal_p(error, limit))
        return true;

    /* Any error is excused if a partial result can overflow. */
    mpfr_max(limit, exact->magnitude, exact->reach, MPFR_RNDU);
    mpfr_fma(limit, limit, growth, limit, MPFR_RNDU);
    mpfr_add(limit, limit, extra, MPFR_RNDU);
    return mpfr_cmp_d(limit, format_largest(exact->format)) > 0;
}
