#include "runtime/dispatch.h"

#include "runtime/overlap.h"
#include "runtime/staging.h"

#include <string.h>

bool rbl_refuse_begin(rbl_call *call, rbl_round mode) {
    if (!call->handle)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the handle is null");
    else if (!rbl_is_mode(mode))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "mode = %d is not a rounding mode", mode);
    else
        rbl_fail(call, RBL_NOT_SUPPORTED, "mode has RBL_ONCE, which this routine does not offer");
    return false;
}

const rbl_kernels rbl_no_kernels;

bool rbl_place_or_tile(rbl_call *call, bool can_tile) {
    rbl_handle h = call->handle;
    if (h->gpu.locate && call->status == RBL_OK)
        call->on_gpu |= rbl_locate_arrays(call) || h->backend == RBL_CUDA;
    rbl_check_overlaps(call);
    if (!call->on_gpu)
        return rbl_place_on_cpu(call);
    if (call->status != RBL_OK)
        return false;
    call->device_scratch = (rbl_block){0};
    /* Launchers and the CUDA driver do host arithmetic, which must neither trap nor raise the caller's flags. */
    call->callers_environment = rbl_enter_mode(RBL_NEAREST);
    h->gpu.runtime->enter(call);
    if (call->status != RBL_OK) {
        rbl_leave_mode(call->callers_environment);
        return false;
    }
    call->kernels = h->gpu.runtime->kernels[call->mode][call->type];
    if (can_tile && rbl_leave_arrays_on_host(call))
        call->kernels = &rbl_no_kernels;
    rbl_stage_arrays(call);
    return call->status == RBL_OK;
}

rbl_status rbl_end(rbl_call *call) {
    if (!call->kernels)
        return call->status;
    if (call->on_gpu) {
        rbl_unstage_arrays(call);
        rbl_release_workspace(call);
        call->handle->gpu.runtime->leave(call);
    } else if (call->temporary_count) {
        rbl_release_workspace(call);
    }
    rbl_leave_mode(call->callers_environment);
    return call->status;
}

rbl_call rbl_open_step(const rbl_call *call) {
    rbl_call step = *call;
    step.temporary_count = 0;
    step.device_scratch = (rbl_block){0};
    return step;
}

void rbl_close_step(rbl_call *call, rbl_call *step) {
    rbl_release_workspace(step);
    call->status = step->status;
}

void rbl_copy_memory(rbl_call *call, const rbl_copy *copy) {
    if (call->status != RBL_OK || copy->width == 0 || copy->cols == 0)
        return;
    rbl_copy runs = *copy;
    if (runs.cols == 1 || (runs.to_pitch == runs.width && runs.from_pitch == runs.width)) {
        runs.to_pitch = runs.from_pitch = runs.width *= runs.cols;
        runs.cols = 1;
    }
    if (call->on_gpu) {
        call->handle->gpu.runtime->copy(call, &runs);
        return;
    }
    for (size_t j = 0; j < runs.cols; j++)
        memmove((char *)runs.to + j * runs.to_pitch, (const char *)runs.from + j * runs.from_pitch, runs.width);
}
