// Which kernel and tile shape a product gets. All give the same bits.
#pragma once

#include "cuda/gemm/cost.cuh"
#include "cuda/gemm/fma.cuh"
#if RBL_BINARY64
#include "cuda/gemm/tensor.cuh"
#include "cuda/gemm/tensor_direct.cuh"
#else
#include "cuda/gemm/fma_pipeline.cuh"
#endif

namespace {

// The third sum needs half the arithmetic, which is worth a kernel of its own in the largest shape.
constexpr int THIRD_PASS_SUMS = RBL_GIVES_BOUNDS ? 1 : PARTS;

inline bool is_third_pass(const Work &work) {
    return work.problem.scaling.pass == RBL_THIRD_SUM_PASS;
}

#if RBL_BINARY64

template <int SUMS>
using Large = TensorShape<4, 4, 2, 6, SUMS>;
using Medium = TensorShape<2, 2, 2, 6>;
using Flat = TensorShape<1, 2, 1, 10>;
using Tall = TensorShape<1, 2 * PARTS, 8, 10>;
using Small = DirectShape<2, 2 * PARTS, 2, RBL_COMPLEX ? 6 : 10>;
using Plain = FmaShape<2, 2, 4, 8 / PARTS, 8, 3>;
using SmallPlain = FmaShape<1, 2, 4, 4, 16 / PARTS, 4>;

template <class Shape>
void consider_tensor(Choice &best, const rbl_call *call, const Work &work, int speed) {
    consider<Shape>(best, launch_on_tensor_cores<Shape>, call, work, speed);
}

inline void launch_on_tiles(rbl_call *call, const Work &work) {
    const rbl_gpu &gpu = call->handle->gpu;
    const bool is_small = work.problem.m <= Small::ROWS && work.problem.n <= Small::COLS;
    if (!gpu.uses_tensor_cores)
        return is_small ? launch_on_fma<SmallPlain>(call, work) : launch_on_fma<Plain>(call, work);
    if (is_small && (work.problem.k <= 2 * BLOCK || work.members * work.segments >= 4U * gpu.multiprocessors))
        return launch_directly<Small>(call, work);
    Choice best = {};
    if (is_third_pass(work))
        consider_tensor<Large<THIRD_PASS_SUMS>>(best, call, work, 185);
    else
        consider_tensor<Large<PARTS>>(best, call, work, 100);
    consider_tensor<Medium>(best, call, work, RBL_COMPLEX ? 85 : 90);
    consider_tensor<Flat>(best, call, work, 62);
    consider_tensor<Tall>(best, call, work, 55);
    best.launch(call, work, best.with_stream_k);
}

#else

#if RBL_COMPLEX
template <int SUMS>
using Large = Pipelined<FmaShape<2, 4, 8, 8, 16, 1, SUMS>, 1>;
using Medium = Pipelined<FmaShape<1, 4, 8, 4, 16, 2>, 2>;
using Small = Pipelined<FmaShape<2, 2, 4, 4, 16, 2>, 16>;
using Plain = FmaShape<1, 4, 8, 4, 8, 4>;
#else
template <int SUMS>
using Large = Pipelined<FmaShape<2, 4, 16, 8, 8, 1>, 8>;
using Medium = Pipelined<FmaShape<2, 2, 8, 8, 16, 2>, 16>;
using Small = Pipelined<FmaShape<2, 2, 4, 4, 32, 3>, 32>;
using Plain = FmaShape<2, 2, 4, 8, 16, 4>;
#endif
using SmallPlain = FmaShape<1, 2, 4, 4, 16 / PARTS, 8>;

// These blocks hide the latency of memory only where there are several on a multiprocessor.
template <class Shape>
void consider_plain(Choice &best, const rbl_call *call, const Work &work, int speed, int overhead) {
    const int64_t together = rbl_pieces(count_items<Shape::ROWS, Shape::COLS>(work), call->handle->gpu.multiprocessors);
    const double cost = cost_of<Shape>(call, work, speed, overhead) * (1 + Shape::BLOCKS / 8.0 / together);
    keep_cheaper(best, {[](rbl_call *call, const Work &work, bool) { launch_on_fma<Shape>(call, work); }, false, cost});
}

template <class Shape>
void consider_pipelined(Choice &best, const rbl_call *call, const Work &work, int speed, int overhead) {
    consider<Shape>(best, launch_in_pipeline<Shape>, call, work, speed, overhead);
}

inline void launch_on_tiles(rbl_call *call, const Work &work) {
    Choice best = {};
    consider_plain<SmallPlain>(best, call, work, RBL_COMPLEX ? 80 : 63, 24);
    consider_plain<Plain>(best, call, work, RBL_COMPLEX ? 85 : 81, 16);
    consider_pipelined<Small>(best, call, work, RBL_COMPLEX ? 80 : 74, 36);
    consider_pipelined<Medium>(best, call, work, RBL_COMPLEX ? 92 : 96, RBL_COMPLEX ? 14 : 28);
    if (is_third_pass(work))
        consider_pipelined<Large<THIRD_PASS_SUMS>>(best, call, work, 185, 24);
    else
        consider_pipelined<Large<PARTS>>(best, call, work, 100, RBL_COMPLEX ? 12 : 22);
    best.launch(call, work, best.with_stream_k);
}

#endif

} // namespace
