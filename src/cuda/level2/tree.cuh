// The kernel that adds leaves in pairs: within a thread, then within a block, and then, if a sum is split among
// blocks, in a second launch. No choice made here changes a result (papers/matrix-vector.md, M2).
#pragma once

#include "cuda/level2/partition.cuh"

namespace {

// The sums along the rows, or those down the columns, and how a launch shares them among threads.
template <class Leaves>
struct family {
    Leaves leaves;
    partition shares;
};

struct no_family {};

// Adds the leaves that hold the given terms, like a binary counter: level l keeps the sum of 2^l leaves.
template <class Leaves>
__device__ __forceinline__ element sum_run(const rbl_matvec_problem &problem, const Leaves &leaves,
                                           const sum_place &place, rbl_range terms) {
    constexpr int MOST_LEVELS = 40; // no memory holds 2^40 leaves
    element levels[MOST_LEVELS], sum = zero_element();
    uint64_t filled = 0;
    for (int64_t leaf = terms.begin >> leaves.term_bits;
         Leaves::WIDTH > 1 ? __any_sync(ALL_LANES, !is_empty(terms)) : !is_empty(terms); leaf++) {
        const int64_t end = (leaf + 1) << leaves.term_bits;
        const element value = leaves.sum(problem, place, {terms.begin, rbl_min(end, terms.end)});
        if (!is_empty(terms))
            sum = value;
        terms.begin = end;
        if (is_empty(terms))
            continue;
        int level = 0;
        for (; leaf >> level & 1; level++)
            if (filled >> level & 1)
                sum = element_add(levels[level], sum);
        levels[level] = sum;
        filled = (filled >> level | 1) << level;
    }
    for (; filled; filled &= filled - 1)
        sum = element_add(levels[__ffsll(filled) - 1], sum);
    return sum;
}

// Adds each sum's runs in pairs, and leaves the block's sums at the start of `sums`.
__device__ __forceinline__ void add_runs(const partition &shares, int group, bool leads_group, element sum,
                                         element *sums) {
    if (leads_group)
        sums[group] = sum;
    __syncthreads();
    for (int bit = 0; bit < shares.run_bits; bit++) {
        const int apart = 1 << shares.sum_bits << bit;
        if (leads_group && (group >> shares.sum_bits & ((2 << bit) - 1)) == 0)
            sums[group] = sum = element_add(sum, sums[group + apart]);
        __syncthreads();
    }
}

// The place of the block's sum number `in_block`. If the block has no such sum, the member is past the end of the
// batch.
__device__ __forceinline__ sum_place place_of(const rbl_matvec_problem &problem, const sum_pattern &pattern,
                                              int sum_bits, int in_block) {
    sum_place place = {};
    place.index_in_batch = ((int64_t)blockIdx.x << sum_bits) + in_block;
    place.member = problem.members == 1 ? place.index_in_batch >= pattern.sums : place.index_in_batch / pattern.sums;
    place.index = place.index_in_batch - place.member * pattern.sums;
    return place;
}

// Computes the block's sums, and returns one to each of the block's first threads.
template <class Leaves>
__device__ __forceinline__ element sum_family(const rbl_matvec_problem &problem, int turns, const family<Leaves> &sums,
                                              element *memory) {
    const auto &[leaves, shares] = sums;
    const int group = threadIdx.x / Leaves::WIDTH, run = group >> shares.sum_bits;
    sum_place place = place_of(problem, leaves.pattern, shares.sum_bits, group & ((1 << shares.sum_bits) - 1));
    place.turns = turns;
    if (place.member < problem.members) {
        place.terms = terms_of(&leaves.pattern, range_of(place.index, 1));
        place.a = member_of(&problem.a.storage, place.member);
        place.x = member_of(&problem.x.storage, place.member);
    }

    // Run r of a sum goes to the group of threads whose number is r modulo the block's number of runs.
    const int run_term_bits = leaves.term_bits + shares.leaf_bits;
    int64_t first_run = place.terms.begin >> run_term_bits;
    if (shares.splits > 1)
        first_run = ((first_run >> shares.run_bits) + blockIdx.y) << shares.run_bits;
    const int64_t own_run = first_run + ((run - first_run) & ((1 << shares.run_bits) - 1));
    const rbl_range terms = overlap(place.terms, range_of(own_run << run_term_bits, (int64_t)1 << run_term_bits));
    add_runs(shares, group, threadIdx.x % Leaves::WIDTH == 0, sum_run(problem, leaves, place, terms), memory);
    return memory[threadIdx.x];
}

// Finishes y, or if the sums are split, stores partial sums. A symmetric product has a second family of sums. Each
// block then takes the same sums of both families, and neither is split.
template <class First, class Second>
__global__ void __launch_bounds__(BLOCK_THREADS, First::RESIDENT_BLOCKS)
    sum_leaves(const __grid_constant__ rbl_matvec_problem problem, const partial_sums split, const family<First> first,
               const Second second) {
    constexpr bool SYMMETRIC = !std::is_same_v<Second, no_family>;
    __shared__ element memory[1 + SYMMETRIC][BLOCK_THREADS];
    const scaling_plan plan = plan_scaling(&problem.scaling);
    if (first.shares.splits > 1 ? !plan.has_sum : !plan.writes_c)
        return;
    element sum = zero_element();
    if (plan.has_sum) {
        sum = sum_family(problem, plan.turns, first, memory[0]);
        if constexpr (SYMMETRIC)
            sum = element_add(sum, sum_family(problem, plan.turns, second, memory[1]));
    }
    if (threadIdx.x >> first.shares.sum_bits)
        return;
    const sum_place place = place_of(problem, first.leaves.pattern, first.shares.sum_bits, threadIdx.x);
    if (place.member >= problem.members)
        return;
    if (first.shares.splits > 1) {
        split.values[blockIdx.y * split.sums_in_batch + place.index_in_batch] = sum;
        return;
    }
    if (SYMMETRIC && plan.has_sum)
        sum = add_diagonal_term(&problem, plan.turns, place.index, sum);
    store_scaled(&plan, sum, member_of(&problem.y.storage, place.member) + place.index * problem.y.increment);
}

template <class First, class Second = no_family>
void queue_sums(rbl_call *call, const rbl_matvec_problem &problem, const partial_sums &split,
                const family<First> &first, const Second &second = {}) {
    const int64_t blocks = rbl_pieces(first.leaves.pattern.sums * problem.members, 1 << first.shares.sum_bits);
    if (blocks > INT32_MAX)
        rbl_fail(call, RBL_NOT_SUPPORTED, "the batch has too many results for one launch");
    launch(call, sum_leaves<First, Second>, dim3(grid_for(blocks), first.shares.splits), BLOCK_THREADS, 0, problem,
           split, first, second);
}

} // namespace
