/* Runs a call in a narrower format, as a GPU's libraries do: the arrays are rounded to the format, the routine runs in
   binary32 with its scalars in binary32, and the results are rounded to the format. */
#include "compat/experiments/experiments.h"

#include <stdlib.h>

static bool takes_format(const dropin_operand *operand) {
    return !operand->is_scalar || operand->pointer == offsetof(dropin_arguments, result);
}

static rbl_status cast(rbl_handle h, const dropin_operand *operand, rbl_round mode, uint64_t seed, void *copy) {
    const rbl_arithmetic how = {.format = takes_format(operand) ? dropin_settings.format : rbl_format_named("binary32"),
                                .mode = mode == RBL_DROPIN_STOCHASTIC ? RBL_STOCHASTIC : mode & ~RBL_ONCE,
                                .generator = &(rbl_generator){.seed = seed}};
    const int64_t count = dropin_count_reals(operand);
    return dropin_is_binary64(operand->type) ? rbl_dcast_format(h, &how, count, copy, 1, copy, 1)
                                             : rbl_scast_format(h, &how, count, copy, 1, copy, 1);
}

/* `given` is the operand in the caller's type, and `used` is the same in the type of the routine that runs. Inputs
   round to nearest in every mode, as they would if the program stored them in the format. They are cast to the format
   before they change type, so that they are rounded only once. */
static rbl_status narrow_operand(const dropin_experiment *call, const dropin_operand *given, const dropin_operand *used,
                                 void **copy) {
    rbl_handle h = dropin_owner_of(call, given);
    void *wide = NULL, **first = given->type == used->type ? copy : &wide;
    rbl_status status = dropin_copy_in(call, given, first);
    if (status == RBL_OK)
        status = cast(h, given, RBL_NEAREST, 0, *first);
    if (status == RBL_OK && wide)
        status = dropin_new_copy(call, used, copy);
    if (status == RBL_OK && wide)
        status = rbl_dnarrow(h, RBL_NEAREST, dropin_count_reals(given), wide, 1, *copy, 1);
    dropin_free_copy(call, given, wide);
    return status;
}

/* Converts binary32 to binary64. The library has no routine for that, so the numbers pass through the host, in pieces
   that fit its cache. */
static rbl_status widen(rbl_handle h, int64_t count, const float *from, double *to) {
    enum { LONGEST_PIECE = 1 << 17 };
    const int64_t piece = count < LONGEST_PIECE ? count : LONGEST_PIECE;
    double *wide = malloc(piece * (sizeof(double) + sizeof(float)));
    if (!wide)
        rbl_private_stop("no memory to convert %lld numbers", (long long)piece);
    float *narrow = (float *)(wide + piece);
    rbl_status status = RBL_OK;
    for (int64_t first = 0; first < count && status == RBL_OK; first += piece) {
        const int64_t n = count - first < piece ? count - first : piece;
        status = rbl_get_vector(h, n, sizeof *narrow, from + first, 1, narrow, 1);
        for (int64_t i = 0; i < n && status == RBL_OK; i++)
            wide[i] = narrow[i];
        if (status == RBL_OK)
            status = rbl_set_vector(h, n, sizeof *wide, wide, 1, to + first, 1);
    }
    free(wide);
    return status;
}

static rbl_status widen_operand(const dropin_experiment *call, const dropin_operand *given, const dropin_operand *used,
                                void *copy, uint64_t seed) {
    rbl_handle h = dropin_owner_of(call, given);
    void *wide = NULL;
    rbl_status status = cast(h, used, call->mode, seed, copy);
    if (status == RBL_OK && given->type != used->type)
        status = dropin_new_copy(call, given, &wide);
    if (status == RBL_OK && wide)
        status = widen(h, dropin_count_reals(given), copy, wide);
    if (status == RBL_OK)
        status = dropin_copy_out(call, given, wide ? wide : copy);
    dropin_free_copy(call, given, wide);
    return status;
}

/* The inputs that follow a zero alpha or beta are not read, and need not be valid. */
static bool is_zero_factor(const dropin_operand *scalar, const float *copy) {
    const bool is_factor =
        scalar->pointer == offsetof(dropin_arguments, alpha) || scalar->pointer == offsetof(dropin_arguments, beta);
    return is_factor && copy && copy[0] == 0 && copy[dropin_count_reals(scalar) - 1] == 0;
}

rbl_status dropin_run_narrow(dropin_experiment *call, const dropin_shape *shape) {
    const bool is_binary64 = dropin_is_binary64(rbl_private_routines[call->number].type);
    dropin_arguments arguments = *call->arguments;
    dropin_experiment twin = {call->h, call->number - is_binary64, &arguments, call->mode, call->seed, call->outcome};
    dropin_shape twin_shape;
    dropin_describe(twin.number, &arguments, &twin_shape);

    const dropin_operand *given = shape->operands, *used = twin_shape.operands;
    void *copies[MOST_OPERANDS] = {NULL};
    dropin_callers_state saved;
    dropin_enter_host(call->h, &saved);
    rbl_status status = RBL_OK;
    bool is_unread = false;
    for (int i = 0; i < shape->count && status == RBL_OK; i++) {
        if (!dropin_pointer_to(&arguments, &given[i]) || !dropin_count_reals(&given[i]) ||
            (is_unread && !given[i].is_scalar && !given[i].is_written))
            continue;
        status = narrow_operand(call, &given[i], &used[i], &copies[i]);
        dropin_use_copy(&arguments, &used[i], copies[i]);
        if (given[i].is_scalar && status == RBL_OK)
            is_unread = is_zero_factor(&used[i], copies[i]);
    }
    if (status == RBL_OK)
        status = dropin_run_in_mode(&twin);
    for (int i = 0; i < shape->count; i++) {
        if (given[i].is_written && status == RBL_OK)
            status = widen_operand(call, &given[i], &used[i], copies[i], dropin_mix(call->seed, MOST_OPERANDS * 2 + i));
        dropin_free_copy(call, &given[i], copies[i]);
    }
    dropin_leave_host(call->h, &saved);
    call->outcome = twin.outcome;
    return status;
}
