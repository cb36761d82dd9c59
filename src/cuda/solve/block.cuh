// A diagonal block of trsm. Each lane has a system, and each warp a group of its unknowns. One warp at a time solves
// for its unknowns, and all later warps then subtract those terms from their right-hand sides.
#pragma once

#include "arith/operand.h"
#include "cuda/launch.cuh"
#include "cuda/solve/group.cuh"

namespace {

constexpr int GROUPS = RBL_SOLVE_BLOCK / GROUP;
constexpr int SQUARE_SHARE = GROUP * GROUP / WARP;

// The coefficients of one group's unknowns in another's equations, as [term][equation].
struct alignas(16) Square {
    element at[GROUP][GROUP];
};

// A lane's part of a square, on its way from global to shared memory while the warp does other work.
struct SquareShare {
    element entries[SQUARE_SHARE];

    // The lane's equation has coefficient t at row[t * step], for t below `terms`.
    __device__ void load(const element *row, int64_t step, int terms, int group) {
#pragma unroll
        for (int i = 0; i < SQUARE_SHARE; i++) {
            const int term = group * GROUP + (i * WARP + threadIdx.x) / GROUP;
            entries[i] = term < terms ? row[term * step] : zero_element();
        }
    }

    __device__ void store(Square &square, bool conjugated) const {
        __syncwarp();
#pragma unroll
        for (int i = 0; i < SQUARE_SHARE; i++)
            square.at[(i * WARP + threadIdx.x) / GROUP][threadIdx.x % GROUP] = conjugated_if(conjugated, entries[i]);
        __syncwarp();
    }
};

// Writes a group's unknowns, with the lanes running along memory.
__device__ __forceinline__ void store_group(const rbl_solve_block_problem &problem, int64_t first_system,
                                            const element (&found)[GROUP][WARP + 1]) {
    const rbl_solve_vector_problem &first = problem.first;
    const bool by_systems = problem.system_stride == 1;
#pragma unroll
    for (int i = 0; i < GROUP; i++) {
        const int system = by_systems ? threadIdx.x : (i * WARP + threadIdx.x) / GROUP;
        const int l = by_systems ? i : threadIdx.x % GROUP, position = threadIdx.y * GROUP + l;
        if (position < first.n && first_system + system < problem.systems)
            member_of(
                &first.x.storage,
                0)[(first_system + system) * problem.system_stride + unknown_at(&first, position) * first.x.increment] =
                found[l][system];
    }
}

__global__ void __launch_bounds__(GROUPS *WARP, 1)
    solve_systems(const __grid_constant__ rbl_solve_block_problem problem) {
    __shared__ Square squares[GROUPS], diagonals[GROUPS];
    __shared__ element found[2][GROUP][WARP + 1];
    __shared__ PreparedDivisor divisors[GROUPS][GROUP];
    const rbl_solve_vector_problem &first = problem.first;
    const rbl_matrix &a = first.a;
    const int lane = threadIdx.x, group = threadIdx.y, n = (int)first.n, direction = rbl_solves_forward(&a) ? 1 : -1;
    const element alpha = scalar_value(&problem.alpha), *entries = member_of(&a.storage, 0);
    // Lanes past the last equation or system repeat it, so that no load needs a test.
    const int equation = min(group * GROUP + lane % GROUP, n - 1);
    const int64_t index = unknown_at(&first, equation), along = a.transposed ? 1 : a.ld;
    const element *row = entries + index * (a.transposed ? a.ld : 1) + unknown_at(&first, 0) * along;
    const int terms = is_zero(alpha) ? 0 : equation;

    for (int64_t start = (int64_t)blockIdx.x * WARP; start < problem.systems; start += (int64_t)gridDim.x * WARP) {
        const element *x =
            member_of(&first.x.storage, 0) + rbl_min(start + lane, problem.systems - 1) * problem.system_stride;
        SquareShare own, next;
        own.load(row, direction * along, terms, group);
        next.load(row, direction * along, terms, 0);
        element rhs[GROUP];
#pragma unroll
        for (int i = 0; i < GROUP; i++)
            rhs[i] = x[unknown_at(&first, min(group * GROUP + i, n - 1)) * first.x.increment];
        if (lane < GROUP && !is_zero(alpha))
            divisors[group][lane] = prepare_divisor(diagonal_divisor(&a, entries, index));
        own.store(diagonals[group], a.conjugated);
#pragma unroll
        for (int i = 0; i < GROUP; i++)
            rhs[i] = problem.scales ? exact_inputs_product(alpha, rhs[i]) : rhs[i];

        // Each group ends with a barrier, which every warp must pass: here, after solving, or in the loop below.
        for (int source = 0; source < group; source++) {
            next.store(squares[group], a.conjugated);
            next.load(row, direction * along, terms, source + 1);
            __barrier_sync(0);
#pragma unroll
            for (int l = 0; l < GROUP; l++) {
                const element known = found[source % 2][l][lane];
#pragma unroll
                for (int i = 0; i < GROUP; i++)
                    rhs[i] = without_term(rhs[i], squares[group].at[l][i], known);
            }
        }
        if (!is_zero(alpha))
            solve_group(rhs, diagonals[group].at[0], divisors[group], a.unit_diagonal);
#pragma unroll
        for (int l = 0; l < GROUP; l++)
            found[group % 2][l][lane] = is_zero(alpha) ? zero_element() : rhs[l];
        __barrier_sync(0);
        store_group(problem, start, found[group % 2]);
        for (int source = group + 1; source <= (int)blockDim.y; source++)
            __barrier_sync(0);
    }
}

} // namespace
