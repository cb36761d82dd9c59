/* The parts of roundblas run. */
#ifndef ROUNDBLAS_CLI_RUN_H
#define ROUNDBLAS_CLI_RUN_H

#include "compat/tally.h"

/* Runs the program to its end, passing on the signals that are sent to us, and returns its wait status. `input` and
   `output` replace its standard ones unless they are -1. */
int run_child(char **command, int input, int output);

/* Ends as the child did: returns its exit status, or dies of its signal. */
int run_finish(int wait_status);

/* Runs the program in each mode and prints its output with the digits that agree. Returns a wait status. */
int run_compare(char **command, dropin_tally *tally);

/* How much of the program's linear algebra took the mode that it was given. */
typedef enum { REACHED_ALL, REACHED_SOME, REACHED_NOTHING } run_reach;
run_reach run_reach_of(const dropin_tally *tally);

/* Both print on standard error. `mode` names the mode, as in "up, once". */
void run_print_summary(const dropin_tally *tally, const char *mode);
void run_print_warnings(const dropin_tally *tally, bool takes_64_bits);

#endif
