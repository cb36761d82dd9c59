/* The elementary functions of intervals, on the CPU. */
#include "arith/element.h"

#include "arith/functions/entries.h"
#include "cpu/entrywise.h"

enum { ENTRIES_FOR_A_THREAD = 4096 };

rbl_column_formula RBL_UNTYPED_KERNEL(hot_functions);

static void visit_rows(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    for (int64_t i = rows.begin; i < rows.end; i++)
        apply_other_function(problem, i);
}

void RBL_UNTYPED_KERNEL(functions)(rbl_call *call, const rbl_function_problem *problem) {
    rbl_for_each_entry(call, rbl_whole_domain(problem->n, 1, 1), ENTRIES_FOR_A_THREAD,
                       is_hot(problem) ? RBL_UNTYPED_KERNEL(hot_functions) : visit_rows, problem);
}
