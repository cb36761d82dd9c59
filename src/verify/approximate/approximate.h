/* Approximations from LAPACK or cuSOLVER. No proof trusts them: a breakdown just leaves numbers that prove nothing.
   Each library is loaded when a call first needs it, so a program needs only that of the back end that it uses. */
#ifndef RBL_VERIFY_APPROXIMATE_APPROXIMATE_H
#define RBL_VERIFY_APPROXIMATE_APPROXIMATE_H

#include "verify/proof.h"

typedef struct {
    /* An r that makes I - r a small; a small I - a r would be of no use. `spare` is overwritten. */
    void (*invert)(proof *p, matrix a, matrix spare, matrix r);
    /* Overwrites the lower triangle with the Cholesky factor. */
    void (*factor)(proof *p, matrix a);
    /* Overwrites a with its eigenvectors. The eigenvalues rise. */
    void (*diagonalize)(proof *p, matrix a, matrix values);
} approximator;

extern const approximator lapack_approximator, cusolver_approximator;

static inline const approximator *approximate(const proof *p) {
    return p->call.on_gpu ? &cusolver_approximator : &lapack_approximator;
}

/* A zero pivot becomes a rounding error's worth, since the inverse of a nearby matrix serves the second stage. */
static inline void fix_zero_pivots(proof *p, matrix lu) {
    RUN(p, FIX_ZEROS, .out = {diagonal_of(lu)}, .a = 0x1p-53);
}

#endif
