// The survey's kernels: they bound each line of the factors, and sum a sample of the entries for the planner.
#pragma once

#include "arith/exact/product/survey.h"
#include "cuda/once/product_sums.cuh"

namespace {

constexpr int SURVEY_THREADS = 128;

// The lines of both sides, numbered together.
struct numbered_line {
    int64_t number, count, index;
    int side;

    __device__ explicit numbered_line(const rbl_product &product) {
        number = (int64_t)blockIdx.x * SURVEY_THREADS + threadIdx.x;
        count = product.lines[RBL_LEFT] + product.lines[RBL_RIGHT];
        side = number >= product.lines[RBL_LEFT];
        index = number - side * product.lines[RBL_LEFT];
    }
};

__global__ void __launch_bounds__(SURVEY_THREADS) survey_slices(const __grid_constant__ rbl_residue_job job) {
    const numbered_line line(job.product);
    if (line.number >= line.count)
        return;
    rbl_line_part found = rbl_empty_line_part();
    for (int64_t word = blockIdx.y; word < rbl_mask_words(&job.product); word += job.slices)
        rbl_survey_word(&job, line.side, line.index, word, &found);
    job.line_parts[line.number + blockIdx.y * line.count] = found;
}

__global__ void __launch_bounds__(SURVEY_THREADS) merge_slices(const __grid_constant__ rbl_residue_job job) {
    const numbered_line line(job.product);
    if (line.number >= line.count)
        return;
    rbl_line_part whole = rbl_empty_line_part();
#pragma unroll 8
    for (int slice = 0; slice < job.slices; slice++)
        rbl_merge_line_parts(&whole, job.line_parts[line.number + slice * line.count]);
    rbl_record_line(&job, line.side, line.index, whole);
}

// One warp sums each sampled entry.
template <int PARTS>
__global__ void __launch_bounds__(WARP) sample_entries(const __grid_constant__ rbl_residue_job job) {
    const rbl_factors factors = rbl_factors_of(&job.product);
    const rbl_entry entry = rbl_sample_entry(&job, blockIdx.x);
    rbl_ball sums[2] = {};
    sum_entry<PARTS>(job, entry, true, WARP, sums);
    int filled = 0;
    for (int64_t word = threadIdx.x; word < rbl_mask_words(&job.product); word += WARP)
        filled += __popcll(rbl_filled_terms(&job, entry, word));
    for (int distance = WARP / 2; distance > 0; distance /= 2)
        filled += __shfl_xor_sync(ALL_LANES, filled, distance);
    if (threadIdx.x == 0)
        rbl_record_sample(&job, PARTS, &factors, entry, sums, filled);
}

} // namespace
