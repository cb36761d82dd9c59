/* Encloses the eigenvalues of Hermitian pencils A x = lambda B x (lemmas H1 and H2). M and N are the midpoints of A and
   B, and the columns of X are approximate eigenvectors with X^H N X near I. `sizes` is |X| throughout. */
#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

/* LAPACK is not given a matrix with a larger entry, since it might overflow. */
static const double largest_safe_entry = 0x1p1000;

static const char not_definite[] = "B is not positive definite, or is too ill-conditioned or too wide to prove so";

/* With N = L L^H, the pencil has the eigenvalues of L^-1 M L^-H. Returns false if that matrix is too large to
   diagonalize. */
static bool approximate_pairs(rbl_call *call, matrix vectors, matrix values, matrix m, matrix n) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix lower = new_like(call, n), upper = new_like(call, n);
    copy_matrix(call, lower, n);
    approximate(call)->factor_cholesky(call, lower);
    copy_matrix(call, upper, adjoint(lower));
    copy_matrix(call, vectors, m);
    solve_triangular(call, vectors, RBL_SIDE_LEFT, lower, RBL_FILL_LOWER, RBL_DIAG_NON_UNIT);
    solve_triangular(call, vectors, RBL_SIDE_RIGHT, upper, RBL_FILL_UPPER, RBL_DIAG_NON_UNIT);
    fill(call, part_of(diagonal_of(vectors), 1), 0, 0);
    const bool is_in_range = largest(call, vectors) < largest_safe_entry;
    if (is_in_range) {
        approximate(call)->diagonalize(call, vectors, values);
        solve_triangular(call, vectors, RBL_SIDE_LEFT, upper, RBL_FILL_UPPER, RBL_DIAG_NON_UNIT);
    }
    rbl_release_to(call, mark);
    return is_in_range;
}

/* N X lies in high + rest. `high` is an ordinary product, and `rest` encloses its error with each end rounded once. */
typedef struct {
    matrix high;
    interval_matrix rest;
} split_product;

static split_product multiply_closely(rbl_call *call, matrix n, matrix vectors) {
    const split_product product = {new_like(call, n), new_interval_like(call, n)};
    multiply_to_nearest(call, product.high, n, vectors);
    enclose_excess(call, product.rest, n, vectors, product.high);
    return product;
}

/* At least the largest row sum of |X|^T y, for a real y >= 0, without forming the product. */
static double bound_projected_row_sums(rbl_call *call, matrix sizes, matrix y) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sums = new_real_matrix(call, y.rows, 1), projected = filled(call, new_like(call, sums), 0);
    bound_row_sums(call, sums, y);
    add_product_up(call, projected, transposed(sizes), sums);
    const double bound = largest(call, projected);
    rbl_release_to(call, mark);
    return bound;
}

/* Returns f, which is at least the 2-norm of I - X^H N X. That matrix is Hermitian, so a bound of its row sums is a
   bound of its 2-norm. */
static double bound_defect(rbl_call *call, matrix vectors, matrix sizes, split_product nx) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix gram = new_interval_like(call, vectors);
    const matrix distance = new_like(call, sizes);
    enclose_product(call, gram, adjoint(vectors), nx.high);
    bound_distance(call, distance, gram, 1, 0);
    const double of_high = largest_row_sum(call, distance);
    bound_distance(call, distance, nx.rest, 0, 0);
    const double f = add_up(of_high, bound_projected_row_sums(call, sizes, distance));
    rbl_release_to(call, mark);
    return f;
}

/* A ball that holds X^H (M X - N X diag(mu)). It takes over the memory of nx. */
static ball_matrix enclose_projected_residuals(rbl_call *call, matrix m, matrix vectors, matrix sizes, matrix values,
                                               split_product nx) {
    const ball_matrix residuals = enclose_residuals(call, m, vectors, nx.high, values);
    const interval_matrix sum = nx.rest;
    const ball_matrix rest = {nx.high, new_like(call, sizes)};
    const matrix moduli = new_like(call, values);
    to_ball(call, rest, sum);
    bound_magnitude(call, moduli, 1, values, ABSENT);
    add_entrywise_product(call, (interval_matrix){.upper = residuals.radius}, point_interval(residuals.radius), 1,
                          rest.radius, transposed(moduli));
    add_entrywise_product(call, sum, point_interval(ABSENT), -1, rest.mid, transposed(values));
    add_ball(call, sum, sum, residuals);
    to_ball(call, residuals, sum);

    const ball_matrix projected = rest;
    enclose_product(call, sum, adjoint(vectors), residuals.mid);
    to_ball(call, projected, sum);
    add_product_up(call, projected.radius, transposed(sizes), residuals.radius);
    return projected;
}

/* Bounds for every Hermitian E with |E| <= rho. */
typedef struct {
    double norm;            /* of X^H E X */
    const double *diagonal; /* of that matrix, on the host */
} perturbation;

/* Takes the smaller of two bounds of the norm. The row sums of |X|^T rho |X| are closer if each vector has few large
   entries, and |X|^2 |rho| in norms is closer if the vectors are spread out. */
static perturbation measure_perturbation(rbl_call *call, matrix rho, matrix sizes, double squared_norm_of_x) {
    const matrix diagonal = filled(call, new_real_matrix(call, sizes.cols, 1), 0);
    double norm = 0;
    if (is_present(rho)) {
        const rbl_mark mark = rbl_mark_arena(call);
        const matrix spread = filled(call, new_like(call, sizes), 0);
        add_product_up(call, spread, rho, sizes);
        enclose_column_dots(call, (interval_matrix){.upper = diagonal}, sizes, spread);
        norm =
            fmin(bound_projected_row_sums(call, sizes, spread), mul_up(squared_norm_of_x, largest_row_sum(call, rho)));
        rbl_release_to(call, mark);
    }
    return (perturbation){norm, fetch(call, diagonal)};
}

/* The pairs of the midpoints M and N. Each v^H r is a diagonal entry of the projected residuals S, and `square` bounds
   the squared norm of a column of S. */
static eigenpairs measure_projected_pairs(rbl_call *call, matrix values, ball_matrix projected) {
    const interval_matrix projections = new_interval_like(call, values);
    add_ball(call, projections, point_interval(part_of(diagonal_of(projected.mid), 0)),
             (ball_matrix){ABSENT, diagonal_of(projected.radius)});
    return gather_pairs(call, values, projections, projected);
}

/* Lemma H2: widens the bounds of pair i, so that they hold for B^-1/2 A B^-1/2 with every A and B. */
static void widen_pair(eigenpairs p, int64_t i, perturbation of_a, perturbation of_b) {
    const double slack = add_up(of_a.diagonal[i], mul_up(fabs(p.mu[i]), of_b.diagonal[i]));
    const double length = add_up(sqrt_up(p.square[i]), add_up(of_a.norm, mul_up(fabs(p.mu[i]), of_b.norm)));
    p.least[i] = sub_down(p.least[i], slack);
    p.greatest[i] = add_up(p.greatest[i], slack);
    p.square[i] = over_norm_up(mul_up(length, length), p.defect);
}

hermitian_spectrum enclose_pencil_eigenvalues(rbl_call *call, ball_matrix a, ball_matrix b) {
    const int64_t n = a.mid.rows;
    const matrix values = filled(call, new_real_matrix(call, n, 1), 0), vectors = new_like(call, a.mid);
    if (!(largest(call, b.mid) < hopeless_entry) || !approximate_pairs(call, vectors, values, a.mid, b.mid))
        return (hermitian_spectrum){.failure = not_definite};
    const matrix sizes = new_real_matrix(call, n, n);
    bound_magnitude(call, sizes, 1, vectors, ABSENT);
    const bool has_radii = is_present(a.radius) || is_present(b.radius);
    const double squared_norm = has_radii ? bound_gram_norm(call, adjoint(vectors), 0) : INFINITY;
    const perturbation of_a = measure_perturbation(call, a.radius, sizes, squared_norm);
    const perturbation of_b = measure_perturbation(call, b.radius, sizes, squared_norm);

    const split_product nx = multiply_closely(call, b.mid, vectors);
    const double f = bound_defect(call, vectors, sizes, nx), defect = add_up(f, of_b.norm);
    const double stretch = f < 1 ? over_norm_up(of_b.norm, f) : INFINITY;
    if (!(defect < 1 && stretch < 1))
        return (hermitian_spectrum){.failure = not_definite};

    const ball_matrix projected = enclose_projected_residuals(call, a.mid, vectors, sizes, values, nx);
    const double weyl_radius = over_norm_up(add_up(bound_residual_norm(call, projected, values), of_a.norm), f);
    hermitian_spectrum s = {NULL, new_eigenvalue_bounds(call, n), vectors,
                            measure_projected_pairs(call, values, projected)};
    s.pairs.defect = defect;
    if (!are_in_order(call, s.pairs))
        return (hermitian_spectrum){.failure = "the approximate eigenvalues are not finite and in order"};
    if (!isfinite(weyl_radius))
        return (hermitian_spectrum){.failure = "the bounds of the eigenvalues overflow"};
    for (int64_t i = 0; i < n; i++) {
        s.bounds.lower[i] = -over_norm_up(-sub_down(s.pairs.mu[i], weyl_radius), stretch);
        s.bounds.upper[i] = over_norm_up(add_up(s.pairs.mu[i], weyl_radius), stretch);
        widen_pair(s.pairs, i, of_a, of_b);
    }
    sharpen_bounds(call, s.bounds, s.pairs, INFINITY);
    return s;
}
