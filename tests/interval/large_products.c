/* Large products hold the exact range, and are at most 5% wider than those of the plain methods. */
#include "interval/exact.h"
#include "interval/large_trials.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TERMS = 2 * 4100, JUDGED_ENTRIES = 400 };

typedef struct {
    double lo, hi;
} ends;

static ends part_at(const trial_matrix *x, int64_t i, int64_t j, int part, double sign) {
    const int64_t at = place_of(x, 0, i, j);
    const double lo = end_of(&x->data, at, part, 0), hi = end_of(&x->data, at, part, 1);
    return (part && x->op == RBL_OP_C ? -sign : sign) > 0 ? (ends){lo, hi} : (ends){-hi, -lo};
}

/* The least double that is not below the exact sum of products. */
static double exact_sum_up(rbl_handle h, int64_t count, const double *x, const double *y) {
    double sum;
    ASSERT_OK(h, rbl_ddot(h, RBL_UP | RBL_ONCE, count, x, 1, y, 1, &sum));
    return sum;
}

/* The corner at which a product is greatest. */
static void choose_corner(rbl_handle h, ends a, ends b, double *x, double *y) {
    const double left[] = {a.hi, a.lo}, right[] = {a.hi < 0 ? b.lo : b.hi, a.lo < 0 ? b.lo : b.hi};
    double products[2];
    for (int c = 0; c < 2; c++)
        products[c] = left[c] == 0 || right[c] == 0 ? 0 : left[c] * right[c];
    int best = products[1] > products[0];
    if (products[0] == products[1] && isfinite(a.hi + a.lo + b.hi + b.lo) && (a.lo != a.hi))
        best = exact_sum_up(h, 2, left, (double[]){-right[0], right[1]}) > 0;
    const bool is_zero = left[best] == 0 || right[best] == 0;
    *x = is_zero ? 0 : left[best];
    *y = is_zero ? 0 : right[best];
}

/* The greatest value of sign times a part of an entry, rounded up. */
static double greatest_value(rbl_handle h, const product_trial *t, int64_t i, int64_t j, int part, double sign) {
    static double x[MOST_TERMS], y[MOST_TERMS];
    const int parts = parts_of(t->type);
    for (int64_t term = 0; term < t->k * parts; term++) {
        const int of_a = (int)(term % parts), of_b = of_a ^ part;
        choose_corner(h, part_at(&t->a, i, term / parts, of_a, of_a && of_b ? -sign : sign),
                      part_at(&t->b, term / parts, j, of_b, 1), &x[term], &y[term]);
    }
    return exact_sum_up(h, t->k * parts, x, y);
}

/* Judges entries along a line through the matrix, which meets every row. */
static void expect_exact_range(rbl_handle h, const product_trial *t, const intervals *c, const char *name) {
    for (int64_t entry = 0; entry < JUDGED_ENTRIES / parts_of(t->type); entry++) {
        const int64_t i = entry * 7 % t->m, j = (entry * 7 + entry % 4 * entry) % t->n;
        for (int part = 0; part < parts_of(t->type); part++)
            for (int end = 0; end < 2; end++) {
                const double sign = end ? 1 : -1, found = sign * end_of(c, place_of(&t->c, 0, i, j), part, end);
                if (!(found >= greatest_value(h, t, i, j, part, sign)))
                    cr_assert_fail("%s: a false bound at (%d, %d)", name, (int)i, (int)j);
            }
    }
}

static void move_by(intervals *x, int64_t entries) {
    const int64_t bytes = entries * parts_of(x->type) * (int64_t)real_size(x->type);
    x->lo = (char *)x->lo + bytes;
    x->hi = x->hi ? (char *)x->hi + bytes : NULL;
}

/* Computes the product in two halves. Each has too few columns to count as a large product, but enough that no sum is
   split. */
static intervals by_the_plain_method(rbl_handle h, const product_trial *t) {
    const intervals result = copy_of(&t->c.data);
    intervals out = result;
    product_trial half = *t;
    half.n = t->n / 2;
    ASSERT_OK(h, run_product(h, &half, &out));
    move_by(&half.b.data, half.n * t->b.column_step);
    move_by(&out, half.n * t->c.column_step);
    half.n = t->n - half.n;
    ASSERT_OK(h, run_product(h, &half, &out));
    return result;
}

/* Returns the share of the entries that have changed. */
static double expect_no_wider(const intervals *found, const intervals *plain, const char *name) {
    const double least = is_binary32(found->type) ? 0x1p-149 : 0x1p-1074;
    int64_t changed = 0;
    for (int64_t at = 0; at < found->count; at++)
        for (int part = 0; part < parts_of(found->type); part++) {
            const double lo = end_of(plain, at, part, 0), hi = end_of(plain, at, part, 1);
            const double new_lo = end_of(found, at, part, 0), new_hi = end_of(found, at, part, 1);
            const double ulp = fmax(fmax(-lo, hi) * epsilon_of(found->type), least);
            if (!(new_hi - new_lo <= 1.05 * (hi - lo) + 3 * ulp))
                cr_assert_fail("%s: [%a, %a] for [%a, %a] at %d", name, new_lo, new_hi, lo, hi, (int)at);
            changed += new_lo != lo || new_hi != hi;
        }
    return (double)changed / (double)(found->count * parts_of(found->type));
}

static void judge_type(rbl_type type, rbl_method method) {
    rbl_handle h = make_handle(RBL_CPU);
    rbl_set_threads(h, 1);
    for (midpoint_kind midpoints = 0; midpoints < MIDPOINT_KINDS; midpoints++)
        for (radius_kind radii = 0; radii < RADIUS_KINDS; radii++) {
            if (!is_sampled(type, method, midpoints, radii))
                continue;
            char name[64];
            snprintf(name, sizeof name, "type %d, midpoints %d, radii %d", type, midpoints, radii);
            const uint64_t seed = midpoints * RADIUS_KINDS + radii;
            product_trial t = draw_large_product(least_large_shape(type, method, seed), midpoints, radii, seed);
            intervals plain = by_the_plain_method(h, &t);
            ASSERT_OK(h, run_product(h, &t, &t.c.data));
            expect_exact_range(h, &t, &t.c.data, name);
            const double changed = expect_no_wider(&t.c.data, &plain, name);
            if (method == RBL_TIGHT && (radii < FEW_HOLD_ZERO || radii > FEW_TINY_HOLD_ZERO))
                cr_expect_eq(changed, 0, "%s: the pieces must give the bits of the end points", name);
            else if (midpoints == BELL_SHAPED && (radii == RELATIVE_RADII || radii == FEW_HOLD_ZERO))
                cr_expect_gt(changed, 0.05, "%s: the method for large products was not used", name);
            release(&plain);
            release_product(&t);
        }
    rbl_destroy(h);
}

Test(large_products, by_bytes) {
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        judge_type(type, RBL_FAST);
}

Test(large_products, by_signs) {
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        judge_type(type, RBL_TIGHT);
}

/* Multiplying by -2 or by 2i is exact, so the result must be that of the entrywise routines. */
Test(large_products, apply_alpha_and_beta_once) {
    static const midpoint_kind kinds[] = {FEW_OUTLIERS, FEW_UNBOUNDED}; /* whose entries take several rounds */
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t seed = 0; seed < 8; seed++) {
        const rbl_type type = seed % 2 ? RBL_TYPE_D : RBL_TYPE_C;
        product_trial t =
            draw_large_product(least_large_shape(type, seed / 4, seed), kinds[seed / 2 % 2], FEW_HOLD_ZERO, seed);
        intervals sums = copy_of(&t.c.data), found = copy_of(&t.c.data);
        ASSERT_OK(h, run_product(h, &t, &sums));
        set_other_scalars(&t);
        ASSERT_OK(h, run_product(h, &t, &found));
        for (int64_t j = 0; j < t.n; j++) {
            intervals x = sums, c = t.c.data;
            move_by(&x, j * t.c.ld);
            move_by(&c, j * t.c.ld);
            ASSERT_OK(h, INTERVAL_IN_TYPE(type, mul, h, t.m, t.alpha.lo, NULL, 0, x.lo, x.hi, 1, x.lo, x.hi, 1));
            ASSERT_OK(h, INTERVAL_IN_TYPE(type, add, h, t.m, x.lo, x.hi, 1, c.lo, c.hi, 1, c.lo, c.hi, 1));
        }
        cr_expect(have_equal_bits(&found, &t.c.data), "seed %d", (int)seed);
        release(&sums);
        release(&found);
        release_product(&t);
    }
    rbl_destroy(h);
}

Test(large_products, bits_depend_on_no_batch_limit_thread_count_or_instruction_set) {
    rbl_handle h = make_handle(RBL_CPU);
    rbl_set_threads(h, 3);
    for (uint64_t seed = 0; seed < 6; seed++) {
        rbl_handle other = seed % 3 == 1 ? handle_with_isa("generic") : make_handle(RBL_CPU);
        product_trial t = least_large_shape(seed % 3 ? RBL_TYPE_D : RBL_TYPE_C, seed >= 4 ? RBL_TIGHT : RBL_FAST, seed);
        t.routine = seed % 2 ? STRIDED : LISTED;
        t.members = seed == 4 ? 1 : 2;
        t = draw_large_product(t, seed % 2 ? TRIANGULAR : FEW_UNBOUNDED, seed >= 4 ? FEW_HOLD_ZERO : BARELY_WIDE, seed);
        set_other_scalars(&t);
        intervals whole = copy_of(&t.c.data), cut = copy_of(&t.c.data);
        ASSERT_OK(h, run_product(h, &t, &whole));
        rbl_set_threads(other, 1);
        rbl_set_workspace_limit(other, bytes_of(&t.a.data) * 2 / t.members);
        ASSERT_OK(other, run_product(other, &t, &cut));
        cr_expect(have_equal_bits(&whole, &cut), "seed %d", (int)seed);
        release(&whole);
        release(&cut);
        release_product(&t);
        rbl_destroy(other);
    }
    rbl_destroy(h);
}

/* The CPU keeps its sums in the result itself if that has no gaps, so the two leading dimensions take different
   paths. */
Test(large_products, bits_depend_on_no_leading_dimension) {
    static const radius_kind radii[] = {ONE_ULP, BARELY_WIDE, RELATIVE_RADII};
    static const midpoint_kind midpoints[] = {BELL_SHAPED, FEW_OUTLIERS, FEW_UNBOUNDED, NEAR_OVERFLOW};
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t seed = 0; seed < 12; seed++) {
        const rbl_type type = seed % 5 ? RBL_TYPE_D : RBL_TYPE_C;
        product_trial t =
            draw_large_product(least_large_shape(type, RBL_FAST, seed), midpoints[seed % 4], radii[seed % 3], seed);
        intervals padded = copy_of(&t.c.data);
        ASSERT_OK(h, run_product(h, &t, &padded));
        const int64_t padded_ld = t.c.ld;
        t.c.ld = t.m;
        ASSERT_OK(h, run_product(h, &t, &t.c.data));
        for (int64_t j = 0; j < t.n; j++) {
            intervals x = {type, t.m, padded.lo, padded.hi}, y = t.c.data;
            move_by(&x, j * padded_ld);
            move_by(&y, j * t.m);
            cr_assert(have_equal_bits(&x, &y), "seed %d, column %d", (int)seed, (int)j);
        }
        release(&padded);
        release_product(&t);
    }
    rbl_destroy(h);
}

/* Only a single rounding of the midpoints' product brings the width down to little more than the radii. */
Test(large_products, round_thin_midpoints_once_above_order_4096) {
    rbl_handle h = make_handle(RBL_CPU);
    product_trial t = draw_product_for_one_rounding();
    ASSERT_OK(h, run_product(h, &t, &t.c.data));
    expect_exact_range(h, &t, &t.c.data, "rounded once");
    for (int64_t i = 0; i < t.m; i += 41) {
        const int64_t at = place_of(&t.c, 0, i, t.n - 1 - i);
        const double range = greatest_value(h, &t, i, t.n - 1 - i, 0, 1) + greatest_value(h, &t, i, t.n - 1 - i, 0, -1);
        const double lo = end_of(&t.c.data, at, 0, 0), hi = end_of(&t.c.data, at, 0, 1);
        cr_assert_leq(hi - lo, 1.05 * range + 4 * epsilon_of(t.type) * fmax(-lo, hi));
    }
    release_product(&t);
    rbl_destroy(h);
}
