/* Encloses the eigenvectors of Hermitian matrices and pencils. The error of an approximate vector is about the norm of
   its residual, divided by the gap to the other eigenvalues (lemma H4). */
#include "verify/hermitian.h"

#include <math.h>

/* Vectors whose residual is more than this share of a gap would be too wide to be of use, so they form a cluster. */
static const double widest_share = 0.25;

/* At least 1 + sqrt(2), the greatest distance from a unit vector to a vector whose squared norm is less than 2. */
static const double greatest_distance = 2.5;

/* Whether eigenvalues i - 1 and i belong to different clusters. */
static bool is_gap_before(const hermitian_spectrum *s, int64_t i) {
    const double below = s->bounds.upper[i - 1], above = s->bounds.lower[i], *mu = s->pairs.mu;
    return below < above && sqrt(s->pairs.square[i - 1]) <= widest_share * (above - mu[i - 1]) &&
           sqrt(s->pairs.square[i]) <= widest_share * (mu[i] - below);
}

void find_clusters(const rbl_call *call, int64_t *counts, const hermitian_spectrum *s) {
    for (int64_t first = 0, end = 1; end <= s->pairs.count && call_is_ok(call); end++)
        if (end == s->pairs.count || is_gap_before(s, end))
            for (const int64_t count = end - first; first < end; first++)
                counts[first] = count;
}

/* Lemma H4: bounds the distance from each approximate vector of the cluster [first, end) to the matching vector of an
   orthonormal basis of the cluster's subspace. */
static void bound_cluster_distances(double *distances, const hermitian_spectrum *s, int64_t first, int64_t end) {
    const double below = first > 0 ? s->bounds.upper[first - 1] : -INFINITY;
    const double above = end < s->pairs.count ? s->bounds.lower[end] : INFINITY;
    double phi = s->pairs.defect;
    for (int64_t j = first; j < end; j++) {
        const double gap = fmin(sub_down(s->pairs.mu[j], below), sub_down(above, s->pairs.mu[j]));
        distances[j] = gap > 0 ? div_up(sqrt_up(s->pairs.square[j]), gap) : INFINITY;
        phi = add_up(phi, mul_up(distances[j], distances[j]));
    }
    const double normalization = phi < 1 ? add_up(1, -sqrt_down(sub_down(1, phi))) : INFINITY;
    for (int64_t j = first; j < end; j++)
        distances[j] = fmin(add_up(distances[j], normalization), greatest_distance);
}

/* A column that bounds the norm of each row of B^-1/2. */
static matrix bound_row_norms(rbl_call *call, const hermitian_spectrum *s) {
    const matrix norms = new_real_matrix(call, s->vectors.rows, 1);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_real_matrix(call, norms.rows, norms.rows);
    bound_magnitude(call, sizes, 1, transposed(s->vectors), ABSENT);
    enclose_column_dots(call, (interval_matrix){.upper = norms}, sizes, sizes);
    double *entries = fetch(call, norms);
    for (int64_t i = 0; entries && i < norms.rows; i++)
        entries[i] = sqrt_up(over_norm_up(entries[i], s->pairs.defect));
    send(call, norms, entries);
    rbl_release_to(call, mark);
    return norms;
}

void enclose_eigenvectors(rbl_call *call, interval_matrix x, const hermitian_spectrum *s, const int64_t *counts,
                          bool is_pencil) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = s->pairs.count;
    double *distances = rbl_host_temporary(call, n * sizeof *distances);
    for (int64_t first = 0; first < n && call_is_ok(call); first += counts[first])
        bound_cluster_distances(distances, s, first, first + counts[first]);
    const matrix column = new_real_matrix(call, n, 1);
    send(call, column, distances);
    matrix radius = transposed(column);
    if (is_pencil) {
        radius = new_real_matrix(call, n, n);
        add_outer_product_up(call, radius, ABSENT, bound_row_norms(call, s), transposed(column));
    }
    add_ball(call, x, point_interval(s->vectors), (ball_matrix){ABSENT, radius});
    if (!is_bounded(call, x))
        rbl_fail(call, RBL_NOT_VERIFIED, "the bounds of the eigenvectors overflow");
    rbl_release_to(call, mark);
}
