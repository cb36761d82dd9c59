// Reading and writing a matrix that a kernel passes over once.
#pragma once

#include "arith/operand.h"
#include "arith/ranges.h"
#include "cuda/launch.cuh"

#include <algorithm>
#include <type_traits>

namespace {

constexpr int BLOCK_THREADS = 256;

// The least b with 2^b >= count.
constexpr int bits_for(int64_t count) {
    int bits = 0;
    while (((int64_t)1 << bits) < count)
        bits++;
    return bits;
}

using real_pair = std::conditional_t<RBL_BINARY64, double2, float2>;

// Whether entries may be loaded and stored whole. A complex array need only be aligned to one real.
__device__ __forceinline__ bool moves_whole(const element *array) {
    return !RBL_COMPLEX || is_aligned(array, sizeof(element));
}

template <bool WHOLE>
__device__ __forceinline__ element load_entry(const element *from) {
    if (!RBL_COMPLEX)
        return make_element(__ldcs((const real *)from), 0);
    if (!WHOLE)
        return make_element(__ldcs((const real *)from), __ldcs((const real *)from + 1));
    const real_pair pair = __ldcs((const real_pair *)from);
    return make_element(pair.x, pair.y);
}

// The matrix is read with streaming loads, but vectors are reused, so these loads keep them in the cache.
__device__ __forceinline__ element load_factor(const element *from) {
    return make_element(__ldg((const real *)from), RBL_COMPLEX ? __ldg((const real *)from + 1) : 0);
}

template <bool WHOLE>
__device__ __forceinline__ void store_entry(element *to, element value) {
    if (RBL_COMPLEX && WHOLE)
        *(real_pair *)to = {real_part(value), imaginary_part(value)};
    else
        *to = value;
}

// Steps along a row of a view. In packed storage the step grows or shrinks from each column to the next.
struct row_walker {
    element *entry;
    int64_t step, growth;

    __device__ __forceinline__ row_walker(const rbl_matrix &matrix, element *data, int64_t i, int64_t j)
        : entry(data + rbl_stored_offset(&matrix, i, j)), step(matrix.ld + matrix.ld_growth * j),
          growth(matrix.ld_growth) {}

    __device__ __forceinline__ element *next() {
        element *here = entry;
        entry += step;
        step += growth;
        return here;
    }
};

// The indices from `start` to start + count - 1 that lie in a range, counted from `start`.
struct window {
    int begin, end;

    __device__ __forceinline__ window(rbl_range range, int64_t start, int count)
        : begin((int)rbl_min(rbl_max(range.begin - start, 0), count)),
          end((int)rbl_min(rbl_max(range.end - start, 0), count)) {}

    __device__ __forceinline__ bool has(int index) const { return index >= begin && index < end; }
    __device__ __forceinline__ int size() const { return end - begin; }
};

} // namespace
