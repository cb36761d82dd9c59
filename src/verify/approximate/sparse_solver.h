/* Scalings of sparse matrices, approximate solutions, and estimates. A proof stays true whichever factors or numbers
   these return. */
#ifndef RBL_VERIFY_APPROXIMATE_SPARSE_SOLVER_H
#define RBL_VERIFY_APPROXIMATE_SPARSE_SOLVER_H

#include "verify/approximate/suitesparse.h"

/* Scales A to S D A D, so that each diagonal entry has a size from 1 to 4. With `flips_signs`, S is the diagonal of
   signs that makes those entries positive, and otherwise it is I. The two parts of a complex number get the same
   factor. The result has no rows if a diagonal entry may be zero. */
scaled_sparse scale_by_diagonal(rbl_call *call, const rbl_sparse *a, int parts, bool flips_signs);

/* Scales a symmetric A to D A D, so that no entry is larger than 4. */
scaled_sparse scale_by_largest_entries(rbl_call *call, const rbl_sparse *a);

/* Scales A to R A C, so that the largest entry of each column is between 1 and 2. R is chosen as by BY_LARGEST_ENTRIES
   of equilibrate.h, or with a matching as by BY_MATCHING. */
scaled_sparse equilibrate_sparse(rbl_call *call, const rbl_sparse *a, bool by_matching);

/* A scaled matrix with one of the two factorizations, or with neither. */
typedef struct {
    scaled_sparse scaled;
    symmetric_factors *cholesky;
    lu_factors *lu;
} sparse_solver;

/* x becomes about A^-1 x, for the matrix as it was before scaling. */
void solve_approximately(rbl_call *call, const sparse_solver *solver, double *x);

/* Estimates the least singular value of the matrix that was factored, by inverse iteration. The estimate tends to be a
   little too large. */
double estimate_least_singular_value(rbl_call *call, const sparse_solver *solver);

#endif
