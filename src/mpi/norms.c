/* Upper bounds of the norms of a distributed interval matrix (papers/mpi.md, P8). */
#include "mpi/typed/mpi.h"

#include "arith/exact/finish.h"
#include "mpi/local.h"
#include "mpi/matrix.h"
#include "mpi/sums.h"

#include <string.h>

enum { STRIP_ENTRIES = 1 << 18 };

/* The magnitudes of some of this rank's columns, on the host. */
typedef struct {
    const rbl_distributed *a;
    void *magnitudes;
    int64_t rows, most_cols, first, cols;
} strip;

static strip before_strips(rbl_call *call, const rbl_distributed *a) {
    const int64_t rows = a->owned[0], most_cols = rbl_min(a->owned[1], rbl_pieces(STRIP_ENTRIES, rbl_max(rows, 1)));
    return (strip){a, rbl_temporary(call, rows * most_cols * rbl_real_size(call->type)), rows, most_cols, 0, 0};
}

static bool next_strip(rbl_call *call, strip *s) {
    s->first += s->cols;
    s->cols = s->rows > 0 ? rbl_min(s->most_cols, s->a->owned[1] - s->first) : 0;
    const int64_t together = s->a->own.step == s->rows ? s->cols : 1;
    for (int64_t j = 0; j < s->cols && call->status == RBL_OK; j += together)
        rbl_local_magnitudes(call, s->rows * together, rbl_own_entry(call, s->a, 0, 0, s->first + j),
                             rbl_own_entry(call, s->a, 1, 0, s->first + j),
                             (char *)s->magnitudes + j * s->rows * rbl_real_size(call->type));
    return s->cols > 0 && call->status == RBL_OK;
}

static double frobenius_norm(const rbl_grid *grid, const rbl_distributed *a) {
    rbl_call *call = grid->team.call;
    rbl_accumulator squares = {0};
    for (strip s = before_strips(call, a); next_strip(call, &s);) {
        rbl_scalar norm = rbl_constant(call->type, 0);
        rbl_local_nrm2(call, RBL_UP, rbl_real_type(call->type), s.rows * s.cols, s.magnitudes, 1, &norm.host);
        const double root = rbl_load_real(&norm.host, rbl_real_size(call->type) == 4, 0);
        rbl_accumulate(&squares, root, root);
    }
    rbl_merge_accumulators(&grid->team, 1, &squares);
    return rbl_agree(&grid->team) ? rbl_rounded_root(call, RBL_UP, &squares) : INFINITY;
}

/* Numbers that are not negative are ordered as their bits are. */
static double largest_on_any_rank(const rbl_team *team, const void *numbers, int64_t count) {
    int64_t largest = 0;
    for (int64_t i = 0; i < count; i++) {
        const double size = fabs(rbl_load_real(numbers, rbl_real_size(team->call->type) == 4, i));
        int64_t bits;
        memcpy(&bits, &size, sizeof bits);
        largest = rbl_max(largest, bits);
    }
    rbl_take_largest(team, 1, &largest);
    double result;
    memcpy(&result, &largest, sizeof result);
    return result;
}

/* The largest sum of a row (axis 0) or a column (axis 1). */
static double largest_line_sum(const rbl_grid *grid, const rbl_distributed *a, int axis) {
    rbl_call *call = grid->team.call;
    const int64_t lines = a->owned[axis], size = rbl_real_size(call->type);
    strip s = before_strips(call, a);
    const void *ones = rbl_new_ones(call, axis == 0 ? s.most_cols : s.rows);
    const rbl_entrywise_sum sum = rbl_new_entrywise_sum(call, lines, grid->shape[1 - axis]);
    if (call->status == RBL_OK)
        memset(sum.numbers, 0, lines * size);
    while (next_strip(call, &s))
        rbl_local_line_sums(call, RBL_UP, axis == 0 ? RBL_OP_N : RBL_OP_T, s.rows, s.cols, s.magnitudes, ones, true,
                            (char *)sum.numbers + (axis == 0 ? 0 : s.first * size));
    if (!rbl_agree(&grid->team))
        return INFINITY;

    rbl_team sharers = {call, RBL_UP, MPI_COMM_NULL, grid->place[1 - axis], grid->shape[1 - axis]};
    rbl_check_mpi(call, MPI_Comm_split(grid->team.comm, grid->place[axis], sharers.rank, &sharers.comm));
    if (sharers.comm != MPI_COMM_NULL) {
        rbl_add_entrywise(&sharers, &sum, lines);
        MPI_Comm_free(&sharers.comm);
    }
    return rbl_agree(&grid->team) ? largest_on_any_rank(&grid->team, sum.numbers, lines) : INFINITY;
}

static void check_arguments(const rbl_grid *grid, rbl_norm norm, int64_t m, int64_t n, rbl_distributed *a,
                            const void *result) {
    rbl_call *call = grid->team.call;
    rbl_check_norm(call, norm);
    if (norm == RBL_NORM_2)
        rbl_fail(call, RBL_NOT_SUPPORTED, "norm is RBL_NORM_2, which is not offered across ranks");
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_bind_distributed(grid, a, m, n, true);
    rbl_check_scalar_pointer(call, "result", result);
    rbl_place_rank(call, a->own.arrays[0] ? &a->own : NULL, NULL, NULL);
}

void rbl_mpi_interval_norm(rbl_call *call, rbl_norm norm, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                           int64_t ia, int64_t ja, const int *desca, void *result) {
    rbl_grid grid;
    if (!rbl_join_grid(&grid, call, 1, &desca))
        return;
    rbl_distributed a = RBL_DISTRIBUTED(RBL_ARGUMENT(A, 0, RBL_READ), a);
    if (call->status == RBL_OK)
        check_arguments(&grid, norm, m, n, &a, result);
    rbl_global_argument list[RBL_MOST_GLOBAL_ARGUMENTS] = {{"norm", norm}, {"m", m}, {"n", n}};
    if (!rbl_agree_on(&grid.team, 3 + rbl_list_global_arguments(call, &a, list + 3), list))
        return;
    double bound = 0;
    if (m > 0 && n > 0)
        bound =
            norm == RBL_NORM_FROBENIUS ? frobenius_norm(&grid, &a) : largest_line_sum(&grid, &a, norm == RBL_NORM_1);
    if (call->status != RBL_OK) /* all ranks already know of this failure */
        return;
    rbl_deliver_scalar(call, result, rbl_real_type(call->type), &bound);
    rbl_agree(&grid.team);
}
