/* What the proofs about symmetric and Hermitian matrices share. Lemmas H1 to H6 are in papers/hermitian.md. */
#ifndef RBL_VERIFY_HERMITIAN_H
#define RBL_VERIFY_HERMITIAN_H

#include "verify/eigenpairs.h"
#include "verify/request.h"

/* The Hermitian matrices whose triangle lies in `entries`, after entry (i, j) is divided by 2^(first + second). That
   sum must be the same for (i, j) and (j, i). `entries` has the form in which a request provides a Hermitian input. */
typedef struct {
    interval_matrix entries;
    rbl_fill uplo;
    exponents first, second;
} hermitian_family;

/* The whole family, or just its members whose diagonal entries are all at one end (lemma H3). */
typedef enum { WHOLE_DIAGONAL, LOWEST_DIAGONAL, HIGHEST_DIAGONAL } diagonal_choice;

/* Scales A to D A D, where D is a diagonal of powers of two that brings the size of each diagonal entry to between 1
   and 4. */
hermitian_family with_unit_diagonal(rbl_call *call, interval_matrix entries, rbl_fill uplo);

/* Beside a diagonal of about 1, an entry this large rules out a proof of definiteness. */
static const double hopeless_entry = 0x1p100;

/* Divides A by the power of two that brings its largest entry to between 1 and 2. */
hermitian_family with_unit_size(rbl_call *call, interval_matrix entries, rbl_fill uplo);

/* A new ball with a Hermitian midpoint and a symmetric radius. An absent family gives an absent ball. */
ball_matrix hermitian_ball(rbl_call *call, hermitian_family a, diagonal_choice diagonal);

/* What has been proved about every Hermitian matrix or pencil in the given balls. The arrays are temporaries. */
typedef struct {
    const char *failure; /* why nothing was proved, or null. It is never null after the call fails */
    eigenvalue_bounds bounds;
    matrix vectors;
    eigenpairs pairs; /* for a pencil, those of B^-1/2 A B^-1/2 with the vectors B^1/2 X */
} hermitian_spectrum;

hermitian_spectrum enclose_eigenvalues(rbl_call *call, ball_matrix a);

/* Encloses the eigenvalues of A x = lambda B x, and proves every matrix in b positive definite. */
hermitian_spectrum enclose_pencil_eigenvalues(rbl_call *call, ball_matrix a, ball_matrix b);

/* Splits the eigenvalues into clusters of consecutive ones, and sets counts[i] to the size of the cluster of eigenvalue
   i. */
void find_clusters(const rbl_call *call, int64_t *counts, const hermitian_spectrum *s);

/* x holds a matrix whose columns are orthonormal in B's inner product. The column of a simple eigenvalue is an
   eigenvector, and those of a cluster are a basis of its invariant subspace. */
void enclose_eigenvectors(rbl_call *call, interval_matrix x, const hermitian_spectrum *s, const int64_t *counts,
                          bool is_pencil);

typedef enum { ALL_DEFINITE, NONE_DEFINITE, DEFINITENESS_UNKNOWN } definiteness;

/* Sets *stages to 2 if Cholesky's factorization did not decide, so that the eigenvalues were needed. */
definiteness judge_definiteness(rbl_call *call, interval_matrix entries, rbl_fill uplo, int *stages);

/* The sparse routines use these four too. The first and the last are the dense proofs, about the request's a and b. The
   others bind and read the threshold T of a count. */
void prove_positive_definite(request *r);
rbl_interval_argument bind_threshold(request *r, const void *Tlo, const void *Thi, int64_t *count);
eigenvalue_bounds fetch_threshold(rbl_call *call, const rbl_interval_argument *threshold); /* after its check */
int64_t count_below(request *r, eigenvalue_bounds t);

#endif
