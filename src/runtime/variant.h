/* A kernel's body is compiled once for each type (RBL_TYPE, from the build) and variant (RBL_VARIANT: a
   rounding mode on the GPU, an instruction set on the CPU). RBL_KERNEL(gemm) is then, say, rbl_gemm_d_ru. */
#ifndef RBL_RUNTIME_VARIANT_H
#define RBL_RUNTIME_VARIANT_H

#define RBL_JOIN_NAME(name, type, variant) rbl_##name##_##type##_##variant
#define RBL_EXPAND_NAME(name, type, variant) RBL_JOIN_NAME(name, type, variant)
#define RBL_JOIN_UNTYPED(name, variant) rbl_##name##_##variant
#define RBL_EXPAND_UNTYPED(name, variant) RBL_JOIN_UNTYPED(name, variant)
#define RBL_UNTYPED_KERNEL(name) RBL_EXPAND_UNTYPED(name, RBL_VARIANT) /* for one that takes its type at run time */
#define RBL_KERNEL(name) RBL_EXPAND_NAME(name, RBL_TYPE, RBL_VARIANT)

#endif
