/* Computes what a tensor core gives, step by step as docs/tensor-cores.md describes it. */
#include "reference.h"

#include <math.h>

enum { MOST_BLOCK = 32, MOST_ALIGNMENT_BITS = 44, EXACT_BITS = 128 };

typedef struct {
    const rbl_tensor_core *model;
    const formula_term *product, *addend; /* either may be null */
    matrix_view view;
    void *result;
} modelling;

static long exponent_in(rbl_float_format format, double x) {
    return ilogb(x) > format.min_exponent ? ilogb(x) : format.min_exponent;
}

/* sum += a b, cut toward zero to a multiple of 2^unit. */
static void add_aligned(mpfr_t sum, double a, double b, long unit) {
    MPFR_DECL_INIT(term, EXACT_BITS);
    mpfr_set_d(term, a, MPFR_RNDN);
    mpfr_mul_d(term, term, b, MPFR_RNDN);
    mpfr_div_2si(term, term, unit, MPFR_RNDN);
    mpfr_trunc(term, term);
    mpfr_mul_2si(term, term, unit, MPFR_RNDN);
    mpfr_add(sum, sum, term, MPFR_RNDN);
}

static bool is_regular(double x) {
    return isfinite(x) && x != 0;
}

static double add_block(const rbl_tensor_core *model, int count, double (*a)[2], double (*b)[2], double c) {
    long top = model->floor;
    if (is_regular(c) && exponent_in(model->accumulator, c) > top)
        top = exponent_in(model->accumulator, c);
    for (int i = 0; i < count; i++)
        if (is_regular(*a[i]) && is_regular(*b[i]) &&
            exponent_in(model->input, *a[i]) + exponent_in(model->input, *b[i]) > top)
            top = exponent_in(model->input, *a[i]) + exponent_in(model->input, *b[i]);
    MPFR_DECL_INIT(sum, EXACT_BITS);
    mpfr_set_zero(sum, 1);
    add_aligned(sum, c, 1, top - model->alignment_bits);
    for (int i = 0; i < count; i++)
        add_aligned(sum, *a[i], *b[i], top - model->alignment_bits);
    if (mpfr_zero_p(sum))
        return 0;
    if (mpfr_regular_p(sum) && mpfr_get_exp(sum) > model->accumulator.max_exponent + 1)
        mpfr_set_inf(sum, mpfr_sgn(sum));
    return format_round(model->accumulator, sum, model->mode) + 0.0; /* which turns -0 into +0 */
}

static void write_entry(void *context, int thread, int64_t row, int64_t col, int part, exact_number *exact) {
    (void)thread, (void)part, (void)exact;
    const modelling *job = context;
    double a[MOST_BLOCK][2], b[MOST_BLOCK][2], c[2] = {0, 0};
    if (job->addend)
        view_entry(&job->addend->left, row, col, c);
    for (int64_t term = 0, terms = job->product ? view_cols(&job->product->left) : 0; term < terms;) {
        int count = 0;
        for (; count < job->model->block && term < terms; count++, term++) {
            view_entry(&job->product->left, row, term, a[count]);
            view_entry(&job->product->right, term, col, b[count]);
        }
        *c = add_block(job->model, count, a, b, *c);
    }
    view_store(&job->view, job->result, view_place(&job->view, row, col), *c);
}

static bool is_valid(const rbl_tensor_core *model) {
    return model->block >= 1 && model->block <= MOST_BLOCK && model->alignment_bits >= 0 &&
           model->alignment_bits <= MOST_ALIGNMENT_BITS &&
           (model->mode == RBL_TOWARD_ZERO || model->mode == RBL_NEAREST) &&
           format_fits_in(model->input, ieee_format(true)) && format_fits_in(model->accumulator, ieee_format(true));
}

/* Finds the terms, and returns whether the formula is A B + C or a part of that, for real and dense matrices. */
static bool take_terms(modelling *job, const call_formula *formula) {
    for (const formula_term *term = formula->terms; term < formula->terms + formula->term_count; term++) {
        const bool is_product = term->kind == TERM_PRODUCT;
        const formula_term **place = is_product ? &job->product : &job->addend;
        if (*place || term->kind == TERM_BY_ENTRIES || term->scalar[0] != 1 || !view_is_dense(&term->left) ||
            (is_product && !view_is_dense(&term->right)))
            return false;
        *place = term;
    }
    return formula->kind == ANSWER_TERMS && formula->output.parts == 1;
}

rbl_status rbl_reference_tensor_core(rbl_reference reference, const rbl_tensor_core *model, void *result, int64_t ld) {
    if (!reference || !model)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null", reference ? "model" : "reference");
    if (!is_valid(model))
        return reference_fail(RBL_INVALID_ARGUMENT, "model has a parameter or a format outside its range");
    modelling job = {model, .view = result_view(reference, result, ld), .result = result};
    if (!take_terms(&job, &reference->formula))
        return reference_fail(RBL_NOT_SUPPORTED,
                              "a tensor core computes real products with alpha = 1 and beta = 0 or 1");
    const rbl_status status = check_result(reference, "result", result, "ld", ld);
    return status ? status : run_pass(reference, write_entry, &job);
}
