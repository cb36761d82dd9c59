/* The interval dot, gemv and gemm, which are all the same product on different views. */
#include "interval/typed/interval.h"

#include "arith/exact/finish.h"
#include "interval/arguments.h"
#include "interval/product.h"
#include "runtime/staging.h"

/* c = alpha op(a) op(b) + beta c, as the caller passed it. */
typedef struct {
    rbl_method method;
    rbl_op op_a, op_b;
    rbl_interval_argument a, b, c;
    rbl_scalar alpha, beta;
} product;

/* Returns how many of the k terms count. As in the BLAS, a zero scalar keeps its arrays from being read. */
static int64_t take_scalars(rbl_call *call, product *p, const void *alpha, const void *beta, int64_t k) {
    p->alpha = rbl_take_scalar(call, "alpha", alpha, false);
    p->beta = rbl_take_scalar(call, "beta", beta, false);
    p->c.access = rbl_is_known_zero(call, &p->beta) ? RBL_WRITE : RBL_UPDATE;
    return rbl_is_known_zero(call, &p->alpha) ? 0 : k;
}

static void bind_factor(rbl_call *call, rbl_interval_argument *x, rbl_op op, int64_t rows, int64_t cols) {
    rbl_bind_interval_matrix(call, x, op == RBL_OP_N ? rows : cols, op == RBL_OP_N ? cols : rows);
}

static bool lies_on_one_side(const rbl_interval_argument *x) {
    return !x->arrays[0] || !x->arrays[1] || x->arrays[0]->members_on_host == x->arrays[1]->members_on_host;
}

/* Tiles cut the array c, so a dot product, whose result is a scalar, cannot use them. Entries are checked where they
   lie, so the two ends of each argument must be both on the host or both on the GPU. */
static bool can_tile(rbl_call *call, const product *p) {
    if (call->status != RBL_OK || !call->handle->gpu.table || call->arrays[call->array_count - 1].is_scalar)
        return false;
    rbl_locate_arrays(call);
    return lies_on_one_side(&p->a) && lies_on_one_side(&p->b) && lies_on_one_side(&p->c);
}

static void check_inputs(rbl_call *call, const void *arguments) {
    const rbl_interval_argument *const *inputs = arguments;
    rbl_check_entries(call, inputs[0], inputs[1], inputs[2]);
}

static void run(rbl_call *call, const product *p) {
    rbl_check_method(call, p->method);
    if (!rbl_place_or_tile(call, can_tile(call, p)))
        return;
    rbl_interval_product problem = {p->method, .a = rbl_interval_operand_of(&p->a, p->op_a),
                                    rbl_interval_operand_of(&p->b, p->op_b), rbl_interval_operand_of(&p->c, RBL_OP_N)};
    rbl_read_scalar(call, "alpha", &p->alpha, problem.alpha);
    rbl_read_scalar(call, "beta", &p->beta, problem.beta);
    if (problem.c.rows == 0 || problem.c.cols == 0)
        return;
    if (rbl_as_applied(problem.a).cols == 0)
        problem.alpha[0] = problem.alpha[1] = 0;
    const bool has_sum = rbl_is_nonzero(problem.alpha);
    const rbl_interval_argument *const inputs[] = {has_sum ? &p->a : NULL, has_sum ? &p->b : NULL,
                                                   rbl_is_nonzero(problem.beta) ? &p->c : NULL};
    problem.check = check_inputs;
    problem.arguments = inputs;
    if (call->in_tiles)
        rbl_multiply_intervals_in_tiles(call, &problem);
    if (call->in_tiles || !rbl_multiply_intervals(call, &problem))
        rbl_wait(call);
}

void rbl_interval_dot(rbl_call *call, rbl_op op, rbl_method method, int64_t n, const void *xlo, const void *xhi,
                      int64_t incx, const void *ylo, const void *yhi, int64_t incy, void *lower, void *upper) {
    product p = {method,
                 op,
                 RBL_OP_N,
                 RBL_ARGUMENT(x, incx, RBL_READ),
                 RBL_ARGUMENT(y, incy, RBL_READ),
                 .alpha = rbl_constant(call->type, 1),
                 rbl_constant(call->type, 0)};
    rbl_check_size(call, "n", n);
    rbl_bind_interval_vector(call, &p.a, n);
    rbl_bind_interval_vector(call, &p.b, n);
    p.c.arrays[0] = rbl_bind_result(call, "lower", lower, rbl_element_size(call->type), RBL_WRITE);
    p.c.arrays[1] = rbl_bind_result(call, "upper", upper, rbl_element_size(call->type), RBL_WRITE);
    run(call, &p);
}

void rbl_interval_gemv(rbl_call *call, rbl_method method, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                       const void *Alo, const void *Ahi, int64_t lda, const void *xlo, const void *xhi, int64_t incx,
                       const void *beta, void *ylo, void *yhi, int64_t incy) {
    product p = {method,
                 trans,
                 RBL_OP_N,
                 RBL_ARGUMENT(A, lda, RBL_READ),
                 RBL_ARGUMENT(x, incx, RBL_READ),
                 .c = RBL_ARGUMENT(y, incy, RBL_UPDATE)};
    rbl_check_op(call, "trans", trans);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_leading(call, "lda", lda, m);
    const int64_t outputs = trans == RBL_OP_N ? m : n;
    const int64_t terms = take_scalars(call, &p, alpha, beta, outputs == 0 ? 0 : trans == RBL_OP_N ? n : m);
    bind_factor(call, &p.a, trans, outputs, terms);
    rbl_bind_interval_vector(call, &p.b, terms);
    rbl_bind_interval_vector(call, &p.c, outputs);
    run(call, &p);
}

static void gemm_members(rbl_call *call, product p, const rbl_batch *batch, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *beta) {
    rbl_check_gemm(call, p.op_a, p.op_b, m, n, k, p.a.step, p.b.step, p.c.step);
    rbl_check_size(call, "batch_count", batch->members);
    if (m == 0 || n == 0 || batch->members == 0)
        m = n = 0;
    const int64_t terms = take_scalars(call, &p, alpha, beta, k);
    bind_factor(call, &p.a, p.op_a, m, terms);
    bind_factor(call, &p.b, p.op_b, terms, n);
    rbl_bind_interval_matrix(call, &p.c, m, n);
    const rbl_interval_argument *const arguments[] = {&p.a, &p.b, &p.c};
    for (int operand = 0; operand < 3; operand++)
        for (int end = 0; end < 2 && arguments[operand]->arrays[end]; end++)
            rbl_bind_batch(call, arguments[operand]->arrays[end], batch, operand);
    run(call, &p);
}

/* The arguments that the three forms of gemm have in common, under the names that they all give them. */
#define GEMM_ARGUMENTS                                                                                                 \
    ((product){method, transa, transb, RBL_ARGUMENT(A, lda, RBL_READ), RBL_ARGUMENT(B, ldb, RBL_READ),                 \
               .c = RBL_ARGUMENT(C, ldc, RBL_UPDATE)})

void rbl_interval_gemm(rbl_call *call, rbl_method method, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                       const void *alpha, const void *Alo, const void *Ahi, int64_t lda, const void *Blo,
                       const void *Bhi, int64_t ldb, const void *beta, void *Clo, void *Chi, int64_t ldc) {
    gemm_members(call, GEMM_ARGUMENTS, &(rbl_batch){.members = 1}, m, n, k, alpha, beta);
}

void rbl_interval_gemm_batched(rbl_call *call, rbl_method method, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                               int64_t k, const void *alpha, const void *Alo, const void *Ahi, int64_t lda,
                               const void *Blo, const void *Bhi, int64_t ldb, const void *beta, const void *Clo,
                               const void *Chi, int64_t ldc, int64_t batch_count) {
    gemm_members(call, GEMM_ARGUMENTS, &(rbl_batch){.members = batch_count, .is_list = true}, m, n, k, alpha, beta);
}

void rbl_interval_gemm_strided_batched(rbl_call *call, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                       int64_t n, int64_t k, const void *alpha, const void *Alo, const void *Ahi,
                                       int64_t lda, int64_t stride_a, const void *Blo, const void *Bhi, int64_t ldb,
                                       int64_t stride_b, const void *beta, void *Clo, void *Chi, int64_t ldc,
                                       int64_t stride_c, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .strides = {stride_a, stride_b, stride_c}};
    gemm_members(call, GEMM_ARGUMENTS, &batch, m, n, k, alpha, beta);
}
