// The product of each pair of planes, modulo its modulus, on any card's int8 tensor cores. The instructions' rows
// are columns of the result, so that a thread's sums lie along a column.
#pragma once

#include "cuda/once/layout.cuh"

namespace {

// 256 by 256 sums of one modulus.
struct square {
    int modulus, row_block, column_block;
};

__host__ __device__ __forceinline__ int square_count(const rbl_residue_job &job) {
    return job.moduli.count * (int)(job.tile.padded_lines[RBL_LEFT] / BLOCK_LINES) *
           (int)(job.tile.padded_lines[RBL_RIGHT] / BLOCK_LINES);
}

// Squares are rasterised in bands, so that those in flight share their operands in the L2 cache. Returns whether the
// square has any stored entry of the output.
__device__ __forceinline__ bool locate_square(const rbl_residue_job &job, int number, square &at) {
    constexpr int BAND = 8;
    const rbl_residue_tile &tile = job.tile;
    const int down = tile.padded_lines[RBL_LEFT] / BLOCK_LINES, across = tile.padded_lines[RBL_RIGHT] / BLOCK_LINES;
    const int in_plane = number % (down * across), band = in_plane / (BAND * across);
    const int in_band = in_plane % (BAND * across), height = min(BAND, down - band * BAND);
    at = {number / (down * across), band * BAND + in_band % height, in_band / height};
    const int rows = BLOCK_LINES / rbl_parts_of(&job.product);
    const int64_t i = tile.lines[RBL_LEFT].begin + at.row_block * rows;
    const int64_t j = tile.lines[RBL_RIGHT].begin + at.column_block * BLOCK_LINES;
    return rbl_touches_output(&job.product, {i, i + rows}, {j, j + BLOCK_LINES});
}

// Reduces and stores a warp's sums: 16 columns by 64 RUNS rows, from the given place in the square.
template <int RUNS>
__device__ __forceinline__ void store_sums(const rbl_residue_job &job, square at, int row, int column,
                                           const uint32_t (&sums)[32 * RUNS]) {
    const int lane = threadIdx.x % WARP;
    const divisor by = divisor::of(job.moduli.modulus[at.modulus]);
    const uint32_t first = by.remainder(256), second = by.remainder(256 * first), third = by.remainder(256 * second);
    const uint32_t weights = 1 | first << 8 | second << 16 | third << 24;
#pragma unroll
    for (int half = 0; half < 2; half++) {
        uint4 *place = (uint4 *)(sums_of(job, at.row_block * BLOCK_LINES + row + lane % 4 * CHUNK,
                                         at.column_block * BLOCK_LINES + column + 8 * half + lane / 4) +
                                 at.modulus * BLOCK_LINES);
#pragma unroll
        for (int run = 0; run < RUNS; run++, place += 64 / CHUNK) {
            const uint4 earlier = job.tile.terms.begin ? *place : uint4{};
            const uint32_t words[4] = {earlier.x, earlier.y, earlier.z, earlier.w};
            *place = chunk_of([&](int e) {
                const uint32_t sum = sums[32 * run + e / 2 * 4 + 2 * half + e % 2];
                return by.remainder(__dp4a(sum, weights, __byte_perm(words[e / 4], 0, 0x4440 + e % 4)));
            });
        }
    }
}

// sums += 16 by 32 bytes times 32 by 8. `upper` and `lower` hold a lane's bytes of two rows eight apart.
__device__ __forceinline__ void multiply_fragments(uint32_t *sums, uint2 upper, uint2 lower, uint2 b) {
#if __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(upper.x), "r"(lower.x), "r"(upper.y), "r"(lower.y), "r"(b.x), "r"(b.y));
#else
    const uint32_t a[4] = {upper.x, lower.x, upper.y, lower.y};
#pragma unroll
    for (int at = 0; at < 4; at++)
        asm("mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 {%0,%1}, {%2}, {%3}, {%0,%1};"
            : "+r"(sums[at % 2 * 2]), "+r"(sums[at % 2 * 2 + 1])
            : "r"(a[at]), "r"(at < 2 ? b.x : b.y));
#endif
}

constexpr int PLANE_THREADS = 8 * WARP;

// Two blocks make a square, and a warp 64 by 64 of it. Operands come straight from the cache.
__global__ void __launch_bounds__(PLANE_THREADS) multiply_planes(const __grid_constant__ rbl_residue_job job) {
    square at;
    if (!locate_square(job, blockIdx.x / 2, at))
        return;
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    const int row = warp % 4 * 64, column = blockIdx.x % 2 * 128 + warp / 4 * 64;
    const uint8_t *left = blocks_of(job.tile, RBL_LEFT, at.modulus, at.row_block);
    const uint8_t *right = blocks_of(job.tile, RBL_RIGHT, at.modulus, at.column_block);
    uint32_t sums[4][32] = {};
    for (int step = 0; step < job.tile.padded_terms / 64; step++) {
        const int offset = step / 2 * BLOCK_BYTES + chunk_offset(lane / 4, step % 2 * 4 + lane % 4);
        uint4 columns[8];
#pragma unroll
        for (int c = 0; c < 8; c++)
            columns[c] = __ldg((const uint4 *)(right + offset + (column + 8 * c) * BLOCK_TERMS));
#pragma unroll
        for (int r = 0; r < 8; r++) {
            const uint4 rows = __ldg((const uint4 *)(left + offset + (row + 8 * r) * BLOCK_TERMS));
#pragma unroll
            for (int c = 0; c < 4; c++) {
                const uint4 upper = columns[2 * c], lower = columns[2 * c + 1];
                multiply_fragments(&sums[c][4 * r], {upper.x, upper.y}, {lower.x, lower.y}, {rows.x, rows.y});
                multiply_fragments(&sums[c][4 * r], {upper.z, upper.w}, {lower.z, lower.w}, {rows.z, rows.w});
            }
        }
    }
#pragma unroll
    for (int c = 0; c < 4; c++)
        store_sums<1>(job, at, row, column + 16 * c, sums[c]);
}

} // namespace
