/* Generated from codegen/write_variant.c. Do not edit. */
/* clang-format off */
#define RBL_VARIANT rn
#include "runtime/kernel_table.h"
