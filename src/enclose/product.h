/* Matrix products of the algebra of enclosures. A factor may be transposed or adjoint. No output overlaps a factor.
   Where a product is added, an absent factor is zero. */
#ifndef RBL_ENCLOSE_PRODUCT_H
#define RBL_ENCLOSE_PRODUCT_H

#include "enclose/matrix.h"

/* c is a b with each operation rounded to nearest. */
void multiply_to_nearest(rbl_call *call, matrix c, matrix a, matrix b);

/* The first sets c to an enclosure of a b, and the second to one of c + sign a b. Each operation is rounded outward. An
   absent end of c is not computed. */
void enclose_product(rbl_call *call, interval_matrix c, matrix a, matrix b);
void add_product(rbl_call *call, interval_matrix c, int sign, matrix a, matrix b);

/* The lower triangle of c holds that of c - a a^H. */
void subtract_gram_matrix(rbl_call *call, interval_matrix c, matrix a);

/* c >= c + sign a b in the lower triangle, for real matrices. */
void add_lower_product_up(rbl_call *call, matrix c, int sign, matrix a, matrix b);

/* c >= c + a b, for real matrices. */
void add_product_up(rbl_call *call, matrix c, matrix a, matrix b);

/* c >= c + factor |a| b, for a real b >= 0 and a factor >= 0. */
void add_magnitude_product_up(rbl_call *call, matrix c, double factor, matrix a, matrix b);

/* c >= c + a |B|, for a real a >= 0 and every matrix B in b. */
void add_product_with_magnitude_up(rbl_call *call, matrix c, matrix a, two_word_matrix b);

/* c holds every product of a matrix in a and one in b, with the midpoints' product rounded outward. */
void multiply_balls(rbl_call *call, ball_matrix c, ball_matrix a, ball_matrix b);

/* The first sets c to an enclosure of b - a x, and the second to one of a x - b. Each end is the exact value rounded a
   single time, so cancellation does no harm. */
void enclose_residual(rbl_call *call, interval_matrix c, matrix b, matrix a, matrix x);
void enclose_excess(rbl_call *call, interval_matrix c, matrix a, matrix x, matrix b);

/* c holds every product of a matrix in a and one in b (lemma 9). The high word of c is a.high b.high rounded once, and
   the low word encloses the error of that rounding. So if a and b are points, the radius is about 2^-105 of each
   entry. */
void multiply_in_two_words(rbl_call *call, two_word_matrix c, two_word_matrix a, two_word_matrix b);

/* x becomes approximately t^-1 x on the left side, or x t^-1 on the right, where t is a triangle of `factors`. The
   result is no bound. */
void solve_triangular(rbl_call *call, matrix x, rbl_side side, matrix factors, rbl_fill uplo, rbl_diag diag);

#endif
