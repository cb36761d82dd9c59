/* The inner loops of a matrix-vector product: a few columns at a time, down one block of rows. */
#ifndef RBL_CPU_LEVEL2_SWEEP_H
#define RBL_CPU_LEVEL2_SWEEP_H

#include "cpu/level2/block.h"

typedef enum { ROW_SUMS = 1, COLUMN_SUMS = 2, BOTH_SUMS = ROW_SUMS | COLUMN_SUMS } sum_kinds;

/* How many columns are read at once: enough to stream from memory, even if a few sums then spill to the stack.
   ADDED_COLUMNS serves a sweep of row sums alone, and SUMMED_COLUMNS any other. The generic kernels call a function for
   each fma, and gain nothing from several columns. */
enum {
    MOST_COLUMNS = 8,
    IS_GENERIC = VECTOR_BYTES == 16 && VECTOR_REGISTERS == 16,
    ADDED_COLUMNS = IS_GENERIC           ? 1
                    : VECTOR_BYTES == 16 ? 4
                                         : MOST_COLUMNS / PARTS,
    SUMMED_COLUMNS = IS_GENERIC           ? 1
                     : VECTOR_BYTES == 64 ? MOST_COLUMNS / PARTS
                                          : VECTOR_BYTES / 8,
    FOLDED_VECTORS = (SUMMED_COLUMNS - 1) / VECTOR_ELEMENTS + 1,
    CHUNK_LEVELS = 8 /* more than the height of the tree over a block's chunks */
};

/* The columns of a sweep. Rows count from the block's first. */
typedef struct {
    multiplier x_of_column[MOST_COLUMNS];
    multiplier_signs signs;
    const element *entries[MOST_COLUMNS], *x_of_rows;
    element *row_sums;
    int64_t height;
    int64_t ahead; /* if not 0, entries this far on are prefetched */
    rbl_range all_stored;
    /* The stored rows of the first column, not clipped to the block; those of each later column are one row lower. */
    rbl_range first_column;
} column_group;

typedef vector column_lanes[LANE_VECTORS];

/* Adds the terms in vector v of the LANES rows from `row` on. At an edge, stored[c] has a bit for each real of those
   rows that column c stores. */
RBL_INLINE void add_vector(sum_kinds kinds, int count, const column_group *group, int64_t row, int v, bool at_edge,
                           const uint32_t *stored, uint32_t any_stored, column_lanes *lanes) {
    row += v * VECTOR_ELEMENTS;
    vector row_sums = {0}, x = {0};
    if (kinds & ROW_SUMS)
        row_sums = load_elements(group->row_sums + row);
    if ((kinds & COLUMN_SUMS) && at_edge)
        x = vector_load_masked((const real *)(group->x_of_rows + row), mask_of(any_stored, v * VECTOR_REALS));
    else if (kinds & COLUMN_SUMS)
        x = load_elements(group->x_of_rows + row);
    const multiplier x_of_rows = lanewise_multiplier(x, group->signs);
    UNROLLED for (int c = 0; c < count; c++) {
        const lane_mask mask = mask_of(at_edge ? stored[c] : 0, v * VECTOR_REALS);
        const real *from = (const real *)(group->entries[c] + row);
        vector a = at_edge ? (vector)vector_load_masked(from, mask) : vector_load(from);
        if (kinds == BOTH_SUMS || RBL_COMPLEX)
            a = vector_kept(a);
        if (kinds & ROW_SUMS) {
            const vector more = add_terms(row_sums, a, group->x_of_column[c]);
            row_sums = at_edge ? (vector)vector_select(mask, more, row_sums) : more;
        }
        if (kinds & COLUMN_SUMS) {
            const vector more = add_terms(lanes[c][v], a, x_of_rows);
            lanes[c][v] = at_edge ? (vector)vector_select(mask, more, lanes[c][v]) : more;
        }
    }
    if (kinds & ROW_SUMS)
        store_elements(group->row_sums + row, row_sums);
}

RBL_INLINE void prefetch_rows(int count, const column_group *group, int64_t row) {
    if (!group->ahead)
        return;
    UNROLLED for (int c = 0; c < count; c++) {
        __builtin_prefetch(group->entries[c] + row + group->ahead, 0, 2);
        __builtin_prefetch(group->entries[c] + row + group->ahead + LANES / 2, 0, 2);
    }
}

/* A mask with a bit for each real of the first `count` elements, where `count` is clamped to [0, most]. */
RBL_INLINE uint64_t first_bits(int64_t count, int most) {
    return ((uint64_t)1 << rbl_max(0, rbl_min(count, most)) * PARTS) - 1;
}

/* Adds LANES rows at an edge of the matrix or of the band. */
RBL_INLINE void add_edge(sum_kinds kinds, int count, const column_group *group, int64_t row, column_lanes *lanes) {
    prefetch_rows(count, group, row);
    const int64_t origin = row - count;
    const uint64_t band = first_bits(group->first_column.end - origin, LANES + count) &
                          ~first_bits(group->first_column.begin - origin, LANES + count);
    const uint64_t exist = first_bits(group->height - row, LANES);
    uint32_t stored[MOST_COLUMNS], any = 0;
    UNROLLED for (int c = 0; c < count; c++) {
        stored[c] = band >> (count - c) * PARTS & exist;
        any |= stored[c];
    }
    const uint32_t all = stored[0] & stored[count - 1];
    UNROLLED for (int v = 0; v < LANE_VECTORS; v++) {
        const uint32_t bits = ((1U << VECTOR_REALS) - 1) << v * VECTOR_REALS;
        if (VECTOR_BYTES < 64 && !IS_GENERIC && (all & bits) == bits)
            add_vector(kinds, count, group, row, v, false, NULL, 0, lanes);
        else if (any & bits)
            add_vector(kinds, count, group, row, v, true, stored, any, lanes);
    }
}

/* The rows start at a multiple of LANES. */
RBL_INLINE void add_rows(sum_kinds kinds, int count, const column_group *group, rbl_range rows, column_lanes *lanes) {
    const int64_t last_full = rbl_min(rows.end, group->all_stored.end) - LANES;
    int64_t row = rows.begin;
    for (; row < group->all_stored.begin && row < rows.end; row += LANES)
        add_edge(kinds, count, group, row, lanes);
    for (; row <= last_full; row += LANES) {
        prefetch_rows(count, group, row);
        UNROLLED for (int v = 0; v < LANE_VECTORS; v++) add_vector(kinds, count, group, row, v, false, NULL, 0, lanes);
    }
    for (; row < rows.end; row += LANES)
        add_edge(kinds, count, group, row, lanes);
}

/* One step of folding the lanes in halves, for `count` columns' sums. While these fill several vectors, the step also
   packs each two vectors into one. */
#define FOLD_AT(x, count, half)                                                                                        \
    if ((half) < LANE_COUNT && (half) >= PARTS) {                                                                      \
        const int pairs = (count) * (half) / LANE_COUNT;                                                               \
        UNROLLED for (int c = 0; c < pairs; c++)(x)[c] = SHUFFLED((x)[c], (x)[c + pairs], LANE_OF_LOW_BLOCKS, half) +  \
                                                         SHUFFLED((x)[c], (x)[c + pairs], LANE_OF_HIGH_BLOCKS, half);  \
        if (pairs == 0)                                                                                                \
            (x)[0] += SHUFFLED((x)[0], (x)[0], LANE_FLIPPED, (half) % LANE_COUNT);                                     \
    }

/* The sums of a group's columns. Column c is in vector c mod FOLDED_VECTORS, and the sums are evenly spaced in each
   vector. */
typedef struct {
    vector of[FOLDED_VECTORS];
} folded_sums;

/* The rows lie in one chunk. */
RBL_INLINE folded_sums sum_chunk(sum_kinds kinds, int count, const column_group *group, rbl_range rows) {
    column_lanes lanes[MOST_COLUMNS];
    UNROLLED for (int c = 0; c < count; c++) {
        UNROLLED for (int v = 0; v < LANE_VECTORS; v++) lanes[c][v] = (vector){0};
    }
    add_rows(kinds, count, group, rows, lanes);
    vector sums[MOST_COLUMNS];
    UNROLLED for (int c = 0; c < count; c++) {
        UNROLLED for (int half = LANE_VECTORS / 2; half > 0; half /= 2) {
            UNROLLED for (int v = 0; v < half; v++) lanes[c][v] += lanes[c][v + half];
        }
        sums[c] = lanes[c][0];
    }
    FOLD_AT(sums, count, 8)
    FOLD_AT(sums, count, 4)
    FOLD_AT(sums, count, 2)
    FOLD_AT(sums, count, 1)
    folded_sums folded;
    UNROLLED for (int v = 0; v < FOLDED_VECTORS; v++) folded.of[v] = sums[v % count];
    return folded;
}

/* The column sums over any rows of the block. Each chunk's sum waits at its level of the tree until its partner is
   ready. */
RBL_INLINE folded_sums sum_chunks(sum_kinds kinds, int count, const column_group *group, rbl_range rows) {
    const int64_t length = kinds == BOTH_SUMS ? SYMMETRIC_CHUNK : CHUNK;
    folded_sums waiting[CHUNK_LEVELS];
    for (unsigned levels = 0;;) {
        const int64_t end = (rows.begin | (length - 1)) + 1;
        folded_sums sum = sum_chunk(kinds, count, group, (rbl_range){rows.begin, rbl_min(end, rows.end)});
        const unsigned level = end >= rows.end ? CHUNK_LEVELS - 1 : __builtin_ctzll((uint64_t)end / length);
        for (; levels & ((1U << level) - 1); levels &= levels - 1) {
            UNROLLED for (int v = 0; v < FOLDED_VECTORS; v++) sum.of[v] += waiting[__builtin_ctz(levels)].of[v];
        }
        if (end >= rows.end)
            return sum;
        waiting[level] = sum;
        levels |= 1U << level;
        rows.begin = end;
    }
}

/* Adds columns to the row sums, or stores the columns' own sums, or both, `count` columns at a time. Returns the first
   column that is left over. `x` starts at the first of the columns. */
RBL_INLINE int64_t sweep_groups(const row_block *block, sum_kinds kinds, bool dense, int count, rbl_range columns,
                                const element *x, element *row_sums) {
    const rbl_matrix *a = &block->problem->a;
    const int64_t top = block->rows.begin, height = block->rows.end - top, growth = dense ? 0 : a->ld_growth;
    const int64_t before = block->columns->before + top, after = block->columns->after + 1 - top;
    int64_t j = columns.begin, step = a->ld + growth * j;
    const element *entries = block->a + rbl_stored_offset(a, top, j);
    element *column_sums = kinds & COLUMN_SUMS ? block->column_sums + (j - block->first_column) : NULL;
    column_group group;
    group.x_of_rows = block->x_of_rows;
    group.row_sums = row_sums;
    group.signs = signs_for(conjugates_columns(block->problem));
    group.height = height;
    group.ahead = dense ? 0 : block->ahead;
    for (; j + count <= columns.end; j += count) {
        UNROLLED for (int c = 0; c < count; c++, entries += step, step += growth) {
            group.entries[c] = entries;
            if (kinds & ROW_SUMS)
                group.x_of_column[c] = broadcast_multiplier(*x++);
        }
        const rbl_range first = dense ? (rbl_range){-RBL_NO_BAND, RBL_NO_BAND} : (rbl_range){j - before, j + after};
        group.first_column = first;
        group.all_stored = (rbl_range){first.begin + count - 1, first.end};
        const rbl_range rows = {rbl_max(first.begin, 0) & -(int64_t)LANES,
                                dense ? height : rbl_min(first.end + count - 1, height)};
        if (kinds == ROW_SUMS) {
            add_rows(kinds, count, &group, rows, NULL);
            continue;
        }
        const folded_sums sums = sum_chunks(kinds, count, &group, rows);
        UNROLLED for (int c = 0; c < count; c++) {
            const vector x = sums.of[c % FOLDED_VECTORS];
            const int at = c / FOLDED_VECTORS * FOLDED_VECTORS * VECTOR_REALS / count;
            *column_sums++ = make_element(x[at], x[at + PARTS - 1]);
        }
    }
    return j;
}

/* Each of the columns must have a stored entry in the block. If rows are summed, there are at most CHAIN columns. */
RBL_INLINE void sweep(const row_block *block, sum_kinds kinds, rbl_range columns, element *row_sums) {
    element room[CHAIN];
    const element *x = kinds & ROW_SUMS
                           ? contiguous_entries(block->x, block->problem->x.increment, block->turns, columns, room)
                           : NULL;
    const int count = kinds == ROW_SUMS ? ADDED_COLUMNS : SUMMED_COLUMNS;
    const int64_t left = kinds == COLUMN_SUMS && rbl_is_dense(&block->problem->a)
                             ? sweep_groups(block, kinds, true, count, columns, x, row_sums)
                             : sweep_groups(block, kinds, false, count, columns, x, row_sums);
    if (count > 1 && left < columns.end)
        sweep_groups(block, kinds, false, 1, (rbl_range){left, columns.end},
                     kinds & ROW_SUMS ? x + (left - columns.begin) : NULL, row_sums);
}

#endif
