/* Finds outputs that share memory with another argument. Only the entries that a call uses count, so LAPACK may pass
   disjoint blocks, rows and triangles of one array. */
#ifndef RBL_RUNTIME_OVERLAP_H
#define RBL_RUNTIME_OVERLAP_H

#include "runtime/call.h"

/* Fails the call if a bound output shares an entry with itself, with a scalar on the device, or with another array
   whose `in_place` does not allow that. The arrays must have been located. */
void rbl_check_overlaps(rbl_call *call);

/* Whether two runs of bytes have one in common. */
static inline bool rbl_runs_meet(const void *a, int64_t a_bytes, const void *b, int64_t b_bytes) {
    const int64_t distance = (int64_t)((uintptr_t)b - (uintptr_t)a);
    return distance < a_bytes && distance > -b_bytes;
}

#endif
