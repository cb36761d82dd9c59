// Stream-K: shares the last two waves of tiles evenly among the blocks, so that none idles through a short last wave.
//
// Those tiles are laid end to end, and each block takes an equal share of their stages, which is at least one tile
// long. Where a share ends inside a tile, the block sends its accumulators to the next, which continues the same
// chains. Unlike the usual fix-up, which adds partial sums, this gives the bits of an unsplit tile. A block takes the
// tiles of its share from last to first. So it sends first and receives last, and a sender never waits before sending.
#pragma once

#include "cuda/gemm/work.cuh"
#include "runtime/call.h"

namespace {

struct StreamK {
    unsigned waves;         // the waves of whole tiles that come before the shares
    unsigned stages;        // the stages of the longest item, or 0 if every tile is done whole
    unsigned share, longer; // the stages of each block; the first `longer` blocks take one more
    real *sums;             // the accumulators that each block sends
    unsigned *tickets;      // how many blocks have started
    unsigned *is_ready;     // for each warp of each block
};

// CUDA may start blocks in any order. Blocks that wait for each other are therefore numbered by a ticket, so that the
// block before each one is known to be running.
__shared__ unsigned block_number;

// The block must synchronize after this.
__device__ __forceinline__ void take_ticket(const StreamK &stream_k) {
    if (threadIdx.x == 0)
        block_number = stream_k.stages ? atomicAdd(stream_k.tickets, 1) : blockIdx.x;
}

// The number is read from shared memory each time, since the inner loops have no register to spare.
__device__ __forceinline__ unsigned own_number() {
    return *(volatile unsigned *)&block_number;
}

// The stages of one item that one block computes.
struct WorkUnit {
    unsigned index; // work.items or more after the block's last unit
    unsigned first_stage, end_stage;
    bool sends;

    __device__ bool receives() const { return first_stage > 0; }
};

__device__ __forceinline__ WorkUnit unit_at(const StreamK &stream_k, unsigned wave) {
    if (stream_k.stages == 0 || wave < stream_k.waves)
        return {wave * gridDim.x + blockIdx.x};
    const unsigned block = own_number();
    const unsigned begin = block * stream_k.share + min(block, stream_k.longer);
    const unsigned end = begin + stream_k.share + (block < stream_k.longer);
    const unsigned tiles_left = (end - 1) / stream_k.stages + 1 - (wave - stream_k.waves);
    const unsigned tile_end = tiles_left * stream_k.stages, tile_begin = tile_end - stream_k.stages;
    if (tile_end <= begin)
        return {UINT_MAX};
    return {stream_k.waves * gridDim.x + tiles_left - 1, max(begin, tile_begin) - tile_begin,
            min(end, tile_end) - tile_begin, end < tile_end};
}

template <int ROWS, int COLS, int DEPTH>
__device__ __forceinline__ Item item_of(const Work &work, const WorkUnit &unit) {
    Item item = item_at(work, unit.index, {ROWS, COLS, DEPTH});
    if (unit.sends)
        item.terms.end = rbl_min(item.terms.end, item.terms.begin + (int64_t)unit.end_stage * DEPTH);
    item.terms.begin += (int64_t)unit.first_stage * DEPTH;
    return item;
}

// Each warp sends to the same warp of the next block. THREADS is how many of a block's threads hold sums.
template <int THREADS, int COUNT>
__device__ __forceinline__ void send_accumulators(const StreamK &stream_k, const real (&sums)[COUNT]) {
    const unsigned sender = own_number();
    real *const place = stream_k.sums + sender * (COUNT * THREADS) + threadIdx.x;
#pragma unroll
    for (int at = 0; at < COUNT; at++)
        __stcg(place + at * THREADS, sums[at]);
    __threadfence();
    __syncwarp();
    if (threadIdx.x % WARP == 0)
        atomicExch(stream_k.is_ready + (sender * THREADS + threadIdx.x) / WARP, 1);
}

template <int THREADS, int COUNT>
__device__ __forceinline__ void receive_accumulators(const StreamK &stream_k, real (&sums)[COUNT]) {
    constexpr unsigned POLL_NANOSECONDS = 100;
    const unsigned sender = own_number() - 1;
    while (!*(volatile unsigned *)(stream_k.is_ready + (sender * THREADS + threadIdx.x) / WARP))
        __nanosleep(POLL_NANOSECONDS);
    __threadfence();
    const real *const place = stream_k.sums + sender * (COUNT * THREADS) + threadIdx.x;
#pragma unroll
    for (int at = 0; at < COUNT; at++)
        sums[at] = __ldcg(place + at * THREADS);
}

// Whether there is a short last wave to share out.
inline bool suits_stream_k(const Work &work, TileSize tile, unsigned multiprocessors) {
    const int64_t items = count_items(work, tile.rows, tile.cols), stages = rbl_pieces(terms_of_item(work), tile.depth);
    return has_equal_tiles(work) && items > multiprocessors && items % multiprocessors > 0 && stages > 1 &&
           2 * multiprocessors * stages <= INT32_MAX;
}

// If all tiles take equally long, a kernel is persistent, and its producers run ahead into the next tile. Otherwise
// each tile gets a block, and the hardware's scheduler balances them. Stream-K needs at least one whole tile for each
// block.
inline unsigned count_blocks(const rbl_call *call, const Work &work, int resident, bool with_stream_k) {
    const unsigned multiprocessors = call->handle->gpu.multiprocessors;
    const unsigned most =
        multiprocessors * (with_stream_k ? rbl_min(resident, work.items / multiprocessors) : resident);
    return has_equal_tiles(work) ? rbl_min(work.items, most) : work.items;
}

// Stream-K only saves time, so the call goes on without it if there is no room.
inline StreamK begin_stream_k(rbl_call *call, const Work &work, unsigned blocks, int threads, size_t tile_bytes,
                              int depth) {
    const size_t sum_bytes = blocks * tile_bytes, flag_bytes = (1 + blocks * (threads / WARP)) * sizeof(unsigned);
    char *const room = (char *)rbl_borrow(call, sum_bytes + flag_bytes);
    if (!room)
        return {};
    unsigned *const flags = (unsigned *)(room + sum_bytes);
    cudaMemsetAsync(flags, 0, flag_bytes, (cudaStream_t)call->handle->stream);
    const unsigned stages = rbl_pieces(terms_of_item(work), depth), all = (blocks + work.items % blocks) * stages;
    return {work.items / blocks - 1, stages, all / blocks, all % blocks, (real *)room, flags, flags + 1};
}

inline void end_stream_k(rbl_call *call, const StreamK &stream_k) {
    if (stream_k.sums)
        rbl_give_back(call, stream_k.sums);
}

} // namespace
