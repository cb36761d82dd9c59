#ifndef RBL_VERIFY_LEAST_SQUARES_H
#define RBL_VERIFY_LEAST_SQUARES_H

#include "enclose/enclose.h"

/* Proves that every matrix in a has full rank and encloses its pseudoinverse times b, or fails the call. a is neither
   square nor empty. Returns the number of stages. */
int enclose_least_squares(rbl_call *call, interval_matrix x, interval_matrix a, interval_matrix b);

#endif
