// Launching kernels, and the constants that every CUDA file needs. Kernels are kept in unnamed namespaces, so that the
// linker cannot merge one mode's with another's.
#pragma once

#include "runtime/call.h"

namespace {

constexpr int WARP = 32;
constexpr unsigned ALL_LANES = 0xFFFFFFFF;
constexpr int MOST_GRID_SIDE = 65535; // CUDA's limit on a grid's y and z

// A block's static and dynamic shared memory may exceed 48 KiB only if its kernel opts in. This leaves room for the
// static part.
constexpr int SHARED_BYTES_WITHOUT_OPT_IN = 40 * 1024;

// Kernels loop over their work, so a grid may be smaller than the number of items.
inline unsigned grid_for(int64_t items) {
    return (unsigned)rbl_min(items, INT32_MAX);
}

// Queues a kernel on the call's stream. The end of the call reports a failed launch.
template <class... Parameters, class... Arguments>
void launch(const rbl_call *call, void (*kernel)(Parameters...), dim3 grid, dim3 block, int shared_bytes,
            const Arguments &...arguments) {
    if (call->status != RBL_OK)
        return;
    if (shared_bytes > SHARED_BYTES_WITHOUT_OPT_IN)
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes);
    kernel<<<grid, block, shared_bytes, (cudaStream_t)call->handle->stream>>>(arguments...);
}

__host__ __device__ __forceinline__ bool is_aligned(const void *pointer, unsigned bytes) {
    return (uintptr_t)pointer % bytes == 0;
}

} // namespace
