// Sums, norms and searches, in the order of arith/order/sum.h. A team of 16 threads takes a chunk, a block merges
// its teams' results, and a second kernel merges the blocks'.
#pragma once

#include "arith/operand.h"
#include "arith/reduction.h"
#include "cuda/shuffle.cuh"

namespace {

constexpr int TEAM = SUM_ROW_BYTES / 16, OWN_LANES = SUM_LANES / TEAM;
constexpr int CHUNK_THREADS = 256, BLOCK_CHUNKS = CHUNK_THREADS / TEAM;
constexpr int MERGE_THREADS = 1024, MERGE_HELD = 8, MERGE_BLOCK = MERGE_THREADS * MERGE_HELD;

// A thread's terms of one row, as stored, aligned for one vector load.
template <class Stored>
struct alignas(OWN_LANES * sizeof(Stored)) term_packet {
    Stored terms[OWN_LANES];
};

// Merges in pairs the results of threads `distance` apart, then twice as far, up to a warp's.
__device__ __forceinline__ partial merge_warp(rbl_reduce_op op, partial own, int distance) {
    const bool has_tag = op == RBL_REDUCE_SEARCH || op == RBL_REDUCE_NORM;
#pragma unroll 1
    for (; distance < WARP; distance *= 2)
        own = merged(
            op, own,
            make_partial(exchanged(own.value, distance), has_tag ? __shfl_xor_sync(ALL_LANES, own.tag, distance) : 0));
    return own;
}

// Merges a block's results, and stores the answer if there is no other block.
__device__ __forceinline__ void finish_block(const rbl_reduce_problem &problem, rbl_reduce_op op, partial own,
                                             int distance, partial *results) {
    __shared__ partial of_warps[WARP];
    own = merge_warp(op, own, distance);
    if (threadIdx.x % WARP == 0)
        of_warps[threadIdx.x / WARP] = own;
    __syncthreads();
    if (threadIdx.x >= WARP)
        return;
    own = merge_warp(op, threadIdx.x < blockDim.x / WARP ? of_warps[threadIdx.x] : empty_partial(op), 1);
    if (threadIdx.x == 0 && gridDim.x == 1)
        store_reduction(&problem, own);
    else if (threadIdx.x == 0)
        results[blockIdx.x] = own;
}

// Calls take(lane, row, x, y) for each of the thread's terms, in rising order. Its first term is number `first`.
template <class Stored, bool HAS_Y, class Take>
__device__ __forceinline__ void for_own_terms(const rbl_reduce_problem &problem, bool in_packets, int64_t first,
                                              Take take) {
    if (in_packets) {
        constexpr int BYTES_IN_FLIGHT = 128,
                      IN_FLIGHT = BYTES_IN_FLIGHT / sizeof(term_packet<Stored>) / (HAS_Y ? 2 : 1);
        const auto *x = (const term_packet<Stored> *)((const Stored *)problem.x.first + first);
        const auto *y = (const term_packet<Stored> *)((const Stored *)problem.y.first + first);
#pragma unroll 1
        for (int row = 0; row < SUM_ROWS; row += IN_FLIGHT) {
            term_packet<Stored> xs[IN_FLIGHT], ys[IN_FLIGHT];
#pragma unroll
            for (int r = 0; r < IN_FLIGHT; r++) {
                xs[r] = x[(row + r) * TEAM];
                ys[r] = HAS_Y ? y[(row + r) * TEAM] : xs[r];
            }
#pragma unroll
            for (int r = 0; r < IN_FLIGHT; r++)
#pragma unroll
                for (int lane = 0; lane < OWN_LANES; lane++)
                    take(lane, row + r, xs[r].terms[lane], ys[r].terms[lane]);
        }
        return;
    }
    constexpr int IN_FLIGHT = HAS_Y ? 2 : 4;
    const element padding = make_element(padding_of(&problem), 0);
    const int left = (int)rbl_max(0, rbl_min(problem.n - first, SUM_CHUNK));
#pragma unroll 1
    for (int row = 0; row < SUM_ROWS && row * SUM_LANES < left; row += IN_FLIGHT) {
        element xs[IN_FLIGHT * OWN_LANES], ys[IN_FLIGHT * OWN_LANES];
#pragma unroll
        for (int k = 0; k < IN_FLIGHT * OWN_LANES; k++) {
            const int at = (row + k / OWN_LANES) * SUM_LANES + k % OWN_LANES;
            xs[k] = at < left ? term_of(&problem, &problem.x, first + at) : padding;
            ys[k] = HAS_Y && at < left ? term_of(&problem, &problem.y, first + at) : padding;
        }
#pragma unroll
        for (int k = 0; k < IN_FLIGHT * OWN_LANES; k++)
            take(k % OWN_LANES, row + k / OWN_LANES, xs[k], ys[k]);
    }
}

// The chunk's sum, in all threads of the team. `step` gives a lane's sum with one more term.
template <class Stored, bool HAS_Y, class Step>
__device__ __forceinline__ element sum_chunk(const rbl_reduce_problem &problem, bool in_packets, int64_t first,
                                             Step step) {
    element lanes[OWN_LANES] = {};
    for_own_terms<Stored, HAS_Y>(problem, in_packets, first,
                                 [&](int lane, int, element x, element y) { lanes[lane] = step(x, y, lanes[lane]); });
    const unsigned team = 0xFFFFu << (threadIdx.x & TEAM);
#pragma unroll
    for (int half = TEAM / 2; half > 0; half /= 2)
#pragma unroll
        for (int lane = 0; lane < OWN_LANES; lane++)
            lanes[lane] = element_add(lanes[lane], exchanged(lanes[lane], half, team));
#pragma unroll
    for (int half = OWN_LANES / 2; half > 0; half /= 2)
#pragma unroll
        for (int lane = 0; lane < half; lane++)
            lanes[lane] = element_add(lanes[lane], lanes[lane + half]);
    return lanes[0];
}

__device__ __forceinline__ partial search_own_terms(const rbl_reduce_problem &problem, bool in_packets, int64_t first) {
    real best = -INFINITY;
    int place = 0;
    for_own_terms<element, false>(problem, in_packets, first, [&](int lane, int row, element x, element) {
        const real size = search_size(&problem, x);
        if (!(size <= best) && best == best) { // larger, or the first NaN
            best = size;
            place = row * SUM_LANES + lane;
        }
    });
    return make_partial(make_element(best, 0), first + place);
}

template <rbl_reduce_op OP, class Stored = element>
__global__ void __launch_bounds__(CHUNK_THREADS)
    reduce_chunks(const __grid_constant__ rbl_reduce_problem problem, bool aligned, partial *results) {
    const int64_t start = ((int64_t)blockIdx.x * BLOCK_CHUNKS + threadIdx.x / TEAM) * SUM_CHUNK;
    const int64_t first = start + threadIdx.x % TEAM * OWN_LANES;
    const bool in_packets = aligned && start + SUM_CHUNK <= problem.n;
    partial own = make_partial(zero_element(), 0);
    if constexpr (OP == RBL_REDUCE_SEARCH) {
        own = search_own_terms(problem, in_packets, first);
    } else {
        own.value =
            sum_chunk<Stored, OP == RBL_REDUCE_DOT>(problem, in_packets, first, [&](element x, element y, element sum) {
                if (OP == RBL_REDUCE_DOT || OP == RBL_REDUCE_NORM)
                    return multiply_add(conjugated_if(problem.conjugates_x, x), OP == RBL_REDUCE_DOT ? y : x, sum);
                return element_add(sum, OP == RBL_REDUCE_SUM ? x : make_element(magnitude(real_part(x)), 0));
            });
    }
#if HAS_NORM
    if constexpr (OP == RBL_REDUCE_NORM && sizeof(Stored) == sizeof(double)) {
        own.tag = norm_tag(own.value);
        const double factor = rbl_power_of_two(-NORM_SHIFT * (int)own.tag);
        if (own.tag != 0)
            own.value = sum_chunk<double, false>(problem, in_packets, first, [&](double x, double, double sum) {
                const double size = rounded_mul(fabs(x), factor);
                return rounded_fma(size, size, sum);
            });
    }
#endif
    finish_block(problem, OP, own, OP == RBL_REDUCE_SEARCH ? 1 : TEAM, results);
}

__global__ void __launch_bounds__(MERGE_THREADS)
    merge_results(const __grid_constant__ rbl_reduce_problem problem, const partial *earlier, int64_t count,
                  partial *results) {
    const int64_t first = ((int64_t)blockIdx.x * blockDim.x + threadIdx.x) * MERGE_HELD;
    partial held[MERGE_HELD];
#pragma unroll
    for (int i = 0; i < MERGE_HELD; i++)
        held[i] = first + i < count ? earlier[first + i] : empty_partial(problem.op);
#pragma unroll
    for (int distance = 1; distance < MERGE_HELD; distance *= 2)
#pragma unroll
        for (int i = 0; i < MERGE_HELD; i += 2 * distance)
            held[i] = merged(problem.op, held[i], held[i + distance]);
    finish_block(problem, problem.op, held[0], 1, results);
}

auto chunk_kernel(const rbl_reduce_problem *problem) {
    switch (problem->op) {
#if HAS_NORM
    case RBL_REDUCE_NORM:
        return problem->narrow_inputs ? reduce_chunks<RBL_REDUCE_NORM, float> : reduce_chunks<RBL_REDUCE_NORM>;
    case RBL_REDUCE_DOT:
        return problem->narrow_inputs ? reduce_chunks<RBL_REDUCE_DOT, float> : reduce_chunks<RBL_REDUCE_DOT>;
#else
    case RBL_REDUCE_DOT:
        return reduce_chunks<RBL_REDUCE_DOT>;
#endif
#if !RBL_COMPLEX
    case RBL_REDUCE_MAGNITUDES:
        return reduce_chunks<RBL_REDUCE_MAGNITUDES>;
#endif
    case RBL_REDUCE_SUM:
        return reduce_chunks<RBL_REDUCE_SUM>;
    default:
        return reduce_chunks<RBL_REDUCE_SEARCH>;
    }
}

bool is_in_packets(const rbl_reduce_problem *problem, const rbl_strided &operand) {
    const int size = problem->narrow_inputs ? sizeof(float) : sizeof(element);
    return operand.step == size && !problem->in_pairs && is_aligned(operand.first, OWN_LANES * size);
}

} // namespace

extern "C" void RBL_KERNEL(reduce)(rbl_call *call, const rbl_reduce_problem *problem) {
    int64_t count = rbl_max(1, rbl_pieces(problem->n, BLOCK_CHUNKS * SUM_CHUNK));
    if (count > INT32_MAX) // only a vector with an increment of zero can be this long
        return rbl_fail(call, RBL_NOT_SUPPORTED, "n is more than the GPU can sum in one call");
    // The scratch holds the results of each level of merging, one after another. There are at most three levels.
    partial *results = nullptr;
    if (count > 1)
        results = (partial *)rbl_scratch(call, (count + 2 * rbl_pieces(count, MERGE_BLOCK)) * sizeof(partial));
    const bool aligned = is_in_packets(problem, problem->x) && is_in_packets(problem, problem->y);
    launch(call, chunk_kernel(problem), (unsigned)count, CHUNK_THREADS, 0, *problem, aligned, results);
    for (; count > 1 && results; results += count, count = rbl_pieces(count, MERGE_BLOCK)) {
        const int64_t threads = rbl_min(MERGE_THREADS, rbl_round_up(rbl_pieces(count, MERGE_HELD), WARP));
        launch(call, merge_results, (unsigned)rbl_pieces(count, MERGE_BLOCK), (unsigned)threads, 0, *problem, results,
               count, results + count);
    }
}
