#include "runtime/staging.h"

#include "runtime/dispatch.h"

#include <inttypes.h>
#include <string.h>

static bool is_empty(const rbl_array *array) {
    return array->rows == 0 || array->cols == 0;
}

rbl_location rbl_locate(rbl_call *call, const char *name, const void *pointer) {
    const rbl_gpu *gpu = &call->handle->gpu;
    const rbl_location location = gpu->locate ? gpu->locate(gpu->device, pointer) : RBL_ON_HOST;
    if (!gpu->table && (location == RBL_ON_DEVICE || location == RBL_ON_OTHER_DEVICE))
        rbl_fail(call, RBL_NO_DEVICE, "%s is on a GPU, but the handle has none: %s", name, gpu->description);
    else if (location == RBL_ON_OTHER_DEVICE)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is on another GPU than the handle's", name);
    return !gpu->table && location == RBL_MANAGED ? RBL_ON_HOST : location;
}

static bool is_on_host(rbl_call *call, const char *name, const void *pointer) {
    const rbl_location location = rbl_locate(call, name, pointer);
    return location == RBL_ON_HOST || location == RBL_PINNED;
}

bool rbl_is_on_host(rbl_call *call, const void *pointer) {
    return is_on_host(call, "an array", pointer);
}

/* A pointer array on the host may point to either side, but not to both. */
static bool members_are_on_host(rbl_call *call, const rbl_array *array) {
    const void *const *members = array->data;
    const bool on_host = is_on_host(call, array->name, members[0]);
    for (int64_t i = 1; i < array->members && call->status == RBL_OK; i++)
        if (is_on_host(call, array->name, members[i]) != on_host)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "of %s[0] and %s[%" PRId64 "], one is on the host and one on the GPU",
                     array->name, array->name, i);
    return on_host;
}

bool rbl_locate_arrays(rbl_call *call) {
    bool any_on_gpu = false;
    for (rbl_array *array = call->arrays; array < call->arrays + call->array_count; array++) {
        if (is_empty(array))
            continue;
        if (array->is_scalar) {
            array->on_host = array->members_on_host = call->handle->pointer_mode == RBL_POINTER_MODE_HOST;
            continue;
        }
        array->on_host = is_on_host(call, array->name, array->data);
        array->members_on_host = array->is_list && array->on_host ? members_are_on_host(call, array) : array->on_host;
        any_on_gpu |= !array->members_on_host;
    }
    return any_on_gpu;
}

static int64_t distinct_members(const rbl_array *array) {
    return array->is_list || array->member_stride ? array->members : 1;
}

void rbl_join_runs(rbl_region *a, rbl_region *b) {
    rbl_region *const both[] = {a, b};
    const bool members_abut = !a->storage.is_list && a->storage.member_stride == a->ld * a->cols &&
                              !b->storage.is_list && b->storage.member_stride == b->ld * b->cols;
    const bool columns_abut = a->ld == a->rows && b->ld == b->rows;
    for (int i = 0; i < 2; i++) {
        rbl_region *x = both[i];
        if (members_abut) {
            x->cols *= x->members;
            x->members = 1;
        }
        if (columns_abut) {
            x->ld = x->rows *= x->cols;
            x->cols = 1;
        }
    }
}

void rbl_copy_region(rbl_call *call, const rbl_region *target, const rbl_region *source,
                     void (*copy)(rbl_call *, const rbl_copy *)) {
    rbl_region to = *target, from = *source;
    rbl_join_runs(&to, &from);
    const int64_t size = to.element_size;
    for (int64_t i = 0; i < to.members && call->status == RBL_OK; i++)
        copy(call, &(rbl_copy){rbl_member(&to.storage, i, size), rbl_member(&from.storage, i, size), to.ld * size,
                               from.ld * size, to.rows * size, to.cols});
}

static rbl_region region_of(const rbl_array *array, int64_t members) {
    return (rbl_region){{(void *)array->data, array->member_stride, array->is_list, 0},
                        array->rows,
                        array->cols,
                        array->cols > 1 ? array->ld : array->rows,
                        members,
                        array->element_size};
}

static void transfer(rbl_call *call, const rbl_array *to, const rbl_array *from) {
    const rbl_region target = region_of(to, distinct_members(from)), source = region_of(from, target.members);
    rbl_copy_region(call, &target, &source, rbl_copy_memory);
}

static void stage_elements(rbl_call *call, rbl_array *array, const rbl_array *original) {
    const int64_t members = distinct_members(original), count = array->rows * array->cols;
    size_t bytes;
    if (__builtin_mul_overflow(count * array->element_size, members, &bytes))
        bytes = PTRDIFF_MAX;
    array->ld = original->ld ? array->rows : 0;
    array->member_stride = members > 1 ? count : 0;
    array->is_list = false;
    if (bytes > rbl_budget_left(call))
        rbl_fail(call, RBL_OUT_OF_MEMORY,
                 "%s cannot go to the GPU in tiles, and needs at least %zu bytes of workspace, but the limit is %zu",
                 array->name, call->arena.now.used + bytes, call->arena.now.budget);
    array->data = rbl_temporary(call, bytes);
    if (array->data && (array->access & RBL_READ))
        transfer(call, array, original);
}

static void stage_pointers(rbl_call *call, rbl_array *array) {
    const size_t bytes = array->members * sizeof(void *);
    void *copy = rbl_temporary(call, bytes);
    rbl_copy_bytes(call, copy, array->data, bytes);
    array->data = copy;
}

/* A kernel reads or writes a host scalar in the handle's mailbox, which is pinned memory. That saves a copy and a
   second wait. */
static bool fits_mailbox(const rbl_array *array) {
    return array->is_scalar && array->element_size <= RBL_MAILBOX_SIZE;
}

static void stage_scalar(rbl_call *call, int number) {
    rbl_array *array = &call->arrays[number];
    void *mailbox = call->backend->mailbox(call, number);
    if (array->access & RBL_READ)
        memcpy(mailbox, array->data, array->element_size);
    array->data = mailbox;
}

bool rbl_leave_arrays_on_host(rbl_call *call) {
    bool any = false;
    for (rbl_array *array = call->arrays; array < call->arrays + call->array_count; array++) {
        if (array->members_on_host) {
            array->on_host = array->members_on_host = false;
            any = true;
        }
    }
    return any;
}

void rbl_stage_arrays(rbl_call *call) {
    for (int i = 0; i < call->array_count; i++) {
        rbl_array *array = &call->arrays[i];
        if (!array->on_host)
            continue;
        call->originals[i] = *array;
        if (fits_mailbox(array))
            stage_scalar(call, i);
        else if (array->members_on_host)
            stage_elements(call, array, &call->originals[i]);
        else
            stage_pointers(call, array);
    }
}

void rbl_unstage_arrays(rbl_call *call) {
    bool any_staged = false;
    for (int i = 0; i < call->array_count; i++)
        any_staged |= call->arrays[i].on_host;
    if (!any_staged)
        return;
    /* Learn of a failed kernel before an output is overwritten. */
    call->backend->synchronize(call);
    bool any_copied = false;
    for (int i = 0; i < call->array_count && call->status == RBL_OK; i++) {
        const rbl_array *array = &call->arrays[i];
        if (!array->members_on_host || !(array->access & RBL_WRITE))
            continue;
        any_copied |= !fits_mailbox(array);
        if (fits_mailbox(array))
            memcpy((void *)call->originals[i].data, array->data, array->element_size);
        else
            transfer(call, &call->originals[i], array);
    }
    if (any_copied)
        call->backend->synchronize(call);
}
