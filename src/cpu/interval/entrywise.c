/* The entrywise formulas of intervals and enclosures, on the CPU. */
#include "arith/element.h"

#include "arith/interval/formulas.h"
#include "cpu/entrywise.h"

enum { ENTRIES_FOR_A_THREAD = 16384 };

RBL_INLINE void visit_rows(rbl_formula formula, const rbl_entrywise_problem *restrict problem, int64_t member,
                           int64_t j, rbl_range rows) {
    const entry top = column_entry(problem, member, j);
    for (int64_t i = rows.begin; i < rows.end; i++) {
        const entry e = loaded_entry(top, i);
        visit_entry(formula, &e, member);
    }
}

#define DEFINE_OWN_LOOP(formula)                                                                                       \
    static void visit_##formula(const void *restrict problem, int64_t member, int64_t j, rbl_range rows) {             \
        visit_rows(formula, problem, member, j, rows);                                                                 \
    }
HOT_FORMULAS(DEFINE_OWN_LOOP)

static void visit_any(const void *restrict problem, int64_t member, int64_t j, rbl_range rows) {
    visit_rows(((const rbl_entrywise_problem *)problem)->formula, problem, member, j, rows);
}

static void run_formula(rbl_call *call, const rbl_entrywise_problem *problem) {
#define LIST_OWN_LOOP(formula) [formula] = visit_##formula,
    static rbl_column_formula *const own_loops[RBL_FORMULA_COUNT] = {HOT_FORMULAS(LIST_OWN_LOOP)};
    rbl_column_formula *const own = own_loops[problem->formula];
    rbl_for_each_entry(call, problem->domain, ENTRIES_FOR_A_THREAD, own ? own : visit_any, problem);
}

void RBL_KERNEL(multiply_ends)(rbl_call *call, const rbl_end_product *product);
void RBL_KERNEL(convolve_ends)(rbl_call *call, const rbl_end_convolution *convolution);

const rbl_interval_kernels RBL_KERNEL(interval) = {run_formula, RBL_KERNEL(multiply_ends), RBL_KERNEL(convolve_ends)};
