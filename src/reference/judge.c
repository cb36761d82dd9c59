/* Judges computed results against the exact ones. A verdict does not depend on the number of threads. */
#include "reference.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum { MAX_VERDICTS = 64 };

/* One thread's share of one verdict. */
typedef struct {
    rbl_verdict verdict;
    matrix_view result;
    double worst_size; /* a NaN error ranks with infinity */
    exact_sum finite_errors, error_sizes, outward_errors, exact_sizes;
} tally;

typedef struct {
    int count;
    tally *tallies;
} judging;

static void note_worst(tally *share, double size, int64_t row, int64_t col) {
    rbl_verdict *verdict = &share->verdict;
    const bool earlier = col < verdict->worst_col || (col == verdict->worst_col && row < verdict->worst_row);
    if (size > share->worst_size || (size == share->worst_size && earlier)) {
        share->worst_size = size;
        verdict->worst_row = row;
        verdict->worst_col = col;
    }
}

static void note_range(rbl_verdict *verdict, double least, double most) {
    if (least < verdict->min_ulps)
        verdict->min_ulps = least;
    if (most > verdict->max_ulps)
        verdict->max_ulps = most;
}

/* Raises *largest to `size`, where a NaN counts as infinity. */
static void note_largest(double *largest, double size) {
    if (!(size <= *largest))
        *largest = isnan(size) ? INFINITY : size;
}

static void note_bias(tally *share, const exact_number *exact, double computed) {
    MPFR_DECL_INIT(difference, 53);
    mpfr_d_sub(difference, computed, exact->value, MPFR_RNDN);
    const double error = mpfr_get_d(difference, MPFR_RNDN), size = fabs(mpfr_get_d(exact->value, MPFR_RNDN));
    if (isfinite(error) && isfinite(size)) {
        exact_sum_add(&share->outward_errors, error, mpfr_sgn(exact->value));
        exact_sum_add(&share->exact_sizes, size, 1);
    }
}

static void judge_number(void *context, int thread, int64_t row, int64_t col, int part, exact_number *exact) {
    const judging *job = context;
    const double condition = rbl_exact_condition(exact);
    for (int i = 0; i < job->count; i++) {
        tally *share = &job->tallies[thread * job->count + i];
        rbl_verdict *verdict = &share->verdict;
        const matrix_view *result = &share->result;
        const double computed = view_number(result, view_place(result, row, col) + part);
        const double ulps = rbl_exact_ulps(exact, computed), rounded = rbl_exact_round(exact, verdict->mode);
        verdict->numbers++;
        verdict->below += ulps < 0;
        verdict->above += ulps > 0;
        verdict->unordered += isnan(ulps) != 0;
        verdict->correctly_rounded +=
            isnan(rounded) ? isnan(computed) != 0 : computed == rounded && !signbit(computed) == !signbit(rounded);
        verdict->beyond_limit += !rbl_exact_within_limit(exact, computed);
        if (ulps != 0)
            note_largest(&verdict->backward_error, rbl_exact_backward_error(exact, computed));
        if (!isnan(condition))
            note_largest(&verdict->condition, condition);
        note_bias(share, exact, computed);
        const bool missed_zero = mpfr_zero_p(exact->value) && ulps != 0 && !isnan(ulps);
        verdict->missed_zeros += missed_zero;
        if (missed_zero && verdict->zeros_apart)
            continue;
        if (verdict->ulps)
            verdict->ulps[(row + col * result->rows) * result->parts + part] = ulps;
        if (ulps != 0)
            note_largest(&verdict->relative_error, rbl_exact_relative_error(exact, computed));
        note_range(verdict, ulps, ulps);
        note_worst(share, isnan(ulps) ? INFINITY : fabs(ulps), row, col);
        if (isfinite(ulps)) {
            exact_sum_add(&share->finite_errors, 1, 1);
            exact_sum_add(&share->error_sizes, fabs(ulps), 1);
        }
    }
}

static void judge_residual(void *context, int thread, int64_t row, int64_t col, int part, exact_number *exact) {
    (void)row, (void)col, (void)part;
    const judging *job = context;
    rbl_verdict *verdict = &job->tallies[thread * job->count].verdict;
    verdict->beyond_limit += !rbl_exact_within_limit(exact, 0);
    note_largest(&verdict->backward_error, rbl_exact_backward_error(exact, 0));
}

/* A solution's backward error and limit are those of its residual. */
static rbl_status judge_residuals(const reference_state *reference, int count, tally *tallies) {
    rbl_status status = RBL_OK;
    for (int i = 0; i < pass_threads(reference) * count; i++)
        tallies[i].verdict.backward_error = 0;
    for (int i = 0; i < count && !status; i++) {
        reference_state residual = residual_of(reference, tallies[i].verdict.result, tallies[i].verdict.ld);
        residual.progress = NULL;
        status = run_pass(&residual, judge_residual, &(judging){count, tallies + i});
    }
    return status;
}

static void merge(tally *whole, const tally *share) {
    whole->verdict.numbers += share->verdict.numbers;
    whole->verdict.below += share->verdict.below;
    whole->verdict.above += share->verdict.above;
    whole->verdict.unordered += share->verdict.unordered;
    whole->verdict.correctly_rounded += share->verdict.correctly_rounded;
    whole->verdict.beyond_limit += share->verdict.beyond_limit;
    whole->verdict.missed_zeros += share->verdict.missed_zeros;
    note_largest(&whole->verdict.relative_error, share->verdict.relative_error);
    note_largest(&whole->verdict.backward_error, share->verdict.backward_error);
    note_largest(&whole->verdict.condition, share->verdict.condition);
    note_range(&whole->verdict, share->verdict.min_ulps, share->verdict.max_ulps);
    note_worst(whole, share->worst_size, share->verdict.worst_row, share->verdict.worst_col);
    exact_sum_merge(&whole->finite_errors, &share->finite_errors);
    exact_sum_merge(&whole->error_sizes, &share->error_sizes);
    exact_sum_merge(&whole->outward_errors, &share->outward_errors);
    exact_sum_merge(&whole->exact_sizes, &share->exact_sizes);
}

/* Returns the quotient to nearest, or 0 if the divisor is zero. */
static double quotient_of(const exact_sum *dividend, const exact_sum *divisor) {
    mpfr_t above, below, magnitude;
    mpfr_inits(above, below, magnitude, (mpfr_ptr)NULL);
    exact_sum_get(dividend, above, magnitude);
    exact_sum_get(divisor, below, magnitude);
    MPFR_DECL_INIT(quotient, 53);
    mpfr_div(quotient, above, below, MPFR_RNDN);
    const double result = mpfr_zero_p(below) ? 0 : mpfr_get_d(quotient, MPFR_RNDN);
    mpfr_clears(above, below, magnitude, (mpfr_ptr)NULL);
    return result;
}

static rbl_verdict conclude(const tally *whole, int parts) {
    rbl_verdict verdict = whole->verdict;
    verdict.entries = verdict.numbers / parts;
    const rbl_round mode = verdict.mode & ~RBL_ONCE;
    if (mode == RBL_UP || mode == RBL_DOWN)
        verdict.not_bounds = verdict.unordered + (mode == RBL_UP ? verdict.below : verdict.above);
    if (verdict.min_ulps > verdict.max_ulps)
        verdict.min_ulps = verdict.max_ulps = 0;
    verdict.mean_ulps = quotient_of(&whole->error_sizes, &whole->finite_errors);
    verdict.bias = quotient_of(&whole->outward_errors, &whole->exact_sizes);
    return verdict;
}

/* The array's stride is the size that the caller gave, since a verdict of release 0.1 ends before `bias`. */
static rbl_verdict *verdict_at(const rbl_verdict *verdicts, int i) {
    return (rbl_verdict *)((char *)verdicts + (size_t)i * verdicts->size);
}

static rbl_status check_verdicts(const reference_state *reference, int count, const rbl_verdict *verdicts) {
    if (!reference || !verdicts)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null", reference ? "verdicts" : "reference");
    if (count < 1 || count > MAX_VERDICTS)
        return reference_fail(RBL_INVALID_ARGUMENT, "count is %d, but must be from 1 to %d", count, MAX_VERDICTS);
    rbl_status status = RBL_OK;
    for (int i = 0; i < count && !status; i++) {
        const rbl_verdict *verdict = verdict_at(verdicts, i);
        if (verdict->size != verdicts->size ||
            (verdict->size != sizeof *verdict && verdict->size != offsetof(rbl_verdict, bias)))
            return reference_fail(RBL_INVALID_ARGUMENT, "verdicts[%d].size is not sizeof(rbl_verdict)", i);
        if (!is_rounding_mode(verdict->mode))
            return reference_fail(RBL_INVALID_ARGUMENT, "verdicts[%d].mode is not a deterministic rounding mode", i);
        status = check_result(reference, "a verdict's result", verdict->result, "a verdict's ld", verdict->ld);
    }
    return status;
}

rbl_status rbl_reference_judge(rbl_reference reference, int count, rbl_verdict *verdicts) {
    rbl_status status = check_verdicts(reference, count, verdicts);
    if (status)
        return status;
    const int shares = pass_threads(reference) * count;
    tally *tallies = calloc((size_t)shares, sizeof *tallies);
    if (!tallies)
        return reference_fail(RBL_OUT_OF_MEMORY, "no memory for the verdicts");
    for (int i = 0; i < shares; i++) {
        const rbl_verdict *asked = verdict_at(verdicts, i % count);
        tallies[i].worst_size = -1;
        tallies[i].result = result_view(reference, asked->result, asked->ld);
        tallies[i].verdict = (rbl_verdict){.size = asked->size,
                                           .mode = asked->mode,
                                           .result = asked->result,
                                           .ld = asked->ld,
                                           .zeros_apart = asked->zeros_apart,
                                           .ulps = asked->ulps,
                                           .min_ulps = INFINITY,
                                           .max_ulps = -INFINITY,
                                           .worst_row = -1,
                                           .worst_col = -1};
    }
    status = run_pass(reference, judge_number, &(judging){count, tallies});
    if (!status && reference->formula.kind == ANSWER_SOLUTION)
        status = judge_residuals(reference, count, tallies);
    if (!status) {
        saved_environment saved;
        enter_environment(&saved);
        for (int i = count; i < shares; i++)
            merge(&tallies[i % count], &tallies[i]);
        for (int i = 0; i < count; i++) {
            const rbl_verdict verdict = conclude(&tallies[i], reference->formula.output.parts);
            memcpy(verdict_at(verdicts, i), &verdict, verdict.size);
        }
        leave_environment(&saved);
    }
    free(tallies);
    return status;
}
