// Substitution for a few unknowns in one thread's registers. This is the critical path of a block solve.
#pragma once

#include "cuda/solve/quotient.cuh"

namespace {

constexpr int GROUP = 8;

enum class Division { NONE, BY_RECIPROCAL, FULL };

// Returns whether the results are certain, which a division by reciprocal may not be. The coefficients are indexed as
// [term][equation].
template <Division DIVISION>
__device__ __forceinline__ bool substitute(element (&rhs)[GROUP], const element *coefficients,
                                           const PreparedDivisor *divisors) {
    asm volatile("" ::: "memory"); // without this, the loads of all three instances are hoisted, and fill the registers
    bool certain = true;
#pragma unroll
    for (int l = 0; l < GROUP; l++) {
        if (DIVISION == Division::BY_RECIPROCAL)
            certain &= try_dividing(rhs[l], divisors[l]);
        if (DIVISION == Division::FULL)
            rhs[l] = divided(rhs[l], divisors[l].plain);
#pragma unroll
        for (int i = l + 1; i < GROUP; i++)
            rhs[i] = without_term(rhs[i], coefficients[l * GROUP + i], rhs[l]);
    }
    return certain;
}

// Replaces the right-hand sides by the unknowns.
__device__ __forceinline__ void solve_group(element (&rhs)[GROUP], const element *coefficients,
                                            const PreparedDivisor *divisors, bool unit_diagonal) {
    element trial[GROUP];
#pragma unroll
    for (int i = 0; i < GROUP; i++)
        trial[i] = rhs[i];
    const bool certain = unit_diagonal ? substitute<Division::NONE>(trial, coefficients, divisors)
                                       : substitute<Division::BY_RECIPROCAL>(trial, coefficients, divisors);
    if (__builtin_expect(!certain, false)) {
        substitute<Division::FULL>(rhs, coefficients, divisors);
        return;
    }
#pragma unroll
    for (int i = 0; i < GROUP; i++)
        rhs[i] = trial[i];
}

} // namespace
