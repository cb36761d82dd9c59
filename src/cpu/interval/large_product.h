/* The CPU's kernels for large interval products that large_product.c takes from other files. */
#ifndef RBL_CPU_INTERVAL_LARGE_PRODUCT_H
#define RBL_CPU_INTERVAL_LARGE_PRODUCT_H

#include "runtime/problems/large_product.h"
#include "runtime/variant.h"

void RBL_KERNEL(survey_lines)(rbl_call *call, const rbl_large_product *p);

void RBL_KERNEL(split_left)(rbl_call *call, const rbl_large_product *p);
void RBL_KERNEL(split_right)(rbl_call *call, const rbl_large_product *p, rbl_product_end end);
void RBL_KERNEL(finish_split)(rbl_call *call, const rbl_large_product *p);

#endif
