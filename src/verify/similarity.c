/* Encloses W^-1 A W for an approximate basis W (lemmas 1 and 2 of papers/eigenvalues.md). For any D, it equals D + W^-1
   (A W - W D). The residual A W - W D is known almost exactly, so the difference from D has many correct digits,
   however small it is. */
#include "verify/approximate/approximate.h"
#include "verify/spectrum.h"
#include "verify/system.h"

enum { PANEL = 64 /* columns of a band matrix in one product */ };

/* One step is enough if theta is below the first number, and the error term of lemma 1 is no more than the second
   plus the third times the radius that the result has anyway. */
static const double useful_theta = 0x1p-4, negligible_error = 0x1p-64, negligible_share = 0x1p-4;

/* Some columns of a band matrix, without the rows that are zero in all of them. */
typedef struct {
    int64_t top, left;
    matrix entries;
} panel;

static panel panel_of(matrix band, int64_t bandwidth, int64_t left) {
    const int64_t cols = rbl_min(rbl_max(PANEL, bandwidth), band.cols - left), top = rbl_max(0, left - bandwidth);
    return (panel){top, left, block_of(band, top, left, rbl_min(band.rows, left + cols + bandwidth) - top, cols)};
}

/* In a product of x and the panel: the columns of x that take part, and the columns of the result. */
#define FACTOR_OF(x, p) columns_of(x, (p).top, (p).entries.rows)
#define RESULT_OF(x, p) columns_of(x, (p).left, (p).entries.cols)

/* Encloses A W - W D as (M W - P) + (P - W D) + (A - M) W, where P is near both products. */
static void enclose_residuals(rbl_call *call, ball_matrix r, ball_matrix a, const approximate_basis *basis) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix w = basis->w;
    const interval_matrix first = new_interval_like(call, w), second = new_interval_like(call, w);
    panel p;
    for (int64_t left = 0; left < w.cols && call_is_ok(call); left += p.entries.cols) {
        p = panel_of(basis->d, basis->bandwidth, left);
        multiply_to_nearest(call, RESULT_OF(r.mid, p), FACTOR_OF(w, p), p.entries);
        enclose_residual(call, (interval_matrix){RESULT_OF(second.lower, p), RESULT_OF(second.upper, p)},
                         RESULT_OF(r.mid, p), FACTOR_OF(w, p), p.entries);
    }
    if (a.mid.view.is_real != w.view.is_real) {
        const matrix real = a.mid;
        a.mid = new_like(call, w);
        copy_matrix(call, a.mid, real);
    }
    enclose_excess(call, first, a.mid, w, r.mid);
    add_intervals(call, first, first, second);
    to_ball(call, r, first);
    add_product_with_magnitude_up(call, r.radius, a.radius, one_word(w, ABSENT));
    rbl_release_to(call, mark);
}

/* Lemma 1: W^-1 r is within g t / (1 - theta) of R r. Here R is an approximate inverse of W, g bounds the row sums of
   |I - R W|, theta = max g, and t = max |R r| in each column. Returns whether e now holds W^-1 r, with an error term
   that is too small to matter. */
static bool solve_in_one_step(rbl_call *call, ball_matrix e, approximate_basis *basis, ball_matrix r) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix w = basis->w, inverse = new_like(call, w), sizes = new_like(call, r.radius);
    const matrix g = new_real_matrix(call, w.rows, 1), t = new_real_matrix(call, 1, w.cols);
    const interval_matrix product = {e.mid, new_like(call, w)};
    approximate(call)->invert(call, inverse, w, e.mid);
    basis->condition = largest(call, inverse) * largest(call, w);
    enclose_product(call, product, inverse, w);
    bound_distance(call, sizes, product, 1, 0);
    bound_row_sums(call, g, sizes);
    const double theta = largest(call, g);
    bool is_enough = theta < useful_theta;
    if (is_enough) {
        multiply_balls(call, e, (ball_matrix){inverse, ABSENT}, r);
        is_enough = theta * largest(call, e.mid) <= negligible_error + negligible_share * largest(call, e.radius);
        bound_magnitude(call, sizes, 1, e.mid, e.radius);
        bound_column_maxima(call, t, sizes, ABSENT);
        bound_magnitude(call, t, div_up(1, sub_down(1, theta)), t, ABSENT);
        add_outer_product_up(call, e.radius, e.radius, g, t);
    }
    rbl_release_to(call, mark);
    return is_enough;
}

/* Encloses W^-1 r by the verified solve. That costs several times as much as lemma 1, but succeeds for condition
   numbers far beyond 2^53. */
static bool solve_with_refinement(rbl_call *call, ball_matrix e, matrix w, ball_matrix r) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix sides = new_interval_like(call, w), solutions = new_interval_like(call, w);
    add_ball(call, sides, point_interval(ABSENT), r);
    const bool is_finite = is_bounded(call, sides);
    if (is_finite) {
        const linear_system system = prove_nonsingular(call, point_interval(w));
        if (call_is_ok(call))
            enclose_solutions(call, solutions, &system, sides);
        to_ball(call, e, solutions);
    }
    rbl_release_to(call, mark);
    return survive_failed_proof(call) && is_finite;
}

/* z holds x^T t, for a tridiagonal t. */
static void multiply_transpose(rbl_call *call, ball_matrix z, ball_matrix x, matrix t) {
    panel p;
    for (int64_t left = 0; left < t.cols && call_is_ok(call); left += p.entries.cols) {
        p = panel_of(t, 1, left);
        multiply_balls(call, (ball_matrix){RESULT_OF(z.mid, p), RESULT_OF(z.radius, p)},
                       (ball_matrix){FACTOR_OF(transposed(x.mid), p), FACTOR_OF(transposed(x.radius), p)},
                       (ball_matrix){p.entries, ABSENT});
    }
}

/* Lemma 2: f becomes T^-1 f T, which is (f^T T^-T)^T T. */
static void leave_real_form(rbl_call *call, ball_matrix f, const approximate_basis *basis) {
    const ball_matrix half = new_ball_like(call, f.mid);
    const matrix t = new_like(call, f.mid);
    set_pairing(call, t, basis, true);
    multiply_transpose(call, half, f, t);
    set_pairing(call, t, basis, false);
    multiply_transpose(call, f, half, t);
}

/* Adds the off-diagonal part of D to f. */
static void add_couplings(rbl_call *call, ball_matrix f, matrix d) {
    const interval_matrix sum = new_interval_like(call, f.mid);
    const matrix rounding = new_like(call, f.radius);
    copy_matrix(call, sum.lower, d);
    fill(call, diagonal_of(sum.lower), 0, 0);
    add_intervals(call, sum, point_interval(sum.lower), point_interval(f.mid));
    to_ball(call, (ball_matrix){f.mid, rounding}, sum);
    bound_magnitude(call, f.radius, 1, rounding, f.radius);
}

bool enclose_similar_matrix(rbl_call *call, ball_matrix f, ball_matrix a, approximate_basis *basis) {
    const rbl_mark mark = rbl_mark_arena(call);
    const bool is_real = basis->w.view.is_real;
    const ball_matrix e = {is_real ? new_like(call, basis->w) : f.mid, f.radius};
    const rbl_mark before_residuals = rbl_mark_arena(call);
    const rbl_setting setting = rbl_compute_as(call, is_real ? RBL_TYPE_D : RBL_TYPE_Z, RBL_NEAREST);
    const ball_matrix r = new_ball_like(call, basis->w);
    enclose_residuals(call, r, a, basis);
    bool is_proved = solve_in_one_step(call, e, basis, r) || solve_with_refinement(call, e, basis->w, r);
    rbl_restore_setting(call, setting);
    rbl_release_to(call, before_residuals);

    if (is_proved && is_real)
        copy_matrix(call, f.mid, e.mid);
    if (is_proved && basis->bandwidth > 0 && is_real)
        leave_real_form(call, f, basis);
    else if (is_proved && basis->bandwidth > 0)
        add_couplings(call, f, basis->d);
    is_proved = is_proved && is_bounded(call, point_interval(f.mid)) && is_bounded(call, point_interval(f.radius));
    rbl_release_to(call, mark);
    return is_proved;
}
