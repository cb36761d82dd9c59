/* Every level 3 product is the gemm kernel on other views. */
#include "blas/typed/level3.h"

#include "arith/order/gemm_split.h"
#include "blas/placed.h"
#include "once/once.h"
#include "runtime/arguments.h"
#include "runtime/staging.h"

/* One factor, as the caller passed it. */
typedef struct {
    const char *name, *ld_name;
    const void *data;
    int64_t ld;
    rbl_op op;
    bool is_triangle; /* as the product's uplo and diag say */
    rbl_in_place in_place;
} factor;

/* C = alpha left right + beta C, as the caller passed it. */
typedef struct {
    int64_t m, n, k;
    rbl_scalar alpha, beta;
    factor left, right;
    const void *c;
    int64_t ldc;
    bool c_is_triangle;
    rbl_fill uplo;
    rbl_diag diag;
    const rbl_batch *batch;
    const void *c_up;    /* Cup of gemm_down_up */
    rbl_matrix *up_view; /* receives the view of Cup; null in all other routines */
} product;

static factor factor_a(const void *A, int64_t lda, rbl_op op) {
    return (factor){"A", "lda", A, lda, .op = op};
}

static factor factor_b(const void *B, int64_t ldb, rbl_op op) {
    return (factor){"B", "ldb", B, ldb, .op = op};
}

static rbl_array *bind_factor(rbl_call *call, const product *p, const factor *x, int64_t rows, int64_t cols) {
    rbl_array *array = rbl_bind_factor(call, x->name, x->data, x->op, rows, cols, x->ld);
    array->in_place = x->in_place;
    if (x->is_triangle)
        rbl_use_triangle(array, p->uplo, p->diag);
    return array;
}

/* Checks, binds and places a product. Returns false if there is nothing more to do. */
static bool prepare(rbl_call *call, const product *p, rbl_gemm_problem *problem) {
    rbl_check_leading(call, p->left.ld_name, p->left.ld, p->left.op == RBL_OP_N ? p->m : p->k);
    rbl_check_leading(call, p->right.ld_name, p->right.ld, p->right.op == RBL_OP_N ? p->k : p->n);
    rbl_check_leading(call, "ldc", p->ldc, p->m);
    const int64_t members = p->batch ? p->batch->members : 1;
    const int64_t k = rbl_is_known_zero(call, &p->alpha) ? 0 : p->k;
    if (call->status != RBL_OK || p->m == 0 || p->n == 0 || members == 0 ||
        (k == 0 && rbl_is_known_one(call, &p->beta)))
        return false;

    const bool overwrites = !p->c_is_triangle && rbl_is_known_zero(call, &p->beta);
    rbl_array *a = bind_factor(call, p, &p->left, p->m, k), *b = bind_factor(call, p, &p->right, k, p->n);
    const rbl_access access = overwrites ? RBL_WRITE : RBL_UPDATE;
    rbl_array *c = rbl_bind_matrix(call, p->up_view ? "Cdown" : "C", p->c, p->m, p->n, p->ldc, access);
    rbl_array *c_up = p->up_view ? rbl_bind_matrix(call, "Cup", p->c_up, p->m, p->n, p->ldc, access) : NULL;
    if (p->c_is_triangle)
        rbl_use_triangle(c, p->uplo, RBL_DIAG_NON_UNIT);
    if (p->batch) {
        rbl_bind_batch(call, a, p->batch, 0);
        rbl_bind_batch(call, b, p->batch, 1);
        rbl_bind_batch(call, c, p->batch, 2);
    }
    if (!rbl_place_or_tile(call, true))
        return false;
    if (c_up)
        *p->up_view = rbl_blas_matrix_of(c_up, RBL_OP_N);
    *problem = (rbl_gemm_problem){.m = p->m,
                                  .n = p->n,
                                  .k = k,
                                  .members = members,
                                  .segment = rbl_gemm_segment(p->m, p->n, k),
                                  .scaling = {k ? p->alpha : rbl_constant(call->type, 0), p->beta, RBL_ONLY_PASS},
                                  .a = rbl_blas_matrix_of(a, p->left.op),
                                  .b = rbl_blas_matrix_of(b, p->right.op),
                                  .c = rbl_blas_matrix_of(c, RBL_OP_N)};
    return true;
}

static void run_passes(rbl_call *call, rbl_gemm_problem *problem) {
    rbl_scaling *scaling = &problem->scaling;
    const rbl_pass last = rbl_last_pass(call, &scaling->alpha);
    for (scaling->pass = rbl_first_pass(call, &scaling->alpha); scaling->pass <= last && call->status == RBL_OK;
         scaling->pass++)
        rbl_blas_kernels(call)->gemm(call, problem);
}

void rbl_run_products(rbl_call *call, rbl_gemm_sequence sequence) {
    rbl_gemm_problem *first = sequence.products[0], *second = sequence.products[1];
    if (call->in_tiles) {
        rbl_gemm_in_tiles(call, sequence, rbl_run_products);
    } else if (sequence.upper) {
        rbl_multiply_down_and_up(call, first, sequence.upper);
    } else if (call->once) {
        rbl_multiply_once(call, first, second);
    } else {
        run_passes(call, first);
        if (second)
            run_passes(call, second);
    }
}

void rbl_multiply(rbl_call *call, rbl_gemm_problem *problem, const rbl_matrix *upper, bool as_matvec) {
    if (call->status != RBL_OK)
        return;
    if (!as_matvec) {
        rbl_run_products(call, (rbl_gemm_sequence){{problem}, upper});
        return;
    }
    const bool transposed = problem->a.transposed;
    rbl_matvec_problem matvec = {.m = transposed ? problem->k : problem->m,
                                 .n = transposed ? problem->m : problem->k,
                                 .members = problem->members,
                                 .scaling = problem->scaling,
                                 .a = problem->a,
                                 .x = {problem->b.storage, 1},
                                 .y = {problem->c.storage, 1}};
    rbl_run_matvec(call, &matvec, upper ? &(rbl_vector){upper->storage, 1} : NULL);
}

static void run(rbl_call *call, rbl_gemm_problem *problem) {
    rbl_run_products(call, (rbl_gemm_sequence){.products = {problem}});
}

static bool prepare_general(rbl_call *call, product *p, const void *alpha, const void *beta,
                            rbl_gemm_problem *problem) {
    rbl_check_op(call, "transa", p->left.op);
    rbl_check_op(call, "transb", p->right.op);
    rbl_check_size(call, p->c_is_triangle ? "n" : "m", p->m);
    rbl_check_size(call, "n", p->n);
    rbl_check_size(call, "k", p->k);
    if (p->batch)
        rbl_check_size(call, "batch_count", p->batch->members);
    p->alpha = rbl_take_scalar(call, "alpha", alpha, false);
    p->beta = rbl_take_scalar(call, "beta", beta, false);
    return prepare(call, p, problem);
}

static void gemm_members(rbl_call *call, const rbl_batch *batch, factor a, factor b, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *beta, const void *C, int64_t ldc) {
    product p = {m, n, k, .left = a, .right = b, .c = C, .ldc = ldc, .batch = batch};
    rbl_gemm_problem problem;
    if (prepare_general(call, &p, alpha, beta, &problem))
        run(call, &problem);
}

void rbl_gemm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
              const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc) {
    gemm_members(call, NULL, factor_a(A, lda, transa), factor_b(B, ldb, transb), m, n, k, alpha, beta, C, ldc);
}

void rbl_gemm_down_up(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                      const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *Cdown, void *Cup,
                      int64_t ldc) {
    rbl_matrix up;
    product p = {m,
                 n,
                 k,
                 .left = factor_a(A, lda, transa),
                 .right = factor_b(B, ldb, transb),
                 .c = Cdown,
                 .ldc = ldc,
                 .c_up = Cup,
                 .up_view = &up};
    rbl_gemm_problem problem;
    if (prepare_general(call, &p, alpha, beta, &problem))
        rbl_run_products(call, (rbl_gemm_sequence){{&problem}, &up});
}

void rbl_gemm_batched(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                      const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, const void *C,
                      int64_t ldc, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .is_list = true};
    gemm_members(call, &batch, factor_a(A, lda, transa), factor_b(B, ldb, transb), m, n, k, alpha, beta, C, ldc);
}

void rbl_gemm_strided_batched(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, int64_t stride_a, const void *B,
                              int64_t ldb, int64_t stride_b, const void *beta, void *C, int64_t ldc, int64_t stride_c,
                              int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .strides = {stride_a, stride_b, stride_c}};
    gemm_members(call, &batch, factor_a(A, lda, transa), factor_b(B, ldb, transb), m, n, k, alpha, beta, C, ldc);
}

void rbl_gemmtr(rbl_call *call, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n, int64_t k, const void *alpha,
                const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc) {
    rbl_check_fill(call, uplo);
    product p = {n,
                 n,
                 k,
                 .left = factor_a(A, lda, transa),
                 .right = factor_b(B, ldb, transb),
                 .c = C,
                 .ldc = ldc,
                 .c_is_triangle = true,
                 .uplo = uplo};
    rbl_gemm_problem problem;
    if (prepare_general(call, &p, alpha, beta, &problem)) {
        rbl_keep_triangle(&problem.c, uplo, RBL_ZEROS);
        run(call, &problem);
    }
}

/* The square matrix a times B, or B times it. */
static product sided_product(rbl_call *call, rbl_side side, rbl_fill uplo, int64_t m, int64_t n, const void *alpha,
                             factor a, factor b, void *C, int64_t ldc) {
    rbl_check_side(call, side);
    rbl_check_fill(call, uplo);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    const bool left = side == RBL_SIDE_LEFT;
    a.is_triangle = true;
    return (product){m,
                     n,
                     left ? m : n,
                     rbl_take_scalar(call, "alpha", alpha, false),
                     .left = left ? a : b,
                     .right = left ? b : a,
                     .c = C,
                     .ldc = ldc,
                     .uplo = uplo};
}

void rbl_symm(rbl_call *call, rbl_structure structure, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C,
              int64_t ldc) {
    product p =
        sided_product(call, side, uplo, m, n, alpha, factor_a(A, lda, RBL_OP_N), factor_b(B, ldb, RBL_OP_N), C, ldc);
    p.beta = rbl_take_scalar(call, "beta", beta, false);
    rbl_gemm_problem problem;
    if (prepare(call, &p, &problem)) {
        rbl_keep_triangle(side == RBL_SIDE_LEFT ? &problem.a : &problem.b, uplo, structure);
        run(call, &problem);
    }
}

/* Points an m by n view at a copy of its entries. */
static void detach(rbl_call *call, rbl_matrix *matrix, int64_t m, int64_t n) {
    const size_t size = rbl_element_size(call->type), width = m * size;
    const rbl_copy copy = {rbl_temporary(call, width * n), matrix->storage.data, width, matrix->ld * size, width, n};
    rbl_copy_memory(call, &copy);
    matrix->storage.data = copy.to;
    matrix->ld = m;
}

void rbl_trmm(rbl_call *call, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, void *C, int64_t ldc) {
    rbl_check_op(call, "trans", trans);
    rbl_check_diag(call, diag);
    product p =
        sided_product(call, side, uplo, m, n, alpha, factor_a(A, lda, trans), factor_b(B, ldb, RBL_OP_N), C, ldc);
    p.beta = rbl_constant(call->type, 0);
    p.diag = diag;
    (side == RBL_SIDE_LEFT ? &p.right : &p.left)->in_place = RBL_IN_PLACE_WITH_ANY_LD;
    rbl_gemm_problem problem;
    if (!prepare(call, &p, &problem))
        return;
    rbl_matrix *triangle = side == RBL_SIDE_LEFT ? &problem.a : &problem.b;
    rbl_matrix *other = side == RBL_SIDE_LEFT ? &problem.b : &problem.a;
    rbl_keep_triangle(triangle, uplo, RBL_ZEROS);
    triangle->unit_diagonal = diag == RBL_DIAG_UNIT;
    const bool in_place = problem.k > 0 && other->storage.data == problem.c.storage.data;
    /* In place, B must be copied before C overwrites it. Tiles from the host need no such copy, since their order reads
       each block of B before it is overwritten. That holds only if B and C have the same leading dimension. */
    if (in_place && !(call->in_tiles && ldb == ldc && rbl_is_on_host(call, problem.c.storage.data)))
        detach(call, other, m, n);
    run(call, &problem);
}

/* C = alpha op(a) op(b)^T + beta C in one triangle, with ^H for ^T if C is Hermitian. */
static bool prepare_rank_k(rbl_call *call, product *p, rbl_structure structure, rbl_fill uplo, rbl_op trans,
                           rbl_gemm_problem *problem) {
    const rbl_op flip = structure == RBL_HERMITIAN ? RBL_OP_C : RBL_OP_T;
    rbl_check_fill(call, uplo);
    rbl_check_op(call, "trans", trans);
    if (rbl_is_complex(call->type) && trans != RBL_OP_N && trans != flip)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "trans must be RBL_OP_N or %s",
                 flip == RBL_OP_C ? "RBL_OP_C" : "RBL_OP_T");
    rbl_check_size(call, "n", p->n);
    rbl_check_size(call, "k", p->k);
    p->right.op = trans == RBL_OP_N ? flip : RBL_OP_N;
    p->c_is_triangle = true;
    p->uplo = uplo;
    if (!prepare(call, p, problem))
        return false;
    rbl_keep_triangle(&problem->c, uplo, structure);
    return true;
}

void rbl_syrk(rbl_call *call, rbl_structure structure, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
              const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc) {
    product p = {n, n, k, .left = factor_a(A, lda, trans), .right = factor_a(A, lda, trans), .c = C, .ldc = ldc};
    p.alpha = rbl_take_scalar(call, "alpha", alpha, structure == RBL_HERMITIAN);
    p.beta = rbl_take_scalar(call, "beta", beta, structure == RBL_HERMITIAN);
    rbl_gemm_problem problem;
    if (prepare_rank_k(call, &p, structure, uplo, trans, &problem))
        run(call, &problem);
}

void rbl_syr2k(rbl_call *call, rbl_structure structure, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
               const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C,
               int64_t ldc) {
    product p = {n, n, k, .left = factor_a(A, lda, trans), .right = factor_b(B, ldb, trans), .c = C, .ldc = ldc};
    p.alpha = rbl_take_scalar(call, "alpha", alpha, false);
    p.beta = rbl_take_scalar(call, "beta", beta, structure == RBL_HERMITIAN);
    rbl_gemm_problem first;
    if (!prepare_rank_k(call, &p, structure, uplo, trans, &first))
        return;
    /* The second product is computed, not mirrored from the first (papers/bounds.md, lemma 4). */
    rbl_gemm_problem second = first;
    second.a.storage = first.b.storage;
    second.a.ld = first.b.ld;
    second.b.storage = first.a.storage;
    second.b.ld = first.a.ld;
    second.scaling.alpha.conjugated = structure == RBL_HERMITIAN;
    second.scaling.beta = rbl_constant(call->type, 1);
    rbl_run_products(call, (rbl_gemm_sequence){.products = {&first, &second}});
}
