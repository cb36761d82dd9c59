/* Seeded arguments for the elementary functions, and their calls. */
#ifndef TESTS_INTERVAL_FUNCTION_TRIALS_H
#define TESTS_INTERVAL_FUNCTION_TRIALS_H

#include "interval/trials.h"

typedef struct {
    double lo, hi;
} ends;

/* The first three kinds are plain random numbers. HARD_PLACES lie close to the places where a function is hard to
   compute. */
typedef enum { MODERATE, ANY_EXPONENT, NEAR_ONE, HARD_PLACES, ARGUMENT_KINDS } argument_kind;

typedef struct {
    const char *name;
    int operands;
    double least, greatest; /* of the first operand */
} function_row;

/* The list ends with a null name. */
extern const function_row function_rows[];

/* One real number in the domain of the given operand. */
double draw_argument(uint64_t *seed, const function_row *f, int operand, bool binary32, argument_kind kind);

/* Calls a function by name. Each array has n entries, or 2 n parts for a complex type, and y may be null. The numbers
   must be of the type's format. `exponent` is for pown. */
rbl_status call_function(rbl_handle h, const char *name, rbl_type type, int64_t n, const ends *x, const ends *y,
                         int64_t exponent, ends *z);

#endif
