/* The row and column sums of a real symmetric matrix in full or packed storage, for CPUs whose registers can hold the
   row sums of a whole chunk. A tile is then one chain of columns by one chunk of rows. It reads long runs of each
   column, and stores each row's chain only once. */
#ifndef RBL_CPU_LEVEL2_TRIANGLE_H
#define RBL_CPU_LEVEL2_TRIANGLE_H

#include "cpu/level2/sweep.h"

enum {
    CHUNK_VECTORS = SYMMETRIC_CHUNK / VECTOR_ELEMENTS,
    CHUNK_FITS_REGISTERS = !RBL_COMPLEX && 2 * CHUNK_VECTORS <= VECTOR_REGISTERS,
    CHAIN_VECTORS = CHAIN / VECTOR_ELEMENTS
};

/* Whether to use the kernel in this file. It suits only a matrix that is in the cache, since the long columns of a
   sweep stream better from memory. Such a matrix is never more than one block. */
RBL_INLINE bool is_cached_triangle(const rbl_matvec_problem *problem) {
    enum { MOST_ORDER = RBL_BINARY64 ? 1280 : 1792 };
    return CHUNK_FITS_REGISTERS && is_symmetric(problem) && problem->n <= MOST_ORDER &&
           rbl_max(problem->a.below, problem->a.above) >= problem->n - 1;
}

/* The sums along rows, as a binary counter of chains: before chain number q, level l holds a sum if q has bit l. */
typedef struct {
    element *levels;
    int64_t pitch;
} chain_counter;

typedef struct {
    const element *a;     /* row 0 of the first column */
    int64_t step, growth; /* to the next column, and the change in that */
    const element *x_of_columns, *x_of_rows;
    int columns;
    chain_counter counter;
    int joins; /* how many levels of the counter are added to this chain's sums */
} triangle_chain;

/* Masks for the edges of a tile. `first` and `last` say which of the tile's first and last LANES rows the first column
   has, and `exist` which of the last are in the matrix. The diagonal crosses the first rows of a lower triangle, and
   the last rows of an upper one. That edge slides down by one row in each column. */
typedef struct {
    uint32_t first, last, exist;
    int first_slide, last_slide;
} tile_edges;

/* Leaves in `lanes` each column's sums, folded to one vector. */
RBL_INLINE void sum_triangle_tile(int vectors, const triangle_chain *chain, int64_t top, tile_edges edges,
                                  vector *lanes) {
    const int last = vectors - LANE_VECTORS;
    vector row_sums[CHUNK_VECTORS], x[CHUNK_VECTORS];
    UNROLLED for (int v = 0; v < vectors; v++) {
        const real *from = (const real *)(chain->x_of_rows + top) + v * VECTOR_REALS;
        x[v] = v < last ? vector_load(from)
                        : (vector)vector_load_masked(from, mask_of(edges.exist, (v - last) * VECTOR_REALS));
        row_sums[v] = (vector){0};
    }
    const real *column = (const real *)(chain->a + top);
    for (int64_t c = 0, step = chain->step; c < chain->columns; c++, column += step, step += chain->growth) {
        const vector x_of_column = vector_broadcast(real_part(chain->x_of_columns[c]));
        const uint32_t at_end = edges.last & edges.exist & (last == 0 ? edges.first : ~0U);
        vector sums[LANE_VECTORS];
        UNROLLED for (int v = 0; v < LANE_VECTORS; v++) sums[v] = (vector){0};
        UNROLLED for (int v = 0; v < vectors; v++) {
            vector *const sum = &sums[v % LANE_VECTORS];
            if (v >= LANE_VECTORS && v < last) {
                const vector a = vector_kept(vector_load(column + v * VECTOR_REALS));
                row_sums[v] = vector_fma(a, x_of_column, row_sums[v]);
                *sum = vector_fma(a, x[v], *sum);
            } else {
                const lane_mask mask = mask_of(v >= last ? at_end : edges.first, v % LANE_VECTORS * VECTOR_REALS);
                const vector a = vector_load_masked(column + v * VECTOR_REALS, mask);
                row_sums[v] = vector_select(mask, vector_fma(a, x_of_column, row_sums[v]), row_sums[v]);
                *sum = vector_select(mask, vector_fma(a, x[v], *sum), *sum);
            }
        }
        lanes[c] = sums[0] + sums[1];
        edges.first <<= edges.first_slide;
        edges.last = edges.last << edges.last_slide | edges.last_slide;
    }
    element *level = chain->counter.levels + top;
    for (int join = 0; join < chain->joins; join++, level += chain->counter.pitch) {
        UNROLLED for (int v = 0; v < vectors; v++) row_sums[v] += load_elements(level + v * VECTOR_ELEMENTS);
    }
    UNROLLED for (int v = 0; v < vectors; v++) store_elements(level + v * VECTOR_ELEMENTS, row_sums[v]);
}

/* The sums of a chain's columns. */
typedef struct {
    vector of[CHAIN_VECTORS];
} chain_sums;

/* The rows lie in one chunk, and their number is a multiple of LANES. Each such number has its own loop. */
RBL_INLINE chain_sums sum_triangle_chunk(const triangle_chain *chain, rbl_range rows, tile_edges edges, vector *lanes) {
    UNROLLED for (int height = LANES; height <= SYMMETRIC_CHUNK; height += LANES) {
        if (rbl_length(rows) == height)
            sum_triangle_tile(height / VECTOR_ELEMENTS, chain, rows.begin, edges, lanes);
    }
    chain_sums sums;
    UNROLLED for (int v = 0; v < CHAIN_VECTORS; v++) {
        vector folded[VECTOR_REALS];
        UNROLLED for (int c = 0; c < VECTOR_REALS; c++) folded[c] = lanes[v * VECTOR_REALS + c];
        FOLD_AT(folded, VECTOR_REALS, 8)
        FOLD_AT(folded, VECTOR_REALS, 4)
        FOLD_AT(folded, VECTOR_REALS, 2)
        FOLD_AT(folded, VECTOR_REALS, 1)
        sums.of[v] = folded[0];
    }
    return sums;
}

/* Sums the given rows of a chain, whose first column meets the diagonal in row `diagonal`. */
RBL_INLINE chain_sums sum_triangle_chain(const triangle_chain *chain, bool is_lower, int64_t diagonal, rbl_range rows,
                                         int64_t height) {
    vector lanes[CHAIN];
    if (chain->columns < CHAIN)
        UNROLLED for (int c = 0; c < CHAIN; c++) lanes[c] = (vector){0};
    chain_sums waiting[CHUNK_LEVELS];
    for (unsigned levels = 0;;) {
        const int64_t end = rbl_min((rows.begin | (SYMMETRIC_CHUNK - 1)) + 1, rows.end), last = end - LANES;
        const bool starts_on_diagonal = is_lower && diagonal >= rows.begin,
                   ends_on_diagonal = !is_lower && diagonal < end;
        const tile_edges edges = {starts_on_diagonal ? ~first_bits(diagonal + 1 - rows.begin, LANES) : ~0U,
                                  ends_on_diagonal ? first_bits(diagonal - last, LANES) : ~0U,
                                  first_bits(height - last, LANES), starts_on_diagonal, ends_on_diagonal};
        chain_sums sums = sum_triangle_chunk(chain, (rbl_range){rows.begin, end}, edges, lanes);
        const unsigned level = end == rows.end ? CHUNK_LEVELS - 1 : __builtin_ctzll((uint64_t)end / SYMMETRIC_CHUNK);
        for (; levels & ((1U << level) - 1); levels &= levels - 1) {
            UNROLLED for (int v = 0; v < CHAIN_VECTORS; v++) sums.of[v] += waiting[__builtin_ctz(levels)].of[v];
        }
        if (end == rows.end)
            return sums;
        waiting[level] = sums;
        levels |= 1U << level;
        rows.begin = end;
    }
}

/* Rows that have no terms before chain number `next` start with zeros in the counter. */
RBL_INLINE void start_rows(chain_counter counter, uint64_t next, rbl_range rows) {
    for (; next; next &= next - 1) {
        element *level = counter.levels + __builtin_ctzll(next) * counter.pitch;
        for (int64_t i = rows.begin; i < rows.end; i += VECTOR_ELEMENTS)
            store_elements(level + i, vector_kept((vector){0}));
    }
}

/* For rows that have no terms from chain number `next` on, this adds up the levels of the counter into `total`. */
RBL_INLINE void finish_rows(chain_counter counter, uint64_t next, rbl_range rows, element *total) {
    for (int64_t i = rows.begin; i < rows.end; i += VECTOR_ELEMENTS) {
        vector sum = {0};
        for (uint64_t left = next; left; left &= left - 1)
            sum += load_elements(counter.levels + __builtin_ctzll(left) * counter.pitch + i);
        store_elements(total + i, sum);
    }
}

/* Stores the sums of the columns, and puts in `total` the sums of the rows that have terms in these columns. */
static void sum_triangle(const row_block *block, rbl_range columns, element *total, chain_counter counter) {
    const rbl_matrix *a = &block->problem->a;
    const bool is_lower = a->above == 0;
    const int64_t n = block->problem->n, all = rbl_round_up(n, LANES), first = columns.begin & -(int64_t)CHAIN;
    rbl_range rows = range_of(is_lower ? first & -(int64_t)LANES : 0, 0);
    uint64_t number = first / CHAIN;
    for (int64_t j = first; j < columns.end; j += CHAIN, number++) {
        const int64_t on_diagonal = j & -(int64_t)LANES;
        const rbl_range reached = {is_lower ? on_diagonal : 0, is_lower ? all : on_diagonal + LANES};
        finish_rows(counter, number, (rbl_range){rows.begin, reached.begin}, total);
        start_rows(counter, number, (rbl_range){rows.end, reached.end});
        rows = reached;

        element room[CHAIN];
        const rbl_range terms = rbl_piece_at(j, CHAIN, columns.end);
        const triangle_chain chain = {
            block->a + rbl_stored_offset(a, 0, j),
            a->ld + a->ld_growth * j,
            a->ld_growth,
            contiguous_entries(block->x, block->problem->x.increment, block->turns, terms, room),
            block->x_of_rows,
            (int)(terms.end - j),
            counter,
            __builtin_ctzll(~number)};
        const chain_sums sums = sum_triangle_chain(&chain, is_lower, j, rows, n);
        memcpy(block->column_sums + (j - block->first_column), &sums, sizeof sums);
    }
    finish_rows(counter, number, rows, total);
}

#endif
