/* Tests the generated matrices, such as randn:3 and hilbert:8. */
#include "io/files.h"

#include <math.h>

static const io_options plain;

Test(generate, fixed_matrices) {
    expect_matrix("identity:2x3", plain, RBL_TYPE_D, 2, 3, (double[]){1, 0, 0, 0, 1, 0});
    expect_matrix("ones:1x2", plain, RBL_TYPE_D, 1, 2, (double[]){1, 1});
    expect_matrix("hilbert:2", plain, RBL_TYPE_D, 2, 2, (double[]){1, 0.5, 0.5, 0x1.5555555555555p-2});
    expect_neighbours("hilbert:1x3", plain, (double[]){1, 0.5, 0x1.5555555555556p-2});
    expect_matrix("hilbert:1x3", (io_options){.precision = IO_BINARY32}, RBL_TYPE_S, 1, 3,
                  (double[]){1, 0.5, 0x1.555556p-2});
}

/* Published studies depend on these bits. */
Test(generate, random_bits_never_change) {
    expect_matrix("randn:2", plain, RBL_TYPE_D, 2, 2,
                  (double[]){0x1.0fda29e257fe1p-2, 0x1.a47f83aaa750cp-1, -0x1.f6835483ee1f0p+0, -0x1.13dde08bf64aep-1});
    expect_matrix("uniform:1x2", (io_options){.seed = 7}, RBL_TYPE_D, 1, 2,
                  (double[]){0x1.29b7a7bb86efep-2, 0x1.f5ba33f8e1bdap-2});
    expect_matrix("wide:1", (io_options){.stream = 1, .generate_complex = true}, RBL_TYPE_Z, 1, 1,
                  (double[]){-0x1.365678c8341c2p-76, 0x1.15bc7259de792p+103});
}

Test(generate, randn_is_normal) {
    io_matrix matrix = must_read("randn:500x400", plain);
    double count = (double)io_count(&matrix);
    for (int half_sigmas = -6; half_sigmas <= 6; half_sigmas++) {
        double x = half_sigmas / 2.0, p = erfc(-x / sqrt(2)) / 2, below = 0;
        for (int64_t place = 0; place < io_count(&matrix); place++)
            below += io_get(&matrix, place) < x;
        cr_expect(fabs(below - count * p) < 4 * sqrt(count * p * (1 - p)), "%g are below %g", below, x);
    }
    io_free(&matrix);
}

Test(generate, bad_sizes_are_refused) {
    static const char *const operands[] = {"randn:", "randn:-3", "randn:3x", "randn:3x4x5", "hilbert:1e3"};
    for (size_t i = 0; i < COUNT(operands); i++)
        expect_refusal(operands[i], plain, "expected a size");
    expect_refusal("randn:2000000000", plain, "memory holds");
    expect_refusal("randn:3000000000x0", plain, "past the limit");
    expect_refusal("rand:3", plain, "not a generator");
}
