/* Generated from codegen/write_variant.c. Do not edit. */
/* clang-format off */
#define RBL_VARIANT ru
#include "runtime/kernel_table.h"
