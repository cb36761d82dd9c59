/* Sparse products against MPFR. */
#include "sparse/trials.h"
#include "support/mpfr_rounding.h"

#include <mpfr.h>
#include <stdlib.h>

enum { EXACT_BITS = 6600, TRIALS = 48, SIZE = 700 };

/* The ends of each part of a number. */
typedef struct {
    double end[2][2];
} factor;

/* The exact range of each part of a sum, and what its error bound needs. */
typedef struct {
    mpfr_t end[2][2];
    double size;
    int64_t terms;
} range;

static factor factor_at(rbl_type type, const numbers *x, int64_t at, bool conjugated) {
    factor result = {0};
    for (int part = 0; part < parts_of(type); part++)
        for (int end = 0; end < 2; end++) {
            const bool flips = part && conjugated;
            result.end[part][end] = (flips ? -1 : 1) * get_real(type, x->end[end ^ flips], at * parts_of(type) + part);
        }
    return result;
}

static double size_of(factor x) {
    return fmax(-x.end[0][0], x.end[0][1]) + fmax(-x.end[1][0], x.end[1][1]);
}

static void start(range *x) {
    *x = (range){0};
    for (int i = 0; i < 4; i++) {
        mpfr_init2(x->end[i / 2][i % 2], EXACT_BITS);
        mpfr_set_zero(x->end[i / 2][i % 2], 1);
    }
}

static void clear(range *x) {
    mpfr_clears(x->end[0][0], x->end[0][1], x->end[1][0], x->end[1][1], NULL);
}

/* sum += sign a x, for real intervals. */
static void add_real_product(mpfr_t *sum, int sign, const double *a, mpfr_t *x) {
    const mpfr_prec_t bits = mpfr_get_prec(x[0]) + 53;
    mpfr_t corner, least, most;
    mpfr_inits2(bits, corner, least, most, NULL);
    for (int i = 0; i < 4; i++) {
        mpfr_mul_d(corner, x[i % 2], sign * a[i / 2], MPFR_RNDN);
        mpfr_min(least, least, corner, MPFR_RNDN); /* which start as NaN, and so are ignored */
        mpfr_max(most, most, corner, MPFR_RNDN);
    }
    if (mpfr_add(sum[0], sum[0], least, MPFR_RNDN) || mpfr_add(sum[1], sum[1], most, MPFR_RNDN))
        cr_assert_fail("the reference has too few bits");
    mpfr_clears(corner, least, most, NULL);
}

static void add_multiple(range *sum, rbl_type type, factor a, range *x) {
    for (int part = 0; part < parts_of(type); part++)
        for (int from = 0; from < parts_of(type); from++)
            add_real_product(sum->end[part], from > part ? -1 : 1, a.end[part ^ from], x->end[from]);
    sum->size += size_of(a) * x->size;
    sum->terms += parts_of(type) * (x->terms + 1);
}

static void add_product(range *sum, rbl_type type, factor a, factor b) {
    range x = {.size = size_of(b)};
    for (int i = 0; i < 4; i++) {
        mpfr_init2(x.end[i / 2][i % 2], 53);
        mpfr_set_d(x.end[i / 2][i % 2], b.end[i / 2][i % 2], MPFR_RNDN);
    }
    add_multiple(sum, type, a, &x);
    clear(&x);
}

/* The exact ranges of the m by n results. */
static range *exact_results(const trial *t) {
    range *results = calloc((size_t)(t->m * t->n) + 1, sizeof *results);
    for (int64_t at = 0; at < t->m * t->n; at++)
        start(&results[at]);
    for (int64_t row = 0; row < t->rows; row++)
        for (int64_t entry = t->row_ptr[row]; entry < t->row_ptr[row + 1]; entry++)
            for (int64_t j = 0; j < t->n; j++) {
                const int64_t i = t->op_a == RBL_OP_N ? row : t->col_ind[entry], l = row + t->col_ind[entry] - i;
                add_product(&results[i + t->m * j], t->type, factor_at(t->type, &t->a, entry, t->op_a == RBL_OP_C),
                            factor_at(t->type, &t->b, place_in_b(t, l, j), t->op_b == RBL_OP_C));
            }
    for (int64_t at = 0; at < t->m * t->n; at++) {
        range sum = results[at];
        start(&results[at]);
        add_multiple(&results[at], t->type, factor_at(t->type, &t->alpha, 0, false), &sum);
        add_product(&results[at], t->type, factor_at(t->type, &t->beta, 0, false),
                    factor_at(t->type, &t->c, place_in_c(t, at % t->m, at / t->m), false));
        clear(&sum);
    }
    return results;
}

static void release_results(trial *t, range *results) {
    for (int64_t at = 0; at < t->m * t->n; at++)
        clear(&results[at]);
    free(results);
    release_trial(t);
}

static bool is_right(const trial *t, range *exact, int part, int end, rbl_round mode, double found) {
    const double rounded = round_to_binary(exact->end[part][end], is_binary32(t->type), mode);
    if (mode & RBL_ONCE)
        return found == rounded;
    if ((mode == RBL_UP && !(found >= rounded)) || (mode == RBL_DOWN && !(found <= rounded)))
        return false;
    const double unit = is_binary32(t->type) ? 0x1p-23 : 0x1p-52;
    return t->kind == EXTREME || fabs(found - rounded) <= (double)(exact->terms + 3) * unit * exact->size;
}

/* Judges one end of C. Everything in the array but the results must be unchanged. */
static void judge(const trial *t, range *exact, const numbers *c, int end, rbl_round mode, uint64_t seed) {
    const int parts = parts_of(t->type);
    int64_t wrong = 0;
    for (int64_t at = 0; at < t->m * t->n; at++)
        for (int part = 0; part < parts; part++) {
            const int64_t place = place_in_c(t, at % t->m, at / t->m) * parts + part;
            wrong += !is_right(t, &exact[at], part, end, mode, get_real(t->type, c->end[end], place));
            set_real(t->type, c->end[end], place, get_real(t->type, t->c.end[end], place));
        }
    cr_expect_eq(wrong, 0, "seed %d in type %d and mode %d has %d wrong", (int)seed, t->type, mode, (int)wrong);
    cr_expect_arr_eq(c->end[end], t->c.end[end], (size_t)(c->count * parts) * real_size(t->type));
}

Test(products, of_points_are_bounds_or_correctly_rounded) {
    rbl_handle h = make_handle(RBL_CPU);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < 2 * TRIALS; seed++) {
            if (seed % DATA_KINDS == NOT_FINITE)
                continue;
            trial t = draw_trial(type, seed, seed % 13 ? SIZE : 30 * SIZE, false);
            range *exact = exact_results(&t);
            for (int i = 0; i < 2 * MODE_COUNT; i++) {
                const rbl_round mode = i / 2 | (i % 2 ? RBL_ONCE : 0);
                numbers c = multiply_points(h, mode, &t, NULL);
                judge(&t, exact, &c, 0, mode, seed);
                release(&c);
            }
            release_results(&t, exact);
        }
    rbl_destroy(h);
}

Test(products, of_intervals_are_the_range_but_for_rounding) {
    rbl_handle h = make_handle(RBL_CPU);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < 2 * TRIALS; seed++) {
            trial t = draw_trial(type, seed, seed % 23 ? SIZE : 30 * SIZE, true);
            range *exact = exact_results(&t);
            const factor beta = factor_at(type, &t.beta, 0, false);
            const bool can_round_once =
                t.a.end[0] == t.a.end[1] && t.b.end[0] == t.b.end[1] && beta.end[0][0] >= 0 && beta.end[1][0] == 0;
            for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
                const rbl_round once = method == RBL_TIGHT && can_round_once ? RBL_ONCE : 0;
                numbers c = multiply_intervals(h, method, &t, NULL);
                judge(&t, exact, &c, 0, RBL_DOWN | once, seed);
                judge(&t, exact, &c, 1, RBL_UP | once, seed);
                release(&c);
            }
            release_results(&t, exact);
        }
    rbl_destroy(h);
}

/* The order as docs/order.md states it. */
static double sum_in_order(const double *a, const double *x, int64_t length, mpfr_rnd_t direction) {
    mpfr_t lanes[32], segment, chain, left, right;
    mpfr_inits2(53, segment, chain, left, right, NULL);
    for (int lane = 0; lane < 32; lane++) {
        mpfr_init2(lanes[lane], 53);
        mpfr_set_zero(lanes[lane], 1);
    }
    for (int64_t at = 0; at < length; at++) {
        if (at % 256 == 0)
            mpfr_set_zero(segment, 1);
        if (at % 32 == 0)
            mpfr_set_zero(chain, 1);
        mpfr_set_d(left, a[at], direction);
        mpfr_set_d(right, x[at], direction);
        mpfr_fma(chain, left, right, chain, direction);
        if (at % 32 == 31 || at == length - 1)
            mpfr_add(segment, segment, chain, direction);
        if (at % 256 == 255 || at == length - 1)
            mpfr_add(lanes[at / 256 % 32], lanes[at / 256 % 32], segment, direction);
    }
    for (int half = 16; half > 0; half /= 2)
        for (int lane = 0; lane < half; lane++) {
            mpfr_add(lanes[lane], lanes[lane], lanes[lane + half], direction);
            mpfr_clear(lanes[lane + half]);
        }
    const double sum = mpfr_get_d(lanes[0], direction);
    mpfr_clears(lanes[0], segment, chain, left, right, NULL);
    return sum;
}

Test(products, follow_the_documented_order) {
    enum { LONGEST = 20000 };
    static double a[LONGEST], x[LONGEST];
    static int32_t indices[LONGEST + 1], zeros[LONGEST];
    const double one = 1, zero = 0;
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t state = 1;
    for (int32_t i = 0; i < LONGEST; i++) {
        a[i] = random_real(&state, false, -3, 3);
        x[i] = random_real(&state, false, -3, 3);
        indices[i + 1] = i + 1;
    }
    for (const int32_t *n = (const int32_t[]){1, 32, 33, 100, 256, 257, 400, 1500, 8192, 8193, LONGEST, 0}; *n; n++)
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            const int32_t one_row[] = {0, *n};
            double along = NAN, down = NAN;
            ASSERT_OK(h, rbl_dcsrmv(h, mode, RBL_OP_N, 1, *n, *n, &one, a, RBL_INDEX_32, one_row, indices, x, 1, &zero,
                                    &along, 1));
            ASSERT_OK(h, rbl_dcsrmv(h, mode, RBL_OP_T, *n, 1, *n, &one, a, RBL_INDEX_32, indices, zeros, x, 1, &zero,
                                    &down, 1));
            const double expected = sum_in_order(a, x, *n, direction_of(mode));
            cr_expect(along == expected && down == expected, "%d terms, %s", *n, mode_name(mode));
        }
    rbl_destroy(h);
}
