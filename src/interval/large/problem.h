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

/* Takes a point matrix from the layout. Like a matrix from rbl_new_point, it has no gaps between its columns. */
rbl_interval_operand rbl_take_matrix(const rbl_call *call, rbl_layout *layout, int64_t rows, int64_t cols,
                                     int64_t members);

static inline const rbl_large_product_kernels *rbl_large_kernels(const rbl_call *call) {
    return call->backend->interval[call->type]->large_product;
}

/* Describes the product for the kernels, and takes its report, surveys, sums, radius and states from the layout. */
rbl_large_product rbl_large_problem(const rbl_call *call, const rbl_interval_product *p, rbl_layout *layout);

/* Queues the survey, a first pass over both factors. It also checks their entries, unless that was done already. */
void rbl_survey_product(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem);

/* Waits for the survey's report, and fails the call if a factor has an entry that is no valid interval. */
rbl_product_report rbl_read_report(rbl_call *call, const rbl_interval_product *p, const rbl_large_product *problem);

/* Finishes the entries that the faster methods left open. It multiplies the factors' endpoints, takes those entries
   from that product, and waits for the result. */
void rbl_finish_by_ends(rbl_call *call, const rbl_interval_product *p, rbl_large_product *problem);

#endif
