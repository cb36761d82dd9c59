/* Each entrywise operation against MPFR, in every mode. */
#include "trials.h"

#include "arith/formats/exact.h"
#include "manifest/manifest.h"

#include <stdio.h>

enum { MOST = 1 << 16, CAST = 0, ROOT = 1, FMA = 6, OPERATIONS = 7 };
static const char *const names[OPERATIONS] = {"cast", "sqrt", "add", "sub", "mul", "div", "fma"};
static double operands[3][MOST], due[MOST];

static void run(rbl_handle h, const rbl_arithmetic *arithmetic, int operation, rbl_type type, int64_t n, void *output) {
    static double typed[3][MOST];
    char name[16];
    snprintf(name, sizeof name, "%s_format", names[operation]);
    const manifest_routine *described = manifest_find(name);
    manifest_argument arguments[MANIFEST_MOST_PARAMETERS] = {{.pointer = (void *)arithmetic}, {.integer = n}};
    const int inputs = described->parameter_count / 2 - 2;
    for (int x = 0; x <= inputs; x++) {
        for (int64_t i = 0; x < inputs && i < n; i++)
            set_real(type, typed[x], i, operands[x][i]);
        arguments[2 + 2 * x].pointer = x < inputs ? typed[x] : output;
        arguments[3 + 2 * x].integer = 1;
    }
    ASSERT_OK(h, described->entries[type].call(h, 0, arguments));
}

static void expect_number(const rbl_arithmetic *a, int operation, int64_t i, double got, const char *source) {
    if (!same_number(got, due[i]))
        cr_assert_fail("%s: %s(%a, %a, %a), precision %d, mode %d, flags %d: %a, not %a", source, names[operation],
                       operands[0][i], operands[1][i], operands[2][i], a->format.precision, a->mode, a->flags, got,
                       due[i]);
}

/* The integer arithmetic is correct for every format, though the kernels use it only for binary64. */
static double in_integers(const rbl_rounder *r, int operation, double x, double y, double z, uint32_t word) {
    const double zero = neutral_zero(r);
    const double results[OPERATIONS] = {exact_fma(r, x, 1, zero, word), operation == ROOT ? exact_root(r, x, word) : 0,
                                        exact_fma(r, x, 1, y, word),    exact_fma(r, x, 1, -y, word),
                                        exact_fma(r, x, y, zero, word), exact_quotient(r, x, y, word),
                                        exact_fma(r, x, y, z, word)};
    return results[operation];
}

static void check(rbl_backend backend, rbl_arithmetic arithmetic, int operation, rbl_type type, int64_t n) {
    static double got[MOST];
    const rbl_generator start = {(uint64_t)n, (uint64_t)operation};
    const rbl_rounder rounder =
        rbl_rounder_of(arithmetic.format, arithmetic.mode, arithmetic.flags & RBL_SATURATE, arithmetic.random_bits);
    for (int64_t i = 0; i < n; i++) {
        const uint32_t word = arithmetic.mode == RBL_STOCHASTIC ? (uint32_t)words_of(start, 0, 0, (uint64_t)i) : 0;
        due[i] = judged(&arithmetic, names[operation], operands[0][i], operands[1][i], operands[2][i], word);
        if (n < MOST)
            expect_number(&arithmetic, operation, i,
                          in_integers(&rounder, operation, operands[0][i], operands[1][i], operands[2][i], word),
                          "integers");
    }
    for (const rbl_handle *h = handles_of(backend); *h; h++) {
        rbl_generator generator = start;
        arithmetic.generator = &generator;
        run(*h, &arithmetic, operation, type, n, got);
        for (int64_t i = 0; i < n; i++)
            expect_number(&arithmetic, operation, i, get_real(type, got, i), "kernel");
    }
}

/* The number that a byte encodes, by the OCP's specification of 8-bit formats. */
static double decoded(int byte, rbl_float_format f) {
    const int fraction_bits = f.precision - 1, one = 1 << fraction_bits;
    const int field = (byte & 127) >> fraction_bits, fraction = byte & (one - 1);
    double size = ldexp(fraction + (field ? one : 0), (field ? field - 1 : 0) + f.min_exponent - fraction_bits);
    if (f.precision == 4 ? (byte & 127) == 127 : field == 31)
        size = fraction ? NAN : INFINITY;
    return byte & 128 ? -size : size;
}

static void check_all_pairs(rbl_backend backend, const char *name) {
    const rbl_float_format format = rbl_format_named(name);
    handles_of(backend);
    for (int i = 0; i < MOST; i++) {
        operands[0][i] = decoded(i % 256, format);
        operands[1][i] = decoded(i / 256, format);
        operands[2][i] = decoded((int)(mixed_bits((uint64_t)i) % 256), format);
    }
    for (rbl_round mode = 0; mode < FORMAT_MODES; mode++)
        for (int operation = 0; operation < OPERATIONS; operation++)
            check(backend, (rbl_arithmetic){format, .mode = mode}, operation, mode % 2, operation > ROOT ? MOST : 256);
}

/* Draws exponents near the ends of the range and near 0. The addend cancels the product, or is half an ulp of it, or is
   far smaller. */
static void draw_hard_case(uint64_t *state, rbl_float_format f, int operation, rbl_type type, int64_t i) {
    const rbl_arithmetic truncation = {f, .mode = RBL_TOWARD_ZERO};
    const int anchors[] = {f.min_exponent - f.precision, f.min_exponent, f.min_exponent / 2, 0, 0,
                           f.max_exponent / 2,           f.max_exponent};
    const double specials[] = {0, -0.0, NAN, INFINITY, -INFINITY};
    double *x = &operands[0][i], *y = &operands[1][i], *z = &operands[2][i];
    const int first = anchors[random_between(state, 0, 6)];
    const int second = one_in(state, 2) ? anchors[random_between(state, 0, 6)] : first - f.precision;
    *x = draw_number(state, f, first - 3, first + 3);
    *y = draw_number(state, f, second - 3, second + 3);
    const int product = ilogb(*x) + ilogb(*y), offset = f.precision * (int)random_between(state, -3, 1);
    *z = one_in(state, 4) ? judged(&truncation, "mul", *x, -*y, 0, 0)
                          : draw_number(state, f, product + offset - (one_in(state, 4) ? 90 : 2), product + offset + 2);
    if (operation == CAST) { /* beside a multiple of half an ulp, or anywhere */
        const double near = *x + ldexp((double)random_between(state, -2, 2), ilogb(*x) - f.precision);
        const double value = one_in(state, 4) ? random_real(state, false, -1080, 1030)
                                              : near + ldexp(near, -(int)random_between(state, f.precision, 60)) *
                                                           (double)random_between(state, -1, 1);
        *x = type == RBL_TYPE_S ? (float)value : value;
    }
    for (int j = 0; j < 3; j++)
        if (one_in(state, 25))
            operands[j][i] =
                specials[random_between(state, 0, f.flags & RBL_NO_INFINITIES && operation != CAST ? 2 : 4)];
}

static void check_hard_cases(rbl_backend backend) {
    enum { CASES = 1501 };
    uint64_t state = 19;
    handles_of(backend);
    for (int trial = 0; trial < 2 * FORMATS * FORMAT_MODES * OPERATIONS; trial++) {
        const rbl_float_format format = format_numbered(trial / 2 % FORMATS);
        const int operation = trial / (2 * FORMATS * FORMAT_MODES);
        const rbl_type type = format.precision == 53 || one_in(&state, 2) ? RBL_TYPE_D : RBL_TYPE_S;
        for (int64_t i = 0; i < CASES; i++)
            draw_hard_case(&state, format, operation, type, i);
        const rbl_arithmetic arithmetic = {format, .mode = trial / (2 * FORMATS) % FORMAT_MODES,
                                           .flags = trial % 2 ? RBL_SATURATE : 0,
                                           .random_bits = one_in(&state, 2) ? 0 : (int)random_between(&state, 1, 6)};
        check(backend, arithmetic, operation, type, CASES);
    }
}

/* A GPU casts neighbouring entries together, and takes a faster path if none of them is near overflow. */
static void check_calm_casts(rbl_backend backend) {
    enum { CASES = 1003 };
    uint64_t state = 7;
    for (int trial = 0; trial < 4 * (FORMATS - 1); trial++) {
        const rbl_float_format f = format_numbered(trial / 4);
        const int least = trial % 4 < 2 ? f.min_exponent : f.min_exponent - f.precision - 2;
        for (int i = 0; i < CASES; i++)
            operands[0][i] = i % 50 ? random_real(&state, trial % 2 == RBL_TYPE_S, least, f.min_exponent + 1) : -0.0;
        check(backend, (rbl_arithmetic){f, .mode = RBL_STOCHASTIC, .random_bits = trial % 3 * 2}, CAST, trial % 2,
              CASES);
    }
}

/* Rounding to a wider format first would turn each of these numbers into a tie. The answers are known without MPFR. */
static void check_false_ties(rbl_backend backend) {
    static const struct {
        const char *format;
        double x, above, below;
    } casts[] = {{"binary16", 1 + 0x1p-11 + 0x1p-45, 0x1.004p0, 1},
                 {"bfloat16", 3 + 0x1p-7 + 0x1p-44, 0x1.82p1, 3},
                 {"e4m3", 1 + 0x1p-4 + 0x1p-35, 0x1.2p0, 1},
                 {"e5m2", 1 + 0x1p-3 + 0x1p-35, 0x1.4p0, 1},
                 {"binary16", 0x1p-25 + 0x1p-60, 0x1p-24, 0}};
    const double a[] = {0x1p-30, 17 / 16.0}, tiny = 0x1p-60, one = 1, zero = 0;
    for (const rbl_handle *h = handles_of(backend); *h; h++)
        for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++) {
            const bool rises = mode == RBL_NEAREST || mode == RBL_UP;
            double got, in_gemm;
            for (size_t i = 0; i < sizeof casts / sizeof *casts; i++) {
                const rbl_arithmetic arithmetic = {rbl_format_named(casts[i].format), .mode = mode};
                ASSERT_OK(*h, rbl_dcast_format(*h, &arithmetic, 1, &casts[i].x, 1, &got, 1));
                cr_expect_eq(got, rises ? casts[i].above : casts[i].below, "cast %zu, mode %d", i, mode);
            }
            const rbl_arithmetic bfloat16 = {rbl_format_named("bfloat16"), .mode = mode};
            ASSERT_OK(*h, rbl_dfma_format(*h, &bfloat16, 1, a + 1, 1, a + 1, 1, &tiny, 1, &got, 1));
            ASSERT_OK(
                *h, rbl_dgemm_format(*h, &bfloat16, RBL_OP_N, RBL_OP_N, 1, 1, 2, &one, a, 1, a, 2, &zero, &in_gemm, 1));
            cr_expect(got == (rises ? 0x1.22p0 : 0x1.2p0) && in_gemm == got, "mode %d: %a and %a", mode, got, in_gemm);
        }
}

Test(cpu, all_pairs_of_e4m3) {
    check_all_pairs(RBL_CPU, "e4m3");
}

Test(cpu, all_pairs_of_e5m2) {
    check_all_pairs(RBL_CPU, "e5m2");
}

Test(cpu, hard_cases) {
    check_hard_cases(RBL_CPU);
    check_calm_casts(RBL_CPU);
}

Test(cpu, false_ties) {
    check_false_ties(RBL_CPU);
}

Test(gpu, all_pairs) {
    check_all_pairs(RBL_CUDA, "e4m3");
    check_all_pairs(RBL_CUDA, "e5m2");
}

Test(gpu, hard_cases) {
    check_hard_cases(RBL_CUDA);
    check_calm_casts(RBL_CUDA);
    check_false_ties(RBL_CUDA);
}

Test(cpu, e4m3_has_no_infinity) {
    const double x[] = {464, 465, -1e9, INFINITY};
    const double results[][4] = {
        {448, NAN, NAN, NAN}, {448, 448, -448, NAN}, {NAN, NAN, -448, NAN}, {448, 448, NAN, NAN}};
    rbl_handle h = *handles_of(RBL_CPU);
    for (int trial = 0; trial < 2 * MODE_COUNT; trial++) {
        const rbl_arithmetic e4m3 = {rbl_format_named("e4m3"), .mode = trial / 2, .flags = trial % 2 * RBL_SATURATE};
        double got[4];
        ASSERT_OK(h, rbl_dcast_format(h, &e4m3, 4, x, 1, got, 1));
        for (int i = 0; i < 4; i++)
            cr_expect(same_number(got[i], trial % 2 ? copysign(448, x[i]) : results[trial / 2][i]), "%d, %d", trial, i);
    }
}
