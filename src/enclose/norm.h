/* Maxima, sums and norm bounds of the algebra of enclosures. A NaN makes a bound infinite. */
#ifndef RBL_ENCLOSE_NORM_H
#define RBL_ENCLOSE_NORM_H

#include "enclose/matrix.h"

/* Upper bounds of the largest |x| / |divisors|, entry by entry. The first writes one for each column of x to `row`, and
   the second returns one for all of x. The divisors are real, and absent ones count as 1. Where x is zero, the ratio
   counts as zero whatever the divisor. */
void bound_column_maxima(rbl_call *call, matrix row, matrix x, matrix divisors);
double largest_ratio(rbl_call *call, matrix x, matrix divisors);

static inline double largest(rbl_call *call, matrix x) {
    return largest_ratio(call, x, ABSENT);
}

/* Entry j of the column `sums` holds the sum of column j of x. An absent end of `sums` is not computed. */
void sum_columns(rbl_call *call, interval_matrix sums, interval_matrix x);

/* Entry j of the column `dots` holds the dot product of column j of x and column j of y, which are real. */
void enclose_column_dots(rbl_call *call, interval_matrix dots, matrix x, matrix y);

/* Entry j of `row` is at least the 2-norm of column j of every matrix in x. */
void bound_column_norms(rbl_call *call, matrix row, ball_matrix x);

/* Entry i of the column `sums` is at least the sum of row i of a real x. */
void bound_row_sums(rbl_call *call, matrix sums, matrix x);

/* At least the largest row sum of a real x >= 0, or 0 if x is absent. */
double largest_row_sum(rbl_call *call, matrix x);

/* At least the 2-norm of every matrix in x. */
double bound_norm(rbl_call *call, ball_matrix x);

/* At least the 2-norm of every Hermitian matrix whose lower triangle is in that of x. */
double bound_hermitian_norm(rbl_call *call, interval_matrix x);

/* At least the 2-norm of shift I - x^H x. */
double bound_gram_norm(rbl_call *call, matrix x, double shift);

#endif
