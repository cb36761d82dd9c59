/* Carries a GPU call's host arrays to the device and back. */
#ifndef RBL_RUNTIME_STAGING_H
#define RBL_RUNTIME_STAGING_H

#include "runtime/backend.h"

/* Finds which side each bound array is on, and returns whether any is on the GPU. */
bool rbl_locate_arrays(rbl_call *call);

/* Where an argument is: on the host, pinned, managed, or on the handle's GPU. Memory that the handle cannot reach
   fails the call. */
RBL_PRIVATE_API rbl_location rbl_locate(rbl_call *call, const char *name, const void *pointer);
bool rbl_is_on_host(rbl_call *call, const void *pointer);

/* Marks the host arrays so that rbl_stage_arrays does not copy them, and returns whether there are any. */
bool rbl_leave_arrays_on_host(rbl_call *call);

/* The first copies the host arrays to the GPU, and the second copies the outputs among them back. */
void rbl_stage_arrays(rbl_call *call);
void rbl_unstage_arrays(rbl_call *call);

/* Column-major rectangles, one for each member. */
typedef struct {
    rbl_storage storage;
    int64_t rows, cols, ld, members, element_size;
} rbl_region;

/* These take two regions of the same shape. rbl_join_runs merges adjacent columns and members into longer runs of
   bytes, where neither region has a gap. */
void rbl_join_runs(rbl_region *a, rbl_region *b);
void rbl_copy_region(rbl_call *call, const rbl_region *target, const rbl_region *source,
                     void (*copy)(rbl_call *, const rbl_copy *));

#endif
