/* Entrywise operations of the algebra of enclosures. An output may be the same memory as an input. An absent input is
   zero, and an absent output is not written. A NaN in an input shows in the output as a NaN or an infinite bound,
   except where a comment says otherwise. */
#ifndef RBL_ENCLOSE_ENTRYWISE_H
#define RBL_ENCLOSE_ENTRYWISE_H

#include "enclose/matrix.h"

/* Operations that round nothing. */

void fill(rbl_call *call, matrix z, double re, double im);
matrix filled(rbl_call *call, matrix z, double re); /* fills z, and returns it */

/* z becomes as many columns of the identity as it has, starting with column `first_column`. */
void set_identity(rbl_call *call, matrix z, int64_t first_column);

void copy_matrix(rbl_call *call, matrix z, matrix x);
void copy_interval(rbl_call *call, interval_matrix z, interval_matrix x); /* x may be a point */
void copy_to_both_ends(rbl_call *call, interval_matrix z, matrix x);
void copy_triangle(rbl_call *call, matrix z, matrix x, rbl_fill uplo); /* includes the diagonal */

/* Writes zeros outside the triangle, and with RBL_DIAG_UNIT also ones on the diagonal. */
void keep_triangle(rbl_call *call, matrix z, rbl_fill uplo, rbl_diag diag);

/* Copies the conjugate transpose of the triangle to the other side. This makes z Hermitian if its diagonal is real. */
void mirror_triangle(rbl_call *call, matrix z, rbl_fill uplo);

void replace_zeros(rbl_call *call, matrix z, double value);
void flush_to_zero(rbl_call *call, matrix z, double limit); /* the entries with no part beyond the limit */
void keep_smaller(rbl_call *call, matrix z, matrix x);      /* z = min(z, x), ignoring a NaN in x */

/* Column j of z becomes column order[j] of x. `order` is on the host. z has the shape of x, and must not be x. */
void pick_columns(rbl_call *call, matrix z, matrix x, const int64_t *order);

/* z = x P, where P is the permutation that exchanges row i with row swaps[i] for i = 0, 1, and so on, as LAPACK's
   pivots do. Returns det P. z must not be x. */
int permute_columns(rbl_call *call, matrix z, matrix x, const int64_t *swaps);

/* Upper bounds. Their outputs are real. */

/* z >= factor |x| + addend, for a factor >= 0. */
void bound_magnitude(rbl_call *call, matrix z, double factor, matrix x, matrix addend);

/* z >= |X - shift I| + margin, for every X in x. */
void bound_distance(rbl_call *call, matrix z, interval_matrix x, double shift, double margin);

/* z >= addend + column row, for real matrices. */
void add_outer_product_up(rbl_call *call, matrix z, matrix addend, matrix column, matrix row);

/* For each entry of x, `widths` gets the larger of the widths of its real and imaginary parts, and `sizes` gets the
   largest absolute value among its ends. */
void measure_widths(rbl_call *call, matrix widths, matrix sizes, interval_matrix x);

/* Enclosures. */

void add_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void subtract_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void add_ball(rbl_call *call, interval_matrix z, interval_matrix x, ball_matrix y);

/* z holds x + sign y factors, entry by entry. The factors are real, and the sign is 1 or -1. */
void add_entrywise_product(rbl_call *call, interval_matrix z, interval_matrix x, int sign, matrix y, matrix factors);

/* z holds every matrix in x (lemma 2). */
void to_ball(rbl_call *call, ball_matrix z, interval_matrix x);

/* Whether every end is finite. */
bool is_bounded(rbl_call *call, interval_matrix x);

/* Whether every entry of a real, contiguous column is positive. */
bool are_positive(rbl_call *call, matrix column);

/* Plain interval arithmetic, in which a NaN may disappear. So each input must be known to be bounded, or be a result of
   one of these four. */
void multiply_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void divide_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y);
void bound_mignitude(rbl_call *call, matrix z, interval_matrix x);    /* z <= |X|, for every X in x */
void intersect(rbl_call *call, interval_matrix z, interval_matrix x); /* z becomes its intersection with x */

/* high + low becomes approximately high + low + x. The result is no bound. */
void add_to_two_words(rbl_call *call, matrix high, matrix low, matrix x);

#endif
