// The first two kernels of once-rounded sums. One sums pieces of rows into balls, and the other finishes the rows that
// those decide.
#pragma once

#include "cuda/once/window.cuh"

#include <type_traits>

namespace {

constexpr int SUM_THREADS = 128, RESIDENT_BLOCKS = 4, FINISH_THREADS = 256;

template <rbl_type TYPE>
struct Traits {
    static constexpr bool BINARY32 = TYPE == RBL_TYPE_S || TYPE == RBL_TYPE_C;
    static constexpr int PARTS = TYPE == RBL_TYPE_C || TYPE == RBL_TYPE_Z ? 2 : 1;
    using Real = std::conditional_t<BINARY32, float, double>;
};

// This stands for x in a job with has_no_x.
template <class Real>
__device__ const Real NO_X[2] = {1, -1};

template <rbl_type TYPE>
__device__ __forceinline__ void add_term(rbl_chain *sums, const double *a, const double *x) {
    constexpr int PARTS = Traits<TYPE>::PARTS;
#pragma unroll
    for (int at = 0; at < PARTS * PARTS; at++)
        rbl_chain_add(&sums[at / 2], Traits<TYPE>::BINARY32, rbl_coefficient(a, at / 2, at % 2), x[at % 2]);
}

// Loads and sums a thread's terms in a plain matrix. The next AT_ONCE terms are in flight while it sums the current
// ones.
template <rbl_type TYPE>
struct TermLoader {
    using Real = typename Traits<TYPE>::Real;
    static constexpr int PARTS = Traits<TYPE>::PARTS, AT_ONCE = 8 / PARTS;

    struct Term {
        Real a[PARTS], x[PARTS];
    };

    const Real *a, *x;
    int64_t a_step, x_step;
    // Masks for the high word of an entry of a, which take its magnitude and conjugate it.
    unsigned kept_bits, conjugation;

    __device__ __forceinline__ Term next() {
        Term term;
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
            term.a[part] = __ldg(a + part);
            term.x[part] = __ldg(x + part);
        }
        a += a_step;
        x += x_step;
        return term;
    }

    __device__ __forceinline__ void add(rbl_chain *sums, const Term &term) const {
        double left[2] = {0, 0}, right[2] = {0, 0};
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
            const double value = term.a[part];
            left[part] =
                __hiloint2double((__double2hiint(value) & kept_bits) ^ (part ? conjugation : 0), __double2loint(value));
            right[part] = term.x[part];
        }
        add_term<TYPE>(sums, left, right);
    }

    __device__ __forceinline__ void add_all(rbl_chain *sums, int64_t count) {
        if (count >= AT_ONCE) {
            Term current[AT_ONCE];
#pragma unroll
            for (int at = 0; at < AT_ONCE; at++)
                current[at] = next();
#pragma unroll 2
            for (count -= AT_ONCE; count >= AT_ONCE; count -= AT_ONCE) {
                Term coming[AT_ONCE];
#pragma unroll
                for (int at = 0; at < AT_ONCE; at++)
                    coming[at] = next();
#pragma unroll
                for (int at = 0; at < AT_ONCE; at++) {
                    add(sums, current[at]);
                    current[at] = coming[at];
                }
            }
#pragma unroll
            for (int at = 0; at < AT_ONCE; at++)
                add(sums, current[at]);
        }
#pragma unroll 1
        for (; count > 0; count--)
            add(sums, next());
    }
};

// A group of lanes sums one piece of one row, with their terms interleaved. Neighbouring groups of lanes take
// neighbouring rows.
template <rbl_type TYPE, bool IS_PLAIN>
__global__ __launch_bounds__(SUM_THREADS, RESIDENT_BLOCKS) void sum_pieces(const __grid_constant__ rbl_sums job,
                                                                           const Window window) {
    using Real = typename Traits<TYPE>::Real;
    constexpr int PARTS = Traits<TYPE>::PARTS;
    const unsigned thread = blockIdx.x * SUM_THREADS + threadIdx.x;
    const int lanes = window.lanes, lane = thread % lanes, item = thread / lanes, piece = item / window.rows;
    if (thread == 0)
        *window.undecided_count = 0;

    rbl_chain sums[PARTS] = {};
    int64_t count = 0;
    if (piece < window.pieces && rbl_is_nonzero(rbl_sums_factors(&job).alpha)) {
        const rbl_row row = row_in(job, window, item % window.rows);
        const rbl_range terms = rbl_terms_of_row(&job, row.i);
        const int64_t start = (rbl_most_terms(&job) < job.terms ? terms.begin : 0) + piece * window.piece_terms;
        const int64_t first = rbl_max(start, terms.begin) + lane, end = rbl_min(start + window.piece_terms, terms.end);
        count = rbl_max(0, end - first + lanes - 1) >> (__ffs(lanes) - 1);
        const Real *a = (const Real *)rbl_member(&job.a.storage, row.member, PARTS * sizeof(Real));
        const Real *x = (const Real *)rbl_member(&job.x.storage, row.member, PARTS * sizeof(Real));
        if constexpr (IS_PLAIN) {
            const int64_t along = job.a.transposed ? 1 : job.a.ld, down = job.a.transposed ? job.a.ld : 1;
            const int64_t increment = job.has_no_x ? 0 : job.x.increment;
            TermLoader<TYPE>{a + (row.i * down + first * along) * PARTS,
                             job.has_no_x ? NO_X<Real> : x + first * increment * PARTS,
                             along * lanes * PARTS,
                             increment * lanes * PARTS,
                             job.takes_magnitudes ? 0x7fffffffu : ~0u,
                             job.a.conjugated ? 0x80000000u : 0}
                .add_all(sums, count);
        } else {
#pragma unroll 2
            for (int64_t j = first; j < end; j += lanes) {
                double left[2], right[2];
                rbl_read_a(&job, TYPE, a, row.i, j, left);
                rbl_read_x(&job, TYPE, x, j, right);
                add_term<TYPE>(sums, left, right);
            }
        }
    }
#pragma unroll
    for (int part = 0; part < PARTS; part++) {
        rbl_ball ball = rbl_chain_ball(sums[part], PARTS * count);
        merge_lanes(ball, lanes);
        if (lane == 0 && piece < window.pieces)
            window.balls[item * PARTS + part] = ball;
    }
}

// `sharers` threads merge the pieces of each row: a power of two up to a warp, or the whole block.
__global__ __launch_bounds__(FINISH_THREADS) void finish_rows(const __grid_constant__ rbl_sums job, const Window window,
                                                              int sharers) {
    constexpr int WARPS = FINISH_THREADS / WARP;
    __shared__ rbl_ball of_warps[2][WARPS];
    const rbl_factors factors = rbl_sums_factors(&job);
    if (rbl_changes_nothing(&factors))
        return;
    const int thread = blockIdx.x * FINISH_THREADS + threadIdx.x, index = thread / sharers;
    const int parts = rbl_part_count(job.type);
    rbl_ball balls[2] = {};
#pragma unroll
    for (int part = 0; part < 2; part++) {
        if (part == parts)
            break;
        const int pieces = index < window.rows ? window.pieces : 0;
#pragma unroll 4
        for (int piece = thread % sharers; piece < pieces; piece += sharers) {
            const rbl_ball ball = window.balls[(piece * window.rows + index) * parts + part];
            rbl_merge_balls(&balls[part], &ball);
        }
        merge_lanes(balls[part], min(sharers, WARP));
        if (sharers > WARP) {
            if (threadIdx.x % WARP == 0)
                of_warps[part][threadIdx.x / WARP] = balls[part];
            __syncthreads();
            balls[part] = of_warps[part][threadIdx.x % WARPS];
            merge_lanes(balls[part], WARPS);
        }
    }
    if (thread % sharers || index >= window.rows ||
        rbl_finish_row(&job, &factors, row_in(job, window, index), balls, nullptr))
        return;
    const int place = atomicAdd(window.undecided_count, 1);
    window.undecided[place] = index;
    if (place < window.row_total_count)
        for (size_t word = 0; word < sizeof(RowTotal) / sizeof(int64_t); word++)
            ((int64_t *)&window.row_totals[place])[word] = 0;
}

} // namespace
