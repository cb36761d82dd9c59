/* The steps of every routine, in order: begin, check, take scalars and bind arrays, place, run kernels, end.
   The generated entry point begins and ends; the untyped body does the rest. After a failure, the steps up to
   rbl_place do nothing harmful and rbl_place returns false. */
#ifndef RBL_RUNTIME_DISPATCH_H
#define RBL_RUNTIME_DISPATCH_H

#include "runtime/backend.h"

/* Fails a call that rbl_begin has refused, with the reason, and returns false. */
RBL_PRIVATE_API bool rbl_refuse_begin(rbl_call *call, rbl_round mode);

/* Replaces RBL_HANDLE_MODE by the handle's mode. */
static inline rbl_round rbl_chosen_mode(rbl_handle h, rbl_round mode) {
    return (mode & ~RBL_ONCE) == RBL_HANDLE_MODE ? h->rounding | (mode & RBL_ONCE) : mode;
}

/* Starts a call, and checks the handle and the mode. Returns whether the body should run. */
static inline bool rbl_begin(rbl_call *call, rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                             bool offers_once) {
    call->handle = h;
    call->routine = routine;
    call->type = type;
    call->status = RBL_OK;
    call->on_gpu = call->in_tiles = false;
    call->backend = NULL;
    call->array_count = call->device_scalar_count = 0;
    /* The budget must fit in an int64_t, even if the limit is SIZE_MAX. */
    const bool has_limit = h && h->workspace_limit > 0 && h->workspace_limit < PTRDIFF_MAX;
    call->arena.now = (rbl_mark){.budget = has_limit ? h->workspace_limit : PTRDIFF_MAX};
    if (h)
        mode = rbl_chosen_mode(h, mode);
    call->mode = mode & ~RBL_ONCE;
    call->once = mode & RBL_ONCE;
    return (h && rbl_is_mode(mode) && (offers_once || !call->once)) || rbl_refuse_begin(call, mode);
}

/* Chooses the back end, and returns whether the call may go on. On the CPU, the thread then rounds in the call's mode.
   On the GPU, bound host arrays then point to copies, so make views only after this step.
   With `can_tile`, host arrays are not copied. If there are any, call->in_tiles is set, and the routine must pass its
   problem to runtime/tiles/job.h. */
RBL_PRIVATE_API bool rbl_place_or_tile(rbl_call *call, bool can_tile);

static inline bool rbl_place(rbl_call *call) {
    return rbl_place_or_tile(call, false);
}

/* Places a call that is already known to run on the CPU and to have no overlaps. */
static inline bool rbl_place_on_cpu(rbl_call *call) {
    if (call->status != RBL_OK)
        return false;
    call->backend = call->handle->cpu;
    call->callers_environment = rbl_enter_mode(call->mode);
    return true;
}

/* Undoes rbl_place, and brings outputs back to the host. */
RBL_PRIVATE_API rbl_status rbl_end(rbl_call *call);

/* Where and how a placed call computes. The next two functions change this, and return the old setting for
   rbl_restore_setting. */
typedef struct {
    const rbl_backend_table *backend;
    bool on_gpu;
    rbl_type type;
    rbl_round mode;
} rbl_setting;

RBL_PRIVATE_API rbl_setting rbl_compute_as(rbl_call *call, rbl_type type, rbl_round mode);
RBL_PRIVATE_API rbl_setting rbl_compute_on_cpu(rbl_call *call);
RBL_PRIVATE_API void rbl_restore_setting(rbl_call *call, rbl_setting setting);

/* Copies within the back end's memory, or to or from the host. */
RBL_PRIVATE_API void rbl_copy_memory(rbl_call *call, const rbl_copy *copy);

static inline void rbl_copy_bytes(rbl_call *call, void *to, const void *from, size_t bytes) {
    rbl_copy_memory(call, &(rbl_copy){to, from, bytes, bytes, bytes, 1});
}

/* Returns once all that the call has queued is done. */
static inline void rbl_wait(rbl_call *call) {
    if (call->status == RBL_OK)
        call->backend->synchronize(call);
}

/* Copies from the back end's memory to the host, after all work that the call has queued, and waits for the copy. */
static inline void rbl_read_back(rbl_call *call, void *to, const void *from, size_t bytes) {
    if (call->status != RBL_OK)
        return;
    const bool is_few_words = bytes <= RBL_MOST_POLLED_BYTES && ((uintptr_t)from | bytes) % sizeof(uint32_t) == 0;
    if (is_few_words && call->backend->read_back) {
        const void *on_host = call->backend->read_back(call, from, bytes);
        if (call->status == RBL_OK)
            __builtin_memcpy(to, on_host, bytes);
        return;
    }
    rbl_copy_bytes(call, to, from, bytes);
    rbl_wait(call);
}

#endif
