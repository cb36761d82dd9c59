/* Convolutions of intervals, against their exact ranges. */
#include "convolution/exact.h"

enum { TRIALS = 48, SIZE = 70, LARGER_SIZE = 400 };

static bool is_right(const trial *t, rbl_method method, const exact_range *range, double lower, double upper) {
    const rbl_type type = t->x.type;
    const double least = rounded(range->ends[0], type, RBL_DOWN), greatest = rounded(range->ends[1], type, RBL_UP);
    if (method == RBL_TIGHT && !t->x.hi && !t->y.hi)
        return lower == least && upper == greatest;
    if (!(lower <= least && greatest <= upper))
        return false;
    if (t->kind == SPREAD)
        return true; /* its partial sums may overflow */
    if (isinf(least) || isinf(greatest))
        return isinf(lower) == isinf(least) && isinf(upper) == isinf(greatest);
    const double slack = mpfr_get_d(range->magnitude, MPFR_RNDU) * SIZE * (is_binary32(type) ? 0x1p-21 : 0x1p-50);
    return upper - lower <= (method == RBL_FAST && t->x.hi && t->y.hi ? 1.5 : 1) * (greatest - least) + slack;
}

Test(intervals, hold_the_exact_range_and_little_more) {
    rbl_handle h = make_handle(RBL_CPU);
    exact_range range;
    init_range(&range);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < TRIALS; seed++) {
            trial t = draw_trial(type, seed, seed % 23 ? SIZE : LARGER_SIZE, true);
            array z[] = {convolve_intervals(h, RBL_FAST, &t), convolve_intervals(h, RBL_TIGHT, &t)};
            for (int64_t at = 0; at < z->count; at++)
                for (int part = 0; part < parts_of(type); part++) {
                    find_range(&range, &t, true, at, part);
                    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++)
                        if (!is_right(&t, method, &range, end_at(&z[method], 0, at, part),
                                      end_at(&z[method], 1, at, part)))
                            cr_assert_fail("type %d, seed %d, method %d, entry %d", type, (int)seed, method, (int)at);
                }
            release(&z[0]);
            release(&z[1]);
            release_trial(&t);
        }
    clear_range(&range);
    rbl_destroy(h);
}

Test(intervals, take_workspace_like_the_operands_and_the_result) {
    const int64_t lengths[AXES] = {3000, 1, 1};
    uint64_t state = 0;
    trial t = {.x = draw_array(&state, RBL_TYPE_D, lengths, ORDINARY, false), .wanted = {5999, 1, 1}};
    t.y = t.x;
    rbl_handle h = make_handle(RBL_CPU);
    array expected = convolve_intervals(h, RBL_FAST, &t);
    ASSERT_OK(h, rbl_set_workspace_limit(h, sizeof(double) * (3000 + 3000 + 5999) + 1024));
    array found = convolve_intervals(h, RBL_FAST, &t);
    cr_expect(have_equal_bits(&expected, &found));
    release(&expected);
    release(&found);
    release(&t.x);
    rbl_destroy(h);
}
