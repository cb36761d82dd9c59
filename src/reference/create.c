/* Makes a reference from the description of a call, or from a solve and its computed solution. */
#include "reference.h"

#include <stdlib.h>

static rbl_status keep(rbl_reference *reference, const reference_state *state) {
    *reference = malloc(sizeof *state);
    if (!*reference)
        return reference_fail(RBL_OUT_OF_MEMORY, "no memory for a reference");
    **reference = *state;
    return RBL_OK;
}

rbl_status rbl_reference_create(rbl_reference *reference, const rbl_description *call) {
    if (!reference)
        return reference_fail(RBL_INVALID_ARGUMENT, "reference is null");
    *reference = NULL;
    if (call && call->size != sizeof *call)
        return reference_fail(RBL_INVALID_ARGUMENT, "call->size is not sizeof(rbl_description)");
    if (!call || !call->routine)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null", call ? "routine" : "call");
    reference_state state = {.precision = DEFAULT_PRECISION};
    saved_environment saved;
    enter_environment(&saved);
    const rbl_status status = formula_of(&state.formula, call, false);
    leave_environment(&saved);
    state.format = ieee_format(state.formula.output.binary32);
    return status ? status : keep(reference, &state);
}

rbl_status rbl_reference_gemm(rbl_reference *reference, rbl_type type, rbl_op transa, rbl_op transb, int64_t m,
                              int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda, const void *B,
                              int64_t ldb, const void *beta, const void *C, int64_t ldc) {
    static const char *const names[] = {"sgemm", "dgemm", "cgemm", "zgemm"};
    if ((unsigned)type > RBL_TYPE_Z) {
        if (reference)
            *reference = NULL;
        return reference_fail(RBL_INVALID_ARGUMENT, "type is unknown");
    }
    const rbl_description call = {sizeof call, names[type], transa,         transb,       .m = m,
                                  .n = n,      .k = k,      .alpha = alpha, .beta = beta, .A = A,
                                  .B = B,      .C = C,      .lda = lda,     .ldb = ldb,   .ldc = ldc};
    return rbl_reference_create(reference, &call);
}

reference_state residual_of(const reference_state *solve, const void *solution, int64_t ld) {
    reference_state residual = *solve;
    formula_use_solution(&residual.formula, result_view(solve, solution, ld));
    return residual;
}

rbl_status rbl_reference_residual(rbl_reference *residual, rbl_reference solve, const void *solution, int64_t ld) {
    if (residual)
        *residual = NULL;
    if (!residual || !solve)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null", residual ? "solve" : "residual");
    if (solve->formula.kind != ANSWER_SOLUTION)
        return reference_fail(RBL_INVALID_ARGUMENT, "solve is the reference of a routine that solves nothing");
    const rbl_status status = check_result(solve, "solution", solution, "ld", ld);
    const reference_state state = residual_of(solve, solution, ld);
    return status ? status : keep(residual, &state);
}

rbl_status rbl_reference_get_shape(rbl_reference reference, rbl_type *type, int64_t *rows, int64_t *cols) {
    if (!reference || !type || !rows || !cols)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null",
                              !reference ? "reference"
                              : !type    ? "type"
                              : !rows    ? "rows"
                                         : "cols");
    const matrix_view *output = &reference->formula.output;
    *type = (output->parts == 2 ? RBL_TYPE_C : RBL_TYPE_S) + !output->binary32;
    *rows = output->rows;
    *cols = output->cols;
    return RBL_OK;
}
