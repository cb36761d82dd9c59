/* The diagonal blocks of a matrix whose indices have labels, such as those of its clusters or of its irreducible parts.
   Labels and orders are on the host. */
#ifndef RBL_VERIFY_DIAGONAL_BLOCKS_H
#define RBL_VERIFY_DIAGONAL_BLOCKS_H

#include "verify/spectrum.h"

/* The indices, with those of each label side by side. A label is less than n. */
int64_t *order_by_label(rbl_call *call, const int64_t *labels, int64_t n);

/* The size of the block that starts at order[first]. */
int64_t run_length(const int64_t *labels, const int64_t *order, int64_t first, int64_t n);

/* A new matrix, with the rows and the columns of x in that order. */
matrix reordered(rbl_call *call, matrix x, const int64_t *order);

matrix square_of(matrix x, int64_t first, int64_t k);

/* Entry i of the list holds shifts[i] plus diagonal entry i of every matrix in a. */
void enclose_diagonal(rbl_call *call, rectangle *values, matrix_set a, matrix shifts);

#endif
