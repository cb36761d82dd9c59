// The survey's kernels: they bound each line of the factors, and sum a sample of the entries for the planner.
#pragma once

#include "arith/exact/product/survey.h"
#include "cuda/once/product_sums.cuh"

namespace {

// Eight neighbouring threads share a line, and take its terms in turn, which suits either layout of the factor.
constexpr int SURVEY_THREADS = 256, SURVEY_LANES = 8, LANE_TERMS = 64 / SURVEY_LANES;
constexpr int MERGING_LANES = 16, MERGING_THREADS = MERGING_LANES * WARP;
constexpr int SURVEY_WORDS = sizeof(rbl_survey) / sizeof(uint32_t);

// The lines of both sides, numbered together. Threads past the last line repeat it, so that warps stay whole.
struct numbered_line {
    int64_t number, count, index;
    int side;
    bool exists;

    __device__ numbered_line(const rbl_product &product, int lines_in_block, int in_block) {
        const int64_t own = (int64_t)blockIdx.x * lines_in_block + in_block;
        count = product.lines[RBL_LEFT] + product.lines[RBL_RIGHT];
        number = rbl_min(own, count - 1);
        side = number >= product.lines[RBL_LEFT];
        index = number - side * product.lines[RBL_LEFT];
        exists = own < count;
    }
};

__device__ __forceinline__ void merge_lanes(rbl_line_part &part, int lanes) {
    for (int distance = lanes / 2; distance > 0; distance /= 2) {
        rbl_line_part other;
        uint32_t words[sizeof part / sizeof(uint32_t)];
        memcpy(words, &part, sizeof part);
        for (uint32_t &word : words)
            word = __shfl_xor_sync(ALL_LANES, word, distance);
        memcpy(&other, words, sizeof other);
        rbl_merge_line_parts(&part, other);
    }
}

// A key that orders numbers by magnitude, with zero last. The factor 2^64 gives subnormal numbers an exponent too.
__device__ __forceinline__ uint32_t key_of(double x) {
    return (uint32_t)(rbl_bits_of(fabs(x) * 0x1p64) >> 32) - 1;
}

// Adds some terms to what was found in a line, and returns a bit for each that is not zero.
__device__ __forceinline__ unsigned survey_terms(rbl_line_part &part, const double (&values)[LANE_TERMS]) {
    uint32_t filled = 0, largest = 0, least = UINT32_MAX;
#pragma unroll
    for (int e = 0; e < LANE_TERMS; e++) {
        const uint64_t bits = rbl_bits_of(values[e]);
        // This is the lowest set bit of the fraction. It is 0 for a power of two, which is its own lowest bit.
        const double lowest = values[e] - rbl_from_bits(bits & ((bits - 1) | UINT64_C(0xFFF) << 52));
        least = min(least, min(key_of(lowest), key_of(values[e])));
        largest = max(largest, (uint32_t)(bits >> 32) << 1);
        filled |= values[e] != 0 ? 1 << e : 0;
    }
    if (filled)
        part.lowest_bit = min(part.lowest_bit, (int)((least + 1) >> 20) - 1023 - 64);
    rbl_raise_scale(&part, min(max((int)(largest >> 21), 1) - 1022, (int)RBL_MOST_SCALE));
    double squares = 0;
#pragma unroll
    for (int e = 0; e < LANE_TERMS; e++) {
        const double scaled = values[e] * rbl_power_of_two(-part.scale);
        squares = fma(scaled, scaled, squares);
    }
    part.squares += squares;
    part.has_infinity |= squares == (double)INFINITY;
    part.has_nan |= !(squares >= 0);
    return filled;
}

// The mask of 64 terms, of which a lane has every eighth.
__device__ __forceinline__ uint64_t mask_of_lanes(unsigned filled, int lane) {
    uint64_t mask = 0;
#pragma unroll
    for (int half = 0; half < 2; half++) {
        uint32_t spread = ((filled >> 4 * half & 15) * 0x204081 & 0x1010101) << lane; // bit b moves to byte b
        for (int distance = SURVEY_LANES / 2; distance > 0; distance /= 2)
            spread |= __shfl_xor_sync(ALL_LANES, spread, distance);
        mask |= (uint64_t)spread << 32 * half;
    }
    return mask;
}

__global__ void __launch_bounds__(SURVEY_THREADS, 4) survey_slices(const __grid_constant__ rbl_residue_job job) {
    follow_earlier_kernels();
    if (blockIdx.x == 0 && blockIdx.y == 0)
        for (int at = threadIdx.x; at < SURVEY_WORDS; at += SURVEY_THREADS)
            ((uint32_t *)job.survey)[at] = 0;
    const numbered_line line(job.product, SURVEY_THREADS / SURVEY_LANES, threadIdx.x / SURVEY_LANES);
    const int lane = threadIdx.x % SURVEY_LANES;
    rbl_line_part found = rbl_empty_line_part();
    const rbl_line_reader reader = rbl_open_line(&job.product, line.side, job.members.begin, line.index);
    for (int word = blockIdx.y; word < (int)rbl_mask_words(&job.product); word += job.slices) {
        unsigned filled = 0;
        for (int part = 0; part < rbl_parts_of(&job.product); part++) {
            double values[LANE_TERMS];
            rbl_read_line(&job.product, &reader, part, 64 * word + lane, SURVEY_LANES, LANE_TERMS, values);
            filled |= survey_terms(found, values);
        }
        const uint64_t mask = mask_of_lanes(filled, lane);
        if (lane == 0 && line.exists)
            job.masks[line.side][line.index + word * job.product.lines[line.side]] = mask;
    }
    merge_lanes(found, SURVEY_LANES);
    if (lane == 0 && line.exists)
        job.line_parts[line.number + blockIdx.y * line.count] = found;
}

__device__ __forceinline__ void record_line(const rbl_residue_job &job, const numbered_line &line, rbl_line_part whole,
                                            int common_bit) {
    job.cuts[line.side][line.index] = 0;
    const rbl_line found = rbl_record_line(&job, line.side, line.index, whole);
    const int common_width = found.width ? rbl_clamp(found.top - common_bit, 0, RBL_MOST_BITS) : 0;
    rbl_count(&job.survey->common_widths[line.side][common_width], 1);
    rbl_count(&job.survey->headrooms[line.side], found.headroom);
    if (rbl_is_tiny(found))
        rbl_count(&job.survey->tiny_lines, 1);
}

// One warp records all the block's lines, since atomic additions from many warps would queue up.
__global__ void __launch_bounds__(MERGING_THREADS) merge_slices(const __grid_constant__ rbl_residue_job job) {
    __shared__ rbl_line_part wholes[WARP];
    __shared__ int common_bits[WARP];
    admit_next_kernel();
    const int lane = threadIdx.x % MERGING_LANES, in_block = threadIdx.x / MERGING_LANES;
    const numbered_line line(job.product, WARP, in_block), recorded(job.product, WARP, threadIdx.x);
    wait_for_earlier_kernels();
    rbl_line_part whole = rbl_empty_line_part();
#pragma unroll 1
    for (int slice = lane; slice < job.slices; slice += MERGING_LANES)
        rbl_merge_line_parts(&whole, job.line_parts[line.number + slice * line.count]);
    // If the terms of even one lane lose no bits at some width, the whole line is likely to lose few there.
    int common_bit = whole.lowest_bit == RBL_NO_BIT ? -RBL_NO_BIT : whole.lowest_bit;
    for (int distance = MERGING_LANES / 2; distance > 0; distance /= 2)
        common_bit = max(common_bit, __shfl_xor_sync(ALL_LANES, common_bit, distance));
    merge_lanes(whole, MERGING_LANES);
    if (lane == 0) {
        wholes[in_block] = whole;
        common_bits[in_block] = common_bit;
    }
    __syncthreads();
    if (threadIdx.x < WARP && recorded.exists)
        record_line(job, recorded, wholes[threadIdx.x], common_bits[threadIdx.x]);
}

// A block sums each sampled entry. The sum needs only the operands, which were ready before survey_slices admitted the
// next kernel. So it runs beside survey_slices and merge_slices, and waits for them only before it reads the masks.
template <int PARTS>
__global__ void __launch_bounds__(SUM_THREADS, SUM_RESIDENT_BLOCKS)
    sample_entries(const __grid_constant__ rbl_residue_job job) {
    admit_next_kernel();
    const rbl_factors factors = rbl_factors_of(&job.product);
    const rbl_entry entry = rbl_sample_entry(&job, blockIdx.x);
    rbl_ball sums[2] = {};
    add_terms<PARTS, false>(job, entry, plain_terms(job, entry), SUM_THREADS, sums);
    merge_sums<PARTS>(SUM_THREADS, sums);
    wait_for_earlier_kernels();
    if (threadIdx.x >= WARP)
        return;
    int filled = 0;
    for (int64_t word = threadIdx.x; word < rbl_mask_words(&job.product); word += WARP)
        filled += __popcll(rbl_filled_terms(&job, entry, word));
    for (int distance = WARP / 2; distance > 0; distance /= 2)
        filled += __shfl_xor_sync(ALL_LANES, filled, distance);
    if (threadIdx.x == 0)
        rbl_record_sample(&job, PARTS, &factors, entry, sums, filled);
}

} // namespace
