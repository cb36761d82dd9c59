/* Starts the program and passes signals on to it, so that it behaves as if the shell had started it. */
#define _GNU_SOURCE /* pipe2 */
#include "cli/run/child.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "cli/run/descendants.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The signals that interrupt us. They stay blocked while children are guarded, and otherwise the set is empty. */
static sigset_t interrupts;

void run_guard_children(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        if (action.sa_handler != SIG_IGN && !sigismember(&blocked, numbers[i]))
            sigaddset(&interrupts, numbers[i]);
    }
    sigprocmask(SIG_BLOCK, &interrupts, NULL);
    run_adopt_descendants();
}

static _Noreturn void die_of(int interrupt) {
    run_kill_descendants(0);
    cli_progress_end();
    cli_note("interrupted; the program's files may hold any of its runs");
    sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
    exit(run_finish(W_EXITCODE(0, interrupt)));
}

static void heed_interrupt(void) {
    const int interrupt = sigtimedwait(&interrupts, NULL, &(struct timespec){0});
    if (interrupt > 0)
        die_of(interrupt);
}

void run_end_guard(void) {
    heed_interrupt();
    sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
    sigemptyset(&interrupts);
}

static _Noreturn void become(char **command, const int streams[3], int failures) {
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* the one signal that we cannot pass on */
    sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
    bool is_ready = true;
    for (int i = 0; i < 3; i++)
        is_ready = is_ready && (!streams[i] || dup2(streams[i], i) >= 0);
    if (is_ready)
        execvp(command[0], command);
    const int cause = errno;
    _exit(write(failures, &cause, sizeof cause) == sizeof cause ? 0 : CLI_BAD_INPUT);
}

static bool is_for_child(const siginfo_t *sent, pid_t child) {
    const int number = sent->si_signo;
    if (number == SIGCHLD)
        return false;
    if (sent->si_code <= 0)
        return sent->si_pid != child;
    /* What the terminal raises reaches the child by itself, but a hangup goes to the session's leader alone. */
    if (number == SIGHUP)
        return getsid(0) == getpid();
    return number != SIGINT && number != SIGQUIT && number != SIGWINCH;
}

/* Each wait counts for at most two ticks, so that a job which the user suspends does not seem to hang. */
static int wait_and_forward(pid_t child, const sigset_t *signals, child_setup setup) {
    static const struct timespec tick = {.tv_nsec = 100000000};
    const double seconds_to_clean_up = 2;
    double left = setup.limit ? setup.limit : INFINITY;
    int status = 0, interrupt = 0;
    while (left > 0 && waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t sent;
        const double start = cli_seconds();
        const int number = sigtimedwait(signals, &sent, isfinite(left) ? &tick : NULL);
        left -= fmin(cli_seconds() - start, 2e-9 * (double)tick.tv_nsec);
        if (number > 0 && is_for_child(&sent, child))
            kill(child, number);
        if (number > 0 && sigismember(&interrupts, number)) {
            left = interrupt ? 0 : seconds_to_clean_up;
            interrupt = number;
        }
    }
    if (interrupt)
        die_of(interrupt);
    if (left > 0)
        return status;
    run_kill_descendants(setup.helper);
    return CHILD_HUNG;
}

int run_child(char **command, child_setup setup) {
    static const int job_control[] = {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT};
    sigset_t signals, before;
    sigfillset(&signals);
    for (size_t i = 0; i < sizeof job_control / sizeof *job_control; i++)
        sigdelset(&signals, job_control[i]);
    signal(SIGCHLD, SIG_DFL); /* if SIGCHLD were ignored, the child's status would be lost */
    sigprocmask(SIG_BLOCK, &signals, &before);
    heed_interrupt();

    int failures[2], cause;
    const pid_t child = pipe2(failures, O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0)
        exit(cli_error("cannot start %s: %s", command[0], strerror(errno)));
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        become(command, setup.streams, failures[1]);
    }
    close(failures[1]);
    if (read(failures[0], &cause, sizeof cause) == sizeof cause) {
        cli_error("cannot run %s: %s", command[0], strerror(cause));
        exit(cause == ENOENT ? 127 : 126); /* as a shell does */
    }
    close(failures[0]);
    const int status = wait_and_forward(child, &signals, setup);
    /* Signals that arrived as the child ended are dropped, except for interrupts. */
    for (int number; (number = sigtimedwait(&signals, NULL, &(struct timespec){0})) > 0;)
        if (sigismember(&interrupts, number))
            die_of(number);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return status;
}

int run_finish(int wait_status) {
    if (WIFEXITED(wait_status))
        return WEXITSTATUS(wait_status);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* our core file would overwrite the child's */
    signal(WTERMSIG(wait_status), SIG_DFL);
    raise(WTERMSIG(wait_status));
    return 128 + WTERMSIG(wait_status);
}
