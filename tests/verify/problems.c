/* Builds the small dense matrices that the tests of verified routines use. */
#include "harness.h"

#include <string.h>

static unsigned short seed[3] = {2, 7, 1828};

int draw(int least, int greatest) {
    return least + (int)(nrand48(seed) % (greatest - least + 1));
}

double draw_real(void) {
    return 2 * erand48(seed) - 1 + 0x1p-48 * erand48(seed);
}

/* The blocks are chained so that leak checkers find them reachable. */
dense zeros(int rows, int cols, int parts) {
    static void *volatile latest;
    _Static_assert(sizeof latest == sizeof(double), "a link takes the room of a number");
    void **block = calloc((size_t)rows * cols * parts + 2, sizeof *block);
    if (!block)
        abort();
    *block = latest;
    latest = block;
    return (dense){rows, cols, parts, (double *)block + 2, NULL};
}

dense copy_of(dense m) {
    dense copy = zeros(m.rows, m.cols, m.parts);
    memcpy(copy.lo, m.lo, count_of(m) * sizeof(double));
    if (m.hi)
        copy.hi = memcpy(zeros(m.rows, m.cols, m.parts).lo, m.hi, count_of(m) * sizeof(double));
    return copy;
}

dense by_rows(int rows, int cols, const double *lo, const double *hi) {
    dense m = adjoint((dense){cols, rows, 1, (double *)lo, NULL});
    if (hi)
        m.hi = adjoint((dense){cols, rows, 1, (double *)hi, NULL}).lo;
    return m;
}

dense identity(int n, int parts) {
    const dense m = zeros(n, n, parts);
    for (int i = 0; i < n; i++)
        m.lo[place_of(m, i, i)] = 1;
    return m;
}

dense random_reals(int rows, int cols, int parts) {
    const dense m = zeros(rows, cols, parts);
    for (int k = 0; k < count_of(m); k++)
        m.lo[k] = draw_real();
    return m;
}

dense random_integers(int rows, int cols, int parts, int greatest) {
    const dense m = zeros(rows, cols, parts);
    for (int k = 0; k < count_of(m); k++)
        m.lo[k] = draw(-greatest, greatest);
    return m;
}

dense product(dense a, dense b) {
    const dense c = zeros(a.rows, b.cols, a.parts);
    for (int j = 0; j < c.cols; j++)
        for (int l = 0; l < a.cols; l++)
            for (int i = 0; i < c.rows; i++) {
                const double *x = a.lo + place_of(a, i, l), *y = b.lo + place_of(b, l, j);
                double *z = c.lo + place_of(c, i, j);
                z[0] += x[0] * y[0] - (a.parts == 2 ? x[1] * y[1] : 0);
                if (a.parts == 2)
                    z[1] += x[0] * y[1] + x[1] * y[0];
            }
    return c;
}

dense adjoint(dense a) {
    const dense t = zeros(a.cols, a.rows, a.parts);
    for (int k = 0; k < count_of(a); k++) {
        const int entry = k / a.parts, part = k % a.parts;
        t.lo[place_of(t, entry / a.rows, entry % a.rows) + part] = part ? -a.lo[k] : a.lo[k];
    }
    return t;
}

dense widened(dense m, double relative_radius) {
    dense wide = copy_of(m);
    wide.hi = copy_of(m).lo;
    for (int k = 0; k < count_of(m); k++) {
        wide.lo[k] -= fabs(m.lo[k] * draw_real()) * relative_radius;
        wide.hi[k] += fabs(m.lo[k] * draw_real()) * relative_radius;
    }
    return wide;
}

dense random_corner(dense m) {
    const dense corner = zeros(m.rows, m.cols, m.parts);
    for (int k = 0; k < count_of(m); k++)
        corner.lo[k] = m.hi && draw(0, 1) ? m.hi[k] : m.lo[k];
    return corner;
}

dense unimodular(int n, int parts, int percent_filled) {
    dense factors[2];
    for (int f = 0; f < 2; f++) {
        factors[f] = identity(n, parts);
        for (int k = 0; k < n * n * parts; k++)
            if (k / parts % n > k / parts / n && draw(0, 99) < percent_filled)
                factors[f].lo[k] = 2 * draw(0, 1) - 1;
    }
    return product(factors[0], adjoint(factors[1]));
}

dense hermitian(dense a) {
    const dense h = copy_of(a);
    for (int k = 0; k < count_of(a); k++) {
        const int i = k / a.parts % a.rows, j = k / a.parts / a.rows, part = k % a.parts;
        const int from = place_of(a, j, i) + part;
        const double lo = a.lo[from], hi = a.hi ? a.hi[from] : lo;
        if (i > j)
            continue;
        h.lo[k] = !part ? lo : i < j ? -hi : 0;
        if (a.hi)
            h.hi[k] = !part ? hi : i < j ? -lo : 0;
    }
    return h;
}
