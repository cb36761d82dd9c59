// The GPU's launcher of entrywise formulas. A formula is a struct that holds its problem, and has three members.
//
// - load(member, i, j) returns the entry's inputs.
// - apply(member, i, j, inputs) computes and stores its outputs.
// - ENTRIES is how many entries of a column a thread loads before it stores any, which keeps memory busy.
#pragma once

#include "cuda/launch.cuh"

namespace {

// A small domain takes small blocks, which spread it over more multiprocessors.
constexpr int ENTRYWISE_THREADS = 256, SMALL_BLOCK_THREADS = 64, SMALL_DOMAIN_ITEMS = 1 << 15;

// A base for formulas that load their inputs in `apply`, because their arithmetic outweighs their loads.
struct LoadsAsItGoes {
    static constexpr int ENTRIES = 1;
    __device__ int load(int64_t, int64_t, int64_t) const { return 0; }
};

// Takes the lowest digit off a number in mixed radix.
__device__ __forceinline__ int64_t take_digit(int64_t &number, int64_t radix) {
    const int64_t rest = number < radix ? 0 : (uint64_t)number / (uint64_t)radix, digit = number - rest * radix;
    number = rest;
    return digit;
}

// `spacing` threads share each column.
template <class Formula>
__global__ void __launch_bounds__(ENTRYWISE_THREADS)
    visit_entries(const __grid_constant__ Formula formula, const rbl_domain domain, int64_t spacing) {
    const int64_t items = spacing * domain.cols * domain.members, threads = gridDim.x * (int64_t)blockDim.x;
    for (int64_t item = blockIdx.x * (int64_t)blockDim.x + threadIdx.x; item < items; item += threads) {
        int64_t member = item;
        const int64_t top = take_digit(member, spacing), j = take_digit(member, domain.cols);
        const rbl_range rows = rbl_rows_in_domain(&domain, j);
        const int64_t first = rows.begin + top;
        if (first >= rows.end)
            continue;
        decltype(formula.load(0, 0, 0)) inputs[Formula::ENTRIES];
#pragma unroll
        for (int e = 0; e < Formula::ENTRIES; e++) // past the end, the first entry is loaded again to save a branch
            inputs[e] = formula.load(member, first + e * spacing < rows.end ? first + e * spacing : first, j);
#pragma unroll
        for (int e = 0; e < Formula::ENTRIES; e++)
            if (first + e * spacing < rows.end)
                formula.apply(member, first + e * spacing, j, inputs[e]);
    }
}

// The domain is not empty.
template <class Formula>
void for_each_entry(const rbl_call *call, rbl_domain domain, const Formula &formula) {
    const int64_t spacing = rbl_pieces(domain.rows, Formula::ENTRIES), items = spacing * domain.cols * domain.members;
    const int threads = items < SMALL_DOMAIN_ITEMS ? SMALL_BLOCK_THREADS : ENTRYWISE_THREADS;
    launch(call, visit_entries<Formula>, grid_for(rbl_pieces(items, threads)), threads, 0, formula, domain, spacing);
}

} // namespace
