// Entries that are summed term by term: in a ball, and where that does not decide them, in long accumulators.
#pragma once

#include "arith/exact/product/lift.h"
#include "arith/exact/product/mend.h"
#include "cuda/once/integers.cuh"

namespace {

constexpr int SUM_WARPS = 4, SUM_THREADS = SUM_WARPS * WARP, SUM_RESIDENT_BLOCKS = 4;

// Adds the sums of the block's other warps to those of its first thread.
template <int PARTS>
__device__ __forceinline__ void merge_warps(rbl_ball (&sums)[2]) {
    __shared__ rbl_ball of_warps[SUM_WARPS][PARTS];
    __syncthreads();
#pragma unroll
    for (int part = 0; part < PARTS; part++)
        if (threadIdx.x % WARP == 0)
            of_warps[threadIdx.x / WARP][part] = sums[part];
    __syncthreads();
#pragma unroll 1
    for (int warp = 1; warp < SUM_WARPS && threadIdx.x == 0; warp++)
#pragma unroll
        for (int part = 0; part < PARTS; part++)
            rbl_merge_balls(&sums[part], &of_warps[warp][part]);
}

// The terms of an entry that can be nonzero, and the lifts of its two lines.
struct entry_terms {
    rbl_range range;
    double lifts[2];

    __device__ double lift() const { return lifts[RBL_LEFT] * lifts[RBL_RIGHT]; }
};

__device__ __forceinline__ entry_terms plain_terms(const rbl_residue_job &job, rbl_entry entry) {
    return {rbl_terms_of_entry(&job.product, entry.i, entry.j), {1, 1}};
}

// A line that needs lifting usually decays to zero away from a diagonal, so this also narrows the range by the masks.
__device__ __forceinline__ entry_terms surveyed_terms(const rbl_residue_job &job, rbl_entry entry) {
    entry_terms terms = plain_terms(job, entry);
    const rbl_line row = job.lines[RBL_LEFT][entry.i], column = job.lines[RBL_RIGHT][entry.j];
    if (!row.is_finite || !column.is_finite || !(rbl_is_tiny(row) || rbl_is_tiny(column)))
        return terms;
    terms.lifts[RBL_LEFT] = rbl_power_of_two(rbl_lift_of(row, column.top));
    terms.lifts[RBL_RIGHT] = rbl_power_of_two(rbl_lift_of(column, row.top));
    if (job.is_sparse)
        return terms;
    int first = (int)rbl_mask_words(&job.product), last = -1;
#pragma unroll 4
    for (int word = 0; word < (int)rbl_mask_words(&job.product); word++)
        if (rbl_filled_terms(&job, entry, word)) {
            first = min(first, word);
            last = word;
        }
    terms.range = {rbl_max(terms.range.begin, 64 * first), rbl_min(terms.range.end, 64 * (last + 1))};
    return terms;
}

// Adds one thread's terms of an entry that `lanes` threads share. `lanes` is a power of two up to a warp, or else the
// whole block. This may read past the range of the terms, where one factor is zero.
template <int PARTS, bool LIFTS>
__device__ __forceinline__ void add_terms(const rbl_residue_job &job, rbl_entry entry, const entry_terms &terms,
                                          int lanes, rbl_ball (&sums)[2]) {
    constexpr int AT_ONCE = 8 / PARTS;
    const int lane = threadIdx.x & (lanes - 1);
    if (rbl_sums_by_masks(&job, entry)) {
        rbl_add_filled_terms(&job, PARTS, entry, LIFTS ? terms.lifts : nullptr, lane, lanes, sums);
        return;
    }
    for (int64_t first = terms.range.begin + lane; first < terms.range.end; first += AT_ONCE * lanes) {
        double a[PARTS][AT_ONCE], b[PARTS][AT_ONCE];
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
            rbl_read_terms(&job.product, RBL_LEFT, entry.member, entry.i, part, first, lanes, AT_ONCE, a[part]);
            rbl_read_terms(&job.product, RBL_RIGHT, entry.member, entry.j, part, first, lanes, AT_ONCE, b[part]);
        }
#pragma unroll
        for (int e = 0; e < AT_ONCE; e++) {
            double x[2] = {a[0][e], a[PARTS - 1][e]}, y[2] = {b[0][e], b[PARTS - 1][e]};
            if constexpr (LIFTS)
                rbl_lift_pair(terms.lifts, x, y);
            rbl_add_term(PARTS, x, y, sums);
        }
    }
}

template <int PARTS>
__device__ __forceinline__ bool finish_lifted(const rbl_product &product, const rbl_factors &factors, rbl_entry entry,
                                              const rbl_ball (&sums)[2], double lift) {
    rbl_ball balls[2] = {sums[0], sums[1]};
#pragma unroll
    for (int part = 0; part < PARTS && lift > 1; part++)
        balls[part] = rbl_lowered(sums[part], lift);
    if (rbl_finish_entry_quickly(&product, PARTS, &factors, entry, balls))
        return true;
    if (lift == 1)
        return false;
    // The out-of-line call takes copies, since taking the originals' addresses would move them out of the registers.
    const rbl_ball copies[2] = {sums[0], sums[1]};
    const rbl_factors copied_factors = factors;
    return rbl_finish_lifted_entry(&product, &copied_factors, entry, copies, lift);
}

// Sets the sums to the entry's rebuilt integers, scaled back.
template <int PARTS, int GROUPS, int LEAST_GROUPS>
__device__ __forceinline__ void start_at_integers(const rbl_residue_job &job, rbl_entry entry, rbl_cut_line row,
                                                  rbl_cut_line column, rbl_ball (&sums)[2]) {
    double pieces[PARTS][RBL_MOST_PIECES];
    rebuild_integers<PARTS, GROUPS, LEAST_GROUPS>(
        job.moduli,
        sums_of(job, plane_row(entry.i - job.tile.lines[RBL_LEFT].begin), entry.j - job.tile.lines[RBL_RIGHT].begin),
        pieces);
#pragma unroll
    for (int part = 0; part < PARTS; part++)
        sums[part] = rbl_scaled_back(pieces[part], GROUPS, row, column, 0);
}

// Does the work of add_terms for an entry of the tile by mending it. Returns false if its lines have too many cuts.
template <int PARTS>
__device__ __forceinline__ bool mend(const rbl_residue_job &job, rbl_entry entry, int lanes, rbl_ball (&sums)[2]) {
    const rbl_cut_line row = rbl_cut_line_at(&job, RBL_LEFT, entry.i),
                       column = rbl_cut_line_at(&job, RBL_RIGHT, entry.j);
    if (!rbl_can_mend(row, column))
        return false;
    const int lane = threadIdx.x & (lanes - 1);
    if (lane == lanes - 1 &&
        job.moduli.groups <= 8) // reading 8 whole groups is safe, since the factors' residues follow the sums in memory
        start_at_integers<PARTS, 8, 8>(job, entry, row, column, sums);
    else if (lane == lanes - 1)
        start_at_integers<PARTS, 16, 9>(job, entry, row, column, sums);
    rbl_add_losses(&job, PARTS, entry, row, column, lane, lanes, sums);
    return true;
}

// Gives the first of the threads that share an entry the sums of all. The whole warp or block calls this.
template <int PARTS>
__device__ __forceinline__ void merge_sums(int lanes, rbl_ball (&sums)[2]) {
    for (int distance = min(lanes, WARP) / 2; distance > 0; distance /= 2)
#pragma unroll
        for (int part = 0; part < PARTS; part++) {
            rbl_ball other;
#pragma unroll
            for (int t = 0; t < RBL_BALL_TERMS; t++)
                other.term[t] = __shfl_xor_sync(ALL_LANES, sums[part].term[t], distance);
            other.radius = __shfl_xor_sync(ALL_LANES, sums[part].radius, distance);
            rbl_merge_balls(&sums[part], &other);
        }
    if (lanes > WARP)
        merge_warps<PARTS>(sums);
}

// Sums and writes one entry exactly. The whole warp calls this, with three accumulators in shared memory.
__device__ __noinline__ void accumulate_entry(const rbl_residue_job &job, rbl_entry entry, bool has_sum,
                                              rbl_accumulator *sums) {
    const int lane = threadIdx.x % WARP, parts = rbl_parts_of(&job.product);
    for (int d = lane; d < RBL_ACCUMULATOR_WORDS; d += WARP)
        sums[0].word[d] = sums[1].word[d] = 0;
    __syncwarp();
    const rbl_range terms = (job.may_lift ? surveyed_terms(job, entry) : plain_terms(job, entry)).range;
    for (int64_t first = terms.begin; first < terms.end && has_sum; first += WARP) {
#pragma unroll 1
        for (int at = 0; at < parts * parts && first + lane < terms.end; at++) {
            const int to = at / 2, from = at % 2;
            const double a =
                rbl_read_term(&job.product, RBL_LEFT, entry.member, entry.i, rbl_left_part(to, from), first + lane);
            const double b = rbl_read_term(&job.product, RBL_RIGHT, entry.member, entry.j, from, first + lane);
            rbl_accumulate_atomically(&sums[to], rbl_is_negated(to, from) ? -a : a, b);
        }
        if ((first - terms.begin + WARP) % (RBL_MOST_ADDITIONS / 2) == 0) {
            __syncwarp();
            if (lane < parts)
                rbl_carry(&sums[lane]);
            __syncwarp();
        }
    }
    __syncwarp();
    if (lane == 0)
        rbl_finish_entry_exactly(&job.product, entry, sums);
    __syncwarp();
}

// Entry number `at` of the tile's list of undecided entries if `is_listed`, and otherwise of the whole product.
__device__ __forceinline__ rbl_entry entry_number(const rbl_residue_job &job, bool is_listed, int64_t at) {
    const int64_t rows = job.product.lines[RBL_LEFT], cols = job.product.lines[RBL_RIGHT];
    if (!is_listed)
        return {job.members.begin + at / rows / cols, at % rows, at / rows % cols};
    const uint32_t place = job.tile.undecided[1 + at];
    return {job.members.begin, job.tile.lines[RBL_LEFT].begin + (place & 0xFFFF),
            job.tile.lines[RBL_RIGHT].begin + (place >> 16)};
}

// LIFTS is the job's may_lift.
template <int PARTS, bool LIFTS>
__global__ void __launch_bounds__(SUM_THREADS, SUM_RESIDENT_BLOCKS)
    sum_entries(const __grid_constant__ rbl_residue_job job, bool is_listed, int enough_threads) {
    __shared__ rbl_accumulator accumulators[SUM_WARPS][3];
    follow_earlier_kernels();
    const rbl_product &product = job.product;
    const rbl_factors factors = rbl_factors_of(&product);
    if (rbl_changes_nothing(&factors))
        return;
    const bool has_sum = rbl_is_nonzero(factors.alpha);
    const int64_t count =
        is_listed ? *job.tile.undecided : rbl_length(job.members) * product.lines[RBL_LEFT] * product.lines[RBL_RIGHT];

    // Choose how many lanes share an entry. Neighbouring threads should read neighbouring terms or rows, and there
    // should be enough threads to fill the card.
    const bool reads_along = !job.is_sparse && (is_listed || product.factors[RBL_LEFT][0].transposed);
    constexpr int LEAST_TERMS_PER_LANE = 8, COALESCING_LANES = 4;
    int lanes = 1;
    while (lanes < WARP && 2 * LEAST_TERMS_PER_LANE * lanes <= product.terms &&
           (2 * count * lanes <= enough_threads || (reads_along && lanes < COALESCING_LANES)))
        lanes *= 2;
    if (lanes == WARP && count * SUM_THREADS <= enough_threads && SUM_THREADS * LEAST_TERMS_PER_LANE <= product.terms)
        lanes = SUM_THREADS;

    const int warp = threadIdx.x / WARP, in_block = SUM_THREADS / lanes;
    for (int64_t first = (int64_t)blockIdx.x * in_block; first < count; first += (int64_t)gridDim.x * in_block) {
        const int64_t at = first + threadIdx.x / lanes;
        const rbl_entry entry = entry_number(job, is_listed, rbl_min(at, count - 1));
        const bool is_wanted = at < count && rbl_is_stored(&product.outputs[0], entry.i, entry.j);
        rbl_ball sums[2] = {};
        const bool is_mended = is_listed && is_wanted && has_sum && mend<PARTS>(job, entry, lanes, sums);
        double lift = 1;
        if (is_wanted && has_sum && !is_mended) {
            const entry_terms terms = LIFTS ? surveyed_terms(job, entry) : plain_terms(job, entry);
            add_terms<PARTS, LIFTS>(job, entry, terms, lanes, sums);
            lift = terms.lift();
        }
        merge_sums<PARTS>(lanes, sums);
        const bool leads = is_wanted && threadIdx.x % lanes == 0;
        const bool is_undecided = leads && !finish_lifted<PARTS>(product, factors, entry, sums, lift);
        if (job.tally && leads) {
            rbl_count(&job.tally->summed, 1);
            rbl_count(&job.tally->mended, is_mended);
            rbl_count(&job.tally->accumulated, is_undecided);
        }
        for (unsigned waiting = __ballot_sync(ALL_LANES, is_undecided); waiting; waiting &= waiting - 1)
            accumulate_entry(job, entry_number(job, is_listed, first + (warp * WARP + __ffs(waiting) - 1) / lanes),
                             has_sum, accumulators[warp]);
    }
}

} // namespace
