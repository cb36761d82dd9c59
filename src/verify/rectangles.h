/* Lists of rectangles on the host, which are paired one to one with the eigenvalues of a matrix (lemma 8 of
   papers/eigenvalues.md). */
#ifndef RBL_VERIFY_RECTANGLES_H
#define RBL_VERIFY_RECTANGLES_H

#include "enclose/enclose.h"

#include <math.h>

/* Index 0 is the real part, and 1 the imaginary one. An end may be infinite, but is never a NaN. */
typedef struct {
    double lower[2], upper[2];
} rectangle;

#define WHOLE_PLANE ((rectangle){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

static inline double longer_side(rectangle x) {
    return fmax(x.upper[0] - x.lower[0], x.upper[1] - x.lower[1]);
}

/* Copy between a list on the host and x, which is one complex column. */
void fetch_rectangles(rbl_call *call, rectangle *list, interval_matrix x);
void send_rectangles(rbl_call *call, interval_matrix x, const rectangle *list);

/* Each rectangle x becomes an enclosure of x 2^exponent, or of x + shift. */
void scale_rectangles(rectangle *list, int64_t n, int exponent);
void shift_rectangles(rectangle *list, int64_t n, const double shift[2]);

/* Shrinks each rectangle of the list to the hull of its intersections with the `others`, whose union must hold every
   eigenvalue. If `others` is null, nothing changes. */
void tighten_rectangles(rectangle *list, int64_t n, const rectangle *others, int64_t count);

/* The number of rectangles in the list that intersect x. */
int64_t count_meeting(const rectangle *list, int64_t n, rectangle x);

/* Replaces rectangles that intersect by their hull, until any two are equal or disjoint. */
void merge_rectangles(rectangle *list, int64_t n);

/* Narrows the list for a real matrix, whose spectrum is symmetric about the real axis. It also merges the list, and
   sets the imaginary part to zero wherever the eigenvalue is proved real. */
void use_mirror_symmetry(rbl_call *call, rectangle *list, int64_t n);

#endif
