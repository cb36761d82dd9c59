// The layout of a tile's residues in the workspace. For each modulus, each real factor has one plane of bytes, and each
// complex factor has two or three.
#pragma once

#include "arith/exact/product/kernels.h"
#include "arith/exact/product/split.h"
#include "cuda/bytes/planes.cuh"
#include "cuda/dependent.cuh"
#include "cuda/ptx.cuh"

namespace {

constexpr int GROUP_SIZE = 3;

__host__ __device__ __forceinline__ byte_planes planes_of(const rbl_residue_job &job) {
    const rbl_residue_tile &tile = job.tile;
    return {{(uint8_t *)tile.residues[RBL_LEFT], (uint8_t *)tile.residues[RBL_RIGHT]},
            {tile.padded_lines[RBL_LEFT], tile.padded_lines[RBL_RIGHT]},
            tile.padded_terms,
            rbl_plane_count(&job.moduli, job.moduli.count)};
}

// The planes permute the rows within each run of RUN_ROWS, so that the residues of four rows that are WARP apart share
// a word.
constexpr int WORD_ROWS = 4, RUN_ROWS = WORD_ROWS * WARP;

__device__ __forceinline__ int plane_row(unsigned row) {
    return row / RUN_ROWS * RUN_ROWS + row % WARP * WORD_ROWS + row / WARP % WORD_ROWS;
}

// The address of an entry's first residue, where `row` is from plane_row. The residues for later planes follow at steps
// of BLOCK_LINES, and then come those of the next column.
__device__ __forceinline__ uint8_t *sums_of(const rbl_residue_job &job, int row, int column) {
    const unsigned run = (unsigned)row / BLOCK_LINES * (int)job.tile.padded_lines[RBL_RIGHT] + column;
    return (uint8_t *)job.tile.sums + (size_t)run * (planes_of(job).count * BLOCK_LINES) + (unsigned)row % BLOCK_LINES;
}

__device__ __forceinline__ void list_undecided(const rbl_residue_job &job, int row, int column) {
    job.tile.undecided[1 + rbl_count(job.tile.undecided, 1)] = row | column << 16;
}

// Computes remainders of integers below 2^23 (papers/exact.md, lemma 6). Their bits, read as binary32, are subnormal
// numbers. The binary32 units handle those at full speed, and there are twice as many of those units as of integer
// multipliers.
struct divisor {
    float negated, reciprocal;

    __device__ __forceinline__ static divisor of(uint32_t modulus) {
        return {-(float)modulus, __frcp_ru((float)modulus)};
    }
    __device__ __forceinline__ uint32_t remainder(uint32_t x) const {
        return __float_as_uint(__fmaf_rn(__fmul_rd(__uint_as_float(x), reciprocal), negated, __uint_as_float(x)));
    }
};

} // namespace
