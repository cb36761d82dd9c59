/* Chooses the exponents that scale the rows of a square matrix. A level is the logarithm of the number that a row or
   column is divided by, in units of 1 / STEPS_PER_BIT bits. */
#include "verify/approximate/equilibrate.h"

#include "verify/approximate/matching.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_CHANGE = 8,       /* bits by which one row must move against another for a scaling to count as new */
    LARGEST_EXPONENT = 3000 /* keeps the columns' exponents below RBL_EXPONENT_BIAS too */
};

/* Sets the level of each row to the logarithm of its largest entry. With `columns_first`, each column is first divided
   by its largest entry. */
static void level_by_largest(double *levels, pattern p, bool columns_first) {
    for (int64_t i = 0; i < p.n; i++)
        levels[i] = -2 * STEPS_PER_BIT * LARGEST_EXPONENT;
    for (int64_t j = 0; j < p.n; j++) {
        double of_column = columns_first ? -INFINITY : 0;
        /* GCC 12 for aarch64 crashes on a loop that has 32-bit integers and reduces with fmax. */
        for (int64_t k = p.starts[j]; k < p.starts[j + 1] && columns_first; k++)
            if (p.entries[k].logarithm > of_column)
                of_column = p.entries[k].logarithm;
        for (int64_t k = p.starts[j]; k < p.starts[j + 1]; k++)
            levels[p.entries[k].row] = fmax(levels[p.entries[k].row], p.entries[k].logarithm - of_column);
    }
}

/* One row or column in the conjugate gradient method. */
typedef struct {
    double entries, level, residual, direction, image;
} line;

static double mean_residual(const line *x) {
    return x->entries > 0 ? x->residual / x->entries : 0;
}

/* Multiplies the directions by the matrix of the normal equations, and returns their quadratic form. */
static double find_images(line *rows, line *columns, pattern p) {
    double form = 0;
    for (int64_t i = 0; i < p.n; i++)
        rows[i].image = columns[i].image = 0;
    for (int64_t j = 0; j < p.n; j++)
        for (int64_t k = p.starts[j]; k < p.starts[j + 1]; k++) {
            const double sum = rows[p.entries[k].row].direction + columns[j].direction;
            rows[p.entries[k].row].image += sum;
            columns[j].image += sum;
            form += sum * sum;
        }
    return form;
}

/* Curtis and Reid's scaling: fits each logarithm by the level of its row plus that of its column, in the least-squares
   sense, by conjugate gradients. Dividing rows and columns in turn by their geometric means has the same limit, but
   takes n^2 rounds where this takes n. */
static void level_by_geometric_means(rbl_call *call, double *levels, pattern p) {
    line *const rows = rbl_host_temporary(call, 2 * p.n * sizeof *rows);
    if (!call_is_ok(call))
        return;
    line *const columns = rows + p.n, *const end = columns + p.n;
    memset(rows, 0, 2 * p.n * sizeof *rows);
    for (int64_t j = 0; j < p.n; j++)
        for (int64_t k = p.starts[j]; k < p.starts[j + 1]; k++)
            for (int side = 0; side < 2; side++) {
                line *x = side ? &columns[j] : &rows[p.entries[k].row];
                x->entries++;
                x->residual += p.entries[k].logarithm;
            }
    double previous = INFINITY;
    for (int64_t round = 0; round < 4 * p.n; round++) {
        double unsettled = 0;
        for (const line *x = rows; x < end; x++)
            unsettled += x->residual * mean_residual(x);
        if (!(unsettled > 1e-4))
            break;
        for (line *x = rows; x < end; x++)
            x->direction = mean_residual(x) + unsettled / previous * x->direction;
        const double step = unsettled / find_images(rows, columns, p);
        for (line *x = rows; x < end; x++) {
            x->level += step * x->direction;
            x->residual -= step * x->image;
        }
        previous = unsettled;
    }
    for (int64_t i = 0; i < p.n; i++)
        levels[i] = round(fmax(-0x1p30, fmin(rows[i].level, 0x1p30)));
}

/* Returns whether the chosen exponents differ enough from those of BY_LARGEST_ENTRIES to be worth a try. */
static bool choose_exponents(rbl_call *call, int *chosen, interval_matrix a, equilibration way) {
    const pattern p = pattern_of(call, a);
    double *levels = rbl_host_temporary(call, 2 * p.n * sizeof *levels);
    int64_t *row_of = rbl_host_temporary(call, p.n * sizeof *row_of);
    if (!call_is_ok(call))
        return false;
    if (way == BY_MATCHING)
        level_by_largest(levels, p, true);
    else
        level_by_geometric_means(call, levels, p);
    if (!match_entries(call, row_of, levels, p))
        return false;

    double *first_levels = levels + p.n, least = INFINITY, greatest = -INFINITY;
    level_by_largest(first_levels, p, false);
    for (int64_t i = 0; i < p.n; i++) {
        const double change = levels[i] - first_levels[i];
        least = change < least ? change : least; /* not fmin or fmax, as above */
        greatest = change > greatest ? change : greatest;
        chosen[i] = (int)fmax(-LARGEST_EXPONENT, fmin(round(levels[i] / STEPS_PER_BIT), LARGEST_EXPONENT));
    }
    return greatest - least >= LEAST_CHANGE * STEPS_PER_BIT;
}

exponents equilibrate_rows(rbl_call *call, interval_matrix a, equilibration way) {
    if (way == BY_LARGEST_ENTRIES)
        return row_exponents(call, a);
    int *chosen = rbl_host_temporary(call, a.lower.rows * sizeof *chosen);
    const rbl_mark mark = rbl_mark_arena(call);
    const bool is_new = choose_exponents(call, chosen, a, way);
    rbl_release_to(call, mark);
    return is_new ? new_exponents(call, chosen, a.lower.rows, 1, 0) : NO_EXPONENTS;
}
