// The leaves of the tree of pairs in arith/order/matvec.h: chains, chunks, and sums that an earlier kernel left.
// A leaf covers 2^term_bits terms and is summed by WIDTH neighbouring threads. Whole warps call sum().
#pragma once

#include "arith/order/matvec.h"
#include "cuda/level2/access.cuh"
#include "cuda/shuffle.cuh"

namespace {

// The most blocks on a multiprocessor that still leave each thread the registers for all its loads.
constexpr int USUAL_RESIDENT_BLOCKS = sizeof(element) == 4 ? 4 : sizeof(element) == 8 ? 3 : 2;

// The sum that a thread is working on.
struct sum_place {
    int64_t member, index, index_in_batch;
    rbl_range terms;
    element *a;
    const element *x;
    int turns;
};

// Adds neighbours, then neighbouring pairs, and so on.
template <int COUNT>
__device__ __forceinline__ element add_in_pairs(const element *values, int stride = 1) {
    if constexpr (COUNT == 1)
        return *values;
    else
        return element_add(add_in_pairs<COUNT / 2>(values, stride),
                           add_in_pairs<COUNT / 2>(values + COUNT / 2 * stride, stride));
}

// A butterfly reduction over each WIDTH neighbouring threads. All of them get the result.
template <int WIDTH>
__device__ __forceinline__ element fold_threads(element value) {
#pragma unroll
    for (int half = WIDTH / 2; half > 0; half /= 2)
        value = element_add(value, exchanged(value, half));
    return value;
}

struct chain_leaves {
    static constexpr int WIDTH = 1;
    static constexpr int RESIDENT_BLOCKS = USUAL_RESIDENT_BLOCKS;
    static constexpr bool READS_ACROSS_SUMS = true;
    sum_pattern pattern;
    int term_bits = bits_for(CHAIN);

    template <bool FULL>
    static __device__ __forceinline__ element chain(const rbl_matvec_problem &problem, const sum_place &place,
                                                    int64_t start, window stored) {
        row_walker walker(problem.a, place.a, place.index, start);
        element a[CHAIN], sum = zero_element();
#pragma unroll
        for (int j = 0; j < CHAIN; j++) {
            const element *entry = walker.next();
            a[j] = FULL || stored.has(j) ? load_entry<FULL>(entry) : zero_element();
        }
        const element *x = place.x + start * problem.x.increment;
#pragma unroll
        for (int j = 0; j < CHAIN; j++, x += problem.x.increment)
            sum = add_term(sum, a[j], turned(FULL || stored.has(j) ? load_factor(x) : zero_element(), place.turns));
        return sum;
    }

    __device__ __forceinline__ element sum(const rbl_matvec_problem &problem, const sum_place &place,
                                           rbl_range terms) const {
        if (is_empty(terms))
            return zero_element();
        const int64_t start = terms.begin & -(int64_t)CHAIN;
        const window stored(terms, start, CHAIN);
        return __all_sync(__activemask(), stored.size() == CHAIN && moves_whole(place.a))
                   ? chain<true>(problem, place, start, stored)
                   : chain<false>(problem, place, start, stored);
    }
};

// THREADS threads share the LANES running sums of a chunk. Short columns use fewer threads, each with several sums.
template <int THREADS>
struct chunk_leaves {
    static constexpr int WIDTH = THREADS, OWN_LANES = LANES / WIDTH, LOADS = 16;
    static constexpr int RESIDENT_BLOCKS = OWN_LANES > 1 && sizeof(element) == 8 ? 4 : USUAL_RESIDENT_BLOCKS;
    static constexpr bool READS_ACROSS_SUMS = false;
    sum_pattern pattern;
    int term_bits;

    template <bool FULL>
    static __device__ __forceinline__ void add_rows(const rbl_matvec_problem &problem, const sum_place &place,
                                                    const element *column, int64_t row, window stored,
                                                    element (&lanes)[OWN_LANES]) {
        constexpr int COUNT = FULL ? LOADS : LOADS / 2;
        element a[COUNT];
#pragma unroll
        for (int i = 0; i < COUNT; i++)
            a[i] = FULL || stored.has(i * WIDTH) ? load_entry<FULL>(column + row + i * WIDTH) : zero_element();
        const element *x = place.x + row * problem.x.increment;
#pragma unroll
        for (int i = 0; i < COUNT; i++, x += WIDTH * problem.x.increment)
            lanes[i % OWN_LANES] =
                add_term(lanes[i % OWN_LANES], conjugated_if(conjugates_columns(&problem), a[i]),
                         turned(FULL || stored.has(i * WIDTH) ? load_factor(x) : zero_element(), place.turns));
    }

    __device__ __forceinline__ element sum(const rbl_matvec_problem &problem, const sum_place &place,
                                           rbl_range terms) const {
        const element *column = place.a + rbl_stored_offset(&problem.a, 0, place.index);
        element lanes[OWN_LANES] = {};
        const int64_t end = is_empty(terms) ? 0 : terms.end;
#pragma unroll 1
        for (int64_t row = (terms.begin & -(int64_t)LANES) + threadIdx.x % WIDTH; row < end;) {
            constexpr int REACH = (LOADS - 1) * WIDTH + 1;
            const window stored(terms, row, REACH);
            if (__all_sync(__activemask(), stored.size() == REACH && moves_whole(column))) {
                add_rows<true>(problem, place, column, row, stored, lanes);
                row += LOADS * WIDTH;
            } else {
                add_rows<false>(problem, place, column, row, stored, lanes);
                row += LOADS / 2 * WIDTH;
            }
        }
#pragma unroll
        for (int half = OWN_LANES / 2; half > 0; half /= 2)
#pragma unroll
            for (int l = 0; l < half; l++)
                lanes[l] = element_add(lanes[l], lanes[l + half]);
        return fold_threads<WIDTH>(lanes[0]);
    }
};

// Sums over aligned pieces of 2^piece_bits terms. The first piece in which a sum has a term is in that sum's slot 0.
struct partial_sums {
    element *values;
    int64_t sums_in_batch;
    int piece_bits;

    __device__ __forceinline__ element *at(int64_t index_in_batch, rbl_range terms, int64_t piece) const {
        return values + (piece - (terms.begin >> piece_bits)) * sums_in_batch + index_in_batch;
    }
};

struct partial_leaves {
    static constexpr int WIDTH = 1, PIECES = 8;
    static constexpr int RESIDENT_BLOCKS = USUAL_RESIDENT_BLOCKS;
    static constexpr bool READS_ACROSS_SUMS = true;
    sum_pattern pattern;
    partial_sums partials;
    int term_bits = partials.piece_bits + bits_for(PIECES);

    __device__ __forceinline__ element sum(const rbl_matvec_problem &, const sum_place &place, rbl_range terms) const {
        if (is_empty(terms))
            return zero_element();
        const rbl_range pieces = {terms.begin >> partials.piece_bits, ((terms.end - 1) >> partials.piece_bits) + 1};
        const int64_t start = pieces.begin & -(int64_t)PIECES;
        const window written(pieces, start, PIECES);
        element values[PIECES];
#pragma unroll
        for (int p = 0; p < PIECES; p++)
            values[p] = written.has(p) ? load_entry<true>(partials.at(place.index_in_batch, place.terms, start + p))
                                       : zero_element();
        return add_in_pairs<PIECES>(values);
    }
};

} // namespace
