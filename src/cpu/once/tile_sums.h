/* Products that are summed in floating point, with each tile done by one worker. A tile goes through the stages of
   rbl_stage in turn, until so few entries are undecided that it is cheaper to sum them one at a time. */
#ifndef RBL_CPU_ONCE_TILE_SUMS_H
#define RBL_CPU_ONCE_TILE_SUMS_H

#include "cpu/once/entry_sums.h"
#include "cpu/once/panels.h"
#include "runtime/threads.h"

RBL_INLINE int patch_count(const sum_tile *tile) {
    return tile->groups[RBL_LEFT] * tile->groups[RBL_RIGHT];
}

RBL_INLINE rbl_entry corner_of(const sum_tile *tile, int at) {
    return (rbl_entry){tile->corner.member, tile->corner.i + at / tile->groups[RBL_RIGHT] * STRIP,
                       tile->corner.j + at % tile->groups[RBL_RIGHT] * PATCH_COLUMNS};
}

/* For each lane of a patch, the product of its row's value and its column's. */
RBL_INLINE void outer_product(const double *of_rows, const double *of_columns, double *restrict products) {
    for (int j = 0; j < PATCH_COLUMNS; j++)
        EACH_OF (row, STRIP)
            products[j * STRIP + row] = of_rows[row] * of_columns[j];
}

/* For each line after lifting, a power of two that bounds its norm, and one that divides all its terms. */
typedef struct {
    double norm[2][MOST_TILE_LINES], unit[2][MOST_TILE_LINES];
} line_bounds;

static void find_line_bounds(const rbl_residue_job *job, const sum_tile *tile, line_bounds *bounds) {
    for (int side = 0; side < 2; side++)
        for (int at = 0; at < tile->groups[side] * group_lines(side); at++) {
            const rbl_line line = line_of(job, side, first_line(tile, side) + at);
            bounds->norm[side][at] = line.is_finite ? ldexp(tile->lifts[side][at], line.top) : (double)NAN;
            bounds->unit[side][at] =
                line.width ? ldexp(tile->lifts[side][at], line.top - line.width) : (double)INFINITY;
        }
}

/* Sets the shallow sums of a patch to their anchors if `starts`. Otherwise this subtracts the anchors, and turns the
   sums into balls (lemma 8). */
RBL_INLINE void anchor_patch(const sum_tile *tile, const line_bounds *bounds, int at, bool starts, double real_terms) {
    const int row = at / tile->groups[RBL_RIGHT] * STRIP, column = at % tile->groups[RBL_RIGHT] * PATCH_COLUMNS;
    double norms[PATCH], units[PATCH];
    outer_product(&bounds->norm[RBL_LEFT][row], &bounds->norm[RBL_RIGHT][column], norms);
    outer_product(&bounds->unit[RBL_LEFT][row], &bounds->unit[RBL_RIGHT][column], units);
    const double error = real_terms * rbl_power_of_two(-RBL_SHALLOW_BITS);
    for (patch *sums = &tile->sums[at * tile->parts]; sums < &tile->sums[(at + 1) * tile->parts]; sums++)
        EACH_OF (lane, PATCH) {
            const double norm = norms[lane] < LEAST_ANCHOR ? LEAST_ANCHOR : norms[lane];
            const bool is_exact = units[lane] >= norm * rbl_power_of_two(-RBL_SHALLOW_EXACT_BITS);
            sums->term[0][lane] = starts ? 4 * norm : sums->term[0][lane] - 4 * norm;
            if (starts) {
                sums->term[1][lane] = 0;
            } else {
                sums->term[2][lane] = 0;
                sums->radius[lane] = is_exact ? 0 : norm * error;
            }
        }
}

/* A permutation of 0 to count - 1 that goes up from about `start` and then down from it. Where entries decay away from
   the diagonal, starting at the diagonal brings the large terms first, so that the deep stage can skip the small
   ones. */
RBL_INLINE int64_t outward(int64_t at, int64_t start, int64_t count) {
    start = rbl_max(rbl_min(start, count - 1), 0);
    return start + at < count ? start + at : count - 1 - at;
}

RBL_INLINE int64_t diagonal_term(const rbl_product *product, int64_t row) {
    return (int64_t)((double)row * (double)product->terms / (double)product->lines[RBL_LEFT]);
}

/* Adds the packed terms to one patch. `start` is the term to start near. */
static void add_to_patch(const sum_tile *tile, rbl_stage stage, int at, int depth, int64_t start) {
    const int strip = at / tile->groups[RBL_RIGHT], group = at % tile->groups[RBL_RIGHT];
    const int chunks = (int)rbl_pieces(depth, CHUNK);
    const uint64_t lanes = tile->undecided[at];
    for (int to = 0; to < tile->parts; to++)
        for (int from = 0; from < tile->parts; from++) {
            patch *sums = &tile->sums[at * tile->parts + to];
            const panels terms = {panel_of(tile, RBL_LEFT, strip, rbl_left_part(to, from)),
                                  panel_of(tile, RBL_RIGHT, group, from + rbl_is_negated(to, from)), tile->shape.depth,
                                  depth};
            if (stage == RBL_SHALLOW) {
                add_shallow(sums, terms, lanes);
                continue;
            }
            for (int turn = 0; turn < chunks; turn++) {
                const int chunk = (int)outward(turn, start / CHUNK, chunks), first = chunk * CHUNK;
                const chunk_sizes a = sizes_of(tile, RBL_LEFT, strip, rbl_left_part(to, from))[chunk];
                const chunk_sizes b = sizes_of(tile, RBL_RIGHT, group, from)[chunk];
                const panels some = {terms.left + first * STRIP, terms.right + first, terms.pitch,
                                     (int)rbl_min(CHUNK, depth - first)};
                if ((a.total == 0 || b.total == 0) && rbl_is_finite(a.total + b.total))
                    continue;
                if (stage == RBL_DEEP)
                    add_deep(sums, some, lanes, a.least * b.least < RBL_LEAST_SAFE_PRODUCT ? RBL_UNDERFLOW_LOSS : 0);
                else
                    add_to_balls(sums, some, lanes);
            }
        }
}

static void add_all_terms(const rbl_product *product, const sum_tile *tile, rbl_stage stage) {
    const rbl_range rows = range_of(tile->corner.i, tile->groups[RBL_LEFT] * STRIP);
    const rbl_range cols = range_of(tile->corner.j, tile->groups[RBL_RIGHT] * PATCH_COLUMNS);
    const rbl_range terms = rbl_terms_of_block(product, rows, cols);
    const int64_t steps = rbl_pieces(rbl_length(terms), tile->shape.depth);
    const int64_t middle = diagonal_term(product, (rows.begin + rows.end) / 2) - terms.begin;
    for (int64_t step = 0; step < steps; step++) {
        const int64_t term = terms.begin + outward(step, middle / tile->shape.depth, steps) * tile->shape.depth;
        const int depth = (int)rbl_min(tile->shape.depth, terms.end - term);
        pack_terms(product, tile, term, depth, stage != RBL_SHALLOW);
        for (int at = 0; at < patch_count(tile); at++)
            if (tile->undecided[at])
                add_to_patch(tile, stage, at, depth, diagonal_term(product, corner_of(tile, at).i) - term);
    }
}

/* Sums afresh, by the given stage, the patches that have undecided entries, and writes the entries that this
   decides. */
static void run_stage(const rbl_residue_job *job, const rbl_factors *factors, const sum_tile *tile, rbl_stage stage) {
    const rbl_product *product = &job->product;
    line_bounds bounds;
    if (stage == RBL_SHALLOW)
        find_line_bounds(job, tile, &bounds);
    for (int at = 0; at < patch_count(tile); at++)
        if (stage == RBL_SHALLOW)
            anchor_patch(tile, &bounds, at, true, 0);
        else if (tile->undecided[at])
            memset(&tile->sums[at * tile->parts], 0, tile->parts * sizeof(patch));
    add_all_terms(product, tile, stage);
    for (int at = 0; at < patch_count(tile); at++) {
        const rbl_entry corner = corner_of(tile, at);
        const patch *sums = &tile->sums[at * tile->parts];
        uint64_t *lanes = &tile->undecided[at];
        if (!*lanes)
            continue;
        if (stage == RBL_SHALLOW)
            anchor_patch(tile, &bounds, at, false, (double)(product->terms * tile->parts));
        if (tile->is_lifted) {
            double lifts[PATCH];
            outer_product(&tile->lifts[RBL_LEFT][corner.i - tile->corner.i],
                          &tile->lifts[RBL_RIGHT][corner.j - tile->corner.j], lifts);
            *lanes = finish_lifted_patch(product, factors, corner, sums, lifts, *lanes);
        } else {
            *lanes = finish_patch(product, factors, corner, sums, *lanes);
        }
    }
}

/* No stage can decide an entry whose row or column is not finite, so those are done first, one at a time. */
static void compute_nonfinite_lines(const rbl_residue_job *job, const rbl_factors *factors, const sum_tile *tile) {
    for (int side = 0; side < 2; side++)
        for (int line = 0; line < tile->groups[side] * group_lines(side); line++) {
            const int group = line / group_lines(side), width = tile->groups[RBL_RIGHT];
            const bool is_finite = line_of(job, side, first_line(tile, side) + line).is_finite;
            for (int other = 0; other < tile->groups[!side] && !is_finite; other++) {
                const int at = side == RBL_LEFT ? group * width + other : other * width + group;
                const uint64_t lanes =
                    tile->undecided[at] &
                    (side == RBL_LEFT ? FIRST_ROW << line % STRIP : FIRST_COLUMN << line % PATCH_COLUMNS * STRIP);
                count_as_summed(job, lanes);
                compute_lanes(job, factors, corner_of(tile, at), lanes);
                tile->undecided[at] ^= lanes;
            }
        }
}

/* Whether a stage costs less than summing the undecided entries one at a time. Costs are in units of the time to pack
   one line. */
static bool stage_pays(const sum_tile *tile) {
    enum { ENTRY_COST = 3, PATCH_COST = 10 };
    int64_t gain = -tile->groups[RBL_LEFT] * STRIP - tile->groups[RBL_RIGHT] * PATCH_COLUMNS;
    for (int at = 0; at < patch_count(tile); at++)
        gain += tile->undecided[at] ? ENTRY_COST * __builtin_popcountll(tile->undecided[at]) - PATCH_COST : 0;
    return gain > 0;
}

static void sum_one_tile(const rbl_residue_job *job, const rbl_factors *factors, sum_tile *tile) {
    const rbl_product *product = &job->product;
    for (int side = 0; side < 2; side++) {
        const int64_t lines = rbl_min(tile->shape.lines[side], product->lines[side] - first_line(tile, side));
        tile->groups[side] = (int)rbl_pieces(lines, group_lines(side));
    }
    for (int at = 0; at < patch_count(tile); at++)
        tile->undecided[at] = stored_lanes(product, corner_of(tile, at));
    if (job->survey)
        compute_nonfinite_lines(job, factors, tile);
    rbl_stage stage = rbl_is_nonzero(factors->alpha) ? job->first_stage : RBL_BY_ENTRY;
    if (stage != RBL_BY_ENTRY)
        choose_lifts(job, tile);
    if (stage == RBL_SHALLOW)
        run_stage(job, factors, tile, stage++);
    for (int at = 0; at < patch_count(tile); at++)
        count_as_summed(job, tile->undecided[at]);
    while (stage != RBL_BY_ENTRY && stage <= RBL_BALLS && stage_pays(tile))
        run_stage(job, factors, tile, stage++);
    for (int at = 0; at < patch_count(tile); at++)
        if (stage <= RBL_BALLS)
            compute_lanes(job, factors, corner_of(tile, at), tile->undecided[at]);
        else
            accumulate_lanes(job, factors, corner_of(tile, at), tile->undecided[at]);
}

typedef struct {
    const rbl_residue_job *job;
    tile_shape shape;
    char *memory; /* `bytes` for each worker, or null for least_shape, which fits on the stack */
    size_t bytes;
} sum_task;

static const tile_shape least_shape = {{STRIP, PATCH_COLUMNS}, BLOCK_TERMS};

/* Workers take turns at tiles, which evens out triangles. */
static void sum_tiles(const sum_task *task, rbl_worker worker, void *memory) {
    const rbl_residue_job *job = task->job;
    const rbl_product *product = &job->product;
    const rbl_factors factors = rbl_factors_of(product);
    const int height = task->shape.lines[RBL_LEFT], width = task->shape.lines[RBL_RIGHT];
    const int64_t down = rbl_pieces(product->lines[RBL_LEFT], height),
                  across = rbl_pieces(product->lines[RBL_RIGHT], width);
    sum_tile tile = {.shape = task->shape, .parts = rbl_parts_of(product)};
    lay_out_sum_tile(&tile, memory);
    int turn = 0;
    for (int64_t at = 0; at < rbl_length(job->members) * down * across && !rbl_changes_nothing(&factors); at++) {
        tile.corner =
            (rbl_entry){job->members.begin + at / down / across, at % down * height, at / down % across * width};
        if (rbl_touches_output(product, (rbl_range){tile.corner.i, tile.corner.i + height},
                               (rbl_range){tile.corner.j, tile.corner.j + width}) &&
            rbl_takes_turn(worker, &turn))
            sum_one_tile(job, &factors, &tile);
    }
}

static __attribute__((noinline)) void sum_tiles_on_stack(const sum_task *task, rbl_worker worker) {
    _Alignas(64) char
        memory[lay_out_sum_tile(&(sum_tile){.shape = least_shape, .parts = rbl_parts_of(&task->job->product)}, NULL)];
    sum_tiles(task, worker, memory);
}

static void sum_share(const void *shared, rbl_worker worker) {
    const sum_task *task = shared;
    if (task->memory)
        sum_tiles(task, worker, task->memory + worker.index * task->bytes);
    else
        sum_tiles_on_stack(task, worker);
}

/* Chooses the largest equal tiles that fit in the budget and give each thread several. */
static sum_task plan_sum_tiles(rbl_call *call, const rbl_residue_job *job, int threads) {
    enum { TILES_PER_THREAD = 4 };
    const rbl_product *product = &job->product;
    const int parts = rbl_parts_of(product);
    const bool is_tiny = product->lines[RBL_LEFT] <= STRIP && product->lines[RBL_RIGHT] <= PATCH_COLUMNS;
    for (int most = MOST_TILE_LINES; most >= STRIP && !is_tiny; most -= most > 4 * STRIP ? 2 * STRIP : STRIP) {
        const int64_t depth =
            rbl_min(rbl_min(MOST_DEPTH / parts, 4 * most), rbl_round_up(rbl_max(product->terms, 1), BLOCK_TERMS));
        sum_tile tile = {.shape.depth = (int)depth, .parts = parts};
        int64_t tiles = rbl_length(job->members);
        for (int side = 0; side < 2; side++) {
            const int64_t pieces = rbl_pieces(product->lines[side], most);
            tile.shape.lines[side] = (int)rbl_round_up(rbl_pieces(product->lines[side], pieces), group_lines(side));
            tiles *= pieces;
        }
        const size_t bytes = lay_out_sum_tile(&tile, NULL);
        if (threads * bytes > rbl_budget_left(call) ||
            (threads > 1 && tiles < TILES_PER_THREAD * threads && most > STRIP))
            continue;
        char *memory = rbl_scratch(call, threads * bytes);
        if (!rbl_recover_from_lack_of_memory(call) && memory)
            return (sum_task){job, tile.shape, memory, bytes};
    }
    return (sum_task){job, least_shape, NULL, 0};
}

#endif
