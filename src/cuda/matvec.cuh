// Chooses the kernels of a matrix-vector product.
#pragma once

#include "cuda/level2/dense_tiles.cuh"
#include "cuda/level2/symmetric_tiles.cuh"
#include "cuda/level2/tree.cuh"

namespace {

constexpr int SHORT_COLUMN_BYTES = 1024; // up to this, fewer threads share a column
constexpr int LEAST_TILED_BAND = 128;
constexpr int LEAST_TILED_BITS = 21; // a smaller band, of fewer than 2 to this power entries, is not tiled
constexpr int LEAST_DENSE_BITS = 23; // with fewer than 2 to this power entries, a single launch is faster

using short_chunk_leaves = chunk_leaves<std::min(LANES / 4, 4)>;

void add_pieces(rbl_call *call, const rbl_matvec_problem &problem, const partial_leaves &pieces) {
    queue_sums(call, problem, {},
               family<partial_leaves>{pieces, partitioner<partial_leaves>{pieces, problem.members}.unsplit()});
}

template <class Leaves>
void multiply(rbl_call *call, const rbl_matvec_problem &problem, const Leaves &leaves) {
    const family<Leaves> sums = {leaves, partitioner<Leaves>{leaves, problem.members}.best()};
    if (sums.shares.splits == 1)
        return queue_sums(call, problem, {}, sums);
    const int64_t count = leaves.pattern.sums * problem.members;
    const partial_sums split = {(element *)rbl_scratch(call, count * sums.shares.splits * sizeof(element)), count,
                                leaves.term_bits + sums.shares.leaf_bits + sums.shares.run_bits};
    queue_sums(call, problem, split, sums);
    add_pieces(call, problem, {leaves.pattern, split});
}

size_t dense_scratch_bytes(const rbl_matvec_problem &problem) {
    return problem.m * rbl_pieces(problem.n, DENSE_COLUMNS) * sizeof(element);
}

bool fills_dense_tiles(const rbl_matvec_problem &problem) {
    return rbl_is_dense(&problem.a) && !problem.a.transposed && problem.members == 1 && problem.m >= DENSE_ROWS &&
           problem.n >= 2 * DENSE_COLUMNS && problem.m * problem.n >= 1 << LEAST_DENSE_BITS;
}

void multiply_dense(rbl_call *call, const rbl_matvec_problem &problem) {
    const int64_t down = rbl_pieces(problem.m, DENSE_ROWS), across = rbl_pieces(problem.n, DENSE_COLUMNS);
    const partial_sums of_rows = {(element *)rbl_scratch(call, dense_scratch_bytes(problem)), problem.m,
                                  bits_for(DENSE_COLUMNS)};
    launch(call, sum_dense_tiles, grid_for(down * across), BLOCK_THREADS, 0, problem, of_rows, (unsigned)down);
    add_pieces(call, problem, {row_pattern(&problem), of_rows});
}

template <class Rows, class Columns>
void add_rows_and_columns(rbl_call *call, const rbl_matvec_problem &problem, const Rows &rows, const Columns &columns) {
    const partitioner<Rows> of_rows{rows, 1};
    const partitioner<Columns> of_columns{columns, 1};
    const int sum_bits = std::min(of_rows.unsplit().sum_bits, of_columns.unsplit().sum_bits);
    queue_sums(call, problem, {}, family<Rows>{rows, of_rows.unsplit(sum_bits)},
               family<Columns>{columns, of_columns.unsplit(sum_bits)});
}

void multiply_symmetric(rbl_call *call, const rbl_matvec_problem &problem) {
    const sum_pattern rows = row_pattern(&problem), columns = column_pattern(&problem);
    const int64_t n = problem.n, width = most_terms(&rows, 1);
    // A matrix too small or narrow to fill tiles is read twice, the second time from the cache.
    if (width < LEAST_TILED_BAND || width * n < 1 << LEAST_TILED_BITS)
        return add_rows_and_columns(call, problem, chain_leaves{rows},
                                    short_chunk_leaves{columns, bits_for(SYMMETRIC_CHUNK)});

    const int64_t row_slots = most_pieces(&rows, 1, TILE_COLUMNS),
                  column_slots = most_pieces(&columns, 1, SYMMETRIC_CHUNK);
    element *scratch = (element *)rbl_scratch(call, n * (row_slots + column_slots) * sizeof(element));
    if (!scratch)
        return;
    const partial_sums of_rows = {scratch, n, bits_for(TILE_COLUMNS)};
    const partial_sums of_columns = {scratch + n * row_slots, n, bits_for(SYMMETRIC_CHUNK)};
    const dim3 grid(grid_for(rbl_pieces(n, SYMMETRIC_CHUNK)), most_pieces(&rows, SYMMETRIC_CHUNK, TILE_COLUMNS));
    launch(call, sum_tiles, grid, TILE_THREADS, 0, problem, of_rows, of_columns);
    add_rows_and_columns(call, problem, partial_leaves{rows, of_rows}, partial_leaves{columns, of_columns});
}

} // namespace

extern "C" void RBL_KERNEL(matvec)(rbl_call *call, const rbl_matvec_problem *problem) {
    const sum_pattern columns = column_pattern(problem);
    if (is_symmetric(problem))
        multiply_symmetric(call, *problem);
    else if (fills_dense_tiles(*problem) && dense_scratch_bytes(*problem) <= rbl_budget_left(call))
        multiply_dense(call, *problem);
    else if (!problem->a.transposed)
        multiply(call, *problem, chain_leaves{row_pattern(problem)});
    else if (most_terms(&columns, 1) <= SHORT_COLUMN_BYTES / (int)sizeof(element))
        multiply(call, *problem, short_chunk_leaves{columns, bits_for(CHUNK)});
    else
        multiply(call, *problem, chunk_leaves<LANES>{columns, bits_for(CHUNK)});
}
