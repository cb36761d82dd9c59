/* Draws large interval products. */
#include "interval/large_trials.h"

#include <stdlib.h>

static double uniform(uint64_t *seed) {
    return (double)(random_bits(seed) >> 11) * 0x1p-53;
}

/* No function of the math library rounds here, so that every machine draws the same numbers. */
static double bell_shaped(uint64_t *seed) {
    const uint64_t bits = random_bits(seed);
    double sum = uniform(seed) - 2.5;
    for (int shift = 0; shift < 64; shift += 16)
        sum += (double)(bits >> shift & 0xFFFF) * 0x1p-16;
    return 1.5 * sum;
}

static double midpoint_at(uint64_t *seed, rbl_type type, midpoint_kind kind, int64_t line, int64_t term) {
    const int range = is_binary32(type) ? 128 : 1024;
    const double x = bell_shaped(seed);
    switch (kind) {
    case POSITIVE:
        return 1 + uniform(seed);
    case LOG_UNIFORM:
        return ldexp(x, (int)random_between(seed, 0, line % 8));
    case SCALED_LINES:
        return ldexp(x, (int)(line % 17 - 8) * range / 16);
    case DECAYING:
        return ldexp(x, -(int)llabs(line - term) * range / 128);
    case TRIANGULAR:
        return term < line ? 0 : x;
    case FEW_OUTLIERS:
        return line % 50 == 7 && term == line ? 1e4 : x;
    case SMALL_INTEGERS:
        return (double)random_between(seed, -3, 3);
    case ROUNDING_DOWN:
        return term == 0 ? 255 : term % 2 ? 200.49 : 20.51;
    case ROUNDING_UP:
        return term == line ? 255 : term % 2 ? 24.51 : 8.49;
    case NEAR_OVERFLOW:
        return ldexp(x, range / 2 - (int)(line % 8));
    case NEAR_UNDERFLOW:
        return ldexp(x, -range / 2 - (int)(line % 16));
    default:
        return x;
    }
}

static double radius_at(uint64_t *seed, const product_trial *t, radius_kind kind, double mid, int64_t line,
                        int64_t term) {
    const double epsilon = is_binary32(t->type) ? 0x1p-23 : 0x1p-52, wide = is_binary32(t->type) ? 0x1p-4 : 0x1p-30;
    switch (kind) {
    case ONE_ULP:
        return fabs(mid) * epsilon;
    case BARELY_WIDE:
        return ldexp(fabs(mid) * epsilon * (double)t->k, (int)(line % 8));
    case RANDOM_RADII:
        return one_in(seed, 20) ? 0 : fabs(mid) * wide * uniform(seed);
    case FEW_HOLD_ZERO:
        return fabs(mid) * (term % 16 == 3 && one_in(seed, 2) ? 1 + 4 * uniform(seed) : 0.25);
    case FEW_TINY_HOLD_ZERO:
        return mid == 0 ? epsilon : fabs(mid) * (line % 4 ? epsilon : 0.25);
    case MANY_HOLD_ZERO:
        return 0.5;
    default:
        return fabs(mid) * wide;
    }
}

static trial_matrix new_matrix(const product_trial *t, rbl_op op, int64_t rows, int64_t cols, bool is_point) {
    const bool plain = op == RBL_OP_N;
    const int64_t ld = (plain ? rows : cols) + 1, stride = ld * (plain ? cols : rows) + 2;
    intervals x = {t->type, stride * t->members, NULL, NULL};
    x.lo = calloc(1, bytes_of(&x));
    x.hi = is_point ? NULL : calloc(1, bytes_of(&x));
    return (trial_matrix){x, op, ld, 0, plain ? 1 : ld, plain ? ld : 1, stride};
}

/* Each later member has the next kind of midpoints. */
static void fill_factor(const product_trial *t, const trial_matrix *x, bool is_left, midpoint_kind midpoints,
                        radius_kind radii, uint64_t *seed) {
    const int parts = parts_of(t->type);
    const int64_t lines = is_left ? t->m : t->n;
    const bool runs_along = (is_left ? x->column_step : x->row_step) == 1;
    for (int64_t member = 0; member < t->members; member++, midpoints = (midpoints + 1) % MIDPOINT_KINDS)
        for (int64_t outer = 0; outer < (runs_along ? lines : t->k); outer++)
            for (int64_t inner = 0; inner < (runs_along ? t->k : lines) * parts; inner++) {
                const int64_t line = runs_along ? outer : inner / parts, term = runs_along ? inner / parts : outer;
                const int64_t at = (member * x->stride + outer * x->ld) * parts + inner;
                const bool is_tiny = radii == FEW_TINY_HOLD_ZERO && term % 9 == 4;
                const double mid = is_tiny ? 0 : midpoint_at(seed, t->type, midpoints, line, term);
                const double radius = x->data.hi ? radius_at(seed, t, radii, mid, line, term) : 0;
                set_real(t->type, x->data.lo, at, mid - radius);
                const bool is_open = midpoints == FEW_UNBOUNDED && line % 100 == 3 && term == line;
                if (x->data.hi)
                    set_real(t->type, x->data.hi, at, is_open ? INFINITY : mid + radius);
            }
}

static intervals new_scalar(rbl_type type, double value) {
    const intervals x = {type, 1, calloc(2, sizeof(double)), NULL};
    set_real(type, x.lo, 0, value);
    return x;
}

product_trial draw_large_product(product_trial t, midpoint_kind midpoints, radius_kind radii, uint64_t seed) {
    t.alpha = new_scalar(t.type, 1);
    t.beta = new_scalar(t.type, 0);
    t.a = new_matrix(&t, (rbl_op)random_between(&seed, RBL_OP_N, RBL_OP_C), t.m, t.k, radii == LEFT_POINT);
    t.b = new_matrix(&t, (rbl_op)random_between(&seed, RBL_OP_N, RBL_OP_C), t.k, t.n, radii == RIGHT_POINT);
    t.c = new_matrix(&t, RBL_OP_N, t.m, t.n, false);
    fill_factor(&t, &t.a, true, midpoints, radii, &seed);
    fill_factor(&t, &t.b, false, midpoints, radii, &seed);
    for (int64_t at = 0; at < t.c.data.count * parts_of(t.type); at++) {
        set_real(t.type, t.c.data.lo, at, (double)(at % 5) - 3);
        set_real(t.type, t.c.data.hi, at, (double)(at % 5) - 2.5);
    }
    return t;
}

product_trial least_large_shape(rbl_type type, rbl_method method, uint64_t seed) {
    const int64_t order = method == RBL_FAST ? 256 : 300, terms = method == RBL_FAST ? 256 : 746;
    product_trial t = {.type = type, .routine = GEMM, .method = method, .members = 1};
    t.m = order + random_between(&seed, 0, 20);
    t.n = order + random_between(&seed, 0, 20);
    t.k = terms + random_between(&seed, 0, 20);
    return t;
}

bool is_sampled(rbl_type type, rbl_method method, midpoint_kind midpoints, radius_kind radii) {
    const unsigned one_of = (type == RBL_TYPE_D ? 1 : 5) * (method == RBL_FAST ? 1 : type == RBL_TYPE_D ? 4 : 2);
    const bool is_corrected = radii == FEW_HOLD_ZERO || (radii == FEW_TINY_HOLD_ZERO && type == RBL_TYPE_D);
    return (midpoints + radii + type) % one_of == 0 || (midpoints == BELL_SHAPED && is_corrected);
}

product_trial draw_product_for_one_rounding(void) {
    const product_trial shape = {RBL_TYPE_S, .routine = GEMM, RBL_FAST, 4097, 4097, 4097, 1};
    product_trial t = draw_large_product(shape, POSITIVE, ONE_ULP, 1);
    for (const intervals *x = &t.a.data; x; x = x == &t.a.data ? &t.b.data : NULL)
        for (int64_t at = 0; at < x->count; at++) {
            const float mid = floorf(((float *)x->lo)[at] * 64) / 64 + 0x1p-7F;
            ((float *)x->lo)[at] = mid - 0x1p-23F;
            ((float *)x->hi)[at] = mid + 0x1p-23F;
        }
    return t;
}

void set_other_scalars(product_trial *t) {
    set_real(t->type, t->alpha.lo, 0, parts_of(t->type) == 1 ? -2 : 0);
    set_real(t->type, t->alpha.lo, 1, parts_of(t->type) == 1 ? 0 : 2);
    set_real(t->type, t->beta.lo, 0, 1);
}
