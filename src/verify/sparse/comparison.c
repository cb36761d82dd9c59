/* Bounds the error of a sparse solve for H-matrices (lemma S5). If the comparison matrix C has C v >= w > 0 for some v
   > 0, then A is nonsingular and |A^-1| <= C^-1. */
#include "verify/long_work.h"
#include "verify/sparse/system.h"

#include <math.h>

enum { MOST_VECTORS = 3 /* that are tried as v */ };

/* An interval of this relative width counts as a point with rounding errors. */
static const double rounding_width = 0x1p-40;

bool has_signs_of_m_matrix(const rbl_sparse *a) {
    for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
        if ((e.row != e.column && e.hi > 0) || e.hi - e.lo > rounding_width * magnitude_of(e))
            return false;
    return true;
}

/* The comparison matrix has the least moduli on the diagonal, and minus the greatest moduli elsewhere. For a complex
   entry, the assembly sums the squares of both parts, and the root is taken afterwards. */
static rbl_sparse comparison_matrix(rbl_call *call, const rbl_sparse *a, int parts) {
    const int in_part = parts - 1;
    assembly sum = begin_assembly(call, a->rows / parts);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e)) {
            const int64_t i = e.row >> in_part, j = e.column >> in_part;
            const double size = i == j ? mignitude_of(e) : magnitude_of(e), factor = parts == 2 ? size : 1;
            if ((e.row & in_part) == 0)
                add_term(&sum, i, j, i == j ? factor : -factor, size, size);
        }
    rbl_sparse c = end_assembly(&sum);
    double *lower = (double *)c.lo;
    for (entry e = first_entry(&c); e.row < c.rows && parts == 2; e = next_entry(&c, e))
        lower[e.place] = e.row == e.column ? sqrt_down(e.lo) : -sqrt_up(-e.lo);
    c.hi = c.lo;
    c.is_point = true;
    return c;
}

typedef struct {
    rbl_sparse c;
    const sparse_solver *solver;
    const scaled_sparse *balanced; /* null if the solver is for c, and otherwise the scaling from its matrix to c */
    matrix v, w;
} comparison;

/* x becomes about |C^-1 x|. Returns whether that is finite. */
static bool solve_comparison(rbl_call *call, const comparison *p, matrix x) {
    if (!call_is_ok(call))
        return false;
    double *numbers = numbers_of(x);
    for (int64_t i = 0; i < x.rows && p->balanced; i++)
        numbers[i] /= p->balanced->row_factors[i];
    solve_approximately(call, p->solver, numbers);
    for (int64_t i = 0; i < x.rows; i++)
        numbers[i] = fabs(p->balanced ? numbers[i] / p->balanced->column_factors[i] : numbers[i]);
    return isfinite(largest(call, x));
}

/* Looks for v > 0 with C v >= w > 0. The first v is about C^-1 times all ones. Each further try is a step of inverse
   iteration, toward the vector for which the least (C v)_i / v_i is greatest. */
static bool find_positive_vector(rbl_call *call, const comparison *p) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix minus_image = {new_like(call, p->v), p->w};
    bool is_found = false;
    fill(call, p->v, 1, 0);
    for (int attempt = 0; attempt < MOST_VECTORS && !is_found && solve_comparison(call, p, p->v); attempt++) {
        copy_matrix(call, minus_image.lower, filled(call, minus_image.upper, 0));
        subtract_sparse_product(call, minus_image, &p->c, p->v, false);
        double *v = numbers_of(p->v), *w = numbers_of(p->w);
        is_found = call_is_ok(call);
        for (int64_t i = 0; i < p->v.rows; i++) {
            w[i] = -w[i];
            is_found &= v[i] > 0 && w[i] > 0;
        }
    }
    rbl_release_to(call, mark);
    return is_found;
}

/* Sets e >= y + t v, where t w >= g - C y. Then e >= C^-1 g for any y >= 0, and it is close if y is about C^-1 g. An
   absent y is zero. */
static void bound_inverse_image(rbl_call *call, matrix e, const comparison *p, matrix g, matrix y) {
    const interval_matrix rest = new_interval_like(call, g);
    copy_to_both_ends(call, rest, g);
    if (is_present(y))
        subtract_sparse_product(call, rest, &p->c, y, true);
    for (int64_t i = 0; i < g.rows && call_is_ok(call); i++)
        if (numbers_of(rest.upper)[i] < 0)
            numbers_of(rest.upper)[i] = 0;
    const double t = largest_ratio(call, rest.upper, p->w);
    if (isfinite(t))
        bound_magnitude(call, e, t, p->v, y);
    else
        fill(call, e, INFINITY, 0);
}

/* The real or the imaginary parts of a column in real form. For a real problem it is the whole column. */
static matrix one_part(matrix x, int parts, int part) {
    return parts == 2 ? alternate_rows(x, part) : x;
}

static void bound_column(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced,
                         const comparison *p, int64_t j) {
    const int parts = system->parts;
    const matrix errors = columns_of(system->errors, j, 1), x = columns_of(system->x1, j, 1);
    const matrix g = filled(call, new_like(call, p->v), 0), e = new_like(call, g), y = new_like(call, g);
    /* The factors of the rows differ from those of the columns only in their signs, so these serve for both. */
    const matrix factors = one_part(column_at(balanced->column_factors, x.rows), parts, 0);
    for (int part = 0; part < parts; part++)
        add_entrywise_product(call, (interval_matrix){.upper = g}, point_interval(g), 1,
                              one_part(columns_of(system->residuals, j, 1), parts, part), factors);
    for (int is_second = 0; is_second < 2; is_second++) {
        copy_matrix(call, y, g);
        if (is_second && (largest_ratio(call, errors, x) < invisible_error || !solve_comparison(call, p, y)))
            return;
        bound_inverse_image(call, e, p, g, is_second ? y : ABSENT);
        add_entrywise_product(call, (interval_matrix){.upper = e}, point_interval(ABSENT), 1, e, factors);
        for (int part = 0; part < parts; part++)
            (is_second ? keep_smaller : copy_matrix)(call, one_part(errors, parts, part), e);
    }
}

bool bound_errors_by_comparison(rbl_call *call, const sparse_system *system, const scaled_sparse *balanced,
                                const sparse_solver *solver) {
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_sparse c = comparison_matrix(call, &balanced->a, system->parts);
    sparse_solver own = {.scaled.a = c};
    if (!solver && is_symmetric(call, &c))
        own.cholesky = analyze_symmetric(call, &c, CHOLESKY);
    else if (!solver)
        own.lu = factor_sparse_lu(call, &c, NO_PIVOTING);
    const comparison p = {c, solver ? solver : &own, solver ? balanced : NULL, new_real_matrix(call, c.rows, 1),
                          new_real_matrix(call, c.rows, 1)};
    const bool is_factored = solver || own.lu || (own.cholesky && factor_symmetric(call, own.cholesky, 0));
    const bool holds =
        is_factored && isfinite(largest(call, column_at(c.lo, c.entries))) && find_positive_vector(call, &p);
    for (int64_t j = 0; j < system->errors.cols && holds && call_is_ok(call); j++) {
        report_progress(call, "bounding the error", (double)j / (double)system->errors.cols);
        const rbl_mark of_column = rbl_mark_arena(call);
        bound_column(call, system, balanced, &p, j);
        rbl_release_to(call, of_column);
    }
    free_symmetric(own.cholesky);
    free_lu(own.lu);
    rbl_release_to(call, mark);
    return holds && call_is_ok(call);
}
