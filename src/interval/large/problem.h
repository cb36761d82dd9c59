/* The steps that both methods of large products share: laying out the kernels' problem, surveying, and finishing. */
#ifndef RBL_INTERVAL_LARGE_PROBLEM_H
#define RBL_INTERVAL_LARGE_PROBLEM_H

#include "interval/product_steps.h"
#include "runtime/problems/large_product.h"

/* A block of workspace that is handed out piece by piece. If `memory` is null, the functions only add up the bytes. */
typedef struct {
    void *memory;
    size_t used;
} rbl_layout;

void *rbl_take_bytes(rbl_layout *layout, int64_t bytes);

/* A point matrix with no gaps, as rbl_new_point gives it. */
rbl_interval_operand rbl_take_matrix(const rbl_call *call, rbl_layout *layout, int64_t rows, int64_t cols,
                                     int64_t members);

static inline const rbl_large_product_kernels *rbl_large_kernels(const rbl_call *call) {
    return call->backend->interval[call->type]->large_product;
}

/* The problem with its operands, report, surveys, sums, radius and states. */
rbl_large_product rbl_large_problem(const rbl_call *call, const rbl_interval_product *p, rbl_layout *layout);

/* Queues the survey, and with it the check of the entries if they are unchecked. */
void rbl_survey_product(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem);

/* Waits for the report, and fails the call if it tells of a bad entry. */
rbl_product_report rbl_read_report(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem);

/* The last round, for the entries that wait for their end points. */
void rbl_finish_by_ends(rbl_call *call, const rbl_interval_product *p, rbl_large_product *problem);

#endif
