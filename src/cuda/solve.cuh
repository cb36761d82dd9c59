// Triangular solves on the GPU, with the bits of arith/order/solve.h.
#pragma once

#include "cuda/solve/block.cuh"
#include "cuda/solve/vector.cuh"

extern "C" void RBL_KERNEL(solve_block)(rbl_call *call, const rbl_solve_block_problem *problem) {
    if (!problem->only_reserve)
        launch(call, solve_systems, grid_for(rbl_pieces(problem->systems, WARP)),
               dim3(WARP, (unsigned)rbl_pieces(problem->first.n, GROUP)), 0, *problem);
}

extern "C" void RBL_KERNEL(solve_vector)(rbl_call *call, const rbl_solve_vector_problem *problem) {
    const size_t bytes = sizeof(Progress) + problem->n * sizeof(element);
    Progress *progress = (Progress *)rbl_scratch(call, bytes);
    if (!progress)
        return;
    cudaMemsetAsync(progress, 0xFF, bytes, (cudaStream_t)call->handle->stream);
    const rbl_gpu &gpu = call->handle->gpu;
    const int warps = std::min<int>(MOST_STRIPES, gpu.shared_bytes / sizeof(StripeMemory)), height = warps * WARP;
    // Blocks far beyond the width of the band would only wait, so the grid covers the band and a few blocks more.
    constexpr int BLOCKS_BEYOND_BAND = 4, MOST_WAVES = 2;
    const int64_t useful = rbl_pieces(rbl_min(problem->n, reach_of(&problem->a) + BLOCKS_BEYOND_BAND * height), height);
    launch(call, solve_stripes, grid_for(rbl_min(useful, MOST_WAVES * gpu.multiprocessors)), dim3(WARP, warps),
           warps * sizeof(StripeMemory), *problem, progress);
}
