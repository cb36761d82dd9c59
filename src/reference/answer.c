/* Computes one entry of a formula exactly: a sum of terms, a norm or a search. */
#include "reference.h"

#include <math.h>
#include <omp.h>

enum {
    LONG_SUM = 1 << 15,   /* terms that are worth a thread */
    EXACT_SUM_BITS = 2112 /* enough for any sum of two doubles */
};

typedef void summand(const void *context, int64_t first, int64_t end, exact_sum sums[2]);

/* Adds the terms from `first` to `end`. A long sum is shared among threads, unless the pass already runs in
   parallel. */
static void sum_range(const call_formula *formula, summand *add, const void *context, int64_t first, int64_t end,
                      exact_sum sums[2]) {
    const int64_t pieces = (end - first) / LONG_SUM;
    if (pieces < 2 || formula->threads < 2 || omp_in_parallel()) {
        add(context, first, end, sums);
        return;
    }
    omp_lock_t merging; /* A critical section's lock is global, so a forked child could inherit it held. */
    omp_init_lock(&merging);
#pragma omp parallel num_threads(pieces < formula->threads ? (int)pieces : formula->threads)
    {
        saved_environment saved;
        enter_environment(&saved);
        exact_sum share[2] = {0};
#pragma omp for
        for (int64_t piece = 0; piece < pieces; piece++)
            add(context, first + piece * LONG_SUM, piece == pieces - 1 ? end : first + (piece + 1) * LONG_SUM, share);
        omp_set_lock(&merging);
        for (int part = 0; part < 2; part++)
            exact_sum_merge(&sums[part], &share[part]);
        omp_unset_lock(&merging);
        leave_environment(&saved);
    }
    omp_destroy_lock(&merging);
}

static inline void add_pair(exact_sum sums[2], int parts, const double a[2], const double b[2]) {
    if (parts == 1)
        exact_sum_add(sums, a[0], b[0]);
    else
        exact_sum_add_complex(sums, a, b);
}

typedef struct {
    const formula_term *term;
    int64_t row, col;
} inner_product;

static void add_products(const void *context, int64_t first, int64_t end, exact_sum sums[2]) {
    const inner_product *p = context;
    const matrix_view left = p->term->left, right = p->term->right;
    for (int64_t l = first; l < end; l++) {
        double a[2], b[2];
        view_entry(&left, p->row, l, a);
        view_entry(&right, l, p->col, b);
        add_pair(sums, left.parts, a, b);
    }
}

/* A rank update may apply alpha to either factor first, which moves where it overflows and underflows. */
static void allow_early_scaling(exact_number *x, const double alpha[2], const double factor[2]) {
    MPFR_DECL_INIT(size, 64);
    mpfr_set_d(size, fmax(fabs(factor[0]), fabs(factor[1])), MPFR_RNDU);
    x->gain = fmax(x->gain, mpfr_get_d(size, MPFR_RNDU));
    mpfr_mul_d(size, size, fmax(fabs(alpha[0]), fabs(alpha[1])), MPFR_RNDU);
    mpfr_mul_ui(size, size, 2, MPFR_RNDU);
    mpfr_add(x->reach, x->reach, size, MPFR_RNDU);
}

/* Returns the sign that a zero result gets from one more product. As in fma, a zero keeps a sign only if all the zeros
   that are added have that sign. */
static zero_sign zero_with_product(zero_sign zero, int parts, int part, const double *scalar, const double *a,
                                   const double *b) {
    for (int of_scalar = 0; of_scalar < parts; of_scalar++)
        for (int of_a = 0; of_a < parts && scalar[of_scalar] != 0; of_a++) {
            const int of_b = part ^ of_scalar ^ of_a, powers_of_i = of_scalar + of_a + of_b;
            const int minuses =
                !!signbit(scalar[of_scalar]) + !!signbit(a[of_a]) + !!signbit(b[of_b]) + powers_of_i / 2;
            const zero_sign sign = minuses % 2 ? ZERO_NEGATIVE : ZERO_POSITIVE;
            zero = zero == ZERO_UNSET || zero == sign ? sign : ZERO_BY_MODE;
        }
    return zero;
}

static void add_single_product(const call_formula *formula, const formula_term *t, int64_t row, int64_t col,
                               exact_number x[2]) {
    const int parts = formula->output.parts == 2 ? 2 : 1;
    const zero_sign zeros[2] = {x[0].zero, x[1].zero};
    exact_sum sums[2] = {0};
    double a[2], b[2];
    view_entry(&t->left, row, t->kind == TERM_BY_ENTRIES ? col : 0, a);
    view_entry(&t->right, view_rows(&t->right) == 1 ? 0 : row, view_cols(&t->right) == 1 ? 0 : col, b);
    add_pair(sums, parts, a, b);
    exact_add_sum(x, parts, t->scalar, sums, 1);
    for (int part = 0; part < parts; part++) {
        x[part].zero = zero_with_product(zeros[part], parts, part, t->scalar, a, b);
        if (formula->kind == ANSWER_RANK_UPDATE) {
            allow_early_scaling(&x[part], t->scalar, a);
            allow_early_scaling(&x[part], t->scalar, b);
        }
    }
}

static void add_inner_product(const call_formula *formula, const formula_term *t, int64_t row, int64_t col,
                              exact_number x[2]) {
    const matrix_view columns = transpose_of(t->right);
    exact_sum sums[2] = {0};
    int64_t first = 0, end = INT64_MAX;
    narrow_to_row(&t->left, row, &first, &end);
    narrow_to_row(&columns, col, &first, &end);
    sum_range(formula, add_products, &(inner_product){t, row, col}, first, end, sums);
    exact_add_sum(x, formula->output.parts, t->scalar, sums, end > first ? end - first : 0);
}

void add_scaled_term(const call_formula *formula, const formula_term *term, int64_t row, int64_t col,
                     exact_number x[2]) {
    const int parts = formula->output.parts;
    double c[2];
    view_entry(&term->left, row, col, c);
    exact_add_product(x, parts, term->scalar, c);
    /* The error limit has three spare operations, which cover one scaled term beside a product. Where a formula is a
       sum of several scaled terms, each must be counted. */
    for (int part = 0; part < parts && formula->terms->kind == TERM_SCALED && formula->term_count > 1; part++)
        x[part].terms += parts;
}

void add_formula_terms(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]) {
    const bool pair = formula->kind == ANSWER_PAIR;
    for (const formula_term *t = formula->terms; t < formula->terms + formula->term_count; t++)
        if (t->kind == TERM_PRODUCT && formula->kind != ANSWER_RANK_UPDATE)
            add_inner_product(formula, t, row, col, x);
        else if (t->kind != TERM_SCALED)
            add_single_product(formula, t, row, col, x);
        else if (!pair || t->column == col)
            add_scaled_term(formula, t, row, pair ? 0 : col, x);
}

/* Computes one entry of a solve's residual. Complex division mixes the real and imaginary parts, so both get the sum of
   the two magnitudes, and the error limit allows six more roundings. */
static void residual(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]) {
    add_formula_terms(formula, row, col, x);
    if (formula->terms->kind != TERM_PRODUCT)
        return;
    const int64_t pivot = formula->from_right ? col : row;
    double diagonal[2];
    view_entry(formula->from_right ? &formula->terms->right : &formula->terms->left, pivot, pivot, diagonal);
    mpfr_add(x[0].magnitude, x[0].magnitude, x[1].magnitude, MPFR_RNDU);
    mpfr_set(x[1].magnitude, x[0].magnitude, MPFR_RNDU);
    for (int part = 0; part < formula->output.parts; part++) {
        x[part].terms += 6 * (formula->output.parts - 1);
        x[part].gain = fmax(x[part].gain, fmax(fabs(diagonal[0]), fabs(diagonal[1])));
    }
}

static void add_entries(const void *context, int64_t first, int64_t end, exact_sum sums[2]) {
    const call_formula *formula = context;
    const answer_kind kind = formula->kind;
    for (int64_t i = first; i < end; i++) {
        double entry[2];
        view_entry(formula->inputs, i, 0, entry);
        for (int part = 0; part < (formula->inputs->parts == 2 ? 2 : 1); part++) {
            const double sign = kind == ANSWER_ASUM && entry[part] < 0 ? -1 : 1;
            exact_sum_add(&sums[kind == ANSWER_SUM ? part : 0], entry[part], kind == ANSWER_NORM ? entry[part] : sign);
        }
    }
}

static void reduce(const call_formula *formula, exact_number x[2]) {
    const matrix_view *input = formula->inputs;
    exact_sum sums[2] = {0};
    sum_range(formula, add_entries, formula, 0, input->rows, sums);
    for (int part = 0; part < formula->output.parts; part++) {
        exact_add_sum(&x[part], 1, (double[]){1}, &sums[part], input->rows * input->parts / formula->output.parts);
        if (formula->kind != ANSWER_SUM || input->rows == 0)
            x[part].zero = ZERO_POSITIVE;
    }
    if (formula->kind != ANSWER_NORM)
        return;
    mpfr_swap(x->scratch, x->value);
    mpfr_set_prec(x->value, x->precision);
    exact_mark(x, mpfr_sqrt(x->value, x->scratch, MPFR_RNDZ));
    /* The library scales the terms, so the error limit excuses overflow and underflow only of the norm itself. */
    mpfr_set(x->magnitude, x->value, MPFR_RNDU);
    mpfr_set_zero(x->reach, 1);
    x->gain = 2.0 / (double)(x->terms + 3);
}

/* Finds the index of the first NaN, or else of the first entry whose unrounded |re| + |im| is extreme. */
static void search(const call_formula *formula, exact_number *x) {
    MPFR_DECL_INIT(size, EXACT_SUM_BITS);
    MPFR_DECL_INIT(best, EXACT_SUM_BITS);
    int64_t found = 0;
    for (int64_t i = 0; i < formula->inputs->rows && !(found && mpfr_nan_p(best)); i++) {
        double entry[2];
        view_entry(formula->inputs, i, 0, entry);
        mpfr_set_d(size, fabs(entry[0]), MPFR_RNDN);
        mpfr_add_d(size, size, fabs(entry[1]), MPFR_RNDN);
        if (!found || mpfr_nan_p(size) ||
            (formula->kind == ANSWER_LARGEST ? mpfr_greater_p(size, best) : mpfr_less_p(size, best))) {
            mpfr_set(best, size, MPFR_RNDN);
            found = i + 1;
        }
    }
    exact_add_product(x, 1, (double[]){1}, (double[]){(double)found});
}

void formula_answer(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]) {
    const answer_kind kind = formula->kind;
    if (kind == ANSWER_RESIDUAL)
        residual(formula, row, col, x);
    else if (kind < ANSWER_SUM)
        add_formula_terms(formula, row, col, x);
    else if (kind <= ANSWER_NORM)
        reduce(formula, x);
    else if (kind <= ANSWER_SMALLEST)
        search(formula, x);
    else if (kind == ANSWER_ROTATION)
        rotation_answer_of(formula, row, x);
    else if (kind == ANSWER_MODIFIED_ROTATION)
        modified_rotation_answer_of(formula, row, x);
    else
        entrywise_answer_of(formula, row, col, x);
}
