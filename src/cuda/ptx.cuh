// Named wrappers for PTX. All but the prefetch serve asynchronous pipelines (sm_90 and later), and an `unsigned`
// address is one in shared memory.
#pragma once

#include <stdint.h>

namespace {

// Prefetches the cache line at this address.
__device__ __forceinline__ void prefetch_to_l2(const void *address) {
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

__device__ __forceinline__ unsigned shared_address(const void *pointer) {
    return (unsigned)__cvta_generic_to_shared(pointer);
}

__device__ __forceinline__ void barrier_init(uint64_t *barrier, int arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(shared_address(barrier)), "r"(arrivals));
}

__device__ __forceinline__ void barrier_arrive(uint64_t *barrier) {
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(shared_address(barrier)) : "memory");
}

__device__ __forceinline__ void publish_barriers() {
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
}

__device__ __forceinline__ void arrive_expecting(uint64_t *barrier, int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(barrier)), "r"(bytes)
                 : "memory");
}

// Arrives when this thread's copies so far have landed.
__device__ __forceinline__ void barrier_arrive_after_copies(uint64_t *barrier) {
    asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(shared_address(barrier)) : "memory");
}

__device__ __forceinline__ void barrier_wait(uint64_t *barrier, int parity) {
    asm volatile(
        "{ .reg .pred done; again: mbarrier.try_wait.parity.shared.b64 done, [%0], %1; @!done bra again; }" ::"r"(
            shared_address(barrier)),
        "r"(parity)
        : "memory");
}

// The block's numbered barriers. `threads` counts both those that arrive and those that wait.
__device__ __forceinline__ void numbered_barrier_arrive(int number, int threads) {
    asm volatile("bar.arrive %0, %1;" ::"r"(number), "r"(threads) : "memory");
}

__device__ __forceinline__ void numbered_barrier_wait(int number, int threads) {
    asm volatile("bar.sync %0, %1;" ::"r"(number), "r"(threads) : "memory");
}

// An asynchronous copy, which writes zeros and reads nothing if the source does not exist. Only a copy of 16 bytes can
// bypass the L1 cache.
template <int BYTES>
__device__ __forceinline__ void copy_or_clear(unsigned to, const void *from, bool exists) {
    const int taken = exists ? BYTES : 0;
    if constexpr (BYTES == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to), "l"(from), "r"(taken) : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], %3, %2;" ::"r"(to), "l"(from), "r"(taken), "n"(BYTES)
                     : "memory");
}

// True for one lane of the warp.
__device__ __forceinline__ bool is_elected() {
    int elected;
    asm volatile("{ .reg .pred p; elect.sync _|p, 0xFFFFFFFF; selp.b32 %0, 1, 0, p; }" : "=r"(elected));
    return elected;
}

// Copies the box of a tensor map that starts at (x, y) by TMA. Its bytes count towards the barrier.
__device__ __forceinline__ void copy_box(unsigned to, const void *map, int x, int y, uint64_t *barrier) {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];" ::"r"(
            to),
        "l"(map), "r"(x), "r"(y), "r"(shared_address(barrier))
        : "memory");
}

__device__ __forceinline__ void wait_for_copies() {
    asm volatile("cp.async.wait_all;" ::: "memory");
}

// Commits this thread's latest copies as a group, and waits for all but the last LAG groups.
template <int LAG = 1>
__device__ __forceinline__ void wait_for_earlier_copies() {
    asm volatile("cp.async.commit_group; cp.async.wait_group %0;" ::"n"(LAG) : "memory");
}

__device__ __forceinline__ void negate_shared_float(unsigned place) {
    asm volatile("red.shared.xor.b32 [%0], 0x80000000;" ::"r"(place) : "memory");
}

// One lane's value, passed through a shuffle. The assembler must then keep it in a register, and cannot compute it
// again in the main loop.
__device__ __forceinline__ unsigned kept(unsigned value, int lane = 0) {
    return __shfl_sync(~0U, value, lane);
}

// Hides an address from the compiler, which would otherwise keep a register for each constant offset from it.
__device__ __forceinline__ unsigned opaque(unsigned address) {
    asm volatile("" : "+r"(address));
    return address;
}

__device__ __forceinline__ const float *opaque(const float *address) {
    asm volatile("" : "+l"(address));
    return address;
}

// Moves registers between warp groups. Portable PTX lacks the instruction, so there the kernels spill instead.
#if defined(__CUDA_ARCH_FEAT_SM90_ALL) || defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
#define RBL_SET_REGISTERS(direction, count) asm volatile("setmaxnreg." direction ".sync.aligned.u32 %0;" ::"n"(count))
#else
#define RBL_SET_REGISTERS(direction, count)
#endif

template <int COUNT>
__device__ __forceinline__ void lower_registers_to() {
    RBL_SET_REGISTERS("dec", COUNT);
}

template <int COUNT>
__device__ __forceinline__ void raise_registers_to() {
    RBL_SET_REGISTERS("inc", COUNT);
}

// A place in a ring of stages, and the parity of its barriers' phase.
template <int STAGES>
struct Ring {
    int stage = 0, parity = 0;
    __device__ void advance() {
        if (++stage == STAGES) {
            stage = 0;
            parity ^= 1;
        }
    }
};

} // namespace
