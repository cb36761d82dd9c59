// The model of a tensor core on the GPU, in ordinary arithmetic. A thread has a few columns in one row of a tile.
#include "cuda/formats/lanes.cuh"

#include "arith/formats/tensor_core.h"
#include "cuda/launch.cuh"

namespace {

constexpr int THREADS = CORE_TILE * CORE_TILE / CORE_COLUMNS;

// A warp reads 8 lines by 4 terms, which touches few memory sectors whether the lines or the terms are contiguous.
constexpr int WARP_LINES = 8, WARP_TERMS = WARP / WARP_LINES, WARPS_ACROSS = CORE_TILE / WARP_LINES;

__device__ __forceinline__ void fill_panel(const rbl_tensor_core_problem *p, const rbl_view *x, int64_t lines,
                                           int64_t first_line, int64_t first_term, int terms, core_panel *panel) {
    const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    const int line = warp % WARPS_ACROSS * WARP_LINES + lane % WARP_LINES;
    for (int term = warp / WARPS_ACROSS * WARP_TERMS + lane / WARP_LINES; term < terms; term += THREADS / CORE_TILE)
        put_in_panel(p, panel, term, line, load_rows(p->type, x, lines, first_line + line, first_term + term));
}

__global__ void __launch_bounds__(THREADS) compute_tiles(const __grid_constant__ rbl_tensor_core_problem p) {
    __shared__ __align__(16) core_panel a, b;
    const int row = threadIdx.x % CORE_TILE, column = threadIdx.x / CORE_TILE * CORE_COLUMNS;
    const int64_t tiles_down = rbl_pieces(p.m, CORE_TILE), tiles = tiles_down * rbl_pieces(p.n, CORE_TILE);
    for (int64_t tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
        const int64_t top = tile % tiles_down * CORE_TILE, left = tile / tiles_down * CORE_TILE;
        double c[CORE_COLUMNS];
#pragma unroll
        for (int j = 0; j < CORE_COLUMNS; j++)
            c[j] = left + column + j < p.n ? load_rows(p.type, &p.c, p.m, top + row, left + column + j) : 0;
        for (int64_t first = 0; first < p.k;) {
            const int terms = terms_of_panel(&p, first);
            fill_panel(&p, &p.a, p.m, top, first, terms, &a);
            fill_panel(&p, &p.b, p.n, left, first, terms, &b);
            __syncthreads();
            if (left + column < p.n)
                add_panels(&p, &a, &b, terms, row, column, c);
            __syncthreads();
            first += terms;
        }
#pragma unroll
        for (int j = 0; j < CORE_COLUMNS; j++)
            store_rows(&p, top + row, left + column + j, c[j]);
    }
}

} // namespace

extern "C" void rbl_tensor_core_gpu(rbl_call *call, const rbl_tensor_core_problem *p) {
    launch(call, compute_tiles, grid_for(rbl_pieces(p->m, CORE_TILE) * rbl_pieces(p->n, CORE_TILE)), THREADS, 0, *p);
}
