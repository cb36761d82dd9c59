/* Defines the table of the type and variant being compiled. */
#include "runtime/kernels.h"
#include "runtime/variant.h"

#define RBL_DECLARE_KERNEL(name) void RBL_KERNEL(name)(rbl_call *, const rbl_##name##_problem *);
RBL_ALL_KERNELS(RBL_DECLARE_KERNEL)

#define RBL_FILL_SLOT(name) RBL_KERNEL(name),
const rbl_kernels RBL_KERNEL(kernels) = {RBL_ALL_KERNELS(RBL_FILL_SLOT)};
