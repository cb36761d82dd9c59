// Rank-one and rank-two updates. A thread takes a run of neighbouring entries of one row.
#pragma once

#include "arith/order/rank_update.h"
#include "cuda/level2/access.cuh"

namespace {

constexpr int UPDATE_RUN = 128 / sizeof(element), MOST_RUNS = 64; // a block has at most MOST_RUNS runs side by side

// What one term of the update needs for a run.
struct update_term {
    scaling_plan plan;
    element x;
    const element *factors;
};

template <bool FULL>
__device__ __forceinline__ void load_run(row_walker reader, window stored, element (&a)[UPDATE_RUN]) {
#pragma unroll
    for (int j = 0; j < UPDATE_RUN; j++) {
        const element *entry = reader.next();
        a[j] = FULL || stored.has(j) ? load_entry<FULL>(entry) : zero_element();
    }
}

template <bool FULL, int RANK>
__device__ __forceinline__ void update_run(row_walker writer, window stored, window real_diagonal,
                                           const update_term (&terms)[RANK], element (&a)[UPDATE_RUN]) {
#pragma unroll
    for (int j = 0; j < UPDATE_RUN; j++) {
#pragma unroll
        for (const update_term &term : terms)
            a[j] = updated_entry(&term.plan, a[j], term.x, term.factors[j]);
        element *entry = writer.next();
        if (FULL || stored.has(j))
            store_entry<FULL>(entry, real_diagonal.has(j) ? make_element(real_part(a[j]), 0) : a[j]);
    }
}

template <int RANK>
__global__ void __launch_bounds__(BLOCK_THREADS, RANK == 1 ? 4 : 3)
    update_rows(const __grid_constant__ rbl_rank_update_problem problem, unsigned blocks_down) {
    __shared__ alignas(16) element factors[RANK][MOST_RUNS * UPDATE_RUN];
    const rbl_matrix &a = problem.a;
    const int width = blockDim.y * UPDATE_RUN;
    const int64_t top = (int64_t)(blockIdx.x % blocks_down) * blockDim.x, i = top + threadIdx.x;
    const int64_t left = (int64_t)(blockIdx.x / blocks_down) * width, own_left = left + threadIdx.y * UPDATE_RUN;
    if (left + width <= top - a.below || left >= top + blockDim.x + a.above || !plan_update(&problem, 0).has_sum)
        return;
    const window stored({i - a.below, i < problem.m ? rbl_min(problem.n, i + a.above + 1) : 0}, own_left, UPDATE_RUN);
    const bool full = __all_sync(ALL_LANES, stored.size() == UPDATE_RUN && moves_whole(member_of(&a.storage, 0)));
    const row_walker start(a, member_of(&a.storage, 0), i, own_left);
    element entries[UPDATE_RUN];
    if (full)
        load_run<true>(start, stored, entries);
    else
        load_run<false>(start, stored, entries);

    // The block prepares its columns' factors while the entries are on their way.
    update_term terms[RANK];
#pragma unroll
    for (int t = 0; t < RANK; t++) {
        const rbl_vector &down = t ? problem.y : problem.x, &across = t ? problem.x : problem.y;
        terms[t] = {plan_update(&problem, t), member_of(&down.storage, 0)[rbl_min(i, problem.m - 1) * down.increment],
                    factors[t] + threadIdx.y * UPDATE_RUN};
#pragma unroll 1
        for (int j = threadIdx.y * blockDim.x + threadIdx.x; j < width && left + j < problem.n; j += BLOCK_THREADS)
            factors[t][j] =
                column_factor(&problem, &terms[t].plan, member_of(&across.storage, 0)[(left + j) * across.increment]);
    }
    __syncthreads();
    const window real_diagonal(range_of(i, a.structure == RBL_HERMITIAN), own_left, UPDATE_RUN);
    if (full)
        update_run<true>(start, stored, real_diagonal, terms, entries);
    else if (stored.size() > 0)
        update_run<false>(start, stored, real_diagonal, terms, entries);
}

} // namespace

extern "C" void RBL_KERNEL(rank_update)(rbl_call *call, const rbl_rank_update_problem *problem) {
    const int rows = 1 << bits_for(std::clamp<int64_t>(problem->m, BLOCK_THREADS / MOST_RUNS, BLOCK_THREADS)),
              runs = BLOCK_THREADS / rows;
    // The largest grid covers 16 TiB of the matrix.
    const int64_t down = rbl_pieces(problem->m, rows), across = rbl_pieces(problem->n, runs * UPDATE_RUN);
    launch(call, problem->rank == 1 ? update_rows<1> : update_rows<2>, grid_for(down * across), dim3(rows, runs), 0,
           *problem, (unsigned)down);
}
