/* The problem of the kernels that model a tensor core. */
#ifndef RBL_ARITH_FORMATS_TENSOR_CORE_PROBLEM_H
#define RBL_ARITH_FORMATS_TENSOR_CORE_PROBLEM_H

#include "arith/formats/rounder.h"

enum {
    RBL_MOST_BLOCK = 32,
    RBL_MOST_ALIGNMENT_BITS = 44, /* so that the sum of a block is exact in binary64 */
    RBL_LEAST_FLOOR = -300        /* no product is this small, so a lower floor changes nothing */
};

/* c += a b^T. All sizes are positive, and every entry is a number of its format. */
typedef struct rbl_tensor_core_problem {
    rbl_type type;
    int block;
    double floor, least_normal_input; /* powers of two */
    /* When terms are aligned to a power of two, the last bit that survives is the ulp of this times that power. */
    double shift;
    rbl_rounder accumulator;
    int64_t m, n, k;
    rbl_view a, b, c;
} rbl_tensor_core_problem;

#endif
