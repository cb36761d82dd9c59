/* The loop over a job's tiles. While the GPU computes one, the host brings back the one before and sends the next. */
#include "runtime/staging.h"
#include "runtime/tiles/block.h"
#include "runtime/tiles/link.h"

/* Up to this size, overlapping the copies saves less than it costs. */
enum { MOST_BYTES_IN_ONE_COPY = 64 << 20 };

/* With less workspace than this, a large call would take days, so it is refused. */
enum { LEAST_ROOM = 16 << 10 };

/* A block on the host, and its place on the GPU. */
typedef struct {
    rbl_region host, device;
} block_copy;

typedef struct {
    rbl_slots layout;
    char *memory;
    int64_t uses;
    block_copy current, finished; /* `finished` is an output block that is still to be downloaded */
} operand_slots;

typedef struct {
    const rbl_tiling *plan;
    rbl_link link;
    operand_slots slots[RBL_MOST_TILED];
    rbl_tile tile;
    int64_t steps;
    bool has_written; /* to the caller's arrays */
} pipeline;

/* Returns the first input that has the same entries as this operand, so that the two can share one copy. syrk, for
   example, passes one matrix as both factors. Only a job of one tile shares copies. */
static int first_twin(const rbl_tiling *plan, int operand) {
    const rbl_tiled_job *job = plan->job;
    const rbl_tiled_operand *x = &job->operands[operand];
    rbl_range all[RBL_AXES];
    for (int axis = 0; axis < RBL_AXES; axis++)
        all[axis] = (rbl_range){0, job->extents[axis]};
    for (int i = 0; i < operand && x->access == RBL_READ && !plan->pinned_bytes; i++) {
        if (job->operands[i].access != RBL_READ)
            continue;
        const rbl_tile_block own = rbl_block_of(x, all), other = rbl_block_of(&job->operands[i], all);
        if (rbl_is_same_region(&own.region, &other.region))
            return i;
    }
    return operand;
}

static void take_memory(rbl_call *call, pipeline *p) {
    const rbl_tiling *plan = p->plan;
    rbl_cap_budget(call, rbl_budget_left(call) - plan->pinned_bytes); /* the pinned buffer is workspace too */
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        const rbl_slots layout = p->slots[i].layout = rbl_slots_of(plan, i);
        if (layout.slots && first_twin(plan, i) == i)
            p->slots[i].memory = rbl_temporary(call, layout.slots * layout.slot_bytes);
    }
    if (rbl_carried_bytes(plan))
        p->tile.carried = rbl_temporary(call, rbl_carried_bytes(plan));
    if (!plan->pinned_bytes || call->status != RBL_OK)
        return;
    p->link.pinned = call->backend->side.open(call, plan->pinned_bytes);
    p->link.chunk_bytes = (int64_t)plan->pinned_bytes / RBL_CHUNKS;
    rbl_wait(call); /* the side stream must follow the caller's work, and these allocations */
}

/* The marker of the tile that was queued `age` steps ago. */
static int tile_marker(const pipeline *p, int age) {
    return RBL_CHUNKS + (int)((p->steps + age) % 2);
}

/* Gives the block a slot, and uploads it if needed. With two slots there is no wait, since the one being filled was
   last used two tiles ago. */
static void move_in(pipeline *p, int operand, const rbl_tile_block *block) {
    operand_slots *slots = &p->slots[operand];
    const rbl_access access = p->plan->job->operands[operand].access;
    if (rbl_is_same_region(&slots->current.host, &block->region))
        return;
    if (access & RBL_WRITE)
        slots->finished = slots->current;
    if (slots->layout.slots == 1 && slots->uses > 0)
        p->link.call->backend->side.await(p->link.call, tile_marker(p, 1));
    char *slot = slots->memory + slots->uses++ % slots->layout.slots * slots->layout.slot_bytes;
    slots->current = (block_copy){block->region, rbl_region_in_slot(p->plan, &block->region, slot)};
    if ((access & RBL_READ) || !rbl_is_dense(&block->view))
        rbl_upload(&p->link, &slots->current.device, &block->region);
}

/* Gives the tile its views. Returns false if it has no output. */
static bool load_tile(pipeline *p) {
    const rbl_tiled_operand *operands = p->plan->job->operands;
    rbl_tile *tile = &p->tile;
    rbl_tile_block blocks[RBL_MOST_TILED];
    tile->has_zero_factor = false;
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        blocks[i] =
            operands[i].access ? rbl_block_of(&operands[i], tile->ranges) : (rbl_tile_block){.view = operands[i].view};
        if (!blocks[i].region.members && (operands[i].access & RBL_WRITE))
            return false;
        tile->has_zero_factor |= !blocks[i].region.members && operands[i].access;
    }
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        tile->views[i] = blocks[i].view;
        if (!p->plan->on_host[i] || (tile->has_zero_factor && operands[i].access == RBL_READ))
            continue;
        const int twin = first_twin(p->plan, i);
        move_in(p, twin, &blocks[i]);
        tile->views[i] = rbl_view_of_copy(&blocks[i], &p->slots[twin].current.device);
    }
    rbl_finish_uploads(&p->link);
    return true;
}

static void move_out(pipeline *p, block_copy *output) {
    if (output->host.members && p->link.call->status == RBL_OK) {
        rbl_download(&p->link, &output->host, &output->device);
        p->has_written = true;
    }
    *output = (block_copy){0};
}

static void run_tile(rbl_call *call, pipeline *p) {
    const rbl_tiled_job *job = p->plan->job;
    if (!load_tile(p) || call->status != RBL_OK)
        return;
    const rbl_mark mark = rbl_mark_arena(call);
    call->in_tiles = false; /* the tile's operands are all on the GPU */
    job->compute(call, job, &p->tile);
    call->in_tiles = true;
    rbl_release_to(call, mark);
    if (call->status != RBL_OK || !p->link.pinned)
        return;
    const rbl_side_stream *side = &call->backend->side;
    side->mark(call, tile_marker(p, 0), false);
    side->await(call, tile_marker(p, 1));
    p->steps++;
    for (int i = 0; i < RBL_MOST_TILED && call->status == RBL_OK; i++) {
        p->has_written |= (job->operands[i].access & RBL_WRITE) && !p->plan->on_host[i];
        move_out(p, &p->slots[i].finished);
    }
}

static void run_axis(rbl_call *call, pipeline *p, int axis) {
    if (axis == RBL_AXES) {
        run_tile(call, p);
        return;
    }
    const rbl_tiled_job *job = p->plan->job;
    const int64_t size = p->plan->sizes[axis], count = rbl_pieces(job->extents[axis], size);
    for (int64_t turn = 0; turn < count && call->status == RBL_OK; turn++) {
        const int64_t begin = (job->backwards[axis] ? count - 1 - turn : turn) * size;
        p->tile.sizes[axis] = rbl_min(size, job->extents[axis] - begin);
        p->tile.ranges[axis] = (rbl_range){begin, begin + p->tile.sizes[axis]};
        run_axis(call, p, axis + 1);
    }
}

void rbl_note_output_written(rbl_call *call) {
    if (rbl_recover_from_lack_of_memory(call))
        rbl_fail(call, RBL_DEVICE_ERROR, "the GPU's memory ran out after part of the output was written");
}

/* Returns false, and leaves the call as it was, if memory ran out before anything was written. */
static bool try_plan(rbl_call *call, const rbl_tiling *plan) {
    const rbl_mark mark = rbl_mark_arena(call);
    pipeline p = {.plan = plan, .link.call = call};
    take_memory(call, &p);
    run_axis(call, &p, RBL_MEMBERS);
    rbl_finish_uploads(&p.link);      /* a tile that failed may have left some under way */
    call->backend->synchronize(call); /* learn of a failed kernel before an output is overwritten */
    for (int i = 0; i < RBL_MOST_TILED; i++)
        if (plan->job->operands[i].access & RBL_WRITE)
            move_out(&p, &p.slots[i].current);
    rbl_release_to(call, mark);
    if (p.has_written)
        rbl_note_output_written(call);
    return !rbl_recover_from_lack_of_memory(call);
}

size_t rbl_room_for_tiles(rbl_call *call, size_t wanted) {
    const size_t on_card =
        wanted <= MOST_BYTES_IN_ONE_COPY ? MOST_BYTES_IN_ONE_COPY : call->backend->side.free_bytes(call) / 8 * 7;
    return on_card < rbl_budget_left(call) ? on_card : rbl_budget_left(call);
}

/* Tries ever smaller tiles, since the card's free memory may be fragmented, and a kernel may want more scratch than the
   plan left for it. */
static bool try_tiles(rbl_call *call, rbl_tiling plan, size_t whole_bytes) {
    const size_t room = rbl_room_for_tiles(call, SIZE_MAX);
    bool is_done = call->status != RBL_OK;
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_cap_budget(call, room); /* some kernels take all that it allows */
    for (size_t share = room < LEAST_ROOM ? 0 : room; !is_done && rbl_choose_tiles(&plan, share); share /= 2)
        is_done = try_plan(call, &plan);
    rbl_release_to(call, mark);
    /* Without this, the handle's pool would keep most of the card's memory. */
    if (room < rbl_budget_left(call) && whole_bytes > room / 2)
        call->backend->side.trim(call);
    return is_done;
}

void rbl_run_tiles(rbl_call *call, const rbl_tiled_job *job) {
    if (call->status != RBL_OK)
        return;
    rbl_tiling whole = {.job = job};
    size_t bytes = 0;
    for (int axis = 0; axis < RBL_AXES; axis++)
        whole.sizes[axis] = job->extents[axis];
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        whole.on_host[i] = job->operands[i].access && rbl_is_on_host(call, job->operands[i].view.storage.data);
        bytes += rbl_slots_of(&whole, i).slot_bytes;
    }
    const bool is_small = bytes <= MOST_BYTES_IN_ONE_COPY;
    if ((is_small && try_plan(call, &whole)) || try_tiles(call, whole, bytes) || (!is_small && try_plan(call, &whole)))
        return;
    const size_t limit = call->handle->workspace_limit;
    if (limit && rbl_room_for_tiles(call, SIZE_MAX) == rbl_budget_left(call))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "not even the smallest tiles fit in the workspace: the limit is %zu", limit);
    else
        rbl_fail(call, RBL_OUT_OF_MEMORY, "not even the smallest tiles fit in the GPU's free memory");
}
