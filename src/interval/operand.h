/* The interval operands of a placed call, and the entrywise formulas on them. On the CPU the call must be rounding up.
   After a failure each function does nothing. */
#ifndef RBL_INTERVAL_OPERAND_H
#define RBL_INTERVAL_OPERAND_H

#include "runtime/arguments.h"

/* Each member is rows by cols as stored. A vector is one column. */
typedef struct {
    rbl_interval_view ends;
    int64_t rows, cols, members;
    bool is_point;
    rbl_op op; /* of a factor */
} rbl_interval_operand;

/* A point matrix in a new temporary, with no gaps. */
RBL_PRIVATE_API rbl_interval_operand rbl_new_point(rbl_call *call, int64_t rows, int64_t cols, int64_t members,
                                                   bool is_real);

/* An interval matrix of the shape of x, in two new temporaries. */
rbl_interval_operand rbl_new_interval(rbl_call *call, const rbl_interval_operand *x);

/* op(x) as an untransposed operand, by swapping its steps. It is not conjugated. */
rbl_interval_operand rbl_as_applied(rbl_interval_operand x);

/* The problem that applies a formula to every entry of x, and writes z. rbl_apply makes and runs that problem. */
rbl_entrywise_problem rbl_problem_on(rbl_formula formula, const rbl_interval_operand *x, rbl_interval_view z);
RBL_PRIVATE_API void rbl_run_formula(rbl_call *call, const rbl_entrywise_problem *problem);
void rbl_apply(rbl_call *call, rbl_formula formula, const rbl_interval_operand *x, rbl_interval_view z);

/* Runs some problems, waits, and gives the key of each one's first finding, or RBL_NO_FINDING. */
void rbl_search(rbl_call *call, const rbl_entrywise_problem *problems, int count, rbl_finding_key *keys);
RBL_PRIVATE_API bool rbl_finds_any(rbl_call *call, const rbl_entrywise_problem *problem);

#endif
