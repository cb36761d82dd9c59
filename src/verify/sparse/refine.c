/* Iterative refinement of sparse solutions in two words. The residuals are rounded once, so the last one is bounded by
   about 2^-104 of the solution. Even a poor bound of the inverse then gives every digit. */
#include "verify/long_work.h"
#include "verify/sparse/system.h"

#include <math.h>

enum { MOST_REFINEMENTS = 40 };

/* Refinement ends when the residual is less than the first share of its own radius or the second of the solution, or
   when a step leaves more than the third of it. It counts as converged up to the fourth share of the solution. */
static const double share_of_radius = 0x1p-20, share_of_solution = 0x1p-102, stalled_share = 0.7,
                    converged_share = 0x1p-94;

/* Every matrix of the system is `lower` plus a member of `rest`. The split lets the large part of the residual be
   rounded once, which only a point matrix allows. */
typedef struct {
    rbl_sparse lower, rest;
} split_matrix;

static split_matrix split(rbl_call *call, const rbl_sparse *a) {
    split_matrix s = {*a, *a};
    s.lower.hi = a->lo;
    s.lower.is_point = true;
    if (a->is_point || a->entries == 0)
        return (split_matrix){.lower = s.lower};
    const matrix widths = new_real_matrix(call, a->entries, 1);
    measure_widths(call, widths, ABSENT, (interval_matrix){column_at(a->lo, a->entries), column_at(a->hi, a->entries)});
    s.rest.lo = new_zeros(call, a->entries, sizeof(double));
    s.rest.hi = widths.view.storage.data;
    return s;
}

static void subtract_image(rbl_call *call, interval_matrix residual, const split_matrix *a, matrix x) {
    subtract_sparse_product(call, residual, &a->lower, x, true);
    if (a->rest.entries > 0)
        subtract_sparse_product(call, residual, &a->rest, x, false);
}

/* The largest entries of a residual's midpoint and radius, and of the solution, all for the scaled matrix. */
typedef struct {
    double residual, radius, solution;
} sizes;

static sizes take_midpoints(matrix midpoints, interval_matrix residual, matrix x, const scaled_sparse *scaled) {
    const double *lo = numbers_of(residual.lower), *hi = numbers_of(residual.upper), *solution = numbers_of(x);
    double *mid = numbers_of(midpoints);
    sizes s = {0, 0, 0};
    for (int64_t i = 0; i < x.rows; i++) {
        mid[i] = lo[i] == hi[i] ? lo[i] : lo[i] / 2 + hi[i] / 2;
        s.residual = greater_of(s.residual, fabs(mid[i] * scaled->row_factors[i]));
        s.radius = greater_of(s.radius, fabs((hi[i] - mid[i]) * scaled->row_factors[i]));
        s.solution = greater_of(s.solution, fabs(solution[i] / scaled->column_factors[i]));
    }
    return s;
}

static bool refine_column(rbl_call *call, const sparse_system *system, const sparse_solver *solver,
                          const split_matrix *a, int64_t j) {
    const interval_matrix b = block_of_ends(system->b, 0, j, system->x1.rows, 1);
    const matrix x1 = filled(call, columns_of(system->x1, j, 1), 0), x2 = filled(call, columns_of(system->x2, j, 1), 0);
    const interval_matrix residual = new_interval_like(call, x1);
    const matrix correction = new_like(call, x1);
    sizes now = {INFINITY, 0, 0};
    copy_interval(call, residual, b);
    for (int step = 0; call_is_ok(call); step++) {
        const double before = now.residual;
        now = take_midpoints(correction, residual, x1, &solver->scaled);
        if (now.residual <= fmax(share_of_radius * now.radius, share_of_solution * now.solution) ||
            step == MOST_REFINEMENTS || (step > 1 && !(now.residual < stalled_share * before)))
            break;
        solve_approximately(call, solver, numbers_of(correction));
        if (!(largest(call, correction) + largest(call, x1) < 0x1p1023))
            break;
        add_to_two_words(call, x1, x2, correction);
        copy_interval(call, residual, b);
        subtract_image(call, residual, a, x1);
        if (step > 0) /* x2 is zero after the first step */
            subtract_image(call, residual, a, x2);
        else
            fill(call, x2, 0, 0);
    }
    bound_distance(call, columns_of(system->residuals, j, 1), residual, 0, 0);
    return now.residual <= fmax(now.radius, converged_share * now.solution);
}

bool refine_solutions(rbl_call *call, const sparse_system *system, const sparse_solver *solver) {
    const rbl_mark mark = rbl_mark_arena(call);
    const split_matrix a = split(call, &system->given);
    bool has_converged = true;
    for (int64_t j = 0; j < system->x1.cols && call_is_ok(call); j++) {
        report_progress(call, "refining the solution", (double)j / (double)system->x1.cols);
        const rbl_mark of_column = rbl_mark_arena(call);
        has_converged &= refine_column(call, system, solver, &a, j);
        rbl_release_to(call, of_column);
    }
    rbl_release_to(call, mark);
    return has_converged;
}
