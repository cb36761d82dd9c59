/* Approximations from LAPACK or cuSOLVER. No proof trusts them: a breakdown just leaves numbers that prove nothing.
   Each library is loaded when a call first needs it, so a program needs only that of the back end that it uses. */
#ifndef RBL_VERIFY_APPROXIMATE_APPROXIMATE_H
#define RBL_VERIFY_APPROXIMATE_APPROXIMATE_H

#include "enclose/enclose.h"

/* Every matrix is square unless its comment says otherwise, and has contiguous columns. */
typedef struct {
    /* Sets r to an approximate inverse that makes I - r a small. The proofs need that order, and a small I - a r would
       not do. `spare` is overwritten. */
    void (*invert)(rbl_call *call, matrix r, matrix a, matrix spare);
    /* Overwrites a with L and U, where P a = L U and P exchanges row i with row swaps[i] for i = 0, 1, and so on. The
       swaps are on the host. */
    void (*factor_lu)(rbl_call *call, matrix a, int64_t *swaps);
    /* Overwrites a tall a = Q T with T, in its upper triangle, and with the Householder vectors of Q. `scalars` is a
       column that takes their factors. */
    void (*factor_qr)(rbl_call *call, matrix a, matrix scalars);
    /* Turns the output of factor_qr into Q. */
    void (*form_q)(rbl_call *call, matrix a, matrix scalars);
    /* Overwrites the lower triangle with the Cholesky factor. */
    void (*factor_cholesky)(rbl_call *call, matrix a);
    /* Overwrites a Hermitian a with its eigenvectors. The eigenvalues are in rising order. */
    void (*diagonalize)(rbl_call *call, matrix a, matrix values);
    /* The eigenvalues of a general a, as one complex column, and its right eigenvectors. If a is real, so is `vectors`:
       as in LAPACK, the two columns of a conjugate pair are the real and the imaginary part of the pair's first
       vector. */
    void (*find_eigenvectors)(rbl_call *call, matrix vectors, matrix values, matrix a);
    /* a = left diag(values) right^H, where a and left may have more rows than columns. The values are in falling
       order. */
    void (*decompose_singular)(rbl_call *call, matrix left, matrix values, matrix right, matrix a);
} approximator;

extern const approximator lapack_approximator, cusolver_approximator;

static inline const approximator *approximate(const rbl_call *call) {
    return call->on_gpu ? &cusolver_approximator : &lapack_approximator;
}

/* These two call LAPACK on the host, even for a call on the GPU. cuSOLVER has no Schur form, and before CUDA 12.6
   Update 2 no eigenvectors of a general matrix. find_schur_form overwrites a complex a with Q^H a Q, which is upper
   triangular. */
void find_eigenvectors_on_host(rbl_call *call, matrix vectors, matrix values, matrix a);
void find_schur_form(rbl_call *call, matrix a, matrix q);

/* Replaces each zero pivot by a number of the size of a rounding error. The factors then have an inverse, and the
   second stage of a proof can work with the inverse of a nearby matrix. */
static inline void fix_zero_pivots(rbl_call *call, matrix lu) {
    replace_zeros(call, diagonal_of(lu), 0x1p-53);
}

static inline int64_t leading_dimension(matrix a) {
    return a.view.column_step;
}

#endif
