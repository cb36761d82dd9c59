/* The entrywise formulas of intervals and enclosures, on the CPU. */
#include "arith/element.h"

#include "arith/interval/formulas.h"
#include "cpu/entrywise.h"

enum { ENTRIES_FOR_A_THREAD = 16384 };

RBL_INLINE void visit_rows(rbl_formula formula, const rbl_entrywise_problem *problem, int64_t member, int64_t j,
                           rbl_range rows) {
    const entry top = column_entry(problem, member, j);
    for (int64_t i = rows.begin; i < rows.end; i++) {
        const entry e = loaded_entry(top, i);
        visit_entry(formula, &e, member);
    }
}

static void visit_column(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    const rbl_entrywise_problem *restrict problem = shared;
    switch (problem->formula) {
#define OWN_LOOP(formula)                                                                                              \
    case formula:                                                                                                      \
        visit_rows(formula, problem, member, j, rows);                                                                 \
        break;
        HOT_FORMULAS(OWN_LOOP)
    default:
        visit_rows(problem->formula, problem, member, j, rows);
    }
}

static void run_formula(rbl_call *call, const rbl_entrywise_problem *problem) {
    rbl_for_each_entry(call, problem->domain, ENTRIES_FOR_A_THREAD, visit_column, problem);
}

void RBL_KERNEL(multiply_ends)(rbl_call *call, const rbl_end_product *product);

const rbl_interval_kernels RBL_KERNEL(interval) = {run_formula, RBL_KERNEL(multiply_ends)};
