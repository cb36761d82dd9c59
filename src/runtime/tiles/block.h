/* The part of an operand that belongs to a tile. */
#ifndef RBL_RUNTIME_TILES_BLOCK_H
#define RBL_RUNTIME_TILES_BLOCK_H

#include "runtime/tiles/plan.h"

typedef struct {
    rbl_matrix view;   /* the block, in the caller's memory */
    rbl_region region; /* the same entries, in the order of their addresses; no members if the block is not stored */
} rbl_tile_block;

rbl_tile_block rbl_block_of(const rbl_tiled_operand *operand, const rbl_range ranges[RBL_AXES]);
bool rbl_is_same_region(const rbl_region *a, const rbl_region *b);

/* The first gives the layout of a block's copy at `slot`, and the second the view of such a copy. */
rbl_region rbl_region_in_slot(const rbl_tiling *plan, const rbl_region *region, void *slot);
rbl_matrix rbl_view_of_copy(const rbl_tile_block *block, const rbl_region *copy);

#endif
