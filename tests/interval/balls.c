/* Tests the midpoint-radius product against GMP's multiprecision numbers. */
#include "support/handles.h"
#include "support/random.h"

#include <float.h>
#include <gmp.h>
#include <math.h>

enum { MOST = 9, LD = MOST + 2, RADIUS_LD = MOST + 1 };

/* A real ball uses the first half of `mid`. */
typedef struct {
    double mid[2 * LD * MOST], radius[RADIUS_LD * MOST];
    bool has_radius;
    rbl_op op;
} ball;

typedef struct {
    int parts;
    int64_t m, n, k;
    ball a, b, c;
} trial;

static rbl_handle h;

static void set_up(void) {
    h = make_handle(RBL_CPU);
}

static void tear_down(void) {
    rbl_destroy(h);
}

TestSuite(balls, .init = set_up, .fini = tear_down);

static void draw_ball(uint64_t *state, ball *x, int least, int most) {
    x->op = (rbl_op)random_between(state, RBL_OP_N, RBL_OP_C);
    x->has_radius = !one_in(state, 3);
    const int narrowing = one_in(state, 2) ? 0 : 50;
    for (size_t i = 0; i < sizeof x->mid / sizeof *x->mid; i++)
        x->mid[i] = random_real(state, false, least, most);
    for (size_t i = 0; i < sizeof x->radius / sizeof *x->radius; i++)
        x->radius[i] = x->has_radius ? fabs(random_real(state, false, least - narrowing, most - narrowing)) : 0;
}

static trial draw(uint64_t *state, int least, int most) {
    trial t = {.parts = (int)random_between(state, 1, 2)};
    t.m = random_between(state, 1, MOST);
    t.n = random_between(state, 1, MOST);
    t.k = random_between(state, 0, MOST);
    draw_ball(state, &t.a, least, most);
    draw_ball(state, &t.b, least, most);
    for (size_t i = 0; i < sizeof t.c.radius / sizeof *t.c.radius; i++)
        t.c.radius[i] = -1;
    return t;
}

static rbl_status multiply(rbl_handle handle, trial *t) {
    const double *a_radius = t->a.has_radius ? t->a.radius : NULL, *b_radius = t->b.has_radius ? t->b.radius : NULL;
    if (t->parts == 1)
        return rbl_dgemm_midrad_interval(handle, t->a.op, t->b.op, t->m, t->n, t->k, t->a.mid, LD, a_radius, RADIUS_LD,
                                         t->b.mid, LD, b_radius, RADIUS_LD, t->c.mid, LD, t->c.radius, RADIUS_LD);
    return rbl_zgemm_midrad_interval(handle, t->a.op, t->b.op, t->m, t->n, t->k, t->a.mid, LD, a_radius, RADIUS_LD,
                                     t->b.mid, LD, b_radius, RADIUS_LD, t->c.mid, LD, t->c.radius, RADIUS_LD);
}

typedef struct {
    double re, im, radius;
} disc;

/* Entry (i, j) of op(x). */
static disc entry_of(const ball *x, int parts, int64_t i, int64_t j) {
    const int64_t row = x->op == RBL_OP_N ? i : j, col = x->op == RBL_OP_N ? j : i;
    const double *mid = x->mid + parts * (row + col * LD), im = parts == 2 ? mid[1] : 0;
    return (disc){mid[0], x->op == RBL_OP_C ? -im : im, x->radius[row + col * RADIUS_LD]};
}

/* At this precision, sums of products of binary64 numbers are exact. Square roots round down. */
enum { BITS = 8192 };

static void add_product(mpf_t sum, double x, double y) {
    mpf_t first, second;
    mpf_inits(first, second, NULL);
    mpf_set_d(first, x);
    mpf_set_d(second, y);
    mpf_mul(first, first, second);
    mpf_add(sum, sum, first);
    mpf_clears(first, second, NULL);
}

/* sum += |x| factor. */
static void add_modulus_times(mpf_t sum, disc x, double factor) {
    mpf_t size, scale;
    mpf_inits(size, scale, NULL);
    add_product(size, x.re, x.re);
    add_product(size, x.im, x.im);
    mpf_sqrt(size, size);
    mpf_set_d(scale, factor);
    mpf_mul(size, size, scale);
    mpf_add(sum, sum, size);
    mpf_clears(size, scale, NULL);
}

/* The radius must be at least the right-hand side of lemma I17 in papers/intervals.md, and may exceed it only by
   rounding errors. */
static void check_entry(const trial *t, int64_t i, int64_t j, bool is_in_range) {
    const disc c = entry_of(&t->c, t->parts, i, j);
    cr_assert(isfinite(c.re) && isfinite(c.im) && c.radius >= 0);
    mpf_t re, im, needed, scale;
    mpf_inits(re, im, needed, scale, NULL);
    add_product(re, c.re, -1);
    add_product(im, c.im, -1);
    for (int64_t l = 0; l < t->k; l++) {
        const disc a = entry_of(&t->a, t->parts, i, l), b = entry_of(&t->b, t->parts, l, j);
        add_product(re, a.re, b.re);
        add_product(re, -a.im, b.im);
        add_product(im, a.re, b.im);
        add_product(im, a.im, b.re);
        add_modulus_times(needed, a, b.radius);
        add_modulus_times(needed, b, a.radius);
        add_product(needed, a.radius, b.radius);
        add_modulus_times(scale, a, hypot(b.re / 2, b.im / 2));
    }
    mpf_mul(re, re, re);
    mpf_mul(im, im, im);
    mpf_add(re, re, im);
    mpf_sqrt(re, re);
    mpf_add(needed, needed, re);
    cr_assert(c.radius == INFINITY || mpf_cmp_d(needed, c.radius) <= 0);
    if (is_in_range)
        cr_assert_leq(c.radius, mpf_get_d(needed) + 8 * MOST * DBL_EPSILON * (mpf_get_d(needed) + mpf_get_d(scale)));
    mpf_clears(re, im, needed, scale, NULL);
}

Test(balls, hold_every_product_and_are_narrow) {
    static const int exponents[][2] = {{-3, 3}, {-3, 3}, {-545, -525}, {500, 515}, {-1074, 1023}};
    mpf_set_default_prec(BITS);
    uint64_t state = 17;
    for (int number = 0; number < 100; number++) {
        const int *range = exponents[number % 5];
        trial t = draw(&state, range[0], range[1]);
        ASSERT_OK(h, multiply(h, &t));
        for (int64_t j = 0; j < t.n; j++) {
            for (int64_t i = 0; i < t.m; i++)
                check_entry(&t, i, j, range[1] == 3);
            cr_assert_eq(t.c.radius[t.m + j * RADIUS_LD], -1, "the gap after a column was written");
        }
    }
}

Test(balls, are_discs_that_a_rotation_does_not_widen) {
    const double turn[] = {3, 4}, one[] = {1, 0}, radius = 1;
    double mid[2], result;
    ASSERT_OK(h, rbl_zgemm_midrad_interval(h, RBL_OP_C, RBL_OP_N, 1, 1, 1, turn, 1, NULL, 1, one, 1, &radius, 1, mid, 1,
                                           &result, 1));
    cr_assert(mid[0] == 3 && mid[1] == -4 && result == 5);
}

Test(balls, give_no_nan_for_an_infinite_radius) {
    const double A[] = {0, 2}, B[] = {1, 3}, radii[] = {INFINITY, 0.5};
    double mid[4], radius[4];
    ASSERT_OK(
        h, rbl_dgemm_midrad_interval(h, RBL_OP_N, RBL_OP_N, 2, 2, 1, A, 2, NULL, 2, B, 1, radii, 1, mid, 2, radius, 2));
    cr_assert_arr_eq(mid, ((double[]){0, 2, 0, 6}), sizeof mid);
    cr_assert_arr_eq(radius, ((double[]){INFINITY, INFINITY, 0, 1}), sizeof radius);
}

static void expect_refusal(trial t, rbl_status status, const char *cause) {
    const ball before = t.c;
    cr_assert_eq(multiply(h, &t), status);
    cr_assert_not_null(strstr(rbl_last_error(h), cause), "%s", rbl_last_error(h));
    cr_assert_arr_eq(t.c.mid, before.mid, sizeof before.mid);
    cr_assert_arr_eq(t.c.radius, before.radius, sizeof before.radius);
}

Test(balls, refuse_bad_entries_and_write_nothing) {
    for (int parts = 1; parts <= 2; parts++) {
        const trial good = {parts, 3, 3, 3, .a.has_radius = true, .b.has_radius = true, .c = {{7}, {7}}};
        trial t = good;
        t.a.radius[1 + 2 * RADIUS_LD] = -DBL_TRUE_MIN;
        expect_refusal(t, RBL_INVALID_ARGUMENT, "Arad[1, 2] reaches below zero");
        t = good;
        t.b.radius[2] = NAN;
        expect_refusal(t, RBL_INVALID_ARGUMENT, "Brad[2, 0] has a NaN");
        t = good;
        t.b.mid[2 * parts - 1] = INFINITY;
        expect_refusal(t, RBL_INVALID_ARGUMENT, "Bmid[1, 0] is infinite");
        ASSERT_OK(h, rbl_set_workspace_limit(h, 160));
        expect_refusal(good, RBL_OUT_OF_MEMORY, "workspace");
        ASSERT_OK(h, rbl_set_workspace_limit(h, 0));
    }
}

Test(balls, have_the_same_bits_on_the_gpu) {
    rbl_handle gpu = make_handle(RBL_CUDA);
    uint64_t state = 18;
    for (int number = 0; number < 200; number++) {
        trial on_cpu = number % 4 ? draw(&state, -3, 3) : draw(&state, -1074, 1023), on_gpu = on_cpu;
        ASSERT_OK(h, multiply(h, &on_cpu));
        ASSERT_OK(gpu, multiply(gpu, &on_gpu));
        cr_assert_arr_eq(on_gpu.c.mid, on_cpu.c.mid, sizeof on_cpu.c.mid);
        cr_assert_arr_eq(on_gpu.c.radius, on_cpu.c.radius, sizeof on_cpu.c.radius);
    }
    rbl_destroy(gpu);
}
