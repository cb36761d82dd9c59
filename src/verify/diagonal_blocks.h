/* The diagonal blocks of a matrix whose indices have labels. Indices with the same label belong to one cluster of
   eigenvalues, or to one irreducible block. Labels and orders are arrays on the host. */
#ifndef RBL_VERIFY_DIAGONAL_BLOCKS_H
#define RBL_VERIFY_DIAGONAL_BLOCKS_H

#include "verify/spectrum.h"

/* Returns the indices 0 to n - 1, sorted by their labels. Every label is less than n. */
int64_t *order_by_label(rbl_call *call, const int64_t *labels, int64_t n);

/* The size of the block that starts at order[first]. */
int64_t run_length(const int64_t *labels, const int64_t *order, int64_t first, int64_t n);

/* A new matrix whose entry (i, j) is entry (order[i], order[j]) of x. */
matrix reordered(rbl_call *call, matrix x, const int64_t *order);

/* A view of the k by k diagonal block that starts at index `first`. */
matrix square_of(matrix x, int64_t first, int64_t k);

/* values[i] holds shifts[i] plus diagonal entry i of every matrix in a. */
void enclose_diagonal(rbl_call *call, rectangle *values, matrix_set a, matrix shifts);

#endif
