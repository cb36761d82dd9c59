/* Copies between a caller's array and a pinned buffer, on the handle's threads: one thread cannot keep up with the link
   to the GPU. */
#ifndef RBL_RUNTIME_TILES_GATHER_H
#define RBL_RUNTIME_TILES_GATHER_H

#include "runtime/staging.h"

/* A copy of a range of bytes from a region's packed form, in which columns start `pitch` bytes apart and members follow
   one another. */
typedef struct {
    const rbl_region *region;
    int64_t pitch;
    rbl_range bytes;
    char *buffer;  /* holds only that range */
    bool scatters; /* from the buffer to the region, and not the other way */
} rbl_gather;

void rbl_run_gather(const rbl_call *call, const rbl_gather *gather);

#endif
