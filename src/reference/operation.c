/* Computes one operation in a format, by rounding MPFR's result of much higher precision. */
#include "reference.h"

#include <string.h>

/* Returns MPFR's ternary value, or sets *is_known to false. */
static int compute(mpfr_t result, const char *name, const double *operands, mpfr_rnd_t direction, bool *is_known) {
    static const struct {
        const char *name;
        int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    } binary[] = {{"add", mpfr_add}, {"sub", mpfr_sub}, {"mul", mpfr_mul}, {"div", mpfr_div}};
    MPFR_DECL_INIT(x, 53);
    MPFR_DECL_INIT(y, 53);
    MPFR_DECL_INIT(z, 53);
    mpfr_set_d(x, operands[0], MPFR_RNDN);
    if (strcmp(name, "cast") == 0)
        return mpfr_set(result, x, direction);
    if (strcmp(name, "sqrt") == 0)
        return mpfr_sqrt(result, x, direction);
    if (strcmp(name, "fma") == 0) {
        mpfr_set_d(y, operands[1], MPFR_RNDN);
        mpfr_set_d(z, operands[2], MPFR_RNDN);
        return mpfr_fma(result, x, y, z, direction);
    }
    for (size_t i = 0; i < sizeof binary / sizeof *binary; i++)
        if (strcmp(name, binary[i].name) == 0) {
            mpfr_set_d(y, operands[1], MPFR_RNDN);
            return binary[i].function(result, x, y, direction);
        }
    *is_known = false;
    return 0;
}

rbl_status rbl_reference_operation(const rbl_arithmetic *arithmetic, const char *name, const double *operands,
                                   double random_fraction, double *result) {
    if (!arithmetic || !name || !operands || !result)
        return reference_fail(RBL_INVALID_ARGUMENT, "arithmetic, name, operands or result is null");
    const rbl_float_format f = arithmetic->format;
    if (f.precision < 2 || f.precision > 53 || f.min_exponent < -1022 || f.max_exponent > 1023 ||
        f.min_exponent > f.max_exponent)
        return reference_fail(RBL_INVALID_ARGUMENT, "the format does not fit in binary64");
    if (arithmetic->mode < RBL_NEAREST || arithmetic->mode > RBL_ODD)
        return reference_fail(RBL_INVALID_ARGUMENT, "mode = %d is not a rounding mode of a format", arithmetic->mode);
    saved_environment saved;
    enter_environment(&saved);
    MPFR_DECL_INIT(x, WORKING_BITS);
    bool is_known = true;
    if (compute(x, name, operands, MPFR_RNDZ, &is_known) && mpfr_min_prec(x) < WORKING_BITS)
        compute(x, name, operands, MPFR_RNDA, &is_known);
    else if (mpfr_zero_p(x) && arithmetic->mode == RBL_DOWN) /* for the sign of a sum that cancels */
        compute(x, name, operands, MPFR_RNDD, &is_known);
    *result = format_round_in(arithmetic, x, random_fraction);
    leave_environment(&saved);
    return is_known ? RBL_OK : reference_fail(RBL_INVALID_ARGUMENT, "%s is no operation of a format", name);
}
