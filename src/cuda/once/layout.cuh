// Where the bytes of a tile lie. Each modulus has a plane of residues for each side, made of blocks that are exact
// images of what the tensor cores read from shared memory, so that one TMA copy loads a block.
#pragma once

#include "arith/exact/product/kernels.h"
#include "cuda/launch.cuh"

namespace {

constexpr int BLOCK_LINES = 256, BLOCK_TERMS = 128, BLOCK_BYTES = BLOCK_LINES * BLOCK_TERMS;
constexpr int CHUNK = 16; // bytes in one load or store
constexpr int GROUP_SIZE = 3;

// The first of a plane's blocks for 256 lines. Those for later terms follow it.
__device__ __forceinline__ uint8_t *blocks_of(const rbl_residue_tile &tile, int side, int modulus, int line_block) {
    return (uint8_t *)tile.residues[side] +
           (modulus * tile.padded_lines[side] + line_block * BLOCK_LINES) * tile.padded_terms;
}

// A chunk's offset in its block, in the 128-byte swizzle that wgmma reads.
__device__ __forceinline__ int chunk_offset(int slot, int chunk) {
    return slot * BLOCK_TERMS + (chunk ^ slot % 8) * CHUNK;
}

// Rows are permuted within each 64, so that the 16 sums which one thread ends up with are neighbours.
__device__ __forceinline__ int slot_of(int side, int line) {
    return side == RBL_RIGHT ? line : (line & ~62) | (line & 14) << 2 | (line & 48) >> 3;
}

// The first residue of an entry. Those for later moduli follow at steps of BLOCK_LINES.
__device__ __forceinline__ uint8_t *sums_of(const rbl_residue_job &job, int row, int column) {
    const int64_t run = column * (job.tile.padded_lines[RBL_LEFT] / BLOCK_LINES) + (unsigned)row / BLOCK_LINES;
    return (uint8_t *)job.tile.sums + run * job.moduli.count * BLOCK_LINES + (unsigned)row % BLOCK_LINES;
}

// Remainders of numbers below 2^24 (papers/exact.md, lemma 6).
struct divisor {
    uint32_t negated, reciprocal;

    __device__ __forceinline__ static divisor of(uint32_t modulus) { return {-modulus, UINT32_MAX / modulus + 1}; }
    __device__ __forceinline__ uint32_t remainder(uint32_t x) const { return __umulhi(x, reciprocal) * negated + x; }
};

// Packs the low bytes of value(0) to value(15).
template <class Value>
__device__ __forceinline__ uint4 chunk_of(Value value) {
    uint32_t words[4];
#pragma unroll
    for (int w = 0; w < 4; w++)
        words[w] = __byte_perm(__byte_perm(value(4 * w), value(4 * w + 1), 0x40),
                               __byte_perm(value(4 * w + 2), value(4 * w + 3), 0x40), 0x5410);
    return {words[0], words[1], words[2], words[3]};
}

} // namespace
