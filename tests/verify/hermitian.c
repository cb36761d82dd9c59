/* Tests the eigenvalues and the positive definiteness of Hermitian matrices. */
#include "harness.h"

#include <float.h>
#include <stddef.h>

static void multiply_by(dense a, double factor) {
    for (int k = 0; k < count_of(a); k++)
        a.lo[k] *= factor;
}

CHECK(separate_eigenvalues) {
    static const double scales[] = {1, 1, 0x1p1000, 0x1p-1000, 0x1p-1065};
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2;
        const int n = draw(0, 8 / parts);
        const dense a = hermitian(random_reals(n, n, parts));
        multiply_by(a, scales[trial % 5]);
        const answer got = eigenvalues(a, draw(0, 1));
        expect_eigenvalues(got, a);
        expect_narrow(got.x, 2, 0);
    }
    const dense huge = by_rows(2, 2, (double[]){DBL_MAX, DBL_MAX, DBL_MAX, DBL_MAX}, NULL);
    expect_eigenvalues(eigenvalues(huge, RBL_FILL_LOWER), huge);
}

CHECK(clustered_eigenvalues) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(2, 8 / parts), rank = draw(0, n - 1);
        const dense factor = trial % 3 ? random_reals(n, rank, parts) : random_integers(n, rank, parts, 9);
        const dense a = hermitian(product(factor, adjoint(factor)));
        for (int i = 0; i < n && trial % 5; i++)
            a.lo[place_of(a, i, i)] += ldexp(draw_real(), -draw(40, 56));
        const answer got = eigenvalues(a, draw(0, 1));
        expect_eigenvalues(got, a);
        expect_narrow(got.x, 100, rank ? 1 : 0x1p8);
    }
}

/* H D H / n has the eigenvalues of D, if H is a Hadamard matrix. */
CHECK(many_eigenvalues) {
    enum { N = 256 };
    for (int parts = 1; parts <= 2; parts++) {
        const dense h = zeros(N, N, parts), d = zeros(N, N, parts);
        for (int k = 0; k < N * N; k++)
            h.lo[k * parts + k % N % parts] = __builtin_parity(k % N & k / N) ? -1 : 1;
        for (int i = 0; i < N; i++)
            d.lo[place_of(d, i, i)] = (i < 4 ? 1 : i * i) / (double)N;
        const dense a = product(product(h, d), adjoint(h));
        const answer got = eigenvalues(a, parts - 1);
        expect_verified(got);
        for (int i = 0; i < N; i++) {
            const double exact = i < 4 ? 1 : i * i, reach = i < 4 ? 1e-8 : exact * 0x1p-51;
            cr_assert(got.x.lo[i] <= exact && exact <= got.x.hi[i] && got.x.hi[i] - got.x.lo[i] <= reach,
                      "[%a, %a] for %g", got.x.lo[i], got.x.hi[i], exact);
        }
        const answer proof = definite(a, parts - 1);
        cr_assert(proof.status == RBL_OK && proof.report.stages == 1);
    }
}

CHECK(interval_eigenvalues) {
    for (int trial = 0; trial < 40; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 3);
        const double radius = ldexp(1, -draw(0, 40));
        const dense a = hermitian(widened(random_reals(n, n, parts), radius));
        const answer got = eigenvalues(a, draw(0, 1));
        for (int corner = 0; corner < 12; corner++)
            expect_eigenvalues(got, hermitian(random_corner(a)));
        for (int i = 0; i < n; i++)
            cr_assert(got.x.hi[i] - got.x.lo[i] < 3 * n * radius);
    }
}

/* After rounding, a Gram matrix of deficient rank may or may not be positive definite. */
CHECK(definiteness_at_the_edge) {
    int proved = 0, refused = 0;
    for (int trial = 0; trial < 200; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(2, 8 / parts);
        const dense factor = trial % 5 ? random_reals(n, n - 1, parts) : random_integers(n, n - 1, parts, 99);
        const dense a = hermitian(product(factor, adjoint(factor)));
        const answer got = definite(a, draw(0, 1));
        cr_assert(got.status == (is_definite(a) ? RBL_OK : RBL_NOT_VERIFIED), "trial %d: %s", trial, got.report.reason);
        proved += got.status == RBL_OK;
        refused += got.status != RBL_OK;
    }
    cr_assert(proved > 40 && refused > 40);
}

CHECK(definiteness) {
    const dense graded = by_rows(2, 2, (double[]){0x1p1000, 0x1p-36, 0x1p-36, 0x1p-1070}, NULL);
    expect_verified(definite(graded, RBL_FILL_UPPER));
    expect_verified(definite(zeros(0, 0, 1), RBL_FILL_UPPER));
    expect_verified(definite(by_rows(2, 2, (double[]){1, -0.99, -0.99, 1}, (double[]){2, 0.99, 0.99, 2}), 0));
    const dense refused[] = {by_rows(2, 2, (double[]){1, -0.5, -0.5, 1}, (double[]){2, 1, 1, 2}),
                             by_rows(2, 2, (double[]){0, 1, 1, 1}, NULL),
                             by_rows(2, 2, (double[]){1, 0, 0, -1}, NULL),
                             by_rows(2, 2, (double[]){DBL_MIN, DBL_MAX, DBL_MAX, DBL_MIN}, NULL),
                             by_rows(1, 1, (double[]){0}, (double[]){1}),
                             zeros(3, 3, 2)};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        expect_refused(definite(refused[i], RBL_FILL_LOWER), RBL_NOT_VERIFIED, "A");
}

CHECK(only_the_lower_ends_of_the_diagonal_matter) {
    const dense a = by_rows(2, 2, (double[]){1, 0, 0, 1}, (double[]){3, 0, 0, 100});
    expect_verified(definite(a, RBL_FILL_LOWER));
    const answer got = eigenvalues(a, RBL_FILL_UPPER);
    cr_assert(got.x.lo[0] == 1 && got.x.hi[0] == 3 && got.x.lo[1] == 1 && got.x.hi[1] == 100);
    expect_verified(
        definite(by_rows(2, 2, (double[]){0x1p-900, 0.9, 0.9, 0x1p900}, (double[]){1, 0.9, 0.9, DBL_MAX}), 0));
}

CHECK(a_disproof_is_told_from_a_failure) {
    const dense disproved[] = {by_rows(2, 2, (double[]){1, 2, 2, 1}, NULL), by_rows(2, 2, (double[]){0, 0, 0, 1}, NULL),
                               by_rows(2, 2, (double[]){-50, 3, 3, 0}, (double[]){2, 3.1, 3.1, 2}),
                               by_rows(2, 2, (double[]){DBL_MIN, DBL_MAX, DBL_MAX, DBL_MIN}, NULL)};
    const dense undecided[] = {by_rows(1, 1, (double[]){-1}, (double[]){0x1p-1000}),
                               by_rows(2, 2, (double[]){1, 2, 2, 1}, (double[]){5, 2, 2, 1}),
                               by_rows(2, 2, (double[]){1, 0.9, 0.9, 1}, (double[]){1, 9, 9, 1})};
    for (size_t i = 0; i < sizeof disproved / sizeof *disproved; i++) {
        const answer got = definite(disproved[i], RBL_FILL_LOWER);
        cr_assert(got.status == RBL_NOT_VERIFIED && got.report.disproved == 1, "case %zu", i);
    }
    for (size_t i = 0; i < sizeof undecided / sizeof *undecided; i++) {
        const answer got = definite(undecided[i], RBL_FILL_UPPER);
        cr_assert(got.status == RBL_NOT_VERIFIED && got.report.disproved == 0, "case %zu", i);
    }
}

CHECK(a_report_of_the_first_release_is_not_overrun) {
    rbl_verify_report report = {.size = offsetof(rbl_verify_report, disproved), .disproved = 77};
    const double a = -1;
    cr_assert_eq(rbl_dposdef_verified(current_handle(), RBL_FILL_LOWER, 1, &a, NULL, 1, &report), RBL_NOT_VERIFIED);
    cr_assert(*report.reason && report.disproved == 77);
}
