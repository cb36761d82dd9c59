/* Chooses the diagonal similarity that balances a matrix. It works on logarithms, since the factors for a long chain of
   couplings may pass the range of binary64. */
#include "verify/approximate/balance.h"

#include "arith/directed.h"

#include <float.h>
#include <math.h>

enum { LEAST_SWEEPS = 10, MOST_SWEEPS = 4000, ENTRIES_TO_VISIT = 1 << 25, FARTHEST_SHIFT = 1 << 16 };

/* The sweeps end when no exponent moves by more than this. */
static const double least_step = 0x1p-6;

typedef struct {
    const double *logs, *transposed; /* kept in both layouts, so that rows and columns are both contiguous */
    int64_t n;
    const int64_t *blocks; /* only the entries inside a block count; null for one block */
} graph;

/* The largest scaled entry of column j, or of row j, without the diagonal one. */
static double line_maximum(graph g, const double *x, int64_t j, bool is_row) {
    const double sign = is_row ? -1 : 1, *line = (is_row ? g.transposed : g.logs) + j * g.n;
    double greatest = -INFINITY;
    for (int64_t i = 0; i < g.n; i++)
        if (i != j && (!g.blocks || g.blocks[i] == g.blocks[j]))
            greatest = greater_of(greatest, line[i] - sign * x[i]);
    return greatest + sign * x[j];
}

static double sum_of_maxima(graph g, const double *x) {
    double sum = 0;
    for (int64_t j = 0; j < 2 * g.n; j++) {
        const double greatest = line_maximum(g, x, j % g.n, j < g.n);
        sum += isfinite(greatest) ? greatest : 0;
    }
    return sum;
}

/* Finds a spanning tree of the greatest products a[i, j] a[j, i] by Prim's algorithm, and makes those two entries equal
   along it. A diagonal similarity does not change the products, so this undoes any such scaling in one pass. Osborne's
   sweeps alone would stall on a tridiagonal matrix. */
static void symmetrize_tree(graph g, double *x, double *links) {
    for (int64_t i = 0; i < g.n; i++) {
        x[i] = 0;
        links[i] = -INFINITY;
    }
    for (int64_t j = 0, next; j >= 0; j = next) {
        links[j] = NAN; /* marks j as part of the tree */
        next = -1;
        for (int64_t i = 0; i < g.n; i++) {
            if (isnan(links[i]))
                continue;
            const double down = g.logs[i + j * g.n], across = g.transposed[i + j * g.n];
            if (down + across > links[i]) {
                links[i] = down + across;
                x[i] = x[j] + (down - across) / 2;
            }
            next = next < 0 || links[i] > links[next] ? i : next;
        }
    }
}

/* One sweep of Osborne's iteration in the maximum norm. Making a row or column smaller than its diagonal entry gains
   nothing, so that entry is a floor for both. Returns the longest step. */
static double sweep(graph g, double *x) {
    double longest = 0;
    for (int64_t j = 0; j < g.n; j++) {
        const double diagonal = g.logs[j + j * g.n];
        const double step =
            (greater_of(diagonal, line_maximum(g, x, j, true)) - greater_of(diagonal, line_maximum(g, x, j, false))) /
            2;
        if (isfinite(step)) {
            x[j] += step;
            longest = greater_of(longest, fabs(step));
        }
    }
    return longest;
}

static double largest_entry(graph g, const double *x) {
    double greatest = -INFINITY;
    for (int64_t j = 0; j < g.n; j++)
        greatest = greater_of(greatest, greater_of(g.logs[j + j * g.n], line_maximum(g, x, j, false)));
    return greatest;
}

/* The entries between the irreducible blocks do not affect the eigenvalues, so they should not dominate the scaled
   matrix. Each block in turn is shifted until such entries in its rows are no larger than the largest entry inside any
   block. */
static void weaken_couplings(graph g, double *x, int64_t count) {
    const double limit = largest_entry(g, x);
    for (int64_t block = 1; block < count && isfinite(limit); block++) {
        double excess = 0;
        for (int64_t i = 0; i < g.n; i++)
            for (int64_t j = 0; g.blocks[i] == block && j < g.n; j++)
                if (g.blocks[j] < block)
                    excess = greater_of(excess, g.transposed[j + i * g.n] + x[j] - x[i] - limit);
        for (int64_t i = 0; i < g.n; i++)
            x[i] += g.blocks[i] == block ? excess : 0;
    }
}

/* Replaces the sizes by their logarithms, and transposes those, in strips as wide as a cache line. */
static void take_logarithms(double *sizes, double *transposed, int64_t n) {
    enum { STRIP = 8 };
    for (int64_t left = 0; left < n; left += STRIP)
        for (int64_t i = 0; i < n; i++)
            for (int64_t j = left; j < rbl_min(left + STRIP, n); j++) {
                double *size = &sizes[i + j * n];
                transposed[j + i * n] = *size = *size > 0 ? log2(*size < DBL_MAX ? *size : DBL_MAX) : -INFINITY;
            }
}

int choose_balance(rbl_call *call, int *shifts, double *sizes, int64_t n, const int64_t *blocks, int64_t count) {
    const rbl_mark mark = rbl_mark_arena(call);
    double *x = rbl_host_temporary(call, 2 * n * sizeof *x);
    double *transposed = rbl_host_temporary(call, n * n * sizeof *transposed);
    if (!transposed)
        return 0;
    take_logarithms(sizes, transposed, n);
    const graph g = {sizes, transposed, n, count > 1 ? blocks : NULL};
    double *zeros = x + n;
    symmetrize_tree(g, x, zeros);
    for (int64_t i = 0; i < n; i++)
        zeros[i] = 0;
    if (!(sum_of_maxima(g, x) < sum_of_maxima(g, zeros)))
        x = zeros;
    const int64_t sweeps = rbl_max(LEAST_SWEEPS, rbl_min(MOST_SWEEPS, ENTRIES_TO_VISIT / (n * n)));
    for (int64_t done = 0; done < sweeps && sweep(g, x) > least_step; done++)
        continue;
    if (g.blocks)
        weaken_couplings(g, x, count);

    double least = INFINITY;
    for (int64_t i = 0; i < n; i++)
        least = fmin(least, round(x[i]));
    for (int64_t i = 0; i < n; i++) {
        x[i] = fmin(round(x[i]) - least, FARTHEST_SHIFT);
        shifts[i] = (int)x[i];
    }
    const double greatest = largest_entry((graph){sizes, transposed, n, NULL}, x);
    rbl_release_to(call, mark);
    return isfinite(greatest) ? (int)floor(greatest) : 0;
}
