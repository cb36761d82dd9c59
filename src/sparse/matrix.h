/* Turns a routine's arguments into a sparse matrix. Bind it, call rbl_place, and then make the view
   (runtime/problems/sparse.h). After a failure each function does nothing. */
#ifndef RBL_SPARSE_MATRIX_H
#define RBL_SPARSE_MATRIX_H

#include "interval/arguments.h"
#include "runtime/problems/sparse.h"

#include <roundblas/sparse.h>

/* A matrix in compressed rows, as the caller passed it. rbl_check_entries takes its values as a vector. */
typedef struct {
    rbl_interval_argument values;
    int64_t entries;
    rbl_index_type index_type;
    const char *row_ptr_name, *col_ind_name;
    const void *row_ptr, *col_ind;

    /* Set by binding. */
    int64_t rows, cols;
    const rbl_array *row_ptr_array, *col_ind_array;
} rbl_sparse_argument;

/* `values` is an RBL_ARGUMENT or RBL_POINT_ARGUMENT with a step of 1. The indices have the same access. */
#define RBL_SPARSE_ARGUMENT(values, entries, index_type, row_ptr, col_ind)                                             \
    ((rbl_sparse_argument){values, entries, index_type, #row_ptr, #col_ind, row_ptr, col_ind, .rows = 0})

/* Binds three arrays, or four for intervals. The caller checks that rows and cols are not negative. */
RBL_PRIVATE_API void rbl_bind_sparse(rbl_call *call, rbl_sparse_argument *a, int64_t rows, int64_t cols);

/* The view of a bound matrix. Call this only after rbl_place. */
RBL_PRIVATE_API rbl_sparse rbl_sparse_of(const rbl_sparse_argument *a);

/* Fails the call, with an error that names the row, if an index is bad. Returns whether the call may go on. */
RBL_PRIVATE_API bool rbl_check_sparse(rbl_call *call, const rbl_sparse *a);

/* The same check for kernels that test the indices as they go. The first function returns a cleared flag for them to
   set. The second waits for them, and fails the call if they have set it. */
int *rbl_new_fault_flag(rbl_call *call);
bool rbl_await_fault(rbl_call *call, const rbl_sparse *a, const int *fault);

/* The transpose of a checked matrix, in new temporaries. It is not conjugated. Its rows are sorted by column, so
   transposing twice sorts a matrix, and brings repeated entries together. */
RBL_PRIVATE_API rbl_sparse rbl_transposed_sparse(rbl_call *call, const rbl_sparse *a);

#endif
