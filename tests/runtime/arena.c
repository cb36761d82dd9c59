/* Tests the arena on a stand-in for the GPU's memory, which notices a block that is returned twice or never. */
#include "runtime/dispatch.h"

#include <criterion/criterion.h>

enum { MOST_BLOCKS = 64 };

static bool is_taken[MOST_BLOCKS];
static int taken_count;

static void *take_workspace(rbl_call *call, size_t bytes) {
    (void)call, (void)bytes;
    is_taken[taken_count] = true;
    return &is_taken[taken_count++];
}

static void return_workspace(rbl_call *call, void *block) {
    (void)call;
    cr_assert(*(bool *)block, "a block came back twice");
    *(bool *)block = false;
}

static int blocks_in_use(void) {
    int count = 0;
    for (int i = 0; i < taken_count; i++)
        count += is_taken[i];
    return count;
}

static rbl_call *new_call(void) {
    static const rbl_backend_table table = {.take_workspace = take_workspace, .return_workspace = return_workspace};
    static struct rbl_handle_state handle = {.gpu.table = &table};
    static rbl_call call = {.handle = &handle, .on_gpu = true, .backend = &table, .arena.now.budget = PTRDIFF_MAX};
    return &call;
}

static void end_call(rbl_call *call) {
    rbl_release_to(call, (rbl_mark){0});
    cr_assert_eq(blocks_in_use(), 0);
}

Test(arena, a_step_leaves_the_scratch_of_its_caller_alone) {
    rbl_call *call = new_call();
    const bool *outer = rbl_scratch(call, 8);
    const rbl_mark mark = rbl_mark_arena(call);
    cr_assert_neq(rbl_scratch(call, 800), outer);
    rbl_release_to(call, mark);
    cr_assert(*outer);
    cr_assert_eq(rbl_scratch(call, 8), outer);
    end_call(call);
}

Test(arena, a_mark_may_be_released_again) {
    rbl_call *call = new_call();
    rbl_scratch(call, 8);
    const rbl_mark mark = rbl_mark_arena(call);
    for (size_t round = 0; round < 6; round++) {
        rbl_release_to(call, mark);
        cr_assert(*(bool *)rbl_scratch(call, 8 + 8 * (round / 2)));
        if (round % 3 == 2)
            rbl_mark_arena(call);
    }
    end_call(call);
}

Test(arena, a_mark_need_not_be_released) {
    rbl_call *call = new_call();
    for (int round = 0; round < 3; round++) {
        rbl_scratch(call, 8);
        rbl_mark_arena(call);
    }
    end_call(call);
}

Test(arena, no_scratch_outlives_the_call) {
    static rbl_arena kept;
    rbl_call *call = new_call();
    rbl_scratch(call, 8);
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_scratch(call, 8);
    rbl_mark_arena(call);
    const bool *temporary = rbl_temporary(call, 8);
    rbl_keep_since(call, mark, &kept);
    cr_assert(*temporary && blocks_in_use() == 1);
    rbl_free_kept(call, &kept);
    end_call(call);
}
