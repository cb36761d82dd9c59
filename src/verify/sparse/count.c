/* Counts the eigenvalues below a number (lemma S6). One factorization gives an upper bound of the count, and a second
   gives a lower bound. */
#include "verify/sparse/inertia.h"

#include <math.h>

enum { MOST_SHIFTS = 6 };

/* Encloses sign (a - t b). A null b is I. */
static rbl_sparse shifted_pencil(rbl_call *call, int sign, const rbl_sparse *a, double t, const rbl_sparse *b) {
    const double factor = sign < 0 ? t : -t;
    assembly sum = begin_assembly(call, a->rows);
    while (begin_sweep(&sum)) {
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            add_term(&sum, e.row, e.column, sign, e.lo, e.hi);
        if (b && t != 0)
            for (entry e = first_entry(b); e.row < b->rows; e = next_entry(b, e))
                add_term(&sum, e.row, e.column, factor, e.lo, e.hi);
        for (int64_t i = 0; i < a->rows && !b; i++)
            add_term(&sum, i, i, factor, 1, 1);
    }
    return end_assembly(&sum);
}

/* The shift must exceed the norm of the factorization's residual. It should not be much larger, since eigenvalues below
   the shift count as not positive. But at a zero pivot the residual is inversely proportional to the shift, and then
   the best shift is near their geometric mean. */
static double next_shift(double shift, double residual, int attempt) {
    if (!isfinite(residual))
        return 1000 * shift;
    return attempt == 0 && residual > 0x1p-22 ? fmin(4 * sqrt(shift * residual), 0x1p-20)
                                              : (attempt < 2 ? 1.1 : 4) * residual + 2 * shift;
}

int64_t bound_nonpositive_eigenvalues(rbl_call *call, int sign, const rbl_sparse *a, double t, const rbl_sparse *b) {
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_sparse unscaled = shifted_pencil(call, sign, a, t, b), m = scale_by_largest_entries(call, &unscaled).a;
    symmetric_factors *factors = analyze_symmetric(call, &m, LDL);
    inertia_bound bound = {0, -INFINITY};
    double shift = small_shift / 16;
    for (int attempt = 0; attempt < MOST_SHIFTS && factors && shift < 4 && !(bound.floor > 0); attempt++) {
        factor_symmetric(call, factors, shift);
        bound = bound_inertia(call, &m, factors, m.rows);
        shift = next_shift(shift, shift - bound.floor, attempt);
    }
    free_symmetric(factors);
    rbl_release_to(call, mark);
    return bound.floor > 0 && call_is_ok(call) ? bound.exceptions : -1;
}

int64_t count_sparse_eigenvalues(rbl_call *call, const rbl_sparse *a, const rbl_sparse *b, const double t[2]) {
    const int64_t most_below = bound_nonpositive_eigenvalues(call, 1, a, t[1], b);
    if (most_below <= 0)
        return most_below;
    const int64_t most_above = bound_nonpositive_eigenvalues(call, -1, a, t[0], b);
    return most_above >= 0 && most_below + most_above == a->rows ? most_below : -1;
}
