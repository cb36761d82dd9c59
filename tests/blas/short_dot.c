/* Short dot products take a shortcut, which with AVX-512 computes under the caller's own floating-point state. Vectors
   with an increment of 2 take the whole call instead, and must give the same bits. */
#define _GNU_SOURCE
#include "support/environment.h"
#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <roundblas.h>

enum { LONGEST = 2049, KINDS = 4 };

static rbl_status dot(rbl_handle h, rbl_round mode, rbl_type type, bool conjugates, int64_t n, const void *x,
                      const void *y, int64_t increment, void *result) {
    if (type == RBL_TYPE_S)
        return rbl_sdot(h, mode, n, x, increment, y, increment, result);
    if (type == RBL_TYPE_D)
        return rbl_ddot(h, mode, n, x, increment, y, increment, result);
    if (type == RBL_TYPE_C)
        return (conjugates ? rbl_cdotc : rbl_cdotu)(h, mode, n, x, increment, y, increment, result);
    return (conjugates ? rbl_zdotc : rbl_zdotu)(h, mode, n, x, increment, y, increment, result);
}

/* The four kinds of data are ordinary numbers, subnormal numbers in x, products that overflow, and zeros. */
static double draw(uint64_t *seed, rbl_type type, int kind, bool of_x) {
    const int most = is_binary32(type) ? 127 : 1023, exponent = !of_x       ? 0
                                                                : kind == 1 ? -most - 8
                                                                : kind == 2 ? most
                                                                            : 0;
    return random_real(seed, is_binary32(type), exponent - 3, exponent) * (kind == 3 && of_x ? 0 : 1);
}

/* Another mode and every trap, with each combination of the flags that flush subnormal numbers. */
static void change_environment(int number) {
    fesetround((int[]){FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[number % 4]);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_ALL_EXCEPT);
#ifdef __x86_64__
    _mm_setcsr((_mm_getcsr() & ~(_MM_MASK_MASK | _MM_EXCEPT_MASK)) | (number & 4 ? _MM_FLUSH_ZERO_ON : 0) |
               (number & 8 ? 0x40 : 0));
#else
    if (number & 4)
        flush_subnormals();
#endif
}

static void check_length(rbl_handle h, rbl_type type, int64_t n, int kind, uint64_t *seed) {
    static double packed[2][2 * LONGEST], spread[2][4 * LONGEST];
    const int64_t parts = parts_of(type);
    for (int v = 0; v < 2; v++) {
        for (int64_t i = 0; i < n * parts; i++) {
            const double value = draw(seed, type, kind, v == 0);
            set_real(type, packed[v], i, value);
            set_real(type, spread[v], 2 * i - i % parts, value);
        }
    }
    for (int number = 0; number < 4 * 16; number++) {
        const rbl_round mode = (rbl_round)(number / 16);
        const bool conjugates = one_in(seed, 2);
        double due[2], got[2];
        ASSERT_OK(h, dot(h, mode, type, conjugates, n, spread[0], spread[1], 2, due));
        change_environment(number % 16);
        const uint64_t before = environment_now();
        const rbl_status status = dot(h, mode, type, conjugates, n, packed[0], packed[1], 1, got);
        const uint64_t after = environment_now();
        restore_environment();
        bool agree = status == RBL_OK && before == after;
        for (int part = 0; part < parts; part++)
            agree &= same_number(get_real(type, got, part), get_real(type, due, part));
        if (!agree)
            cr_assert_fail("type %d, n = %lld, kind %d, mode %d, environment %d", type, (long long)n, kind, mode,
                           number % 16);
    }
}

Test(short_dot, has_the_bits_of_the_whole_call_and_leaves_the_environment) {
    static const int64_t longer[] = {127, 128, 129, 512, 513, 1024, 1025, 2048, LONGEST};
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t seed = 1;
    for (int number = 0; number < TYPE_COUNT * KINDS; number++) {
        for (int64_t n = 1; n <= 70; n++)
            check_length(h, (rbl_type)(number / KINDS), n, number % KINDS, &seed);
        for (size_t i = 0; i < sizeof longer / sizeof *longer; i++)
            check_length(h, (rbl_type)(number / KINDS), longer[i], number % KINDS, &seed);
    }
    rbl_destroy(h);
}

Test(short_dot, refuses_what_the_whole_call_refuses) {
    rbl_handle h = make_handle(RBL_CPU);
    const double v[] = {1, 2, 3, 4};
    double result = 0;
    const struct {
        rbl_handle h;
        rbl_round mode;
        int64_t n;
        const double *x, *y;
        double *result;
        const char *message;
    } cases[] = {{NULL, RBL_UP, 2, v, v, &result, "rbl_ddot: the handle is null"},
                 {h, RBL_STOCHASTIC, 2, v, v, &result, "rbl_ddot: mode = 4 is not a rounding mode"},
                 {h, -1, 2, v, v, &result, "rbl_ddot: mode = -1 is not a rounding mode"},
                 {h, RBL_UP, -2, v, v, &result, "rbl_ddot: n = -2 is negative"},
                 {h, RBL_UP, 2, NULL, v, &result, "rbl_ddot: x is null"},
                 {h, RBL_UP, 2, v, NULL, &result, "rbl_ddot: y is null"},
                 {h, RBL_UP, 2, v, v, NULL, "rbl_ddot: result is null"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (int64_t increment = 1; increment <= 2; increment++) {
            cr_expect_eq(rbl_ddot(cases[i].h, cases[i].mode, cases[i].n, cases[i].x, increment, cases[i].y, increment,
                                  cases[i].result),
                         RBL_INVALID_ARGUMENT, "case %zu", i);
            cr_expect_str_eq(rbl_last_error(cases[i].h), cases[i].message);
        }
    rbl_destroy(h);
}

/* The exact value is 2^-104, which is lost if the first product is rounded. */
Test(short_dot, follows_a_handle_that_rounds_once) {
    rbl_handle h = make_handle(RBL_CPU);
    const double x[] = {1 + 0x1p-52, -1 - 0x1p-51}, y[] = {1 + 0x1p-52, 1};
    double result;
    ASSERT_OK(h, rbl_set_rounding(h, RBL_UP | RBL_ONCE));
    ASSERT_OK(h, rbl_ddot(h, RBL_HANDLE_MODE, 2, x, 1, y, 1, &result));
    cr_expect(same_number(result, 0x1p-104));
    rbl_destroy(h);
}
