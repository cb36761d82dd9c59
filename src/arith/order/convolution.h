/* The order of operations of a convolution, as plain loops. Fast kernels give these bits.

   Each plane of x is cut into blocks of 32 rows and 8 columns. The terms that an entry has in one block form a chain,
   row by row. A plane's chains are added down each column of blocks and then across, and last the planes are added.
   So neighbours along a row of z share most of their loads, and no term passes through many roundings.

   Vectors are folded into columns of 32, and then take the same order. */
#ifndef RBL_ARITH_ORDER_CONVOLUTION_H
#define RBL_ARITH_ORDER_CONVOLUTION_H

#include "arith/order/gemm.h"
#include "runtime/problems/convolution.h"

enum { CHAIN_ROWS = 32, CHAIN_COLUMNS = 8 };

/* A plane of one of the three arrays. Entry (i, j) is at i + pitch j, and exists if that is from 0 to size - 1. */
#ifdef __CUDACC__
namespace {
#endif
typedef struct {
    int64_t pitch, size;
} plane_layout;

typedef struct {
    plane_layout x, y, z;
    bool is_folded;
} plane_layouts;

/* The rows, columns and planes of x in which some entries of z have their terms. */
typedef struct {
    rbl_range rows, cols, planes;
} term_box;
#ifdef __CUDACC__
}
#endif

RBL_INLINE plane_layouts layouts_of(const rbl_convolution_shape *s) {
    const bool is_folded = s->x[1] == 1 && s->y[1] == 1 && s->x[2] == 1 && s->y[2] == 1;
    const plane_layouts layouts = {{is_folded ? (int64_t)CHAIN_ROWS : s->x[0], s->x[0] * s->x[1]},
                                   {is_folded ? (int64_t)CHAIN_ROWS : s->y[0], s->y[0] * s->y[1]},
                                   {is_folded ? (int64_t)CHAIN_ROWS : s->z[0], s->z[0] * s->z[1]},
                                   is_folded};
    return layouts;
}

RBL_INLINE bool is_in_plane(plane_layout plane, int64_t at) {
    return (uint64_t)at < (uint64_t)plane.size;
}

/* The terms of the given rows of z, in `columns` columns from j of plane k. The box's columns start at the edge of a
   block. */
RBL_INLINE term_box box_of(const rbl_convolution_shape *s, bool is_folded, rbl_range rows, int64_t j, int columns,
                           int64_t k) {
    term_box box = {rbl_terms_along(s, 0, rows.begin, rows.end), rbl_terms_along(s, 1, j, j + columns),
                    rbl_terms_along(s, 2, k, k + 1)};
    if (is_folded) {
        const rbl_range terms =
            rbl_terms_along(s, 0, rows.begin + CHAIN_ROWS * j, rows.end + CHAIN_ROWS * (j + columns - 1));
        box.rows.begin = 0;
        box.rows.end = rbl_min(CHAIN_ROWS, s->x[0]);
        box.cols.begin = terms.begin / CHAIN_ROWS;
        box.cols.end = rbl_pieces(terms.end, CHAIN_ROWS);
    }
    box.cols.begin -= box.cols.begin % CHAIN_COLUMNS;
    return box;
}

/* The rows of the box from `top` to the end of its block. */
RBL_INLINE rbl_range rows_of_block(const term_box *box, int64_t top) {
    const rbl_range rows = {top, rbl_min(box->rows.end, top - top % CHAIN_ROWS + CHAIN_ROWS)};
    return rows;
}

/* The offset, within a plane of y, of the entry that multiplies entry (a, b) of x in entry (i, j) of z. */
RBL_INLINE int64_t place_in_y(const rbl_convolution_shape *s, plane_layout y, int64_t i, int64_t j, int64_t a,
                              int64_t b) {
    return s->first[0] + i - a + y.pitch * (s->first[1] + j - b);
}

RBL_INLINE const element *plane_of(const void *array, plane_layout plane, int64_t number) {
    return (const element *)array + plane.size * number;
}

/* The sum for entry (i, j) of plane k of z, before settled() is applied. */
RBL_ROUNDED element convolution_sum(const rbl_convolve_problem *p, int64_t i, int64_t j, int64_t k) {
    const rbl_convolution_shape *s = &p->shape;
    const plane_layouts in = layouts_of(s);
    const rbl_range row = {i, i + 1};
    const term_box box = box_of(s, in.is_folded, row, j, 1, k);
    element total = zero_element();
    for (int64_t c = box.planes.begin; c < box.planes.end; c++) {
        const element *x = plane_of(p->x, in.x, c), *y = plane_of(p->y, in.y, s->first[2] + k - c);
        element sum = zero_element();
        for (int64_t left = box.cols.begin; left < box.cols.end; left += CHAIN_COLUMNS)
            for (int64_t top = box.rows.begin; top < box.rows.end; top = rows_of_block(&box, top).end) {
                element chain = zero_element();
                for (int64_t a = top; a < rows_of_block(&box, top).end; a++)
                    for (int64_t b = left; b < left + CHAIN_COLUMNS; b++) {
                        const int64_t in_x = a + in.x.pitch * b, in_y = place_in_y(s, in.y, i, j, a, b);
                        if (is_in_plane(in.x, in_x) && is_in_plane(in.y, in_y))
                            chain = multiply_add(turned(x[in_x], 2 * p->negates_x), y[in_y], chain);
                    }
                sum = element_add(sum, chain);
            }
        total = element_add(total, sum);
    }
    return total;
}

/* Finishes an entry, if it exists. Fast kernels read zeros beyond the edges of x and y. Those can change a sum only by
   making it NaN, and such an entry is summed again by convolution_sum (papers/convolution.md, C1). */
RBL_ROUNDED void convolution_store(const rbl_convolve_problem *p, plane_layout z, int64_t i, int64_t j, int64_t k,
                                   element sum) {
    if (!is_in_plane(z, i + z.pitch * j))
        return;
    element *place = (element *)p->z + (i + z.pitch * j + z.size * k) * p->z_step;
    const element result = settled(has_nan(sum) ? convolution_sum(p, i, j, k) : sum);
    *place = p->adds_to_z ? element_add(*place, result) : result;
}

#endif
