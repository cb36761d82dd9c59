/* The CPU's walk over the rows of a sparse product. Include a header of arith/sparse/ first. */
#ifndef RBL_CPU_SPARSE_ROWS_H
#define RBL_CPU_SPARSE_ROWS_H

#include "arith/order/sparse.h"
#include "runtime/threads.h"

enum {
    STEPS_FOR_A_THREAD = 1 << 15,
    PREFETCH_DISTANCE = 768, /* in entries */
    CACHE_LINE = 64,
    CHAIN_UNROLL = HAS_PLAIN_SUMS ? 4 : 1,
    /* A block of rows of this size serves every column of the result before the next block is read. */
    STEPS_IN_CACHE = 1 << 14
};

/* The kernel defines this, from multiply_rows or sum_row. It returns false at a bad index. */
static bool multiply_block(const rbl_sparse_product *p, int64_t j, rbl_range rows);

/* Prefetches the part of an array that a later chain of the same length will read, since one thread's own loads are too
   few to keep the memory busy. The address may lie past the array, which does no harm. */
RBL_INLINE void prefetch_chain(const void *array, int64_t size, int64_t begin, int64_t end) {
    const uintptr_t first = (uintptr_t)array + (begin + PREFETCH_DISTANCE) * size;
    __builtin_prefetch((const void *)first); // NOLINT(performance-no-int-to-ptr)
    if (end - begin > SPARSE_CHAIN / 4)
        for (int64_t offset = CACHE_LINE; offset < SPARSE_CHAIN * size; offset += CACHE_LINE)
            __builtin_prefetch((const void *)(first + offset)); // NOLINT(performance-no-int-to-ptr)
}

/* This and the next three return false at a bad index. */
RBL_INLINE bool sum_chain(const sparse_plan *plan, const rbl_sparse *a, int64_t begin, int64_t end, sparse_sum *sum) {
    *sum = empty_sum();
    if (HAS_PLAIN_SUMS) {
        prefetch_chain(a->lo, sizeof *sum, begin, end);
        prefetch_chain(a->col_ind, rbl_index_size(a->is_wide), begin, end);
    }
#pragma GCC unroll CHAIN_UNROLL
    for (int64_t at = begin; at < end; at++) {
        const int64_t index = rbl_column_of_entry(a, at);
        if (__builtin_expect(!rbl_is_column(a, index), false))
            return false;
        *sum = with_term(*sum, with_signs(plan, (sparse_term){entry_of_a(plan, at), entry_of_x(plan, index)}));
    }
    return true;
}

RBL_INLINE bool sum_segment(const sparse_plan *plan, const rbl_sparse *a, int64_t begin, int64_t end, sparse_sum *sum) {
    *sum = empty_sum();
    for (int64_t first = begin; first < end; first += SPARSE_CHAIN) {
        sparse_sum chain;
        if (!sum_chain(plan, a, first, rbl_min(end, first + SPARSE_CHAIN), &chain))
            return false;
        *sum = sum_of_two(*sum, chain);
    }
    return true;
}

RBL_INLINE bool sum_lanes(const sparse_plan *plan, const rbl_sparse *a, rbl_range entries, sparse_sum *sum) {
    sparse_sum lanes[SPARSE_LANES];
    int64_t count = 0, first = entries.begin;
    do {
        sparse_sum segment, *lane = &lanes[count % SPARSE_LANES];
        if (!sum_segment(plan, a, first, rbl_min(entries.end, first + SPARSE_SEGMENT), &segment))
            return false;
        *lane = count++ < SPARSE_LANES ? segment : sum_of_two(*lane, segment);
    } while ((first += SPARSE_SEGMENT) < entries.end);
    for (int half = SPARSE_LANES / 2; half > 0 && count > 1; half /= 2)
        for (int lane = 0; lane < half && lane + half < count; lane++)
            lanes[lane] = sum_of_two(lanes[lane], lanes[lane + half]);
    *sum = lanes[0];
    return true;
}

RBL_INLINE bool sum_row(const sparse_plan *plan, const rbl_sparse *a, int64_t row, sparse_sum *sum) {
    const rbl_range entries = rbl_entries_of_row(a, row);
    if (__builtin_expect(!rbl_are_entries(a, entries), false))
        return false;
    if (__builtin_expect(rbl_length(entries) <= SPARSE_CHAIN, true))
        return sum_chain(plan, a, entries.begin, entries.end, sum);
    return sum_lanes(plan, a, entries, sum);
}

/* Multiplies some rows, for sums that always decide their rows. The plan and the matrix are passed by value, so that
   the compiler keeps them in registers. */
RBL_INLINE bool multiply_rows(sparse_plan plan, rbl_sparse a, rbl_range rows) {
    for (int64_t row = rows.begin; row < rows.end; row++) {
        sparse_sum sum;
        if (!sum_row(&plan, &a, row, &sum))
            return false;
        finish_row(&plan, row, sum);
    }
    return true;
}

static void multiply_share(const void *job, rbl_worker worker) {
    const rbl_sparse_product *p = job;
    const rbl_range steps = rbl_share(worker, p->a.rows + p->a.entries, 1);
    const int64_t block = p->cols > 1 ? STEPS_IN_CACHE : rbl_length(steps);
    rbl_range rows = {0, rbl_row_at_step(&p->a, steps.begin)};
    for (int64_t step = steps.begin; step < steps.end; step += block) {
        rows = (rbl_range){rows.end, rbl_row_at_step(&p->a, rbl_min(steps.end, step + block))};
        for (int64_t j = 0; j < p->cols; j++)
            if (!multiply_block(p, j, rows)) {
                __atomic_store_n(p->fault, 1, __ATOMIC_RELAXED);
                return;
            }
    }
}

static void multiply_sparse(const rbl_call *call, const rbl_sparse_product *p) {
    const int threads = rbl_threads_for(call, p->a.rows + p->a.entries, rbl_pieces(STEPS_FOR_A_THREAD, p->cols));
    if (rbl_rows_span_entries(&p->a))
        rbl_parallel(call, threads, multiply_share, p);
    else
        *p->fault = 1;
}

#endif
