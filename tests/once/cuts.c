/* Tests the GPU's shortcuts in once-rounded products: split complex moduli, the error bound from a line's largest
   entry, rounding in two words, mending and lifting. docs/architecture.md defines "cut" and "mend". Each trial is built
   so that a fault in one shortcut changes a result. */
#include "support/handles.h"
#include "trial.h"

#include <criterion/criterion.h>
#include <stdlib.h>

enum { LISTED_CUTS = 64 };

/* Returns a number from 1 to 2 with `bits` bits after the point, of which the last is set. */
static double with_bits(uint64_t *state, int bits) {
    return 1 + ldexp((double)(random_bits(state) >> (64 - bits) | 1), -bits);
}

/* With no bits to spare, every modulus counts. Lines of 53-bit numbers lose nothing from 18 moduli on. */
Test(gpu, each_count_of_complex_moduli) {
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 6;
    for (int moduli = 1; moduli <= 48; moduli++) {
        trial t = new_trial("split", RBL_TYPE_Z, RBL_OP_C, RBL_OP_N, 5, 6, 9);
        const int bits = moduli < 18 ? 1 + 2 * (moduli - 1) : 52;
        for (int64_t at = 0; at < 2 * t.lda * t.m; at++)
            set_real(t.type, t.A, at, (one_in(&state, 2) ? 1 : -1) * with_bits(&state, bits));
        for (int64_t at = 0; at < 2 * t.ldb * t.n; at++)
            set_real(t.type, t.B, at, (one_in(&state, 2) ? 1 : -1) * with_bits(&state, bits));
        const rbl_once_watch seen = check_trial(h, &t, moduli);
        cr_expect(seen.moduli == moduli && (moduli < 5 || seen.summed == 0), "%d moduli: %ld", moduli, seen.summed);
        t.forces_rough = true;
        check_trial(h, &t, moduli);
        free_trial(&t);
    }
    rbl_destroy(h);
}

/* All terms are just below 2, and one or two of each line lose nearly a whole unit. So the error is nearly the count
   of cuts times the peak, which at 13 moduli is a large part of an ulp. */
Test(gpu, few_cuts_that_meet_the_peak) {
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 7;
    trial t = new_trial("peak", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 24, 24, 1000);
    for (int64_t at = 0; at < t.lda * t.m; at++) {
        set_real(t.type, t.A, at, 2 - 0x1p-8 * with_bits(&state, 16));
        set_real(t.type, t.B, at, 2 - 0x1p-8 * with_bits(&state, 16));
    }
    for (int64_t line = 0; line < t.m; line++)
        for (int cut = 0; cut <= line % 2; cut++) {
            set_real(t.type, t.A, line * t.lda + cut, 2 - 0x1p-52);
            set_real(t.type, t.B, line * t.ldb + 2 + cut, 2 - 0x1p-52);
        }
    const rbl_once_watch seen = check_trial(h, &t, 13);
    cr_expect(seen.summed > 0 && seen.summed < t.m * t.n, "%ld", seen.summed);
    free_trial(&t);
    rbl_destroy(h);
}

/* Line i has 6 i long numbers among short ones. They share 100 places, so a row and a column are often cut in the same
   term. At 12 moduli their loss is many ulps of the result. */
static trial lines_with_cuts(rbl_type type, int64_t terms) {
    enum { PLACES = 100 };
    uint64_t state = 8;
    trial t = new_trial("mended", type, RBL_OP_C, RBL_OP_N, 16, 16, terms);
    const int64_t reals = terms * parts_of(type);
    void *const factors[] = {t.A, t.B};
    for (int side = 0; side < 2; side++)
        for (int64_t line = 0; line < t.m; line++) {
            const int64_t start = line * t.lda * parts_of(type), first = random_between(&state, 0, PLACES - 1);
            for (int64_t at = 0; at < reals; at++)
                set_real(type, factors[side], start + at, (one_in(&state, 2) ? 1 : -1) * with_bits(&state, 20));
            for (int64_t cut = 0; cut < 6 * line; cut++)
                set_real(type, factors[side], start + (first + cut) % PLACES * (reals - 1) / (PLACES - 1),
                         (one_in(&state, 2) ? 1 : -1) * with_bits(&state, 52));
        }
    return t;
}

Test(gpu, few_cuts_are_mended) {
    rbl_handle h = make_handle(RBL_CUDA);
    const int64_t short_lines = LISTED_CUTS / 6 + 1, terms[] = {120, 1100, 40000};
    for (int number = 0; number < 6; number++) {
        trial t = lines_with_cuts(number % 2 ? RBL_TYPE_Z : RBL_TYPE_D, terms[number / 2]);
        t.sample = t.k > 2000 ? 40 : 0;
        const rbl_once_watch seen = check_trial(h, &t, 12);
        cr_expect(seen.summed == t.m * t.n - 1 && seen.mended == short_lines * short_lines - 1 && !seen.accumulated,
                  "trial %d: %ld summed, %ld mended", number, seen.summed, seen.mended);
        free_trial(&t);
    }
    rbl_destroy(h);
}

/* Each tile counts and lists its cuts afresh. At 17 moduli, one entry in some dozens needs them. */
Test(gpu, tiles_are_mended) {
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 10;
    trial t = new_trial("tiles", RBL_TYPE_D, RBL_OP_N, RBL_OP_T, 600, 590, 610);
    fill_trial(&t, &state, ORDINARY);
    t.sample = 6000;
    t.forces_rough = true;
    cr_assert_eq(rbl_set_workspace_limit(h, 18 << 20), RBL_OK);
    const rbl_once_watch seen = check_trial(h, &t, 17);
    cr_expect(seen.tiles > 2 && seen.summed > 1000 && seen.mended == seen.summed, "%ld tiles, %ld summed, %ld mended",
              seen.tiles, seen.summed, seen.mended);
    free_trial(&t);
    rbl_destroy(h);
}

/* Sums of about 2^1024 lie so far below their norms that the low word may overflow alone. Alpha brings them back. */
Test(gpu, two_words_notice_overflow) {
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 12;
    trial t = new_trial("overflow", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 32, 32, 3);
    for (int64_t line = 0; line < t.m; line++) {
        set_real(t.type, t.A, line * t.lda, ldexp(1, 528 + (int)line % 8));
        set_real(t.type, t.B, line * t.ldb + 1, ldexp(1, 528 + (int)line % 8));
        set_real(t.type, t.A, line * t.lda + 2, random_real(&state, false, 511, 512));
        set_real(t.type, t.B, line * t.ldb + 2, random_real(&state, false, 511, 512));
    }
    t.alpha[0] = 0x1p-100;
    t.forces_rough = true;
    cr_expect(check_trial(h, &t, 21).is_rough);
    free_trial(&t);
    rbl_destroy(h);
}

/* Results run down through the subnormal numbers to zero. Only those far below them need the long accumulator. */
Test(gpu, decaying_lines_are_lifted) {
    enum { ORDER = 200, BITS_PER_STEP = 9 };
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 11;
    for (int number = 0; number < 4; number++) {
        trial t = new_trial("decay", number % 2 ? RBL_TYPE_Z : RBL_TYPE_D, RBL_OP_N, RBL_OP_N, ORDER, ORDER, ORDER);
        double *const arrays[] = {t.A, t.B, t.C};
        fill_trial(&t, &state, ORDINARY);
        for (int x = 0; x < 3; x++)
            for (int at = 0; at < t.lda * ORDER * parts_of(t.type); at++) {
                const int entry = at / parts_of(t.type), distance = abs(entry % (int)t.lda - entry / (int)t.lda);
                arrays[x][at] = ldexp(arrays[x][at], -BITS_PER_STEP * distance);
            }
        t.alpha[0] = number < 2 ? 1 : -0.3;
        t.beta[0] = number < 2 ? 0 : 1.7;
        t.sample = 3000;
        const rbl_once_watch seen = check_trial(h, &t, 4);
        cr_expect(seen.summed > ORDER * ORDER / 2 && seen.accumulated < ORDER, "%ld accumulated", seen.accumulated);
        free_trial(&t);
    }
    rbl_destroy(h);
}

/* C is the once-rounded product, with fewer and fewer of its bits perturbed. Two words lose the last bits of the
   difference, and their error bound must show this. No term is cut, so balls then decide. */
Test(gpu, two_words_know_their_error) {
    rbl_handle h = make_handle(RBL_CUDA);
    uint64_t state = 9;
    for (rbl_type type = RBL_TYPE_D; type <= RBL_TYPE_Z; type += RBL_TYPE_Z - RBL_TYPE_D) {
        trial t = new_trial("cancelling", type, RBL_OP_N, RBL_OP_N, 32, 32, 5);
        fill_trial(&t, &state, ORDINARY);
        t.alpha[0] = 0.1;
        t.alpha[1] = type == RBL_TYPE_Z ? 0.7 : 0;
        cr_assert_eq(type == RBL_TYPE_Z ? rbl_zgemm(h, RBL_NEAREST | RBL_ONCE, t.transa, t.transb, t.m, t.n, t.k,
                                                    (void *)t.alpha, t.A, t.lda, t.B, t.ldb, (void *)t.beta, t.C, t.ldc)
                                        : rbl_dgemm(h, RBL_NEAREST | RBL_ONCE, t.transa, t.transb, t.m, t.n, t.k,
                                                    t.alpha, t.A, t.lda, t.B, t.ldb, t.beta, t.C, t.ldc),
                     RBL_OK);
        for (int64_t at = 0; at < t.ldc * t.n * parts_of(type); at++)
            set_real(type, t.C, at, get_real(type, t.C, at) * (1 + ldexp(1, -10 - (int)(at / parts_of(type) % 44))));
        t.beta[0] = -1;
        t.forces_rough = true;
        const rbl_once_watch seen = check_trial(h, &t, 24);
        cr_expect(seen.summed > 0 && seen.summed < t.m * t.n && seen.mended == seen.summed, "%ld", seen.summed);
        free_trial(&t);
    }
    rbl_destroy(h);
}
