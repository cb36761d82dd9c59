/* How the sum of one entry of a matrix product is carried from one panel of terms to the next, in gemm's order. */
#ifndef RBL_ARITH_ORDER_PANEL_H
#define RBL_ARITH_ORDER_PANEL_H

#include "arith/order/gemm.h"
#include "arith/ranges.h"
#include "runtime/problems/panel.h"

RBL_INLINE rbl_range panel_terms(const rbl_panel_problem *problem, rbl_range rows, rbl_range cols) {
    return overlap(problem->terms, gemm_terms(&problem->panel, rows, cols));
}

RBL_INLINE element resume_chain(const rbl_panel_problem *problem, int64_t i, int64_t j) {
    return problem->starts_sum ? zero_element() : ((const element *)problem->chains)[i + j * problem->panel.m];
}

/* The chain after the panel's terms, as a plain loop. */
RBL_ROUNDED element panel_chain(const rbl_panel_problem *problem, int turns, int64_t i, int64_t j) {
    const rbl_matrix *a = &problem->panel.a, *b = &problem->panel.b;
    const rbl_range terms = panel_terms(problem, range_of(i, 1), range_of(j, 1));
    element chain = resume_chain(problem, i, j);
    for (int64_t l = terms.begin; l < terms.end; l++)
        chain = multiply_add(matrix_entry(a, member_of(&a->storage, 0), i, l),
                             turned(matrix_entry(b, member_of(&b->storage, 0), l, j), turns), chain);
    return chain;
}

RBL_ROUNDED void suspend_chain(const rbl_panel_problem *problem, const scaling_plan *plan, int64_t i, int64_t j,
                               element chain) {
    const int64_t at = i + j * problem->panel.m;
    element *chains = (element *)problem->chains, *totals = (element *)problem->totals;
    if (problem->ends_chain && totals)
        chain = element_add(problem->starts_sum ? zero_element() : totals[at], chain);
    if (problem->ends_sum) {
        gemm_store(&problem->panel.c, plan, member_of(&problem->panel.c.storage, 0), i, j, chain);
        return;
    }
    chains[at] = problem->ends_chain ? zero_element() : chain;
    if (totals && (problem->ends_chain || problem->starts_sum))
        totals[at] = problem->ends_chain ? chain : zero_element();
}

#endif
