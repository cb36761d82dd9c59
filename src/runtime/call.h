/* One call in progress: what the dispatcher and the kernels share. */
#ifndef RBL_RUNTIME_CALL_H
#define RBL_RUNTIME_CALL_H

#include "runtime/handle.h"
#include "runtime/view.h"

typedef enum { RBL_READ = 1, RBL_WRITE = 2, RBL_UPDATE = RBL_READ | RBL_WRITE } rbl_access;

/* Whether an output may start at this array's address. */
typedef enum {
    RBL_NEVER_IN_PLACE,
    RBL_IN_PLACE,            /* if their entries are in the same places */
    RBL_IN_PLACE_WITH_ANY_LD /* since the routine works on a copy */
} rbl_in_place;

typedef struct {
    const char *name;
    const void *pointer;
} rbl_named_pointer;

/* An array argument as a column-major rectangle. A vector is one row. */
typedef struct {
    const char *name;
    const void *data;
    int64_t rows, cols, ld;
    int64_t element_size;
    int64_t members;
    int64_t member_stride;
    int64_t member_bytes; /* from a member's first entry to the end of its last; 0 if it is empty */
    int64_t below, above; /* the entries that the call uses, as in rbl_matrix */
    rbl_in_place in_place;
    bool is_list;
    bool is_scalar;      /* the pointer mode says where it is */
    bool runs_backwards; /* a vector with a negative increment */
    bool on_host;
    bool members_on_host; /* differs for a host list of device pointers */
    rbl_access access;
} rbl_array;

/* The calling thread's floating-point control and status. */
typedef struct {
    uint64_t control, status;
} rbl_environment;

enum { RBL_MOST_ARRAYS = 6, RBL_MOST_SCALARS = 5, RBL_MOST_TEMPORARIES = 12 };

typedef struct {
    rbl_handle handle;
    const char *routine;
    rbl_type type;
    rbl_round mode; /* one of the four */
    bool once;
    rbl_status status; /* of the first failure */

    bool on_gpu;
    const rbl_kernels *kernels; /* null until the call is placed */
    rbl_environment callers_environment;
    bool changed_context; /* the handle's device was not current */

    int device_scalar_count;
    rbl_named_pointer device_scalars[RBL_MOST_SCALARS];

    int array_count;
    rbl_array arrays[RBL_MOST_ARRAYS];    /* as the kernels see them */
    rbl_array originals[RBL_MOST_ARRAYS]; /* of those that were copied to the GPU */

    int temporary_count;
    void *temporaries[RBL_MOST_TEMPORARIES];
    size_t temporary_bytes;
    rbl_block device_scratch;
} rbl_call;

/* Records the call's first failure. Later steps see the status and do nothing. */
RBL_EXTERN void rbl_fail(rbl_call *call, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* Workspace on the call's back end, aligned for any load. Both return null once the call has failed, so take
   all that is needed before the first write to an output.
   A temporary lasts to the end of the call. Scratch is one block for kernels: each request may replace it, and
   one that is no larger than an earlier one cannot fail. */
RBL_EXTERN void *rbl_temporary(rbl_call *call, size_t bytes);
RBL_EXTERN void *rbl_scratch(rbl_call *call, size_t bytes);
RBL_EXTERN void rbl_release_workspace(rbl_call *call);

/* Workspace that only saves time. It is null if there is no room, which is no failure. */
RBL_EXTERN void *rbl_borrow(rbl_call *call, size_t bytes);
RBL_EXTERN void rbl_give_back(rbl_call *call, void *pointer);

/* The most scratch that the workspace limit leaves. */
RBL_EXTERN size_t rbl_budget_left(const rbl_call *call);

#endif
