/* Entries that are summed term by term: in a ball, and where that does not decide them, in long accumulators. */
#ifndef RBL_CPU_ONCE_PRODUCT_SUMS_H
#define RBL_CPU_ONCE_PRODUCT_SUMS_H

#include "arith/exact/product/entry.h"
#include "runtime/threads.h"

enum { BATCH = 64, LANES = 8 };

/* Side by side, for vector instructions. Loops over lanes are kept rolled, or the compiler would not use them. */
typedef struct {
    double term[RBL_BALL_TERMS][LANES], radius[LANES];
} lane_balls;

RBL_INLINE rbl_ball ball_of_lane(const lane_balls *balls, int lane) {
    return (rbl_ball){{balls->term[0][lane], balls->term[1][lane], balls->term[2][lane]}, balls->radius[lane]};
}

RBL_INLINE void set_lane(lane_balls *balls, int lane, rbl_ball ball) {
    for (int t = 0; t < RBL_BALL_TERMS; t++)
        balls->term[t][lane] = ball.term[t];
    balls->radius[lane] = ball.radius;
}

/* Adds the second `half` lanes to the first. */
RBL_INLINE void fold_lanes(lane_balls *balls, int half) {
#pragma GCC unroll 1
    for (int lane = 0; lane < half; lane++) {
        rbl_ball ball = ball_of_lane(balls, lane), other = ball_of_lane(balls, lane + half);
        rbl_merge_balls(&ball, &other);
        set_lane(balls, lane, ball);
    }
}

static void clear_lanes(lane_balls *balls) {
    for (int lane = 0; lane < LANES; lane++)
        for (int part = 0; part < 2; part++)
            set_lane(&balls[part], lane, (rbl_ball){0});
}

/* Part by part, `count` numbers of each side, of which each lane takes every eighth. */
typedef struct {
    double a[2][BATCH], b[2][BATCH];
} term_batch;

static void add_batch(lane_balls *restrict balls, int parts, const term_batch *terms, int count) {
    for (int to = 0; to < parts; to++)
        for (int from = 0; from < parts; from++) {
            const double *a = terms->a[rbl_left_part(to, from)], *b = terms->b[from];
            const double sign = rbl_is_negated(to, from) ? -1 : 1;
            for (int at = 0; at < count; at += LANES)
#pragma GCC unroll 1
                for (int lane = 0; lane < LANES; lane++) {
                    rbl_ball ball = ball_of_lane(&balls[to], lane);
                    rbl_ball_add_product(&ball, sign * a[at + lane], b[at + lane]);
                    set_lane(&balls[to], lane, ball);
                }
        }
}

static void sum_entry(const rbl_residue_job *job, rbl_entry entry, rbl_ball *sums) {
    const rbl_product *product = &job->product;
    const int parts = rbl_parts_of(product);
    const rbl_range terms = rbl_terms_of(product, entry.i, entry.j);
    if (rbl_sums_by_masks(job, entry)) {
        rbl_add_filled_terms(job, parts, entry, 0, 1, sums);
        return;
    }
    lane_balls balls[2];
    clear_lanes(balls);
    for (int64_t first = terms.begin; first < terms.end; first += BATCH) {
        const int count = (int)rbl_min(BATCH, rbl_round_up(terms.end - first, LANES));
        term_batch batch;
        for (int part = 0; part < parts; part++) {
            rbl_read_terms(product, RBL_LEFT, entry.member, entry.i, part, first, 1, count, batch.a[part]);
            rbl_read_terms(product, RBL_RIGHT, entry.member, entry.j, part, first, 1, count, batch.b[part]);
        }
        add_batch(balls, parts, &batch, count);
    }
    for (int part = 0; part < parts; part++) {
        fold_lanes(&balls[part], LANES / 2);
        fold_lanes(&balls[part], LANES / 4);
        fold_lanes(&balls[part], LANES / 8);
        sums[part] = ball_of_lane(&balls[part], 0);
    }
}

static void accumulate_entry(const rbl_product *product, rbl_entry entry, bool has_sum) {
    const int parts = rbl_parts_of(product);
    const rbl_range terms = rbl_terms_of(product, entry.i, entry.j);
    rbl_accumulator sums[3] = {0};
    for (int64_t l = terms.begin; l < terms.end && has_sum; l++) {
        double a[2] = {0, 0}, b[2] = {0, 0};
        rbl_read_pair(product, parts, entry, l, a, b);
        for (int to = 0; to < parts; to++) {
            for (int from = 0; from < parts; from++)
                rbl_accumulate(&sums[to], rbl_coefficient(a, to, from), b[from]);
            if ((l + 1) % (RBL_MOST_ADDITIONS / 2) == 0)
                rbl_carry(&sums[to]);
        }
    }
    rbl_finish_entry_exactly(product, entry, sums);
}

static void finish_entry(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry,
                         const rbl_ball *sums) {
    const bool is_left = !rbl_finish_entry_quickly(&job->product, rbl_parts_of(&job->product), factors, entry, sums);
    if (is_left)
        accumulate_entry(&job->product, entry, rbl_is_nonzero(factors->alpha));
    if (job->tally) {
        rbl_count(&job->tally->summed, 1);
        rbl_count(&job->tally->accumulated, is_left);
    }
}

static void compute_entry(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry) {
    rbl_ball sums[2] = {0};
    if (rbl_is_nonzero(factors->alpha))
        sum_entry(job, entry, sums);
    finish_entry(job, factors, entry, sums);
}

/* Sums up to BATCH entries of a column at once, a lane for each, so that a plain left factor is read down its
   columns. `turned` is the product with that factor transposed and its lines for terms. */
static void sum_strip(const rbl_product *product, const rbl_product *turned, rbl_entry top, int rows,
                      lane_balls (*balls)[2]) {
    const int parts = rbl_parts_of(product), groups = (int)rbl_pieces(rows, LANES);
    const rbl_range terms = rbl_terms_of(product, top.i, top.j);
    for (int group = 0; group < groups; group++)
        clear_lanes(balls[group]);
    for (int64_t first = terms.begin; first < terms.end; first += LANES) {
        const int count = (int)rbl_min(LANES, terms.end - first);
        double columns[2][LANES][BATCH], b[LANES];
        term_batch batch;
        for (int part = 0; part < parts; part++) {
            rbl_read_terms(product, RBL_RIGHT, top.member, top.j, part, first, 1, count, b);
            for (int l = 0; l < count; l++) {
                rbl_read_terms(turned, RBL_LEFT, top.member, first + l, part, top.i, 1, groups * LANES,
                               columns[part][l]);
                for (int lane = 0; lane < LANES; lane++)
                    batch.b[part][l * LANES + lane] = b[l];
            }
        }
        for (int group = 0; group < groups; group++) {
            for (int part = 0; part < parts; part++)
                for (int l = 0; l < count; l++)
                    memcpy(&batch.a[part][l * LANES], &columns[part][l][group * LANES], sizeof b);
            add_batch(balls[group], parts, &batch, count * LANES);
        }
    }
}

/* Workers take turns at strips of a column, which evens out triangles. */
static void sum_share(const void *shared, rbl_worker worker) {
    const rbl_residue_job *job = shared;
    const rbl_product *product = &job->product;
    const rbl_factors factors = rbl_factors_of(product);
    const int64_t rows = product->lines[RBL_LEFT], cols = product->lines[RBL_RIGHT];
    const int64_t strips = rbl_pieces(rows, BATCH), count = rbl_length(job->members) * strips * cols;
    const bool by_strips = product->is_plain[RBL_LEFT] && !product->factors[RBL_LEFT][0].transposed &&
                           rows >= LANES / 2 && !job->is_sparse && rbl_is_nonzero(factors.alpha);
    rbl_product turned = *product;
    turned.factors[RBL_LEFT][0].transposed = true;
    turned.terms = rows;

    for (int64_t at = worker.index; at < count && !rbl_changes_nothing(&factors); at += worker.count) {
        rbl_entry entry = {job->members.begin + at / cols / strips, at / cols % strips * BATCH, at % cols};
        const int height = (int)rbl_min(BATCH, rows - entry.i);
        if (!rbl_touches_output(product, (rbl_range){entry.i, entry.i + height}, (rbl_range){entry.j, entry.j + 1}))
            continue;
        lane_balls balls[BATCH / LANES][2];
        if (by_strips)
            sum_strip(product, &turned, entry, height, balls);
        for (int row = 0; row < height; row++, entry.i++) {
            if (!rbl_is_stored(&product->outputs[0], entry.i, entry.j))
                continue;
            const lane_balls *sums = balls[row / LANES];
            if (by_strips)
                finish_entry(job, &factors, entry,
                             (rbl_ball[]){ball_of_lane(&sums[0], row % LANES), ball_of_lane(&sums[1], row % LANES)});
            else
                compute_entry(job, &factors, entry);
        }
    }
}

#endif
