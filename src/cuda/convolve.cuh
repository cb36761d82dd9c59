// Convolution on the GPU. A thread takes a few neighbouring entries along a row of z, and a warp takes neighbouring
// rows, so that loads coalesce. Each row of a block of x is multiplied by a window of y that all the thread's entries
// share, and the next row's window is in the same cache lines.
#pragma once

#include "arith/order/convolution.h"
#include "cuda/launch.cuh"

namespace {

// Entries differ in their numbers of terms, so each thread block is a single warp, and never waits for a slower one.
constexpr int RESIDENT_CONVOLVING_WARPS = RBL_COMPLEX && RBL_BINARY64 ? 12 : 16;

// Sums runs. A run is COLUMNS neighbouring entries along a row of z.
struct Convolver {
    static constexpr int COLUMNS = sizeof(element) > 8 ? 4 : 8, WINDOW = COLUMNS + CHAIN_COLUMNS - 1;
    rbl_convolve_problem p;
    plane_layouts in;

    // Bit w says whether place at + w pitch lies in the plane.
    template <int COUNT>
    __device__ __forceinline__ static unsigned existing(plane_layout plane, int64_t at) {
        unsigned bits = 0;
#pragma unroll
        for (int w = 0; w < COUNT; w++, at += plane.pitch)
            bits |= (unsigned)is_in_plane(plane, at) << w;
        return bits;
    }

    // Loads the entries of a row that have a bit set. The empty assembly statements hide where the bits and the address
    // came from. Otherwise the compiler computes each afresh for every load, and the inner loop has more integer
    // instructions than the multiprocessor can issue.
    template <int COUNT>
    __device__ __forceinline__ static void read_row(element (&to)[COUNT], const element *from, int64_t pitch,
                                                    unsigned bits) {
        asm volatile("" : "+r"(bits));
#pragma unroll
        for (int w = 0; w < COUNT; w++, from += pitch) {
            asm volatile("" : "+l"(from));
            __builtin_assume(__isGlobal(from));
            if (bits >> w & 1)
                to[w] = *from;
        }
    }

    // Extends the chains through some rows of a block. The same columns exist in all these rows, and the others count
    // as zeros.
    template <bool NEGATES>
    __device__ __forceinline__ void extend(element (&chains)[COLUMNS], const element *x, const element *y, int rows,
                                           unsigned x_bits, unsigned y_bits) const {
        element from_x[CHAIN_COLUMNS] = {}, from_y[WINDOW] = {};
#pragma unroll 1
        for (; rows > 0; rows--, x++, y--) {
            read_row(from_x, x, in.x.pitch, x_bits);
            read_row(from_y, y, in.y.pitch, y_bits);
#pragma unroll
            for (int b = 0; b < CHAIN_COLUMNS; b++)
#pragma unroll
                for (int t = 0; t < COLUMNS; t++)
                    chains[t] =
                        multiply_add(turned(from_x[b], 2 * NEGATES), from_y[t + CHAIN_COLUMNS - 1 - b], chains[t]);
        }
    }

    __device__ __forceinline__ void add_block(element (&sums)[COLUMNS], const element *x, const element *y, int64_t i,
                                              int64_t j, rbl_range rows, int64_t left) const {
        element chains[COLUMNS] = {};
        for (int64_t a = rows.begin; a < rows.end;) {
            const int64_t in_x = a + in.x.pitch * left;
            const int64_t in_y = place_in_y(&p.shape, in.y, i, j, a, left + CHAIN_COLUMNS - 1);
            const unsigned x_bits = existing<CHAIN_COLUMNS>(in.x, in_x), y_bits = existing<WINDOW>(in.y, in_y);
            // A folded vector may begin or end within a column, so near its ends each row is taken alone.
            int count = (int)(rows.end - a);
            if (in.is_folded && (x_bits != existing<CHAIN_COLUMNS>(in.x, in_x + count - 1) ||
                                 y_bits != existing<WINDOW>(in.y, in_y - (count - 1)) || in.y.size < CHAIN_ROWS))
                count = 1;
            if (p.negates_x)
                extend<true>(chains, x + in_x, y + in_y, count, x_bits, y_bits);
            else
                extend<false>(chains, x + in_x, y + in_y, count, x_bits, y_bits);
            a += count;
        }
#pragma unroll
        for (int t = 0; t < COLUMNS; t++)
            sums[t] = element_add(sums[t], chains[t]);
    }

    __host__ __device__ int64_t runs_in_a_plane() const {
        return in.z.pitch * rbl_pieces(rbl_pieces(in.z.size, in.z.pitch), COLUMNS);
    }

    // Every lane of the warp calls this.
    __device__ __forceinline__ void sum_run(element (&totals)[COLUMNS], int64_t i, int64_t j, int64_t k) const {
        const term_box box = box_of(&p.shape, in.is_folded, rbl_range{i, i + 1}, j, COLUMNS, k);
        // All lanes start at the same block, or within one of it, and so finish each block at about the same time.
        int64_t highest = box.rows.begin - box.rows.begin % CHAIN_ROWS;
        for (int distance = WARP / 2; distance > 0; distance /= 2)
            highest = rbl_min(highest, __shfl_xor_sync(ALL_LANES, highest, distance));
        highest = rbl_max(highest, box.rows.begin - box.rows.begin % CHAIN_ROWS - CHAIN_ROWS);

        for (int64_t c = box.planes.begin; c < box.planes.end; c++) {
            const element *x = plane_of(p.x, in.x, c), *y = plane_of(p.y, in.y, p.shape.first[2] + k - c);
            element sums[COLUMNS] = {};
            for (int64_t left = box.cols.begin; left < box.cols.end; left += CHAIN_COLUMNS)
                for (int64_t top = highest; top < box.rows.end; top += CHAIN_ROWS)
                    add_block(sums, x, y, i, j, rbl_range{rbl_max(top, box.rows.begin), rows_of_block(&box, top).end},
                              left);
#pragma unroll
            for (int t = 0; t < COLUMNS; t++)
                totals[t] = element_add(totals[t], sums[t]);
        }
    }
};

__global__ void __launch_bounds__(WARP, RESIDENT_CONVOLVING_WARPS)
    convolve_runs(const __grid_constant__ Convolver convolver) {
    const int64_t runs = convolver.runs_in_a_plane(), planes = convolver.p.shape.z[2], rows = convolver.in.z.pitch;
    for (int64_t first = blockIdx.x * (int64_t)WARP; first < runs * planes; first += gridDim.x * (int64_t)WARP) {
        // Lanes past the end repeat the last run. The planes in the middle have the most terms, so they go first.
        const int64_t item = rbl_min(first + threadIdx.x, runs * planes - 1), turn = item / runs, run = item % runs;
        const int64_t i = run % rows, j = run / rows * Convolver::COLUMNS;
        const int64_t k = planes / 2 + (turn % 2 ? -(turn + 1) / 2 : turn / 2);
        element totals[Convolver::COLUMNS] = {};
        convolver.sum_run(totals, i, j, k);
        // A store may have to sum its entry again, and that code is too long to unroll.
#pragma unroll 1
        for (int t = 0; t < Convolver::COLUMNS && item == first + threadIdx.x; t++)
            convolution_store(&convolver.p, convolver.in.z, i, j + t, k, totals[t]);
    }
}

} // namespace

extern "C" void RBL_KERNEL(convolve)(rbl_call *call, const rbl_convolve_problem *problem) {
    const Convolver convolver = {*problem, layouts_of(&problem->shape)};
    const int64_t runs = convolver.runs_in_a_plane() * problem->shape.z[2];
    launch(call, convolve_runs, grid_for(rbl_pieces(runs, WARP)), WARP, 0, convolver);
}
