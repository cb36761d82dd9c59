// Writes the entries of a tile that their exact integers decide, and lists the others.
#pragma once

#include "cuda/once/integers.cuh"

#include <cuda_pipeline_primitives.h>

namespace {

// A block takes 256 rows of a few columns. It copies their residues to shared memory first, in wide loads.
constexpr int REBUILD_THREADS = BLOCK_LINES, MOST_REBUILT_COLUMNS = 8, STAGED_PLANES = 160;

inline int rebuilt_columns(int planes) {
    return (int)rbl_min(STAGED_PLANES / planes, MOST_REBUILT_COLUMNS);
}

// This includes room for the planes of the moduli that would fill up the last group.
inline int rebuild_shared_bytes(int planes, int columns) {
    return (planes * columns + 3 * (GROUP_SIZE - 1)) * BLOCK_LINES;
}

template <int PARTS, int GROUPS>
__device__ __forceinline__ bool finish_by_balls(const rbl_residue_job &job, const rbl_factors &factors, rbl_entry entry,
                                                rbl_cut_line row, rbl_cut_line column,
                                                const double (&pieces)[PARTS][RBL_MOST_PIECES]) {
    if (!rbl_is_in_range(row, column))
        return rbl_finish_nan_entry(&job, PARTS, &factors, entry);
    rbl_ball sums[2] = {};
#pragma unroll
    for (int part = 0; part < PARTS; part++)
        sums[part] = rbl_scaled_back(pieces[part], GROUPS, row, column, rbl_cutting_error(row, column));
    return rbl_finish_entry_quickly(&job.product, PARTS, &factors, entry, sums);
}

// GROUPS is the least of 4, 8 and 16 that covers the moduli.
template <int PARTS, int GROUPS>
__global__ void __launch_bounds__(REBUILD_THREADS, PARTS == 1 && GROUPS <= 8 ? 4 : 2)
    rebuild_entries(const __grid_constant__ rbl_residue_job job, int columns) {
    extern __shared__ uint4 staged[];
    __shared__ rbl_cut_line column_lines[MOST_REBUILT_COLUMNS];
    follow_earlier_kernels();
    const rbl_residue_tile &tile = job.tile;
    const int row = blockIdx.x * BLOCK_LINES + threadIdx.x, first = blockIdx.y * columns;
    const int count = rbl_min(columns, rbl_length(tile.lines[RBL_RIGHT]) - first);
    const int64_t i = tile.lines[RBL_LEFT].begin + row, j = tile.lines[RBL_RIGHT].begin + first;
    if (!rbl_touches_output(&job.product, {i - threadIdx.x, i - threadIdx.x + BLOCK_LINES}, {j, j + count}))
        return;

    const int chunks = planes_of(job).count * (BLOCK_LINES / CHUNK);
    const uint4 *residues = (const uint4 *)sums_of(job, blockIdx.x * BLOCK_LINES, first);
#pragma unroll 1
    for (int at = threadIdx.x; at < count * chunks; at += REBUILD_THREADS)
        __pipeline_memcpy_async(&staged[at], &residues[at], CHUNK);
    __pipeline_commit();
    const bool has_row = i < tile.lines[RBL_LEFT].end;
    const rbl_cut_line row_line = rbl_cut_line_at(&job, RBL_LEFT, has_row ? i : i - threadIdx.x);
    if (threadIdx.x < count)
        column_lines[threadIdx.x] = rbl_cut_line_at(&job, RBL_RIGHT, j + threadIdx.x);
    const rbl_factors factors = rbl_factors_of(&job.product);
    __pipeline_wait_prior(0);
    __syncthreads();
    if (!has_row || rbl_changes_nothing(&factors))
        return;

#pragma unroll 1
    for (int column = 0; column < count; column++) {
        const rbl_entry entry = {job.members.begin, i, j + column};
        if (!rbl_is_stored(&job.product.outputs[0], entry.i, entry.j))
            continue;
        double pieces[PARTS][RBL_MOST_PIECES];
        rebuild_integers<PARTS, GROUPS, GROUPS == 4 ? 1 : GROUPS / 2 + 1>(
            job.moduli, (const uint8_t *)&staged[column * chunks] + plane_row(threadIdx.x), pieces);
        if (!finish_by_balls<PARTS, GROUPS>(job, factors, entry, row_line, column_lines[column], pieces))
            list_undecided(job, row, first + column);
    }
}

} // namespace
