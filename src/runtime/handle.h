/* The state of a handle. */
#ifndef RBL_RUNTIME_HANDLE_H
#define RBL_RUNTIME_HANDLE_H

#include "runtime/inline.h"

#include <roundblas/types.h>

enum { RBL_MESSAGE_SIZE = 512, RBL_MOST_THREADS = 1024, RBL_TYPE_COUNT = 4, RBL_MODE_COUNT = 4 };

typedef struct rbl_backend_table rbl_backend_table;

typedef enum {
    RBL_ON_HOST,
    RBL_ON_DEVICE,
    RBL_PINNED,  /* host memory that kernels can reach */
    RBL_MANAGED, /* moves to whichever side uses it */
    RBL_ON_OTHER_DEVICE
} rbl_location;

typedef struct {
    const rbl_backend_table *table; /* null if the handle has no GPU */
    /* Finds where a pointer's memory is. It is null if the handle takes every pointer to be on the host. It may be set
       even if the GPU did not open, so that device memory is refused with a clear error. */
    rbl_location (*locate)(int device, const void *pointer);
    int device, multiprocessors;
    int shared_bytes; /* the most that one block can have */
    bool has_tensor_cores, uses_tensor_cores;
    void *pool;                         /* the back end's own memory */
    char description[RBL_MESSAGE_SIZE]; /* the card's name, or why there is none */
} rbl_gpu;

typedef struct {
    void *data;
    size_t bytes;
} rbl_block;

struct rbl_handle_state {
    rbl_backend backend;
    rbl_round rounding;
    rbl_pointer_mode pointer_mode;
    int threads, default_threads;
    size_t workspace_limit;
    void *stream;
    rbl_block graph_workspace;    /* from rbl_set_workspace, for calls captured in a CUDA graph */
    const rbl_backend_table *cpu; /* for the chosen instruction set */
    rbl_block host_scratch;       /* kept between calls */
    rbl_gpu gpu;
    struct {
        void *handle;
        void (*destroy)(rbl_handle h);
    } cusolver; /* libroundblas_verify sets these on its first call on the GPU */
    char error[RBL_MESSAGE_SIZE];
    void (*progress)(void *context, const char *step, double fraction); /* or null */
    void *progress_context;
};

/* Whether this is one of the four IEEE 754 modes, without RBL_ONCE. */
RBL_INLINE bool rbl_is_plain_mode(rbl_round mode) {
    return (uint32_t)mode < RBL_MODE_COUNT;
}

/* Whether this is one of the four modes, with or without RBL_ONCE. */
RBL_INLINE bool rbl_is_mode(rbl_round mode) {
    return rbl_is_plain_mode(mode & ~RBL_ONCE);
}

#endif
