/* Reading a block of a factor, of any type and structure, as doubles. A block is BLOCK_TERMS neighbouring terms of a
   strip, which is STRIP neighbouring lines. */
#ifndef RBL_CPU_ONCE_BLOCKS_H
#define RBL_CPU_ONCE_BLOCKS_H

#include "arith/exact/product/entry.h"

enum { STRIP = 16, BLOCK_TERMS = 64, BLOCK = STRIP * BLOCK_TERMS };

/* The real or the imaginary part of the block that starts at the given line and term. */
typedef struct {
    int side, part;
    int64_t member, line, term;
} block;

/* Where a block's numbers are. The steps count reals. `data` is null if the block lies in a triangle's zeros. */
typedef struct {
    const void *data;
    int64_t line_step, term_step;
    double sign;
} block_source;

/* Returns false for a block that has to be read entry by entry, since it meets a diagonal or spans two factors. */
static bool find_source(const rbl_product *product, block at, int lines, int terms, block_source *source) {
    const bool is_second = at.term >= product->first_terms;
    const rbl_matrix *x = &product->factors[at.side][is_second];
    const int64_t term = at.term - (is_second ? product->first_terms : 0);
    const int64_t row = x->transposed ? term : at.line, column = x->transposed ? at.line : term;
    const int64_t last_row = row + (x->transposed ? terms : lines) - 1;
    const int64_t last_column = column + (x->transposed ? lines : terms) - 1;
    const bool is_mirrored = !rbl_is_stored(x, row, last_column);
    if (!product->is_plain[at.side] &&
        ((!is_second && at.term + terms > product->first_terms) ||
         ((!rbl_is_dense(x) || x->unit_diagonal) && row <= last_column && column <= last_row) ||
         is_mirrored == rbl_is_stored(x, last_row, column)))
        return false;
    const int64_t size = rbl_element_size(product->type), parts = rbl_parts_of(product);
    const int64_t first = is_mirrored ? column + row * x->ld : row + column * x->ld;
    const char *data = rbl_member(&x->storage, at.member, size);
    const bool terms_are_adjacent = x->transposed != is_mirrored;
    *source = (block_source){
        is_mirrored && x->structure == RBL_ZEROS ? NULL : data + first * size + at.part * rbl_real_size(product->type),
        parts * (terms_are_adjacent ? x->ld : 1), parts * (terms_are_adjacent ? 1 : x->ld),
        at.part && x->conjugated != (is_mirrored && x->structure == RBL_HERMITIAN) ? -1 : 1};
    return true;
}

/* `runs` runs of `length` numbers. */
typedef struct {
    int runs, length;
    int64_t from_pitch, to_pitch;
} run_shape;

RBL_INLINE void copy_runs(const block_source *source, bool binary32, run_shape shape, int64_t step,
                          double *restrict to) {
    const void *data = source->data;
    const double sign = source->sign;
    const int size = binary32 ? 4 : 8;
    for (int run = 0; run < shape.runs; run++) {
        /* There are too many runs for the hardware's prefetcher, so this fetches what later blocks will read. */
        for (int at = 0; step == 1 && at < shape.length * size; at += 64)
            __builtin_prefetch((const char *)data + (run * shape.from_pitch + 2 * shape.length) * size + at, 0, 2);
#pragma omp simd
        for (int e = 0; e < shape.length; e++)
            to[run * shape.to_pitch + e] = sign * rbl_load_real(data, binary32, run * shape.from_pitch + e * step);
    }
}

RBL_INLINE void copy_any_runs(const block_source *source, bool binary32, run_shape shape, int64_t step, double *to) {
    if (step == 1 && shape.length == STRIP)
        copy_runs(source, binary32, (run_shape){shape.runs, STRIP, shape.from_pitch, shape.to_pitch}, 1, to);
    else if (step == 1)
        copy_runs(source, binary32, shape, 1, to);
    else
        copy_runs(source, binary32, shape, step, to);
}

/* Copies a block to `runs` runs of `length` numbers, which lie `pitch` apart. A run goes across the lines if `across`,
   and otherwise along one line. Numbers beyond the factor's edges are 0. */
static void read_block(const rbl_product *product, block at, bool across, int runs, int length, int64_t pitch,
                       double *to) {
    const int lines = (int)rbl_max(rbl_min(product->lines[at.side] - at.line, across ? length : runs), 0);
    const int terms = (int)rbl_max(rbl_min(product->terms - at.term, across ? runs : length), 0);
    block_source source = {0};
    const bool is_regular = !lines || !terms || find_source(product, at, lines, terms, &source);
    if (!source.data || lines * terms < runs * length)
        for (int run = 0; run < runs; run++)
            memset(to + run * pitch, 0, length * sizeof *to);
    const run_shape shape = {across ? terms : lines, across ? lines : terms,
                             across ? source.term_step : source.line_step, pitch};
    const int64_t step = across ? source.line_step : source.term_step;
    if (!is_regular)
        for (int run = 0; run < shape.runs; run++)
            for (int e = 0; e < shape.length; e++)
                to[run * pitch + e] = rbl_read_term(product, at.side, at.member, at.line + (across ? e : run), at.part,
                                                    at.term + (across ? run : e));
    else if (source.data && rbl_is_binary32(product))
        copy_any_runs(&source, true, shape, step, to);
    else if (source.data)
        copy_any_runs(&source, false, shape, step, to);
}

/* Reads a whole block as to[term][line]. */
static inline void read_across(const rbl_product *product, block at, double *to) {
    read_block(product, at, true, BLOCK_TERMS, STRIP, STRIP, to);
}

/* Reads a whole block as to[line][term]. */
static inline void read_along(const rbl_product *product, block at, double *to) {
    read_block(product, at, false, STRIP, BLOCK_TERMS, BLOCK_TERMS, to);
}

/* The place of a block in a grid of them. block_in_order numbers the grid in the order in which a plain factor is
   stored. */
typedef struct {
    int64_t strip, term_block;
} block_index;

static inline block_index block_in_order(const rbl_product *product, int side, int64_t strips, int64_t term_blocks,
                                         int64_t at) {
    return product->factors[side][0].transposed ? (block_index){at / term_blocks, at % term_blocks}
                                                : (block_index){at % strips, at / strips};
}

#endif
