#include "mpi/matrix.h"

/* The BLACS come without a header. */
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
void Cblacs_get(int context, int question, int *answer);
MPI_Comm Cblacs2sys_handle(int system_context);

enum { ASK_FOR_COMMUNICATOR = 10 };

/* The fields of a descriptor. Each of the sizes, the blocks and the sources is a pair. */
enum { KIND, CONTEXT, SIZES, BLOCKS = SIZES + 2, SOURCES = BLOCKS + 2, LEADING = SOURCES + 2 };
enum { DENSE_KIND = 1, UNEVEN_FIRST_BLOCK_KIND = 2, REPLICATED = -1 };

bool rbl_join_grid(rbl_grid *grid, rbl_call *call, int count, const int *const *descriptors) {
    if (!rbl_mpi_is_running(call))
        return false;
    int most_votes = 0;
    for (int i = 0; i < count; i++) {
        if (!descriptors[i])
            continue;
        rbl_grid named = {.context = descriptors[i][CONTEXT]};
        Cblacs_gridinfo(named.context, &named.shape[0], &named.shape[1], &named.place[0], &named.place[1]);
        int votes = 0;
        for (int j = 0; j < count; j++)
            votes += descriptors[j] && descriptors[j][CONTEXT] == named.context;
        if (named.place[0] >= 0 && votes > most_votes) {
            *grid = named;
            most_votes = votes;
        }
    }
    if (most_votes == 0) {
        rbl_fail(call, RBL_INVALID_ARGUMENT, "no descriptor names a BLACS grid that has this rank");
        return false;
    }
    int system_context;
    Cblacs_get(grid->context, ASK_FOR_COMMUNICATOR, &system_context);
    return rbl_join_team(&grid->team, call, Cblacs2sys_handle(system_context));
}

static void check_descriptor(const rbl_grid *grid, const rbl_distributed *x) {
    rbl_call *call = grid->team.call;
    const int *fields = x->descriptor;
    const char *name = x->descriptor_name;
    rbl_check_host_pointer(call, name, fields);
    if (call->status != RBL_OK)
        return;
    if (fields[KIND] != DENSE_KIND)
        rbl_fail(call, fields[KIND] == UNEVEN_FIRST_BLOCK_KIND ? RBL_NOT_SUPPORTED : RBL_INVALID_ARGUMENT,
                 "%s has the type %d, and not 1", name, fields[KIND]);
    if (fields[CONTEXT] != grid->context)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s names the BLACS context %d, and not %d as the others do", name,
                 fields[CONTEXT], grid->context);
    for (int axis = 0; axis < 2; axis++) {
        const char *lines = axis == 0 ? "rows" : "columns";
        const int size = fields[SIZES + axis], block = fields[BLOCKS + axis], source = fields[SOURCES + axis];
        if (size < 0 || block < 1)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "%s has %d %s in blocks of %d", name, size, lines, block);
        if (source == REPLICATED)
            rbl_fail(call, RBL_NOT_SUPPORTED, "%s has replicated %s", name, lines);
        if (source < 0 || source >= grid->shape[axis])
            rbl_fail(call, RBL_INVALID_ARGUMENT, "%s starts at process %d of the grid's %d %s", name, source,
                     grid->shape[axis], lines);
    }
}

void rbl_bind_distributed(const rbl_grid *grid, rbl_distributed *x, int64_t rows, int64_t cols, bool is_used) {
    rbl_call *call = grid->team.call;
    const int *fields = x->descriptor;
    const bool is_empty = rows == 0 || cols == 0; /* and then it may start anywhere, as in ScaLAPACK */
    check_descriptor(grid, x);
    int64_t skipped[2] = {0, 0};
    for (int axis = 0; axis < 2 && call->status == RBL_OK; axis++) {
        const int64_t first = x->first[axis], length = axis == 0 ? rows : cols, size = fields[SIZES + axis];
        if (first < 1 || (!is_empty && first - 1 > size - length)) {
            rbl_fail(call, RBL_INVALID_ARGUMENT,
                     "%s = %" PRId64 " does not leave %" PRId64 " of the %" PRId64 " %s in %s", x->first_names[axis],
                     first, length, size, axis == 0 ? "rows" : "columns", x->descriptor_name);
            return;
        }
        x->axes[axis] = (rbl_cyclic_axis){is_empty ? 0 : first - 1, length, fields[BLOCKS + axis],
                                          fields[SOURCES + axis], grid->shape[axis]};
        x->owned[axis] = rbl_owned(&x->axes[axis], grid->place[axis]);
        skipped[axis] = rbl_owned_of_whole(&x->axes[axis], grid->place[axis], x->axes[axis].start);
    }
    if (call->status != RBL_OK)
        return;

    const bool has_part = x->owned[0] > 0 && x->owned[1] > 0;
    const int64_t least = has_part ? rbl_owned_of_whole(&x->axes[0], grid->place[0], fields[SIZES]) : 1;
    x->own.step = fields[LEADING];
    if (x->own.step < least)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s has the leading dimension %d, which is less than %" PRId64,
                 x->descriptor_name, fields[LEADING], least);
    if (!has_part || !is_used || call->status != RBL_OK) {
        x->own.lo = x->own.hi = NULL;
        return;
    }
    x->own.lo = rbl_own_entry(call, x, 0, skipped[0], skipped[1]);
    x->own.hi = rbl_own_entry(call, x, 1, skipped[0], skipped[1]);
    if (x->own.hi_name)
        rbl_bind_interval_matrix(call, &x->own, x->owned[0], x->owned[1]);
    else
        rbl_bind_matrix(call, x->own.name, x->own.lo, x->owned[0], x->owned[1], x->own.step, x->own.access);
}

int rbl_list_global_arguments(const rbl_call *call, const rbl_distributed *x, rbl_global_argument *list) {
    int count = 0;
    for (int axis = 0; axis < 2; axis++)
        list[count++] = (rbl_global_argument){x->first_names[axis], x->first[axis]};
    for (int field = SIZES; field < LEADING; field++)
        list[count++] = (rbl_global_argument){x->descriptor_name, call->status == RBL_OK ? x->descriptor[field] : 0};
    return count;
}

void *rbl_own_entry(const rbl_call *call, const rbl_distributed *x, int end, int64_t i, int64_t j) {
    const void *data = end == 0 ? x->own.lo : x->own.hi;
    return data ? (char *)data + (i + j * x->own.step) * rbl_element_size(call->type) : NULL;
}
