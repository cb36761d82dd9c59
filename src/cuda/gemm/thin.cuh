// Thin and small binary32 products, from sm_90 on. The order of operations gives them few independent chains, so each
// thread sums only a few entries, and deep stages keep enough loads of the long factor in flight. A block has one tile,
// whose sides the launch chooses in whole warps.
#pragma once

#include "cuda/gemm/thin_loader.cuh"

namespace {

// A warp is LANES_DOWN lanes high, and each lane sums THREAD_ROWS by THREAD_COLS neighbouring entries.
template <class Tuning>
struct ThinShape {
    static constexpr int THREAD_ROWS = Tuning::THREAD_ROWS, THREAD_COLS = Tuning::THREAD_COLS;
    static constexpr int STAGES = 4, MOST_WARPS = 8, RESIDENT_BLOCKS = Tuning::RESIDENT_BLOCKS;
    using Lanes = FmaLanes<Tuning::LANES_DOWN, THREAD_ROWS, THREAD_COLS, THREAD_ROWS, THREAD_COLS>;
    using A = Strip<Lanes::ROW_GAP, THREAD_ROWS>;
    using B = Strip<Lanes::COL_GAP, THREAD_COLS>;
    using Sums = element[THREAD_ROWS][THREAD_COLS];
};

// The warps that sum a tile. Both counts are powers of two, and a side has at most 64 entries.
template <class Shape>
struct ThinTile {
    int warps_down, warps_across;

    ThinTile(int rows, int cols) : warps_down(rows / Shape::A::ROWS), warps_across(cols / Shape::B::ROWS) {}

    __host__ __device__ int rows() const { return warps_down * Shape::A::ROWS; }
    __host__ __device__ int cols() const { return warps_across * Shape::B::ROWS; }
    __host__ __device__ int consumers() const { return warps_down * warps_across * WARP; }
    __host__ __device__ int b_start() const { return warps_down * Shape::A::BYTES; }
    __host__ __device__ int stage_bytes() const { return b_start() + warps_across * Shape::B::BYTES; }
    int shared_bytes(const Work &work) const {
        return rbl_min(Shape::STAGES, rbl_pieces(terms_of_item(work), THIN_DEPTH)) * stage_bytes();
    }
};

struct ThinStages {
    unsigned first, bytes;
    uint64_t *full, *empty;

    __device__ unsigned start(int stage) const { return first + stage * bytes; }
};

// cp.async cannot negate, so a stage that needs changes of sign gets them in shared memory, and is marked full only
// then. That happens LAG stages later, to keep copies in flight.
template <class Shape>
__device__ __forceinline__ void produce(const Work &work, const Item &item, ThinTile<Shape> tile,
                                        const ThinStages &stages, int turns) {
    constexpr int LAG = Shape::STAGES - 2;
    ThinLoader<typename Shape::A> a(work.a, item, item.row, tile.warps_down);
    ThinLoader<typename Shape::B> b(work.b, item, item.col, tile.warps_across);
    const bool has_signs = turns != 0 || (RBL_COMPLEX && (work.a.conjugated || work.b.conjugated));
    const int64_t terms = item.terms.end - item.terms.begin;
    Ring<Shape::STAGES> ring, signed_ring;
#pragma unroll 1
    for (int64_t done = 0; done < terms + (has_signs ? LAG * THIN_DEPTH : 0); done += THIN_DEPTH, ring.advance()) {
        if (done < terms) {
            barrier_wait(stages.empty + ring.stage, ring.parity ^ 1);
            const int depth = (int)rbl_min(terms - done, THIN_DEPTH);
            a.load(stages.start(ring.stage), depth);
            b.load(stages.start(ring.stage) + tile.b_start(), depth);
        }
        if (!has_signs) {
            barrier_arrive_after_copies(stages.full + ring.stage);
            continue;
        }
        wait_for_earlier_copies<LAG>();
        if (done >= LAG * THIN_DEPTH) {
            const unsigned start = stages.start(signed_ring.stage);
            numbered_barrier_wait(1, PRODUCERS);
            apply_signs(start, tile.b_start(), work.a.conjugated, 0);
            apply_signs(start + tile.b_start(), stages.bytes - tile.b_start(), work.b.conjugated, turns);
            barrier_arrive(stages.full + signed_ring.stage);
            signed_ring.advance();
        }
    }
    wait_for_copies();
}

// A lane's rows of one factor, for RUN terms.
template <class Strip, bool ALONG_K>
struct ThinFragment {
    using Line = Run<ALONG_K ? RUN : Strip::HELD>;
    static constexpr int LINES = ALONG_K ? Strip::HELD : RUN;
    Line lines[LINES];

    static __device__ constexpr unsigned offset(int row, int k) { return Strip::template offset<ALONG_K>(row, k); }
    __device__ element at(int row, int k) const { return ALONG_K ? lines[row].at[k] : lines[k].at[row]; }
    __device__ void read(unsigned first) {
#pragma unroll
        for (int line = 0; line < LINES; line++)
            lines[line] =
                *(const Line *)__cvta_shared_to_generic(first + (ALONG_K ? offset(line, 0) : offset(0, line)));
    }
};

// Operands are read RUN terms ahead, since a scheduler may have no other warp to run meanwhile. A stage's last step
// reads the stage's first terms again, and discards them.
template <class Shape, bool A_ALONG_K, bool B_ALONG_K>
__device__ __forceinline__ void sum_thin_tile(const ThinStages &stages, int64_t terms, unsigned a_strip,
                                              unsigned b_strip, typename Shape::Sums &sums) {
    using A = ThinFragment<typename Shape::A, A_ALONG_K>;
    using B = ThinFragment<typename Shape::B, B_ALONG_K>;
    constexpr int ROUND = 16, UNROLLED = ROUND / RUN; // the terms, and the steps, in one iteration of the inner loop
    constexpr int ROWS = Shape::THREAD_ROWS, COLS = Shape::THREAD_COLS;
    a_strip = kept(a_strip + A::offset(Shape::Lanes::row_in_warp(), 0), threadIdx.x % WARP);
    b_strip = kept(b_strip + B::offset(Shape::Lanes::col_in_warp(), 0), threadIdx.x % WARP);
#pragma unroll 1
    for (Ring<Shape::STAGES> ring; terms > 0; terms -= THIN_DEPTH, ring.advance()) {
        const unsigned of_a = stages.start(ring.stage) + a_strip, of_b = stages.start(ring.stage) + b_strip;
        barrier_wait(stages.full + ring.stage, ring.parity);
        A a[2];
        B b[2];
        a[0].read(of_a);
        b[0].read(of_b);
#pragma unroll 1
        for (unsigned first = 0; first < THIN_DEPTH; first += ROUND) {
#pragma unroll
            for (int step = 0; step < UNROLLED; step++) {
                const unsigned round = step + 1 < UNROLLED ? first : (first + ROUND) % THIN_DEPTH;
                const unsigned next = (step + 1) % UNROLLED * RUN;
                a[(step + 1) % 2].read(of_a + A::offset(0, round) + A::offset(0, next));
                b[(step + 1) % 2].read(of_b + B::offset(0, round) + B::offset(0, next));
#pragma unroll
                for (int at = 0; at < RUN * ROWS * COLS; at++) {
                    const int k = at / (ROWS * COLS), r = at / COLS % ROWS,
                              c = r % 2 ? COLS - 1 - at % COLS : at % COLS;
                    sums[r][c] = multiply_add(a[step % 2].at(r, k), b[step % 2].at(c, k), sums[r][c]);
                }
            }
        }
        barrier_arrive(stages.empty + ring.stage);
    }
}

template <class Shape>
__device__ __forceinline__ void consume(const Work &work, const Item &item, ThinTile<Shape> tile,
                                        const ThinStages &stages, bool has_sum) {
    const int warp = (threadIdx.x - PRODUCERS) / WARP;
    const int down = warp & (tile.warps_down - 1), across = warp >> (__ffs(tile.warps_down) - 1);
    const unsigned a_strip = down * Shape::A::BYTES, b_strip = tile.b_start() + across * Shape::B::BYTES;
    const int64_t terms = has_sum ? item.terms.end - item.terms.begin : 0;
    typename Shape::Sums sums = {};
    if (work.a.along_k && work.b.along_k)
        sum_thin_tile<Shape, true, true>(stages, terms, a_strip, b_strip, sums);
    else if (work.a.along_k)
        sum_thin_tile<Shape, true, false>(stages, terms, a_strip, b_strip, sums);
    else if (work.b.along_k)
        sum_thin_tile<Shape, false, true>(stages, terms, a_strip, b_strip, sums);
    else
        sum_thin_tile<Shape, false, false>(stages, terms, a_strip, b_strip, sums);
    const ThreadTile<typename Shape::Lanes> held = {
        {}, down * Shape::A::ROWS + Shape::Lanes::row_in_warp(), across * Shape::B::ROWS + Shape::Lanes::col_in_warp()};
    finish_tile(work, item, held, [&](int r, int c) { return sums[r][c]; });
}

template <class Shape>
__global__ __launch_bounds__(PRODUCERS + Shape::MOST_WARPS * WARP,
                             Shape::RESIDENT_BLOCKS) void multiply_thin(const __grid_constant__ Work work,
                                                                        ThinTile<Shape> tile) {
#if __CUDA_ARCH__ >= 900
    extern __shared__ int4 shared[];
    __shared__ uint64_t barriers[2 * Shape::STAGES];
    const scaling_plan plan = plan_scaling(&work.problem.scaling);
    const Item item = item_at(work, blockIdx.x, {tile.rows(), tile.cols(), THIN_DEPTH});
    if (!plan.writes_c || !item.is_stored)
        return;
    if (threadIdx.x < 2 * Shape::STAGES)
        barrier_init(barriers + threadIdx.x, threadIdx.x < Shape::STAGES ? PRODUCERS : tile.consumers());
    __syncthreads();
    auto *const full = (uint64_t *)__cvta_shared_to_generic(kept(shared_address(barriers)));
    const ThinStages stages = {kept(shared_address(shared)), (unsigned)tile.stage_bytes(), full, full + Shape::STAGES};
    if (threadIdx.x >= PRODUCERS)
        consume(work, item, tile, stages, plan.has_sum);
    else if (plan.has_sum)
        produce(work, item, tile, stages, plan.turns);
#endif
}

// Complex numbers are copied whole, so they must be aligned. The host cannot check that for a list, whose pointers it
// cannot see.
inline bool suits_thin_tiles(const Factor &factor) {
    return !RBL_COMPLEX || (!factor.storage.is_list && is_aligned(factor.storage.data, sizeof(element)));
}

// The kernel's limit on shared memory is always raised to the same size, since other threads may be launching it too.
template <class Shape>
void launch_thin(rbl_call *call, const Work &whole, ThinTile<Shape> tile) {
    const Work work = cut_into_tiles(call, whole, tile.rows(), tile.cols());
    if (call->status != RBL_OK)
        return;
    cudaFuncSetAttribute(multiply_thin<Shape>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                         call->handle->gpu.shared_bytes - STATIC_SHARED_BYTES);
    multiply_thin<<<work.items, PRODUCERS + tile.consumers(), tile.shared_bytes(work),
                    (cudaStream_t)call->handle->stream>>>(work, tile);
}

} // namespace
