/* Approximate eigenpairs of a Hermitian problem, and how their residuals bound the eigenvalues. Matrices, pencils and
   singular values all come down to this. */
#ifndef RBL_VERIFY_EIGENPAIRS_H
#define RBL_VERIFY_EIGENPAIRS_H

#include "enclose/enclose.h"

/* On the host, for each approximate pair (mu, v) and every residual r that it has. After a failure of the call, the
   pointers may be null. */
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

/* Temporaries, which start as the whole line. */
eigenvalue_bounds new_eigenvalue_bounds(rbl_call *call, int64_t count);

/* A new ball that holds m right - left diag(values). */
ball_matrix enclose_residuals(rbl_call *call, matrix m, matrix right, matrix left, matrix values);

/* At least the 2-norm of every matrix in `residuals`. It costs a product more where the values form a cluster, since
   only there does this norm decide the width. */
double bound_residual_norm(rbl_call *call, ball_matrix residuals, matrix values);

/* Both leave the defect infinite. The first is given the enclosures of Re(v^H r), and the second finds them. */
eigenpairs gather_pairs(rbl_call *call, matrix values, interval_matrix projections, ball_matrix residuals);
eigenpairs measure_pairs(rbl_call *call, matrix values, matrix vectors, ball_matrix residuals);

/* Whether the mu are finite and rise. */
bool are_in_order(const rbl_call *call, eigenpairs p);

/* Narrows the bounds by lemma 11. Any further eigenvalues are at least `beyond`. The defect must be under 1. */
void sharpen_bounds(const rbl_call *call, eigenvalue_bounds w, eigenpairs p, double beyond);

/* At least x / N, for every N within f of 1. */
static inline double over_norm_up(double x, double f) {
    return div_up(x, x < 0 ? add_up(1, f) : sub_down(1, f));
}

#endif
