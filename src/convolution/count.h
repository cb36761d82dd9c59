/* Counts the entries of an array with three axes, without overflow. */
#ifndef RBL_CONVOLUTION_COUNT_H
#define RBL_CONVOLUTION_COUNT_H

#include "runtime/problems/convolution.h"

/* The lengths need not have been checked. Returns 0 unless all are positive. If their product overflows, returns
   INT64_MAX, which binding refuses. */
static inline int64_t rbl_checked_entry_count(const int64_t *lengths) {
    int64_t count = 0;
    if (lengths[0] <= 0 || lengths[1] <= 0 || lengths[2] <= 0)
        return 0;
    const bool overflows =
        __builtin_mul_overflow(lengths[0], lengths[1], &count) || __builtin_mul_overflow(count, lengths[2], &count);
    return overflows ? INT64_MAX : count;
}

#endif
