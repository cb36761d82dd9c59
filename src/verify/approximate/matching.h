/* Finds the permutation that puts the largest product on the diagonal of a square matrix, by the Hungarian method. All
   its arrays are temporaries on the host, and no proof depends on the outcome. */
#ifndef RBL_VERIFY_APPROXIMATE_MATCHING_H
#define RBL_VERIFY_APPROXIMATE_MATCHING_H

#include "enclose/matrix.h"

/* Logarithms are whole numbers of these steps, so that ties are exact and common. Ties shorten the search. */
enum { STEPS_PER_BIT = 16 };

typedef struct {
    int32_t row, logarithm;
} pattern_entry;

/* The sizes of the nonzero entries. Column j has entries[starts[j]] up to just before entries[starts[j + 1]]. */
typedef struct {
    int64_t n;
    int64_t *starts;
    pattern_entry *entries;
} pattern;

/* The pattern's n is 0 if the call has failed. */
pattern pattern_of(rbl_call *call, interval_matrix a);

/* Chooses one entry in each row and column, so that the product of their sizes is greatest. The entry of column j is in
   row row_of[j]. Returns false if every choice includes a zero, which means that the matrix is singular.

   `levels` has the logarithm of a divisor for each row, and starts with whole numbers of the caller's choice. They are
   raised just enough that each chosen entry is the largest of its column once the rows are divided. */
bool match_entries(rbl_call *call, int64_t *row_of, double *levels, pattern p);

#endif
