// One panel of a product that is too deep for the GPU's memory. Copies from the host limit its speed, so a plain
// tiled loop is enough, and the tuned kernels need not load their accumulators from memory.
#pragma once

#include "arith/operand.h"
#include "arith/order/panel.h"
#include "cuda/launch.cuh"

namespace {

constexpr int SIDE = 16, PANEL_THREADS = SIDE * SIDE, THREAD_TILE = 4, PANEL_TILE = THREAD_TILE * SIDE, DEPTH = SIDE;
constexpr int PANEL_RESIDENT_BLOCKS = sizeof(element) < 16 ? 2 : 1;

// Some rows of a or of b^T, for DEPTH terms. They wait in registers while the stage before them is in use.
struct Stage {
    const rbl_matrix &factor;
    int64_t first_row, rows;
    int turns;
    element fetched[THREAD_TILE];

    // Neighbouring lanes read neighbouring entries.
    __device__ int row(int n) const { return (factor.transposed ? threadIdx.y : threadIdx.x) + n * SIDE; }
    __device__ int term() const { return factor.transposed ? threadIdx.x : threadIdx.y; }

    __device__ void fetch(int64_t first_term, int64_t end) {
        const element *data = member_of(&factor.storage, 0);
        const int64_t l = first_term + term();
#pragma unroll
        for (int n = 0; n < THREAD_TILE; n++) {
            const int64_t i = first_row + row(n);
            if (i >= rows || l >= end)
                fetched[n] = zero_element();
            else if (rbl_is_dense(&factor))
                fetched[n] =
                    conjugated_if(factor.conjugated, data[factor.transposed ? l + i * factor.ld : i + l * factor.ld]);
            else
                fetched[n] = matrix_entry(&factor, data, i, l);
        }
    }

    __device__ void publish(element (&tile)[DEPTH][PANEL_TILE + 1]) const {
#pragma unroll
        for (int n = 0; n < THREAD_TILE; n++)
            tile[term()][row(n)] = turned(fetched[n], turns);
    }
};

__device__ __forceinline__ void extend_tile(const rbl_panel_problem &problem, Stage a, Stage b,
                                            element (&chains)[THREAD_TILE][THREAD_TILE]) {
    __shared__ element of_a[DEPTH][PANEL_TILE + 1], of_b[DEPTH][PANEL_TILE + 1];
    const rbl_range terms = panel_terms(&problem, range_of(a.first_row, PANEL_TILE), range_of(b.first_row, PANEL_TILE));
    for (int64_t next = terms.begin; next - DEPTH < terms.end; next += DEPTH) {
        a.fetch(next, terms.end);
        b.fetch(next, terms.end);
        if (next > terms.begin && b.first_row + threadIdx.y * THREAD_TILE < b.rows) {
#pragma unroll 4
            for (int l = 0; l < DEPTH; l++) {
#pragma unroll
                for (int at = 0; at < THREAD_TILE * THREAD_TILE; at++) {
                    const int r = at % THREAD_TILE, c = at / THREAD_TILE;
                    chains[c][r] = multiply_add(of_a[l][threadIdx.x + r * SIDE], of_b[l][threadIdx.y * THREAD_TILE + c],
                                                chains[c][r]);
                }
            }
        }
        __syncthreads();
        a.publish(of_a);
        b.publish(of_b);
        __syncthreads();
    }
}

__global__ __launch_bounds__(PANEL_THREADS, PANEL_RESIDENT_BLOCKS) void extend_chains(
    const __grid_constant__ rbl_panel_problem problem, const __grid_constant__ rbl_matrix b_transposed) {
    const rbl_gemm_problem &panel = problem.panel;
    const scaling_plan plan = plan_scaling(&panel.scaling);
    if (!plan.writes_c)
        return;
    const int64_t down = rbl_pieces(panel.m, PANEL_TILE), top = blockIdx.x % down * PANEL_TILE,
                  left = blockIdx.x / down * PANEL_TILE;
    const auto row = [&](int at) { return top + threadIdx.x + at % THREAD_TILE * SIDE; };
    const auto column = [&](int at) { return left + threadIdx.y * THREAD_TILE + at / THREAD_TILE; };
    const auto exists = [&](int at) { return row(at) < panel.m && column(at) < panel.n; };

    element chains[THREAD_TILE][THREAD_TILE], finished[THREAD_TILE * THREAD_TILE];
#pragma unroll
    for (int at = 0; at < THREAD_TILE * THREAD_TILE; at++)
        chains[at / THREAD_TILE][at % THREAD_TILE] =
            exists(at) ? resume_chain(&problem, row(at), column(at)) : zero_element();
    if (plan.has_sum)
        extend_tile(problem, {panel.a, top, panel.m, 0}, {b_transposed, left, panel.n, plan.turns}, chains);
#pragma unroll
    for (int at = 0; at < THREAD_TILE * THREAD_TILE; at++)
        finished[at] = chains[at / THREAD_TILE][at % THREAD_TILE];
#pragma unroll 1
    for (int at = 0; at < THREAD_TILE * THREAD_TILE; at++) {
        if (!exists(at))
            continue;
        const bool met_zeros = gemm_has_triangle(&panel) && has_nan(finished[at]) && plan.has_sum;
        suspend_chain(&problem, &plan, row(at), column(at),
                      met_zeros ? panel_chain(&problem, plan.turns, row(at), column(at)) : finished[at]);
    }
}

} // namespace

extern "C" void RBL_KERNEL(panel)(rbl_call *call, const rbl_panel_problem *problem) {
    const rbl_gemm_problem &panel = problem->panel;
    launch(call, extend_chains, rbl_pieces(panel.m, PANEL_TILE) * rbl_pieces(panel.n, PANEL_TILE), dim3(SIDE, SIDE), 0,
           *problem, rbl_transpose(panel.b));
}
