/* Products and solves for a call that has been checked and placed. Each runs in the way that the call needs: in tiles,
   rounded once, or by the plain kernel. */
#ifndef RBL_BLAS_PLACED_H
#define RBL_BLAS_PLACED_H

#include "blas/tiles/problems.h"

void rbl_run_matvec(rbl_call *call, rbl_matvec_problem *problem, const rbl_vector *upper);
void rbl_run_products(rbl_call *call, rbl_gemm_sequence sequence);

/* Runs one product through one of the two functions above. With `as_matvec`, b and c are single contiguous columns, and
   the product has the order of operations of gemv. `upper` is as in rbl_gemm_sequence. */
RBL_PRIVATE_API void rbl_multiply(rbl_call *call, rbl_gemm_problem *problem, const rbl_matrix *upper, bool as_matvec);

/* trsm, where b is m by n and not empty, and a is a triangle. */
RBL_PRIVATE_API void rbl_solve_triangular(rbl_call *call, rbl_side side, int64_t m, int64_t n, rbl_scalar alpha,
                                          rbl_matrix a, rbl_matrix b);

#endif
