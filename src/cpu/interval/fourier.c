/* The steps of a Fourier transform, on the CPU. */
#include "arith/element.h"

#include "arith/fourier/steps.h"
#include "cpu/entrywise.h"

enum { ENTRIES_FOR_A_THREAD = 4096 };

rbl_column_formula RBL_UNTYPED_KERNEL(fourier_pass);

static void visit_rows(const void *restrict problem, int64_t member, int64_t column, rbl_range rows) {
    for (int64_t i = rows.begin; i < rows.end; i++)
        apply_fourier_step(problem, member, i, column);
}

void RBL_UNTYPED_KERNEL(fourier)(rbl_call *call, const rbl_fourier_problem *problem) {
    rbl_for_each_entry(call, problem->domain, ENTRIES_FOR_A_THREAD,
                       problem->step == RBL_FOURIER_PASS ? RBL_UNTYPED_KERNEL(fourier_pass) : visit_rows, problem);
}
