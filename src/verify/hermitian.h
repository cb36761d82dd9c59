/* What the proofs about symmetric and Hermitian matrices share. */
#ifndef RBL_VERIFY_HERMITIAN_H
#define RBL_VERIFY_HERMITIAN_H

#include "verify/request.h"

/* A new ball with a Hermitian midpoint and a symmetric radius, which holds 2^-(first + second) times every Hermitian
   matrix whose triangle is in the request's a. The sum of the exponents must be symmetric. */
static inline ball_matrix hermitian_ball(const request *r, exponents first, exponents second) {
    const ball_matrix a = divide_to_ball(r->call, new_like(r->call, r->a.lower), r->a, first, second);
    mirror_triangle(r->call, a.mid, r->uplo);
    mirror_triangle(r->call, a.radius, r->uplo);
    return a;
}

/* Entry i of w holds eigenvalue i of every Hermitian matrix in such a ball. */
void enclose_eigenvalues(rbl_call *call, interval_matrix w, ball_matrix a);

#endif
