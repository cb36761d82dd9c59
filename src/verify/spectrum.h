/* What the proofs about the eigenvalues of general matrices share. The lemmas and the letters are those of
   papers/eigenvalues.md. The call's type is complex throughout, even if A is real. A real matrix is marked as such in
   its view. */
#ifndef RBL_VERIFY_SPECTRUM_H
#define RBL_VERIFY_SPECTRUM_H

#include "verify/approximate/basis.h"
#include "verify/rectangles.h"

/* Every sum of a matrix in `ends` and one whose moduli are within the radius. An absent radius is zero. */
typedef struct {
    interval_matrix ends;
    matrix radius;
} matrix_set;

/* An answer for a set of matrices, as the paper defines it: one rectangle for each eigenvalue, and an enclosure of a
   basis that makes the matrix block diagonal. The vectors are absent if they are not wanted. */
typedef struct {
    rectangle *values; /* on the host */
    interval_matrix vectors;
} spectrum;

/* Limits on the work. They affect the width of the result, and never its truth. */
typedef struct {
    int bases;        /* how many more nested changes of basis are allowed */
    double tolerance; /* a width that would not show in the result */
    int *stages;      /* for the report */
} effort;

static inline bool wants_vectors(spectrum answer) {
    return is_present(answer.vectors.lower);
}

spectrum new_spectrum(rbl_call *call, int64_t n, bool with_vectors);

/* spectrum.c. Finite data always gets an answer. Returns 1 if a single basis of eigenvectors gave it, or else 2. */
int enclose_spectrum(rbl_call *call, spectrum answer, interval_matrix a);

/* Encloses the eigenvalues of a set of matrices, such as the block of a cluster. */
void enclose_set(rbl_call *call, spectrum answer, matrix_set a, effort e);

/* clusters.c. Returns whether the basis gave an answer. */
bool enclose_in_basis(rbl_call *call, spectrum answer, ball_matrix a, approximate_basis *basis, effort e);

/* similarity.c, lemmas 1 and 2. The complex ball f holds W^-1 A W - diag(centres) for every A in a, where W is the
   basis in its complex form. Returns false if W was not proved nonsingular. It also estimates the condition. */
bool enclose_similar_matrix(rbl_call *call, ball_matrix f, ball_matrix a, approximate_basis *basis);

/* subspaces.c, lemma 3. Merges clusters until each has an invariant subspace of diag(centres) + F for every F in f. The
   columns of I + X are the bases of those subspaces. The first function sets the real matrix s to the lemma's S, and
   the second then encloses X. */
void separate_clusters(rbl_call *call, matrix s, int64_t *clusters, ball_matrix f, matrix centres);
void enclose_corrections(rbl_call *call, ball_matrix x, matrix s, const int64_t *clusters, ball_matrix f,
                         matrix centres);

/* spectral_bounds.c, lemmas 4 and 5. Each returns a rectangle that holds all eigenvalues of every matrix in a. */
rectangle gershgorin_rectangle(rbl_call *call, ball_matrix a);
rectangle bendixson_rectangle(rbl_call *call, ball_matrix a);

/* reducible.c, lemma 6. Labels the strongly connected components of the graph that has an edge wherever sizes[i, j] is
   not zero, and returns how many there are. Every edge has labels[i] >= labels[j]. Both arrays are on the host. */
int64_t label_components(rbl_call *call, int64_t *labels, const double *sizes, int64_t n);

/* Call this after a step for which there is a fallback. It clears RBL_NOT_VERIFIED so that the call can go on, and
   returns whether the step was proved. */
static inline bool survive_failed_proof(rbl_call *call) {
    if (call->status != RBL_NOT_VERIFIED)
        return call_is_ok(call);
    call->status = RBL_OK;
    return false;
}

#endif
