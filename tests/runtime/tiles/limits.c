/* Tests which calls fit under a workspace limit, which are refused, and how much is copied. */
#include "stand_in.h"
#include "support/handles.h"
#include "support/random.h"

#include <string.h>

enum { N = 256, ENTRIES = N * N, BYTES = ENTRIES * sizeof(double) };

static double a[ENTRIES], b[ENTRIES], c[2][ENTRIES], due[2][ENTRIES];
static const double one = 1, zero = 0;
static rbl_handle cpu, gpu;

static void set_up(void) {
    uint64_t random = 1;
    for (int i = 0; i < ENTRIES; i++) {
        a[i] = 1.0 / (double)random_between(&random, 1, 999);
        b[i] = 1.0 / (double)random_between(&random, 1, 999) - 0.01;
        c[0][i] = c[1][i] = due[0][i] = due[1][i] = i;
    }
    cpu = make_handle(RBL_CPU);
    gpu = make_gpu_handle(false);
}

static void tear_down(void) {
    cr_expect_arr_eq(c, due, sizeof c);
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}

TestSuite(limits, .init = set_up, .fini = tear_down);

static rbl_status multiply(rbl_handle h, rbl_round mode, int64_t m, int64_t k, double *result) {
    return rbl_dgemm(h, mode, RBL_OP_N, RBL_OP_N, m, m, k, &one, a, m, b, k, &zero, result, m);
}

static void expect_refusal(rbl_status status, const char *cause) {
    expect_failure(gpu, status, RBL_OUT_OF_MEMORY, cause);
}

Test(limits, both_roundings_come_from_one_pass_over_the_tiles) {
    rbl_set_workspace_limit(gpu, BYTES / 2);
    const rbl_handle handles[] = {cpu, gpu};
    for (int i = 0; i < 2; i++) {
        double(*out)[ENTRIES] = i ? c : due;
        ASSERT_OK(handles[i], rbl_dgemm_down_up(handles[i], RBL_OP_T, RBL_OP_N, N, N, 64, &one, a, N, b, N, &one,
                                                out[0], out[1], N));
        ASSERT_OK(handles[i],
                  rbl_dgemv_down_up(handles[i], RBL_OP_N, N, N, &one, a, N, b, -2, &one, out[0], out[1], -3));
    }
    cr_expect_geq(stand_in.tiled_calls, 2);
}

/* Sums of 16,384 terms, in 64 segments, with room for a few hundred terms. */
Test(limits, a_split_sum_is_carried_across_panels) {
    rbl_set_workspace_limit(gpu, 16 << 10);
    ASSERT_OK(cpu, multiply(cpu, RBL_DOWN, 4, ENTRIES / 4, due[0]));
    ASSERT_OK(gpu, multiply(gpu, RBL_DOWN, 4, ENTRIES / 4, c[0]));
    cr_expect_gt(stand_in.panels, 128);
}

Test(limits, a_product_copies_each_entry_only_a_few_times) {
    rbl_set_workspace_limit(gpu, BYTES);
    ASSERT_OK(cpu, multiply(cpu, RBL_UP, N, N, due[0]));
    ASSERT_OK(gpu, multiply(gpu, RBL_UP, N, N, c[0]));
    cr_expect(stand_in.copied_bytes >= 3 * BYTES && stand_in.copied_bytes <= 12 * BYTES, "%ld", stand_in.copied_bytes);
}

Test(limits, one_matrix_as_both_factors_takes_room_once) {
    rbl_set_workspace_limit(gpu, 2 * BYTES);
    ASSERT_OK(cpu, rbl_dsyrk(cpu, RBL_UP | RBL_ONCE, RBL_FILL_LOWER, RBL_OP_N, N, N, &one, a, N, &one, due[0], N));
    ASSERT_OK(gpu, rbl_dsyrk(gpu, RBL_UP | RBL_ONCE, RBL_FILL_LOWER, RBL_OP_N, N, N, &one, a, N, &one, c[0], N));
    cr_expect_eq(stand_in.tiled_calls, 0);
}

Test(limits, trmm_in_place_may_change_the_leading_dimension) {
    rbl_set_workspace_limit(gpu, BYTES / 2);
    for (rbl_side side = RBL_SIDE_LEFT; side <= RBL_SIDE_RIGHT; side++) {
        const rbl_handle handles[] = {cpu, gpu};
        for (int i = 0; i < 2; i++) {
            double *both = i ? c[0] : due[0];
            ASSERT_OK(handles[i], rbl_dtrmm(handles[i], RBL_UP, side, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_NON_UNIT, 150,
                                            150, &one, a, N, both, 150, both, N));
        }
    }
    cr_expect_geq(stand_in.tiled_calls, 2);
    cr_expect_arr_eq(c, due, sizeof c);
}

/* RBL_OUT_OF_MEMORY would promise that B is untouched. */
Test(limits, a_solve_that_runs_out_between_its_parts_is_a_device_error) {
    rbl_set_workspace_limit(gpu, 5 * BYTES / 4);
    stand_in.most_tiled_calls = 1;
    enum { SYSTEMS = 4 * N };
    static double sides[N * SYSTEMS] = {1, 1};
    cr_expect_eq(rbl_dtrsm(gpu, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_NON_UNIT, N, SYSTEMS, &one, a,
                           N, sides, N),
                 RBL_DEVICE_ERROR);
    cr_expect_neq(sides[0], 1);
}

Test(limits, what_cannot_be_cut_is_refused_and_writes_nothing) {
    rbl_set_workspace_limit(gpu, BYTES / 8);
    const char *too_large = "not even the smallest tiles fit in the workspace: the limit is 65536";
    expect_refusal(multiply(gpu, RBL_UP | RBL_ONCE, 4, ENTRIES / 4, c[0]), too_large);
    expect_refusal(rbl_dgemv(gpu, RBL_UP, RBL_OP_N, 2, ENTRIES / 2, &one, a, 2, b, 1, &one, c[0], 1), too_large);
    expect_refusal(
        rbl_dtrsm(gpu, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_UNIT, 130, N, &one, a, N, c[0], N),
        too_large);
    expect_refusal(rbl_dsymv(gpu, RBL_UP, RBL_FILL_LOWER, N, &one, a, N, b, 1, &one, c[0], 1),
                   "A cannot go to the GPU in tiles");
}
