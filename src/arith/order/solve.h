/* The order of operations of a triangular solve. A change here changes results.
   Each unknown is one chain, which starts from the right-hand side. It subtracts a term for each earlier unknown, in
   the order in which those were found, and ends with one division unless the diagonal is unit. Entries that are not
   stored are skipped. */
#ifndef RBL_ARITH_ORDER_SOLVE_H
#define RBL_ARITH_ORDER_SOLVE_H

#include "arith/divisor.h"
#include "runtime/problems/solve.h"

/* rhs - a x. */
RBL_ROUNDED element without_term(element rhs, element a, element x) {
    return multiply_add(x, turned(a, 2), rhs);
}

/* The index of the unknown at a given position in the order of substitution. */
RBL_INLINE int64_t unknown_at(const rbl_solve_vector_problem *problem, int64_t position) {
    return rbl_solves_forward(&problem->a) ? position : problem->n - 1 - position;
}

/* The bandwidth: how many earlier unknowns an equation can involve. */
RBL_INLINE int64_t reach_of(const rbl_matrix *a) {
    return a->below + a->above;
}

/* Entry (i, j) of op(a), which is stored. `data` is the first entry. */
RBL_INLINE element coefficient(const rbl_matrix *a, const element *data, int64_t i, int64_t j) {
    return conjugated_if(a->conjugated, data[rbl_stored_offset(a, a->transposed ? j : i, a->transposed ? i : j)]);
}

/* A unit diagonal is not read. */
RBL_ROUNDED divisor diagonal_divisor(const rbl_matrix *a, const element *data, int64_t i) {
    return divisor_of(a->unit_diagonal ? make_element(1, 0) : coefficient(a, data, i, i));
}

#endif
