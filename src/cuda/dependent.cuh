// Programmatic dependent launch (sm_90 and later): a kernel starts while the one before it in the stream still runs,
// and waits inside. That hides the few microseconds between the short kernels of one call.
#pragma once

#include "cuda/launch.cuh"

namespace {

// Returns once the kernels before this one have ended. Until then a thread must not write, or read what they write.
__device__ __forceinline__ void wait_for_earlier_kernels() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// The next kernel may start once every block of this one has called this.
__device__ __forceinline__ void admit_next_kernel() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
}

// The usual start of a dependent kernel. A kernel that has work to do before waiting calls the two parts itself.
__device__ __forceinline__ void follow_earlier_kernels() {
    wait_for_earlier_kernels();
    admit_next_kernel();
}

// Caches the answer to a query of the driver, for each device. The answer must not be negative.
// Without `static`, nvcc would export the cache from the static library.
template <class Question>
static int ask_once(const rbl_call *call, Question question) {
    constexpr int REMEMBERED_DEVICES = 64;
    static int answers_plus_one[REMEMBERED_DEVICES];
    const int device = call->handle->gpu.device;
    if (device >= REMEMBERED_DEVICES)
        return question();
    int known = __atomic_load_n(&answers_plus_one[device], __ATOMIC_RELAXED);
    if (!known) {
        known = question() + 1;
        __atomic_store_n(&answers_plus_one[device], known, __ATOMIC_RELAXED);
    }
    return known - 1;
}

inline bool is_capturing(const rbl_call *call) {
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    cudaStreamIsCapturing((cudaStream_t)call->handle->stream, &status);
    return status != cudaStreamCaptureStatusNone;
}

// Like SHARED_BYTES_WITHOUT_OPT_IN, for dependent kernels, none of which has much static shared memory.
constexpr int DEPENDENT_BYTES_WITHOUT_OPT_IN = 44 * 1024;

struct launch_shape {
    dim3 grid, block;
    int shared_bytes = 0;
    unsigned cluster_blocks = 1;
    bool starts_early = true; // early blocks go wherever there is room first, which can load the card unevenly
};

// Queues a kernel whose threads all call wait_for_earlier_kernels. The launch is an ordinary one in two cases: if the
// driver loaded code for an older card, which does not wait, and in a graph, since early versions of CUDA 12 cannot
// capture a dependent launch.
template <auto KERNEL, class... Arguments>
void launch_dependent(const rbl_call *call, launch_shape shape, const Arguments &...arguments) {
    if (call->status != RBL_OK)
        return;
    const bool waits_inside = ask_once(call, [] {
        cudaFuncAttributes attributes;
        return cudaFuncGetAttributes(&attributes, KERNEL) == cudaSuccess && attributes.ptxVersion >= 90;
    });
    cudaLaunchAttribute options[2];
    unsigned count = 0;
    if (shape.starts_early && waits_inside && !is_capturing(call)) {
        options[count].id = cudaLaunchAttributeProgrammaticStreamSerialization;
        options[count++].val.programmaticStreamSerializationAllowed = 1;
    }
    if (shape.cluster_blocks > 1) {
        options[count].id = cudaLaunchAttributeClusterDimension;
        options[count++].val.clusterDim = {shape.cluster_blocks, 1, 1};
    }
    if (shape.shared_bytes > DEPENDENT_BYTES_WITHOUT_OPT_IN)
        cudaFuncSetAttribute(KERNEL, cudaFuncAttributeMaxDynamicSharedMemorySize, shape.shared_bytes);
    const cudaLaunchConfig_t config = {
        shape.grid, shape.block, (size_t)shape.shared_bytes, (cudaStream_t)call->handle->stream, options, count};
    cudaLaunchKernelEx(&config, KERNEL, arguments...);
}

} // namespace
