/* Tests verified singular values against exact eigenvalue counts. */
#include "harness.h"

#include <float.h>

CHECK(separate_singular_values) {
    static const double scales[] = {1, 1, 0x1p1000, 0x1p-1000, 0x1p-1065};
    for (int trial = 0; trial < 80; trial++) {
        const int parts = 1 + trial / 2 % 2, m = draw(0, 6 / parts);
        const dense a = random_reals(m, draw(0, 6 / parts), parts);
        for (int k = 0; k < count_of(a); k++)
            a.lo[k] *= scales[trial % 5];
        const answer got = singular_values(a);
        expect_singular_values(got, a);
        expect_narrow(got.x, 2, 0);
    }
    const dense huge = by_rows(1, 2, (double[]){DBL_MAX, DBL_MAX}, NULL);
    expect_singular_values(singular_values(huge), huge);
}

CHECK(singular_values_of_low_rank) {
    for (int trial = 0; trial < 40; trial++) {
        const int parts = 1 + trial / 2 % 2, m = draw(2, 6 / parts), n = draw(2, 6 / parts), rank = draw(0, 2);
        const dense a = product(random_integers(m, rank, parts, 9), random_integers(rank, n, parts, 9));
        const answer got = singular_values(a);
        expect_singular_values(got, a);
        expect_narrow(got.x, 100, 1);
    }
}

static dense hadamard_columns(int rows, int cols, int parts) {
    const dense h = zeros(rows, cols, parts);
    for (int k = 0; k < rows * cols; k++)
        h.lo[k * parts + k % rows % parts] = __builtin_parity(k % rows & k / rows) ? -1 : 1;
    return h;
}

/* The eight largest singular values are equal. In trials 2 and 3 the three least are zero, which takes cuSOLVER down
   another path. */
CHECK(many_singular_values) {
    enum { M = 512, N = 128, ROOT_OF_MN = 256 };
    for (int trial = 0; trial < 6; trial++) {
        const int parts = 1 + trial % 2, rank = trial / 2 == 1 ? N - 3 : N;
        const dense d = zeros(N, N, parts);
        for (int i = 0; i < rank; i++)
            d.lo[place_of(d, i, i)] = i < 8 ? N : N - i;
        const dense a = product(product(hadamard_columns(M, N, parts), d), adjoint(hadamard_columns(N, N, parts)));
        const answer got = singular_values(trial < 4 ? a : adjoint(a));
        expect_verified(got);
        for (int i = 0; i < N; i++) {
            const double exact = ROOT_OF_MN * d.lo[place_of(d, i, i)];
            const double reach = i < 8 || i >= rank ? 1e-12 * ROOT_OF_MN * N : exact * 0x1p-51;
            cr_assert(got.x.lo[i] <= exact && exact <= got.x.hi[i] && got.x.hi[i] - got.x.lo[i] <= reach,
                      "[%a, %a] for %g", got.x.lo[i], got.x.hi[i], exact);
        }
    }
}

CHECK(interval_singular_values) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, m = draw(1, 3), n = draw(1, 3);
        const double radius = ldexp(1, -draw(0, trial % 3 ? 40 : 4));
        const dense a = widened(random_reals(m, n, parts), radius);
        const answer got = singular_values(a);
        for (int corner = 0; corner < 12; corner++)
            expect_singular_values(got, random_corner(a));
        for (int i = 0; i < got.x.rows; i++)
            cr_assert(got.x.lo[i] >= 0 && got.x.hi[i] - got.x.lo[i] < 3 * sqrt(m * n) * radius);
    }
}

CHECK(singular_values_of_bad_input) {
    expect_refused(singular_values(by_rows(1, 2, (double[]){1, NAN}, NULL)), RBL_INVALID_ARGUMENT, "A[0, 1] has a NaN");
    expect_refused(singular_values(by_rows(1, 1, (double[]){1}, (double[]){INFINITY})), RBL_NOT_VERIFIED, "unbounded");
    double x = 1, lower, upper;
    cr_assert_eq(rbl_dgesvd_verified(current_handle(), 1, INT64_C(1) << 40, &x, NULL, 1, &lower, &upper, NULL),
                 RBL_INVALID_ARGUMENT);
}
