/* A GPU that is really the CPU, so that staging and tiles are tested on any machine. Copies on its side stream happen
   only when they are waited for. */
#ifndef TESTS_RUNTIME_TILES_STAND_IN_H
#define TESTS_RUNTIME_TILES_STAND_IN_H

#include <roundblas.h>
#include <stdbool.h>

typedef struct {
    const char *start;
    size_t bytes;
} stretch;

/* Tests set the first four, and read the rest. */
typedef struct {
    stretch device, pinned;
    size_t free_bytes;
    int64_t most_tiled_calls; /* after which the memory is gone; 0 for never */
    int64_t tiled_calls, panels, copied_bytes;
} stand_in_state;

extern stand_in_state stand_in;

/* A handle as RBL_CUDA would make it. For a real GPU, skips the test if there is none. */
rbl_handle make_gpu_handle(bool is_real);

#endif
