// Maps over vectors and matrices. Memory sets their speed, so one kernel serves many operations.
#pragma once

#include "arith/entry_map.h"
#include "arith/operand.h"
#include "arith/rotations.h"
#include "cuda/entrywise.cuh"

namespace {

constexpr int MAP_THREADS = 256;

// A thread holds its entries of each operand in registers, so that all its loads are in flight at once.
constexpr int PACKET = 16 / sizeof(element), PACKETS = 2, HELD = PACKET * PACKETS, BLOCK_ENTRIES = MAP_THREADS * HELD;

struct alignas(16) packet {
    element entries[PACKET];
};

template <rbl_map_op OP, int COUNT>
__device__ __forceinline__ void map_held_as(const element *h, element (&x)[COUNT], element (&y)[COUNT],
                                            const element (&z)[COUNT]) {
#pragma unroll
    for (int i = 0; i < COUNT; i++) {
        const map_results results = map_simply(OP, h, x[i], y[i], z[i]);
        x[i] = results.first;
        if (map_output_count(OP) == 2)
            y[i] = results.second;
    }
}

// The outputs replace x and y, if the plan's operation is one of those listed.
template <rbl_map_op... OPS, int COUNT>
__device__ __forceinline__ void map_held(const map_plan &plan, element (&x)[COUNT], element (&y)[COUNT],
                                         const element (&z)[COUNT]) {
    (void)((plan.op == OPS && (map_held_as<OPS>(plan.h, x, y, z), true)) || ...);
}

// Moves a block's entries from `start` on, to or from registers. A thread holds different entries if it uses packets
// (16-byte accesses) than if it does not, so all operands must make the same choice.
template <bool STORES>
__device__ __forceinline__ void move_held(const rbl_strided &operand, bool in_packets, int64_t start, int64_t n,
                                          element (&held)[HELD]) {
    if (in_packets) {
#pragma unroll
        for (int p = 0; p < PACKETS; p++) {
            packet *place = (packet *)((element *)operand.first + start) + p * MAP_THREADS + threadIdx.x, moved;
            if (!STORES)
                moved = *place;
#pragma unroll
            for (int i = 0; i < PACKET; i++)
                (STORES ? moved.entries[i] : held[p * PACKET + i]) = STORES ? held[p * PACKET + i] : moved.entries[i];
            if (STORES)
                *place = moved;
        }
        return;
    }
    const int left = (int)rbl_min(n - start, BLOCK_ENTRIES) - (int)threadIdx.x;
    char *place = (char *)entry_of(&operand, start + threadIdx.x);
#pragma unroll
    for (int i = 0; i < HELD; i++, place += MAP_THREADS * operand.step)
        if (i * MAP_THREADS < left)
            (STORES ? *(element *)place : held[i]) = STORES ? held[i] : *(element *)place;
}

__global__ void __launch_bounds__(MAP_THREADS)
    map_blocks(const __grid_constant__ rbl_map_problem problem, int inputs, bool aligned) {
    const int64_t start = (int64_t)blockIdx.x * BLOCK_ENTRIES;
    const bool in_packets = aligned && start + BLOCK_ENTRIES <= problem.n;
    const map_plan plan = plan_map(problem.op, problem.scalars);
    if (plan.op == RBL_MAP_NOTHING)
        return;
    element x[HELD] = {}, y[HELD] = {}, z[HELD] = {};
    move_held<false>(problem.in[0], in_packets, start, problem.n, x);
    if (inputs > 1)
        move_held<false>(problem.in[1], in_packets, start, problem.n, y);
    if (inputs > 2)
        move_held<false>(problem.in[2], in_packets, start, problem.n, z);
    map_held<RBL_MAP_AXPY, RBL_MAP_SCALE, RBL_MAP_SWAP, RBL_MAP_ROTATE, RBL_MAP_ADD, RBL_MAP_SUBTRACT, RBL_MAP_MULTIPLY,
             RBL_MAP_FMA, RBL_MAP_DIVIDE, RBL_MAP_ROOT>(plan, x, y, z);
    if (map_output_count(plan.op) == 2)
        move_held<true>(problem.out[1], in_packets, start, problem.n, y);
    move_held<true>(problem.out[0], in_packets, start, problem.n, x);
}

// Does any operation, one entry at a time. If the entries must be done in order, one thread takes them all.
struct AnyMap : LoadsAsItGoes {
    rbl_map_problem problem;

    __device__ void apply(int64_t, int64_t first, int64_t, int) const {
        const map_plan plan = plan_map(problem.op, problem.scalars);
        const int64_t end = plan.op == RBL_MAP_NOTHING ? 0 : problem.in_order ? problem.n : first + 1;
#pragma unroll 1
        for (int64_t i = first; i < end; i++)
            map_entry(plan.op, plan.h, problem.in, problem.out, i);
    }
};

bool is_in_packets(const rbl_strided *operands, int count) {
    for (int i = 0; i < count; i++)
        if (operands[i].step != sizeof(element) || !is_aligned(operands[i].first, sizeof(packet)))
            return false;
    return true;
}

constexpr int TILE = sizeof(element) == 4 ? 64 : 32, COLUMNS_APART = MAP_THREADS / TILE,
              TILE_HELD = TILE / COLUMNS_APART;

// Loads a thread's entries of the tile at (i, j), which are in one row and COLUMNS_APART columns apart. A transposed
// operand is read along its rows, so that loads coalesce, and then needs transpose_tile.
__device__ __forceinline__ void load_tile(const rbl_view &view, bool transposed, int64_t i, int64_t j, int rows,
                                          int columns, element (&held)[TILE_HELD]) {
    const int along = threadIdx.x % TILE, across = threadIdx.x / TILE;
    const int64_t along_step = transposed ? view.column_step : view.row_step;
    const int64_t across_step = transposed ? view.row_step : view.column_step;
    const element *from =
        (const element *)rbl_entry_at(&view, sizeof(element), i, j) + along * along_step + across * across_step;
    const int left = along < (transposed ? columns : rows) ? (transposed ? rows : columns) - across : 0;
#pragma unroll
    for (int k = 0; k < TILE_HELD; k++, from += COLUMNS_APART * across_step)
        if (k * COLUMNS_APART < left)
            held[k] = conjugated_if(view.conjugated, *from);
}

__device__ __forceinline__ void transpose_tile(element (&held)[TILE_HELD]) {
    __shared__ element tile[TILE][TILE + 1];
    const int along = threadIdx.x % TILE, across = threadIdx.x / TILE;
    __syncthreads();
#pragma unroll
    for (int k = 0; k < TILE_HELD; k++)
        tile[across + k * COLUMNS_APART][along] = held[k];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < TILE_HELD; k++)
        held[k] = tile[along][across + k * COLUMNS_APART];
}

__device__ __forceinline__ bool is_transposed(const rbl_view &view) {
    return view.column_step == 1 && view.row_step > 1;
}

__global__ void __launch_bounds__(MAP_THREADS) map_tiles(const __grid_constant__ rbl_matrix_map_problem problem) {
    int first_input;
    const map_plan plan = plan_matrix_map(&problem, &first_input);
    const rbl_view &a = problem.in[first_input], &b = problem.in[1];
    const int inputs = map_input_count(plan.op), along = threadIdx.x % TILE, across = threadIdx.x / TILE;
    for (int64_t j = (int64_t)blockIdx.y * TILE; j < problem.n; j += (int64_t)gridDim.y * TILE)
        for (int64_t i = (int64_t)blockIdx.x * TILE; i < problem.m; i += (int64_t)gridDim.x * TILE) {
            const int rows = (int)rbl_min(problem.m - i, TILE), columns = (int)rbl_min(problem.n - j, TILE);
            element x[TILE_HELD] = {}, y[TILE_HELD] = {};
            if (inputs > 0)
                load_tile(a, is_transposed(a), i, j, rows, columns, x);
            if (inputs > 1)
                load_tile(b, is_transposed(b), i, j, rows, columns, y);
            if (inputs > 0 && is_transposed(a))
                transpose_tile(x);
            if (inputs > 1 && is_transposed(b))
                transpose_tile(y);
            map_held<RBL_MAP_COMBINE, RBL_MAP_SCALE, RBL_MAP_MULTIPLY>(plan, x, y, x);
            element *to = (element *)rbl_entry_at(&problem.out, sizeof(element), 0, j + across) + i + along;
#pragma unroll
            for (int k = 0; k < TILE_HELD; k++, to += COLUMNS_APART * problem.out.column_step)
                if (along < rows && across + k * COLUMNS_APART < columns)
                    *to = x[k];
        }
}

__global__ void find_one_rotation(const __grid_constant__ rbl_find_rotation_problem problem) {
    find_rotation(&problem);
}

} // namespace

extern "C" void RBL_KERNEL(map)(rbl_call *call, const rbl_map_problem *problem) {
    if (problem->in_order || problem->op > LAST_SIMPLE_MAP) {
        for_each_entry(call, rbl_whole_domain(problem->in_order ? 1 : problem->n, 1, 1), AnyMap{{}, *problem});
    } else {
        const int inputs = map_input_count(problem->op);
        const bool aligned =
            is_in_packets(problem->in, inputs) && is_in_packets(problem->out, map_output_count(problem->op));
        // The largest grid covers 16 TiB of the output.
        launch(call, map_blocks, grid_for(rbl_pieces(problem->n, BLOCK_ENTRIES)), MAP_THREADS, 0, *problem, inputs,
               aligned);
    }
}

extern "C" void RBL_KERNEL(matrix_map)(rbl_call *call, const rbl_matrix_map_problem *problem) {
    const dim3 grid(grid_for(rbl_pieces(problem->m, TILE)),
                    (unsigned)rbl_min(rbl_pieces(problem->n, TILE), MOST_GRID_SIDE));
    launch(call, map_tiles, grid, MAP_THREADS, 0, *problem);
}

extern "C" void RBL_KERNEL(find_rotation)(rbl_call *call, const rbl_find_rotation_problem *problem) {
    launch(call, find_one_rotation, 1, 1, 0, *problem);
}
