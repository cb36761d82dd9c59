/* Products of interval matrices in the algebra of enclosures, by the methods of papers/intervals.md. As in plain
   interval arithmetic, no input may have a NaN. The columns of each matrix are contiguous, and c overlaps no factor. */
#ifndef RBL_ENCLOSE_INTERVAL_PRODUCT_H
#define RBL_ENCLOSE_INTERVAL_PRODUCT_H

#include "enclose/matrix.h"

#include <roundblas/interval.h>

/* The first sets c to an enclosure of sign a b, and the second to one of c + sign a b. The sign is 1 or -1. */
void enclose_interval_product(rbl_call *call, interval_matrix c, int sign, interval_matrix a, interval_matrix b,
                              rbl_method method);
void add_interval_product(rbl_call *call, interval_matrix c, int sign, interval_matrix a, interval_matrix b,
                          rbl_method method);

#endif
