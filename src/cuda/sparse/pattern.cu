// Checking and transposing a sparse matrix. A transposition is a stable radix sort of the entries by their columns.
#include "cuda/entrywise.cuh"
#include "runtime/problems/sparse.h"

namespace {

struct CheckIndices {
    static constexpr int ENTRIES = 4;
    rbl_sparse a;
    int *fault;

    __device__ bool load(int64_t, int64_t i, int64_t) const {
        return (i >= a.entries || rbl_is_column(&a, rbl_column_of_entry(&a, i))) &
               (i >= a.rows || rbl_are_entries(&a, rbl_entries_of_row(&a, i)));
    }

    __device__ void apply(int64_t, int64_t i, int64_t, bool is_valid) const {
        if (!is_valid || (i == 0 && !rbl_rows_span_entries(&a)))
            *fault = 1;
    }
};

constexpr int DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, MOST_RUNS = 4096, SHORTEST_RUN = 1024;

// One pass of the sort. A block of one warp takes each run of consecutive entries.
struct Pass {
    int64_t entries, run_length;
    int runs, shift;
    bool is_wide;
    const void *columns, *origins; // an entry's origin is its index in the matrix; null in the first pass
    void *sorted_columns, *sorted_origins;
    // `counts` holds each digit's count in each run, and after sum_counts its count in all earlier runs. `totals` holds
    // each digit's count in all runs.
    int64_t *counts, *totals;

    __device__ int digit_of(int64_t column) const { return (int)(column >> shift) % DIGITS; }
};

// The sum of the values of the lanes up to this one.
__device__ int64_t running_sum(int64_t value) {
    for (int distance = 1; distance < WARP; distance *= 2) {
        const int64_t below = __shfl_up_sync(ALL_LANES, value, distance);
        value += threadIdx.x >= distance ? below : 0;
    }
    return value;
}

__global__ void __launch_bounds__(WARP) count_digits(const Pass pass) {
    __shared__ unsigned counts[DIGITS];
    for (int digit = threadIdx.x; digit < DIGITS; digit += WARP)
        counts[digit] = 0;
    __syncwarp();
    const int64_t begin = blockIdx.x * pass.run_length, end = rbl_min(pass.entries, begin + pass.run_length);
#pragma unroll 4
    for (int64_t entry = begin + threadIdx.x; entry < end; entry += WARP)
        atomicAdd(&counts[pass.digit_of(rbl_load_index(pass.columns, pass.is_wide, entry))], 1);
    __syncwarp();
    for (int digit = threadIdx.x; digit < DIGITS; digit += WARP)
        pass.counts[digit * pass.runs + blockIdx.x] = counts[digit];
}

// A block takes each digit.
__global__ void __launch_bounds__(WARP) sum_counts(const Pass pass) {
    int64_t *counts = pass.counts + blockIdx.x * pass.runs, total = 0;
    for (int first = 0; first < pass.runs; first += WARP) {
        const int run = first + threadIdx.x;
        const int64_t count = run < pass.runs ? counts[run] : 0, sum = total + running_sum(count);
        if (run < pass.runs)
            counts[run] = sum - count;
        total = __shfl_sync(ALL_LANES, sum, WARP - 1);
    }
    pass.totals[blockIdx.x] = total;
}

__global__ void __launch_bounds__(WARP) move_entries(const Pass pass) {
    __shared__ int64_t next_place[DIGITS];
    int64_t total = 0;
    for (int digit = threadIdx.x; digit < DIGITS; digit += WARP) {
        const int64_t count = pass.totals[digit], sum = total + running_sum(count);
        next_place[digit] = sum - count + pass.counts[digit * pass.runs + blockIdx.x];
        total = __shfl_sync(ALL_LANES, sum, WARP - 1);
    }
    __syncwarp();
    const int64_t begin = blockIdx.x * pass.run_length, end = rbl_min(pass.entries, begin + pass.run_length);
    for (int64_t first = begin; first < end; first += WARP) {
        const bool exists = first + threadIdx.x < end;
        const int64_t entry = exists ? first + threadIdx.x : first;
        const int64_t column = rbl_load_index(pass.columns, pass.is_wide, entry);
        const int64_t origin = pass.origins ? rbl_load_index(pass.origins, pass.is_wide, entry) : entry;
        const int digit = pass.digit_of(column);
        const unsigned alike = __match_any_sync(ALL_LANES, exists ? digit : DIGITS);
        const int rank = __popc(alike & ((1U << threadIdx.x) - 1));
        const int64_t place = next_place[digit] + rank;
        __syncwarp();
        if (exists) {
            rbl_store_index(pass.sorted_columns, pass.is_wide, place, column);
            rbl_store_index(pass.sorted_origins, pass.is_wide, place, origin);
            if (rank == 0)
                next_place[digit] = place + __popc(alike);
        }
        __syncwarp();
    }
}

// How many of some sorted indices are less than a number.
__device__ int64_t count_below(const void *indices, bool is_wide, int64_t count, int64_t number) {
    int64_t low = 0;
    while (low < count) {
        const int64_t middle = (low + count) / 2;
        if (rbl_load_index(indices, is_wide, middle) < number)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

// Fills in the transpose. t.col_ind holds the sorted origins, and each thread replaces its own by a column index.
struct FillTranspose : LoadsAsItGoes {
    rbl_sparse a, t;
    const void *sorted_columns;
    int words; // the 32-bit words in a value

    __device__ void apply(int64_t, int64_t i, int64_t, int) const {
        if (i <= t.rows)
            rbl_store_index(t.row_ptr, t.is_wide, i, count_below(sorted_columns, t.is_wide, t.entries, i));
        if (i >= t.entries)
            return;
        const int64_t origin = rbl_column_of_entry(&t, i);
        rbl_store_index(t.col_ind, t.is_wide, i, count_below(a.row_ptr, a.is_wide, a.rows, origin + 1) - 1);
        for (int word = 0; word < words; word++) {
            ((int *)t.lo)[i * words + word] = ((const int *)a.lo)[origin * words + word];
            if (!t.is_point)
                ((int *)t.hi)[i * words + word] = ((const int *)a.hi)[origin * words + word];
        }
    }
};

} // namespace

extern "C" void rbl_gpu_check_sparse(rbl_call *call, const rbl_sparse *a, int *fault) {
    for_each_entry(call, rbl_whole_domain(rbl_max(a->entries, a->rows + 1), 1, 1), CheckIndices{*a, fault});
}

extern "C" void rbl_gpu_transpose_sparse(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t) {
    const int runs = (int)rbl_min(MOST_RUNS, a->entries / SHORTEST_RUN + 1);
    const size_t bytes = a->entries * rbl_index_size(a->is_wide);
    void *columns[2] = {rbl_temporary(call, bytes), rbl_temporary(call, bytes)};
    void *origins[2] = {(void *)t->col_ind, rbl_temporary(call, bytes)};
    Pass pass = {a->entries, rbl_pieces(a->entries, runs), runs, 0, a->is_wide, a->col_ind};
    pass.counts = (int64_t *)rbl_temporary(call, sizeof(int64_t) * DIGITS * runs);
    pass.totals = (int64_t *)rbl_temporary(call, sizeof(int64_t) * DIGITS);
    int passes = 1;
    while (a->cols > 0 && (a->cols - 1) >> (passes * DIGIT_BITS))
        passes++;
    for (int left = passes - 1; left >= 0; left--, pass.shift += DIGIT_BITS) {
        pass.sorted_columns = columns[left % 2];
        pass.sorted_origins = origins[left % 2];
        launch(call, count_digits, runs, WARP, 0, pass);
        launch(call, sum_counts, DIGITS, WARP, 0, pass);
        launch(call, move_entries, runs, WARP, 0, pass);
        pass.columns = pass.sorted_columns;
        pass.origins = pass.sorted_origins;
    }
    for_each_entry(call, rbl_whole_domain(rbl_max(t->entries, t->rows + 1), 1, 1),
                   FillTranspose{{}, *a, *t, pass.columns, (int)(rbl_element_size(call->type) / sizeof(int))});
}
