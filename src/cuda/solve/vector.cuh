// trsv, tbsv and tpsv in one launch, with no barrier across the grid. Each warp has a stripe of equations, one for each
// lane. It subtracts the terms of earlier stripes' unknowns as those are published, and then solves for its own.
#pragma once

#include "cuda/shuffle.cuh"
#include "cuda/solve/progress.cuh"
#include "cuda/solve/quotient.cuh"
#include "cuda/solve/tile.cuh"

namespace {

constexpr int MOST_STRIPES = 4;                       // in a block: one for each of a multiprocessor's schedulers
constexpr int STAGES = sizeof(element) == 16 ? 2 : 3; // of a warp's cp.async pipeline

struct alignas(16) StripeMemory {
    element known[WARP], found[WARP]; // another block's unknowns, and the stripe's own
    PreparedDivisor divisors[WARP];
    Tile tiles[STAGES];
    int64_t first_stripe; // of the block
};

__device__ __forceinline__ element without_stripe(element rhs, const Terms &terms, const element *known) {
    if (__all_sync(ALL_LANES, terms.present.size() == WARP)) {
#pragma unroll
        for (int l = 0; l < WARP; l++)
            rhs = without_term(rhs, terms.at(l, threadIdx.x), known[l]);
        return rhs;
    }
#pragma unroll 4
    for (int l = 0; l < WARP; l++)
        rhs = terms.subtracted(rhs, l, known[l]);
    return rhs;
}

// Subtracts the stripe's own terms, assuming that every quotient by reciprocal is right. All lanes compute the next
// unknown redundantly, which keeps shuffles off the critical path.
template <bool DIVIDES>
__device__ __forceinline__ element without_own_stripe(element rhs, const Terms &terms,
                                                      const PreparedDivisor *divisors) {
    element due = from_lane(rhs, 0);
    PreparedDivisor divisor = divisors[0];
#pragma unroll 8
    for (int l = 0; l < WARP; l++) {
        const element next = from_lane(rhs, l + 1);
        if (DIVIDES)
            try_dividing(due, divisor);
        divisor = divisors[(l + 1) % WARP];
        rhs = terms.subtracted(rhs, l, due);
        due = without_term(next, terms.at(l, l + 1), due);
    }
    return rhs;
}

// Each lane checks the quotient of its own equation. If any is uncertain, the stripe is redone with full divisions.
__device__ __forceinline__ element own_unknown(element rhs, const Terms &terms, const PreparedDivisor *divisors,
                                               bool unit_diagonal, bool exists) {
    if (unit_diagonal)
        return without_own_stripe<false>(rhs, terms, divisors);
    const PreparedDivisor divisor = divisors[threadIdx.x];
    element unknown = without_own_stripe<true>(rhs, terms, divisors);
    if (__all_sync(ALL_LANES, try_dividing(unknown, divisor) || !exists))
        return unknown;
#pragma unroll 1
    for (int l = 0; l < WARP; l++) {
        unknown = divided(rhs, divisor.plain);
        rhs = terms.subtracted(rhs, l, from_lane(unknown, l));
    }
    return unknown;
}

// A block has neighbouring stripes, which pass on their unknowns through shared memory.
__global__ void __launch_bounds__(MOST_STRIPES *WARP, 1)
    solve_stripes(const __grid_constant__ rbl_solve_vector_problem problem, Progress *progress) {
    extern __shared__ StripeMemory memories[];
    int64_t &first_stripe = memories[0].first_stripe;
    // The shuffles tell the compiler that a warp never diverges on these.
    const int lane = threadIdx.x, warp = __shfl_sync(ALL_LANES, threadIdx.y, 0);
    StripeMemory &own = memories[warp];
    while (true) {
        if (lane == 0 && warp == 0)
            first_stripe = next_ticket(progress) * blockDim.y;
        __syncthreads();
        const int64_t first = __shfl_sync(ALL_LANES, first_stripe, 0), stripe = first + warp,
                      equation = stripe * WARP + lane;
        if (first * WARP >= problem.n)
            return;
        const int64_t i = unknown_at(&problem, rbl_min(equation, problem.n - 1));
        element *x = member_of(&problem.x.storage, 0) + i * problem.x.increment;
        element rhs = equation < problem.n ? *x : zero_element();
        own.divisors[lane] = prepare_divisor(diagonal_divisor(&problem.a, member_of(&problem.a.storage, 0), i));

        const int64_t earliest = rbl_max(0, first * WARP - reach_of(&problem.a)) / WARP;
        element ahead = zero_element();
        if (earliest < first)
            ahead = poll_unknown(progress, earliest * WARP + lane);
        int stage = 0; // the loop's first iterations only start copies
#pragma unroll 1
        for (int64_t source = earliest - (STAGES - 1); source < first + blockDim.y; source++) {
            __syncwarp();
            if (source + STAGES - 1 <= stripe)
                own.tiles[stage].start_copy(problem, stripe, source + STAGES - 1);
            __pipeline_commit();
            stage = stage + 1 == STAGES ? 0 : stage + 1;
            if (source < earliest)
                continue;
            const Terms terms(problem, equation, source, own.tiles[stage]);
            if (source < first) {
                own.known[lane] = wait_for_unknown(progress, source * WARP + lane, ahead);
                if (source + 1 < first)
                    ahead = poll_unknown(progress, (source + 1) * WARP + lane);
            }
            __pipeline_wait_prior(STAGES - 1);
            __syncwarp();
            if (source == stripe) {
                own.found[lane] = rhs =
                    own_unknown(rhs, terms, own.divisors, problem.a.unit_diagonal, equation < problem.n);
                if (equation < problem.n) {
                    publish_unknown(progress, equation, rhs);
                    *x = rhs;
                }
            }
            if (source >= first)
                __syncthreads();
            if (source < stripe)
                rhs = without_stripe(rhs, terms, source < first ? own.known : memories[source - first].found);
        }
    }
}

} // namespace
