// Brings a few numbers to the host with little delay, since the GPU is idle meanwhile. A kernel writes to host memory
// sooner than the copy engine does, and the host sees a flag there sooner than the driver sees the stream end.
#include "cuda/backend.h"
#include "cuda/dependent.cuh"

#include <time.h>

namespace {

constexpr int COPYING_THREADS = 1024, WORDS_PER_THREAD = RBL_REPORT_SIZE / sizeof(uint32_t) / COPYING_THREADS;

// After polling for this long, the host waits in the driver, which reports errors, and sleeps if the program has asked
// it to.
constexpr int64_t LONGEST_POLL_NANOSECONDS = 500000;

int64_t nanoseconds() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

__global__ void __launch_bounds__(COPYING_THREADS) copy_words(const uint32_t *from, int count, rbl_gpu_report *report) {
    wait_for_earlier_kernels();
    uint32_t words[WORDS_PER_THREAD];
#pragma unroll
    for (int w = 0, at = threadIdx.x; w < WORDS_PER_THREAD; w++, at += COPYING_THREADS)
        words[w] = at < count ? from[at] : 0;
#pragma unroll
    for (int w = 0, at = threadIdx.x; w < WORDS_PER_THREAD; w++, at += COPYING_THREADS)
        if (at < count)
            report->words[at] = words[w];
    __syncthreads();
    if (threadIdx.x == 0) {
        __threadfence_system();
        *(volatile uint32_t *)&report->is_complete = 1;
    }
}

} // namespace

extern "C" const void *rbl_gpu_read_back(rbl_call *call, const void *from, size_t bytes) {
    rbl_gpu_report *report = rbl_gpu_report_of(call);
    report->is_complete = 0;
    launch_dependent<copy_words>(call, {1, COPYING_THREADS}, (const uint32_t *)from, (int)(bytes / sizeof(uint32_t)),
                                 report);
    const int64_t deadline = nanoseconds() + LONGEST_POLL_NANOSECONDS;
    while (!__atomic_load_n(&report->is_complete, __ATOMIC_ACQUIRE) && nanoseconds() < deadline)
        ;
    // If an earlier launch failed, the words mean nothing. Synchronizing records that failure too.
    if (!__atomic_load_n(&report->is_complete, __ATOMIC_ACQUIRE) || cudaPeekAtLastError() != cudaSuccess)
        call->backend->synchronize(call);
    return report->words;
}
