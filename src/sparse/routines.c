/* csrmv and csrmm, of points and of intervals, are all the same product on different views. */
#include "sparse/typed/sparse.h"

#include "arith/exact/finish.h"
#include "sparse/product.h"

/* y = alpha op(a) op(x) + beta y, as the caller passed it. */
typedef struct {
    rbl_op op_a, op_x;
    rbl_sparse_argument a;
    rbl_interval_argument x, y;
    rbl_scalar alpha, beta;
} product;

static void take_scalars(rbl_call *call, product *p, const void *alpha, const void *beta) {
    p->alpha = rbl_take_scalar(call, "alpha", alpha, false);
    p->beta = rbl_take_scalar(call, "beta", beta, false);
    p->y.access = rbl_is_known_zero(call, &p->beta) ? RBL_WRITE : RBL_UPDATE;
}

static void bind_vectors(rbl_call *call, product *p, int64_t m, int64_t n) {
    rbl_check_op(call, "trans", p->op_a);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_increment(call, "incx", p->x.step);
    rbl_bind_sparse(call, &p->a, m, n);
    rbl_bind_interval_vector(call, &p->x, p->op_a == RBL_OP_N ? n : m);
    rbl_bind_interval_vector(call, &p->y, p->op_a == RBL_OP_N ? m : n);
}

static void bind_matrices(rbl_call *call, product *p, int64_t m, int64_t n, int64_t k) {
    rbl_check_gemm(call, p->op_a, p->op_x, m, n, k, INT64_MAX, p->x.step, p->y.step);
    rbl_bind_sparse(call, &p->a, p->op_a == RBL_OP_N ? m : k, p->op_a == RBL_OP_N ? k : m);
    rbl_bind_interval_matrix(call, &p->x, p->op_x == RBL_OP_N ? k : n, p->op_x == RBL_OP_N ? n : k);
    rbl_bind_interval_matrix(call, &p->y, m, n);
}

static rbl_sparse_operands operands_of(const product *p) {
    return (rbl_sparse_operands){p->op_a,
                                 rbl_sparse_of(&p->a),
                                 rbl_interval_operand_of(&p->x, p->op_x),
                                 rbl_interval_operand_of(&p->y, RBL_OP_N),
                                 p->alpha,
                                 p->beta};
}

static void multiply(rbl_call *call, const product *p) {
    if (!rbl_place(call))
        return;
    const rbl_sparse_operands operands = operands_of(p);
    rbl_multiply_sparse(call, call->once, &operands);
}

/* As in the BLAS, an array that is multiplied by zero may hold anything, so its entries are not checked. */
static void enclose(rbl_call *call, rbl_method method, const product *p) {
    rbl_check_method(call, method);
    if (!rbl_place(call))
        return;
    rbl_factors factors;
    rbl_read_scalar(call, "alpha", &p->alpha, factors.alpha);
    rbl_read_scalar(call, "beta", &p->beta, factors.beta);
    const bool has_sum = rbl_is_nonzero(factors.alpha);
    rbl_check_entries(call, has_sum ? &p->a.values : NULL, has_sum ? &p->x : NULL,
                      rbl_is_nonzero(factors.beta) ? &p->y : NULL);
    const rbl_sparse_operands operands = operands_of(p);
    rbl_multiply_sparse_intervals(call, method, &operands);
    rbl_wait(call);
}

/* These macros read the parameters of the enclosing routine by name. AS is RBL_ARGUMENT or RBL_POINT_ARGUMENT. */
#define MATRIX(AS) RBL_SPARSE_ARGUMENT(AS(A, 1, RBL_READ), nnz, index_type, row_ptr, col_ind)
#define WITH_VECTORS(AS) trans, RBL_OP_N, MATRIX(AS), AS(x, incx, RBL_READ), .y = AS(y, incy, RBL_UPDATE)
#define WITH_MATRICES(AS) transa, transb, MATRIX(AS), AS(B, ldb, RBL_READ), .y = AS(C, ldc, RBL_UPDATE)

void rbl_csrmv(rbl_call *call, rbl_op trans, int64_t m, int64_t n, int64_t nnz, const void *alpha, const void *A,
               rbl_index_type index_type, const void *row_ptr, const void *col_ind, const void *x, int64_t incx,
               const void *beta, void *y, int64_t incy) {
    product p = {WITH_VECTORS(RBL_POINT_ARGUMENT)};
    take_scalars(call, &p, alpha, beta);
    bind_vectors(call, &p, m, n);
    multiply(call, &p);
}

void rbl_csrmm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, int64_t nnz,
               const void *alpha, const void *A, rbl_index_type index_type, const void *row_ptr, const void *col_ind,
               const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc) {
    product p = {WITH_MATRICES(RBL_POINT_ARGUMENT)};
    take_scalars(call, &p, alpha, beta);
    bind_matrices(call, &p, m, n, k);
    multiply(call, &p);
}

void rbl_interval_csrmv(rbl_call *call, rbl_method method, rbl_op trans, int64_t m, int64_t n, int64_t nnz,
                        const void *alpha, const void *Alo, const void *Ahi, rbl_index_type index_type,
                        const void *row_ptr, const void *col_ind, const void *xlo, const void *xhi, int64_t incx,
                        const void *beta, void *ylo, void *yhi, int64_t incy) {
    product p = {WITH_VECTORS(RBL_ARGUMENT)};
    take_scalars(call, &p, alpha, beta);
    bind_vectors(call, &p, m, n);
    enclose(call, method, &p);
}

void rbl_interval_csrmm(rbl_call *call, rbl_method method, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                        int64_t k, int64_t nnz, const void *alpha, const void *Alo, const void *Ahi,
                        rbl_index_type index_type, const void *row_ptr, const void *col_ind, const void *Blo,
                        const void *Bhi, int64_t ldb, const void *beta, void *Clo, void *Chi, int64_t ldc) {
    product p = {WITH_MATRICES(RBL_ARGUMENT)};
    take_scalars(call, &p, alpha, beta);
    bind_matrices(call, &p, m, n, k);
    enclose(call, method, &p);
}
