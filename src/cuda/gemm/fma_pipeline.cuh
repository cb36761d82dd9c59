// Warp-specialised binary32 products, from sm_90 on. Producers do all the loading, so that the consumers' loop holds
// almost nothing but fused multiply-adds.
#pragma once

#include "cuda/gemm/async_loader.cuh"
#include "cuda/gemm/stream_k.cuh"

namespace {

// One iteration of the inner loop takes UNROLLED steps of k. A loop of more than about 1024 operations misses the
// instruction cache, and in a long run of complex steps the assembler's register allocation causes bank conflicts.
template <class Tuning, int SUMS>
struct PipelinedShape : FmaShape<Tuning, SUMS> {
    using Base = FmaShape<Tuning, SUMS>;
    static constexpr int UNROLLED = Tuning::UNROLLED, STAGES = 4, THREADS = Base::CONSUMERS + PRODUCERS;
    static constexpr int STAGE_BYTES = Base::STAGE_SIZE * sizeof(real), SHARED_BYTES = STAGES * STAGE_BYTES;
    // A block that has a multiprocessor to itself moves registers from its producers to its consumers (setmaxnreg).
    static constexpr bool MOVES_REGISTERS = Base::RESIDENT_BLOCKS == 1;
    static constexpr int PRODUCER_REGISTERS = 72, CONSUMER_REGISTERS = 216;
};

struct Stages {
    unsigned first;
    uint64_t *full, *empty;
};

// The producers' loop. cp.async cannot negate, so a stage that needs changes of sign gets them in shared memory while
// the next stage loads, and is marked full only then.
template <class Shape>
__device__ __forceinline__ void produce(const Work &work, const StreamK &stream_k, const Stages &stages, int turns) {
    AsyncLoader<typename Shape::A> a(work.a, 0, stages.first);
    AsyncLoader<typename Shape::B> b(work.b, turns, stages.first + Shape::A::SIZE * sizeof(real));
    Ring<Shape::STAGES> ring;
    int pending_stage = -1;
    const auto apply_signs = [&] {
        if (pending_stage < 0)
            return;
        a.apply_signs(pending_stage * Shape::STAGE_BYTES);
        b.apply_signs(pending_stage * Shape::STAGE_BYTES);
        barrier_arrive(stages.full + pending_stage);
    };
    const auto fill = [&](int count, auto copy) {
#pragma unroll 1
        for (; count > 0; count--, ring.advance()) {
            barrier_wait(stages.empty + ring.stage, ring.parity ^ 1);
            copy(ring.stage * Shape::STAGE_BYTES);
            if (a.has_signs || b.has_signs) {
                wait_for_earlier_copies();
                apply_signs();
                pending_stage = ring.stage;
            } else {
                barrier_arrive_after_copies(stages.full + ring.stage);
            }
        }
    };
    WorkUnit unit;
    for (unsigned wave = 0; (unit = unit_at(stream_k, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, Shape::DEPTH>(work, unit);
        a.start(item, item.row);
        b.start(item, item.col);
        int64_t left = item.is_stored ? item.terms.end - item.terms.begin : 0;
        // Producers take issue slots from consumers, so each pair of thread maps gets its own loop, free of tests.
        const int whole = a.rows == Shape::ROWS && b.rows == Shape::COLS && left > 0 ? left / Shape::DEPTH : 0;
        a.with_thread_map([&](auto a_map) {
            b.with_thread_map([&](auto b_map) {
                fill(whole, [&](unsigned offset) {
                    a.template copy<true>(a_map, offset);
                    b.template copy<true>(b_map, offset);
                });
            });
        });
        left -= (int64_t)whole * Shape::DEPTH;
        fill(rbl_pieces(left, Shape::DEPTH), [&](unsigned offset) {
            a.copy_edge(offset, (int)rbl_min(left, Shape::DEPTH));
            b.copy_edge(offset, (int)rbl_min(left, Shape::DEPTH));
            left -= Shape::DEPTH;
        });
    }
    wait_for_copies();
    apply_signs();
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
__device__ __forceinline__ void consume(const Work &work, const StreamK &stream_k, const Stages &stages, bool has_sum) {
    const int lane = threadIdx.x % WARP;
    const unsigned of_a = kept(stages.first + Shape::held().first_row * sizeof(real), lane);
    const unsigned of_b = kept(stages.first + (Shape::A::SIZE + Shape::held().first_col) * sizeof(real), lane);
    Ring<Shape::STAGES> ring;
    WorkUnit unit;
    for (unsigned wave = 0; (unit = unit_at(stream_k, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, Shape::DEPTH>(work, unit);
        if (!item.is_stored)
            continue;
        typename Shape::Sums sums = {};
        auto &flat_sums = (real(&)[sizeof sums / sizeof(real)]) sums;
        if (unit.receives())
            receive_accumulators<Shape::CONSUMERS>(stream_k, flat_sums);
#pragma unroll 1
        for (int left = has_sum ? rbl_pieces(item.terms.end - item.terms.begin, Shape::DEPTH) : 0; left > 0; left--) {
            const unsigned offset = ring.stage * Shape::STAGE_BYTES;
            barrier_wait(stages.full + ring.stage, ring.parity);
            add_stage<Shape>(of_a + offset, of_b + offset, sums);
            barrier_arrive(stages.empty + ring.stage);
            ring.advance();
        }
        if (unit.sends)
            send_accumulators<Shape::CONSUMERS>(stream_k, flat_sums);
        else
            Shape::finish(work, item, sums);
    }
}

template <class Shape>
__global__ __launch_bounds__(Shape::THREADS, Shape::RESIDENT_BLOCKS) void multiply_in_pipeline(
    const __grid_constant__ Work work, const __grid_constant__ StreamK stream_k) {
#if __CUDA_ARCH__ >= 900
    extern __shared__ int4 shared[];
    __shared__ uint64_t barriers[2 * Shape::STAGES];
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    if (!plan.writes_c)
        return;
    if (threadIdx.x < 2 * Shape::STAGES)
        barrier_init(barriers + threadIdx.x, threadIdx.x < Shape::STAGES ? PRODUCERS : Shape::CONSUMERS);
    take_ticket(stream_k);
    __syncthreads();
    auto *const full = (uint64_t *)__cvta_shared_to_generic(kept(shared_address(barriers)));
    const Stages stages = {kept(shared_address(shared)), full, full + Shape::STAGES};
    if (threadIdx.x >= Shape::CONSUMERS) {
        if constexpr (Shape::MOVES_REGISTERS)
            lower_registers_to<Shape::PRODUCER_REGISTERS>();
        if (plan.has_sum)
            produce<Shape>(work, stream_k, stages, kept(plan.turns));
    } else {
        if constexpr (Shape::MOVES_REGISTERS)
            raise_registers_to<Shape::CONSUMER_REGISTERS>();
        consume<Shape>(work, stream_k, stages, plan.has_sum);
    }
#endif
}

template <class Shape>
void launch_in_pipeline(rbl_call *call, const Work &whole, bool with_stream_k) {
    const Work work = cut_into_tiles(call, whole, Shape::ROWS, Shape::COLS);
    const unsigned blocks = count_blocks(call, work, Shape::RESIDENT_BLOCKS, with_stream_k);
    constexpr size_t TILE_BYTES = Shape::CONSUMERS * sizeof(typename Shape::Sums);
    const StreamK stream_k =
        with_stream_k ? begin_stream_k(call, work, blocks, Shape::CONSUMERS, TILE_BYTES, Shape::DEPTH) : StreamK{};
    launch(call, multiply_in_pipeline<Shape>, blocks, Shape::THREADS, Shape::SHARED_BYTES, work, stream_k);
    end_stream_k(call, stream_k);
}

} // namespace
