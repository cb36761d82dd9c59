/* Scales sparse matrices, solves with their approximate factors, and estimates their least singular value. */
#include "verify/approximate/sparse_solver.h"

#include "sparse/matrix.h"
#include "verify/approximate/matching.h"
#include "verify/long_work.h"

#include <math.h>

enum { FARTHEST_EXPONENT = 500, INVERSE_ITERATIONS = 8 };

/* Returns 2^-exponent, limited to the range of the factors of a scaled_sparse. An infinite exponent, which is the
   logarithm of zero, gives 1. */
static double factor_for(double exponent) {
    return isfinite(exponent) ? ldexp(1, -(int)greater_of(-FARTHEST_EXPONENT, lesser_of(exponent, FARTHEST_EXPONENT)))
                              : 1;
}

static double inverse_root(double size) {
    return factor_for(floor(logb(size) / 2));
}

scaled_sparse scale_by_diagonal(rbl_call *call, const rbl_sparse *a, int parts, bool flips_signs) {
    double *rows = new_zeros(call, a->rows, sizeof *rows), *columns = new_zeros(call, a->rows, sizeof *columns);
    if (!call_is_ok(call))
        return (scaled_sparse){0};
    const int64_t without_part = -parts;
    for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e)) {
        if ((e.row & without_part) == (e.column & without_part))
            columns[e.row] = greater_of(columns[e.row], mignitude_of(e));
        if (e.row == e.column)
            rows[e.row] = e.hi;
    }
    for (int64_t i = 0; i < a->rows; i++) {
        if (columns[i] == 0)
            return (scaled_sparse){0};
        columns[i] = i % parts ? columns[i - 1] : inverse_root(columns[i]);
        rows[i] = flips_signs && rows[i] < 0 ? -columns[i] : columns[i];
    }
    return scale_sparse(call, a, rows, columns);
}

static double *new_row_maxima(rbl_call *call, const rbl_sparse *a) {
    double *maxima = new_zeros(call, a->rows, sizeof *maxima);
    for (entry e = first_entry(a); e.row < a->rows && maxima; e = next_entry(a, e))
        maxima[e.row] = greater_of(maxima[e.row], magnitude_of(e));
    return maxima;
}

scaled_sparse scale_by_largest_entries(rbl_call *call, const rbl_sparse *a) {
    double *factors = new_row_maxima(call, a);
    for (int64_t i = 0; i < a->rows && factors; i++)
        factors[i] = inverse_root(factors[i]);
    return scale_sparse(call, a, factors, factors);
}

/* Raises the logarithms of the rows' divisors until each row has the largest entry of a different column. */
static void level_by_matching(rbl_call *call, double *levels, const rbl_sparse *a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_sparse t = rbl_transposed_sparse(call, a);
    const pattern p = {a->rows, (int64_t *)t.row_ptr, rbl_temporary(call, a->entries * sizeof *p.entries)};
    int64_t *row_of = rbl_temporary(call, p.n * sizeof *row_of);
    if (call_is_ok(call)) {
        for (entry e = first_entry(&t); e.row < p.n; e = next_entry(&t, e)) {
            const double size = lesser_of(greater_of(magnitude_of(e), 0x1p-1074), 0x1p1023);
            p.entries[e.place] = (pattern_entry){(int32_t)e.column, (int32_t)floor(STEPS_PER_BIT * log2(size))};
        }
        for (int64_t i = 0; i < p.n; i++)
            levels[i] = isfinite(levels[i]) ? levels[i] * STEPS_PER_BIT : 0;
        report_progress(call, "scaling", 0);
        match_entries(call, row_of, levels, p);
        for (int64_t i = 0; i < p.n; i++)
            levels[i] = round(levels[i] / STEPS_PER_BIT);
    }
    rbl_release_to(call, mark);
}

scaled_sparse equilibrate_sparse(rbl_call *call, const rbl_sparse *a, bool by_matching) {
    double *rows = new_row_maxima(call, a), *columns = new_zeros(call, a->rows, sizeof *columns);
    if (!call_is_ok(call))
        return (scaled_sparse){0};
    for (int64_t i = 0; i < a->rows; i++)
        rows[i] = logb(rows[i]);
    if (by_matching)
        level_by_matching(call, rows, a);
    for (int64_t i = 0; i < a->rows; i++)
        rows[i] = factor_for(rows[i]);
    for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
        columns[e.column] = greater_of(columns[e.column], rows[e.row] * magnitude_of(e));
    for (int64_t j = 0; j < a->rows; j++)
        columns[j] = factor_for(logb(columns[j]));
    return scale_sparse(call, a, rows, columns);
}

static void solve_scaled(rbl_call *call, const sparse_solver *solver, rbl_op op, double *x) {
    if (solver->lu)
        solve_by_lu(call, solver->lu, op, x);
    else
        solve_by_cholesky(call, solver->cholesky, x);
}

void solve_approximately(rbl_call *call, const sparse_solver *solver, double *x) {
    const scaled_sparse *s = &solver->scaled;
    if (!call_is_ok(call))
        return;
    for (int64_t i = 0; i < s->a.rows && s->row_factors; i++)
        x[i] *= s->row_factors[i];
    solve_scaled(call, solver, RBL_OP_N, x);
    for (int64_t i = 0; i < s->a.rows && s->column_factors; i++)
        x[i] *= s->column_factors[i];
}

/* Returns the length that x had. */
static double normalize(double *x, int64_t n) {
    double square = 0;
    for (int64_t i = 0; i < n; i++)
        square += x[i] * x[i];
    const double length = sqrt(square);
    for (int64_t i = 0; i < n; i++)
        x[i] /= length;
    return length;
}

double estimate_least_singular_value(rbl_call *call, const sparse_solver *solver) {
    const int64_t n = solver->scaled.a.rows;
    const rbl_mark mark = rbl_mark_arena(call);
    double *x = rbl_temporary(call, n * sizeof *x), growth = INFINITY;
    for (uint64_t i = 0, hash = 1; i < (uint64_t)n && x; i++) {
        hash = hash * 6364136223846793005U + 1442695040888963407U; /* Knuth's generator */
        x[i] = (double)(hash >> 11) * 0x1p-53 - 0.25;
    }
    for (int step = 0; step < INVERSE_ITERATIONS && x && call_is_ok(call); step++) {
        report_progress(call, "choosing a shift", (double)step / INVERSE_ITERATIONS);
        solve_scaled(call, solver, step % 2 ? RBL_OP_T : RBL_OP_N, x);
        growth = normalize(x, n);
    }
    rbl_release_to(call, mark);
    return 1 / growth;
}
