/* Makes one run of a session. Every run gets the same standard input. */
#define _GNU_SOURCE /* pipe2 */
#include "cli/run/trial.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Feeds a run the input that earlier runs read, and then more of our own, which is saved for later runs. Input is read
   only as the run goes, since a pipe may never end. */
static _Noreturn void feed(int kept, int to) {
    char block[4096];
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (off_t at = 0;;) {
        ssize_t size = pread(kept, block, sizeof block, at);
        if (size == 0) {
            poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1);
            sigprocmask(SIG_BLOCK, &stop, NULL); /* or a block could be read and then lost */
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

static int run_with_fed_input(char **command, int kept, child_setup setup) {
    int ends[2], fed;
    const pid_t feeder = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (feeder < 0)
        exit(cli_error("cannot pass on the input: %s", strerror(errno)));
    if (feeder == 0) {
        close(ends[0]);
        feed(kept, ends[1]);
    }
    close(ends[1]);
    setup.streams[STDIN_FILENO] = ends[0];
    setup.helper = feeder;
    const int status = run_child(command, setup);
    close(ends[0]);
    kill(feeder, SIGTERM);
    if (waitpid(feeder, &fed, 0) == feeder && WIFEXITED(fed) && WEXITSTATUS(fed) != 0)
        exit(CLI_BAD_INPUT);
    return status;
}

run_session run_begin_session(const run_request *request, dropin_tally *tally) {
    run_guard_children();
    return (run_session){request, tally, run_temporary_file(), lseek(STDIN_FILENO, 0, SEEK_CUR)};
}

void run_end_session(run_session *session) {
    fclose(session->kept_input);
    run_end_guard();
}

void run_apply_plan(const run_request *request, dropin_tally *tally, const run_plan *plan) {
    char seed[32];
    snprintf(seed, sizeof seed, "%" PRId64, plan->seed);
    if (dropin_mode_named(plan->round) == RBL_DROPIN_STOCHASTIC)
        setenv(SEED_VARIABLE, seed, true);
    setenv(ROUND_VARIABLE, plan->round, true);
    if (request->type && plan->is_narrow)
        setenv(TYPE_VARIABLE, request->type, true);
    else
        unsetenv(TYPE_VARIABLE);
    tally->mode = dropin_mode_named(plan->round) | (request->mode & RBL_ONCE);
    tally->counts_calls = plan->is_shown && request->depth > 0;
}

/* Reads the last line that has any text, with control characters turned into spaces. */
static void read_last_line(FILE *file, char last[MESSAGE_SIZE]) {
    char *line = NULL;
    size_t size = 0;
    for (rewind(file); getline(&line, &size, file) >= 0;)
        if (line[strspn(line, " \t\r\n")])
            snprintf(last, MESSAGE_SIZE, "%.*s", (int)strcspn(line, "\n"), line);
    for (char *letter = last; *letter; letter++)
        *letter = (char)((unsigned char)*letter < ' ' ? ' ' : *letter);
    free(line);
}

run_trial run_once(const run_session *session, run_plan plan) {
    const run_request *request = session->request;
    run_apply_plan(request, session->tally, &plan);
    memset(&session->tally->streams, 0, offsetof(dropin_streams, depend_on_order));
    FILE *output = plan.prints ? NULL : run_temporary_file(), *errors = plan.is_quiet ? run_temporary_file() : NULL;
    const child_setup setup = {.streams = {0, output ? fileno(output) : 0, errors ? fileno(errors) : 0},
                               .limit = request->timeout ? request->timeout : plan.limit};
    const off_t start = session->input_start;
    run_trial trial = {.seconds = -cli_seconds(), .limit = setup.limit};
    trial.status = start >= 0 && lseek(STDIN_FILENO, start, SEEK_SET) == start
                       ? run_child(request->command, setup)
                       : run_with_fed_input(request->command, fileno(session->kept_input), setup);
    trial.seconds += cli_seconds();
    while (waitpid(-1, NULL, WNOHANG) > 0) /* the orphans that we have adopted */
        continue;
    if (output) {
        if (trial.status != CHILD_HUNG) /* a hung run's output may be huge */
            trial.output = read_output(output);
        fclose(output);
    }
    if (errors) {
        if (trial.status != 0 && trial.status != CHILD_HUNG)
            read_last_line(errors, trial.last_error);
        fclose(errors);
    }
    return trial;
}

void run_describe_ending(const run_trial *trial, char text[ENDING_SIZE]) {
    const int status = trial->status;
    const char *colon = *trial->last_error && WIFEXITED(status) ? ": " : "", *error = *colon ? trial->last_error : "";
    if (status == CHILD_HUNG)
        snprintf(text, ENDING_SIZE, "hung, and was stopped after %.0f s", trial->limit);
    else if (WIFEXITED(status))
        snprintf(text, ENDING_SIZE, "ended with status %d%s%s", WEXITSTATUS(status), colon, error);
    else
        snprintf(text, ENDING_SIZE, "ended with signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
}
