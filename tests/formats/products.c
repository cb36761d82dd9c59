/* Tests sums and products in a format against the ordinary routines, and against MPFR step by step in the orders of
   docs/order.md. */
#include "trials.h"

#include <stdlib.h>

/* In a type's own format, each routine must give the bits of the ordinary one. This shows that both follow the same
   order. */
static void check_twins(rbl_backend backend) {
    uint64_t state = 1;
    const rbl_handle *handles = handles_of(backend);
    for (int trial = 0; trial < ROUTINES * SHAPES * TYPE_COUNT * MODE_COUNT; trial++) {
        const rbl_type type = trial % TYPE_COUNT;
        const rbl_round mode = trial / TYPE_COUNT % (parts_of(type) == 1 ? MODE_COUNT : 2);
        const rbl_arithmetic own = {rbl_format_named(is_binary32(type) ? "binary32" : "binary64"), .mode = mode};
        const int number = trial / (TYPE_COUNT * MODE_COUNT);
        product p = draw_product(shape_numbered(number % ROUTINES, type, number / ROUTINES), own.format,
                                 random_between(&state, 0, DATA_KINDS - 1), &state);
        for (const rbl_handle *h = handles; *h; h++)
            expect_same_results(&p, run_product(*h, &p, &own, 0), run_product(*h, &p, NULL, mode), trial);
        release(&p);
    }
}

Test(cpu, twins) {
    check_twins(RBL_CPU);
}

Test(gpu, twins) {
    check_twins(RBL_CUDA);
}

/* The state while one entry of a real product is replayed with MPFR. */
typedef struct {
    const product *p;
    rbl_arithmetic format, accumulator;
    int64_t i, j;
} replay;

static double add_product(const replay *r, const rbl_arithmetic *in, double a, double b, double sum, uint64_t words) {
    if (r->format.flags & RBL_UNFUSED && r->p->routine != SUM)
        return judged(in, "add", judged(&r->format, "mul", a, b, 0, (uint32_t)(words >> 32)), sum, 0, (uint32_t)words);
    return judged(in, "fma", a, b, sum, (uint32_t)words);
}

/* The random words are those of gemm. */
static double chain(const replay *r, int64_t first, int64_t end, int64_t stride) {
    const product *p = r->p;
    const double sign = get_real(p->type, p->alpha, 0) < 0 ? -1 : 1;
    double sum = 0;
    for (int64_t l = first; l < end && l < p->k; l += stride) {
        uint64_t words = 0;
        if (r->format.generator) {
            const uint64_t u = words_of(*r->format.generator, 0, 0, (uint64_t)(2 * p->k * r->i + l));
            const uint64_t v = words_of(*r->format.generator, 0, 1, (uint64_t)(2 * p->k * r->j + l));
            words = (uint32_t)((u | 1) * (v | 1)) | (u >> 32 | 1) * (v >> 32 | 1) << 32;
        }
        const double a = p->routine == SUM ? 1 : get_real(p->type, p->a, place_in_a(p, r->i, l));
        sum = add_product(r, &r->accumulator, a, sign * get_real(p->type, p->b, place_in_b(p, l, r->j)), sum, words);
    }
    return sum;
}

static double joined(const replay *r, double x, double y) {
    return judged(&r->accumulator, "add", x, y, 0, 0);
}

static double tree(const replay *r, int64_t lanes, int64_t chunk) {
    double chunks[512] = {0}, sums[64];
    int64_t count = 0;
    for (int64_t first = 0; first < r->p->k; first += chunk) {
        for (int64_t lane = 0; lane < lanes; lane++)
            sums[lane] = chain(r, first + lane, first + chunk, lanes);
        for (int64_t half = lanes / 2; half; half /= 2)
            for (int64_t lane = 0; lane < half; lane++)
                sums[lane] = joined(r, sums[lane], sums[lane + half]);
        chunks[count++] = sums[0];
    }
    for (int64_t gap = 1; gap < count; gap *= 2)
        for (int64_t at = 0; at + gap < count; at += 2 * gap)
            chunks[at] = joined(r, chunks[at], chunks[at + gap]);
    return chunks[0];
}

static double sum_of_entry(const replay *r) {
    const product *p = r->p;
    const int64_t size = (int64_t)real_size(p->type), segments = p->k / 256; /* the outputs here are small */
    if (p->routine < GEMV)
        return tree(r, 256 / size, 256 / size * 32);
    if (p->routine == GEMV)
        return p->transa ? tree(r, 128 / size, 128 / size * 64) : tree(r, 1, 16);
    const int64_t length = segments < 3 ? p->k : ((p->k + segments - 1) / segments + 63) / 64 * 64;
    double sum = 0;
    for (int64_t first = 0; first < p->k; first += length)
        sum = joined(r, sum, chain(r, first, first + length, 1));
    return sum;
}

static double replay_entry(const replay *r) {
    const product *p = r->p;
    const double alpha = get_real(p->type, p->alpha, 0), beta = get_real(p->type, p->beta, 0);
    const double c = get_real(p->type, p->c, place_in_c(p, r->i, r->j)), zero = r->format.mode == RBL_DOWN ? -0.0 : 0;
    if (p->routine == AXPY)
        return alpha ? add_product(r, &r->format, alpha, get_real(p->type, p->a, place_in_a(p, r->i, 0)), c, 0) : c;
    if (p->k == 0 || alpha == 0)
        return beta == 1 ? c : beta ? judged(&r->format, "mul", beta, c, 0, 0) : 0;
    const double sum = sum_of_entry(r), start = beta ? judged(&r->format, "mul", beta, c, 0, 0) : -zero;
    return add_product(r, &r->format, fabs(alpha), sum == 0 ? zero : sum, start, 0);
}

static void check_replay(const rbl_handle *handles, const product *p, rbl_arithmetic arithmetic, int trial) {
    const rbl_generator start = {(uint64_t)trial, 5};
    const size_t bytes = (size_t)reals_in_c(p) * real_size(p->type);
    rbl_generator generator = start;
    arithmetic.generator = arithmetic.mode == RBL_STOCHASTIC ? &generator : NULL;
    replay r = {p, arithmetic, .accumulator = arithmetic};
    if (arithmetic.accumulator.precision)
        r.accumulator.format = arithmetic.accumulator;
    void *due = memcpy(malloc(bytes), p->c, bytes);
    for (r.j = 0; r.j < p->n; r.j++)
        for (r.i = 0; r.i < p->m; r.i++)
            set_real(p->type, due, place_in_c(p, r.i, r.j), replay_entry(&r));
    for (const rbl_handle *h = handles; *h; h++, generator = start)
        expect_same_results(p, run_product(*h, p, &arithmetic, 0), memcpy(malloc(bytes), due, bytes), trial);
    free(due);
}

static void check_against_mpfr(rbl_backend backend) {
    static const routine routines[] = {AXPY, SUM, DOT, GEMV, GEMM, GEMM, GEMM};
    static const int flags[] = {0, 0, 0, RBL_UNFUSED, RBL_SATURATE, RBL_UNFUSED | RBL_SATURATE};
    const rbl_handle *handles = handles_of(backend);
    uint64_t state = 2;
    for (int trial = 0; trial < 3 * 7 * FORMATS * FORMAT_MODES; trial++) {
        rbl_arithmetic a = {format_numbered(trial % FORMATS), .mode = trial / FORMATS % FORMAT_MODES,
                            .flags = flags[random_between(&state, 0, 5)], .random_bits = one_in(&state, 2) * 3};
        const rbl_type type = a.format.precision == 53 || one_in(&state, 2) ? RBL_TYPE_D : RBL_TYPE_S;
        const bool is_random = a.mode == RBL_STOCHASTIC;
        product shape = shape_numbered(is_random ? GEMM : routines[trial / (FORMATS * FORMAT_MODES) % 7], type,
                                       (int)random_between(&state, is_random, SHAPES - 1 - is_random));
        shape.members = 1;
        shape.n = shape.n > 9 ? 10 : shape.n;
        product p = draw_product(shape, a.format, random_between(&state, 0, DATA_KINDS - 1), &state);
        /* The replay knows the random words of the chains alone, so the scalars are chosen not to round. */
        if (is_random) {
            set_real(type, p.alpha, 0, -1);
            set_real(type, p.beta, 0, 0);
        } else if (one_in(&state, 3)) {
            a.accumulator = format_numbered((int)random_between(&state, 0, FORMATS - 1));
        }
        check_replay(handles, &p, a, trial);
        release(&p);
    }
}

Test(cpu, products_match_mpfr) {
    check_against_mpfr(RBL_CPU);
}

Test(gpu, products_match_mpfr) {
    check_against_mpfr(RBL_CUDA);
}

/* A tiny partial sum must still break the tie that the next term makes, even where a kernel stores its sums between the
   two terms. */
static void check_hidden_addends(rbl_backend backend) {
    enum { K = 300 };
    const rbl_arithmetic bfloat16 = {.format = rbl_format_named("bfloat16")};
    const float one = 1, zero = 0;
    for (const rbl_handle *h = handles_of(backend); *h; h++)
        for (int place = 1; place < K; place++) {
            float x[K] = {0}, square;
            x[place - 1] = 0x1p-27F;
            x[place] = 17 / 16.0F;
            ASSERT_OK(
                *h, rbl_sgemm_format(*h, &bfloat16, RBL_OP_N, RBL_OP_N, 1, 1, K, &one, x, 1, x, K, &zero, &square, 1));
            cr_assert_eq(square, 0x1.22p0, "place %d", place);
        }
}

Test(cpu, hidden_addends) {
    check_hidden_addends(RBL_CPU);
}

Test(gpu, hidden_addends) {
    check_hidden_addends(RBL_CUDA);
}

static void check_pointer_arrays(rbl_backend backend) {
    rbl_handle h = *handles_of(backend);
    const rbl_arithmetic e5m2 = {rbl_format_named("e5m2"), .mode = RBL_UP};
    const double x[] = {1, 0.125, 3, 5}, y[] = {1, 1}, one = 1, zero = 0;
    double sums[2];
    const double *const a[] = {x + 2, x}, *const b[] = {y, x + 2};
    ASSERT_OK(h, rbl_dgemm_batched_format(h, &e5m2, RBL_OP_N, RBL_OP_N, 1, 1, 2, &one, a, 1, b, 2, &zero,
                                          (double *[]){sums + 1, sums}, 1, 2));
    cr_expect(sums[1] == 8 && sums[0] == 4, "%g and %g", sums[1], sums[0]);
}

Test(cpu, pointer_arrays) {
    check_pointer_arrays(RBL_CPU);
}

Test(gpu, pointer_arrays) {
    check_pointer_arrays(RBL_CUDA);
}

/* Small integers give exact products in any order. These outputs span several tiles, and the last two several slabs. */
static void check_large_outputs(rbl_backend backend) {
    static const int64_t shapes[][4] = {{300, 270, 5, 1}, {2100, 2030, 1, 1}, {600, 600, 1, 12}};
    const rbl_arithmetic binary16 = {rbl_format_named("binary16"), .mode = RBL_NEAREST};
    rbl_handle h = *handles_of(backend);
    uint64_t state = 3;
    for (int trial = 0; trial < 3; trial++) {
        const int64_t *size = shapes[trial];
        const product shape = {GEMM, RBL_TYPE_C, .m = size[0], .n = size[1], .k = size[2], .members = size[3]};
        product p = draw_product(shape, (rbl_float_format){2, 1, 1, 0}, ORDINARY, &state);
        set_real(p.type, p.alpha, 0, -2);
        expect_same_results(&p, run_product(h, &p, &binary16, 0), run_product(h, &p, NULL, RBL_NEAREST), trial);
        release(&p);
    }
}

Test(cpu, large_outputs) {
    check_large_outputs(RBL_CPU);
}

Test(gpu, large_outputs) {
    check_large_outputs(RBL_CUDA);
}
