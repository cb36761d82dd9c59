/* One call in progress: what the dispatcher and the kernels share. */
#ifndef RBL_RUNTIME_CALL_H
#define RBL_RUNTIME_CALL_H

#include "runtime/arena.h"
#include "runtime/environment.h"
#include "runtime/view.h"

typedef enum { RBL_READ = 1, RBL_WRITE = 2, RBL_UPDATE = RBL_READ | RBL_WRITE } rbl_access;

/* Whether an output may start at this array's address. */
typedef enum {
    RBL_NEVER_IN_PLACE,
    RBL_IN_PLACE,             /* allowed if each output entry has the address of its input */
    RBL_IN_PLACE_WITH_ANY_LD, /* allowed, since the routine works on a copy */
    RBL_ANY_OVERLAP           /* Any overlap at all is allowed, since the routine writes its outputs last. */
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
    int64_t below, above; /* the band of entries that the call uses, as in rbl_matrix */
    rbl_in_place in_place;
    bool is_list;
    bool is_scalar;      /* the pointer mode says where it is */
    bool runs_backwards; /* a vector with a negative increment */
    bool on_host;
    bool members_on_host; /* differs from on_host if a host list points to device memory */
    rbl_access access;
} rbl_array;

enum { RBL_MOST_ARRAYS = 8, RBL_MOST_SCALARS = 5 };

struct rbl_call {
    rbl_handle handle;
    const char *routine;
    rbl_type type;
    rbl_round mode; /* one of the four */
    bool once;
    rbl_status status; /* of the first failure */

    bool on_gpu;
    bool in_tiles;                    /* the call runs on the GPU, and its host arrays have stayed where they are */
    const rbl_backend_table *backend; /* null until the call is placed */
    rbl_environment callers_environment;
    bool changed_context; /* the handle's device was not current */

    int device_scalar_count, array_count;
    rbl_named_pointer device_scalars[RBL_MOST_SCALARS];
    rbl_array arrays[RBL_MOST_ARRAYS];    /* as the kernels see them */
    rbl_array originals[RBL_MOST_ARRAYS]; /* as the caller passed them, for arrays that were staged */
    rbl_arena arena;
};

/* Records the call's first failure. Later steps see the status and do nothing. */
RBL_PRIVATE_API void rbl_fail(rbl_call *call, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

#endif
