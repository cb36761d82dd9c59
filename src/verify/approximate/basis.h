/* Bases that make a general matrix nearly diagonal. The call's type is complex. */
#ifndef RBL_VERIFY_APPROXIMATE_BASIS_H
#define RBL_VERIFY_APPROXIMATE_BASIS_H

#include "enclose/enclose.h"

#include <complex.h>

/* A W is about W D, but no proof trusts that. Proofs rely only on the shape, which is written here and not by LAPACK:
   all numbers are finite, D is zero outside its band, and the diagonal of a complex D is the centres.

   A real W is in the real form of lemma 2. Two columns u and v stand for u + i v and u - i v wherever the first one's
   centre has a positive imaginary part, and T^-1 D T is exactly diag(centres). */
typedef struct {
    matrix w, d; /* absent if there is no basis */
    int64_t bandwidth;
    matrix centres;               /* one complex column */
    const double complex *values; /* the same on the host */
    int64_t *clusters;            /* on the host: a label below n for each column */
    double condition;             /* of W, roughly, once it has been inverted */
} approximate_basis;

/* Approximate eigenvectors. Each is a cluster of its own. */
approximate_basis eigenvector_basis(rbl_call *call, ball_matrix a);

/* Schur vectors, changed so that D couples only eigenvalues that the radius or the rounding errors blur together. */
approximate_basis block_schur_basis(rbl_call *call, ball_matrix a);

/* For a basis in real form: t becomes T, or the transpose of its inverse. */
void set_pairing(rbl_call *call, matrix t, const approximate_basis *basis, bool is_inverse);

/* W T if the basis is in real form, and otherwise W. It is exact. */
matrix complex_form(rbl_call *call, const approximate_basis *basis);

/* Gives the cluster of j the label of that of i. */
void merge_clusters(int64_t *clusters, int64_t n, int64_t i, int64_t j);

#endif
