/* Turns the matrices of a formula_call into an entrywise problem, and runs it rounding up. */
#include "enclose/formula.h"

#include "interval/operand.h"

/* Extends the problem's domain to the shape of x. Returns a view of x, in which a single row or column is repeated over
   that domain. */
static rbl_view take_operand(rbl_entrywise_problem *problem, bool *is_complex, const matrix *x) {
    if (!is_present(*x))
        return (rbl_view){0};
    problem->domain.rows = rbl_max(problem->domain.rows, x->rows);
    problem->domain.cols = rbl_max(problem->domain.cols, x->cols);
    *is_complex |= !x->view.is_real;
    rbl_view view = x->view;
    view.row_step = x->rows > 1 ? view.row_step : 0;
    view.column_step = x->cols > 1 ? view.column_step : 0;
    return view;
}

static bool run(rbl_call *call, const formula_call *f, int64_t below, int64_t above, bool searches) {
    rbl_entrywise_problem problem = {f->formula, .domain = {.members = 1, .below = below, .above = above},
                                     .a = {f->a[0], f->a[1]}, .b = {f->b[0], f->b[1]},
                                     .requirement = RBL_REQUIRE_BOUNDED};
    const interval_matrix *const operands[] = {&f->x, &f->y, &f->z};
    rbl_interval_view *const views[] = {&problem.x, &problem.y, &problem.z};
    bool is_complex = false, found = false;
    for (int i = 0; i < 3; i++) {
        views[i]->lo = take_operand(&problem, &is_complex, &operands[i]->lower);
        views[i]->hi = take_operand(&problem, &is_complex, &operands[i]->upper);
    }
    const rbl_setting setting = rbl_compute_as(call, is_complex ? RBL_TYPE_Z : RBL_TYPE_D, RBL_UP);
    if (searches)
        found = rbl_finds_any(call, &problem);
    else
        rbl_run_formula(call, &problem);
    rbl_restore_setting(call, setting);
    return found;
}

void run_formula(rbl_call *call, const formula_call *f) {
    run(call, f, RBL_NO_BAND, RBL_NO_BAND, false);
}

void run_formula_in_band(rbl_call *call, const formula_call *f, int64_t below, int64_t above) {
    run(call, f, below, above, false);
}

bool formula_finds_any(rbl_call *call, const formula_call *f) {
    return run(call, f, RBL_NO_BAND, RBL_NO_BAND, true);
}
