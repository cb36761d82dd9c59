/* Matrix-vector products, in two steps. First, workers sweep tiles of one block of rows by one segment of columns, and
   store partial sums. Then they add those in pairs and finish y. A plain product with enough rows skips the first step,
   and its second step sums the chains too. */
#include "cpu/level2/dense_rows.h"
#include "cpu/level2/triangle.h"
#include "runtime/threads.h"

enum { BYTES_FOR_A_THREAD = 320 * 1024, TILES_PER_WORKER = 4, LEAST_TILE_COLUMNS = 32 };

/* Partial sums over aligned pieces of the terms. Each piece has an array with an entry for each sum that has a term in
   that piece. */
typedef struct {
    sum_pattern pattern;
    int64_t piece;
    /* In elements: from the start of a product's partial sums, and from one piece to the next. */
    int64_t offset, stride;
} partial_sums;

typedef struct {
    const rbl_matvec_problem *problem;
    scaling_plan plan;
    sum_kinds kinds;
    bool has_tiles, shares_members;
    partial_sums of_rows, of_columns;
    int64_t partial_elements;       /* the size of one product's partial sums */
    int64_t array, worker_elements; /* the length of each of a worker's arrays, which covers a block, and their total */
    element *scratch;
} product_job;

/* One worker's part in one product. */
typedef struct {
    const product_job *job;
    rbl_worker worker;
    element *partials, *arrays, *y;
    row_block block;
} product_share;

static int64_t power_of_two_from(int64_t least, int64_t wanted) {
    while (least < wanted)
        least *= 2;
    return least;
}

/* The sums that have any of the terms, widened to whole multiples of LANES. */
RBL_INLINE rbl_range sums_reached(const sum_pattern *pattern, rbl_range terms) {
    const sum_pattern reverse = {pattern->terms, pattern->sums, pattern->after, pattern->before};
    const rbl_range sums = terms_of(&reverse, terms);
    return (rbl_range){sums.begin & -(int64_t)LANES, (sums.end + LANES - 1) & -(int64_t)LANES};
}

/* The address of one partial sum, for the piece that holds the given term. */
RBL_INLINE element *partial_at(const product_share *share, const partial_sums *partials, int64_t term, int64_t sum) {
    const int64_t piece = term >> __builtin_ctzll(partials->piece);
    const int64_t first = sums_reached(&partials->pattern, range_of(piece * partials->piece, 1)).begin;
    return share->partials + partials->offset + piece * partials->stride + (sum - first);
}

RBL_INLINE void clear(element *sums, int64_t count) {
    memset(sums, 0, rbl_max(count, 0) * sizeof *sums);
}

RBL_INLINE void add_array(element *sums, const element *more, int64_t count) {
    for (int64_t i = 0; i < count; i += VECTOR_ELEMENTS)
        store_elements(sums + i, load_elements(sums + i) + load_elements(more + i));
}

static void sweep_chain(const product_share *share, rbl_range columns, element *sums) {
    if (share->job->kinds == ROW_SUMS)
        sweep(&share->block, ROW_SUMS, columns, sums);
    else
        sweep(&share->block, BOTH_SUMS, columns, sums);
}

/* A pairwise summation tree for each of some neighbouring sums. The leaves are the partial sums, or chains if
   `partials` is null. */
typedef struct {
    const product_share *share;
    const sum_pattern *pattern;
    const partial_sums *partials;
    rbl_range sums;
} tree;

/* Puts the sums of the terms in `total`, which must hold zeros. Each level of the tree uses another of the spare
   arrays. */
static void add_in_pairs(const tree *t, rbl_range terms, element *total, element *spare) { // NOLINT(misc-no-recursion)
    const int64_t differing_bits = terms.begin ^ (terms.end - 1);
    if (differing_bits >= (t->partials ? t->partials->piece : CHAIN)) {
        const int64_t middle = (terms.end - 1) & -((int64_t)1 << (63 - __builtin_clzll(differing_bits)));
        const rbl_range left = {terms.begin, middle}, right = {middle, terms.end};
        const rbl_range reached = overlap(sums_reached(t->pattern, right), t->sums);
        const int64_t first = reached.begin - t->sums.begin, count = rbl_length(reached);
        add_in_pairs(t, left, total, spare);
        clear(spare + first, count);
        add_in_pairs(t, right, spare, spare + t->share->job->array);
        add_array(total + first, spare + first, count);
    } else if (t->partials) {
        const rbl_range reached = overlap(sums_reached(t->pattern, terms), t->sums);
        add_array(total + (reached.begin - t->sums.begin),
                  partial_at(t->share, t->partials, terms.begin, reached.begin), rbl_length(reached));
    } else {
        sweep_chain(t->share, terms, total);
    }
}

/* Sums the given terms into `total`, which is written up to a multiple of LANES. */
static void sum_terms(const product_share *share, const partial_sums *family, bool from_partials, rbl_range sums,
                      rbl_range terms, element *total) {
    const tree t = {share, &family->pattern, from_partials ? family : NULL,
                    range_of(sums.begin, rbl_round_up(rbl_length(sums), LANES))};
    element *spare = share->arrays + 2 * share->job->array;
    if (!from_partials && !is_empty(terms) && rbl_is_dense(&share->job->problem->a)) {
        sum_dense_rows(&share->block, terms, total, spare, share->job->array);
        return;
    }
    clear(total, rbl_length(t.sums));
    if (!is_empty(terms))
        add_in_pairs(&t, terms, total, spare);
}

static void sweep_tile(product_share *share, rbl_range rows, rbl_range segment) {
    const product_job *job = share->job;
    const rbl_range columns = overlap(segment, terms_of(&job->of_rows.pattern, rows));
    const rbl_range reached = overlap(rows, terms_of(&job->of_columns.pattern, columns));
    row_block *block = &share->block;
    block->rows = rows;
    if (job->kinds & COLUMN_SUMS) {
        const rbl_range padded = overlap(segment, sums_reached(&job->of_columns.pattern, rows));
        const int64_t skipped = reached.begin - rows.begin;
        block->x_of_rows =
            contiguous_entries(block->x, job->problem->x.increment, block->turns, reached, share->arrays + skipped) -
            skipped;
        block->first_column = padded.begin;
        block->column_sums = partial_at(share, &job->of_columns, rows.begin, padded.begin);
        clear(block->column_sums, rbl_length(padded));
    }
    if (job->kinds == COLUMN_SUMS) {
        sweep(block, COLUMN_SUMS, columns, NULL);
        return;
    }
    element *total = share->arrays + job->array;
    const int64_t first = reached.begin & -(int64_t)LANES;
    if (is_cached_triangle(job->problem))
        sum_triangle(block, columns, total, (chain_counter){total + job->array, job->array});
    else
        sum_terms(share, &job->of_rows, false, rows, columns, total);
    memcpy(partial_at(share, &job->of_rows, segment.begin, first), total + (first - rows.begin),
           rbl_round_up(reached.end - first, LANES) * sizeof *total);
}

static void sweep_tiles(product_share *share) {
    const sum_pattern *pattern = &share->job->of_rows.pattern;
    const int64_t width = share->job->of_rows.piece;
    int turn = 0;
    for (int64_t top = 0; top < pattern->sums; top += BLOCK) {
        const rbl_range rows = rbl_piece_at(top, BLOCK, pattern->sums), columns = terms_of(pattern, rows);
        for (int64_t left = columns.begin & -width; left < columns.end && !is_empty(columns); left += width) {
            if (rbl_takes_turn(share->worker, &turn))
                sweep_tile(share, rows, range_of(left, width));
        }
    }
}

static void store_results(const product_share *share, rbl_range outputs, const element *sums) {
    const scaling_plan plan = share->job->plan;
    const int64_t increment = share->job->problem->y.increment;
    element *y = share->y + outputs.begin * increment;
    const int64_t count = rbl_length(outputs);
    if (increment == 1 && plan.has_sum && plan.across == 0 && plan.pass != RBL_THIRD_SUM_PASS) {
        for (int64_t i = 0; i < count; i++) /* the same loop, which the compiler can now vectorise */
            store_scaled(&plan, sums[i], y + i);
    } else {
        for (int64_t i = 0; i < count; i++)
            store_scaled(&plan, sums[i], y + i * increment);
    }
}

static void finish_outputs(product_share *share, rbl_range outputs) {
    const product_job *job = share->job;
    const partial_sums *family = job->kinds & ROW_SUMS ? &job->of_rows : &job->of_columns;
    element *sums = share->arrays, *column_sums = sums + job->array;
    share->block.rows = outputs;
    sum_terms(share, family, job->has_tiles, outputs, terms_of(&family->pattern, outputs), sums);
    if (job->kinds == BOTH_SUMS && job->plan.has_sum) {
        sum_terms(share, &job->of_columns, true, outputs, terms_of(&job->of_columns.pattern, outputs), column_sums);
        const rbl_matvec_problem problem = *job->problem; /* a local copy, so that stores cannot alias it */
        const int turns = job->plan.turns;
        for (int64_t i = 0; i < rbl_length(outputs); i++)
            sums[i] = add_diagonal_term(&problem, turns, outputs.begin + i, element_add(sums[i], column_sums[i]));
    }
    store_results(share, outputs, sums);
}

static void multiply_member(product_share *share, int64_t member) {
    const product_job *job = share->job;
    const rbl_matvec_problem *problem = job->problem;
    if (job->plan.has_sum) {
        share->block.a = member_of(&problem->a.storage, member);
        share->block.x = member_of(&problem->x.storage, member);
    }
    share->y = member_of(&problem->y.storage, member);
    if (job->plan.has_sum && job->has_tiles) {
        sweep_tiles(share);
        rbl_barrier(share->worker);
    }
    const int64_t outputs = problem->a.transposed ? problem->n : problem->m, workers = share->worker.count;
    const int64_t height =
        workers == 1 ? BLOCK
                     : rbl_round_up(rbl_pieces(outputs, rbl_round_up(rbl_pieces(outputs, BLOCK), workers)), LANES);
    for (int64_t top = share->worker.index * height; top < outputs; top += workers * height)
        finish_outputs(share, rbl_piece_at(top, height, outputs));
}

static void multiply(const void *argument, rbl_worker worker) {
    const product_job *job = argument;
    const int64_t own = job->worker_elements + (job->shares_members ? job->partial_elements : 0);
    product_share share = {
        job, worker, job->scratch, job->scratch + job->partial_elements + worker.index * own,
        .block = {job->problem, &job->of_columns.pattern, .turns = job->plan.turns, prefetch_distance(job->problem)}};
    rbl_range members = {0, job->problem->members};
    if (job->shares_members) {
        members = rbl_share(worker, members.end, 1);
        share.worker = (rbl_worker){0, 1};
        share.partials = share.arrays - job->partial_elements;
    }
    for (int64_t member = members.begin; member < members.end; member++) {
        if (member > members.begin)
            rbl_barrier(share.worker);
        multiply_member(&share, member);
    }
}

/* Gives the partial sums their place in the workspace. */
static void lay_out(product_job *job, partial_sums *partials) {
    const sum_pattern *pattern = &partials->pattern;
    const int64_t reach = rbl_min(pattern->sums, partials->piece + pattern->before + pattern->after + LANES);
    partials->offset = job->partial_elements;
    partials->stride = rbl_round_up(reach, LANES);
    job->partial_elements += partials->stride * ((pattern->terms >> __builtin_ctzll(partials->piece)) + 1);
}

static void plan_tiles(product_job *job, int64_t workers) {
    const sum_pattern *rows = &job->of_rows.pattern;
    const int64_t blocks = rbl_pieces(rows->sums, BLOCK), enough_tiles = workers == 1 ? 1 : TILES_PER_WORKER * workers;
    const bool even_rows_suffice = rbl_is_dense(&job->problem->a) && rows->sums >= workers * CHUNK / 2;
    job->has_tiles = job->kinds != ROW_SUMS || (blocks < enough_tiles && !even_rows_suffice);
    if (!job->has_tiles)
        return;
    const int64_t width = most_terms(rows, BLOCK);
    job->of_rows.piece =
        power_of_two_from(LEAST_TILE_COLUMNS, blocks >= enough_tiles ? width : width * blocks / enough_tiles);
    job->of_columns.piece = BLOCK;
    if (job->kinds & ROW_SUMS)
        lay_out(job, &job->of_rows);
    if (job->kinds & COLUMN_SUMS)
        lay_out(job, &job->of_columns);
}

void RBL_KERNEL(matvec)(rbl_call *call, const rbl_matvec_problem *problem) {
    product_job job = {problem, plan_scaling(&problem->scaling),
                       is_symmetric(problem)   ? BOTH_SUMS
                       : problem->a.transposed ? COLUMN_SUMS
                                               : ROW_SUMS,
                       .of_rows = {row_pattern(problem)}, .of_columns = {column_pattern(problem)}};
    if (!job.plan.writes_c)
        return;
    const int64_t width = most_terms(&job.of_rows.pattern, 1);
    if (width == 0 || !job.plan.has_sum)
        job.of_rows.pattern.terms = job.of_columns.pattern.terms = 0;
    const int64_t bytes = problem->m * (width + CHAIN) * (int64_t)sizeof(element) >> !rbl_is_dense(&problem->a);
    const int threads = rbl_threads_for(call, bytes * problem->members, BYTES_FOR_A_THREAD);
    job.shares_members = threads > 1 && (problem->members >= 2 * threads || bytes < 2 * BYTES_FOR_A_THREAD);
    const int workers = job.shares_members ? threads : rbl_threads_for(call, bytes, BYTES_FOR_A_THREAD);
    plan_tiles(&job, job.shares_members ? 1 : workers);

    const int64_t longest = rbl_max(problem->m, problem->n), levels = 64 - __builtin_clzll(longest / CHAIN + 1);
    job.array = rbl_round_up(rbl_min(longest, BLOCK), LANES) + LANES; /* the extra LANES spreads them over cache sets */
    job.worker_elements = (2 + levels) * job.array;
    job.scratch =
        rbl_scratch(call, (workers * job.worker_elements + (job.shares_members ? workers : 1) * job.partial_elements) *
                              sizeof(element));
    if (job.scratch)
        rbl_parallel(call, workers, multiply, &job);
}
