/* The order of operations of every matrix product, as plain loops. Fast kernels give these bits. */
#ifndef RBL_ARITH_ORDER_GEMM_H
#define RBL_ARITH_ORDER_GEMM_H

#include "arith/scaling.h"
#include "runtime/problems/gemm.h"

/* The terms that the given rows and columns of c have, leaving out those that are all zero by structure. */
RBL_INLINE rbl_range gemm_terms(const rbl_gemm_problem *problem, rbl_range rows, rbl_range cols) {
    const rbl_matrix b_transposed = rbl_transpose(problem->b);
    const rbl_range of_a = rbl_nonzero_columns(&problem->a, rows, problem->k);
    const rbl_range of_b = rbl_nonzero_columns(&b_transposed, cols, problem->k);
    const rbl_range both = {rbl_max(of_a.begin, of_b.begin), rbl_min(of_a.end, of_b.end)};
    return both;
}

/* Each segment is one chain of fused multiply-adds in rising k, and the segments are added in rising order. */
RBL_ROUNDED element gemm_sum(const rbl_gemm_problem *problem, int turns, int64_t member, int64_t i, int64_t j) {
    const element *a = member_of(&problem->a.storage, member), *b = member_of(&problem->b.storage, member);
    const rbl_range row = {i, i + 1}, column = {j, j + 1}, terms = gemm_terms(problem, row, column);
    element sum = zero_element();
    for (int64_t start = 0; start < terms.end; start += problem->segment) {
        element chain = zero_element();
        const int64_t end = rbl_min(terms.end, start + problem->segment);
        for (int64_t l = rbl_max(terms.begin, start); l < end; l++)
            chain = multiply_add(matrix_entry(&problem->a, a, i, l), turned(matrix_entry(&problem->b, b, l, j), turns),
                                 chain);
        sum = element_add(sum, chain);
    }
    return sum;
}

/* Fast kernels multiply by a triangle's zeros too. Those can change a sum only by making it NaN, and such an entry must
   be summed again by gemm_sum. */
RBL_INLINE bool gemm_has_triangle(const rbl_gemm_problem *problem) {
    return (!rbl_is_dense(&problem->a) && problem->a.structure == RBL_ZEROS) ||
           (!rbl_is_dense(&problem->b) && problem->b.structure == RBL_ZEROS);
}

RBL_INLINE bool has_nan(element x) {
    return real_part(x) != real_part(x) || imaginary_part(x) != imaginary_part(x); // NOLINT(misc-redundant-expression)
}

/* Finishes entry (i, j) of c, if it is stored. `data` is the member's first entry. */
RBL_ROUNDED void gemm_store(const rbl_matrix *c, const scaling_plan *plan, element *data, int64_t i, int64_t j,
                            element sum) {
    if (!rbl_is_stored(c, i, j))
        return;
    element *place = data + i + j * c->ld;
    const element result = scaled_result(plan, sum, plan->reads_c ? *place : zero_element());
    *place = c->structure == RBL_HERMITIAN && i == j ? make_element(real_part(result), 0) : result;
}

#endif
