// The third kernel of once-rounded sums, which sums the undecided rows exactly.
#pragma once

#include "cuda/once/window.cuh"

namespace {

constexpr int EXACT_THREADS = 128, TERMS_FOR_A_BLOCK = 8 * EXACT_THREADS, TERMS_BETWEEN_CARRIES = 1 << 24;
constexpr int EXACT_RESIDENT_BLOCKS = 4;

__device__ __noinline__ void spill(rbl_accumulator *sum, double a, double b) {
    rbl_accumulate_atomically(sum, a, b);
}

// A floating-point expansion. Only what it cannot hold spills to the block's long accumulator
// (papers/exact-sums.md, S2).
struct Expansion {
    static constexpr int TERMS = 4;
    double term[TERMS];

    __device__ __forceinline__ void add(rbl_accumulator *sum, int first_term, double x) {
#pragma unroll
        for (int t = first_term; t < TERMS; t++)
            x = rbl_two_sum(&term[t], x);
        if (x != 0)
            spill(sum, x, 1);
    }

    __device__ __forceinline__ void add_product(rbl_accumulator *sum, double a, double b) {
        const double product = a * b;
        if (!(fabs(product) < 0x1p960) || rbl_may_underflow(a, b, product))
            return spill(sum, a, b);
        add(sum, 0, product);
        add(sum, 1, fma(a, b, -product));
    }

    // The whole warp calls this. Merging the lanes first avoids 32 atomic additions to the same words.
    __device__ __forceinline__ void empty_into(rbl_accumulator *sum) {
        const int lane = threadIdx.x % WARP;
#pragma unroll 1
        for (int distance = WARP / 2; distance > 0; distance /= 2) {
            double other[TERMS];
#pragma unroll
            for (int t = 0; t < TERMS; t++)
                other[t] = __shfl_down_sync(ALL_LANES, term[t], distance);
#pragma unroll
            for (int t = 0; t < TERMS; t++)
                add(sum, 0, lane < distance ? other[t] : 0);
            if (lane >= distance)
                *this = {};
        }
#pragma unroll
        for (int t = 0; t < TERMS; t++)
            if (term[t] != 0)
                spill(sum, term[t], 1);
    }
};

__device__ __forceinline__ void accumulate_terms(const rbl_sums &job, rbl_row row, rbl_range terms,
                                                 rbl_accumulator *sums) {
    const void *a = rbl_member(&job.a.storage, row.member, rbl_element_size(job.type));
    const void *x = rbl_member(&job.x.storage, row.member, rbl_element_size(job.type));
    for (int to = 0; to < rbl_part_count(job.result_type); to++) {
        Expansion expansion = {};
        for (int64_t j = terms.begin + threadIdx.x; j < terms.end; j += EXACT_THREADS) {
            double left[2], right[2];
            rbl_read_a(&job, job.type, a, row.i, j, left);
            rbl_read_x(&job, job.type, x, j, right);
            expansion.add_product(&sums[to], rbl_coefficient(left, to, 0), right[0]);
            if (rbl_is_complex(job.type))
                expansion.add_product(&sums[to], rbl_coefficient(left, to, 1), right[1]);
        }
        expansion.empty_into(&sums[to]);
    }
}

// Adds the block's sums to the row's. The last block to arrive gets the total in `words`, and returns true.
__device__ __forceinline__ bool merge_across_blocks(RowTotal *row_total, int sharers, int64_t *words) {
    unsigned long long *total = (unsigned long long *)row_total->sums;
    for (int d = threadIdx.x; d < 2 * RBL_ACCUMULATOR_WORDS; d += EXACT_THREADS)
        if (words[d])
            atomicAdd(&total[d], (unsigned long long)words[d]);
    __threadfence();
    __syncthreads();
    if (!__syncthreads_or(threadIdx.x == 0 && atomicAdd(&row_total->arrivals, 1) == sharers - 1))
        return false;
    __threadfence();
    for (int d = threadIdx.x; d < 2 * RBL_ACCUMULATOR_WORDS; d += EXACT_THREADS)
        words[d] = (int64_t)__ldcg(&total[d]);
    __syncthreads();
    return true;
}

// A block takes a row, or a share of one if there are few rows.
__global__ __launch_bounds__(EXACT_THREADS,
                             EXACT_RESIDENT_BLOCKS) void finish_undecided(const __grid_constant__ rbl_sums job,
                                                                          const Window window) {
    __shared__ rbl_accumulator sums[3];
    const int count = *window.undecided_count;
    if (count == 0)
        return;
    const rbl_factors factors = rbl_sums_factors(&job);
    const int64_t most_terms = rbl_is_nonzero(factors.alpha) ? rbl_most_terms(&job) : 0;
    const int sharers = count > window.row_total_count
                            ? 1
                            : (int)rbl_max(1, rbl_min(gridDim.x / count, most_terms / TERMS_FOR_A_BLOCK));
    const int64_t share = rbl_pieces(most_terms, sharers);
    for (int item = blockIdx.x; item < count * sharers; item += gridDim.x) {
        const rbl_row row = row_in(job, window, window.undecided[item / sharers]);
        const rbl_range terms = rbl_terms_of_row(&job, row.i);
        const int64_t first = terms.begin + item % sharers * share, end = rbl_min(first + share, terms.end);
        __syncthreads();
        for (int d = threadIdx.x; d < 2 * RBL_ACCUMULATOR_WORDS; d += EXACT_THREADS)
            ((int64_t *)sums)[d] = 0;
        __syncthreads();
        for (int64_t j = first; j < end; j += TERMS_BETWEEN_CARRIES) {
            accumulate_terms(job, row, {j, rbl_min(end, j + TERMS_BETWEEN_CARRIES)}, sums);
            __syncthreads();
            if (threadIdx.x < 2 && most_terms > TERMS_BETWEEN_CARRIES)
                rbl_carry(&sums[threadIdx.x]);
            __syncthreads();
        }
        if ((sharers == 1 || merge_across_blocks(&window.row_totals[item / sharers], sharers, (int64_t *)sums)) &&
            threadIdx.x == 0)
            rbl_finish_row(&job, &factors, row, nullptr, sums);
    }
}

} // namespace
