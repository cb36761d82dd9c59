#include "sparse/product.h"

#include "arith/exact/finish.h"
#include "interval/product_steps.h"

/* Kernels check the indices as they go. If y is also an input, the indices are checked beforehand too, since a late
   failure would destroy it. A transposed product does not need this, since it writes nothing before it has seen every
   index. */
static bool prepare(rbl_call *call, const rbl_sparse_operands *operands, bool updates_y, rbl_sparse_product *product) {
    const bool is_empty = operands->y.rows == 0 || operands->y.cols == 0;
    if ((operands->op == RBL_OP_N && updates_y) || is_empty)
        rbl_check_sparse(call, &operands->a);
    *product = (rbl_sparse_product){.a = operands->a,
                                    .transposes_a = operands->op != RBL_OP_N,
                                    .conjugates_a = operands->op == RBL_OP_C,
                                    .cols = operands->y.cols,
                                    .x = rbl_as_applied(operands->x).ends,
                                    .y = operands->y.ends,
                                    .scaling = {operands->alpha, operands->beta, RBL_ONLY_PASS},
                                    .fault = rbl_new_fault_flag(call),
                                    .type = call->type};
    product->x.lo.conjugated = operands->x.op == RBL_OP_C;
    return call->status == RBL_OK && !is_empty;
}

/* If the problem has transposes_a, replaces its matrix by an explicit transpose. Returns whether the call may go on. */
static bool untranspose(rbl_call *call, rbl_sparse_product *product) {
    if (product->transposes_a && rbl_check_sparse(call, &product->a))
        product->a = rbl_transposed_sparse(call, &product->a);
    product->transposes_a = false;
    return call->status == RBL_OK;
}

static void run(rbl_call *call, rbl_sparse_kernel *kernel, rbl_sparse_product *product) {
    if (call->status == RBL_OK && !kernel(call, product) && untranspose(call, product))
        kernel(call, product);
}

static void run_passes(rbl_call *call, rbl_sparse_product *product) {
    rbl_scaling *scaling = &product->scaling;
    const rbl_pass last = rbl_last_pass(call, &scaling->alpha);
    for (scaling->pass = rbl_first_pass(call, &scaling->alpha); scaling->pass <= last; scaling->pass++)
        run(call, call->backend->sparse->points[call->mode][call->type], product);
}

/* With `has_ends`, y.lo is rounded down and y.hi is rounded up. */
static void run_once(rbl_call *call, rbl_sparse_product *product, bool has_ends) {
    product->output_count = has_ends ? 2 : 1;
    product->modes[0] = has_ends ? RBL_DOWN : call->mode;
    product->modes[1] = RBL_UP;
    /* Error-free sums need rounding to nearest. */
    const rbl_setting setting = rbl_compute_as(call, call->type, RBL_NEAREST);
    if (untranspose(call, product))
        call->backend->sparse->once[rbl_is_complex(call->type)](call, product);
    rbl_restore_setting(call, setting);
}

void rbl_multiply_sparse(rbl_call *call, bool once, const rbl_sparse_operands *operands) {
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_sparse_product product;
    if (prepare(call, operands, !rbl_is_known_zero(call, &operands->beta), &product)) {
        if (once)
            run_once(call, &product, false);
        else
            run_passes(call, &product);
        rbl_await_fault(call, &product.a, product.fault);
    }
    rbl_release_to(call, mark);
}

/* Each end of the result is computed from the same end of y, which gives a bound only if beta is real and not negative.
   For any other beta, y is first scaled as an interval. */
static void enclose_once(rbl_call *call, const rbl_sparse_operands *operands, const rbl_factors *factors) {
    rbl_sparse_product product;
    if (!prepare(call, operands, rbl_is_nonzero(factors->beta), &product) || !untranspose(call, &product))
        return;
    if (factors->beta[0] < 0 || factors->beta[1] != 0) {
        const double zero[2] = {0, 0};
        rbl_combine(call, zero, &product.y, factors->beta, &operands->y, product.y);
        product.scaling.beta = rbl_constant(call->type, 1);
    }
    run_once(call, &product, true);
    rbl_await_fault(call, &product.a, product.fault);
}

static void enclose_by_ends(rbl_call *call, const rbl_sparse_operands *operands, const rbl_factors *factors) {
    const bool is_plain = factors->alpha[0] == 1 && factors->alpha[1] == 0 && !rbl_is_nonzero(factors->beta);
    rbl_sparse_product product;
    if (!prepare(call, operands, false, &product))
        return;
    const rbl_interval_operand sums = is_plain ? operands->y : rbl_new_interval(call, &operands->y);
    product.y = sums.ends;
    run(call, call->backend->sparse->intervals[call->type], &product);
    if (rbl_await_fault(call, &product.a, product.fault) && !is_plain)
        rbl_combine(call, factors->alpha, &sums.ends, factors->beta, &operands->y, operands->y.ends);
}

void rbl_multiply_sparse_intervals(rbl_call *call, rbl_method method, const rbl_sparse_operands *operands) {
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_factors factors;
    rbl_read_scalar(call, "alpha", &operands->alpha, factors.alpha);
    rbl_read_scalar(call, "beta", &operands->beta, factors.beta);
    if (method == RBL_TIGHT && operands->a.is_point && operands->x.is_point)
        enclose_once(call, operands, &factors);
    else
        enclose_by_ends(call, operands, &factors);
    rbl_release_to(call, mark);
}
