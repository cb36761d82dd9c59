/* The elementary functions, against MPFR on seeded arguments. */
#include "interval/function_trials.h"

#include "support/handles.h"
#include "support/mpfr_rounding.h"
#include "support/settings.h"

#include <math.h>
#include <mpfr.h>
#include <stdlib.h>

enum { POINTS = 20000, INTERVALS = 3000, RECTANGLES = 400, AMPLE_BITS = 2400 };

static int evaluate(mpfr_t z, const char *name, mpfr_t x, mpfr_t y, mpfr_rnd_t mode) {
#define UNARY(f)                                                                                                       \
    { #f, mpfr_##f }
    static const struct {
        const char *name;
        int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    } unary[] = {UNARY(exp),  UNARY(expm1), UNARY(log),  UNARY(log1p), UNARY(sin),  UNARY(cos), UNARY(tan),
                 UNARY(asin), UNARY(acos),  UNARY(atan), UNARY(sinh),  UNARY(cosh), UNARY(tanh)};
    for (size_t i = 0; i < sizeof unary / sizeof *unary; i++)
        if (strcmp(name, unary[i].name) == 0)
            return unary[i].function(z, x, mode);
    return strcmp(name, "pow") == 0 ? mpfr_pow(z, x, y, mode) : mpfr_atan2(z, x, y, mode);
}

static ends tightest(const char *name, bool binary32, double x, double y) {
    MPFR_DECL_INIT(first, 53);
    MPFR_DECL_INIT(second, 53);
    MPFR_DECL_INIT(z, 53);
    mpfr_set_d(first, x + 0.0, MPFR_RNDN);
    mpfr_set_d(second, y + 0.0, MPFR_RNDN);
    const bool is_inexact = evaluate(z, name, first, second, MPFR_RNDD) != 0;
    const double lower = round_to_binary(z, binary32, RBL_DOWN);
    if (is_inexact)
        mpfr_nextabove(z);
    return (ends){lower, round_to_binary(z, binary32, RBL_UP)};
}

static ends hull(ends x, ends y) {
    return (ends){fmin(x.lo, y.lo), fmax(x.hi, y.hi)};
}

static double next_toward(double x, double target, bool binary32) {
    return binary32 ? nextafterf((float)x, (float)target) : nextafter(x, target);
}

/* Each end must be the tightest one or its neighbour, and an exact result must be a point. Returns whether both ends
   are the tightest. */
static bool judge(const char *name, bool binary32, ends x, ends y, ends got, ends best) {
    if (got.lo == best.lo && got.hi == best.hi)
        return true;
    cr_assert(best.lo < best.hi && (got.lo == best.lo || got.lo == next_toward(best.lo, -INFINITY, binary32)) &&
                  (got.hi == best.hi || got.hi == next_toward(best.hi, INFINITY, binary32)),
              "%s of [%a, %a] and [%a, %a] in %d bits is [%a, %a], and the tightest is [%a, %a]", name, x.lo, x.hi,
              y.lo, y.hi, binary32 ? 32 : 64, got.lo, got.hi, best.lo, best.hi);
    return false;
}

static ends point(double x) {
    return (ends){x, x};
}

static ends x[POINTS], y[POINTS], z[POINTS];

static void check_points(rbl_handle h, const function_row *f, rbl_type type, argument_kind kind, uint64_t *seed) {
    const bool binary32 = type == RBL_TYPE_S;
    for (int i = 0; i < POINTS; i++) {
        x[i] = point(draw_argument(seed, f, 0, binary32, kind));
        y[i] = point(draw_argument(seed, f, 1, binary32, kind));
    }
    ASSERT_OK(h, call_function(h, f->name, type, POINTS, x, f->operands == 2 ? y : NULL, 0, z));
    int loose = 0;
    for (int i = 0; i < POINTS; i++)
        loose += !judge(f->name, binary32, x[i], y[i], z[i], tightest(f->name, binary32, x[i].lo, y[i].lo));
    if (kind != HARD_PLACES)
        cr_expect_leq(loose, POINTS / 1000, "%s, type %d, kind %d: %d are not the tightest", f->name, type, kind,
                      loose);
}

Test(functions, points) {
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 1;
    for (int64_t round = setting("ROUNDBLAS_TEST_EFFORT", 1); round > 0; round--)
        for (const function_row *f = function_rows; f->name; f++)
            for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_D; type++)
                for (argument_kind kind = 0; kind < ARGUMENT_KINDS; kind++)
                    check_points(h, f, type, kind, &seed);
    rbl_destroy(h);
}

/* Whether a holds (quadrant + 4 k) pi / 2 for some integer k. */
static bool holds_angle(ends a, int quadrant) {
    MPFR_DECL_INIT(turn, 1200);
    MPFR_DECL_INIT(first, 1200);
    MPFR_DECL_INIT(last, 1200);
    mpfr_const_pi(turn, MPFR_RNDN);
    mpfr_mul_2si(turn, turn, 1, MPFR_RNDN);
    mpfr_d_div(first, a.lo, turn, MPFR_RNDN);
    mpfr_d_div(last, a.hi, turn, MPFR_RNDN);
    mpfr_sub_d(first, first, quadrant / 4.0, MPFR_RNDN);
    mpfr_sub_d(last, last, quadrant / 4.0, MPFR_RNDN);
    mpfr_ceil(first, first);
    return mpfr_lessequal_p(first, last);
}

/* The extremes are at the corners, on the axes, or at the peaks of a wave. */
static ends tightest_range(const char *name, bool binary32, ends a, ends b) {
    const bool is_angle = strcmp(name, "atan2") == 0;
    if (is_angle && a.lo < 0 && a.hi >= 0 && b.lo < 0) {
        const double pi = tightest("acos", binary32, -1, 0).hi;
        return (ends){-pi, pi};
    }
    if (strcmp(name, "tan") == 0 && (holds_angle(a, 1) || holds_angle(a, 3)))
        return (ends){-INFINITY, INFINITY};
    const double first[] = {a.lo, a.hi, fmin(fmax(a.lo, 0), a.hi)}, second[] = {b.lo, b.hi, fmin(fmax(b.lo, 0), b.hi)};
    ends range = {INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < (is_angle || strcmp(name, "pow") == 0 ? 3 : 1); j++)
            if (!is_angle || first[i] != 0 || second[j] != 0)
                range = hull(range, tightest(name, binary32, first[i], second[j]));
    const int peak = strcmp(name, "sin") == 0 ? 1 : strcmp(name, "cos") == 0 ? 0 : -1;
    if (peak >= 0 && holds_angle(a, peak))
        range.hi = 1;
    if (peak >= 0 && holds_angle(a, peak + 2))
        range.lo = -1;
    return range;
}

/* Draws an interval from a random number to another random number, to a nearby one, or to zero. */
static ends draw_interval(uint64_t *seed, const function_row *f, int operand, bool binary32) {
    const argument_kind kind = (argument_kind)random_between(seed, 0, ARGUMENT_KINDS - 1);
    const double first = draw_argument(seed, f, operand, binary32, kind);
    double second = one_in(seed, 8)   ? 0
                    : one_in(seed, 2) ? draw_argument(seed, f, operand, binary32, kind)
                                      : first + fabs(random_real(seed, binary32, -3, 2));
    second = fmin(binary32 ? (float)second : second, f->greatest);
    return (ends){fmin(first, second), fmax(first, second)};
}

Test(functions, intervals) {
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 2;
    for (const function_row *f = function_rows; f->name; f++)
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_D; type++) {
            const bool binary32 = type == RBL_TYPE_S;
            for (int i = 0; i < INTERVALS; i++) {
                x[i] = draw_interval(&seed, f, 0, binary32);
                y[i] = draw_interval(&seed, f, 1, binary32);
            }
            ASSERT_OK(h, call_function(h, f->name, type, INTERVALS, x, f->operands == 2 ? y : NULL, 0, z));
            for (int i = 0; i < INTERVALS; i++)
                judge(f->name, binary32, x[i], y[i], z[i], tightest_range(f->name, binary32, x[i], y[i]));
        }
    rbl_destroy(h);
}

/* The bases have the form k^(2^r) 2^e with k odd, so that many of their roots and powers are exact. */
Test(functions, exact_powers) {
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 3;
    int exact = 0;
    for (int i = 0; i < POINTS; i++) {
        const int roots = (int)random_between(&seed, 0, 5);
        double base = (double)(2 * random_between(&seed, 0, 3) + 1);
        for (int squarings = 0; squarings < roots; squarings++)
            base *= base;
        x[i] = point(ldexp(base, (int)random_between(&seed, -30, 28) * (one_in(&seed, 4) ? 1 : 1 << roots)));
        y[i] = point(ldexp((double)random_between(&seed, -40, one_in(&seed, 4) ? 1100 : 40), -roots));
    }
    ASSERT_OK(h, call_function(h, "pow", RBL_TYPE_D, POINTS, x, y, 0, z));
    for (int i = 0; i < POINTS; i++) {
        judge("pow", false, x[i], y[i], z[i], tightest("pow", false, x[i].lo, y[i].lo));
        exact += z[i].lo == z[i].hi;
    }
    cr_expect_gt(exact, POINTS / 5);
    rbl_destroy(h);
}

Test(functions, integer_powers) {
    static const int64_t exponents[] = {0, 1, 2, 3, 7, 64, 65, 1000, 1000001, INT64_C(1) << 55 | 1, INT64_MAX};
    MPFR_DECL_INIT(base, 53);
    MPFR_DECL_INIT(power, 53);
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 4;
    for (size_t k = 0; k < 2 * sizeof exponents / sizeof *exponents; k++) {
        const int64_t n = k % 2 ? -exponents[k / 2] : exponents[k / 2];
        for (int i = 0; i < INTERVALS; i++)
            x[i] =
                point((i % 2 ? 1 : -1) * (i % 3 ? 1 + random_real(&seed, false, -53, -1)
                                                : draw_argument(&seed, function_rows, 0, false, i % ARGUMENT_KINDS)));
        ASSERT_OK(h, call_function(h, "pown", RBL_TYPE_D, INTERVALS, x, NULL, n, z));
        for (int i = 0; i < INTERVALS; i++) {
            ends best;
            mpfr_set_d(base, x[i].lo, MPFR_RNDN);
            mpfr_pow_si(power, base, n, MPFR_RNDD);
            best.lo = mpfr_get_d(power, MPFR_RNDD);
            mpfr_pow_si(power, base, n, MPFR_RNDU);
            best.hi = mpfr_get_d(power, MPFR_RNDU);
            judge("pown", false, x[i], point((double)n), z[i], best);
        }
    }
    rbl_destroy(h);
}

/* The working precision is far beyond what any rounding here needs. */
static ends complex_part(const char *name, bool binary32, double re, double im, int part) {
    const bool is_log = strcmp(name, "log") == 0;
    if (is_log && part == 1)
        return tightest("atan2", binary32, im, re);
    MPFR_DECL_INIT(a, 2 * AMPLE_BITS);
    MPFR_DECL_INIT(b, 2 * AMPLE_BITS);
    MPFR_DECL_INIT(value, AMPLE_BITS);
    mpfr_set_d(a, is_log ? re : fmin(fmax(re, -1e5), 1e5), MPFR_RNDN);
    mpfr_set_d(b, im, MPFR_RNDN);
    if (is_log) {
        mpfr_fmma(a, a, a, b, b, MPFR_RNDN);
        mpfr_log(value, a, MPFR_RNDN);
        mpfr_div_2si(value, value, 1, MPFR_RNDN);
    } else {
        (part ? mpfr_sin : mpfr_cos)(value, b, MPFR_RNDN);
        MPFR_DECL_INIT(growth, AMPLE_BITS);
        mpfr_exp(growth, a, MPFR_RNDN);
        mpfr_mul(value, value, growth, MPFR_RNDN);
    }
    return (ends){round_to_binary(value, binary32, RBL_DOWN), round_to_binary(value, binary32, RBL_UP)};
}

Test(functions, complex_points) {
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 5;
    for (int is_log = 0; is_log < 2; is_log++)
        for (rbl_type type = RBL_TYPE_C; type <= RBL_TYPE_Z; type++) {
            const char *name = is_log ? "log" : "exp";
            const bool binary32 = type == RBL_TYPE_C;
            for (int i = 0; i < 2 * RECTANGLES; i++) {
                double part = draw_argument(&seed, function_rows, 0, binary32, random_between(&seed, 0, HARD_PLACES));
                if (i % 4 == 1 && fabs(x[i - 1].lo) <= 1) /* near the unit circle */
                    part = sqrt(1 - x[i - 1].lo * x[i - 1].lo);
                x[i] = point(binary32 ? (float)part : part);
            }
            ASSERT_OK(h, call_function(h, name, type, RECTANGLES, x, NULL, 0, z));
            for (int i = 0; i < 2 * RECTANGLES; i++)
                judge(name, binary32, x[i & ~1], x[i | 1], z[i],
                      complex_part(name, binary32, x[i & ~1].lo, x[i | 1].lo, i % 2));
        }
    rbl_destroy(h);
}
