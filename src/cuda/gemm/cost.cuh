// An estimate of how long a product takes in one tile shape, with Stream-K or without. It is the time of the busiest
// multiprocessor, in nanoseconds. The constants were fitted to some 400 shapes of each type on an H100, so as to give
// the best choices. A single constant need not be a true time.
#pragma once

#include "cuda/gemm/stream_k.cuh"

namespace {

constexpr double by_type(double s, double d, double c, double z) {
    return RBL_COMPLEX ? (RBL_BINARY64 ? z : c) : (RBL_BINARY64 ? d : s);
}

// The time for one term of one entry, at the full rate of a multiprocessor.
constexpr double PEAK_TERM_TIME = RBL_COMPLEX ? 0.017 : 0.0044;
// The time to load one term of one row of a factor, and the extra time if the factor is unaligned.
constexpr double LOAD_TIME = by_type(0.078, 0.011, 0.073, 0.014);
constexpr double UNALIGNED_LOAD_TIME = by_type(0.004, 0.093, 0.018, 0.03);
// The extra time for each entry if c is unaligned.
constexpr double UNALIGNED_STORE_TIME = by_type(0.101, 0.176, 0.05, 0.085);
constexpr double STREAM_K_TIME = by_type(8700, 8600, 12300, 11300);
// Stream-K's blocks are at different values of k, so they share no loads of operands that are too large for the L2
// cache.
constexpr double UNCACHED_LOAD_TIME = by_type(0.146, 0.187, 0.2, 0.2);
constexpr double MOST_CACHED_BYTES = 30e6;

// A kernel's own constants. `term` is the time for one term of one entry, in percent of PEAK_TERM_TIME. `entry` is the
// time for the epilogue of one entry, in multiples of PEAK_TERM_TIME. The other two are waits in nanoseconds: `latency`
// for each term, and `start` once. Blocks that share a multiprocessor hide each other's waits, so these count once for
// each round of blocks.
struct Timing {
    int term, entry, latency, start;
};

template <class Tuning>
constexpr Timing timing_of() {
    return {Tuning::TERM, Tuning::ENTRY, Tuning::LATENCY, Tuning::START};
}

// A kernel in one tile shape. Its sums take whole multiples of `tile.depth` terms.
struct Candidate {
    void (*launch)(rbl_call *, const Work &, TileSize, bool with_stream_k);
    TileSize tile;
    int resident_blocks;
    Timing timing;
    bool with_stream_k;
};

inline double cost_of(const Work &work, int multiprocessors, const Candidate &candidate) {
    const rbl_gemm_problem &problem = work.problem;
    const auto [rows, cols, depth] = candidate.tile;
    int64_t items = count_items(work, rows, cols);
    if (!rbl_is_dense(&problem.c))
        items = (items + rbl_pieces(problem.n, rbl_min(rows, cols)) * work.segments + 1) / 2;
    const double terms = rbl_round_up(terms_of_item(work), depth) / (work.has_triangle ? 2.0 : 1.0);

    const auto is_odd = [](int64_t ld) { return ld * sizeof(element) % 16 != 0; };
    const Timing &timing = candidate.timing;
    const double of_term = rows * cols * PEAK_TERM_TIME * timing.term / 100 + (rows + cols) * LOAD_TIME +
                           (rows * is_odd(work.a.ld()) + cols * is_odd(work.b.ld())) * UNALIGNED_LOAD_TIME;
    const double of_entry = timing.entry * PEAK_TERM_TIME + is_odd(problem.c.ld) * UNALIGNED_STORE_TIME;
    const double of_item = terms * of_term + rows * cols * of_entry, of_round = terms * timing.latency + timing.start;
    if (!candidate.with_stream_k) {
        const int64_t share = rbl_pieces(items, multiprocessors);
        return share * of_item + rbl_pieces(share, candidate.resident_blocks) * of_round;
    }
    const double share = (double)items / multiprocessors;
    const double rounds = share / rbl_min(candidate.resident_blocks, items / multiprocessors);
    const double cost = share * of_item + rounds * of_round + STREAM_K_TIME;
    const double bytes = (double)(problem.m + problem.n) * problem.k * work.members * sizeof(element);
    const double fetching = share * terms * (rbl_min(rows, problem.m) + rbl_min(cols, problem.n)) * UNCACHED_LOAD_TIME;
    return bytes > MOST_CACHED_BYTES && fetching > cost ? fetching : cost;
}

// Keeps the cheapest of the candidates that it is shown.
struct Choice {
    rbl_call *call;
    const Work &work;
    Candidate best;
    double least_cost;

    void consider(const Candidate &candidate) {
        const double cost = cost_of(work, call->handle->gpu.multiprocessors, candidate);
        if (!best.launch || cost < least_cost) {
            best = candidate;
            least_cost = cost;
        }
    }

    // Kernels with a pipeline need sm_90, which uses_tensor_cores implies.
    bool can_pipeline(int shared_bytes) const {
        const rbl_gpu &gpu = call->handle->gpu;
        return gpu.uses_tensor_cores && shared_bytes + STATIC_SHARED_BYTES <= gpu.shared_bytes;
    }

    template <class Shape, void LAUNCH(rbl_call *, const Work &)>
    void consider_plain(int depth, Timing timing) {
        consider({[](rbl_call *call, const Work &work, TileSize, bool) { LAUNCH(call, work); },
                  {Shape::ROWS, Shape::COLS, depth},
                  Shape::RESIDENT_BLOCKS,
                  timing});
    }

    template <class Shape, void LAUNCH(rbl_call *, const Work &, bool)>
    void consider_persistent(Timing timing) {
        if (!can_pipeline(Shape::SHARED_BYTES))
            return;
        Candidate candidate = {[](rbl_call *call, const Work &work, TileSize, bool with) { LAUNCH(call, work, with); },
                               {Shape::ROWS, Shape::COLS, Shape::DEPTH},
                               Shape::RESIDENT_BLOCKS,
                               timing};
        consider(candidate);
        candidate.with_stream_k = suits_stream_k(work, candidate.tile, call->handle->gpu.multiprocessors);
        if (candidate.with_stream_k)
            consider(candidate);
    }

    void launch_best() const { best.launch(call, work, best.tile, best.with_stream_k); }
};

} // namespace
