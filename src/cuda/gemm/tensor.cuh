// Warp-specialised binary64 products on the tensor cores. Producers and consumers synchronise only through each
// stage's full and empty barriers.
#pragma once

#include "cuda/gemm/stream_k.cuh"
#include "cuda/gemm/tensor_map.cuh"
#include "cuda/gemm/tensor_warp.cuh"

namespace {

// Each warp computes MMAS_DOWN by MMAS_ACROSS outputs of an mma, and the warps form a grid of WARPS_DOWN by
// WARPS_ACROSS. The pipeline has STAGES stages. A multiprocessor runs eight such warps, as one block or two.
template <class Tuning, int SUMS>
struct TensorShape {
    using Warp = TensorWarp<Tuning::MMAS_DOWN, Tuning::MMAS_ACROSS, SUMS>;
    static constexpr int WARPS_DOWN = Tuning::WARPS_DOWN, STAGES = Tuning::STAGES, DEPTH = BLOCK_K;
    static constexpr int ROWS = WARPS_DOWN * Warp::ROWS, COLS = Tuning::WARPS_ACROSS * Warp::COLS;
    static constexpr int CONSUMERS = WARPS_DOWN * Tuning::WARPS_ACROSS * WARP, RESIDENT_BLOCKS = 8 * WARP / CONSUMERS;
    // The registers of each thread after setmaxnreg.
    static constexpr int PRODUCER_REGISTERS = 56, CONSUMER_REGISTERS = RESIDENT_BLOCKS == 1 ? 224 : 200;
    static constexpr int B_START = ROWS * LINE_BYTES, STAGE_BYTES = (ROWS + COLS) * LINE_BYTES;
    static constexpr int ALIGNMENT = LINE_REALS * LINE_BYTES, SHARED_BYTES = STAGES * STAGE_BYTES + ALIGNMENT;
};

struct FragmentOffsets {
    ReadOffsets a, b;
};

// Stage s signals full on an mbarrier, and empty on named barrier s + 1, since __syncthreads takes number 0.
template <class Shape>
struct Pipeline {
    unsigned stages;
    uint64_t *full;
    int threads; // how many threads take part in the named barriers
    Ring<Shape::STAGES> ring;

    __device__ unsigned tile() const { return stages + ring.stage * Shape::STAGE_BYTES; }
    __device__ uint64_t *full_barrier() const { return full + ring.stage; }
    __device__ void wait_until_full() const { barrier_wait(full_barrier(), ring.parity); }
    __device__ void wait_until_empty(int stage) const { numbered_barrier_wait(stage + 1, threads); }
    __device__ void release(int stage) const { numbered_barrier_arrive(stage + 1, threads); }
};

// The producers' loop. start(item) returns a function that loads one stage of that item, given the stage's first term
// and its depth.
template <class Shape, class Start>
__device__ __forceinline__ void produce(const Work &work, const StreamK &stream_k, Pipeline<Shape> &pipeline,
                                        Start start) {
    WorkUnit unit;
    for (unsigned wave = 0; (unit = unit_at(stream_k, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, BLOCK_K>(work, unit);
        auto load = start(item);
        for (int64_t k = item.terms.begin; item.is_stored && k < item.terms.end; k += BLOCK_K) {
            pipeline.wait_until_empty(pipeline.ring.stage);
            load(k, (int)rbl_min(item.terms.end - k, BLOCK_K));
            pipeline.ring.advance();
        }
    }
    for (int stage = 0; stage < Shape::STAGES; stage++) // so that no barrier is left with pending arrivals
        pipeline.wait_until_empty(stage);
}

template <class Shape>
__device__ __forceinline__ void load_by_threads(const Work &work, const StreamK &stream_k, Pipeline<Shape> pipeline) {
    produce(work, stream_k, pipeline, [&](const Item &item) {
        TensorLoader<Shape::ROWS> a(work.a, item, item.row, threadIdx.x - Shape::CONSUMERS);
        TensorLoader<Shape::COLS> b(work.b, item, item.col, threadIdx.x - Shape::CONSUMERS);
        return [&, a, b](int64_t, int depth) mutable {
            a.load(work.a, pipeline.tile(), depth);
            b.load(work.b, pipeline.tile() + Shape::B_START, depth);
            barrier_arrive_after_copies(pipeline.full_barrier());
        };
    });
    wait_for_copies();
}

template <class Shape>
__device__ __forceinline__ void load_by_tma(const Work &work, const StreamK &stream_k, const TensorMaps &maps,
                                            Pipeline<Shape> pipeline) {
    produce(work, stream_k, pipeline, [&](const Item &item) {
        return [&, row = (int)item.row, col = (int)item.col](int k, int) {
            if (is_elected()) {
                const unsigned tile = pipeline.tile();
                arrive_expecting(pipeline.full_barrier(), Shape::STAGE_BYTES);
                load_factor_by_tma<Shape::ROWS>(maps.a, work.a.along_k, row, k, tile, pipeline.full_barrier());
                load_factor_by_tma<Shape::COLS>(maps.b, work.b.along_k, col, k, tile + Shape::B_START,
                                                pipeline.full_barrier());
            }
            __syncwarp();
        };
    });
}

// Operands are read a step ahead of their mma, across stages too, so that the tensor cores never wait for a stage to
// start. The last stage has no successor, so it reads its own operands again and discards them.
template <bool NEGATES, class Shape>
__device__ __forceinline__ void sum_stages(const typename Shape::Warp &warp, const FragmentOffsets &offsets,
                                           Pipeline<Shape> &pipeline, int stages, typename Shape::Warp::Sums &sums) {
    constexpr int DOWN = Shape::Warp::DOWN, ACROSS = Shape::Warp::ACROSS;
    unsigned tile = pipeline.tile(), next = tile;
    pipeline.wait_until_full();
    FragmentA a = warp.read_a(offsets.a, tile, 0);
    FragmentB b[ACROSS];
#pragma unroll
    for (int j = 0; j < ACROSS; j++)
        b[j] = warp.read_b(offsets.b, tile + Shape::B_START, j);
    for (; stages > 0; stages--, tile = next) {
        const int stage = pipeline.ring.stage;
        pipeline.ring.advance();
#pragma unroll
        for (int i = 0; i < DOWN; i++) {
            if (i == DOWN - 1 && stages > 1) {
                pipeline.wait_until_full();
                next = pipeline.tile();
            }
            const FragmentA next_a = warp.read_a(offsets.a, i + 1 < DOWN ? tile : next, (i + 1) % DOWN);
#pragma unroll
            for (int j = 0; j < ACROSS; j++) {
                mma<NEGATES>(sums[i][j], a, b[j]);
                if (i == DOWN - 1)
                    b[j] = warp.read_b(offsets.b, next + Shape::B_START, j);
            }
            a = next_a;
        }
        pipeline.release(stage);
    }
}

template <class Shape>
__device__ __forceinline__ void consume(const Work &work, const StreamK &stream_k, const FragmentOffsets &offsets,
                                        Pipeline<Shape> pipeline, int turns, bool has_sum) {
    using Warp = typename Shape::Warp;
    const Warp warp(work, turns, threadIdx.x / WARP % Shape::WARPS_DOWN * Warp::ROWS,
                    threadIdx.x / WARP / Shape::WARPS_DOWN * Warp::COLS);
    for (int stage = 0; has_sum && stage < Shape::STAGES; stage++)
        pipeline.release(stage);
    WorkUnit unit;
    for (unsigned wave = 0; (unit = unit_at(stream_k, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, BLOCK_K>(work, unit);
        if (!item.is_stored)
            continue;
        typename Warp::Sums sums = {};
        auto &flat_sums = (real(&)[sizeof sums / sizeof(real)]) sums;
        if (unit.receives())
            receive_accumulators<Shape::CONSUMERS>(stream_k, flat_sums);
        const int stages = has_sum ? rbl_pieces(item.terms.end - item.terms.begin, BLOCK_K) : 0;
        if (stages > 0 && !RBL_COMPLEX && turns != 0)
            sum_stages<true>(warp, offsets, pipeline, stages, sums);
        else if (stages > 0)
            sum_stages<false>(warp, offsets, pipeline, stages, sums);
        if (unit.sends)
            send_accumulators<Shape::CONSUMERS>(stream_k, flat_sums);
        else
            warp.finish(work, item, sums);
    }
}

template <class Shape>
__global__ __launch_bounds__(Shape::CONSUMERS + PRODUCERS, Shape::RESIDENT_BLOCKS) void multiply_on_tensor_cores(
    const __grid_constant__ Work work, const __grid_constant__ StreamK stream_k,
    const __grid_constant__ FragmentOffsets offsets, const __grid_constant__ TensorMaps maps) {
#if __CUDA_ARCH__ >= 900
    extern __shared__ int4 shared[];
    __shared__ uint64_t full[Shape::STAGES];
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    if (!plan.writes_c)
        return;
    if (threadIdx.x < Shape::STAGES)
        barrier_init(full + threadIdx.x, maps.uses_tma() ? 1 : PRODUCERS);
    take_ticket(stream_k);
    publish_barriers();
    __syncthreads();
    const auto pipeline = [&] { // built in each branch, so that only the producers spill it
        return Pipeline<Shape>{kept((shared_address(shared) + Shape::ALIGNMENT - 1) & ~(Shape::ALIGNMENT - 1U)),
                               (uint64_t *)__cvta_shared_to_generic(kept(shared_address(full))),
                               Shape::CONSUMERS + maps.producers};
    };
    if (threadIdx.x >= Shape::CONSUMERS) {
        lower_registers_to<Shape::PRODUCER_REGISTERS>();
        if (plan.has_sum && !maps.uses_tma())
            load_by_threads(work, stream_k, pipeline());
        else if (plan.has_sum && threadIdx.x < Shape::CONSUMERS + WARP)
            load_by_tma(work, stream_k, maps, pipeline());
    } else {
        raise_registers_to<Shape::CONSUMER_REGISTERS>();
        consume(work, stream_k, offsets, pipeline(), kept(plan.turns), plan.has_sum);
    }
#endif
}

template <class Shape>
void launch_on_tensor_cores(rbl_call *call, const Work &whole, bool with_stream_k) {
    const Work work = cut_into_tiles(call, whole, Shape::ROWS, Shape::COLS);
    const unsigned blocks = count_blocks(call, work, Shape::RESIDENT_BLOCKS, with_stream_k);
    constexpr size_t TILE_BYTES = Shape::CONSUMERS * sizeof(typename Shape::Warp::Sums);
    const StreamK stream_k =
        with_stream_k ? begin_stream_k(call, work, blocks, Shape::CONSUMERS, TILE_BYTES, BLOCK_K) : StreamK{};
    launch(call, multiply_on_tensor_cores<Shape>, blocks, Shape::CONSUMERS + PRODUCERS, Shape::SHARED_BYTES, work,
           stream_k, FragmentOffsets{ReadOffsets(work.a.along_k), ReadOffsets(work.b.along_k)},
           make_tensor_maps<Shape::ROWS, Shape::COLS>(work));
    end_stream_k(call, stream_k);
}

} // namespace
