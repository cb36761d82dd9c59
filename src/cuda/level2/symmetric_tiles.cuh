// The kernel that reads a symmetric matrix once. A block takes a tile of the strict triangle, one chunk high and
// TILE_CHAINS chains wide, and leaves a partial sum for each of the tile's rows and columns.
#pragma once

#include "cuda/level2/leaves.cuh"

namespace {

constexpr int TILE_CHAINS = 16, TILE_COLUMNS = TILE_CHAINS * CHAIN, TILE_THREADS = TILE_CHAINS * LANES;
constexpr int OWN_ROWS = SYMMETRIC_CHUNK / LANES, TILE_RESIDENT_BLOCKS = sizeof(element) == 16 ? 3 : 2;

struct tile_memory {
    element x_of_column[TILE_COLUMNS], column_sums[TILE_COLUMNS];
    element chain_sums[TILE_CHAINS][SYMMETRIC_CHUNK];
};

// A thread takes one lane of one chain's columns. The loads of two columns are in flight at all times.
template <bool FULL>
__device__ __forceinline__ void sum_lane(const rbl_matvec_problem &problem, int turns, int64_t top, int64_t left,
                                         tile_memory &tile) {
    const int lane = threadIdx.x % LANES, chain = threadIdx.x / LANES;
    const int64_t row = top + lane, first_column = left + chain * CHAIN;
    const sum_pattern columns = column_pattern(&problem);
    const auto stored_rows = [&](int j) {
        const int64_t column = first_column + j;
        return window(column < problem.n ? terms_of(&columns, range_of(column, 1)) : rbl_range{}, row, SYMMETRIC_CHUNK);
    };
    row_walker walker(problem.a, member_of(&problem.a.storage, 0), row, first_column);
    const auto load_column = [&](int j, element(&a)[OWN_ROWS]) {
        const element *entries = walker.next();
        const window stored = stored_rows(j);
#pragma unroll
        for (int r = 0; r < OWN_ROWS; r++)
            a[r] = FULL || stored.has(r * LANES) ? load_entry<FULL>(entries + r * LANES) : zero_element();
    };

    element a[2][OWN_ROWS], x_of_row[OWN_ROWS], row_sums[OWN_ROWS] = {};
    load_column(0, a[0]);
    load_column(1, a[1]);
    const element *x = member_of(&problem.x.storage, 0);
#pragma unroll
    for (int r = 0; r < OWN_ROWS; r++)
        x_of_row[r] = FULL || row + r * LANES < problem.n ? turned(x[(row + r * LANES) * problem.x.increment], turns)
                                                          : zero_element();
    for (int j = threadIdx.x; j < TILE_COLUMNS && left + j < problem.n; j += TILE_THREADS)
        tile.x_of_column[j] = turned(x[(left + j) * problem.x.increment], turns);
    __syncthreads();

#pragma unroll 2
    for (int j = 0; j < CHAIN; j++) {
        const window stored = stored_rows(j);
        const element x_of_column = tile.x_of_column[chain * CHAIN + j];
        element sum = zero_element();
#pragma unroll
        for (int r = 0; r < OWN_ROWS; r++)
            if (FULL || stored.has(r * LANES)) {
                row_sums[r] = add_term(row_sums[r], a[j % 2][r], x_of_column);
                sum = add_term(sum, conjugated_if(conjugates_columns(&problem), a[j % 2][r]), x_of_row[r]);
            }
        if (j + 2 < CHAIN)
            load_column(j + 2, a[j % 2]);
        sum = fold_threads<LANES>(sum);
        if (lane == 0)
            tile.column_sums[chain * CHAIN + j] = sum;
    }
#pragma unroll
    for (int r = 0; r < OWN_ROWS; r++)
        tile.chain_sums[chain][lane + r * LANES] = row_sums[r];
}

// Stores the partial sum of one piece, if the sum has any term in that piece.
__device__ __forceinline__ void store_partial(const partial_sums &partials, const sum_pattern &pattern, int64_t index,
                                              rbl_range piece, element sum) {
    const rbl_range terms = terms_of(&pattern, range_of(index, 1));
    if (index < pattern.sums && !is_empty(overlap(terms, piece)))
        *partials.at(index, terms, piece.begin >> partials.piece_bits) = sum;
}

__global__ void __launch_bounds__(TILE_THREADS, TILE_RESIDENT_BLOCKS)
    sum_tiles(const __grid_constant__ rbl_matvec_problem problem, const partial_sums of_rows,
              const partial_sums of_columns) {
    __shared__ tile_memory tile;
    const sum_pattern rows = row_pattern(&problem), columns = column_pattern(&problem);
    const rbl_range tile_rows = range_of((int64_t)blockIdx.x * SYMMETRIC_CHUNK, SYMMETRIC_CHUNK);
    const rbl_range reach = terms_of(&rows, tile_rows);
    const rbl_range tile_columns = range_of((reach.begin / TILE_COLUMNS + blockIdx.y) * TILE_COLUMNS, TILE_COLUMNS);
    const scaling_plan plan = plan_scaling(&problem.scaling);
    if (is_empty(overlap(reach, tile_columns)) || !plan.has_sum)
        return;

    const bool full = terms_of(&rows, range_of(tile_rows.end - 1, 1)).begin <= tile_columns.begin &&
                      terms_of(&rows, range_of(tile_rows.begin, 1)).end >= tile_columns.end &&
                      tile_rows.end <= problem.n;
    if (full && moves_whole(member_of(&problem.a.storage, 0)))
        sum_lane<true>(problem, plan.turns, tile_rows.begin, tile_columns.begin, tile);
    else
        sum_lane<false>(problem, plan.turns, tile_rows.begin, tile_columns.begin, tile);
    __syncthreads();

    if (threadIdx.x < SYMMETRIC_CHUNK)
        store_partial(of_rows, rows, tile_rows.begin + threadIdx.x, tile_columns,
                      add_in_pairs<TILE_CHAINS>(&tile.chain_sums[0][threadIdx.x], SYMMETRIC_CHUNK));
    for (int j = threadIdx.x; j < TILE_COLUMNS; j += TILE_THREADS)
        store_partial(of_columns, columns, tile_columns.begin + j, tile_rows, tile.column_sums[j]);
}

} // namespace
