/* Estimates the significant digits of one number, from its values in several runs that do not all agree. */
#ifndef ROUNDBLAS_CLI_RUN_ESTIMATE_H
#define ROUNDBLAS_CLI_RUN_ESTIMATE_H

#include "cli/run/numbers.h"

/* With this confidence, a run's error stays within the estimate with this probability. */
#define ESTIMATE_CONFIDENCE 0.95
#define ESTIMATE_PROBABILITY 0.95

typedef struct {
    int digits; /* from 0 to one less than were printed */
    double relative_error;
} run_estimate;

/* d digits agree if the values lie within 10^-d times their size. */
run_estimate estimate_from_modes(const printed_number *numbers, int count, int printed);

/* numbers[0] was rounded to nearest, and the samples follow it. It has d significant digits if the estimate of its
   relative error is at most 5 * 10^-d. */
run_estimate estimate_from_samples(const printed_number *numbers, int samples, double factor, int printed);

/* Returns the factor for estimate_from_samples, for at least two samples. If that function gets fewer samples than the
   factor is for, it gives about the least error that the full set could show. */
double estimate_factor(int samples);

#endif
