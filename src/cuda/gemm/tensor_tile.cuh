// One stage of a binary64 factor in shared memory, and its loading.
//
// A stage is made of 128-byte lines that run the way the factor does in memory, in TMA's 128-byte swizzle. A square
// of BLOCK_K rows by BLOCK_K terms takes the same room in either direction, so one kernel serves every transpose.
#pragma once

#include "cuda/gemm/work.cuh"
#include "cuda/ptx.cuh"

namespace {

constexpr int LINE_BYTES = 128, LINE_REALS = LINE_BYTES / sizeof(real);
constexpr int BLOCK_K = LINE_REALS / PARTS; // the terms in a stage

// The offset in bytes of (row, k) in a stage, with k counted in reals. Within a square, the offsets of two moves
// combine by exclusive or.
__host__ __device__ constexpr unsigned tile_offset(int row, int k, bool along_k) {
    const int line = along_k ? row % BLOCK_K : k / PARTS, in_line = along_k ? k : row % BLOCK_K * PARTS + k % PARTS;
    return (row / BLOCK_K * BLOCK_K + line) * LINE_BYTES + (in_line * (int)sizeof(real) ^ line % 8 * 16);
}

// Loads a stage without TMA. Each producer copies 16 bytes from every 16th line. If the factor does not come in aligned
// pairs of reals, it copies 8 bytes from every 8th line instead.
template <int ROWS>
struct TensorLoader {
    const real *from;
    int place, k, rows_left;
    bool in_pairs;

    __device__ TensorLoader(const Factor &factor, const Item &item, int64_t first_row, int thread) {
        const element *start = member_of(&factor.storage, item.member);
        const int rows = (int)rbl_min(factor.rows - first_row, ROWS);
        const int64_t line_end = factor.along_k ? item.terms.end : rows;
        in_pairs = is_aligned(start, 16) && (RBL_COMPLEX || (factor.ld() | line_end) % 2 == 0);
        const unsigned first = in_pairs ? 2 * thread : thread, line = first / LINE_REALS, in_line = first % LINE_REALS;
        const int row = factor.along_k ? line : line / BLOCK_K * BLOCK_K + in_line / PARTS;
        k = factor.along_k ? in_line / PARTS : line % BLOCK_K;
        place = line * LINE_BYTES + (in_line * sizeof(real) ^ line % 8 * 16);
        rows_left = rows - row;
        from =
            (const real *)(start + (first_row + row) * factor.row_stride + (item.terms.begin + k) * factor.k_stride) +
            in_line % PARTS;
    }

    __device__ void load(const Factor &factor, unsigned tile, int depth) {
        const int64_t step = 16 * PARTS * factor.row_stride;
        const int rows = k < depth ? rows_left : 0;
        const real *source = from;
        if (in_pairs) {
#pragma unroll
            for (int r = 0; r < ROWS; r += 16, source += step)
                copy_or_clear<16>(tile + place + r * LINE_BYTES, source, r < rows);
        } else {
            const int next_row = RBL_COMPLEX || factor.along_k ? 8 : 0, next_k = 8 - next_row;
            const int next_rows = k + next_k < depth ? rows_left - next_row : 0;
            const real *next = from + PARTS * (next_row * factor.row_stride + next_k * factor.k_stride);
#pragma unroll
            for (int r = 0; r < ROWS; r += 16, source += step, next += step) {
                copy_or_clear<8>(tile + place + r * LINE_BYTES, source, r < rows);
                copy_or_clear<8>(tile + place + (r + 8) * LINE_BYTES, next, r < next_rows);
            }
        }
        from += LINE_REALS * factor.k_stride;
    }
};

} // namespace
