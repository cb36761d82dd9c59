/* Each bound is at least the norm of the member with the largest entries, and not much more. */
#include "interval/exact.h"

#include <complex.h>

enum { LONGEST = 7 };

static void set_weighted_entry(exact *z, const norm_trial *t, bool multiplies_rows, int64_t i, int64_t j) {
    const int64_t at = i + j * (t->m + 1);
    mpq_t weight;
    mpq_init(weight);
    for (int part = 0; part < 2; part++) {
        const double lo = end_of(&t->a, at, part, 0), hi = end_of(&t->a, at, part, 1);
        set_end(z->part[part], -lo > hi ? lo : hi);
        mpq_set_d(weight, t->v.lo ? end_of(&t->v, j, 0, 0) : 1);
        (multiplies_rows ? mpq_div : mpq_mul)(z->part[part], z->part[part], weight);
        mpq_set_d(weight, t->u.lo ? end_of(&t->u, i, 0, 1) : 1);
        (multiplies_rows ? mpq_mul : mpq_div)(z->part[part], z->part[part], weight);
    }
    mpq_clear(weight);
}

/* Replaces x by its square root, truncated to 256 bits. */
static void take_root(mpq_t x) {
    mpf_t root;
    mpf_init2(root, 256);
    mpf_set_q(root, x);
    mpf_sqrt(root, root);
    mpq_set_f(x, root);
    mpf_clear(root);
}

static void set_entry_norm(mpq_t norm, const norm_trial *t, rbl_norm which, exact member[LONGEST][LONGEST]) {
    const bool by_columns = which == RBL_NORM_1;
    mpq_t sum, term;
    mpq_inits(sum, term, NULL);
    mpq_set_ui(norm, 0, 1);
    for (int64_t line = 0; line < (by_columns ? t->n : t->m); line++) {
        if (which != RBL_NORM_FROBENIUS)
            mpq_set_ui(sum, 0, 1);
        for (int64_t l = 0; l < (by_columns ? t->m : t->n); l++) {
            set_squared_modulus(term, by_columns ? &member[l][line] : &member[line][l]);
            if (which != RBL_NORM_FROBENIUS)
                take_root(term);
            mpq_add(sum, sum, term);
        }
        if (mpq_cmp(sum, norm) > 0)
            mpq_set(norm, sum);
    }
    if (which == RBL_NORM_FROBENIUS)
        take_root(norm);
    mpq_clears(sum, term, NULL);
}

/* Approximates the leading right singular vector by power iteration, unless the entries are out of range. Any vector
   gives a valid lower bound on the 2-norm. */
static void find_direction(const norm_trial *t, exact member[LONGEST][LONGEST], double complex *x) {
    for (int64_t j = 0; j < t->n; j++)
        x[j] = 1 + (double)j / 8;
    for (int step = 0; step < 200; step++) {
        long double complex next[LONGEST] = {0};
        long double size = 0;
        for (int64_t i = 0; i < t->m; i++) {
            long double complex row[LONGEST], image = 0;
            for (int64_t j = 0; j < t->n; j++) {
                row[j] = __builtin_complex(mpq_get_d(member[i][j].part[0]), mpq_get_d(member[i][j].part[1]));
                image += row[j] * x[j];
            }
            for (int64_t j = 0; j < t->n; j++)
                next[j] += conjl(row[j]) * image;
        }
        for (int64_t j = 0; j < t->n; j++)
            size += cabsl(next[j]);
        if (!isfinite(size) || size == 0)
            return;
        for (int64_t j = 0; j < t->n; j++)
            x[j] = (double complex)(next[j] / size);
    }
}

/* |A x| / |x|. */
static void set_stretch(mpq_t norm, const norm_trial *t, exact member[LONGEST][LONGEST]) {
    double complex direction[LONGEST];
    find_direction(t, member, direction);
    enum { X, TERM, SUM, SQUARES, COUNT };
    exact work[COUNT];
    exact_init(work, COUNT);
    mpq_ptr square = work[SQUARES].part[0], length = work[SQUARES].part[1];
    mpq_set_ui(norm, 0, 1);
    for (int64_t i = 0; i < t->m; i++) {
        set_corner(&work[SUM], &(intervals){RBL_TYPE_D, 1, &(double){0}, NULL}, 0, 0, false);
        for (int64_t j = 0; j < t->n; j++) {
            set_corner(&work[X], &(intervals){RBL_TYPE_Z, t->n, direction, NULL}, j, 0, false);
            exact_multiply(&work[TERM], &member[i][j], &work[X]);
            for (int part = 0; part < 2; part++)
                mpq_add(work[SUM].part[part], work[SUM].part[part], work[TERM].part[part]);
            set_squared_modulus(square, &work[X]);
            if (i == 0)
                mpq_add(length, length, square);
        }
        set_squared_modulus(square, &work[SUM]);
        mpq_div(square, square, length);
        mpq_add(norm, norm, square);
    }
    take_root(norm);
    exact_clear(work, COUNT);
}

static void check_random_norms(bool has_interval_weights) {
    rbl_handle h = make_handle(RBL_CPU);
    exact member[LONGEST][LONGEST];
    for (int i = 0; i < LONGEST; i++)
        exact_init(member[i], LONGEST);
    mpq_t norm, ceiling;
    mpq_inits(norm, ceiling, NULL);
    for (uint64_t seed = 0; seed < 960; seed++) {
        norm_trial t = (has_interval_weights ? draw_weighted_norm : draw_norm)(seed / 24 % TYPE_COUNT, seed, LONGEST);
        for (int64_t at = 0; at < t.m * t.n; at++)
            set_weighted_entry(&member[at % t.m][at / t.m], &t, has_interval_weights, at % t.m, at / t.m);
        set_entry_norm(ceiling, &t, t.norm == RBL_NORM_2 ? RBL_NORM_FROBENIUS : t.norm, member);
        mpq_set(norm, ceiling);
        if (t.norm == RBL_NORM_2)
            set_stretch(norm, &t, member);
        const double bound = (has_interval_weights ? run_weighted_norm : run_norm)(h, &t);
        const bool is_sharp = t.norm == RBL_NORM_2 && t.method == RBL_TIGHT && !t.a.hi;
        const double limit = is_sharp ? 1.07 * mpq_get_d(norm) : (1 + 32 * epsilon_of(t.type)) * mpq_get_d(ceiling);
        cr_assert(compare_end(bound, norm) >= 0, "seed %d: a false bound, %a", (int)seed, bound);
        cr_assert(t.kind == EXTREME || bound <= limit, "seed %d: %g is over %g", (int)seed, bound, limit);
        release_norm(&t);
    }
    mpq_clears(norm, ceiling, NULL);
    for (int i = 0; i < LONGEST; i++)
        exact_clear(member[i], LONGEST);
    rbl_destroy(h);
}

Test(norms, bound_the_exact_ones) {
    check_random_norms(false);
}

Test(norms, with_interval_weights_bound_the_exact_ones) {
    check_random_norms(true);
}

Test(norms, with_an_unbounded_weight) {
    const double x[] = {0, 3}, lo[] = {1, 2}, unbounded[][2] = {{INFINITY, 2}, {1, INFINITY}};
    rbl_handle h = make_handle(RBL_CPU);
    for (int at = 0; at < 2; at++) {
        double bound;
        ASSERT_OK(h, rbl_dweighted_norm_interval(h, RBL_FAST, RBL_NORM_1, 2, 1, x, NULL, 2, lo, unbounded[at], NULL,
                                                 NULL, &bound));
        cr_expect_eq(bound, at ? INFINITY : 6);
    }
    rbl_destroy(h);
}

Test(norms, of_a_hadamard_matrix_at_any_scale) {
    enum { N = 16 };
    rbl_handle h = make_handle(RBL_CPU);
    for (int exponent = -1000; exponent <= 1000; exponent += 500) {
        const double entry = ldexp(1, exponent);
        double a[N * N], fast, tight;
        for (int at = 0; at < N * N; at++)
            a[at] = __builtin_parity(at / N & at % N) ? -entry : entry;
        ASSERT_OK(h, rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_2, N, N, a, NULL, N, NULL, NULL, &fast));
        ASSERT_OK(h, rbl_dnorm_interval(h, RBL_TIGHT, RBL_NORM_2, N, N, a, NULL, N, NULL, NULL, &tight));
        cr_expect(fast == 16 * entry && tight == 4 * entry, "%a and %a", fast, tight);
    }
    rbl_destroy(h);
}

Test(norms, the_fast_2_norm_is_sharp_without_signs) {
    const double a[] = {4, 0, 0, 3, 0,
                        0, 0, 3, 4}; /* the Frobenius norm is 7.07, and the mean of 1 and infinity 5.29 */
    double bound;
    rbl_handle h = make_handle(RBL_CPU);
    ASSERT_OK(h, rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_2, 3, 3, a, NULL, 3, NULL, NULL, &bound));
    cr_expect(bound >= 5 && bound < 5.0001, "%g", bound);
    rbl_destroy(h);
}
