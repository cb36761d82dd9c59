/* Rounds to any format, straight from the format's definition and with none of the library's code. */
#ifndef REFERENCE_FORMAT_H
#define REFERENCE_FORMAT_H

#include <mpfr.h>
#include <roundblas/formats.h>
#include <stdbool.h>

rbl_float_format ieee_format(bool binary32);
bool format_fits_in(rbl_float_format format, rbl_float_format wider);

double format_largest(rbl_float_format format);

/* The exponent of the gap between the format's numbers around x, which may be zero. */
mpfr_exp_t format_ulp(rbl_float_format format, const mpfr_t x);

/* This is far more than the bits of any format plus those of a random fraction. So a result that was rounded to odd at
   this precision rounds to the format as the exact one does. */
enum { WORKING_BITS = 191 };

double format_round_in(const rbl_arithmetic *arithmetic, const mpfr_t x, double random_fraction);

/* Rounds in a deterministic mode. */
static inline double format_round(rbl_float_format format, const mpfr_t x, rbl_round mode) {
    return format_round_in(&(rbl_arithmetic){.format = format, .mode = mode}, x, 0);
}

#endif
