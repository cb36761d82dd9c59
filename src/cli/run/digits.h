/* Compares the outputs of several runs, number by number. */
#ifndef ROUNDBLAS_CLI_RUN_DIGITS_H
#define ROUNDBLAS_CLI_RUN_DIGITS_H

#include "cli/run/numbers.h"
#include "cli/run/run.h"

enum { MOST_RUNS = MOST_SAMPLES + 2 };

/* The first run rounds to nearest, and is the one that is shown. The other three modes or the samples follow. The last
   run is the control, which also rounds to nearest, so a number that differs there varies for some other reason. */
typedef struct {
    run_output runs[MOST_RUNS];
    int count;
    int samples; /* the samples planned, some of which may not have run yet; 0 for the four modes */
} run_outputs;

typedef struct {
    long numbers, differing; /* without the integers that agree and the numbers that vary */
    long integers, varying;
    int most_printed;
    int fewest; /* the fewest digits of any number that differs */
    long worst_line;
    long reworded_lines, unmatched_lines, first_changed_line;
} run_agreement;

/* Where find_agreement reports. `text` and `numbers` may each be null. */
typedef struct {
    FILE *text;      /* gets the shown output, with "[digits/printed]" after each number */
    json_t *numbers; /* gets an object for each */
    bool counts_digits;
} run_report;

run_agreement find_agreement(const run_outputs *outputs, run_report to);

#endif
