/* The order of operations of every matrix-vector product. A change here changes results.

   Rows and columns are those of the matrix as stored. Pieces start at multiples of their length, whatever part of
   them is stored, and an entry that is not stored is no term.
   - A sum along a row is cut into chains of CHAIN columns. Each runs from zero in rising order.
   - A sum down a column is cut into chunks. Row i belongs to lane i mod LANES, and each lane of a chunk is one
     chain. The lanes are then folded in halves: lane l takes in lane l + LANES / 2, and so on down to l + 1.
   - Neighbouring chains or chunks are added in pairs, then neighbouring pairs, and so on. So a kernel may sum any
     aligned run of 2^k of them by itself, and the way it shares out work never shows (papers/matrix-vector.md, M2).
   A plain product uses the first kind of sum and a transposed one the second. A symmetric product adds one of each
   over the strict triangle, and then the diagonal's term. */
#ifndef RBL_ARITH_ORDER_MATVEC_H
#define RBL_ARITH_ORDER_MATVEC_H

#include "arith/ranges.h"
#include "arith/scaling.h"
#include "runtime/problems/level2.h"

enum {
    CHAIN = 16,
    LANES = 128 / sizeof(element),
    CHUNK = 64 * LANES,
    SYMMETRIC_CHUNK = 8 * LANES /* short, since a GPU thread keeps a sum for each of its rows too */
};

/* Which terms each of a family of sums has: sum s has those from s - before to s + after that exist. */
typedef struct {
    int64_t sums, terms, before, after;
} sum_pattern;

/* The terms that at least one of the sums has. The range starts at 0 or later, and may be empty. */
RBL_INLINE rbl_range terms_of(const sum_pattern *pattern, rbl_range sums) {
    const rbl_range reach = {sums.begin - pattern->before, sums.end + pattern->after};
    return overlap(reach, range_of(0, pattern->terms));
}

/* The most terms that `sums` neighbouring sums have between them. */
RBL_INLINE int64_t most_terms(const sum_pattern *pattern, int64_t sums) {
    return rbl_min(pattern->terms, sums + pattern->before + pattern->after);
}

/* The most aligned pieces of the given length that the terms of `sums` neighbouring sums can touch. */
RBL_INLINE int64_t most_pieces(const sum_pattern *pattern, int64_t sums, int64_t length) {
    return rbl_min(rbl_pieces(pattern->terms, length), rbl_pieces(most_terms(pattern, sums) - 1, length) + 1);
}

RBL_INLINE bool is_symmetric(const rbl_matvec_problem *problem) {
    return problem->a.structure != RBL_ZEROS;
}

RBL_INLINE sum_pattern row_pattern(const rbl_matvec_problem *problem) {
    sum_pattern rows = {problem->m, problem->n, problem->a.below, problem->a.above};
    if (is_symmetric(problem)) {
        if (rows.after == 0)
            rows.after = -1;
        else
            rows.before = -1;
    }
    return rows;
}

RBL_INLINE sum_pattern column_pattern(const rbl_matvec_problem *problem) {
    const sum_pattern rows = row_pattern(problem), columns = {rows.terms, rows.sums, rows.after, rows.before};
    return columns;
}

RBL_INLINE bool conjugates_columns(const rbl_matvec_problem *problem) {
    return RBL_COMPLEX && (problem->a.conjugated || problem->a.structure == RBL_HERMITIAN);
}

/* One step of a chain. x is already turned, so every sign is on an exact input (papers/matrix-vector.md, M1). */
RBL_ROUNDED element add_term(element sum, element a, element x) {
    return multiply_add(x, a, sum);
}

/* The last step of a symmetric product's sum. The imaginary part of a Hermitian diagonal is ignored. */
RBL_ROUNDED element add_diagonal_term(const rbl_matvec_problem *problem, int turns, int64_t i, element sum) {
    const element a = member_of(&problem->a.storage, 0)[rbl_stored_offset(&problem->a, i, i)];
    const element x = turned(member_of(&problem->x.storage, 0)[i * problem->x.increment], turns);
    if (!conjugates_columns(problem))
        return add_term(sum, a, x);
    return make_element(rounded_fma(real_part(a), real_part(x), real_part(sum)),
                        rounded_fma(real_part(a), imaginary_part(x), imaginary_part(sum)));
}

#endif
