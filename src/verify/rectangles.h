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

/* Both take one complex column. */
void fetch_rectangles(rbl_call *call, rectangle *list, interval_matrix x);
void send_rectangles(rbl_call *call, interval_matrix x, const rectangle *list);

/* Each rectangle x becomes an enclosure of x 2^exponent, or of x + shift. */
void scale_rectangles(rectangle *list, int64_t n, int exponent);
void shift_rectangles(rectangle *list, int64_t n, const double shift[2]);

/* Shrinks each rectangle to the hull of what it shares with the others, whose union must hold every eigenvalue. If
   `others` is null, nothing changes. */
void tighten_rectangles(rectangle *list, int64_t n, const rectangle *others, int64_t count);

/* How many of the list meet x. */
int64_t count_meeting(const rectangle *list, int64_t n, rectangle x);

/* Replaces those that meet by their hull, until any two are equal or disjoint. */
void merge_rectangles(rectangle *list, int64_t n);

/* For a real matrix, whose spectrum is its own mirror image. This merges the list too, and makes the imaginary part
   zero wherever the eigenvalue is proved real. */
void use_mirror_symmetry(rbl_call *call, rectangle *list, int64_t n);

#endif
