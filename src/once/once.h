/* The replacement for each BLAS kernel when the mode has RBL_ONCE. Each takes a placed call and that kernel's
   problem. */
#ifndef RBL_ONCE_ONCE_H
#define RBL_ONCE_ONCE_H

#include "runtime/kernels.h"

void rbl_map_once(rbl_call *call, const rbl_map_problem *problem);
void rbl_matrix_map_once(rbl_call *call, const rbl_matrix_map_problem *problem);
void rbl_reduce_once(rbl_call *call, const rbl_reduce_problem *problem);
void rbl_rank_update_once(rbl_call *call, const rbl_rank_update_problem *problem);

/* Here the matrix may have a unit diagonal. */
void rbl_matvec_once(rbl_call *call, const rbl_matvec_problem *problem);

/* Rounds the problem once down into y, and once up into `upper`, which is a second y. */
void rbl_matvec_down_and_up(rbl_call *call, const rbl_matvec_problem *problem, rbl_vector upper);

/* Rounds the product once in the call's mode. If `more` is not null, its a b joins the exact sum, and all factors must
   be dense. */
void rbl_multiply_once(rbl_call *call, const rbl_gemm_problem *problem, const rbl_gemm_problem *more);

/* Rounds the problem once down into c, and once up into `upper`, which is a second c. */
void rbl_multiply_down_and_up(rbl_call *call, const rbl_gemm_problem *problem, const rbl_matrix *upper);

#endif
