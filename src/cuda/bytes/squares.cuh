// How both main loops cut their work into squares, and hand the sums to the epilogue. The instructions compute the
// transpose of the result, so that a thread's sums lie along a column.
#pragma once

#include "cuda/bytes/planes.cuh"

namespace {

// 256 by 256 sums of one plane.
struct square {
    int plane, row_block, column_block;
};

__host__ __device__ __forceinline__ int square_count(const byte_planes &planes) {
    return planes.count * planes.line_blocks(0) * planes.line_blocks(1);
}

// Squares are rasterised in bands, so that those in flight share their operands in the L2 cache. Returns whether the
// product wants the square.
template <class Product>
__device__ __forceinline__ bool locate_square(const Product &product, int number, square &at) {
    constexpr int BAND = 8;
    const int down = product.planes().line_blocks(0), across = product.planes().line_blocks(1);
    const int in_plane = number % (down * across), band = in_plane / (BAND * across);
    const int in_band = in_plane % (BAND * across), height = min(BAND, down - band * BAND);
    at = {number / (down * across), band * BAND + in_band % height, in_band / height};
    return product.wants(at.row_block * BLOCK_LINES, at.column_block * BLOCK_LINES);
}

// Passes a warp's sums to the epilogue: 16 columns by 64 RUNS rows, from the given place in the square.
template <int RUNS, class Epilogue>
__device__ __forceinline__ void hand_over(const Epilogue &epilogue, square at, int row, int column,
                                          const uint32_t (&sums)[32 * RUNS]) {
    const int lane = threadIdx.x % WARP;
#pragma unroll
    for (int half = 0; half < 2; half++)
#pragma unroll
        for (int run = 0; run < RUNS; run++) {
            uint32_t neighbours[CHUNK];
#pragma unroll
            for (int e = 0; e < CHUNK; e++)
                neighbours[e] = sums[32 * run + e / 2 * 4 + 2 * half + e % 2];
            epilogue(at.row_block * BLOCK_LINES + row + 64 * run + lane % 4 * CHUNK,
                     at.column_block * BLOCK_LINES + column + 8 * half + lane / 4, neighbours);
        }
}

} // namespace
