/* Running sums and products hold those of members, and are narrow for ordinary points. */
#include "interval/exact.h"

static void judge_column(const intervals *x, const intervals *z, int64_t top, int64_t m, bool is_product,
                         bool is_narrow, uint64_t *seed) {
    enum { VALUE, TERM, PRODUCT, COUNT };
    exact work[COUNT];
    exact_init(work, COUNT);
    mpq_set_ui(work[VALUE].part[0], is_product, 1);
    double size = is_product;
    for (int64_t at = top; at < top + m; at++) {
        set_corner(&work[TERM], x, at, (int)random_between(seed, 0, corners_of(x) - 1), false);
        exact_multiply(&work[PRODUCT], &work[VALUE], &work[TERM]);
        const double term = fabs(end_of(x, at, 0, 0)) + fabs(end_of(x, at, 1, 0));
        size = is_product ? size * term : size + term;
        for (int part = 0; part < 2; part++) {
            mpq_ptr value = work[VALUE].part[part];
            is_product ? mpq_set(value, work[PRODUCT].part[part]) : mpq_add(value, value, work[TERM].part[part]);
            const double lo = end_of(z, at, part, 0), hi = end_of(z, at, part, 1);
            cr_assert(compare_end(lo, value) <= 0 && compare_end(hi, value) >= 0, "entry %d: a false bound", (int)at);
            cr_assert(!is_narrow || hi - lo <= 4 * (double)m * epsilon_of(x->type) * size, "entry %d is wide", (int)at);
        }
    }
    exact_clear(work, COUNT);
}

Test(running, hold_the_exact_values) {
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t trial = 0, seed = 0; trial < 960; trial++) {
        const bool is_product = trial / 12 % 2, is_point = trial / 24 % 2;
        const data_kind kind = trial % DATA_KINDS;
        const int64_t m = (int64_t)trial / 48, n = random_between(&seed, 0, 7);
        intervals x = random_intervals(&seed, trial % TYPE_COUNT, (m + 1) * n, kind, is_point ? POINT : WIDE);
        intervals z = run_running(h, &x, m, n, is_product);
        for (int64_t j = 0; j < n; j++) {
            judge_column(&x, &z, j * (m + 1), m, is_product, is_point && kind == ORDINARY, &seed);
            cr_assert(end_of(&z, j * (m + 1) + m, 0, 0) == 0 && end_of(&z, j * (m + 1) + m, 0, 1) == 0, "the padding");
        }
        release(&x);
        release(&z);
    }
    rbl_destroy(h);
}
