#include "runtime/matrix_argument.h"

/* The rows that each column takes in memory. If the count would overflow, it is INT64_MAX, which is later refused. */
static int64_t rows_in_memory(const rbl_matrix_argument *a) {
    if (a->scheme != RBL_BANDED)
        return a->m;
    return a->kl < INT64_MAX - a->ku ? a->kl + a->ku + 1 : INT64_MAX;
}

void rbl_check_matrix_argument(rbl_call *call, const rbl_matrix_argument *a) {
    rbl_check_fill(call, a->uplo);
    rbl_check_op(call, "trans", a->op);
    rbl_check_size(call, a->is_triangle ? "n" : "m", a->m);
    rbl_check_size(call, "n", a->n);
    rbl_check_size(call, a->is_triangle ? "k" : "kl", a->kl);
    rbl_check_size(call, "ku", a->ku);
    if (call->status == RBL_OK && a->scheme != RBL_PACKED)
        rbl_check_leading(call, "lda", a->lda, rows_in_memory(a));
}

rbl_array *rbl_bind_matrix_argument(rbl_call *call, const rbl_matrix_argument *a, rbl_access access) {
    if (a->scheme == RBL_PACKED) {
        /* A count that might overflow is replaced by one that binding refuses. */
        const int64_t count = a->n <= INT32_MAX ? rbl_max(a->n, 0) * (a->n + 1) / 2 : INT64_MAX;
        return rbl_bind_matrix(call, "AP", a->data, count, 1, count, access);
    }
    /* A band has no entry in the columns from m + ku on, and some callers leave them out of its array. */
    const int64_t cols = a->scheme == RBL_BANDED && a->n - a->ku > a->m ? a->m + a->ku : a->n;
    rbl_array *array = rbl_bind_matrix(call, "A", a->data, rows_in_memory(a), cols, a->lda, access);
    if (a->scheme == RBL_FULL && a->is_triangle)
        rbl_use_triangle(array, a->uplo, a->diag);
    return array;
}

void rbl_view_matrix_argument(rbl_matrix *view, const rbl_matrix_argument *a, const rbl_array *array) {
    const bool is_lower = a->uplo == RBL_FILL_LOWER;
    *view = rbl_blas_matrix_of(array, a->op);
    if (a->is_triangle)
        rbl_keep_triangle(view, a->uplo, a->structure);
    if (a->scheme == RBL_PACKED) {
        view->ld = is_lower ? a->n - 1 : 1;
        view->ld_growth = is_lower ? -1 : 1;
    } else if (a->scheme == RBL_BANDED) {
        /* Band storage keeps entry (i, j) in row above + i - j of column j. */
        view->below = a->is_triangle && !is_lower ? 0 : a->kl;
        view->above = view->storage.offset = a->is_triangle && !is_lower ? a->kl : a->ku;
        view->ld -= 1;
    }
}
