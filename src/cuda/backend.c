/* The GPU's back-end table, over the CUDA runtime. */
#include "cuda/backend.h"

#include "cuda/capture.h"
#include "cuda/pools.h"
#include "runtime/driver.h"
#include "runtime/problems/sparse.h"

#include <cuda_runtime_api.h>
#include <stdio.h>

static const char after_fork[] = "CUDA cannot be used in a process that was forked after using it";

/* A handle's own state on the GPU, which rbl_gpu.pool points to. It lives in pinned memory. */
typedef struct {
    char mailboxes[RBL_MOST_ARRAYS][RBL_MAILBOX_SIZE];
    _Alignas(64) rbl_gpu_report report;
    rbl_pool *pool;
    void *primary_context;          /* retained when a thread first needs it */
    size_t lent_bytes, lent_pieces; /* how much of the handle's graph workspace is in use */
    cudaStream_t side_stream;       /* this and the fields below are created by the first tiled call */
    cudaEvent_t markers[RBL_MARKERS];
    rbl_block pinned;
} own_memory;

static own_memory *memory_of(const rbl_call *call) {
    return call->handle->gpu.pool;
}

static cudaMemPool_t workspace_of(const rbl_call *call) {
    return memory_of(call)->pool->memory;
}

static cudaStream_t stream_of(const rbl_call *call) {
    return call->handle->stream;
}

static bool check(rbl_call *call, cudaError_t error) {
    if (error == cudaSuccess)
        return true;
    cudaGetLastError(); /* clears the error, or the next call would report it again */
    const char *advice = error == cudaErrorNoKernelImageForDevice ? "; rebuild with -DROUNDBLAS_GPUS=all" : "";
    rbl_fail(call, error == cudaErrorMemoryAllocation ? RBL_OUT_OF_MEMORY : RBL_DEVICE_ERROR, "CUDA: %s%s",
             cudaGetErrorString(error), advice);
    return false;
}

/* Makes the GPU current for this thread, unless it already is, and returns false on failure. This pushes a context
   instead of calling cudaSetDevice, because setting the thread's old device again afterwards would create a context
   there, even for a thread that never uses it. */
static bool make_current(const rbl_gpu *gpu, bool *changed) {
    const rbl_driver *driver = rbl_load_driver();
    void **primary = &((own_memory *)gpu->pool)->primary_context;
    int device = -1;
    *changed = driver->get_context_device(&device) != 0 || device != gpu->device;
    return !*changed || ((*primary || driver->retain_primary_context(primary, gpu->device) == 0) &&
                         driver->push_context(*primary) == 0);
}

static void restore_current(bool changed) {
    void *popped;
    if (changed)
        rbl_load_driver()->pop_context(&popped);
}

static void enter(rbl_call *call) {
    if (rbl_is_forked())
        rbl_fail(call, RBL_NO_DEVICE, "%s", after_fork);
    else if (!make_current(&call->handle->gpu, &call->changed_context))
        rbl_fail(call, RBL_DEVICE_ERROR, "CUDA: cannot make device %d current", call->handle->gpu.device);
}

static void leave(rbl_call *call) {
    check(call, cudaGetLastError()); /* reports a failed launch */
    restore_current(call->changed_context);
}

static void *allocated(rbl_call *call, cudaError_t error, void *pointer, size_t bytes) {
    if (error == cudaErrorMemoryAllocation)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "cannot allocate %zu bytes on the GPU", bytes);
    return check(call, error) ? pointer : NULL;
}

static bool is_capturing(const rbl_call *call) {
    enum cudaStreamCaptureStatus status;
    return cudaStreamIsCapturing(stream_of(call), &status) == cudaSuccess && status != cudaStreamCaptureStatusNone;
}

/* A bump allocator over the caller's graph workspace. It starts afresh once every piece has been returned. */
static void *lend(rbl_call *call, size_t bytes) {
    const rbl_block given = call->handle->graph_workspace;
    own_memory *memory = memory_of(call);
    const size_t start =
        memory->lent_pieces ? (size_t)rbl_round_up((int64_t)memory->lent_bytes, RBL_WORKSPACE_ALIGNMENT) : 0;
    if (start + bytes > given.bytes)
        return NULL;
    memory->lent_bytes = start + bytes;
    memory->lent_pieces++;
    return (char *)given.data + start;
}

/* The allocation is stream-ordered, so a call need not wait for it. */
static void *take_workspace(rbl_call *call, size_t bytes) {
    void *pointer = NULL;
    cudaError_t error = cudaSuccess;
    if (!is_capturing(call)) {
        rbl_free_graph_memory(stream_of(call), workspace_of(call));
        error = cudaMallocFromPoolAsync(&pointer, bytes, workspace_of(call), stream_of(call));
    } else if (!(pointer = lend(call, bytes))) {
        error = rbl_take_graph_memory(stream_of(call), workspace_of(call), bytes, &pointer);
    }
    return allocated(call, error, pointer, bytes);
}

static void return_workspace(rbl_call *call, void *pointer) {
    const rbl_block given = call->handle->graph_workspace;
    if (!is_capturing(call))
        check(call, cudaFreeAsync(pointer, stream_of(call)));
    else if ((uintptr_t)pointer - (uintptr_t)given.data < given.bytes)
        memory_of(call)->lent_pieces--;
    else
        rbl_return_graph_memory(pointer);
}

static void *mailbox(rbl_call *call, int array_number) {
    return memory_of(call)->mailboxes[array_number];
}

rbl_gpu_report *rbl_gpu_report_of(const rbl_call *call) {
    return &memory_of(call)->report;
}

static void *allocate(rbl_call *call, size_t bytes) {
    void *pointer = NULL;
    cudaError_t error = cudaMalloc(&pointer, bytes);
    if (error == cudaErrorMemoryAllocation && cudaMemPoolTrimTo(workspace_of(call), 0) == cudaSuccess) {
        cudaGetLastError();
        error = cudaMalloc(&pointer, bytes);
    }
    return allocated(call, error, pointer, bytes);
}

static void free_memory(rbl_call *call, void *pointer) {
    check(call, cudaFree(pointer));
}

static void copy_on(rbl_call *call, const rbl_copy *c, cudaStream_t stream) {
    if (c->cols > 1 && c->to_pitch <= INT32_MAX && c->from_pitch <= INT32_MAX) { /* CUDA's limit on a pitch */
        check(call, cudaMemcpy2DAsync(c->to, c->to_pitch, c->from, c->from_pitch, c->width, c->cols, cudaMemcpyDefault,
                                      stream));
        return;
    }
    for (size_t j = 0; j < c->cols && call->status == RBL_OK; j++)
        check(call, cudaMemcpyAsync((char *)c->to + j * c->to_pitch, (const char *)c->from + j * c->from_pitch,
                                    c->width, cudaMemcpyDefault, stream));
}

static void copy(rbl_call *call, const rbl_copy *c) {
    copy_on(call, c, stream_of(call));
}

static void synchronize(rbl_call *call) {
    check(call, cudaGetLastError());
    check(call, cudaStreamSynchronize(stream_of(call)));
}

static size_t free_bytes(rbl_call *call) {
    size_t on_card = 0, total;
    uint64_t reserved = 0, used = 0;
    check(call, cudaMemGetInfo(&on_card, &total));
    check(call, cudaMemPoolGetAttribute(workspace_of(call), cudaMemPoolAttrReservedMemCurrent, &reserved));
    check(call, cudaMemPoolGetAttribute(workspace_of(call), cudaMemPoolAttrUsedMemCurrent, &used));
    return on_card + (reserved - used);
}

static void *open_side(rbl_call *call, size_t pinned_bytes) {
    own_memory *memory = memory_of(call);
    if (!memory->side_stream)
        check(call, cudaStreamCreateWithFlags(&memory->side_stream, cudaStreamNonBlocking));
    for (int i = 0; i < RBL_MARKERS; i++)
        if (!memory->markers[i])
            check(call, cudaEventCreateWithFlags(&memory->markers[i], cudaEventDisableTiming));
    if (memory->pinned.bytes != pinned_bytes) {
        check(call, cudaFreeHost(memory->pinned.data));
        void *data = NULL;
        const bool made = check(call, cudaHostAlloc(&data, pinned_bytes, cudaHostAllocDefault));
        memory->pinned = made ? (rbl_block){data, pinned_bytes} : (rbl_block){0};
    }
    return memory->pinned.data;
}

static void copy_on_side(rbl_call *call, const rbl_copy *c) {
    copy_on(call, c, memory_of(call)->side_stream);
}

static void mark(rbl_call *call, int marker, bool on_side_stream) {
    const own_memory *memory = memory_of(call);
    check(call, cudaGetLastError()); /* reports a failed launch */
    check(call, cudaEventRecord(memory->markers[marker], on_side_stream ? memory->side_stream : stream_of(call)));
}

static void await(rbl_call *call, int marker) {
    check(call, cudaEventSynchronize(memory_of(call)->markers[marker]));
}

static void trim(rbl_call *call) {
    synchronize(call);
    check(call, cudaMemPoolTrimTo(workspace_of(call), 0));
}

static void close_gpu(rbl_gpu *gpu) {
    bool changed_context;
    if (rbl_is_forked() || !make_current(gpu, &changed_context))
        return;
    own_memory *memory = gpu->pool;
    for (int i = 0; i < RBL_MARKERS; i++)
        if (memory->markers[i])
            cudaEventDestroy(memory->markers[i]);
    if (memory->side_stream)
        cudaStreamDestroy(memory->side_stream);
    cudaFreeHost(memory->pinned.data);
    rbl_pool *pool = memory->pool;
    const bool has_retained = memory->primary_context != NULL;
    if (pool)
        rbl_free_graph_memory(cudaStreamPerThread, pool->memory);
    cudaFreeHost(memory);
    rbl_return_pool(pool);
    restore_current(changed_context);
    if (has_retained)
        rbl_load_driver()->release_primary_context(gpu->device);
}

extern const rbl_kernels RBL_EACH_TYPE(, kernels, rn), RBL_EACH_TYPE(, kernels, rz), RBL_EACH_TYPE(, kernels, ru),
    RBL_EACH_TYPE(, kernels, rd);
rbl_panel_kernel RBL_EACH_TYPE(, panel, rn), RBL_EACH_TYPE(, panel, rz), RBL_EACH_TYPE(, panel, ru),
    RBL_EACH_TYPE(, panel, rd);
RBL_DECLARE_OTHER_KERNELS(ru, gpu);
rbl_function_kernel rbl_functions_ru;
rbl_fourier_kernel rbl_fourier_ru;
extern const struct rbl_format_kernels rbl_formats_gpu;
rbl_tensor_core_kernel rbl_tensor_core_gpu;

#define EACH_MODE(name)                                                                                                \
    {                                                                                                                  \
        {RBL_EACH_TYPE(&, name, rn)}, {RBL_EACH_TYPE(&, name, rz)}, {RBL_EACH_TYPE(&, name, ru)}, {                    \
            RBL_EACH_TYPE(&, name, rd)                                                                                 \
        }                                                                                                              \
    }

rbl_sparse_kernel RBL_EACH_TYPE(, sparse_points, rn), RBL_EACH_TYPE(, sparse_points, rz),
    RBL_EACH_TYPE(, sparse_points, ru), RBL_EACH_TYPE(, sparse_points, rd),
    RBL_EACH_TYPE(, sparse_intervals, ru), rbl_sparse_once_d_gpu, rbl_sparse_once_z_gpu;
void rbl_gpu_check_sparse(rbl_call *call, const rbl_sparse *a, int *fault);
void rbl_gpu_transpose_sparse(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t);

static const rbl_sparse_kernels sparse_kernels = {
    .points = EACH_MODE(sparse_points),
    .intervals = {RBL_EACH_TYPE(&, sparse_intervals, ru)},
    .once = {rbl_sparse_once_d_gpu, rbl_sparse_once_z_gpu},
    .check = rbl_gpu_check_sparse,
    .transpose = rbl_gpu_transpose_sparse,
};

static const rbl_backend_table table = {
    .name = "cuda",
    .blas = EACH_MODE(kernels),
    .sparse = &sparse_kernels,
    .interval = {RBL_EACH_TYPE(&, interval, ru)},
    .functions = rbl_functions_ru,
    .fourier = rbl_fourier_ru,
    .once_product = &rbl_once_product_gpu,
    .once_sums = rbl_once_sums_gpu,
    .once_entries = rbl_once_entries_gpu,
    .once_convolution = rbl_once_convolution_gpu,
    .formats = &rbl_formats_gpu,
    .tensor_core = rbl_tensor_core_gpu,
    .enter = enter,
    .leave = leave,
    .take_workspace = take_workspace,
    .return_workspace = return_workspace,
    .mailbox = mailbox,
    .read_back = rbl_gpu_read_back,
    .allocate = allocate,
    .free = free_memory,
    .copy = copy,
    .synchronize = synchronize,
    .close = close_gpu,
    .test_stream = cudaStreamPerThread,
    .side = {free_bytes, open_side, copy_on_side, mark, await, trim, EACH_MODE(panel)},
};

static cudaError_t make_own_memory(rbl_gpu *gpu) {
    cudaError_t error = cudaHostAlloc(&gpu->pool, sizeof(own_memory), cudaHostAllocMapped);
    if (error != cudaSuccess)
        return error;
    own_memory *memory = gpu->pool;
    *memory = (own_memory){0};
    error = rbl_take_pool(gpu->device, &memory->pool);
    if (error != cudaSuccess)
        close_gpu(gpu);
    return error;
}

static rbl_status refuse(rbl_gpu *gpu, rbl_status status, const char *reason) {
    snprintf(gpu->description, sizeof gpu->description, "%s", reason);
    return status;
}

rbl_status rbl_open_gpu(rbl_gpu *gpu) {
    if (rbl_is_forked())
        return refuse(gpu, RBL_NO_DEVICE, after_fork);
    if (!rbl_load_driver())
        return refuse(gpu, RBL_NO_DEVICE, "no NVIDIA driver is installed");
    struct cudaDeviceProp properties;
    cudaError_t error = cudaGetDevice(&gpu->device);
    const bool has_card = error == cudaSuccess;
    if (error == cudaSuccess)
        error = cudaGetDeviceProperties(&properties, gpu->device);
    if (error == cudaSuccess)
        error = make_own_memory(gpu);
    if (error != cudaSuccess) {
        cudaGetLastError();
        return refuse(gpu, has_card ? RBL_DEVICE_ERROR : RBL_NO_DEVICE, cudaGetErrorString(error));
    }
    snprintf(gpu->description, sizeof gpu->description, "%s", properties.name);
    gpu->multiprocessors = properties.multiProcessorCount;
    gpu->shared_bytes = (int)properties.sharedMemPerBlockOptin;
    gpu->has_tensor_cores = properties.major >= 9;
    gpu->table = &table;
    rbl_watch_for_forks();
    return RBL_OK;
}
