/* Arithmetic on ranges of indices. An empty one may end before it begins. */
#ifndef RBL_ARITH_RANGES_H
#define RBL_ARITH_RANGES_H

#include "runtime/view.h"

RBL_INLINE bool is_empty(rbl_range range) {
    return range.begin >= range.end;
}

RBL_INLINE rbl_range range_of(int64_t begin, int64_t count) {
    const rbl_range range = {begin, begin + count};
    return range;
}

RBL_INLINE rbl_range overlap(rbl_range a, rbl_range b) {
    const rbl_range both = {rbl_max(a.begin, b.begin), rbl_min(a.end, b.end)};
    return both;
}

/* Whether a block of a matrix has any entry that is stored. */
RBL_INLINE bool has_stored_entries(const rbl_matrix *matrix, rbl_range rows, rbl_range cols) {
    return rows.begin - (cols.end - 1) <= matrix->below && cols.begin - (rows.end - 1) <= matrix->above;
}

#endif
