/* The permutation that puts the largest product on the diagonal of a square matrix, by the Hungarian method. All of it
   is on the host, in temporaries, and no proof depends on the outcome. */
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

/* Its order is 0 if the call has failed. */
pattern pattern_of(rbl_call *call, interval_matrix a);

/* Finds an entry in each row and column, at row_of[j] in column j, so that their product is greatest. Returns false if
   there is no such choice, as in a matrix that its zeros make singular.

   `levels` has a logarithm for each row. They start as whole numbers of the caller's choice. They are raised no more
   than it takes to make each chosen entry the largest of its column, once the rows are divided by them. */
bool match_entries(rbl_call *call, int64_t *row_of, double *levels, pattern p);

#endif
