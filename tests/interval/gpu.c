/* The GPU gives the bits of the CPU, which the other tests judge. */
#include "interval/trials.h"
#include "support/handles.h"
#include "support/settings.h"

#include <stdlib.h>

static rbl_handle cpu, gpu;

static void compare_product(rbl_type type, uint64_t seed, int64_t scale, bool on_device) {
    product_trial t = draw_product(type, seed, scale);
    intervals expected = copy_of(&t.c.data), found = copy_of(&t.c.data);
    ASSERT_OK(cpu, run_product(cpu, &t, &expected));
    intervals *const moved[] = {&t.a.data, &t.b.data, &t.alpha, &t.beta, &found};
    for (int i = 0; on_device && i < 5; i++)
        move_to_gpu(gpu, moved[i]);
    rbl_set_pointer_mode(gpu, on_device ? RBL_POINTER_MODE_DEVICE : RBL_POINTER_MODE_HOST);
    ASSERT_OK(gpu, run_product(gpu, &t, &found));
    rbl_set_pointer_mode(gpu, RBL_POINTER_MODE_HOST);
    for (int i = 0; on_device && i < 5; i++)
        move_to_host(gpu, moved[i]);
    cr_expect(have_equal_bits(&expected, &found),
              "product: type %d, seed %d, routine %d, method %d, data %d, %d x %d x %d", type, (int)seed, t.routine,
              t.method, t.kind, (int)t.m, (int)t.n, (int)t.k);
    release(&expected);
    release(&found);
    release_product(&t);
}

static void compare_entrywise(rbl_type type, uint64_t seed) {
    entrywise_trial t = draw_entrywise(type, seed, seed % 5 ? 3001 : 1);
    int flags[2] = {0, 0};
    intervals expected = run_entrywise(cpu, &t, &flags[0]), found = run_entrywise(gpu, &t, &flags[1]);
    cr_expect(have_equal_bits(&expected, &found) && flags[0] == flags[1],
              "entrywise: type %d, seed %d, routine %d, data %d", type, (int)seed, t.routine, t.kind);
    release(&expected);
    release(&found);
    release(&t.x);
    release(&t.y);
}

static void compare_norm(rbl_type type, uint64_t seed) {
    norm_trial t = draw_norm(type, seed, seed % 5 ? 9 : 150);
    const double expected = run_norm(cpu, &t), found = run_norm(gpu, &t);
    cr_expect(same_number(expected, found), "norm %d: type %d, seed %d: %a, not %a", t.norm, type, (int)seed, found,
              expected);
    release_norm(&t);
}

/* Staging packs the end that is on the host but not the one on the GPU, so the two arrive with different increments. */
static void takes_ends_from_both_sides(void) {
    const double lo[] = {1, 0, 2, 0}, ones[] = {1, 1}, one = 1;
    intervals hi = copy_of(&(intervals){RBL_TYPE_D, 4, (double[]){3, 0, 4, 0}, NULL});
    move_to_gpu(gpu, &hi);
    double sum[2], y[] = {1, 0, 2, 0};
    ASSERT_OK(gpu, rbl_ddot_interval(gpu, RBL_TIGHT, 2, lo, hi.lo, 2, ones, NULL, 1, &sum[0], &sum[1]));
    cr_expect(sum[0] == 3 && sum[1] == 7);
    ASSERT_OK(
        gpu, rbl_dgemv_interval(gpu, RBL_TIGHT, RBL_OP_N, 2, 1, &one, ones, NULL, 2, ones, NULL, 1, &one, y, hi.lo, 2));
    move_to_host(gpu, &hi);
    cr_expect(y[2] == 3 && end_of(&hi, 1, 0, 0) == 0 && end_of(&hi, 2, 0, 0) == 5);
    release(&hi);
}

static void finds_the_first_bad_entry(void) {
    enum { N = 100000 };
    static double lo[N], hi[N], out[2][N];
    for (int i = 70001; i < N; i++)
        lo[i] = 1;
    out[0][0] = 7;
    cr_expect_eq(rbl_dadd_interval(gpu, N, lo, NULL, 1, lo, hi, 1, out[0], out[1], 1), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(gpu), "rbl_dadd_interval: y[70001] has lower > upper");
    cr_expect_eq(out[0][0], 7);
}

/* These checks share one test, because each test has to start CUDA again. */
Test(gpu, has_the_bits_of_the_cpu) {
    gpu = make_handle(RBL_CUDA);
    cpu = make_handle(RBL_CPU);
    const uint64_t trials = setting("ROUNDBLAS_TEST_SMALL", 0) ? 42 : 420;
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < trials; seed++) {
            compare_product(type, seed, seed % 7 ? 1 : 45, seed / 30 % 2);
            compare_entrywise(type, seed);
            if (seed < trials / 4)
                compare_norm(type, seed);
        }
    takes_ends_from_both_sides();
    finds_the_first_bad_entry();
    rbl_destroy(gpu);
    rbl_destroy(cpu);
}
