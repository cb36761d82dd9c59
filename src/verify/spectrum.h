/* Eigenvalues of general matrices. The lemmas, and the letters, are those of papers/eigenvalues.md. The call's type is
   complex throughout, and a real matrix is one whose view says so. */
#ifndef RBL_VERIFY_SPECTRUM_H
#define RBL_VERIFY_SPECTRUM_H

#include "verify/approximate/basis.h"
#include "verify/rectangles.h"

/* Every sum of a matrix in `ends` and one whose moduli are within the radius. An absent radius is zero. */
typedef struct {
    interval_matrix ends;
    matrix radius;
} matrix_set;

/* An answer for a set of matrices, in the sense of the paper's first section. The vectors are absent if not wanted. */
typedef struct {
    rectangle *values; /* on the host */
    interval_matrix vectors;
} spectrum;

/* How hard to try. None of it bears on the proof. */
typedef struct {
    int bases;        /* that may still be applied, one inside another */
    double tolerance; /* a width that would not show in the result */
    int *stages;
} effort;

static inline bool wants_vectors(spectrum answer) {
    return is_present(answer.vectors.lower);
}

spectrum new_spectrum(rbl_call *call, int64_t n, bool with_vectors);

/* spectrum.c. Finite data always gets an answer. Returns 1 if a single basis of eigenvectors gave it, or else 2. */
int enclose_spectrum(rbl_call *call, spectrum answer, interval_matrix a);

/* The same for the block of a cluster. */
void enclose_set(rbl_call *call, spectrum answer, matrix_set a, effort e);

/* clusters.c. Returns whether the basis gave an answer. */
bool enclose_in_basis(rbl_call *call, spectrum answer, ball_matrix a, approximate_basis *basis, effort e);

/* similarity.c, lemmas 1 and 2. The complex ball f holds W^-1 A W - diag(centres) for every A in a, where W is the
   basis in its complex form. Returns false if W was not proved nonsingular. It also estimates the condition. */
bool enclose_similar_matrix(rbl_call *call, ball_matrix f, ball_matrix a, approximate_basis *basis);

/* subspaces.c, lemma 3. It merges clusters until each has an invariant subspace of diag(centres) + F, with the basis
   I + X, for every F in f. The real matrix s becomes the lemma's S. */
void separate_clusters(rbl_call *call, matrix s, int64_t *clusters, ball_matrix f, matrix centres);
void enclose_corrections(rbl_call *call, ball_matrix x, matrix s, const int64_t *clusters, ball_matrix f,
                         matrix centres);

/* spectral_bounds.c, lemmas 4 and 5. Each holds all eigenvalues of every matrix in a. */
rectangle gershgorin_rectangle(rbl_call *call, ball_matrix a);
rectangle bendixson_rectangle(rbl_call *call, ball_matrix a);

/* reducible.c, lemma 6. Labels the strongly connected components of the graph with an edge for each size that is not
   zero, and returns how many there are. No column has a higher label than a row where its size is not zero. Both arrays
   are on the host. */
int64_t label_components(rbl_call *call, int64_t *labels, const double *sizes, int64_t n);

/* After a step that may fail without harm: lets the call go on, and returns whether the step was proved. */
static inline bool survive_failed_proof(rbl_call *call) {
    if (call->status != RBL_NOT_VERIFIED)
        return call_is_ok(call);
    call->status = RBL_OK;
    return false;
}

#endif
