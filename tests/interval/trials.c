/* Draws seeded problems for the interval routines, and calls them in any type. */
#include "interval/trials.h"

#include <stdlib.h>

size_t bytes_of(const intervals *x) {
    return x->count * parts_of(x->type) * real_size(x->type);
}

static double random_end(uint64_t *seed, rbl_type type, data_kind kind) {
    const int range = is_binary32(type) ? 150 : 1075;
    if (one_in(seed, kind == WITH_INFINITIES ? 3 : 12))
        return 0;
    if (kind != EXTREME || one_in(seed, 4))
        return random_real(seed, is_binary32(type), -3, 3);
    const int centre = (int)random_between(seed, -2, 2) * range / 2;
    return random_real(seed, is_binary32(type), centre - 30, centre + 30);
}

intervals random_intervals(uint64_t *seed, rbl_type type, int64_t count, data_kind kind, breadth breadth) {
    intervals x = {type, count, NULL, NULL};
    x.lo = calloc(1, bytes_of(&x) + 1);
    x.hi = breadth == POINT ? NULL : calloc(1, bytes_of(&x) + 1);
    const bool is_narrow = one_in(seed, 2);
    for (int64_t at = 0; at < count * parts_of(type); at++) {
        const double a = random_end(seed, type, kind), other = random_end(seed, type, kind);
        const double b = breadth != WIDE || one_in(seed, 4) ? a : is_narrow ? a - a * 0x1p-12 : other;
        const bool opens = kind == WITH_INFINITIES && breadth == WIDE;
        set_real(type, x.lo, at, opens && one_in(seed, 10 + count / 2) ? -INFINITY : fmin(a, b));
        if (x.hi)
            set_real(type, x.hi, at, opens && one_in(seed, 10 + count / 2) ? INFINITY : fmax(a, b));
    }
    return x;
}

intervals copy_of(const intervals *x) {
    const size_t bytes = bytes_of(x);
    return (intervals){x->type, x->count, memcpy(malloc(bytes + 1), x->lo, bytes),
                       x->hi ? memcpy(malloc(bytes + 1), x->hi, bytes) : NULL};
}

void release(intervals *x) {
    free(x->lo);
    free(x->hi);
}

void move_to_gpu(rbl_handle gpu, intervals *x) {
    void **const ends[] = {&x->lo, &x->hi};
    for (int end = 0; end < 2 && *ends[end]; end++) {
        void *copy;
        ASSERT_OK(gpu, rbl_malloc(gpu, &copy, bytes_of(x) + 1));
        ASSERT_OK(gpu, rbl_set_vector(gpu, (int64_t)bytes_of(x), 1, *ends[end], 1, copy, 1));
        free(*ends[end]);
        *ends[end] = copy;
    }
}

void move_to_host(rbl_handle gpu, intervals *x) {
    void **const ends[] = {&x->lo, &x->hi};
    for (int end = 0; end < 2 && *ends[end]; end++) {
        void *copy = malloc(bytes_of(x) + 1);
        ASSERT_OK(gpu, rbl_get_vector(gpu, (int64_t)bytes_of(x), 1, *ends[end], 1, copy, 1));
        ASSERT_OK(gpu, rbl_free(gpu, *ends[end]));
        *ends[end] = copy;
    }
}

bool have_equal_bits(const intervals *x, const intervals *y) {
    return memcmp(x->lo, y->lo, bytes_of(x)) == 0 && memcmp(x->hi, y->hi, bytes_of(x)) == 0;
}

double end_of(const intervals *x, int64_t at, int part, int end) {
    return part < parts_of(x->type) ? get_real(x->type, end && x->hi ? x->hi : x->lo, at * parts_of(x->type) + part)
                                    : 0;
}

int64_t place_of(const trial_matrix *x, int64_t member, int64_t i, int64_t j) {
    return x->first + i * x->row_step + j * x->column_step + member * x->stride;
}

static trial_matrix draw_matrix(uint64_t *seed, const product_trial *t, rbl_op op, int64_t rows, int64_t cols,
                                breadth breadth) {
    const bool plain = op == RBL_OP_N;
    const int64_t ld = (plain ? rows : cols) + random_between(seed, rows && cols ? 0 : 1, 2);
    const int64_t stride = ld * (plain ? cols : rows) + random_between(seed, 1, 3);
    return (trial_matrix){random_intervals(seed, t->type, stride * t->members, t->kind, breadth),
                          op,
                          ld,
                          0,
                          plain ? 1 : ld,
                          plain ? ld : 1,
                          stride};
}

static trial_matrix draw_vector(uint64_t *seed, const product_trial *t, rbl_op op, int64_t n, breadth breadth,
                                bool is_input) {
    static const int64_t increments[] = {1, 1, 2, -1, -3, 0};
    const int64_t increment = increments[random_between(seed, 0, is_input ? 5 : 4)];
    return (trial_matrix){random_intervals(seed, t->type, n * llabs(increment) + 1, t->kind, breadth),
                          op,
                          increment,
                          increment < 0 ? (1 - n) * increment : 0,
                          increment,
                          increment,
                          0};
}

static intervals draw_scalar(uint64_t *seed, const product_trial *t, double usual) {
    intervals x = random_intervals(seed, t->type, 1, t->kind == EXTREME ? EXTREME : ORDINARY, POINT);
    const int64_t shape = t->routine == DOT ? 0 : random_between(seed, 0, 5);
    if (shape <= 1)
        set_real(t->type, x.lo, 0, shape ? -1 : usual);
    if (shape <= 2 && parts_of(t->type) == 2)
        set_real(t->type, x.lo, shape == 2 ? 0 : 1, 0);
    return x;
}

void draw_operands(product_trial *t, uint64_t *seed, rbl_op op_a, breadth of_a, breadth of_b) {
    t->alpha = draw_scalar(seed, t, 1);
    t->beta = draw_scalar(seed, t, 0);
    t->c_is_thin = one_in(seed, 2);
    const breadth of_c = t->c_is_thin ? THIN : WIDE;
    const rbl_op op_b = random_between(seed, 0, 2);
    t->a =
        t->routine == DOT ? draw_vector(seed, t, op_a, t->k, of_a, true) : draw_matrix(seed, t, op_a, t->m, t->k, of_a);
    t->b = t->routine <= GEMV ? draw_vector(seed, t, RBL_OP_N, t->k, of_b, true)
                              : draw_matrix(seed, t, op_b, t->k, t->n, of_b);
    t->c = t->routine == GEMV ? draw_vector(seed, t, RBL_OP_N, t->m, of_c, false)
                              : draw_matrix(seed, t, RBL_OP_N, t->m, t->n, of_c);
}

product_trial draw_product(rbl_type type, uint64_t seed, int64_t scale) {
    product_trial t = {type, seed % DATA_KINDS, seed % PRODUCT_ROUTINES, seed % 2, .members = 1};
    const bool is_long = one_in(&seed, 5), is_tall = !is_long && one_in(&seed, 6);
    t.m = t.routine == DOT
              ? 1
              : random_between(&seed, one_in(&seed, 9) ? 0 : 1, is_long ? 2 : 4 * scale) + (is_tall ? 32 : 0);
    t.n = t.routine <= GEMV ? 1 : random_between(&seed, 1, is_long ? 2 : 4 * scale);
    t.k = is_long ? random_between(&seed, 128, 200 * scale) : random_between(&seed, 0, 6 * scale);
    t.members = t.routine >= STRIDED ? random_between(&seed, 1, MOST_MEMBERS) : 1;
    const breadth of_a = one_in(&seed, 2) ? POINT : WIDE, of_b = one_in(&seed, 2) ? POINT : WIDE;
    const rbl_op op_a = random_between(&seed, t.routine == DOT, 2);
    draw_operands(&t, &seed, op_a, of_a, of_b);
    return t;
}

static void *list_of(const trial_matrix *x, void *data, void **list) {
    for (int64_t s = 0; data && s < MOST_MEMBERS; s++)
        list[s] = s * x->stride < x->data.count
                      ? (char *)data + s * x->stride * parts_of(x->data.type) * real_size(x->data.type)
                      : NULL;
    return data ? list : NULL;
}

rbl_status run_product(rbl_handle h, const product_trial *t, intervals *c) {
    const trial_matrix *a = &t->a, *b = &t->b;
    void *alo = a->data.lo, *ahi = a->data.hi, *blo = b->data.lo, *bhi = b->data.hi, *lists[6][MOST_MEMBERS];
    const void *alpha = t->alpha.lo, *beta = t->beta.lo;
    const bool plain = a->op == RBL_OP_N;
    switch (t->routine) {
    case DOT:
        if (a->op == RBL_OP_C)
            return INTERVAL_BY_TYPE(t->type, sdot, ddot, cdotc, zdotc, h, t->method, t->k, alo, ahi, a->ld, blo, bhi,
                                    b->ld, c->lo, c->hi);
        return INTERVAL_BY_TYPE(t->type, sdot, ddot, cdotu, zdotu, h, t->method, t->k, alo, ahi, a->ld, blo, bhi, b->ld,
                                c->lo, c->hi);
    case GEMV:
        return INTERVAL_IN_TYPE(t->type, gemv, h, t->method, a->op, plain ? t->m : t->k, plain ? t->k : t->m, alpha,
                                alo, ahi, a->ld, blo, bhi, b->ld, beta, c->lo, c->hi, t->c.ld);
    case GEMM:
        return INTERVAL_IN_TYPE(t->type, gemm, h, t->method, a->op, b->op, t->m, t->n, t->k, alpha, alo, ahi, a->ld,
                                blo, bhi, b->ld, beta, c->lo, c->hi, t->c.ld);
    case STRIDED:
        return INTERVAL_IN_TYPE(t->type, gemm_strided_batched, h, t->method, a->op, b->op, t->m, t->n, t->k, alpha, alo,
                                ahi, a->ld, a->stride, blo, bhi, b->ld, b->stride, beta, c->lo, c->hi, t->c.ld,
                                t->c.stride, t->members);
    default:
        return INTERVAL_IN_TYPE(t->type, gemm_batched, h, t->method, a->op, b->op, t->m, t->n, t->k, alpha,
                                list_of(a, alo, lists[0]), list_of(a, ahi, lists[1]), a->ld, list_of(b, blo, lists[2]),
                                list_of(b, bhi, lists[3]), b->ld, beta, list_of(&t->c, c->lo, lists[4]),
                                list_of(&t->c, c->hi, lists[5]), t->c.ld, t->members);
    }
}

void release_product(product_trial *t) {
    release(&t->alpha);
    release(&t->beta);
    release(&t->a.data);
    release(&t->b.data);
    release(&t->c.data);
}

static void make_nonnegative(intervals *x) {
    for (int64_t at = 0; at < x->count * parts_of(x->type); at++) {
        const double lo = get_real(x->type, x->lo, at), hi = x->hi ? get_real(x->type, x->hi, at) : lo;
        set_real(x->type, x->lo, at, lo < 0 && hi > 0 ? 0 : fmin(fabs(lo), fabs(hi)));
        if (x->hi)
            set_real(x->type, x->hi, at, fmax(fabs(lo), fabs(hi)));
    }
}

entrywise_trial draw_entrywise(rbl_type type, uint64_t seed, int64_t n) {
    entrywise_trial t = {type, seed % DATA_KINDS, seed % ENTRYWISE_ROUTINES, .n = n};
    const bool of_points = t.routine == FROM_MIDRAD;
    const breadth of_x = of_points || one_in(&seed, 4) ? POINT : WIDE,
                  of_y = of_points || one_in(&seed, 3) ? POINT : WIDE;
    t.x = random_intervals(&seed, type, 2 * n, t.kind, of_x);
    t.y = random_intervals(&seed, type, of_points ? 2 * n : n, t.kind, of_y);
    if (t.routine == SQRT && parts_of(type) == 1)
        make_nonnegative(&t.x);
    if (of_points)
        make_nonnegative(&t.y);
    return t;
}

static intervals new_result(const entrywise_trial *t) {
    intervals z = {t->type, t->n, NULL, NULL};
    z.lo = calloc(1, bytes_of(&z) + 1);
    z.hi = calloc(1, bytes_of(&z) + 1);
    return z;
}

intervals run_entrywise(rbl_handle h, const entrywise_trial *t, int *flag) {
    intervals z = new_result(t);
    double amounts[2];
    set_real(t->type, &amounts[0], 0, RELATIVE);
    set_real(t->type, &amounts[1], 0, ABSOLUTE);
    const void *relative = &amounts[0], *absolute = &amounts[1];
    rbl_status status = RBL_OK;
#define X t->x.lo, t->x.hi, 2
#define Y t->y.lo, t->y.hi, -1
#define Z z.lo, z.hi, 1
#define CALL(constant, name, ...)                                                                                      \
    if (t->routine == (constant))                                                                                      \
    status = INTERVAL_IN_TYPE(t->type, name, h, t->n, __VA_ARGS__)
    CALL(ADD, add, X, Y, Z);
    CALL(SUB, sub, X, Y, Z);
    CALL(MUL, mul, X, Y, Z);
    CALL(DIV, div, X, Y, Z);
    CALL(SQRT, sqrt, X, Z);
    CALL(HULL, hull, X, Y, Z);
    CALL(INTERSECT, intersect, X, Y, Z, flag);
    CALL(INFLATE, inflate, relative, absolute, X, Z);
    CALL(TO_MIDRAD, to_midrad, X, Z);
    CALL(FROM_MIDRAD, from_midrad, t->x.lo, t->y.lo, 2, Z);
    CALL(SUBSET, subset, X, Y, flag);
    CALL(INTERIOR, interior, X, Y, flag);
    CALL(DISJOINT, disjoint, X, Y, flag);
    if (t->routine == MAG) /* with the spacing of elements */
        status = INTERVAL_BY_TYPE(t->type, smag, dmag, scmag, dzmag, h, t->n, X, z.hi, parts_of(t->type));
    ASSERT_OK(h, status);
    return z;
}

intervals run_extremum(rbl_handle h, const entrywise_trial *t, bool is_maximum) {
    intervals z = new_result(t);
    if (t->type == RBL_TYPE_S)
        ASSERT_OK(h, (is_maximum ? rbl_smax_interval : rbl_smin_interval)(h, t->n, X, Y, Z));
    else
        ASSERT_OK(h, (is_maximum ? rbl_dmax_interval : rbl_dmin_interval)(h, t->n, X, Y, Z));
    return z;
}

intervals run_mignitude(rbl_handle h, const entrywise_trial *t) {
    intervals z = new_result(t);
    ASSERT_OK(h, INTERVAL_BY_TYPE(t->type, smig, dmig, scmig, dzmig, h, t->n, X, z.lo, parts_of(t->type)));
    return z;
}

intervals run_running(rbl_handle h, const intervals *x, int64_t m, int64_t n, bool is_product) {
    intervals z = new_result(&(entrywise_trial){x->type, .n = x->count});
    ASSERT_OK(h, is_product ? INTERVAL_IN_TYPE(x->type, cumprod, h, m, n, x->lo, x->hi, m + 1, z.lo, z.hi, m + 1)
                            : INTERVAL_IN_TYPE(x->type, cumsum, h, m, n, x->lo, x->hi, m + 1, z.lo, z.hi, m + 1));
    return z;
}

static intervals draw_weights(uint64_t *seed, rbl_type type, int64_t count) {
    const rbl_type real = is_binary32(type) ? RBL_TYPE_S : RBL_TYPE_D;
    if (one_in(seed, 2))
        return (intervals){.type = real};
    intervals weights = random_intervals(seed, real, count, ORDINARY, POINT);
    for (int64_t i = 0; i < count; i++)
        set_real(real, weights.lo, i, fabs(get_real(real, weights.lo, i)) + 0.25);
    return weights;
}

norm_trial draw_norm(rbl_type type, uint64_t seed, int64_t longest) {
    norm_trial t = {type, seed % DATA_KINDS, seed / 4 % 2, .norm = seed % 4};
    t.m = random_between(&seed, 0, longest);
    t.n = random_between(&seed, 1, longest);
    const breadth breadth = one_in(&seed, 2) ? POINT : WIDE;
    t.a = random_intervals(&seed, type, (t.m + 1) * t.n, t.kind, breadth);
    t.u = draw_weights(&seed, type, t.m);
    t.v = draw_weights(&seed, type, t.n);
    return t;
}

double run_norm(rbl_handle h, const norm_trial *t) {
    double storage;
    void *result = &storage;
    ASSERT_OK(h, INTERVAL_BY_TYPE(t->type, snorm, dnorm, scnorm, dznorm, h, t->method, t->norm, t->m, t->n, t->a.lo,
                                  t->a.hi, t->m + 1, t->u.lo, t->v.lo, result));
    return get_real(t->type, result, 0);
}

static void widen_weights(intervals *weights, uint64_t *seed) {
    if (!weights->lo || one_in(seed, 4))
        return;
    weights->hi = malloc(bytes_of(weights) + 1);
    for (int64_t i = 0; i < weights->count; i++)
        set_real(weights->type, weights->hi, i, end_of(weights, i, 0, 0) * (double)(1 << random_between(seed, 0, 2)));
}

norm_trial draw_weighted_norm(rbl_type type, uint64_t seed, int64_t longest) {
    norm_trial t = draw_norm(type, seed, longest);
    widen_weights(&t.u, &seed);
    widen_weights(&t.v, &seed);
    return t;
}

double run_weighted_norm(rbl_handle h, const norm_trial *t) {
    double storage;
    void *result = &storage;
    ASSERT_OK(h, INTERVAL_BY_TYPE(t->type, sweighted_norm, dweighted_norm, scweighted_norm, dzweighted_norm, h,
                                  t->method, t->norm, t->m, t->n, t->a.lo, t->a.hi, t->m + 1, t->u.lo, t->u.hi, t->v.lo,
                                  t->v.hi, result));
    return get_real(t->type, result, 0);
}

void release_norm(norm_trial *t) {
    release(&t->a);
    release(&t->u);
    release(&t->v);
}
