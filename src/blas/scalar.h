/* The body of every scalar function: the CPU's map kernel on one entry. */
#ifndef RBL_BLAS_SCALAR_H
#define RBL_BLAS_SCALAR_H

#include "runtime/problems/vector.h"

typedef struct {
    const char *function;
    rbl_round mode;
    rbl_map_op op;
    rbl_type type, result_type;
    int input_count;
    const void *inputs[3];
} rbl_scalar_operation;

/* After a failure the result is NaN. */
rbl_status rbl_evaluate(const rbl_scalar_operation *operation, void *result);

#endif
