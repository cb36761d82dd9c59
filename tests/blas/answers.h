/* The exact value of one entry of a result, from the reference. */
#ifndef TESTS_BLAS_ANSWERS_H
#define TESTS_BLAS_ANSWERS_H

#include "problem.h"
#include "reference/formula.h"

typedef struct {
    const operand *output;
    int64_t member, row, col;
    const call_formula *formula; /* of that member */
} entry;

typedef enum {
    NOTHING_DUE, /* such as a complex quotient of infinities */
    BOUNDS_DUE,  /* a directed result is a bound, and every result is within the error limit */
    ROUNDING_DUE /* the result is one operation, and must be correctly rounded */
} demand;

call_formula formula_for(const problem *p, int64_t member);

/* Adds the real and imaginary parts of the exact value to x[0] and x[1], which must have been cleared. */
demand find_answer(const problem *p, entry at, exact_number x[2]);

#endif
