/* A comparison runs the program in each mode, or several times with random rounding, and finds how far the printed
   numbers agree. A sample is a run with random rounding. The control is a first run to nearest. */
#ifndef ROUNDBLAS_CLI_RUN_COMPARE_H
#define ROUNDBLAS_CLI_RUN_COMPARE_H

#include "cli/run/digits.h"
#include "cli/run/trial.h"

typedef struct {
    run_agreement agreement;
    int failures;             /* how many runs ended with another status than the control */
    int status;               /* of the first of those */
    char ending[ENDING_SIZE]; /* how that run ended, in words */
    int64_t seed;             /* of that run, if it was a sample */
} run_result;

typedef struct {
    run_trial control, shown;
    run_outputs outputs;
    run_result result;
    run_reach reach;
    const char *no_digits; /* the reason why none are counted, or null */
} run_comparison;

/* Makes all runs of the comparison that was asked for. The caller frees it with run_free_comparison. */
run_comparison *run_compare(const run_session *session);
void run_free_comparison(run_comparison *comparison);

/* Compares new samples, with the same seeds, against the runs to nearest of an earlier comparison. If `may_stop`, it
   stops as soon as it has seen a loss. */
run_result run_compare_again(const run_session *session, const run_comparison *first, int digits, bool may_stop);

/* Whether a run failed, the output changed its form, or a number has fewer digits than these. */
bool run_shows_loss(const run_result *result, int digits);

/* Describes such a loss, as in "line 2 of the output keeps only 3 digits". */
enum { LOSS_SIZE = ENDING_SIZE + 64 };
void run_describe_loss(const run_result *result, int digits, char text[LOSS_SIZE]);

/* Prints the output with each number's digits marked, and then a summary. If `json` is not null, both go there
   instead. */
void run_report_comparison(const run_request *request, const run_comparison *comparison, json_t *json);

/* Returns the wait status that the command should end with. If --digits is not met, it says why on standard error. */
int run_judge_comparison(const run_request *request, const run_comparison *comparison);

#endif
