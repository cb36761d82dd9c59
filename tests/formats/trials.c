/* Draws seeded sums and products in a format, and calls them through the manifest. */
#include "trials.h"

#include "arith/formats/random.h"
#include "manifest/manifest.h"

#include <roundblas/reference.h>
#include <stdio.h>
#include <stdlib.h>

const rbl_handle *handles_of(rbl_backend backend) {
    static const char *const isas[MOST_HANDLES] = {"avx512", "avx2", "neon", "generic"};
    static rbl_handle handles[MOST_HANDLES + 1];
    if (!handles[0] && backend == RBL_CUDA)
        handles[0] = make_handle(backend);
    for (int i = 0, count = 0, is_new = !handles[0]; is_new && i < MOST_HANDLES; i++) {
        handles[count] = handle_with_isa(isas[i]);
        if (handles[count])
            rbl_set_threads(handles[count++], i == 1 ? 3 : 1);
    }
    cr_assert_not_null(handles[0]);
    return handles;
}

rbl_float_format format_numbered(int number) {
    static const rbl_float_format awkward[] = {{11, -14, 15, RBL_NO_SUBNORMALS},
                                               {2, 0, 2, RBL_NO_INFINITIES},
                                               {16, -60, 70, 0},
                                               {20, -130, 127, 0},
                                               {24, -126, 127, RBL_NO_SUBNORMALS | RBL_NO_INFINITIES}};
    static const char *const names[] = {"e4m3", "e5m2", "binary16", "bfloat16", "tf32", "binary32", "binary64"};
    const int count = sizeof awkward / sizeof *awkward;
    return number < count ? awkward[number] : rbl_format_named(names[number - count]);
}

static int clamped(int x, int least, int most) {
    return x < least ? least : x > most ? most : x;
}

double draw_number(uint64_t *state, rbl_float_format f, int least, int most) {
    const int lowest = f.min_exponent - (f.flags & RBL_NO_SUBNORMALS ? 0 : f.precision - 1);
    const int exponent = clamped((int)random_between(state, least, most), lowest, f.max_exponent);
    const int bits = f.precision - (exponent < f.min_exponent ? f.min_exponent - exponent : 0);
    uint64_t digits = random_bits(state);
    if (one_in(state, 3)) {
        const uint64_t run = UINT64_MAX >> random_between(state, 0, bits);
        digits = one_in(state, 2) ? digits & ~run : digits | run;
    }
    digits = (digits | UINT64_C(1) << 63) >> (64 - bits);
    if (f.flags & RBL_TOP_IS_NAN && exponent == f.max_exponent && digits + 1 == UINT64_C(1) << bits)
        digits--;
    return ldexp(one_in(state, 2) ? (double)digits : -(double)digits, exponent + 1 - bits);
}

double judged(const rbl_arithmetic *arithmetic, const char *name, double x, double y, double z, uint32_t word) {
    const int bits = arithmetic->random_bits ? arithmetic->random_bits : 24;
    double result;
    if (rbl_reference_operation(arithmetic, name, (double[]){x, y, z}, ldexp(word >> (32 - bits), -bits), &result))
        cr_assert_fail("%s", rbl_reference_last_error());
    return result;
}

uint64_t words_of(rbl_generator generator, int launch, int key, uint64_t counter) {
    return mixed_bits(philox(generator.seed, generator.calls, launch).words[key] + (counter - 1) * SPLITMIX_STEP);
}

static int64_t place_in_vector(const product *p, int64_t length, int64_t i) {
    return p->increment > 0 ? i * p->increment : (length - 1 - i) * -p->increment;
}

static int64_t lda_of(const product *p) {
    return (p->transa ? p->k : p->m) + 1;
}

static int64_t ldb_of(const product *p) {
    return (p->transb ? p->n : p->k) + 1;
}

int64_t place_in_a(const product *p, int64_t i, int64_t j) {
    if (p->routine < GEMV)
        return p->routine == AXPY ? place_in_vector(p, p->m, i) : place_in_vector(p, p->k, j);
    return p->transa ? j + i * lda_of(p) : i + j * lda_of(p);
}

int64_t place_in_b(const product *p, int64_t i, int64_t j) {
    return p->routine < GEMM ? place_in_vector(p, p->k, i) : p->transb ? j + i * ldb_of(p) : i + j * ldb_of(p);
}

int64_t place_in_c(const product *p, int64_t i, int64_t j) {
    return p->routine < GEMM ? place_in_vector(p, p->m, i) : i + j * (p->m + 1);
}

/* Enough entries for a member with these sizes, in any layout. */
static int64_t room_for(int64_t rows, int64_t cols) {
    return (rows + 1) * (cols + 1);
}

int64_t reals_in_c(const product *p) {
    return room_for(p->m, p->n) * p->members * parts_of(p->type);
}

static void *draw_array(const product *p, int64_t entries, rbl_float_format f, data_kind kind, uint64_t *state) {
    const int64_t count = entries * p->members * parts_of(p->type);
    const int centre = kind == NEAR_UNDERFLOW  ? (f.min_exponent - 3) / 2
                       : kind == NEAR_OVERFLOW ? f.max_exponent / 2 - 3
                                               : -2;
    const int reach = kind == WIDE_RANGE ? f.max_exponent / 2 - 4 : 2;
    const double specials[] = {0, -0.0, NAN, INFINITY, -INFINITY};
    void *data = malloc((size_t)count * real_size(p->type));
    for (int64_t i = 0; i < count; i++)
        set_real(p->type, data, i,
                 kind == WITH_SPECIALS && one_in(state, 2 * p->k + 4)
                     ? specials[random_between(state, 0, f.flags & RBL_NO_INFINITIES ? 2 : 4)]
                     : draw_number(state, f, centre - abs(reach), centre + abs(reach)));
    return data;
}

product draw_product(product p, rbl_float_format format, data_kind kind, uint64_t *state) {
    p.transa = p.routine < GEMV ? RBL_OP_N : random_between(state, RBL_OP_N, RBL_OP_C);
    p.transb = p.routine < GEMM ? RBL_OP_N : random_between(state, RBL_OP_N, RBL_OP_C);
    p.increment = (const int64_t[]){1, 1, 2, -1, -2}[random_between(state, 0, 4)];
    for (int part = 0; part < 2 * parts_of(p.type); part++) {
        const int64_t choice =
            p.routine == SUM || p.routine == DOT || p.routine == DOTC ? !(part % 2) : random_between(state, 0, 7);
        set_real(p.type, part % 2 ? p.beta : p.alpha, part / 2,
                 choice > 1 ? draw_number(state, format, -1, 1) : (double)choice);
    }
    p.a = draw_array(&p, room_for(p.m, p.k), format, kind, state);
    p.b = draw_array(&p, room_for(p.k, p.n), format, kind, state);
    p.c = draw_array(&p, room_for(p.m, p.n), format, kind, state);
    return p;
}

void release(product *p) {
    free(p->a);
    free(p->b);
    free(p->c);
}

/* The argument that a parameter of this name takes. */
static manifest_argument argument_named(const product *p, const char *name, const rbl_arithmetic *arithmetic, void *c) {
    const bool swaps = p->routine == GEMV && p->transa, x_is_a = p->routine != SUM && p->routine != GEMV;
    const struct {
        const char *name;
        manifest_argument value;
    } arguments[] = {{"arithmetic", {.pointer = (void *)arithmetic}},
                     {"trans", {.option = p->transa}},
                     {"transa", {.option = p->transa}},
                     {"transb", {.option = p->transb}},
                     {"m", {.integer = swaps ? p->k : p->m}},
                     {"n",
                      {.integer = p->routine == GEMM            ? p->n
                                  : swaps || p->routine == AXPY ? p->m
                                                                : p->k}},
                     {"k", {.integer = p->k}},
                     {"batch_count", {.integer = p->members}},
                     {"lda", {.integer = lda_of(p)}},
                     {"ldb", {.integer = ldb_of(p)}},
                     {"ldc", {.integer = p->m + 1}},
                     {"stride_a", {.integer = room_for(p->m, p->k)}},
                     {"stride_b", {.integer = room_for(p->k, p->n)}},
                     {"stride_c", {.integer = room_for(p->m, p->n)}},
                     {"incx", {.integer = p->increment}},
                     {"incy", {.integer = p->increment}},
                     {"alpha", {.pointer = (void *)p->alpha}},
                     {"beta", {.pointer = (void *)p->beta}},
                     {"A", {.pointer = p->a}},
                     {"B", {.pointer = p->b}},
                     {"x", {.pointer = x_is_a ? p->a : p->b}},
                     {"y", {.pointer = p->routine == DOT || p->routine == DOTC ? p->b : c}}};
    for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++)
        if (strcmp(name, arguments[i].name) == 0)
            return arguments[i].value;
    return (manifest_argument){.pointer = c};
}

void *run_product(rbl_handle h, const product *p, const rbl_arithmetic *arithmetic, rbl_round mode) {
    static const char *const stems[ROUTINES] = {"axpy", "sum", "dot", "dotc", "gemv", "gemm"};
    char name[40];
    snprintf(name, sizeof name, "%s%s%s", stems[p->routine == DOTC && parts_of(p->type) == 1 ? DOT : p->routine],
             p->members > 1 ? "_strided_batched" : "", arithmetic ? "_format" : "");
    const manifest_routine *described = manifest_find(name);
    const size_t bytes = (size_t)reals_in_c(p) * real_size(p->type);
    void *c = memcpy(malloc(bytes), p->c, bytes);
    manifest_argument arguments[MANIFEST_MOST_PARAMETERS];
    for (int i = 0; i < described->parameter_count; i++)
        arguments[i] = argument_named(p, described->parameters[i].name, arithmetic, c);
    if (described->entries[p->type].call(h, (uint64_t)mode, arguments) != RBL_OK)
        cr_assert_fail("%s", rbl_last_error(h));
    return c;
}

void expect_same_results(const product *p, void *got, void *due, int trial) {
    for (int64_t i = 0; i < reals_in_c(p); i++)
        if (!same_number(get_real(p->type, got, i), get_real(p->type, due, i)))
            cr_assert_fail("trial %d, routine %d, type %d, %d x %d x %d, place %d: %a, not %a", trial, p->routine,
                           p->type, (int)p->m, (int)p->n, (int)p->k, (int)i, get_real(p->type, got, i),
                           get_real(p->type, due, i));
    free(got);
    free(due);
}

product shape_numbered(routine which, rbl_type type, int number) {
    static const int64_t lengths[SHAPES] = {0, 1, 5, 70, 1025, 5200};
    static const int64_t gemv[SHAPES][2] = {{1, 1}, {5, 3}, {2, 19}, {35, 50}, {9, 1100}, {2, 4300}};
    static const int64_t gemm[SHAPES][4] = {{2, 3, 0, 1},   {1, 1, 1, 1},    {5, 3, 7, 3},
                                            {67, 9, 21, 1}, {3, 66, 140, 2}, {3, 2, 900, 2}};
    product p = {which, type, .m = 1, .n = 1, .k = lengths[number], .members = 1};
    if (which == AXPY)
        p.m = p.k, p.k = 1;
    else if (which == GEMV)
        p.m = gemv[number][0], p.k = gemv[number][1];
    else if (which == GEMM)
        p.m = gemm[number][0], p.n = gemm[number][1], p.k = gemm[number][2], p.members = gemm[number][3];
    return p;
}
