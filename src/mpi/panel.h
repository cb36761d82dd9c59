/* Brings each rank the entries of a factor that a tile of its part of C needs. They travel as exact copies, in one
   MPI_Alltoallv, so the factor's blocks need not line up with those of C.

   A line is a row of op(A) or a column of op(B). A panel is a range of k from the lines of one tile. It keeps the
   factor's orientation, so the local product does any transposing. */
#ifndef RBL_MPI_PANEL_H
#define RBL_MPI_PANEL_H

#include "mpi/local.h"
#include "mpi/matrix.h"

typedef struct {
    const rbl_grid *grid;
    const rbl_distributed *matrix;
    rbl_op op;
    int ends;                      /* 2 for an interval */
    int dimension;                 /* of C and of the grid, along which the lines lie: 0 for A, and 1 for B */
    const rbl_cyclic_axis *target; /* C's axis in that dimension */
    int64_t tile_lines, depth;     /* the most lines and terms in a panel */

    /* Set by rbl_allocate_panel. */
    void *panel[2], *sent, *received;
    void *window; /* a host copy of a rectangle of this rank's part, if that is on the GPU */
    int *counts;
    int64_t held_tile, held_term;
} rbl_factor;

/* How many tiles the process with the most lines has. */
int64_t rbl_tile_count(const rbl_factor *factor);

/* The local indices in one tile of a process, which may be none. */
rbl_range rbl_lines_of_tile(const rbl_factor *factor, int process, int64_t tile);

/* What rbl_allocate_panel would take, or INT64_MAX if a message would have more entries than MPI can count. */
int64_t rbl_panel_bytes(const rbl_factor *factor);

void rbl_allocate_panel(rbl_factor *factor);

/* All ranks call this together. The result lasts until the factor's next panel. */
rbl_local_matrix rbl_gather_panel(rbl_factor *factor, int64_t tile, rbl_range terms);

#endif
