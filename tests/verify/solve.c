/* Tests verified solves and inverses against exact rationals. */
#include "harness.h"
#include "io/io.h"
#include "support/public_matrices.h"

#include <float.h>
#include <stdio.h>

static void expect_solves_closely(dense a, dense b) {
    const answer got = solve(a, b);
    expect_solves(got, a, b);
    expect_narrow(got.x, 4, 0x1p-30);
}

CHECK(random_systems) {
    for (int trial = 0; trial < 120; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(0, 12 / parts);
        expect_solves_closely(random_reals(n, n, parts), random_reals(n, draw(0, 4), parts));
    }
}

CHECK(inverses) {
    for (int n = 0; n < 14; n++) {
        const int parts = 1 + n / 7;
        const dense a = random_reals(n % 7, n % 7, parts);
        const answer got = invert(a);
        expect_solves(got, a, identity(n % 7, parts));
        expect_narrow(got.x, 4, 0x1p-30);
    }
}

/* The solution of (3 A) X = A K is K / 3. */
static answer expect_thirds(dense a, dense k, bool by_inverse) {
    dense tripled = copy_of(a);
    for (int i = 0; i < count_of(a); i++)
        tripled.lo[i] *= 3;
    const answer got = by_inverse ? invert(tripled) : solve(tripled, product(a, k));
    expect_verified(got);
    const rationals x = new_rationals(count_of(k));
    for (int i = 0; i < x.count; i++) {
        mpq_set_si(x.numbers[i], (long)k.lo[i], 3);
        mpq_canonicalize(x.numbers[i]);
    }
    expect_contains(got.x, x);
    free_rationals(x);
    return got;
}

CHECK(larger_systems_and_many_right_sides) {
    for (int parts = 1; parts <= 2; parts++) {
        const answer one = expect_thirds(random_integers(530, 530, parts, 999), random_integers(530, 1, parts, 99), 0);
        expect_narrow(one.x, 4, 0x1p-30);
        cr_assert(one.report.stages == 1 && one.report.digits > 15 && one.report.seconds > 0);
        expect_narrow(expect_thirds(random_integers(40, 40, parts, 999), random_integers(40, 270, parts, 99), 0).x, 4,
                      0x1p-30);

        /* I + N and I - N are inverses if N N = 0. */
        const dense a = identity(140, parts), inverse = identity(140, parts);
        for (int i = 0; i < 70 * 70; i++) {
            const int at = place_of(a, i % 70, 70 + i / 70) + i % parts;
            inverse.lo[at] = -(a.lo[at] = draw(-9, 9));
        }
        expect_narrow(expect_thirds(a, inverse, true).x, 4, 0x1p-30);
    }
}

CHECK(ill_conditioned_systems) {
    int second_stages = 0;
    for (int trial = 0; trial < 14; trial++) {
        const int parts = 1 + trial % 2, n = 100 / parts;
        const dense a = product(random_integers(n, n, parts, 99), unimodular(n, parts, (5 + 3 * trial) * parts));
        const answer got = expect_thirds(a, random_integers(n, 2, parts, 99), false);
        expect_narrow(got.x, 1000, 1);
        second_stages += got.report.stages == 2;
    }
    cr_assert(second_stages >= 4 && second_stages < 14, "%d took the second stage", second_stages);
    for (int n = 8; n <= 20; n += 3) {
        const dense hilbert = zeros(n, n, 1);
        for (int k = 0; k < n * n; k++)
            hilbert.lo[k] = 1.0 / (k % n + k / n + 1); // NOLINT(bugprone-integer-division)
        expect_solves_closely(hilbert, random_reals(n, 2, 1));
    }
}

/* The condition numbers lie on both sides of the largest for which a proof is possible. */
CHECK(systems_at_the_limit) {
    int verified = 0;
    for (int trial = 0; trial < 300; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(2, 4);
        dense a = identity(n, parts);
        for (double most = 0, limit = ldexp(1, draw(15, 50)); most < limit;) {
            a = product(a, unimodular(n, parts, 70));
            for (int k = 0; k < count_of(a); k++)
                most = fmax(most, fabs(a.lo[k]));
        }
        dense b = random_reals(n, 1, parts);
        b = trial % 3 ? b : widened(b, 0x1p-30);
        const answer got = solve(a, b);
        if (got.status != RBL_OK) {
            expect_refused(got, RBL_NOT_VERIFIED, "ill-conditioned");
            continue;
        }
        expect_solves(got, a, random_corner(b));
        expect_bounded(got.x);
        verified++;
    }
    cr_assert(verified > 200 && verified < 300, "%d were verified", verified);
}

static void scale_lines(dense m, const int *row_exponents, const int *column_exponents) {
    for (int k = 0; k < count_of(m); k++)
        m.lo[k] = ldexp(m.lo[k], row_exponents[k / m.parts % m.rows] + column_exponents[k / m.parts / m.rows]);
}

CHECK(extreme_scales) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 4);
        int exponents[3][4];
        for (int k = 0; k < 12; k++)
            exponents[k / 4][k % 4] = draw(-480, 480);
        const dense a = random_reals(n, n, parts), b = random_reals(n, 2, parts);
        scale_lines(a, exponents[0], exponents[1]);
        scale_lines(b, exponents[0], exponents[2]);
        const answer got = solve(a, b);
        expect_solves(got, a, b);
        expect_narrow(got.x, 4, 0);
    }
    const double tiny = DBL_TRUE_MIN;
    const dense ones = by_rows(2, 1, NUMBERS(1, 1), NULL), small = by_rows(2, 1, NUMBERS(tiny, -5 * tiny), NULL);
    const dense subnormal = by_rows(2, 2, NUMBERS(3 * tiny, tiny, 2 * tiny, 7 * tiny), NULL);
    const dense huge = by_rows(2, 2, NUMBERS(DBL_MAX, DBL_MAX, -DBL_MAX, DBL_MAX / 3), NULL);
    const dense both = by_rows(2, 2, NUMBERS(DBL_MAX, 3 * tiny, 1, 3), NULL); /* scaling loses an entry */
    expect_solves_closely(subnormal, small);
    expect_solves_closely(huge, ones);
    expect_solves_closely(huge, small);
    expect_solves_closely(both, ones);
    const answer overflowing = solve(subnormal, ones);
    expect_solves(overflowing, subnormal, ones);
    cr_assert(overflowing.x.lo[0] == DBL_MAX && overflowing.x.hi[0] == INFINITY && overflowing.report.digits == 0);
}

CHECK(interval_systems) {
    for (int trial = 0; trial < 60; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 4);
        const double radius = ldexp(1, -draw(3, 40));
        dense a = random_reals(n, n, parts), b = random_reals(n, 2, parts);
        for (int i = 0; i < n; i++)
            a.lo[place_of(a, i, i)] += 2 * n;
        a = trial % 3 == 0 ? a : widened(a, radius);
        b = trial % 3 == 1 ? b : widened(b, radius);
        const answer got = solve(a, b);
        for (int corner = 0; corner < 20; corner++)
            expect_solves(got, random_corner(a), random_corner(b));
        expect_narrow(got.x, 20 * radius * 0x1p53, 1);
    }
    /* The bound of a single equation is attained. */
    const answer got = solve(by_rows(1, 1, NUMBERS(1), NUMBERS(7)), by_rows(1, 1, NUMBERS(2), NUMBERS(3)));
    cr_assert(got.status == RBL_OK && got.x.hi[0] >= 3 && got.x.hi[0] < 3.001 && got.x.lo[0] <= 2.0 / 7);
}

/* With b = [-1, 1] the bound |A^-1| 1 is attained at a corner, so every rounding error in I - R A must be covered. */
CHECK(attained_bounds) {
    const dense b = by_rows(2, 1, NUMBERS(-1, -1), NUMBERS(1, 1));
    for (int trial = 0; trial < (on_gpu() ? 200 : 2000); trial++) {
        const dense a = product(random_reals(2, 1, 1), random_reals(1, 2, 1));
        a.lo[0] += ldexp(draw_real(), -draw(4, 40));
        const answer got = solve(a, b);
        expect_solves(got, a, by_rows(2, 1, NUMBERS(1, 1), NULL));
        expect_solves(got, a, by_rows(2, 1, NUMBERS(1, -1), NULL));
        expect_narrow(got.x, 0x1.1p54, 0);
    }
}

CHECK(badly_scaled_sparse_systems) {
    enum { N = 24 };
    for (int trial = 0; trial < 30; trial++) {
        int exponents[3][N] = {0};
        const dense a = zeros(N, N, 1), b = random_integers(N, 1, 1, 99);
        for (int i = 0; i < N; i++) {
            for (int k = 0; k < 1 + trial % 4; k++)
                a.lo[place_of(a, i, draw(0, N - 1))] = draw(-9, 9);
            a.lo[place_of(a, i, i)] = 40;
            exponents[0][i] = draw(-10, 10) * (1 + trial);
            exponents[1][i] = draw(-10, 10) * (1 + trial);
        }
        scale_lines(a, exponents[0], exponents[1]);
        scale_lines(b, exponents[0], exponents[2]);
        expect_solves_closely(a, b);
    }
}

CHECK(known_solutions) {
    const answer third = solve(by_rows(1, 1, NUMBERS(3), NULL), by_rows(1, 1, NUMBERS(2), NULL));
    cr_assert(third.x.lo[0] == 0x1.5555555555555p-1 && third.x.hi[0] == 0x1.5555555555556p-1);

    const answer zero = solve(random_reals(5, 5, 2), zeros(5, 1, 2));
    for (int k = 0; k < 10; k++)
        cr_assert(zero.x.lo[k] == 0 && zero.x.hi[k] == 0 && zero.report.digits == 17);

    const dense rounded = by_rows(2, 2, NUMBERS(0.1, 0.3, 1, 3), NULL), ones = by_rows(2, 1, NUMBERS(1, 1), NULL);
    expect_solves_closely(rounded, ones);

    /* Elimination on intervals would give x60 a radius of 2^19. */
    dense lower = zeros(60, 60, 1), b = widened(zeros(60, 1, 1), 0);
    for (int k = 0; k < 60 * 60; k++) {
        lower.lo[k] = k % 60 >= k / 60;
        b.lo[k % 60] = -(b.hi[k % 60] = 0x1p-40);
    }
    const answer got = solve(lower, b);
    cr_assert(got.x.hi[59] >= 0x1p-39 && got.x.hi[59] < 0x1.0001p-39 && got.x.lo[59] == -got.x.hi[59]);
}

CHECK(singular_systems) {
    const dense a = by_rows(3, 3, NUMBERS(2, 3, 5, 7, 11, 13, 9, 14, 18), NULL);
    const dense ones = by_rows(2, 1, NUMBERS(1, 1), NULL);
    const dense as_written = by_rows(2, 2, NUMBERS(0x1.9999999999999p-4, 0x1.3333333333333p-2, 1, 3),
                                     NUMBERS(0x1.999999999999ap-4, 0x1.3333333333334p-2, 1, 3));
    expect_refused(solve(a, zeros(3, 1, 1)), RBL_NOT_VERIFIED, "singular");
    expect_refused(solve(a, by_rows(3, 1, NUMBERS(10, 31, 41), NULL)), RBL_NOT_VERIFIED, "singular");
    expect_refused(solve(a, zeros(3, 0, 1)), RBL_NOT_VERIFIED, "singular");
    expect_refused(solve(by_rows(2, 2, NUMBERS(1, 1, 1, 1), NUMBERS(1, 1, 1, 3)), ones), RBL_NOT_VERIFIED, "singular");
    expect_refused(solve(as_written, ones), RBL_NOT_VERIFIED, "singular");
    expect_refused(invert(zeros(4, 4, 2)), RBL_NOT_VERIFIED, "singular");

    for (int trial = 0; trial < (on_gpu() ? 400 : 3000); trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, trial % 50 ? 9 : 40),
                  rank = draw(0, 2) ? n - 1 : draw(0, n - 1);
        const int size = 1 << draw(0, 20);
        dense m = product(random_integers(n, rank, parts, size), random_integers(rank, n, parts, size));
        int exponents[2][40];
        for (int k = 0; k < 80; k++)
            exponents[k / 40][k % 40] = trial % 3 ? 0 : draw(-480, 480);
        scale_lines(m, exponents[0], exponents[1]);
        m = trial % 5 ? m : widened(m, ldexp(1, -draw(1, 52)));
        expect_refused(solve(m, product(m, identity(n, parts))), RBL_NOT_VERIFIED, "singular");
    }
}

CHECK(solvers_are_reused) {
    for (int trial = 0; trial < 6; trial++) {
        const int parts = 1 + trial % 2;
        dense a = random_reals(4, 4, parts);
        if (trial >= 3) /* nearly singular, for the second stage */
            a = product(random_reals(4, 3, parts), random_reals(3, 4, parts));
        rbl_solver solver;
        cr_assert(create_solver(a, &solver) == RBL_OK, "%s", rbl_last_error(current_handle()));
        for (int use = 0; use < 5; use++) {
            const dense b = random_reals(4, use, parts);
            const answer got = solve_again(solver, b);
            expect_solves(got, a, b);
            expect_narrow(got.x, 4, 0x1p-30);
            cr_assert(got.report.stages == 1 + (trial >= 3));
        }
        cr_assert(solve_again(solver, zeros(4, 1, 3 - parts)).status == RBL_INVALID_ARGUMENT);
        cr_assert(rbl_solver_destroy(solver) == RBL_OK);
    }
    rbl_solver solver = (rbl_solver)&solver;
    cr_assert(create_solver(zeros(2, 2, 1), &solver) == RBL_NOT_VERIFIED && !solver);
}

/* residual -= a x, exactly. */
static void subtract_product(rationals residual, dense a, const double *x) {
    mpq_t entry, term;
    mpq_inits(entry, term, NULL);
    for (int k = 0; k < count_of(a); k++)
        for (int part = 0; a.lo[k] != 0 && part < a.parts; part++) {
            const int i = k / a.parts % a.rows, j = k / a.parts / a.rows, turns = k % a.parts + part;
            mpq_set_d(entry, turns == 2 ? -a.lo[k] : a.lo[k]);
            mpq_set_d(term, x[j * a.parts + part]);
            mpq_mul(term, term, entry);
            mpq_ptr sum = residual.numbers[i * a.parts + turns % 2];
            mpq_sub(sum, sum, term);
        }
    mpq_clears(entry, term, NULL);
}

/* Elimination in rationals would take hours, so this refines until the exact residual is under 2^-200. */
static void expect_solves_by_refinement(dense a, const char *name) {
    rbl_solver solver;
    cr_assert(create_solver(a, &solver) == RBL_OK, "%s: %s", name, rbl_last_error(current_handle()));
    const dense b = random_reals(a.rows, 1, a.parts);
    const rationals x = new_rationals(count_of(b)), residual = new_rationals(x.count), term = new_rationals(1);
    for (int k = 0; k < x.count; k++)
        mpq_set_d(residual.numbers[k], b.lo[k]);
    const answer first = solve_again(solver, b);
    expect_verified(first);
    expect_narrow(first.x, 4, 0x1p-30);
    answer correction = first;
    for (int round = 0;; round++) {
        double left = 0;
        subtract_product(residual, a, correction.x.lo);
        for (int k = 0; k < x.count; k++) {
            mpq_set_d(term.numbers[0], correction.x.lo[k]);
            mpq_add(x.numbers[k], x.numbers[k], term.numbers[0]);
            left = fmax(left, fabs(b.lo[k] = mpq_get_d(residual.numbers[k])));
        }
        if (left < 0x1p-200)
            break;
        correction = solve_again(solver, b);
        cr_assert(round < 20 && correction.status == RBL_OK, "%s: the residual stays at %a", name, left);
    }
    expect_contains(first.x, x);
    rbl_solver_destroy(solver);
    free_rationals(x);
    free_rationals(residual);
    free_rationals(term);
}

static dense read_public(const char *name) {
    char path[100];
    io_matrix m;
    io_report report;
    snprintf(path, sizeof path, PUBLIC_MATRICES "/%s.mtx", name);
    cr_assert(io_read(path, &(io_options){0}, &m, &report), "%s", report.error);
    const dense copy = copy_of((dense){(int)m.rows, (int)m.cols, io_parts(m.type), m.data, NULL});
    io_free(&m);
    return copy;
}

CHECK(public_matrices) {
    static const char *const names[] = {"west0067", "west0479", "nnc1374",  "bcsstk01",
                                        "494_bus",  "young1c",  "mhd1280b", "random_real_general_array_100"};
    if (!can_read_public_matrices())
        return;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_solves_by_refinement(read_public(names[i]), names[i]);
    expect_solves_closely(read_public("bcspwr01"), random_integers(39, 1, 1, 9));
    expect_refused(solve(read_public("gent113"), zeros(113, 1, 1)), RBL_NOT_VERIFIED, "singular");
    expect_verified(definite(read_public("494_bus"), RBL_FILL_LOWER));
    expect_verified(definite(read_public("mhd1280b"), RBL_FILL_UPPER));
    expect_refused(definite(read_public("bcspwr01"), RBL_FILL_UPPER), RBL_NOT_VERIFIED, "proved not");
}
