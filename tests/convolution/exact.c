/* Computes the exact range of an entry of a convolution with MPFR. */
#include "convolution/exact.h"
#include "support/mpfr_rounding.h"

enum { SUM_BITS = 2600, PRODUCT_BITS = 106 }; /* the trials' exponents are within 560 of zero */

void init_range(exact_range *range) {
    mpfr_inits2(SUM_BITS, range->ends[0], range->ends[1], range->magnitude, NULL);
}

void clear_range(exact_range *range) {
    mpfr_clears(range->ends[0], range->ends[1], range->magnitude, NULL);
}

static void add_term(exact_range *range, bool of_intervals, const double *a, const double *b) {
    MPFR_DECL_INIT(corner, PRODUCT_BITS);
    MPFR_DECL_INIT(least, PRODUCT_BITS);
    MPFR_DECL_INIT(greatest, PRODUCT_BITS);
    mpfr_set_nan(least);
    mpfr_set_nan(greatest);
    for (int which = 0; which < (of_intervals ? 4 : 1); which++) {
        mpfr_set_d(corner, a[which % 2], MPFR_RNDN);
        mpfr_mul_d(corner, corner, b[which / 2], MPFR_RNDN);
        if (of_intervals && mpfr_nan_p(corner))
            mpfr_set_zero(corner, 1);
        mpfr_min(least, least, corner, MPFR_RNDN);
        mpfr_max(greatest, greatest, corner, MPFR_RNDN);
    }
    mpfr_add(range->ends[0], range->ends[0], least, MPFR_RNDN);
    mpfr_add(range->ends[1], range->ends[1], greatest, MPFR_RNDN);
    mpfr_abs(corner, mpfr_cmpabs(least, greatest) > 0 ? least : greatest, MPFR_RNDN);
    mpfr_add(range->magnitude, range->magnitude, corner, MPFR_RNDN);
}

void find_range(exact_range *range, const trial *t, bool of_intervals, int64_t at, int part) {
    mpfr_set_zero(range->ends[0], 1);
    mpfr_set_zero(range->ends[1], 1);
    mpfr_set_zero(range->magnitude, 1);
    for (int64_t in_x = 0; in_x < t->x.count; in_x++) {
        const int64_t in_y = partner_of(t, in_x, at);
        for (int from = 0; from < parts_of(t->x.type) && in_y >= 0; from++) {
            const double sign = from > part ? -1 : 1;
            const double a[2] = {sign * end_at(&t->x, 0, in_x, part ^ from),
                                 sign * end_at(&t->x, 1, in_x, part ^ from)};
            add_term(range, of_intervals, a, (double[]){end_at(&t->y, 0, in_y, from), end_at(&t->y, 1, in_y, from)});
        }
    }
}

double rounded(const mpfr_t x, rbl_type type, rbl_round mode) {
    if (mpfr_zero_p(x))
        return mode == RBL_DOWN ? -0.0 : 0.0;
    return round_to_binary(x, is_binary32(type), mode);
}
