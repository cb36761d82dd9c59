/* Runs a call with stochastic rounding. If the library has a stochastic kernel for the routine, or if the call can be
   written as a gemm, each operation is rounded at random. Any other routine gets random noise instead (perturb.c). */
#include "compat/experiments/experiments.h"

/* Calls the routine of a type, given the names of all four. Its arrays and scalars pass as void pointers. */
#define TYPED(type, s, d, c, z, ...)                                                                                   \
    ((type) == RBL_TYPE_S   ? rbl_##s##_format(__VA_ARGS__)                                                            \
     : (type) == RBL_TYPE_D ? rbl_##d##_format(__VA_ARGS__)                                                            \
     : (type) == RBL_TYPE_C ? rbl_##c##_format(__VA_ARGS__)                                                            \
                            : rbl_##z##_format(__VA_ARGS__))
#define EACH(type, name, ...) TYPED(type, s##name, d##name, c##name, z##name, __VA_ARGS__)

static rbl_status gemm(rbl_handle h, const rbl_arithmetic *how, rbl_type type, const dropin_arguments *a) {
    return EACH(type, gemm, h, how, a->transa, a->transb, a->m, a->n, a->k, a->alpha, a->A, a->lda, a->B, a->ldb,
                a->beta, a->C, a->ldc);
}

/* Returns false if the library has no kernel for this call. */
static bool run_kernel(const dropin_experiment *call, const rbl_arithmetic *how, rbl_status *status) {
    const dropin_arguments *a = call->arguments;
    const rbl_type type = rbl_private_routines[call->number].type;
    const dropin_number number = call->number, first = number - type;
    rbl_handle h = call->h;
    if (!(rbl_private_routines[number].sizes >> SIZE_N & 1) || a->n <= 0)
        return false;
    if (first == ROUTINE_saxpy && a->incy != 0)
        *status = EACH(type, axpy, h, how, a->n, a->alpha, a->x, a->incx, a->y, a->incy);
    else if (first == ROUTINE_sdot)
        *status = TYPED(type, sdot, ddot, cdotu, zdotu, h, how, a->n, a->x, a->incx, a->y, a->incy, a->result);
    else if (number == ROUTINE_cdotc || number == ROUTINE_zdotc)
        *status = TYPED(type, sdot, ddot, cdotc, zdotc, h, how, a->n, a->x, a->incx, a->y, a->incy, a->result);
    else if (number == ROUTINE_sscal && a->incx > 0)
        *status = rbl_smul_format(h, how, a->n, a->alpha, 0, a->x, a->incx, a->x, a->incx);
    else if (number == ROUTINE_dscal && a->incx > 0)
        *status = rbl_dmul_format(h, how, a->n, a->alpha, 0, a->x, a->incx, a->x, a->incx);
    else if (first == ROUTINE_sgemv)
        *status = EACH(type, gemv, h, how, a->trans, a->m, a->n, a->alpha, a->A, a->lda, a->x, a->incx, a->beta, a->y,
                       a->incy);
    else if (first == ROUTINE_sgemm)
        *status = gemm(h, how, type, a);
    else if (first == ROUTINE_sgemm_batched)
        *status = EACH(type, gemm_batched, h, how, a->transa, a->transb, a->m, a->n, a->k, a->alpha, a->A, a->lda, a->B,
                       a->ldb, a->beta, a->C, a->ldc, a->batch_count);
    else if (first == ROUTINE_sgemm_strided_batched)
        *status =
            EACH(type, gemm_strided_batched, h, how, a->transa, a->transb, a->m, a->n, a->k, a->alpha, a->A, a->lda,
                 a->stride_a, a->B, a->ldb, a->stride_b, a->beta, a->C, a->ldc, a->stride_c, a->batch_count);
    else
        return false;
    return true;
}

/* Rewrites the arguments of a call as those of a gemm, if it is one. Its scalars are on the host, and `one` is 1. */
static bool as_gemm(dropin_number number, dropin_arguments *a, void *one) {
    const rbl_type type = rbl_private_routines[number].type;
    if (number - type == ROUTINE_sger && a->incx > 0 && a->incy > 0) {
        *a = (dropin_arguments){.transa = RBL_OP_T,
                                .transb = RBL_OP_N,
                                .m = a->m,
                                .n = a->n,
                                .k = 1,
                                .alpha = a->alpha,
                                .A = a->x,
                                .lda = a->incx,
                                .B = a->y,
                                .ldb = a->incy,
                                .beta = one,
                                .C = a->A,
                                .ldc = a->lda};
        return true;
    }
    if (number - type == ROUTINE_ssyrk && (type < RBL_TYPE_C || a->trans != RBL_OP_C)) {
        a->transa = a->trans;
        a->transb = a->trans == RBL_OP_N ? RBL_OP_T : RBL_OP_N;
        a->B = a->A;
        a->ldb = a->lda;
    } else if (number - type != ROUTINE_sgemmtr) {
        return false;
    }
    a->m = a->n;
    return true;
}

/* If the output is a triangle, the whole product is computed in a copy and only that triangle is copied back. */
static rbl_status run_as_gemm(const dropin_experiment *call, const rbl_arithmetic *how, const dropin_shape *shape) {
    dropin_arguments a = *call->arguments;
    void *copies[MOST_OPERANDS] = {NULL};
    dropin_callers_state saved;
    dropin_enter_host(call->h, &saved);
    rbl_status status = RBL_OK;
    for (int i = 0; i < shape->count && status == RBL_OK; i++) {
        const dropin_operand *operand = &shape->operands[i];
        if ((operand->is_scalar || operand->is_triangle) && dropin_pointer_to(&a, operand)) {
            status = dropin_copy_in(call, operand, &copies[i]);
            dropin_use_copy(&a, operand, copies[i]);
        }
    }
    const rbl_type type = rbl_private_routines[call->number].type;
    if (status == RBL_OK && as_gemm(call->number, &a, dropin_constant(type, 1)))
        status = gemm(call->h, how, type, &a);
    for (int i = 0; i < shape->count; i++) {
        if (shape->operands[i].is_triangle && status == RBL_OK)
            status = dropin_copy_out(call, &shape->operands[i], copies[i]);
        dropin_free_copy(call, &shape->operands[i], copies[i]);
    }
    dropin_leave_host(call->h, &saved);
    return status;
}

rbl_status dropin_run_stochastic(dropin_experiment *call) {
    const dropin_routine *routine = &rbl_private_routines[call->number];
    const bool is_binary64 = dropin_is_binary64(routine->type);
    const rbl_arithmetic how = {.format = rbl_format_named(is_binary64 ? "binary64" : "binary32"),
                                .mode = RBL_STOCHASTIC,
                                .generator = &(rbl_generator){.seed = call->seed}};
    rbl_status status;
    dropin_shape shape;
    if (run_kernel(call, &how, &status))
        return status;
    if (!dropin_describe(call->number, call->arguments, &shape))
        return routine->invoke(call->h, RBL_NEAREST, call->arguments);
    dropin_arguments trial = *call->arguments;
    if (as_gemm(call->number, &trial, NULL))
        return run_as_gemm(call, &how, &shape);
    call->outcome = RAN_PERTURBED;
    return dropin_perturb(call, &shape);
}
