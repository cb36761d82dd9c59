#include "interval/large/problem.h"

#include "arith/exact/finish.h"
#include "arith/exact/product/kernels.h"
#include "interval/large/methods.h"

#include "runtime/staging.h"

void *rbl_take_bytes(rbl_layout *layout, int64_t bytes) {
    return rbl_carve(layout->memory, &layout->used, (size_t)bytes);
}

rbl_interval_operand rbl_take_matrix(const rbl_call *call, rbl_layout *layout, int64_t rows, int64_t cols,
                                     int64_t members) {
    void *data = rbl_take_bytes(layout, rows * cols * members * rbl_element_size(call->type));
    const rbl_view view = {{data, rows * cols, false, 0}, 1, .column_step = rows};
    return (rbl_interval_operand){{view, view}, rows, cols, members, true, RBL_OP_N};
}

static rbl_product_side side_of(const rbl_interval_operand *x, int side) {
    const bool is_transposed = (x->op != RBL_OP_N) != side;
    const rbl_interval_view transposed = {rbl_transposed_view(x->ends.lo), rbl_transposed_view(x->ends.hi)};
    return (rbl_product_side){.lines = is_transposed ? x->cols : x->rows,
                              .ends = is_transposed ? transposed : x->ends,
                              .is_point = x->is_point,
                              .is_conjugated = x->op == RBL_OP_C};
}

static rbl_large_product bare_problem(const rbl_interval_product *p) {
    return (rbl_large_product){.k = rbl_terms_of(p),
                               .members = p->c.members,
                               .sides = {side_of(&p->a, 0), side_of(&p->b, 1)},
                               .c = p->c.ends,
                               .alpha = {p->alpha[0], p->alpha[1]},
                               .beta = {p->beta[0], p->beta[1]},
                               .is_first_round = true};
}

rbl_large_product rbl_large_problem(const rbl_call *call, const rbl_interval_product *p, rbl_layout *layout) {
    const int64_t rows = p->c.rows, cols = p->c.cols, members = p->c.members;
    rbl_large_product problem = bare_problem(p);
    problem.report = rbl_take_bytes(layout, sizeof *problem.report);
    for (rbl_product_side *side = problem.sides; side < problem.sides + 2; side++)
        side->surveys = rbl_take_bytes(layout, members * side->lines * (int64_t)sizeof *side->surveys);
    problem.states = rbl_take_bytes(layout, rows * cols * members);
    problem.sums.hi = rbl_take_matrix(call, layout, rows, cols, members).ends.lo;
    problem.sums.lo = rbl_take_matrix(call, layout, rows, cols, members).ends.lo;
    problem.radius = rbl_take_matrix(call, layout, rows, cols, members).ends.lo;
    return problem;
}

void rbl_survey_product(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem) {
    if (call->status == RBL_OK)
        rbl_large_kernels(call)->survey(call, problem);
    if (p->check && rbl_is_nonzero(p->beta)) {
        rbl_entrywise_problem check = rbl_problem_on(RBL_FORMULA_CHECK, &p->c, (rbl_interval_view){0});
        check.least_key = &problem->report->bad_entry_of_c;
        rbl_run_formula(call, &check);
    }
}

rbl_product_report rbl_read_report(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem) {
    rbl_product_report report = {.bad_entry_of_c = RBL_NO_FINDING};
    rbl_read_back(call, &report, problem->report, sizeof report);
    if (rbl_has_bad_entries(&report)) {
        rbl_check_product(call, p); /* this fails the call with a message that names the entry */
        rbl_fail(call, RBL_INVALID_ARGUMENT, "a factor has an entry that is no interval");
    }
    return report;
}

void rbl_finish_by_ends(rbl_call *call, const rbl_interval_product *p, rbl_large_product *problem) {
    rbl_multiply_ends(call, p, problem->radius, &(rbl_interval_operand){.ends = problem->sums});
    problem->ready |= RBL_END_PRODUCT;
    problem->is_first_round = false;
    if (call->status == RBL_OK)
        rbl_large_kernels(call)->finish(call, problem);
    rbl_wait(call);
}

/* Surveys one factor, and returns the union of its lines' traits. In a call that works in tiles, the CPU surveys a
   factor that is on the host. */
static unsigned long long traits_of_side(rbl_call *call, const rbl_interval_product *p, int side) {
    rbl_large_product problem = bare_problem(p);
    problem.sides[1 - side].lines = 0;
    const bool is_on_host = call->in_tiles && rbl_is_on_host(call, problem.sides[side].ends.lo.storage.data);
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_setting setting = is_on_host ? rbl_compute_on_cpu(call) : rbl_compute_as(call, call->type, call->mode);
    problem.report = rbl_temporary(call, sizeof *problem.report);
    rbl_survey_product(call, p, &problem);
    const rbl_product_report report = rbl_read_report(call, p, &problem);
    rbl_restore_setting(call, setting);
    rbl_release_to(call, mark);
    return report.traits[side];
}

const bool *rbl_choose_one_rounding(rbl_call *call, const rbl_interval_product *p) {
    bool *choices = rbl_may_round_once(call, p) ? rbl_host_temporary(call, (size_t)p->c.members) : NULL;
    for (int64_t member = 0; choices && member < p->c.members; member++) {
        const rbl_interval_product one = rbl_part_of_product(p, (rbl_range){member, member + 1},
                                                             (rbl_range){0, p->c.rows}, (rbl_range){0, p->c.cols});
        choices[member] = !(traits_of_side(call, &one, 0) & RBL_LINE_SHUNS_ONE_ROUNDING) &&
                          !(traits_of_side(call, &one, 1) & RBL_LINE_SHUNS_ONE_ROUNDING);
    }
    return choices;
}
