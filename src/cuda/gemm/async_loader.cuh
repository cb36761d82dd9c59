// Copies a binary32 factor into the planes of a stage with cp.async. Copying one real at a time can transpose, separate
// the parts of complex numbers, and read unaligned data.
#pragma once

#include "cuda/gemm/fma_warp.cuh"
#include "cuda/ptx.cuh"

namespace {

// Assigns the producers their parts of a stage. In memory the stage is LINES lines of LENGTH reals, and one copy moves
// WIDTH reals.
template <class Tile, bool ALONG_K, int WIDTH = 1>
struct ThreadMap {
    static constexpr int LINES = ALONG_K ? Tile::ROWS : Tile::DEPTH;
    static constexpr int LENGTH = PARTS * (ALONG_K ? Tile::DEPTH : Tile::ROWS);
    // The threads that share a line.
    static constexpr int LANES = ALONG_K ? 8 : LENGTH < WARP * WIDTH ? LENGTH / WIDTH : WARP;
    static constexpr int LINE_STEP = PRODUCERS / LANES, STEP = LANES * WIDTH;
    static_assert(LINES % LINE_STEP == 0 && LENGTH % STEP == 0);

    static __device__ int first_line() { return threadIdx.x % PRODUCERS / LANES; }
    static __device__ int first_real() { return threadIdx.x % LANES * WIDTH; }

    // The offset in bytes of a real within its plane.
    static __device__ unsigned offset(unsigned line, unsigned at) {
        return (ALONG_K ? at / PARTS * Tile::PITCH + line : line * Tile::PITCH + at / PARTS) * sizeof(real);
    }

    template <bool IS_WHOLE>
    static __device__ void copy(unsigned to, const real *from, int64_t step, int rows, int depth) {
        const int lines = (ALONG_K ? rows : depth) - first_line();
        const int length = (ALONG_K ? depth : rows) * PARTS - first_real();
#pragma unroll
        for (int line = 0; line < LINES; line += LINE_STEP, from = opaque(from + step)) {
#pragma unroll
            for (int at = 0; at < LENGTH; at += STEP)
                copy_or_clear<WIDTH * sizeof(real)>(to + offset(line, at), from + at,
                                                    IS_WHOLE || (line < lines && at < length));
        }
    }

    static __device__ void negate(unsigned to) {
#pragma unroll
        for (int at = 0; at < LINES / LINE_STEP * LENGTH; at += STEP)
            negate_shared_float(to + offset(at / LENGTH * LINE_STEP, at % LENGTH));
    }
};

// One thread's copies. They are all real parts or all imaginary parts, so conjugation and multiplication by a power of
// i only choose the thread's plane and sign.
template <class Tile>
struct AsyncLoader {
    using AlongK = ThreadMap<Tile, true>;
    using AlongRows = ThreadMap<Tile, false>;
    using Wide = ThreadMap<Tile, false, REAL_RUN>;
    const Factor &factor;
    const real *from;
    int64_t step;
    unsigned plane, place;
    int rows;
    bool has_signs, is_negated, is_wide;

    __device__ AsyncLoader(const Factor &factor, int turns, unsigned first_plane) : factor(factor) {
        const bool is_imaginary = threadIdx.x % PARTS, swaps = RBL_COMPLEX && turns % 2;
        plane = first_plane + (is_imaginary != swaps) * Tile::PLANE * sizeof(real);
        is_negated = (is_imaginary && factor.conjugated != swaps) != (turns >= 2);
        has_signs = turns != 0 || (RBL_COMPLEX && factor.conjugated);
    }

    template <class Action>
    __device__ void with_thread_map(Action action) const {
        if (factor.along_k)
            action(AlongK());
        else if (RBL_COMPLEX || !is_wide)
            action(AlongRows());
        else if constexpr (!RBL_COMPLEX)
            action(Wide());
    }

    __device__ void start(const Item &item, int64_t first_row) {
        const element *corner = member_of(&factor.storage, item.member) + first_row * factor.row_stride +
                                item.terms.begin * factor.k_stride;
        rows = (int)rbl_min(factor.rows - first_row, Tile::ROWS);
        is_wide = !has_signs && is_aligned(corner, 16) && (factor.k_stride | rows) % REAL_RUN == 0;
        with_thread_map([&](auto map) {
            from = (const real *)(corner + map.first_line() * factor.ld()) + map.first_real();
            place = plane + map.offset(map.first_line(), map.first_real());
            step = map.LINE_STEP * PARTS * factor.ld();
        });
    }

    template <bool IS_WHOLE, class Map>
    __device__ void copy(Map, unsigned stage_offset, int depth = Tile::DEPTH) {
        Map::template copy<IS_WHOLE>(opaque(place + stage_offset), from, step, rows, depth);
        from += Tile::DEPTH * PARTS * factor.k_stride;
    }

    __device__ void copy_edge(unsigned stage_offset, int depth) {
        with_thread_map([&](auto map) { copy<false>(map, stage_offset, depth); });
    }

    // Call this only after the thread's copies into that stage are complete.
    __device__ void apply_signs(unsigned stage_offset) const {
        const unsigned to = opaque(place + stage_offset);
        if (is_negated)
            factor.along_k ? AlongK::negate(to) : AlongRows::negate(to);
    }
};

} // namespace
