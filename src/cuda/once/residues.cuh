// Scales the lines of a tile to integers, and writes their residues (papers/exact.md, lemmas 4 and 6).
#pragma once

#include "arith/exact/product/mend.h"
#include "cuda/once/layout.cuh"

namespace {

// A thread takes 16 real numbers from a block of terms, so a line has 8 threads, or 16 if it is complex.
constexpr int RESIDUE_THREADS = 256, RESIDUE_RESIDENT_BLOCKS = 3, LINE_CHUNKS = BLOCK_TERMS / CHUNK;

__host__ __device__ __forceinline__ int residue_blocks(const rbl_residue_job &job, int side, int parts) {
    return (int)(job.tile.padded_lines[side] / (RESIDUE_THREADS / LINE_CHUNKS / parts));
}

// An integer is eight bytes, shifted left by a whole number of bytes, with a sign. Its residue is a dot product of
// those bytes with eight weights, so a modulus has a set of weights for each shift and sign.
__host__ __device__ __forceinline__ int weight_sets(const rbl_residue_job &job, int side) {
    return 2 * (job.bits[side] / 8 + 1);
}

// The left side's weights include the modulus's inverse, so the sums need no further multiplication.
__device__ void fill_weights(const rbl_residue_job &job, int side, uint2 *weights, divisor *divisors) {
    const int modulus = threadIdx.x / 2, negative = threadIdx.x % 2, sets = weight_sets(job, side);
    if (modulus >= job.moduli.count)
        return;
    const divisor by = divisors[modulus] = divisor::of(job.moduli.modulus[modulus]);
    const uint32_t first = side == RBL_LEFT ? job.moduli.inverse[modulus] : 1;
    uint32_t power = negative ? job.moduli.modulus[modulus] - first : first;
    uint64_t window = 0;
    for (int shift = -7; 2 * shift < sets; shift++) {
        window = window >> 8 | (uint64_t)power << 56;
        power = by.remainder(256 * power);
        if (shift >= 0)
            weights[modulus * sets + 2 * shift + negative] = {(uint32_t)window, (uint32_t)(window >> 32)};
    }
}

// An integer's eight bytes, and where its set of weights lies among those of a modulus.
struct cut_number {
    uint32_t low, high;
    uint32_t offset; // in bytes, which saves a shift for each modulus

    // A number below 2^19 that is congruent to the integer.
    __device__ __forceinline__ uint32_t folded(const uint2 *weights) const {
        const uint2 weight = *(const uint2 *)((const char *)weights + offset);
        return __dp4a(low, weight.x, __dp4a(high, weight.y, 0U));
    }
};

// value 2^scale, truncated to an integer. If that loses bits, `flag` is set in the flags.
__device__ __forceinline__ cut_number cut_to_integer(double value, int scale, uint32_t flag, uint32_t &flags) {
    const rbl_fields x = rbl_fields_of(value);
    const int up = max(x.exponent + scale, 0), down = min(up - (x.exponent + scale), 63);
    const uint64_t kept = x.significand >> down, bytes = kept << (up & 7);
    flags |= kept << down != x.significand ? flag : 0;
    return {(uint32_t)bytes, (uint32_t)(bytes >> 32), 2U * (up & ~7) | 8U * x.negative};
}

// Stores the planes of modulus t for eight complex terms, whose real parts come first. Returns the next plane's place.
__device__ __forceinline__ uint8_t *store_split(const rbl_moduli &moduli, int t, divisor by, const uint2 *weights,
                                                const cut_number (&numbers)[CHUNK], uint8_t *place,
                                                int64_t plane_bytes) {
    constexpr int TERMS = CHUNK / 2;
    const auto store = [&](auto value) {
        *(uint2 *)place = {word_of(value, 0), word_of(value, 4)};
        place += plane_bytes;
    };
    uint32_t real[TERMS], imaginary[TERMS];
#pragma unroll
    for (int e = 0; e < TERMS; e++) {
        real[e] = numbers[e].folded(weights);
        imaginary[e] = by.remainder(numbers[TERMS + e].folded(weights));
    }
#pragma unroll
    for (int plane = 0; plane < 2; plane++) {
        const uint32_t weight = rbl_imaginary_weight(&moduli, t, plane);
        store([&](int e) { return by.remainder(real[e] + imaginary[e] * weight); });
    }
    if (t >= RBL_ROOTED_MODULI)
        store([&](int e) { return imaginary[e]; });
    return place;
}

// The blocks of the left side come first. A line's threads take its terms in turn, which suits either layout of the
// factor. That permutes the terms, which does no harm, since both sides do the same.
template <int PARTS>
__global__ void __launch_bounds__(RESIDUE_THREADS, RESIDUE_RESIDENT_BLOCKS)
    write_residues(const __grid_constant__ rbl_residue_job job) {
    constexpr int LANES = LINE_CHUNKS * PARTS, TERMS = CHUNK / PARTS;
    extern __shared__ uint2 weights[];
    __shared__ divisor divisors[RBL_MOST_MODULI];
    const int left_blocks = residue_blocks(job, RBL_LEFT, PARTS), side = blockIdx.x >= left_blocks;
    fill_weights(job, side, weights, divisors);
    follow_earlier_kernels();
    if (blockIdx.x == 0 && blockIdx.y == 0 && threadIdx.x == 0)
        *job.tile.undecided = 0;

    const byte_planes planes = planes_of(job);
    const int lane = threadIdx.x % LANES,
              in_tile = ((blockIdx.x - side * left_blocks) * RESIDUE_THREADS + threadIdx.x) / LANES;
    const int64_t index = job.tile.lines[side].begin + in_tile, plane_bytes = planes.plane_bytes(side);
    const rbl_line line = index < job.tile.lines[side].end ? job.lines[side][index] : rbl_line{};
    const int sets = weight_sets(job, side), scale = job.bits[side] - line.top;
    uint8_t *const start =
        (uint8_t *)planes.chunk_at(side, 0, side == RBL_LEFT ? plane_row(in_tile) : in_tile, lane / PARTS) +
        lane % PARTS * TERMS;
    uint32_t listed = 0, unlisted = 0; // once the list is full, a thread adds its further cuts to the count at the end
    __syncthreads();

    for (int block = blockIdx.y; block < planes.term_blocks(); block += gridDim.y) {
        double values[CHUNK] = {};
#pragma unroll
        for (int part = 0; part < PARTS; part++)
            if (line.width)
                rbl_read_terms(&job.product, side, job.members.begin, index, part,
                               job.tile.terms.begin + block * BLOCK_TERMS + lane, LANES, TERMS, values + part * TERMS);
        cut_number numbers[CHUNK];
        uint32_t flags = 0;
#pragma unroll
        for (int e = 0; e < CHUNK; e++)
            numbers[e] = cut_to_integer(values[e], scale, 1 << e, flags);

        uint8_t *place = start + (int64_t)block * BLOCK_BYTES;
#pragma unroll 1
        for (int t = 0; t < job.moduli.count; t++) {
            const divisor by = divisors[t];
            if constexpr (PARTS == 2) {
                place = store_split(job.moduli, t, by, weights + t * sets, numbers, place, plane_bytes);
            } else {
                *(uint4 *)place = chunk_of([&](int e) { return by.remainder(numbers[e].folded(weights + t * sets)); });
                place += plane_bytes;
            }
        }

        if (listed >= RBL_LISTED_CUTS)
            unlisted += __popc(flags);
        else if (flags)
            for (listed = rbl_count(&job.tile.cuts[side][in_tile], __popc(flags)); flags && listed < RBL_LISTED_CUTS;
                 flags &= flags - 1) {
                const int e = __ffs(flags) - 1,
                          term = job.tile.terms.begin + block * BLOCK_TERMS + lane + e % TERMS * LANES;
                rbl_listed_cuts(&job.tile, side, index)[listed++] = 2 * term + e / TERMS;
            }
    }
    if (unlisted)
        rbl_count(&job.tile.cuts[side][in_tile], unlisted);
}

// Clears the counts of cuts, with one block for each side. The survey has done this for the first tile.
__global__ void clear_cuts(const __grid_constant__ rbl_residue_tile tile) {
    admit_next_kernel();
    wait_for_earlier_kernels();
    for (int at = threadIdx.x; at < rbl_length(tile.lines[blockIdx.x]); at += blockDim.x)
        tile.cuts[blockIdx.x][at] = 0;
}

} // namespace
