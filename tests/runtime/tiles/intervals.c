/* Interval products under a workspace limit, against the CPU's whole call. */
#include "interval/large_trials.h"
#include "stand_in.h"

static void check_products(bool is_real) {
    rbl_handle gpu = make_gpu_handle(is_real), cpu = make_handle(RBL_CPU);
    rbl_set_threads(cpu, 1);
    for (uint64_t seed = 0; seed < 600; seed += is_real ? 7 : 1) {
        product_trial t = draw_product((rbl_type)(seed / 30 % 4), seed, 12);
        intervals due = copy_of(&t.c.data), got = copy_of(&t.c.data);
        if (t.routine != DOT) {
            rbl_set_workspace_limit(gpu, (24 << 10) + 32 * t.k * 2 * real_size(t.type));
            ASSERT_OK(cpu, run_product(cpu, &t, &due));
            ASSERT_OK(gpu, run_product(gpu, &t, &got));
        }
        cr_expect(have_equal_bits(&due, &got), "type %d, seed %d, routine %d, method %d, %d x %d x %d", t.type,
                  (int)seed, t.routine, t.method, (int)t.m, (int)t.n, (int)t.k);
        release(&due);
        release(&got);
        release_product(&t);
    }
    cr_expect(is_real || stand_in.tiled_calls > 100, "%d calls used tiles", (int)stand_in.tiled_calls);

    /* The bad entry belongs to the last tile. */
    enum { N = 200 };
    static double lo[N * N], hi[N * N], c[2][N * N];
    const double one = 1, zero = 0;
    lo[N * N - 1] = c[0][0] = 1;
    cr_expect_eq(rbl_dgemm_interval(gpu, RBL_FAST, RBL_OP_N, RBL_OP_N, N, N, N, &one, hi, NULL, N, lo, hi, N, &zero,
                                    c[0], c[1], N),
                 RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(gpu), "rbl_dgemm_interval: B[199, 199] has lower > upper");
    cr_expect_eq(c[0][0], 1);
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}

Test(stand_in, interval_products) {
    check_products(false);
}

Test(gpu, interval_products) {
    check_products(true);
}

/* On a real GPU, tests/interval/large_back_ends.c covers large products in tiles. */
Test(stand_in, large_interval_products) {
    rbl_handle gpu = make_gpu_handle(false), cpu = make_handle(RBL_CPU);
    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
        product_trial t = draw_large_product(least_large_shape(RBL_TYPE_D, method, 1), FEW_OUTLIERS, FEW_HOLD_ZERO, 1);
        intervals due = copy_of(&t.c.data);
        rbl_set_workspace_limit(gpu, 3 * bytes_of(&t.a.data));
        ASSERT_OK(cpu, run_product(cpu, &t, &due));
        ASSERT_OK(gpu, run_product(gpu, &t, &t.c.data));
        cr_expect(have_equal_bits(&due, &t.c.data), "method %d", method);
        release(&due);
        release_product(&t);
    }
    cr_expect_geq(stand_in.tiled_calls, 2);
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}
