/* Tests CPU handles beside other threads, OpenMP regions and forked children. */
#include "four_modes.h"

#include <sys/wait.h>
#include <unistd.h>

static rbl_handle two_thread_handle(void) {
    rbl_handle h = make_handle(RBL_CPU);
    ASSERT_OK(h, rbl_set_threads(h, 2));
    return h;
}

Test(threads, four_handles_keep_their_own_modes) {
    check_four_modes(
        (rbl_handle[]){two_thread_handle(), two_thread_handle(), two_thread_handle(), two_thread_handle()});
}

Test(threads, a_pool_born_in_a_call_does_not_keep_its_mode) {
    rbl_handle h = two_thread_handle();
    probe *p = make_probe();
    ASSERT_OK(h, multiply_probe(h, RBL_DOWN, p));
    int wrong = 0;
#pragma omp parallel num_threads(2) reduction(+ : wrong)
    {
        volatile double one = 1, ten = 10;
        wrong += one / ten != 0x1.999999999999ap-4;
    }
    cr_expect_eq(wrong, 0);
    free(p);
    rbl_destroy(h);
}

Test(threads, a_forked_child_can_compute, .timeout = 120) {
    rbl_handle h = two_thread_handle();
    probe *p = make_probe();
    ASSERT_OK(h, multiply_probe(h, RBL_DOWN, p));
    const pid_t child = fork();
    if (child == 0) {
        alarm(100);
        _exit(multiply_probe(h, RBL_UP, p) == RBL_OK && shows_mode(p, RBL_UP) ? 0 : 1);
    }
    int status = -1;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_expect_eq(status, 0);
    free(p);
    rbl_destroy(h);
}
