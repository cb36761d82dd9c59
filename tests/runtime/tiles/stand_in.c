/* Builds the stand-in GPU's table from the CPU's kernels and a queue of delayed copies. */
#include "stand_in.h"

#include "runtime/backend.h"
#include "support/handles.h"
#include "support/numbers.h"

#include <fenv.h>
#include <string.h>

stand_in_state stand_in = {.free_bytes = (size_t)1 << 40};

enum { MOST_QUEUED = 1 << 14 };

static struct {
    rbl_copy copies[MOST_QUEUED];
    int64_t queued, done, markers[RBL_MARKERS];
    char *pinned;
} side;

static bool holds(stretch memory, const void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)memory.start < memory.bytes;
}

static rbl_location locate(int device, const void *pointer) {
    (void)device;
    return holds(stand_in.device, pointer) ? RBL_ON_DEVICE : holds(stand_in.pinned, pointer) ? RBL_PINNED : RBL_ON_HOST;
}

/* From here on the call takes host workspace and CPU kernels. Its end restores the caller's mode. */
static void enter(rbl_call *call) {
    call->on_gpu = false;
    fesetround(fenv_mode(call->mode));
}

static void do_nothing(rbl_call *call) {
    (void)call;
}

static size_t free_bytes(rbl_call *call) {
    (void)call;
    return stand_in.free_bytes;
}

static void *open_side(rbl_call *call, size_t pinned_bytes) {
    cr_assert_eq(side.done, side.queued, "an earlier call left copies under way");
    if (++stand_in.tiled_calls > stand_in.most_tiled_calls && stand_in.most_tiled_calls) {
        call->status = RBL_OUT_OF_MEMORY;
        return NULL;
    }
    free(side.pinned);
    return side.pinned = malloc(pinned_bytes);
}

static void copy(rbl_call *call, const rbl_copy *runs) {
    (void)call;
    if (side.queued - side.done == MOST_QUEUED)
        cr_assert_fail("too many copies are under way");
    side.copies[side.queued++ % MOST_QUEUED] = *runs;
}

static void mark(rbl_call *call, int marker, bool on_side_stream) {
    (void)call;
    side.markers[marker] = on_side_stream ? side.queued : 0;
}

static void await(rbl_call *call, int marker) {
    (void)call;
    for (; side.done < side.markers[marker]; side.done++) {
        const rbl_copy *runs = &side.copies[side.done % MOST_QUEUED];
        stand_in.copied_bytes += (int64_t)(runs->width * runs->cols);
        for (size_t j = 0; j < runs->cols; j++)
            memcpy((char *)runs->to + j * runs->to_pitch, (const char *)runs->from + j * runs->from_pitch, runs->width);
    }
}

static void close_gpu(rbl_gpu *gpu) {
    (void)gpu;
    free(side.pinned);
    side.pinned = NULL;
}

static const rbl_backend_table *cpu;

/* The CPU's kernels take scratch where a GPU's use shared memory. That must not count against the workspace limit. */
#define WITHOUT_LIMIT(name, type)                                                                                      \
    static void name##_##type(rbl_call *call, const rbl_##name##_problem *problem) {                                   \
        const size_t budget = call->arena.now.budget;                                                                  \
        call->arena.now.budget = PTRDIFF_MAX;                                                                          \
        cpu->blas[call->mode][RBL_TYPE_##type]->name(call, problem);                                                   \
        call->arena.now.budget = budget;                                                                               \
    }
#define IN_EACH_TYPE(name) WITHOUT_LIMIT(name, S) WITHOUT_LIMIT(name, D) WITHOUT_LIMIT(name, C) WITHOUT_LIMIT(name, Z)
RBL_ALL_KERNELS(IN_EACH_TYPE)

#define SLOT_S(name) name##_S,
#define SLOT_D(name) name##_D,
#define SLOT_C(name) name##_C,
#define SLOT_Z(name) name##_Z,
static const rbl_kernels kernels[] = {
    {RBL_ALL_KERNELS(SLOT_S)}, {RBL_ALL_KERNELS(SLOT_D)}, {RBL_ALL_KERNELS(SLOT_C)}, {RBL_ALL_KERNELS(SLOT_Z)}};

rbl_panel_kernel rbl_panel_s_stand_in, rbl_panel_d_stand_in, rbl_panel_c_stand_in, rbl_panel_z_stand_in;

rbl_handle make_gpu_handle(bool is_real) {
    static rbl_panel_kernel *const panels[] = {rbl_panel_s_stand_in, rbl_panel_d_stand_in, rbl_panel_c_stand_in,
                                               rbl_panel_z_stand_in};
    rbl_handle h = make_handle(is_real ? RBL_CUDA : RBL_CPU);
    if (is_real)
        return h;
    static rbl_backend_table table;
    table = *(cpu = h->cpu);
    table.enter = enter;
    table.close = close_gpu;
    table.side = (rbl_side_stream){free_bytes, open_side, copy, mark, await, .trim = do_nothing};
    for (int mode = 0; mode < RBL_MODE_COUNT; mode++)
        for (int type = 0; type < RBL_TYPE_COUNT; type++) {
            table.blas[mode][type] = &kernels[type];
            table.side.panel_kernels[mode][type] = panels[type];
        }
    h->gpu.table = &table;
    h->gpu.locate = locate;
    h->backend = RBL_CUDA;
    h->threads = 1;
    return h;
}
