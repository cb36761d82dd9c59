/* The matrix of a level 2 routine, in any of the BLAS's storage schemes. */
#ifndef RBL_RUNTIME_MATRIX_ARGUMENT_H
#define RBL_RUNTIME_MATRIX_ARGUMENT_H

#include "runtime/arguments.h"

typedef enum { RBL_FULL, RBL_BANDED, RBL_PACKED } rbl_scheme;

/* A matrix as the caller passed it. Fields that do not apply are zero. */
typedef struct {
    rbl_scheme scheme;
    const void *data;
    int64_t lda;
    int64_t m, n;
    int64_t kl, ku; /* a triangle's k is kl */
    rbl_op op;
    bool is_triangle;
    rbl_fill uplo;
    rbl_structure structure;
    rbl_diag diag;
} rbl_matrix_argument;

static inline rbl_matrix_argument rbl_general_argument(rbl_op op, int64_t m, int64_t n, const void *A, int64_t lda) {
    return (rbl_matrix_argument){RBL_FULL, A, lda, m, n, .op = op};
}

static inline rbl_matrix_argument rbl_triangle_argument(rbl_scheme scheme, rbl_structure structure, rbl_fill uplo,
                                                        rbl_op op, int64_t n, int64_t k, const void *A, int64_t lda) {
    return (rbl_matrix_argument){scheme, A, lda, n, n, k, 0, op, true, uplo, structure, RBL_DIAG_NON_UNIT};
}

void rbl_check_matrix_argument(rbl_call *call, const rbl_matrix_argument *a);
rbl_array *rbl_bind_matrix_argument(rbl_call *call, const rbl_matrix_argument *a, rbl_access access);

/* Checks, binds and places the arguments of trmv, trsv and their band and packed forms, which all update x in place.
   Returns false if there is nothing more to do. */
static inline bool rbl_place_triangle_and_vector(rbl_call *call, rbl_matrix_argument *a, rbl_diag diag, void *x,
                                                 int64_t incx, const rbl_array **matrix, const rbl_array **vector) {
    a->diag = diag;
    rbl_check_matrix_argument(call, a);
    rbl_check_diag(call, diag);
    rbl_check_increment(call, "incx", incx);
    if (call->status != RBL_OK || a->n == 0)
        return false;
    *matrix = rbl_bind_matrix_argument(call, a, RBL_READ);
    *vector = rbl_bind_vector(call, "x", x, a->n, incx, RBL_UPDATE);
    return rbl_place(call);
}

/* Fills the view in place, since copying a struct that was just written stalls the CPU. */
void rbl_view_matrix_argument(rbl_matrix *view, const rbl_matrix_argument *a, const rbl_array *array);

static inline rbl_matrix rbl_matrix_argument_view(const rbl_matrix_argument *a, const rbl_array *array) {
    rbl_matrix view;
    rbl_view_matrix_argument(&view, a, array);
    return view;
}

#endif
