/* Sums, norms and searches, in the order of arith/order/sum.h. */
#include "cpu/sum_lanes.h"

#include "arith/reduction.h"
#include "runtime/threads.h"

enum { CHUNKS_FOR_A_THREAD = 32, MOST_RUNS = 1024, MOST_RUNS_PER_THREAD = 32 };

/* Reduces one chunk. For a search the tag is only the chunk's start, and place_of finds the entry later. */
static partial reduce_contiguous(const rbl_reduce_problem *problem, const void *x, const void *y, bool narrow,
                                 int64_t start, int64_t count) {
    chunk c = {.x = x, .y = y, .reals = count * PARTS};
    if (problem->op == RBL_REDUCE_DOT) {
        if (RBL_COMPLEX && problem->conjugates_x)
            return make_partial(reduce_lanes(CONJUGATE_PRODUCTS, PACKED, &c), 0);
        return make_partial(
            HAS_NORM && narrow ? reduce_lanes(PRODUCTS, NARROW, &c) : reduce_lanes(PRODUCTS, PACKED, &c), 0);
    }
    if (!RBL_COMPLEX && problem->op == RBL_REDUCE_MAGNITUDES)
        return make_partial(reduce_lanes(MAGNITUDES, PACKED, &c), 0);
#if HAS_NORM
    if (problem->op == RBL_REDUCE_NORM) {
        const double sum = narrow ? reduce_lanes(SQUARES, NARROW, &c) : reduce_lanes(SQUARES, PACKED, &c);
        const int tag = problem->narrow_inputs ? 0 : norm_tag(sum);
        c.factor = rbl_power_of_two(-NORM_SHIFT * tag);
        return make_partial(tag ? reduce_lanes(SCALED_SQUARES, PACKED, &c) : sum, tag);
    }
#endif
    if (problem->op == RBL_REDUCE_SUM)
        return make_partial(reduce_lanes(VALUES, PACKED, &c), 0);
    c.padding = padding_of(problem);
    if (!problem->finds_smallest) /* this case gets its own loop, since it flips no signs */
        return make_partial(reduce_lanes(SIZES, PACKED, &c), start);
    c.factor = (real)-0.0;
    return make_partial(reduce_lanes(SIZES, PACKED, &c), start);
}

static void gather(const rbl_reduce_problem *problem, const rbl_strided *operand, int64_t start, int64_t count,
                   element *restrict copy) {
    for (int64_t i = 0; i < count; i++)
        copy[i] = term_of(problem, operand, start + i);
}

/* Reduces a chunk that is not contiguous. Strided dot products are common enough to be read in place, and anything else
   is copied first. */
static __attribute__((noinline)) partial reduce_scattered(const rbl_reduce_problem *problem, int64_t start,
                                                          int64_t count) {
    const rbl_strided *x = &problem->x, *y = &problem->y;
    const bool is_dot = problem->op == RBL_REDUCE_DOT;
    if (is_dot && !problem->narrow_inputs) {
        const int64_t size = sizeof(element);
        const chunk c = {x->first + start * x->step, y->first + start * y->step, count * PARTS,
                         .x_step = x->step / size, .y_step = y->step / size};
        return make_partial(RBL_COMPLEX && problem->conjugates_x ? reduce_lanes(CONJUGATE_PRODUCTS, STRIDED, &c)
                                                                 : reduce_lanes(PRODUCTS, STRIDED, &c),
                            0);
    }
    _Alignas(VECTOR_BYTES) element copies[2][SUM_CHUNK];
    gather(problem, x, start, count, copies[0]);
    if (is_dot)
        gather(problem, y, start, count, copies[1]);
    return reduce_contiguous(problem, copies[0], copies[1], false, start, count);
}

RBL_INLINE partial reduce_chunk(const rbl_reduce_problem *problem, int64_t start) {
    const int64_t count = rbl_min(SUM_CHUNK, problem->n - start);
    const bool narrow = HAS_NORM && problem->narrow_inputs;
    const int64_t size = narrow ? sizeof(float) : sizeof(element);
    if (problem->x.step != size || problem->y.step != size || problem->in_pairs)
        return reduce_scattered(problem, start, count);
    return reduce_contiguous(problem, problem->x.first + start * size, problem->y.first + start * size, narrow, start,
                             count);
}

/* Merges neighbours in pairs as they arrive, like the carries of a binary counter. */
typedef struct {
    partial waiting[64];
    int depth;
} pair_tree;

RBL_INLINE void add_leaf(rbl_reduce_op op, pair_tree *tree, int64_t number, partial leaf) {
    for (; number & 1; number /= 2)
        leaf = merged(op, tree->waiting[--tree->depth], leaf);
    tree->waiting[tree->depth++] = leaf;
}

RBL_INLINE partial root_of(rbl_reduce_op op, pair_tree *tree) {
    partial root = empty_partial(op);
    while (tree->depth > 0)
        root = merged(op, tree->waiting[--tree->depth], root);
    return root;
}

static partial reduce_run(const rbl_reduce_problem *problem, int64_t first_chunk, int64_t chunks) {
    pair_tree tree;
    tree.depth = 0;
    for (int64_t i = 0; i < chunks && (first_chunk + i) * SUM_CHUNK < problem->n; i++)
        add_leaf(problem->op, &tree, i, reduce_chunk(problem, (first_chunk + i) * SUM_CHUNK));
    return root_of(problem->op, &tree);
}

typedef struct {
    const rbl_reduce_problem *problem;
    int64_t runs, chunks_per_run;
    partial *results;
} shared_runs;

static void reduce_share(const void *job, rbl_worker worker) {
    const shared_runs *work = job;
    const rbl_range share = rbl_share(worker, work->runs, 1);
    for (int64_t run = share.begin; run < share.end; run++)
        work->results[run] = reduce_run(work->problem, run * work->chunks_per_run, work->chunks_per_run);
}

static __attribute__((noinline)) partial reduce_chunks(const rbl_call *call, const rbl_reduce_problem *problem) {
    const int64_t chunks = rbl_pieces(problem->n, SUM_CHUNK);
    const int threads = rbl_threads_for(call, chunks << (problem->op == RBL_REDUCE_DOT), CHUNKS_FOR_A_THREAD);
    if (threads == 1)
        return reduce_run(problem, 0, chunks);
    partial results[MOST_RUNS];
    shared_runs work = {problem, chunks, 1, results};
    while (work.runs > rbl_min(MOST_RUNS, MOST_RUNS_PER_THREAD * threads)) {
        work.chunks_per_run *= 2;
        work.runs = rbl_pieces(chunks, work.chunks_per_run);
    }
    rbl_parallel(call, threads, reduce_share, &work);
    pair_tree tree;
    tree.depth = 0;
    for (int64_t run = 0; run < work.runs; run++)
        add_leaf(problem->op, &tree, run, results[run]);
    return root_of(problem->op, &tree);
}

static bool row_holds(const real *row, real size, real sign) {
    lane_numbers found = {0};
    for (int v = 0; v < ROW_VECTORS; v++) {
        const vector sizes = sizes_of(vector_load(row + v * VECTOR_REALS), sign);
        found |= ~(sizes < vector_broadcast(size));
    }
    return vector_any(found);
}

/* The first entry of the winning chunk that has the winning size, or is NaN. */
static __attribute__((noinline)) int64_t place_of(const rbl_reduce_problem *problem, partial best) {
    const real size = real_part(best.value), sign = problem->finds_smallest ? (real)-0.0 : 0;
    int64_t i = best.tag;
    while (problem->x.step == sizeof(element) && i + SUM_LANES < problem->n &&
           !row_holds((const real *)problem->x.first + i * PARTS, size, sign))
        i += SUM_LANES;
    for (; i < problem->n - 1; i++) {
        const real candidate = search_size(problem, term_of(problem, &problem->x, i));
        if (candidate == size || is_nan(candidate))
            break;
    }
    return i;
}

void RBL_KERNEL(reduce)(rbl_call *call, const rbl_reduce_problem *problem) {
    partial total = problem->n > 0 && problem->n <= SUM_CHUNK ? reduce_chunk(problem, 0) : reduce_chunks(call, problem);
    if (problem->op == RBL_REDUCE_SEARCH && problem->n > 0)
        total.tag = place_of(problem, total);
    store_reduction(problem, total);
}
