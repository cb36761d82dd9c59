/* The survey of the lines of a large interval product, on the CPU. Its loops take runs of adjacent reals, one in each
   lane, for the compiler to vectorise. A run lies along one line or across many, depending on how the factor is
   stored. */
#include "cpu/interval/large_product.h"

#include "arith/interval/columns.h"
#include "arith/interval/line_survey.h"
#include "cpu/bytes/planes.h"
#include "cpu/simd/vector.h"
#include "runtime/threads.h"

enum { LANES = 256, LANE_ENTRIES = LANES / PARTS, WORD_TERMS = 4, ENTRIES_FOR_A_THREAD = 1 << 15 };

typedef struct {
    uint32_t extremes[EXTREME_WORDS][LANES];
    int32_t counts[COUNT_WORDS][LANES];
    double scales[2][LANES];
} lanes;

typedef struct {
    uint8_t of_size[2][LANES];
} run_bytes;

/* A factor's member, viewed so that its runs lie down the columns. */
typedef struct {
    const rbl_large_product *p;
    int side;
    int64_t member;
    rbl_interval_view ends;
    rbl_view midpoints;
} survey_job;

typedef struct {
    const real *lo, *hi;
    int reals;
    real halfway[LANES], copies[2][LANES];
} run;

static const real *adjacent(column from, int64_t i, int entries, real *buffer) {
    if (from.step == PARTS)
        return from.first + i * PARTS;
    for (int at = 0; at < entries * PARTS; at++)
        buffer[at] = load_part(from, i + at / PARTS, at % PARTS);
    return buffer;
}

/* Prefetches the same place in the next column, since the hardware does not foresee that jump. The address may lie past
   the array, which does no harm. */
RBL_INLINE void prefetch_beside(const real *x, int64_t column_step) {
    const uintptr_t beside = (uintptr_t)x + (uintptr_t)column_step * PARTS * sizeof *x;
    __builtin_prefetch((const void *)beside, 0, 2); // NOLINT(performance-no-int-to-ptr)
}

/* Loads a run, and computes lo / 2 + hi / 2 with explicit vectors, since GCC vectorises no fused multiply-add under
   -frounding-math. */
static void load_run(const survey_job *job, int64_t i, int64_t j, int entries, run *x) {
    const interval_column from = interval_column_of(&job->ends, job->member, j, 0);
    const real *lo = adjacent(from.lo, i, entries, x->copies[0]), *hi = adjacent(from.hi, i, entries, x->copies[1]);
    const int reals = entries * PARTS;
    const vector half = vector_broadcast((real)0.5);
    for (int lane = 0; lane < reals; lane += VECTOR_REALS) {
        prefetch_beside(lo + lane, job->ends.lo.column_step);
        prefetch_beside(hi + lane, job->ends.hi.column_step);
        vector_store(x->halfway + lane, vector_fma(half, vector_load_upto(lo + lane, reals - lane),
                                                   half * vector_load_upto(hi + lane, reals - lane)));
    }
    x->lo = lo;
    x->hi = hi;
    x->reals = reals;
}

static void note_extremes(const survey_job *job, int64_t i, int64_t j, int entries, lanes *restrict all) {
    real midpoints[LANES];
    run from;
    load_run(job, i, j, entries, &from);
    const int side = job->side;
    for (int lane = 0; lane < from.reals; lane++) {
        const interval x = make_interval(from.lo[lane], from.hi[lane]);
        const term_sizes term = sizes_of(x, member_near(x, from.halfway[lane]), side);
        const line_extremes found = extremes_of(x, term);
        midpoints[lane] = term.mid;
        for (int w = 0; w < EXTREME_WORDS; w++)
            all->extremes[w][lane] = found.word[w] > all->extremes[w][lane] ? found.word[w] : all->extremes[w][lane];
    }
    const column to = column_of(&job->midpoints, job->member, j, 0);
    if (to.first && to.step == PARTS)
        memcpy(to.first + i * PARTS, midpoints, from.reals * sizeof(real));
    else if (to.first)
        for (int at = 0; at < from.reals; at++)
            to.first[(i + at / PARTS) * to.step + at % PARTS] = midpoints[at];
}

/* Raises subnormal sizes to the least normal number, since multiplying them is slow. No scale reaches 2^500, so they
   become the byte 0 either way. */
RBL_INLINE term_sizes without_subnormals(term_sizes term) {
    for (int size = 0; size < 2; size++)
        term.size[size] = term.size[size] < DBL_MIN ? DBL_MIN : term.size[size];
    return term;
}

static void note_counts(const survey_job *job, int64_t i, int64_t j, int entries, lanes *restrict all,
                        run_bytes *restrict bytes) {
    int32_t wide_bytes[2][LANES];
    run from;
    load_run(job, i, j, entries, &from);
    const int side = job->side;
    for (int lane = 0; lane < from.reals; lane++) {
        const interval x = make_interval(from.lo[lane], from.hi[lane]);
        const term_sizes term = without_subnormals(sizes_of(x, member_near(x, from.halfway[lane]), side));
        const line_counts found = counts_of(x, term, all->scales[RBL_BULK][lane], all->scales[RBL_RADIUS][lane]);
        for (int w = 0; w < COUNT_WORDS; w++)
            all->counts[w][lane] += found.word[w];
        for (int size = 0; size < 2; size++)
            wide_bytes[size][lane] = found.word[size * SIZE_WORDS + BYTES];
    }
    if (from.reals < LANES)
        memset(bytes, 0, sizeof *bytes);
    for (int size = 0; size < 2; size++)
        for (int lane = 0; lane < from.reals; lane++)
            bytes->of_size[size][lane] = (uint8_t)wide_bytes[size][lane];
}

RBL_INLINE line_extremes extremes_in(const lanes *all, int first, int count) {
    line_extremes result = {{0}};
    for (int w = 0; w < EXTREME_WORDS; w++)
        for (int lane = first; lane < first + count; lane++)
            result.word[w] = all->extremes[w][lane] > result.word[w] ? all->extremes[w][lane] : result.word[w];
    return result;
}

RBL_INLINE line_counts counts_in(const lanes *all, int first, int count) {
    line_counts result = {{0}};
    for (int w = 0; w < COUNT_WORDS; w++)
        for (int lane = first; lane < first + count; lane++)
            result.word[w] += all->counts[w][lane];
    return result;
}

RBL_INLINE void set_scales(lanes *all, int first, int count, const line_extremes *extremes) {
    for (int size = 0; size < 2; size++) {
        const double scale = scale_of(extremes, size);
        for (int lane = first; lane < first + count; lane++)
            all->scales[size][lane] = scale;
    }
}

static uint8_t *plane_for(const survey_job *job, int size) {
    const rbl_product_side *side = &job->p->sides[job->side];
    const int64_t plane = plane_of_size(job->p, job->side, job->member, size);
    return plane < 0 ? NULL : side->bytes + plane * side->padded_lines * job->p->padded_terms;
}

/* Stores the bytes of four terms. */
RBL_INLINE void store_word(uint8_t *plane, int side, int64_t terms, uint32_t line, uint32_t term, uint32_t word) {
    if (side == 1) {
        memcpy(plane + rbl_right_byte_at(terms, line, term), &word, sizeof word);
        return;
    }
    const uint32_t words[2] = {word, with_pairs_swapped(word)};
    memcpy(plane + rbl_left_byte_at(terms, (int64_t)line * PARTS, term), words, PARTS * sizeof word);
}

static void survey_along(const survey_job *job, int64_t line, lanes *all) {
    const int64_t k = job->p->k, terms = job->p->padded_terms;
    const int side = job->side;
    memset(all->extremes, 0, sizeof all->extremes);
    memset(all->counts, 0, sizeof all->counts);
    for (int64_t l = 0; l < k; l += LANE_ENTRIES)
        note_extremes(job, l, line, (int)rbl_min(LANE_ENTRIES, k - l), all);
    const line_extremes extremes = extremes_in(all, 0, LANES);
    set_scales(all, 0, LANES, &extremes);
    for (int64_t l = 0; l < k; l += LANE_ENTRIES) {
        run_bytes bytes;
        note_counts(job, l, line, (int)rbl_min(LANE_ENTRIES, k - l), all, &bytes);
        for (int size = 0; size < 2; size++) {
            uint8_t *plane = plane_for(job, size);
            for (int64_t at = 0; plane && at < rbl_min(LANES, terms - l * PARTS); at += WORD_TERMS) {
                uint32_t word;
                memcpy(&word, &bytes.of_size[size][at], sizeof word);
                store_word(plane, side, terms, (uint32_t)line, (uint32_t)(l * PARTS + at), word);
            }
        }
    }
    const line_counts counts = counts_in(all, 0, LANES);
    record_line(job->p, side, job->member, line, &extremes, &counts);
}

static void survey_across(const survey_job *job, int64_t first, int lines, lanes *all) {
    enum { WORD_ENTRIES = WORD_TERMS / PARTS };
    const int64_t k = job->p->k, terms = job->p->padded_terms;
    const int side = job->side;
    memset(all, 0, sizeof *all);
    for (int64_t l = 0; l < k; l++)
        note_extremes(job, first, l, lines, all);
    for (int line = 0; line < lines; line++) {
        const line_extremes extremes = extremes_in(all, line * PARTS, PARTS);
        set_scales(all, line * PARTS, PARTS, &extremes);
    }
    for (int64_t l = 0; l < rbl_max(k, terms / PARTS); l += WORD_ENTRIES) {
        run_bytes bytes[WORD_ENTRIES];
        for (int e = 0; e < WORD_ENTRIES; e++)
            note_counts(job, first, rbl_min(l + e, k - 1), l + e < k ? lines : 0, all, &bytes[e]);
        for (int size = 0; size < 2; size++) {
            uint8_t *plane = plane_for(job, size), words[LANE_ENTRIES][WORD_TERMS];
            for (int line = 0; line < LANE_ENTRIES; line++)
                for (int t = 0; t < WORD_TERMS; t++)
                    words[line][t] = bytes[t / PARTS].of_size[size][line * PARTS + t % PARTS];
            for (int line = 0; plane && line < lines; line++) {
                uint32_t word;
                memcpy(&word, words[line], sizeof word);
                store_word(plane, side, terms, (uint32_t)(first + line), (uint32_t)(l * PARTS), word);
            }
        }
    }
    for (int line = 0; line < lines; line++) {
        const line_extremes extremes = extremes_in(all, line * PARTS, PARTS);
        const line_counts counts = counts_in(all, line * PARTS, PARTS);
        record_line(job->p, side, job->member, first + line, &extremes, &counts);
    }
}

static void survey_task(const void *shared, rbl_worker worker) {
    const rbl_large_product *p = shared;
    _Alignas(64) lanes all;
    for (int side = 0; side < 2; side++) {
        const rbl_product_side *x = &p->sides[side];
        const bool is_along = x->ends.lo.column_step == 1;
        survey_job job = {p, side, 0, x->ends, x->midpoints};
        if (is_along) {
            job.ends = (rbl_interval_view){rbl_transposed_view(x->ends.lo), rbl_transposed_view(x->ends.hi)};
            job.midpoints = rbl_transposed_view(x->midpoints);
        }
        const int64_t padded = rbl_round_up(x->lines, RBL_BYTE_LINES);
        const rbl_range share = rbl_share(worker, p->members * padded, RBL_BYTE_LINES);
        for (int64_t at = share.begin; at < share.end;) {
            const int64_t first = at % padded, count = rbl_min(rbl_min(share.end - at, padded - first), LANE_ENTRIES);
            const int lines = (int)rbl_min(count, x->lines - first);
            job.member = at / padded;
            for (int line = 0; line < lines && is_along; line++)
                survey_along(&job, first + line, &all);
            if (!is_along)
                survey_across(&job, first, lines, &all);
            at += count;
        }
    }
}

void RBL_KERNEL(survey_lines)(rbl_call *call, const rbl_large_product *p) {
    const int64_t entries = (p->sides[0].lines + p->sides[1].lines) * p->k * p->members;
    *p->report = (rbl_product_report){.bad_entry_of_c = RBL_NO_FINDING};
    rbl_parallel(call, rbl_threads_for(call, entries, ENTRIES_FOR_A_THREAD), survey_task, p);
}
