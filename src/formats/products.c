/* The sums and products in a format. Each checks its arguments, and runs as a matrix product with the order of
   operations of its BLAS counterpart. */
#include "formats/typed/formats.h"

#include "arith/order/gemm_split.h"
#include "formats/run.h"
#include "runtime/matrix_argument.h"

static int64_t power_of_two_from(int64_t count) {
    return (int64_t)1 << rbl_bit_length((uint64_t)rbl_max(count, 1) - 1);
}

/* Lanes without a term are left out, since adding them would round nothing. */
static rbl_sum_order tree_order(int64_t k, int64_t lanes, int64_t chain_terms) {
    const int64_t chunk_terms = lanes * chain_terms;
    return (rbl_sum_order){rbl_min(lanes, power_of_two_from(k)), chunk_terms,
                           power_of_two_from(rbl_pieces(k, chunk_terms)), true};
}

/* The sizes in arith/order/sum.h and matvec.h: the bytes that all lanes span, and the terms in one chain. */
enum { SUM_LANE_BYTES = 256, SUM_CHAIN = 32, ROW_CHAIN = 16, COLUMN_LANE_BYTES = 128, COLUMN_CHAIN = 64 };

/* These three are the orders of arith/order/sum.h, matvec.h and gemm.h, for a type that is known only at run time. */
static rbl_sum_order order_of_sum(const rbl_call *call, int64_t k) {
    return tree_order(k, SUM_LANE_BYTES / rbl_element_size(call->type), SUM_CHAIN);
}

static rbl_sum_order order_of_gemv(const rbl_call *call, rbl_op trans, int64_t k) {
    return trans == RBL_OP_N ? tree_order(k, 1, ROW_CHAIN)
                             : tree_order(k, COLUMN_LANE_BYTES / rbl_element_size(call->type), COLUMN_CHAIN);
}

static rbl_sum_order order_of_gemm(int64_t m, int64_t n, int64_t k) {
    const int64_t segment = rbl_gemm_segment(m, n, k);
    return (rbl_sum_order){1, segment, rbl_pieces(k, segment), false};
}

/* Runs a dot product, or a sum if `left` is null. */
static void reduce(rbl_call *call, const rbl_arithmetic *arithmetic, int64_t n, const rbl_array *left, rbl_op op,
                   const rbl_array *right, void *result) {
    rbl_format_call state = rbl_take_arithmetic(call, arithmetic, true);
    state.context.is_unfused &= left != NULL;
    const rbl_array *output = rbl_bind_result(call, "result", result, rbl_element_size(call->type), RBL_WRITE);
    if (!rbl_place(call))
        return;
    rbl_format_product product = {.m = 1, .n = 1, .k = n, .members = 1, .order = order_of_sum(call, n)};
    product.alpha = rbl_constant(call->type, 1);
    product.beta = rbl_constant(call->type, 0);
    if (left)
        product.a = rbl_view_of_vector(left);
    product.a.conjugated = op == RBL_OP_C;
    product.b = rbl_view_of_vector(right);
    product.c = rbl_view_at(output->data, 0, 0);
    rbl_check_numbers(call, state.context.format.format, NULL, NULL);
    rbl_run_format_product(call, &state, product);
    rbl_advance_generator(call, &state);
}

void rbl_format_sum(rbl_call *call, const rbl_arithmetic *arithmetic, int64_t n, const void *x, int64_t incx,
                    void *result) {
    rbl_check_sum_length(call, n);
    reduce(call, arithmetic, n, NULL, RBL_OP_N, rbl_bind_vector(call, "x", x, rbl_max(n, 0), incx, RBL_READ), result);
}

void rbl_format_dot(rbl_call *call, rbl_op op, const rbl_arithmetic *arithmetic, int64_t n, const void *x, int64_t incx,
                    const void *y, int64_t incy, void *result) {
    rbl_check_sum_length(call, n);
    const rbl_array *left = rbl_bind_vector(call, "x", x, rbl_max(n, 0), incx, RBL_READ);
    reduce(call, arithmetic, n, left, op, rbl_bind_vector(call, "y", y, rbl_max(n, 0), incy, RBL_READ), result);
}

/* Returns whether there is anything to do. */
static bool take_scalars(rbl_call *call, rbl_format_product *p, const void *alpha, const void *beta) {
    p->alpha = rbl_take_scalar(call, "alpha", alpha, false);
    p->beta = rbl_take_scalar(call, "beta", beta, false);
    if (rbl_is_known_zero(call, &p->alpha))
        p->k = 0;
    return call->status == RBL_OK && p->m > 0 && p->n > 0 && p->members > 0 &&
           (p->k > 0 || !rbl_is_known_one(call, &p->beta));
}

static rbl_access output_access(const rbl_call *call, const rbl_format_product *p) {
    return rbl_is_known_zero(call, &p->beta) ? RBL_WRITE : RBL_UPDATE;
}

void rbl_format_gemv(rbl_call *call, const rbl_arithmetic *arithmetic, rbl_op trans, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *x, int64_t incx, const void *beta,
                     void *y, int64_t incy) {
    rbl_format_call state = rbl_take_arithmetic(call, arithmetic, true);
    const rbl_matrix_argument matrix = rbl_general_argument(trans, m, n, A, lda);
    rbl_check_matrix_argument(call, &matrix);
    rbl_check_increment(call, "incx", incx);
    rbl_check_increment(call, "incy", incy);
    const int64_t terms = trans == RBL_OP_N ? n : m;
    rbl_format_product p = {.m = trans == RBL_OP_N ? m : n, .n = 1, .k = terms, .members = 1, .b_leads = true};
    if (take_scalars(call, &p, alpha, beta) && terms > 0) {
        const rbl_array *a = rbl_bind_factor(call, "A", A, trans, p.m, p.k, lda);
        const rbl_array *b = rbl_bind_vector(call, "x", x, p.k, incx, RBL_READ);
        const rbl_array *c = rbl_bind_vector(call, "y", y, p.m, incy, output_access(call, &p));
        if (!rbl_place(call))
            return;
        p.a = rbl_view_of_matrix(a, trans);
        p.b = rbl_view_of_vector(b);
        p.c = rbl_view_of_vector(c);
        p.order = order_of_gemv(call, trans, p.k);
        rbl_check_numbers(call, state.context.format.format, &p.alpha, &p.beta);
        rbl_run_format_product(call, &state, p);
    }
    rbl_advance_generator(call, &state);
}

static void multiply_members(rbl_call *call, const rbl_arithmetic *arithmetic, rbl_batch batch, rbl_op transa,
                             rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *A,
                             int64_t lda, const void *B, int64_t ldb, const void *beta, const void *C, int64_t ldc) {
    rbl_format_call state = rbl_take_arithmetic(call, arithmetic, true);
    rbl_check_gemm(call, transa, transb, m, n, k, lda, ldb, ldc);
    rbl_check_size(call, "batch_count", batch.members);
    rbl_format_product p = {.m = m, .n = n, .k = k, .members = batch.members};
    if (take_scalars(call, &p, alpha, beta)) {
        rbl_array *a = rbl_bind_factor(call, "A", A, transa, m, p.k, lda);
        rbl_array *b = rbl_bind_factor(call, "B", B, transb, p.k, n, ldb);
        rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, output_access(call, &p));
        rbl_bind_batch(call, a, &batch, 0);
        rbl_bind_batch(call, b, &batch, 1);
        rbl_bind_batch(call, c, &batch, 2);
        if (!rbl_place(call))
            return;
        p.a = rbl_view_of_matrix(a, transa);
        p.b = rbl_view_of_matrix(b, transb);
        p.c = rbl_view_of_matrix(c, RBL_OP_N);
        p.order = order_of_gemm(m, n, rbl_max(p.k, 1));
        rbl_check_numbers(call, state.context.format.format, &p.alpha, &p.beta);
        rbl_run_format_product(call, &state, p);
    }
    rbl_advance_generator(call, &state);
}

void rbl_format_gemm(rbl_call *call, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb, int64_t m,
                     int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb,
                     const void *beta, void *C, int64_t ldc) {
    const rbl_batch batch = {.members = 1};
    multiply_members(call, arithmetic, batch, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void rbl_format_gemm_batched(rbl_call *call, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb, int64_t m,
                             int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda, const void *B,
                             int64_t ldb, const void *beta, const void *C, int64_t ldc, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .is_list = true};
    multiply_members(call, arithmetic, batch, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void rbl_format_gemm_strided_batched(rbl_call *call, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb,
                                     int64_t m, int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                     int64_t stride_a, const void *B, int64_t ldb, int64_t stride_b, const void *beta,
                                     void *C, int64_t ldc, int64_t stride_c, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .strides = {stride_a, stride_b, stride_c}};
    multiply_members(call, arithmetic, batch, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
