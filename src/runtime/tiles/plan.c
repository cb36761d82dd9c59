/* Chooses a job's tile sizes, by trying many against a model of the time for copies and kernels. */
#include "runtime/tiles/plan.h"

#include <math.h>

enum { LEAST_SHARE = 2 << 10, MOST_PINNED = 32 << 20, LINE_BYTES = 128, EXPANDED_GRANULE = 32 };

/* Rough speeds for comparing tile sizes. They affect no result. */
static const double link_bytes_a_second = 40e9, flops_a_second = 50e12, step_seconds = 50e-6;
static const double carried_slowdown = 4.5;

int64_t rbl_slot_ld(const rbl_tiling *plan, int64_t rows, int64_t element_size) {
    const bool pads = plan->pinned_bytes && rows * element_size >= 8 * (int64_t)LINE_BYTES;
    return pads ? rbl_round_up(rows, LINE_BYTES / element_size) : rows;
}

static int64_t size_along(const rbl_tiling *plan, rbl_axis axis) {
    return axis == RBL_NO_AXIS ? 1 : plan->sizes[axis];
}

static bool is_cut(const rbl_tiling *plan, rbl_axis axis) {
    return axis != RBL_NO_AXIS && plan->sizes[axis] < plan->job->extents[axis];
}

/* The innermost loop that changes the operand's block, or -1. */
static int moving_axis(const rbl_tiling *plan, const rbl_tiled_operand *x) {
    for (int axis = RBL_TERMS; axis > RBL_MEMBERS; axis--)
        if (is_cut(plan, axis) && ((int)x->axes[0] == axis || (int)x->axes[1] == axis))
            return axis;
    return is_cut(plan, RBL_MEMBERS) && rbl_varies_by_member(x) ? RBL_MEMBERS : -1;
}

static int64_t product_or_most(int64_t a, int64_t b) {
    const int64_t most = (int64_t)1 << 60;
    int64_t product;
    return __builtin_mul_overflow(a, b, &product) ? most : rbl_min(product, most);
}

rbl_slots rbl_slots_of(const rbl_tiling *plan, int operand) {
    const rbl_tiled_operand *x = &plan->job->operands[operand];
    if (!plan->on_host[operand])
        return (rbl_slots){0, 0};
    const int64_t ld = rbl_slot_ld(plan, size_along(plan, rbl_stored_axis(x, 0)), x->element_size);
    const int64_t bytes = product_or_most(ld * size_along(plan, rbl_stored_axis(x, 1)) * x->element_size,
                                          rbl_varies_by_member(x) ? plan->sizes[RBL_MEMBERS] : 1);
    const int axis = moving_axis(plan, x);
    bool lasts = false;
    for (int inner = axis + 1; inner < RBL_AXES; inner++)
        lasts |= is_cut(plan, inner);
    return axis < 0 || (lasts && x->access == RBL_READ) ? (rbl_slots){1, bytes}
                                                        : (rbl_slots){2, rbl_round_up(bytes, RBL_WORKSPACE_ALIGNMENT)};
}

int64_t rbl_carried_bytes(const rbl_tiling *plan) {
    const int64_t each = is_cut(plan, RBL_TERMS) ? plan->job->carried_bytes : 0;
    return product_or_most(plan->sizes[RBL_ROWS] * plan->sizes[RBL_COLUMNS], each);
}

static double entries_of(const rbl_tiling *plan) {
    return (double)plan->sizes[RBL_MEMBERS] * (double)plan->sizes[RBL_ROWS] * (double)plan->sizes[RBL_COLUMNS];
}

static bool fits(const rbl_tiling *plan, size_t room) {
    const rbl_tiled_job *job = plan->job;
    const bool carries = is_cut(plan, RBL_TERMS);
    double slots = 0,
           scratch = carries ? (double)rbl_carried_bytes(plan) : entries_of(plan) * (double)job->scratch_bytes;
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        const rbl_tiled_operand *x = &job->operands[i];
        const rbl_slots of_x = rbl_slots_of(plan, i);
        slots += (double)of_x.slots * (double)of_x.slot_bytes;
        /* The kernel expands a stored triangle into a dense square. */
        if (x->access == RBL_READ && !rbl_is_dense(&x->view) && !carries)
            scratch +=
                pow((double)rbl_round_up(plan->sizes[x->axes[0]], EXPANDED_GRANULE), 2) * (double)x->element_size;
    }
    return slots * (carries ? 1 : 1 + job->spare) + scratch <= (double)(room - plan->pinned_bytes);
}

static double seconds_of(const rbl_tiling *plan) {
    const rbl_tiled_job *job = plan->job;
    double steps_through[RBL_AXES], steps = 1, overlapped_bytes = 0, exposed_bytes = 0;
    for (int axis = 0; axis < RBL_AXES; axis++)
        steps_through[axis] = steps *= (double)rbl_pieces(job->extents[axis], plan->sizes[axis]);
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        const rbl_tiled_operand *x = &job->operands[i];
        if (!plan->on_host[i])
            continue;
        const int axis = moving_axis(plan, x);
        const rbl_axis down = rbl_stored_axis(x, 0);
        const double short_runs = is_cut(plan, down) ? 1 + 512.0 / (double)(plan->sizes[down] * x->element_size) : 1;
        const rbl_slots slots = rbl_slots_of(plan, i);
        const double bytes = (double)slots.slot_bytes * (x->access == RBL_UPDATE ? 2 : 1) * short_runs;
        const double blocks = axis < 0 ? 1 : steps_through[axis], exposed = slots.slots == 1 ? blocks : 1;
        exposed_bytes += bytes * exposed;
        overlapped_bytes += bytes * (blocks - exposed);
    }
    const double tile_seconds = (entries_of(plan) + job->idle_entries) * (double)plan->sizes[RBL_TERMS] * job->flops /
                                flops_a_second * (is_cut(plan, RBL_TERMS) ? carried_slowdown : 1);
    return exposed_bytes / link_bytes_a_second + tile_seconds + steps * step_seconds +
           fmax(overlapped_bytes / link_bytes_a_second, (steps - 1) * tile_seconds);
}

/* The next size to try, or 0 after 1. It is about a quarter less, cuts the extent evenly, and is a multiple of the
   kernels' own tiles if it is large enough. */
static int64_t next_size(int64_t extent, int64_t size) {
    const int64_t even = rbl_pieces(extent, rbl_pieces(extent, size) * 4 / 3 + 1);
    const int64_t granule = even > 512 ? 128 : even > 64 ? 16 : 1;
    return rbl_min(rbl_round_up(even, granule), size - 1);
}

typedef struct {
    rbl_tiling trial, best;
    double best_seconds;
    size_t room;
    /* The axis whose size each axis must share, if any. A stored triangle is cut into square tiles, so that only the
       tiles on its diagonal cross that diagonal. */
    rbl_axis follows[RBL_AXES];
} search;

static void try_sizes(search *s, int axis, double steps) {
    rbl_tiling *trial = &s->trial;
    const rbl_tiled_job *job = trial->job;
    if (axis == RBL_AXES) {
        const bool is_allowed = !is_cut(trial, RBL_TERMS) || (job->carried_bytes && trial->sizes[RBL_MEMBERS] == 1);
        const double seconds = is_allowed && fits(trial, s->room) ? seconds_of(trial) : INFINITY;
        if (seconds < s->best_seconds) {
            s->best_seconds = seconds;
            s->best = *trial;
        }
        return;
    }
    const int64_t extent = job->extents[axis];
    const bool is_tied = s->follows[axis] != RBL_NO_AXIS;
    const bool is_free = !is_tied && (axis == RBL_MEMBERS || trial->sizes[RBL_MEMBERS] == 1) &&
                         (axis != RBL_TERMS || job->carried_bytes);
    for (int64_t size = is_tied ? trial->sizes[s->follows[axis]] : extent; size > 0;
         size = is_free ? next_size(extent, size) : 0) {
        const double all_steps = steps * (double)rbl_pieces(extent, size);
        if (all_steps * step_seconds > s->best_seconds)
            return;
        trial->sizes[axis] = size;
        try_sizes(s, axis + 1, all_steps);
    }
}

bool rbl_choose_tiles(rbl_tiling *plan, size_t room) {
    if (room < LEAST_SHARE)
        return false;
    plan->pinned_bytes = MOST_PINNED;
    while (plan->pinned_bytes > room / 8)
        plan->pinned_bytes /= 2;
    search s = {*plan, *plan, INFINITY, room, {RBL_NO_AXIS, RBL_NO_AXIS, RBL_NO_AXIS, RBL_NO_AXIS}};
    for (const rbl_tiled_operand *x = plan->job->operands; x < plan->job->operands + RBL_MOST_TILED; x++)
        if (x->access && !rbl_is_dense(&x->view))
            s.follows[rbl_max(x->axes[0], x->axes[1])] = (rbl_axis)rbl_min(x->axes[0], x->axes[1]);
    try_sizes(&s, RBL_MEMBERS, 1);
    *plan = s.best;
    return s.best_seconds < INFINITY;
}
