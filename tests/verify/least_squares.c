/* Least squares and minimum-norm solutions. */
#include "harness.h"
#include "io/io.h"
#include "support/public_matrices.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

static void paste(dense whole, int row, int col, const double *numbers, dense shape) {
    const size_t height = (size_t)shape.rows * shape.parts;
    for (int j = 0; j < shape.cols; j++)
        memcpy(whole.lo + place_of(whole, row, col + j), numbers + j * height, height * sizeof *numbers);
}

/* The answer is one part of the solution of [I H; H^H 0] [w; x] = [b; c], which rational elimination finds. */
void expect_least_squares(answer got, dense a, dense b) {
    const bool is_tall = a.rows >= a.cols;
    const dense h = is_tall ? a : adjoint(a), unit = identity(h.rows, a.parts);
    const int order = h.rows + h.cols;
    const dense system = zeros(order, order, a.parts), side = zeros(order, b.cols, a.parts);
    paste(system, 0, 0, unit.lo, unit);
    paste(system, 0, h.rows, h.lo, h);
    paste(system, h.rows, 0, adjoint(h).lo, adjoint(h));
    paste(side, is_tall ? 0 : h.rows, 0, b.lo, b);
    const dense lower = copy_of(side), upper = copy_of(side);
    for (int k = 0; k < count_of(side); k++)
        lower.lo[k] = -(upper.lo[k] = INFINITY);
    paste(lower, is_tall ? h.rows : 0, 0, got.x.lo, got.x);
    paste(upper, is_tall ? h.rows : 0, 0, got.x.hi, got.x);
    got.x = (dense){order, b.cols, a.parts, lower.lo, upper.lo};
    expect_solves(got, system, side);
}

static answer expect_sharp(dense a, dense b) {
    const answer got = least_squares(a, b);
    expect_least_squares(got, a, b);
    expect_narrow(got.x, 4, 0x1p-20);
    return got;
}

CHECK(random_least_squares) {
    for (int trial = 0; trial < 120; trial++) {
        const int parts = 1 + trial / 2 % 2, m = draw(0, 10 / parts), n = draw(0, 10 / parts);
        expect_sharp(random_reals(m, n, parts), random_reals(m, draw(0, trial % 5 ? 2 : 9), parts));
    }
}

/* Two columns differ by about 2^-bits of their size. */
static dense nearly_dependent(int m, int n, int parts, int bits) {
    const dense a = random_reals(m, n, parts);
    for (int k = 0; k < m * parts; k++)
        a.lo[m * parts + k] = a.lo[k] + ldexp(draw_real(), -bits);
    return a;
}

CHECK(ill_conditioned_least_squares) {
    int second_stages = 0, refusals = 0;
    for (int trial = 0; trial < 120; trial++) {
        const int parts = 1 + trial / 2 % 2, m = draw(4, 7), n = draw(2, 3), bits = 16 + trial / 3;
        const dense tall = nearly_dependent(m, n, parts, bits), a = trial % 2 ? tall : adjoint(tall);
        const dense b = trial % 3 ? random_reals(a.rows, 1, parts) : product(a, random_reals(a.cols, 1, parts));
        const answer got = bits <= 40 ? expect_sharp(a, b) : least_squares(a, b);
        if (got.status == RBL_OK)
            expect_least_squares(got, a, b);
        else
            expect_refused(got, RBL_NOT_VERIFIED, "full rank");
        if (got.status == RBL_OK)
            expect_bounded(got.x);
        second_stages += got.status == RBL_OK && got.report.stages == 2;
        refusals += got.status != RBL_OK;
    }
    cr_assert(second_stages > 0 && refusals < 24, "%d second stages, %d refusals", second_stages, refusals);
}

/* With A = [K; K] and b = [K x + r; K x - r], the solution is x and the residual is large. With the adjoint and
   b = 2 K^H K x, the solution is A x. */
CHECK(larger_least_squares) {
    enum { HALF = 700, N = 40, SIDES = 13 };
    for (int parts = 1; parts <= 2; parts++) {
        const dense k = random_integers(HALF, N, parts, 99), x = random_integers(N, SIDES, parts, 9);
        const dense a = zeros(2 * HALF, N, parts);
        paste(a, 0, 0, k.lo, k);
        paste(a, HALF, 0, k.lo, k);
        const dense fit = product(a, x), b = copy_of(fit);
        for (int i = 0; i < HALF * SIDES; i++) {
            const int at = place_of(b, i % HALF, i / HALF), r = draw(-99999, 99999);
            b.lo[at] += r;
            b.lo[at + HALF * parts] -= r;
        }
        const answer got[2] = {least_squares(a, b), least_squares(adjoint(a), product(adjoint(a), fit))};
        for (int is_wide = 0; is_wide < 2; is_wide++) {
            const dense truth = is_wide ? fit : x, found = got[is_wide].x;
            expect_verified(got[is_wide]);
            expect_narrow(found, 4, 0x1p-20);
            for (int i = 0; i < count_of(truth); i++)
                if (!(found.lo[i] <= truth.lo[i] && truth.lo[i] <= found.hi[i]))
                    cr_assert_fail("[%a, %a] misses %g", found.lo[i], found.hi[i], truth.lo[i]);
        }
    }
}

CHECK(interval_least_squares) {
    for (int trial = 0; trial < 96; trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 2), m = n + draw(1, 2);
        const double radius = ldexp(1, -draw(4, 40));
        dense a = random_reals(m, n, parts);
        for (int i = 0; i < n; i++)
            a.lo[place_of(a, i, i)] += 4;
        a = trial % 2 ? a : adjoint(a);
        dense b = random_reals(a.rows, 1, parts);
        b.lo[0] += 4;
        a = trial % 3 == 0 ? a : widened(a, radius);
        b = trial % 3 == 1 ? b : widened(b, radius);
        const answer got = least_squares(a, b);
        for (int corner = 0; corner < 12; corner++)
            expect_least_squares(got, random_corner(a), random_corner(b));
        expect_narrow(got.x, 16 * radius * 0x1p53, 1);
    }
    /* The mean of four measurements, whose hull is [2, 3]. */
    const answer mean = least_squares(by_rows(4, 1, NUMBERS(1, 1, 1, 1), NULL),
                                      by_rows(4, 1, NUMBERS(0, 1, 3, 4), NUMBERS(1, 2, 4, 5)));
    cr_assert(mean.x.lo[0] <= 2 && mean.x.lo[0] > 2 - 1e-12 && mean.x.hi[0] >= 3 && mean.x.hi[0] < 3 + 1e-12);
}

CHECK(scaled_least_squares) {
    for (int trial = 0; trial < 20; trial++) {
        const int parts = 1 + trial / 2 % 2, scale = draw(-400, 400);
        const dense tall = random_reals(5, 3, parts), b = random_reals(trial % 2 ? 5 : 3, 1, parts);
        const int exponents[3] = {draw(-500, 500), draw(-500, 500), draw(-500, 500)};
        for (int k = 0; k < count_of(tall); k++)
            tall.lo[k] = ldexp(tall.lo[k], exponents[k / parts / 5 % 3]);
        for (int k = 0; k < count_of(b); k++)
            b.lo[k] = ldexp(b.lo[k], scale + (trial % 2 ? 0 : exponents[k / parts % 3]));
        expect_narrow(expect_sharp(trial % 2 ? tall : adjoint(tall), b).x, 4, 0);
    }
    expect_sharp(by_rows(3, 1, NUMBERS(DBL_MAX, DBL_TRUE_MIN, -DBL_MAX), NULL),
                 by_rows(3, 1, NUMBERS(DBL_MAX, 1, 3), NULL));
}

CHECK(least_squares_and_rank) {
    const dense b = by_rows(3, 1, NUMBERS(1, 1, 0), NULL);
    const dense x = least_squares(by_rows(3, 2, NUMBERS(1, 1, 0x1p-30, 0, 0, 0x1p-30), NULL), b).x;
    cr_assert(x.lo[0] == 0x1.00000004p+29 && x.hi[0] == 0x1.0000000400001p+29);
    cr_assert(x.lo[1] == -0x1.fffffff8p+28 && x.hi[1] == -0x1.fffffff7fffffp+28);
    const dense deficient = by_rows(3, 2, NUMBERS(1, 2, 2, 4, 3, 6), NULL);
    expect_refused(least_squares(deficient, b), RBL_NOT_VERIFIED, "full rank");
    expect_refused(least_squares(deficient, zeros(3, 0, 1)), RBL_NOT_VERIFIED, "full rank");
    expect_refused(least_squares(by_rows(3, 1, NUMBERS(-1, 0, 0), NUMBERS(3, 0, 1)), b), RBL_NOT_VERIFIED, "too wide");
    expect_refused(least_squares(by_rows(3, 1, NUMBERS(1, NAN, 1), NULL), b), RBL_INVALID_ARGUMENT,
                   "A[1, 0] has a NaN");
    for (int trial = 0; trial < (on_gpu() ? 100 : 1000); trial++) {
        const int parts = 1 + trial / 2 % 2, n = draw(1, 6), m = n + draw(1, 30), size = 1 << draw(0, 20);
        dense a = product(random_integers(m, n - 1, parts, size), random_integers(n - 1, n, parts, size));
        a = trial % 2 ? a : adjoint(a);
        a = trial % 5 ? a : widened(a, ldexp(1, -draw(1, 52)));
        expect_refused(least_squares(a, zeros(a.rows, 1, parts)), RBL_NOT_VERIFIED, "full rank");
    }
}

/* The numbers as written lie between the ends. */
static dense read_public(const char *problem, const char *part, bool as_written) {
    char path[100];
    io_matrix nearest, other;
    io_report report;
    snprintf(path, sizeof path, PUBLIC_MATRICES "/%s_%s.csv", problem, part);
    cr_assert(io_read_neighbours(path, &(io_options){0}, &nearest, &other, &report), "%s", report.error);
    const dense m =
        copy_of((dense){(int)nearest.rows, (int)nearest.cols, 1, nearest.data, as_written ? other.data : NULL});
    for (int k = 0; m.hi && k < count_of(m); k++) {
        const double lo = fmin(m.lo[k], m.hi[k]);
        m.hi[k] = fmax(m.lo[k], m.hi[k]);
        m.lo[k] = lo;
    }
    io_free(&nearest);
    io_free(&other);
    return m;
}

/* Each line of the file has NIST's value, and then the least enclosures for the data as written and as rounded. */
static void expect_certified(const char *problem, double digits_as_written) {
    char path[100], line[300];
    snprintf(path, sizeof path, PUBLIC_MATRICES "/%s_x.txt", problem);
    for (int as_written = 0; as_written < 2; as_written++) {
        const answer got = least_squares(read_public(problem, "A", as_written), read_public(problem, "b", as_written));
        expect_verified(got);
        cr_assert(got.report.entry_digits > (as_written ? digits_as_written : 15), "%s: %.1f digits", problem,
                  got.report.entry_digits);
        FILE *file = fopen(path, "r");
        cr_assert(file && fgets(line, sizeof line, file));
        for (int i = 0; i < got.x.rows; i++) {
            cr_assert(fgets(line, sizeof line, file));
            char *next = as_written ? strchr(line, '[') : strrchr(line, '[');
            const double lo = strtod(next + 1, &next), hi = strtod(next + 1, NULL);
            cr_assert(got.x.lo[i] <= lo && lo < hi && hi <= got.x.hi[i], "%s, coefficient %d", problem, i);
        }
        fclose(file);
    }
}

CHECK(public_least_squares) {
    if (!can_read_public_matrices())
        return;
    expect_certified("Longley", 10);
    expect_certified("Filip", 5);
}
