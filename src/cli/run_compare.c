/* roundblas run --compare: a run in each mode on the same input, and how far their printed numbers agree. */
#define _GNU_SOURCE /* pipe2 */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/run.h"
#include "cli/run_digits.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Feeds a run what earlier runs were given, and then more of our input, which it also keeps. Input is read only as a
   run goes, since a pipe may never end. */
static _Noreturn void feed(int kept, int to) {
    char block[4096];
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (off_t at = 0;;) {
        ssize_t size = pread(kept, block, sizeof block, at);
        if (size == 0) {
            poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1);
            sigprocmask(SIG_BLOCK, &stop, NULL); /* or a block could be read and not kept */
            size = read(STDIN_FILENO, block, sizeof block);
            if (size > 0 && pwrite(kept, block, size, at) != size)
                _exit(cli_error("cannot keep the input for the next run: %s", strerror(errno)));
            sigprocmask(SIG_UNBLOCK, &stop, NULL);
        }
        if (size <= 0 || write(to, block, size) != size)
            _exit(0);
        at += size;
    }
}

static int run_with_fed_input(char **command, int kept, int output) {
    int ends[2], fed;
    const pid_t feeder = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (feeder < 0)
        exit(cli_error("cannot pass on the input: %s", strerror(errno)));
    if (feeder == 0) {
        close(ends[0]);
        feed(kept, ends[1]);
    }
    close(ends[1]);
    const int status = run_child(command, ends[0], output);
    close(ends[0]);
    kill(feeder, SIGTERM);
    if (waitpid(feeder, &fed, 0) == feeder && WIFEXITED(fed) && WEXITSTATUS(fed) != 0)
        exit(CLI_BAD_INPUT);
    return status;
}

static bool was_interrupted(int status) {
    const int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return cause == SIGINT || cause == SIGTERM || cause == SIGHUP || cause == SIGQUIT;
}

int run_compare(char **command, dropin_tally *tally) {
    /* The run that is shown comes last, so that the program's own files hold it too. */
    static const int order[RUN_COUNT] = {CONTROL_RUN, RBL_TOWARD_ZERO, RBL_UP, RBL_DOWN, RBL_NEAREST};
    run_output outputs[RUN_COUNT] = {{0}};
    FILE *kept = run_temporary_file();
    const off_t start = lseek(STDIN_FILENO, 0, SEEK_CUR);
    int first_failure = 0, status = 0;
    for (int i = 0; i < RUN_COUNT && !was_interrupted(status); i++) {
        const int run = order[i], mode = run == CONTROL_RUN ? RBL_NEAREST : run;
        setenv(ROUND_VARIABLE, cli_mode_names[mode], true);
        tally->mode = mode | (tally->mode & RBL_ONCE);
        FILE *file = run_temporary_file();
        const bool rewound = start >= 0 && lseek(STDIN_FILENO, start, SEEK_SET) == start;
        status =
            rewound ? run_child(command, -1, fileno(file)) : run_with_fed_input(command, fileno(kept), fileno(file));
        if (was_interrupted(status))
            cli_note("interrupted while rounding %s; the program's files may hold that run or an earlier one",
                     cli_mode_names[mode]);
        else if (status)
            cli_note("rounding %s, the program ended with %s %d", cli_mode_names[mode],
                     WIFEXITED(status) ? "status" : "signal",
                     WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
        first_failure = first_failure ? first_failure : status;
        outputs[run] = read_output(file);
        fclose(file);
    }
    if (!was_interrupted(status))
        print_agreement(outputs, run_reach_of(tally));
    for (int run = 0; run < RUN_COUNT; run++)
        free_output(outputs[run]);
    fclose(kept);
    return was_interrupted(status) ? status : first_failure;
}
