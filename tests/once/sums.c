/* Once-rounded sums on their quick and slow paths. tests/blas covers every routine, layouts and bad input. */
#include "once/watch.h"
#include "sums_check.h"
#include "support/handles.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <float.h>

/* One long row, a few, and many: each is shared out in its own way. */
static const int64_t shapes[][2] = {{1, 25000}, {3, 3000}, {70, 100}, {1, 8}};
enum { SHAPES = sizeof shapes / sizeof *shapes, VARIANTS = SHAPES * TYPE_COUNT * 2 };

static product variant(const char *name, int number) {
    const int64_t *shape = shapes[number / (2 * TYPE_COUNT)];
    return new_product(name, number % TYPE_COUNT, number / TYPE_COUNT % 2, shape[0], shape[1]);
}

static void fill(uint64_t *state, rbl_type type, void *array, int64_t count, int spread, bool integers) {
    for (int64_t at = 0; at < count * parts_of(type); at++)
        set_real(type, array, at,
                 integers ? (double)random_between(state, -9, 9)
                          : random_real(state, is_binary32(type), -spread, spread));
}

static void fill_product(uint64_t *state, product *p, int spread, bool integers) {
    fill(state, p->type, p->A, p->rows * p->terms, spread, integers);
    fill(state, p->type, p->x, p->terms, spread, integers);
    fill(state, p->type, p->y, p->rows, spread, integers);
}

static void common_data_is_quick(rbl_handle h) {
    uint64_t state = 1;
    for (int number = 0; number < 3 * VARIANTS; number++) {
        const int kind = number / VARIANTS;
        product p = variant((const char *[]){"ordinary", "integers", "spread"}[kind], number % VARIANTS);
        /* With few terms, a wide spread leaves one product and negligible others. In binary32 that lies on a rounding
           boundary. */
        fill_product(&state, &p, kind == 2 && p.terms > 8 ? 40 : 3, kind == 1);
        if (p.rows > 1) {
            p.alpha[0] = p.beta[1] = -0.75;
            p.alpha[1] = p.beta[0] = 3;
        }
        cr_expect_eq(check_product(h, &p), 0, "%s, variant %d", p.name, number % VARIANTS);
        free_product(&p);
    }
}

/* y - A x, where y is A x rounded: all that is left is the rounding error. */
static void residuals_are_quick(rbl_handle h) {
    uint64_t state = 2;
    for (rbl_op trans = RBL_OP_N; trans <= RBL_OP_T; trans++) {
        product p = new_product("residual", RBL_TYPE_D, trans, 500, 500);
        fill_product(&state, &p, 3, false);
        cr_assert_eq(rbl_dgemv(h, RBL_NEAREST | RBL_ONCE, trans, 500, 500, p.alpha, p.A, 500, p.x, 1, p.beta, p.y, 1),
                     RBL_OK);
        p.alpha[0] = -1;
        p.beta[0] = 1;
        /* A residual has few more bits than a double, so some residuals are exactly doubles, which lie on a rounding
           boundary. */
        cr_expect_leq(check_product(h, &p), p.rows / 25);
        free_product(&p);
    }
}

/* Most terms are random, up to 2^bits. Each of the others cancels what is then left of the sum. */
static void ill_conditioned_dots(rbl_handle h) {
    uint64_t state = 3;
    for (int bits = 10; bits <= 1010; bits += 40) {
        const int64_t n = bits % 200 == 10 ? 20000 : 200, cancelling = 100;
        product p = new_product("ill-conditioned", RBL_TYPE_D, RBL_OP_T, 1, n);
        double *a = p.A, *x = p.x, sum = 0, size = 0;
        for (int64_t j = 0; j < n; j++) {
            const int most = (int)(j < n - cancelling ? bits / 2 : bits / 2 * (n - 1 - j) / cancelling);
            const int least = j < n - cancelling && j > 0 ? 0 : most;
            a[j] = random_real(&state, false, least, most);
            x[j] = random_real(&state, false, least, most);
            if (j >= n - cancelling)
                x[j] -= sum / a[j];
            size += fabs(a[j] * x[j] * 0x1p-40);
            if (j >= n - cancelling - 1)
                cr_assert_eq(rbl_ddot(h, RBL_NEAREST | RBL_ONCE, j + 1, a, 1, x, 1, &sum), RBL_OK);
        }
        const int64_t slow = check_product(h, &p);
        cr_expect_geq(ilogb(size) + 40 - ilogb(sum), bits - 10, "the condition is too low for %d bits", bits);
        cr_expect(bits < 200 || slow == 1, "%d bits cancel, which no ball can decide", bits);
        free_product(&p);
    }
}

/* Each row sums to a number of the format or to a midpoint, or misses it by a little. Noise that cancels hides it. */
static void hide_ties(uint64_t *state, product *p) {
    const bool binary32 = is_binary32(p->type);
    const int precision = binary32 ? FLT_MANT_DIG : DBL_MANT_DIG, spread = binary32 ? 60 : 500,
              parts = parts_of(p->type);
    const int64_t pairs = (p->terms - 4) / 2;
    for (int64_t j = 0; j < pairs; j++) {
        const double number = random_real(state, binary32, -spread, spread);
        set_real(p->type, p->x, j * parts, number);
        set_real(p->type, p->x, (p->terms - 1 - j) * parts, -number);
    }
    for (int64_t j = pairs; j < pairs + 3; j++)
        set_real(p->type, p->x, j * parts, j == pairs + 2 && !binary32 ? 0x1p-1000 : 1);
    for (int64_t at = 0; at < p->rows * parts; at++) {
        const int64_t i = at / parts;
        const int part = (int)(at % parts);
        for (int64_t j = 0; j < pairs; j++) {
            const double number = random_real(state, binary32, -spread, spread);
            set_entry(p, i, j, part, number);
            set_entry(p, i, p->terms - 1 - j, part, number);
        }
        set_entry(p, i, pairs, part, one_in(state, 8) ? 0 : random_real(state, binary32, 0, 0));
        set_entry(p, i, pairs + 1, part, ldexp((double)random_between(state, -1, 1), -precision));
        set_entry(p, i, pairs + 2, part,
                  (double)random_between(state, -1, 1) * (binary32 ? FLT_TRUE_MIN : DBL_TRUE_MIN));
    }
}

static void ties_take_the_slow_path(rbl_handle h) {
    uint64_t state = 4;
    for (int number = 0; number < VARIANTS; number++) {
        product p = variant("ties", number);
        hide_ties(&state, &p);
        const int64_t slow = check_product(h, &p);
        cr_expect(p.terms <= 8 || 2 * slow > p.rows, "variant %d: %ld slow rows", number, slow);
        free_product(&p);
    }
}

static void partial_sums_may_overflow(rbl_handle h) {
    product p = new_product("overflow", RBL_TYPE_D, RBL_OP_T, 1, 30001);
    double *a = p.A, *x = p.x;
    for (int64_t j = 0; j < p.terms; j++) {
        a[j] = j < p.terms / 2 ? DBL_MAX : -DBL_MAX;
        x[j] = j == p.terms - 1 ? 0x1.8p-1073 : DBL_MAX;
    }
    cr_expect_eq(check_product(h, &p), 1);
    free_product(&p);
}

/* a + beta b, where beta b misses a multiple of a quarter of a's ulp by the square of an ulp, or by nothing. gemv has
   been checked against the reference, so it can judge geam. */
static void entrywise_near_ties(rbl_handle h) {
    enum { N = 600 };
    uint64_t state = 6;
    for (int number = 0; number < 4; number++) {
        product p = new_product("near ties", number % 2 ? RBL_TYPE_D : RBL_TYPE_S, RBL_OP_N, N, 2);
        const bool binary32 = is_binary32(p.type);
        const double ulp = binary32 ? FLT_EPSILON : DBL_EPSILON, offset = number < 2 ? ulp : 0;
        set_real(p.type, p.x, 0, 1);
        set_real(p.type, p.x, 1, 1 + offset);
        for (int64_t i = 0; i < N; i++) {
            const double a = random_real(&state, binary32, binary32 ? -130 : -1030, binary32 ? 130 : 1030);
            const double binade = copysign(ldexp(1, ilogb(a)), a);
            set_entry(&p, i, 0, 0, one_in(&state, 3) ? binade : a);
            set_entry(&p, i, 1, 0,
                      ldexp(1 - offset, (int)random_between(&state, -2, 0)) * ulp * (i % 2 ? binade : -binade));
        }
        check_product(h, &p);
        const float *A = p.A, *x = p.x, zero = 0;
        const double *wide_A = p.A, *wide_x = p.x;
        for (rbl_round mode = RBL_ONCE; mode < RBL_ONCE + MODE_COUNT; mode++) {
            double got[N];
            cr_assert(binary32
                          ? !rbl_sgemv(h, mode, RBL_OP_N, N, 2, x, A, N, x, 1, &zero, p.y, 1) &&
                                !rbl_sgeam(h, mode, RBL_OP_N, RBL_OP_N, N, 1, x, A, N, x + 1, A + N, N, (void *)got, N)
                          : !rbl_dgemv(h, mode, RBL_OP_N, N, 2, wide_x, wide_A, N, wide_x, 1, p.beta, p.y, 1) &&
                                !rbl_dgeam(h, mode, RBL_OP_N, RBL_OP_N, N, 1, wide_x, wide_A, N, wide_x + 1, wide_A + N,
                                           N, got, N));
            cr_expect_arr_eq(got, p.y, N * real_size(p.type), "case %d, rounding %s", number, mode_name(mode));
        }
        free_product(&p);
    }
}

/* The norm of (3 k, 4 k) is 5 k, which is halfway between two doubles. A tiny third entry must break the tie upward. */
static void norms_on_a_midpoint(rbl_handle h) {
    for (int number = 0; number < 24; number++) {
        const int64_t k = (INT64_C(1) << 51) + (number % 2 ? 1 : 3), even = 5 * k % 4 == 1 ? 5 * k - 1 : 5 * k + 1;
        const bool has_tiny_entry = number / 2 % 2;
        const int scale = (int[]){0, 7, 16, 900, -600, -1001}[number / 4];
        const double x[3] = {ldexp((double)(3 * k), scale), has_tiny_entry ? DBL_TRUE_MIN : 0,
                             ldexp((double)(-4 * k), scale)};
        const int64_t due[MODE_COUNT] = {has_tiny_entry ? 5 * k + 1 : even, 5 * k - 1, 5 * k + 1, 5 * k - 1};
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            double norm, modulus;
            cr_assert_eq(rbl_dnrm2(h, mode | RBL_ONCE, 3, x, 1, &norm), RBL_OK);
            cr_assert_eq(rbl_dzabs(h, mode | RBL_ONCE, 1, (double[]){x[0], x[2]}, 1, &modulus, 1), RBL_OK);
            cr_expect_eq(norm, ldexp((double)due[mode], scale), "case %d, rounding %s: %a", number, mode_name(mode),
                         norm);
            cr_expect(has_tiny_entry || modulus == norm, "case %d, rounding %s: %a", number, mode_name(mode), modulus);
        }
    }
}

/* The operands are in the handle's memory, since staged copies would count against the limit. */
static void a_small_workspace_suffices(rbl_handle h) {
    uint64_t state = 5;
    product p = new_product("limited", RBL_TYPE_D, RBL_OP_T, 40, 5000);
    hide_ties(&state, &p);
    double *memory, due[40], got[40];
    cr_assert_eq(rbl_malloc(h, (void **)&memory, (41 * 5000 + 40) * sizeof(double)), RBL_OK);
    double *A = memory, *x = A + 40 * 5000, *y = x + 5000;
    cr_assert_eq(rbl_set_vector(h, 40 * 5000, sizeof *A, p.A, 1, A, 1), RBL_OK);
    cr_assert_eq(rbl_set_vector(h, 5000, sizeof *x, p.x, 1, x, 1), RBL_OK);
    cr_assert_eq(rbl_dgemv(h, RBL_UP | RBL_ONCE, p.trans, 5000, 40, p.alpha, p.A, 5000, p.x, 1, p.beta, due, 1),
                 RBL_OK);
    for (size_t limit = 64; limit < 1 << 17; limit *= 4) {
        cr_assert_eq(rbl_set_vector(h, 40, sizeof *y, p.y, 1, y, 1), RBL_OK);
        rbl_set_workspace_limit(h, limit);
        cr_assert_eq(rbl_dgemv(h, RBL_UP | RBL_ONCE, p.trans, 5000, 40, p.alpha, A, 5000, x, 1, p.beta, y, 1), RBL_OK,
                     "%s", rbl_last_error(h));
        rbl_set_workspace_limit(h, 0);
        cr_assert_eq(rbl_get_vector(h, 40, sizeof *y, y, 1, got, 1), RBL_OK);
        cr_expect_arr_eq(got, due, sizeof due, "under a limit of %zu", limit);
    }
    rbl_free(h, memory);
    free_product(&p);
}

static void refusals(rbl_handle h) {
    const double one = 1, x[2] = {1, 2};
    double y[2] = {3, 4};
    cr_expect_eq(rbl_daxpy(h, RBL_UP | RBL_ONCE, 2, &one, x, 1, y, 0), RBL_NOT_SUPPORTED);
    cr_expect_not_null(strstr(rbl_last_error(h), "incy"));
    cr_expect_eq(rbl_dgemv_down_up(h, RBL_OP_N, 2, 1, &one, x, 2, x, 1, &one, y, y, 1), RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_dgemv_down_up(h, RBL_OP_N, 2, 1, &one, x, 2, x, 1, &one, y, NULL, 1), RBL_INVALID_ARGUMENT);
    cr_expect_not_null(strstr(rbl_last_error(h), "yup"));
    cr_expect(y[0] == 3 && y[1] == 4);
}

/* Starting CUDA takes a second, so one test has all scenarios. */
static void run_all_on(rbl_backend backend, int threads) {
    void (*const scenarios[])(rbl_handle) = {common_data_is_quick,    residuals_are_quick,        ill_conditioned_dots,
                                             ties_take_the_slow_path, partial_sums_may_overflow,  entrywise_near_ties,
                                             norms_on_a_midpoint,     a_small_workspace_suffices, refusals};
    rbl_handle h = make_handle(backend);
    rbl_set_threads(h, threads);
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
        scenarios[i](h);
    rbl_destroy(h);
}

Test(cpu, one_thread) {
    run_all_on(RBL_CPU, 1);
}

Test(cpu, three_threads) {
    run_all_on(RBL_CPU, 3);
}

Test(gpu, all) {
    run_all_on(RBL_CUDA, 1);
}
