#include "runtime/tiles/block.h"

static rbl_range range_along(const rbl_range ranges[RBL_AXES], rbl_axis axis) {
    return axis == RBL_NO_AXIS ? (rbl_range){0, 1} : ranges[axis];
}

rbl_tile_block rbl_block_of(const rbl_tiled_operand *operand, const rbl_range ranges[RBL_AXES]) {
    rbl_matrix view = operand->view;
    rbl_range rows = range_along(ranges, rbl_stored_axis(operand, 0));
    rbl_range cols = range_along(ranges, rbl_stored_axis(operand, 1));
    if (!rbl_is_stored(&view, rows.begin, cols.begin)) {
        if (view.structure == RBL_ZEROS || operand->access != RBL_READ)
            return (rbl_tile_block){.view = view};
        const rbl_range mirrored_cols = rows;
        rows = cols;
        cols = mirrored_cols;
        view = rbl_transpose(view);
        view.conjugated ^= view.structure == RBL_HERMITIAN;
    }
    if (rows.begin == cols.begin)
        view.storage.offset += rbl_stored_offset(&view, rows.begin, cols.begin);
    else
        view = view.transposed ? rbl_dense_block(view, cols.begin, rows.begin)
                               : rbl_dense_block(view, rows.begin, cols.begin);

    const rbl_range members = range_along(ranges, rbl_varies_by_member(operand) ? RBL_MEMBERS : RBL_NO_AXIS);
    rbl_skip_members(&view.storage, members.begin);

    rbl_region region = {view.storage, rbl_length(rows),    rbl_length(cols),
                         view.ld,      rbl_length(members), operand->element_size};
    if (region.cols == 1) {
        region.ld = region.rows;
    } else if (region.ld < 0) {
        region.storage.offset += (region.cols - 1) * region.ld;
        region.ld = -region.ld;
    }
    return (rbl_tile_block){view, region};
}

bool rbl_is_same_region(const rbl_region *a, const rbl_region *b) {
    return a->storage.data == b->storage.data && a->storage.offset == b->storage.offset &&
           a->storage.member_stride == b->storage.member_stride && a->rows == b->rows && a->cols == b->cols &&
           a->ld == b->ld && a->members == b->members && a->element_size == b->element_size;
}

rbl_region rbl_region_in_slot(const rbl_tiling *plan, const rbl_region *region, void *slot) {
    rbl_region copy = *region;
    copy.ld = rbl_slot_ld(plan, region->rows, region->element_size);
    copy.storage = (rbl_storage){slot, region->members > 1 ? copy.ld * copy.cols : 0, false, 0};
    return copy;
}

rbl_matrix rbl_view_of_copy(const rbl_tile_block *block, const rbl_region *copy) {
    rbl_matrix view = block->view;
    view.storage = copy->storage;
    if (view.ld < 0)
        view.storage.offset = (copy->cols - 1) * copy->ld;
    view.ld = view.ld < 0 ? -copy->ld : view.ld > 0 ? copy->ld : 0;
    return view;
}
