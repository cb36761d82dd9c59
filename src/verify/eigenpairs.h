/* Approximate eigenpairs of a Hermitian problem, and the bounds of the eigenvalues that their residuals give. The
   proofs for Hermitian matrices, for pencils and for singular values all end with these bounds. */
#ifndef RBL_VERIFY_EIGENPAIRS_H
#define RBL_VERIFY_EIGENPAIRS_H

#include "enclose/enclose.h"

/* Arrays on the host, with one entry for each approximate pair (mu, v). The bounds hold for the residual r = A v - mu v
   of every matrix A in the problem. After a failure of the call, the pointers may be null. */
typedef struct {
    int64_t count;
    double *mu;
    double *least, *greatest; /* bounds of Re(v^H r) */
    double *square;           /* at least r^H r */
    double defect;            /* at least the 2-norm of I - V^H V */
} eigenpairs;

/* On the host: lower[i] <= eigenvalue i <= upper[i], counting upward. */
typedef struct {
    double *lower, *upper;
} eigenvalue_bounds;

/* New bounds in temporaries. Each starts as the whole real line. */
eigenvalue_bounds new_eigenvalue_bounds(rbl_call *call, int64_t count);

/* A new ball that holds m right - left diag(values). */
ball_matrix enclose_residuals(rbl_call *call, matrix m, matrix right, matrix left, matrix values);

/* At least the 2-norm of every matrix in `residuals`. If some of the values form a cluster, this norm decides the width
   of their enclosures, so one more product is spent on a closer bound. */
double bound_residual_norm(rbl_call *call, ball_matrix residuals, matrix values);

/* Both bring the pairs to the host, and leave the defect infinite for the caller to set. gather_pairs is given the
   enclosures of Re(v^H r), and measure_pairs computes them from the vectors. */
eigenpairs gather_pairs(rbl_call *call, matrix values, interval_matrix projections, ball_matrix residuals);
eigenpairs measure_pairs(rbl_call *call, matrix values, matrix vectors, ball_matrix residuals);

/* Whether the mu are finite and in rising order. */
bool are_in_order(const rbl_call *call, eigenpairs p);

/* Narrows the bounds by lemma 11. If the problem has more eigenvalues than pairs, the others are at least `beyond`. The
   defect must be less than 1. */
void sharpen_bounds(const rbl_call *call, eigenvalue_bounds w, eigenpairs p, double beyond);

/* At least x / N, for every N within f of 1. */
static inline double over_norm_up(double x, double f) {
    return div_up(x, x < 0 ? add_up(1, f) : sub_down(1, f));
}

#endif
