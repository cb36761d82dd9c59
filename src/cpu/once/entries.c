/* Once-rounded entrywise routines and rank updates on the CPU. The vector units take a block of a column at a time, and
   the entries that they leave undecided are computed one by one. */
#include "arith/exact/entries.h"
#include "cpu/entrywise.h"
#include "cpu/once/lanes.h"
#include "runtime/variant.h"

enum { ENTRIES_FOR_A_THREAD = 2048, MOST_PRODUCTS = 32 };

static __attribute__((noinline)) void write_alone(const rbl_entries *job, const rbl_scales *scales, int64_t i,
                                                  int64_t j) {
    rbl_accumulator exact[2];
    if (!rbl_write_entry(job, job->type, scales, i, j, NULL))
        rbl_write_entry(job, job->type, scales, i, j, exact);
}

typedef struct {
    const rbl_entries *job;
    const rbl_scales *scales;
    int count, width; /* the number of rows, and that rounded up to whole vectors */
    run u[RBL_MOST_TERMS], v[RBL_MOST_TERMS];
    lanes sums;
    double results[2][2][MOST_LANES]; /* by output and part; NaN where undecided */
} block;

/* Adds left[l] times right[l step] to lane l. */
RBL_INLINE void add_products(block *b, const double *left, const double *right, int step) {
    add_step(&b->sums, b->width, false, 1, &left, right, 0, step);
}

/* Adds one part of scale u v. If all rows share v, it is first multiplied by the scale, exactly. Otherwise the scale
   must be 1. */
static void add_product_term(block *b, int t, double scale, int part) {
    for (int from = 0; from < rbl_part_count(b->job->type); from++) {
        const double *u = b->u[t].part[part ^ from];
        double negated[MOST_LANES];
        if (b->job->v[t].row_step) {
            add_products(b, u, signed_part(&b->v[t], part, from, b->width, negated), 1);
            continue;
        }
        const double v = *signed_part(&b->v[t], part, from, 1, negated), high = scale * v;
        const double low = rbl_may_underflow(scale, v, high) ? (double)NAN : fma(scale, v, -high);
        add_products(b, u, &high, 0);
        if (low != 0)
            add_products(b, u, &low, 0);
    }
}

/* high + low rounded once, without a branch. The rare hard cases give NaN (papers/exact-sums.md, S5). The direction is
   1 for up, -1 for down and 0 for nearest. */
RBL_INLINE double round_pair(double high, double low, bool binary32, double direction) {
    const double error = rbl_two_sum(&high, low), size = fabs(high);
    if (!binary32) {
        const double result = high + (error * direction > 0 ? direction * 0x1.0000000000001p-53 : 0) * size;
        return (size > 0x1p-900) & (size < 0x1p1023) ? result : (double)NAN;
    }
    const double near = (float)high, gap = high - near, beyond = high + gap;
    const bool is_false_tie = (gap != 0) & (error != 0) & (beyond == (float)beyond);
    const double result = (float)(near + ((gap + error) * direction > 0 ? direction * 0x1.000002p-24 : 0) * fabs(near));
    return (size > 0x1p-125) & (size < 0x1p127) & !is_false_tie ? result : (double)NAN;
}

/* Rounds as rbl_round_ball does, but gives NaN if the result is undecided or zero. */
RBL_INLINE double round_chain(rbl_chain chain, bool binary32, double if_positive, double if_negative) {
    const rbl_ball x = rbl_shortened(rbl_chain_ball(chain, MOST_PRODUCTS));
    const double high = x.term[0], low = x.term[1], direction = high + low < 0 ? if_negative : if_positive;
    const double reach = x.radius == 0 ? 0 : rbl_reach_of(&x);
    const double result = round_pair(high, low - reach, binary32, direction);
    return result == round_pair(high, low + reach, binary32, direction) ? result : (double)NAN;
}

static void round_lanes(const block *b, double *results) {
    const rbl_round mode = b->job->mode;
    const double if_positive = mode == RBL_NEAREST ? 0 : rbl_rounds_away(mode, false) ? 1 : -1;
    const double if_negative = mode == RBL_NEAREST ? 0 : rbl_rounds_away(mode, true) ? -1 : 1;
    const lanes *restrict sums = &b->sums;
    const int width = b->width;
    if (rbl_real_size(b->job->type) == 4) {
#pragma GCC ivdep
        for (int lane = 0; lane < width; lane++)
            results[lane] = round_chain(chain_in(sums, lane), true, if_positive, if_negative);
    } else {
#pragma GCC ivdep
        for (int lane = 0; lane < width; lane++)
            results[lane] = round_chain(chain_in(sums, lane), false, if_positive, if_negative);
    }
}

static void sum_part(block *b, int output, int part) {
    for (int lane = 0; lane < b->width; lane++)
        set_chain(&b->sums, lane, (rbl_chain){0});
    for (int at = 0, parts = rbl_part_count(b->job->type); at < b->job->term_count * parts; at++) {
        const int t = at / parts, from = at % parts;
        const double scale = rbl_coefficient(b->scales->of[output][t], part, from);
        if (scale != 0 && b->job->v[t].storage.data)
            add_product_term(b, t, scale, from);
        else if (scale != 0) // NOLINTNEXTLINE(*.CallAndMessage): a term with a scale has been read
            add_products(b, b->u[t].part[from], &scale, 0);
    }
    round_lanes(b, b->results[output][part]);
}

static void read_run(run *to, const block *b, const rbl_view *x, int64_t i, int64_t j, bool whole) {
    read_evenly(to, x->storage.data, b->job->type, rbl_place_in(x, i, j), x->row_step, whole ? b->count : 1,
                whole ? b->width : 1, x->conjugated);
}

/* Writes the block's rows of column j, from row i. All are read before any is written, since an output may be an
   input. */
static void write_block(block *b, int64_t i, int64_t j) {
    const rbl_entries *job = b->job;
    const int parts = rbl_part_count(job->type);
    for (int t = 0; t < job->term_count; t++) {
        if (rbl_is_nonzero(b->scales->of[0][t]) || (job->output_count == 2 && rbl_is_nonzero(b->scales->of[1][t])))
            read_run(&b->u[t], b, &job->u[t], i, j, true);
        if (job->v[t].storage.data)
            read_run(&b->v[t], b, &job->v[t], i, j, job->v[t].row_step);
    }
    double checks[MOST_LANES];
    memset(checks, 0, b->width * sizeof *checks);
    for (int at = 0; at < job->output_count * parts; at++) {
        sum_part(b, at / parts, at % parts);
        for (int lane = 0; lane < b->width; lane++)
            checks[lane] += 0 * b->results[at / parts][at % parts][lane];
    }
    if (job->hermitian && j >= i && j < i + b->count)
        checks[j - i] = NAN;
    for (int output = 0; output < job->output_count; output++) {
        const int64_t first = rbl_place_in(&job->outputs[output], i, j) * parts,
                      step = job->outputs[output].row_step * parts;
        for (int part = 0; part < parts; part++)
            for (int lane = 0; lane < b->count; lane++)
                if (!isnan(checks[lane])) // NOLINTNEXTLINE(*.CallAndMessage): count is at most width
                    rbl_store_real(job->outputs[output].storage.data, rbl_real_size(job->type) == 4,
                                   first + lane * step + part, b->results[output][part][lane]);
    }
    for (int lane = 0; lane < b->count; lane++)
        if (isnan(checks[lane]))
            write_alone(job, b->scales, i + lane, j);
}

typedef struct {
    const rbl_entries *job;
    rbl_scales scales;
} scaled_job;

static void write_rows(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    (void)member;
    const scaled_job *work = shared;
    if (work->job->form == RBL_FORM_MODULUS) {
        for (int64_t i = rows.begin; i < rows.end; i++)
            write_alone(work->job, &work->scales, i, j);
        return;
    }
    block b;
    b.job = work->job;
    b.scales = &work->scales;
    for (int64_t i = rows.begin; i < rows.end; i += MOST_LANES) {
        b.count = (int)rbl_min(MOST_LANES, rows.end - i);
        b.width = (int)rbl_round_up(b.count, 4);
        write_block(&b, i, j);
    }
}

void RBL_UNTYPED_KERNEL(once_entries)(rbl_call *call, const rbl_entries *job) {
    scaled_job work = {.job = job};
    rbl_find_scales(job, &work.scales);
    if (!work.scales.change_nothing)
        rbl_for_each_entry(call, job->domain, ENTRIES_FOR_A_THREAD, write_rows, &work);
}
