/* Chooses the route of a sparse solve. Every route starts from an approximate solution and a bound of its residual,
   and they are tried from the cheapest and sharpest to the most general. */
#include "verify/sparse/system.h"

#include <math.h>

/* At least the 2-norm of R times column j of the residuals. The entries are divided by their largest first, since their
   squares might underflow. */
static double bound_residual_norm(rbl_call *call, const sparse_system *system, const scaled_sparse *scaled, int64_t j) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix residual = columns_of(system->residuals, j, 1), sizes = new_like(call, residual);
    double norm = INFINITY;
    bound_magnitude(call, sizes, 1, column_at(scaled->row_factors, sizes.rows), ABSENT);
    add_entrywise_product(call, (interval_matrix){.upper = sizes}, point_interval(ABSENT), 1, residual, sizes);
    const double unit = fmax(largest(call, sizes), 0x1p-1000);
    if (isfinite(unit)) {
        bound_magnitude(call, sizes, div_up(1, unit), sizes, ABSENT);
        bound_column_norms(call, column_at(&norm, 1), (ball_matrix){sizes, ABSENT});
    }
    rbl_release_to(call, mark);
    return mul_up(norm, unit);
}

/* The bound of the least singular value that would keep each error below half an ulp of its column's largest entry. */
static double singular_value_needed(rbl_call *call, const sparse_system *system, const scaled_sparse *scaled) {
    const double factor = largest(call, column_at(scaled->column_factors, scaled->a.rows));
    double needed = 0;
    for (int64_t j = 0; j < system->x1.cols; j++) /* fmax passes over the NaN of a zero solution */
        needed = fmax(needed, 0x1p54 * factor * bound_residual_norm(call, system, scaled, j) /
                                  largest(call, columns_of(system->x1, j, 1)));
    return needed;
}

/* Lemma S3: sets the errors from a lower bound of the least singular value of the scaled matrix. Returns whether that
   bound is positive, since otherwise nothing is proved. */
static bool bound_errors_by_norm(rbl_call *call, const sparse_system *system, const scaled_sparse *scaled,
                                 double singular_value) {
    for (int64_t j = 0; j < system->x1.cols && singular_value > 0; j++)
        bound_magnitude(call, columns_of(system->errors, j, 1),
                        div_up(bound_residual_norm(call, system, scaled, j), singular_value),
                        column_at(scaled->column_factors, scaled->a.rows), ABSENT);
    return singular_value > 0 && call_is_ok(call);
}

static bool has_intervals(const sparse_system *system) {
    return !system->given.is_point || is_present(system->b.upper);
}

/* Refinement usually converges with the factor of a slightly shifted matrix too, and the proof can then reuse that
   factorization. If it does not converge, the matrix is factored without a shift. */
static bool refine_by_cholesky(rbl_call *call, const sparse_system *system, const sparse_solver *solver,
                               bool wants_shift) {
    if (wants_shift && factor_symmetric(call, solver->cholesky, small_shift) && refine_solutions(call, system, solver))
        return true;
    if (!factor_symmetric(call, solver->cholesky, 0))
        return false;
    refine_solutions(call, system, solver);
    return true;
}

static bool prove_symmetric(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced,
                            rbl_route *route) {
    const rbl_mark mark = rbl_mark_arena(call);
    const sparse_solver solver = {*balanced, .cholesky = analyze_symmetric(call, &balanced->a, CHOLESKY)};
    const bool is_m_matrix = system->parts == 1 && has_signs_of_m_matrix(&balanced->a);
    /* For interval data the comparison matrix gives narrower results than a norm, since it bounds each entry apart. */
    const bool tries_comparison = is_m_matrix || has_intervals(system);
    bool is_proved = false;
    if (solver.cholesky && refine_by_cholesky(call, system, &solver, !tries_comparison)) {
        *route = RBL_ROUTE_H_MATRIX;
        is_proved =
            tries_comparison && bound_errors_by_comparison(call, system, balanced, is_m_matrix ? &solver : NULL);
        if (!is_proved) {
            *route = RBL_ROUTE_CHOLESKY;
            const double enough = singular_value_needed(call, system, balanced);
            is_proved = bound_errors_by_norm(call, system, balanced,
                                             bound_least_eigenvalue(call, &balanced->a, solver.cholesky, enough));
        }
    }
    free_symmetric(solver.cholesky);
    rbl_release_to(call, mark);
    return is_proved;
}

static bool prove_by_diagonal(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced,
                              const sparse_solver *solver, rbl_route *route) {
    const bool is_m_matrix = system->parts == 1 && has_signs_of_m_matrix(&balanced->a);
    *route = RBL_ROUTE_H_MATRIX;
    if (bound_errors_by_comparison(call, system, balanced, is_m_matrix ? solver : NULL))
        return true;
    *route = RBL_ROUTE_CHOLESKY;
    const double enough = singular_value_needed(call, system, balanced);
    return bound_errors_by_norm(call, system, balanced, bound_by_symmetric_part(call, &balanced->a, enough));
}

/* Proves the errors with the help of an LU factorization. If `balanced` is given, it first tries the cheaper routes
   that need a large diagonal. `is_careful` chooses a matching and partial pivoting, which cost more and are more
   stable. */
static bool prove_general(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced, bool is_careful,
                          rbl_route *route) {
    const rbl_mark mark = rbl_mark_arena(call);
    sparse_solver solver = {.scaled = equilibrate_sparse(call, &system->merged, is_careful)};
    solver.lu = factor_sparse_lu(call, &solver.scaled.a, is_careful ? PARTIAL_PIVOTING : THRESHOLD_PIVOTING);
    const bool is_refined = solver.lu && (refine_solutions(call, system, &solver) || is_careful);
    bool is_proved = is_refined && balanced && prove_by_diagonal(call, system, balanced, &solver, route);
    if (!is_proved) {
        *route = RBL_ROUTE_INERTIA;
        is_proved =
            is_refined && bound_errors_by_norm(call, system, &solver.scaled, bound_by_augmented_matrix(call, &solver));
    }
    free_lu(solver.lu);
    rbl_release_to(call, mark);
    return is_proved;
}

static bool prove_errors(rbl_call *call, const sparse_system *system, rbl_route *route) {
    const rbl_mark mark = rbl_mark_arena(call);
    const scaled_sparse balanced = scale_by_diagonal(call, &system->merged, system->parts, true);
    const bool has_diagonal = balanced.a.rows > 0, is_own_transpose = has_diagonal && is_symmetric(call, &balanced.a);
    const bool is_proved =
        (is_own_transpose && prove_symmetric(call, system, &balanced, route)) ||
        prove_general(call, system, has_diagonal && !is_own_transpose ? &balanced : NULL, false, route);
    rbl_release_to(call, mark);
    return is_proved;
}

/* Returns whether the bounds are finite, and so proved. */
static bool enclose(rbl_call *call, interval_matrix x, const sparse_system *system) {
    if (x.lower.cols == 0)
        return true;
    add_ball(call, x, point_interval(ABSENT), (ball_matrix){system->x2, system->errors});
    add_intervals(call, x, point_interval(system->x1), x);
    return is_bounded(call, x);
}

/* A bound through the least singular value depends on the scaling. So if x is wide, a second proof with the careful
   scaling may gain many digits. */
static void sharpen(rbl_call *call, interval_matrix x, const sparse_system *system) {
    const double share = has_intervals(system) ? 0x1p-26 : 0x1p-52;
    if (x.lower.cols == 0 || largest(call, system->errors) <= share * largest(call, system->x1) || !call_is_ok(call))
        return;
    rbl_route route;
    const interval_matrix other = new_interval_like(call, x.lower);
    if (prove_general(call, system, NULL, true, &route) && enclose(call, other, system))
        intersect(call, x, other);
    /* The first proof stands if the machine has no room for a second. But a workspace limit must change no result. */
    if (call->status == RBL_OUT_OF_MEMORY && !call->handle->workspace_limit)
        call->status = RBL_OK;
}

bool enclose_sparse_solutions(rbl_call *call, interval_matrix x, sparse_system system, rbl_route *route) {
    const rbl_mark mark = rbl_mark_arena(call);
    system.x1 = new_like(call, x.lower);
    system.x2 = new_like(call, x.lower);
    system.residuals = new_like(call, x.lower);
    system.errors = new_like(call, x.lower);
    bool is_proved = prove_errors(call, &system, route) && enclose(call, x, &system);
    if (!is_proved)
        is_proved = prove_general(call, &system, NULL, true, route) && enclose(call, x, &system);
    else if (*route == RBL_ROUTE_INERTIA)
        sharpen(call, x, &system);
    rbl_release_to(call, mark);
    return is_proved && call_is_ok(call);
}
