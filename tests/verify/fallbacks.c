/* Tests systems on which the first attempt at a proof fails or gives wide bounds: pivot growth, bad scaling and wide
   intervals. */
#include "harness.h"

static dense ones(int n, int parts) {
    const dense b = zeros(n, 1, parts);
    for (int i = 0; i < n; i++)
        b.lo[place_of(b, i, 0)] = 1;
    return b;
}

static dense tridiagonal(int n, double below, double diagonal, double above) {
    const dense a = zeros(n, n, 1);
    for (int k = 0; k < n * n; k++) {
        const int offset = k / n - k % n;
        a.lo[k] = offset == 0 ? diagonal : offset == 1 ? above : offset == -1 ? below : 0;
    }
    return a;
}

static dense between(dense lower, dense upper) {
    lower.hi = upper.lo;
    return lower;
}

/* The multiple shooting matrix of S. J. Wright. Its condition is 6, and partial pivoting grows by 1.5 at each block. */
static dense shooting_matrix(int n, int parts) {
    const dense a = identity(n, parts);
    a.lo[place_of(a, 0, n - 2)] = a.lo[place_of(a, 1, n - 1)] = 1;
    for (int i = 2; i < n; i++) {
        a.lo[place_of(a, i, i - 2)] = -1;
        a.lo[place_of(a, i, (i - 2) ^ 1)] = -0.5;
    }
    return a;
}

CHECK(pivot_growth_does_no_harm) {
    for (int parts = 1; parts <= 2; parts++) {
        const int n = parts == 1 ? 202 : 260;
        const dense a = shooting_matrix(n, parts), x = random_integers(n, 2, parts, 99);
        const answer first = solve(a, ones(n, parts));
        cr_assert(first.status == RBL_OK && first.report.stages == 1);
        cr_assert(first.x.lo[0] == -2 && first.x.hi[0] == -0x1.fffffffffffffp+0, "[%a, %a]", first.x.lo[0],
                  first.x.hi[0]);
        rbl_solver solver;
        cr_assert(create_solver(a, &solver) == RBL_OK);
        const answer got = solve_again(solver, product(a, x)), inverse = invert(a);
        rbl_solver_destroy(solver);
        for (int k = 0; k < count_of(x); k++)
            cr_assert(got.x.lo[k] <= x.lo[k] && x.lo[k] <= got.x.hi[k]);
        expect_narrow(got.x, 4, 0x1p-30);
        expect_verified(inverse);
        expect_narrow(inverse.x, 4, 0x1p-30);
    }
}

static void expect_unharmed(dense a, dense b) {
    const answer got = solve(a, b);
    expect_solves(got, a, b);
    expect_narrow(got.x, 4, 0);
}

CHECK(badly_scaled_columns) {
    const dense small = tridiagonal(3, -1, 4, -1);
    for (int k = 0; k < 9; k++)
        small.lo[k] = ldexp(small.lo[k], (const int[]){672, -443, -671}[k / 3]);
    expect_unharmed(small, ones(3, 1));
    const answer inverse = invert(small), det = determinant(small);
    expect_solves(inverse, small, identity(3, 1));
    expect_narrow(inverse.x, 4, 0);
    expect_determinant(det, small);
    expect_narrow(det.x, 4, 0);

    /* Bands, whose scales are random or drift steadily. */
    for (int trial = 0; trial < 36; trial++) {
        const int parts = 1 + trial % 2, n = draw(4, 24 / parts), below = trial % 3, above = 1 + trial / 3 % 2;
        const dense a = random_reals(n, n, parts), b = random_reals(n, 1, parts);
        int rows[24], columns[24];
        for (int i = 0; i < n; i++) {
            rows[i] = trial < 18 ? 0 : draw(-450, 450);
            columns[i] = trial % 5 ? draw(-450, 450) : (trial % 2 ? 900 : -900) * (2 * i - n) / (2 * n);
            a.lo[place_of(a, i, i)] += 4;
        }
        for (int k = 0; k < count_of(a); k++) {
            const int i = k / parts % n, j = k / parts / n;
            a.lo[k] = i - j > below || j - i > above ? 0 : ldexp(a.lo[k], rows[i] + columns[j]);
        }
        for (int k = 0; k < count_of(b); k++)
            b.lo[k] = ldexp(b.lo[k], rows[k / parts]);
        expect_unharmed(a, b);
    }
}

/* The entries fall by a factor of 3.7 at each step from the diagonal. */
CHECK(graded_solutions_are_sharp) {
    const dense a = tridiagonal(400, -1, 4, -1), b = zeros(400, 1, 1);
    b.lo[0] = 1;
    const answer got = solve(a, b);
    expect_verified(got);
    expect_narrow(got.x, 4, 0);
    const dense shorter = tridiagonal(60, -0x1p-10, 4, -0x1p-12);
    expect_unharmed(shorter, (dense){60, 1, 1, b.lo, NULL});
}

/* The midpoint is I, so an entry of the solution is zero but for the radii. Only t' of lemma 7 carries them further
   than two steps down the diagonal. */
CHECK(radii_reach_the_end_of_a_graded_solution) {
    for (int n = 4; n <= 8; n++) {
        const dense lower = tridiagonal(n, -0x1p-40, 1, 0), upper = tridiagonal(n, 0x1p-40, 1, 0), b = zeros(n, 1, 1);
        b.lo[0] = 1;
        const answer got = solve(between(lower, upper), b);
        expect_solves(got, lower, b);
        expect_solves(got, upper, b);
        for (int i = 1; i < n; i++)
            cr_assert_lt(got.x.hi[i], ldexp(4, -40 * i), "entry %d of %d", i, n);
    }
}

static void expect_hull(answer got, int k, double lo, double hi) {
    const double found_lo = ldexp(got.x.lo[k], (int)got.exponent), found_hi = ldexp(got.x.hi[k], (int)got.exponent);
    expect_verified(got);
    cr_assert(fabs(found_lo - lo) <= 1e-8 * fabs(lo) && fabs(found_hi - hi) <= 1e-8 * fabs(hi), "[%g, %g]", found_lo,
              found_hi);
}

static dense with_first_and_last_rows_exchanged(dense a) {
    const dense exchange = identity(a.rows, 1);
    const int last = a.rows - 1;
    exchange.lo[0] = exchange.lo[place_of(exchange, last, last)] = 0;
    exchange.lo[last] = exchange.lo[place_of(exchange, 0, last)] = 1;
    return between(product(exchange, a), product(exchange, (dense){a.rows, a.cols, 1, a.hi, NULL}));
}

CHECK(wide_systems_reach_their_hulls) {
    const dense nilpotent = between(tridiagonal(4, 0, 1, -1), tridiagonal(4, 0, 1, 1));
    expect_hull(solve(nilpotent, ones(4, 1)), 0, -2, 4);
    expect_hull(invert(nilpotent), 12, -1, 1);
    expect_hull(determinant(nilpotent), 0, 1, 1);
    expect_hull(solve(by_rows(1, 1, NUMBERS(1), NUMBERS(100)), ones(1, 1)), 0, 0.01, 1);

    const dense lower = tridiagonal(100, 0, 0.9, -1.1), upper = tridiagonal(100, 0, 1.1, -0.9);
    for (int is_exchanged = 0; is_exchanged < 2; is_exchanged++) {
        const dense a =
            is_exchanged ? with_first_and_last_rows_exchanged(between(lower, upper)) : between(lower, upper);
        const answer got = solve(a, ones(100, 1));
        expect_hull(got, 0, 5 * (1 - pow(9.0 / 11, 100)), 5 * (pow(11.0 / 9, 100) - 1));
        expect_solves(got, lower, ones(100, 1));
        expect_solves(got, upper, ones(100, 1));
        expect_hull(invert(a), 99 * 100 * !is_exchanged, pow(9.0 / 11, 99) / 1.1, pow(11.0 / 9, 99) / 0.9);
        expect_hull(determinant(a), 0, is_exchanged ? -pow(1.1, 100) : pow(0.9, 100),
                    is_exchanged ? -pow(0.9, 100) : pow(1.1, 100));
    }
}

/* The midpoint is the identity, so the enclosure of Hansen, Bliek and Rohn is the hull, whose ends solve corner
   systems. Elimination alone gives a wider result. */
CHECK(hansen_bliek_rohn_gives_the_hull) {
    const dense a = by_rows(2, 2, NUMBERS(0.75, -0.25, -0.25, 0.75), NUMBERS(1.25, 0.25, 0.25, 1.25));
    rbl_solver solver;
    cr_assert(create_solver(a, &solver) == RBL_OK);
    const answer got = solve_again(solver, by_rows(2, 1, NUMBERS(4, -1), NULL));
    rbl_solver_destroy(solver);
    expect_hull(got, 0, 2.75, 6.5);
    expect_hull(got, 1, -3.5, 0.5);
}

/* I - G is nonsingular here, but is no M-matrix. */
CHECK(wide_systems_with_singular_members) {
    expect_refused(solve(by_rows(1, 1, NUMBERS(-1), NUMBERS(3)), ones(1, 1)), RBL_NOT_VERIFIED, "too wide");
    expect_refused(invert(between(tridiagonal(2, -2, 1, -2), tridiagonal(2, 2, 1, 2))), RBL_NOT_VERIFIED, "too wide");
}

CHECK(random_wide_systems) {
    int verified = 0;
    for (int trial = 0; trial < (on_gpu() ? 100 : 600); trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 5 - parts);
        dense a = random_reals(n, n, parts), b = random_reals(n, 2, parts);
        for (int i = 0; i < n; i++)
            a.lo[place_of(a, i, (i + trial) % n)] += draw(1, 3);
        a = widened(a, ldexp(1, -draw(0, 3)));
        b = trial % 3 ? b : widened(b, 0.5);
        const answer got = solve(a, b), det = determinant(a);
        verified += got.status == RBL_OK;
        expect_bounded(det.x);
        if (got.status == RBL_OK)
            expect_bounded(got.x);
        for (int corner = 0; corner < 16; corner++) {
            expect_determinant(det, random_corner(a));
            if (got.status == RBL_OK)
                expect_solves(got, random_corner(a), random_corner(b));
        }
    }
    cr_assert(verified > (on_gpu() ? 70 : 450), "%d were verified", verified);
}
