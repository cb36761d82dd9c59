// The main loop for sm_90a. Each persistent cluster of two blocks takes one square at a time. Each block loads its own
// 128 columns, and half of the rows, which it multicasts to both blocks. One thread of the producer warp group issues
// the TMA copies, and two consumer warp groups run wgmma.
#pragma once

#include "cuda/bytes/squares.cuh"
#include "cuda/bytes/wgmma.cuh"
#include "cuda/dependent.cuh"

namespace {

constexpr int STAGES = 4, HALF_BLOCK = BLOCK_BYTES / 2, STAGE_BYTES = BLOCK_BYTES + HALF_BLOCK;
constexpr int CONSUMER_WARPS = 8, HOPPER_THREADS = (CONSUMER_WARPS + 4) * WARP;
constexpr int CONSUMER_REGISTERS = 224, PRODUCER_REGISTERS = 56; // the block starts with 168 for each thread
constexpr int SWIZZLE_ALIGNMENT = 1024, HOPPER_SHARED_BYTES = STAGES * STAGE_BYTES + SWIZZLE_ALIGNMENT;

#ifdef __CUDA_ARCH_FEAT_SM90_ALL

// The ring buffer of stages. `use` counts the stages used so far. Each stage holds the rows, then the columns.
struct ring {
    uint32_t start;
    uint64_t (*barriers)[2];

    __device__ uint32_t stage(uint32_t use) const { return start + use % STAGES * STAGE_BYTES; }
    __device__ uint64_t *full(uint32_t use) const { return &barriers[use % STAGES][0]; }
    __device__ uint64_t *empty(uint32_t use) const { return &barriers[use % STAGES][1]; }
    __device__ static uint32_t parity(uint32_t use) { return use / STAGES % 2; }
};

template <class Product>
__device__ __forceinline__ void produce(const Product &product, ring stages) {
    const byte_planes planes = product.planes();
    const int rank = blockIdx.x % 2, steps = planes.term_blocks();
    uint32_t use = 0;
    for (int number = blockIdx.x / 2; number < square_count(planes); number += gridDim.x / 2) {
        square at;
        if (!locate_square(product, number, at))
            continue;
        const uint8_t *rows = planes.blocks_of(0, at.plane, at.row_block) + rank * HALF_BLOCK;
        const uint8_t *columns = planes.blocks_of(1, at.plane, at.column_block) + rank * HALF_BLOCK;
        for (int step = 0; step < steps; step++, use++, rows += BLOCK_BYTES, columns += BLOCK_BYTES) {
            barrier_wait(stages.empty(use), !ring::parity(use));
            arrive_expecting(stages.full(use), STAGE_BYTES);
            tma_multicast(stages.stage(use) + rank * HALF_BLOCK, rows, HALF_BLOCK, stages.full(use));
            tma_copy(stages.stage(use) + BLOCK_BYTES, columns, HALF_BLOCK, stages.full(use));
        }
    }
}

template <class Product>
__device__ __forceinline__ void consume(const Product &product, ring stages, int warp) {
    const byte_planes planes = product.planes();
    const int lane = threadIdx.x % WARP, steps = planes.term_blocks();
    const auto release = [&](uint32_t use) {
        if (lane < 2)
            arrive_in_block(stages.empty(use), lane);
    };
    uint32_t use = 0, sums[128] = {};
    for (int number = blockIdx.x / 2; number < square_count(planes); number += gridDim.x / 2) {
        square at;
        if (!locate_square(product, number, at))
            continue;
#pragma unroll 1
        for (int step = 0; step < steps; step++, use++) {
            const uint32_t rows = stages.stage(use), columns = rows + BLOCK_BYTES + warp / 4 * 64 * BLOCK_TERMS;
            barrier_wait(stages.full(use), ring::parity(use));
            wgmma_fence();
#pragma unroll
            for (int term = 0; term < BLOCK_TERMS; term += 32)
                wgmma_async<Product::IS_SIGNED>(sums, columns + term, rows + term, step > 0 || term > 0);
            wgmma_commit_and_wait_for_previous();
            if (step > 0)
                release(use - 1);
        }
        const auto epilogue = product.epilogue(at.plane); // set up while the last wgmmas run
        wgmma_wait_for_all(sums);
        release(use - 1);
        hand_over<4>(epilogue, at, 0, blockIdx.x % 2 * 128 + warp * 16, sums);
    }
}

#endif

// This kernel is empty for any target but sm_90a.
template <class Product>
__global__ void __launch_bounds__(HOPPER_THREADS, 1) multiply_on_hopper(const __grid_constant__ Product product) {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
    extern __shared__ uint8_t memory[];
    __shared__ uint64_t barriers[STAGES][2];
    const ring stages = {(shared_address(memory) + SWIZZLE_ALIGNMENT - 1) & ~(SWIZZLE_ALIGNMENT - 1U), barriers};
    if (threadIdx.x < STAGES) {
        barrier_init(stages.full(threadIdx.x), 1);
        barrier_init(stages.empty(threadIdx.x), 2 * CONSUMER_WARPS);
        publish_barriers();
    }
    synchronize_cluster();
    follow_earlier_kernels();
    const int warp = __shfl_sync(ALL_LANES, threadIdx.x / WARP, 0);
    if (warp < CONSUMER_WARPS) {
        raise_registers_to<CONSUMER_REGISTERS>();
        consume(product, stages, warp);
    } else {
        lower_registers_to<PRODUCER_REGISTERS>();
        if (threadIdx.x == CONSUMER_WARPS * WARP)
            produce(product, stages);
    }
    __syncwarp();
    synchronize_cluster(); // the other block may still signal this one's barriers
#endif
}

} // namespace
