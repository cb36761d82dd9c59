// One stage of a factor in a thin tile, and its loading. The stage runs the way the factor does in memory, so that
// aligned data moves 16 bytes at a time whatever its transpose.
#pragma once

#include "cuda/gemm/fma_warp.cuh"
#include "cuda/ptx.cuh"

namespace {

constexpr int THIN_LINE_BYTES = 256, THIN_DEPTH = THIN_LINE_BYTES / sizeof(element);

// The ROWS rows of a stage that one warp reads, of which each lane reads HELD neighbours. Along k, 16 bytes of padding
// after each lane's rows spread the reads over the banks. Otherwise the padding after the strip spreads the writes.
template <int ROWS_, int HELD_>
struct Strip {
    static constexpr int ROWS = ROWS_, HELD = HELD_, BYTES = ROWS * THIN_LINE_BYTES + 192;
    static_assert(ROWS / HELD * 16 <= 192);

    // The offset in bytes of (row, k).
    template <bool ALONG_K>
    static __device__ constexpr unsigned offset(unsigned row, unsigned k) {
        return ALONG_K ? row * THIN_LINE_BYTES + row / HELD * 16 + k * sizeof(element)
                       : (k * ROWS + row) * sizeof(element);
    }
};

// One producer's copies of a factor. In memory a stage is made of lines, and the producer takes the same bytes of every
// line_step-th one.
template <class Strip>
struct ThinLoader {
    const Factor &factor;
    const char *from;
    int64_t step;
    unsigned place;
    int strips, rows, first_line, line_step, in_line;
    bool is_wide;

    __device__ ThinLoader(const Factor &factor, const Item &item, int64_t first_row, int strips)
        : factor(factor), strips(strips) {
        const element *corner = member_of(&factor.storage, item.member) + first_row * factor.row_stride +
                                item.terms.begin * factor.k_stride;
        rows = (int)rbl_min(factor.rows - first_row, strips * Strip::ROWS);
        const int64_t length = factor.along_k ? item.terms.end : rows;
        is_wide = is_aligned(corner, 16) && (factor.ld() | length) % RUN == 0;
        constexpr unsigned STRIP_LINE_BYTES = Strip::ROWS * sizeof(element);
        const unsigned line_bytes = factor.along_k ? THIN_LINE_BYTES : strips * STRIP_LINE_BYTES;
        const unsigned width = is_wide ? 16 : sizeof(element), first = threadIdx.x % PRODUCERS * width;
        const int shift = __ffs(line_bytes) - 1;
        first_line = first >> shift;
        line_step = PRODUCERS * width >> shift;
        in_line = first & (line_bytes - 1);
        place = factor.along_k ? Strip::template offset<true>(first_line, 0) + in_line
                               : in_line / STRIP_LINE_BYTES * Strip::BYTES + in_line % STRIP_LINE_BYTES +
                                     Strip::template offset<false>(0, first_line);
        from = (const char *)(corner + first_line * factor.ld()) + in_line;
        step = line_step * factor.ld() * sizeof(element);
    }

    template <int WIDTH>
    __device__ void copy(unsigned to, int depth) const {
        const bool has_bytes = in_line < (factor.along_k ? depth : rows) * (int)sizeof(element);
        const int lines = has_bytes ? (factor.along_k ? rows : depth) - first_line : 0;
        const char *source = from;
        if (factor.along_k) {
            constexpr int LINE_STEP = PRODUCERS * WIDTH / THIN_LINE_BYTES;
#pragma unroll 1
            for (int left = lines; left > lines - strips * Strip::ROWS; left -= Strip::ROWS, to += Strip::BYTES) {
#pragma unroll
                for (int line = 0; line < Strip::ROWS; line += LINE_STEP, source += step)
                    copy_or_clear<WIDTH>(to + Strip::template offset<true>(line, 0), source, line < left);
            }
        } else {
            const unsigned to_next = Strip::template offset<false>(0, line_step);
            constexpr int COPIES = Strip::ROWS * THIN_LINE_BYTES / (PRODUCERS * WIDTH); // for each strip
#pragma unroll 1
            for (int strip = 0, line = 0; strip < strips; strip++) {
#pragma unroll
                for (int at = 0; at < COPIES; at++, line += line_step, source += step, to += to_next)
                    copy_or_clear<WIDTH>(to, source, line < lines);
            }
        }
    }

    __device__ void load(unsigned first_strip, int depth) {
        is_wide ? copy<16>(first_strip + place, depth) : copy<sizeof(element)>(first_strip + place, depth);
        from += THIN_LINE_BYTES * factor.k_stride;
    }
};

// All producers call this together, to conjugate some bytes' worth of a stage's entries and multiply them by i^turns.
__device__ __forceinline__ void apply_signs(unsigned start, int bytes, bool conjugated, int turns) {
    if (!(RBL_COMPLEX && conjugated) && turns == 0)
        return;
    Run<RUN> *const runs = (Run<RUN> *)__cvta_shared_to_generic(start);
#pragma unroll 2
    for (int at = threadIdx.x % PRODUCERS; at < bytes / 16; at += PRODUCERS) {
        Run<RUN> run = runs[at];
#pragma unroll
        for (element &x : run.at)
            x = turned(conjugated_if(conjugated, x), turns);
        runs[at] = run;
    }
}

} // namespace
