/* The view of a sparse matrix, and the problems of the sparse kernels. */
#ifndef RBL_RUNTIME_PROBLEMS_SPARSE_H
#define RBL_RUNTIME_PROBLEMS_SPARSE_H

#include "runtime/problems/entrywise.h"
#include "runtime/problems/scaling.h"

/* A matrix in compressed rows. The entries of a row may be unsorted or repeated. Its indices are not known to be valid
   until they have been checked. */
typedef struct {
    int64_t rows, cols, entries;
    bool is_wide; /* the indices are int64_t, and not int32_t */
    const void *row_ptr, *col_ind;
    const void *lo, *hi; /* the values; a point matrix has the same array twice */
    bool is_point;
} rbl_sparse;

RBL_INLINE int64_t rbl_index_size(bool is_wide) {
    return is_wide ? 8 : 4;
}

RBL_INLINE int64_t rbl_load_index(const void *indices, bool is_wide, int64_t at) {
    return is_wide ? ((const int64_t *)indices)[at] : ((const int32_t *)indices)[at];
}

RBL_INLINE void rbl_store_index(const void *indices, bool is_wide, int64_t at, int64_t index) {
    if (is_wide)
        ((int64_t *)indices)[at] = index;
    else
        ((int32_t *)indices)[at] = (int32_t)index;
}

RBL_INLINE rbl_range rbl_entries_of_row(const rbl_sparse *a, int64_t row) {
    const rbl_range entries = {rbl_load_index(a->row_ptr, a->is_wide, row),
                               rbl_load_index(a->row_ptr, a->is_wide, row + 1)};
    return entries;
}

RBL_INLINE int64_t rbl_column_of_entry(const rbl_sparse *a, int64_t entry) {
    return rbl_load_index(a->col_ind, a->is_wide, entry);
}

RBL_INLINE bool rbl_are_entries(const rbl_sparse *a, rbl_range entries) {
    return (uint64_t)entries.begin <= (uint64_t)entries.end && (uint64_t)entries.end <= (uint64_t)a->entries;
}

RBL_INLINE bool rbl_is_column(const rbl_sparse *a, int64_t column) {
    return (uint64_t)column < (uint64_t)a->cols;
}

RBL_INLINE bool rbl_rows_span_entries(const rbl_sparse *a) {
    return rbl_load_index(a->row_ptr, a->is_wide, 0) == 0 &&
           rbl_load_index(a->row_ptr, a->is_wide, a->rows) == a->entries;
}

/* Work is shared out evenly along the merge path, on which each row and each entry takes one step. Returns the first
   row that starts at the given step or later, or a->rows if there is none. A later step never gives an earlier row,
   even if the row pointers are invalid, so the shares always cover each row once. */
RBL_INLINE int64_t rbl_row_at_step(const rbl_sparse *a, int64_t step) {
    int64_t low = 0, high = step > 0 ? a->rows : 0;
    if (step >= a->rows + a->entries)
        return a->rows;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (rbl_load_index(a->row_ptr, a->is_wide, middle) < step - middle)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* y = alpha op(a) x + beta y, where x and y have `cols` columns. arith/order/sparse.h gives the order of operations.
   y is not empty. A kernel checks each index as it comes to it. At a bad one it sets *fault, and may
   leave anything in y. */
typedef struct {
    rbl_sparse a;
    bool transposes_a, conjugates_a;
    int64_t cols;
    rbl_interval_view x, y; /* points use the lower views alone */
    rbl_scaling scaling;    /* the interval kernels ignore this, and store the plain sums */
    int *fault;

    /* Only the once-rounded kernels use the rest. With two outputs, each of y.lo and y.hi is updated from its own old
       value, in its own mode. */
    rbl_type type;
    int output_count;
    rbl_round modes[2];
} rbl_sparse_product;

/* A kernel may decline a problem with transposes_a. It then writes nothing and returns false, and the caller transposes
   the matrix and calls again. Once-rounded kernels are never given transposes_a. */
typedef bool rbl_sparse_kernel(rbl_call *call, const rbl_sparse_product *product);

typedef struct rbl_sparse_kernels {
    rbl_sparse_kernel *points[RBL_MODE_COUNT][RBL_TYPE_COUNT];
    rbl_sparse_kernel *intervals[RBL_TYPE_COUNT]; /* these round up */
    rbl_sparse_kernel *once[2];                   /* for real and complex types; these compute to nearest */
    /* Sets *fault if an index is bad. */
    void (*check)(rbl_call *call, const rbl_sparse *a, int *fault);
    /* Fills the arrays of t from a checked matrix. The entries of each column keep their order. */
    void (*transpose)(rbl_call *call, const rbl_sparse *a, const rbl_sparse *t);
} rbl_sparse_kernels;

#endif
