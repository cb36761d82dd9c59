/* Lower bounds of the least singular value of a sparse matrix. Each bounds an eigenvalue of a related symmetric matrix
   (lemmas S3 and S4). */
#include "verify/sparse/inertia.h"

#include <math.h>

double bound_by_symmetric_part(rbl_call *call, const rbl_sparse *a, double enough) {
    const rbl_mark mark = rbl_mark_arena(call);
    assembly sum = begin_assembly(call, a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e)) {
            add_term(&sum, e.row, e.column, 0.5, e.lo, e.hi);
            add_term(&sum, e.column, e.row, 0.5, e.lo, e.hi);
        }
    const rbl_sparse part = end_assembly(&sum);
    symmetric_factors *factors = analyze_symmetric(call, &part, CHOLESKY);
    const double bound = factors ? bound_least_eigenvalue(call, &part, factors, enough) : 0;
    free_symmetric(factors);
    rbl_release_to(call, mark);
    return bound;
}

/* [G + G^T, G^T - G; G - G^T, -G - G^T] / 2 with its halves interleaved, where G is a in the order of its pivots. Each
   pivot of G then gives two of opposite signs, so this matrix can be factored in the order that it has. */
static rbl_sparse augment(rbl_call *call, const rbl_sparse *a, const int64_t *of_rows, const int64_t *of_columns) {
    assembly sum = begin_assembly(call, 2 * a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            for (int corner = 0; corner < 4; corner++) {
                const int64_t i = 2 * of_rows[e.row] + corner / 2, j = 2 * of_columns[e.column] + corner % 2;
                const double sign = corner % 2 ? -1 : 1;
                if (i == j) {
                    add_term(&sum, i, i, sign, e.lo, e.hi);
                } else if (i / 2 != j / 2) {
                    add_term(&sum, i, j, sign / 2, e.lo, e.hi);
                    add_term(&sum, j, i, sign / 2, e.lo, e.hi);
                }
            }
    return end_assembly(&sum);
}

static double bound_in_order(rbl_call *call, const sparse_solver *solver, const int64_t *of_rows,
                             const int64_t *of_columns) {
    const int64_t n = solver->scaled.a.rows;
    const double estimate = estimate_least_singular_value(call, solver);
    if (!(estimate > 0x1p-54 && isfinite(estimate))) /* the shift could not exceed any residual */
        return 0;
    const rbl_sparse m = augment(call, &solver->scaled.a, of_rows, of_columns);
    symmetric_factors *factors = analyze_symmetric(call, &m, LDL_IN_ORDER);
    static const double fractions[] = {0.75, 0.25, 0.03};
    inertia_bound bound = {0, -INFINITY};
    for (size_t i = 0; i < sizeof fractions / sizeof *fractions && factors && isinf(bound.floor); i++)
        if (factor_symmetric(call, factors, fractions[i] * estimate))
            bound = bound_inertia(call, &m, factors, n);
    free_symmetric(factors);
    return fmax(bound.floor, 0);
}

double bound_by_augmented_matrix(rbl_call *call, const sparse_solver *solver) {
    const int64_t n = solver->scaled.a.rows;
    const rbl_mark mark = rbl_mark_arena(call);
    int64_t *pivots = new_zeros(call, 2 * n, sizeof *pivots);
    double bound = 0;
    if (pivots) {
        list_pivots(call, solver->lu, pivots, pivots + n);
        const int64_t *of_rows = positions_in(call, pivots, n), *of_columns = positions_in(call, pivots + n, n);
        if (of_rows && of_columns)
            bound = bound_in_order(call, solver, of_rows, of_columns);
    }
    rbl_release_to(call, mark);
    return bound;
}
