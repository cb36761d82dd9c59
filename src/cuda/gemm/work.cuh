// A product cut into items: one tile of c, over one segment of k, for one member of the batch.
#pragma once

#include "arith/operand.h"
#include "arith/order/gemm.h"
#include "cuda/launch.cuh"

namespace {

// In a warp-specialised kernel, one warp group of producers loads stages into shared memory, and consumers multiply.
constexpr int PRODUCERS = 4 * WARP;
constexpr int STATIC_SHARED_BYTES = 512; // no kernel has more shared memory than this beside its stages

// A factor is a, or the transpose of b. It is a dense matrix whose rows correspond to c's rows or columns, and whose
// columns correspond to k.
struct Factor {
    rbl_storage storage;
    int64_t rows, row_stride, k_stride;
    bool along_k; // k_stride is 1 if this is set, and otherwise row_stride is
    bool conjugated;
    __host__ __device__ int64_t ld() const { return along_k ? row_stride : k_stride; }
};

inline Factor factor_of(const rbl_matrix &matrix, int64_t rows) {
    const bool along_k = matrix.transposed;
    return {matrix.storage, rows, along_k ? matrix.ld : 1, along_k ? 1 : matrix.ld, along_k, matrix.conjugated};
}

struct Work {
    rbl_gemm_problem problem;
    Factor a, b;
    int64_t first_member;
    unsigned members, segments, tile_rows, tile_cols, items;
    element *partial_sums; // m by n for each segment of each member, if k is split
    bool has_triangle;
    bool by_columns, reversed; // the order of the tiles, which starts with a triangle's longest sums
};

struct Item {
    int64_t member, row, col;
    rbl_range terms;
    unsigned partial; // which matrix of partial sums
    bool is_stored;   // a tile may lie outside c's triangle
};

// The entries of c in a tile, and the terms in a stage.
struct TileSize {
    int rows, cols, depth;
};

// Tiles are rasterised in bands, so that those in flight form a near square and share their operands in the L2 cache.
__device__ __forceinline__ Item item_at(const Work &work, unsigned index, TileSize size) {
    constexpr unsigned BAND = 8;
    const rbl_gemm_problem &problem = work.problem;
    const unsigned across = work.by_columns ? work.tile_cols : work.tile_rows;
    const unsigned along = work.by_columns ? work.tile_rows : work.tile_cols;
    if (work.reversed)
        index = work.items - 1 - index;
    Item item;
    item.partial = index / (across * along);
    const unsigned tile = index - item.partial * (across * along);
    const unsigned band_start = tile / along / BAND * BAND, width = min(BAND, across - band_start);
    const unsigned in_band = tile - band_start * along;
    const int64_t u = band_start + in_band % width, v = in_band / width;
    item.row = (work.by_columns ? v : u) * size.rows;
    item.col = (work.by_columns ? u : v) * size.cols;
    item.member = work.first_member + item.partial / work.segments;

    const int64_t start = item.partial % work.segments * problem.segment;
    item.terms = {start, rbl_min(problem.k, start + problem.segment)};
    if (work.has_triangle) {
        const rbl_range nonzero =
            gemm_terms(&problem, {item.row, item.row + size.rows}, {item.col, item.col + size.cols});
        item.terms = {rbl_max(start, nonzero.begin / size.depth * size.depth), rbl_min(item.terms.end, nonzero.end)};
    }
    item.is_stored = item.row < problem.m && item.col < problem.n &&
                     item.row - (item.col + size.cols - 1) <= problem.c.below &&
                     item.col - (item.row + size.rows - 1) <= problem.c.above;
    return item;
}

inline int64_t count_items(const Work &work, int rows, int cols) {
    return rbl_pieces(work.problem.m, rows) * rbl_pieces(work.problem.n, cols) * work.segments * work.members;
}

inline Work cut_into_tiles(rbl_call *call, Work work, int rows, int cols) {
    if (count_items(work, rows, cols) > INT32_MAX)
        rbl_fail(call, RBL_NOT_SUPPORTED, "C has more than 2^31 tiles");
    work.tile_rows = rbl_pieces(work.problem.m, rows);
    work.tile_cols = rbl_pieces(work.problem.n, cols);
    work.items = count_items(work, rows, cols);
    return work;
}

// The terms of each item. The last segment of a split k may have fewer.
inline int64_t terms_of_item(const Work &work) {
    return rbl_min(work.problem.k, work.problem.segment);
}

inline bool has_equal_tiles(const Work &work) {
    return !work.has_triangle && rbl_is_dense(&work.problem.c);
}

// Neighbouring numbers, aligned for vector loads and stores of up to 16 bytes.
template <int COUNT, class Number = element>
struct alignas(COUNT * sizeof(Number) < 16 ? COUNT * sizeof(Number) : 16) Run {
    Number at[COUNT];
};

} // namespace
