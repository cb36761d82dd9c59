/* The problem of the panel kernel, which serves a gemm whose k is cut into tiles. */
#ifndef RBL_RUNTIME_PROBLEMS_PANEL_H
#define RBL_RUNTIME_PROBLEMS_PANEL_H

#include "runtime/call.h"
#include "runtime/problems/gemm.h"

/* Some terms of a product whose factors reach the GPU one panel at a time. Between panels the partial sums are kept in
   two m by n matrices with no gaps, so that the whole product has the order of operations of arith/order/gemm.h. */
typedef struct {
    rbl_gemm_problem panel; /* one member; its segment plays no part */
    rbl_range terms;        /* of the panel: all in one segment of the whole, and perhaps none */
    bool starts_sum, ends_chain, ends_sum;
    void *chains, *totals; /* the segment in progress, and the sum of those before it, or null if k is not split */
} rbl_panel_problem;

typedef void rbl_panel_kernel(rbl_call *call, const rbl_panel_problem *problem);

#endif
