/* Rounds MPFR's numbers in the library's modes. */
#ifndef TESTS_SUPPORT_MPFR_ROUNDING_H
#define TESTS_SUPPORT_MPFR_ROUNDING_H

#include <mpfr.h>
#include <roundblas.h>
#include <stdbool.h>

static inline mpfr_rnd_t direction_of(rbl_round mode) {
    static const mpfr_rnd_t directions[] = {MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD};
    return directions[mode & ~RBL_ONCE];
}

/* Rounds x to binary32 or to binary64. */
static inline double round_to_binary(mpfr_srcptr x, bool binary32, rbl_round mode) {
    return binary32 ? mpfr_get_flt(x, direction_of(mode)) : mpfr_get_d(x, direction_of(mode));
}

#endif
