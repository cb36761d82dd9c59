/* Gauss-Jordan elimination in interval arithmetic (lemma W1 of papers/wide-systems.md). On most matrices the intervals
   soon blow up, and it stops early. But it needs no approximation, and it loses nothing on an M-matrix. */
#ifndef RBL_VERIFY_ELIMINATION_H
#define RBL_VERIFY_ELIMINATION_H

#include "enclose/enclose.h"

/* Overwrites a bounded a, which has both ends, with an enclosure of every inverse, taking the pivots from the diagonal.
   They go to the column `pivots`. Returns false, and proves nothing, if one may be zero or a bound overflows. */
bool invert_by_elimination(rbl_call *call, interval_matrix a, interval_matrix pivots, rbl_method method);

typedef struct {
    interval_matrix inverse; /* absent if the elimination failed */
    interval_matrix pivots;  /* a column, whose product is the determinant */
} elimination;

/* The same in new matrices, for a divided by these exponents. If the diagonal does not serve, the pivots are the
   entries with the largest product. */
elimination eliminate(rbl_call *call, interval_matrix a, exponents of_rows, exponents of_columns);

#endif
