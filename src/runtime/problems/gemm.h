/* The problem of the gemm kernel. */
#ifndef RBL_RUNTIME_PROBLEMS_GEMM_H
#define RBL_RUNTIME_PROBLEMS_GEMM_H

#include "runtime/problems/scaling.h"

/* c = alpha a b + beta c, for each member of a batch; arith/order/gemm.h gives the order of operations.
   m, n and members are positive. If k is 0, alpha is 0 too.
   At most one of a and b is symmetric, Hermitian or triangular, and then there is one member. None is banded or
   packed. Zeros by structure are no terms of a sum: they must not turn an infinity into a NaN.
   c is not transposed, and only its stored entries are touched. If it is Hermitian, its diagonal becomes real. */
typedef struct {
    int64_t m, n, k, members;
    int64_t segment; /* terms in each chain: k or more if k is not split, and otherwise a multiple of 64 */
    rbl_scaling scaling;
    rbl_matrix a, b, c;
    /* If this is set, the kernel computes nothing, and only takes enough scratch for this and any smaller problem. */
    bool only_reserve;
} rbl_gemm_problem;

#endif
