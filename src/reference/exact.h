/* One exact real number, which is built term by term, with the quantities that its error limit needs. These functions
   expect the default floating-point environment, and MPFR's default exponent range or a wider one. */
#ifndef REFERENCE_EXACT_H
#define REFERENCE_EXACT_H

#include "format.h"
#include "sum.h"

#include <roundblas/reference.h>

typedef enum { ZERO_UNSET, ZERO_POSITIVE, ZERO_NEGATIVE, ZERO_BY_MODE } zero_sign;

enum { DEFAULT_PRECISION = 192, NO_LIMIT = -2 };

typedef struct rbl_exact_state {
    rbl_float_format format; /* of the result */
    mpfr_t value;
    zero_sign zero;
    bool inexact; /* if so, the true value is within 2^(1 - precision) |value| */
    mpfr_prec_t precision;

    /* The error limit rests on these four upper bounds. */
    mpfr_t magnitude; /* on the sum of the terms' magnitudes */
    mpfr_t reach;     /* on the partial results that are formed before their scalar applies */
    double gain;      /* on the factor that can multiply an underflow's error */
    int64_t terms;    /* on the number of terms; or NO_LIMIT, if there is no error limit */

    mpfr_t growth; /* (1 + e)^(growth_terms + 3) - 1, kept from one number to the next */
    int64_t growth_terms;
    mpfr_t term, term_magnitude, scratch;
} exact_number;

void exact_init(exact_number *x, bool binary32);
void exact_free(exact_number *x);
void exact_clear(exact_number *x);

/* x += alpha sum, for a sum of `length` products. Each array has `parts` members: one, or (re, im). Zero parts of
   alpha are skipped. */
void exact_add_sum(exact_number *x, int parts, const double *alpha, const exact_sum *sum, int64_t length);

/* x += beta c, likewise. The error limit's three spare operations cover these terms, so they are not counted. */
void exact_add_product(exact_number *x, int parts, const double *beta, const double *c);

/* Call this with MPFR's ternary value after an operation that rounded the value toward zero. If that was inexact, it
   appends a 1 bit (rounding to odd), so that the value rounds to any format as the true one does. */
void exact_mark(exact_number *x, int ternary);
void exact_set_quotient(exact_number *x, const mpfr_t dividend, const mpfr_t divisor);

/* Sets sum = a + b exactly, and changes its precision to do so. `sum` must be neither a nor b. */
void add_exactly(mpfr_t sum, const mpfr_t a, const mpfr_t b);
void multiply_exactly(mpfr_t product, const mpfr_t a, const mpfr_t b);

/* Whether the mode is valid and deterministic. */
bool is_rounding_mode(rbl_round mode);

#endif
