/* A handle whose GPU did not open refuses device memory. This program is linked to mock_driver.c. */
#include "support/handles.h"

#include <roundblas/verify.h>
#include <string.h>

Test(unusable_gpu, device_pointers_are_refused_with_the_reason) {
    rbl_handle h = make_handle(RBL_AUTO);
    const char *name;
    cr_assert_eq(rbl_get_device_name(h, &name), RBL_NO_DEVICE);
    char *reason = strdup(rbl_last_error(h));
    double *device = (double *)0x1000, host[] = {3, 4}, result = 0, low[2], high[2];
    const rbl_status statuses[] = {rbl_ddot(h, RBL_UP, 2, device, 1, device, 1, &result),
                                   rbl_ddot(h, RBL_UP, 2, host, 1, host, 1, device),
                                   rbl_dscal(h, RBL_UP, 2, device, host, 1),
                                   rbl_dadd_interval(h, 2, host, NULL, 1, device, NULL, 1, low, high, 1),
                                   rbl_dgesv_verified(h, 1, 1, device, NULL, 1, host, NULL, 1, low, high, 1, NULL),
                                   rbl_get_vector(h, 2, sizeof *host, device, 1, host, 1)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        cr_expect_eq(statuses[i], RBL_NO_DEVICE, "call %zu", i);
    cr_expect_not_null(strstr(rbl_last_error(h), reason), "%s", rbl_last_error(h));
    ASSERT_OK(h, rbl_dnrm2(h, RBL_UP, 2, host, 1, &result));
    cr_expect_eq(result, 5);
    free(reason);
    rbl_destroy(h);
}
