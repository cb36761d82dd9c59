/* The exact results of rotg and rotmg, with the signs and scalings of the reference BLAS. */
#include "formula.h"

#include <math.h>

enum { ROTATION_STEPS = 13 /* with the error limit's three spare operations, 16 roundings are allowed */ };

static void set_size(exact_number *x, const exact_number *other_part) {
    mpfr_hypot(x->magnitude, x->value, other_part->value, MPFR_RNDU);
    x->terms = ROTATION_STEPS;
}

/* Rows 0 to 2 are r, c and s. With the phase p of r and N = |r|: r = p N, c = a / r and s = p conj(b) / N.
   Each is a ratio u / sqrt(v) of exact numbers, or for r a product u sqrt(v). */
void rotation_answer_of(const call_formula *formula, int64_t row, exact_number x[2]) {
    const bool real = formula->output.parts == 1;
    double a[2], b[2], lead[2]; /* p = lead / |lead| */
    view_entry(formula->inputs, 0, 0, a);
    view_entry(formula->inputs, 1, 0, b);
    memcpy(lead, real && fabs(a[0]) <= fabs(b[0]) ? b : a, sizeof lead);
    const bool both_zero = a[0] == 0 && a[1] == 0 && b[0] == 0 && b[1] == 0;
    if (both_zero) {
        exact_add_product(x, 1, (double[]){1}, (double[]){row == 1});
        return;
    }
    if (lead[0] == 0 && lead[1] == 0)
        lead[0] = 1;
    exact_sum numerator[2] = {0}, norm = {0}, lead_norm = {0};
    const double *factor = row == 1 ? a : b;
    exact_sum_add_complex(numerator, lead, row == 0 ? (double[]){1, 0} : (double[]){factor[0], -factor[1]});
    for (int part = 0; part < 2; part++) {
        exact_sum_add(&norm, a[part], a[part]);
        exact_sum_add(&norm, b[part], b[part]);
        exact_sum_add(&lead_norm, lead[part], lead[part]);
    }
    for (int part = 0; part < formula->output.parts; part++) {
        /* The square of the answer is a ratio of exact numbers, so one quotient and one root decide it. */
        exact_number *y = &x[part];
        mpfr_t top, bottom;
        mpfr_inits2(MPFR_PREC_MIN, top, bottom, (mpfr_ptr)NULL);
        exact_sum_get(&numerator[part], y->term, y->term_magnitude);
        const bool negative = mpfr_signbit(y->term);
        multiply_exactly(top, y->term, y->term);
        exact_sum_get(&lead_norm, bottom, y->term_magnitude);
        exact_sum_get(&norm, y->term, y->term_magnitude);
        multiply_exactly(y->scratch, row == 0 ? top : bottom, y->term);
        mpfr_swap(y->scratch, row == 0 ? top : bottom);
        mpfr_set_prec(y->term, 2 * y->precision);
        const int divided = mpfr_div(y->term, top, bottom, MPFR_RNDZ);
        mpfr_set_prec(y->value, y->precision);
        exact_mark(y, mpfr_sqrt(y->value, y->term, MPFR_RNDZ) | divided);
        mpfr_setsign(y->value, y->value, negative, MPFR_RNDN);
        mpfr_clears(top, bottom, (mpfr_ptr)NULL);
    }
    set_size(&x[0], &x[1]);
    set_size(&x[1], &x[0]);
}

enum { D1, D2, X1, H11, H21, H12, H22, OUTPUTS };

/* Scales the weight d1 or d2 into the range from 2^-24 to 2^24, and its row of H to match. */
static void rescale(mpq_t *v, int weight) {
    const int row[] = {H11 + weight, H12 + weight, X1};
    MPFR_DECL_INIT(size, 64);
    while (mpq_sgn(v[weight]) != 0) {
        const bool exact = mpfr_set_q(size, v[weight], MPFR_RNDZ) == 0;
        mpfr_abs(size, size, MPFR_RNDN);
        const bool small = mpfr_cmp_d(size, 0x1p-24) < exact;
        if (!small && mpfr_cmp_d(size, 0x1p24) < 0)
            return;
        (small ? mpq_mul_2exp : mpq_div_2exp)(v[weight], v[weight], 24);
        for (int i = 0; i < (weight == D1 ? 3 : 2); i++)
            (small ? mpq_div_2exp : mpq_mul_2exp)(v[row[i]], v[row[i]], 12);
    }
}

/* On entry v[D1], v[D2] and v[X1] hold the inputs d1, d2 and x1, and the rest of v is zero. On return v holds all
   outputs. */
static void find_modified_rotation(mpq_t *v, const mpq_t y1) {
    mpq_t p1, p2, u;
    mpq_inits(p1, p2, u, NULL);
    mpq_mul(p1, v[D1], v[X1]);
    mpq_mul(p2, v[D2], y1);
    bool possible = mpq_sgn(v[D1]) >= 0;
    if (possible && mpq_sgn(p2) == 0) {
        mpq_set_si(v[H11], 1, 1);
        mpq_set_si(v[H22], 1, 1);
    } else if (possible) {
        mpq_mul(u, p1, v[X1]);
        mpq_div(u, u, p2);
        mpq_div(u, u, y1); /* d1 x1^2 / (d2 y1^2) */
        if (mpq_cmp_si(u, 1, 1) > 0 || mpq_cmp_si(u, -1, 1) < 0) {
            mpq_inv(u, u);
            mpq_div(v[H21], y1, v[X1]);
            mpq_neg(v[H21], v[H21]);
            mpq_div(v[H12], p2, p1);
            mpq_set_si(v[H11], 1, 1);
            mpq_set_si(v[H22], 1, 1);
        } else {
            possible = mpq_sgn(v[D2]) > 0;
            mpq_div(v[H11], p1, p2);
            mpq_div(v[H22], v[X1], y1);
            mpq_set_si(v[H21], -1, 1);
            mpq_set_si(v[H12], 1, 1);
            mpq_swap(v[D1], v[D2]);
            mpq_set(v[X1], y1);
        }
        mpz_add(mpq_numref(u), mpq_numref(u), mpq_denref(u));
        mpq_mul(v[X1], v[X1], u);
        for (int weight = D1; weight <= D2 && possible; weight++) {
            mpq_div(v[weight], v[weight], u);
            rescale(v, weight);
        }
    }
    for (int i = 0; i < OUTPUTS && !possible; i++)
        mpq_set_si(v[i], 0, 1);
    mpq_clears(p1, p2, u, NULL);
}

void modified_rotation_answer_of(const call_formula *formula, int64_t row, exact_number *x) {
    mpq_t v[OUTPUTS + 1];
    bool finite = true;
    for (int i = 0; i <= OUTPUTS; i++)
        mpq_init(v[i]);
    for (int i = 0; i < 4; i++) {
        const double input = view_number(formula->inputs, i);
        finite &= isfinite(input) != 0;
        mpq_set_d(v[i < 3 ? i : OUTPUTS], isfinite(input) ? input : 0);
    }
    find_modified_rotation(v, v[OUTPUTS]);
    mpfr_set_prec(x->value, x->precision); /* this also sets the value to NaN */
    if (finite)
        exact_mark(x, mpfr_set_q(x->value, v[row], MPFR_RNDZ));
    mpfr_abs(x->magnitude, x->value, MPFR_RNDU);
    x->terms = NO_LIMIT; /* a rounding can change which of the forms is taken */
    for (int i = 0; i <= OUTPUTS; i++)
        mpq_clear(v[i]);
}
