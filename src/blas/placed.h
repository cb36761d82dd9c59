/* Level 3 work for a call that has been checked and placed, in whichever way it asks: in tiles, rounded once, or plain.
 */
#ifndef RBL_BLAS_PLACED_H
#define RBL_BLAS_PLACED_H

#include "blas/tiles/problems.h"

void rbl_run_products(rbl_call *call, rbl_gemm_sequence sequence);

/* trsm, where b is m by n and not empty, and a is a triangle. */
RBL_PRIVATE_API void rbl_solve_triangular(rbl_call *call, rbl_side side, int64_t m, int64_t n, rbl_scalar alpha,
                                          rbl_matrix a, rbl_matrix b);

#endif
