/* Worst-case bounds on the backward error, short of overflow and underflow. papers/study-bounds.md derives them. */
#include "arith/order/gemm_split.h"
#include "study/trial.h"

#include <math.h>
#include <mpfr.h>

/* The height of a binary tree with so many leaves. */
static int64_t height(int64_t leaves) {
    return leaves > 1 ? 64 - __builtin_clzll((uint64_t)leaves - 1) : 0;
}

/* Chains of at most `length` terms under a tree. */
static int64_t chains_and_tree(int64_t terms, int64_t length, int steps) {
    return steps * rbl_min(terms, length) + height(rbl_pieces(terms, length));
}

/* The order of arith/order/sum.h. */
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

static int64_t depth_of(const study_trial *trial, const study_row *row) {
    const int steps = trial->routine->family == FAMILY_SUM ? 1 : io_parts(row->type);
    const int64_t terms = steps * trial->size, block = trial->plan->block;
    if (row->mode / STUDY_ONCE == 1)
        return 1;
    if (row->backend == STUDY_OPENBLAS)
        return terms + 3;
    if (row->order == ORDER_PAIRWISE)
        return height(terms) + 1;
    if (row->order == ORDER_BLOCKED)
        return rbl_min(terms, block) + rbl_pieces(terms, block) - 1;
    if (row->order != ORDER_OURS)
        return terms;
    return row->mode == STUDY_STOCHASTIC ? chains_and_tree(trial->size, 256, steps) + (trial->routine->level > 1)
                                         : our_depth(trial);
}

/* (1 + unit)^depth - 1, rounded up. */
static void set_growth(mpfr_t growth, double unit, int64_t depth) {
    mpfr_set_d(growth, unit, MPFR_RNDN);
    mpfr_add_ui(growth, growth, 1, MPFR_RNDU);
    mpfr_pow_ui(growth, growth, (unsigned long)depth, MPFR_RNDU);
    mpfr_sub_ui(growth, growth, 1, MPFR_RNDU);
}

static double bound_of(const study_row *row, double unit) {
    MPFR_DECL_INIT(bound, 128);
    MPFR_DECL_INIT(factor, 128);
    set_growth(bound, unit, row->depth);
    if (row->order == ORDER_COMPENSATED) {
        set_growth(bound, unit, row->depth + 1);
        set_growth(factor, unit, 2 * row->depth + 2);
        mpfr_mul(bound, bound, factor, MPFR_RNDU);
        /* The last rounding is relative to the sum. Only a real one has a single condition number. */
        mpfr_set_d(factor, row->parts == 1 ? fmax(1, nextafter(row->verdict.condition, 0)) : 1, MPFR_RNDN);
        mpfr_d_div(factor, unit, factor, MPFR_RNDU);
        mpfr_add(bound, bound, factor, MPFR_RNDU);
    }
    return mpfr_get_d(bound, MPFR_RNDU);
}

void study_set_bounds(const study_trial *trial, bool binary32, study_row *row) {
    const double roundoff = binary32 ? 0x1p-24 : 0x1p-53;
    const bool to_nearest = row->mode == RBL_NEAREST || row->mode == RBL_NEAREST + STUDY_ONCE;
    row->depth = depth_of(trial, row);
    row->bound = bound_of(row, to_nearest ? roundoff : 2 * roundoff);
    row->estimate = sqrt((double)trial->size) * roundoff;
    row->a_priori_width =
        isnan(row->width) || row->mode >= STUDY_ONCE ? NAN : 2 * bound_of(row, roundoff) * row->verdict.condition;
}
