/* What a shifted factorization proves about the eigenvalues of a sparse symmetric matrix. Each m here stores both
   triangles, and stands for every symmetric matrix within its intervals. */
#ifndef RBL_VERIFY_SPARSE_INERTIA_H
#define RBL_VERIFY_SPARSE_INERTIA_H

#include "verify/approximate/sparse_solver.h"

/* The first shift that is tried on a matrix with entries of about 1. It is far above the residual of a stable
   factorization, and yet below the least eigenvalue in most problems. */
static const double small_shift = 0x1p-38;

/* Lemma S2: at least the 2-norm of P (m - shift I) P^T - F J F^T. It is infinite if f is malformed in any way. */
double bound_factor_residual(rbl_call *call, const rbl_sparse *m, double shift, const supernodal_factor *f);

/* All but `exceptions` of the eigenvalues are at least `floor`. */
typedef struct {
    int64_t exceptions;
    double floor;
} inertia_bound;

/* Lemma S1, for the latest factorization. If there is none, or it has more than `most_exceptions` negative signs, the
   residual is not computed and the floor is minus infinity. */
inertia_bound bound_inertia(rbl_call *call, const rbl_sparse *m, const symmetric_factors *factors,
                            int64_t most_exceptions);

/* Returns a positive lower bound of the eigenvalues, or 0. The search for a better bound ends at one that exceeds
   `enough`. The factors must be of the kind CHOLESKY, and their latest factorization is used if they have one. */
double bound_least_eigenvalue(rbl_call *call, const rbl_sparse *m, symmetric_factors *factors, double enough);

/* Returns a positive lower bound of the singular values of every matrix in a, or 0. It bounds the eigenvalues of the
   symmetric part (lemma S3). */
double bound_by_symmetric_part(rbl_call *call, const rbl_sparse *a, double enough);

/* Returns a positive lower bound of the singular values of the solver's scaled matrix, or 0 (lemma S4). The solver must
   have an LU factorization. */
double bound_by_augmented_matrix(rbl_call *call, const sparse_solver *solver);

/* Returns a proved upper bound of the number of eigenvalues of sign (a - t b) that are not positive, or -1. A null b is
   I. */
int64_t bound_nonpositive_eigenvalues(rbl_call *call, int sign, const rbl_sparse *a, double t, const rbl_sparse *b);

/* Whether all the eigenvalues are proved positive. */
bool is_proved_definite(rbl_call *call, const rbl_sparse *m);

/* Lemma S6: returns the number of eigenvalues of the pencil (a, b) below t, if that is proved to be the same for every
   t from t[0] to t[1]. Otherwise it returns -1. b must be positive definite, or null for I. */
int64_t count_sparse_eigenvalues(rbl_call *call, const rbl_sparse *a, const rbl_sparse *b, const double t[2]);

/* The inverse of a permutation, in a new temporary. It is null if `order` is no permutation. */
const int64_t *positions_in(rbl_call *call, const int64_t *order, int64_t n);

#endif
