/* The CPU's tile kernel for matrix products in a format. */
#ifndef RBL_CPU_FORMATS_TILES_H
#define RBL_CPU_FORMATS_TILES_H

#include "arith/formats/problems.h"
#include "runtime/variant.h"

void RBL_UNTYPED_KERNEL(format_tiles)(rbl_call *call, const rbl_format_product *product, rbl_step step);

#endif
