/* Triangular systems in exact arithmetic. */
#ifndef REFERENCE_SOLVE_H
#define REFERENCE_SOLVE_H

#include "formula.h"

/* The numbers grow with the order, and the time with its cube. */
enum { MAX_SOLVE_ORDER = 2048 };

/* What all systems of a solve share. Rows and columns are numbered in the order of substitution. */
typedef struct {
    matrix_view triangle, sides; /* as if the triangle stood on the left */
    double alpha[2];
    int64_t order;
    bool forward;
    double *inverse_sizes; /* |inverse|, by columns */
} solver;

rbl_status solver_init(solver *s, const call_formula *formula, int threads);
void solver_free(solver *s);

/* Solves one system. For each unknown it sets x, with |inverse| (|A| |x| + |alpha b|) as the magnitude, and calls
   `visit`. Returns false if memory runs out. */
typedef void unknown_visitor(void *context, int64_t unknown);
bool solve_system(const solver *s, int64_t system, exact_number x[2], unknown_visitor *visit, void *context);

#endif
