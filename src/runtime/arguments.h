/* Checking a routine's arguments, and making views of them. Each failure names the argument. */
#ifndef RBL_RUNTIME_ARGUMENTS_H
#define RBL_RUNTIME_ARGUMENTS_H

#include "runtime/dispatch.h"

#include <inttypes.h>
#include <string.h>

static inline void rbl_check_size(rbl_call *call, const char *name, int64_t size) {
    if (size < 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is negative", name, size);
}

/* Checks the n of a sum. With an increment of zero a vector of any length takes no memory, so binding alone would let
   through lengths at which the kernels' index arithmetic overflows. */
static inline void rbl_check_sum_length(rbl_call *call, int64_t n) {
    rbl_check_size(call, "n", n);
    if (n > INT64_MAX / 4)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "n = %" PRId64 " is 2^61 or more", n);
}

RBL_PRIVATE_API void rbl_check_leading(rbl_call *call, const char *name, int64_t ld, int64_t rows);
RBL_PRIVATE_API void rbl_check_increment(rbl_call *call, const char *name, int64_t increment); /* refuses zero */
void rbl_check_op(rbl_call *call, const char *name, rbl_op op);
RBL_PRIVATE_API void rbl_check_fill(rbl_call *call, rbl_fill uplo);
void rbl_check_side(rbl_call *call, rbl_side side);
void rbl_check_diag(rbl_call *call, rbl_diag diag);

/* The options, sizes and leading dimensions of gemm. */
void rbl_check_gemm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, int64_t lda,
                    int64_t ldb, int64_t ldc);

/* Fails the call, and returns false, if the pointer is null or contradicts the pointer mode. A scalar on the GPU makes
   the call run there. */
RBL_PRIVATE_API bool rbl_check_scalar_pointer(rbl_call *call, const char *name, const void *pointer);

/* Checks a pointer that must be on the host, whatever the pointer mode. */
RBL_PRIVATE_API void rbl_check_host_pointer(rbl_call *call, const char *name, const void *pointer);

/* Tells a routine such as zscal from its counterpart with a real scalar, zdscal. */
typedef enum { RBL_ELEMENT_SCALAR, RBL_REAL_SCALAR } rbl_scalar_kind;

/* Fills in a scalar from host memory. Each copy has a constant size, so that it compiles to a move and not a call. */
RBL_INLINE void rbl_load_host_scalar(rbl_scalar *scalar, rbl_type type, const void *pointer, bool is_real) {
    const bool has_one_part = is_real || !rbl_is_complex(type), is_binary32 = rbl_real_size(type) == sizeof(float);
    scalar->device = NULL;
    scalar->host.d[0] = scalar->host.d[1] = 0;
    scalar->is_real = has_one_part;
    scalar->conjugated = false;
    if (has_one_part && is_binary32)
        memcpy(scalar->host.s, pointer, sizeof(float));
    else if (has_one_part || is_binary32)
        memcpy(&scalar->host, pointer, sizeof(double));
    else
        memcpy(scalar->host.d, pointer, sizeof scalar->host.d);
}

/* Checks and takes a scalar argument. It has the call's type, or with is_real the matching real type. */
rbl_scalar rbl_take_scalar(rbl_call *call, const char *name, const void *pointer, bool is_real);
RBL_PRIVATE_API rbl_scalar rbl_constant(rbl_type type, int value);

/* These compare bits, so the caller's flush-to-zero flags and traps play no part. They return false for a scalar on the
   GPU, whose value the host does not know. */
RBL_PRIVATE_API bool rbl_is_known_zero(const rbl_call *call, const rbl_scalar *scalar);
bool rbl_is_known_one(const rbl_call *call, const rbl_scalar *scalar);

/* A product runs its kernel once for each pass from the first to the last. problems/scaling.h says why there may be
   two. */
rbl_pass rbl_first_pass(const rbl_call *call, const rbl_scalar *alpha);
rbl_pass rbl_last_pass(const rbl_call *call, const rbl_scalar *alpha);

/* Binding records an array's shape and access in the call, for the checks and for staging. An empty array may be null.
   The result lasts as long as the call. RBL_WRITE promises that the call writes every entry of the rectangle. */
RBL_PRIVATE_API rbl_array *rbl_bind_sized(rbl_call *call, const char *name, const void *data, int64_t rows,
                                          int64_t cols, int64_t ld, int64_t element_size, rbl_access access);

static inline rbl_array *rbl_bind_matrix(rbl_call *call, const char *name, const void *data, int64_t rows, int64_t cols,
                                         int64_t ld, rbl_access access) {
    return rbl_bind_sized(call, name, data, rows, cols, ld, rbl_element_size(call->type), access);
}

/* Binds an input matrix such that op(matrix) is rows by cols. */
static inline rbl_array *rbl_bind_factor(rbl_call *call, const char *name, const void *data, rbl_op op, int64_t rows,
                                         int64_t cols, int64_t ld) {
    return rbl_bind_matrix(call, name, data, op == RBL_OP_N ? rows : cols, op == RBL_OP_N ? cols : rows, ld, RBL_READ);
}

static inline rbl_array *rbl_bind_sized_vector(rbl_call *call, const char *name, const void *data, int64_t n,
                                               int64_t increment, int64_t element_size, rbl_access access) {
    const int64_t step = increment < 0 ? -rbl_max(increment, -INT64_MAX) : increment;
    rbl_array *array = rbl_bind_sized(call, name, data, 1, step ? n : n > 0, step, element_size, access);
    array->runs_backwards = increment < 0;
    return array;
}

static inline rbl_array *rbl_bind_vector(rbl_call *call, const char *name, const void *data, int64_t n,
                                         int64_t increment, rbl_access access) {
    return rbl_bind_sized_vector(call, name, data, n, increment, rbl_element_size(call->type), access);
}

/* Says that the call uses only one triangle of a bound square matrix, so the rest may belong to another argument. */
static inline void rbl_use_triangle(rbl_array *array, rbl_fill uplo, rbl_diag diag) {
    *(uplo == RBL_FILL_LOWER ? &array->above : &array->below) = diag == RBL_DIAG_UNIT ? -1 : 0;
}

/* Binds a scalar that kernels write, in either pointer mode. After rbl_place, its `data` is on the call's back end. */
rbl_array *rbl_bind_result(rbl_call *call, const char *name, void *pointer, int64_t bytes, rbl_access access);

/* How a batch's operands are laid out: pointer arrays, or evenly spaced members. */
typedef struct {
    int64_t members;
    bool is_list;
    int64_t strides[3]; /* of the two inputs and the output */
} rbl_batch;

/* Turns a bound array into a batch, which must not be empty. `operand` is the array's index in batch->strides. */
void rbl_bind_batch(rbl_call *call, rbl_array *array, const rbl_batch *batch, int operand);

static inline rbl_vector rbl_blas_vector_of(const rbl_array *array) {
    const int64_t first = array->runs_backwards ? rbl_max(array->cols - 1, 0) * array->ld : 0;
    return (rbl_vector){{(void *)array->data, array->member_stride, array->is_list, first},
                        array->runs_backwards ? -array->ld : array->ld};
}

/* op(array), as a dense matrix. */
static inline rbl_matrix rbl_blas_matrix_of(const rbl_array *array, rbl_op op) {
    return rbl_dense_matrix((rbl_storage){(void *)array->data, array->member_stride, array->is_list, 0}, array->ld, op);
}

/* op(array) and a bound vector, as views at any strides. The vector serves as a row or as a column. */
static inline rbl_view rbl_view_of_matrix(const rbl_array *array, rbl_op op) {
    const rbl_view view = {rbl_blas_matrix_of(array, op).storage, 1, array->ld, .conjugated = op == RBL_OP_C};
    return op == RBL_OP_N ? view : rbl_transposed_view(view);
}

static inline rbl_view rbl_view_of_vector(const rbl_array *array) {
    const rbl_vector vector = rbl_blas_vector_of(array);
    return (rbl_view){vector.storage, vector.increment, .column_step = vector.increment};
}

#endif
