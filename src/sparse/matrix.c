#include "sparse/matrix.h"

#include "sparse/typed/sparse.h"

void rbl_bind_sparse(rbl_call *call, rbl_sparse_argument *a, int64_t rows, int64_t cols) {
    const bool is_wide = a->index_type == RBL_INDEX_64;
    const int64_t largest = rbl_max(a->entries, rbl_max(rows, cols));
    rbl_check_size(call, "nnz", a->entries);
    if (!is_wide && a->index_type != RBL_INDEX_32)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "index_type = %d is not RBL_INDEX_32 or RBL_INDEX_64", (int)a->index_type);
    else if (largest > (is_wide ? INT64_C(1) << 56 : INT32_MAX))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "a size of %" PRId64 " is too large for %s", largest,
                 is_wide ? "any memory" : "RBL_INDEX_32");
    const int64_t size = rbl_index_size(is_wide), pointers = call->status == RBL_OK ? rows + 1 : 0;
    a->rows = rows;
    a->cols = cols;
    rbl_bind_interval_vector(call, &a->values, a->entries);
    a->row_ptr_array = rbl_bind_sized_vector(call, a->row_ptr_name, a->row_ptr, pointers, 1, size, a->values.access);
    a->col_ind_array = rbl_bind_sized_vector(call, a->col_ind_name, a->col_ind, a->entries, 1, size, a->values.access);
}

rbl_sparse rbl_sparse_of(const rbl_sparse_argument *a) {
    const rbl_array *lo = a->values.arrays[0], *hi = a->values.arrays[1] ? a->values.arrays[1] : lo;
    return (rbl_sparse){
        a->rows,  a->cols,  a->entries, a->index_type == RBL_INDEX_64, a->row_ptr_array->data, a->col_ind_array->data,
        lo->data, hi->data, hi == lo};
}

static void refuse_row_pointers(rbl_call *call, const rbl_sparse *a) {
    const int64_t first = rbl_load_index(a->row_ptr, a->is_wide, 0);
    const int64_t last = rbl_load_index(a->row_ptr, a->is_wide, a->rows);
    if (first != 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "row 0 starts at row_ptr[0] = %" PRId64 ", and not at 0", first);
    for (int64_t row = 0; row < a->rows && call->status == RBL_OK; row++) {
        const rbl_range entries = rbl_entries_of_row(a, row);
        if (entries.end < entries.begin)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "row_ptr falls from %" PRId64 " to %" PRId64 " in row %" PRId64,
                     entries.begin, entries.end, row);
        else if (entries.end > a->entries)
            rbl_fail(call, RBL_INVALID_ARGUMENT,
                     "row %" PRId64 " ends at row_ptr[%" PRId64 "] = %" PRId64 ", which is past nnz = %" PRId64, row,
                     row + 1, entries.end, a->entries);
    }
    if (last != a->entries)
        rbl_fail(call, RBL_INVALID_ARGUMENT,
                 "the last row ends at row_ptr[%" PRId64 "] = %" PRId64 ", but nnz = %" PRId64, a->rows, last,
                 a->entries);
}

static void refuse_columns(rbl_call *call, const rbl_sparse *a) {
    for (int64_t row = 0; row < a->rows && call->status == RBL_OK; row++) {
        const rbl_range entries = rbl_entries_of_row(a, row);
        for (int64_t entry = entries.begin; entry < entries.end && call->status == RBL_OK; entry++)
            if (!rbl_is_column(a, rbl_column_of_entry(a, entry)))
                rbl_fail(call, RBL_INVALID_ARGUMENT,
                         "col_ind[%" PRId64 "] = %" PRId64 " in row %" PRId64
                         " is out of range, since the matrix has %" PRId64 " columns",
                         entry, rbl_column_of_entry(a, entry), row, a->cols);
    }
}

static const void *indices_on_host(rbl_call *call, const void *indices, int64_t count, bool is_wide) {
    if (!call->on_gpu)
        return indices;
    const size_t bytes = count * rbl_index_size(is_wide);
    void *copy = rbl_host_temporary(call, bytes);
    rbl_read_back(call, copy, indices, bytes);
    return copy;
}

/* Kernels only say that some index is bad. The host finds the first, so every back end gives the same message. */
static void refuse_indices(rbl_call *call, rbl_sparse a) {
    a.row_ptr = indices_on_host(call, a.row_ptr, a.rows + 1, a.is_wide);
    a.col_ind = indices_on_host(call, a.col_ind, a.entries, a.is_wide);
    if (call->status != RBL_OK)
        return;
    refuse_row_pointers(call, &a);
    refuse_columns(call, &a);
    rbl_fail(call, RBL_INVALID_ARGUMENT, "row_ptr or col_ind changed during the call");
}

/* On the GPU the flag borrows the mailbox of the first array, which is never a scalar in a sparse routine. */
int *rbl_new_fault_flag(rbl_call *call) {
    if (call->status != RBL_OK)
        return NULL;
    int *fault = call->on_gpu ? call->backend->mailbox(call, 0) : rbl_temporary(call, sizeof *fault);
    if (fault)
        *fault = 0;
    return fault;
}

bool rbl_await_fault(rbl_call *call, const rbl_sparse *a, const int *fault) {
    rbl_wait(call);
    if (call->status == RBL_OK && *fault)
        refuse_indices(call, *a);
    return call->status == RBL_OK;
}

bool rbl_check_sparse(rbl_call *call, const rbl_sparse *a) {
    const rbl_mark mark = rbl_mark_arena(call);
    int *fault = rbl_new_fault_flag(call);
    if (call->status == RBL_OK)
        call->backend->sparse->check(call, a, fault);
    rbl_await_fault(call, a, fault);
    rbl_release_to(call, mark);
    return call->status == RBL_OK;
}

static void transpose(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t) {
    const rbl_mark mark = rbl_mark_arena(call);
    if (call->status == RBL_OK)
        call->backend->sparse->transpose(call, a, t);
    rbl_release_to(call, mark);
}

rbl_sparse rbl_transposed_sparse(rbl_call *call, const rbl_sparse *a) {
    const size_t index_size = rbl_index_size(a->is_wide), value_bytes = a->entries * rbl_element_size(call->type);
    rbl_sparse t = {a->cols, a->rows, a->entries, .is_wide = a->is_wide, .is_point = a->is_point};
    t.row_ptr = rbl_temporary(call, (t.rows + 1) * index_size);
    t.col_ind = rbl_temporary(call, t.entries * index_size);
    t.lo = rbl_temporary(call, value_bytes);
    t.hi = a->is_point ? t.lo : rbl_temporary(call, value_bytes);
    transpose(call, a, &t);
    return t;
}

void rbl_csr_transpose(rbl_call *call, int64_t m, int64_t n, int64_t nnz, const void *A, rbl_index_type index_type,
                       const void *row_ptr, const void *col_ind, void *AT, void *AT_row_ptr, void *AT_col_ind) {
    rbl_sparse_argument from =
        RBL_SPARSE_ARGUMENT(RBL_POINT_ARGUMENT(A, 1, RBL_READ), nnz, index_type, row_ptr, col_ind);
    rbl_sparse_argument to =
        RBL_SPARSE_ARGUMENT(RBL_POINT_ARGUMENT(AT, 1, RBL_WRITE), nnz, index_type, AT_row_ptr, AT_col_ind);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_bind_sparse(call, &from, m, n);
    rbl_bind_sparse(call, &to, n, m);
    if (!rbl_place(call))
        return;
    const rbl_sparse a = rbl_sparse_of(&from), t = rbl_sparse_of(&to);
    rbl_check_sparse(call, &a);
    transpose(call, &a, &t);
}
