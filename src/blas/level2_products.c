/* Every level 2 product is the matvec kernel on other views. */
#include "blas/typed/level2.h"

#include "blas/placed.h"
#include "once/once.h"
#include "runtime/matrix_argument.h"
#include "runtime/vector_arguments.h"

static void run_passes(rbl_call *call, rbl_matvec_problem *problem) {
    rbl_scaling *scaling = &problem->scaling;
    const rbl_pass last = rbl_last_pass(call, &scaling->alpha);
    for (scaling->pass = rbl_first_pass(call, &scaling->alpha); scaling->pass <= last && call->status == RBL_OK;
         scaling->pass++)
        rbl_blas_kernels(call)->matvec(call, problem);
}

void rbl_run_matvec(rbl_call *call, rbl_matvec_problem *problem, const rbl_vector *upper) {
    if (call->in_tiles)
        rbl_matvec_in_tiles(call, problem, upper, rbl_run_matvec);
    else if (upper)
        rbl_matvec_down_and_up(call, problem, *upper);
    else if (call->once)
        rbl_matvec_once(call, problem);
    else
        run_passes(call, problem);
}

/* y = alpha op(a) x + beta y. If `yup` points to a second y, the two are rounded once, down and up. */
static void multiply_into(rbl_call *call, const rbl_batch *batch, const rbl_matrix_argument *a, const void *alpha,
                          const void *x, int64_t incx, const void *beta, const void *y, void *const *yup,
                          int64_t incy) {
    const int64_t members = batch ? batch->members : 1;
    rbl_check_matrix_argument(call, a);
    rbl_check_increment(call, "incx", incx);
    rbl_check_increment(call, "incy", incy);
    rbl_check_size(call, "batch_count", members);
    rbl_matvec_problem problem; /* filled in place, since copying a struct that was just written stalls */
    rbl_scaling *const scaling = &problem.scaling;
    rbl_take_scalar_into(&scaling->alpha, call, "alpha", alpha, false);
    rbl_take_scalar_into(&scaling->beta, call, "beta", beta, false);
    const int64_t outputs = a->op == RBL_OP_N ? a->m : a->n, terms = a->op == RBL_OP_N ? a->n : a->m;
    const bool only_scales = terms == 0 || rbl_is_known_zero(call, &scaling->alpha);
    /* With no terms, the reference BLAS leaves y unscaled, and so does gemv here. gemv_down_up is not in the BLAS, and
       must still bound beta y. */
    if (call->status != RBL_OK || outputs == 0 || (terms == 0 && !yup) || members == 0 ||
        (only_scales && rbl_is_known_one(call, &scaling->beta)))
        return;

    const rbl_matrix_argument no_columns = rbl_general_argument(RBL_OP_N, outputs, 0, NULL, outputs);
    if (only_scales)
        a = &no_columns;
    rbl_array *arrays[3];
    arrays[0] = rbl_bind_matrix_argument(call, a, RBL_READ);
    arrays[1] = rbl_bind_vector(call, "x", x, only_scales ? 0 : terms, incx, RBL_READ);
    const rbl_access access = rbl_is_known_zero(call, &scaling->beta) ? RBL_WRITE : RBL_UPDATE;
    arrays[2] = rbl_bind_vector(call, yup ? "ydown" : "y", y, outputs, incy, access);
    const rbl_array *upper = yup ? rbl_bind_vector(call, "yup", *yup, outputs, incy, access) : NULL;
    for (int operand = 0; batch && operand < 3; operand++)
        rbl_bind_batch(call, arrays[operand], batch, operand);
    if (!rbl_place_or_tile(call, a->scheme == RBL_FULL && !a->is_triangle))
        return;
    if (terms == 0)
        scaling->alpha = rbl_constant(call->type, 0);
    problem.m = a->m;
    problem.n = a->n;
    problem.members = members;
    rbl_view_matrix_argument(&problem.a, a, arrays[0]);
    problem.x = rbl_blas_vector_of(arrays[1]);
    problem.y = rbl_blas_vector_of(arrays[2]);
    scaling->pass = RBL_ONLY_PASS;
    const rbl_vector upper_view = rbl_blas_vector_of(upper ? upper : arrays[2]);
    rbl_run_matvec(call, &problem, upper ? &upper_view : NULL);
}

static void multiply(rbl_call *call, const rbl_batch *batch, const rbl_matrix_argument *a, const void *alpha,
                     const void *x, int64_t incx, const void *beta, const void *y, int64_t incy) {
    multiply_into(call, batch, a, alpha, x, incx, beta, y, NULL, incy);
}

void rbl_gemv_down_up(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda,
                      const void *x, int64_t incx, const void *beta, void *ydown, void *yup, int64_t incy) {
    const rbl_matrix_argument a = rbl_general_argument(trans, m, n, A, lda);
    multiply_into(call, NULL, &a, alpha, x, incx, beta, ydown, &yup, incy);
}

void rbl_gemv(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda,
              const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    const rbl_matrix_argument a = rbl_general_argument(trans, m, n, A, lda);
    multiply(call, NULL, &a, alpha, x, incx, beta, y, incy);
}

void rbl_gbmv(rbl_call *call, rbl_op trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha,
              const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    const rbl_matrix_argument a = {RBL_BANDED, A, lda, m, n, kl, ku, .op = trans};
    multiply(call, NULL, &a, alpha, x, incx, beta, y, incy);
}

void rbl_gemv_batched(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A, int64_t lda,
                      const void *x, int64_t incx, const void *beta, const void *y, int64_t incy, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .is_list = true};
    const rbl_matrix_argument a = rbl_general_argument(trans, m, n, A, lda);
    multiply(call, &batch, &a, alpha, x, incx, beta, y, incy);
}

void rbl_gemv_strided_batched(rbl_call *call, rbl_op trans, int64_t m, int64_t n, const void *alpha, const void *A,
                              int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x,
                              const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_count) {
    const rbl_batch batch = {.members = batch_count, .strides = {stride_a, stride_x, stride_y}};
    const rbl_matrix_argument a = rbl_general_argument(trans, m, n, A, lda);
    multiply(call, &batch, &a, alpha, x, incx, beta, y, incy);
}

void rbl_symv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *A,
              int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_FULL, structure, uplo, RBL_OP_N, n, 0, A, lda);
    multiply(call, NULL, &a, alpha, x, incx, beta, y, incy);
}

void rbl_sbmv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, int64_t k, const void *alpha,
              const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_BANDED, structure, uplo, RBL_OP_N, n, k, A, lda);
    multiply(call, NULL, &a, alpha, x, incx, beta, y, incy);
}

void rbl_spmv(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *AP,
              const void *x, int64_t incx, const void *beta, void *y, int64_t incy) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_PACKED, structure, uplo, RBL_OP_N, n, 0, AP, 0);
    multiply(call, NULL, &a, alpha, x, incx, beta, y, incy);
}

/* A view of a copy of a bound vector. */
static rbl_vector detached(rbl_call *call, const rbl_array *vector) {
    const size_t size = vector->element_size;
    const rbl_copy copy = {
        rbl_temporary(call, vector->cols * size), vector->data, size, vector->ld * size, size, vector->cols};
    rbl_copy_memory(call, &copy);
    rbl_array contiguous = *vector;
    contiguous.data = copy.to;
    contiguous.ld = 1;
    return rbl_blas_vector_of(&contiguous);
}

/* x = op(a) x. */
static void multiply_in_place(rbl_call *call, rbl_matrix_argument *a, rbl_diag diag, void *x, int64_t incx) {
    const rbl_array *matrix, *vector;
    if (!rbl_place_triangle_and_vector(call, a, diag, x, incx, &matrix, &vector))
        return;
    /* With a unit diagonal, this adds the strict triangle's product to x. The once-rounded kernel instead takes the
       ones of the diagonal as terms of its exact sum. */
    const bool unit = diag == RBL_DIAG_UNIT && !call->once;
    rbl_matvec_problem problem = {a->n,
                                  a->n,
                                  1,
                                  {rbl_constant(call->type, 1), rbl_constant(call->type, unit), RBL_ONLY_PASS},
                                  rbl_matrix_argument_view(a, matrix),
                                  detached(call, vector),
                                  rbl_blas_vector_of(vector)};
    problem.a.unit_diagonal = diag == RBL_DIAG_UNIT && call->once;
    if (unit)
        *(a->uplo == RBL_FILL_LOWER ? &problem.a.above : &problem.a.below) = -1;
    rbl_run_matvec(call, &problem, NULL);
}

void rbl_trmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *A, int64_t lda,
              void *x, int64_t incx) {
    rbl_matrix_argument a = rbl_triangle_argument(RBL_FULL, RBL_ZEROS, uplo, trans, n, 0, A, lda);
    multiply_in_place(call, &a, diag, x, incx);
}

void rbl_tbmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k, const void *A,
              int64_t lda, void *x, int64_t incx) {
    rbl_matrix_argument a = rbl_triangle_argument(RBL_BANDED, RBL_ZEROS, uplo, trans, n, k, A, lda);
    multiply_in_place(call, &a, diag, x, incx);
}

void rbl_tpmv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *AP, void *x,
              int64_t incx) {
    rbl_matrix_argument a = rbl_triangle_argument(RBL_PACKED, RBL_ZEROS, uplo, trans, n, 0, AP, 0);
    multiply_in_place(call, &a, diag, x, incx);
}
