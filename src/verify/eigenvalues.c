/* Eigenvalues of Hermitian matrices, from approximate ones mu and their vectors V: one bound for all of them by Weyl's
   inequality (lemma 10), and a far closer one for each that stands apart (lemma 11). */
#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

hermitian_spectrum enclose_eigenvalues(rbl_call *call, ball_matrix a) {
    const int64_t n = a.mid.rows;
    const matrix values = filled(call, new_real_matrix(call, n, 1), 0), vectors = new_like(call, a.mid);
    copy_matrix(call, vectors, a.mid);
    approximate(call)->diagonalize(call, vectors, values);
    const double f = bound_gram_norm(call, vectors, 1);
    if (!(f < 0.5))
        return (hermitian_spectrum){.failure = "the approximate eigenvectors are far from orthonormal"};

    /* Lemma 10: |lambda - mu| <= |M V - V diag(mu)| / sqrt(1 - f) + |rho|. */
    const ball_matrix residuals = enclose_residuals(call, a.mid, vectors, vectors, values);
    const double weyl_radius = add_up(div_up(bound_residual_norm(call, residuals, values), sqrt_down(sub_down(1, f))),
                                      largest_row_sum(call, a.radius));

    /* The residuals become those of every A in the ball. */
    if (is_present(a.radius)) {
        const matrix sizes = new_like(call, a.radius);
        bound_magnitude(call, sizes, 1, vectors, ABSENT);
        add_product_up(call, residuals.radius, a.radius, sizes);
    }
    hermitian_spectrum s = {NULL, new_eigenvalue_bounds(call, n), vectors,
                            measure_pairs(call, values, vectors, residuals)};
    s.pairs.defect = f;
    if (!are_in_order(call, s.pairs))
        return (hermitian_spectrum){.failure = "the approximate eigenvalues are not finite and in order"};
    if (!isfinite(weyl_radius))
        return (hermitian_spectrum){.failure = "the bounds of the eigenvalues overflow"};
    for (int64_t i = 0; i < n; i++) {
        s.bounds.lower[i] = sub_down(s.pairs.mu[i], weyl_radius);
        s.bounds.upper[i] = add_up(s.pairs.mu[i], weyl_radius);
    }
    sharpen_bounds(call, s.bounds, s.pairs, INFINITY);
    return s;
}
