/* Placing and ending a call, and changing where and how it computes. */
#include "runtime/dispatch.h"

#include "runtime/overlap.h"
#include "runtime/staging.h"

bool rbl_refuse_begin(rbl_call *call, rbl_round mode) {
    if (!call->handle)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the handle is null");
    else if (!rbl_is_mode(mode))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "mode = %d is not a rounding mode", mode);
    else
        rbl_fail(call, RBL_NOT_SUPPORTED, "mode has RBL_ONCE, which this routine does not offer");
    return false;
}

bool rbl_place_or_tile(rbl_call *call, bool can_tile) {
    rbl_handle h = call->handle;
    if (call->status == RBL_OK && h->gpu.locate)
        call->on_gpu |= rbl_locate_arrays(call) || h->backend == RBL_CUDA;
    rbl_check_overlaps(call);
    if (!call->on_gpu)
        return rbl_place_on_cpu(call);
    if (call->status != RBL_OK)
        return false;
    /* Launchers and the CUDA driver do host arithmetic, which must neither trap nor raise the caller's flags. */
    call->callers_environment = rbl_enter_mode(RBL_NEAREST);
    h->gpu.table->enter(call);
    if (call->status != RBL_OK) {
        rbl_leave_mode(call->callers_environment);
        return false;
    }
    call->backend = h->gpu.table;
    call->in_tiles = can_tile && rbl_leave_arrays_on_host(call);
    rbl_stage_arrays(call);
    return call->status == RBL_OK;
}

rbl_status rbl_end(rbl_call *call) {
    if (!call->backend)
        return call->status;
    if (call->on_gpu) {
        rbl_unstage_arrays(call);
        rbl_release_to(call, (rbl_mark){0});
        call->backend->leave(call);
    } else if (call->arena.now.count) {
        rbl_release_to(call, (rbl_mark){0});
    }
    rbl_leave_mode(call->callers_environment);
    return call->status;
}

static rbl_round mode_of_thread(const rbl_call *call) {
    return call->on_gpu ? RBL_NEAREST : call->mode;
}

static rbl_setting change_setting(rbl_call *call, rbl_setting setting) {
    const rbl_setting before = {call->backend, call->on_gpu, call->type, call->mode};
    const rbl_round mode_before = mode_of_thread(call);
    call->backend = setting.backend;
    call->on_gpu = setting.on_gpu;
    call->type = setting.type;
    call->mode = setting.mode;
    if (mode_of_thread(call) != mode_before)
        rbl_enter_mode(mode_of_thread(call));
    return before;
}

rbl_setting rbl_compute_as(rbl_call *call, rbl_type type, rbl_round mode) {
    return change_setting(call, (rbl_setting){call->backend, call->on_gpu, type, mode});
}

rbl_setting rbl_compute_on_cpu(rbl_call *call) {
    return change_setting(call, (rbl_setting){call->handle->cpu, false, call->type, call->mode});
}

void rbl_restore_setting(rbl_call *call, rbl_setting setting) {
    change_setting(call, setting);
}

void rbl_copy_memory(rbl_call *call, const rbl_copy *copy) {
    if (call->status != RBL_OK || copy->width == 0 || copy->cols == 0)
        return;
    rbl_copy runs = *copy;
    if (runs.cols == 1 || (runs.to_pitch == runs.width && runs.from_pitch == runs.width)) {
        runs.to_pitch = runs.from_pitch = runs.width *= runs.cols;
        runs.cols = 1;
    }
    call->backend->copy(call, &runs);
}
