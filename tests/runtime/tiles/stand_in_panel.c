/* The stand-in's panel kernel, for the type being compiled. */
#include "arith/element.h"
#include "arith/order/panel.h"
#include "stand_in.h"

void RBL_KERNEL(panel)(rbl_call *call, const rbl_panel_problem *problem) {
    (void)call;
    stand_in.panels++;
    const scaling_plan plan = plan_scaling(&problem->panel.scaling);
    for (int64_t j = 0; j < problem->panel.n && plan.writes_c; j++)
        for (int64_t i = 0; i < problem->panel.m; i++)
            suspend_chain(problem, &plan, i, j, plan.has_sum ? panel_chain(problem, plan.turns, i, j) : zero_element());
}
