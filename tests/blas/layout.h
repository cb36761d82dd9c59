/* A problem's operands in one block of memory, with a signalling NaN in every place that holds no input: arithmetic
   on one shows in the result, and storing it back changes its bits. */
#ifndef TESTS_BLAS_LAYOUT_H
#define TESTS_BLAS_LAYOUT_H

#include "problem.h"

/* Each case has two layouts. One is aligned and contiguous, as fast paths want. The other has odd leading
   dimensions, increments of either sign, gaps, zero strides, shared memory and the alignment of one real number. */
enum { LAYOUT_COUNT = 2 };

typedef struct {
    int64_t start, end;      /* in bytes, guards included */
    int64_t first, list;     /* in bytes: the first member, and the array of pointers */
    int64_t ld, inc, stride; /* in elements */
} placement;

typedef struct {
    const problem *problem;
    bool in_place;
    placement places[MAX_OPERANDS];
    int64_t scalar_bytes, bytes; /* the scalars come first */
    char *before, *memory;       /* a call works on `memory`, and `before` keeps what it held */
} layout;

/* The outputs of a call, arranged like the operands' values. All NaNs have the same bits. */
typedef struct {
    double *values[MAX_OPERANDS];
} outcome;

void make_layout(layout *l, const problem *p, int which);
void free_layout(layout *l);

/* Fills in the arguments of a call, and writes the arrays of pointers. `scalars` and `arrays` are the addresses of
   copies of the block. If the routine is not batched, the arguments are those of the given member. */
void bind_arguments(layout *l, const routine *r, int64_t member, char *scalars, char *arrays, argument *arguments);

/* Moves the outputs into `result`, which is zeroed or reused, and restores `memory` to its state before the call. If
   the call changed anything but its outputs, returns the name of the nearest operand, and otherwise null. */
const char *collect_outcome(layout *l, outcome *result, int64_t *changed_element);
void free_outcome(outcome *result);

#endif
