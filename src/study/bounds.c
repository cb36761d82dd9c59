/* Bounds on the backward error, which hold unless something overflows or underflows. papers/study-bounds.md derives
   them. */
#include "arith/order/gemm_split.h"
#include "study/trial.h"

#include <math.h>
#include <mpfr.h>

/* The height of a binary tree with so many leaves. */
static int64_t height(int64_t leaves) {
    return leaves > 1 ? 64 - __builtin_clzll((uint64_t)leaves - 1) : 0;
}

/* The most roundings that a term meets if chains of at most `length` terms are joined by a tree. Each term takes
   `steps` roundings in its chain. */
static int64_t chains_and_tree(int64_t terms, int64_t length, int steps) {
    return steps * rbl_min(terms, length) + height(rbl_pieces(terms, length));
}

/* The most roundings that a term meets in the order of arith/order/sum.h. */
static int64_t lanes_depth(int64_t terms, size_t sum_bytes, int steps) {
    const int64_t lanes = (int64_t)(256 / sum_bytes);
    return chains_and_tree(rbl_pieces(terms, lanes), 32, steps) + height(rbl_min(terms, lanes));
}

static int64_t our_depth(const study_trial *trial) {
    const study_routine *routine = trial->routine;
    const int parts = io_parts(routine->type);
    const size_t bytes = io_element_size(routine->type);
    const int64_t n = trial->size, segment = rbl_gemm_segment(trial->call.m, trial->call.n, n);
    switch (routine->family) {
    case FAMILY_SUM:
        return lanes_depth(n, bytes, 1);
    case FAMILY_DOT:
        return lanes_depth(n, bytes, parts);
    case FAMILY_ASUM:
        return lanes_depth(parts * n, bytes / (size_t)parts, 1);
    case FAMILY_NORM:
        return io_is_single(routine->type) ? 2 : lanes_depth(parts * n, sizeof(double), 1) + 2;
    case FAMILY_GEMV:
        return chains_and_tree(n, 16, parts) + 1;
    case FAMILY_GEMM:
        return parts * rbl_min(n, segment) + rbl_pieces(n, segment);
    case FAMILY_RANK_K:
    case FAMILY_SQUARE:
        return parts * n + 3;
    case FAMILY_MATVEC:
        return parts * (routine->banded ? rbl_min(n, 2 * trial->call.k + 1) : n) + 3;
    case FAMILY_SOLVE:
        return parts * (routine->banded ? trial->call.k + 1 : n) + 3 + 6 * (parts - 1);
    default:
        if (parts == 2)
            return 8;
        return routine->level == 1 ? 1 : 3;
    }
}

/* A term passes through at most `count` steps, each with a relative error of at most `unit`. */
typedef struct {
    int64_t count;
    double unit;
} steps;

/* The steps of the sum, and those that round to the result's format. */
typedef struct {
    steps inner, outer;
    int64_t compensated_terms; /* the number of terms in the compensated order, and otherwise 0 */
    bool is_kahan;             /* if so, the inner steps stand for Kahan's errors of second order */
} error_model;

static double unit_of(rbl_float_format format, rbl_round mode) {
    return ldexp(mode == RBL_NEAREST || mode == RBL_TIES_AWAY ? 1 : 2, -format.precision);
}

static error_model model_of(const study_trial *trial, const study_row *row, rbl_round mode) {
    const study_family family = trial->routine->family;
    const int64_t terms = (family == FAMILY_SUM ? 1 : row->parts) * trial->size, block = trial->plan->block;
    const int64_t blocks = rbl_pieces(terms, block);
    const int products = trial->plan->unfused && family != FAMILY_SUM, last = study_has_last_step(trial);
    error_model model = {.inner = {0, unit_of(trial->formats.accumulator, mode)},
                         .outer = {products + last, unit_of(trial->formats.result, mode)}};
    if (row->order >= ORDER_TENSOR_CORE) {
        const rbl_tensor_core *core = &trial->models[row->order - ORDER_TENSOR_CORE];
        model.inner = (steps){rbl_pieces(terms, core->block), ldexp(core->block + 1, -core->alignment_bits)};
        model.outer.count = model.inner.count;
    } else if (study_is_once(row->mode)) {
        model.inner.count = 1;
        model.outer.count = 0;
    } else if (row->order == ORDER_OURS) {
        model.inner.count = row->backend == STUDY_OPENBLAS ? terms + 3 : our_depth(trial);
        model.outer.count = products + trial->formats.has_accumulator;
    } else if (row->order == ORDER_COMPENSATED) {
        model.compensated_terms = terms;
    } else if (row->order == ORDER_FABSUM) {
        const double unit = model.inner.unit;
        model.is_kahan = !trial->formats.has_accumulator;
        model.outer.count += rbl_min(terms, block) + (model.is_kahan ? 2 : 0);
        model.inner = model.is_kahan ? (steps){2 * blocks, 2 * unit * unit} : (steps){blocks, unit};
    } else {
        model.inner.count = row->order == ORDER_PAIRWISE  ? height(terms) + 1
                            : row->order == ORDER_BLOCKED ? rbl_min(terms, block) + blocks - 1
                                                          : terms;
    }
    return model;
}

/* (1 + unit)^count - 1, rounded up. */
static void set_growth(mpfr_t growth, steps s) {
    mpfr_set_d(growth, s.unit, MPFR_RNDN);
    mpfr_add_ui(growth, growth, 1, MPFR_RNDU);
    mpfr_pow_ui(growth, growth, (unsigned long)s.count, MPFR_RNDU);
    mpfr_sub_ui(growth, growth, 1, MPFR_RNDU);
}

static double worst_case(const study_row *row, error_model model) {
    MPFR_DECL_INIT(bound, 128);
    MPFR_DECL_INIT(factor, 128);
    const double unit = model.inner.unit;
    set_growth(bound, model.inner);
    if (model.compensated_terms) {
        set_growth(bound, (steps){model.compensated_terms + 1, unit});
        set_growth(factor, (steps){2 * model.compensated_terms + 2, unit});
        mpfr_mul(bound, bound, factor, MPFR_RNDU);
        /* The last rounding is relative to the sum. Only one real sum has a single condition number. */
        const bool is_one_sum = !model.outer.count && row->rows * row->cols * row->parts == 1;
        mpfr_set_d(factor, is_one_sum ? fmax(1, nextafter(row->verdict.condition, 0)) : 1, MPFR_RNDN);
        mpfr_d_div(factor, unit, factor, MPFR_RNDU);
        mpfr_add(bound, bound, factor, MPFR_RNDU);
    }
    if (model.outer.count) { /* (1 + bound) (1 + factor) - 1 */
        set_growth(factor, model.outer);
        mpfr_fma(bound, bound, factor, bound, MPFR_RNDU);
        mpfr_add(bound, bound, factor, MPFR_RNDU);
    }
    return mpfr_get_d(bound, MPFR_RNDU);
}

/* MPFR's functions are correctly rounded, so this has the same bits on every machine. */
static double correctly_rounded(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), double x) {
    MPFR_DECL_INIT(y, 53);
    mpfr_set_d(y, x, MPFR_RNDN);
    function(y, y, MPFR_RNDU);
    return mpfr_get_d(y, MPFR_RNDU);
}

/* With the default lambda, the probabilistic bound holds for each number of the result with a probability of 99%. */
static double lambda_of(const study_trial *trial, const study_row *row) {
    const double terms = 2 * (double)row->parts * (double)trial->size + 2; /* no routine has more in one number */
    return trial->plan->lambda > 0 ? trial->plan->lambda : sqrt(2 * correctly_rounded(mpfr_log, 200 * terms));
}

static double probabilistic_bound(const study_trial *trial, const study_row *row, error_model model) {
    /* With few random bits, a stochastic rounding error has a mean of up to this many units. */
    const double mean = row->mode == STUDY_STOCHASTIC ? ldexp(1, 1 - trial->plan->random_bits) : 0;
    double squares = 0, drift = 0;
    for (int i = 0; i < 2; i++) {
        const steps s = i ? model.outer : model.inner;
        squares += (double)s.count * s.unit * s.unit;
        drift += (double)s.count * s.unit * (s.unit / (1 - s.unit) + mean);
    }
    return correctly_rounded(mpfr_expm1, row->lambda * sqrt(squares) + drift);
}

void study_set_bounds(const study_trial *trial, study_row *row) {
    const rbl_round mode = study_rounding(row->mode) & ~RBL_ONCE;
    const error_model model = model_of(trial, row, mode);
    const bool is_model = row->order >= ORDER_TENSOR_CORE;
    const bool may_be_unbiased = mode != RBL_TOWARD_ZERO && mode != RBL_UP && mode != RBL_DOWN && !is_model;
    row->roundoff = unit_of(trial->formats.result, RBL_NEAREST);
    row->depth =
        (model.is_kahan ? 0 : model.inner.count) + model.compensated_terms + (is_model ? 0 : model.outer.count);
    row->bound = worst_case(row, model);
    row->lambda = row->probabilistic_bound = NAN;
    if (may_be_unbiased && !model.compensated_terms && !model.is_kahan && !study_is_once(row->mode)) {
        row->lambda = lambda_of(trial, row);
        row->probabilistic_bound = probabilistic_bound(trial, row, model);
    }
    row->estimate = sqrt((double)trial->size) * row->roundoff;
    row->a_priori_width = isnan(row->width) || row->mode >= STUDY_ONCE
                              ? NAN
                              : 2 * worst_case(row, model_of(trial, row, RBL_NEAREST)) * row->verdict.condition;
}
