/* Entries that are summed one at a time: in a ball, and where that does not decide them, in long accumulators. */
#ifndef RBL_CPU_ONCE_ENTRY_SUMS_H
#define RBL_CPU_ONCE_ENTRY_SUMS_H

#include "cpu/once/patch.h"

enum { CHAINS = 8 }; /* an entry's terms are spread over this many lanes of a patch */

/* Adds the second `half` lanes to the first. */
RBL_INLINE void fold_lanes(patch *balls, int half) {
    EACH_OF (lane, half) {
        rbl_ball ball = ball_at(balls, lane), other = ball_at(balls, lane + half);
        rbl_merge_balls(&ball, &other);
        set_ball(balls, lane, ball);
    }
}

static void add_terms(patch *restrict balls, double sign, const double *a, const double *b, int count) {
    for (int at = 0; at < count; at += CHAINS)
        EACH_OF (lane, CHAINS) {
            rbl_ball ball = ball_at(balls, lane);
            rbl_ball_add_product(&ball, sign * a[at + lane], b[at + lane]);
            set_ball(balls, lane, ball);
        }
}

/* Whether the survey's masks may be used to skip zero terms. They may not if the other factor could be infinite or
   NaN. */
static bool may_skip_zeros(const rbl_residue_job *job, rbl_entry entry) {
    return job->survey && job->lines[RBL_LEFT][entry.i].is_finite && job->lines[RBL_RIGHT][entry.j].is_finite;
}

static void sum_entry(const rbl_residue_job *job, rbl_entry entry, rbl_ball *sums) {
    const rbl_product *product = &job->product;
    const int parts = rbl_parts_of(product);
    const rbl_range terms = rbl_terms_of_entry(product, entry.i, entry.j);
    if (rbl_sums_by_masks(job, entry)) {
        rbl_add_filled_terms(job, parts, entry, NULL, 0, 1, sums);
        return;
    }
    patch balls[2];
    for (int part = 0; part < parts; part++)
        for (int lane = 0; lane < CHAINS; lane++)
            set_ball(&balls[part], lane, (rbl_ball){0});
    for (int64_t first = terms.begin; first < terms.end; first += BLOCK_TERMS) {
        const int padded = (int)rbl_min(BLOCK_TERMS, rbl_round_up(terms.end - first, CHAINS));
        if (first % BLOCK_TERMS == 0 && may_skip_zeros(job, entry) &&
            !rbl_filled_terms(job, entry, first / BLOCK_TERMS))
            continue;
        _Alignas(64) double values[2][2][BLOCK_TERMS]; /* by side and part */
        for (int side = 0; side < 2; side++)
            for (int part = 0; part < parts; part++)
                rbl_read_terms(product, side, entry.member, side == RBL_LEFT ? entry.i : entry.j, part, first, 1,
                               padded, values[side][part]);
        for (int to = 0; to < parts; to++)
            for (int from = 0; from < parts; from++)
                add_terms(&balls[to], rbl_is_negated(to, from) ? -1 : 1, values[RBL_LEFT][rbl_left_part(to, from)],
                          values[RBL_RIGHT][from], padded);
    }
    for (int part = 0; part < parts; part++) {
        fold_lanes(&balls[part], CHAINS / 2);
        fold_lanes(&balls[part], CHAINS / 4);
        fold_lanes(&balls[part], CHAINS / 8);
        sums[part] = ball_at(&balls[part], 0);
    }
}

static void accumulate_entry(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry) {
    const rbl_product *product = &job->product;
    const int parts = rbl_parts_of(product);
    const rbl_range terms = rbl_terms_of_entry(product, entry.i, entry.j);
    const bool has_sum = rbl_is_nonzero(factors->alpha), skips = may_skip_zeros(job, entry);
    rbl_accumulator sums[3] = {0};
    for (int64_t l = terms.begin, added = 0; l < terms.end && has_sum; l++) {
        const uint64_t ahead = skips ? rbl_filled_terms(job, entry, l / 64) >> l % 64 : 1;
        if (!(ahead & 1)) {
            l = ahead ? l + __builtin_ctzll(ahead) - 1 : l | 63;
            continue;
        }
        double a[2] = {0, 0}, b[2] = {0, 0};
        rbl_read_pair(product, parts, entry, l, a, b);
        added++;
        for (int to = 0; to < parts; to++) {
            for (int from = 0; from < parts; from++)
                rbl_accumulate(&sums[to], rbl_coefficient(a, to, from), b[from]);
            if (added % (RBL_MOST_ADDITIONS / 2) == 0)
                rbl_carry(&sums[to]);
        }
    }
    rbl_finish_entry_exactly(product, entry, sums);
    if (job->tally)
        rbl_count(&job->tally->accumulated, 1);
}

static void compute_entry(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry) {
    rbl_ball sums[2] = {0};
    if (job->survey && rbl_finish_nan_entry(job, rbl_parts_of(&job->product), factors, entry))
        return;
    if (rbl_is_nonzero(factors->alpha))
        sum_entry(job, entry, sums);
    if (!rbl_finish_entry_quickly(&job->product, rbl_parts_of(&job->product), factors, entry, sums))
        accumulate_entry(job, factors, entry);
}

static void count_as_summed(const rbl_residue_job *job, uint64_t lanes) {
    if (job->tally)
        rbl_count(&job->tally->summed, __builtin_popcountll(lanes));
}

static void compute_lanes(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry corner, uint64_t lanes) {
    for (; lanes; lanes &= lanes - 1)
        compute_entry(job, factors, entry_at(corner, __builtin_ctzll(lanes)));
}

static void accumulate_lanes(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry corner, uint64_t lanes) {
    for (; lanes; lanes &= lanes - 1)
        accumulate_entry(job, factors, entry_at(corner, __builtin_ctzll(lanes)));
}

#endif
