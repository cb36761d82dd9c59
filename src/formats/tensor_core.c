/* Multiplies matrices as a model of a tensor core does. */
#include "formats/typed/tensor_core.h"

#include "arith/formats/tensor_core_problem.h"

static void check_range(rbl_call *call, const char *name, int value, int least, int most) {
    if (value < least || value > most)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the model's %s = %d is not from %d to %d", name, value, least, most);
}

static void check_narrow(rbl_call *call, const char *name, rbl_float_format format) {
    if (rbl_check_format(call, name, format) && format.precision > FLT_MANT_DIG)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s must fit in binary32", name);
}

static bool check_model(rbl_call *call, const rbl_tensor_core *model) {
    rbl_check_host_pointer(call, "model", model);
    if (call->status != RBL_OK)
        return false;
    check_narrow(call, "the model's input", model->input);
    check_narrow(call, "the model's accumulator", model->accumulator);
    if (model->accumulator.flags & RBL_NO_INFINITIES)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the model's accumulator must have infinities");
    check_range(call, "block", model->block, 1, RBL_MOST_BLOCK);
    check_range(call, "alignment_bits", model->alignment_bits, 0, RBL_MOST_ALIGNMENT_BITS);
    if (model->floor >= FLT_MAX_EXP)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the model's floor = %d is above 127", model->floor);
    if (model->mode != RBL_TOWARD_ZERO && model->mode != RBL_NEAREST)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the model's mode must be toward zero or to nearest");
    return call->status == RBL_OK;
}

static rbl_tensor_core_problem problem_of(const rbl_call *call, const rbl_tensor_core *model) {
    rbl_tensor_core_problem p = {call->type,
                                 model->block,
                                 .floor = rbl_power_of_two((int)rbl_max(model->floor, RBL_LEAST_FLOOR)),
                                 .least_normal_input = rbl_power_of_two(model->input.min_exponent),
                                 .shift = rbl_power_of_two(DBL_MANT_DIG - 1 - model->alignment_bits),
                                 .accumulator = rbl_rounder_of(model->accumulator, model->mode, false, 0)};
    p.accumulator.beyond[0] = p.accumulator.beyond[1] = INFINITY; /* overflow gives infinity, even toward zero */
    return p;
}

void rbl_tensor_core_gemm(rbl_call *call, const rbl_tensor_core *model, rbl_op transa, rbl_op transb, int64_t m,
                          int64_t n, int64_t k, const void *A, int64_t lda, const void *B, int64_t ldb, void *C,
                          int64_t ldc) {
    rbl_check_gemm(call, transa, transb, m, n, k, lda, ldb, ldc);
    if (!check_model(call, model) || m == 0 || n == 0 || k == 0)
        return;
    const rbl_array *a = rbl_bind_factor(call, "A", A, transa, m, k, lda);
    const rbl_array *b = rbl_bind_factor(call, "B", B, transb, k, n, ldb);
    const rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, RBL_UPDATE);
    call->mode = RBL_TOWARD_ZERO;
    if (!rbl_place(call))
        return;
    rbl_check_numbers_of(call, model->input, RBL_READ);
    rbl_check_numbers_of(call, model->accumulator, RBL_UPDATE);
    rbl_tensor_core_problem p = problem_of(call, model);
    p.m = m;
    p.n = n;
    p.k = k;
    p.a = rbl_view_of_matrix(a, transa);
    p.b = rbl_transposed_view(rbl_view_of_matrix(b, transb));
    p.c = rbl_view_of_matrix(c, RBL_OP_N);
    if (call->status == RBL_OK)
        call->backend->tensor_core(call, &p);
}
