/* No state of cuSOLVER outlives the handle that used it, so a device reset between handles is safe. */
#include "support/handles.h"

#include <cuda_runtime_api.h>
#include <roundblas/verify.h>

Test(gpu, solves_again_after_the_device_is_reset) {
    const double a[] = {2, 0, 0, 4}, b[] = {1, 1};
    for (int life = 0; life < 3; life++) {
        rbl_handle h = make_handle(RBL_CUDA);
        double lo[2], hi[2];
        ASSERT_OK(h, rbl_dgesv_verified(h, 2, 1, a, NULL, 2, b, NULL, 2, lo, hi, 2, NULL));
        cr_expect(lo[0] == 0.5 && hi[0] == 0.5 && lo[1] == 0.25 && hi[1] == 0.25);
        ASSERT_OK(NULL, rbl_destroy(h));
        cr_assert_eq(cudaDeviceReset(), cudaSuccess);
    }
}
