/* Every rank-one and rank-two update is the rank_update kernel on other views. */
#include "blas/typed/level2.h"

#include "blas/tiles/problems.h"
#include "once/once.h"
#include "runtime/matrix_argument.h"

static void run(rbl_call *call, const rbl_rank_update_problem *problem) {
    if (call->in_tiles)
        rbl_rank_update_in_tiles(call, problem, run);
    else
        (call->once ? rbl_rank_update_once : rbl_blas_kernels(call)->rank_update)(call, problem);
}

/* For syr and its relatives, which have only one vector, the caller passes x again as y. */
static void update(rbl_call *call, int rank, bool conjugates, const void *alpha, const void *x, int64_t incx,
                   const void *y, int64_t incy, const rbl_matrix_argument *a) {
    const bool one_vector = a->is_triangle && rank == 1;
    rbl_check_matrix_argument(call, a);
    rbl_check_increment(call, "incx", incx);
    rbl_check_increment(call, "incy", incy);
    const rbl_scalar alpha_value = rbl_take_scalar(call, "alpha", alpha, one_vector && conjugates);
    if (call->status != RBL_OK || a->m == 0 || a->n == 0 || rbl_is_known_zero(call, &alpha_value))
        return;
    const rbl_array *left = rbl_bind_vector(call, "x", x, a->m, incx, RBL_READ);
    const rbl_array *right = one_vector ? left : rbl_bind_vector(call, "y", y, a->n, incy, RBL_READ);
    const rbl_array *matrix = rbl_bind_matrix_argument(call, a, RBL_UPDATE);
    if (!rbl_place_or_tile(call, rank == 1 && a->scheme == RBL_FULL))
        return;
    const rbl_rank_update_problem problem = {a->m,
                                             a->n,
                                             rank,
                                             conjugates,
                                             alpha_value,
                                             rbl_blas_vector_of(left),
                                             rbl_blas_vector_of(right),
                                             rbl_matrix_argument_view(a, matrix)};
    run(call, &problem);
}

void rbl_ger(rbl_call *call, rbl_op y_op, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx,
             const void *y, int64_t incy, void *A, int64_t lda) {
    const rbl_matrix_argument a = rbl_general_argument(RBL_OP_N, m, n, A, lda);
    update(call, 1, y_op == RBL_OP_C, alpha, x, incx, y, incy, &a);
}

void rbl_syr(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
             int64_t incx, void *A, int64_t lda) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_FULL, structure, uplo, RBL_OP_N, n, 0, A, lda);
    update(call, 1, structure == RBL_HERMITIAN, alpha, x, incx, x, incx, &a);
}

void rbl_spr(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
             int64_t incx, void *AP) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_PACKED, structure, uplo, RBL_OP_N, n, 0, AP, 0);
    update(call, 1, structure == RBL_HERMITIAN, alpha, x, incx, x, incx, &a);
}

void rbl_syr2(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
              int64_t incx, const void *y, int64_t incy, void *A, int64_t lda) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_FULL, structure, uplo, RBL_OP_N, n, 0, A, lda);
    update(call, 2, structure == RBL_HERMITIAN, alpha, x, incx, y, incy, &a);
}

void rbl_spr2(rbl_call *call, rbl_structure structure, rbl_fill uplo, int64_t n, const void *alpha, const void *x,
              int64_t incx, const void *y, int64_t incy, void *AP) {
    const rbl_matrix_argument a = rbl_triangle_argument(RBL_PACKED, structure, uplo, RBL_OP_N, n, 0, AP, 0);
    update(call, 2, structure == RBL_HERMITIAN, alpha, x, incx, y, incy, &a);
}
