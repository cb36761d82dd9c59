/* Checking and transposing a sparse matrix on the CPU. */
#include "cpu/backend.h"

#include <string.h>

void rbl_cpu_check_sparse(rbl_call *call, const rbl_sparse *a, int *fault) {
    (void)call;
    int is_bad = !rbl_rows_span_entries(a);
    for (int64_t row = 0; row < a->rows; row++)
        is_bad |= !rbl_are_entries(a, rbl_entries_of_row(a, row));
    for (int64_t entry = 0; entry < a->entries; entry++)
        is_bad |= !rbl_is_column(a, rbl_column_of_entry(a, entry));
    *fault |= is_bad;
}

/* Adds to one of the row pointers, and returns its old value. */
RBL_INLINE int64_t add_to_index(const rbl_sparse *a, int64_t row, int64_t amount) {
    const int64_t index = rbl_load_index(a->row_ptr, a->is_wide, row);
    rbl_store_index(a->row_ptr, a->is_wide, row, index + amount);
    return index;
}

/* `size` is the size of an element. It must be a constant, so that each memcpy compiles to a move. */
RBL_INLINE void scatter_entries(rbl_sparse a, rbl_sparse t, int64_t size) {
    for (int64_t row = 0; row < a.rows; row++) {
        const rbl_range entries = rbl_entries_of_row(&a, row);
        for (int64_t entry = entries.begin; entry < entries.end; entry++) {
            const int64_t place = add_to_index(&t, rbl_column_of_entry(&a, entry) + 1, 1);
            rbl_store_index(t.col_ind, t.is_wide, place, row);
            memcpy((char *)t.lo + place * size, (const char *)a.lo + entry * size, size);
            if (!t.is_point)
                memcpy((char *)t.hi + place * size, (const char *)a.hi + entry * size, size);
        }
    }
}

/* A counting sort. Row pointer i + 1 of t first holds the length of row i. It then holds the row's next free place,
   which in the end is the start of the next row. */
void rbl_cpu_transpose_sparse(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t) {
    memset((void *)t->row_ptr, 0, (t->rows + 1) * rbl_index_size(t->is_wide));
    for (int64_t entry = 0; entry < a->entries; entry++)
        add_to_index(t, rbl_column_of_entry(a, entry) + 1, 1);
    for (int64_t row = 0, start = 0; row < t->rows; row++) {
        const int64_t length = rbl_load_index(t->row_ptr, t->is_wide, row + 1);
        rbl_store_index(t->row_ptr, t->is_wide, row + 1, start);
        start += length;
    }
    if (call->type == RBL_TYPE_S)
        scatter_entries(*a, *t, sizeof(float));
    else if (call->type == RBL_TYPE_Z)
        scatter_entries(*a, *t, 2 * sizeof(double));
    else
        scatter_entries(*a, *t, sizeof(double));
}
