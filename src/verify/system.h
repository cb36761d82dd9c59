/* Verified solution of linear systems. The lemmas, and the letters, are those of papers/verification.md. */
#ifndef RBL_VERIFY_SYSTEM_H
#define RBL_VERIFY_SYSTEM_H

#include "enclose/enclose.h"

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
} linear_system;

static inline int stages_of(const linear_system *system) {
    return is_present(system->first_inverse) ? 2 : 1;
}

/* Scales A and proves every matrix in it nonsingular, or fails the call. An absent A has order 0. */
linear_system prove_nonsingular(rbl_call *call, interval_matrix a);

/* y >= y + G x, for x >= 0. */
void add_defect_product_up(rbl_call *call, matrix y, const linear_system *system, matrix x);

/* x holds every solution of A X = B. An absent b is the identity. */
void enclose_solutions(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b);

#endif
