/* What src/cpu and src/cuda provide besides kernels. */
#ifndef RBL_RUNTIME_BACKEND_H
#define RBL_RUNTIME_BACKEND_H

#include "runtime/problems/panel.h"

/* The fastest instruction set of this CPU, or the named one. Null if it is unknown or the CPU lacks it. */
const rbl_isa *rbl_find_isa(const char *name);
int rbl_default_threads(void);

/* Gives this thread the mode, with subnormals kept and no traps. These live in a translation unit of their own,
   so that no compiler moves arithmetic across them. */
rbl_environment rbl_enter_mode(rbl_round mode);
void rbl_leave_mode(rbl_environment saved);

/* `cols` runs of `width` bytes. Pitches are in bytes. */
typedef struct {
    void *to;
    const void *from;
    size_t to_pitch, from_pitch, width, cols;
} rbl_copy;

/* Column-major rectangles, one for each member. */
typedef struct {
    rbl_storage storage;
    int64_t rows, cols, ld, members, element_size;
} rbl_region;

/* Some bytes of a region whose columns are packed `pitch` bytes apart, member after member. */
typedef struct {
    const rbl_region *region;
    int64_t pitch;
    rbl_range bytes;
    char *buffer;  /* holds just those */
    bool scatters; /* from the buffer to the region, and not the other way */
} rbl_gather;

/* On the handle's CPU threads. */
void rbl_run_gather(const rbl_call *call, const rbl_gather *gather);

/* Room for one scalar result: the largest is the five numbers of rotmg. */
enum { RBL_MAILBOX_SIZE = 64 };

/* Markers stand for a point in a stream: one for each chunk of the pinned buffer, then one for each of two tiles. */
enum { RBL_CHUNKS = 4, RBL_MARKERS = RBL_CHUNKS + 2 };

/* What tiles need besides: a side stream for their copies, which waits for no other. */
typedef struct {
    size_t (*free_bytes)(rbl_call *call);               /* that workspace could take */
    void *(*open)(rbl_call *call, size_t pinned_bytes); /* returns a pinned buffer, which the handle keeps */
    void (*copy)(rbl_call *call, const rbl_copy *copy);
    void (*mark)(rbl_call *call, int marker, bool on_side_stream);
    void (*await)(rbl_call *call, int marker); /* at once, if it was never marked */
    void (*trim)(rbl_call *call);              /* gives idle workspace back to the card */
    rbl_panel_kernel *panel_kernels[RBL_MODE_COUNT][RBL_TYPE_COUNT];
} rbl_side_runtime;

/* All but `close` are used between `enter` and `leave`, work on the handle's stream, and fail the call. */
typedef struct rbl_gpu_runtime {
    void (*enter)(rbl_call *call);
    void (*leave)(rbl_call *call);
    void *(*take_workspace)(rbl_call *call, size_t bytes);
    void (*return_workspace)(rbl_call *call, void *pointer);
    void *(*mailbox)(rbl_call *call, int array_number); /* host memory that kernels can use */
    void *(*allocate)(rbl_call *call, size_t bytes);
    void (*free)(rbl_call *call, void *pointer);
    void (*copy)(rbl_call *call, const rbl_copy *copy);
    void (*synchronize)(rbl_call *call);
    void (*close)(rbl_gpu *gpu);
    void *test_stream; /* for a new handle, which has none of its own yet */
    const rbl_kernels *kernels[RBL_MODE_COUNT][RBL_TYPE_COUNT];
    rbl_side_runtime side;
} rbl_gpu_runtime;

/* Takes the current CUDA device, or leaves the runtime null and says why in the description. Returns RBL_NO_DEVICE
   if there is no card to open, and RBL_DEVICE_ERROR if a card did not open. */
rbl_status rbl_open_gpu(rbl_gpu *gpu);

#endif
