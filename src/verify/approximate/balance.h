/* Balancing by a diagonal similarity. Every such similarity keeps the eigenvalues, so no proof depends on which is
   chosen. */
#ifndef RBL_VERIFY_APPROXIMATE_BALANCE_H
#define RBL_VERIFY_APPROXIMATE_BALANCE_H

#include "enclose/matrix.h"

/* Chooses shifts >= 0 that make the numbers sizes[i, j] 2^(shifts[j] - shifts[i]) small, and returns the exponent of
   the largest of them. The arrays are on the host, and the sizes are overwritten. `blocks` numbers the `count`
   irreducible blocks, so that sizes[i, j] is zero where blocks[i] < blocks[j]. */
int choose_balance(rbl_call *call, int *shifts, double *sizes, int64_t n, const int64_t *blocks, int64_t count);

#endif
