/* What stands in for each BLAS kernel when the mode has RBL_ONCE. Each takes a placed call and that kernel's problem.
 */
#ifndef RBL_ONCE_ONCE_H
#define RBL_ONCE_ONCE_H

#include "runtime/kernels.h"

void rbl_map_once(rbl_call *call, const rbl_map_problem *problem);
void rbl_matrix_map_once(rbl_call *call, const rbl_matrix_map_problem *problem);
void rbl_reduce_once(rbl_call *call, const rbl_reduce_problem *problem);
void rbl_rank_update_once(rbl_call *call, const rbl_rank_update_problem *problem);

/* Here the matrix may have a unit diagonal. */
void rbl_matvec_once(rbl_call *call, const rbl_matvec_problem *problem);

/* The problem rounded once down, and the same with `upper` for y rounded once up. */
void rbl_matvec_down_and_up(rbl_call *call, const rbl_matvec_problem *problem, rbl_vector upper);

/* The problem, rounded once in the call's mode. If `more` is not null, its a b is part of the sum; both are dense. */
void rbl_multiply_once(rbl_call *call, const rbl_gemm_problem *problem, const rbl_gemm_problem *more);

/* The problem rounded once down, and the same with `upper` for c rounded once up. */
void rbl_multiply_down_and_up(rbl_call *call, const rbl_gemm_problem *problem, const rbl_matrix *upper);

#endif
