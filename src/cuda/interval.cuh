// The interval kernels on the GPU.
#include "../../../kernels_ru/arithmetic.cuh"

#include "cuda/launch.cuh"
#include "runtime/problems/entrywise.h"
#include "arith/operand.h"
#include "arith/wide.h"

namespace { // the formulas' types differ from one element type to the next

#include "arith/interval/end_sum.h"
#include "arith/interval/formulas.h"

constexpr int THREADS = 256;

// Takes the lowest digit off a number in mixed radix.
__device__ __forceinline__ int64_t take_digit(int64_t &number, int64_t radix) {
    const int64_t rest = number < radix ? 0 : (uint64_t)number / (uint64_t)radix, digit = number - rest * radix;
    number = rest;
    return digit;
}

// A thread of a product's step loads several entries of a column before it stores any, to keep memory busy.
__host__ __device__ constexpr int entries_for(rbl_interval_op op) {
    return op < RBL_INTERVAL_GATHER ? 4 / PARTS : 1;
}

// `spacing` threads share each column.
template <rbl_interval_op OP>
__global__ void __launch_bounds__(THREADS)
    map_entries(const __grid_constant__ rbl_interval_map map, int64_t spacing, int64_t count) {
    constexpr int ENTRIES = entries_for(OP);
    for (int64_t item = blockIdx.x * (int64_t)THREADS + threadIdx.x; item < count;
         item += gridDim.x * (int64_t)THREADS) {
        int64_t member = item;
        const int64_t first = take_digit(member, spacing), line = member, j = take_digit(member, map.cols);
        const map_columns at = map_columns_of(&map, member, j);
        box x[ENTRIES], y[ENTRIES];
#pragma unroll
        for (int e = 0; e < ENTRIES && OP < RBL_INTERVAL_GATHER; e++) {
            const int64_t i = first + e * spacing < map.rows ? first + e * spacing : first;
            x[e] = load_box(at.x, i);
            y[e] = load_box(at.y, i);
        }
#pragma unroll
        for (int e = 0; e < ENTRIES; e++) {
            const int64_t i = first + e * spacing;
            if (i >= map.rows)
                break;
            rbl_finding finding;
            if constexpr (OP < RBL_INTERVAL_GATHER)
                finding = product_step(OP, &map, &at, i, x[e], y[e]);
            else
                finding = other_step(&map, &at, i);
            const rbl_finding_key key = (rbl_finding_key)(line * map.rows + i) * RBL_FINDING_KINDS + finding;
            if (finding && map.least_key && key < *(volatile rbl_finding_key *)map.least_key)
                atomicMin(map.least_key, key);
        }
    }
}

template <rbl_interval_op OP>
void launch_map(rbl_call *call, const rbl_interval_map *map) {
    const int64_t spacing = rbl_pieces(map->rows, entries_for(OP)), count = spacing * map->cols * map->members;
    launch(call, map_entries<OP>, grid_for(rbl_pieces(count, THREADS)), THREADS, 0, *map, spacing, count);
}

void run_map(rbl_call *call, const rbl_interval_map *map) {
    switch (map->op) {
#define OWN_KERNEL(op)                                                                                                 \
    case op:                                                                                                           \
        return launch_map<op>(call, map);
        PRODUCT_STEPS(OWN_KERNEL)
    default:
        return launch_map<RBL_INTERVAL_GATHER>(call, map);
    }
}

__global__ void __launch_bounds__(THREADS) sum_ends(const __grid_constant__ rbl_end_product p, int64_t count) {
    for (int64_t place = blockIdx.x * (int64_t)THREADS + threadIdx.x; place < count;
         place += gridDim.x * (int64_t)THREADS) {
        int64_t member = place;
        const int64_t i = take_digit(member, p.m), j = take_digit(member, p.n), layer = take_digit(member, p.layers);
        if (has_finite_radius(column_of(&p.radius, member, j, 0), i))
            continue;
        const factor a = factor_of(&p.a, member, p.a_is_conjugated), b = factor_of(&p.b, member, p.b_is_conjugated);
        const rbl_range terms = terms_of_layer(&p, layer);
        reach re = {0, 0}, im = {0, 0};
        for (int64_t l = terms.begin; l < terms.end; l++)
            add_term(&re, &im, factor_entry(&a, i, l), factor_entry(&b, l, j));
        store_box(columns_of(&p.sums, member, j, layer * p.layer_step), i, box_of_sum(re, im));
    }
}

void multiply_ends(rbl_call *call, const rbl_end_product *p) {
    const int64_t count = p->m * p->n * p->layers * p->members;
    launch(call, sum_ends, grid_for(rbl_pieces(count, THREADS)), THREADS, 0, *p, count);
}

} // namespace

extern "C" const rbl_interval_kernels RBL_KERNEL(interval) = {run_map, multiply_ends};
