/* The row sums of a dense matrix. Each chain is added into the pairwise sum before it leaves the registers. */
#ifndef RBL_CPU_LEVEL2_DENSE_ROWS_H
#define RBL_CPU_LEVEL2_DENSE_ROWS_H

#include "cpu/level2/block.h"

enum {
    TALL_TILE = VECTOR_BYTES == 32 ? 4 : 8,          /* in vectors; runs of this length load faster from the L2 cache */
    STREAMS = VECTOR_BYTES == 64 ? CHAIN : CHAIN / 2 /* how many columns the hardware can prefetch at once */
};

/* Some terms of a chain. */
typedef struct {
    const element *a, *x;
    int64_t ld, terms;
    const element *from; /* the sums so far, or null for zeros */
    /* The result is added to the first `joins` of these, last first, and is stored in waiting[0]. */
    element **waiting;
    int joins;
} dense_chain;

RBL_INLINE void add_column(int vectors, const real *a, int64_t rows, multiplier x, vector *sums) {
    UNROLLED for (int v = 0; v < vectors; v++) {
        const vector entries = vector_load_upto(a + v * VECTOR_REALS, rows * PARTS - v * VECTOR_REALS);
        sums[v] = add_terms(sums[v], RBL_COMPLEX ? vector_kept(entries) : entries, x);
    }
}

/* Sums a tile of `vectors` vectors, of whose rows only the first `rows` exist. */
RBL_INLINE void sum_tile(int vectors, int64_t terms, const dense_chain *chain, const multiplier *x, int64_t top,
                         int64_t rows) {
    vector sums[TALL_TILE];
    UNROLLED for (int v = 0; v < vectors; v++) sums[v] =
        chain->from ? load_elements(chain->from + top + v * VECTOR_ELEMENTS) : (vector){0};
    const real *a = (const real *)(chain->a + top);
    const int64_t step = chain->ld * PARTS;
    if (VECTOR_BYTES == 64 && terms == STREAMS) { /* too long for GCC to unroll by itself */
        UNROLLED for (int l = 0; l < STREAMS; l++, a += step) add_column(vectors, a, rows, x[l], sums);
    } else {
        for (int64_t l = 0; l < terms; l++, a += step)
            add_column(vectors, a, rows, x[l], sums);
    }
    for (int join = chain->joins - 1; join >= 0; join--) {
        UNROLLED for (int v = 0; v < vectors; v++) sums[v] +=
            load_elements(chain->waiting[join] + top + v * VECTOR_ELEMENTS);
    }
    element *to = chain->waiting[0] + top;
    UNROLLED for (int v = 0; v < vectors; v++) store_elements(to + v * VECTOR_ELEMENTS, sums[v]);
}

RBL_INLINE void sum_tiles(const dense_chain *chain, int64_t height) {
    const int64_t tall = TALL_TILE * VECTOR_ELEMENTS;
    multiplier x[STREAMS];
    UNROLLED for (int l = 0; l < STREAMS; l++) x[l] = broadcast_multiplier(chain->x[l < chain->terms ? l : 0]);
    int64_t top = 0;
    for (; top + tall <= height && chain->terms == STREAMS; top += tall)
        sum_tile(TALL_TILE, STREAMS, chain, x, top, tall);
    if (TALL_TILE / 2 > LANE_VECTORS && top + tall / 2 <= height && chain->terms == STREAMS) {
        sum_tile(TALL_TILE / 2, STREAMS, chain, x, top, tall / 2);
        top += tall / 2;
    }
    for (; top + LANES <= height; top += LANES)
        sum_tile(LANE_VECTORS, chain->terms, chain, x, top, LANES);
    if (top < height)
        sum_tile(LANE_VECTORS, chain->terms, chain, x, top, height - top);
}

/* Sums the rows of a block. Finished chains are merged like the carries of a binary counter, and those that wait for a
   partner are kept in `total` and then in the spare arrays. The columns start at a multiple of a power of two that is
   at least their number. */
static void sum_dense_rows(const row_block *block, rbl_range columns, element *total, element *spare, int64_t pitch) {
    const int64_t height = rbl_length(block->rows), ld = block->problem->a.ld;
    element *waiting[64], room[CHAIN];
    waiting[0] = total;
    for (int64_t j = columns.begin, number = 0, depth = 0; j < columns.end; j += CHAIN, number++) {
        const rbl_range terms = overlap(range_of(j, CHAIN), columns);
        const int joins = terms.end == columns.end ? (int)depth : __builtin_ctzll(~number);
        const element *x = contiguous_entries(block->x, block->problem->x.increment, block->turns, terms, room);
        for (int64_t l = j; l < terms.end; l += STREAMS) {
            const bool ends = l + STREAMS >= terms.end;
            sum_tiles(&(dense_chain){block->a + block->rows.begin + l * ld, x + (l - j), ld,
                                     rbl_min(STREAMS, terms.end - l), l > j ? waiting[depth] : NULL,
                                     waiting + depth - (ends ? joins : 0), ends ? joins : 0},
                      height);
        }
        depth -= joins;
        waiting[depth + 1] = spare + depth * pitch;
        depth++;
    }
}

#endif
