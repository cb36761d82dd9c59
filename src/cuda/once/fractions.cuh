// Turns the residues of four rows into their integers divided by P (papers/exact.md, lemmas 12 and 13).
#pragma once

#include "arith/exact/product/rough.h"
#include "cuda/once/layout.cuh"

namespace {

template <int PARTS>
__host__ __device__ constexpr int planes_in_groups(int groups) {
    const int moduli = groups * GROUP_SIZE;
    return PARTS * moduli + (PARTS == 2 && moduli > RBL_ROOTED_MODULI ? moduli - RBL_ROOTED_MODULI : 0);
}

// Adds modulus t to the shares of one row, whose residues are byte number `row` of each word.
template <int PARTS>
__device__ __forceinline__ void add_modulus(const rbl_moduli &moduli, int t, const uint32_t *words, int row,
                                            uint32_t (&shares)[PARTS]) {
    if constexpr (PARTS == 1) {
        const uint32_t weights = moduli.weight[t] << row % 2 * 16;
        shares[0] = row < 2 ? __dp2a_lo(weights, words[t], shares[0]) : __dp2a_hi(weights, words[t], shares[0]);
    } else {
        const auto byte = [&](int plane) { return __byte_perm(words[rbl_split_planes(t) + plane], 0, 0x4440 + row); };
        uint32_t parts[2];
        rbl_join_planes(&moduli, t, byte(0), byte(1), t < RBL_ROOTED_MODULI ? 0 : byte(2), parts);
        shares[0] += parts[0] * moduli.weight[t];
        shares[1] += parts[1] * moduli.weight[t];
    }
}

// All loads come first, two groups at a time. Planes past the last modulus have the weight 0, and reading them stays
// within the workspace.
template <int PARTS>
__device__ __forceinline__ void add_fractions(const rbl_moduli &moduli, const uint32_t *residues,
                                              rbl_fraction (&fractions)[WORD_ROWS][PARTS]) {
    uint32_t words[planes_in_groups<PARTS>(RBL_ROUGH_GROUPS)];
#pragma unroll
    for (int g = 0; g < RBL_ROUGH_GROUPS; g += 2) {
        if (g > 2 && g >= moduli.groups)
            break;
#pragma unroll
        for (int plane = planes_in_groups<PARTS>(g); plane < planes_in_groups<PARTS>(g + 2); plane++)
            words[plane] = residues[plane * BLOCK_LINES / WORD_ROWS];
    }
#pragma unroll
    for (int g = 0; g < RBL_ROUGH_GROUPS; g++) {
        if (g > 0 && g >= moduli.groups)
            break;
#pragma unroll
        for (int row = 0; row < WORD_ROWS; row++) {
            uint32_t shares[PARTS] = {};
#pragma unroll
            for (int t = g * GROUP_SIZE; t < (g + 1) * GROUP_SIZE; t++)
                add_modulus(moduli, t, words, row, shares);
#pragma unroll
            for (int part = 0; part < PARTS; part++)
                rbl_add_fraction(&moduli, g, shares[part], &fractions[row][part]);
        }
    }
}

} // namespace
