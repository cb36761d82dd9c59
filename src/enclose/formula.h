/* How an operation of the algebra runs one formula of runtime/problems/entrywise.h. Proofs call the named operations
   instead, and do not include this header. */
#ifndef RBL_ENCLOSE_FORMULA_H
#define RBL_ENCLOSE_FORMULA_H

#include "enclose/matrix.h"

/* z is the output, x and y are the inputs, and a and b are complex scalars. Some formulas use the `lower` and `upper`
   of an operand as two unrelated matrices, such as a midpoint and a radius. */
typedef struct {
    rbl_formula formula;
    interval_matrix z, x, y;
    double a[2], b[2];
} formula_call;

/* The formula visits each entry of its largest operand, or only those with -above <= i - j <= below. */
void run_formula(rbl_call *call, const formula_call *f);
void run_formula_in_band(rbl_call *call, const formula_call *f, int64_t below, int64_t above);

/* Runs the formula, waits for it, and returns whether it found an entry of the kind that it looks for. */
bool formula_finds_any(rbl_call *call, const formula_call *f);

/* Returns x with two ends. A point gets its one matrix as both. */
static inline interval_matrix both_ends(interval_matrix x) {
    return (interval_matrix){x.lower, is_present(x.upper) ? x.upper : x.lower};
}

#endif
