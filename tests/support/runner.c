/* Criterion's own runner, except that a program whose tests were all skipped says so in its exit status. */
#include "support/outcome.h"

#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <criterion/stats.h>

static int outcome = PASSED;

/* Criterion overlooks a failed expectation in a test that goes on to skip. */
ReportHook(POST_ALL)(struct criterion_global_stats *stats) {
    outcome = stats->asserts_failed > 0 ? FAILED : stats->tests_passed == 0 ? SKIPPED : PASSED;
}

/* Criterion looks this symbol up to start a worker. */
__attribute__((visibility("default"))) int main(int argc, char **argv) {
    struct criterion_test_set *tests = criterion_initialize();
    if (criterion_handle_args(argc, argv, true) && !criterion_run_all_tests(tests))
        outcome = FAILED;
    criterion_finalize(tests);
    return outcome;
}
