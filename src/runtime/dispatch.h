/* The steps of every routine, in order: begin, check, take scalars and bind arrays, place, run kernels, end.
   The generated entry point begins and ends; the untyped body does the rest. After a failure, the steps up to
   rbl_place do nothing harmful and rbl_place returns false. */
#ifndef RBL_RUNTIME_DISPATCH_H
#define RBL_RUNTIME_DISPATCH_H

#include "runtime/backend.h"
#include "runtime/kernels.h"

bool rbl_refuse_begin(rbl_call *call, rbl_round mode);

static inline bool rbl_begin(rbl_call *call, rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                             bool offers_once) {
    call->handle = h;
    call->routine = routine;
    call->type = type;
    call->status = RBL_OK;
    call->on_gpu = false;
    call->kernels = NULL;
    call->array_count = call->device_scalar_count = call->temporary_count = 0;
    call->temporary_bytes = 0;
    if (h && (mode & ~RBL_ONCE) == RBL_HANDLE_MODE)
        mode = h->rounding | (mode & RBL_ONCE);
    call->mode = mode & ~RBL_ONCE;
    call->once = mode & RBL_ONCE;
    return (h && rbl_is_mode(mode) && (offers_once || !call->once)) || rbl_refuse_begin(call, mode);
}

/* Chooses the back end and fills in call->kernels. On the CPU, the thread is now in the call's mode.
   On the GPU, bound host arrays now point to copies, so make views only after this. But with `can_tile` they stay
   where they are, and if there are any, the call streams: its problem must go through blas/stream/. */
bool rbl_place_or_tile(rbl_call *call, bool can_tile);

static inline bool rbl_place(rbl_call *call) {
    return rbl_place_or_tile(call, false);
}

extern const rbl_kernels rbl_no_kernels;

static inline bool rbl_works_in_tiles(const rbl_call *call) {
    return call->kernels == &rbl_no_kernels;
}

/* The same, once the call is known to run on the CPU. */
static inline bool rbl_place_on_cpu(rbl_call *call) {
    if (call->status != RBL_OK)
        return false;
    call->kernels = call->handle->isa->kernels[call->type];
    call->callers_environment = rbl_enter_mode(call->mode);
    return true;
}

/* Undoes rbl_place, and brings outputs back to the host. */
rbl_status rbl_end(rbl_call *call);

/* A call for a step whose workspace should be freed at the step's end. */
rbl_call rbl_open_step(const rbl_call *call);
void rbl_close_step(rbl_call *call, rbl_call *step);

/* Copies within the back end's memory, or to or from the host. */
void rbl_copy_memory(rbl_call *call, const rbl_copy *copy);

#endif
