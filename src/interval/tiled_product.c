/* An interval product whose host operands go to the GPU in tiles of c, each with all its terms. */
#include "arith/exact/finish.h"
#include "interval/large/methods.h"
#include "interval/product_steps.h"
#include "runtime/tiles/job.h"

enum { FIRST_END_OF_C = 4 }; /* among the job's operands */

/* The workspace that a tile needs beside its operands, as a multiple of theirs. */
static const double spare_for_bytes = 2, spare_for_midpoints = 1.25;

/* Returns a, b or c. Each of them has two of the job's operands: its lower ends, and its upper ends unless it is a
   point. */
static rbl_interval_operand *operand_at(rbl_interval_product *product, int number) {
    return number == 0 ? &product->a : number == 1 ? &product->b : &product->c;
}

/* The axis along an operand's stored rows (dimension 0) or columns (dimension 1). */
static rbl_axis axis_of(const rbl_interval_operand *x, int number, int dimension) {
    static const rbl_axis axes[3][2] = {{RBL_ROWS, RBL_TERMS}, {RBL_TERMS, RBL_COLUMNS}, {RBL_ROWS, RBL_COLUMNS}};
    return axes[number][dimension != (x->op != RBL_OP_N)];
}

static void compute(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    rbl_interval_product part = *(const rbl_interval_product *)job->problem;
    part.whole_rows = job->extents[RBL_ROWS];
    part.whole_cols = job->extents[RBL_COLUMNS];
    if (part.rounds_once)
        part.rounds_once += tile->ranges[RBL_MEMBERS].begin;
    for (int i = 0; i < RBL_MOST_TILED; i++) {
        if (!job->operands[i].access)
            continue;
        rbl_interval_operand *x = operand_at(&part, i / 2);
        rbl_view *view = i % 2 ? &x->ends.hi : &x->ends.lo;
        x->rows = tile->sizes[axis_of(x, i / 2, 0)];
        x->cols = tile->sizes[axis_of(x, i / 2, 1)];
        x->members = tile->sizes[RBL_MEMBERS];
        rbl_move_view_to_tile(view, tile, i);
        if (x->cols == 1)
            view->column_step = x->rows;
        if (x->is_point)
            x->ends.hi = x->ends.lo;
    }
    rbl_multiply_intervals(call, &part);
}

void rbl_multiply_intervals_in_tiles(rbl_call *call, const rbl_interval_product *product) {
    rbl_check_product(call, product);
    rbl_interval_product whole = *product;
    whole.check = NULL;
    whole.whole_rows = whole.c.rows;
    whole.whole_cols = whole.c.cols;
    whole.rounds_once = rbl_choose_one_rounding(call, &whole);
    const int64_t k = rbl_is_nonzero(whole.alpha) ? rbl_as_applied(whole.a).cols : 0;
    const int64_t segments = k ? rbl_pieces(k, rbl_segment_for_ends(whole.c.rows * whole.c.cols, k)) : 0;
    rbl_tiled_job job = {.extents = {whole.c.members, whole.c.cols, whole.c.rows, rbl_max(k, 1)},
                         .compute = compute,
                         .problem = &whole,
                         /* Each entry has the two ends of its sum, a radius, and two ends for each segment. */
                         .scratch_bytes = (3 + 2 * segments) * rbl_element_size(call->type),
                         .spare = (whole.method == RBL_TIGHT && whole.a.is_point && whole.b.is_point) ||
                                          rbl_is_large_product(call, &whole)
                                      ? spare_for_bytes
                                      : spare_for_midpoints,
                         .flops = rbl_is_complex(call->type) ? 32 : 8,
                         .idle_entries = RBL_IDLE_IN_A_PRODUCT};
    for (int i = k ? 0 : FIRST_END_OF_C; i < RBL_MOST_TILED; i++) {
        const rbl_interval_operand *x = operand_at(&whole, i / 2);
        rbl_view view = i % 2 ? x->ends.hi : x->ends.lo;
        view.column_step = x->cols > 1 ? view.column_step : 0;
        const rbl_access access = x != &whole.c ? RBL_READ : rbl_is_nonzero(whole.beta) ? RBL_UPDATE : RBL_WRITE;
        if (i % 2 == 0 || !x->is_point)
            job.operands[i] = rbl_tiled_view(call, view, axis_of(x, i / 2, 0), axis_of(x, i / 2, 1), access);
    }
    rbl_run_tiles(call, &job);
}
