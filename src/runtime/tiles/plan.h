/* The sizes of a job's tiles, and the memory that they take. */
#ifndef RBL_RUNTIME_TILES_PLAN_H
#define RBL_RUNTIME_TILES_PLAN_H

#include "runtime/tiles/job.h"

typedef struct {
    const rbl_tiled_job *job;
    bool on_host[RBL_MOST_TILED];
    int64_t sizes[RBL_AXES];
    size_t pinned_bytes; /* 0 for one tile that is copied on the handle's stream, with no padding */
} rbl_tiling;

/* The buffers, called slots, that hold an operand's blocks on the GPU. An operand that changes from tile to tile has
   two, so that one is filled while the other is in use. An input whose block serves many tiles has one, since a second
   would save little time and halve the block's size. */
typedef struct {
    int64_t slots, slot_bytes;
} rbl_slots;

/* Whether each member has its own block. */
static inline bool rbl_varies_by_member(const rbl_tiled_operand *operand) {
    return operand->view.storage.is_list || operand->view.storage.member_stride != 0;
}

/* The axis of the stored rows (0) or columns (1). */
static inline rbl_axis rbl_stored_axis(const rbl_tiled_operand *operand, int dimension) {
    return operand->axes[dimension != operand->view.transposed];
}

int64_t rbl_slot_ld(const rbl_tiling *plan, int64_t rows, int64_t element_size);
rbl_slots rbl_slots_of(const rbl_tiling *plan, int operand);
int64_t rbl_carried_bytes(const rbl_tiling *plan);

/* Sets the tile sizes that should be fastest within `room` bytes of workspace. Returns false if no tile fits. */
bool rbl_choose_tiles(rbl_tiling *plan, size_t room);

#endif
