/* The library uses the card that CUDA sees. Other tests would skip, or pass on slower kernels, if it did not. */
#include "support/handles.h"

#include <cuda_runtime_api.h>

Test(card, is_not_taken_for_missing) {
    int count = 0;
    if (cudaGetDeviceCount(&count) != cudaSuccess || count == 0)
        cr_skip_test("CUDA sees no card");
    rbl_handle h;
    ASSERT_OK(NULL, rbl_create(&h, RBL_CUDA));
    rbl_destroy(h);
}

Test(card, uses_its_tensor_cores_from_sm_90_on) {
    rbl_handle h = make_handle(RBL_CUDA);
    int major = 0, in_use = 0;
    cr_assert_eq(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0), cudaSuccess);
    ASSERT_OK(h, rbl_get_tensor_cores(h, &in_use));
    cr_expect_eq(in_use, major >= 9, "compute capability %d, but rbl_get_tensor_cores gives %d", major, in_use);
    rbl_destroy(h);
}
