/* Encloses the eigenvalues of a general matrix with the help of one approximate basis (lemma 7, part 2, of
   papers/eigenvalues.md). The basis makes the matrix nearly diagonal. Lemma 3 splits the result into one block for each
   cluster, and each block is a smaller problem of the same kind. A block is known to about twice the precision of the
   matrix, so solving it again sharpens the eigenvalue of a Jordan block, and may split a cluster. */
#include "verify/diagonal_blocks.h"
#include "verify/spectrum.h"

#include <string.h>

/* F is worth solving for again if its radius is less than this share of its midpoint. */
static const double narrow_share = 0x1p-10;

/* Returns the mean of the centres if they are close together, and otherwise 0. Subtracting the mean leaves all the
   precision for the differences between the centres. */
static double complex choose_shift(const double complex *centres, int64_t k) {
    double complex offset = 0;
    for (int64_t i = 0; i < k; i++) {
        if (!(cabs(centres[i] - centres[0]) <= cabs(centres[0]) / 2))
            return 0;
        offset += (centres[i] - centres[0]) / (double)k;
    }
    return isfinite(cabs(centres[0] + offset)) ? centres[0] + offset : 0;
}

/* Lemma 7: encloses the eigenvalues of one block diag(centres) + f. The block's vectors then multiply the basis that
   `cluster` already has. */
static void enclose_cluster(rbl_call *call, spectrum cluster, ball_matrix f, matrix centres, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t k = centres.rows;
    const double complex *d = (const double complex *)fetch(call, centres), mean = d ? choose_shift(d, k) : 0;
    const double shift[2] = {creal(mean), cimag(mean)};
    const interval_matrix block = new_interval_like(call, f.mid), offsets = new_interval_like(call, centres);
    fill(call, offsets.upper, -shift[0], -shift[1]);
    add_intervals(call, offsets, point_interval(centres), point_interval(offsets.upper));
    copy_to_both_ends(call, block, f.mid);
    add_intervals(call, BOTH_ENDS(diagonal_of, block), BOTH_ENDS(diagonal_of, block), offsets);

    const spectrum inner = {cluster.values, wants_vectors(cluster) ? new_interval_like(call, f.mid) : cluster.vectors};
    e.tolerance = fmax(e.tolerance, 0x1p-53 * cabs(mean));
    *e.stages = 2;
    if (is_bounded(call, block) && is_bounded(call, point_interval(f.radius)))
        enclose_set(call, inner, (matrix_set){block, f.radius}, e);
    else
        rbl_fail(call, RBL_NOT_VERIFIED, "a cluster's block overflows");
    if (call_is_ok(call)) {
        shift_rectangles(cluster.values, k, shift);
        merge_rectangles(cluster.values, k);
    }

    /* A cluster that did not split keeps its basis, which is better conditioned than the new one. */
    if (wants_vectors(cluster) && call_is_ok(call) && count_meeting(cluster.values, k, cluster.values[0]) < k) {
        const ball_matrix outer = new_ball_like(call, cluster.vectors.lower), factor = new_ball_like(call, f.mid);
        const ball_matrix product = new_ball_like(call, outer.mid);
        to_ball(call, outer, cluster.vectors);
        to_ball(call, factor, inner.vectors);
        multiply_balls(call, product, outer, factor);
        add_ball(call, cluster.vectors, point_interval(ABSENT), product);
    }
    rbl_release_to(call, mark);
}

/* v holds W (I + X), with its columns rearranged by `order`. */
static void enclose_bases(rbl_call *call, interval_matrix v, const approximate_basis *basis, ball_matrix f, matrix s,
                          const int64_t *order) {
    const rbl_mark mark = rbl_mark_arena(call);
    const ball_matrix x = new_ball_like(call, f.mid);
    enclose_corrections(call, x, s, basis->clusters, f, basis->centres);
    const matrix w = complex_form(call, basis);
    const ball_matrix wx = new_ball_like(call, f.mid);
    multiply_balls(call, wx, (ball_matrix){w, ABSENT}, x);
    add_ball(call, v, point_interval(ABSENT), wx);
    const interval_matrix sum = {x.mid, wx.mid}; /* reuses the memory of both midpoints */
    add_intervals(call, sum, v, point_interval(w));
    pick_columns(call, v.lower, sum.lower, order);
    pick_columns(call, v.upper, sum.upper, order);
    rbl_release_to(call, mark);
}

/* Whether the second-order terms S would visibly widen some eigenvalue. They do if the basis is ill-conditioned. */
static bool is_loose(rbl_call *call, matrix s, ball_matrix f, matrix centres, double tolerance) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix allowed = filled(call, new_real_matrix(call, centres.rows, 1), tolerance);
    bound_magnitude(call, allowed, 0x1p-54, centres, allowed);
    bound_magnitude(call, allowed, 4, diagonal_of(f.radius), allowed);
    const bool shows = largest_ratio(call, diagonal_of(s), allowed) > 1;
    rbl_release_to(call, mark);
    return shows;
}

bool enclose_in_basis(rbl_call *call, spectrum answer, ball_matrix a, approximate_basis *basis, effort e) {
    const int64_t n = a.mid.rows;
    ball_matrix f = {new_matrix(call, n, n), new_real_matrix(call, n, n)};
    if (!enclose_similar_matrix(call, f, a, basis))
        return false;
    const matrix s = new_like(call, f.radius), centres = new_like(call, basis->centres);
    separate_clusters(call, s, basis->clusters, f, basis->centres);

    /* If S is too large but F is known to many digits, the whole matrix becomes one cluster and gets a second basis. */
    const bool is_narrow = largest(call, f.radius) < narrow_share * largest(call, f.mid);
    if (is_narrow && e.bases > 0 && is_loose(call, s, f, basis->centres, e.tolerance) && call_is_ok(call)) {
        memset(basis->clusters, 0, n * sizeof *basis->clusters);
        fill(call, s, 0, 0);
    }
    const int64_t *order = order_by_label(call, basis->clusters, n);
    if (wants_vectors(answer))
        enclose_bases(call, answer.vectors, basis, f, s, order);

    /* Lemma 3: the block of a cluster is within S of that of diag(centres) + F. */
    bound_magnitude(call, f.radius, 1, s, f.radius);
    pick_columns(call, transposed(centres), transposed(basis->centres), order);
    bool is_in_order = true;
    for (int64_t i = 0; i < n && call_is_ok(call); i++)
        is_in_order &= order[i] == i;
    if (!is_in_order)
        f = (ball_matrix){reordered(call, f.mid, order), reordered(call, f.radius, order)};
    enclose_diagonal(call, answer.values, (matrix_set){point_interval(f.mid), f.radius}, centres);
    for (int64_t first = 0, k; first < n && call_is_ok(call); first += k) {
        k = run_length(basis->clusters, order, first, n);
        const spectrum cluster = {
            answer.values + first,
            {columns_of(answer.vectors.lower, first, k), columns_of(answer.vectors.upper, first, k)}};
        if (k == n && !is_narrow)
            e.bases = 0;
        if (k > 1)
            enclose_cluster(call, cluster, (ball_matrix){square_of(f.mid, first, k), square_of(f.radius, first, k)},
                            block_of(centres, first, 0, k, 1), e);
    }
    return survive_failed_proof(call) && (!wants_vectors(answer) || is_bounded(call, answer.vectors));
}
