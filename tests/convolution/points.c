/* Convolutions of points, against MPFR and against the order of operations that the manual states. */
#include "convolution/exact.h"

#include <fenv.h>

enum { TRIALS = 48, SIZE = 90, LARGER_SIZE = 700 };

static void judge(const trial *t, const array *once, const array *down, const array *up, rbl_round mode) {
    exact_range range;
    init_range(&range);
    for (int64_t at = 0; at < once->count; at++)
        for (int part = 0; part < parts_of(once->type); part++) {
            find_range(&range, t, false, at, part);
            const double lower = end_at(down, 0, at, part), upper = end_at(up, 0, at, part);
            const double size = mpfr_get_d(range.magnitude, MPFR_RNDU);
            bool is_right = same_number(end_at(once, 0, at, part), rounded(range.ends[0], once->type, mode));
            if (!mpfr_number_p(range.ends[0]))
                is_right &= same_number(lower, end_at(once, 0, at, part)) && same_number(upper, lower);
            else
                is_right &=
                    lower <= rounded(range.ends[0], once->type, RBL_DOWN) &&
                    upper >= rounded(range.ends[0], once->type, RBL_UP) &&
                    (t->kind == SPREAD || upper - lower <= size * SIZE * (is_binary32(once->type) ? 0x1p-21 : 0x1p-50));
            if (!is_right)
                cr_assert_fail("type %d, seed %d, entry %d", once->type, (int)t->seed, (int)at);
        }
    clear_range(&range);
}

Test(points, are_bounded_and_rounded_once) {
    rbl_handle h = make_handle(RBL_CPU);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < TRIALS; seed++) {
            trial t = draw_trial(type, seed, seed % 23 ? SIZE : LARGER_SIZE, false);
            const rbl_round mode = (rbl_round)(seed / DATA_KINDS % MODE_COUNT);
            array z[] = {convolve_points(h, mode | RBL_ONCE, &t), convolve_points(h, RBL_DOWN, &t),
                         convolve_points(h, RBL_UP, &t)};
            judge(&t, &z[0], &z[1], &z[2], mode);
            for (int i = 0; i < 3; i++)
                release(&z[i]);
            release_trial(&t);
        }
    rbl_destroy(h);
}

/* x is the smaller operand, and is taken as rows by cols by planes. */
static double sum_in_order(const trial *t, int64_t rows, int64_t cols, int64_t planes, int64_t at) {
    const double *x = t->x.lo, *y = t->y.lo;
    double total = 0;
    for (int64_t c = 0; c < planes; c++) {
        double sum = 0;
        for (int64_t block = 0, down = (rows + 31) / 32; block < down * ((cols + 7) / 8); block++) {
            double chain = 0;
            for (int term = 0; term < 32 * 8; term++) {
                const int64_t a = block % down * 32 + term / 8, b = block / down * 8 + term % 8;
                const int64_t in_x = a + rows * (b + cols * c);
                const int64_t in_y = a < rows && b < cols && in_x < t->x.count ? partner_of(t, in_x, at) : -1;
                chain = in_y < 0 ? chain : fma(x[in_x], y[in_y], chain);
            }
            sum += chain;
        }
        total += sum;
    }
    return total;
}

Test(points, follow_the_order_of_operations) {
    static const int64_t shapes[][2][AXES] = {
        {{600, 1, 1}, {701, 1, 1}}, {{1, 45, 1}, {1, 50, 1}}, {{37, 11, 1}, {41, 19, 1}}, {{34, 9, 3}, {5, 70, 4}}};
    rbl_handle h = make_handle(RBL_CPU);
    for (uint64_t i = 0, state = 0; i < sizeof shapes / sizeof *shapes; i++) {
        const int64_t *m = shapes[i][0], *n = shapes[i][1];
        trial t = {.x = draw_array(&state, RBL_TYPE_D, m, ORDINARY, true),
                   .wanted = {m[0] + n[0] - 1, m[1] + n[1] - 1, m[2] + n[2] - 1}};
        t.y = draw_array(&state, RBL_TYPE_D, n, ORDINARY, true);
        trial swapped = t;
        swapped.x = t.y, swapped.y = t.x;
        array z = convolve_points(h, RBL_UP, &swapped);
        const bool is_vector = i < 2;
        fesetround(FE_UPWARD);
        for (int64_t at = 0; at < z.count; at += 7)
            cr_assert_eq(end_at(&z, 0, at, 0),
                         sum_in_order(&t, is_vector ? 32 : m[0], is_vector ? (t.x.count + 31) / 32 : m[1], m[2], at));
        fesetround(FE_TONEAREST);
        release(&z);
        release_trial(&t);
    }
    rbl_destroy(h);
}

Test(points, keep_small_entries_and_reverse_the_kernel) {
    rbl_handle h = make_handle(RBL_CPU);
    const double decaying[] = {1, 0x1p-40, 0x1p-80}, square[] = {1, 0x1p-39, 0x1.8p-79, 0x1p-119, 0x1p-160};
    const double odd = 0x1p27 + 1, digits[] = {1, 12, 120, 200};
    double z[5], upper;
    for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++) {
        ASSERT_OK(h, rbl_dconv(h, mode, 3, decaying, 3, decaying, 0, 5, z));
        cr_expect_arr_eq(z, square, sizeof square);
        ASSERT_OK(h, rbl_dconv(h, mode, 2, (double[]){1, 2}, 3, (double[]){1, 10, 100}, 0, 4, z));
        cr_expect_arr_eq(z, digits, sizeof digits);
    }
    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
        ASSERT_OK(h, rbl_dconv_interval(h, method, 1, &odd, NULL, 1, &odd, NULL, 0, 1, z, &upper));
        cr_expect(z[0] == 0x1.0000004p54 && upper == 0x1.0000004000001p54);
    }
    rbl_destroy(h);
}
