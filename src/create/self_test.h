/* Tests of the machine itself. Some emulators ignore rounding modes, and would give false bounds. */
#ifndef RBL_CREATE_SELF_TEST_H
#define RBL_CREATE_SELF_TEST_H

#include "runtime/handle.h"

/* Runs small products with known results on the handle's back end. Returns RBL_NOT_SUPPORTED if any bit is wrong. */
rbl_status rbl_test_rounding(rbl_handle h);

/* Whether the tensor cores give the bits of plain fused multiply-adds, in every mode. */
bool rbl_tensor_cores_agree(rbl_handle h);

#endif
