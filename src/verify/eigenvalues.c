/* Eigenvalues of Hermitian matrices, from approximate ones mu and their vectors V: one bound for all of them by Weyl's
   inequality (lemma 10), and a far closer one for each that stands apart, by Temple and Kato's (lemma 11). */
#include "verify/typed/verify.h"

#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

/* f >= the 2-norm of I - V^H V. */
static double bound_orthogonality_error(rbl_call *call, matrix vectors) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix defect = new_interval_like(call, vectors);
    set_identity(call, defect.lower, 0);
    set_identity(call, defect.upper, 0);
    subtract_gram_matrix(call, defect, adjoint(vectors));
    const double f = bound_hermitian_norm(call, defect);
    rbl_release_to(call, mark);
    return f;
}

/* Encloses M V - V diag(mu) as (M V - P) + (P - V diag(mu)), where P is near both products. */
static ball_matrix enclose_residuals(rbl_call *call, matrix m, matrix vectors, matrix values) {
    const ball_matrix residuals = new_ball_like(call, m);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix p = residuals.mid;
    const interval_matrix first = new_interval_like(call, m);
    add_entrywise_product(call, (interval_matrix){.upper = p}, point_interval(ABSENT), 1, vectors, transposed(values));
    enclose_excess(call, first, m, vectors, p);
    const interval_matrix second = {p, new_like(call, m)};
    add_entrywise_product(call, second, point_interval(p), -1, vectors, transposed(values));
    add_intervals(call, first, first, second);
    to_ball(call, residuals, first);
    rbl_release_to(call, mark);
    return residuals;
}

/* On the host, for each approximate pair (mu, v) and every residual r that it has. */
typedef struct {
    const double *mu;
    const double *least, *greatest; /* bounds of Re(v^H r) */
    const double *square;           /* at least r^H r */
} eigenpairs;

/* Lemma 11. The residuals become those of every A in the ball: their radius grows by rho |V|. */
static eigenpairs measure_pairs(rbl_call *call, matrix rho, matrix vectors, matrix values, ball_matrix residuals) {
    const matrix sizes = new_like(call, residuals.radius), slack = new_like(call, values),
                 square = new_like(call, values);
    const interval_matrix projection = new_interval_like(call, values);
    bound_magnitude(call, sizes, 1, vectors, ABSENT);
    add_product_up(call, residuals.radius, rho, sizes);

    enclose_column_dots(call, projection, with_parts_as_rows(vectors), with_parts_as_rows(residuals.mid));
    enclose_column_dots(call, (interval_matrix){.upper = slack}, sizes, residuals.radius);
    add_ball(call, projection, projection, (ball_matrix){ABSENT, slack});

    bound_magnitude(call, sizes, 1, residuals.mid, residuals.radius);
    enclose_column_dots(call, (interval_matrix){.upper = square}, sizes, sizes);
    return (eigenpairs){fetch(call, values), fetch(call, projection.lower), fetch(call, projection.upper),
                        fetch(call, square)};
}

/* At least x / N, for every N within f of 1. */
static double over_norm_up(double x, double f) {
    return div_up(x, x < 0 ? add_up(1, f) : sub_down(1, f));
}

/* Lemma 11: lambda <= q + r^H r / (N (q - alpha)), where alpha bounds the eigenvalue below it and q = mu + v^H r / N.
 */
static double temple_kato_bound(double mu, double least, double greatest, double square, double alpha, double f) {
    const double least_q = sub_down(mu, over_norm_up(-least, f)), gap = sub_down(least_q, alpha);
    if (!(gap > 0))
        return INFINITY;
    return add_up(mu, add_up(over_norm_up(greatest, f), div_up(over_norm_up(square, f), gap)));
}

/* Takes the better of the two lemmas. A lower bound is minus an upper one of -A. fmin and fmax pass over a NaN. */
static void bound_each(rbl_call *call, interval_matrix w, eigenpairs p, double weyl_radius, double f) {
    const int64_t n = w.lower.rows;
    double *lower = rbl_host_temporary(call, 2 * n * sizeof *lower), *upper = lower + n;
    for (int64_t i = 0; i < n && call_is_ok(call); i++) {
        if (!isfinite(p.mu[i]) || (i > 0 && p.mu[i] < p.mu[i - 1]))
            rbl_fail(call, RBL_NOT_VERIFIED, "the approximate eigenvalues are not finite and in order");
        const double alpha = i > 0 ? upper[i - 1] : -INFINITY;
        upper[i] = fmin(add_up(p.mu[i], weyl_radius),
                        temple_kato_bound(p.mu[i], p.least[i], p.greatest[i], p.square[i], alpha, f));
    }
    for (int64_t i = n - 1; i >= 0 && call_is_ok(call); i--) {
        const double alpha = i < n - 1 ? -lower[i + 1] : -INFINITY;
        lower[i] = fmax(sub_down(p.mu[i], weyl_radius),
                        -temple_kato_bound(-p.mu[i], -p.greatest[i], -p.least[i], p.square[i], alpha, f));
    }
    send(call, w.lower, lower);
    send(call, w.upper, upper);
}

void enclose_eigenvalues(rbl_call *call, interval_matrix w, ball_matrix a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix values = filled(call, new_real_matrix(call, a.mid.rows, 1), 0), vectors = new_like(call, a.mid);
    copy_matrix(call, vectors, a.mid);
    approximate(call)->diagonalize(call, vectors, values);
    const double f = bound_orthogonality_error(call, vectors);
    if (!(f < 0.5))
        rbl_fail(call, RBL_NOT_VERIFIED, "the approximate eigenvectors are far from orthonormal");

    /* Lemma 10: |lambda - mu| <= |M V - V diag(mu)| / sqrt(1 - f) + |rho|. */
    const ball_matrix residuals = enclose_residuals(call, a.mid, vectors, values);
    const double weyl_radius =
        add_up(div_up(bound_norm(call, residuals), sqrt_down(sub_down(1, f))), largest_row_sum(call, a.radius));
    if (!isfinite(weyl_radius))
        rbl_fail(call, RBL_NOT_VERIFIED, "the bounds of the eigenvalues overflow");

    bound_each(call, w, measure_pairs(call, a.radius, vectors, values, residuals), weyl_radius, f);
    rbl_release_to(call, mark);
}

void rbl_verify_heev(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Wlo,
                     void *Whi, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    rbl_interval_argument w = RBL_ARGUMENT(W, 1, RBL_WRITE);
    w.is_real = true;
    bind_output_vector(&r, w, n);
    if (place_request(&r) && n > 0) {
        const exponents scale = overall_exponent(call, r.a);
        enclose_eigenvalues(call, r.x, hermitian_ball(&r, scale, NO_EXPONENTS));
        rescale(call, r.x, scale, NO_EXPONENTS);
    }
    end_request(&r);
}
