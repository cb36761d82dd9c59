// The survey of the lines of a large interval product. A block takes a few whole lines of one side through both passes,
// so that one launch does it all.
#pragma once

#include "cuda/dependent.cuh"
#include "cuda/interval/byte_sums.cuh"

namespace {

#include "arith/interval/end_sum.h"
#include "arith/interval/line_survey.h"

constexpr int SURVEY_THREADS = 512, WORD_TERMS = 4, MOST_BLOCK_LINES = 32;

// How the blocks share a side. Neighbouring threads take neighbouring entries, along a line or across the lines.
struct side_shape {
    bool is_along;
    int block_lines; // a power of two
    unsigned blocks; // for each member
};

struct survey_shape {
    side_shape sides[2];
};

// Combines the words of all the threads of a line, and gives each of them the result. `shared` starts as zeros.
template <class Word, int COUNT, class Combine, class CombineShared>
__device__ __forceinline__ void gather(Word (&words)[COUNT], side_shape shape, Word *shared, Combine combine,
                                       CombineShared combine_shared) {
    const int lines_in_warp = shape.is_along ? 1 : shape.block_lines;
    for (int distance = lines_in_warp; distance < WARP; distance *= 2)
#pragma unroll
        for (int w = 0; w < COUNT; w++)
            words[w] = combine(words[w], __shfl_xor_sync(ALL_LANES, words[w], distance));
    if (threadIdx.x % WARP < lines_in_warp)
#pragma unroll
        for (int w = 0; w < COUNT; w++)
            combine_shared(shared + w, words[w]);
    __syncthreads();
#pragma unroll
    for (int w = 0; w < COUNT; w++)
        words[w] = shared[w];
}

// One line, as read by one of the `threads` threads that share it.
struct line_reader {
    const real *lo, *hi;
    int64_t lo_step, hi_step;
    int k, thread, threads; // k is 0 past the last line

    // Past the end, a term is zero, which changes no extreme and no count.
    __device__ interval term(int l, int part) const {
        return l < k ? make_interval(__ldg(lo + l * lo_step + part), __ldg(hi + l * hi_step + part))
                     : point_interval(0);
    }
};

template <int SIDE>
__device__ __forceinline__ line_extremes find_extremes(const line_reader &line, column midpoints) {
    constexpr int ENTRIES = WORD_TERMS / PARTS;
    line_extremes all = {};
    for (int first = line.thread; first < line.k; first += ENTRIES * line.threads) {
        interval x[WORD_TERMS];
#pragma unroll
        for (int t = 0; t < WORD_TERMS; t++)
            x[t] = line.term(first + t / PARTS * line.threads, t % PARTS);
#pragma unroll
        for (int t = 0; t < WORD_TERMS; t++) {
            const int l = first + t / PARTS * line.threads;
            const term_sizes term = sizes_of(x[t], midpoint(x[t]), SIDE);
            const line_extremes found = extremes_of(x[t], term);
#pragma unroll
            for (int w = 0; w < EXTREME_WORDS; w++)
                all.word[w] = max(all.word[w], found.word[w]);
            if (midpoints.first && l < line.k)
                midpoints.first[l * midpoints.step + t % PARTS] = term.mid;
        }
    }
    return all;
}

// The second pass. It runs backwards, since the end of the first pass may still be in the cache.
template <int SIDE>
__device__ __forceinline__ line_counts write_bytes(const rbl_large_product &p, const line_reader &line, int member,
                                                   int number, const line_extremes &extremes) {
    constexpr int COPIES = SIDE == 0 ? PARTS : 1, CHUNK_WORDS = CHUNK / WORD_TERMS;
    const double bulk_scale = scale_of(&extremes, RBL_BULK), radius_scale = scale_of(&extremes, RBL_RADIUS);
    const int words = line.k ? (int)rbl_pieces(rbl_max(p.k * PARTS, p.padded_terms), WORD_TERMS) : 0;
    const int planes[2] = {(int)plane_of_size(&p, SIDE, member, 0), (int)plane_of_size(&p, SIDE, member, 1)};
    line_counts all = {};
    for (int word = words - 1 - line.thread; word >= 0; word -= line.threads) {
        interval x[WORD_TERMS];
#pragma unroll
        for (int t = 0; t < WORD_TERMS; t++)
            x[t] = line.term(word * (WORD_TERMS / PARTS) + t / PARTS, t % PARTS);
        uint32_t bytes[2] = {0, 0};
#pragma unroll
        for (int t = 0; t < WORD_TERMS; t++) {
            const line_counts found = counts_of(x[t], sizes_of(x[t], midpoint(x[t]), SIDE), bulk_scale, radius_scale);
#pragma unroll
            for (int w = 0; w < COUNT_WORDS; w++)
                all.word[w] += found.word[w];
            bytes[RBL_BULK] |= (uint32_t)found.word[BYTES] << 8 * t;
            bytes[RBL_RADIUS] |= (uint32_t)found.word[SIZE_WORDS + BYTES] << 8 * t;
        }
#pragma unroll
        for (int size = 0; size < 2; size++)
#pragma unroll
            for (int copy = 0; copy < COPIES; copy++)
                if (planes[size] >= 0) {
                    const int byte_line = SIDE == 0 ? shuffled_row(number * COPIES + copy) : number;
                    uint4 *chunk = planes_of(p).chunk_at(SIDE, planes[size], byte_line, word / CHUNK_WORDS);
                    ((uint32_t *)chunk)[word % CHUNK_WORDS] = copy ? with_pairs_swapped(bytes[size]) : bytes[size];
                }
    }
    return all;
}

struct block_words {
    line_extremes extremes[MOST_BLOCK_LINES];
    line_counts counts[MOST_BLOCK_LINES];
};

template <int SIDE>
__device__ __forceinline__ void survey_block(const rbl_large_product &p, side_shape shape, int member, int block,
                                             block_words &shared) {
    const rbl_product_side &side = p.sides[SIDE];
    const int threads = SURVEY_THREADS / shape.block_lines;
    const int in_block = shape.is_along ? threadIdx.x / threads : threadIdx.x % shape.block_lines;
    const int number = block * shape.block_lines + in_block;
    const factor x = factor_of(&side.ends, member, false);
    const line_reader line = {x.lo + number * x.steps[0][0],
                              x.hi + number * x.steps[1][0],
                              x.steps[0][1],
                              x.steps[1][1],
                              number < side.lines ? (int)p.k : 0,
                              (int)(shape.is_along ? threadIdx.x % threads : threadIdx.x / shape.block_lines),
                              threads};
    const rbl_view midpoints = rbl_transposed_view(side.midpoints);

    line_extremes extremes = find_extremes<SIDE>(line, column_of(&midpoints, member, number, 0));
    gather(
        extremes.word, shape, shared.extremes[in_block].word, [](uint32_t a, uint32_t b) { return max(a, b); },
        [](uint32_t *place, uint32_t value) { atomicMax(place, value); });
    line_counts counts = write_bytes<SIDE>(p, line, member, number, extremes);
    gather(
        counts.word, shape, shared.counts[in_block].word, [](int a, int b) { return a + b; },
        [](int *place, int value) { atomicAdd(place, value); });
}

__global__ void __launch_bounds__(SURVEY_THREADS, 2)
    survey_lines(const __grid_constant__ rbl_large_product p, const __grid_constant__ survey_shape shape) {
    __shared__ block_words shared;
    admit_next_kernel();
    if (threadIdx.x < sizeof shared / sizeof(int))
        ((int *)&shared)[threadIdx.x] = 0;
    static_assert(sizeof shared <= SURVEY_THREADS * sizeof(int));
    if (blockIdx.x == 0 && threadIdx.x == 0)
        p.report->bad_entry_of_c = RBL_NO_FINDING;
    __syncthreads();

    const unsigned left_blocks = shape.sides[0].blocks * (unsigned)p.members;
    const int side = blockIdx.x >= left_blocks;
    const unsigned in_side = blockIdx.x - (side ? left_blocks : 0);
    const side_shape mine = shape.sides[side];
    const int member = in_side / mine.blocks, block = in_side % mine.blocks;
    if (side == 0)
        survey_block<0>(p, mine, member, block, shared);
    else
        survey_block<1>(p, mine, member, block, shared);
    const int number = block * mine.block_lines + threadIdx.x;
    if (threadIdx.x < mine.block_lines && number < p.sides[side].lines)
        record_line(&p, side, member, number, &shared.extremes[threadIdx.x], &shared.counts[threadIdx.x]);
}

// Chooses how many lines a block takes. If threads run along the lines, it takes few, so that the second pass finds
// them in the cache, but enough that each thread's terms outweigh the cost of `gather`. If threads run across the
// lines, it takes whole cache lines. In either case it takes fewer if that is needed to fill the card.
side_shape shape_for(const rbl_call *call, const rbl_large_product *p, const rbl_product_side &side) {
    constexpr int ENOUGH_THREAD_TERMS = 16, CACHE_LINE = 128, SECTOR = 32;
    const int64_t most_lines = side.lines * p->members / (call->handle->gpu.multiprocessors * 3 / 4 + 1);
    side_shape shape = {side.ends.lo.column_step == 1, 1, 0};
    if (shape.is_along) {
        while (2 * shape.block_lines <= rbl_min(SURVEY_THREADS / WARP, most_lines) &&
               shape.block_lines * p->k * PARTS < ENOUGH_THREAD_TERMS * SURVEY_THREADS)
            shape.block_lines *= 2;
    } else {
        shape.block_lines = CACHE_LINE / sizeof(element);
        while (shape.block_lines * sizeof(element) > SECTOR && shape.block_lines > most_lines)
            shape.block_lines /= 2;
    }
    shape.blocks = (unsigned)rbl_pieces(side.lines, shape.block_lines);
    return shape;
}

void survey(rbl_call *call, const rbl_large_product *p) {
    const survey_shape shape = {{shape_for(call, p, p->sides[0]), shape_for(call, p, p->sides[1])}};
    cudaMemsetAsync(p->report, 0, sizeof *p->report, (cudaStream_t)call->handle->stream);
    launch(call, survey_lines, (shape.sides[0].blocks + shape.sides[1].blocks) * (unsigned)p->members, SURVEY_THREADS,
           0, *p, shape);
}

} // namespace
