/* Verified solution of linear systems. The lemmas, and the letters, are those of papers/verification.md. */
#ifndef RBL_VERIFY_SYSTEM_H
#define RBL_VERIFY_SYSTEM_H

#include "verify/elimination.h"

/* A scaled matrix, with what proves it nonsingular. G is the bound of |I - R A| in lemma 4. */
typedef struct {
    two_word_matrix a;               /* <H + T, rho_A> */
    matrix doubled;                  /* [H H], which multiplies both words of a solution in one product */
    matrix inverse;                  /* R */
    matrix defect;                   /* C */
    double gamma;                    /* the part of G that stands for rounding errors in R H */
    matrix weights, weighted_defect; /* v, and w >= G v */
    double theta;                    /* w <= theta v */
    matrix first_inverse;            /* R1, which multiplied the scaled system in the second stage; or absent */
    exponents of_rows, of_columns;
    double inverse_size; /* the largest entry of the first R, or infinity without one */
    int stages;          /* for the report */

    /* For wide intervals only, and otherwise absent (papers/wide-systems.md). If M is present, it is the proof, and v,
       w and theta prove nothing. */
    matrix comparison_inverse;        /* M >= (I - G)^-1 */
    matrix reciprocals;               /* t_i >= 1 / (entry (i, i) of (I - G)^-1) */
    interval_matrix interval_inverse; /* of the scaled matrix. If R is absent, this is the whole proof */
} linear_system;

/* Scales A and proves every matrix in it nonsingular, or fails the call. An absent A has order 0. */
linear_system prove_nonsingular(rbl_call *call, interval_matrix a);

/* y >= y + G x, for x >= 0. */
void add_defect_product_up(rbl_call *call, matrix y, const linear_system *system, matrix x);

/* Lemma W2: tries to prove every matrix nonsingular by bounding (I - G)^-1, which needs no weights. On success it sets
   the system's M and t, and returns true. */
bool invert_comparison_matrix(rbl_call *call, linear_system *system);

/* Lemma W3: narrows x, which must be bounded and hold every solution. The system must have an M, and c holds every R
   b. */
void narrow_by_hansen_bliek_rohn(rbl_call *call, interval_matrix x, const linear_system *system, ball_matrix c);

/* x holds every solution of A X = B. An absent b is the identity. */
void enclose_solutions(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b);

#endif
