/* The formula that a call stands for, and the exact value of each entry of its result. */
#ifndef REFERENCE_FORMULA_H
#define REFERENCE_FORMULA_H

#include "exact.h"
#include "view.h"

typedef enum {
    TERM_SCALED,    /* scalar left */
    TERM_PRODUCT,   /* scalar left right */
    TERM_BY_ENTRIES /* each entry of left times that of right, where a single row or column is repeated */
} formula_term_kind;

typedef struct {
    formula_term_kind kind;
    double scalar[2];
    matrix_view left, right;
    int column; /* in an ANSWER_PAIR, the column that the term belongs to */
} formula_term;

typedef enum {
    ANSWER_TERMS,
    ANSWER_RANK_UPDATE,
    ANSWER_PAIR,     /* each column has its own terms */
    ANSWER_SOLUTION, /* the terms are the residual's, with the right-hand side standing in for the solution */
    ANSWER_RESIDUAL,
    /* The kinds from here on read `inputs`. */
    ANSWER_SUM,
    ANSWER_ASUM,
    ANSWER_NORM,
    ANSWER_LARGEST,
    ANSWER_SMALLEST,
    ANSWER_ROTATION,
    ANSWER_MODIFIED_ROTATION,
    ANSWER_MODULUS,
    ANSWER_COPY,
    ANSWER_SWAP,
    ANSWER_ADD,
    ANSWER_SUBTRACT,
    ANSWER_MULTIPLY,
    ANSWER_DIVIDE,
    ANSWER_ROOT,
    ANSWER_TIMES_ZERO /* scal by zero still multiplies; the signed zero is in terms[0].scalar */
} answer_kind;

typedef struct {
    answer_kind kind;
    matrix_view output; /* its shape and type, with no data */
    int term_count, input_count;
    formula_term terms[4];
    matrix_view inputs[3];
    bool from_right; /* a solve's triangle stands on the right */
    int threads;     /* for one long sum */
} call_formula;

/* Checks a call and writes down its formula. With `widened`, a binary32 routine's numbers are stored as doubles. This
   function and those below expect the default floating-point environment. */
rbl_status formula_of(call_formula *formula, const rbl_description *call, bool widened);

/* Turns a solve into its residual for a computed solution. */
void formula_use_solution(call_formula *formula, matrix_view solution);

/* Computes one entry into x[0] and x[1], its real and imaginary parts, which must be cleared. The solution of a
   triangular system comes from solve.h instead. */
void formula_answer(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]);

/* The cases of formula_answer. */
void add_formula_terms(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]);
void add_scaled_term(const call_formula *formula, const formula_term *term, int64_t row, int64_t col,
                     exact_number x[2]);
void entrywise_answer_of(const call_formula *formula, int64_t row, int64_t col, exact_number x[2]);
void rotation_answer_of(const call_formula *formula, int64_t row, exact_number x[2]);
void modified_rotation_answer_of(const call_formula *formula, int64_t row, exact_number *x);

#endif
