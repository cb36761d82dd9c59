#include "interval/product_steps.h"

#include "arith/exact/finish.h"
#include "arith/order/gemm_split.h"
#include "blas/placed.h"

rbl_matrix rbl_blas_matrix_at(const rbl_view *view, rbl_op op) {
    return rbl_dense_matrix(view->storage, view->column_step, op);
}

static rbl_gemm_problem problem_of(rbl_type type, int sign, const rbl_interval_operand *a,
                                   const rbl_interval_operand *b, bool adds, const rbl_view *c, int64_t whole_rows,
                                   int64_t whole_cols) {
    const rbl_interval_operand left = rbl_as_applied(*a);
    return (rbl_gemm_problem){.m = left.rows,
                              .n = rbl_as_applied(*b).cols,
                              .k = left.cols,
                              .members = a->members,
                              .segment = rbl_gemm_segment(whole_rows, whole_cols, left.cols),
                              .scaling = {rbl_constant(type, sign), rbl_constant(type, adds), RBL_ONLY_PASS},
                              .a = rbl_blas_matrix_at(&a->ends.lo, a->op),
                              .b = rbl_blas_matrix_at(&b->ends.lo, b->op),
                              .c = rbl_blas_matrix_at(c, RBL_OP_N)};
}

void rbl_run_upward(rbl_call *call, rbl_type type, rbl_gemm_problem problem, bool as_matvec) {
    const rbl_setting setting = rbl_compute_as(call, type, RBL_UP);
    rbl_multiply(call, &problem, NULL, as_matvec);
    rbl_restore_setting(call, setting);
}

/* The product may be a tile of one with more rows and columns. */
static void multiply_upward(rbl_call *call, rbl_type type, int sign, const rbl_interval_operand *a,
                            const rbl_interval_operand *b, bool adds, const rbl_view *c, int64_t whole_rows,
                            int64_t whole_cols) {
    rbl_run_upward(call, type, problem_of(type, sign, a, b, adds, c, whole_rows, whole_cols),
                   whole_cols == 1 && b->op == RBL_OP_N);
}

void rbl_multiply_upward(rbl_call *call, rbl_type type, int sign, const rbl_interval_operand *a,
                         const rbl_interval_operand *b, bool adds, const rbl_view *c) {
    multiply_upward(call, type, sign, a, b, adds, c, rbl_as_applied(*a).rows, rbl_as_applied(*b).cols);
}

void rbl_combine(rbl_call *call, const double *a, const rbl_interval_view *x, const double *b,
                 const rbl_interval_operand *y, rbl_interval_view z) {
    const rbl_interval_view absent = {0};
    const rbl_entrywise_problem problem = {RBL_FORMULA_COMBINE,
                                           rbl_whole_domain(y->rows, y->cols, y->members),
                                           .x = rbl_is_nonzero(a) ? *x : absent,
                                           .y = rbl_is_nonzero(b) ? y->ends : absent,
                                           .z = z,
                                           .a = {a[0], a[1]},
                                           .b = {b[0], b[1]}};
    rbl_run_formula(call, &problem);
}

/* Splits k where the output is too small to fill a GPU. */
int64_t rbl_segment_for_ends(int64_t entries, int64_t k) {
    const int64_t enough_sums = 65536, most_segments = 1024, shortest = 64;
    return rbl_pieces(k, rbl_max(1, rbl_min(rbl_min(enough_sums / entries, most_segments), k / shortest)));
}

void rbl_multiply_ends(rbl_call *call, const rbl_interval_product *p, rbl_view radius,
                       const rbl_interval_operand *sums) {
    const rbl_interval_operand a = rbl_as_applied(p->a), b = rbl_as_applied(p->b);
    const int64_t entries = a.rows * b.cols, segment = rbl_segment_for_ends(p->whole_rows * p->whole_cols, a.cols);
    const int64_t segments = rbl_pieces(a.cols, segment);
    const rbl_interval_operand stack = {.rows = a.rows, .cols = b.cols * segments, .members = a.members};
    const rbl_interval_view partial = segments > 1 ? rbl_new_interval(call, &stack).ends : sums->ends;
    const rbl_end_product product = {.m = a.rows,
                                     .n = b.cols,
                                     .k = a.cols,
                                     .members = a.members,
                                     .segment = segment,
                                     .segments = segments,
                                     .sums_step = entries,
                                     .a = a.ends,
                                     .b = b.ends,
                                     .sums = partial,
                                     .a_is_conjugated = p->a.op == RBL_OP_C,
                                     .b_is_conjugated = p->b.op == RBL_OP_C,
                                     .radius = radius};
    if (call->status == RBL_OK)
        call->backend->interval[call->type]->multiply_ends(call, &product);
    if (segments > 1)
        rbl_run_formula(call, &(rbl_entrywise_problem){
                                  RBL_FORMULA_SUM_SEGMENTS, rbl_whole_domain(a.rows, b.cols, a.members), partial,
                                  .y.lo = radius, .z = sums->ends, .segments = segments, .sums_step = entries});
}

rbl_interval_operand rbl_apply_to_buffer(rbl_call *call, rbl_formula op, rbl_interval_operand x,
                                         const rbl_interval_operand *buffer, bool with_swapped_parts) {
    const int64_t copies = with_swapped_parts ? 2 : 1;
    rbl_interval_view z = {.lo = {buffer->ends.lo.storage, 1, .column_step = x.rows * copies}};
    if (with_swapped_parts) {
        z.hi = z.lo;
        z.hi.storage.offset = x.rows;
    }
    rbl_apply(call, op, &x, z);
    z.lo.column_step = x.rows;
    return (rbl_interval_operand){{z.lo, z.lo}, x.rows, x.cols * copies, x.members, true, x.op};
}

bool rbl_is_blas_operand(const rbl_interval_operand *x) {
    return x->is_point && x->ends.lo.row_step == 1;
}

rbl_interval_operand rbl_new_buffer(rbl_call *call, const rbl_interval_operand *x, int64_t copies) {
    return rbl_new_point(call, x->rows, x->cols * copies, x->members, false);
}

/* A complex view with no gaps, as a real one with twice the rows. */
static rbl_interval_operand as_real(rbl_interval_operand x) {
    x.rows *= 2;
    x.ends.lo.column_step *= 2;
    x.ends.lo.storage.member_stride *= 2;
    return x;
}

/* Adds one of the two terms of the radius (I8). For complex factors, that term is a real product with twice the rows
   and twice the terms. */
static void add_radius_term(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work,
                            rbl_formula of_a, rbl_formula of_b, bool adds) {
    const bool has_parts = rbl_is_complex(call->type);
    rbl_interval_operand a = rbl_apply_to_buffer(call, of_a, p->a, &work->for_a, has_parts);
    rbl_interval_operand b =
        rbl_apply_to_buffer(call, of_b, has_parts ? rbl_as_applied(p->b) : p->b, &work->for_b, false);
    rbl_interval_operand radius = work->radius;
    if (has_parts) {
        a = as_real(a);
        b = as_real(b);
        radius = as_real(radius);
    }
    multiply_upward(call, rbl_real_type(call->type), 1, &a, &b, adds, &radius.ends.lo,
                    p->whole_rows * (has_parts ? 2 : 1), p->whole_cols);
}

void rbl_multiply_radii(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work) {
    if (!p->b.is_point)
        add_radius_term(call, p, work, RBL_FORMULA_MIDPOINT_ABS, RBL_FORMULA_RADIUS, false);
    if (!p->a.is_point)
        add_radius_term(call, p, work, RBL_FORMULA_RADIUS, RBL_FORMULA_PART_MAGNITUDE, !p->b.is_point);
}

void rbl_reserve_for_radii(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work) {
    const int64_t parts = rbl_part_count(call->type);
    const rbl_type type = rbl_real_type(call->type);
    rbl_interval_operand a = work->for_a;
    a.rows = p->c.rows * parts;
    a.cols = rbl_terms_of(p) * parts;
    rbl_interval_operand b = work->for_b;
    b.cols = p->c.cols;
    rbl_gemm_problem problem =
        problem_of(type, 1, &a, &b, false, &work->radius.ends.lo, p->whole_rows * parts, p->whole_cols);
    problem.only_reserve = true;
    rbl_run_upward(call, type, problem, false);
}

static rbl_interval_operand midpoints_in(const rbl_interval_operand *x, const rbl_interval_operand *buffer) {
    const rbl_view view = {buffer->ends.lo.storage, 1, .column_step = x->rows};
    return rbl_is_blas_operand(x) ? *x
                                  : (rbl_interval_operand){{view, view}, x->rows, x->cols, x->members, true, x->op};
}

void rbl_write_midpoints(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work) {
    if (!rbl_is_blas_operand(&p->a))
        rbl_apply_to_buffer(call, RBL_FORMULA_MIDPOINT, p->a, &work->for_a, false);
    if (!rbl_is_blas_operand(&p->b))
        rbl_apply_to_buffer(call, RBL_FORMULA_MIDPOINT, p->b, &work->for_b, false);
}

rbl_gemm_problem rbl_midpoint_problem(const rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work,
                                      int sign, const rbl_view *c) {
    const rbl_interval_operand a = midpoints_in(&p->a, &work->for_a), b = midpoints_in(&p->b, &work->for_b);
    return problem_of(call->type, sign, &a, &b, false, c, p->whole_rows, p->whole_cols);
}

void rbl_multiply_midpoints(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work, int sign,
                            const rbl_view *c) {
    rbl_run_upward(call, call->type, rbl_midpoint_problem(call, p, work, sign, c),
                   p->whole_cols == 1 && p->b.op == RBL_OP_N);
}
