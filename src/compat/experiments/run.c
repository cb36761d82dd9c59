/* Chooses how a call runs, and splits a batch into its members if no kernel can run it whole. */
#include "compat/experiments/experiments.h"

#include <stdlib.h>

rbl_status dropin_run_in_mode(dropin_experiment *call) {
    if (call->mode == RBL_DROPIN_STOCHASTIC)
        return dropin_run_stochastic(call);
    const dropin_routine *routine = &rbl_private_routines[call->number];
    const rbl_status status = routine->invoke(call->h, call->mode, call->arguments);
    if (status != RBL_NOT_SUPPORTED || !(call->mode & RBL_ONCE))
        return status;
    call->outcome = RAN_WITHOUT_ONCE;
    return routine->invoke(call->h, call->mode & ~RBL_ONCE, call->arguments);
}

static rbl_status run_single(dropin_experiment *call) {
    dropin_shape shape;
    const bool is_narrow = dropin_settings.is_narrow && dropin_describe(call->number, call->arguments, &shape);
    return is_narrow ? dropin_run_narrow(call, &shape) : dropin_run_in_mode(call);
}

enum { BATCH_ARRAYS = 3 };

static rbl_status run_members(dropin_experiment *call, dropin_number single, bool has_lists) {
    const rbl_type type = rbl_private_routines[single].type;
    const bool is_gemm = single == ROUTINE_sgemm + type;
    const dropin_arguments *batch = call->arguments;
    const int64_t count = batch->batch_count, size = dropin_entry_size(type);
    dropin_arguments member = *batch;
    void **const arrays[BATCH_ARRAYS] = {&member.A, is_gemm ? &member.B : &member.x, is_gemm ? &member.C : &member.y};
    const int64_t *const strides[BATCH_ARRAYS] = {&batch->stride_a, is_gemm ? &batch->stride_b : &batch->stride_x,
                                                  is_gemm ? &batch->stride_c : &batch->stride_y};
    char **addresses = calloc(count, BATCH_ARRAYS * sizeof *addresses);
    if (!addresses)
        rbl_private_stop("no memory for the addresses of a batch of %lld", (long long)count);
    rbl_status status = RBL_OK;
    for (int j = 0; j < BATCH_ARRAYS && status == RBL_OK; j++) {
        if (has_lists && *arrays[j])
            status = rbl_get_vector(call->h, count, sizeof *addresses, *arrays[j], 1, addresses + j, BATCH_ARRAYS);
        for (int64_t i = 0; i < count && !has_lists && *arrays[j]; i++)
            addresses[i * BATCH_ARRAYS + j] = (char *)*arrays[j] + i * *strides[j] * size;
    }
    for (int64_t i = 0; i < count && status == RBL_OK; i++) {
        for (int j = 0; j < BATCH_ARRAYS; j++)
            *arrays[j] = addresses[i * BATCH_ARRAYS + j];
        dropin_experiment part = {call->h, single, &member, call->mode, dropin_mix(call->seed, i), call->outcome};
        status = run_single(&part);
        call->outcome = part.outcome;
    }
    free(addresses);
    return status;
}

rbl_status dropin_run_experiment(dropin_experiment *call) {
    const rbl_type type = rbl_private_routines[call->number].type;
    const dropin_number first = call->number - type;
    const bool is_gemv = first == ROUTINE_sgemv_batched || first == ROUTINE_sgemv_strided_batched;
    const bool is_gemm = first == ROUTINE_sgemm_batched || first == ROUTINE_sgemm_strided_batched;
    const bool needs_members =
        dropin_settings.is_narrow ? is_gemv || is_gemm : is_gemv && call->mode == RBL_DROPIN_STOCHASTIC;
    if (!needs_members || call->arguments->batch_count <= 0)
        return run_single(call);
    return run_members(call, (is_gemm ? ROUTINE_sgemm : ROUTINE_sgemv) + type,
                       first == ROUTINE_sgemv_batched || first == ROUTINE_sgemm_batched);
}
