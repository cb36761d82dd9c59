/* One worker's tile of a product that is summed in floating point: its memory, and the packing of its terms. */
#ifndef RBL_CPU_ONCE_PANELS_H
#define RBL_CPU_ONCE_PANELS_H

#include "arith/exact/product/kernels.h"
#include "cpu/once/anchored.h"
#include "cpu/once/lifted.h"

enum { MOST_TILE_LINES = 256 };

/* A tile has lines[0] rows, lines[1] columns and `depth` terms: multiples of STRIP, PATCH_COLUMNS and BLOCK_TERMS. */
typedef struct {
    int lines[2], depth;
} tile_shape;

/* The magnitudes in one chunk of terms of a strip, or of a patch's columns. */
typedef struct {
    double total, least; /* their sum, which is 0 only if all are, and the least that is not zero */
} chunk_sizes;

typedef struct {
    tile_shape shape;
    int parts;
    rbl_entry corner;
    int groups[2]; /* how many strips, and how many columns of patches, are in use */
    bool is_lifted;
    double *lifts[2];
    uint64_t *undecided; /* a mask of lanes for each patch, row by row */
    patch *sums;         /* for each patch in the same order, and within that for each part */
    /* The packed terms of each side, by group and part. A complex right side has a third part, which is minus the
       second. */
    double *packed[2];
    chunk_sizes *sizes[2];
} sum_tile;

RBL_INLINE int packed_parts(const sum_tile *tile, int side) {
    return tile->parts + (side == RBL_RIGHT && tile->parts == 2);
}

/* Points the tile's arrays into `memory`, and returns the bytes that they take. With null memory it only counts. */
static size_t lay_out_sum_tile(sum_tile *tile, void *memory) {
    const size_t patches = (size_t)tile->shape.lines[RBL_LEFT] * tile->shape.lines[RBL_RIGHT] / PATCH;
    size_t used = 0;
    tile->undecided = rbl_carve(memory, &used, patches * sizeof *tile->undecided);
    tile->sums = rbl_carve(memory, &used, patches * tile->parts * sizeof *tile->sums);
    for (int side = 0; side < 2; side++) {
        const size_t lines = tile->shape.lines[side], reals = lines * packed_parts(tile, side) * tile->shape.depth;
        tile->lifts[side] = rbl_carve(memory, &used, lines * sizeof(double));
        tile->packed[side] = rbl_carve(memory, &used, reals * sizeof(double));
        tile->sizes[side] = rbl_carve(memory, &used, reals / group_lines(side) / CHUNK * sizeof(chunk_sizes));
    }
    return used;
}

RBL_INLINE double *panel_of(const sum_tile *tile, int side, int group, int part) {
    return tile->packed[side] + (group * packed_parts(tile, side) + part) * group_lines(side) * tile->shape.depth;
}

RBL_INLINE chunk_sizes *sizes_of(const sum_tile *tile, int side, int group, int part) {
    return tile->sizes[side] + (group * tile->parts + part) * (tile->shape.depth / CHUNK);
}

RBL_INLINE int64_t first_line(const sum_tile *tile, int side) {
    return side == RBL_LEFT ? tile->corner.i : tile->corner.j;
}

/* What the survey found in a line of the tile. Any line past the factor's end is a line of zeros. */
static rbl_line line_of(const rbl_residue_job *job, int side, int64_t index) {
    return index < job->product.lines[side] ? job->lines[side][index] : (rbl_line){.is_finite = true};
}

static void choose_lifts(const rbl_residue_job *job, sum_tile *tile) {
    int top[2] = {0, 0};
    tile->is_lifted = false;
    for (int side = 0; side < 2 && job->survey; side++)
        for (int at = 0; at < tile->groups[side] * group_lines(side); at++)
            top[side] = (int)rbl_max(top[side], line_of(job, side, first_line(tile, side) + at).top);
    for (int side = 0; side < 2; side++)
        for (int at = 0; at < tile->groups[side] * group_lines(side); at++) {
            const int lift = job->survey ? rbl_lift_of(line_of(job, side, first_line(tile, side) + at), top[!side]) : 0;
            tile->lifts[side][at] = rbl_power_of_two(lift);
            tile->is_lifted |= lift > 0;
        }
}

/* Measures `runs` runs of `length` numbers, which lie `pitch` apart. */
RBL_INLINE chunk_sizes measure_chunk(const double *values, int runs, int length, int64_t pitch) {
    double total = 0, least = (double)INFINITY;
    for (int run = 0; run < runs; run++)
#pragma omp simd reduction(+ : total) reduction(min : least)
        for (int e = 0; e < length; e++) {
            const double size = fabs(values[run * pitch + e]), unless_zero = size != 0 ? size : (double)INFINITY;
            total += size;
            least = unless_zero < least ? unless_zero : least;
        }
    return (chunk_sizes){total, least};
}

/* Packs and lifts one part of `count` terms of a group. They become the panel's terms from `first` on. */
RBL_INLINE void pack_block(const rbl_product *product, const sum_tile *tile, block at, int group, int first, int count,
                           bool measures) {
    const int side = at.side, depth = tile->shape.depth;
    const double *lifts = tile->lifts[side] + group * group_lines(side);
    double *to = panel_of(tile, side, group, at.part) + first * (side == RBL_LEFT ? STRIP : 1);
    if (side == RBL_LEFT) {
        read_block(product, at, true, count, STRIP, STRIP, to);
        for (int l = 0; l < count && tile->is_lifted; l++)
            EACH_OF (row, STRIP)
                to[l * STRIP + row] *= lifts[row];
    } else {
        read_block(product, at, false, PATCH_COLUMNS, count, depth, to);
        for (int j = 0; j < PATCH_COLUMNS && tile->is_lifted; j++)
            EACH_OF (l, count)
                to[j * depth + l] *= lifts[j];
        for (int j = 0; j < PATCH_COLUMNS && at.part; j++)
            EACH_OF (l, count)
                to[(PATCH_COLUMNS + j) * depth + l] = -to[j * depth + l];
    }
    for (int l = 0; l < count && measures; l += CHUNK) {
        const int terms = (int)rbl_min(CHUNK, count - l);
        sizes_of(tile, side, group, at.part)[(first + l) / CHUNK] =
            side == RBL_LEFT ? measure_chunk(to + l * STRIP, 1, terms * STRIP, 0)
                             : measure_chunk(to + l, PATCH_COLUMNS, terms, depth);
    }
}

/* Packs `depth` terms from `term` on, and if asked measures their chunks. */
static void pack_terms(const rbl_product *product, const sum_tile *tile, int64_t term, int depth, bool measures) {
    const int term_blocks = (int)rbl_pieces(depth, BLOCK_TERMS);
    for (int side = 0; side < 2; side++)
        for (int at = 0; at < tile->groups[side] * term_blocks; at++) {
            const block_index index = block_in_order(product, side, tile->groups[side], term_blocks, at);
            const int group = (int)index.strip, first = (int)index.term_block * BLOCK_TERMS;
            const int64_t line = first_line(tile, side) + group * group_lines(side);
            for (int part = 0; part < tile->parts; part++)
                pack_block(product, tile, (block){side, part, tile->corner.member, line, term + first}, group, first,
                           (int)rbl_min(BLOCK_TERMS, depth - first), measures);
        }
}

#endif
