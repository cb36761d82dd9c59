/* Writes out the order of operations that docs/order.md promises, and compares the kernels with it. The shapes reach
   each way of dividing the work: split sums, tiles, and bands that cross the boundaries of those. */
#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <fenv.h>
#include <roundblas.h>
#include <stdlib.h>

typedef enum { GENERAL, GENERAL_TRANSPOSED, LOWER, UPPER } form;

/* A symmetric form is Hermitian for complex types, and has kl diagonals beside the main one. */
typedef struct {
    form form;
    int64_t m, n, kl, ku;
} shape;

enum { FULL = -1, SAMPLES = 24 };

static const shape shapes[] = {
    {GENERAL, 3, 100003, FULL, FULL},
    {GENERAL, 70, 9001, FULL, FULL},
    {GENERAL, 2100, 1111, FULL, FULL},
    {GENERAL, 70001, 33, FULL, FULL},
    {GENERAL, 9000, 9100, 1, 2},
    {GENERAL, 5000, 4100, 300, 77},
    {GENERAL, 2500, 2500, 0, 1300},
    {GENERAL_TRANSPOSED, 300007, 3, FULL, FULL},
    {GENERAL_TRANSPOSED, 9001, 70, FULL, FULL},
    {GENERAL_TRANSPOSED, 2100, 1111, FULL, FULL},
    {GENERAL_TRANSPOSED, 33, 70001, FULL, FULL},
    {GENERAL_TRANSPOSED, 9000, 9100, 1, 2},
    {GENERAL_TRANSPOSED, 5000, 4100, 300, 77},
    {LOWER, 700, 700, FULL, 0},
    {LOWER, 1279, 1279, FULL, 0},
    {LOWER, 2049, 2049, FULL, 0},
    {LOWER, 2049, 2049, 0, 0},
    {LOWER, 9000, 9000, 3, 0},
    {LOWER, 8200, 8200, 300, 0},
    {UPPER, 700, 700, FULL, 0},
    {UPPER, 1279, 1279, FULL, 0},
    {UPPER, 2049, 2049, FULL, 0},
    {UPPER, 9000, 9000, 40, 0},
    {UPPER, 8200, 8200, 300, 0},
};

typedef struct {
    shape shape;
    rbl_type type;
    int64_t lda, below, above; /* entry (i, j) is stored if -above <= i - j <= below */
    const void *a, *x;
} product;

typedef struct {
    double re, im;
} number;

static number number_at(rbl_type type, const void *array, int64_t at) {
    const int parts = parts_of(type);
    return (number){get_real(type, array, at * parts), parts == 2 ? get_real(type, array, at * 2 + 1) : 0};
}

static double fused(rbl_type type, double a, double b, double c) {
    return is_binary32(type) ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c);
}

static number add(rbl_type type, number a, number b) {
    return (number){fused(type, 1, a.re, b.re), fused(type, 1, a.im, b.im)};
}

static number add_term(rbl_type type, number sum, number a, number x) {
    return (number){fused(type, x.im, -a.im, fused(type, x.re, a.re, sum.re)),
                    fused(type, x.im, a.re, fused(type, x.re, a.im, sum.im))};
}

static number entry(const product *p, int64_t i, int64_t j) {
    return number_at(p->type, p->a, (p->shape.kl == FULL ? i : p->above + i - j) + j * p->lda);
}

/* Sums the terms first, first + step and so on, up to but not including `end`, of a row or a column. */
static number chain(const product *p, bool of_row, int64_t index, int64_t first, int64_t step, int64_t end) {
    number sum = {0, 0};
    for (int64_t term = first; term < end; term += step) {
        const int64_t i = of_row ? index : term, j = of_row ? term : index;
        if (i >= p->shape.m || j >= p->shape.n || i - j > p->below || j - i > p->above ||
            (i == j && p->shape.form >= LOWER))
            continue;
        number a = entry(p, i, j);
        a.im = of_row ? a.im : -a.im;
        sum = add_term(p->type, sum, a, number_at(p->type, p->x, term));
    }
    return sum;
}

static number tree(const product *p, bool of_row, int64_t index, int64_t first,
                   int64_t count) { // NOLINT(misc-no-recursion)
    const int64_t lanes = 128 / (int64_t)(real_size(p->type) * parts_of(p->type));
    if (count > (of_row ? 16 : lanes * (p->shape.form >= LOWER ? 8 : 64)))
        return first >= (of_row ? p->shape.n : p->shape.m) ? (number){0, 0}
                                                           : add(p->type, tree(p, of_row, index, first, count / 2),
                                                                 tree(p, of_row, index, first + count / 2, count / 2));
    if (of_row)
        return chain(p, true, index, first, 1, first + count);
    number sums[32] = {0};
    for (int64_t lane = 0; lane < lanes; lane++)
        sums[lane] = chain(p, false, index, first + lane, lanes, first + count);
    for (int64_t half = lanes / 2; half > 0; half /= 2)
        for (int64_t lane = 0; lane < half; lane++)
            sums[lane] = add(p->type, sums[lane], sums[lane + half]);
    return sums[0];
}

static __attribute__((noinline)) number promised_output(const product *p, int64_t index) {
    const int64_t all = 1 << 20;
    if (p->shape.form < LOWER)
        return tree(p, p->shape.form == GENERAL, index, 0, all);
    const number both = add(p->type, tree(p, true, index, 0, all), tree(p, false, index, 0, all));
    return add_term(p->type, both, (number){entry(p, index, index).re, 0}, number_at(p->type, p->x, index));
}

static rbl_status multiply(rbl_handle h, const product *p, void *y) {
    double scalars[4] = {0};
    const void *one = scalars, *zero = scalars + 2;
    set_real(p->type, scalars, 0, 1);
    const shape s = p->shape;
    const rbl_op op = s.form == GENERAL ? RBL_OP_N : RBL_OP_C;
    const rbl_fill uplo = s.form == LOWER ? RBL_FILL_LOWER : RBL_FILL_UPPER;
    if (s.form < LOWER && s.kl == FULL)
        return BY_TYPE(p->type, sgemv, dgemv, cgemv, zgemv, h, RBL_UP, op, s.m, s.n, one, p->a, p->lda, p->x, 1, zero,
                       y, 1);
    if (s.form < LOWER)
        return BY_TYPE(p->type, sgbmv, dgbmv, cgbmv, zgbmv, h, RBL_UP, op, s.m, s.n, s.kl, s.ku, one, p->a, p->lda,
                       p->x, 1, zero, y, 1);
    if (s.kl == FULL)
        return BY_TYPE(p->type, ssymv, dsymv, chemv, zhemv, h, RBL_UP, uplo, s.n, one, p->a, p->lda, p->x, 1, zero, y,
                       1);
    return BY_TYPE(p->type, ssbmv, dsbmv, chbmv, zhbmv, h, RBL_UP, uplo, s.n, s.kl, one, p->a, p->lda, p->x, 1, zero, y,
                   1);
}

static product describe(shape s, rbl_type type, const void *a, const void *x) {
    const int64_t kl = s.kl == FULL ? s.m : s.kl, ku = s.form >= LOWER ? kl : s.ku == FULL ? s.n : s.ku;
    product p = {s, type, s.m, s.form == UPPER ? 0 : kl, s.form == LOWER ? 0 : ku, a, x};
    if (s.kl != FULL)
        p.lda = p.below + p.above + 1;
    return p;
}

/* A sample of the outputs of `plain`, which has one thread, must follow the promised order. `other` must give the same
   bits in all outputs. */
static void check_product(rbl_handle plain, rbl_handle other, const product *p, uint64_t *seed) {
    const int64_t outputs = p->shape.form == GENERAL ? p->shape.m : p->shape.n;
    const size_t size = real_size(p->type) * parts_of(p->type);
    char *y = malloc(outputs * size), *other_y = malloc(outputs * size);
    cr_assert(y && other_y);
    cr_assert_eq(multiply(plain, p, y), RBL_OK, "%s", rbl_last_error(plain));
    cr_assert_eq(multiply(other, p, other_y), RBL_OK, "%s", rbl_last_error(other));
    int64_t same = 0, wrong = 0;
    while (same < outputs && memcmp(y + same * size, other_y + same * size, size) == 0)
        same++;
    fesetround(FE_UPWARD);
    for (int sample = 0; sample < SAMPLES && sample < outputs; sample++) {
        const int64_t index = sample ? random_between(seed, 0, outputs - 1) : outputs - 1;
        const number got = number_at(p->type, y, index), promised = promised_output(p, index);
        wrong += got.re != promised.re || got.im != promised.im;
    }
    fesetround(FE_TONEAREST);
    cr_expect(same == outputs && wrong == 0,
              "type %d, form %d, %ld by %ld, kl %ld: %ld samples break the order, and the first %ld outputs agree",
              p->type, p->shape.form, p->shape.m, p->shape.n, p->shape.kl, wrong, same);
    free(y);
    free(other_y);
}

static void check_shapes(rbl_handle other) {
    const int64_t reals = 2 * 2049 * 2049, vector_start = 1 << 20;
    void *pool = malloc(reals * sizeof(double));
    rbl_handle plain;
    cr_assert(pool && rbl_create(&plain, RBL_CPU) == RBL_OK && rbl_set_threads(plain, 1) == RBL_OK);
    uint64_t seed = 1;
    for (rbl_type type = 0; type < (rbl_type)TYPE_COUNT; type++) {
        for (int64_t i = 0; i < reals / 2 * parts_of(type); i++)
            set_real(type, pool, i, (double)(int64_t)random_bits(&seed) * 0x1p-63);
        for (size_t s = 0; s < sizeof shapes / sizeof *shapes; s++) {
            const product p = describe(shapes[s], type, pool, (const double *)pool + vector_start);
            cr_assert_leq(p.lda * p.shape.n, reals / 2);
            check_product(plain, other, &p, &seed);
        }
    }
    rbl_destroy(plain);
    rbl_destroy(other);
    free(pool);
}

Test(order, with_threads) {
    rbl_handle h;
    cr_assert(rbl_create(&h, RBL_CPU) == RBL_OK && rbl_set_threads(h, 5) == RBL_OK);
    check_shapes(h);
}

Test(order, on_gpu) {
    check_shapes(make_handle(RBL_CUDA));
}
