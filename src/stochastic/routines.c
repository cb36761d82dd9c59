/* Checks the arguments, and runs every routine as one matrix product. */
#include "stochastic/stochastic.h"

#include "runtime/matrix_argument.h"
#include "runtime/threads.h"
#include "arith/order/stochastic.h"

static void run_share(const void *job, rbl_worker worker) {
    const rbl_range share = rbl_share(worker, stochastic_items(job), 1);
    for (int64_t item = share.begin; item < share.end; item++)
        stochastic_item(job, item);
}

static void run_pass(const rbl_call *call, const stochastic_pass *pass) {
#ifdef RBL_HAS_CUDA
    if (call->on_gpu) {
        rbl_stochastic_on_gpu(call, pass);
        return;
    }
#endif
    const int64_t each =
        pass->inputs ? pass->input_nodes / pass->output_nodes : pass->problem.k / pass->output_nodes + 1;
    const int64_t items = stochastic_items(pass);
    rbl_parallel(call, rbl_threads_for(call, items, rbl_pieces(8192, each)), run_share, pass);
}

/* The first pass is as tall as leaves enough items to share out, and the later ones share two buffers. */
static void run(rbl_call *call, const stochastic_problem *problem) {
    const int64_t entries = problem->m * problem->n, enough = call->on_gpu ? 1 << 17 : 1 << 8;
    const int later_height = 5;
    stochastic_pass pass = {*problem, .input_nodes = rbl_pieces(problem->k, STOCHASTIC_RUN)};
    while (pass.height < STOCHASTIC_MOST_LEVELS &&
           rbl_pieces(pass.input_nodes, 2 << pass.height) >= rbl_pieces(enough, entries))
        pass.height++;
    pass.output_nodes = rbl_max(1, rbl_pieces(pass.input_nodes, 1 << pass.height));
    const int64_t first_size = stochastic_items(&pass);
    const int64_t second_size = entries * rbl_pieces(pass.output_nodes, 1 << later_height);
    stochastic_value *buffers = NULL;
    if (pass.output_nodes > 1)
        buffers = rbl_temporary(call, (size_t)(first_size + second_size) * sizeof *buffers);
    if (call->status != RBL_OK)
        return;
    for (int turn = 0; pass.output_nodes > 1; turn++) {
        pass.outputs = buffers + turn % 2 * first_size;
        run_pass(call, &pass);
        pass.inputs = pass.outputs;
        pass.input_nodes = pass.output_nodes;
        pass.level += pass.height;
        pass.height = later_height;
        pass.output_nodes = rbl_pieces(pass.input_nodes, 1 << later_height);
    }
    pass.outputs = NULL;
    run_pass(call, &pass);
}

static stochastic_matrix as_matrix(const rbl_array *array, rbl_op op) {
    const bool plain = op == RBL_OP_N;
    return (stochastic_matrix){(void *)array->data, plain ? 1 : array->ld, plain ? array->ld : 1, op == RBL_OP_C};
}

/* It serves as a row or as a column. */
static stochastic_matrix as_vector(const rbl_array *array, bool conjugated) {
    const rbl_vector vector = rbl_vector_view(array);
    void *first = array->data ? rbl_member(&vector.storage, 0, array->element_size) : NULL;
    return (stochastic_matrix){first, vector.increment, vector.increment, conjugated};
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
            problem->a = as_vector(left, op == RBL_OP_C);
        problem->b = as_vector(right, false);
        problem->c.data = (void *)output->data;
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

static const rbl_array *bind_factor(rbl_call *call, const char *name, const void *data, int64_t ld, rbl_op op,
                                    int64_t rows, int64_t cols) {
    return rbl_bind_matrix(call, name, data, op == RBL_OP_N ? rows : cols, op == RBL_OP_N ? cols : rows, ld, RBL_READ);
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
    const rbl_array *a = bind_factor(call, "A", A, lda, trans, outputs, problem.k);
    const rbl_array *b = rbl_bind_vector(call, "x", x, problem.k, incx, RBL_READ);
    const rbl_array *c = rbl_bind_vector(call, "y", y, outputs, incy, output_access(call, &problem));
    if (rbl_place(call)) {
        problem.a = as_matrix(a, trans);
        problem.b = as_vector(b, false);
        problem.c = as_vector(c, false);
        run(call, &problem);
    }
}

void rbl_stochastic_gemm(rbl_call *call, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                         void *C, int64_t ldc) {
    stochastic_problem problem = new_problem(call, seed);
    rbl_check_op(call, "transa", transa);
    rbl_check_op(call, "transb", transb);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_size(call, "k", k);
    rbl_check_leading(call, "lda", lda, transa == RBL_OP_N ? m : k);
    rbl_check_leading(call, "ldb", ldb, transb == RBL_OP_N ? k : n);
    rbl_check_leading(call, "ldc", ldc, m);
    if (!take_product(call, &problem, m, n, k, alpha, beta))
        return;
    const rbl_array *a = bind_factor(call, "A", A, lda, transa, m, problem.k);
    const rbl_array *b = bind_factor(call, "B", B, ldb, transb, problem.k, n);
    const rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, output_access(call, &problem));
    if (rbl_place(call)) {
        problem.a = as_matrix(a, transa);
        problem.b = as_matrix(b, transb);
        problem.c = as_matrix(c, RBL_OP_N);
        run(call, &problem);
    }
}
