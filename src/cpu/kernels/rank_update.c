/* Rank-one and rank-two updates. Workers take tiles in turn, and go down each column of a tile. */
#include "arith/order/rank_update.h"
#include "cpu/level2/elements.h"
#include "runtime/threads.h"

enum { TILE_ROWS = 8192 / sizeof(element), IN_PLACE_TILE_ROWS = 16 * TILE_ROWS, BYTES_FOR_A_THREAD = 256 * 1024 };

/* What one term adds to one column. */
typedef struct {
    const element *x; /* starts at the column's first stored row in the tile */
    multiplier factor, turned_factor;
    vector along, across;
} column_term;

RBL_INLINE vector add_weighted_products(vector a, vector weight, vector x, multiplier y) {
    return vector_fma(weight, add_crossed_terms(y.straight * x, x, y), a);
}

/* The new values of at most `count` entries from row i on. */
RBL_INLINE vector updated_entries(const column_term *terms, int rank, bool has_across, const element *a, int64_t i,
                                  int64_t count) {
    vector entries = vector_load_upto((const real *)(a + i), count * PARTS);
    UNROLLED for (int t = 0; t < rank; t++) {
        const vector x = vector_load_upto((const real *)(terms[t].x + i), count * PARTS);
        entries = add_weighted_products(entries, terms[t].along, x, terms[t].factor);
        if (has_across)
            entries = add_weighted_products(entries, terms[t].across, x, terms[t].turned_factor);
    }
    return entries;
}

/* The first and the last vector may be unaligned, and overlap the aligned ones. So they are computed before any of
   those is stored. */
RBL_INLINE void update_column(const column_term *terms, int rank, bool has_across, element *a, int64_t count) {
    if (count < VECTOR_ELEMENTS) {
        vector_store_upto((real *)a, updated_entries(terms, rank, has_across, a, 0, count), count * PARTS);
        return;
    }
    const int64_t last = count - VECTOR_ELEMENTS;
    const vector head = updated_entries(terms, rank, has_across, a, 0, VECTOR_ELEMENTS);
    const vector tail = updated_entries(terms, rank, has_across, a, last, VECTOR_ELEMENTS);
    const int64_t aligned = VECTOR_ELEMENTS - (int64_t)((uintptr_t)a % VECTOR_BYTES / sizeof(element));
    _Pragma("GCC unroll 4") for (int64_t i = aligned; i < last; i += VECTOR_ELEMENTS)
        store_elements(a + i, updated_entries(terms, rank, has_across, a, i, VECTOR_ELEMENTS));
    store_elements(a, head);
    store_elements(a + last, tail);
}

typedef struct {
    const rbl_rank_update_problem *problem;
    scaling_plan plans[2];
    int64_t tile_columns;
} update_job;

/* down[t] holds the left factors of term t, from the tile's first row on. */
RBL_INLINE void update_tile(const update_job *job, int rank, bool has_across, const element *const *down,
                            rbl_range rows, rbl_range columns) {
    /* Local copies, so that stores cannot alias them. */
    const rbl_rank_update_problem copy = *job->problem, *problem = &copy;
    const scaling_plan plans[2] = {job->plans[0], job->plans[1]};
    for (int64_t j = columns.begin; j < columns.end; j++) {
        const rbl_range stored = overlap(rbl_stored_rows(&problem->a, j, problem->m), rows);
        column_term terms[2];
        UNROLLED for (int t = 0; t < rank; t++) {
            const rbl_vector *y = t ? &problem->x : &problem->y;
            const scaling_plan *plan = &plans[t];
            const element factor = column_factor(problem, plan, member_of(&y->storage, 0)[j * y->increment]);
            terms[t] = (column_term){down[t] + (stored.begin - rows.begin), broadcast_multiplier(factor),
                                     broadcast_multiplier(turned(factor, 1)), vector_broadcast(plan->along),
                                     vector_broadcast(plan->across)};
        }
        element *column = member_of(&problem->a.storage, 0) + rbl_stored_offset(&problem->a, 0, j);
        update_column(terms, rank, has_across, column + stored.begin, rbl_length(stored));
        if (RBL_COMPLEX && problem->a.structure == RBL_HERMITIAN && j >= rows.begin && j < rows.end)
            column[j] = make_element(real_part(column[j]), 0);
    }
}

static void update_any_tile(const update_job *job, const element *const *down, rbl_range rows, rbl_range columns) {
    const bool has_across = RBL_COMPLEX && job->plans[0].across != 0;
    if (job->problem->rank == 1 && !has_across)
        update_tile(job, 1, false, down, rows, columns);
    else if (job->problem->rank == 1)
        update_tile(job, 1, true, down, rows, columns);
    else if (!has_across)
        update_tile(job, 2, false, down, rows, columns);
    else
        update_tile(job, 2, true, down, rows, columns);
}

static const element *left_factors(const rbl_vector *x, rbl_range rows, element *room) {
    return contiguous_entries(member_of(&x->storage, 0), x->increment, 0, rows, room);
}

static void update(const void *argument, rbl_worker worker) {
    const update_job *job = argument;
    const rbl_rank_update_problem *problem = job->problem;
    /* A tile's height is limited only if the vectors must be copied. */
    const bool contiguous = problem->x.increment == 1 && (problem->rank == 1 || problem->y.increment == 1);
    const int64_t height = contiguous ? IN_PLACE_TILE_ROWS : TILE_ROWS;
    element copies[2][TILE_ROWS];
    int turn = 0;
    for (int64_t top = 0; top < problem->m; top += height) {
        const rbl_range rows = rbl_piece_at(top, height, problem->m);
        const rbl_range columns = {rbl_max(0, top - problem->a.below),
                                   rbl_min(problem->n, rows.end + problem->a.above)};
        const element *down[2] = {NULL, NULL};
        for (int64_t left = columns.begin; left < columns.end; left += job->tile_columns) {
            if (!rbl_takes_turn(worker, &turn))
                continue;
            if (!down[0]) {
                down[0] = left_factors(&problem->x, rows, copies[0]);
                down[1] = problem->rank == 2 ? left_factors(&problem->y, rows, copies[1]) : NULL;
            }
            update_any_tile(job, down, rows, overlap(columns, range_of(left, job->tile_columns)));
        }
    }
}

void RBL_KERNEL(rank_update)(rbl_call *call, const rbl_rank_update_problem *problem) {
    const int64_t bytes = problem->m * problem->n * (int64_t)sizeof(element) / (rbl_is_dense(&problem->a) ? 1 : 2);
    const int threads = rbl_threads_for(call, bytes, BYTES_FOR_A_THREAD);
    const int64_t tiles_across = threads == 1 ? 1 : threads * (rbl_is_dense(&problem->a) ? 1 : 4);
    const update_job job = {
        problem, {plan_update(problem, 0), plan_update(problem, 1)}, rbl_pieces(problem->n, tiles_across)};
    if (job.plans[0].has_sum)
        rbl_parallel(call, threads, update, &job);
}
