/* Each entrywise result holds the exact value at every corner of its inputs, and each end is near one of them. */
#include "interval/exact.h"

/* The sign of value - sqrt((|x| + sign re x) / 2), which is a part of the root of x. */
static int compare_with_root(double value, const exact *x, int sign) {
    if (value < 0 || isinf(value))
        return value < 0 ? -1 : 1;
    mpq_t modulus, square;
    mpq_inits(modulus, square, NULL);
    mpq_set_d(modulus, value); /* becomes the |x| that would give this value */
    mpq_mul(modulus, modulus, modulus);
    mpq_mul_2exp(modulus, modulus, 1);
    (sign > 0 ? mpq_sub : mpq_add)(modulus, modulus, x->part[0]);
    const bool is_negative = mpq_sgn(modulus) < 0;
    mpq_mul(modulus, modulus, modulus);
    set_squared_modulus(square, x);
    const int order = is_negative ? -1 : mpq_cmp(modulus, square);
    mpq_clears(modulus, square, NULL);
    return order;
}

/* The sign of value - that part of the exact result. */
static int compare_with_result(entrywise_routine routine, double value, exact *x, exact *y, int part) {
    if (routine == SQRT && part == 0)
        return compare_with_root(value, x, 1);
    if (routine == SQRT)
        return mpq_sgn(x->part[1]) < 0 ? -compare_with_root(-value, x, -1) : compare_with_root(value, x, -1);
    exact work[2], *z = &work[0], *other = &work[1];
    exact_init(work, 2);
    if (routine == MAG) { /* |x| is the root of the real number |x|^2 */
        set_squared_modulus(z->part[0], x);
    } else if (routine == MUL) {
        exact_multiply(z, x, y);
    } else if (routine == DIV) {
        mpq_set(other->part[0], y->part[0]);
        mpq_neg(other->part[1], y->part[1]);
        exact_multiply(z, x, other);
        set_squared_modulus(other->part[0], y);
        mpq_div(z->part[part], z->part[part], other->part[0]);
    } else {
        (routine == ADD ? mpq_add : mpq_sub)(z->part[part], x->part[part], y->part[part]);
    }
    const int order = routine == MAG ? compare_with_root(value, z, 1) : compare_end(value, z->part[part]);
    exact_clear(work, 2);
    return order;
}

static bool spans_zero(const intervals *x, int64_t at, int part) {
    return end_of(x, at, part, 0) <= 0 && end_of(x, at, part, 1) >= 0;
}

/* Whether the result at some corner lies beyond the value, on the side of end 0 or 1. A root also has an extreme
   on the real axis. */
static bool passes(const entrywise_trial *t, int64_t i, double value, int part, int end) {
    exact x[2];
    exact_init(x, 2);
    const int of_x = corners_of(&t->x), of_y = t->routine >= SQRT ? 1 : corners_of(&t->y);
    const int count = of_x * of_y * (t->routine == SQRT && spans_zero(&t->x, 2 * i, 1) ? 2 : 1);
    bool found = false;
    for (int corner = 0; corner < count && !found; corner++) {
        set_corner(&x[0], &t->x, 2 * i, corner % of_x, false);
        set_corner(&x[1], &t->y, t->n - 1 - i, corner / of_x % of_y, false);
        if (corner >= of_x * of_y)
            mpq_set_ui(x[0].part[1], 0, 1);
        if (t->routine != DIV || mpq_sgn(x[1].part[0]) || mpq_sgn(x[1].part[1]))
            found = (end ? -1 : 1) * compare_with_result(t->routine, value, &x[0], &x[1], part) > 0;
    }
    exact_clear(x, 2);
    return found;
}

static void judge_arithmetic(const entrywise_trial *t, uint64_t seed, const intervals *z, int64_t i) {
    const bool is_real = parts_of(t->type) == 1;
    const bool has_pole = t->routine == DIV && spans_zero(&t->y, t->n - 1 - i, 0) && spans_zero(&t->y, t->n - 1 - i, 1);
    const bool is_tightest = (is_real || t->routine <= SUB) && !has_pole;
    const bool is_close = t->kind == ORDINARY && !has_pole && (t->routine != DIV || !t->y.hi);
    double size = 0;
    for (int corner = 0; corner < 4; corner++)
        size += fabs(end_of(z, i, corner / 2, corner % 2));
    for (int part = 0; part < (t->routine == MAG ? 1 : parts_of(t->type)); part++)
        for (int end = t->routine == MAG; end < 2; end++) {
            const double found = end_of(z, i, part, end), slack = (end ? -16 : 16) * epsilon_of(t->type) * size;
            const double inside = next_inward(t->type, is_tightest ? found : found + slack, end);
            cr_assert(!passes(t, i, found, part, end) && found != (end ? -INFINITY : INFINITY),
                      "type %d, seed %d, entry %d: a false bound, %a", t->type, (int)seed, (int)i, found);
            cr_assert(!(is_tightest || is_close) || passes(t, i, inside, part, end),
                      "type %d, seed %d, entry %d: %a is too far out", t->type, (int)seed, (int)i, found);
        }
}

/* The sign of value - (a + b). */
static int compare_with_sum(double value, double a, double b) {
    if (isinf(a + b) && (isinf(a) || isinf(b)))
        return (value > a + b) - (value < a + b);
    mpq_t sum, term;
    mpq_inits(sum, term, NULL);
    mpq_set_d(sum, a);
    mpq_set_d(term, b);
    mpq_add(sum, sum, term);
    const int order = compare_end(value, sum);
    mpq_clears(sum, term, NULL);
    return order;
}

/* Returns whether one part of one entry is right. Sets `counts` if that part decides the routine's flag, by breaking an
   inclusion or by being disjoint. */
static bool is_right(const entrywise_trial *t, const intervals *result, int64_t i, int part, bool *counts) {
    const int64_t at = t->routine == FROM_MIDRAD ? 2 * i : t->n - 1 - i;
    const double x[2] = {end_of(&t->x, 2 * i, part, 0), end_of(&t->x, 2 * i, part, 1)};
    const double y[2] = {end_of(&t->y, at, part, 0), end_of(&t->y, at, part, 1)};
    const double z[2] = {end_of(result, i, part, 0), end_of(result, i, part, 1)};
    const double radius = x[1] / 2 - x[0] / 2, error = 4 * epsilon_of(t->type) * fmax(-x[0], x[1]) + 0x1p-147;
    const double growth = RELATIVE * radius + ABSOLUTE, spare = error + 4 * epsilon_of(t->type) * growth;
    *counts |= t->routine == SUBSET     ? x[0] < y[0] || x[1] > y[1]
               : t->routine == INTERIOR ? x[0] <= y[0] || x[1] >= y[1]
                                        : x[1] < y[0] || y[1] < x[0];
    switch (t->routine) {
    case HULL:
        return z[0] == fmin(x[0], y[0]) && z[1] == fmax(x[1], y[1]);
    case INTERSECT:
        return z[0] == fmax(x[0], y[0]) && z[1] == fmin(x[1], y[1]);
    case INFLATE:
        return compare_with_sum(z[0], x[0], -growth * (1 - 0x1p-50)) <= 0 &&
               compare_with_sum(z[1], x[1], growth * (1 - 0x1p-50)) >= 0 &&
               (t->kind == EXTREME || (z[0] >= x[0] - growth - spare && z[1] <= x[1] + growth + spare));
    case TO_MIDRAD:
        return isfinite(z[0]) && x[0] <= z[0] && z[0] <= x[1] && compare_with_sum(x[0], z[0], -z[1]) >= 0 &&
               compare_with_sum(x[1], z[0], z[1]) <= 0 && z[1] <= (x[0] == x[1] ? 0 : radius + error);
    case FROM_MIDRAD:
        return compare_with_sum(z[0], x[0], -y[0]) <= 0 &&
               compare_with_sum(next_inward(t->type, z[0], 0), x[0], -y[0]) > 0 &&
               compare_with_sum(z[1], x[0], y[0]) >= 0 &&
               compare_with_sum(next_inward(t->type, z[1], 1), x[0], y[0]) < 0;
    default:
        return true;
    }
}

Test(entrywise, holds_the_exact_results) {
    rbl_handle h = make_handle(RBL_CPU);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < 840; seed++) {
            const bool has_flag = seed % ENTRYWISE_ROUTINES >= SUBSET || seed % ENTRYWISE_ROUTINES == INTERSECT;
            entrywise_trial t = draw_entrywise(type, seed, has_flag ? (int64_t)(seed / 42 % 3) : 12);
            int flag = -1;
            bool counts = false;
            intervals z = run_entrywise(h, &t, &flag);
            for (int64_t i = 0; i < t.n; i++) {
                if (t.routine <= MAG)
                    judge_arithmetic(&t, seed, &z, i);
                for (int part = 0; part < parts_of(type); part++)
                    cr_assert(is_right(&t, &z, i, part, &counts), "type %d, seed %d, entry %d", type, (int)seed,
                              (int)i);
            }
            cr_assert(!has_flag || flag == (counts != (t.routine == SUBSET || t.routine == INTERIOR)),
                      "type %d, seed %d", type, (int)seed);
            release(&z);
            release(&t.x);
            release(&t.y);
        }
    rbl_destroy(h);
}

Test(entrywise, extrema_are_those_of_the_ends) {
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t seed = 0; seed < 240; seed++) {
        entrywise_trial t = draw_entrywise(seed / 60 % 2 ? RBL_TYPE_S : RBL_TYPE_D, seed, 12);
        const bool is_maximum = seed / 120;
        intervals z = run_extremum(h, &t, is_maximum);
        for (int64_t i = 0; i < t.n; i++)
            for (int end = 0; end < 2; end++)
                cr_assert_eq(end_of(&z, i, 0, end),
                             (is_maximum ? fmax : fmin)(end_of(&t.x, 2 * i, 0, end), end_of(&t.y, t.n - 1 - i, 0, end)),
                             "seed %d, entry %d", (int)seed, (int)i);
        release(&z);
        release(&t.x);
        release(&t.y);
    }
    rbl_destroy(h);
}

Test(entrywise, the_mignitude_is_just_below_the_least_modulus) {
    rbl_handle h = make_handle(RBL_CPU);
    exact nearest, unused;
    exact_init(&nearest, 1);
    exact_init(&unused, 1);
    for (uint64_t seed = 0; seed < 1200; seed++) {
        entrywise_trial t = draw_entrywise(seed / 300, seed, 12);
        intervals z = run_mignitude(h, &t);
        for (int64_t i = 0; i < t.n; i++) {
            for (int part = 0; part < 2; part++)
                mpq_set_d(nearest.part[part],
                          fmin(fmax(0, end_of(&t.x, 2 * i, part, 0)), end_of(&t.x, 2 * i, part, 1)));
            const double found = end_of(&z, i, 0, 0);
            double above = found;
            for (int step = 0; step < (parts_of(t.type) == 1 ? 1 : 4); step++)
                above = next_inward(t.type, above, 0);
            cr_assert(found >= 0 && compare_with_result(MAG, found, &nearest, &unused, 0) <= 0 &&
                          compare_with_result(MAG, above, &nearest, &unused, 0) > 0,
                      "seed %d, entry %d: %a", (int)seed, (int)i, found);
        }
        release(&z);
        release(&t.x);
        release(&t.y);
    }
    exact_clear(&nearest, 1);
    exact_clear(&unused, 1);
    rbl_destroy(h);
}
