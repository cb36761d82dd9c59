/* The back-end table: all that the CPU or the GPU does for a call. rbl_create gives a handle the table of the CPU's
   best instruction set, and that of its GPU if it has one. Placing a call picks one of the two. */
#ifndef RBL_RUNTIME_BACKEND_H
#define RBL_RUNTIME_BACKEND_H

#include "runtime/kernels.h"
#include "runtime/problems/entrywise.h"
#include "runtime/problems/fourier.h"
#include "runtime/problems/functions.h"
#include "runtime/problems/panel.h"

/* A copy of `cols` runs of `width` bytes each. A pitch is the distance in bytes from one run to the next. */
typedef struct {
    void *to;
    const void *from;
    size_t to_pitch, from_pitch, width, cols;
} rbl_copy;

enum {
    RBL_WORKSPACE_ALIGNMENT = 256,
    RBL_MAILBOX_SIZE = 64,      /* room for one scalar result: the largest is the five numbers of rotmg */
    RBL_MOST_POLLED_BYTES = 64, /* the most that rbl_read_back gives to the `read_back` function below */
    /* A marker is an event that marks a point in a stream. Each chunk of the pinned buffer has one, and so does each of
       the two tiles in flight. */
    RBL_CHUNKS = 4,
    RBL_MARKERS = RBL_CHUNKS + 2
};

/* What a GPU provides for work in tiles. Above all that is a side stream for the copies, which waits for no other
   stream. */
typedef struct {
    size_t (*free_bytes)(rbl_call *call);               /* the memory that is available as workspace */
    void *(*open)(rbl_call *call, size_t pinned_bytes); /* returns a pinned buffer, which the handle keeps */
    void (*copy)(rbl_call *call, const rbl_copy *copy);
    void (*mark)(rbl_call *call, int marker, bool on_side_stream);
    void (*await)(rbl_call *call, int marker); /* blocks the host until the marker is reached, if it was ever set */
    void (*trim)(rbl_call *call);              /* gives idle workspace back to the card */
    rbl_panel_kernel *panel_kernels[RBL_MODE_COUNT][RBL_TYPE_COUNT];
} rbl_side_stream;

/* These problems are defined beside their arithmetic, in src/arith. */
struct rbl_residue_kernels;
struct rbl_sparse_kernels;
struct rbl_sums;
struct rbl_entries;
struct rbl_format_kernels;
struct rbl_tensor_core_problem;
struct rbl_byte_product; /* defined in src/cpu/bytes */

typedef void rbl_tensor_core_kernel(rbl_call *call, const struct rbl_tensor_core_problem *problem);

/* Performs a whole call of a dot product, on contiguous vectors of at most RBL_SHORT_DOT_BYTES each. Unlike other
   kernels it starts and ends with the thread in the caller's floating-point state. It cannot fail. */
enum { RBL_SHORT_DOT_BYTES = 8192 };
typedef rbl_status rbl_short_dot_kernel(rbl_round mode, bool conjugates_x, int64_t n, const void *x, const void *y,
                                        void *result);

/* A CPU function starts with the thread in the call's mode. A GPU function queues work on the handle's stream. Both
   report a failure with rbl_fail. */
struct rbl_backend_table {
    const char *name;

    const rbl_kernels *blas[RBL_MODE_COUNT][RBL_TYPE_COUNT];
    const struct rbl_sparse_kernels *sparse;
    /* These round up. */
    const rbl_interval_kernels *interval[RBL_TYPE_COUNT];
    rbl_function_kernel *functions;
    rbl_fourier_kernel *fourier;
    /* These compute to nearest, and their problems hold the type and the mode of the result. */
    const struct rbl_residue_kernels *once_product;
    void (*once_sums)(rbl_call *call, const struct rbl_sums *problem);
    void (*once_entries)(rbl_call *call, const struct rbl_entries *problem);
    void (*once_convolution)(rbl_call *call, const rbl_exact_convolution *problem);
    /* These compute toward zero, and their problems hold the type and the arithmetic. */
    const struct rbl_format_kernels *formats;
    rbl_tensor_core_kernel *tensor_core;

    void *(*take_workspace)(rbl_call *call, size_t bytes); /* a multiple of RBL_WORKSPACE_ALIGNMENT */
    void (*return_workspace)(rbl_call *call, void *pointer);
    void *(*allocate)(rbl_call *call, size_t bytes); /* for rbl_malloc */
    void (*free)(rbl_call *call, void *pointer);
    void (*copy)(rbl_call *call, const rbl_copy *copy);
    void (*synchronize)(rbl_call *call);

    /* Only a CPU has these. */
    rbl_short_dot_kernel *short_dot[RBL_TYPE_COUNT];
    /* Only the CPU's other kernels call this. */
    void (*multiply_bytes)(rbl_call *call, const struct rbl_byte_product *product);

    /* Only a GPU has the rest. A call uses its table between `enter` and `leave`. */
    void (*enter)(rbl_call *call);
    void (*leave)(rbl_call *call);
    void *(*mailbox)(rbl_call *call, int array_number); /* RBL_MAILBOX_SIZE bytes of pinned memory */
    /* Waits for a few aligned 32-bit words, and returns a copy on the host. It polls, which is quicker than `copy`
       followed by `synchronize`. */
    const void *(*read_back)(rbl_call *call, const void *from, size_t bytes);
    void (*close)(rbl_gpu *gpu);
    void *test_stream; /* the stream on which rbl_create tests the GPU */
    rbl_side_stream side;
};

/* Declares what a back end compiles besides the BLAS kernels, under the names of the given variants. */
#define RBL_DECLARE_OTHER_KERNELS(interval_variant, once_variant)                                                      \
    extern const rbl_interval_kernels RBL_EACH_TYPE(, interval, interval_variant);                                     \
    extern const struct rbl_residue_kernels rbl_once_product_##once_variant;                                           \
    void rbl_once_sums_##once_variant(rbl_call *, const struct rbl_sums *);                                            \
    void rbl_once_convolution_##once_variant(rbl_call *, const rbl_exact_convolution *);                               \
    void rbl_once_entries_##once_variant(rbl_call *, const struct rbl_entries *)

/* The BLAS kernels for a placed call's mode and type. */
static inline const rbl_kernels *rbl_blas_kernels(const rbl_call *call) {
    return call->backend->blas[call->mode][call->type];
}

#endif
