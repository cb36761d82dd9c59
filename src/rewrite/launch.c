/* Loads a program's variants on first use, and launches their kernels. A CUDA library belongs to no context, so one
   serves every device. */
#include "rewrite/program.h"
#include "runtime/error.h"

#include <roundblas/handle.h>
#include <stdatomic.h>

static rbl_status check(rbl_handle h, cudaError_t error, const char *verb, const char *name) {
    if (error == cudaSuccess)
        return RBL_OK;
    rbl_status status = error == cudaErrorMemoryAllocation ? RBL_OUT_OF_MEMORY : RBL_DEVICE_ERROR;
    if (error == cudaErrorInvalidConfiguration || error == cudaErrorInvalidValue || error == cudaErrorSymbolNotFound)
        status = RBL_INVALID_ARGUMENT;
    return rbl_private_fail(h, status, "cannot %s %s: %s", verb, name, cudaGetErrorString(error));
}

static rbl_status resolve_on_gpu(rbl_handle h, rbl_round *mode) {
    const char *device_name;
    rbl_status status = program_resolve_mode(h, mode);
    return status == RBL_OK ? rbl_get_device_name(h, &device_name) : status;
}

static cudaError_t load_library(program_variant *variant) {
    if (variant->library)
        return cudaSuccess;
    variant->jit_options[0] = cudaJitErrorLogBuffer;
    variant->jit_values[0] = variant->jit_errors;
    variant->jit_options[1] = cudaJitErrorLogBufferSizeBytes;
    variant->jit_values[1] = (void *)(sizeof variant->jit_errors - 1); // NOLINT(performance-no-int-to-ptr)
    cudaLibrary_t library;
    cudaError_t error = cudaLibraryLoadData(&library, rbl_rewrite_tuned_text(variant->rewritten), variant->jit_options,
                                            variant->jit_values, 2, NULL, NULL, 0);
    if (error == cudaSuccess)
        variant->library = library;
    return error;
}

/* Finds a kernel if `kernel` is not null, and otherwise a variable. CUDA may compile the PTX only at this point, so a
   compiler error can show here. */
static rbl_status load_symbol(rbl_handle h, rbl_round mode, rbl_program program, const char *name, cudaKernel_t *kernel,
                              void **address, size_t *bytes) {
    rbl_rewrite rewritten;
    rbl_status status = rbl_program_rewrite(h, mode, program, &rewritten);
    if (status != RBL_OK)
        return status;
    program_variant *variant = &program->variants[mode];
    pthread_mutex_lock(&program->lock);
    cudaError_t error = load_library(variant);
    if (!error)
        error = kernel ? cudaLibraryGetKernel(kernel, variant->library, name)
                       : cudaLibraryGetGlobal(address, bytes, variant->library, name);
    if (!error && kernel)
        error = cudaFuncGetAttributes(&(struct cudaFuncAttributes){0}, *kernel);
    if (error && *variant->jit_errors)
        status = rbl_private_fail(h, RBL_COMPILE_ERROR, "%s", variant->jit_errors);
    else
        status = check(h, error, "load", name);
    pthread_mutex_unlock(&program->lock);
    return status;
}

rbl_status rbl_program_variable(rbl_handle h, rbl_round mode, rbl_program program, const char *name, void **address,
                                size_t *bytes) {
    PROGRAM_REQUIRE(h, name);
    PROGRAM_REQUIRE(h, address);
    rbl_status status = resolve_on_gpu(h, &mode);
    return status == RBL_OK ? load_symbol(h, mode, program, name, NULL, address, bytes) : status;
}

/* A kernel must opt in to more than 48 KiB of shared memory, once on each device. We ask for the device's maximum, not
   for what this launch needs, so that threads cannot lower each other's limit. */
static cudaError_t allow_all_shared_memory(cudaKernel_t function, _Atomic uint64_t *allowed_on) {
    int device, most;
    cudaError_t error = cudaGetDevice(&device);
    uint64_t device_bit = !error && device < 64 ? UINT64_C(1) << device : 0;
    if (error || *allowed_on & device_bit)
        return error;
    struct cudaFuncAttributes attributes;
    if ((error = cudaFuncGetAttributes(&attributes, function)) ||
        (error = cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, device)) ||
        (error = cudaKernelSetAttributeForDevice(function, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                                 most - (int)attributes.sharedSizeBytes, device)))
        return error;
    *allowed_on |= device_bit;
    return cudaSuccess;
}

rbl_status rbl_launch(rbl_handle h, rbl_round mode, rbl_kernel kernel, rbl_dim3 grid, rbl_dim3 block,
                      size_t shared_bytes, void **arguments) {
    PROGRAM_REQUIRE(h, kernel);
    rbl_status status = resolve_on_gpu(h, &mode);
    if (status != RBL_OK)
        return status;
    cudaKernel_t function = atomic_load_explicit(&kernel->loaded[mode], memory_order_acquire);
    if (!function) {
        status = load_symbol(h, mode, kernel->program, kernel->entry, &function, NULL, NULL);
        if (status != RBL_OK)
            return status;
        atomic_store_explicit(&kernel->loaded[mode], function, memory_order_release);
    }
    void *stream;
    rbl_get_stream(h, &stream);
    dim3 blocks = {grid.x, grid.y, grid.z}, threads = {block.x, block.y, block.z};
    cudaError_t error = shared_bytes ? allow_all_shared_memory(function, &kernel->all_shared_on[mode]) : cudaSuccess;
    if (!error)
        error = cudaLaunchKernel(function, blocks, threads, arguments, shared_bytes, stream);
    return check(h, error, "launch", kernel->entry);
}
