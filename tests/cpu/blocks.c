/* Tests what is particular to the CPU's blocked product and solves: the edges of blocks, the workspace limit, and
   complex division. */
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <float.h>
#include <roundblas.h>

static rbl_handle h;
static uint64_t seed = 1;
static const double general[2] = {-0.75, 0.3};

static void make_handle(void) {
    cr_assert_eq(rbl_create(&h, RBL_CPU), RBL_OK);
}

static void destroy_handle(void) {
    rbl_destroy(h);
}

TestSuite(blocks, .init = make_handle, .fini = destroy_handle);

static double *random_reals(int64_t count, int exponent) {
    double *x = malloc(count * sizeof *x);
    cr_assert_not_null(x);
    for (int64_t i = 0; i < count; i++)
        x[i] = random_real(&seed, false, exponent - 3, exponent);
    return x;
}

static double *copy_of(const double *x, int64_t count) {
    double *copy = malloc(count * sizeof *copy);
    cr_assert_not_null(copy);
    return memcpy(copy, x, count * sizeof *copy);
}

static bool same_reals(const double *x, const double *y, int64_t count) {
    while (count > 0 && same_number(x[count - 1], y[count - 1]))
        count--;
    return count == 0;
}

static double *dominant_complex_matrix(int64_t n) {
    double *a = random_reals(2 * n * n, -8);
    for (int64_t i = 0; i < n; i++)
        a[2 * i * (n + 1)] += 3;
    return a;
}

/* Each shape has several blocks in one direction and several passes along k, which is not split. */
Test(blocks, chains_run_on_across_passes) {
    static const int64_t shapes[][2] = {{1101, 9}, {9, 1101}};
    const int64_t k = 701;
    for (int shape = 0; shape < 2; shape++) {
        const int64_t m = shapes[shape][0], n = shapes[shape][1];
        double *a = random_reals(m * k, 0), *b = random_reals(k * n, 0), *c = random_reals(m * n, 0);
        double *due = copy_of(c, m * n);
        for (int64_t at = 0; at < m * n; at++) {
            double sum = 0;
            for (int64_t l = 0; l < k; l++)
                sum = fma(a[at % m + l * m], b[l + at / m * k], sum);
            due[at] = fma(general[0], sum, general[1] * due[at]);
        }
        cr_assert_eq(rbl_dgemm(h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, m, n, k, general, a, m, b, k, general + 1, c, m),
                     RBL_OK);
        cr_expect(same_reals(c, due, m * n), "shape %d", shape);
        free(a), free(b), free(c), free(due);
    }
}

enum { ORDER = 801, SYSTEMS = 13, REALS = 2 * ORDER * SYSTEMS }; /* k is split at this size */

static rbl_status run_routine(int routine, const double *a, const double *b, double *c) {
    if (routine == 0)
        return rbl_zhemm(h, RBL_UP, RBL_SIDE_RIGHT, RBL_FILL_UPPER, SYSTEMS, ORDER, general, a, ORDER, b, SYSTEMS,
                         general, c, SYSTEMS);
    if (routine == 1)
        return rbl_ztrmm(h, RBL_DOWN, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_C, RBL_DIAG_UNIT, ORDER, SYSTEMS, general,
                         a, ORDER, b, ORDER, c, ORDER);
    return rbl_ztrsm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_NON_UNIT, ORDER, SYSTEMS, general, a,
                     ORDER, c, ORDER);
}

Test(blocks, a_limit_gives_the_same_bits_or_writes_nothing) {
    double *a = dominant_complex_matrix(ORDER), *b = random_reals(REALS, 0), *old = random_reals(REALS, 0);
    for (int routine = 0; routine < 3; routine++) {
        double *due = copy_of(old, REALS);
        rbl_set_workspace_limit(h, 0);
        rbl_set_threads(h, 1);
        cr_assert_eq(run_routine(routine, a, b, due), RBL_OK);
        rbl_set_threads(h, 3);
        for (size_t limit = 256; limit <= 1 << 20; limit *= 4) {
            double *c = copy_of(old, REALS);
            rbl_set_workspace_limit(h, limit);
            const rbl_status status = run_routine(routine, a, b, c);
            const size_t enough = routine == 2 ? 1 << 18 : 1 << 14;
            cr_expect(status == RBL_OK ? limit > 256 : status == RBL_OUT_OF_MEMORY && limit < enough);
            cr_expect(same_reals(c, status == RBL_OK ? due : old, REALS), "routine %d, limit %zu", routine, limit);
            free(c);
        }
        free(due);
    }
    free(a), free(b), free(old);
}

Test(blocks, one_block_of_trsm_is_trsv) {
    const int64_t n = 128, systems = 29;
    double *a = dominant_complex_matrix(n);
    for (int option = 0; option < 6; option++) {
        const rbl_fill uplo = option % 2 ? RBL_FILL_UPPER : RBL_FILL_LOWER;
        const rbl_op trans = (rbl_op)(option / 2);
        double *b = random_reals(2 * n * systems, 0), *x = copy_of(b, 2 * n * systems);
        cr_assert_eq(rbl_ztrsm(h, RBL_DOWN, RBL_SIDE_LEFT, uplo, trans, RBL_DIAG_NON_UNIT, n, systems, (double[]){1, 0},
                               a, n, b, n),
                     RBL_OK);
        for (int64_t j = 0; j < systems; j++)
            cr_assert_eq(rbl_ztrsv(h, RBL_DOWN, uplo, trans, RBL_DIAG_NON_UNIT, n, a, n, x + 2 * n * j, 1), RBL_OK);
        cr_expect(same_reals(b, x, 2 * n * systems), "option %d", option);
        free(b), free(x);
    }
    free(a);
}

Test(blocks, complex_division_is_exact_at_the_ends_of_the_range) {
    const double tiny = DBL_TRUE_MIN;
    const double cases[][6] = {/* x, d, x / d */
                               {0x1.8p1023, 0x1.8p1023, 0x1.8p1023, -0x1.8p1023, 0, 1},
                               {0x1.8p1023, 0x1.8p1023, 1, 1, 0x1.8p1023, 0},
                               {-5 * tiny, 10 * tiny, 3 * tiny, 4 * tiny, 1, 2},
                               {-5 * tiny, 10 * tiny, 0x3p-400, 0x4p-400, 0x1p-674, 0x1p-673},
                               {INFINITY, 6, 0, 2, 3, -INFINITY}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            double x[2] = {cases[i][0], cases[i][1]};
            cr_assert_eq(rbl_ztrsv(h, mode, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_NON_UNIT, 1, cases[i] + 2, 1, x, 1),
                         RBL_OK);
            cr_expect(x[0] == cases[i][4] && x[1] == cases[i][5], "case %zu, %s: %a, %a", i, mode_name(mode), x[0],
                      x[1]);
        }
}
