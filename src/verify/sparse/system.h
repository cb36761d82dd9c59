/* Verified solution of sparse systems, in their real form. */
#ifndef RBL_VERIFY_SPARSE_SYSTEM_H
#define RBL_VERIFY_SPARSE_SYSTEM_H

#include "verify/sparse/inertia.h"

#include <roundblas/verify.h>

typedef struct {
    int parts;         /* 2 for the real form of a complex system */
    rbl_sparse given;  /* with its repeats, so that residuals are exact */
    rbl_sparse merged; /* without them */
    interval_matrix b;

    /* Set by refine_solutions. */
    matrix x1, x2;    /* x1 + x2 is about the solution */
    matrix residuals; /* at least |b - A (x1 + x2)|, for every A and b */

    matrix errors; /* set by a proof: every solution is within these of x1 + x2 */
} sparse_system;

/* Returns whether the residuals became about as small as two words allow. system->residuals is a true bound either
   way. */
bool refine_solutions(rbl_call *call, const sparse_system *system, const sparse_solver *solver);

/* Whether a matrix with a positive diagonal equals its own comparison matrix, apart from rounding errors. */
bool has_signs_of_m_matrix(const rbl_sparse *a);

/* Lemma S5: tries to set the errors by the comparison matrix of `balanced`, which is the system's matrix after
   scale_by_diagonal. If that matrix has the signs of an M-matrix, pass the system's solver, which saves a
   factorization. Otherwise pass null. */
bool bound_errors_by_comparison(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced,
                                const sparse_solver *solver);

/* Returns whether every matrix was proved nonsingular and x holds every solution. `route` is set to the last route that
   was tried. */
bool enclose_sparse_solutions(rbl_call *call, interval_matrix x, sparse_system system, rbl_route *route);

#endif
