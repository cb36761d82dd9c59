/* Binds vector, matrix and batch arguments. */
#include "runtime/arguments.h"
#include "runtime/staging.h"

/* No memory is this large, and below it no offset overflows. */
static const int64_t most_bytes = (int64_t)1 << 60;

static bool is_addressable(int64_t count, int64_t stride, int64_t tail, int64_t element_size) {
    int64_t extent;
    return !__builtin_mul_overflow(count - 1, stride, &extent) && !__builtin_add_overflow(extent, tail, &extent) &&
           !__builtin_mul_overflow(extent, element_size, &extent) && extent < most_bytes && extent > -most_bytes;
}

static void refuse_extent(rbl_call *call, const char *name) {
    rbl_fail(call, RBL_INVALID_ARGUMENT, "%s would span more than 2^60 bytes", name);
}

rbl_array *rbl_bind_sized(rbl_call *call, const char *name, const void *data, int64_t rows, int64_t cols, int64_t ld,
                          int64_t element_size, rbl_access access) {
    rbl_array *array = &call->arrays[call->array_count++];
    *array = (rbl_array){.name = name,
                         .data = data,
                         .rows = rows,
                         .cols = cols,
                         .ld = ld,
                         .element_size = element_size,
                         .members = 1,
                         .below = RBL_NO_BAND,
                         .above = RBL_NO_BAND,
                         .access = access};
    if (rows > 0 && cols > 0) {
        if (!data)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is null", name);
        else if (!is_addressable(cols, ld, rows, element_size))
            refuse_extent(call, name);
        else
            array->member_bytes = ((cols - 1) * ld + rows) * element_size;
    }
    return array;
}

void rbl_bind_batch(rbl_call *call, rbl_array *array, const rbl_batch *batch, int operand) {
    if (call->status != RBL_OK || array->rows == 0 || array->cols == 0)
        return;
    array->members = batch->members;
    array->is_list = batch->is_list;
    array->member_stride = batch->is_list || batch->members == 1 ? 0 : batch->strides[operand];
    if (!is_addressable(batch->members, batch->is_list ? 1 : array->member_stride, 0, array->element_size)) {
        refuse_extent(call, array->name);
    } else if (batch->is_list && rbl_is_on_host(call, array->data)) {
        for (int64_t i = 0; i < batch->members; i++)
            if (!((const void *const *)array->data)[i])
                rbl_fail(call, RBL_INVALID_ARGUMENT, "%s[%" PRId64 "] is null", array->name, i);
    } else if (!batch->is_list && batch->members > 1 && array->member_stride == 0 && (array->access & RBL_WRITE)) {
        rbl_fail(call, RBL_INVALID_ARGUMENT, "stride_%c is zero, so all members would write one %s",
                 array->name[0] | ' ', array->name);
    }
}
