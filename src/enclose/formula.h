/* How an operation of the algebra runs one formula of runtime/problems/entrywise.h. Proofs do not include this. */
#ifndef RBL_ENCLOSE_FORMULA_H
#define RBL_ENCLOSE_FORMULA_H

#include "enclose/matrix.h"

/* The pairs are the problem's interval views, whether or not they are the ends of intervals. */
typedef struct {
    rbl_formula formula;
    interval_matrix z, x, y;
    double a[2], b[2];
} formula_call;

/* The formula visits each entry of its largest operand, or only those with -above <= i - j <= below. */
void run_formula(rbl_call *call, const formula_call *f);
void run_formula_in_band(rbl_call *call, const formula_call *f, int64_t below, int64_t above);

/* Also waits, and returns whether the formula found an entry. */
bool formula_finds_any(rbl_call *call, const formula_call *f);

/* An interval input, with a point's one matrix as both ends. */
static inline interval_matrix both_ends(interval_matrix x) {
    return (interval_matrix){x.lower, is_present(x.upper) ? x.upper : x.lower};
}

#endif
