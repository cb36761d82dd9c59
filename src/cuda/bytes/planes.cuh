// The operands of products on the int8 tensor cores. A line is a row of the left factor or a column of the right one. A
// plane holds one byte for each term of each line. It is made of blocks, each laid out exactly as the tensor cores read
// it from shared memory, so that one TMA copy loads a block.
#pragma once

#include "cuda/launch.cuh"

namespace {

constexpr int BLOCK_LINES = 256, BLOCK_TERMS = 128, BLOCK_BYTES = BLOCK_LINES * BLOCK_TERMS;
constexpr int CHUNK = 16; // bytes in one load or store

// A chunk's offset in its block, in the 128-byte swizzle that wgmma reads.
__device__ __forceinline__ int chunk_offset(int slot, int chunk) {
    return slot * BLOCK_TERMS + (chunk ^ slot % 8) * CHUNK;
}

// A line's position in its block. Rows are permuted within each 64, so that the 16 sums that one thread ends up with
// belong to neighbouring rows.
__device__ __forceinline__ int slot_of(int side, int line) {
    return side == 1 ? line : (line & ~62) | (line & 14) << 2 | (line & 48) >> 3;
}

// `count` planes for the left factor (side 0), and as many for the right one (side 1).
struct byte_planes {
    uint8_t *bytes[2];       // aligned to CHUNK
    int64_t padded_lines[2]; // multiples of BLOCK_LINES
    int64_t padded_terms;    // a multiple of BLOCK_TERMS; the padding must be zero on at least one side
    int count;

    // This selects instead of indexing, since a variable index would move the struct out of the registers.
    __host__ __device__ int64_t lines_of(int side) const { return side ? padded_lines[1] : padded_lines[0]; }
    __host__ __device__ int line_blocks(int side) const { return (int)(lines_of(side) / BLOCK_LINES); }
    __host__ __device__ int term_blocks() const { return (int)(padded_terms / BLOCK_TERMS); }
    __host__ __device__ int64_t plane_bytes(int side) const { return lines_of(side) * padded_terms; }

    // The first of a plane's blocks for 256 lines. Those for later terms follow it.
    __device__ uint8_t *blocks_of(int side, int plane, int line_block) const {
        return (side ? bytes[1] : bytes[0]) + (plane * lines_of(side) + line_block * BLOCK_LINES) * padded_terms;
    }

    // The address of CHUNK terms of a line. The caller may store terms in any order, if both factors use the same one.
    __device__ uint4 *chunk_at(int side, int plane, int line, int chunk) const {
        constexpr unsigned CHUNKS = BLOCK_TERMS / CHUNK;
        return (uint4 *)(blocks_of(side, plane, (unsigned)line / BLOCK_LINES) +
                         (int64_t)(chunk / CHUNKS) * BLOCK_BYTES +
                         chunk_offset(slot_of(side, (unsigned)line % BLOCK_LINES), chunk % CHUNKS));
    }
};

// Packs the low bytes of value(first) to value(first + 3).
template <class Value>
__device__ __forceinline__ uint32_t word_of(Value value, int first) {
    return __byte_perm(__byte_perm(value(first), value(first + 1), 0x40),
                       __byte_perm(value(first + 2), value(first + 3), 0x40), 0x5410);
}

// Packs the low bytes of value(0) to value(15).
template <class Value>
__device__ __forceinline__ uint4 chunk_of(Value value) {
    return {word_of(value, 0), word_of(value, 4), word_of(value, 8), word_of(value, 12)};
}

} // namespace
