// The kernel for a large, dense, plain product. A block takes a tile and leaves a partial sum for each of its rows.
// Bandwidth is highest when blocks have many loads in flight and are short-lived, so that they sweep memory in order.
#pragma once

#include "cuda/level2/leaves.cuh"

namespace {

constexpr int LANE_ROWS = 16 / sizeof(element), DENSE_ROWS = WARP * LANE_ROWS;
constexpr int DENSE_CHAINS = 32, DENSE_COLUMNS = DENSE_CHAINS * CHAIN, DENSE_RESIDENT_BLOCKS = 2;

// Sums one chain, from column `left` on, for each of a lane's rows. Those rows are WARP apart.
template <bool FULL>
__device__ __forceinline__ void sum_chains(const rbl_matvec_problem &problem, int turns, int64_t row, int64_t left,
                                           element (&sums)[LANE_ROWS]) {
    const window rows({0, problem.m}, row, DENSE_ROWS), columns({0, problem.n}, left, CHAIN);
    const element *column = member_of(&problem.a.storage, 0) + row + left * problem.a.ld;
    const element *x = member_of(&problem.x.storage, 0) + left * problem.x.increment;
    constexpr int LOADS = FULL ? CHAIN : CHAIN / 4;
#pragma unroll 1
    for (int first = 0; first < CHAIN; first += LOADS) {
        element a[LOADS][LANE_ROWS];
#pragma unroll
        for (int j = 0; j < LOADS; j++, column += problem.a.ld)
#pragma unroll
            for (int r = 0; r < LANE_ROWS; r++)
                a[j][r] = FULL || (columns.has(first + j) && rows.has(r * WARP)) ? load_entry<FULL>(column + r * WARP)
                                                                                 : zero_element();
        __syncwarp(); // keeps all loads ahead of the first use
#pragma unroll
        for (int j = 0; j < LOADS; j++, x += problem.x.increment) {
            const element factor = turned(FULL || columns.has(first + j) ? load_factor(x) : zero_element(), turns);
#pragma unroll
            for (int r = 0; r < LANE_ROWS; r++)
                sums[r] = add_term(sums[r], a[j][r], factor);
        }
    }
}

// The warps take neighbouring chains, and then all move on to the next such set.
__global__ void __launch_bounds__(BLOCK_THREADS, DENSE_RESIDENT_BLOCKS)
    sum_dense_tiles(const __grid_constant__ rbl_matvec_problem problem, const partial_sums of_rows,
                    unsigned tiles_down) {
    __shared__ element chain_sums[DENSE_CHAINS][DENSE_ROWS];
    const scaling_plan plan = plan_scaling(&problem.scaling);
    if (!plan.has_sum)
        return;
    const int lane = threadIdx.x % WARP;
    const int64_t top = (int64_t)(blockIdx.x % tiles_down) * DENSE_ROWS, piece = blockIdx.x / tiles_down;
    const bool whole_rows = top + DENSE_ROWS <= problem.m && moves_whole(member_of(&problem.a.storage, 0));
#pragma unroll 1
    for (int chain = threadIdx.x / WARP; chain < DENSE_CHAINS; chain += BLOCK_THREADS / WARP) {
        const int64_t left = piece * DENSE_COLUMNS + chain * CHAIN;
        element sums[LANE_ROWS] = {};
        if (whole_rows && left + CHAIN <= problem.n)
            sum_chains<true>(problem, plan.turns, top + lane, left, sums);
        else if (left < problem.n)
            sum_chains<false>(problem, plan.turns, top + lane, left, sums);
#pragma unroll
        for (int r = 0; r < LANE_ROWS; r++)
            chain_sums[chain][lane + r * WARP] = sums[r];
    }
    __syncthreads();
    if (threadIdx.x < DENSE_ROWS && top + threadIdx.x < problem.m)
        *of_rows.at(top + threadIdx.x, {}, piece) = add_in_pairs<DENSE_CHAINS>(&chain_sums[0][threadIdx.x], DENSE_ROWS);
}

} // namespace
