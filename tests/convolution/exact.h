/* Exact convolutions, from MPFR. */
#ifndef TESTS_CONVOLUTION_EXACT_H
#define TESTS_CONVOLUTION_EXACT_H

#include "convolution/trials.h"

#include <mpfr.h>

/* The range of one part of an entry over all members of the operands, and the sum of the magnitudes of its terms. */
typedef struct {
    mpfr_t ends[2], magnitude;
} exact_range;

void init_range(exact_range *range);
void clear_range(exact_range *range);

/* Zero times an infinite end is zero for intervals, and NaN for points. */
void find_range(exact_range *range, const trial *t, bool of_intervals, int64_t at, int part);

double rounded(const mpfr_t x, rbl_type type, rbl_round mode);

#endif
