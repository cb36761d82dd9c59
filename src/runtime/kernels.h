/* The BLAS kernels of one type and one variant. */
#ifndef RBL_RUNTIME_KERNELS_H
#define RBL_RUNTIME_KERNELS_H

#include "runtime/call.h"
#include "runtime/problems/convolution.h"
#include "runtime/problems/gemm.h"
#include "runtime/problems/level2.h"
#include "runtime/problems/solve.h"
#include "runtime/problems/vector.h"

/* Each is void NAME(rbl_call *, const rbl_NAME_problem *), and is written once for each back end. */
#define RBL_ALL_KERNELS(X)                                                                                             \
    X(map)                                                                                                             \
    X(matrix_map) X(reduce) X(find_rotation) X(matvec) X(rank_update) X(solve_vector) X(solve_block) X(gemm) X(convolve)

#define RBL_KERNEL_SLOT(name) void (*name)(rbl_call *, const rbl_##name##_problem *); // NOLINT(*-parentheses)
typedef struct {
    RBL_ALL_KERNELS(RBL_KERNEL_SLOT)
} rbl_kernels;

/* Lists the four symbols, one for each type, that a variant defines under one name: rbl_kernels_s_ru and so on, in the
   order of rbl_type. The prefix is & to take their addresses, or empty to declare them. */
// NOLINTNEXTLINE(*-parentheses)
#define RBL_EACH_TYPE(prefix, name, variant)                                                                           \
    prefix rbl_##name##_s_##variant, prefix rbl_##name##_d_##variant, prefix rbl_##name##_c_##variant,                 \
        prefix rbl_##name##_z_##variant

#endif
