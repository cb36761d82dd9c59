/* Products hold the exact range, and are not much wider. */
#include "interval/exact.h"

#include <stdlib.h>

/* Each operand appears in one term, and a term is linear in each part of it. So the range of a part of the result
   is the sum of the terms' ranges over their corners. */
typedef struct {
    exact ends[2];
    double size; /* of the terms */
} range;

static double size_of(const intervals *x, int64_t at) {
    return fmax(-end_of(x, at, 0, 0), end_of(x, at, 0, 1)) + fmax(-end_of(x, at, 1, 0), end_of(x, at, 1, 1));
}

typedef struct {
    const intervals *data;
    int64_t at;
    bool conjugated;
} factor;

static void add_term(range *sum, const intervals *scalar, factor a, factor b) {
    enum { SCALAR, LEFT, SCALED, RIGHT, VALUE, LEAST, GREATEST, COUNT };
    exact x[COUNT];
    exact_init(x, COUNT);
    set_corner(&x[SCALAR], scalar, 0, 0, false);
    for (int corner = 0; corner < corners_of(a.data) * corners_of(b.data); corner++) {
        set_corner(&x[LEFT], a.data, a.at, corner / corners_of(b.data), a.conjugated);
        set_corner(&x[RIGHT], b.data, b.at, corner % corners_of(b.data), b.conjugated);
        exact_multiply(&x[SCALED], &x[SCALAR], &x[LEFT]);
        exact_multiply(&x[VALUE], &x[SCALED], &x[RIGHT]);
        for (int part = 0; part < 2; part++) {
            if (corner == 0 || mpq_cmp(x[VALUE].part[part], x[LEAST].part[part]) < 0)
                mpq_set(x[LEAST].part[part], x[VALUE].part[part]);
            if (corner == 0 || mpq_cmp(x[VALUE].part[part], x[GREATEST].part[part]) > 0)
                mpq_set(x[GREATEST].part[part], x[VALUE].part[part]);
        }
    }
    for (int end = 0; end < 2; end++)
        for (int part = 0; part < 2; part++)
            mpq_add(sum->ends[end].part[part], sum->ends[end].part[part], x[LEAST + end].part[part]);
    const double size = size_of(scalar, 0) * size_of(a.data, a.at) * size_of(b.data, b.at);
    sum->size += isnan(size) ? 0 : size;
    exact_clear(x, COUNT);
}

static bool is_on_an_axis(const intervals *scalar) {
    return end_of(scalar, 0, 0, 0) == 0 || end_of(scalar, 0, 1, 0) == 0;
}

static void judge_entry(const product_trial *t, uint64_t seed, const intervals *c, int64_t member, int64_t i,
                        int64_t j) {
    static double unit = 1;
    const int64_t at = place_of(&t->c, member, i, j);
    range sum = {.size = 0};
    exact_init(sum.ends, 2);
    for (int64_t l = 0; l < t->k; l++)
        add_term(&sum, &t->alpha, (factor){&t->a.data, place_of(&t->a, member, i, l), t->a.op == RBL_OP_C},
                 (factor){&t->b.data, place_of(&t->b, member, l, j), t->b.op == RBL_OP_C});
    add_term(&sum, &t->beta, (factor){&t->c.data, at, false},
             (factor){&(intervals){RBL_TYPE_D, 1, &unit, NULL}, 0, false});

    const bool rounds_once = t->method == RBL_TIGHT && !t->a.data.hi && !t->b.data.hi && t->k > 0 &&
                             size_of(&t->alpha, 0) > 0 && (t->c_is_thin || is_on_an_axis(&t->beta));
    double width = 0, exact_width = 0;
    for (int part = 0; part < parts_of(t->type); part++)
        for (int end = 0; end < 2; end++) {
            const double found = end_of(c, at, part, end), outward = end ? 1 : -1;
            mpq_srcptr truth = sum.ends[end].part[part];
            cr_assert(outward * compare_end(found, truth) >= 0, "type %d, seed %d: a false bound, %a", t->type,
                      (int)seed, found);
            cr_assert(!rounds_once || outward * compare_end(next_inward(t->type, found, end), truth) < 0,
                      "type %d, seed %d: %a is not the tightest", t->type, (int)seed, found);
            width += outward * found;
            exact_width += outward * mpq_get_d(truth);
        }
    /* Multiplying by an alpha off the axes rotates the rectangles, which widens them. */
    const double growth = (t->method == RBL_FAST ? 1.5 : 1) * (is_on_an_axis(&t->alpha) ? 1 : 3);
    const double limit = growth * exact_width + 8 * (double)(t->k + 4) * epsilon_of(t->type) * sum.size;
    cr_assert(t->kind == EXTREME || isinf(sum.size) || width <= limit, "type %d, seed %d: the width is %g, over %g",
              t->type, (int)seed, width, limit);
    exact_clear(sum.ends, 2);
}

static void judge_type(rbl_type type) {
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t seed = 0; seed < (parts_of(type) == 1 ? 900 : 450); seed++) {
        product_trial t = draw_product(type, seed, 1);
        intervals c = copy_of(&t.c.data);
        ASSERT_OK(h, run_product(h, &t, &c));
        for (int64_t entry = 0; entry < t.members * t.m * t.n; entry++) {
            const int64_t member = entry / t.m / t.n, i = entry % t.m, j = entry / t.m % t.n;
            judge_entry(&t, seed, &c, member, i, j);
            for (int part = 0; part < parts_of(type); part++) {
                const int64_t at = place_of(&t.c, member, i, j);
                set_real(type, c.lo, at * parts_of(type) + part, end_of(&t.c.data, at, part, 0));
                set_real(type, c.hi, at * parts_of(type) + part, end_of(&t.c.data, at, part, 1));
            }
        }
        cr_assert(have_equal_bits(&c, &t.c.data), "type %d, seed %d: a gap was written", type, (int)seed);
        release(&c);
        release_product(&t);
    }
    rbl_destroy(h);
}

Test(products, real) {
    judge_type(RBL_TYPE_S);
    judge_type(RBL_TYPE_D);
}

Test(products, complex) {
    judge_type(RBL_TYPE_C);
    judge_type(RBL_TYPE_Z);
}

/* The same batch, one plain call for each member. */
static void run_apart(rbl_handle h, product_trial t, const intervals *c) {
    const size_t size = parts_of(t.type) * real_size(t.type);
    intervals out = *c, *const data[] = {&t.a.data, &t.b.data, &out};
    const int64_t strides[] = {t.a.stride, t.b.stride, t.c.stride};
    t.routine = t.routine > GEMM ? GEMM : t.routine;
    for (int64_t member = 0; member < t.members; member++) {
        ASSERT_OK(h, run_product(h, &t, &out));
        for (int i = 0; i < 3; i++) {
            data[i]->lo = (char *)data[i]->lo + strides[i] * size;
            data[i]->hi = data[i]->hi ? (char *)data[i]->hi + strides[i] * size : NULL;
        }
    }
}

Test(products, bits_depend_on_no_batch_thread_count_or_instruction_set) {
    rbl_handle h = make_handle(RBL_CPU);
    rbl_handle plain = handle_with_isa("generic");
    rbl_set_threads(h, 3);
    rbl_set_threads(plain, 1);
    for (uint64_t seed = 0; seed < 140; seed++) {
        product_trial t = draw_product(seed / 30 % TYPE_COUNT, seed, seed % 7 ? 2 : 12);
        intervals whole = copy_of(&t.c.data), apart = copy_of(&t.c.data);
        ASSERT_OK(h, run_product(h, &t, &whole));
        run_apart(plain, t, &apart);
        cr_assert(have_equal_bits(&whole, &apart), "seed %d", (int)seed);
        release(&whole);
        release(&apart);
        release_product(&t);
    }
    rbl_destroy(h);
    rbl_destroy(plain);
}
