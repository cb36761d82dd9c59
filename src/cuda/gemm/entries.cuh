// One thread for each entry of c: tiny products, scaling by beta alone, and adding up the segments of a split k.
#pragma once

#include "cuda/gemm/work.cuh"

namespace {

constexpr int ENTRY_THREADS = 256;

__device__ __forceinline__ element add_segments(const Work &work, unsigned member, int64_t i, int64_t j) {
    const int64_t size = work.problem.m * work.problem.n;
    const element *partial = work.partial_sums + (int64_t)member * work.segments * size + i + j * work.problem.m;
    element sum = zero_element();
#pragma unroll 8
    for (unsigned segment = 0; segment < work.segments; segment++)
        sum = element_add(sum, partial[segment * size]);
    return sum;
}

__device__ __forceinline__ element one_chain(const Work &work, int turns, int64_t member, int64_t i, int64_t j) {
    const element *a = member_of(&work.a.storage, member) + i * work.a.row_stride;
    const element *b = member_of(&work.b.storage, member) + j * work.b.row_stride;
    element sum = zero_element();
#pragma unroll 4
    for (int l = 0; l < (int)work.problem.k; l++, a += work.a.k_stride, b += work.b.k_stride)
        sum = multiply_add(conjugated_if(work.a.conjugated, *a), turned(conjugated_if(work.b.conjugated, *b), turns),
                           sum);
    return sum;
}

// The block's three dimensions are rows, columns and members, and the grid's are members, rows and columns.
__global__ __launch_bounds__(ENTRY_THREADS) void finish_entries(const __grid_constant__ Work work) {
    const rbl_gemm_problem &problem = work.problem;
    const scaling_plan plan = plan_scaling(&problem.scaling);
    const unsigned in_group = blockIdx.x * blockDim.z + threadIdx.z;
    if (!plan.writes_c || in_group >= work.members)
        return;
    const int64_t member = work.first_member + in_group;
    element *c = member_of(&problem.c.storage, member);
    for (int64_t j = blockIdx.z * blockDim.y + threadIdx.y; j < problem.n; j += gridDim.z * blockDim.y) {
        for (int64_t i = blockIdx.y * blockDim.x + threadIdx.x; i < problem.m; i += gridDim.y * blockDim.x) {
            element sum = zero_element();
            if (plan.has_sum && rbl_is_stored(&problem.c, i, j))
                sum =
                    work.partial_sums ? add_segments(work, in_group, i, j) : one_chain(work, plan.turns, member, i, j);
            if (work.has_triangle && has_nan(sum))
                sum = gemm_sum(&problem, plan.turns, member, i, j);
            gemm_store(&problem.c, &plan, c, i, j, sum);
        }
    }
}

inline unsigned threads_to_cover(int64_t count, unsigned most) {
    unsigned threads = 1;
    while (threads < most && threads < count)
        threads *= 2;
    return threads;
}

inline void launch_on_entries(rbl_call *call, const Work &work) {
    constexpr int64_t MOST_BLOCK_Z = 64; // CUDA's limit
    dim3 block(threads_to_cover(work.problem.m, ENTRY_THREADS));
    block.y = threads_to_cover(work.problem.n, ENTRY_THREADS / block.x);
    block.z = threads_to_cover(work.members, rbl_min(MOST_BLOCK_Z, ENTRY_THREADS / (block.x * block.y)));
    const dim3 grid(rbl_pieces(work.members, block.z), rbl_min(MOST_GRID_SIDE, rbl_pieces(work.problem.m, block.x)),
                    rbl_min(MOST_GRID_SIDE, rbl_pieces(work.problem.n, block.y)));
    launch(call, finish_entries, grid, block, 0, work);
}

} // namespace
