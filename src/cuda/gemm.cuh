// The matrix product on the GPU: takes scratch, and queues the kernels of src/cuda/gemm/.
#pragma once

#include "cuda/gemm/choose.cuh"
#include "cuda/gemm/entries.cuh"
#include "cuda/gemm/expand.cuh"

namespace {

// A batch runs in groups of members, so that the partial sums stay within the first limit, and the tiles can be counted
// in 32 bits.
constexpr size_t MOST_PARTIAL_BYTES = 64 << 20;
constexpr int64_t MOST_ENTRIES = (int64_t)1 << 30;

// A tiny product gets one thread for each entry, and no tiles.
inline bool is_tiny(const rbl_gemm_problem &problem) {
    constexpr int MOST_TINY_ENTRIES = 16 * 16, MOST_TINY_TERMS = 32;
    return problem.k == 0 || (problem.m * problem.n <= MOST_TINY_ENTRIES && problem.k <= MOST_TINY_TERMS);
}

// Tiles should start with the longest sums, which are at the end of a factor whose op() is lower triangular.
inline void order_tiles(Work &work) {
    const rbl_gemm_problem &problem = work.problem;
    work.has_triangle = gemm_has_triangle(&problem);
    work.by_columns = work.has_triangle && !rbl_is_dense(&problem.b);
    const rbl_matrix triangle = work.by_columns ? rbl_transpose(problem.b) : problem.a;
    work.reversed = work.has_triangle && (triangle.above == 0) != triangle.transposed;
}

} // namespace

extern "C" void RBL_KERNEL(gemm)(rbl_call *call, const rbl_gemm_problem *problem) {
    const int64_t m = problem->m, n = problem->n, k = problem->k,
                  segments = rbl_max(1, rbl_pieces(k, problem->segment));
    const bool a_is_dense = k == 0 || rbl_is_dense(&problem->a), b_is_dense = k == 0 || rbl_is_dense(&problem->b);
    const size_t expanded_bytes = a_is_dense && b_is_dense ? 0 : expanded_ld(k) * k * sizeof(element);
    const size_t partial_bytes = segments > 1 ? segments * m * n * sizeof(element) : 0;
    const size_t room = rbl_min(MOST_PARTIAL_BYTES, rbl_budget_left(call));
    const int64_t group =
        rbl_max(1, rbl_min(problem->members, partial_bytes ? room / partial_bytes : MOST_ENTRIES / (m * n)));
    const size_t bytes = expanded_bytes + group * partial_bytes;
    char *scratch = bytes ? (char *)rbl_scratch(call, bytes) : nullptr;
    if (call->status != RBL_OK || problem->only_reserve)
        return;

    Work work = {*problem};
    work.a = factor_of(a_is_dense ? problem->a : expanded(call, problem->a, k, (element *)scratch), m);
    work.b = factor_of(rbl_transpose(b_is_dense ? problem->b : expanded(call, problem->b, k, (element *)scratch)), n);
    work.segments = segments;
    work.partial_sums = partial_bytes ? (element *)(scratch + expanded_bytes) : nullptr;
    order_tiles(work);
    for (; work.first_member < problem->members; work.first_member += group) {
        work.members = rbl_min(group, problem->members - work.first_member);
        if (!is_tiny(*problem))
            launch_on_tiles(call, work);
        if (is_tiny(*problem) || work.partial_sums)
            launch_on_entries(call, work);
    }
}
