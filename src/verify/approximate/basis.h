/* Bases that make a general matrix nearly diagonal. The call's type is complex. */
#ifndef RBL_VERIFY_APPROXIMATE_BASIS_H
#define RBL_VERIFY_APPROXIMATE_BASIS_H

#include "enclose/enclose.h"

#include <complex.h>

/* A W is about W D, but no proof trusts that. Proofs rely only on these facts, which basis.c ensures whatever LAPACK
   returns: all numbers are finite, D is zero outside its band, and the diagonal of a complex D equals the centres.

   A real W is in the real form of lemma 2 of papers/eigenvalues.md. Where a centre has a positive imaginary part, its
   column u and the next column v stand for u + i v and u - i v. T^-1 D T is then exactly diag(centres). */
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

/* Schur vectors, changed so that D couples only those eigenvalues that the radius or the rounding errors make
   indistinguishable. */
approximate_basis block_schur_basis(rbl_call *call, ball_matrix a);

/* Sets t to the T of a basis in real form, or with `is_inverse` to the transpose of T^-1. */
void set_pairing(rbl_call *call, matrix t, const approximate_basis *basis, bool is_inverse);

/* Returns W T if the basis is in real form, and otherwise W. Nothing is rounded. */
matrix complex_form(rbl_call *call, const approximate_basis *basis);

/* Gives the cluster of j the label of that of i. */
void merge_clusters(int64_t *clusters, int64_t n, int64_t i, int64_t j);

#endif
