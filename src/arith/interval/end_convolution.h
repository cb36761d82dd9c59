/* One entry of a convolution by end points (papers/convolution.md, C3). */
#ifndef RBL_ARITH_INTERVAL_END_CONVOLUTION_H
#define RBL_ARITH_INTERVAL_END_CONVOLUTION_H

#include "arith/interval/end_sum.h"

enum { LONGEST_END_CHAIN = 256 };

/* The terms down each column of x form chains, which are added for each plane. Then the planes are added. */
RBL_ROUNDED void convolve_entry_by_ends(const rbl_end_convolution *p, int64_t i, int64_t j, int64_t k) {
    const rbl_convolution_shape *s = &p->shape;
    const int64_t place = i + s->z[0] * (j + s->z[1] * k);
    if (has_finite_radius(column_of(&p->radius, 0, 0, 0), place))
        return;
    const factor x = factor_of(&p->x, 0, false), y = factor_of(&p->y, 0, false);
    const rbl_range rows = rbl_terms_along(s, 0, i, i + 1), cols = rbl_terms_along(s, 1, j, j + 1),
                    planes = rbl_terms_along(s, 2, k, k + 1);
    rectangle total = point_rectangle(0, 0);
    for (int64_t c = planes.begin; c < planes.end; c++) {
        rectangle sum = point_rectangle(0, 0);
        for (int64_t b = cols.begin; b < cols.end; b++) {
            const rbl_column_starts starts = rbl_starts_of(s, i, j, k, b, c);
            for (int64_t top = rows.begin; top < rows.end; top += LONGEST_END_CHAIN) {
                end_sum re = {0, 0}, im = {0, 0};
                for (int64_t a = top; a < rbl_min(rows.end, top + LONGEST_END_CHAIN); a++)
                    add_term(&re, &im, factor_entry(&x, starts.x + a, 0), factor_entry(&y, starts.y - a, 0));
                sum = rectangle_add(sum, rectangle_of_sum(re, im));
            }
        }
        total = rectangle_add(total, sum);
    }
    store_rectangle(interval_column_of(&p->z, 0, 0, 0), place, total);
}

#endif
