/* A call's workspace: temporaries, scratch and the budget. */
#include "runtime/backend.h"

#include <stdlib.h>

static rbl_block *scratch_of(rbl_call *call) {
    return call->on_gpu ? &call->arena.now.device_scratch : &call->handle->host_scratch;
}

size_t rbl_budget_left(const rbl_call *call) {
    return call->arena.now.budget - call->arena.now.used;
}

void rbl_cap_budget(rbl_call *call, size_t bytes) {
    if (bytes < rbl_budget_left(call))
        call->arena.now.budget = call->arena.now.used + bytes;
}

bool rbl_recover_from_lack_of_memory(rbl_call *call) {
    const bool ran_out = call->status == RBL_OUT_OF_MEMORY;
    if (ran_out)
        call->status = RBL_OK;
    return ran_out;
}

static void check_budget(rbl_call *call, size_t bytes) {
    if (bytes > rbl_budget_left(call))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "needs at least %zu bytes of workspace, but the limit is %zu",
                 call->arena.now.used + bytes, call->arena.now.budget);
}

static void *take(rbl_call *call, const rbl_backend_table *owner, size_t bytes) {
    const size_t padded = (bytes / RBL_WORKSPACE_ALIGNMENT + 1) * RBL_WORKSPACE_ALIGNMENT;
    return call->status == RBL_OK ? owner->take_workspace(call, padded) : NULL;
}

static void *push(rbl_call *call, const rbl_backend_table *owner, size_t bytes) {
    rbl_arena *arena = &call->arena;
    if (arena->now.count == RBL_MOST_TEMPORARIES)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "needs more than %d temporaries", RBL_MOST_TEMPORARIES);
    void *data = take(call, owner, bytes);
    if (data)
        arena->temporaries[arena->now.count++] = (rbl_allocation){data, owner};
    return data;
}

static void pop_to(rbl_call *call, rbl_arena *arena, int count) {
    while (arena->now.count > count) {
        const rbl_allocation last = arena->temporaries[--arena->now.count];
        last.owner->return_workspace(call, last.data);
    }
}

void *rbl_temporary(rbl_call *call, size_t bytes) {
    /* The scratch that the handle keeps from earlier calls counts against the budget too. */
    rbl_block *kept = &call->handle->host_scratch;
    if (!call->on_gpu && kept->bytes + bytes > rbl_budget_left(call)) {
        free(kept->data);
        *kept = (rbl_block){0};
    }
    check_budget(call, bytes);
    void *data = push(call, call->backend, bytes);
    call->arena.now.used += data ? bytes : 0;
    return data;
}

void *rbl_host_temporary(rbl_call *call, size_t bytes) {
    return push(call, call->handle->cpu, bytes);
}

void *rbl_scratch(rbl_call *call, size_t bytes) {
    rbl_block *scratch = scratch_of(call);
    if (call->status != RBL_OK)
        return NULL;
    if (!scratch->data || scratch->bytes < bytes || scratch->bytes > rbl_budget_left(call)) {
        rbl_give_back(call, scratch->data);
        check_budget(call, bytes);
        scratch->data = take(call, call->backend, bytes);
        scratch->bytes = scratch->data ? bytes : 0;
    }
    return scratch->data;
}

static void return_device_scratch(rbl_call *call, rbl_block scratch) {
    if (scratch.data)
        call->handle->gpu.table->return_workspace(call, scratch.data);
}

static void return_waiting_scratch(rbl_call *call, void *record) {
    return_device_scratch(call, *(rbl_block *)record);
    free(record);
}

/* A nested step must not replace GPU scratch that the outer step still uses. So a mark sets that block aside as a
   temporary with this special owner, and releasing to the mark makes it the scratch again. The mark itself cannot own
   the block, since a mark may be released several times, or never. */
static const rbl_backend_table waiting_scratch = {.return_workspace = return_waiting_scratch};

rbl_mark rbl_mark_arena(rbl_call *call) {
    rbl_arena *arena = &call->arena;
    const rbl_mark mark = arena->now;
    if (!mark.device_scratch.data)
        return mark;
    rbl_block *record = mark.count < RBL_MOST_TEMPORARIES ? malloc(sizeof *record) : NULL;
    if (!record) {
        rbl_fail(call, RBL_OUT_OF_MEMORY, "has no room for another temporary");
        return mark;
    }
    *record = mark.device_scratch;
    arena->temporaries[arena->now.count++] = (rbl_allocation){record, &waiting_scratch};
    arena->now.device_scratch = (rbl_block){0};
    return mark;
}

void rbl_release_to(rbl_call *call, rbl_mark mark) {
    rbl_arena *arena = &call->arena;
    rbl_block resumed = {0};
    if (mark.device_scratch.data && arena->now.count > mark.count &&
        arena->temporaries[mark.count].owner == &waiting_scratch) {
        rbl_block *record = arena->temporaries[mark.count].data;
        resumed = *record;
        *record = (rbl_block){0};
    }
    pop_to(call, arena, mark.count);
    return_device_scratch(call, arena->now.device_scratch);
    arena->now = mark;
    arena->now.device_scratch = resumed;
}

void *rbl_borrow(rbl_call *call, size_t bytes) {
    if (call->status != RBL_OK || scratch_of(call)->bytes + bytes > rbl_budget_left(call))
        return NULL;
    void *data = take(call, call->backend, bytes);
    rbl_recover_from_lack_of_memory(call);
    return data;
}

void rbl_give_back(rbl_call *call, void *pointer) {
    if (pointer)
        call->backend->return_workspace(call, pointer);
}

void rbl_keep_since(rbl_call *call, rbl_mark mark, rbl_arena *kept) {
    for (int i = mark.count; i < call->arena.now.count; i++) {
        const rbl_allocation allocation = call->arena.temporaries[i];
        if (allocation.owner == &waiting_scratch)
            return_waiting_scratch(call, allocation.data);
        else
            kept->temporaries[kept->now.count++] = allocation;
    }
    call->arena.now.count = mark.count;
    rbl_release_to(call, mark);
}

void rbl_free_kept(rbl_call *call, rbl_arena *kept) {
    pop_to(call, kept, 0);
}
