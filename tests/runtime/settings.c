/* Tests a handle's settings: its mode, threads, instruction set and workspace limit. */
#include "probe.h"

#include <malloc.h>
#include <string.h>

Test(settings, the_default_mode_serves_only_calls_that_ask_for_it) {
    rbl_handle h = make_handle(RBL_CPU);
    probe *p = make_probe();
    rbl_round mode = -1;
    ASSERT_OK(h, rbl_get_rounding(h, &mode));
    cr_expect_eq(mode, RBL_NEAREST);
    for (mode = 0; mode < 4; mode++) {
        ASSERT_OK(h, rbl_set_rounding(h, mode));
        ASSERT_OK(h, multiply_probe(h, RBL_HANDLE_MODE, p));
        cr_expect(shows_mode(p, mode));
        ASSERT_OK(h, multiply_probe(h, 3 - mode, p));
        cr_expect(shows_mode(p, 3 - mode));
    }
    free(p);
    rbl_destroy(h);
}

Test(settings, bad_values_are_named_and_change_nothing) {
    rbl_handle h = make_handle(RBL_CPU), other = h;
    ASSERT_OK(h, rbl_set_rounding(h, RBL_UP));
    ASSERT_OK(h, rbl_set_threads(h, 3));
    expect_failure(h, rbl_set_rounding(h, 4), RBL_INVALID_ARGUMENT, "mode = 4");
    expect_failure(h, rbl_set_rounding(h, RBL_HANDLE_MODE), RBL_INVALID_ARGUMENT, "mode = 7");
    expect_failure(h, rbl_set_threads(h, -1), RBL_INVALID_ARGUMENT, "threads = -1");
    expect_failure(h, rbl_set_pointer_mode(h, (rbl_pointer_mode)2), RBL_INVALID_ARGUMENT, "mode = 2");
    expect_failure(h, rbl_get_threads(h, NULL), RBL_INVALID_ARGUMENT, "threads is null");
    expect_failure(h, rbl_set_tensor_cores(h, 1), RBL_NO_DEVICE, "RBL_CPU");
    expect_failure(NULL, rbl_set_threads(NULL, 1), RBL_INVALID_ARGUMENT, "the handle is null");
    expect_failure(NULL, rbl_create(&other, (rbl_backend)3), RBL_INVALID_ARGUMENT, "backend = 3");
    cr_expect_null(other);
    rbl_round mode;
    int threads;
    ASSERT_OK(h, rbl_get_rounding(h, &mode));
    ASSERT_OK(h, rbl_get_threads(h, &threads));
    cr_expect(mode == RBL_UP && threads == 3);
    rbl_destroy(h);
}

Test(settings, the_environment_overrides_defaults_or_is_refused) {
    setenv("ROUNDBLAS_THREADS", "5", 1);
    setenv("ROUNDBLAS_ISA", "generic", 1);
    rbl_handle h = make_handle(RBL_CPU);
    int threads;
    const char *isa;
    ASSERT_OK(h, rbl_set_threads(h, 1));
    ASSERT_OK(h, rbl_set_threads(h, 0));
    ASSERT_OK(h, rbl_get_threads(h, &threads));
    ASSERT_OK(h, rbl_get_isa(h, &isa));
    cr_expect_eq(threads, 5);
    cr_expect_str_eq(isa, "generic");
    rbl_destroy(h);
    setenv("ROUNDBLAS_THREADS", "many", 1);
    expect_failure(NULL, rbl_create(&h, RBL_CPU), RBL_INVALID_ARGUMENT, "ROUNDBLAS_THREADS = \"many\"");
    setenv("ROUNDBLAS_ISA", "mmx", 1);
    expect_failure(NULL, rbl_create(&h, RBL_CPU), RBL_INVALID_ARGUMENT, "ROUNDBLAS_ISA = \"mmx\"");
}

Test(settings, without_a_gpu_auto_works_and_cuda_says_why) {
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    rbl_handle h = NULL;
    expect_failure(NULL, rbl_create(&h, RBL_CUDA), RBL_NO_DEVICE, "rbl_create: ");
    h = make_handle(RBL_AUTO);
    const char *name;
    cr_expect_eq(rbl_get_device_name(h, &name), RBL_NO_DEVICE);
    cr_expect_str_eq(rbl_last_error(h), rbl_last_error(NULL) + strlen("rbl_create: "));
    probe *p = make_probe();
    ASSERT_OK(h, multiply_probe(h, RBL_UP, p));
    cr_expect(shows_mode(p, RBL_UP));
    free(p);
    rbl_destroy(h);
}

static void check_workspace_limit(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    probe *p = make_probe();
    ASSERT_OK(h, multiply_probe(h, RBL_DOWN, p));
    ASSERT_OK(h, rbl_set_workspace_limit(h, 16));
    expect_failure(h, multiply_probe(h, RBL_UP, p), RBL_OUT_OF_MEMORY, "the limit is 16");
    cr_expect(shows_mode(p, RBL_DOWN), "a failed call changed its output");
    ASSERT_OK(h, rbl_set_workspace_limit(h, 0));
    ASSERT_OK(h, multiply_probe(h, RBL_UP, p));
    cr_expect(shows_mode(p, RBL_UP));
    free(p);
    rbl_destroy(h);
}

Test(settings, a_call_past_the_workspace_limit_is_refused) {
    check_workspace_limit(RBL_CPU);
}

Test(settings, a_gpu_call_past_the_workspace_limit_is_refused) {
    check_workspace_limit(RBL_CUDA);
}

static size_t bytes_in_use(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

Test(settings, kept_workspace_gives_way_to_a_copy_under_the_limit) {
    rbl_handle h = make_handle(RBL_CPU);
    probe *p = make_probe();
    const double one = 1;
    const size_t room = 1 << 16, before = bytes_in_use();
    if (before < sizeof *p)
        cr_skip_test("a sanitizer has replaced the heap that this test measures");
    ASSERT_OK(h, rbl_set_threads(h, 1));
    ASSERT_OK(h, rbl_set_workspace_limit(h, sizeof p->b + room));
    ASSERT_OK(h, multiply_probe(h, RBL_UP, p));
    cr_assert_gt(bytes_in_use(), before + 2 * room);
    /* In place and rounded once, this takes a copy of B and then sums term by term, with no scratch of its own. */
    ASSERT_OK(h, rbl_dtrmm(h, RBL_UP | RBL_ONCE, RBL_SIDE_LEFT, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_UNIT, 1, ENTRIES,
                           &one, p->a, 1, p->b, 1, p->b, 1));
    cr_expect_leq(bytes_in_use(), before + room);
    free(p);
    rbl_destroy(h);
}
