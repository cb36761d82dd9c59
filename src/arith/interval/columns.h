/* Reading and writing intervals, a column at a time. */
#ifndef RBL_ARITH_INTERVAL_COLUMNS_H
#define RBL_ARITH_INTERVAL_COLUMNS_H

#include "arith/interval/rectangle.h"
#include "runtime/problems/entrywise.h"

typedef struct {
    real *first;  /* null if the view has no data */
    int64_t step; /* in reals */
    bool has_parts;
} column;

typedef struct {
    column lo, hi;
} interval_column;

/* Column j of a member, moved on by `offset` entries, which is how a later segment's sums are reached. */
RBL_INLINE column column_of(const rbl_view *view, int64_t member, int64_t j, int64_t offset) {
    const int64_t parts = view->is_real ? 1 : (int64_t)PARTS;
    column result = {NULL, view->row_step * parts, parts == 2};
    if (view->storage.data)
        result.first = (real *)rbl_member(&view->storage, member, parts * (int64_t)sizeof(real)) +
                       (j * view->column_step + offset) * parts;
    return result;
}

RBL_INLINE interval_column interval_column_of(const rbl_interval_view *ends, int64_t member, int64_t j,
                                              int64_t offset) {
    const interval_column result = {column_of(&ends->lo, member, j, offset), column_of(&ends->hi, member, j, offset)};
    return result;
}

RBL_INLINE real load_part(column from, int64_t i, int part) {
    return from.first && (part == 0 || from.has_parts) ? from.first[i * from.step + part] : 0;
}

RBL_INLINE rectangle load_rectangle(interval_column from, int64_t i) {
    return make_rectangle(make_interval(load_part(from.lo, i, 0), load_part(from.hi, i, 0)),
                          make_interval(load_part(from.lo, i, 1), load_part(from.hi, i, 1)));
}

/* Adding zero turns -0 into +0, since the mode is upward. */
RBL_ROUNDED void store_end(column to, int64_t i, real re, real im) {
    if (!to.first)
        return;
    to.first[i * to.step] = rounded_add(re, (real)0);
    if (to.has_parts)
        to.first[i * to.step + 1] = rounded_add(im, (real)0);
}

RBL_ROUNDED void store_rectangle(interval_column to, int64_t i, rectangle x) {
    store_end(to.lo, i, x.re.lo, x.im.lo);
    store_end(to.hi, i, x.re.hi, x.im.hi);
}

/* One entry of an entrywise problem, with its inputs loaded. */
typedef struct {
    const rbl_entrywise_problem *problem;
    interval_column x_at, y_at, z_at;
    int64_t i, j;
    rectangle x, y;
} entry;

/* The top of column j, with nothing loaded yet. */
RBL_INLINE entry column_entry(const rbl_entrywise_problem *problem, int64_t member, int64_t j) {
    const entry top = {problem,
                       interval_column_of(&problem->x, member, j, 0),
                       interval_column_of(&problem->y, member, j, 0),
                       interval_column_of(&problem->z, member, j, 0),
                       0,
                       j,
                       point_rectangle(0, 0),
                       point_rectangle(0, 0)};
    return top;
}

RBL_INLINE entry loaded_entry(entry e, int64_t i) {
    e.i = i;
    e.x = load_rectangle(e.x_at, i);
    e.y = load_rectangle(e.y_at, i);
    return e;
}

/* Writes z, and reports no finding. */
RBL_ROUNDED rbl_finding store_result(const entry *e, rectangle z) {
    store_rectangle(e->z_at, e->i, z);
    return RBL_FOUND_NOTHING;
}

/* Whether a radius is finite in both parts. A NaN is not. */
RBL_INLINE bool is_finite_radius(real re, real im) {
    return re < UNBOUNDED && im < UNBOUNDED;
}

RBL_INLINE bool has_finite_radius(column radius, int64_t i) {
    return radius.first && is_finite_radius(load_part(radius, i, 0), load_part(radius, i, 1));
}

#endif
