/* The back-end table: the kernels of one type and one variant. */
#ifndef RBL_RUNTIME_KERNELS_H
#define RBL_RUNTIME_KERNELS_H

#include "runtime/call.h"

/* Each kernel is void NAME(rbl_call *, const rbl_NAME_problem *), and is written once for each back end. A CPU
   kernel starts in the call's mode; a GPU kernel only queues work. Failures go to rbl_fail. */

/* level 1 and entrywise */
#include "runtime/problems/vector.h"
#define RBL_VECTOR_KERNELS(X) X(map) X(matrix_map) X(reduce) X(find_rotation)

/* level 2 */
#include "runtime/problems/level2.h"
#define RBL_LEVEL2_KERNELS(X) X(matvec) X(rank_update)

/* triangular solves */
#include "runtime/problems/solve.h"
#define RBL_SOLVE_KERNELS(X) X(solve_vector) X(solve_block)

/* level 3 */
#include "runtime/problems/gemm.h"
#define RBL_LEVEL3_KERNELS(X) X(gemm)

#define RBL_ALL_KERNELS(X) RBL_VECTOR_KERNELS(X) RBL_LEVEL2_KERNELS(X) RBL_SOLVE_KERNELS(X) RBL_LEVEL3_KERNELS(X)

#define RBL_KERNEL_SLOT(name) void (*name)(rbl_call *, const rbl_##name##_problem *); // NOLINT(*-parentheses)
struct rbl_kernels {
    RBL_ALL_KERNELS(RBL_KERNEL_SLOT)
};

/* Declares a variant's tables, and lists them by type. */
#define RBL_DECLARE_TABLES(variant)                                                                                    \
    extern const rbl_kernels rbl_kernels_s_##variant, rbl_kernels_d_##variant, rbl_kernels_c_##variant,                \
        rbl_kernels_z_##variant
#define RBL_TABLES(variant)                                                                                            \
    { &rbl_kernels_s_##variant, &rbl_kernels_d_##variant, &rbl_kernels_c_##variant, &rbl_kernels_z_##variant }

#endif
