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
    const size_t bytes = sizeof(Board) + problem->n * sizeof(element);
    Board *board = (Board *)rbl_scratch(call, bytes);
    if (!board)
        return;
    cudaMemsetAsync(board, 0xFF, bytes, (cudaStream_t)call->handle->stream);
    const rbl_gpu &gpu = call->handle->gpu;
    const int warps = std::min<int>(MOST_STRIPES, gpu.shared_bytes / sizeof(StripeMemory)), height = warps * WARP;
    // More equations than the band is wide would only wait.
    const int64_t useful = rbl_pieces(rbl_min(problem->n, reach_of(&problem->a) + 4 * height), height);
    launch(call, solve_stripes, grid_for(rbl_min(useful, 2 * gpu.multiprocessors)), dim3(WARP, warps),
           warps * sizeof(StripeMemory), *problem, board);
}
