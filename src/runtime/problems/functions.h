/* The problem of the kernel of elementary functions, which only rounds up. */
#ifndef RBL_RUNTIME_PROBLEMS_FUNCTIONS_H
#define RBL_RUNTIME_PROBLEMS_FUNCTIONS_H

#include "runtime/problems/entrywise.h"

typedef enum {
    RBL_FUNCTION_EXP, /* these three may be complex */
    RBL_FUNCTION_LOG,
    RBL_FUNCTION_POWN,
    RBL_FUNCTION_EXPM1,
    RBL_FUNCTION_LOG1P,
    RBL_FUNCTION_SIN,
    RBL_FUNCTION_COS,
    RBL_FUNCTION_TAN,
    RBL_FUNCTION_ASIN,
    RBL_FUNCTION_ACOS,
    RBL_FUNCTION_ATAN,
    RBL_FUNCTION_SINH,
    RBL_FUNCTION_COSH,
    RBL_FUNCTION_TANH,
    RBL_FUNCTION_ATAN2, /* these two take y as well */
    RBL_FUNCTION_POW,
    RBL_FUNCTION_COUNT
} rbl_function;

/* z encloses function(x), or function(x, y). The three are vectors of n > 0 entries, and z may be x or y. Every entry
   has passed the check of the function's domain. */
typedef struct {
    rbl_function function;
    rbl_type type;
    int64_t n;
    rbl_interval_view x, y, z;
    int64_t exponent; /* of RBL_FUNCTION_POWN */
} rbl_function_problem;

typedef void rbl_function_kernel(rbl_call *call, const rbl_function_problem *problem);

#endif
