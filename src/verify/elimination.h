/* Gauss-Jordan elimination in interval arithmetic (lemma W1 of papers/wide-systems.md). On most matrices the intervals
   grow so fast that a pivot soon holds zero, and the elimination stops. But it needs no approximation, and on an
   M-matrix it loses only rounding errors. */
#ifndef RBL_VERIFY_ELIMINATION_H
#define RBL_VERIFY_ELIMINATION_H

#include "enclose/enclose.h"

/* Overwrites a with an enclosure of the inverse of every matrix in it. a must be bounded and have both ends. The pivots
   are taken from the diagonal, and are written to the column `pivots`. Returns false, and proves nothing, if a pivot
   may be zero or a bound overflows. */
bool invert_by_elimination(rbl_call *call, interval_matrix a, interval_matrix pivots, rbl_method method);

typedef struct {
    interval_matrix inverse; /* absent if the elimination failed */
    interval_matrix pivots;  /* a column, whose product is the determinant */
} elimination;

/* Divides the rows and columns of a by these exponents, and inverts the result in new matrices. If the pivots on the
   diagonal fail, it tries again with the rows reordered. */
elimination eliminate(rbl_call *call, interval_matrix a, exponents of_rows, exponents of_columns);

#endif
