/* Products of a sparse matrix and a dense one, in a placed call. Each checks the indices, and frees its workspace
   before it returns. After a failure each does nothing. */
#ifndef RBL_SPARSE_PRODUCT_H
#define RBL_SPARSE_PRODUCT_H

#include "sparse/matrix.h"

/* y = alpha op(a) op(x) + beta y. The values of a and x are in the call's type. */
typedef struct {
    rbl_op op;
    rbl_sparse a;
    rbl_interval_operand x, y;
    rbl_scalar alpha, beta;
} rbl_sparse_operands;

/* Multiplies points, in the call's mode. It uses only the operands' lower ends. */
RBL_PRIVATE_API void rbl_multiply_sparse(rbl_call *call, bool once, const rbl_sparse_operands *operands);

/* Encloses a sparse product. The call must round up, and the entries must have passed rbl_check_entries. If the method
   is RBL_TIGHT and both factors are points, each end of the result is rounded once. That one rounding also covers
   beta y, provided that beta is real and not negative. */
RBL_PRIVATE_API void rbl_multiply_sparse_intervals(rbl_call *call, rbl_method method,
                                                   const rbl_sparse_operands *operands);

#endif
