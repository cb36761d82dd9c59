/* Eigenvalues and invariant subspaces of general matrices. */
#include "general.h"

#include <float.h>
#include <string.h>

static double *entry_of(dense m, int i, int j) {
    return m.lo + place_of(m, i, j);
}

/* x += factor y, where the factor is real unless both are complex. */
static void add_multiple(double *x, const double *factor, const double *y, int parts) {
    x[0] += factor[0] * y[0] - (parts == 2 ? factor[1] * y[1] : 0);
    if (parts == 2)
        x[1] += factor[0] * y[1] + factor[1] * y[0];
}

/* Each step adds a multiple of one row to another, and undoes that in the columns. */
static void shuffle(known_spectrum s) {
    const int n = s.a.rows;
    for (int step = 0; step < n + (n < 8 ? n : 8) && n > 1; step++) {
        const int from = draw(0, n - 1), to = (from + draw(1, n - 1)) % n;
        double factor[2] = {0, 0};
        factor[draw(0, s.a.parts - 1)] = 2 * draw(0, 1) - 1;
        const double opposite[2] = {-factor[0], -factor[1]};
        for (int k = 0; k < n; k++)
            add_multiple(entry_of(s.a, to, k), factor, entry_of(s.a, from, k), s.a.parts);
        for (int k = 0; k < n; k++) {
            add_multiple(entry_of(s.a, k, from), opposite, entry_of(s.a, k, to), s.a.parts);
            add_multiple(entry_of(s.left, k, from), opposite, entry_of(s.left, k, to), 2);
        }
    }
}

known_spectrum new_known_spectrum(int n, int parts, int longest_block, bool is_simple) {
    const known_spectrum s = {zeros(n, n, parts), zeros(n, 1, 2), identity(n, 2)};
    for (int first = 0, order, re = -n / 2; first < n; first += order) {
        re += draw(is_simple, 2);
        const int im = draw(0, 3);
        const bool is_pair = parts == 1 && im > 1 && first + 1 < n;
        order = is_pair ? 2 : draw(1, longest_block < n - first ? longest_block : n - first);
        for (int i = first; i < first + order; i++) {
            *entry_of(s.a, i, i) = *entry_of(s.values, i, 0) = re;
            if (parts == 2)
                entry_of(s.a, i, i)[1] = entry_of(s.values, i, 0)[1] = im;
            if (i > first)
                *entry_of(s.a, i - 1, i) = is_pair ? im : 1;
            if (is_pair) { /* (1, -i) belongs to re + i im, and (1, i) to its conjugate */
                *entry_of(s.a, first + 1, first) = -im;
                entry_of(s.values, i, 0)[1] = i == first ? im : -im;
                memcpy(entry_of(s.left, i, first), (double[]){1, 0}, 2 * sizeof(double));
                memcpy(entry_of(s.left, i, first + 1), (double[]){0, i == first ? -1 : 1}, 2 * sizeof(double));
            }
        }
    }
    shuffle(s);
    return s;
}

dense with_corner(dense a, double width) {
    dense wide = copy_of(a);
    wide.hi = copy_of(a).lo;
    for (int k = 0; k < count_of(a); k++) {
        const double step = width * draw_real();
        (step < 0 ? wide.lo : wide.hi)[k] += step;
    }
    return wide;
}

static bool holds_value(dense w, int j, const double *value) {
    const double *lo = w.lo + 2 * j, *hi = w.hi + 2 * j;
    return lo[0] <= value[0] && value[0] <= hi[0] && lo[1] <= value[1] && value[1] <= hi[1];
}

/* Whether row i of `left` times column j of v holds zero, in exact interval arithmetic. */
static bool may_annihilate(dense left, int i, dense v, int j) {
    mpq_t sum, term, end;
    mpq_inits(sum, term, end, NULL);
    bool holds_zero = true;
    for (int bound = 0; bound < 4; bound++) {
        const int part = bound / 2, side = bound % 2 ? 1 : -1;
        mpq_set_ui(sum, 0, 1);
        for (int k = 0; k < 2 * v.rows; k++) {
            const double *y = entry_of(left, i, k / 2);
            const double factor = k % 2 == part ? y[0] : part ? y[1] : -y[1];
            mpq_set_d(term, factor);
            mpq_set_d(end, (side * factor > 0 ? v.hi : v.lo)[place_of(v, 0, j) + k]);
            mpq_mul(term, term, end);
            mpq_add(sum, sum, term);
        }
        holds_zero = holds_zero && side * mpq_sgn(sum) >= 0;
    }
    mpq_clears(sum, term, end, NULL);
    return holds_zero;
}

static void expect_clusters(dense w, const int64_t *counts) {
    for (int j = 0, first = 0; j < w.rows; j++) {
        first += j == first + counts[first] ? (int)counts[first] : 0;
        cr_assert(counts[j] == counts[first] && first + counts[first] <= w.rows, "the count of %d", j);
        for (int i = 0; i < j; i++) {
            bool is_equal = true, meets = true;
            for (int part = 0; part < 2; part++) {
                const int x = 2 * i + part, y = 2 * j + part;
                is_equal = is_equal && w.lo[x] == w.lo[y] && w.hi[x] == w.hi[y];
                meets = meets && w.lo[x] <= w.hi[y] && w.lo[y] <= w.hi[x];
            }
            if (i >= first ? !is_equal : meets || w.lo[2 * i] > w.lo[2 * j])
                cr_assert_fail("rectangles %d and %d", i, j);
        }
    }
}

/* A cluster's invariant subspace is the one that the left vectors of all other eigenvalues annihilate. */
void expect_spectrum(answer got, const int64_t *counts, known_spectrum known) {
    const int n = known.a.rows;
    expect_verified(got);
    expect_clusters(got.x, counts);
    for (int j = 0; j < n; j++) {
        int inside = 0;
        for (int i = 0; i < n; i++)
            if (holds_value(got.x, j, entry_of(known.values, i, 0)))
                inside++;
            else if (got.vectors.lo && (n < 20 || (i + j) % 16 == 0) && !may_annihilate(known.left, i, got.vectors, j))
                cr_assert_fail("column %d of %d has a part of vector %d", j, n, i);
        cr_assert_eq(inside, counts[j], "rectangle %d of %d", j, n);
    }
}

static double widest(dense x) {
    double width = 0;
    for (int k = 0; k < count_of(x); k++)
        width = fmax(width, x.hi[k] - x.lo[k]);
    return width;
}

/* Checks that the columns are linearly independent: each remainder of Gram-Schmidt must be far larger than the columns'
   widths. */
static void expect_independent(dense v, double least_remainder) {
    const dense q = copy_of(v);
    for (int j = 0; j < v.cols; j++) {
        for (int i = 0; i <= j; i++) {
            double dot[2] = {0, 0};
            for (int k = 0; k < v.rows; k++)
                add_multiple(dot, (double[]){entry_of(q, k, i)[0], -entry_of(q, k, i)[1]}, entry_of(q, k, j), 2);
            for (int k = 0; k < v.rows && i < j; k++)
                add_multiple(entry_of(q, k, j), (double[]){-dot[0], -dot[1]}, entry_of(q, k, i), 2);
            if (i < j)
                continue;
            cr_assert(sqrt(dot[0]) >= least_remainder, "column %d has the remainder %g", j, sqrt(dot[0]));
            for (int k = 0; k < 2 * v.rows; k++)
                entry_of(q, 0, j)[k] /= sqrt(dot[0]);
        }
    }
}

CHECK(simple_eigenvalues_of_general_matrices) {
    for (int trial = 0; trial < 48; trial++) {
        const int n = trial < 4 ? 150 : draw(0, 8), parts = 1 + trial % 2;
        const known_spectrum known = new_known_spectrum(n, parts, 1, true);
        int64_t counts[150];
        const answer got = general_eigenvalues(known.a, trial % 4 < 3, counts);
        expect_spectrum(got, counts, known);
        expect_narrow(got.x, 4, 0x1p-20);
        cr_assert(widest(got.vectors) < 1e-13, "%g", widest(got.vectors));
        for (int j = 0; j < n; j++) {
            cr_assert_eq(counts[j], 1);
            if (parts == 2 || fabs(got.x.lo[2 * j + 1]) > 0.5)
                continue;
            cr_assert(got.x.lo[2 * j + 1] == 0 && got.x.hi[2 * j + 1] == 0, "a real eigenvalue is not proved real");
            for (int k = 2 * n * j + 1; got.vectors.lo && k < 2 * n * (j + 1); k += 2)
                cr_assert(got.vectors.lo[k] == 0 && got.vectors.hi[k] == 0);
        }
    }
}

CHECK(jordan_blocks) {
    for (int trial = 0; trial < 48; trial++) {
        const int longest = 1 + trial / 2 % 4, n = trial < 2 ? 70 : draw(2, 8);
        const known_spectrum known = new_known_spectrum(n, 1 + trial % 2, longest, false);
        int64_t counts[70];
        const answer got = general_eigenvalues(known.a, trial % 3 < 2, counts);
        expect_spectrum(got, counts, known);
        cr_assert(widest(got.x) < 100 * pow(1e-26, 1.0 / longest) + 1e-13, "%g for %d", widest(got.x), longest);
        cr_assert(widest(got.vectors) < 1e-9, "%g", widest(got.vectors));
        expect_independent(got.vectors, 1e-6);
    }
}

/* The eigenvalue 2 is triple, and each of LAPACK's three approximations is 9e-6 away from it. */
CHECK(a_defective_cluster) {
    const known_spectrum known = {by_rows(3, 3, (double[]){1, 1, 0, 0, 2, 1, 1, -1, 3}, NULL),
                                  {3, 1, 2, (double[]){2, 0, 2, 0, 2, 0}, NULL},
                                  identity(3, 2)};
    int64_t counts[3];
    const answer got = general_eigenvalues(known.a, true, counts);
    expect_spectrum(got, counts, known);
    cr_assert(widest(got.x) < 1e-8 && widest(got.vectors) == 0 && got.report.stages == 2, "%g", widest(got.x));
    expect_spectrum(general_eigenvalues(with_corner(known.a, 1e-12), false, counts), counts, known);
    cr_assert(widest(general_eigenvalues(with_corner(known.a, 1e-12), false, NULL).x) < 1e-3);
}

CHECK(triangular_matrices_are_exact) {
    enum { N = 30 };
    const known_spectrum known = {zeros(N, N, 1), zeros(N, 1, 2), {0}};
    for (int i = 0; i < N; i++) {
        *entry_of(known.a, 7 * i % N, 7 * i % N) = known.values.lo[2 * i] = i < 20 ? 0.1 : i < 25 ? 0 : 0x1p-1070 * i;
        if (i > 0)
            *entry_of(known.a, 7 * (i - 1) % N, 7 * i % N) = i % 2 ? 1 : DBL_MAX;
    }
    int64_t counts[N];
    const answer got = general_eigenvalues(known.a, false, counts);
    expect_spectrum(got, counts, known);
    cr_assert(widest(got.x) == 0);
    expect_verified(general_eigenvalues(known.a, true, counts));

    const answer apart =
        general_eigenvalues(by_rows(3, 3, (double[]){0, 1e200, 0, 0, 1, 1e200, 0, 0, 2}, NULL), true, counts);
    cr_assert(counts[0] == 1 && counts[2] == 1 && widest(apart.x) == 0 && widest(apart.vectors) < 1e-14);
}

CHECK(scaled_general_matrices) {
    static const int scales[] = {0, 0, 1005, -1070};
    for (int trial = 0; trial < 32; trial++) {
        const int n = draw(2, 6), scale = scales[trial % 4];
        const known_spectrum known = new_known_spectrum(n, 1 + trial / 4 % 2, 1, true);
        int shifts[6] = {0};
        for (int i = 0; i < n && scale == 0; i++)
            shifts[i] = draw(-450, 450);
        for (int k = 0; k < count_of(known.a); k++)
            known.a.lo[k] = ldexp(known.a.lo[k], scale + shifts[k / known.a.parts % n] - shifts[k / known.a.parts / n]);
        for (int k = 0; k < 2 * n * n; k++)
            known.left.lo[k] = ldexp(known.left.lo[k], -shifts[k / 2 / n]);
        for (int k = 0; k < 2 * n; k++)
            known.values.lo[k] = ldexp(known.values.lo[k], scale);
        int64_t counts[6];
        const answer got = general_eigenvalues(known.a, true, counts);
        expect_spectrum(got, counts, known);
        expect_narrow(got.x, 4, 0x1p-20);
    }
    const answer got =
        general_eigenvalues(by_rows(2, 2, (double[]){DBL_MAX, DBL_MAX, DBL_MAX, DBL_MAX}, NULL), true, NULL);
    cr_assert(got.x.lo[0] <= 0 && 0 <= got.x.hi[0] && got.x.lo[2] == DBL_MAX && got.x.hi[2] == INFINITY);
}

CHECK(general_interval_matrices) {
    for (int trial = 0; trial < 80; trial++) {
        const bool is_simple = trial % 4 < 2;
        const int n = draw(1, 5);
        const known_spectrum known = new_known_spectrum(n, 1 + trial % 2, is_simple ? 1 : 3, is_simple);
        const double width = trial == 0 ? 1e307 : ldexp(1, trial % 3 ? -draw(20, 45) : draw(-12, 3));
        int64_t counts[5];
        const answer got = general_eigenvalues(with_corner(known.a, width), true, counts);
        expect_spectrum(got, counts, known);
        cr_assert(trial % 3 == 0 || widest(got.x) < (is_simple ? 2000 * width : 50 * cbrt(width)), "%g for %g",
                  widest(got.x), width);
    }
}

CHECK(general_eigenvalues_of_bad_input) {
    int64_t counts[2] = {7, 7};
    expect_refused(general_eigenvalues(by_rows(2, 2, (double[]){1, NAN, 0, 1}, NULL), true, counts),
                   RBL_INVALID_ARGUMENT, "A[0, 1] has a NaN");
    cr_assert_eq(counts[0], 7);
    const dense unbounded = by_rows(2, 2, (double[]){1, 0, 0, 1}, (double[]){1, INFINITY, 1, 1});
    const answer got = general_eigenvalues(unbounded, true, counts);
    expect_refused(got, RBL_NOT_VERIFIED, "unbounded");
    cr_assert(counts[1] == 2 && got.vectors.lo[7] == -INFINITY && got.vectors.hi[0] == INFINITY);
}

/* Memory may run out at any step, and that must never pass for a proof that merely failed. */
static void check_workspace_limits(void) {
    const known_spectrum known = new_known_spectrum(12, 1, 3, false);
    rbl_handle h = current_handle();
    int refused = 0;
    answer got = {.status = RBL_OUT_OF_MEMORY, .x = zeros(12, 1, 2), .vectors = zeros(12, 12, 2)};
    got.x.hi = zeros(12, 1, 2).lo;
    got.vectors.hi = zeros(12, 12, 2).lo;
    got.report.size = sizeof got.report;
    int64_t counts[12];
    for (size_t limit = 1000; got.status == RBL_OUT_OF_MEMORY && limit < 1 << 28; limit += limit / 64, refused++) {
        rbl_set_workspace_limit(h, limit);
        got.status = rbl_dgeev_verified(h, 12, known.a.lo, NULL, 12, got.x.lo, got.x.hi, got.vectors.lo, got.vectors.hi,
                                        12, counts, &got.report);
    }
    expect_spectrum(got, counts, known);
    cr_assert(refused > 100 && widest(got.x) < 1e-6);
}

Test(cpu, general_eigenvalues_under_workspace_limits) {
    run_on_cpu(check_workspace_limits);
}
