/* What the routines of a format refuse, and how they say so. */
#include "trials.h"

Test(cpu, bad_arithmetics) {
    const rbl_float_format half = rbl_format_named("binary16");
    const struct {
        rbl_arithmetic arithmetic;
        const char *words;
    } cases[] = {{{.format = rbl_format_named("half")}, "precision = -1"},
                 {{.format = {25, -14, 15, 0}}, "precision = 25"},
                 {{.format = {8, 3, 2, 0}}, "min_exponent = 3"},
                 {{.format = {8, -143, 127, 0}}, "only -142 to 127"},
                 {{.format = {8, -126, INT32_MAX, 0}}, "only -142 to 127"},
                 {{.format = {8, -6, 7, RBL_SATURATE}}, "not those of a format"},
                 {{.format = rbl_format_named("binary64")}, "array of floats"},
                 {{half, .accumulator = rbl_format_named(NULL)}, "accumulator"},
                 {{half, .mode = RBL_UP | RBL_ONCE}, "mode = 10"},
                 {{half, .flags = RBL_NO_SUBNORMALS}, "not those of an arithmetic"},
                 {{half, .random_bits = 25}, "random_bits = 25"},
                 {{half, .mode = RBL_STOCHASTIC}, "generator is null"}};
    rbl_handle h = *handles_of(RBL_CPU);
    float x[2] = {1, 1}, sum[2] = {5};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_invalid(h, rbl_ssum_format(h, &cases[i].arithmetic, 1, x, 1, sum), cases[i].words);
    expect_invalid(h, rbl_ssum_format(h, NULL, 1, x, 1, sum), "arithmetic is null");
    const rbl_arithmetic up = {half, .mode = RBL_UP};
    expect_invalid(h, rbl_ssum_format(h, &up, -1, x, 1, sum), "n = -1");
    expect_invalid(h, rbl_scast_format(h, &up, 2, x, 1, sum, 0), "incy is zero");
    cr_expect_eq(rbl_csum_format(h, &up, 1, x, 1, sum), RBL_NOT_SUPPORTED);
    cr_expect_eq(sum[0], 5);
}

static void check_foreign_numbers(rbl_backend backend) {
    enum { N = 40 };
    const rbl_arithmetic e4m3 = {.format = rbl_format_named("e4m3")}, flushed = {.format = format_numbered(0)};
    const double strangers[] = {17, 480, 0x1p-10, 1e300, 5e-324, -INFINITY}, one = 1, zero = 0, tenth = 0.1;
    for (const rbl_handle *handle = handles_of(backend); *handle; handle++) {
        rbl_handle h = *handle;
        double x[N] = {NAN, 448, -0x1p-9}, y[N] = {0}, z[N] = {0};
        for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
            x[27] = x[35] = strangers[i];
            expect_invalid(h, rbl_dadd_format(h, &e4m3, N, y, 1, x, 1, z, 1), "y[27] is not a number of the format");
        }
        expect_invalid(h, rbl_ddot_format(h, &e4m3, N, x, -1, y, 1, z), "x[4] ");
        expect_invalid(h, rbl_daxpy_format(h, &e4m3, N, &tenth, y, 1, z, 1), "alpha ");
        expect_invalid(h, rbl_dgemv_format(h, &e4m3, RBL_OP_T, 4, 8, &one, x, 5, y, 1, &zero, z, 1), "A[2, 5] ");
        expect_invalid(h,
                       rbl_dgemm_strided_batched_format(h, &e4m3, RBL_OP_N, RBL_OP_N, 3, 4, 1, &one, y, 3, 0, y, 1, 0,
                                                        &one, x, 3, 20, 2),
                       "C[1, 2] of member 1 ");
        expect_invalid(h, rbl_zsum_format(h, &e4m3, N / 2, x, 1, z), "x[13] ");
        expect_invalid(h, rbl_dsqrt_format(h, &flushed, 1, &(double){0x1p-15}, 1, z, 1), "x[0] ");
        cr_expect(z[0] == 0 && x[1] == 448, "a refused call wrote its output");
        /* With beta = 0, the output is not read. */
        ASSERT_OK(h, rbl_dgemm_format(h, &e4m3, RBL_OP_N, RBL_OP_N, N, 1, 1, &one, y, N, y, 1, &zero, x, N));
    }
}

Test(cpu, foreign_numbers) {
    check_foreign_numbers(RBL_CPU);
}

Test(gpu, foreign_numbers) {
    check_foreign_numbers(RBL_CUDA);
    rbl_handle h = *handles_of(RBL_CUDA);
    double *numbers = upload(h, (double[]){0.1, 1, 1}, 3 * sizeof(double));
    ASSERT_OK(h, rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE));
    const rbl_arithmetic e4m3 = {.format = rbl_format_named("e4m3")};
    expect_invalid(h, rbl_daxpy_format(h, &e4m3, 1, numbers, numbers + 1, 1, numbers + 2, 1), "alpha ");
    rbl_free(h, numbers);
}

/* An operand that is multiplied by a zero scalar is not read, even if that scalar is in the GPU's memory. */
Test(gpu, zero_scalars) {
    rbl_handle h = *handles_of(RBL_CUDA);
    const rbl_arithmetic e4m3 = {.format = rbl_format_named("e4m3")};
    double *zero = upload(h, (double[]){0, 2}, 2 * sizeof(double)), *two = zero + 1;
    const double three = 3, tenth = 0.1;
    double c = 0.1;
    ASSERT_OK(h, rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE));
    expect_invalid(h, rbl_dgemm_format(h, &e4m3, RBL_OP_N, RBL_OP_N, 1, 1, 1, two, &three, 1, &three, 1, two, &c, 1),
                   "C[0, 0] ");
    ASSERT_OK(h, rbl_dgemm_format(h, &e4m3, RBL_OP_N, RBL_OP_N, 1, 1, 1, two, &three, 1, &three, 1, zero, &c, 1));
    cr_expect_eq(c, 18);
    ASSERT_OK(h, rbl_dgemm_format(h, &e4m3, RBL_OP_N, RBL_OP_N, 1, 1, 1, zero, &tenth, 1, &tenth, 1, two, &c, 1));
    cr_expect_eq(c, 36);
    rbl_free(h, zero);
}

/* With an increment of zero such a vector takes no memory, but counting its chunks would overflow. */
Test(cpu, overlong_sums) {
    rbl_handle h = *handles_of(RBL_CPU);
    const rbl_arithmetic up = {rbl_format_named("binary32"), .mode = RBL_UP};
    float x = 1, sum = 5;
    cr_expect_eq(rbl_ssum_format(h, &up, INT64_MAX, &x, 0, &sum), RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_sdot_format(h, &up, INT64_MAX, &x, 0, &x, 0, &sum), RBL_INVALID_ARGUMENT);
    cr_expect_not_null(strstr(rbl_last_error(h), "is 2^61 or more"));
    cr_expect_eq(sum, 5);
}
