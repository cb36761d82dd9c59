/* The problems of the level 2 kernels. */
#ifndef RBL_RUNTIME_PROBLEMS_LEVEL2_H
#define RBL_RUNTIME_PROBLEMS_LEVEL2_H

#include "runtime/problems/scaling.h"

/* y = alpha op(a) x + beta y, for each member of a batch; arith/order/matvec.h gives the order of operations.
   a is m by n as stored, and has no unit diagonal. It is conjugated only if transposed. If it is symmetric or
   Hermitian, it is not transposed and there is one member.
   m and members are positive. If n is 0, a is dense and not transposed, and alpha is 0. y overlaps no input. */
typedef struct {
    int64_t m, n, members;
    rbl_scaling scaling;
    rbl_matrix a;
    rbl_vector x, y;
} rbl_matvec_problem;

/* a = alpha x y^T + a in the stored entries of the m by n matrix a; arith/order/rank_update.h gives the formula.
   Rank two adds alpha y x^T too, with conj(alpha) if a is Hermitian. m and n are positive. */
typedef struct {
    int64_t m, n;
    int rank;
    bool conjugates; /* the update has y^H in place of y^T */
    rbl_scalar alpha;
    rbl_vector x, y;
    rbl_matrix a;
} rbl_rank_update_problem;

#endif
