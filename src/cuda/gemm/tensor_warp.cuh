// A warp's share of a binary64 product on the tensor cores, whose mma is a chain of fused multiply-adds in rising k.
//
// A complex product is a real one twice as deep: a is (re, im) along k, and each b stands for the 2 by 2 block with
// rows b and i b. Each lane reads its part of that block with a fixed address and sign, which also takes care of
// conjugation and of alpha's power of i.
#pragma once

#include "cuda/gemm/epilogue.cuh"
#include "cuda/gemm/tensor_tile.cuh"

namespace {

// A lane's share of 16 rows of a, and of 8 columns of b, over a whole stage.
using FragmentA = Run<8, double>;
using FragmentB = Run<4, double>;

// This uses the mma with the largest k, which draws the least power, since power is what limits the card. NEGATES is a
// template parameter because a negation that is known at compile time folds into the instruction.
template <bool NEGATES>
__device__ __forceinline__ void mma(double (&c)[4], const FragmentA &a, const FragmentB &b) {
    const auto of_b = [&](int at) { return NEGATES ? -b.at[at] : b.at[at]; };
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64" RBL_MMA_SUFFIX
                 " {%0,%1,%2,%3},{%4,%5,%6,%7,%8,%9,%10,%11},{%12,%13,%14,%15},{%0,%1,%2,%3};"
                 : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
                 : "d"(a.at[0]), "d"(a.at[1]), "d"(a.at[2]), "d"(a.at[3]), "d"(a.at[4]), "d"(a.at[5]), "d"(a.at[6]),
                   "d"(a.at[7]), "d"(of_b(0)), "d"(of_b(1)), "d"(of_b(2)), "d"(of_b(3)));
}

// The row of a tile that index `group` of the mma takes, in the n-th set of eight rows. The permutation keeps every
// read free of bank conflicts, whichever way the lines run.
__host__ __device__ constexpr int permuted_row(int group, int n) {
    const int g0 = group & 1, g1 = group >> 1 & 1, g2 = group >> 2;
    return RBL_COMPLEX ? g2 + 2 * g0 + 4 * g1 + 8 * n : (g0 ^ n % 2) + 2 * g0 + 4 * g1 + 8 * (g1 ^ g2) + n / 2 * 16;
}

// The same for b, where two neighbouring indices may be the parts of one column.
template <int SUMS>
__host__ __device__ constexpr int permuted_col(int group, int n) {
    return SUMS == 2 ? (group >> 2) + (group & 2) + 4 * n : permuted_row(group, n);
}

// The offsets from a lane's first read in a square to its others. The host computes them, so they take no registers.
struct ReadOffsets {
    unsigned in_square[2][4];

    explicit ReadOffsets(bool along_k) {
        for (int at = 0; at < 8; at++)
            in_square[at / 4][at % 4] = tile_offset(at / 4 * (RBL_COMPLEX ? 4 : 1), at % 4 * 4, along_k);
    }

    __device__ double read(unsigned first, int row, int quarter) const {
        return *(const double *)__cvta_shared_to_generic((first ^ in_square[row % BLOCK_K != 0][quarter]) +
                                                         row / BLOCK_K * BLOCK_K * LINE_BYTES);
    }
};

// A warp holds DOWN by ACROSS outputs of an mma. SUMS is how many sums an entry has: 2 if complex, but 1 in the
// third-sum pass.
template <int DOWN_, int ACROSS_, int SUMS>
struct TensorWarp {
    static constexpr int DOWN = DOWN_, ACROSS = ACROSS_, ROWS = 16 * DOWN, COLS = 8 * ACROSS / SUMS;
    using Sums = double[DOWN][ACROSS][4];
    struct Layout {
        static constexpr int ROWS = 2 * DOWN, ROW_RUN = 2 / PARTS, ROW_GAP = 8 * ROW_RUN;
        static constexpr int COLS = 2 * ACROSS / SUMS, COL_RUN = 4 / PARTS / SUMS, COL_GAP = 4 * COL_RUN,
                             COL_SPACING = PARTS;
        static constexpr int LANE_SPACING = 8;
        static __device__ constexpr int lane_across(int) { return 2; }
    };
    using Held = ThreadTile<Layout>;
    unsigned a_offset, b_offset;
    int part_of_b, b_sign;
    int first_row, first_col;

    __device__ TensorWarp(const Work &work, int turns, int row, int col) : first_row(row), first_col(col) {
        const int group = threadIdx.x % WARP / 4, k = threadIdx.x % 4, part_of_a = k % PARTS, output = group % SUMS;
        // This lane supplies part `output` of b times i^turns.
        turns = (turns + part_of_a * (work.a.conjugated ? 3 : 1)) & 3;
        part_of_b = output ^ (turns & 1);
        const bool negative = output == 0 ? turns == 1 || turns == 2 : turns >= 2;
        b_sign = negative != (work.b.conjugated && part_of_b == 1) ? INT32_MIN : 0;
        a_offset = tile_offset(row + permuted_row(group, 0), k, work.a.along_k);
        b_offset = tile_offset(col + permuted_col<SUMS>(group, 0), k - part_of_a + part_of_b, work.b.along_k);
    }

    __device__ double with_sign(double b) const {
        return __hiloint2double(__double2hiint(b) ^ b_sign, __double2loint(b));
    }

    __device__ FragmentA read_a(const ReadOffsets &offsets, unsigned tile, int i) const {
        FragmentA a;
#pragma unroll
        for (int at = 0; at < 8; at++)
            a.at[at] = offsets.read(tile + a_offset, permuted_row(0, 2 * i + at % 2), at / 2);
        return a;
    }

    __device__ FragmentB read_b(const ReadOffsets &offsets, unsigned tile, int j) const {
        FragmentB b;
#pragma unroll
        for (int at = 0; at < 4; at++) {
            const double x = offsets.read(tile + b_offset, permuted_col<SUMS>(0, j), at);
            b.at[at] = RBL_COMPLEX ? with_sign(x) : x; // a real product takes its sign in the mma
        }
        return b;
    }

    // Undoes the permutation. A lane holds index `group` of the rows, and indices 2 k and 2 k + 1 of the columns.
    __device__ void finish(const Work &work, const Item &item, const Sums &sums) const {
        const int group = threadIdx.x % WARP / 4, k = threadIdx.x % 4;
        const int row = first_row + permuted_row(group, 0), col = first_col + permuted_col<SUMS>(2 * k, 0);
        if constexpr (SUMS == 2) {
            finish_tile(work, item, Held{{}, row, col}, [&](int r, int c) {
                return make_element(sums[r / 2][c][r % 2 * 2], sums[r / 2][c][r % 2 * 2 + 1]);
            });
        } else if constexpr (RBL_COMPLEX) {
            finish_tile(work, item, Held{{}, row, col},
                        [&](int r, int c) { return make_element(sums[r / 2][c / 2][r % 2 * 2 + c % 2], 0); });
        } else {
            finish_tile(work, item, Held{{}, row & ~1, col}, [&](int r, int c) {
                const int odd = c / 2 % 2;
                const double *of_column = &sums[r / 2][c / 4 * 2 + (c % 2 ^ odd)][odd];
                return make_element(r % 2 == row % 2 ? of_column[0] : of_column[2], 0);
            });
        }
    }
};

} // namespace
