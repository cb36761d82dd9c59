/* The chains of a matrix product in a format. A thread takes a tile of the sums, and packs a few steps of its factors
   at a time, with their random words. It then applies those steps to one patch after another, where a patch is the sums
   that fit in the registers. */
#include "cpu/formats/tiles.h"

#include "cpu/formats/lanes.h"

#include "arith/formats/steps.h"
#include "runtime/threads.h"

enum {
    PATCH_VECTORS = LANE_COUNT == 8 ? 2 : 4, /* hiding the latency of a step is worth a few spills */
    PATCH_ROWS = PATCH_VECTORS * LANE_COUNT,
    PATCH_COLS = LANE_COUNT,
    LARGEST_TILE = 256,
    SMALLEST_TILE = 32,
    PACKED_STEPS = 128,
    TILES_FOR_A_THREAD = 4,
    STEPS_FOR_A_THREAD = 1 << 18
};

/* The packed factors: for each vector of lines, its steps in order. `words` is filled only for steps that use random
   words. */
typedef struct {
    lanes *values;
    lane_bits *words;
} panel;

typedef struct {
    const rbl_format_product *product;
    rbl_step step;
    int64_t size; /* the number of rows, and of columns, in a whole tile */
    char *scratch;
} tile_job;

/* The part of a tile that one call of run_patch computes. */
typedef struct {
    panel left, right;
    int64_t steps, rows, cols, ld;
    double *sums;
    bool starts;
} patch;

/* Packs the given steps of a factor, and pads its lines with zeros to a whole patch. */
static void pack(const tile_job *job, const format_tile *tile, factor_side side, int64_t lines, rbl_range steps,
                 panel to) {
    const rbl_format_product p = *job->product; /* a local copy, so that stores cannot alias it */
    const int64_t size = rbl_real_size(p.context.type), length = rbl_length(steps);
    const int halves = rbl_part_count(p.context.type);
    const bool moderates = job->step == RBL_STEP_BINARY64;
    for (int64_t line = 0; line < rbl_round_up(lines, side == LEFT ? PATCH_ROWS : PATCH_COLS); line += LANE_COUNT) {
        const int count = (int)rbl_min(LANE_COUNT, lines - line);
        for (int half = 0; half < halves; half++) {
            const factor_place place = find_factor(&p, tile, side, count > 0 ? line : 0, steps.begin + half);
            const lanes signs = all(place.is_negated ? -0.0 : 0.0);
            for (int64_t s = half, term = 0; s < length; s += halves, term++) {
                const lanes x =
                    load_reals(place.address + term * place.to_next_term * size, size == 4, place.to_next_line, count);
                to.values[s] = vector_flipped(moderates ? moderate_factor(x) : x, signs);
            }
        }
        for (int64_t s = 0; s < length && job->step >= RBL_STEP_DITHERED; s++)
            to.words[s] = draw_factor_words(&p, side, counter_of_factor(&p, tile, side, line, steps.begin + s));
        to.values += length;
        to.words += length;
    }
}

RBL_INLINE lanes load_sums(const patch *at, int64_t v, int64_t j) {
    const bool is_stored = !at->starts && j < at->cols;
    return is_stored ? vector_load_upto(at->sums + j * at->ld + v * LANE_COUNT, at->rows - v * LANE_COUNT) : all(0);
}

RBL_INLINE void store_sums(const patch *at, int64_t v, int64_t j, lanes sums) {
    if (j < at->cols)
        vector_store_upto(at->sums + j * at->ld + v * LANE_COUNT, sums, at->rows - v * LANE_COUNT);
}

RBL_INLINE lane_bits right_words(const patch *at, int64_t s, int j) {
    return (lane_bits)all(((const double *)(at->right.words + s))[j]);
}

RBL_INLINE lanes right_factor(const patch *at, int64_t s, int j) {
    return all(((const double *)(at->right.values + s))[j]);
}

RBL_INLINE void run_quick_patch(rbl_step step, bool is_unfused, const rbl_format_context *context, const patch *at) {
    quick_chains chains[PATCH_VECTORS]; /* a shared state would make each step wait for the one before */
    lanes sums[PATCH_VECTORS][PATCH_COLS];
    UNROLLED
    for (int v = 0; v < PATCH_VECTORS; v++) {
        chains[v] = new_quick_chains(context);
        UNROLLED
        for (int j = 0; j < PATCH_COLS; j++) {
            sums[v][j] = load_sums(at, v, j);
            chains[v].sums.trough = updated_trough(chains[v].sums.trough, binades_of(sums[v][j]));
        }
    }
    for (int64_t s = 0; s < at->steps; s++) {
        UNROLLED
        for (int e = 0; e < PATCH_VECTORS * PATCH_COLS; e++) {
            const int v = e % PATCH_VECTORS, j = e / PATCH_VECTORS;
            sums[v][j] = quick_step(step, is_unfused, context, &chains[v], at->left.values[v * at->steps + s],
                                    right_factor(at, s, j), sums[v][j], at->left.words[v * at->steps + s],
                                    right_words(at, s, j));
        }
    }
    UNROLLED
    for (int v = 0; v < PATCH_VECTORS; v++) {
        const bool doubts = is_in_doubt(step, is_unfused, context, &chains[v]);
        UNROLLED
        for (int j = 0; j < PATCH_COLS; j++)
            store_sums(at, v, j, doubts ? all(NAN) : sums[v][j]);
    }
}

RBL_INLINE void run_shifting_patch(rbl_step step, const rbl_format_context *context, const patch *at) {
    if (context->is_unfused)
        run_quick_patch(step, true, context, at);
    else
        run_quick_patch(step, false, context, at);
}

static void run_general_patch(const rbl_format_context *context, const patch *at) {
    lanes sums[PATCH_COLS];
    for (int v = 0; v < rbl_min(PATCH_VECTORS, rbl_pieces(at->rows, LANE_COUNT)); v++) {
        for (int j = 0; j < PATCH_COLS; j++)
            sums[j] = load_sums(at, v, j);
        for (int64_t s = 0; s < at->steps; s++)
            for (int j = 0; j < at->cols; j++)
                sums[j] = general_step(context, at->left.values[v * at->steps + s], right_factor(at, s, j), sums[j],
                                       at->left.words[v * at->steps + s], right_words(at, s, j));
        for (int j = 0; j < PATCH_COLS; j++)
            store_sums(at, v, j, sums[j]);
    }
}

static void run_patch(const tile_job *job, const patch *at) {
    const rbl_format_context *context = &job->product->context;
    switch (job->step) {
    case RBL_STEP_NEAREST:
        run_shifting_patch(RBL_STEP_NEAREST, context, at);
        break;
    case RBL_STEP_TOWARD_ZERO:
        run_shifting_patch(RBL_STEP_TOWARD_ZERO, context, at);
        break;
    case RBL_STEP_UP:
    case RBL_STEP_DOWN: /* only the thread's mode differs */
        run_shifting_patch(RBL_STEP_UP, context, at);
        break;
    case RBL_STEP_DITHERED:
        run_shifting_patch(RBL_STEP_DITHERED, context, at);
        break;
    case RBL_STEP_BINARY64:
        run_quick_patch(RBL_STEP_BINARY64, false, context, at);
        break;
    default:
        run_general_patch(context, at);
    }
}

static bool holds_nan(const double *sums, int64_t rows, int64_t cols, int64_t ld) {
    for (int64_t j = 0; j < cols; j++)
        for (int64_t i = 0; i < rows; i += LANE_COUNT)
            if (any_lane(lanes_with_nan(vector_load_upto(sums + j * ld + i, rows - i))))
                return true;
    return false;
}

static panel panel_from(panel whole, int64_t line, int64_t steps) {
    return (panel){whole.values + line / LANE_COUNT * steps, whole.words + line / LANE_COUNT * steps};
}

static void run_tile(const tile_job *job, const format_tile *tile, panel left, panel right) {
    const rbl_format_product *p = job->product;
    const int64_t rows = rbl_min(job->size, p->m - tile->i), cols = rbl_min(job->size, p->n - tile->j);
    if (job->step == RBL_STEP_REDO && !holds_nan(tile->sums, rows, cols, p->m))
        return;
    for (int64_t first = tile->steps.begin; first < tile->steps.end; first += PACKED_STEPS) {
        const int64_t steps = rbl_min(PACKED_STEPS, tile->steps.end - first);
        pack(job, tile, LEFT, rows, (rbl_range){first, first + steps}, left);
        pack(job, tile, RIGHT, cols, (rbl_range){first, first + steps}, right);
        for (int64_t j = 0; j < cols; j += PATCH_COLS)
            for (int64_t i = 0; i < rows; i += PATCH_ROWS)
                run_patch(job, &(patch){panel_from(left, i, steps), panel_from(right, j, steps), steps, rows - i,
                                        rbl_min(PATCH_COLS, cols - j), p->m, tile->sums + j * p->m + i,
                                        first == tile->steps.begin});
    }
}

/* The size of one packed array. A thread has four: for each factor, one of its numbers and one of random words. */
static size_t panel_bytes(const tile_job *job) {
    return (size_t)job->size * PACKED_STEPS * sizeof(double);
}

static void run_worker(const void *shared, rbl_worker worker) {
    const tile_job *job = shared;
    const size_t bytes = panel_bytes(job);
    char *own = job->scratch + 4 * bytes * (size_t)worker.index;
    const panel left = {(lanes *)own, (lane_bits *)(own + bytes)};
    const panel right = {(lanes *)(own + 2 * bytes), (lane_bits *)(own + 3 * bytes)};
    const int64_t tiles = count_tiles(job->product, job->size, job->size);
    for (int64_t number = worker.index; number < tiles; number += worker.count) {
        const format_tile tile = find_tile(job->product, job->size, job->size, number);
        run_tile(job, &tile, left, right);
    }
}

void RBL_UNTYPED_KERNEL(format_tiles)(rbl_call *call, const rbl_format_product *product, rbl_step step) {
    const int threads = rbl_threads_for(call, plane_size(product), rbl_pieces(STEPS_FOR_A_THREAD, product->k));
    tile_job job = {product, step, LARGEST_TILE, NULL};
    while (job.size > SMALLEST_TILE &&
           (job.size >= 2 * rbl_max(product->m, product->n) ||
            (threads > 1 && count_tiles(product, job.size, job.size) < (int64_t)TILES_FOR_A_THREAD * threads) ||
            4 * panel_bytes(&job) * (size_t)threads > rbl_budget_left(call)))
        job.size /= 2;
    job.scratch = rbl_scratch(call, 4 * panel_bytes(&job) * (size_t)threads);
    if (job.scratch)
        rbl_parallel(call, threads, run_worker, &job);
}
