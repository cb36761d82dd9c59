/* Merges fixed-point sums, and converts them to MPFR numbers. */
#include "sum.h"

void exact_sum_clear(exact_sum *sum) {
    if (sum->used)
        memset(sum->by_sign, 0, sizeof sum->by_sign);
    sum->nonfinite = 0;
    sum->used = false;
}

void exact_sum_merge(exact_sum *sum, const exact_sum *other) {
    for (int sign = 0; sign < 2; sign++)
        mpn_add_n(sum->by_sign[sign], sum->by_sign[sign], other->by_sign[sign], SUM_LIMBS);
    sum->nonfinite += other->nonfinite;
    sum->used |= other->used;
}

static void set_from_limbs(mpfr_t x, const mp_limb_t *limbs, mp_size_t count, int first_limb) {
    mpz_t integer;
    mpfr_set_prec(x, 64 * count);
    mpfr_set_z_2exp(x, mpz_roinit_n(integer, limbs, count), SUM_LOWEST_EXPONENT + 64 * first_limb, MPFR_RNDN);
}

void exact_sum_get(const exact_sum *sum, mpfr_t value, mpfr_t magnitude) {
    const mp_limb_t *positive = sum->by_sign[0], *negative = sum->by_sign[1];
    int first = sum->used ? 0 : SUM_LIMBS, end = SUM_LIMBS;
    while (first < end && !(positive[first] | negative[first]))
        first++;
    if (first == end || sum->nonfinite != 0) {
        mpfr_set_prec(value, MPFR_PREC_MIN);
        mpfr_set_prec(magnitude, MPFR_PREC_MIN);
        mpfr_set_d(value, sum->nonfinite, MPFR_RNDN);
        mpfr_abs(magnitude, value, MPFR_RNDN);
        return;
    }
    while (!(positive[end - 1] | negative[end - 1]))
        end--;
    positive += first;
    negative += first;

    const int count = end - first;
    mp_limb_t limbs[SUM_LIMBS + 1];
    limbs[count] = mpn_add_n(limbs, positive, negative, count);
    set_from_limbs(magnitude, limbs, count + 1, first);

    const bool below_zero = mpn_cmp(positive, negative, count) < 0;
    mpn_sub_n(limbs, below_zero ? negative : positive, below_zero ? positive : negative, count);
    set_from_limbs(value, limbs, count, first);
    mpfr_setsign(value, value, below_zero, MPFR_RNDN);
}
