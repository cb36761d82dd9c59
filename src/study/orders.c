/* Computes sums in the textbook orders, one rounded operation at a time. The real and imaginary parts of each entry are
   separate real sums. */
#include "arith/formats/exact.h"
#include "arith/formats/random.h"
#include "study/trial.h"

#include <math.h>
#include <omp.h>

typedef struct {
    const study_trial *trial;
    io_matrix x, y; /* term i is x[i x_step] y[i]; a sum has no y */
    int64_t x_step;
    int part;
    bool conjugates, is_stochastic;
    rbl_rounder in_result, in_accumulator;
    uint64_t stream, operations;
} summation;

static double multiply_add(summation *s, const rbl_rounder *rounder, double a, double b, double c) {
    const uint64_t word = s->is_stochastic ? philox((uint64_t)s->trial->seed, s->operations++, s->stream).words[0] : 0;
    return exact_fma(rounder, a, b, c, (uint32_t)word);
}

static double add(summation *s, double a, double b) {
    return multiply_add(s, &s->in_accumulator, a, 1, b);
}

/* Gives term i as the product of *a and *b. Every sign, alpha's too, is applied to an input, so that directed sums are
   bounds. */
static void get_term(summation *s, int64_t i, double *a, double *b) {
    const int parts = io_parts(s->x.type);
    *a = io_get(&s->x, s->y.data ? i / parts * s->x_step * parts + i % parts : i * parts + s->part);
    *b = s->y.data ? io_get(&s->y, i ^ s->part) : 1;
    if ((s->y.data && parts == 2 && i % 2 && s->conjugates == s->part) != (s->trial->alpha < 0))
        *a = -*a;
    if (s->y.data && s->trial->plan->unfused) {
        *a = multiply_add(s, &s->in_result, *a, *b, 0);
        *b = 1;
    }
}

static double chain(summation *s, const rbl_rounder *rounder, int64_t first, int64_t end) {
    double sum = 0, a, b;
    for (int64_t i = first; i < end; i++) {
        get_term(s, i, &a, &b);
        sum = multiply_add(s, rounder, a, b, sum);
    }
    return sum;
}

static double pairwise(summation *s, int64_t first, int64_t end) {
    if (end - first < 2)
        return chain(s, &s->in_accumulator, first, end);
    const int64_t middle = first + (end - first + 1) / 2;
    const double left = pairwise(s, first, middle), right = pairwise(s, middle, end);
    return add(s, left, right);
}

/* The blocks' sums are added in the accumulator's format. */
static double blocked(summation *s, const rbl_rounder *within_blocks, int64_t terms) {
    const int64_t block = s->trial->plan->block;
    double sum = 0;
    for (int64_t first = 0; first < terms; first += block)
        sum = add(s, sum, chain(s, within_blocks, first, rbl_min(terms, first + block)));
    return sum;
}

/* A sum, and errors that are yet to be added to it. */
typedef struct {
    double sum, errors;
} compensated_sum;

/* Adds x to the sum, and returns the error. With the larger addend first, the inner difference is exact in every mode
   (papers/study-bounds.md). */
static double add_with_error(summation *s, double *sum, double x) {
    const bool is_larger = fabs(*sum) < fabs(x);
    const double large = is_larger ? x : *sum, small = is_larger ? *sum : x;
    *sum = add(s, *sum, x);
    return add(s, small, add(s, large, -*sum));
}

static double finish_compensated(summation *s, compensated_sum total) {
    return isfinite(total.sum) ? add(s, total.sum, total.errors) : total.sum;
}

/* Gathers the errors of the products and the additions, and adds them last. */
static double compensated(summation *s, int64_t terms) {
    compensated_sum total = {0, 0};
    for (int64_t i = 0; i < terms; i++) {
        double a, b;
        get_term(s, i, &a, &b);
        const double product = multiply_add(s, &s->in_accumulator, a, b, 0);
        if (s->y.data || product != a)
            total.errors = add(s, total.errors, multiply_add(s, &s->in_accumulator, a, b, -product));
        const double error = add_with_error(s, &total.sum, product);
        total.errors = add(s, total.errors, error);
    }
    return finish_compensated(s, total);
}

/* FABsum (fast and accurate blocked summation) adds each block in sequence, and the blocks' sums accurately: in the
   accumulator if there is one, or else by Kahan's method, which adds each error to the next term. */
static double fabsum(summation *s, int64_t terms) {
    if (s->trial->formats.has_accumulator)
        return blocked(s, &s->in_result, terms);
    const int64_t block = s->trial->plan->block;
    compensated_sum total = {0, 0};
    for (int64_t first = 0; first < terms; first += block) {
        const double fast = chain(s, &s->in_result, first, rbl_min(terms, first + block));
        total.errors = add_with_error(s, &total.sum, isfinite(total.sum) ? add(s, fast, total.errors) : fast);
    }
    return finish_compensated(s, total);
}

static double sum_in_order(summation *s, study_order order) {
    const int64_t terms = s->trial->size * (s->y.data ? io_parts(s->x.type) : 1);
    const double sum = order == ORDER_SEQUENTIAL    ? chain(s, &s->in_accumulator, 0, terms)
                       : order == ORDER_PAIRWISE    ? pairwise(s, 0, terms)
                       : order == ORDER_BLOCKED     ? blocked(s, &s->in_accumulator, terms)
                       : order == ORDER_COMPENSATED ? compensated(s, terms)
                                                    : fabsum(s, terms);
    return study_has_last_step(s->trial) ? multiply_add(s, &s->in_result, study_scale_of(s->trial), sum, 0) : sum;
}

void study_sum_in_order(const study_trial *trial, study_order order, int mode, const io_matrix *exact,
                        io_matrix *result) {
    const rbl_type type = result->type;
    const study_factors factors = study_factors_of(trial);
    const rbl_arithmetic arithmetic = study_arithmetic(trial, mode, NULL);
    const summation common = {
        trial,
        .x_step = result->rows,
        .conjugates = strstr(trial->call.routine, "dotc") != NULL,
        .is_stochastic = mode == STUDY_STOCHASTIC,
        .in_result = rbl_rounder_of(trial->formats.result, arithmetic.mode, false, arithmetic.random_bits),
        .in_accumulator = rbl_rounder_of(trial->formats.accumulator, arithmetic.mode, false, arithmetic.random_bits)};
    const int parts = io_parts(type);
#pragma omp parallel for schedule(dynamic, 8) if (io_count(result) > 8)                                                \
    num_threads(trial->plan->threads ? trial->plan->threads : omp_get_max_threads())
    for (int64_t place = 0; place < io_count(result); place++) {
        if (!study_is_selected(exact, place))
            continue;
        const size_t row = (size_t)(place / parts % result->rows), col = (size_t)(place / parts / result->rows);
        summation s = common;
        s.x = (io_matrix){type, .data = (char *)factors.left + row * io_element_size(type)};
        s.y = (io_matrix){type, .data = factors.right
                                            ? (char *)factors.right + col * (size_t)trial->size * io_element_size(type)
                                            : NULL};
        s.part = (int)(place % parts);
        s.stream = (uint64_t)place;
        io_set(result, place, sum_in_order(&s, order));
    }
}
