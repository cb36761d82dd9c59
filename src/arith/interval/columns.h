/* Reading and writing intervals, a column at a time. */
#ifndef RBL_ARITH_INTERVAL_COLUMNS_H
#define RBL_ARITH_INTERVAL_COLUMNS_H

#include "arith/interval/rectangle.h"
#include "runtime/problems/entrywise.h"

typedef struct {
    real *first;  /* null if the plane has no data */
    int64_t step; /* in reals */
    bool has_parts;
} column;

typedef struct {
    column lo, hi;
} end_columns;

/* `offset` counts entries, and leads to another layer. */
RBL_INLINE column column_of(const rbl_view *plane, int64_t member, int64_t j, int64_t offset) {
    const int64_t parts = plane->is_real ? 1 : (int64_t)PARTS;
    column result = {NULL, plane->row_step * parts, parts == 2};
    if (plane->storage.data)
        result.first = (real *)rbl_member(&plane->storage, member, parts * (int64_t)sizeof(real)) +
                       (j * plane->column_step + offset) * parts;
    return result;
}

RBL_INLINE end_columns columns_of(const rbl_interval_view *ends, int64_t member, int64_t j, int64_t offset) {
    const end_columns result = {column_of(&ends->lo, member, j, offset), column_of(&ends->hi, member, j, offset)};
    return result;
}

RBL_INLINE real load_part(column from, int64_t i, int part) {
    return from.first && (part == 0 || from.has_parts) ? from.first[i * from.step + part] : 0;
}

RBL_INLINE box load_box(end_columns from, int64_t i) {
    return make_box(make_span(load_part(from.lo, i, 0), load_part(from.hi, i, 0)),
                    make_span(load_part(from.lo, i, 1), load_part(from.hi, i, 1)));
}

/* Adding zero gives every zero one sign. */
RBL_ROUNDED void store_end(column to, int64_t i, real re, real im) {
    if (!to.first)
        return;
    to.first[i * to.step] = rounded_add(re, (real)0);
    if (to.has_parts)
        to.first[i * to.step + 1] = rounded_add(im, (real)0);
}

RBL_ROUNDED void store_box(end_columns to, int64_t i, box x) {
    store_end(to.lo, i, x.re.lo, x.im.lo);
    store_end(to.hi, i, x.re.hi, x.im.hi);
}

/* Whether a product's radius bounds this entry. A NaN does not. */
RBL_INLINE bool is_finite_radius(real re, real im) {
    return re < UNBOUNDED && im < UNBOUNDED;
}

RBL_INLINE bool has_finite_radius(column radius, int64_t i) {
    return radius.first && is_finite_radius(load_part(radius, i, 0), load_part(radius, i, 1));
}

#endif
