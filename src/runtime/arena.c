#include "runtime/backend.h"

#include <stdlib.h>

enum { ALIGNMENT = 256 };

static rbl_block *scratch_of(rbl_call *call) {
    return call->on_gpu ? &call->device_scratch : &call->handle->host_scratch;
}

static void release(rbl_call *call, void *pointer) {
    if (call->on_gpu && pointer)
        call->handle->gpu.runtime->return_workspace(call, pointer);
    else
        free(pointer);
}

static void *allocate(rbl_call *call, size_t bytes) {
    if (bytes > rbl_budget_left(call))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "needs at least %zu bytes of workspace, but the limit is %zu",
                 call->temporary_bytes + bytes, call->handle->workspace_limit);
    if (call->status != RBL_OK)
        return NULL;
    const size_t padded = (bytes / ALIGNMENT + 1) * ALIGNMENT;
    if (call->on_gpu)
        return call->handle->gpu.runtime->take_workspace(call, padded);
    void *pointer = aligned_alloc(ALIGNMENT, padded);
    if (!pointer)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "cannot allocate %zu bytes of workspace", bytes);
    return pointer;
}

size_t rbl_budget_left(const rbl_call *call) {
    const size_t limit = call->handle->workspace_limit;
    return (limit ? limit : PTRDIFF_MAX) - call->temporary_bytes;
}

void *rbl_temporary(rbl_call *call, size_t bytes) {
    if (call->temporary_count == RBL_MOST_TEMPORARIES)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "needs more than %d temporaries", RBL_MOST_TEMPORARIES);
    rbl_block *kept = &call->handle->host_scratch; /* from earlier calls, and counts against the limit too */
    if (!call->on_gpu && kept->bytes + bytes > rbl_budget_left(call)) {
        free(kept->data);
        *kept = (rbl_block){0};
    }
    void *pointer = allocate(call, bytes);
    if (pointer) {
        call->temporaries[call->temporary_count++] = pointer;
        call->temporary_bytes += bytes;
    }
    return pointer;
}

void *rbl_scratch(rbl_call *call, size_t bytes) {
    rbl_block *scratch = scratch_of(call);
    if (call->status != RBL_OK)
        return NULL;
    if (!scratch->data || scratch->bytes < bytes || scratch->bytes > rbl_budget_left(call)) {
        release(call, scratch->data);
        scratch->data = allocate(call, bytes);
        scratch->bytes = scratch->data ? bytes : 0;
    }
    return scratch->data;
}

void rbl_release_workspace(rbl_call *call) {
    while (call->temporary_count > 0)
        release(call, call->temporaries[--call->temporary_count]);
    if (call->on_gpu)
        release(call, call->device_scratch.data);
}

void *rbl_borrow(rbl_call *call, size_t bytes) {
    if (call->status != RBL_OK || scratch_of(call)->bytes + bytes > rbl_budget_left(call))
        return NULL;
    void *pointer = allocate(call, bytes);
    if (call->status == RBL_OUT_OF_MEMORY)
        call->status = RBL_OK;
    return pointer;
}

void rbl_give_back(rbl_call *call, void *pointer) {
    release(call, pointer);
}
