// The chains of a matrix product in a format. A block takes a tile of the sums, and each thread a patch of it.
#pragma once

#include "cuda/formats/panels.cuh"
#include "cuda/formats/steps.cuh"
#include "cuda/launch.cuh"

namespace {

constexpr int PATCH = 4, PATCHES = TILE / PATCH;
static_assert(PATCHES * PATCHES == TILE_THREADS);

// A thread's lines come in two pairs, so that a warp reads neighbouring pairs from shared memory.
__device__ __forceinline__ int line_of(int patch, int place) {
    return 2 * patch + place % 2 + place / 2 * (TILE / 2);
}

template <class Steps>
__device__ __forceinline__ void run_tile(const rbl_format_product &p, const format_tile &tile, bool only_if_nan) {
    constexpr bool IS_GENERAL = std::is_same_v<Steps, GeneralSteps>, HAS_WORDS = Steps::WORDS > 0;
    __shared__ Panel<Steps::WORDS> left, right;
    const int row_patch = (int)threadIdx.x % PATCHES, column_patch = (int)threadIdx.x / PATCHES;
    const auto for_each_sum = [&](auto visit) {
#pragma unroll
        for (int e = 0; e < PATCH * PATCH; e++) {
            const int i = line_of(row_patch, e % PATCH), j = line_of(column_patch, e / PATCH);
            if (tile.i + i < p.m && tile.j + j < p.n)
                visit(e, tile.sums[i + j * p.m]);
        }
    };
    if (IS_GENERAL && only_if_nan) {
        bool has_nan = false;
        for_each_sum([&](int, double sum) { has_nan |= isnan(sum); });
        if (!__syncthreads_or(has_nan))
            return;
    }

    Steps steps{p.context};
    PanelLoader<LEFT> left_loader(p, tile);
    PanelLoader<RIGHT> right_loader(p, tile);
    left_loader.fetch(tile.steps.end - tile.steps.begin);
    right_loader.fetch(tile.steps.end - tile.steps.begin);
    double sums[PATCH * PATCH] = {};
    for (int64_t first = tile.steps.begin; first < tile.steps.end; first += PANEL_STEPS) {
        __syncthreads();
        left_loader.store(left, [&](double x) { return steps.factor(x, LEFT); });
        right_loader.store(right, [&](double x) { return steps.factor(x, RIGHT); });
        __syncthreads();
        left_loader.fetch(tile.steps.end - first - PANEL_STEPS);
        right_loader.fetch(tile.steps.end - first - PANEL_STEPS);
#pragma unroll Steps::UNROLLED
        for (int s = 0; s < PANEL_STEPS; s++) {
            // The general step is long, so its loop over the columns is not unrolled.
#pragma unroll(IS_GENERAL ? 1 : PATCH)
            for (int column = 0; column < PATCH; column++)
#pragma unroll
                for (int row = 0; row < PATCH; row++) {
                    const int i = line_of(row_patch, row), j = line_of(column_patch, column);
                    double &sum = sums[row + PATCH * column];
                    sum = steps.step(left.values[s][i], right.values[s][j], sum, HAS_WORDS ? left.words[s][i] : 0,
                                     HAS_WORDS ? right.words[s][j] : 0);
                }
        }
    }
    for_each_sum([&](int e, double &sum) { sum = steps.result(sums[e]); });
}

template <class Steps>
__global__ void __launch_bounds__(TILE_THREADS, 2)
    run_tiles(const __grid_constant__ rbl_format_product p, int64_t tiles, bool only_if_nan) {
    for (int64_t number = blockIdx.x; number < tiles; number += gridDim.x)
        run_tile<Steps>(p, find_tile(&p, TILE, TILE, number), only_if_nan);
}

template <rbl_step STEP>
auto shifting_kernel(const rbl_format_context &context) {
    return context.is_unfused ? run_tiles<QuickSteps<STEP, true>> : run_tiles<QuickSteps<STEP, false>>;
}

auto kernel_for(rbl_step step, const rbl_format_context &context) {
    switch (step) {
    case RBL_STEP_NEAREST:
        return shifting_kernel<RBL_STEP_NEAREST>(context);
    case RBL_STEP_TOWARD_ZERO:
        return shifting_kernel<RBL_STEP_TOWARD_ZERO>(context);
    case RBL_STEP_UP:
        return shifting_kernel<RBL_STEP_UP>(context);
    case RBL_STEP_DOWN:
        return shifting_kernel<RBL_STEP_DOWN>(context);
    case RBL_STEP_DITHERED:
        return ScaledSteps::serves(context) ? run_tiles<ScaledSteps> : shifting_kernel<RBL_STEP_DITHERED>(context);
    case RBL_STEP_BINARY64:
        return run_tiles<QuickSteps<RBL_STEP_BINARY64, false>>;
    default:
        return run_tiles<GeneralSteps>;
    }
}

void tiles(rbl_call *call, const rbl_format_product *product, rbl_step step) {
    const int64_t count = count_tiles(product, TILE, TILE);
    launch(call, kernel_for(step, product->context), grid_for(count), TILE_THREADS, 0, *product, count,
           step == RBL_STEP_REDO);
}

} // namespace
