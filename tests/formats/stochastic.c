/* Stochastic rounding: its statistics, its generator and its short forms. */
#include "trials.h"

#include "arith/formats/random.h"

#include <fenv.h>
#include <stdlib.h>

/* A statistic fails if it is more than this many standard deviations out. The seeds are fixed, so a test that passes
   once always does. */
static const double LIMIT = 4.5;

/* Random123's known answers. */
Test(random, philox_is_the_published_generator) {
    const random_block zeros = philox(0, 0, 0), pi = philox(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e);
    cr_expect(zeros.words[0] == 0xe169c58d6627e8d5 && zeros.words[1] == 0x9b00dbd8bc57ac4c);
    cr_expect(pi.words[0] == 0x94fdccebd16cfe09 && pi.words[1] == 0x24126ea15001e420);
}

static void expect_mean_zero(double sum, double count, const char *what, int number) {
    cr_expect_lt(fabs(sum), LIMIT * sqrt(count), "%s %d: %g deviations", what, number, sum / sqrt(count));
}

/* Each entry of this product is 1 plus half an ulp, so its rounding is a coin toss. The product of the tosses of a few
   entries must have mean zero. The rectangular patterns would fail if an entry's random word were the sum or the
   exclusive or of a row's word and a column's. */
Test(random, entries_of_a_product_are_independent) {
    enum { N = 256, CALLS = 8, PATTERNS = 7 };
    static const int patterns[PATTERNS][9][2] = {{{0, 0}, {-1}},
                                                 {{0, 0}, {1, 0}, {-1}},
                                                 {{0, 0}, {0, 1}, {-1}},
                                                 {{0, 0}, {1, 0}, {0, 1}, {-1}},
                                                 {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1}},
                                                 {{0, 0}, {16, 0}, {0, 64}, {16, 64}, {-1}},
                                                 {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {0, 2}, {-1}}};
    static double a[2 * N], b[2 * N], c[N * N];
    const double one = 1, zero = 0;
    rbl_handle h = *handles_of(RBL_CPU);
    for (int number = FORMATS - 4; number < FORMATS; number++) {
        const rbl_arithmetic arithmetic = {format_numbered(number), .mode = RBL_STOCHASTIC,
                                           .generator = &(rbl_generator){7, 0}};
        for (int i = 0; i < N; i++) {
            a[i] = b[i] = b[N + i] = 1;
            a[N + i] = ldexp(1, -arithmetic.format.precision);
        }
        double sums[PATTERNS] = {0};
        for (int call = 0; call < CALLS; call++) {
            ASSERT_OK(h, rbl_dgemm_format(h, &arithmetic, RBL_OP_N, RBL_OP_T, N, N, 2, &one, a, N, b, N, &zero, c, N));
            for (int pattern = 0; pattern < PATTERNS; pattern++)
                for (int at = 0; at < N * N; at++) {
                    double tosses = 1;
                    for (const int(*place)[2] = patterns[pattern]; (*place)[0] >= 0; place++)
                        tosses *= c[(at + (*place)[0]) % N + (at / N + (*place)[1]) % N * N] > 1 ? 1 : -1;
                    sums[pattern] += tosses;
                }
        }
        for (int pattern = 0; pattern < PATTERNS; pattern++)
            expect_mean_zero(sums[pattern], CALLS * N * N, "pattern", pattern);
    }
}

/* Every term but the first adds q ulps to a sum in [1, 2), so each entry gains a binomial number of ulps. */
Test(random, errors_have_the_mean_and_variance_of_independent_roundings) {
    enum { TRIALS = 4000, STEPS = 15 };
    static float terms[STEPS + 1] = {1}, ones[(STEPS + 1) * TRIALS], sums[3][TRIALS];
    const float one = 1, zero = 0;
    rbl_handle h = *handles_of(RBL_CPU);
    const rbl_arithmetic bfloat16 = {rbl_format_named("bfloat16"), .mode = RBL_STOCHASTIC,
                                     .generator = &(rbl_generator){1, 0}};
    for (int i = 0; i < (STEPS + 1) * TRIALS; i++)
        ones[i] = 1;
    for (int sixteenths = 1; sixteenths < 16; sixteenths += 3) {
        const double q = sixteenths / 16.0, variance = STEPS * q * (1 - q);
        for (int i = 1; i <= STEPS; i++)
            terms[i] = (float)(q * 0x1p-7);
        ASSERT_OK(h, rbl_sgemv_format(h, &bfloat16, RBL_OP_N, TRIALS, STEPS + 1, &one, ones, TRIALS, terms, 1, &zero,
                                      sums[0], 1));
        ASSERT_OK(h, rbl_sgemm_format(h, &bfloat16, RBL_OP_N, RBL_OP_N, 1, TRIALS, STEPS + 1, &one, terms, 1, ones,
                                      STEPS + 1, &zero, sums[1], 1));
        memcpy(sums[2], ones, sizeof sums[2]);
        for (int step = 0; step < STEPS; step++) /* one generator in a loop must not stagnate */
            ASSERT_OK(h, rbl_saxpy_format(h, &bfloat16, TRIALS, terms + 1, ones, 1, sums[2], 1));
        for (int way = 0; way < 3; way++) {
            double first = 0, second = 0;
            for (int i = 0; i < TRIALS; i++) {
                const double deviation = (sums[way][i] - 1) * 0x1p7 - STEPS * q;
                first += deviation;
                second += deviation * deviation / variance - 1;
            }
            expect_mean_zero(first, TRIALS * variance, "mean of way", way);
            expect_mean_zero(second, 3 * TRIALS, "variance of way", way);
        }
    }
}

/* These sums round in their lanes, their folds, their trees and between their segments. */
Test(random, long_sums_are_unbiased) {
    enum { N = 5000, TRIALS = 400 };
    static float x[N], ones[N];
    const float one = 1, zero = 0;
    rbl_handle h = *handles_of(RBL_CPU);
    const rbl_arithmetic bfloat16 = {rbl_format_named("bfloat16"), .mode = RBL_STOCHASTIC,
                                     .generator = &(rbl_generator){2, 0}};
    uint64_t state = 4;
    double exact = 0;
    for (int i = 0; i < N; i++) {
        exact += x[i] = (float)fabs(draw_number(&state, bfloat16.format, -3, 0));
        ones[i] = 1;
    }
    double sums[3] = {0}, squares[3] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        float got[3];
        ASSERT_OK(h, rbl_ssum_format(h, &bfloat16, N, x, 1, got));
        ASSERT_OK(h, rbl_sgemv_format(h, &bfloat16, RBL_OP_T, N, 1, &one, x, N, ones, 1, &zero, got + 1, 1));
        ASSERT_OK(h,
                  rbl_sgemm_format(h, &bfloat16, RBL_OP_T, RBL_OP_N, 1, 1, N, &one, x, N, ones, N, &zero, got + 2, 1));
        for (int way = 0; way < 3; way++) {
            sums[way] += got[way] - exact;
            squares[way] += (got[way] - exact) * (got[way] - exact);
        }
    }
    for (int way = 0; way < 3; way++)
        expect_mean_zero(sums[way], squares[way], "way", way);
}

Test(random, a_generator_advances_only_in_a_stochastic_call_that_succeeds) {
    rbl_handle h = *handles_of(RBL_CPU);
    rbl_generator generator = {1, 10};
    rbl_arithmetic arithmetic = {rbl_format_named("e5m2"), .mode = RBL_STOCHASTIC, .generator = &generator};
    double x = 0.1, y;
    ASSERT_OK(h, rbl_dcast_format(h, &arithmetic, 1, &x, 1, &y, 1));
    ASSERT_OK(h, rbl_dsum_format(h, &arithmetic, 0, NULL, 1, &y));
    cr_expect_eq(rbl_dsum_format(h, &arithmetic, 1, &x, 1, &y), RBL_INVALID_ARGUMENT);
    arithmetic.mode = RBL_ODD;
    ASSERT_OK(h, rbl_dcast_format(h, &arithmetic, 1, &x, 1, &y, 1));
    cr_expect(generator.seed == 1 && generator.calls == 12);
}

/* The short forms run here with device scalars, and while the caller rounds up. */
static void check_short_forms(rbl_backend backend) {
    enum { N = 40, ROUTINE_COUNT = 4 };
    rbl_handle h = make_handle(backend), cpu = make_handle(RBL_CPU);
    uint64_t state = 5;
    double x[2 * N * N], due[ROUTINE_COUNT][2 * N] = {0}, got[ROUTINE_COUNT][2 * N];
    for (int i = 0; i < 2 * N * N; i++)
        x[i] = random_real(&state, false, -3, 3);
    double *there = upload(h, x, sizeof x), (*results)[2 * N] = upload(h, due, sizeof due);
    rbl_generator generators[ROUTINE_COUNT];
    rbl_arithmetic a[ROUTINE_COUNT];
    for (int i = 0; i < ROUTINE_COUNT; i++) {
        generators[i] = (rbl_generator){9, 0};
        a[i] = (rbl_arithmetic){rbl_format_named("binary64"), .mode = RBL_STOCHASTIC, .generator = generators + i};
    }
    ASSERT_OK(cpu, rbl_dsum_format(cpu, a, N * N, x, 2, due[0]));
    ASSERT_OK(cpu, rbl_zdotc_format(cpu, a + 1, N, x, 3, x + 2, -1, due[1]));
    ASSERT_OK(cpu, rbl_zgemv_format(cpu, a + 2, RBL_OP_C, N, N, x, x, N, x, 1, x + 2, due[2], 1));
    ASSERT_OK(cpu, rbl_dgemm_format(cpu, a + 3, RBL_OP_T, RBL_OP_N, N, 2, N, x, x, N, x, N, x + 2, due[3], N));
    ASSERT_OK(h, rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE));
    fesetround(FE_UPWARD);
    ASSERT_OK(h, rbl_dsum_stochastic(h, 9, N * N, there, 2, results[0]));
    ASSERT_OK(h, rbl_zdotc_stochastic(h, 9, N, there, 3, there + 2, -1, results[1]));
    ASSERT_OK(h, rbl_zgemv_stochastic(h, 9, RBL_OP_C, N, N, there, there, N, there, 1, there + 2, results[2], 1));
    ASSERT_OK(h, rbl_dgemm_stochastic(h, 9, RBL_OP_T, RBL_OP_N, N, 2, N, there, there, N, there, N, there + 2,
                                      results[3], N));
    cr_expect_eq(fegetround(), FE_UPWARD);
    download(h, got, results, sizeof got);
    for (int i = 0; i < ROUTINE_COUNT * 2 * N; i++)
        cr_assert(same_number(got[i / (2 * N)][i % (2 * N)], due[i / (2 * N)][i % (2 * N)]), "place %d", i);
    rbl_free(h, there);
    rbl_free(h, results);
    rbl_destroy(h);
    rbl_destroy(cpu);
}

Test(cpu, short_forms) {
    check_short_forms(RBL_CPU);
}

Test(gpu, short_forms) {
    check_short_forms(RBL_CUDA);
}
