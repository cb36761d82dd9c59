// The bytes of a large interval product, as the int8 tensor cores take them.
#pragma once

#include "cuda/bytes/planes.cuh"
#include "runtime/problems/large_product.h"

// Writes p->byte_sums. One kernel serves every type.
extern "C" void rbl_gpu_byte_sums(rbl_call *call, const rbl_large_product *p);

namespace {

__host__ __device__ __forceinline__ byte_planes planes_of(const rbl_large_product &p) {
    return {{p.sides[0].bytes, p.sides[1].bytes},
            {p.sides[0].padded_lines, p.sides[1].padded_lines},
            p.padded_terms,
            (int)p.members * p.planes};
}

// Four threads of the product hold 16 sums each out of 64 rows, and store four sums at a time. If the rows of bytes are
// permuted like this, each such store fills 64 adjacent bytes. The permutation is its own inverse.
__device__ __forceinline__ int shuffled_row(int row) {
    return (row & ~60) | (row & 12) << 2 | (row & 48) >> 2;
}

} // namespace
