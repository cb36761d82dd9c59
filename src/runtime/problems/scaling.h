/* The alpha and beta of "alpha (sum of products) + beta c". */
#ifndef RBL_RUNTIME_PROBLEMS_SCALING_H
#define RBL_RUNTIME_PROBLEMS_SCALING_H

#include "runtime/view.h"

/* Rounding up or down with a general complex alpha needs a third sum beside the two parts (papers/bounds.md,
   lemma 3). A second pass over the operands computes it. */
typedef enum { RBL_ONLY_PASS, RBL_FIRST_PASS, RBL_THIRD_SUM_PASS } rbl_pass;

typedef struct {
    rbl_scalar alpha, beta;
    rbl_pass pass;
} rbl_scaling;

#endif
