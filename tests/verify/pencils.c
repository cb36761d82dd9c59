/* Hermitian pencils: their eigenvalues, eigenvectors and counts. */
#include "harness.h"

static const dense no_matrix = {0};

static dense random_definite(int n, int parts) {
    const dense factor = random_reals(n, n + 2, parts);
    return hermitian(product(factor, adjoint(factor)));
}

static dense number(double lower, double upper) {
    return by_rows(1, 1, &lower, lower == upper ? NULL : &upper);
}

/* 2^shift D A D, for the powers of two in D. */
static dense graded(dense a, const int *exponents, int shift) {
    a = copy_of(a);
    for (int k = 0; k < count_of(a); k++)
        a.lo[k] = ldexp(a.lo[k], exponents[k / a.parts % a.rows] + exponents[k / a.parts / a.rows] + shift);
    return a;
}

/* The eigenvectors of (W^T D W, W^T W) are the columns of W^-1. Each step adds a row of W to another, and undoes that
   in the inverse. */
known_pencil new_known_pencil(int n) {
    const dense w = identity(n, 1), inverse = identity(n, 1), d = zeros(n, n, 1);
    for (int step = 0; step < n && n > 1; step++) {
        const int from = draw(0, n - 1), to = (from + draw(1, n - 1)) % n;
        for (int k = 0; k < n; k++) {
            w.lo[place_of(w, to, k)] += w.lo[place_of(w, from, k)];
            inverse.lo[place_of(w, k, from)] -= inverse.lo[place_of(w, k, to)];
        }
    }
    for (int i = 0, value = -n; i < n; i++)
        d.lo[place_of(d, i, i)] = value += draw(1, 3);
    return (known_pencil){product(adjoint(w), product(d, w)), product(adjoint(w), w), inverse};
}

void expect_known_vectors(answer got, const int64_t *counts, known_pencil p, double width) {
    const int n = p.a.rows;
    for (int j = 0; j < n; j++) {
        bool holds = true, holds_negative = true;
        for (int k = j * n; k < (j + 1) * n && counts[j] == 1; k++) {
            const double lo = got.vectors.lo[k], hi = got.vectors.hi[k], x = p.vectors.lo[k];
            holds = holds && lo <= x && x <= hi && hi - lo <= width;
            holds_negative = holds_negative && lo <= -x && -x <= hi && hi - lo <= width;
        }
        cr_assert(holds || holds_negative, "vector %d of %d", j, n);
    }
}

CHECK(separate_eigenvalues_of_pencils) {
    for (int trial = 0; trial < 80; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(0, 6 / parts);
        int exponents[6] = {0};
        for (int i = 0; i < n && trial % 3 == 0; i++)
            exponents[i] = draw(-200, 200);
        const dense a = graded(hermitian(random_reals(n, n, parts)), exponents, trial % 5 ? 0 : draw(-500, 500));
        const dense b = graded(random_definite(n, parts), exponents, 0);
        const answer got = pencil(a, b, draw(0, 1), NULL);
        expect_pencil_eigenvalues(got, a, b);
        expect_narrow(got.x, 2, 0);
    }
}

CHECK(ill_conditioned_and_clustered_pencils) {
    const dense hilbert = zeros(9, 9, 1); /* of condition 5e11 */
    for (int k = 0; k < 81; k++)
        hilbert.lo[k] = 1.0 / (1 + k % 9 + k / 9); // NOLINT(bugprone-integer-division): k / 9 is the column
    const dense a = hermitian(random_reals(9, 9, 1));
    answer got = pencil(a, hilbert, RBL_FILL_LOWER, NULL);
    expect_pencil_eigenvalues(got, a, hilbert);
    expect_narrow(got.x, 0x1p30, 0x1p-20);
    for (int parts = 1; parts <= 2; parts++) {
        const dense b = random_definite(4, parts);
        int64_t counts[4];
        got = pencil(b, b, RBL_FILL_UPPER, counts);
        expect_pencil_eigenvalues(got, b, b);
        expect_narrow(got.x, 1000, 0);
        cr_assert(counts[0] == 4 && counts[3] == 4);
    }
}

CHECK(interval_pencils) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 3);
        const double radius = ldexp(1, -draw(5, 40));
        dense a = hermitian(random_reals(n, n, parts)), b = random_definite(n, parts);
        for (int i = 0; i < n; i++)
            b.lo[place_of(b, i, i)] += 1;
        a = trial % 3 == 1 ? a : hermitian(widened(a, radius));
        b = trial % 3 == 2 ? b : hermitian(widened(b, radius));
        const answer got = pencil(a, b, draw(0, 1), NULL);
        for (int corner = 0; corner < 12; corner++)
            expect_pencil_eigenvalues(got, hermitian(random_corner(a)), hermitian(random_corner(b)));
        for (int i = 0; i < n; i++)
            cr_assert(got.x.hi[i] - got.x.lo[i] < 10 * n * radius);
    }
}

/* In midpoint-radius form B would contain indefinite matrices, though its intervals contain none. */
CHECK(pencils_with_wide_diagonals) {
    const dense a = by_rows(2, 2, (double[]){-2, 1, 1, 1}, (double[]){-1, 1, 1, 30});
    const dense b = by_rows(2, 2, (double[]){1, 0.875, 0.875, 1}, (double[]){1000, 0.875, 0.875, 1e18});
    const answer got = pencil(a, b, RBL_FILL_LOWER, NULL);
    for (int corner = 0; corner < 100; corner++)
        expect_pencil_eigenvalues(got, random_corner(a), random_corner(b));
    cr_assert(got.x.lo[0] > -13 && got.x.hi[0] < 0 && got.x.lo[1] > 0 && got.x.hi[1] < 122);
}

CHECK(eigenvectors_of_pencils) {
    for (int trial = 0; trial < 30; trial++) {
        const known_pencil p = new_known_pencil(trial ? draw(1, 8) : 100);
        int64_t counts[100];
        const answer got = pencil(p.a, p.b, draw(0, 1), counts);
        expect_verified(got);
        for (int i = 0; i < p.a.rows; i++)
            cr_assert_eq(counts[i], 1);
        expect_known_vectors(got, counts, p, trial ? 1e-11 : 1e-8);
    }
}

CHECK(counts_of_eigenvalues) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(0, 6 / parts);
        const dense a = hermitian(random_reals(n, n, parts)), b = trial % 3 ? random_definite(n, parts) : no_matrix;
        const double threshold = draw_real();
        const answer got = count_below(a, b, number(threshold, threshold));
        expect_verified(got);
        cr_assert_eq(got.count, exact_count_below(a, b.lo ? b : identity(n, parts), threshold));
    }
    const dense a = by_rows(2, 2, (double[]){1, 0, 0, 2}, NULL);
    cr_assert_eq(count_below(a, no_matrix, number(2, 2)).count, 1);
    cr_assert_eq(count_below(a, no_matrix, number(1.5, 2)).count, 1);
    const answer undecided = count_below(a, no_matrix, number(1, 1.5));
    expect_refused(undecided, RBL_NOT_VERIFIED, "eigenvalue 0");
    cr_assert_eq(undecided.count, -1);
    expect_refused(count_below(a, no_matrix, number(NAN, 1)), RBL_INVALID_ARGUMENT, "T[0] has a NaN");
}

CHECK(pencils_that_are_refused) {
    const dense a = identity(2, 1);
    int64_t counts[2] = {7, 7};
    answer got = pencil(a, by_rows(2, 2, (double[]){1, 2, 2, 1}, NULL), RBL_FILL_LOWER, counts);
    expect_refused(got, RBL_NOT_VERIFIED, "B is proved not");
    cr_assert(got.report.disproved && counts[1] == 0 && got.vectors.lo[3] == -INFINITY &&
              got.vectors.hi[0] == INFINITY);
    expect_refused(pencil(a, zeros(2, 2, 1), RBL_FILL_LOWER, NULL), RBL_NOT_VERIFIED, "B is proved not");
    got = pencil(a, by_rows(2, 2, (double[]){1, 0, 0, 1}, (double[]){1, 1, 1, 1}), RBL_FILL_LOWER, NULL);
    expect_refused(got, RBL_NOT_VERIFIED, "too wide");
    cr_assert(!got.report.disproved);
    counts[0] = 7;
    got = pencil(a, by_rows(2, 2, (double[]){1, 0, NAN, 1}, NULL), RBL_FILL_LOWER, counts);
    expect_refused(got, RBL_INVALID_ARGUMENT, "B[1, 0] has a NaN");
    cr_assert(counts[0] == 7 && got.vectors.lo[0] == 0);
}

/* Each allocation in turn is the one that fails. */
CHECK(pencils_and_singular_values_under_a_workspace_limit) {
    const double lower[] = {1, 0.5, 0.5, 1}, upper[] = {3, 0.5, 0.5, 100};
    double wlo[2], whi[2], xlo[4], xhi[4];
    rbl_handle h = current_handle();
    rbl_status of_pencil = RBL_OUT_OF_MEMORY, of_values = RBL_OUT_OF_MEMORY;
    for (size_t limit = 1; of_pencil != RBL_OK || of_values != RBL_OK; limit += on_gpu() ? limit : 8 + limit / 64) {
        rbl_set_workspace_limit(h, limit);
        of_pencil = rbl_dsygv_verified(h, RBL_FILL_LOWER, 2, lower, upper, 2, lower, NULL, 2, wlo, whi, xlo, xhi, 2,
                                       NULL, NULL);
        of_values = rbl_dgesvd_verified(h, 2, 2, lower, upper, 2, wlo, whi, NULL);
        cr_assert(of_pencil == RBL_OK || of_pencil == RBL_OUT_OF_MEMORY);
        cr_assert(of_values == RBL_OK || of_values == RBL_OUT_OF_MEMORY);
    }
    rbl_set_workspace_limit(h, 0);
    cr_assert(wlo[0] >= 0 && wlo[0] <= 1.5 && whi[0] > 100 && whi[0] < 110);
}
