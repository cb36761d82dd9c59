/* Runs a sum or a product in a format. */
#ifndef RBL_FORMATS_RUN_H
#define RBL_FORMATS_RUN_H

#include "formats/checks.h"

/* Computes a placed product. It fills in the product's context and sums. */
void rbl_run_format_product(rbl_call *call, rbl_format_call *state, rbl_format_product product);

#endif
