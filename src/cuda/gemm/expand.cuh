// Writes a symmetric, Hermitian or triangular factor out in full, so that the product's main loops see only dense
// factors.
#pragma once

#include "arith/operand.h"
#include "cuda/launch.cuh"

namespace {

constexpr int EXPAND_TILE = 32, EXPAND_THREAD_ROWS = 8;

// No tile of a product reads a triangle's zeros further from the diagonal than this.
constexpr int LARGEST_TILE_SIDE = 256, ZEROS_READ = LARGEST_TILE_SIDE + 2 * EXPAND_TILE;

__global__
__launch_bounds__(EXPAND_TILE *EXPAND_THREAD_ROWS) void expand_square(const __grid_constant__ rbl_matrix matrix,
                                                                      int64_t order, element *full, int64_t ld) {
    __shared__ element tile[EXPAND_TILE][EXPAND_TILE + 1];
    const int64_t row = (int64_t)blockIdx.x * EXPAND_TILE, col = (int64_t)blockIdx.y * EXPAND_TILE;
    const bool is_mirrored = !rbl_is_stored(&matrix, row, col);
    if (is_mirrored && matrix.structure == RBL_ZEROS && rbl_max(row - col, col - row) > ZEROS_READ)
        return;
    const element *data = member_of(&matrix.storage, 0);
#pragma unroll
    for (int step = 0; step < EXPAND_TILE; step += EXPAND_THREAD_ROWS) { // neighbouring lanes read neighbouring entries
        const int i = is_mirrored ? threadIdx.y + step : threadIdx.x,
                  j = is_mirrored ? threadIdx.x : threadIdx.y + step;
        if (row + i < order && col + j < order)
            tile[j][i] = matrix_entry(&matrix, data, row + i, col + j);
    }
    __syncthreads();
    for (int j = threadIdx.y; j < EXPAND_TILE; j += EXPAND_THREAD_ROWS)
        if (row + threadIdx.x < order && col + j < order)
            full[row + threadIdx.x + (col + j) * ld] = tile[j][threadIdx.x];
}

inline int64_t expanded_ld(int64_t order) {
    return rbl_round_up(order, EXPAND_TILE);
}

inline rbl_matrix expanded(rbl_call *call, const rbl_matrix &matrix, int64_t order, element *full) {
    rbl_matrix stored = matrix, dense = rbl_dense_block(matrix, 0, 0);
    stored.transposed = stored.conjugated = false;
    dense.storage = {full, 0, false, 0};
    dense.ld = expanded_ld(order);
    const unsigned tiles = rbl_pieces(order, EXPAND_TILE);
    launch(call, expand_square, dim3(tiles, tiles), dim3(EXPAND_TILE, EXPAND_THREAD_ROWS), 0, stored, order, full,
           dense.ld);
    return dense;
}

} // namespace
