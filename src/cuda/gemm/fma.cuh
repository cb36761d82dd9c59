// Products on plain fused multiply-adds, for any card and type. Stages are double-buffered. Each passes through
// registers, where it is transposed to one layout, conjugated, and multiplied by alpha's power of i.
#pragma once

#include "cuda/gemm/fma_warp.cuh"

namespace {

__device__ __forceinline__ real part_of(element x, int part) {
    return part ? imaginary_part(x) : real_part(x);
}

// A thread's share of one stage of a factor: runs along whichever direction is contiguous in memory.
template <class Tile, int THREADS>
struct FmaLoader {
    static constexpr int ROWS = Tile::ROWS, DEPTH = Tile::DEPTH, PITCH = Tile::PITCH,
                         COUNT = ROWS * DEPTH / RUN / THREADS;
    // From one run to the next.
    static constexpr int ROW_STEP = THREADS / (DEPTH / RUN), K_STEP = THREADS / (ROWS / RUN);
    static_assert(COUNT * THREADS * RUN == ROWS * DEPTH && K_STEP > 0);
    Run<RUN> runs[COUNT];
    const element *from;
    int row, k, rows_left;
    bool is_plain; // the factor is aligned, and the tile has all its rows

    __device__ FmaLoader(const Factor &factor, const Item &item, int64_t first_row) {
        row = factor.along_k ? threadIdx.x / (DEPTH / RUN) : threadIdx.x % (ROWS / RUN) * RUN;
        k = factor.along_k ? threadIdx.x % (DEPTH / RUN) * RUN : threadIdx.x / (ROWS / RUN);
        const element *start = member_of(&factor.storage, item.member);
        from = start + (first_row + row) * factor.row_stride + (item.terms.begin + k) * factor.k_stride;
        rows_left = (int)rbl_min(factor.rows - first_row, ROWS);
        is_plain = rows_left == ROWS && is_aligned(start, 16) && factor.ld() % RUN == 0;
    }

    __device__ int64_t step(const Factor &factor) const {
        return factor.along_k ? ROW_STEP * factor.row_stride : K_STEP * factor.k_stride;
    }

    __device__ void fetch_plain(const Factor &factor) {
#pragma unroll
        for (int n = 0; n < COUNT; n++)
            *(int4 *)&runs[n] = __ldg((const int4 *)(from + n * step(factor)));
        from += DEPTH * factor.k_stride;
    }

    __device__ void fetch_checked(const Factor &factor, int depth) {
        const int in_run = factor.along_k ? depth - k : rows_left - row;
        const int between_runs = factor.along_k ? rows_left - row : depth - k;
#pragma unroll
        for (int n = 0; n < COUNT; n++) {
            const bool exists = n * (factor.along_k ? ROW_STEP : K_STEP) < between_runs;
#pragma unroll
            for (int e = 0; e < RUN; e++)
                runs[n].at[e] = exists && e < in_run ? from[n * step(factor) + e] : zero_element();
        }
        from += DEPTH * factor.k_stride;
    }

    template <class Change>
    __device__ void change(Change changed) {
#pragma unroll
        for (int at = 0; at < COUNT * RUN; at++)
            runs[at / RUN].at[at % RUN] = changed(runs[at / RUN].at[at % RUN]);
    }

    __device__ void store(const Factor &factor, real *tile) const {
        real *place = tile + k * PITCH + row;
        if (factor.along_k) {
#pragma unroll
            for (int at = 0; at < COUNT * REAL_RUN; at++) {
                const int n = at / REAL_RUN, e = at % REAL_RUN / PARTS, part = at % PARTS;
                place[e * PITCH + part * Tile::PLANE + n * ROW_STEP] = part_of(runs[n].at[e], part);
            }
        } else {
#pragma unroll
            for (int at = 0; at < COUNT * PARTS; at++) {
                Run<RUN, real> parts;
#pragma unroll
                for (int e = 0; e < RUN; e++)
                    parts.at[e] = part_of(runs[at / PARTS].at[e], at % PARTS);
                *(Run<RUN, real> *)(place + at / PARTS * K_STEP * PITCH + at % PARTS * Tile::PLANE) = parts;
            }
        }
    }
};

template <class Shape>
__device__ __forceinline__ void sum_tile(const Work &work, const Item &item, int turns, typename Shape::Sums &sums) {
    constexpr int DEPTH = Shape::DEPTH, B_START = Shape::A::SIZE;
    const typename Shape::Held held = Shape::held();
    extern __shared__ int4 shared[];
    real *const stages = (real *)shared;
    FmaLoader<typename Shape::A, Shape::CONSUMERS> a(work.a, item, item.row);
    FmaLoader<typename Shape::B, Shape::CONSUMERS> b(work.b, item, item.col);
    const bool has_signs = turns != 0 || (RBL_COMPLEX && (work.a.conjugated || work.b.conjugated));
    int64_t left = item.terms.end - item.terms.begin; // the terms still to be fetched
    int stage = 0;

    const auto fetch = [&] {
        if (a.is_plain && b.is_plain && left >= DEPTH) {
            a.fetch_plain(work.a);
            b.fetch_plain(work.b);
        } else {
            const int depth = (int)rbl_max(rbl_min(left, DEPTH), 0);
            a.fetch_checked(work.a, depth);
            b.fetch_checked(work.b, depth);
        }
        left -= DEPTH;
    };
    const auto publish = [&] {
        if (has_signs) {
            a.change([&](element x) { return conjugated_if(work.a.conjugated, x); });
            b.change([&](element x) { return turned(conjugated_if(work.b.conjugated, x), turns); });
        }
        stage = Shape::STAGE_SIZE - stage;
        a.store(work.a, stages + stage);
        b.store(work.b, stages + stage + B_START);
        __syncthreads();
    };
    Fragment<Shape> fragments[2];
    const auto read = [&](int k) {
        fragments[k % 2].read(stages + stage + held.first_row, stages + stage + B_START + held.first_col, k);
    };

    fetch();
    publish();
    read(0);
    while (left >= 0) {
        fetch();
#pragma unroll
        for (int k = 0; k < DEPTH; k++) {
            if (k == DEPTH - 1)
                publish();
            read((k + 1) % DEPTH);
            fragments[k % 2].add_to(sums);
        }
    }
#pragma unroll 1
    for (int k = 1; k <= left + DEPTH; k++) { // the last stage, if it is not full
        fragments[0].add_to(sums);
        fragments[0].read(stages + stage + held.first_row, stages + stage + B_START + held.first_col, k);
    }
}

template <class Shape>
__global__ __launch_bounds__(Shape::CONSUMERS,
                             Shape::RESIDENT_BLOCKS) void multiply_on_fma(const __grid_constant__ Work work) {
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    const Item item = item_at(work, blockIdx.x, {Shape::ROWS, Shape::COLS, Shape::DEPTH});
    if (!plan.writes_c || !item.is_stored)
        return;
    typename Shape::Sums sums = {};
    if (plan.has_sum)
        sum_tile<Shape>(work, item, plan.turns, sums);
    Shape::finish(work, item, sums);
}

template <class Shape>
void launch_on_fma(rbl_call *call, const Work &whole) {
    const Work work = cut_into_tiles(call, whole, Shape::ROWS, Shape::COLS);
    launch(call, multiply_on_fma<Shape>, work.items, Shape::CONSUMERS, 2 * Shape::STAGE_SIZE * sizeof(real), work);
}

} // namespace
