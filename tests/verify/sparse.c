/* Tests the sparse proofs against exact rationals. Each test also checks the route, since the dense fallback would hide
   a failure. */
#include "sparse_problems.h"

static void expect_route(answer got, rbl_route route) {
    expect_verified(got);
    cr_assert_eq(got.report.route, (int)route, "order %d, %d parts: route %d, and not %d", got.x.rows, got.x.parts,
                 got.report.route, route);
}

static void expect_sparse_solve(dense a, rbl_route route) {
    const dense b = random_reals(a.rows, draw(1, 2), a.parts);
    const answer got = sparse_solve(a, b);
    expect_route(got, route);
    expect_solves(got, a, b);
    expect_narrow(got.x, 4, 1);
}

CHECK(sparse_routes_give_every_digit) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial % 2, n = draw(4, 24 / parts);
        expect_sparse_solve(m_matrix(n, trial % 2), RBL_ROUTE_H_MATRIX);
        expect_sparse_solve(h_matrix(n + 3, parts), RBL_ROUTE_H_MATRIX);
        expect_sparse_solve(definite_matrix(n, parts), RBL_ROUTE_CHOLESKY);
        expect_sparse_solve(skewed(definite_matrix(n, parts)), RBL_ROUTE_CHOLESKY);
        expect_sparse_solve(with_shuffled_rows(h_matrix(n + 6, parts)), RBL_ROUTE_INERTIA);
    }
}

static dense any_nonsingular(int n, int parts, int kind) {
    const dense a = kind % 2                 ? definite_matrix(n, parts)
                    : parts == 1 && kind % 4 ? m_matrix(n, kind % 8 == 2)
                                             : h_matrix(n, parts);
    return kind % 3 ? a : with_shuffled_rows(a);
}

CHECK(sparse_intervals_hold_their_corners) {
    int by_route[4] = {0};
    for (int trial = 0; trial < 400; trial++) {
        const int parts = draw(1, 2), n = draw(1, 6);
        const dense middle = any_nonsingular(n, parts, trial), b = widened(random_reals(n, 1, parts), trial % 5 * 0.1);
        dense a = widened(middle, ldexp(1, -draw(trial % 2 ? 20 : 2, 50)));
        a = trial % 4 == 1 && trial % 3 ? hermitian(a) : a;
        const answer got = sparse_solve(a, b);
        by_route[got.report.route] += got.status == RBL_OK;
        if (got.status == RBL_OK)
            expect_bounded(got.x);
        for (int corner = 0; corner < 4 && got.status == RBL_OK; corner++)
            expect_solves(got, random_corner(a), random_corner(b));
    }
    for (int route = RBL_ROUTE_H_MATRIX; route <= RBL_ROUTE_INERTIA; route++)
        cr_assert_gt(by_route[route], 30, "route %d took %d", route, by_route[route]);
}

/* The solutions fill [1, 2] and [3, 4], and an M-matrix gives just that range. */
CHECK(sparse_intervals_of_an_m_matrix_are_sharp) {
    const dense a = by_rows(2, 2, NUMBERS(2, -1, -1, 2), NULL), b = by_rows(2, 1, NUMBERS(-1, 5), NUMBERS(0, 6));
    const answer got = sparse_solve(a, b);
    expect_route(got, RBL_ROUTE_H_MATRIX);
    cr_assert(got.x.lo[0] <= 1 && got.x.lo[0] > 1 - 1e-14 && got.x.hi[1] >= 4 && got.x.hi[1] < 4 + 1e-14);
}

CHECK(sparse_scales_do_not_matter) {
    for (int trial = 0; trial < 60; trial++) {
        const int n = draw(3, 8), exponent = 150 * draw(-5, 5);
        const dense a = any_nonsingular(n, 1, trial), b = random_reals(n, 1, 1);
        for (int k = 0; k < count_of(a); k++)
            a.lo[k] = ldexp(a.lo[k], exponent);
        for (int k = 0; k < n; k++)
            b.lo[k] = ldexp(b.lo[k], trial % 2 ? exponent : 0);
        const answer got = sparse_solve(a, b);
        expect_solves(got, a, b);
        expect_narrow(got.x, 4, 1);
        cr_assert_neq(got.report.route, RBL_ROUTE_DENSE, "2^%d", exponent);
    }
}

CHECK(sparse_singular_matrices_never_verify) {
    for (int trial = 0; trial < (on_gpu() ? 50 : 4000); trial++) {
        const int parts = 1 + (trial % 7 == 0), n = draw(2, trial % 40 ? 10 : 40);
        dense a = singular_matrix(n, parts, trial);
        const dense b = product(a, random_integers(n, 1, parts, 3)); /* so that solutions exist */
        if (trial % 5 == 0)
            cr_assert_eq(sparse_definite(a, RBL_FILL_LOWER).status, RBL_NOT_VERIFIED);
        a = trial % 3 ? a : widened(a, ldexp(1, -draw(2, 50)));
        expect_refused(sparse_solve(a, b), RBL_NOT_VERIFIED, "singular");
    }
}

CHECK(sparse_known_cases) {
    const dense hidden = by_rows(3, 3, NUMBERS(3, -1, -2, -1, 2, -1, -2, -1, 3), NULL);
    expect_refused(sparse_solve(hidden, by_rows(3, 1, NUMBERS(1, 0, 0), NULL)), RBL_NOT_VERIFIED, "singular");
    expect_refused(sparse_solve(zeros(3, 3, 1), zeros(3, 1, 1)), RBL_NOT_VERIFIED, "singular");

    /* The pivots of the first matrix would ruin the second. */
    const dense b = by_rows(2, 1, NUMBERS(1, 2), NULL);
    expect_route(sparse_solve(by_rows(2, 2, NUMBERS(2, 1, 1, 1), NULL), b), RBL_ROUTE_CHOLESKY);
    const answer got = sparse_solve(by_rows(2, 2, NUMBERS(0x1p-70, 1, 1, 1), NULL), b);
    expect_route(got, RBL_ROUTE_INERTIA);
    cr_assert(got.x.lo[0] == 1 && got.x.hi[0] == 0x1.0000000000001p+0);
    cr_assert(got.x.lo[1] == 0x1.fffffffffffffp-1 && got.x.hi[1] == 1);

    /* Without right-hand sides, only the matrix is judged. */
    expect_route(sparse_solve(definite_matrix(5, 1), zeros(5, 0, 1)), RBL_ROUTE_CHOLESKY);
    expect_refused(sparse_solve(hidden, zeros(3, 0, 1)), RBL_NOT_VERIFIED, "singular");
    expect_verified(sparse_solve(zeros(0, 0, 1), zeros(0, 1, 1)));
}

CHECK(sparse_solves_fall_back_on_the_dense_proof) {
    for (int parts = 1; parts <= 2; parts++) {
        const dense a = zeros(2, 2, parts), b = random_reals(2, 2, parts);
        for (int k = 0; k < 4; k++) /* the determinant is -1, and the condition about 2^56 */
            a.lo[k * parts + parts - 1] = 0x1p27 + NUMBERS(1, 0, 0, -1)[k];
        const answer got = sparse_solve(a, b);
        expect_route(got, RBL_ROUTE_DENSE);
        expect_solves(got, a, b);
    }
}

CHECK(sparse_definiteness) {
    for (int trial = 0; trial < 100; trial++) {
        const int parts = 1 + trial % 2, n = draw(3, 10);
        const rbl_fill uplo = trial % 4 < 2 ? RBL_FILL_LOWER : RBL_FILL_UPPER;
        const dense a = definite_matrix(n, parts);
        expect_route(sparse_definite(hermitian(widened(a, 0x1p-30)), uplo), RBL_ROUTE_CHOLESKY);
        for (int i = 0; i < n; i++)
            a.lo[place_of(a, i, i)] -= ldexp(1, trial % 11 - 10) + 0x1p-12;
        const answer got = sparse_definite(a, uplo);
        cr_assert(got.report.verified == is_definite(a) && got.report.disproved == !is_definite(a));
        cr_assert_neq(got.report.route, RBL_ROUTE_DENSE);
    }
    const answer mixed = sparse_definite(by_rows(2, 2, NUMBERS(1, 0, 0, 1), NUMBERS(1, 2, 2, 1)), RBL_FILL_LOWER);
    expect_refused(mixed, RBL_NOT_VERIFIED, "told apart");
    cr_assert(!mixed.report.disproved);
}

CHECK(sparse_counts) {
    int by_inertia = 0;
    for (int trial = 0; trial < 200; trial++) {
        const int parts = 1 + trial % 2, n = draw(1, 16 / parts);
        const dense a = hermitian(scattered(n, n, parts, 4)), b = trial % 3 ? definite_matrix(n, parts) : (dense){0};
        const double t = trial % 5 ? 10 * draw_real() : 0, top = t + (trial % 4 ? 0 : 0.01);
        const dense wide = trial % 7 ? a : hermitian(widened(a, 1e-9)), mass = b.lo ? b : identity(n, parts);
        const answer got = sparse_count_below(wide, b, by_rows(1, 1, &t, &top));
        by_inertia += got.status == RBL_OK && got.report.route == RBL_ROUTE_INERTIA;
        cr_assert_eq(got.count, got.status == RBL_OK ? exact_count_below(a, mass, t) : -1);
        cr_assert_eq(got.count, got.status == RBL_OK ? exact_count_below(a, mass, top) : -1);
    }
    cr_assert_gt(by_inertia, 165, "%d", by_inertia);

    const dense swap = by_rows(2, 2, NUMBERS(0, 1, 1, 0), NULL), zero = zeros(1, 1, 1);
    const answer of_zero_pivots = sparse_count_below(swap, (dense){0}, zero);
    expect_route(of_zero_pivots, RBL_ROUTE_INERTIA);
    cr_assert_eq(of_zero_pivots.count, 1);
    expect_refused(sparse_count_below(swap, (dense){0}, by_rows(1, 1, NUMBERS(0), NUMBERS(2))), RBL_NOT_VERIFIED,
                   "apart");
    const answer bad_mass = sparse_count_below(identity(2, 1), by_rows(2, 2, NUMBERS(1, 2, 2, 1), NULL), zero);
    expect_refused(bad_mass, RBL_NOT_VERIFIED, "B is proved not");
    cr_assert(bad_mass.report.disproved);
}
