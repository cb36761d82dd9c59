/* Makes contiguous copies of a call's operands, in the memory of the call's back end, so that one piece of code serves
   the CPU and the GPU. */
#include "compat/experiments/experiments.h"

#include <stdlib.h>

static int64_t step_of(const dropin_arguments *arguments, const dropin_operand *operand) {
    return operand->step ? *(const int64_t *)((const char *)arguments + operand->step) : 1;
}

bool dropin_describe(dropin_number number, const dropin_arguments *arguments, dropin_shape *shape) {
    const dropin_routine *routine = &rbl_private_routines[number];
    const bool needs_positive_step = strcmp(routine->family, "scal") == 0 || strcmp(routine->family, "asum") == 0;
    if (!routine->describe || !routine->describe(routine->type, arguments, shape) ||
        (needs_positive_step && arguments->incx <= 0))
        return false;
    for (dropin_operand *operand = shape->operands; operand < shape->operands + shape->count; operand++) {
        const int64_t step = step_of(arguments, operand);
        if (operand->rows < 0 || operand->cols < 0 || (operand->axes == 2 && (step < operand->rows || step < 1)))
            return false;
        if (operand->is_written && (!dropin_pointer_to(arguments, operand) || !operand->rows || !operand->cols))
            return false;
        if (step == 0 && operand->rows > 1) /* every entry is the same number */
            operand->rows = 1;
    }
    return true;
}

int64_t dropin_count_reals(const dropin_operand *operand) {
    return operand->rows * operand->cols * (operand->type >= RBL_TYPE_C ? 2 : 1);
}

rbl_handle dropin_owner_of(const dropin_experiment *call, const dropin_operand *operand) {
    return operand->is_scalar ? dropin_required_handle(RBL_CPU) : call->h;
}

rbl_status dropin_new_copy(const dropin_experiment *call, const dropin_operand *operand, void **copy) {
    size_t bytes;
    if (__builtin_mul_overflow(operand->rows, operand->cols, &bytes) ||
        __builtin_mul_overflow(bytes, dropin_entry_size(operand->type), &bytes))
        bytes = PTRDIFF_MAX;
    return rbl_malloc(dropin_owner_of(call, operand), copy, bytes);
}

void dropin_free_copy(const dropin_experiment *call, const dropin_operand *operand, void *copy) {
    if (copy)
        rbl_free(dropin_owner_of(call, operand), copy);
}

/* A vector's copy keeps the entries in memory order, and dropin_use_copy keeps the sign of its increment. */
static int64_t distance_of(int64_t increment) {
    return increment ? llabs(increment) : 1;
}

rbl_status dropin_copy_in(const dropin_experiment *call, const dropin_operand *operand, void **copy) {
    const void *data = dropin_pointer_to(call->arguments, operand);
    const int64_t step = step_of(call->arguments, operand), size = dropin_entry_size(operand->type);
    const rbl_status status = dropin_new_copy(call, operand, copy);
    if (status != RBL_OK)
        return status;
    if (operand->axes < 2)
        return rbl_get_vector(call->h, operand->rows, size, data, distance_of(step), *copy, 1);
    return rbl_get_matrix(call->h, operand->rows, operand->cols, size, data, step, *copy, operand->rows);
}

rbl_status dropin_copy_out(const dropin_experiment *call, const dropin_operand *operand, const void *copy) {
    char *data = dropin_pointer_to(call->arguments, operand);
    const int64_t step = step_of(call->arguments, operand), size = dropin_entry_size(operand->type),
                  rows = operand->rows;
    if (operand->axes < 2)
        return rbl_set_vector(call->h, rows, size, copy, 1, data, distance_of(step));
    if (!operand->is_triangle)
        return rbl_set_matrix(call->h, rows, operand->cols, size, copy, rows, data, step);
    const bool is_lower = call->arguments->uplo == RBL_FILL_LOWER;
    rbl_status status = RBL_OK;
    for (int64_t j = 0; j < operand->cols && status == RBL_OK; j++) {
        const int64_t first = is_lower ? j : 0, end = is_lower ? rows : j + 1;
        const void *from = (const char *)copy + (first + j * rows) * size;
        void *to = data + (first + j * step) * size;
        /* Unlike rbl_set_vector, this does not wait for the GPU. It moves bits, whatever their type. */
        status = rbl_scopy(call->h, (end - first) * size / (int64_t)sizeof(float), from, 1, to, 1);
    }
    return status;
}

void dropin_use_copy(dropin_arguments *arguments, const dropin_operand *operand, void *copy) {
    *(void **)((char *)arguments + operand->pointer) = copy;
    if (!operand->step)
        return;
    int64_t *step = (int64_t *)((char *)arguments + operand->step);
    if (operand->axes == 2)
        *step = operand->rows ? operand->rows : 1;
    else
        *step = (*step > 0) - (*step < 0);
}

void dropin_enter_host(rbl_handle h, dropin_callers_state *saved) {
    rbl_get_pointer_mode(h, &saved->pointer_mode);
    rbl_set_pointer_mode(h, RBL_POINTER_MODE_HOST);
    fegetenv(&saved->environment);
    fesetenv(FE_DFL_ENV);
}

void dropin_leave_host(rbl_handle h, const dropin_callers_state *saved) {
    fesetenv(&saved->environment);
    rbl_set_pointer_mode(h, saved->pointer_mode);
}
