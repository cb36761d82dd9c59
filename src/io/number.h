/* Parses and prints the numbers in files. The results are those of the library's exact conversions (src/text/). */
#ifndef ROUNDBLAS_IO_NUMBER_H
#define ROUNDBLAS_IO_NUMBER_H

#include <gmp.h>
#include <roundblas/types.h>
#include <stdbool.h>

enum {
    IO_MAX_NUMBER_LENGTH = 4000,
    IO_MAX_EXACT_EXPONENT = 20000,
    IO_TEXT_PADDING = 8, /* bytes that must be readable after the null that ends a text */
    IO_NUMBER_SIZE = 48  /* holds any output of io_format_number */
};

typedef struct {
    bool single;
    rbl_round direction;
} io_target;

typedef struct {
    double value; /* a binary32 value if the target is single */
    int side;     /* the sign of (unrounded number - value): -1, 0 or 1 */
} io_number;

static inline io_number io_negated(io_number number) {
    return (io_number){-number.value, -number.side};
}

/* Rounds +-(significand + tail) * 2^exponent, where the tail is zero, or between 0 and 1 if `sticky`.
   With a tail the significand must have at least 55 bits. */
io_number io_round_binary(bool negative, uint64_t significand, bool sticky, int64_t exponent, io_target target);

io_number io_round_double(double value, io_target target);

io_number io_round_rational(const mpq_t value, io_target target);

/* Rounds, once, the decimal or hexadecimal number, infinity or NaN at the start of a padded text.
   Returns its end, or null if there is none. The locale and the rounding mode have no effect. */
const char *io_parse_number(const char *text, io_target target, io_number *number);

/* Reads a finite number that io_parse_number has accepted, without rounding. Returns false if its exponent is past
   IO_MAX_EXACT_EXPONENT. */
bool io_parse_rational(const char *text, mpq_t value);

/* Prints `digits` significant digits, rounded in the direction, and returns the length. */
int io_format_digits(char text[IO_NUMBER_SIZE], double value, int digits, rbl_round direction);

/* Prints a decimal that gives this very value when it is read back to nearest. With RBL_UP the decimal is at least the
   value, and with RBL_DOWN at most. */
int io_format_number(char text[IO_NUMBER_SIZE], double value, rbl_round direction);

#endif
