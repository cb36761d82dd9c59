/* Verified least squares and minimum-norm solutions. */
#ifndef RBL_VERIFY_LEAST_SQUARES_H
#define RBL_VERIFY_LEAST_SQUARES_H

#include "enclose/enclose.h"

/* Proves that every matrix in a has full rank, and sets x to an enclosure of its pseudoinverse times b. Otherwise it
   fails the call. a must be neither square nor empty. Returns the number of stages, for the report. */
int enclose_least_squares(rbl_call *call, interval_matrix x, interval_matrix a, interval_matrix b);

#endif
