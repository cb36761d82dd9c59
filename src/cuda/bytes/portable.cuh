// The main loop for any card's int8 tensor cores.
#pragma once

#include "cuda/bytes/squares.cuh"

namespace {

#if __CUDA_ARCH__ >= 800
#define RBL_MMA(types)                                                                                                 \
    asm("mma.sync.aligned.m16n8k32.row.col.s32." types ".s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"    \
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])                                                   \
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b.x), "r"(b.y))
#else
#define RBL_MMA(types)                                                                                                 \
    _Pragma("unroll") for (int at = 0; at < 4; at++) asm(                                                              \
        "mma.sync.aligned.m8n8k16.row.col.s32." types ".s32 {%0,%1}, {%2}, {%3}, {%0,%1};" : "+r"(sums[at % 2 * 2]),   \
        "+r"(sums[at % 2 * 2 + 1]) : "r"(a[at]), "r"(at < 2 ? b.x : b.y))
#endif

// sums += a b, where a is 16 by 32 bytes and b is 32 by 8. `upper` and `lower` hold a lane's bytes of two rows of a
// that are eight apart.
template <bool IS_SIGNED>
__device__ __forceinline__ void multiply_fragments(uint32_t *sums, uint2 upper, uint2 lower, uint2 b) {
    const uint32_t a[4] = {upper.x, lower.x, upper.y, lower.y};
    if constexpr (IS_SIGNED) {
        RBL_MMA("s8.s8");
    } else {
        RBL_MMA("u8.u8");
    }
}

constexpr int PORTABLE_THREADS = 8 * WARP;

// Two blocks compute a square, and each warp computes 64 by 64 of its sums. Operands come straight from the cache.
template <class Product>
__global__ void __launch_bounds__(PORTABLE_THREADS) multiply_portably(const __grid_constant__ Product product) {
    const byte_planes planes = product.planes();
    square at;
    if (!locate_square(product, blockIdx.x / 2, at))
        return;
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    const int row = warp % 4 * 64, column = blockIdx.x % 2 * 128 + warp / 4 * 64;
    const uint8_t *left = planes.blocks_of(0, at.plane, at.row_block);
    const uint8_t *right = planes.blocks_of(1, at.plane, at.column_block);
    uint32_t sums[4][32] = {};
    for (int step = 0; step < 2 * planes.term_blocks(); step++) {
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
                multiply_fragments<Product::IS_SIGNED>(&sums[c][4 * r], {upper.x, upper.y}, {lower.x, lower.y},
                                                       {rows.x, rows.y});
                multiply_fragments<Product::IS_SIGNED>(&sums[c][4 * r], {upper.z, upper.w}, {lower.z, lower.w},
                                                       {rows.z, rows.w});
            }
        }
    }
#pragma unroll
    for (int c = 0; c < 4; c++)
        hand_over<1>(product.epilogue(at.plane), at, row, column + 16 * c, sums[c]);
}

} // namespace
