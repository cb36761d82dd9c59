/* The matrices of the algebra of enclosures. They are binary64, real or complex, and lie in the memory of the back end
   on which the call was placed. An absent matrix has no memory, and stands for zero or for an unwanted output.

   Every operation takes the call first and its outputs next. Once the call has failed, operations do nothing, new
   matrices are absent and returned bounds are infinite. So a proof needs to test the call's status only to end a loop,
   or before it reads fetched numbers. Between operations the thread rounds to nearest. New matrices are temporaries of
   the call's arena. */
#ifndef RBL_ENCLOSE_MATRIX_H
#define RBL_ENCLOSE_MATRIX_H

#include "runtime/dispatch.h"

/* A matrix of numbers. As an input of an entrywise operation, a single row or column is repeated to the shape of the
   other operands, as in NumPy's broadcasting. */
typedef struct {
    rbl_view view;
    int64_t rows, cols;
} matrix;

/* Every matrix between two ends, in the real and in the imaginary parts. An input without an upper end is a point. */
typedef struct {
    matrix lower, upper;
} interval_matrix;

/* Every matrix within a real radius of the midpoint, in modulus. An absent radius is zero. */
typedef struct {
    matrix mid, radius;
} ball_matrix;

/* A ball whose midpoint, high + low, has twice the precision. An absent low word is zero. */
typedef struct {
    matrix high, low, radius;
} two_word_matrix;

#define ABSENT ((matrix){.rows = 0})

static inline bool is_present(matrix x) {
    return x.view.storage.data != NULL;
}

static inline bool call_is_ok(const rbl_call *call) {
    return call->status == RBL_OK;
}

static inline size_t entry_bytes(matrix x) {
    return (x.view.is_real ? 1 : 2) * sizeof(double);
}

/* The address of the first entry. */
static inline void *data_of(matrix x) {
    return rbl_entry_at(&x.view, (int64_t)entry_bytes(x), 0, 0);
}

/* New matrices have unset entries and no gaps between their columns. new_matrix gives the call's type, real or complex,
   and those "like x" give the shape and type of x. A radius is always real. */
matrix new_matrix(rbl_call *call, int64_t rows, int64_t cols);
matrix new_real_matrix(rbl_call *call, int64_t rows, int64_t cols);
matrix new_like(rbl_call *call, matrix x);
interval_matrix new_interval_like(rbl_call *call, matrix x);
ball_matrix new_ball_like(rbl_call *call, matrix x);
two_word_matrix new_two_words(rbl_call *call, matrix high); /* adds a low word and a radius */

/* fetch returns a copy of x in a temporary on the host, or null after a failure. send copies numbers from the host to
   x. The columns of x must be contiguous. */
double *fetch(rbl_call *call, matrix x);
void send(rbl_call *call, matrix x, const double *entries);

/* Views of the same memory. */
matrix block_of(matrix x, int64_t row, int64_t col, int64_t rows, int64_t cols);
matrix columns_of(matrix x, int64_t first, int64_t count);
matrix diagonal_of(matrix x); /* as one column */
matrix transposed(matrix x);
matrix adjoint(matrix x);            /* only for a factor of a product, or the source of a copy */
matrix part_of(matrix x, int part);  /* the real (0) or imaginary (1) parts */
matrix with_parts_as_rows(matrix x); /* real, with twice the rows if x is complex */

/* Every other row or column, from the first (0) or the second (1) on. */
matrix alternate_rows(matrix x, int first);
matrix alternate_columns(matrix x, int first);

/* A view whose column j is column 2 j of x above column 2 j + 1. x must have no gaps. */
matrix stacked_column_pairs(matrix x);

/* Applies a view function to both ends, as in BOTH_ENDS(diagonal_of, x). */
#define BOTH_ENDS(view, x) ((interval_matrix){view((x).lower), view((x).upper)})

static inline interval_matrix block_of_ends(interval_matrix x, int64_t row, int64_t col, int64_t rows, int64_t cols) {
    return (interval_matrix){block_of(x.lower, row, col, rows, cols), block_of(x.upper, row, col, rows, cols)};
}

static inline interval_matrix point_interval(matrix x) {
    return (interval_matrix){x, ABSENT};
}

static inline two_word_matrix one_word(matrix mid, matrix radius) {
    return (two_word_matrix){mid, ABSENT, radius};
}

#endif
