/* RBL_TIGHT on a large product: each end of each part is one real product of pieces (I21, I22). */
#include "interval/large/methods.h"
#include "interval/large/problem.h"

/* Columns of pieces start on a cache line. The padding keeps their distance from being a power of two, which would
   cause cache conflicts. */
enum { PIECE_GRANULE = 32, PIECE_PADDING = 16 };

static int64_t pieces_of_a_line(const rbl_call *call, const rbl_large_product *problem) {
    return problem->k * rbl_part_count(call->type) * rbl_pieces_of_a_term(problem);
}

static rbl_view take_pieces(const rbl_call *call, rbl_layout *layout, int64_t rows, int64_t cols, int64_t members) {
    const int64_t step = rbl_round_up(rows, PIECE_GRANULE) + PIECE_PADDING;
    void *data = rbl_take_bytes(layout, step * cols * members * rbl_real_size(call->type));
    return (rbl_view){{data, step * cols, false, 0}, 1, step, .is_real = true};
}

static rbl_large_product lay_out(const rbl_call *call, const rbl_interval_product *p, rbl_layout *layout) {
    rbl_large_product problem = rbl_large_problem(call, p, layout);
    const int64_t pieces = pieces_of_a_line(call, &problem), members = problem.members;
    problem.sides[0].pieces = take_pieces(call, layout, p->c.rows, pieces, members);
    problem.sides[1].pieces = take_pieces(call, layout, pieces, p->c.cols, members);
    problem.list_size = 1 + problem.k * rbl_part_count(call->type) / RBL_SELDOM;
    problem.lists = rbl_take_bytes(layout, members * p->c.cols * problem.list_size * (int64_t)sizeof *problem.lists);
    return problem;
}

static size_t workspace(const rbl_call *call, const rbl_interval_product *p) {
    rbl_layout layout = {0};
    lay_out(call, p, &layout);
    return layout.used;
}

/* Whether the splitting would leave so many entries to the end points that it only wastes time. It is true only if no
   entry could be corrected (I22), so skipping the splitting changes no bits. */
static bool is_futile(const rbl_large_product *problem, const rbl_product_report *report) {
    const double most_overlaps = 1.0 / 64; /* for each entry */
    const unsigned long long both = report->traits[0] & report->traits[1],
                             either = report->traits[0] | report->traits[1];
    double overlaps = 1 / (double)problem->k;
    for (int side = 0; side < 2; side++)
        overlaps *= (double)report->straddling[side] / (double)(problem->sides[side].lines * problem->members);
    const bool may_correct = (both & RBL_LINE_SELDOM_HOLDS_ZERO) && (either & RBL_LINE_IS_WIDE_IN_NORM);
    return !(both & RBL_LINE_IS_BOUNDED) || (!may_correct && overlaps > most_overlaps);
}

/* Multiplies the pieces for one end. k is not split, so that each entry has the order of operations of the end
   points. */
static void multiply_pieces(rbl_call *call, const rbl_large_product *problem, rbl_product_end end) {
    const rbl_type type = rbl_real_type(call->type);
    const int64_t rows = problem->sides[0].lines, cols = problem->sides[1].lines, k = pieces_of_a_line(call, problem);
    rbl_view sums = end.is_lower ? problem->sums.lo : problem->sums.hi;
    sums.storage.member_stride *= rbl_part_count(call->type);
    sums.storage.offset = end.part * rows * cols;
    if (call->status == RBL_OK)
        rbl_large_kernels(call)->split_right(call, problem, end);
    const rbl_gemm_problem product = {.m = rows,
                                      .n = cols,
                                      .k = k,
                                      .members = problem->members,
                                      .segment = k,
                                      .scaling = {rbl_constant(type, 1), rbl_constant(type, 0), RBL_ONLY_PASS},
                                      .a = rbl_blas_matrix_at(&problem->sides[0].pieces, RBL_OP_N),
                                      .b = rbl_blas_matrix_at(&problem->sides[1].pieces, RBL_OP_N),
                                      .c = rbl_blas_matrix_at(&sums, RBL_OP_N)};
    rbl_run_upward(call, type, product, false);
}

static void multiply(rbl_call *call, const rbl_interval_product *p, void *memory) {
    const rbl_large_product_kernels *kernels = rbl_large_kernels(call);
    rbl_large_product problem = lay_out(call, p, &(rbl_layout){.memory = memory});
    rbl_survey_product(call, p, &problem);
    const rbl_product_report report = rbl_read_report(call, p, &problem);
    if (call->status != RBL_OK)
        return;
    if (is_futile(&problem, &report)) {
        rbl_multiply_ends(call, p, (rbl_view){0}, &(rbl_interval_operand){.ends = problem.sums});
        rbl_combine(call, p->alpha, &problem.sums, p->beta, &p->c, p->c.ends);
        rbl_wait(call);
        return;
    }
    kernels->split_left(call, &problem);
    for (int end = 0; end < 2 * rbl_part_count(call->type); end++)
        multiply_pieces(call, &problem, (rbl_product_end){end / 2, end % 2});
    if (call->status == RBL_OK)
        kernels->finish_split(call, &problem);
    if (rbl_read_report(call, p, &problem).wanted)
        rbl_finish_by_ends(call, p, &problem);
}

const rbl_large_method rbl_method_of_signs = {workspace, multiply};
