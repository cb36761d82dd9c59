/* Scalar arguments and results, in either pointer mode. */
#include "runtime/arguments.h"
#include "runtime/staging.h"

#include <string.h>

static bool scalars_are_on_gpu(const rbl_call *call) {
    return call->handle->gpu.table && call->handle->pointer_mode == RBL_POINTER_MODE_DEVICE;
}

static void check_location(rbl_call *call, const char *name, const void *pointer) {
    const rbl_location location = rbl_locate(call, name, pointer);
    const bool on_gpu = scalars_are_on_gpu(call);
    if (on_gpu && location == RBL_ON_HOST)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is a host pointer, but the pointer mode is RBL_POINTER_MODE_DEVICE",
                 name);
    else if (!on_gpu && location == RBL_ON_DEVICE)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is a device pointer, but the pointer mode is RBL_POINTER_MODE_HOST",
                 name);
    call->on_gpu |= on_gpu;
}

bool rbl_check_scalar_pointer(rbl_call *call, const char *name, const void *pointer) {
    if (!pointer) {
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is null", name);
        return false;
    }
    if (call->handle->gpu.locate)
        check_location(call, name, pointer);
    return call->status == RBL_OK;
}

void rbl_check_host_pointer(rbl_call *call, const char *name, const void *pointer) {
    if (call->status == RBL_OK && (!pointer || rbl_locate(call, name, pointer) == RBL_ON_DEVICE))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s %s", name, pointer ? "must be on the host" : "is null");
}

rbl_scalar rbl_take_scalar(rbl_call *call, const char *name, const void *pointer, bool is_real) {
    rbl_scalar scalar = {.host.d = {0, 0}, .is_real = is_real || !rbl_is_complex(call->type)};
    if (!rbl_check_scalar_pointer(call, name, pointer))
        return scalar;
    if (scalars_are_on_gpu(call)) {
        scalar.device = pointer;
        call->device_scalars[call->device_scalar_count++] = (rbl_named_pointer){name, pointer};
        return scalar;
    }
    rbl_load_host_scalar(&scalar, call->type, pointer, is_real);
    return scalar;
}

rbl_scalar rbl_constant(rbl_type type, int value) {
    rbl_scalar scalar = {.host.d = {0, 0}, .is_real = true};
    if (rbl_real_size(type) == 4)
        scalar.host.s[0] = (float)value;
    else
        scalar.host.d[0] = value;
    return scalar;
}

/* The bits of one part, with the sign in the top bit. */
static uint64_t part_bits(const rbl_call *call, const rbl_scalar *scalar, int part) {
    uint32_t narrow;
    uint64_t wide;
    memcpy(&narrow, &scalar->host.s[part], sizeof narrow);
    memcpy(&wide, &scalar->host.d[part], sizeof wide);
    return rbl_real_size(call->type) == 4 ? (uint64_t)narrow << 32 : wide;
}

static bool part_is_known_zero(const rbl_call *call, const rbl_scalar *scalar, int part) {
    return (part == 1 && scalar->is_real) || (!scalar->device && part_bits(call, scalar, part) << 1 == 0);
}

bool rbl_is_known_zero(const rbl_call *call, const rbl_scalar *scalar) {
    return part_is_known_zero(call, scalar, 0) && part_is_known_zero(call, scalar, 1);
}

bool rbl_is_known_one(const rbl_call *call, const rbl_scalar *scalar) {
    const rbl_scalar one = rbl_constant(call->type, 1);
    return !scalar->device && part_bits(call, scalar, 0) == part_bits(call, &one, 0) &&
           part_is_known_zero(call, scalar, 1);
}

static bool may_need_third_sum(const rbl_call *call, const rbl_scalar *alpha) {
    if (alpha->is_real || call->once || (call->mode != RBL_UP && call->mode != RBL_DOWN))
        return false;
    return !part_is_known_zero(call, alpha, 0) && !part_is_known_zero(call, alpha, 1);
}

rbl_pass rbl_first_pass(const rbl_call *call, const rbl_scalar *alpha) {
    return may_need_third_sum(call, alpha) ? RBL_FIRST_PASS : RBL_ONLY_PASS;
}

rbl_pass rbl_last_pass(const rbl_call *call, const rbl_scalar *alpha) {
    return may_need_third_sum(call, alpha) ? RBL_THIRD_SUM_PASS : RBL_ONLY_PASS;
}

rbl_array *rbl_bind_result(rbl_call *call, const char *name, void *pointer, int64_t bytes, rbl_access access) {
    rbl_check_scalar_pointer(call, name, pointer);
    rbl_array *array = rbl_bind_sized(call, name, pointer, 1, 1, 1, bytes, access);
    array->is_scalar = true;
    return array;
}
