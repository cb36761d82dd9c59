/* A transposed sparse product on one CPU thread, without a transposition. Each entry joins the running chain of its
   column, which gives the order of arith/order/sparse.h as long as no column is longer than a segment. Include a header
   of arith/sparse/ first, whose sums always decide their rows. */
#ifndef RBL_CPU_SPARSE_COLUMNS_H
#define RBL_CPU_SPARSE_COLUMNS_H

#include "arith/order/sparse.h"

enum { MOST_SCATTERED_COLUMNS = 8 }; /* with more columns in the result, transposing the matrix is faster */

/* The running sums and the number of terms so far, for each column of the matrix. */
typedef struct {
    sparse_sum *chain, *earlier_chains; /* the second is set only once a column has more than one chain */
    uint16_t *terms;
} column_sums;

/* Returns false at a bad index, or at a column that is too long. */
RBL_INLINE bool scatter_rows(sparse_plan plan, rbl_sparse a, column_sums sums) {
    for (int64_t j = 0; j < a.cols; j++) {
        sums.chain[j] = empty_sum();
        sums.terms[j] = 0;
    }
    for (int64_t row = 0; row < a.rows; row++) {
        const rbl_range entries = rbl_entries_of_row(&a, row);
        if (!rbl_are_entries(&a, entries))
            return false;
        sparse_term term = {.x = entry_of_x(&plan, row)};
        for (int64_t at = entries.begin; at < entries.end; at++) {
            const int64_t j = rbl_column_of_entry(&a, at);
            if (__builtin_expect(!rbl_is_column(&a, j), false))
                return false;
            const unsigned terms = sums.terms[j]++;
            if (__builtin_expect(terms >= SPARSE_CHAIN && terms % SPARSE_CHAIN == 0, false)) {
                if (terms == SPARSE_SEGMENT)
                    return false;
                sums.earlier_chains[j] =
                    terms == SPARSE_CHAIN ? sums.chain[j] : sum_of_two(sums.earlier_chains[j], sums.chain[j]);
                sums.chain[j] = empty_sum();
            }
            term.a = entry_of_a(&plan, at);
            sums.chain[j] = with_term(sums.chain[j], has_signs(&plan) ? with_signs(&plan, term) : term);
        }
    }
    for (int64_t j = 0; j < a.cols; j++)
        finish_row(&plan, j,
                   sums.terms[j] > SPARSE_CHAIN ? sum_of_two(sums.earlier_chains[j], sums.chain[j]) : sums.chain[j]);
    return true;
}

/* Returns false to decline, and the caller then transposes the matrix. Only the first column of the result can find a
   reason to decline, and it does so before writing anything. */
static bool multiply_transposed(rbl_call *call, const rbl_sparse_product *p) {
    const int64_t count = p->a.cols;
    if (p->cols > MOST_SCATTERED_COLUMNS || !rbl_rows_span_entries(&p->a))
        return false;
    sparse_sum *block = rbl_scratch(call, count * (2 * sizeof(sparse_sum) + sizeof(uint16_t)));
    for (int64_t j = 0; j < p->cols; j++)
        if (!block ||
            !scatter_rows(plan_for(p, j), p->a, (column_sums){block, block + count, (void *)(block + 2 * count)}))
            return false;
    return true;
}

#endif
