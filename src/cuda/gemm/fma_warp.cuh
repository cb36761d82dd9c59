// A thread's part in a product on plain fused multiply-adds: outer products from a stage into its sums.
//
// A stage holds each k of a factor as a line, with the real and the imaginary parts in separate planes. Interleaved
// parts would land in registers of opposite banks, and half the operations would stall.
#pragma once

#include "cuda/gemm/epilogue.cuh"

namespace {

constexpr int RUN = 16 / sizeof(element), REAL_RUN = 16 / sizeof(real);

// One stage of a factor, in reals. The padding spreads writes that run along k, or across planes, over the banks.
template <int ROWS_, int DEPTH_>
struct Planes {
    static constexpr int ROWS = ROWS_, DEPTH = DEPTH_, PITCH = ROWS + REAL_RUN;
    static constexpr int PLANE = DEPTH * PITCH + 4 * REAL_RUN, SIZE = PARTS * PLANE;
};

// The layout of a ThreadTile in a warp that is LANES_DOWN lanes high. Lanes 1 apart share their b and lanes 2 apart
// their a, which halves the cost of a 16-byte shared load.
template <int LANES_DOWN, int ROWS_, int COLS_, int ROW_RUN_, int COL_RUN_>
struct FmaLanes {
    static constexpr int ROWS = ROWS_, ROW_RUN = ROW_RUN_, ROW_GAP = LANES_DOWN * ROW_RUN;
    static constexpr int COLS = COLS_, COL_RUN = COL_RUN_, COL_GAP = WARP / LANES_DOWN * COL_RUN, COL_SPACING = 1;
    static constexpr int LANE_SPACING = COL_RUN;
    static __device__ constexpr int lane_across(int bit) { return bit == 1 ? 2 : bit * LANES_DOWN; }
    static __device__ int row_in_warp() { return (threadIdx.x % 2 + threadIdx.x % (2 * LANES_DOWN) / 4 * 2) * ROW_RUN; }
    static __device__ int col_in_warp() {
        return (threadIdx.x / 2 % 2 + threadIdx.x % WARP / (2 * LANES_DOWN) * 2) * COL_RUN;
    }
};

// A block is WARPS_DOWN by WARPS_ACROSS warps, and each thread sums THREAD_ROWS by THREAD_COLS entries. A stage has
// DEPTH terms, and RESIDENT_BLOCKS blocks share a multiprocessor. An entry has SUMS real sums.
template <class Tuning, int SUMS_ = PARTS>
struct FmaShape {
    static constexpr int LANES_DOWN = 8, LANES_ACROSS = WARP / LANES_DOWN;
    static constexpr int WARPS_DOWN = Tuning::WARPS_DOWN, CONSUMERS = WARPS_DOWN * Tuning::WARPS_ACROSS * WARP;
    static constexpr int THREAD_ROWS = Tuning::THREAD_ROWS, THREAD_COLS = Tuning::THREAD_COLS;
    static constexpr int ROWS = WARPS_DOWN * LANES_DOWN * THREAD_ROWS,
                         COLS = Tuning::WARPS_ACROSS * LANES_ACROSS * THREAD_COLS;
    static constexpr int DEPTH = Tuning::DEPTH, RESIDENT_BLOCKS = Tuning::RESIDENT_BLOCKS, SUMS = SUMS_;
    using A = Planes<ROWS, DEPTH>;
    using B = Planes<COLS, DEPTH>;
    static constexpr int STAGE_SIZE = A::SIZE + B::SIZE;
    using Lanes = FmaLanes<LANES_DOWN, THREAD_ROWS, THREAD_COLS, REAL_RUN, REAL_RUN>;
    using Held = ThreadTile<Lanes>;
    using Sums = real[SUMS * THREAD_COLS][THREAD_ROWS];

    static __device__ Held held() {
        const int warp = threadIdx.x / WARP;
        return {{},
                warp % WARPS_DOWN * LANES_DOWN * THREAD_ROWS + Lanes::row_in_warp(),
                warp / WARPS_DOWN * LANES_ACROSS * THREAD_COLS + Lanes::col_in_warp()};
    }

    static __device__ __forceinline__ void finish(const Work &work, const Item &item, const Sums &sums) {
        finish_tile(work, item, held(),
                    [&](int r, int c) { return make_element(sums[c][r], sums[c + (SUMS - 1) * THREAD_COLS][r]); });
    }
};

// A thread's values of a and b for one k.
template <class Shape>
struct Fragment {
    using Held = typename Shape::Held;
    using Reals = Run<REAL_RUN, real>;
    Reals a[PARTS][Held::ROWS / REAL_RUN], b[PARTS][Held::COLS / REAL_RUN];

    __device__ void read(const real *of_a, const real *of_b, int k) {
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
#pragma unroll
            for (int r = 0; r < Held::ROWS; r += REAL_RUN)
                a[part][r / REAL_RUN] =
                    *(const Reals *)(of_a + k * Shape::A::PITCH + part * Shape::A::PLANE + Held::row_step(r));
#pragma unroll
            for (int c = 0; c < Held::COLS; c += REAL_RUN)
                b[part][c / REAL_RUN] =
                    *(const Reals *)(of_b + k * Shape::B::PITCH + part * Shape::B::PLANE + Held::col_step(c));
        }
    }

    // Does multiply_add for every entry, as one real outer product for each part of a. The order is serpentine, so that
    // each operation shares an operand with the one before and finds it in the register reuse cache.
    __device__ void add_to(typename Shape::Sums &sums) const {
        constexpr int ACROSS = Shape::SUMS * Held::COLS;
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
#pragma unroll
            for (int at = 0; at < Held::ROWS * ACROSS; at++) {
                const int r = at / ACROSS, s = r % 2 ? ACROSS - 1 - at % ACROSS : at % ACROSS;
                const int c = s % Held::COLS, sum_part = s / Held::COLS;
                const real of_a = a[part][r / REAL_RUN].at[r % REAL_RUN];
                const real of_b = b[part ^ sum_part][c / REAL_RUN].at[c % REAL_RUN];
                sums[s][r] = rounded_fma(of_a, part > sum_part ? -of_b : of_b, sums[s][r]);
            }
        }
    }
};

} // namespace
