/* Tests the CPU's stages of a once-rounded product, in each instruction set that this machine has. */
#include "support/handles.h"
#include "trial.h"

#include <signal.h>
#include <stdlib.h>

static const int stages[] = {RBL_FORCE_SHALLOW, RBL_FORCE_DEEP, RBL_FORCE_BALLS};

static void any_data_in_each_stage(rbl_handle h, int usual_moduli) {
    uint64_t state = usual_moduli;
    for (int number = 0; number < 3 * TYPE_COUNT * DATA_KINDS; number++) {
        const data_kind kind = number / TYPE_COUNT % DATA_KINDS;
        const rbl_op transa = random_between(&state, 0, 2), transb = random_between(&state, 0, 2);
        const int64_t m = random_between(&state, 1, 40), n = random_between(&state, 1, 12);
        trial t = new_trial("any", number % TYPE_COUNT, transa, transb, m, n,
                            random_between(&state, 1, number % 5 ? 70 : 600));
        fill_trial(&t, &state, kind);
        for (int part = 0; part < parts_of(t.type) && one_in(&state, 2); part++) {
            t.alpha[part] = draw_number(&state, t.type, ORDINARY);
            t.beta[part] = draw_number(&state, t.type, ORDINARY);
        }
        t.sample = 200;
        check_trial(h, &t, stages[number / TYPE_COUNT / DATA_KINDS]);
        free_trial(&t);
    }
}

/* Terms of size about 2^gap, whose factors have `digits` bits, cancel in pairs. One term of about 1 remains. */
static trial cancelling(uint64_t *state, int pairs, int gap, int digits) {
    trial t = new_trial("cancelling", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 16, 8, 2 * pairs + 1);
    for (int side = 0; side < 2; side++)
        for (int64_t line = 0; line < (side ? t.n : t.m); line++) {
            double *terms = (double *)(side ? t.B : t.A) + line * t.lda;
            for (int l = 0; l <= pairs; l++) {
                const double x = ldexp(trunc(ldexp(fabs(random_real(state, false, -1, -1)), digits)), -digits);
                terms[2 * pairs - l] = terms[l] = ldexp(x, l < pairs ? (gap + side) / 2 : 0);
                terms[l] *= l < pairs && side ? -1 : 1;
            }
        }
    return t;
}

/* As the gap grows, each stage's error comes to exceed an ulp of the result. With short factors, the sums are exact up
   to some gap. */
static void errors_stay_within_their_bounds(rbl_handle h, int usual_moduli) {
    uint64_t state = usual_moduli;
    int in_part = 0, exact = 0;
    for (int gap = 20; gap < 116; gap += 2)
        for (int digits = 20; digits <= 53; digits += 33) {
            trial t = cancelling(&state, gap % 4 ? 15 : 130, gap, digits);
            const int64_t left = check_trial(h, &t, gap < 72 ? RBL_FORCE_SHALLOW : RBL_FORCE_DEEP).summed;
            in_part += left > 0 && left < t.m * t.n;
            exact += left == 0 && digits == 20;
            free_trial(&t);
        }
    cr_expect(in_part > 2 && exact > 10, "%d, %d", in_part, exact);
}

/* The sum is 1 + 2^-52 + nudge - 2^-52, with the terms far apart. A stage that loses the nudge, by rounding, skipping
   or underflow, must not take its sum for exact. */
static void nudges_are_not_lost(rbl_handle h, int usual_moduli) {
    (void)usual_moduli;
    for (int exponent = 44; exponent < 1100; exponent += exponent < 80 ? 1 : 250) {
        trial t = new_trial("nudge", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 16, 4, 70);
        for (int line = 0; line < t.m + t.n; line++) {
            double *terms = line < t.m ? (double *)t.A + line * t.lda : (double *)t.B + (line - t.m) * t.ldb;
            terms[0] = 1;
            terms[1] = 0x1p-26;
            terms[40] = ldexp(line % 2 ? 1 : -1, -exponent);
            terms[69] = line < t.m ? -0x1p-26 : 0x1p-26;
        }
        check_trial(h, &t, RBL_FORCE_SHALLOW);
        check_trial(h, &t, 0);
        free_trial(&t);
    }
}

/* The results run through the subnormal numbers and far beyond, and most terms are negligible. */
static void decay_to_underflow(rbl_handle h, int usual_moduli) {
    enum { ORDER = 96, BITS_PER_STEP = 19 };
    uint64_t state = usual_moduli;
    for (int number = 0; number < 4; number++) {
        trial t = new_trial("decay", number % 2 ? RBL_TYPE_Z : RBL_TYPE_D, RBL_OP_N, RBL_OP_N, ORDER, ORDER, ORDER);
        double *arrays[] = {t.A, t.B, t.C};
        fill_trial(&t, &state, ORDINARY);
        for (int x = 0; x < 3; x++)
            for (int at = 0; at < t.lda * ORDER * parts_of(t.type); at++) {
                const int entry = at / parts_of(t.type);
                arrays[x][at] = ldexp(arrays[x][at], -BITS_PER_STEP * abs(entry % (int)t.lda - entry / (int)t.lda));
            }
        t.alpha[0] = number < 2 ? 1 : -0.3;
        t.beta[0] = number < 2 ? 0 : 1.7;
        t.sample = 2000;
        cr_expect_lt(check_trial(h, &t, number % 2 ? RBL_FORCE_DEEP : RBL_FORCE_BALLS).accumulated, ORDER);
        free_trial(&t);
    }
}

/* Halves of the least subnormal number are ties, and the greatest subnormal numbers round up to normal ones. */
static void ties_among_subnormal_numbers(rbl_handle h, int usual_moduli) {
    (void)usual_moduli;
    trial t = new_trial("subnormal ties", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 16, 16, 2);
    for (int line = 0; line < 16; line++) {
        double *a = (double *)t.A + line * t.lda, *b = (double *)t.B + line * t.ldb;
        a[0] = 0x1p-538 * (line - 8);
        b[0] = 0x1p-538 * (line % 4);
        a[1] = 0x1p-511;
        b[1] = 0x1p-511 * ((line >> 2) - 1);
    }
    for (int stage = 0; stage < 3; stage++)
        cr_expect_lt(check_trial(h, &t, stages[stage]).accumulated, 64);
    free_trial(&t);
}

/* The large terms cancel in pairs, and C is the rounded product. So about 110 bits cancel, which only the stage with
   residues can resolve. */
static void twice_cancelled_sums_take_residues(rbl_handle h, int usual_moduli) {
    enum { ORDER = 128 };
    uint64_t state = usual_moduli;
    trial t = new_trial("twice cancelled", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, ORDER, ORDER, ORDER);
    for (int line = 0; line < ORDER; line++) {
        double *a = (double *)t.A + line * t.lda, *b = (double *)t.B + line * t.ldb;
        for (int l = 0; l < ORDER / 2; l++) {
            const int exponent = l % 2 ? -56 : 0;
            a[l] = random_real(&state, false, exponent - 1, exponent);
            a[l + ORDER / 2] = l % 2 ? 0 : -a[l];
            b[l] = b[l + ORDER / 2] = random_real(&state, false, -2, 0);
        }
    }
    ASSERT_OK(h, rbl_dgemm(h, RBL_NEAREST | RBL_ONCE, t.transa, t.transb, t.m, t.n, t.k, t.alpha, t.A, t.lda, t.B,
                           t.ldb, t.beta, t.C, t.ldc));
    t.beta[0] = -1;
    t.sample = 300;
    const rbl_once_watch seen = check_trial(h, &t, 0);
    cr_expect(seen.moduli > 0 && seen.accumulated < ORDER, "%d moduli, %ld accumulated", seen.moduli, seen.accumulated);
    free_trial(&t);
}

enum { SIDE = 150 }; /* so that some blocks miss the diagonal */

typedef double _Complex square[SIDE][SIDE];

static void fill_square(uint64_t *state, square x) {
    for (int at = 0; at < 2 * SIDE * SIDE; at++)
        ((double *)x)[at] = draw_number(state, RBL_TYPE_D, ORDINARY);
}

/* hemm, trmm, herk and syr2k read and write by blocks. gemm on the same matrices, written out, has the same bits. */
static void structures_agree_with_gemm(rbl_handle h, int usual_moduli) {
    static square pair[2], swapped[2], full, got, due;
    const double one[2] = {1}, zero[2] = {0};
    const rbl_round mode = RBL_UP | RBL_ONCE;
    uint64_t state = 1;
    for (int x = 0; x < 2; x++) {
        fill_square(&state, pair[x]);
        memcpy(swapped[!x], pair[x], sizeof(square));
    }
    for (int number = 0; number < 8; number++) {
        const int routine = number % 4;
        const bool lower = (number / 4 + usual_moduli) % 2;
        const rbl_fill uplo = lower ? RBL_FILL_LOWER : RBL_FILL_UPPER;
        for (int j = 0; j < SIDE; j++)
            for (int i = 0; i < SIDE; i++)
                full[j][i] = i == j             ? (routine ? 1 : __real__ pair[0][j][i])
                             : lower == (i > j) ? pair[0][j][i]
                             : routine          ? 0
                                                : ~pair[0][i][j];
        memset(got, 0, sizeof got);
        rbl_private_watch_once(&(rbl_once_watch){.forced_moduli = number < 4 ? usual_moduli : RBL_FORCE_SHALLOW});
        if (routine == 0) {
            ASSERT_OK(h, rbl_zhemm(h, mode, RBL_SIDE_LEFT, uplo, SIDE, SIDE, one, pair[0], SIDE, pair[1], SIDE, zero,
                                   got, SIDE));
            ASSERT_OK(h, rbl_zgemm(h, mode, RBL_OP_N, RBL_OP_N, SIDE, SIDE, SIDE, one, full, SIDE, pair[1], SIDE, zero,
                                   due, SIDE));
        } else if (routine == 1) {
            ASSERT_OK(h, rbl_ztrmm(h, mode, RBL_SIDE_RIGHT, uplo, RBL_OP_C, RBL_DIAG_UNIT, SIDE, SIDE, one, pair[0],
                                   SIDE, pair[1], SIDE, got, SIDE));
            ASSERT_OK(h, rbl_zgemm(h, mode, RBL_OP_N, RBL_OP_C, SIDE, SIDE, SIDE, one, pair[1], SIDE, full, SIDE, zero,
                                   due, SIDE));
        } else if (routine == 2) {
            ASSERT_OK(h, rbl_zherk(h, mode, uplo, RBL_OP_N, SIDE, SIDE, one, pair[0], SIDE, zero, got, SIDE));
            ASSERT_OK(h, rbl_zgemm(h, mode, RBL_OP_N, RBL_OP_C, SIDE, SIDE, SIDE, one, pair[0], SIDE, pair[0], SIDE,
                                   zero, due, SIDE));
        } else {
            ASSERT_OK(
                h, rbl_zsyr2k(h, mode, uplo, RBL_OP_N, SIDE, SIDE, one, pair[0], SIDE, pair[1], SIDE, zero, got, SIDE));
            ASSERT_OK(h, rbl_zgemm(h, mode, RBL_OP_N, RBL_OP_T, SIDE, SIDE, 2 * SIDE, one, pair, SIDE, swapped, SIDE,
                                   zero, due, SIDE));
        }
        rbl_private_watch_once(NULL);
        int wrong = 0;
        for (int j = 0; j < SIDE; j++)
            for (int i = 0; i < SIDE; i++)
                wrong += got[j][i] != (routine < 2 || i == j || lower == (i > j) ? due[j][i] : 0);
        cr_expect_eq(wrong, 0, "case %d has %d wrong entries", number, wrong);
    }
}

/* Several tiles in each direction, on several threads, in ample and in little workspace. */
static void tiles_and_threads(rbl_handle h, int usual_moduli) {
    uint64_t state = 6;
    trial t = new_trial("tiles", RBL_TYPE_D, RBL_OP_N, RBL_OP_T, 270, 70, 330);
    fill_trial(&t, &state, ORDINARY);
    t.beta[0] = 3;
    t.sample = 500;
    ASSERT_OK(h, rbl_set_threads(h, 3));
    for (size_t limit = 0; limit <= 400000; limit += 400000) {
        ASSERT_OK(h, rbl_set_workspace_limit(h, limit));
        const rbl_once_watch seen = check_trial(h, &t, RBL_FORCE_SHALLOW);
        cr_expect(seen.is_shallow && seen.summed < 10 && (!limit || seen.workspace <= limit));
    }
    ASSERT_OK(h, rbl_set_workspace_limit(h, 0));
    cr_expect_lt(check_trial(h, &t, usual_moduli).summed, 10);
    ASSERT_OK(h, rbl_set_workspace_limit(h, 64));
    cr_expect_leq(check_trial(h, &t, 0).workspace, 64);
    free_trial(&t);
}

#define IN_EACH_ISA(scenario, isas)                                                                                    \
    Test(cpu, scenario) {                                                                                              \
        in_each_isa(scenario, isas);                                                                                   \
    }

IN_EACH_ISA(any_data_in_each_stage, FLOATING_ISAS)
IN_EACH_ISA(errors_stay_within_their_bounds, FLOATING_ISAS)
IN_EACH_ISA(nudges_are_not_lost, FLOATING_ISAS)
IN_EACH_ISA(decay_to_underflow, FLOATING_ISAS)
IN_EACH_ISA(ties_among_subnormal_numbers, FLOATING_ISAS)
IN_EACH_ISA(twice_cancelled_sums_take_residues, FAST_ISAS)
IN_EACH_ISA(structures_agree_with_gemm, FAST_ISAS)
IN_EACH_ISA(tiles_and_threads, FAST_ISAS)

/* Linux lets a process have either AMX or a small signal stack. A small product must not ask for AMX, and a large one
   must do without it once such a stack exists. */
Test(cpu, a_small_signal_stack_stays_possible) {
    static char room[8192];
    rbl_handle h = make_handle(RBL_CPU);
    uint64_t state = 7;
    for (int64_t order = 40; order < 300; order += 216) {
        trial t = new_trial("signals", RBL_TYPE_D, RBL_OP_N, RBL_OP_N, order, order, order);
        fill_trial(&t, &state, ORDINARY);
        t.sample = 200;
        cr_expect_gt(check_trial(h, &t, 20).moduli, 0);
        cr_expect_eq(sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL), 0);
        free_trial(&t);
    }
    rbl_destroy(h);
}
