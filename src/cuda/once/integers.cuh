// Rebuilds the integers of an entry from its residues (papers/exact.md, lemmas 5 and 12).
#pragma once

#include "arith/exact/product/rebuild.h"
#include "cuda/once/layout.cuh"

namespace {

// GROUPS is 4, 8 or 16, and is at least moduli.groups. This reads the planes of whole groups, and of at least
// LEAST_GROUPS groups. Planes past the last modulus have the weight 0, but there must be memory for them.
template <int PARTS, int GROUPS, int LEAST_GROUPS>
__device__ __forceinline__ void rebuild_integers(const rbl_moduli &moduli, const uint8_t *residues,
                                                 double (&pieces)[PARTS][RBL_MOST_PIECES]) {
    rbl_share_sum sums[PARTS] = {};
#pragma unroll
    for (int g = 0; g < GROUPS; g++) {
        if (g >= LEAST_GROUPS && g >= moduli.groups)
            break;
        uint32_t shares[PARTS] = {};
#pragma unroll
        for (int t = g * GROUP_SIZE; t < (g + 1) * GROUP_SIZE; t++) {
            const uint8_t *bytes = residues + (PARTS == 1 ? t : rbl_split_planes(t)) * BLOCK_LINES;
            uint32_t parts[2] = {bytes[0]};
            if constexpr (PARTS == 2)
                rbl_join_planes(&moduli, t, bytes[0], bytes[BLOCK_LINES],
                                t < RBL_ROOTED_MODULI ? 0 : bytes[2 * BLOCK_LINES], parts);
#pragma unroll
            for (int part = 0; part < PARTS; part++)
                shares[part] += parts[part] * moduli.weight[t];
        }
#pragma unroll
        for (int part = 0; part < PARTS; part++)
            rbl_add_share(&moduli, GROUPS, g, shares[part], &sums[part]);
    }
#pragma unroll
    for (int part = 0; part < PARTS; part++)
        rbl_cut_into_pieces(&moduli, GROUPS, &sums[part], pieces[part]);
}

} // namespace
