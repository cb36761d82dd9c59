/* Partial pivoting lets the LU factors of a few well-conditioned matrices grow exponentially, which ruins all that is
   computed from them. */
#ifndef RBL_VERIFY_APPROXIMATE_GROWTH_H
#define RBL_VERIFY_APPROXIMATE_GROWTH_H

#include "enclose/matrix.h"

/* Whether the factors of a grow far more than those of a random matrix. `spare` is overwritten. */
bool has_pivot_growth(rbl_call *call, matrix a, matrix spare);

/* As the approximator's `invert`, but by Householder's QR, in which nothing grows. */
void invert_by_qr(rbl_call *call, matrix r, matrix a, matrix spare);

#endif
