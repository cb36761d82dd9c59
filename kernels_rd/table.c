/* Generated from codegen/write_variant.c. Do not edit. */
/* clang-format off */
#define RBL_VARIANT rd
#include "runtime/kernel_table.h"
