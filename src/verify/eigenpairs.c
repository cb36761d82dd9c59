/* The bound of Temple and Kato for an eigenvalue that stands apart (lemma 11), and the residuals that it needs. */
#include "verify/eigenpairs.h"

#include <math.h>

eigenvalue_bounds new_eigenvalue_bounds(rbl_call *call, int64_t count) {
    const size_t bytes = count * sizeof(double);
    const eigenvalue_bounds w = {rbl_host_temporary(call, bytes), rbl_host_temporary(call, bytes)};
    for (int64_t i = 0; i < count && call_is_ok(call); i++) {
        w.lower[i] = -INFINITY;
        w.upper[i] = INFINITY;
    }
    return w;
}

/* The residual is computed as (m right - P) + (P - left diag(values)), where P is near both products. Each difference
   is rounded a single time, so the cancellation does no harm. */
ball_matrix enclose_residuals(rbl_call *call, matrix m, matrix right, matrix left, matrix values) {
    const ball_matrix residuals = new_ball_like(call, left);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix p = residuals.mid;
    const interval_matrix first = new_interval_like(call, left);
    add_entrywise_product(call, (interval_matrix){.upper = p}, point_interval(ABSENT), 1, left, transposed(values));
    enclose_excess(call, first, m, right, p);
    const interval_matrix second = {p, new_like(call, left)};
    add_entrywise_product(call, second, point_interval(p), -1, left, transposed(values));
    add_intervals(call, first, first, second);
    to_ball(call, residuals, first);
    rbl_release_to(call, mark);
    return residuals;
}

double bound_residual_norm(rbl_call *call, ball_matrix residuals, matrix values) {
    const double plain = bound_norm(call, residuals), *mu = fetch(call, values);
    for (int64_t i = 1; mu && i < values.rows; i++)
        if (fabs(mu[i] - mu[i - 1]) < 4 * plain)
            return fmin(plain, add_up(sqrt_up(bound_gram_norm(call, residuals.mid, 0)),
                                      bound_norm(call, (ball_matrix){residuals.radius, ABSENT})));
    return plain;
}

eigenpairs gather_pairs(rbl_call *call, matrix values, interval_matrix projections, ball_matrix residuals) {
    const matrix squares = new_like(call, values);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_like(call, residuals.radius);
    bound_magnitude(call, sizes, 1, residuals.mid, residuals.radius);
    enclose_column_dots(call, (interval_matrix){.upper = squares}, sizes, sizes);
    rbl_release_to(call, mark);
    return (eigenpairs){.count = values.rows,
                        .mu = fetch(call, values),
                        .least = fetch(call, projections.lower),
                        .greatest = fetch(call, projections.upper),
                        .square = fetch(call, squares),
                        .defect = INFINITY};
}

eigenpairs measure_pairs(rbl_call *call, matrix values, matrix vectors, ball_matrix residuals) {
    const interval_matrix projections = new_interval_like(call, values);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix slack = new_like(call, values), sizes = new_like(call, residuals.radius);
    bound_magnitude(call, sizes, 1, vectors, ABSENT);
    enclose_column_dots(call, projections, with_parts_as_rows(vectors), with_parts_as_rows(residuals.mid));
    enclose_column_dots(call, (interval_matrix){.upper = slack}, sizes, residuals.radius);
    add_ball(call, projections, projections, (ball_matrix){ABSENT, slack});
    rbl_release_to(call, mark);
    return gather_pairs(call, values, projections, residuals);
}

bool are_in_order(const rbl_call *call, eigenpairs p) {
    bool holds = call_is_ok(call);
    for (int64_t i = 0; i < p.count && holds; i++)
        holds = isfinite(p.mu[i]) && (i == 0 || p.mu[i] >= p.mu[i - 1]);
    return holds;
}

/* Lemma 11: lambda <= q + r^H r / (N (q - alpha)). Here alpha is an upper bound of the next eigenvalue below, N = v^H v
   is within f of 1, and q = mu + Re(v^H r) / N. */
static double temple_kato_bound(double mu, double least, double greatest, double square, double alpha, double f) {
    const double least_q = sub_down(mu, over_norm_up(-least, f)), gap = sub_down(least_q, alpha);
    if (!(gap > 0))
        return INFINITY;
    return add_up(mu, add_up(over_norm_up(greatest, f), div_up(over_norm_up(square, f), gap)));
}

/* A lower bound for A is minus an upper bound for -A. If a new bound is NaN, fmin and fmax keep the old one. */
void sharpen_bounds(const rbl_call *call, eigenvalue_bounds w, eigenpairs p, double beyond) {
    if (!call_is_ok(call))
        return;
    for (int64_t i = 0; i < p.count; i++) {
        const double alpha = i > 0 ? w.upper[i - 1] : -INFINITY;
        w.upper[i] =
            fmin(w.upper[i], temple_kato_bound(p.mu[i], p.least[i], p.greatest[i], p.square[i], alpha, p.defect));
    }
    for (int64_t i = p.count - 1; i >= 0; i--) {
        const double alpha = i < p.count - 1 ? -w.lower[i + 1] : -beyond;
        w.lower[i] =
            fmax(w.lower[i], -temple_kato_bound(-p.mu[i], -p.greatest[i], -p.least[i], p.square[i], alpha, p.defect));
    }
    /* The eigenvalues rise, so a lower bound also holds for all later ones, and an upper bound for all earlier ones. */
    for (int64_t i = 1, j = p.count - 2; i < p.count; i++, j--) {
        w.lower[i] = fmax(w.lower[i], w.lower[i - 1]);
        w.upper[j] = fmin(w.upper[j], w.upper[j + 1]);
    }
}
