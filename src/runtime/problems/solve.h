/* The problems of the kernels that solve triangular systems. */
#ifndef RBL_RUNTIME_PROBLEMS_SOLVE_H
#define RBL_RUNTIME_PROBLEMS_SOLVE_H

#include "runtime/view.h"

/* Replaces x by the solution of a solution = x. a is a triangle of positive order n, in any storage. */
typedef struct {
    int64_t n;
    rbl_matrix a;
    rbl_vector x;
} rbl_solve_vector_problem;

/* The order of the diagonal blocks of trsm. A change here changes results. */
enum { RBL_SOLVE_BLOCK = 128 };

/* The same for many systems at once, where n is at most RBL_SOLVE_BLOCK and a is neither banded nor packed.
   Either x.increment or system_stride is 1. If alpha is zero the solutions are zeros, whatever a and x hold. */
typedef struct {
    rbl_solve_vector_problem first;
    int64_t systems, system_stride;
    rbl_scalar alpha;
    bool scales;       /* x is still to be multiplied by alpha */
    bool only_reserve; /* as for gemm */
} rbl_solve_block_problem;

/* Whether op(a) is lower triangular, so that the first unknown is found first. */
RBL_INLINE bool rbl_solves_forward(const rbl_matrix *a) {
    return (a->above == 0) != a->transposed;
}

#endif
