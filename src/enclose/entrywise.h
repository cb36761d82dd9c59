/* Entrywise operations of the algebra of enclosures. An output may be the same memory as an input. An absent input is
   zero, and an absent output is not written. A NaN in an input reaches the output, as itself or as an infinite bound.
 */
#ifndef RBL_ENCLOSE_ENTRYWISE_H
#define RBL_ENCLOSE_ENTRYWISE_H

#include "enclose/matrix.h"

/* Operations that round nothing. */

void fill(rbl_call *call, matrix z, double re, double im);
matrix filled(rbl_call *call, matrix z, double re);                /* returns z */
void set_identity(rbl_call *call, matrix z, int64_t first_column); /* the identity's columns from that one on */
void copy_matrix(rbl_call *call, matrix z, matrix x);
void copy_to_both_ends(rbl_call *call, interval_matrix z, matrix x);
void copy_triangle(rbl_call *call, matrix z, matrix x, rbl_fill uplo);      /* with the diagonal */
void keep_triangle(rbl_call *call, matrix z, rbl_fill uplo, rbl_diag diag); /* writes the zeros, and a unit diagonal */
void mirror_triangle(rbl_call *call, matrix z, rbl_fill uplo); /* makes z Hermitian, if its diagonal is real */
void replace_zeros(rbl_call *call, matrix z, double value);
void flush_to_zero(rbl_call *call, matrix z, double limit); /* where neither part is larger than the limit */
void keep_smaller(rbl_call *call, matrix z, matrix x);      /* z = min(z, x), where a NaN in x is passed over */

/* Column j of z is column order[j] of x. The order is on the host. z has the shape of x, and is not x. */
void pick_columns(rbl_call *call, matrix z, matrix x, const int64_t *order);

/* z = x P, where P exchanges row i with row swaps[i] for i = 0, 1, and so on. Returns det P. z is not x. */
int permute_columns(rbl_call *call, matrix z, matrix x, const int64_t *swaps);

/* Upper bounds. Their outputs are real. */

/* z >= factor |x| + addend, for a factor >= 0. */
void bound_magnitude(rbl_call *call, matrix z, double factor, matrix x, matrix addend);

/* z >= |X - shift I| + margin, for every X in x. */
void bound_distance(rbl_call *call, matrix z, interval_matrix x, double shift, double margin);

/* z >= addend + column row, for real matrices. */
void add_outer_product_up(rbl_call *call, matrix z, matrix addend, matrix column, matrix row);

/* The larger of the two parts' widths, and the largest size of an end. */
void measure_widths(rbl_call *call, matrix widths, matrix sizes, interval_matrix x);

/* Enclosures. */

void add_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void subtract_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void add_ball(rbl_call *call, interval_matrix z, interval_matrix x, ball_matrix y);

/* z holds x + sign y factors, entry by entry. The factors are real, and the sign is 1 or -1. */
void add_entrywise_product(rbl_call *call, interval_matrix z, interval_matrix x, int sign, matrix y, matrix factors);

void to_ball(rbl_call *call, ball_matrix z, interval_matrix x);

/* Whether every end is finite. */
bool is_bounded(rbl_call *call, interval_matrix x);

/* Plain interval arithmetic, which may drop a NaN. So each input must be known to be bounded, or be a result of these.
 */
void multiply_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void divide_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void bound_mignitude(rbl_call *call, matrix z, interval_matrix x);    /* z <= |X|, for every X in x */
void intersect(rbl_call *call, interval_matrix z, interval_matrix x); /* z becomes its common part with x */

/* An approximation: high + low becomes about high + low + x. */
void add_to_two_words(rbl_call *call, matrix high, matrix low, matrix x);

#endif
