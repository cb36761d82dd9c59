#include "mpi/panel.h"

#include "runtime/staging.h"

#include <limits.h>

/* The indices of one axis that go from one process to another: those of `wanted` that the sender owns. */
typedef struct {
    rbl_cyclic_axis from, to;
    int sender, receiver;
    rbl_range wanted; /* in the receiver's local indices */
} crossing;

/* Indices of a crossing that follow each other on both sides. `packed` counts those of earlier runs. */
typedef struct {
    int64_t from, to, packed, length;
} run;

static run before_runs(const crossing *c) {
    return (run){.to = c->wanted.begin};
}

/* Moves on to the next run, and returns whether there is one. After the last run, `packed` is the total number of
   indices. */
static bool next_run(const crossing *c, run *r) {
    int64_t to = r->to + r->length;
    r->packed += r->length;
    r->length = 0;
    for (int64_t length; to < c->wanted.end; to += length) {
        const int64_t index = rbl_global_index(&c->to, c->receiver, to);
        length =
            rbl_min(c->wanted.end - to, rbl_min(rbl_rest_of_block(&c->from, index), rbl_rest_of_block(&c->to, index)));
        const bool is_owned = rbl_owner(&c->from, index) == c->sender;
        const int64_t from = is_owned ? rbl_owned_below(&c->from, c->sender, index) : -1;
        if (r->length > 0 && from != r->from + r->length)
            break;
        if (is_owned && r->length == 0)
            *r = (run){from, to, r->packed, 0};
        r->length += is_owned ? length : 0;
    }
    return r->length > 0;
}

/* How many indices cross, and the range of the sender's local indices that holds them. */
typedef struct {
    int64_t count;
    rbl_range span;
} extent;

static extent extent_of(const crossing *c) {
    rbl_range span = {0, 0};
    run r = before_runs(c);
    while (next_run(c, &r))
        span = (rbl_range){r.packed == 0 ? r.from : span.begin, r.from + r.length};
    return (extent){r.packed, span};
}

/* The axis of the stored matrix along which the lines are numbered. */
static int line_axis(const rbl_factor *f) {
    return f->op == RBL_OP_N ? f->dimension : 1 - f->dimension;
}

int64_t rbl_tile_count(const rbl_factor *f) {
    int64_t most = 0;
    for (int process = 0; process < f->target->processes; process++)
        most = rbl_max(most, rbl_owned(f->target, process));
    return rbl_pieces(most, f->tile_lines);
}

rbl_range rbl_lines_of_tile(const rbl_factor *f, int process, int64_t tile) {
    const int64_t owned = rbl_owned(f->target, process);
    return (rbl_range){rbl_min(owned, tile * f->tile_lines), rbl_min(owned, (tile + 1) * f->tile_lines)};
}

static crossing lines_between(const rbl_factor *f, int sending_rank, int receiver, int64_t tile) {
    const int axis = line_axis(f);
    return (crossing){f->matrix->axes[axis], *f->target, rbl_place_of_rank(f->grid, sending_rank, axis), receiver,
                      rbl_lines_of_tile(f, receiver, tile)};
}

/* The entries of a panel that one rank sends to each rank of a row or a column of the grid. */
typedef struct {
    crossing axes[2];
    extent extents[2];
} piece;

static piece piece_between(const rbl_factor *f, int sending_rank, int receiver, int64_t tile, rbl_range terms) {
    const int of_terms = 1 - line_axis(f);
    const rbl_cyclic_axis *all_terms = &f->matrix->axes[of_terms];
    piece p;
    p.axes[line_axis(f)] = lines_between(f, sending_rank, receiver, tile);
    p.axes[of_terms] = (crossing){*all_terms, rbl_undivided_axis(all_terms->length),
                                  rbl_place_of_rank(f->grid, sending_rank, of_terms), 0, terms};
    for (int axis = 0; axis < 2; axis++)
        p.extents[axis] = extent_of(&p.axes[axis]);
    return p;
}

static int entries_in(const piece *p) {
    return (int)(p->extents[0].count * p->extents[1].count);
}

/* Where a piece's entries lie in host memory, and which of a run's indices address them. */
typedef struct {
    enum { AT_SENDER, PACKED, AT_RECEIVER } numbering;
    char *data;
    int64_t ld, origin[2];
} location;

static char *address_in(const location *l, const run *runs, int64_t size) {
    int64_t at[2];
    for (int axis = 0; axis < 2; axis++) {
        const run *r = &runs[axis];
        at[axis] = (l->numbering == AT_SENDER ? r->from : l->numbering == PACKED ? r->packed : r->to) - l->origin[axis];
    }
    return l->data + (at[0] + at[1] * l->ld) * size;
}

static void copy_piece(rbl_call *call, const piece *p, location to, location from) {
    const int64_t size = rbl_element_size(call->type);
    run runs[2];
    for (runs[1] = before_runs(&p->axes[1]); next_run(&p->axes[1], &runs[1]);)
        for (runs[0] = before_runs(&p->axes[0]); next_run(&p->axes[0], &runs[0]);)
            rbl_copy_memory(call, &(rbl_copy){address_in(&to, runs, size), address_in(&from, runs, size), to.ld * size,
                                              from.ld * size, runs[0].length * size, runs[1].length});
}

static location in_message(const rbl_call *call, const piece *p, void *buffer, int offset) {
    return (location){PACKED, (char *)buffer + offset * rbl_element_size(call->type), p->extents[0].count, {0, 0}};
}

static location in_panel(const piece *p, void *panel) {
    return (location){
        AT_RECEIVER, panel, rbl_length(p->axes[0].wanted), {p->axes[0].wanted.begin, p->axes[1].wanted.begin}};
}

/* Locates a piece in this rank's own part, through the window if that part is on the GPU. If this rank passed no upper
   end, its lower end serves as both, since other ranks may have passed intervals. */
static location in_own_part(const rbl_factor *f, const piece *p, int end) {
    rbl_call *call = f->grid->team.call;
    const rbl_distributed *x = f->matrix;
    end = x->own.hi ? end : 0;
    if (!f->window)
        return (location){AT_SENDER, rbl_own_entry(call, x, end, 0, 0), x->own.step, {0, 0}};
    const rbl_range rows = p->extents[0].span, cols = p->extents[1].span;
    rbl_local_get_matrix(call, rbl_length(rows), rbl_length(cols), rbl_own_entry(call, x, end, rows.begin, cols.begin),
                         x->own.step, f->window);
    return (location){AT_SENDER, f->window, rbl_length(rows), {rows.begin, cols.begin}};
}

/* Whether any rank other than this one has the grid coordinate `receiver` along the lines. */
static bool has_other_rank(const rbl_factor *f, int receiver) {
    return receiver != f->grid->place[f->dimension] || f->grid->shape[1 - f->dimension] > 1;
}

static void gather_end(rbl_factor *f, int end, int64_t tile, rbl_range terms) {
    const rbl_team *team = &f->grid->team;
    rbl_call *call = team->call;
    const int me = f->grid->place[f->dimension];
    int *send_counts = f->counts, *send_offsets = send_counts + team->size;
    int *receive_counts = send_offsets + team->size, *receive_offsets = receive_counts + team->size;

    /* The ranks at one place along the lines all get the same piece, so it is packed once. */
    for (int receiver = 0, offset = 0; receiver < f->target->processes; receiver++) {
        const piece p = piece_between(f, team->rank, receiver, tile, terms);
        for (int rank = 0; rank < team->size; rank++)
            if (rbl_place_of_rank(f->grid, rank, f->dimension) == receiver) {
                send_counts[rank] = rank == team->rank ? 0 : entries_in(&p);
                send_offsets[rank] = offset;
            }
        if (entries_in(&p) == 0)
            continue;
        const location source = in_own_part(f, &p, end);
        if (receiver == me)
            copy_piece(call, &p, in_panel(&p, f->panel[end]), source);
        if (has_other_rank(f, receiver)) {
            copy_piece(call, &p, in_message(call, &p, f->sent, offset), source);
            offset += entries_in(&p);
        }
    }
    for (int rank = 0, offset = 0; rank < team->size; offset += receive_counts[rank++]) {
        const piece p = piece_between(f, rank, me, tile, terms);
        receive_counts[rank] = rank == team->rank ? 0 : entries_in(&p);
        receive_offsets[rank] = offset;
    }
    MPI_Datatype element = rbl_mpi_datatype(call->type);
    rbl_check_mpi(call, MPI_Alltoallv(f->sent, send_counts, send_offsets, element, f->received, receive_counts,
                                      receive_offsets, element, team->comm));
    for (int rank = 0; rank < team->size; rank++)
        if (receive_counts[rank] > 0) {
            const piece p = piece_between(f, rank, me, tile, terms);
            copy_piece(call, &p, in_panel(&p, f->panel[end]), in_message(call, &p, f->received, receive_offsets[rank]));
        }
}

rbl_local_matrix rbl_gather_panel(rbl_factor *f, int64_t tile, rbl_range terms) {
    if (tile != f->held_tile || terms.begin != f->held_term)
        for (int end = 0; end < f->ends; end++)
            gather_end(f, end, tile, terms);
    f->held_tile = tile;
    f->held_term = terms.begin;
    const rbl_range lines = rbl_lines_of_tile(f, f->grid->place[f->dimension], tile);
    return (rbl_local_matrix){{f->panel[0], f->panel[1]}, rbl_length(line_axis(f) == 0 ? lines : terms), f->op};
}

/* The most entries that each buffer holds, over all panels. */
typedef struct {
    int64_t panel, sent, window;
} capacities;

static bool is_in_host_memory(const rbl_factor *f, const void *end) {
    return !end || rbl_locate(f->grid->team.call, f->matrix->own.name, end) == RBL_ON_HOST;
}

static capacities capacities_of(const rbl_factor *f) {
    const int64_t own_terms = rbl_min(f->depth, f->matrix->owned[1 - line_axis(f)]), tiles = rbl_tile_count(f);
    const bool needs_window = !is_in_host_memory(f, f->matrix->own.lo) || !is_in_host_memory(f, f->matrix->own.hi);
    capacities most = {rbl_length(rbl_lines_of_tile(f, f->grid->place[f->dimension], 0)) * f->depth, 0, 0};
    for (int64_t tile = 0; tile < tiles; tile++) {
        int64_t lines = 0;
        for (int receiver = 0; receiver < f->target->processes; receiver++) {
            const crossing c = lines_between(f, f->grid->team.rank, receiver, tile);
            const extent e = extent_of(&c);
            lines += has_other_rank(f, receiver) ? e.count : 0;
            most.window = rbl_max(most.window, needs_window ? rbl_length(e.span) * own_terms : 0);
        }
        most.sent = rbl_max(most.sent, lines * own_terms);
    }
    return most;
}

static int64_t bytes_of_counts(const rbl_factor *f) {
    return 4 * (int64_t)sizeof(int) * f->grid->team.size;
}

int64_t rbl_panel_bytes(const rbl_factor *f) {
    const capacities most = capacities_of(f);
    if (most.panel > INT_MAX || most.sent > INT_MAX)
        return INT64_MAX;
    return ((f->ends + 1) * most.panel + most.sent + most.window) * rbl_element_size(f->grid->team.call->type) +
           bytes_of_counts(f);
}

void rbl_allocate_panel(rbl_factor *f) {
    rbl_call *call = f->grid->team.call;
    const capacities most = capacities_of(f);
    const int64_t size = rbl_element_size(call->type);
    if (rbl_panel_bytes(f) == INT64_MAX)
        rbl_fail(call, RBL_NOT_SUPPORTED, "a panel of %s would have more entries than MPI can count",
                 f->matrix->own.name);
    for (int end = 0; end < f->ends; end++)
        f->panel[end] = rbl_temporary(call, most.panel * size);
    f->received = rbl_temporary(call, most.panel * size);
    f->sent = rbl_temporary(call, most.sent * size);
    f->window = most.window ? rbl_temporary(call, most.window * size) : NULL;
    f->counts = rbl_temporary(call, bytes_of_counts(f));
    f->held_tile = -1;
}
