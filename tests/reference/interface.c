/* Tests the reference's verdicts, sampling and progress, and how it treats the caller's environment and bad input. */
#define _GNU_SOURCE
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <fenv.h>
#include <float.h>
#include <mpfr.h>
#include <roundblas/reference.h>

static const double one = 1, zero = 0, ones[] = {1, 1, 1, 1, 1, 1};

static rbl_reference sum_of(int64_t n, const double *x) {
    rbl_reference reference;
    cr_assert_eq(
        rbl_reference_gemm(&reference, RBL_TYPE_D, RBL_OP_N, RBL_OP_N, 1, 1, n, &one, x, 1, ones, n, &zero, NULL, 1),
        RBL_OK);
    return reference;
}

static double rounded_sum(int64_t n, const double *x, rbl_round mode) {
    rbl_reference reference = sum_of(n, x);
    double result;
    cr_assert_eq(rbl_reference_round(reference, mode, &result, 1), RBL_OK);
    rbl_reference_destroy(reference);
    return result;
}

static rbl_verdict judged_sum(int64_t n, const double *x, rbl_round mode, double computed) {
    rbl_reference reference = sum_of(n, x);
    rbl_verdict verdict = {.size = sizeof verdict, .mode = mode, .result = &computed, .ld = 1};
    cr_assert_eq(rbl_reference_judge(reference, 1, &verdict), RBL_OK);
    rbl_reference_destroy(reference);
    verdict.result = NULL;
    return verdict;
}

Test(rounding, ties_zeros_and_carries) {
    cr_assert_eq(rounded_sum(2, (double[]){1, 0x1p-53}, RBL_NEAREST), 1);
    cr_assert_eq(rounded_sum(3, (double[]){1, 0x1p-53, 0x1p-1074}, RBL_NEAREST | RBL_ONCE), 1 + DBL_EPSILON);
    cr_assert(same_number(rounded_sum(2, (double[]){3, -3}, RBL_UP), 0.0));
    cr_assert(same_number(rounded_sum(2, (double[]){0, 0}, RBL_DOWN), -0.0));
    /* 265 ones in a row, and then a carry through all of them. */
    const double full = 0x1.fffffffffffffp52;
    const double run[] = {full * 0x1p212, full * 0x1p159, full * 0x1p106, full * 0x1p53, full, 1};
    cr_assert_eq(rounded_sum(6, run, RBL_DOWN), 0x1p265);
    cr_assert_eq(rounded_sum(6, run, RBL_UP), 0x1p265);
}

Test(verdict, measures_against_the_unrounded_value) {
    const double x[] = {1, 0x1p-54};
    const rbl_verdict low = judged_sum(2, x, RBL_UP, 1), high = judged_sum(2, x, RBL_UP, 1 + DBL_EPSILON);
    cr_assert(low.min_ulps == -0.25 && low.max_ulps == -0.25 && low.mean_ulps == 0.25);
    cr_assert(low.below == 1 && low.not_bounds == 1 && low.correctly_rounded == 0 && low.beyond_limit == 0);
    cr_assert(high.max_ulps == 0.75 && high.above == 1 && high.not_bounds == 0 && high.correctly_rounded == 1);
    cr_assert_eq(judged_sum(2, (double[]){DBL_MAX, 0x1p-1074}, RBL_UP, DBL_MAX).not_bounds, 1);
    cr_assert_eq(judged_sum(2, (double[]){1, -1}, RBL_NEAREST, 0x3p-1074).max_ulps, 3);
    const rbl_verdict not_a_number = judged_sum(2, x, RBL_DOWN, NAN);
    cr_assert(not_a_number.unordered == 1 && not_a_number.not_bounds == 1 && not_a_number.beyond_limit == 1);
    cr_assert_eq(judged_sum(2, (double[]){INFINITY, -INFINITY}, RBL_DOWN, NAN).correctly_rounded, 1);
}

Test(verdict, applies_the_error_limit_short_of_overflow) {
    const double x[] = {0.5, 0.5};
    cr_assert_eq(judged_sum(2, x, RBL_UP, 1 + 5 * DBL_EPSILON).beyond_limit, 0);
    cr_assert_eq(judged_sum(2, x, RBL_UP, 1 + 6 * DBL_EPSILON).beyond_limit, 1);
    cr_assert_eq(judged_sum(2, x, RBL_UP, INFINITY).beyond_limit, 1);
    cr_assert_eq(judged_sum(3, (double[]){DBL_MAX, DBL_MAX, -DBL_MAX}, RBL_UP, INFINITY).beyond_limit, 0);
}

Test(environment, has_no_effect_and_is_kept) {
    const double x[] = {0x1p-1074, 0x1p1000, 0x1p-1074, -0x1p1000};
    mpfr_set_emin(-5);
    mpfr_set_emax(5);
    mpfr_clear_flags();
    fesetround(FE_DOWNWARD);
    feenableexcept(FE_INVALID | FE_OVERFLOW);
    const double tiny = rounded_sum(4, x, RBL_UP), huge = rounded_sum(2, (double[]){DBL_MAX, DBL_MAX}, RBL_NEAREST);
    const double invalid = rounded_sum(2, (double[]){INFINITY, -INFINITY}, RBL_NEAREST);
    fedisableexcept(FE_ALL_EXCEPT);
    cr_assert(tiny == 0x1p-1073 && huge == INFINITY && isnan(invalid));
    cr_assert(fegetround() == FE_DOWNWARD && mpfr_get_emin() == -5 && mpfr_get_emax() == 5 && !mpfr_flags_save());
}

enum { ROWS = 150, COLS = 131, DEPTH = 3 };
static double left[ROWS * DEPTH], right[DEPTH * COLS], result[ROWS * COLS];

static rbl_reference several_tiles(void) {
    uint64_t state = 1;
    for (int i = 0; i < ROWS * DEPTH; i++)
        left[i] = (double)random_between(&state, 1, 99);
    for (int i = 0; i < DEPTH * COLS; i++)
        right[i] = (double)random_between(&state, 1, 99);
    rbl_reference reference;
    cr_assert_eq(rbl_reference_gemm(&reference, RBL_TYPE_D, RBL_OP_N, RBL_OP_N, ROWS, COLS, DEPTH, &one, left, ROWS,
                                    right, DEPTH, &zero, NULL, ROWS),
                 RBL_OK);
    return reference;
}

static int count_right_entries(void) {
    int count = 0;
    for (int col = 0; col < COLS; col++)
        for (int row = 0; row < ROWS; row++) {
            double sum = 0;
            for (int l = 0; l < DEPTH; l++)
                sum += left[row + l * ROWS] * right[l + col * DEPTH];
            count += result[row + col * ROWS] == sum;
        }
    return count;
}

static void note_progress(void *context, int64_t done, int64_t total) {
    int64_t *latest = context;
    cr_assert(done > *latest && done <= total && total == ROWS * COLS);
    *latest = done;
}

Test(passes, cover_every_entry_on_any_number_of_threads) {
    for (int threads = 1; threads <= 5; threads += 2) {
        rbl_reference reference = several_tiles();
        int64_t latest = 0;
        memset(result, 0, sizeof result);
        rbl_reference_set_threads(reference, threads);
        rbl_reference_set_progress(reference, note_progress, &latest);
        cr_assert_eq(rbl_reference_round(reference, RBL_UP, result, ROWS), RBL_OK);
        cr_assert(latest == ROWS * COLS && count_right_entries() == ROWS * COLS);

        rbl_reference_set_progress(reference, NULL, NULL);
        result[140 + 70 * ROWS] = result[3 + 130 * ROWS] = -INFINITY;
        rbl_verdict verdicts[] = {{.size = sizeof *verdicts, .mode = RBL_UP, .result = result, .ld = ROWS},
                                  {.size = sizeof *verdicts, .mode = RBL_DOWN, .result = result, .ld = ROWS}};
        cr_assert_eq(rbl_reference_judge(reference, 2, verdicts), RBL_OK);
        cr_assert(verdicts[0].not_bounds == 2 && verdicts[1].not_bounds == 0 && verdicts[1].beyond_limit == 2);
        cr_assert(verdicts[0].worst_row == 140 && verdicts[0].worst_col == 70 && verdicts[0].entries == ROWS * COLS);
        rbl_reference_destroy(reference);
    }
}

Test(passes, sample_distinct_entries_that_the_seed_fixes) {
    rbl_reference reference = several_tiles();
    const uint64_t seeds[] = {7, 7, 8};
    for (int i = 0; i < 3; i++) {
        rbl_reference_set_sample(reference, 1000, seeds[i]);
        cr_assert_eq(rbl_reference_round(reference, RBL_UP, result, ROWS), RBL_OK);
        cr_assert(i < 2 ? count_right_entries() == 1000 : count_right_entries() > 1800);
    }
    rbl_verdict verdict = {.size = sizeof verdict, .mode = RBL_UP, .result = result, .ld = ROWS};
    cr_assert_eq(rbl_reference_judge(reference, 1, &verdict), RBL_OK);
    cr_assert(verdict.entries == 1000 && verdict.correctly_rounded == 1000);
    rbl_reference_destroy(reference);
}

static void assert_refused(rbl_status status, const char *cause) {
    cr_assert_eq(status, RBL_INVALID_ARGUMENT, "%s", cause);
    cr_assert_not_null(strstr(rbl_reference_last_error(), cause), "%s", rbl_reference_last_error());
}

Test(bad_input, is_named) {
    const rbl_op N = RBL_OP_N;
    rbl_reference r;
    assert_refused(rbl_reference_gemm(&r, 4, N, N, 1, 1, 1, &one, ones, 1, ones, 1, &one, ones, 1), "type");
    assert_refused(rbl_reference_gemm(&r, RBL_TYPE_D, N, 3, 1, 1, 1, &one, ones, 1, ones, 1, &one, ones, 1), "transb");
    assert_refused(rbl_reference_gemm(&r, RBL_TYPE_D, N, N, 1, 1, -1, &one, ones, 1, ones, 1, &one, ones, 1), "k is");
    assert_refused(rbl_reference_gemm(&r, RBL_TYPE_D, N, N, 1, 1, 2, &one, ones, 1, ones, 1, &one, ones, 1), "ldb");
    assert_refused(rbl_reference_gemm(&r, RBL_TYPE_D, N, N, 1, 1, 1, &one, ones, 1, ones, 1, &one, NULL, 1), "C is");
    cr_assert_null(r);
    r = sum_of(1, ones);
    double kept = 5;
    assert_refused(rbl_reference_round(r, RBL_HANDLE_MODE, &kept, 1), "mode");
    assert_refused(rbl_reference_round(r, RBL_UP, &kept, 0), "ld is");
    assert_refused(rbl_reference_judge(r, 1, &(rbl_verdict){.result = &kept, .ld = 1}), "size");
    assert_refused(rbl_reference_set_sample(r, -1, 0), "entries");
    cr_assert_eq(kept, 5);
    rbl_reference_destroy(r);
}
