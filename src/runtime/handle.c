/* A handle's settings. */
#include "runtime/handle.h"

#include "runtime/backend.h"
#include "runtime/error.h"

#include <roundblas/handle.h>
#include <stdlib.h>

#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)

const char *rbl_version(void) {
    return TEXT(RBL_VERSION_MAJOR) "." TEXT(RBL_VERSION_MINOR) "." TEXT(RBL_VERSION_PATCH);
}

static rbl_status null_argument(rbl_handle h, const char *function, const char *name) {
    return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: %s is null", function, h ? name : "the handle");
}

static rbl_status no_gpu(rbl_handle h) {
    return rbl_private_fail(h, RBL_NO_DEVICE, "%s", h->gpu.description);
}

rbl_status rbl_get_backend(rbl_handle h, rbl_backend *backend) {
    if (!h || !backend)
        return null_argument(h, __func__, "backend");
    *backend = h->backend;
    return RBL_OK;
}

rbl_status rbl_set_rounding(rbl_handle h, rbl_round mode) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if (!rbl_is_mode(mode))
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: mode = %d is not a rounding mode", __func__, mode);
    h->rounding = mode;
    return RBL_OK;
}

rbl_status rbl_get_rounding(rbl_handle h, rbl_round *mode) {
    if (!h || !mode)
        return null_argument(h, __func__, "mode");
    *mode = h->rounding;
    return RBL_OK;
}

rbl_status rbl_set_stream(rbl_handle h, void *stream) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if (stream != h->stream)
        h->graph_workspace = (rbl_block){0}; /* work on two streams must not share it */
    h->stream = stream;
    return RBL_OK;
}

rbl_status rbl_set_workspace(rbl_handle h, void *memory, size_t bytes) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if ((uintptr_t)memory % RBL_WORKSPACE_ALIGNMENT != 0)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: memory is not aligned to %d bytes", __func__,
                                RBL_WORKSPACE_ALIGNMENT);
    const rbl_location location = memory && h->gpu.table ? h->gpu.locate(h->gpu.device, memory) : RBL_ON_DEVICE;
    if (location != RBL_ON_DEVICE && location != RBL_MANAGED)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: memory is not on the handle's GPU", __func__);
    h->graph_workspace = (rbl_block){memory, memory ? bytes : 0};
    return RBL_OK;
}

rbl_status rbl_get_stream(rbl_handle h, void **stream) {
    if (!h || !stream)
        return null_argument(h, __func__, "stream");
    *stream = h->stream;
    return RBL_OK;
}

rbl_status rbl_set_pointer_mode(rbl_handle h, rbl_pointer_mode mode) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if (mode != RBL_POINTER_MODE_HOST && mode != RBL_POINTER_MODE_DEVICE)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: mode = %d is not a pointer mode", __func__, (int)mode);
    h->pointer_mode = mode;
    return RBL_OK;
}

rbl_status rbl_get_pointer_mode(rbl_handle h, rbl_pointer_mode *mode) {
    if (!h || !mode)
        return null_argument(h, __func__, "mode");
    *mode = h->pointer_mode;
    return RBL_OK;
}

rbl_status rbl_set_threads(rbl_handle h, int threads) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if (threads < 0 || threads > RBL_MOST_THREADS)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "%s: threads = %d is not from 0 to %d", __func__, threads,
                                RBL_MOST_THREADS);
    h->threads = threads ? threads : h->default_threads;
    return RBL_OK;
}

rbl_status rbl_get_threads(rbl_handle h, int *threads) {
    if (!h || !threads)
        return null_argument(h, __func__, "threads");
    *threads = h->threads;
    return RBL_OK;
}

rbl_status rbl_set_progress(rbl_handle h, rbl_step_progress *progress, void *context) {
    if (!h)
        return null_argument(h, __func__, NULL);
    h->progress = progress;
    h->progress_context = context;
    return RBL_OK;
}

rbl_status rbl_set_workspace_limit(rbl_handle h, size_t bytes) {
    if (!h)
        return null_argument(h, __func__, NULL);
    h->workspace_limit = bytes;
    if (bytes && h->host_scratch.bytes > bytes) {
        free(h->host_scratch.data);
        h->host_scratch = (rbl_block){0};
    }
    return RBL_OK;
}

rbl_status rbl_get_workspace_limit(rbl_handle h, size_t *bytes) {
    if (!h || !bytes)
        return null_argument(h, __func__, "bytes");
    *bytes = h->workspace_limit;
    return RBL_OK;
}

rbl_status rbl_get_isa(rbl_handle h, const char **isa) {
    if (!h || !isa)
        return null_argument(h, __func__, "isa");
    *isa = h->cpu->name;
    return RBL_OK;
}

rbl_status rbl_get_device_name(rbl_handle h, const char **name) {
    if (!h || !name)
        return null_argument(h, __func__, "name");
    if (!h->gpu.table)
        return no_gpu(h);
    *name = h->gpu.description;
    return RBL_OK;
}

rbl_status rbl_set_tensor_cores(rbl_handle h, int in_use) {
    if (!h)
        return null_argument(h, __func__, NULL);
    if (!h->gpu.table)
        return no_gpu(h);
    if (in_use && !h->gpu.has_tensor_cores)
        return rbl_private_fail(h, RBL_NOT_SUPPORTED, "%s: %s has no tensor cores that passed the bit test", __func__,
                                h->gpu.description);
    h->gpu.uses_tensor_cores = in_use != 0;
    return RBL_OK;
}

rbl_status rbl_get_tensor_cores(rbl_handle h, int *in_use) {
    if (!h || !in_use)
        return null_argument(h, __func__, "in_use");
    if (!h->gpu.table)
        return no_gpu(h);
    *in_use = h->gpu.uses_tensor_cores;
    return RBL_OK;
}
