/* Runs the program several times with the same input. Each run is a trial. */
#ifndef ROUNDBLAS_CLI_RUN_TRIAL_H
#define ROUNDBLAS_CLI_RUN_TRIAL_H

#include "cli/run/child.h"
#include "cli/run/numbers.h"
#include "cli/run/run.h"

typedef struct {
    const run_request *request;
    dropin_tally *tally;
    FILE *kept_input;
    off_t input_start; /* negative if standard input cannot be rewound; it is then copied to kept_input */
} run_session;

/* During a session, an interrupt leaves no process behind. */
run_session run_begin_session(const run_request *request, dropin_tally *tally);
void run_end_session(run_session *session);

typedef struct {
    const char *round;
    int64_t seed;
    bool is_narrow; /* the run takes --type */
    bool is_shown;  /* the summary counts its calls */
    bool is_quiet;  /* its standard error is not shown */
    bool prints;    /* its output goes to ours, and is not kept */
    double limit;   /* in seconds, or 0; --timeout replaces it */
} run_plan;

enum { MESSAGE_SIZE = 200, ENDING_SIZE = 256 };

typedef struct {
    run_output output;
    int status; /* a wait status, or CHILD_HUNG */
    double seconds, limit;
    char last_error[MESSAGE_SIZE]; /* of a quiet run that failed */
} run_trial;

/* Sets the environment and the tally for the next run. */
void run_apply_plan(const run_request *request, dropin_tally *tally, const run_plan *plan);

run_trial run_once(const run_session *session, run_plan plan);

/* Describes how a run ended, as in "ended with status 3". */
void run_describe_ending(const run_trial *trial, char text[ENDING_SIZE]);

#endif
