/* Small matrices with many zeros, of the kinds that the sparse routes are for. */
#ifndef TESTS_VERIFY_SPARSE_PROBLEMS_H
#define TESTS_VERIFY_SPARSE_PROBLEMS_H

#include "harness.h"

/* A matrix of integers, with about `per_row` nonzero entries in each row. */
dense scattered(int rows, int cols, int parts, int per_row);

/* Each of these matrices is nonsingular. */
dense m_matrix(int n, bool is_symmetric);
dense h_matrix(int n, int parts);
dense definite_matrix(int n, int parts); /* not an H-matrix, from order 3 on */
dense skewed(dense a);                   /* the same Hermitian part, with a large skew one */
dense with_shuffled_rows(dense a);

/* Exactly singular, though rounding usually hides it from a factorization. The kinds take turns. */
dense singular_matrix(int n, int parts, int kind);

#endif
