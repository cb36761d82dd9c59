/* Every interval routine has the committed bits, on both back ends. */
#include "blas/digests.h"

#include "interval/trials.h"
#include "support/handles.h"

#include <stdio.h>

typedef struct {
    int64_t m, n, k;
} shape;

/* The large shapes come last. They pass the sizes at which a kernel takes a second tile, a second thread or a second
   segment of k. */
enum { SMALL_SHAPES = 4, SHAPES = 9, SMALL_DRAWS = 6 };
static const shape dot_shapes[SHAPES] = {{1, 1, 0},   {1, 1, 1},   {1, 1, 5},    {1, 1, 33},   {1, 1, 127},
                                         {1, 1, 129}, {1, 1, 769}, {1, 1, 4099}, {1, 1, 17001}};
static const shape gemv_shapes[SHAPES] = {{0, 1, 2},    {1, 1, 1},    {3, 1, 5},    {7, 1, 2},    {33, 1, 130},
                                          {2, 1, 4099}, {4099, 1, 3}, {70, 1, 300}, {16411, 1, 2}};
static const shape gemm_shapes[SHAPES] = {{2, 3, 0},   {1, 1, 1},    {3, 4, 5},     {7, 1, 3},   {33, 5, 130},
                                          {3, 2, 800}, {65, 70, 19}, {130, 129, 3}, {200, 37, 9}};

static void check_typed(rbl_backend backend, const char *prefix, const char *stem, const digest *d) {
    char name[64];
    snprintf(name, sizeof name, "%s%s_interval", prefix, stem);
    check_digest(name, d, backend);
}

static const char *letter_of(rbl_type type) {
    return (const char *[]){"s", "d", "c", "z"}[type];
}

/* The prefix of a routine whose result is real. */
static const char *letters_of(rbl_type type) {
    return (const char *[]){"s", "d", "sc", "dz"}[type];
}

static void add_intervals(digest *d, int column, const intervals *x) {
    add_to_digest(d, column, x->type, x->lo, x->count * parts_of(x->type));
    add_to_digest(d, column, x->type, x->hi, x->count * parts_of(x->type));
    end_result(d, column);
}

static int column_of(rbl_method method, bool has_intervals) {
    return 2 * (method == RBL_TIGHT) + has_intervals;
}

/* Runs the trial by both methods, with each factor as a point and as an interval. */
static void add_products(rbl_handle h, digest *d, product_trial t, rbl_op dot_op, uint64_t *seed) {
    for (t.method = RBL_FAST; t.method <= RBL_TIGHT; t.method++)
        for (int wide_factors = 0; wide_factors < 4; wide_factors++) {
            const rbl_op op = t.routine == DOT ? dot_op : (rbl_op)random_between(seed, RBL_OP_N, RBL_OP_C);
            draw_operands(&t, seed, op, wide_factors & 1 ? WIDE : POINT, wide_factors & 2 ? WIDE : POINT);
            ASSERT_OK(h, run_product(h, &t, &t.c.data));
            add_intervals(d, column_of(t.method, wide_factors != 0), &t.c.data);
            release_product(&t);
        }
}

static digest digest_of_product(rbl_handle h, rbl_type type, product_routine routine, rbl_op dot_op) {
    const shape *shapes = routine == DOT ? dot_shapes : routine == GEMV ? gemv_shapes : gemm_shapes;
    const bool is_batch = routine >= STRIDED;
    uint64_t seed = routine;
    digest d = {0};
    for (int i = 0; i < (is_batch ? SHAPES - 3 : SHAPES); i++)
        for (int draw = 0; draw < (i < SMALL_SHAPES ? SMALL_DRAWS : 1); draw++) {
            const product_trial t = {.type = type,
                                     .kind = i < SMALL_SHAPES    ? draw % DATA_KINDS
                                             : i == SMALL_SHAPES ? WITH_INFINITIES
                                                                 : ORDINARY,
                                     .routine = routine,
                                     .m = shapes[i].m,
                                     .n = shapes[i].n,
                                     .k = shapes[i].k,
                                     .members = is_batch ? MOST_MEMBERS - i % 2 : 1};
            add_products(h, &d, t, dot_op, &seed);
        }
    return d;
}

static void check_products(rbl_handle h, rbl_backend backend, rbl_type type) {
    static const char *const stems[PRODUCT_ROUTINES] = {
        [DOT] = "dot", [GEMV] = "gemv", [GEMM] = "gemm", [STRIDED] = "gemm_strided_batched", [LISTED] = "gemm_batched"};
    const bool is_complex = parts_of(type) == 2;
    for (product_routine routine = 0; routine < PRODUCT_ROUTINES; routine++) {
        const digest d = digest_of_product(h, type, routine, RBL_OP_T);
        check_typed(backend, letter_of(type), routine == DOT && is_complex ? "dotu" : stems[routine], &d);
    }
    if (is_complex) {
        const digest d = digest_of_product(h, type, DOT, RBL_OP_C);
        check_typed(backend, letter_of(type), "dotc", &d);
    }
}

/* A comparison of random vectors is seldom true unless they have one entry, so that length has many draws. */
static const int64_t lengths[DIGEST_COLUMNS] = {1, 37, 1000, 33001}, draws[DIGEST_COLUMNS] = {150, 24, 3, 1};

static void check_mignitude_and_extrema(rbl_handle h, rbl_backend backend, rbl_type type) {
    static const char *const stems[] = {"mig", "max", "min"};
    for (int routine = 0; routine < (parts_of(type) == 1 ? 3 : 1); routine++) {
        digest d = {0};
        for (int column = 0; column < DIGEST_COLUMNS; column++)
            for (int64_t draw = 0; draw < draws[column]; draw++) {
                entrywise_trial t = draw_entrywise(type, (uint64_t)draw, lengths[column]);
                intervals z = routine ? run_extremum(h, &t, routine == 1) : run_mignitude(h, &t);
                add_intervals(&d, column, &z);
                release(&z);
                release(&t.x);
                release(&t.y);
            }
        check_typed(backend, letters_of(type), stems[routine], &d);
    }
}

static void check_running(rbl_handle h, rbl_backend backend, rbl_type type, bool is_product) {
    digest d = {0};
    uint64_t seed = 0;
    for (int column = 0; column < DIGEST_COLUMNS; column++)
        for (data_kind kind = ORDINARY; kind < DATA_KINDS; kind++) {
            const int64_t m = lengths[column], n = draws[column];
            intervals x = random_intervals(&seed, type, (m + 1) * n, kind, kind == EXTREME ? POINT : WIDE);
            intervals z = run_running(h, &x, m, n, is_product);
            add_intervals(&d, column, &z);
            release(&x);
            release(&z);
        }
    check_typed(backend, letter_of(type), is_product ? "cumprod" : "cumsum", &d);
}

static void check_entrywise(rbl_handle h, rbl_backend backend, rbl_type type) {
    static const char *const stems[ENTRYWISE_ROUTINES] = {[ADD] = "add",
                                                          [SUB] = "sub",
                                                          [MUL] = "mul",
                                                          [DIV] = "div",
                                                          [SQRT] = "sqrt",
                                                          [MAG] = "mag",
                                                          [HULL] = "hull",
                                                          [INTERSECT] = "intersect",
                                                          [INFLATE] = "inflate",
                                                          [TO_MIDRAD] = "to_midrad",
                                                          [FROM_MIDRAD] = "from_midrad",
                                                          [SUBSET] = "subset",
                                                          [INTERIOR] = "interior",
                                                          [DISJOINT] = "disjoint"};
    for (entrywise_routine routine = 0; routine < ENTRYWISE_ROUTINES; routine++) {
        digest d = {0};
        uint64_t seed = routine; /* which also chooses the routine and the kind of data */
        for (int column = 0; column < DIGEST_COLUMNS; column++)
            for (int64_t draw = 0; draw < draws[column]; draw++, seed += ENTRYWISE_ROUTINES) {
                entrywise_trial t = draw_entrywise(type, seed, lengths[column]);
                int flag = 0;
                intervals z = run_entrywise(h, &t, &flag);
                add_to_digest(&d, column, RBL_TYPE_D, &(double){flag}, 1);
                add_intervals(&d, column, &z);
                release(&z);
                release(&t.x);
                release(&t.y);
            }
        check_typed(backend, routine == MAG ? letters_of(type) : letter_of(type), stems[routine], &d);
    }
}

/* The seed chooses the norm, the method and the kind of data, and 24 seeds in a row hold each combination. */
static void check_norms(rbl_handle h, rbl_backend backend, rbl_type type, bool has_interval_weights) {
    enum { SMALL_TRIALS = 8 * 24, TRIALS = SMALL_TRIALS + 2 * 24 };
    digest d = {0};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const bool is_large = seed >= SMALL_TRIALS && seed % DATA_KINDS == ORDINARY;
        norm_trial t = (has_interval_weights ? draw_weighted_norm : draw_norm)(type, seed, is_large ? 200 : 9);
        const int column = column_of(t.method, t.a.hi != NULL);
        add_to_digest(&d, column, RBL_TYPE_D, &(double){(has_interval_weights ? run_weighted_norm : run_norm)(h, &t)},
                      1);
        end_result(&d, column);
        release_norm(&t);
    }
    check_typed(backend, letters_of(type), has_interval_weights ? "weighted_norm" : "norm", &d);
}

static void check_all(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++) {
        check_products(h, backend, type);
        check_entrywise(h, backend, type);
        check_mignitude_and_extrema(h, backend, type);
        check_running(h, backend, type, false);
        check_running(h, backend, type, true);
        check_norms(h, backend, type, false);
        check_norms(h, backend, type, true);
    }
    rbl_destroy(h);
}

Test(digests, on_the_cpu) {
    check_all(RBL_CPU);
}

Test(digests, on_the_gpu) {
    check_all(RBL_CUDA);
}
