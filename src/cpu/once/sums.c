/* Once-rounded reductions and matrix-vector products on the CPU. They take no workspace. */
#include "arith/exact/sums.h"
#include "cpu/once/lanes.h"
#include "runtime/threads.h"
#include "runtime/variant.h"

#include <stdatomic.h>

enum {
    DEPTH = 4,     /* the products that one step adds to a lane */
    ROW_LANES = 8, /* the lanes that share one row */
    ROW_STEP = ROW_LANES * DEPTH,
    /* Rows are summed in pieces of this many terms, since a chain's radius grows as the cube of its length. */
    LONGEST_PIECE = 1 << 15,
    FEWEST_TERMS_FOR_LANES = 24,
    TERMS_FOR_A_THREAD = 1 << 13,
    ROW_OVERHEAD = 32, /* finishing a row takes as long as this many terms */
    CLAIMS_PER_WORKER = 64,
    MOST_SHARERS = 64, /* the most workers that share one row */
    TERMS_BETWEEN_CARRIES = 1 << 24
};

/* A row's operands. */
typedef struct {
    const rbl_sums *job;
    const void *a, *x;
    rbl_row row;
} source;

static source source_of(const rbl_sums *job, int64_t member, int64_t i) {
    const int64_t size = rbl_element_size(job->type);
    return (source){
        job, rbl_member(&job->a.storage, member, size), rbl_member(&job->x.storage, member, size), {member, i}};
}

/* Reads `count` entries of op(a) from (i, j), down the column or along the row, and pads them with zeros to
   `length`. */
static void read_a(run *to, const rbl_sums *job, const void *data, int64_t i, int64_t j, bool down, int count,
                   int length) {
    const rbl_matrix *a = &job->a;
    const int64_t last_i = down ? i + count - 1 : i, last_j = down ? j : j + count - 1;
    /* Off the diagonal, a symmetric matrix is its stored triangle or the transpose of that. */
    const bool meets_diagonal = i <= last_j && j <= last_i && (a->unit_diagonal || a->structure != RBL_ZEROS);
    const bool mirrored = a->structure != RBL_ZEROS && !rbl_is_stored(a, i, j), swaps = a->transposed != mirrored;
    const int64_t row = swaps ? j : i, column = swaps ? i : j;
    const bool is_even = !meets_diagonal && (down != swaps || !a->ld_growth) && rbl_is_stored(a, row, column) &&
                         rbl_is_stored(a, swaps ? last_j : last_i, swaps ? last_i : last_j);
    if (is_even) {
        read_evenly(to, data, job->type, rbl_stored_offset(a, row, column), down != swaps ? 1 : a->ld, count, length,
                    a->conjugated != (mirrored && a->structure == RBL_HERMITIAN));
        for (int part = 0; job->takes_magnitudes && part < rbl_part_count(job->type); part++) {
            for (int at = 0; at < count; at++)
                to->room[part][at] = fabs(to->part[part][at]);
            to->part[part] = to->room[part];
        }
        return;
    }
    pad(to, count, length);
    for (int at = 0; at < count; at++) {
        double value[2];
        rbl_read_a(job, job->type, data, down ? i + at : i, down ? j : j + at, value);
        to->room[0][at] = value[0];
        to->room[1][at] = value[1];
    }
}

static void read_x(run *to, const rbl_sums *job, const void *data, int64_t j, int count, int length) {
    if (!job->has_no_x) {
        read_evenly(to, data, job->type, j * job->x.increment, job->x.increment, count, length, false);
        return;
    }
    pad(to, 0, 0);
    for (int part = 0; part < rbl_part_count(job->type); part++)
        for (int at = 0; at < length; at++)
            to->room[part][at] = part ? -1 : 1;
}

RBL_INLINE void add_run(lanes *sums, bool binary32, const double *a, const double *b, int length) {
    for (int at = 0; at < length; at += ROW_STEP, a += ROW_STEP) {
        __builtin_prefetch(a + MOST_LANES);
        add_step(sums, ROW_LANES, binary32, DEPTH,
                 (const double *[]){a, a + ROW_LANES, a + 2 * ROW_LANES, a + 3 * ROW_LANES}, b + at, ROW_LANES, 1);
    }
}

/* Adds at most LONGEST_PIECE terms of a row to the balls. */
static void sum_piece(const source *s, rbl_range terms, rbl_ball *balls) {
    const rbl_sums *job = s->job;
    const int parts = rbl_part_count(job->type), results = rbl_part_count(job->result_type);
    lanes sums[2];
    run a, x;
    double negated[MOST_LANES];
    for (int at = 0; at < results * ROW_LANES; at++)
        set_chain(&sums[at / ROW_LANES], at % ROW_LANES, (rbl_chain){0});
    for (int64_t j = terms.begin; j < terms.end; j += MOST_LANES) {
        const int count = (int)rbl_min(MOST_LANES, terms.end - j), length = (int)rbl_round_up(count, ROW_STEP);
        read_a(&a, job, s->a, s->row.i, j, false, count, length);
        read_x(&x, job, s->x, j, count, length);
        for (int to = 0; to < results; to++)
            for (int from = 0; from < parts; from++) {
                const double *b = signed_part(&x, to, from, length, negated);
                if (rbl_real_size(job->type) == 4)
                    add_run(&sums[to], true, a.part[to ^ from], b, length);
                else
                    add_run(&sums[to], false, a.part[to ^ from], b, length);
            }
    }
    const int64_t products = parts * rbl_pieces(rbl_length(terms), ROW_STEP) * DEPTH;
    for (int at = 0; at < results * ROW_LANES; at++) {
        const rbl_ball ball = rbl_chain_ball(chain_in(&sums[at / ROW_LANES], at % ROW_LANES), products);
        rbl_merge_balls(&balls[at / ROW_LANES], &ball);
    }
}

/* Adds the terms one at a time: to the accumulators, or if those are null to the balls. */
RBL_INLINE void add_terms(const source *s, rbl_range terms, rbl_ball *balls, rbl_accumulator *sums) {
    const rbl_type type = s->job->type;
    for (int64_t j = terms.begin; j < terms.end; j++) {
        double a[2], x[2];
        rbl_read_a(s->job, type, s->a, s->row.i, j, a);
        rbl_read_x(s->job, type, s->x, j, x);
        for (int to = 0; to < rbl_part_count(s->job->result_type); to++)
            for (int from = 0; from < rbl_part_count(type); from++)
                if (sums)
                    rbl_accumulate(&sums[to], rbl_coefficient(a, to, from), x[from]);
                else
                    rbl_ball_add_product(&balls[to], rbl_coefficient(a, to, from), x[from]);
    }
}

static void sum_quickly(const source *s, rbl_range terms, rbl_ball *balls) {
    balls[0] = balls[1] = (rbl_ball){0};
    if (rbl_length(terms) < FEWEST_TERMS_FOR_LANES)
        add_terms(s, terms, balls, NULL);
    else
        for (int64_t j = terms.begin; j < terms.end; j += LONGEST_PIECE)
            sum_piece(s, rbl_piece_at(j, LONGEST_PIECE, terms.end), balls);
}

static void sum_exactly(const source *s, rbl_range terms, rbl_accumulator *sums) {
    memset(sums, 0, 2 * sizeof *sums);
    for (int64_t j = terms.begin; j < terms.end; j += TERMS_BETWEEN_CARRIES) {
        add_terms(s, rbl_piece_at(j, TERMS_BETWEEN_CARRIES, terms.end), NULL, sums);
        for (int part = 0; part < rbl_part_count(s->job->result_type); part++)
            rbl_carry(&sums[part]);
    }
}

/* What the workers share. */
typedef struct {
    const rbl_sums *job;
    rbl_factors factors;
    int64_t block_rows; /* 1 if the lanes share a row, and more if each lane has a row of its own */
    _Atomic int64_t next_block, slow_rows;
} shared_sums;

static rbl_range terms_to_sum(const shared_sums *t, rbl_range rows) {
    return rbl_is_nonzero(t->factors.alpha) ? rbl_terms_of_rows(t->job, rows) : (rbl_range){0, 0};
}

static bool finish_quickly(const shared_sums *t, const source *s, const rbl_ball *balls) {
    return rbl_finish_row(t->job, &t->factors, s->row, balls, NULL);
}

static void finish_exactly(shared_sums *t, const source *s, rbl_accumulator *sums) {
    rbl_finish_row(t->job, &t->factors, s->row, NULL, sums);
    t->slow_rows++;
}

static void finish(shared_sums *t, const source *s, const rbl_ball *balls) {
    if (finish_quickly(t, s, balls))
        return;
    rbl_accumulator sums[3];
    sum_exactly(s, terms_to_sum(t, (rbl_range){s->row.i, s->row.i + 1}), sums);
    finish_exactly(t, s, sums);
}

/* Sums `count` rows, one in each lane. A band's zeros are multiplied too, so an infinity in x may send more rows to the
   long accumulator. */
static void sum_block(shared_sums *t, source s, int count) {
    const rbl_sums *job = s.job;
    const int parts = rbl_part_count(job->type), width = (int)rbl_round_up(count, ROW_LANES);
    const rbl_range terms = terms_to_sum(t, (rbl_range){s.row.i, s.row.i + count});
    lanes sums[2];
    run a[DEPTH], x;
    for (int part = 0; part < parts; part++)
        for (int lane = 0; lane < width; lane++)
            set_chain(&sums[part], lane, (rbl_chain){0});
    for (int64_t j = terms.begin; j < terms.end; j += DEPTH) {
        const int depth = (int)rbl_min(DEPTH, terms.end - j);
        for (int d = 0; d < DEPTH; d++)
            if (d < depth)
                read_a(&a[d], job, s.a, s.row.i, j + d, true, count, width);
            else
                pad(&a[d], 0, width);
        read_x(&x, job, s.x, j, depth, DEPTH);
        for (int to = 0; to < parts; to++)
            for (int from = 0; from < parts; from++) {
                double negated[DEPTH];
                const double *b = signed_part(&x, to, from, DEPTH, negated);
                const int p = to ^ from;
                const double *columns[DEPTH] = {a[0].part[p], a[1].part[p], a[2].part[p], a[3].part[p]};
                if (rbl_real_size(job->type) == 4)
                    add_step(&sums[to], width, true, DEPTH, columns, b, 1, 0);
                else
                    add_step(&sums[to], width, false, DEPTH, columns, b, 1, 0);
            }
    }
    for (int lane = 0; lane < count; lane++, s.row.i++) {
        rbl_ball balls[2] = {0};
        for (int part = 0; part < parts; part++)
            balls[part] = rbl_chain_ball(chain_in(&sums[part], lane), parts * rbl_length(terms));
        finish(t, &s, balls);
    }
}

/* Workers claim blocks as they go, since rows differ in length, and some need the long accumulator. */
static void sum_blocks(const void *shared, rbl_worker worker) {
    shared_sums *t = (shared_sums *)shared;
    const rbl_sums *job = t->job;
    const int64_t blocks = rbl_pieces(job->rows, t->block_rows), all = blocks * job->members;
    const int64_t claim = rbl_pieces(all, CLAIMS_PER_WORKER * worker.count);
    for (int64_t first; (first = atomic_fetch_add(&t->next_block, claim)) < all;)
        for (int64_t block = first; block < rbl_min(all, first + claim); block++) {
            const source s = source_of(job, block / blocks, block % blocks * t->block_rows);
            if (t->block_rows > 1) {
                sum_block(t, s, (int)rbl_min(t->block_rows, job->rows - s.row.i));
                continue;
            }
            rbl_ball balls[2];
            sum_quickly(&s, terms_to_sum(t, (rbl_range){s.row.i, s.row.i + 1}), balls);
            finish(t, &s, balls);
        }
}

/* One long row, of which each worker sums a share. */
typedef struct {
    source source;
    rbl_range terms;
    rbl_ball balls[MOST_SHARERS][2];
    rbl_accumulator sums[3];
} shared_row;

static rbl_range share_of(const shared_row *row, rbl_worker worker) {
    const rbl_range share = rbl_share(worker, rbl_max(0, rbl_length(row->terms)), MOST_LANES);
    return (rbl_range){row->terms.begin + share.begin, row->terms.begin + share.end};
}

static void sum_share_quickly(const void *shared, rbl_worker worker) {
    shared_row *row = (shared_row *)shared;
    sum_quickly(&row->source, share_of(row, worker), row->balls[worker.index]);
}

static void sum_share_exactly(const void *shared, rbl_worker worker) {
    shared_row *row = (shared_row *)shared;
    rbl_accumulator sums[2];
    sum_exactly(&row->source, share_of(row, worker), sums);
    for (int part = 0; part < 2; part++)
        for (int d = 0; d < RBL_ACCUMULATOR_WORDS; d++)
            if (sums[part].word[d])
                __atomic_fetch_add(&row->sums[part].word[d], sums[part].word[d], __ATOMIC_RELAXED);
}

static void share_row(const rbl_call *call, shared_sums *t, int threads, int64_t member, int64_t i) {
    shared_row row = {.source = source_of(t->job, member, i), .terms = terms_to_sum(t, (rbl_range){i, i + 1})};
    rbl_parallel(call, threads, sum_share_quickly, &row);
    for (int at = 2; at < 2 * threads; at++)
        rbl_merge_balls(&row.balls[0][at % 2], &row.balls[at / 2][at % 2]);
    if (finish_quickly(t, &row.source, row.balls[0]))
        return;
    rbl_parallel(call, threads, sum_share_exactly, &row);
    finish_exactly(t, &row.source, row.sums);
}

void RBL_UNTYPED_KERNEL(once_sums)(rbl_call *call, const rbl_sums *job) {
    shared_sums t = {job, rbl_sums_factors(job), .block_rows = 1};
    if (rbl_changes_nothing(&t.factors))
        return;
    const int64_t terms = rbl_most_terms(job), rows = job->members * job->rows;
    const int threads = rbl_threads_for(call, rows * (terms + ROW_OVERHEAD), TERMS_FOR_A_THREAD);
    const int sharers = (int)rbl_min(MOST_SHARERS, rbl_threads_for(call, terms, TERMS_FOR_A_THREAD));
    if (rows < sharers) {
        for (int64_t at = 0; at < rows; at++)
            share_row(call, &t, sharers, at / job->rows, at % job->rows);
    } else {
        /* A block of a band would be mostly zeros if it were taller than the band is wide. */
        const int64_t tallest = terms < job->terms ? rbl_min(MOST_LANES, terms / 4) : MOST_LANES;
        if (!job->a.transposed && job->rows >= ROW_LANES && tallest >= ROW_LANES)
            t.block_rows = rbl_round_up(rbl_min(tallest, rbl_pieces(rows, threads)), ROW_LANES);
        rbl_parallel(call, threads, sum_blocks, &t);
    }
    if (job->slow_rows)
        *job->slow_rows += t.slow_rows;
}
