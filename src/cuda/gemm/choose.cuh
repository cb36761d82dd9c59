// Which kernel and tile shape a product gets. All give the same bits.
#pragma once

#include "cuda/gemm/cost.cuh"
#include "cuda/gemm/fma.cuh"
#if RBL_BINARY64
#include "cuda/gemm/tensor.cuh"
#include "cuda/gemm/tensor_direct.cuh"
#else
#include "cuda/gemm/fma_pipeline.cuh"
#include "cuda/gemm/thin.cuh"
#endif

namespace {

// The third-sum pass for a complex alpha sums one part of each entry, not two. That halves the arithmetic, so the
// largest shape has its own kernel for it, in the modes that take that pass.
constexpr int THIRD_PASS_SUMS = RBL_GIVES_BOUNDS ? 1 : PARTS;

inline bool is_third_pass(const Work &work) {
    return work.problem.scaling.pass == RBL_THIRD_SUM_PASS;
}

template <class Tuning, int SUMS>
constexpr Timing timing_for_sums() {
    Timing timing = timing_of<Tuning>();
    timing.term = timing.term * SUMS / PARTS;
    return timing;
}

// Each struct below tunes one kernel. TensorShape, DirectShape, FmaShape, PipelinedShape and ThinShape explain the
// sizes, and Timing explains TERM, ENTRY, LATENCY and START.
#if RBL_BINARY64

struct Large {
    static constexpr int MMAS_DOWN = 4, MMAS_ACROSS = 4, WARPS_DOWN = 2, WARPS_ACROSS = 4, STAGES = 6;
    static constexpr int TERM = RBL_COMPLEX ? 87 : 97, ENTRY = RBL_COMPLEX ? 17 : 12;
    static constexpr int LATENCY = RBL_COMPLEX ? 2 : 1, START = RBL_COMPLEX ? 2600 : 3200;
};
struct Medium {
    static constexpr int MMAS_DOWN = 2, MMAS_ACROSS = 2, WARPS_DOWN = 2, WARPS_ACROSS = 4, STAGES = 6;
    static constexpr int TERM = RBL_COMPLEX ? 100 : 88, ENTRY = 10;
    static constexpr int LATENCY = 3, START = RBL_COMPLEX ? 1100 : 900;
};
struct Wide {
    static constexpr int MMAS_DOWN = 2, MMAS_ACROSS = 2 * PARTS, WARPS_DOWN = 1, WARPS_ACROSS = 4, STAGES = 8;
    static constexpr int TERM = RBL_COMPLEX ? 48 : 106, ENTRY = RBL_COMPLEX ? 8 : 42;
    static constexpr int LATENCY = RBL_COMPLEX ? 34 : 4, START = RBL_COMPLEX ? 1900 : 1400;
};
struct Flat {
    static constexpr int MMAS_DOWN = 1, MMAS_ACROSS = 2, WARPS_DOWN = 1, WARPS_ACROSS = 4 * PARTS, STAGES = 10;
    static constexpr int TERM = RBL_COMPLEX ? 148 : 189, ENTRY = RBL_COMPLEX ? 10 : 2;
    static constexpr int LATENCY = RBL_COMPLEX ? 3 : 5, START = RBL_COMPLEX ? 900 : 1000;
};
struct Tall {
    static constexpr int MMAS_DOWN = 1, MMAS_ACROSS = 2, WARPS_DOWN = 4, WARPS_ACROSS = PARTS, STAGES = 10;
    static constexpr int TERM = RBL_COMPLEX ? 138 : 254, ENTRY = RBL_COMPLEX ? 11 : 2;
    static constexpr int LATENCY = RBL_COMPLEX ? 3 : 2, START = RBL_COMPLEX ? 1600 : 1100;
};
struct PairedTall { // for complex numbers only: Tall's tile on four warps, so that two blocks share a multiprocessor
    static constexpr int MMAS_DOWN = 1, MMAS_ACROSS = 4, WARPS_DOWN = 4, WARPS_ACROSS = 1, STAGES = 10;
    static constexpr int TERM = 25, ENTRY = 10, LATENCY = 38, START = 2000;
};
struct Small {
    static constexpr int MMAS_DOWN = 1, MMAS_ACROSS = 2 / PARTS, WARPS_DOWN = 2 / PARTS, WARPS_ACROSS = 2 * PARTS;
    static constexpr int STAGES = 12;
    static constexpr int TERM = RBL_COMPLEX ? 65 : 130, ENTRY = RBL_COMPLEX ? 15 : 5;
    static constexpr int LATENCY = RBL_COMPLEX ? 17 : 2, START = RBL_COMPLEX ? 900 : 1100;
};
struct Direct {
    static constexpr int MMAS_DOWN = 2, MMAS_ACROSS = 2 * PARTS, WARPS_ACROSS = 2,
                         RESIDENT_BLOCKS = RBL_COMPLEX ? 6 : 10;
    static constexpr int TERM = RBL_COMPLEX ? 122 : 167, ENTRY = RBL_COMPLEX ? 25 : 32;
    static constexpr int LATENCY = RBL_COMPLEX ? 56 : 14, START = RBL_COMPLEX ? 100 : 0;
};
struct Plain {
    static constexpr int WARPS_DOWN = 2, WARPS_ACROSS = 2, THREAD_ROWS = 4, THREAD_COLS = 8 / PARTS;
    static constexpr int DEPTH = 8, RESIDENT_BLOCKS = 3;
};
struct SmallPlain {
    static constexpr int WARPS_DOWN = 1, WARPS_ACROSS = 2, THREAD_ROWS = 4, THREAD_COLS = 4;
    static constexpr int DEPTH = 16 / PARTS, RESIDENT_BLOCKS = 4;
};

template <class Tuning, int SUMS = PARTS>
void consider_tensor(Choice &choice) {
    using Shape = TensorShape<Tuning, SUMS>;
    choice.consider_persistent<Shape, launch_on_tensor_cores<Shape>>(timing_for_sums<Tuning, SUMS>());
}

inline void launch_on_tiles(rbl_call *call, const Work &work) {
    using SmallShape = FmaShape<SmallPlain>;
    if (!call->handle->gpu.uses_tensor_cores) {
        const bool is_small = work.problem.m <= SmallShape::ROWS && work.problem.n <= SmallShape::COLS;
        return is_small ? launch_on_fma<SmallShape>(call, work) : launch_on_fma<FmaShape<Plain>>(call, work);
    }
    Choice choice = {call, work};
    if (is_third_pass(work))
        consider_tensor<Large, THIRD_PASS_SUMS>(choice);
    else
        consider_tensor<Large>(choice);
    consider_tensor<Medium>(choice);
    consider_tensor<Wide>(choice);
    consider_tensor<Flat>(choice);
    consider_tensor<Tall>(choice);
#if RBL_COMPLEX
    consider_tensor<PairedTall>(choice);
#endif
    consider_tensor<Small>(choice);
    // The direct kernel keeps nothing in shared memory, so many long sums would read their operands too often.
    using Shape = DirectShape<Direct>;
    constexpr int MOST_DIRECT_TERMS = 80;
    if (work.problem.k <= MOST_DIRECT_TERMS || (work.problem.m <= Shape::ROWS && work.problem.n <= Shape::COLS))
        choice.consider_plain<Shape, launch_directly<Shape>>(BLOCK_K, timing_of<Direct>());
    choice.launch_best();
}

#else

struct Large {
    static constexpr int WARPS_DOWN = 2, WARPS_ACROSS = 4, THREAD_ROWS = 16 / PARTS, THREAD_COLS = 8;
    static constexpr int DEPTH = RBL_COMPLEX ? 16 : 8, UNROLLED = RBL_COMPLEX ? 1 : 8, RESIDENT_BLOCKS = 1;
    static constexpr int TERM = RBL_COMPLEX ? 93 : 130, ENTRY = RBL_COMPLEX ? 54 : 14;
    static constexpr int LATENCY = 2, START = RBL_COMPLEX ? 1300 : 2200;
};
struct Medium { // for real numbers only
    static constexpr int WARPS_DOWN = 2, WARPS_ACROSS = 2, THREAD_ROWS = 8, THREAD_COLS = 8;
    static constexpr int DEPTH = 32, UNROLLED = 16, RESIDENT_BLOCKS = 2;
    static constexpr int TERM = 104, ENTRY = 3, LATENCY = 11, START = 4500;
};
struct Small {
    static constexpr int WARPS_DOWN = 2, WARPS_ACROSS = 2, THREAD_ROWS = 4, THREAD_COLS = 4;
    static constexpr int DEPTH = 32 / PARTS, UNROLLED = DEPTH, RESIDENT_BLOCKS = RBL_COMPLEX ? 2 : 3;
    static constexpr int TERM = RBL_COMPLEX ? 54 : 108, ENTRY = RBL_COMPLEX ? 1 : 23;
    static constexpr int LATENCY = RBL_COMPLEX ? 44 : 7, START = RBL_COMPLEX ? 3300 : 1000;
};
struct Plain {
    static constexpr int WARPS_DOWN = RBL_COMPLEX ? 1 : 2, WARPS_ACROSS = RBL_COMPLEX ? 4 : 2;
    static constexpr int THREAD_ROWS = RBL_COMPLEX ? 8 : 4, THREAD_COLS = 8 / PARTS;
    static constexpr int DEPTH = 16 / PARTS, RESIDENT_BLOCKS = 4;
    static constexpr int TERM = RBL_COMPLEX ? 106 : 88, ENTRY = RBL_COMPLEX ? 11 : 27;
    static constexpr int LATENCY = RBL_COMPLEX ? 46 : 25, START = RBL_COMPLEX ? 1900 : 0;
};
struct SmallPlain {
    static constexpr int WARPS_DOWN = 1, WARPS_ACROSS = 2, THREAD_ROWS = 4, THREAD_COLS = 4;
    static constexpr int DEPTH = 16 / PARTS, RESIDENT_BLOCKS = 8;
    static constexpr int TERM = RBL_COMPLEX ? 128 : 91, ENTRY = RBL_COMPLEX ? 8 : 34;
    static constexpr int LATENCY = RBL_COMPLEX ? 44 : 17, START = RBL_COMPLEX ? 700 : 100;
};
struct SquareWarps { // each warp has 16 by 16 entries
    static constexpr int LANES_DOWN = 4, THREAD_ROWS = 4, THREAD_COLS = 2, RESIDENT_BLOCKS = 2;
    static constexpr int TERM = RBL_COMPLEX ? 128 : 115, ENTRY = 56;
    static constexpr int LATENCY = RBL_COMPLEX ? 1 : 2, START = RBL_COMPLEX ? 500 : 1100;
};
struct TallWarps { // each warp has 32 by 16 real entries, or 16 by 8 complex ones
    static constexpr int LANES_DOWN = 8, THREAD_ROWS = 4 / PARTS, THREAD_COLS = 4 / PARTS, RESIDENT_BLOCKS = PARTS;
    static constexpr int TERM = RBL_COMPLEX ? 101 : 102, ENTRY = RBL_COMPLEX ? 45 : 10;
    static constexpr int LATENCY = RBL_COMPLEX ? 6 : 3, START = RBL_COMPLEX ? 500 : 1000;
};

template <class Tuning>
void consider_plain(Choice &choice) {
    choice.consider_plain<FmaShape<Tuning>, launch_on_fma<FmaShape<Tuning>>>(1, timing_of<Tuning>());
}

template <class Tuning, int SUMS = PARTS>
void consider_pipelined(Choice &choice) {
    using Shape = PipelinedShape<Tuning, SUMS>;
    choice.consider_persistent<Shape, launch_in_pipeline<Shape>>(timing_for_sums<Tuning, SUMS>());
}

template <class Tuning>
void consider_thin(Choice &choice, int rows, int cols) {
    using Shape = ThinShape<Tuning>;
    const int bytes = ThinTile<Shape>(rows, cols).shared_bytes(choice.work);
    if (!choice.can_pipeline(bytes) || !suits_thin_tiles(choice.work.a) || !suits_thin_tiles(choice.work.b))
        return;
    choice.consider({[](rbl_call *call, const Work &work, TileSize tile, bool) {
                         launch_thin(call, work, ThinTile<Shape>(tile.rows, tile.cols));
                     },
                     {rows, cols, THIN_DEPTH},
                     (int)rbl_min(Shape::RESIDENT_BLOCKS, choice.call->handle->gpu.shared_bytes / bytes),
                     timing_of<Tuning>()});
}

inline void launch_on_tiles(rbl_call *call, const Work &work) {
    Choice choice = {call, work};
    consider_plain<SmallPlain>(choice);
    consider_plain<Plain>(choice);
    consider_pipelined<Small>(choice);
    if (is_third_pass(work))
        consider_pipelined<Large, THIRD_PASS_SUMS>(choice);
    else
        consider_pipelined<Large>(choice);
    consider_thin<SquareWarps>(choice, 16, 64);
    consider_thin<SquareWarps>(choice, 64, 16);
    consider_thin<SquareWarps>(choice, 32, 32);
#if RBL_COMPLEX
    consider_thin<SquareWarps>(choice, 32, 64);
    consider_thin<TallWarps>(choice, 64, 8);
    consider_thin<TallWarps>(choice, 16, 16);
    consider_thin<TallWarps>(choice, 16, 32);
    consider_thin<TallWarps>(choice, 32, 16);
#else
    consider_pipelined<Medium>(choice);
    consider_thin<SquareWarps>(choice, 16, 16);
    consider_thin<TallWarps>(choice, 32, 64);
    consider_thin<TallWarps>(choice, 64, 32);
#endif
    choice.launch_best();
}

#endif

} // namespace
