/* The elementary functions: known hard cases, domains, and the same bits everywhere. */
#include "interval/function_trials.h"

#include "blas/digests.h"
#include "support/handles.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PI_ABOVE 0x1.921fb54442d19p+1

Test(function_cases, have_the_least_enclosures) {
    static const struct {
        const char *name;
        ends x, y, z;
    } cases[] = {
        {"exp", {710, 710}, .z = {DBL_MAX, INFINITY}},
        {"exp", {-746, -746}, .z = {0, 0x1p-1074}},
        {"exp", {0x1.62e42fefa39efp+9, 0x1.62e42fefa39efp+9}, .z = {0x1.fffffffffff2ap+1023, 0x1.fffffffffff2bp+1023}},
        {"exp", {-INFINITY, 0}, .z = {0, 1}},
        {"exp", {1, 1}, .z = {RBL_E_LOWER, RBL_E_UPPER}},
        {"expm1", {-INFINITY, INFINITY}, .z = {-1, INFINITY}},
        {"tanh", {400, 400}, .z = {0x1.fffffffffffffp-1, 1}},
        {"tanh", {0x1p-30, 0x1p-30}, .z = {0x1.fffffffffffffp-31, 0x1p-30}},
        {"tanh", {-INFINITY, 0}, .z = {-1, 0}},
        {"sinh", {-INFINITY, 0}, .z = {-INFINITY, 0}},
        {"cosh", {-INFINITY, 1}, .z = {1, INFINITY}},
        {"log1p", {-0.5, 0x1p-60}, .z = {-0x1.62e42fefa39fp-1, 0x1p-60}},
        {"log1p", {-1, INFINITY}, .z = {-INFINITY, INFINITY}},
        {"log", {0, 2}, .z = {-INFINITY, 0x1.62e42fefa39fp-1}},
        {"log", {-0.0, 1}, .z = {-INFINITY, 0}},
        {"log", {1, INFINITY}, .z = {0, INFINITY}},
        {"log", {1 - 0x1p-53, 1 - 0x1p-53}, .z = {-0x1.0000000000001p-53, -0x1p-53}},
        {"log", {0x1p-1074, 0x1p-1074}, .z = {-0x1.74385446d71c4p+9, -0x1.74385446d71c3p+9}},
        {"cos", {0x1.921fb54442d18p+0, 0x1.f6a7a2955385ep+2}, .z = {-1, 1}},
        {"cos", {-0.75, -0.25}, .z = {0x1.769fec655211ep-1, 0x1.f01549f7deea2p-1}},
        /* No double is nearer to a multiple of pi / 2. */
        {"cos",
         {0x1.6ac5b262ca1ffp+849, 0x1.6ac5b262ca1ffp+849},
         .z = {-0x1.14ae72e6ba22fp-61, -0x1.14ae72e6ba22ep-61}},
        {"sin", {0, INFINITY}, .z = {-1, 1}},
        {"tan", {1, 2}, .z = {-INFINITY, INFINITY}},
        {"atan", {0, INFINITY}, .z = {0, PI_ABOVE / 2}},
        {"acos", {-1, -1}, .z = {RBL_PI_LOWER, RBL_PI_UPPER}},
        {"acos", {1, 1}, .z = {0, 0}},
        {"atan2", {0, 0}, {-1, 0}, {RBL_PI_LOWER, PI_ABOVE}},
        {"atan2", {1, INFINITY}, {-INFINITY, INFINITY}, {0, PI_ABOVE}},
        {"pow", {0, 2}, {0.75, 1.25}, {0, 0x1.306fe0a31b716p+1}},
        {"pow", {8, 8}, {1.0 / 3, 1.0 / 3}, {0x1.fffffffffffffp+0, 2}},
        {"pow", {1 + 0x1p-52, 1 + 0x1p-52}, {1000, 1000}, {0x1.00000000003e8p+0, 0x1.00000000003e9p+0}},
        {"pow", {-2, 1}, {3, 3}, {-8, 1}},
        {"pow", {-2, 0}, {-1, -1}, {-INFINITY, -0.5}},
        {"pow", {2, INFINITY}, {-INFINITY, 0}, {0, 1}},
    };
    rbl_handle h = make_handle(RBL_CPU);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const bool has_y = strcmp(cases[i].name, "pow") == 0 || strcmp(cases[i].name, "atan2") == 0;
        ends z;
        ASSERT_OK(h, call_function(h, cases[i].name, RBL_TYPE_D, 1, &cases[i].x, has_y ? &cases[i].y : NULL, 0, &z));
        cr_expect(z.lo == cases[i].z.lo && z.hi == cases[i].z.hi, "case %zu, %s: [%a, %a]", i, cases[i].name, z.lo,
                  z.hi);
    }
    float lower, upper;
    ASSERT_OK(h, rbl_sacos_interval(h, 1, &(float){-1}, NULL, 1, &lower, &upper, 1));
    cr_expect(lower == RBL_PI_LOWER_F && upper == RBL_PI_UPPER_F);
    ASSERT_OK(h, rbl_sexp_interval(h, 1, &(float){1}, NULL, 1, &lower, &upper, 1));
    cr_expect(lower == RBL_E_LOWER_F && upper == RBL_E_UPPER_F);
    rbl_destroy(h);
}

static void check_domains(rbl_backend backend) {
    enum { N = 300, BAD = 200 };
    static const struct {
        const char *name;
        ends x, y;
        const char *message;
    } cases[] = {
        {"log", {-0x1p-1074, 1}, .message = "x[200] reaches below zero"},
        {"log", {0, 0}, .message = "x[200] is zero"},
        {"log1p", {-2, 0}, .message = "x[200] reaches below -1"},
        {"log1p", {-1, -1}, .message = "x[200] is -1"},
        {"asin", {0, 1 + 0x1p-52}, .message = "x[200] reaches outside [-1, 1]"},
        {"acos", {-2, 0}, .message = "x[200] reaches outside [-1, 1]"},
        {"exp", {1, NAN}, .message = "x[200] has a NaN"},
        {"sin", {2, 1}, .message = "x[200] has lower > upper"},
        {"tanh", {INFINITY, INFINITY}, .message = "x[200] is infinite"},
        {"pow", {-2, 2}, {1, 3}, "x[200] reaches below zero, and its exponent is not a single integer"},
        {"pow", {-2, -2}, {0.5, 0.5}, "x[200] reaches below zero, and its exponent"},
        {"atan2", {0, 0}, {0, 0}, "y[200] is zero, and so is that entry of x"},
    };
    rbl_handle h = make_handle(backend);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ends x[N], y[N], z[N];
        for (int at = 0; at < N; at++) {
            x[at] = at == BAD ? cases[i].x : (ends){0.5, 0.75};
            y[at] = at == BAD ? cases[i].y : (ends){0.5, 0.75};
        }
        const bool has_y = strcmp(cases[i].name, "pow") == 0 || strcmp(cases[i].name, "atan2") == 0;
        cr_expect_eq(call_function(h, cases[i].name, RBL_TYPE_D, N, x, has_y ? y : NULL, 0, z), RBL_INVALID_ARGUMENT);
        cr_expect(strstr(rbl_last_error(h), cases[i].message), "case %zu: %s", i, rbl_last_error(h));
        cr_expect(z[0].lo == 0 && z[0].hi == 0, "case %zu wrote a result", i);
    }
    rbl_destroy(h);
}

Test(function_cases, name_an_entry_outside_the_domain) {
    check_domains(RBL_CPU);
}

Test(function_cases, name_an_entry_outside_the_domain_on_the_gpu) {
    check_domains(RBL_CUDA);
}

Test(function_cases, take_increments_and_work_in_place) {
    enum { N = 256 };
    double x[N], lower[N], upper[N], spread_lower[2 * N], spread_upper[2 * N];
    for (int64_t i = 0; i < N; i++)
        spread_lower[2 * i] = spread_upper[2 * i] = x[i] = (double)i / 7;
    rbl_handle h = make_handle(RBL_CPU);
    ASSERT_OK(h, rbl_dsin_interval(h, N, x, NULL, -1, lower, upper, 1));
    ASSERT_OK(h, rbl_dsin_interval(h, N, spread_lower, spread_upper, 2, spread_lower, spread_upper, 2));
    for (int64_t i = 0; i < N; i++)
        cr_assert(lower[N - 1 - i] == spread_lower[2 * i] && upper[N - 1 - i] == spread_upper[2 * i]);
    rbl_destroy(h);
}

/* A column of the digest for each kind of argument. Half of the entries are points. */
static void check_digest_of(rbl_handle h, rbl_backend backend, const function_row *f, rbl_type type) {
    enum { N = 2051 };
    static const int64_t exponents[ARGUMENT_KINDS] = {2, -3, 1001, 7};
    static ends operands[2][2 * N], z[2 * N];
    const bool binary32 = type == RBL_TYPE_S || type == RBL_TYPE_C;
    uint64_t seed = 1;
    digest d = {0};
    for (argument_kind kind = 0; kind < ARGUMENT_KINDS; kind++) {
        for (int i = 0; i < 4 * N; i++) {
            const double first = draw_argument(&seed, f, i % 2, binary32, kind);
            const double second = i / 4 % 2 ? draw_argument(&seed, f, i % 2, binary32, kind) : first;
            operands[i % 2][i / 2] = (ends){fmin(first, second), fmax(first, second)};
        }
        ASSERT_OK(h, call_function(h, f->name, type, N, operands[0], f->operands == 2 ? operands[1] : NULL,
                                   exponents[kind], z));
        add_to_digest(&d, (int)kind, RBL_TYPE_D, z, (int64_t)2 * N * parts_of(type));
        end_result(&d, (int)kind);
    }
    char name[32];
    snprintf(name, sizeof name, "%c%s_interval", "sdcz"[type], f -> name);
    check_digest(name, &d, backend);
}

static void check_digests(rbl_handle h, rbl_backend backend) {
    static const function_row more[] = {
        {"pown", 1, -INFINITY, INFINITY}, {"exp", 1, -INFINITY, INFINITY}, {"log", 1, -INFINITY, INFINITY}};
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++) {
        for (const function_row *f = function_rows; f->name && parts_of(type) == 1; f++)
            check_digest_of(h, backend, f, type);
        for (int i = 0; i < (parts_of(type) == 1 ? 1 : 3); i++)
            check_digest_of(h, backend, &more[i], type);
    }
    rbl_destroy(h);
}

Test(function_cases, have_the_committed_bits_on_each_instruction_set) {
    static const char *const isas[] = {"generic", "avx2", "avx512", "neon"};
    for (size_t i = 0; i < sizeof isas / sizeof *isas; i++) {
        rbl_handle h = handle_with_isa(isas[i]);
        if (h)
            check_digests(h, RBL_CPU);
    }
}

Test(function_cases, have_the_committed_bits_on_the_gpu) {
    check_digests(make_handle(RBL_CUDA), RBL_CUDA);
}
