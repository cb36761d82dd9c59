/* Tests of the machine itself. Some emulators ignore rounding modes, and would give false bounds. */
#ifndef RBL_CREATE_SELF_TEST_H
#define RBL_CREATE_SELF_TEST_H

#include "runtime/handle.h"

/* Runs small products with known bits where the handle's back end says. RBL_NOT_SUPPORTED means wrong bits. */
rbl_status rbl_test_rounding(rbl_handle h);

/* Whether the tensor cores give the bits of plain fused multiply-adds, in every mode. */
bool rbl_tensor_cores_agree(rbl_handle h);

#endif
