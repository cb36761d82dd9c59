/* Runs each Criterion test in a forked child. Criterion's own runner executes the program again, which fails under
   qemu, and it maps memory at addresses that ThreadSanitizer needs. Of Criterion's options, only --filter works
   here. */
#define _GNU_SOURCE
#include "support/outcome.h"

#include <criterion/criterion.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct criterion_test *test;
static struct criterion_test_extra_data fixture;
static _Atomic int outcome = PASSED;

/* These functions replace Criterion's, which would send messages to its own runner. */

void criterion_internal_test_setup(void) {
    if (fixture.init)
        fixture.init();
    if (test->data->init)
        test->data->init();
}

void criterion_internal_test_main(void (*body)(void)) {
    body();
}

void criterion_internal_test_teardown(void) {
    if (test->data->fini)
        test->data->fini();
    if (fixture.fini)
        fixture.fini();
}

void cri_asserts_passed_incr(void) {}

void criterion_send_assert(struct criterion_assert_stats *assertion) {
    if (assertion->passed)
        return;
    fprintf(stderr, "%s:%u: %s\n", assertion->file, assertion->line, assertion->message);
    outcome = FAILED;
}

void criterion_abort_test(void) {
    _exit(FAILED);
}

void criterion_skip_test(const char *format, ...) {
    (void)format;
    _exit(outcome == PASSED ? SKIPPED : FAILED);
}

void cr_log(enum criterion_severity severity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)severity;
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

/* Runs the test in a further child, so that this process can name a test that crashed. */
static int supervise(void) {
    const pid_t child = fork();
    if (child == 0) {
        test->test();
        exit(outcome);
    }
    int status = -1;
    waitpid(child, &status, 0);
    if (WIFEXITED(status) && (WEXITSTATUS(status) == PASSED || WEXITSTATUS(status) == SKIPPED))
        return WEXITSTATUS(status);
    fprintf(stderr, "FAILED: %s, with wait status %#x\n", test->data->identifier_, status);
    return FAILED;
}

int main(int argc, char **argv) {
    const char *filter = argc == 3 && strcmp(argv[1], "--filter") == 0 ? argv[2] : "*";
    static struct criterion_test_set *all;
    all = criterion_initialize();
    int counts[256] = {0}, status, room = (int)sysconf(_SC_NPROCESSORS_ONLN);
    FOREACH_SET(struct criterion_suite_set * suite, all->suites) {
        fixture = suite->suite.data ? *suite->suite.data : (struct criterion_test_extra_data){0};
        if (!suite->tests)
            continue;
        FOREACH_SET(test, suite->tests) {
            if (fnmatch(filter, test->data->identifier_, FNM_EXTMATCH) != 0)
                continue;
            if (room-- <= 0 && wait(&status) > 0)
                counts[WIFEXITED(status) ? WEXITSTATUS(status) : FAILED]++;
            const pid_t child = fork();
            if (child == 0)
                _exit(supervise());
            counts[FAILED] += child < 0;
        }
    }
    while (wait(&status) > 0)
        counts[WIFEXITED(status) ? WEXITSTATUS(status) : FAILED]++;
    printf("%d passed, %d failed, %d skipped\n", counts[PASSED], counts[FAILED], counts[SKIPPED]);
    return counts[FAILED] > 0 ? FAILED : counts[PASSED] == 0 ? SKIPPED : PASSED;
}
