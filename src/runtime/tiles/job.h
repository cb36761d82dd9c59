/* Work on the GPU whose operands are on the host, and need not fit. It is cut into tiles along up to four axes, and
   each tile is copied in while the one before it is computed. No cut changes a result. */
#ifndef RBL_RUNTIME_TILES_JOB_H
#define RBL_RUNTIME_TILES_JOB_H

#include "runtime/dispatch.h"
#include "runtime/staging.h"

/* From the outermost loop to the innermost. */
typedef enum { RBL_MEMBERS, RBL_COLUMNS, RBL_ROWS, RBL_TERMS, RBL_AXES, RBL_NO_AXIS = RBL_AXES } rbl_axis;

enum { RBL_MOST_TILED = 6, RBL_IDLE_IN_A_PRODUCT = 1 << 19 };

/* An operand, on the host or the GPU. If its access is 0, it is absent. A vector is one row, whose ld is its increment.
   A matrix is either dense, or square with one triangle in full storage. A job has at most one such triangle. */
typedef struct {
    rbl_matrix view;
    rbl_axis axes[2]; /* of the rows and the columns of op(view) */
    int64_t element_size;
    rbl_access access;
} rbl_tiled_operand;

typedef struct {
    rbl_range ranges[RBL_AXES];
    int64_t sizes[RBL_AXES];
    rbl_matrix views[RBL_MOST_TILED]; /* the operands' blocks, on the GPU */
    bool has_zero_factor;             /* a block lies outside a triangle, and the inputs' views mean nothing */
    char *carried;                    /* partial sums that pass from tile to tile; null unless the terms are cut */
} rbl_tile;

typedef struct rbl_tiled_job {
    int64_t extents[RBL_AXES]; /* positive */
    rbl_tiled_operand operands[RBL_MOST_TILED];
    bool backwards[RBL_AXES];

    /* Computes one tile. It must take all its workspace before it writes, and should need about the most on the first
       tile. */
    void (*compute)(rbl_call *call, const struct rbl_tiled_job *job, const rbl_tile *tile);
    const void *problem;

    int64_t carried_bytes; /* for each row and column, or 0 if the terms cannot be cut */
    int64_t scratch_bytes; /* for each row, column and member, while the terms are whole */
    double spare;          /* further workspace to leave, as a multiple of what the tiles take */

    /* These guide the tiles' shape. */
    double flops;        /* for each point of the axes */
    double idle_entries; /* the fixed cost of a tile, as a number of output entries */
} rbl_tiled_job;

/* Fails with RBL_OUT_OF_MEMORY, before any output is written, if not even the smallest tiles fit. */
void rbl_run_tiles(rbl_call *call, const rbl_tiled_job *job);

/* Call this once part of an output has been written. RBL_OUT_OF_MEMORY promises untouched outputs, so this turns that
   status into RBL_DEVICE_ERROR. */
void rbl_note_output_written(rbl_call *call);

/* The most workspace that both the limit and the card's free memory allow. If little is wanted, it assumes that the
   card has that much, and saves the query. */
size_t rbl_room_for_tiles(rbl_call *call, size_t wanted);

static inline rbl_tiled_operand rbl_tiled_matrix(const rbl_call *call, rbl_matrix view, rbl_axis rows, rbl_axis columns,
                                                 rbl_access access) {
    return (rbl_tiled_operand){view, {rows, columns}, rbl_element_size(call->type), access};
}

/* One of the view's steps is 0 or 1. */
static inline rbl_tiled_operand rbl_tiled_view(const rbl_call *call, rbl_view x, rbl_axis rows, rbl_axis columns,
                                               rbl_access access) {
    const bool transposed = x.row_step != 0 && x.row_step != 1;
    const rbl_matrix matrix =
        rbl_dense_matrix(x.storage, transposed ? x.row_step : x.column_step, transposed ? RBL_OP_T : RBL_OP_N);
    return rbl_tiled_matrix(call, matrix, x.row_step ? rows : RBL_NO_AXIS, x.column_step ? columns : RBL_NO_AXIS,
                            access);
}

/* Points a view that was given to rbl_tiled_view at its block in the tile. */
static inline void rbl_move_view_to_tile(rbl_view *x, const rbl_tile *tile, int operand) {
    x->storage = tile->views[operand].storage;
    *(tile->views[operand].transposed ? &x->row_step : &x->column_step) = tile->views[operand].ld;
}

static inline rbl_tiled_operand rbl_tiled_vector(const rbl_call *call, rbl_vector x, rbl_axis axis, rbl_access access) {
    return rbl_tiled_view(call, (rbl_view){x.storage, .column_step = x.increment}, RBL_NO_AXIS, axis, access);
}

static inline rbl_vector rbl_tile_vector(const rbl_tile *tile, int operand) {
    return (rbl_vector){tile->views[operand].storage, tile->views[operand].ld};
}

#endif
