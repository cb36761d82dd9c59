/* The index arithmetic of ScaLAPACK's block-cyclic layout, along the rows or the columns of a submatrix. Indices count
   from 0 and from the submatrix's start, both globally and among those that one process owns. */
#ifndef RBL_MPI_AXIS_H
#define RBL_MPI_AXIS_H

#include "runtime/view.h"

typedef struct {
    int64_t start, length; /* of the submatrix, within the whole matrix */
    int64_t block;
    int source, processes; /* the owner of the whole matrix's first block, and the process count */
} rbl_cyclic_axis;

/* An axis that one process owns entirely. */
static inline rbl_cyclic_axis rbl_undivided_axis(int64_t length) {
    return (rbl_cyclic_axis){0, length, rbl_max(length, 1), 0, 1};
}

static inline int64_t rbl_turn_of(const rbl_cyclic_axis *axis, int process) {
    return ((int64_t)process + axis->processes - axis->source) % axis->processes;
}

/* How many of the whole matrix's first `count` indices the process owns. ScaLAPACK calls this numroc. */
static inline int64_t rbl_owned_of_whole(const rbl_cyclic_axis *axis, int process, int64_t count) {
    const int64_t round = axis->block * axis->processes;
    const int64_t rest = count % round - rbl_turn_of(axis, process) * axis->block;
    return count / round * axis->block + rbl_min(rbl_max(rest, 0), axis->block);
}

/* How many indices below `index` the process owns. For one of its own, that is its local index. */
static inline int64_t rbl_owned_below(const rbl_cyclic_axis *axis, int process, int64_t index) {
    return rbl_owned_of_whole(axis, process, axis->start + index) - rbl_owned_of_whole(axis, process, axis->start);
}

static inline int64_t rbl_owned(const rbl_cyclic_axis *axis, int process) {
    return rbl_owned_below(axis, process, axis->length);
}

static inline int64_t rbl_global_index(const rbl_cyclic_axis *axis, int process, int64_t local) {
    const int64_t in_whole = local + rbl_owned_of_whole(axis, process, axis->start);
    const int64_t block = in_whole / axis->block * axis->processes + rbl_turn_of(axis, process);
    return block * axis->block + in_whole % axis->block - axis->start;
}

static inline int rbl_owner(const rbl_cyclic_axis *axis, int64_t index) {
    return (int)(((axis->start + index) / axis->block + axis->source) % axis->processes);
}

/* How many indices from this one on are in its block. */
static inline int64_t rbl_rest_of_block(const rbl_cyclic_axis *axis, int64_t index) {
    return axis->block - (axis->start + index) % axis->block;
}

#endif
