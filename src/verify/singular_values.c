/* Encloses singular values, given an approximate decomposition M = U diag(sigma) V^H of a matrix with no more columns
   than rows. Lemma H5 gives one radius for all of them. Lemma H6 gives a far smaller one for each that is well
   separated from its neighbours. */
#include "verify/typed/verify.h"

#include "verify/approximate/approximate.h"
#include "verify/eigenpairs.h"

#include <math.h>

/* One of the two equations, M V = U diag(sigma) or M^H U = V diag(sigma). */
typedef struct {
    double norm; /* of the midpoint's residual */
    eigenpairs pairs;
} half_problem;

static half_problem measure_half(rbl_call *call, matrix m, matrix rho, matrix right, matrix left, matrix values) {
    const ball_matrix residuals = enclose_residuals(call, m, right, left, values);
    const double norm = bound_residual_norm(call, residuals, values);
    add_product_with_magnitude_up(call, residuals.radius, rho, one_word(right, ABSENT));
    return (half_problem){norm, measure_pairs(call, values, left, residuals)};
}

/* Lemma H6: the pairs of -[0 A; A^H 0], whose least eigenvalues are minus the singular values. It overwrites p. */
static eigenpairs join_halves(const rbl_call *call, eigenpairs p, eigenpairs q, double defect) {
    for (int64_t i = 0; i < p.count && call_is_ok(call); i++) {
        const double greatest = mul_up(0.5, add_up(-p.least[i], -q.least[i]));
        p.least[i] = -mul_up(0.5, add_up(p.greatest[i], q.greatest[i]));
        p.greatest[i] = greatest;
        p.square[i] = mul_up(0.5, add_up(p.square[i], q.square[i]));
        p.mu[i] = -p.mu[i];
    }
    p.defect = defect;
    return p;
}

/* At least sqrt(x^2 + y^2), for 0 <= y <= x. */
static double hypotenuse_up(double x, double y) {
    return y > 0 ? add_up(x, mul_up(mul_up(0.5, y), div_up(y, x))) : x;
}

/* At least the 2-norm of rho, whose square is at most the largest row sum of rho^T rho. If that product underflows,
   bound_norm is closer. */
static double bound_radius_norm(rbl_call *call, matrix rho) {
    if (!is_present(rho))
        return 0;
    const matrix sums = new_real_matrix(call, rho.rows, 1),
                 gram_sums = filled(call, new_real_matrix(call, rho.cols, 1), 0);
    bound_row_sums(call, sums, rho);
    add_product_up(call, gram_sums, transposed(rho), sums);
    return fmin(bound_norm(call, (ball_matrix){rho, ABSENT}), sqrt_up(largest(call, gram_sums)));
}

static void enclose_singular_values(rbl_call *call, interval_matrix s, ball_matrix a) {
    const int64_t n = a.mid.cols;
    const matrix values = filled(call, new_real_matrix(call, n, 1), 0);
    const matrix left = new_like(call, a.mid), right = new_matrix(call, n, n);
    approximate(call)->decompose_singular(call, left, values, right, a.mid);
    const double f = fmax(bound_gram_norm(call, left, 1), bound_gram_norm(call, right, 1));
    if (!(f < 0.5))
        rbl_fail(call, RBL_NOT_VERIFIED, "the approximate singular vectors are far from orthonormal");

    const half_problem forward = measure_half(call, a.mid, a.radius, right, left, values);
    const half_problem backward = measure_half(call, adjoint(a.mid), transposed(a.radius), left, right, values);
    const double epsilon = div_up(fmax(forward.norm, backward.norm), sqrt_down(sub_down(1, f)));
    const double radius_norm = bound_radius_norm(call, a.radius);
    const eigenpairs p = join_halves(call, forward.pairs, backward.pairs, f);
    const eigenvalue_bounds negated = new_eigenvalue_bounds(call, n);
    if (!are_in_order(call, p) || p.mu[n - 1] > 0)
        rbl_fail(call, RBL_NOT_VERIFIED, "the approximate singular values are not finite and in order");
    if (!isfinite(forward.norm) || !isfinite(backward.norm) || !isfinite(radius_norm))
        rbl_fail(call, RBL_NOT_VERIFIED, "the bounds of the singular values overflow");

    for (int64_t i = 0; i < n && call_is_ok(call); i++) {
        const double of_square_part = add_up(-p.mu[i], epsilon);
        const double of_midpoint = a.mid.rows > n ? hypotenuse_up(of_square_part, epsilon) : of_square_part;
        negated.lower[i] = -add_up(of_midpoint, radius_norm);
        negated.upper[i] = fmin(add_up(p.mu[i], add_up(epsilon, radius_norm)), 0);
    }
    sharpen_bounds(call, negated, p, 0);
    for (int64_t i = 0; i < n && call_is_ok(call); i++) {
        negated.lower[i] = fabs(negated.lower[i]);
        negated.upper[i] = fabs(negated.upper[i]);
    }
    send(call, s.lower, negated.upper);
    send(call, s.upper, negated.lower);
}

void rbl_verify_gesvd(rbl_call *call, int64_t m, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Slo,
                      void *Shi, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_rectangular(&r, m, n, Alo, Ahi, lda);
    rbl_interval_argument s = RBL_ARGUMENT(S, 1, RBL_WRITE);
    s.is_real = true;
    bind_output_vector(&r, s, rbl_min(m, n));
    if (place_request(&r) && m > 0 && n > 0) {
        const interval_matrix tall = m < n ? BOTH_ENDS(transposed, r.a) : r.a;
        const exponents scale = overall_exponent(call, r.a);
        enclose_singular_values(call, r.x, divide_to_ball(call, new_like(call, tall.lower), tall, scale, NO_EXPONENTS));
        rescale(call, r.x, scale, NO_EXPONENTS);
    }
    end_request(&r);
}
