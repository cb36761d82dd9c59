// The coefficients of one stripe's unknowns in another's equations, copied to shared memory ahead of their use.
#pragma once

#include "arith/order/solve.h"
#include "cuda/level2/access.cuh"

#include <cuda_pipeline_primitives.h>

namespace {

__device__ __forceinline__ window terms_in(const rbl_solve_vector_problem &problem, int64_t equation, int64_t source) {
    return {{equation - reach_of(&problem.a), equation < problem.n ? equation : 0}, source * WARP, WARP};
}

struct alignas(sizeof(element)) Coefficient {
    element value;
};

struct Tile {
    Coefficient entries[WARP][WARP + 1]; // [term][equation]

    // Each lane takes a row as stored, so the warp reads along memory.
    __device__ __forceinline__ void start_copy(const rbl_solve_vector_problem &problem, int64_t stripe,
                                               int64_t source) {
        const rbl_matrix &a = problem.a;
        const int64_t row = (a.transposed ? source : stripe) * WARP + threadIdx.x;
        const int64_t j = unknown_at(&problem, (a.transposed ? stripe : source) * WARP);
        const window stored = a.transposed
                                  ? window({row + 1, rbl_min(row + 1 + reach_of(&a), problem.n)}, stripe * WARP, WARP)
                                  : terms_in(problem, row, source);
        const element *data = member_of(&a.storage, 0);
        const element *from = data + rbl_stored_offset(&a, unknown_at(&problem, row), j);
        int64_t step = rbl_solves_forward(&a) ? a.ld + a.ld_growth * j : -a.ld - a.ld_growth * (j - 1);
        Coefficient *to = a.transposed ? entries[threadIdx.x] : &entries[0][threadIdx.x];
        const int to_step = a.transposed ? 1 : WARP + 1;
        if (__all_sync(ALL_LANES, stored.size() == WARP && moves_whole(data))) {
#pragma unroll
            for (int l = 0; l < WARP; l++, from += step, step += a.ld_growth, to += to_step)
                __pipeline_memcpy_async(to, from, sizeof(element));
            return;
        }
#pragma unroll 4
        for (int l = 0; l < WARP; l++, from += step, step += a.ld_growth, to += to_step)
            for (int part = 0; part < PARTS; part++)
                if (stored.has(l))
                    __pipeline_memcpy_async((real *)to + part, (const real *)from + part, sizeof(real));
    }
};

// The terms of one stripe that the lane's equation has.
struct Terms {
    const Tile &tile;
    window present;
    real_bits conjugate; // the sign bit, or 0

    __device__ __forceinline__ Terms(const rbl_solve_vector_problem &problem, int64_t equation, int64_t source,
                                     const Tile &copied)
        : tile(copied), present(terms_in(problem, equation, source)),
          conjugate(problem.a.conjugated ? ~(~(real_bits)0 >> 1) : 0) {}

    __device__ __forceinline__ element at(int term, int equation) const {
        const Coefficient entry = tile.entries[term][equation];
        real_bits parts[PARTS];
        memcpy(parts, &entry, sizeof entry);
        parts[PARTS - 1] ^= RBL_COMPLEX ? conjugate : 0;
        element value;
        memcpy(&value, parts, sizeof value);
        return value;
    }

    __device__ __forceinline__ element subtracted(element rhs, int term, element known) const {
        const element less = without_term(rhs, at(term, threadIdx.x), known);
        return present.has(term) ? less : rhs;
    }
};

} // namespace
