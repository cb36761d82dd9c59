// Binary64 products on the tensor cores. One warp group loads stages and the others multiply; they meet only at
// each stage's two barriers.
#pragma once

#include "cuda/gemm/stream_k.cuh"
#include "cuda/gemm/tensor_map.cuh"
#include "cuda/gemm/tensor_warp.cuh"

namespace {

constexpr int MULTIPLIERS = 8 * WARP; // threads

// Each multiprocessor runs one block.
template <int MMAS_DOWN, int MMAS_ACROSS, int WARPS_DOWN_, int STAGES_, int SUMS = PARTS>
struct TensorShape {
    using Warp = TensorWarp<MMAS_DOWN, MMAS_ACROSS, SUMS>;
    static constexpr int WARPS_DOWN = WARPS_DOWN_, STAGES = STAGES_, DEPTH = BLOCK;
    static constexpr int ROWS = WARPS_DOWN * Warp::ROWS, COLS = MULTIPLIERS / WARP / WARPS_DOWN * Warp::COLS;
    static constexpr int B_START = ROWS * LINE_BYTES, STAGE_BYTES = (ROWS + COLS) * LINE_BYTES;
    static constexpr int ALIGNMENT = LINE_REALS * LINE_BYTES, SHARED_BYTES = STAGES * STAGE_BYTES + ALIGNMENT;
};

struct ReadSteps {
    Steps a, b;
};

// A stage is full when its mbarrier says so, and empty when the block's barrier of its number plus one does.
template <class Shape>
struct Pipeline {
    unsigned stages;
    uint64_t *full;
    int threads; // that take part
    Ring<Shape::STAGES> ring;

    __device__ unsigned tile() const { return stages + ring.stage * Shape::STAGE_BYTES; }
    __device__ uint64_t *filling() const { return full + ring.stage; }
    __device__ void wait_until_full() const { barrier_wait(filling(), ring.parity); }
    __device__ void wait_until_empty(int stage) const { numbered_barrier_wait(stage + 1, threads); }
    __device__ void release(int stage) const { numbered_barrier_arrive(stage + 1, threads); }
};

// start(item) gives the function that loads a stage of that item, from its first term and its depth.
template <class Shape, class Start>
__device__ __forceinline__ void load_stages(const Work &work, const StreamK &split, Pipeline<Shape> &pipeline,
                                            Start start) {
    Turn turn;
    for (unsigned wave = 0; (turn = turn_at(split, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, BLOCK>(work, turn);
        auto load = start(item);
        for (int64_t k = item.terms.begin; item.is_stored && k < item.terms.end; k += BLOCK) {
            pipeline.wait_until_empty(pipeline.ring.stage);
            load(k, (int)rbl_min(item.terms.end - k, BLOCK));
            pipeline.ring.advance();
        }
    }
    for (int stage = 0; stage < Shape::STAGES; stage++) // so that no barrier is left half done
        pipeline.wait_until_empty(stage);
}

template <class Shape>
__device__ __forceinline__ void load_by_threads(const Work &work, const StreamK &split, Pipeline<Shape> pipeline) {
    load_stages(work, split, pipeline, [&](const Item &item) {
        TensorLoader<Shape::ROWS> a(work.a, item, item.row, threadIdx.x - MULTIPLIERS);
        TensorLoader<Shape::COLS> b(work.b, item, item.col, threadIdx.x - MULTIPLIERS);
        return [&, a, b](int64_t, int depth) mutable {
            a.load(work.a, pipeline.tile(), depth);
            b.load(work.b, pipeline.tile() + Shape::B_START, depth);
            barrier_arrive_after_copies(pipeline.filling());
        };
    });
    wait_for_copies();
}

template <class Shape>
__device__ __forceinline__ void load_by_tma(const Work &work, const StreamK &split, const Maps &maps,
                                            Pipeline<Shape> pipeline) {
    load_stages(work, split, pipeline, [&](const Item &item) {
        return [&, row = (int)item.row, col = (int)item.col](int k, int) {
            if (is_elected()) {
                const unsigned tile = pipeline.tile();
                arrive_expecting(pipeline.filling(), Shape::STAGE_BYTES);
                load_by_map<Shape::ROWS>(maps.a, work.a.along_k, row, k, tile, pipeline.filling());
                load_by_map<Shape::COLS>(maps.b, work.b.along_k, col, k, tile + Shape::B_START, pipeline.filling());
            }
            __syncwarp();
        };
    });
}

// Operands are read a step ahead of their mma, across stages too, so that the tensor cores never wait for a stage to
// start. The last stage reads itself again, for nothing.
template <bool NEGATES, class Shape>
__device__ __forceinline__ void sum_stages(const typename Shape::Warp &warp, const ReadSteps &steps,
                                           Pipeline<Shape> &pipeline, int stages, typename Shape::Warp::Sums &sums) {
    constexpr int DOWN = Shape::Warp::DOWN, ACROSS = Shape::Warp::ACROSS;
    unsigned tile = pipeline.tile(), next = tile;
    pipeline.wait_until_full();
    OperandA a = warp.read_a(steps.a, tile, 0);
    OperandB b[ACROSS];
#pragma unroll
    for (int j = 0; j < ACROSS; j++)
        b[j] = warp.read_b(steps.b, tile + Shape::B_START, j);
    for (; stages > 0; stages--, tile = next) {
        const int stage = pipeline.ring.stage;
        pipeline.ring.advance();
#pragma unroll
        for (int i = 0; i < DOWN; i++) {
            if (i == DOWN - 1 && stages > 1) {
                pipeline.wait_until_full();
                next = pipeline.tile();
            }
            const OperandA next_a = warp.read_a(steps.a, i + 1 < DOWN ? tile : next, (i + 1) % DOWN);
#pragma unroll
            for (int j = 0; j < ACROSS; j++) {
                mma<NEGATES>(sums[i][j], a, b[j]);
                if (i == DOWN - 1)
                    b[j] = warp.read_b(steps.b, next + Shape::B_START, j);
            }
            a = next_a;
        }
        pipeline.release(stage);
    }
}

template <class Shape>
__device__ __forceinline__ void multiply_stages(const Work &work, const StreamK &split, const ReadSteps &steps,
                                                Pipeline<Shape> pipeline, int turns, bool has_sum) {
    using Warp = typename Shape::Warp;
    const Warp warp(work, turns, threadIdx.x / WARP % Shape::WARPS_DOWN * Warp::ROWS,
                    threadIdx.x / WARP / Shape::WARPS_DOWN * Warp::COLS);
    for (int stage = 0; has_sum && stage < Shape::STAGES; stage++)
        pipeline.release(stage);
    Turn turn;
    for (unsigned wave = 0; (turn = turn_at(split, wave)).index < work.items; wave++) {
        const Item item = item_of<Shape::ROWS, Shape::COLS, BLOCK>(work, turn);
        if (!item.is_stored)
            continue;
        typename Warp::Sums sums = {};
        auto &flat_sums = (real(&)[sizeof sums / sizeof(real)]) sums;
        if (turn.receives())
            receive<MULTIPLIERS>(split, flat_sums);
        const int stages = has_sum ? rbl_pieces(item.terms.end - item.terms.begin, BLOCK) : 0;
        if (stages > 0 && !RBL_COMPLEX && turns != 0)
            sum_stages<true>(warp, steps, pipeline, stages, sums);
        else if (stages > 0)
            sum_stages<false>(warp, steps, pipeline, stages, sums);
        if (turn.hands_on)
            hand_on<MULTIPLIERS>(split, flat_sums);
        else
            warp.finish(work, item, sums);
    }
}

template <class Shape>
__global__ __launch_bounds__(MULTIPLIERS + LOADERS,
                             1) void multiply_on_tensor_cores(const __grid_constant__ Work work,
                                                              const __grid_constant__ StreamK split,
                                                              const __grid_constant__ ReadSteps steps,
                                                              const __grid_constant__ Maps maps) {
#if __CUDA_ARCH__ >= 900
    extern __shared__ int4 shared[];
    __shared__ uint64_t full[Shape::STAGES];
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    if (!plan.writes_c)
        return;
    if (threadIdx.x < Shape::STAGES)
        barrier_init(full + threadIdx.x, maps.exist() ? 1 : LOADERS);
    take_ticket(split);
    publish_barriers();
    __syncthreads();
    const auto pipeline = [&] { // made in each branch, or the loaders' spills become the multipliers' too
        return Pipeline<Shape>{kept((shared_address(shared) + Shape::ALIGNMENT - 1) & ~(Shape::ALIGNMENT - 1U)),
                               (uint64_t *)__cvta_shared_to_generic(kept(shared_address(full))),
                               MULTIPLIERS + maps.loaders};
    };
    if (threadIdx.x >= MULTIPLIERS) {
        lower_registers_to<56>();
        if (plan.has_sum && !maps.exist())
            load_by_threads(work, split, pipeline());
        else if (plan.has_sum && threadIdx.x < MULTIPLIERS + WARP)
            load_by_tma(work, split, maps, pipeline());
    } else {
        raise_registers_to<224>();
        multiply_stages(work, split, steps, pipeline(), kept(plan.turns), plan.has_sum);
    }
#endif
}

// Equal tiles go round a fixed set of blocks, whose loaders run ahead into the next tile. Unequal ones are left to
// the card's own scheduler.
template <class Shape>
void launch_on_tensor_cores(rbl_call *call, const Work &whole, bool with_stream_k) {
    const Work work = cut_into_tiles<Shape::ROWS, Shape::COLS>(call, whole);
    const unsigned blocks = has_equal_tiles(work) ? rbl_min(work.items, call->handle->gpu.multiprocessors) : work.items;
    constexpr size_t TILE_BYTES = MULTIPLIERS * sizeof(typename Shape::Warp::Sums);
    const StreamK split =
        with_stream_k ? begin_stream_k(call, work, blocks, MULTIPLIERS, TILE_BYTES, BLOCK) : StreamK{};
    launch(call, multiply_on_tensor_cores<Shape>, blocks, MULTIPLIERS + LOADERS, Shape::SHARED_BYTES, work, split,
           ReadSteps{Steps(work.a.along_k), Steps(work.b.along_k)}, make_maps<Shape::ROWS, Shape::COLS>(work));
    end_stream_k(call, split);
}

} // namespace
