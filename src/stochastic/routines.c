/* Checks the arguments, and runs every routine as one matrix product. */
#include "stochastic/typed/stochastic.h"

#include "arith/order/stochastic.h"
#include "runtime/matrix_argument.h"

/* The first pass is as tall as leaves enough items to share out, and the later ones share two buffers. */
static void run(rbl_call *call, const stochastic_problem *problem) {
    const int64_t entries = problem->m * problem->n, enough = call->on_gpu ? 1 << 17 : 1 << 8;
    const int later_height = 5;
    stochastic_pass pass = {*problem, .input_nodes = rbl_pieces(problem->k, STOCHASTIC_RUN)};
    while (pass.height < STOCHASTIC_MOST_LEVELS &&
           rbl_pieces(pass.input_nodes, 2 << pass.height) >= rbl_pieces(enough, entries))
        pass.height++;
    pass.output_nodes = rbl_max(1, rbl_pieces(pass.input_nodes, 1 << pass.height));
    const int64_t first_size = entries * pass.output_nodes;
    const int64_t second_size = entries * rbl_pieces(pass.output_nodes, 1 << later_height);
    stochastic_value *buffers = NULL;
    if (pass.output_nodes > 1)
        buffers = rbl_temporary(call, (size_t)(first_size + second_size) * sizeof *buffers);
    if (call->status != RBL_OK)
        return;
    for (int turn = 0; pass.output_nodes > 1; turn++) {
        pass.outputs = buffers + turn % 2 * first_size;
        call->backend->stochastic(call, &pass);
        pass.inputs = pass.outputs;
        pass.input_nodes = pass.output_nodes;
        pass.level += pass.height;
        pass.height = later_height;
        pass.output_nodes = rbl_pieces(pass.input_nodes, 1 << later_height);
    }
    pass.outputs = NULL;
    call->backend->stochastic(call, &pass);
}

static stochastic_problem new_problem(const rbl_call *call, uint64_t seed) {
    return (stochastic_problem){
        call->type, seed, .m = 1, .n = 1, .alpha = rbl_constant(call->type, 1), .beta = rbl_constant(call->type, 0)};
}

/* Ends a sum or a dot product. A sum has no `left`. */
static void reduce(rbl_call *call, stochastic_problem *problem, const rbl_array *left, rbl_op op,
                   const rbl_array *right, void *result) {
    const rbl_array *output = rbl_bind_result(call, "result", result, rbl_element_size(call->type), RBL_WRITE);
    if (rbl_place(call)) {
        if (left)
            problem->a = rbl_view_of_vector(left);
        problem->a.conjugated = op == RBL_OP_C;
        problem->b = rbl_view_of_vector(right);
        problem->c = rbl_view_at(output->data, 0, 0);
        run(call, problem);
    }
}

void rbl_stochastic_sum(rbl_call *call, uint64_t seed, int64_t n, const void *x, int64_t incx, void *result) {
    stochastic_problem problem = new_problem(call, seed);
    rbl_check_size(call, "n", n);
    problem.k = rbl_max(n, 0);
    reduce(call, &problem, NULL, RBL_OP_N, rbl_bind_vector(call, "x", x, problem.k, incx, RBL_READ), result);
}

void rbl_stochastic_dot(rbl_call *call, rbl_op op, uint64_t seed, int64_t n, const void *x, int64_t incx, const void *y,
                        int64_t incy, void *result) {
    stochastic_problem problem = new_problem(call, seed);
    rbl_check_size(call, "n", n);
    problem.k = rbl_max(n, 0);
    const rbl_array *left = rbl_bind_vector(call, "x", x, problem.k, incx, RBL_READ);
    reduce(call, &problem, left, op, rbl_bind_vector(call, "y", y, problem.k, incy, RBL_READ), result);
}

/* Returns whether there is anything to do. */
static bool take_product(rbl_call *call, stochastic_problem *problem, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *beta) {
    problem->alpha = rbl_take_scalar(call, "alpha", alpha, false);
    problem->beta = rbl_take_scalar(call, "beta", beta, false);
    problem->m = m;
    problem->n = n;
    problem->k = rbl_is_known_zero(call, &problem->alpha) ? 0 : k;
    return call->status == RBL_OK && m > 0 && n > 0 && (problem->k > 0 || !rbl_is_known_one(call, &problem->beta));
}

static rbl_access output_access(const rbl_call *call, const stochastic_problem *problem) {
    return rbl_is_known_zero(call, &problem->beta) ? RBL_WRITE : RBL_UPDATE;
}

void rbl_stochastic_gemv(rbl_call *call, uint64_t seed, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                         const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                         int64_t incy) {
    stochastic_problem problem = new_problem(call, seed);
    const rbl_matrix_argument matrix = rbl_general_argument(trans, m, n, A, lda);
    rbl_check_matrix_argument(call, &matrix);
    rbl_check_increment(call, "incx", incx);
    rbl_check_increment(call, "incy", incy);
    const int64_t outputs = trans == RBL_OP_N ? m : n, terms = trans == RBL_OP_N ? n : m;
    if (!take_product(call, &problem, outputs, 1, terms, alpha, beta) || terms == 0)
        return;
    const rbl_array *a = rbl_bind_factor(call, "A", A, trans, outputs, problem.k, lda);
    const rbl_array *b = rbl_bind_vector(call, "x", x, problem.k, incx, RBL_READ);
    const rbl_array *c = rbl_bind_vector(call, "y", y, outputs, incy, output_access(call, &problem));
    if (rbl_place(call)) {
        problem.a = rbl_view_of_matrix(a, trans);
        problem.b = rbl_view_of_vector(b);
        problem.c = rbl_view_of_vector(c);
        run(call, &problem);
    }
}

void rbl_stochastic_gemm(rbl_call *call, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                         void *C, int64_t ldc) {
    stochastic_problem problem = new_problem(call, seed);
    rbl_check_gemm(call, transa, transb, m, n, k, lda, ldb, ldc);
    if (!take_product(call, &problem, m, n, k, alpha, beta))
        return;
    const rbl_array *a = rbl_bind_factor(call, "A", A, transa, m, problem.k, lda);
    const rbl_array *b = rbl_bind_factor(call, "B", B, transb, problem.k, n, ldb);
    const rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, output_access(call, &problem));
    if (rbl_place(call)) {
        problem.a = rbl_view_of_matrix(a, transa);
        problem.b = rbl_view_of_matrix(b, transb);
        problem.c = rbl_view_of_matrix(c, RBL_OP_N);
        run(call, &problem);
    }
}
