/* Computes one entry of an entrywise routine: a single real operation, or a complex quotient or root. */
#include "formula.h"

#include <math.h>
#include <stdlib.h>

static int operate(mpfr_t result, answer_kind operation, const double *operands, int count, mpfr_rnd_t direction) {
    MPFR_DECL_INIT(a, 53);
    MPFR_DECL_INIT(b, 53);
    MPFR_DECL_INIT(c, 53);
    mpfr_set_d(a, operands[0], MPFR_RNDN);
    mpfr_set_d(b, operands[1], MPFR_RNDN);
    mpfr_set_d(c, operands[2], MPFR_RNDN);
    switch (operation) {
    case ANSWER_ADD:
        return mpfr_add(result, a, b, direction);
    case ANSWER_SUBTRACT:
        return mpfr_sub(result, a, b, direction);
    case ANSWER_MULTIPLY:
        return count == 3 ? mpfr_fma(result, a, b, c, direction) : mpfr_mul(result, a, b, direction);
    case ANSWER_DIVIDE:
        return mpfr_div(result, a, b, direction);
    case ANSWER_ROOT:
        return mpfr_sqrt(result, a, direction);
    case ANSWER_MODULUS:
        return mpfr_hypot(result, a, b, direction);
    default:
        return mpfr_set(result, a, direction);
    }
}

static void set_operation(exact_number *x, answer_kind operation, const double operands[3], int count) {
    mpfr_set_prec(x->value, x->precision);
    exact_mark(x, operate(x->value, operation, operands, count, MPFR_RNDZ));
    mpfr_abs(x->magnitude, x->value, MPFR_RNDU);
    if (operation == ANSWER_ADD || operation == ANSWER_SUBTRACT || count == 3)
        operate(x->magnitude, count == 3 ? operation : ANSWER_ADD,
                (double[]){fabs(operands[0]), fabs(operands[1]), fabs(operands[2])}, count, MPFR_RNDU);
    if (mpfr_zero_p(x->value)) {
        operate(x->scratch, operation, operands, count, MPFR_RNDD);
        x->zero = mpfr_signbit(x->value) ? ZERO_NEGATIVE : mpfr_signbit(x->scratch) ? ZERO_BY_MODE : ZERO_POSITIVE;
    }
}

static void set_quotient(exact_number x[2], const double a[2], const double b[2]) {
    exact_sum sums[3] = {0};
    exact_sum_add_complex(sums, a, (double[]){b[0], -b[1]});
    exact_sum_add(&sums[2], b[0], b[0]);
    exact_sum_add(&sums[2], b[1], b[1]);
    for (int part = 0; part < 2; part++) {
        exact_sum_get(&sums[part], x[part].term, x[part].term_magnitude);
        exact_sum_get(&sums[2], x[part].scratch, x[part].term_magnitude);
        exact_set_quotient(&x[part], x[part].term, x[part].scratch);
    }
}

/* If the parts differ greatly in size, the root can lie very near a floating-point number. So the working precision
   grows with the gap between their exponents. */
static void set_complex_root(exact_number x[2], const double a[2]) {
    const bool regular = isfinite(a[0]) && isfinite(a[1]) && a[0] != 0 && a[1] != 0;
    const int gap = regular ? abs(ilogb(a[0]) - ilogb(a[1])) : 0;
    mpfr_ptr large = x[a[0] < 0].value, small = x[!(a[0] < 0)].value;
    mpfr_set_prec(large, 2 * x->precision + 2 * gap);
    mpfr_set_prec(small, 2 * x->precision + 2 * gap);
    mpfr_clear_inexflag();
    operate(large, ANSWER_MODULUS, (double[]){a[0], a[1], 0}, 2, MPFR_RNDN);
    mpfr_add_d(large, large, fabs(a[0]), MPFR_RNDN);
    mpfr_div_2ui(large, large, 1, MPFR_RNDN);
    mpfr_sqrt(large, large, MPFR_RNDN);
    mpfr_set_zero(small, 1);
    if (a[1] != 0)
        mpfr_d_div(small, fabs(a[1]), large, MPFR_RNDN);
    mpfr_div_2ui(small, small, 1, MPFR_RNDN);
    mpfr_setsign(x[1].value, x[1].value, signbit(a[1]), MPFR_RNDN);
    x[0].inexact = x[1].inexact = mpfr_inexflag_p();
    x[1].zero = signbit(a[1]) ? ZERO_NEGATIVE : ZERO_POSITIVE;
}

void entrywise_answer_of(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]) {
    const answer_kind operation = formula->kind;
    const int count = formula->input_count, parts = formula->inputs->parts;
    double inputs[3][2] = {{0}};
    for (int i = 0; i < count; i++)
        view_entry(&formula->inputs[operation == ANSWER_SWAP ? 1 - col : i], row, 0, inputs[i]);
    if (operation == ANSWER_MODULUS) {
        set_operation(x, operation, (double[]){inputs[0][0], inputs[0][1], 0}, 2);
    } else if (operation == ANSWER_TIMES_ZERO) {
        for (int part = 0; part < 2; part++)
            set_operation(&x[part], ANSWER_MULTIPLY, (double[]){formula->terms->scalar[0], inputs[0][part], 0}, 2);
    } else if (parts == 2 && operation == ANSWER_MULTIPLY) {
        add_formula_terms(formula, row, 0, x);
    } else if (parts == 2 && (operation == ANSWER_DIVIDE || operation == ANSWER_ROOT)) {
        if (operation == ANSWER_DIVIDE)
            set_quotient(x, inputs[0], inputs[1]);
        else
            set_complex_root(x, inputs[0]);
        for (int part = 0; part < 2; part++) { /* the error limit is 8 roundings, relative to the modulus */
            mpfr_hypot(x[part].magnitude, x[0].value, x[1].value, MPFR_RNDU);
            x[part].terms = 5;
        }
    } else {
        for (int part = 0; part < (parts == 2 ? 2 : 1); part++)
            set_operation(&x[part], operation, (double[]){inputs[0][part], inputs[1][part], inputs[2][part]}, count);
    }
}
