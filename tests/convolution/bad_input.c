/* A convolution or transform that refuses its arguments names the cause, and writes nothing. */
#include "convolution/trials.h"

#include <string.h>

Test(bad_input, is_refused) {
    rbl_handle h = make_handle(RBL_CPU);
    const rbl_status bad = RBL_INVALID_ARGUMENT;
    const int64_t huge = INT64_C(1) << 40;
    double x[4] = {1, 2, 3, 4}, below[4] = {1, 2, 0, 4}, z[4] = {7, 7, 7, 7}, top[4] = {7, 7, 7, 7};
    expect_failure(h, rbl_dconv(h, RBL_UP, -1, x, 2, x, 0, 1, z), bad, "m = -1 is negative");
    expect_failure(h, rbl_dconv(h, RBL_UP, 2, x, 2, x, 1, 3, z), bad, "past the end of the convolution, which has 3");
    expect_failure(h, rbl_dconv(h, RBL_UP, 0, x, 2, x, 0, 1, z), bad, "which has 0");
    expect_failure(h, rbl_dconv(h, RBL_UP, 2, x, 2, x, INT64_MAX, INT64_MAX, z), bad, "past the end");
    expect_failure(h, rbl_dconv(h, RBL_UP, 2, x, 2, z, 0, 3, z), bad, "z overlaps y");
    expect_failure(h, rbl_dconv3(h, RBL_UP, 1, 1, 1, x, 1, 1, 1, x, 0, -2, 0, 1, 1, 1, z), bad, "first2 = -2");
    expect_failure(h, rbl_dconv3(h, RBL_UP, huge, huge, 1, x, 1, 1, 1, x, 0, 0, 0, 1, 1, 1, z), bad, "x would span");
    expect_failure(h, rbl_dconv_interval(h, 2, 2, x, x, 2, x, x, 0, 3, z, top), bad, "method = 2");
    expect_failure(h, rbl_dconv_interval(h, RBL_FAST, 4, x, below, 1, x, x, 0, 4, z, top), bad,
                   "x[2] has lower > upper");
    expect_failure(h, rbl_zfft_interval(h, 1, 2, 1, x, below, z, top), bad, "x[1] has lower > upper");
    expect_failure(h, rbl_zfft_interval(h, 1, 2, -1, x, x, z, top), bad, "k = -1 is negative");
    expect_failure(h, rbl_zfft_interval(h, huge, 2, huge, x, x, z, top), bad, "xlo would span");
    expect_failure(h, rbl_zifft_interval(h, 1, huge, 1, x, x, z, top), RBL_NOT_SUPPORTED, "more than 2^31");
    ASSERT_OK(h, rbl_dconv(h, RBL_UP, 0, NULL, 2, x, 0, 0, NULL));
    ASSERT_OK(h, rbl_zfft_interval(h, 3, 0, 3, NULL, NULL, NULL, NULL));
    ASSERT_OK(h, rbl_set_workspace_limit(h, 40));
    expect_failure(h, rbl_dconv_interval(h, RBL_FAST, 2, x, x, 2, x, x, 0, 3, z, top), RBL_OUT_OF_MEMORY, "workspace");
    expect_failure(h, rbl_zfft_interval(h, 1, 2, 1, x, x, z, top), RBL_OUT_OF_MEMORY, "workspace");
    for (int i = 0; i < 4; i++)
        cr_expect(z[i] == 7 && top[i] == 7);
    rbl_destroy(h);
}
