#ifndef ROUNDBLAS_CLI_RUN_DIGITS_H
#define ROUNDBLAS_CLI_RUN_DIGITS_H

#include "cli/run.h"
#include "cli/run_numbers.h"

/* There is a run for each mode, and a control that also rounds to nearest. What differs there is not rounding. */
enum { MODE_COUNT = 4, CONTROL_RUN = MODE_COUNT, RUN_COUNT };

/* Prints the first output, with "[agreeing/printed]" digits after each number, and then a line that sums them up. */
void print_agreement(const run_output outputs[RUN_COUNT], run_reach reach);

#endif
