/* Sparse products in the call's mode, on the CPU. */
#include "arith/sparse/points.h"

#include "cpu/sparse/columns.h"
#include "cpu/sparse/rows.h"

/* The usual case has a loop of its own for each width of index. The assignments change no value, but let the compiler
   treat those fields as constants. */
static bool multiply_block(const rbl_sparse_product *p, int64_t j, rbl_range rows) {
    sparse_plan plan = plan_for(p, j);
    rbl_sparse a = p->a;
    scaling_plan *scaling = &plan.scaling;
    if (plan.x_step != 1 || has_signs(&plan) || !scaling->has_sum)
        return multiply_rows(plan, a, rows);
    plan.x_step = 1;
    plan.conjugates_a = plan.conjugates_x = false;
    scaling->turns = 0;
    scaling->has_sum = scaling->writes_c = true;
    if (a.is_wide) {
        a.is_wide = true;
        return multiply_rows(plan, a, rows);
    }
    a.is_wide = false;
    return multiply_rows(plan, a, rows);
}

bool RBL_KERNEL(sparse_points)(rbl_call *call, const rbl_sparse_product *p) {
    if (p->transposes_a)
        return multiply_transposed(call, p);
    multiply_sparse(call, p);
    return true;
}
