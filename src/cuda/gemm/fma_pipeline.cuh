// Binary32 products from sm_90 on. One warp group copies stages and the others multiply, so that their loop holds
// almost nothing but fused multiply-adds.
#pragma once

#include "cuda/gemm/fma_copier.cuh"
#include "cuda/gemm/stream_k.cuh"

namespace {

// UNROLLED steps of k make one round of the inner loop. Beyond about 1024 operations it misses the instruction
// cache, and the assembler shuffles a long run of complex steps into register bank conflicts.
template <class Shape, int UNROLLED_>
struct Pipelined : Shape {
    static constexpr int UNROLLED = UNROLLED_, STAGES = 4, THREADS = Shape::MULTIPLIERS + COPIERS;
    static constexpr int STAGE_BYTES = Shape::STAGE_SIZE * sizeof(real), SHARED_BYTES = STAGES * STAGE_BYTES;
    static constexpr bool NEEDS_COPIERS_REGISTERS = Shape::BLOCKS == 1;
};

struct Stages {
    unsigned first;
    uint64_t *full, *empty;
};

// A stage that needs signs gets them, and is announced, while the next one is on its way.
template <class Shape>
__device__ __forceinline__ void copy_stages(const Work &work, const StreamK &split, const Stages &stages, int turns) {
    Copier<typename Shape::A> a(work.a, 0, stages.first);
    Copier<typename Shape::B> b(work.b, turns, stages.first + Shape::A::SIZE * sizeof(real));
    Ring<Shape::STAGES> ring;
    int lacks_signs = -1;
    const auto give_signs = [&] {
        if (lacks_signs < 0)
            return;
        a.give_signs(lacks_signs * Shape::STAGE_BYTES);
        b.give_signs(lacks_signs * Shape::STAGE_BYTES);
        barrier_arrive(stages.full + lacks_signs);
    };
    const auto fill = [&](int count, auto copy) {
#pragma unroll 1
        for (; count > 0; count--, ring.advance()) {
            barrier_wait(stages.empty + ring.stage, ring.parity ^ 1);
            copy(ring.stage * Shape::STAGE_BYTES);
            if (a.has_signs || b.has_signs) {
                wait_for_earlier_copies();
                give_signs();
                lacks_signs = ring.stage;
            } else {
                barrier_arrive_after_copies(stages.full + ring.stage);
            }
        }
    };
    Turn turn;
    for (unsigned wave = 0; (turn = turn_at(split, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, Shape::DEPTH>(work, turn);
        a.start(item, item.row);
        b.start(item, item.col);
        int64_t left = item.is_stored ? item.terms.end - item.terms.begin : 0;
        // The copiers' instructions displace the multipliers', so each pair of walks has a loop that tests nothing.
        const int whole = a.rows == Shape::ROWS && b.rows == Shape::COLS && left > 0 ? left / Shape::DEPTH : 0;
        a.with_walk([&](auto a_walk) {
            b.with_walk([&](auto b_walk) {
                fill(whole, [&](unsigned offset) {
                    a.template copy<true>(a_walk, offset);
                    b.template copy<true>(b_walk, offset);
                });
            });
        });
        left -= (int64_t)whole * Shape::DEPTH;
        fill(rbl_pieces(left, Shape::DEPTH), [&](unsigned offset) {
            a.copy_ragged(offset, (int)rbl_min(left, Shape::DEPTH));
            b.copy_ragged(offset, (int)rbl_min(left, Shape::DEPTH));
            left -= Shape::DEPTH;
        });
    }
    wait_for_copies();
    give_signs();
}

template <class Shape>
__device__ __forceinline__ void add_stage(unsigned of_a, unsigned of_b, typename Shape::Sums &sums) {
    constexpr int UNROLLED = Shape::UNROLLED;
#pragma unroll 1
    for (int k = 0; k < Shape::DEPTH; k += UNROLLED) {
        const real *a = (const real *)__cvta_shared_to_generic(of_a), *b = (const real *)__cvta_shared_to_generic(of_b);
        Fragment<Shape> fragments[2];
        fragments[0].read(a, b, 0);
#pragma unroll
        for (int step = 0; step < UNROLLED; step++) {
            if (step + 1 < UNROLLED)
                fragments[(step + 1) % 2].read(a, b, step + 1);
            fragments[step % 2].add_to(sums);
        }
        of_a += UNROLLED * Shape::A::PITCH * sizeof(real);
        of_b += UNROLLED * Shape::B::PITCH * sizeof(real);
    }
}

template <class Shape>
__device__ __forceinline__ void add_stages(const Work &work, const StreamK &split, const Stages &stages, bool has_sum) {
    const int lane = threadIdx.x % WARP;
    const unsigned of_a = kept(stages.first + Shape::held().first_row * sizeof(real), lane);
    const unsigned of_b = kept(stages.first + (Shape::A::SIZE + Shape::held().first_col) * sizeof(real), lane);
    Ring<Shape::STAGES> ring;
    Turn turn;
    for (unsigned wave = 0; (turn = turn_at(split, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, Shape::DEPTH>(work, turn);
        if (!item.is_stored)
            continue;
        typename Shape::Sums sums = {};
        auto &flat_sums = (real(&)[sizeof sums / sizeof(real)]) sums;
        if (turn.receives())
            receive<Shape::MULTIPLIERS>(split, flat_sums);
#pragma unroll 1
        for (int left = has_sum ? rbl_pieces(item.terms.end - item.terms.begin, Shape::DEPTH) : 0; left > 0; left--) {
            const unsigned offset = ring.stage * Shape::STAGE_BYTES;
            barrier_wait(stages.full + ring.stage, ring.parity);
            add_stage<Shape>(of_a + offset, of_b + offset, sums);
            barrier_arrive(stages.empty + ring.stage);
            ring.advance();
        }
        if (turn.hands_on)
            hand_on<Shape::MULTIPLIERS>(split, flat_sums);
        else
            Shape::finish(work, item, sums);
    }
}

template <class Shape>
__global__ __launch_bounds__(Shape::THREADS,
                             Shape::BLOCKS) void multiply_in_pipeline(const __grid_constant__ Work work,
                                                                      const __grid_constant__ StreamK split) {
#if __CUDA_ARCH__ >= 900
    extern __shared__ int4 shared[];
    __shared__ uint64_t barriers[2 * Shape::STAGES];
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    if (!plan.writes_c)
        return;
    if (threadIdx.x < 2 * Shape::STAGES)
        barrier_init(barriers + threadIdx.x, threadIdx.x < Shape::STAGES ? COPIERS : Shape::MULTIPLIERS);
    take_ticket(split);
    __syncthreads();
    auto *const full = (uint64_t *)__cvta_shared_to_generic(kept(shared_address(barriers)));
    const Stages stages = {kept(shared_address(shared)), full, full + Shape::STAGES};
    if (threadIdx.x >= Shape::MULTIPLIERS) {
        if constexpr (Shape::NEEDS_COPIERS_REGISTERS)
            lower_registers_to<72>();
        if (plan.has_sum)
            copy_stages<Shape>(work, split, stages, kept(plan.turns));
    } else {
        if constexpr (Shape::NEEDS_COPIERS_REGISTERS)
            raise_registers_to<216>();
        add_stages<Shape>(work, split, stages, plan.has_sum);
    }
#endif
}

// Equal tiles go round a fixed set of blocks. Stream-K needs a whole tile for each.
template <class Shape>
void launch_in_pipeline(rbl_call *call, const Work &whole, bool with_stream_k) {
    const Work work = cut_into_tiles<Shape::ROWS, Shape::COLS>(call, whole);
    const unsigned round = call->handle->gpu.multiprocessors;
    const unsigned most = round * (with_stream_k ? rbl_min(Shape::BLOCKS, work.items / round) : Shape::BLOCKS);
    const unsigned blocks = has_equal_tiles(work) ? rbl_min(work.items, most) : work.items;
    constexpr size_t TILE_BYTES = Shape::MULTIPLIERS * sizeof(typename Shape::Sums);
    const StreamK split =
        with_stream_k ? begin_stream_k(call, work, blocks, Shape::MULTIPLIERS, TILE_BYTES, Shape::DEPTH) : StreamK{};
    launch(call, multiply_in_pipeline<Shape>, blocks, Shape::THREADS, Shape::SHARED_BYTES, work, split);
    end_stream_k(call, split);
}

} // namespace
