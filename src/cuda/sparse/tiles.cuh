// The GPU's walk over the rows of a sparse product. Include a header of arith/sparse/ first.
//
// The merge path of the rows and the entries is cut into tiles of equal length, however uneven the rows are. A thread
// block takes the segments that start in its tile. It loads their terms into shared memory with all its threads, and
// then a thread sums each chain. A row of one segment is finished there. Longer rows leave their segments' sums to a
// second kernel.
#pragma once

#include "arith/order/sparse.h"
#include "cuda/launch.cuh"

#include <type_traits>

namespace {

constexpr int TILE_THREADS = 256, HELPER_THREADS = 128;
constexpr int TILE_TERMS = sizeof(sparse_term) > 16 ? 32 * 1024 / sizeof(sparse_term) : 2048;
constexpr int TILE_STEPS = TILE_TERMS - SPARSE_SEGMENT; // the last segment may start at the last step
constexpr int TILE_CHAINS = TILE_TERMS / SPARSE_CHAIN;
constexpr int CHAIN_UNROLL = HAS_PLAIN_SUMS ? 4 : 1;
constexpr int MOST_COLUMNS = 16; // the most columns of the result in one launch

// The blocks on a multiprocessor. With more, a thread's terms would no longer fit in its registers.
#if __CUDA_ARCH__ == 750 // Turing has room for only 1024 threads
constexpr int RESIDENT_TILES = !HAS_PLAIN_SUMS ? 2 : 4;
#else
constexpr int RESIDENT_TILES = !HAS_PLAIN_SUMS ? 2 : sizeof(sparse_term) == 8 ? 6 : sizeof(sparse_term) == 16 ? 5 : 4;
#endif

static_assert(SPARSE_LANES == WARP && 2 * TILE_CHAINS <= TILE_THREADS && TILE_TERMS % TILE_THREADS == 0);

// The first row and the first segment that start in a tile or after it.
struct alignas(16) TileStart {
    int64_t row, entry;
};

struct Work {
    int64_t rows, tiles, most_long_rows;
    int64_t first_column;
    int columns;
    TileStart *starts;
    unsigned long long *long_row_count;
    int64_t *long_rows;
    sparse_sum *segment_sums;
    bool *is_undecided; // for each entry of these columns of the result, if sums can fail to decide a row

    // The slot for the sum of the segment that starts at `entry`. The first segments of long rows start at least a
    // segment's length apart, and so do all their later segments. So within each of the two kinds, no slot is shared.
    __device__ sparse_sum &segment_sum(int column, bool is_first, int64_t entry) const {
        return segment_sums[(2 * column + is_first) * most_long_rows + (uint64_t)entry / SPARSE_SEGMENT];
    }

    __device__ void finish(const sparse_plan &plan, int64_t row, int column, sparse_sum sum) const {
        if (!finish_row(&plan, row, sum))
            is_undecided[row + rows * column] = true;
    }
};

__global__ void __launch_bounds__(HELPER_THREADS) find_tiles(const rbl_sparse a, const Work work, int *fault) {
    const int64_t tile = blockIdx.x * (int64_t)HELPER_THREADS + threadIdx.x, step = tile * TILE_STEPS;
    if (tile > work.tiles)
        return;
    const int64_t row = rbl_row_at_step(&a, step);
    int64_t entry = 0;
    if (row > 0) {
        const rbl_range before = rbl_entries_of_row(&a, row - 1);
        entry = rbl_min(before.end, before.begin + rbl_round_up(step - (row - 1) - before.begin, SPARSE_SEGMENT));
    }
    // With these limits, a tile reads nothing outside the arrays, whatever they hold.
    work.starts[tile] = {rbl_max(row, tile > 0), a.cols == 0 ? 0 : rbl_min(rbl_max(entry, 0), a.entries)};
    if (tile == 0) {
        *work.long_row_count = 0;
        if (!rbl_rows_span_entries(&a) || (a.cols == 0 && a.entries > 0))
            *fault = 1;
    }
}

// Terms and rows are counted from the tile's first. The first row is the last one of the tile before, since it may
// continue here.
struct Tile {
    int64_t first_row, first_entry;
    int rows, terms;
};

struct TileMemory {
    // One spare place for each chain keeps the threads that sum neighbouring chains in different banks.
    struct alignas(sizeof(sparse_term) < 16 ? sizeof(sparse_term) : 16) {
        sparse_term value;
    } terms[TILE_TERMS + TILE_CHAINS];
    sparse_sum later_sums[TILE_CHAINS];

    // The row pointers, counted from the tile's first term. Those before the tile become -1 and those after it become
    // terms + 1, so bad ones do no harm.
    short row_ptr[TILE_STEPS + 2];

    static __device__ unsigned place_of(unsigned term) { return term + term / SPARSE_CHAIN; }

    __device__ __forceinline__ sparse_sum sum_chain(int begin, int end) const {
        sparse_sum sum = empty_sum();
#pragma unroll(CHAIN_UNROLL)
        for (int term = begin; term < end; term++) {
            const auto loaded = terms[place_of(term)];
            sum = with_term(sum, loaded.value);
        }
        return sum;
    }
};

// Returns whether any of the thread's rows needs more than one chain.
template <class Index>
__device__ __forceinline__ bool load_rows(const rbl_sparse_product &p, const Tile &tile, TileMemory &memory) {
    constexpr int AT_ONCE = 2;
    const Index *row_ptr = (const Index *)p.a.row_ptr + tile.first_row;
    const auto in_tile = [&](Index entry) {
        const Index first = (Index)tile.first_entry;
        return entry < first ? -1 : (int)min(entry - first, (Index)tile.terms + 1);
    };
    bool has_chains = false;
#pragma unroll 1
    for (int first = threadIdx.x; first <= tile.rows; first += AT_ONCE * TILE_THREADS) {
        Index begins[AT_ONCE], ends[AT_ONCE];
#pragma unroll
        for (int i = 0; i < AT_ONCE; i++) {
            const int row = min(first + i * TILE_THREADS, tile.rows);
            begins[i] = row_ptr[row];
            ends[i] = row_ptr[min(row + 1, tile.rows)];
        }
#pragma unroll
        for (int i = 0; i < AT_ONCE; i++) {
            const int row = first + i * TILE_THREADS, begin = in_tile(begins[i]), end = in_tile(ends[i]);
            if (row <= tile.rows)
                memory.row_ptr[row] = (short)begin;
            if (ends[i] < begins[i])
                *p.fault = 1;
            has_chains |= end - begin > SPARSE_CHAIN || (begin < 0 && end > 0);
        }
    }
    return has_chains;
}

// Fills the shared memory, and returns as load_rows does. All of a thread's loads are in flight together.
template <class Index>
__device__ __forceinline__ bool load_tile(const rbl_sparse_product &p, const sparse_plan &plan, const Tile &tile,
                                          TileMemory &memory) {
    constexpr int EACH = TILE_TERMS / TILE_THREADS;
    using Unsigned = std::make_unsigned_t<Index>;
    const int64_t first = tile.first_entry + threadIdx.x;
    const Unsigned *indices = (const Unsigned *)p.a.col_ind + first;
    const int left = tile.terms - (int)threadIdx.x;
    Unsigned columns[EACH] = {}, largest = 0;
    sparse_term terms[EACH] = {};
#pragma unroll
    for (int e = 0; e < EACH; e++)
        if (e * TILE_THREADS < left) {
            columns[e] = __ldcs(indices + e * TILE_THREADS);
            terms[e].a = entry_of_a(&plan, first + e * TILE_THREADS);
        }
    const bool has_chains = load_rows<Index>(p, tile, memory);
    if (left <= 0)
        return has_chains;
    const Unsigned last_column = (Unsigned)p.a.cols - 1;
#pragma unroll
    for (int e = 0; e < EACH; e++) {
        largest = max(largest, columns[e]);
        terms[e].x = entry_of_x(&plan, min(columns[e], last_column));
    }
    auto *own_terms = memory.terms + memory.place_of(threadIdx.x);
#pragma unroll
    for (int e = 0; e < EACH; e++)
        own_terms[e * memory.place_of(TILE_THREADS)] = {terms[e]};
#pragma unroll 1 // signs come last, or each would wait for its load and delay the other loads
    for (int e = 0; e < EACH && has_signs(&plan); e++) {
        sparse_term &term = own_terms[e * memory.place_of(TILE_THREADS)].value;
        term = with_signs(&plan, term);
    }
    if (largest > last_column)
        *p.fault = 1;
    return has_chains;
}

// A chain of a row that has several. It is empty if the thread has none.
struct Chain {
    int row, row_begin, row_end; // as in the shared row pointers
    int begin, end;
};

// Finds the chain of a long row that this thread sums, which may be empty. The tile's terms are cut into stretches of
// SPARSE_CHAIN, and each stretch has two threads. Both find the row that holds the stretch's first term. If that term
// is in the row's first chain, the thread with `is_first` takes that chain. If a later chain of the row starts in the
// stretch, the other thread takes it.
__device__ __forceinline__ Chain find_chain(const Tile &tile, const TileMemory &memory, int stretch, bool is_first) {
    const int term = stretch * SPARSE_CHAIN;
    int row = 0;
#pragma unroll 1
    for (int step = 1 << (31 - __clz(tile.rows)); step > 0; step /= 2)
        if (row + step < tile.rows && memory.row_ptr[row + step] <= term)
            row += step;
    const int row_begin = memory.row_ptr[row], row_end = memory.row_ptr[row + 1];
    const int first = max(row_begin, 0), begin = is_first ? first : term + (first - term) % (unsigned)SPARSE_CHAIN;
    const bool exists = term < tile.terms && (row_begin < 0 || row_end - row_begin > SPARSE_CHAIN) &&
                        (is_first ? term - first < SPARSE_CHAIN : begin > first);
    return {row, row_begin, row_end, begin, exists ? min(min(row_end, tile.terms), begin + SPARSE_CHAIN) : begin};
}

// The thread of a segment's first chain adds the others.
__device__ __forceinline__ void finish_segment(const Work &work, int column, const sparse_plan &plan, const Tile &tile,
                                               const TileMemory &memory, const Chain &chain, sparse_sum sum) {
    const int end = min(min(chain.row_end, tile.terms), chain.begin + SPARSE_SEGMENT);
#pragma unroll(HAS_PLAIN_SUMS ? SPARSE_SEGMENT / SPARSE_CHAIN : 1)
    for (int later = SPARSE_CHAIN; later < SPARSE_SEGMENT; later += SPARSE_CHAIN)
        if (chain.begin + later < end)
            sum = sum_of_two(sum, memory.later_sums[(unsigned)(chain.begin + later) / SPARSE_CHAIN]);
    const bool is_first = chain.begin == chain.row_begin;
    if (is_first && end == chain.row_end) {
        work.finish(plan, tile.first_row + chain.row, column, sum);
        return;
    }
    work.segment_sum(column, is_first, tile.first_entry + chain.begin) = sum;
    if (is_first && work.first_column + column == 0) {
        const unsigned long long place = atomicAdd(work.long_row_count, 1);
        if (place < (unsigned long long)work.most_long_rows) // only bad row pointers can give more
            work.long_rows[place] = tile.first_row + chain.row;
    }
}

// The blocks for one tile's columns are neighbours, so that all but the first find the matrix in the cache.
template <class Index>
__global__ void __launch_bounds__(TILE_THREADS, RESIDENT_TILES)
    multiply_tiles(const __grid_constant__ rbl_sparse_product p, const __grid_constant__ Work work) {
    __shared__ TileMemory memory;
    const unsigned number = work.columns == 1 ? blockIdx.x : blockIdx.x / work.columns;
    const int column = (int)(blockIdx.x - number * work.columns);
    const TileStart start = work.starts[number], end = work.starts[number + 1];
    const int first_own_row = number > 0;
    if ((uint64_t)(end.entry - start.entry) > TILE_TERMS || end.row - start.row > TILE_STEPS) {
        *p.fault = 1;
        return;
    }
    const Tile tile = {start.row - first_own_row, start.entry, (int)(end.row - start.row) + first_own_row,
                       (int)(end.entry - start.entry)};
    const sparse_plan plan = plan_for(&p, work.first_column + column);
    const bool has_chains = __syncthreads_or(load_tile<Index>(p, plan, tile, memory));

#pragma unroll 1
    for (int row = first_own_row + threadIdx.x; row < tile.rows; row += TILE_THREADS) {
        const int begin = memory.row_ptr[row], length = memory.row_ptr[row + 1] - begin;
        if (begin >= 0 && length <= SPARSE_CHAIN)
            work.finish(plan, tile.first_row + row, column, memory.sum_chain(begin, begin + length));
    }
    if (!has_chains)
        return;

    // The last threads take the chains, since they had the fewest rows above.
    const int rank = TILE_THREADS - 1 - threadIdx.x, stretch = rank % TILE_CHAINS;
    const Chain chain = rank < 2 * TILE_CHAINS ? find_chain(tile, memory, stretch, rank >= TILE_CHAINS) : Chain{};
    const sparse_sum sum = memory.sum_chain(chain.begin, chain.end);
    if (rank < TILE_CHAINS)
        memory.later_sums[stretch] = sum;
    __syncthreads();
    if (chain.begin < chain.end && (chain.begin - max(chain.row_begin, 0)) % SPARSE_SEGMENT == 0)
        finish_segment(work, column, plan, tile, memory, chain, sum);
}

__device__ __forceinline__ sparse_sum sum_of_lane_above(sparse_sum sum, int distance) {
    int words[sizeof sum / sizeof(int)];
    memcpy(words, &sum, sizeof sum);
    for (int &word : words)
        word = __shfl_down_sync(ALL_LANES, word, distance);
    memcpy(&sum, words, sizeof sum);
    return sum;
}

// A warp takes each long row of each column.
__global__ void __launch_bounds__(HELPER_THREADS)
    finish_long_rows(const __grid_constant__ rbl_sparse_product p, const __grid_constant__ Work work) {
    constexpr int WARPS = HELPER_THREADS / WARP;
    const int64_t count = rbl_min(*work.long_row_count, work.most_long_rows);
    const int lane = threadIdx.x % WARP, column = blockIdx.y;
    const sparse_plan plan = plan_for(&p, work.first_column + column);
    for (int64_t item = blockIdx.x * WARPS + threadIdx.x / WARP; item < count; item += gridDim.x * WARPS) {
        const int64_t row = work.long_rows[item];
        const rbl_range entries = rbl_entries_of_row(&p.a, row);
        if (!rbl_are_entries(&p.a, entries))
            continue;
        sparse_sum sum = empty_sum();
#pragma unroll(HAS_PLAIN_SUMS ? 8 : 1)
        for (int64_t entry = entries.begin + lane * SPARSE_SEGMENT; entry < entries.end; entry += WARP * SPARSE_SEGMENT)
            sum = sum_of_two(sum, work.segment_sum(column, entry == entries.begin, entry));
#pragma unroll 1
        for (int half = WARP / 2; half > 0; half /= 2)
            sum = sum_of_two(sum, sum_of_lane_above(sum, half));
        if (lane == 0)
            work.finish(plan, row, column, sum);
    }
}

// Points `array` at the next `count` elements of a block of workspace. With a null block it only counts the bytes.
template <class T>
void take_array(T *&array, int64_t count, char *block, size_t &bytes) {
    array = block ? (T *)(block + bytes) : nullptr;
    bytes += rbl_round_up(count * sizeof(T), alignof(max_align_t));
}

size_t lay_out(Work &work, int64_t undecided_rows, char *block) {
    size_t bytes = 0;
    take_array(work.starts, work.tiles + 1, block, bytes);
    take_array(work.long_row_count, 1, block, bytes);
    take_array(work.long_rows, work.most_long_rows, block, bytes);
    take_array(work.segment_sums, 2 * work.most_long_rows * work.columns, block, bytes);
    take_array(work.is_undecided, undecided_rows * work.columns, block, bytes);
    return bytes;
}

// `redo` is the kernel for undecided rows, if there can be any. It has a thread for each row, and blockIdx.y counts the
// columns.
bool multiply_sparse(rbl_call *call, const rbl_sparse_product &p, void (*redo)(rbl_sparse_product, Work) = nullptr) {
    constexpr int MOST_FINISHING_BLOCKS = 2048;
    if (p.transposes_a)
        return false;
    Work work = {p.a.rows, rbl_pieces(p.a.rows + p.a.entries, TILE_STEPS), p.a.entries / SPARSE_SEGMENT + 1};
    const int64_t undecided_rows = redo ? p.a.rows : 0;
    const int most_columns = work.columns = (int)rbl_min(rbl_min(p.cols, MOST_COLUMNS), INT32_MAX / work.tiles);
    lay_out(work, undecided_rows, (char *)rbl_scratch(call, lay_out(work, undecided_rows, nullptr)));
    launch(call, find_tiles, grid_for(work.tiles / HELPER_THREADS + 1), HELPER_THREADS, 0, p.a, work, p.fault);
    const unsigned finishing_blocks = (unsigned)rbl_min(work.most_long_rows, MOST_FINISHING_BLOCKS);
    for (; work.first_column < p.cols && call->status == RBL_OK; work.first_column += most_columns) {
        work.columns = (int)rbl_min(most_columns, p.cols - work.first_column);
        if (redo)
            cudaMemsetAsync(work.is_undecided, 0, undecided_rows * work.columns, (cudaStream_t)call->handle->stream);
        launch(call, p.a.is_wide ? multiply_tiles<long long> : multiply_tiles<int>, grid_for(work.tiles * work.columns),
               TILE_THREADS, 0, p, work);
        launch(call, finish_long_rows, dim3(finishing_blocks, work.columns), HELPER_THREADS, 0, p, work);
        if (redo)
            launch(call, redo, dim3(grid_for(rbl_pieces(p.a.rows, HELPER_THREADS)), work.columns), HELPER_THREADS, 0, p,
                   work);
    }
    return true;
}

} // namespace
