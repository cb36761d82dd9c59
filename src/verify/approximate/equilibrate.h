/* Ways to scale the rows of a square matrix. The caller then scales each column so that its largest entry is about 1.
   Every scaling is valid, so a proof may try them in turn. */
#ifndef RBL_VERIFY_APPROXIMATE_EQUILIBRATE_H
#define RBL_VERIFY_APPROXIMATE_EQUILIBRATE_H

#include "enclose/scaling.h"

typedef enum {
    /* Divides each row by its largest entry. That is quick, and works unless a sparse matrix has badly scaled columns.
       Repeating it does not help then: it stops changing at once, with several rows that have their only large entry in
       the same column. */
    BY_LARGEST_ENTRIES,
    /* Olschowka and Neumaier's scaling, which gives each row a large entry in a column of its own. */
    BY_MATCHING,
    /* The same, starting from Curtis and Reid's scaling, which is iterated until it settles. Its outcome does not
       depend on how the matrix was scaled before. It comes last since it can spread the rows of a banded matrix far
       apart. */
    BY_GEOMETRIC_MEANS,
    EQUILIBRATIONS
} equilibration;

/* New exponents for the rows. They are absent if this way finds no scaling, or nearly the same one as
   BY_LARGEST_ENTRIES. */
exponents equilibrate_rows(rbl_call *call, interval_matrix a, equilibration way);

#endif
