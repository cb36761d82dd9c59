// Writes the entries of a tile that their residues decide, and lists the others.
#pragma once

#include "arith/exact/product/rebuild.h"
#include "cuda/once/layout.cuh"

namespace {

constexpr int REBUILD_THREADS = 128, REBUILD_COLUMNS = 8, REAL_RESIDENT_BLOCKS = 8, COMPLEX_RESIDENT_BLOCKS = 5;

template <int GROUPS>
__device__ __forceinline__ rbl_ball rebuild_integer(const rbl_moduli &moduli, const uint8_t *residues) {
    uint32_t shares[GROUPS] = {};
#pragma unroll
    for (int t = 0; t < GROUPS * GROUP_SIZE; t++)
        shares[t / GROUP_SIZE] += (t < moduli.count ? __ldg(residues + t * BLOCK_LINES) : 0) * moduli.weight[t];
    return rbl_rebuild_integer(&moduli, shares, 1, GROUPS);
}

template <int PARTS>
__global__ void __launch_bounds__(REBUILD_THREADS, PARTS == 1 ? REAL_RESIDENT_BLOCKS : COMPLEX_RESIDENT_BLOCKS)
    rebuild_entries(const __grid_constant__ rbl_residue_job job) {
    const rbl_residue_tile &tile = job.tile;
    const rbl_factors factors = rbl_factors_of(&job.product);
    const int row = blockIdx.x * REBUILD_THREADS + threadIdx.x;
    if (row >= rbl_length(tile.lines[RBL_LEFT]) || rbl_changes_nothing(&factors))
        return;
    const int end = rbl_min((blockIdx.y + 1) * REBUILD_COLUMNS, rbl_length(tile.lines[RBL_RIGHT]));
#pragma unroll 1
    for (int column = blockIdx.y * REBUILD_COLUMNS; column < end; column++) {
        const rbl_entry entry = {job.members.begin, tile.lines[RBL_LEFT].begin + row,
                                 tile.lines[RBL_RIGHT].begin + column};
        if (!rbl_is_stored(&job.product.outputs[0], entry.i, entry.j))
            continue;
        rbl_ball sums[2] = {};
#pragma unroll 1
        for (int part = PARTS - 1; part >= 0; part--) {
            const uint8_t *residues = sums_of(job, row * PARTS + part, column);
            sums[1] = sums[0];
            sums[0] = job.moduli.groups <= 4   ? rebuild_integer<4>(job.moduli, residues)
                      : job.moduli.groups <= 8 ? rebuild_integer<8>(job.moduli, residues)
                                               : rebuild_integer<16>(job.moduli, residues);
        }
        if (!rbl_finish_rebuilt_entry(&job, PARTS, &factors, entry, sums))
            tile.undecided[1 + rbl_count(tile.undecided, 1)] = row | column << 16;
    }
}

} // namespace
