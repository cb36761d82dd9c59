/* Every stochastic routine has the committed bits, on both back ends. */
#include "blas/digests.h"

#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

#define EACH_OF(type, s, d, c, z, ...)                                                                                 \
    ((type) == RBL_TYPE_S   ? rbl_##s##_stochastic(__VA_ARGS__)                                                        \
     : (type) == RBL_TYPE_D ? rbl_##d##_stochastic(__VA_ARGS__)                                                        \
     : (type) == RBL_TYPE_C ? rbl_##c##_stochastic(__VA_ARGS__)                                                        \
                            : rbl_##z##_stochastic(__VA_ARGS__))

typedef enum { SUM, DOTU, DOTC, GEMV, GEMM, ROUTINES } routine;
typedef enum { ORDINARY, NEAR_UNDERFLOW, NEAR_OVERFLOW, DATA_KINDS } data_kind;

typedef struct {
    int64_t m, n, k;
} shape;

/* The large shapes come last. They pass the sizes at which a sum takes a second run of 256 terms, a second thread,
   and a second pass. */
enum { SMALL_SHAPES = 3, SHAPES = 7, SMALL_DRAWS = 36 };
static const shape vector_shapes[SHAPES] = {{1, 1, 0},   {1, 1, 2},    {1, 1, 19},    {1, 1, 256},
                                            {1, 1, 257}, {1, 1, 8500}, {1, 1, 140001}};
static const shape gemv_shapes[SHAPES] = {{1, 1, 1},    {5, 1, 3},     {2, 1, 19},  {3, 1, 257},
                                          {300, 1, 40}, {40, 1, 1300}, {2, 1, 8500}};
static const shape gemm_shapes[SHAPES] = {{2, 3, 0},    {1, 1, 1},     {5, 3, 7},   {4, 3, 257},
                                          {33, 20, 30}, {17, 16, 520}, {2, 2, 8500}};

typedef struct {
    rbl_type type;
    data_kind kind;
    uint64_t state;
} source;

static void *draw_elements(source *from, int64_t count) {
    const bool binary32 = is_binary32(from->type);
    const int half_range = binary32 ? 64 : 512;
    const int centre = from->kind == ORDINARY ? 0 : from->kind == NEAR_OVERFLOW ? half_range - 6 : -half_range - 6;
    void *data = malloc((size_t)(count + 1) * 2 * sizeof(double));
    for (int64_t i = 0; i < count * parts_of(from->type); i++)
        set_real(from->type, data, i, random_real(&from->state, binary32, centre - 8, centre + 8));
    return data;
}

/* It is 0 or 1 now and then, if `may_be_special`. */
static void draw_scalar(source *from, void *scalar, bool may_be_special) {
    const int64_t choice = may_be_special ? random_between(&from->state, 0, 5) : 2;
    for (int part = 0; part < parts_of(from->type); part++)
        set_real(from->type, scalar, part,
                 choice > 1 ? random_real(&from->state, is_binary32(from->type), -2, 2) : choice == 1 && part == 0);
}

static int64_t draw_increment(source *from) {
    return (const int64_t[]){1, 1, 2, -1, -2}[random_between(&from->state, 0, 4)];
}

static void add_call(rbl_handle h, digest *d, int column, routine which, shape size, source *from, bool is_small) {
    static const uint64_t seeds[DIGEST_COLUMNS] = {0, 1, UINT64_C(1) << 32, UINT64_MAX};
    const uint64_t seed = seeds[column];
    const rbl_type type = from->type;
    const int64_t m = size.m, n = size.n, k = size.k;
    const rbl_op op_a = random_between(&from->state, RBL_OP_N, RBL_OP_C);
    const rbl_op op_b = random_between(&from->state, RBL_OP_N, RBL_OP_C);
    const int64_t incx = draw_increment(from), incy = draw_increment(from);
    const int64_t lda = (op_a == RBL_OP_N ? m : k) + 1, ldb = (op_b == RBL_OP_N ? k : n) + 1, outputs = 2 * m * n;
    double scalars[2][2];
    void *alpha = scalars[0], *beta = scalars[1];
    draw_scalar(from, alpha, is_small);
    draw_scalar(from, beta, true);
    void *a = draw_elements(from, (m + 1) * (k + 1)), *b = draw_elements(from, (k + 1) * (n + 1));
    void *c = draw_elements(from, outputs);
    if (which == SUM)
        ASSERT_OK(h, EACH_OF(type, ssum, dsum, csum, zsum, h, seed, k, a, llabs(incx), c));
    else if (which == DOTU)
        ASSERT_OK(h, EACH_OF(type, sdot, ddot, cdotu, zdotu, h, seed, k, a, incx, b, incy, c));
    else if (which == DOTC)
        ASSERT_OK(h, EACH_OF(type, sdot, ddot, cdotc, zdotc, h, seed, k, a, incx, b, incy, c));
    else if (which == GEMV)
        ASSERT_OK(h, EACH_OF(type, sgemv, dgemv, cgemv, zgemv, h, seed, op_a, op_a == RBL_OP_N ? m : k,
                             op_a == RBL_OP_N ? k : m, alpha, a, lda, b, incx, beta, c, incy));
    else
        ASSERT_OK(h, EACH_OF(type, sgemm, dgemm, cgemm, zgemm, h, seed, op_a, op_b, m, n, k, alpha, a, lda, b, ldb,
                             beta, c, m + 1));
    add_to_digest(d, column, type, c, outputs * parts_of(type));
    end_result(d, column);
    free(a);
    free(b);
    free(c);
}

static void check_routine(rbl_handle h, rbl_backend backend, rbl_type type, routine which) {
    static const char *const stems[ROUTINES] = {"sum", "dotu", "dotc", "gemv", "gemm"};
    const shape *shapes = which == GEMM ? gemm_shapes : which == GEMV ? gemv_shapes : vector_shapes;
    source from = {type, ORDINARY, which};
    digest d = {0};
    for (int i = 0; i < SHAPES; i++)
        for (int draw = 0; draw < (i < SMALL_SHAPES ? SMALL_DRAWS : 2); draw++) {
            from.kind = i < SMALL_SHAPES ? draw % DATA_KINDS : ORDINARY;
            add_call(h, &d, (i + draw) % DIGEST_COLUMNS, which, shapes[i], &from, i < SMALL_SHAPES);
        }
    char name[32];
    snprintf(name, sizeof name, "%c%s_stochastic", "sdcz"[type],
             which == DOTU && parts_of(type) == 1 ? "dot" : stems[which]);
    check_digest(name, &d, backend);
}

static void check_all(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (routine which = 0; which < ROUTINES; which++)
            if (which != DOTC || parts_of(type) == 2)
                check_routine(h, backend, type, which);
    rbl_destroy(h);
}

Test(digests, on_the_cpu) {
    check_all(RBL_CPU);
}

Test(digests, on_the_gpu) {
    check_all(RBL_CUDA);
}
