/* The entrywise routines on vectors, and geam and dgmm on matrices. */
#include "blas/typed/entrywise.h"

#include "blas/maps.h"
#include "once/once.h"
#include "runtime/vector_arguments.h"

/* `arguments` holds the inputs, and then the output. */
static void map_vectors(rbl_call *call, rbl_map_op op, int64_t n, int inputs, const rbl_vector_argument *arguments) {
    rbl_check_size(call, "n", n);
    if (n <= 0)
        return;
    const int64_t size = rbl_element_size(call->type), shrinks = op == RBL_MAP_MODULUS || op == RBL_MAP_NARROW ? 2 : 1;
    rbl_bind_entrywise_vectors(call, n, inputs, arguments, size / shrinks, RBL_WRITE);
    if (!rbl_place_or_tile(call, true))
        return;
    rbl_map_problem problem;
    problem.op = op;
    problem.n = n;
    problem.in_order = false;
    for (int i = 0; i < inputs; i++)
        problem.in[i] = rbl_strided_view(&call->arrays[i]);
    problem.out[0] = rbl_strided_view(&call->arrays[inputs]);
    rbl_map(call, &problem);
}

void rbl_unary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    map_vectors(call, op, n, 1, (rbl_vector_argument[]){{x, incx}, {y, incy}});
}

void rbl_binary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                void *z, int64_t incz) {
    map_vectors(call, op, n, 2, (rbl_vector_argument[]){{x, incx}, {y, incy}, {z, incz}});
}

void rbl_ternary(rbl_call *call, rbl_map_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                 const void *z, int64_t incz, void *w, int64_t incw) {
    map_vectors(call, op, n, 3, (rbl_vector_argument[]){{x, incx}, {y, incy}, {z, incz}, {w, incw}});
}

typedef struct {
    const char *name, *ld_name;
    const void *data;
    int64_t ld;
    rbl_op op;
} matrix_argument;

/* Checks and binds an input of an m by n map. An input that is not read may be null. */
static const rbl_array *bind_input(rbl_call *call, matrix_argument x, bool is_read, int64_t m, int64_t n) {
    rbl_check_leading(call, x.ld_name, x.ld, x.op == RBL_OP_N ? m : n);
    rbl_array *array = rbl_bind_factor(call, x.name, x.data, x.op, is_read ? m : 0, is_read ? n : 0, x.ld);
    array->in_place = x.op == RBL_OP_N ? RBL_IN_PLACE : RBL_NEVER_IN_PLACE;
    return array;
}

static void map_matrices(rbl_call *call, const rbl_matrix_map_problem *problem) {
    if (call->in_tiles)
        rbl_matrix_map_in_tiles(call, problem, map_matrices);
    else
        (call->once ? rbl_matrix_map_once : rbl_blas_kernels(call)->matrix_map)(call, problem);
}

void rbl_geam(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, const void *alpha, const void *A,
              int64_t lda, const void *beta, const void *B, int64_t ldb, void *C, int64_t ldc) {
    rbl_check_op(call, "transa", transa);
    rbl_check_op(call, "transb", transb);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_leading(call, "ldc", ldc, m);
    rbl_matrix_map_problem problem = {.op = RBL_MAP_COMBINE, .m = m, .n = n};
    problem.scalars[0] = rbl_take_scalar(call, "alpha", alpha, false);
    problem.scalars[1] = rbl_take_scalar(call, "beta", beta, false);
    const rbl_array *a = bind_input(call, (matrix_argument){"A", "lda", A, lda, transa},
                                    !rbl_is_known_zero(call, &problem.scalars[0]), m, n);
    const rbl_array *b = bind_input(call, (matrix_argument){"B", "ldb", B, ldb, transb},
                                    !rbl_is_known_zero(call, &problem.scalars[1]), m, n);
    const rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, RBL_WRITE);
    if (m == 0 || n == 0 || !rbl_place_or_tile(call, true))
        return;
    problem.in[0] = rbl_view_of_matrix(a, transa);
    problem.in[1] = rbl_view_of_matrix(b, transb);
    problem.out = rbl_view_of_matrix(c, RBL_OP_N);
    map_matrices(call, &problem);
}

void rbl_dgmm(rbl_call *call, rbl_side side, int64_t m, int64_t n, const void *A, int64_t lda, const void *x,
              int64_t incx, void *C, int64_t ldc) {
    rbl_check_side(call, side);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_leading(call, "ldc", ldc, m);
    const rbl_array *a = bind_input(call, (matrix_argument){"A", "lda", A, lda, RBL_OP_N}, true, m, n);
    if (m == 0 || n == 0)
        return;
    const bool left = side == RBL_SIDE_LEFT;
    const rbl_array *xs = rbl_bind_vector(call, "x", x, left ? m : n, incx, RBL_READ);
    const rbl_array *c = rbl_bind_matrix(call, "C", C, m, n, ldc, RBL_WRITE);
    if (!rbl_place_or_tile(call, true))
        return;
    rbl_view diagonal = rbl_view_of_vector(xs);
    *(left ? &diagonal.column_step : &diagonal.row_step) = 0;
    const rbl_matrix_map_problem problem = {.op = RBL_MAP_MULTIPLY,
                                            .m = m,
                                            .n = n,
                                            .in = {rbl_view_of_matrix(a, RBL_OP_N), diagonal},
                                            .out = rbl_view_of_matrix(c, RBL_OP_N)};
    map_matrices(call, &problem);
}
