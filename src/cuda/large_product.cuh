// The kernels of large interval products on the GPU. Like the other interval kernels, they only round up.
#pragma once

#include "arith/atomic.h"
#include "arith/operand.h"
#include "arith/wide.h"
#include "cuda/entrywise.cuh"
#include "cuda/interval/survey.cuh"
#include "cuda/ptx.cuh"

namespace { // the formulas' types differ from one element type to the next

#include "arith/interval/sign_split.h"

// Of the lanes that want the same products, only the first reports them.
__device__ __forceinline__ void report_wanted(const rbl_large_product &p, unsigned wanted) {
    if (wanted && __ffs(__match_any_sync(__activemask(), wanted)) - 1 == threadIdx.x % WARP)
        rbl_atomic_or(&p.report->wanted, wanted);
}

constexpr int FINISH_THREADS = 128;

// Prefetches the products of the entry that is `ahead` columns further on.
__device__ __forceinline__ void prefetch_products(const rbl_large_product &p, const product_column &at, int64_t i,
                                                  int ahead) {
    const int64_t place = (i + ahead * p.sides[0].lines) * PARTS;
    for (int plane = 0; plane < 2; plane++)
        if (at.byte_sums[plane])
            prefetch_to_l2(at.byte_sums[plane] + i * PARTS + ahead * p.sides[0].padded_lines);
    prefetch_to_l2(at.upper + place);
    if (p.ready & RBL_LOWER_PRODUCT)
        prefetch_to_l2(at.lower + place);
    if (p.ready & RBL_RADIUS_PRODUCT)
        prefetch_to_l2(at.radius + place);
}

// A thread keeps its row's survey in registers, and finishes that row's entries in a strip of columns.
__global__ void __launch_bounds__(FINISH_THREADS, 4)
    finish_strips(const __grid_constant__ rbl_large_product p, int strip_columns, unsigned down, unsigned across) {
    constexpr int AHEAD = 2;
    const int64_t i = blockIdx.x % down * (int64_t)FINISH_THREADS + threadIdx.x, member = blockIdx.x / down / across;
    const int64_t first = blockIdx.x / down % across * (int64_t)strip_columns;
    const int columns = (int)rbl_min(strip_columns, p.sides[1].lines - first);
    follow_earlier_kernels();
    if (i >= p.sides[0].lines)
        return;
    product_column at = product_column_of(&p, member, first);
    for (int ahead = 0; ahead < min(AHEAD, columns); ahead++)
        prefetch_products(p, at, i, ahead);
    const rbl_line_survey row = p.sides[0].surveys[member * p.sides[0].lines + i];
    if (rbl_has_bad_entries(p.report))
        return;
    unsigned wanted = 0;
#pragma unroll 1
    for (int left = columns; left > 0; left--, move_to_next_column(&p, &at)) {
        if (left > AHEAD)
            prefetch_products(p, at, i, AHEAD);
        wanted |= finish_entry(&p, &row, &at, i);
    }
    report_wanted(p, wanted);
}

void finish(rbl_call *call, const rbl_large_product *p) {
    constexpr int MOST_STRIP_COLUMNS = 16, ENOUGH_THREADS = 1 << 16;
    const int64_t rows = p->sides[0].lines, cols = p->sides[1].lines;
    const int strip_columns = (int)rbl_min(rbl_pieces(rows * cols * p->members, ENOUGH_THREADS), MOST_STRIP_COLUMNS);
    const unsigned down = (unsigned)rbl_pieces(rows, FINISH_THREADS),
                   across = (unsigned)rbl_pieces(cols, strip_columns);
    launch_dependent<finish_strips>(call, {down * across * (unsigned)p->members, FINISH_THREADS}, *p, strip_columns,
                                    down, across);
}

struct SplitLeft : LoadsAsItGoes {
    rbl_large_product p;

    __device__ void apply(int64_t member, int64_t i, int64_t l, int) const {
        const factor left = factor_of_side(&p, 0, member);
        split_left_entry(&p, &left, member, i, l);
    }
};

// Each block is one warp, and writes the list of one column.
__global__ void write_lists(const __grid_constant__ rbl_large_product p) {
    const int64_t member = blockIdx.x / p.sides[1].lines, j = blockIdx.x % p.sides[1].lines;
    uint16_t *list = list_of_column(&p, member, j);
    if (!list)
        return;
    const factor right = factor_of_side(&p, 1, member);
    int count = 0;
    for (int first = 0; first < p.k; first += WARP) {
        const int l = first + threadIdx.x;
        const bool is_mine = l < p.k && is_listed(factor_entry(&right, j, l));
        const unsigned found = __ballot_sync(ALL_LANES, is_mine);
        if (is_mine)
            list[1 + count + __popc(found & ((1U << threadIdx.x) - 1))] = (uint16_t)l;
        count += __popc(found);
    }
    if (threadIdx.x == 0)
        list[0] = (uint16_t)count;
}

void split_left(rbl_call *call, const rbl_large_product *p) {
    for_each_entry(call, rbl_whole_domain(p->sides[0].lines, p->k, p->members), SplitLeft{{}, *p});
    launch(call, write_lists, (unsigned)(p->members * p->sides[1].lines), WARP, 0, *p);
}

struct SplitRight : LoadsAsItGoes {
    rbl_large_product p;
    rbl_product_end end;

    __device__ void apply(int64_t member, int64_t l, int64_t j, int) const {
        const factor right = factor_of_side(&p, 1, member);
        split_right_entry(&p, &right, end, member, l, j);
    }
};

void split_right(rbl_call *call, const rbl_large_product *p, rbl_product_end end) {
    for_each_entry(call, rbl_whole_domain(p->k, p->sides[1].lines, p->members), SplitRight{{}, *p, end});
}

// Each strip of rows counts as a member of the domain. So a strip is finished in every column before the next one
// starts, and its pieces stay in the cache.
struct FinishSplit : LoadsAsItGoes {
    static constexpr int STRIP = 128 / PARTS;
    rbl_large_product p;

    __device__ correction correction_of(int64_t member, int64_t i, int64_t j) const {
        const factor right = factor_of_side(&p, 1, member);
        const uint16_t *list = list_of_column(&p, member, j);
        const int count = list ? list[0] : 0;
        correction fix = {};
#pragma unroll(8 / PARTS / PARTS)
        for (int at = 1; at <= count; at++) {
            const int l = list[at];
            const rectangle b = factor_entry(&right, j, l);
#pragma unroll
            for (int left_part = 0; left_part < PARTS; left_part++) {
                const real *pieces = pieces_at(&p, 0, member, i, (l * PARTS + left_part) * PIECES_OF_AN_INTERVAL);
                const real above = pieces[0], below = pieces[p.sides[0].pieces.column_step];
#pragma unroll
                for (int part = 0; part < PARTS; part++)
                    if (const interval y = partner_of(b, left_part, part); !RBL_COMPLEX || has_zero_inside(y))
                        correct_term(above, below, y, &fix.lower[part], &fix.upper[part], &fix.overlap);
            }
        }
        return fix;
    }

    __device__ void apply(int64_t member, int64_t in_strip, int64_t j, int) const {
        const int64_t rows = p.sides[0].lines, i = take_digit(member, rbl_pieces(rows, STRIP)) * STRIP + in_strip;
        if (i >= rows)
            return;
        const correction fix = correction_of(member, i, j);
        const product_column at = product_column_of(&p, member, j);
        report_wanted(p, finish_split_entry(&p, &p.sides[0].surveys[member * rows + i], &at, member, i, j, &fix));
    }
};

void finish_split(rbl_call *call, const rbl_large_product *p) {
    const int64_t strips = rbl_pieces(p->sides[0].lines, FinishSplit::STRIP);
    for_each_entry(call, rbl_whole_domain(FinishSplit::STRIP, p->sides[1].lines, strips * p->members),
                   FinishSplit{{}, *p});
}

} // namespace

extern "C" const rbl_large_product_kernels RBL_KERNEL(large_product) = {
    BLOCK_LINES, BLOCK_TERMS, survey, rbl_gpu_byte_sums, finish, split_left, split_right, finish_split};
