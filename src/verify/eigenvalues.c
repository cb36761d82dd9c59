/* Encloses the eigenvalues of Hermitian matrices, given approximate eigenvalues mu and eigenvectors V. Weyl's
   inequality gives one radius for all of them (lemma 10). Lemma 11 gives a far smaller one for each that is well
   separated from its neighbours. */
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

    /* So far the residuals are those of the midpoint. Adding rho |V| makes them hold for every A in the ball. */
    add_product_with_magnitude_up(call, residuals.radius, a.radius, one_word(vectors, ABSENT));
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
