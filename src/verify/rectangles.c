/* Moves, intersects and merges the rectangles that hold eigenvalues. */
#include "verify/rectangles.h"

enum { LONGEST_SCALING = 1000 /* the largest exponent of one step, so that its factor is a normal number */ };

void fetch_rectangles(rbl_call *call, rectangle *list, interval_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    const double *lower = fetch(call, x.lower), *upper = fetch(call, x.upper);
    for (int64_t k = 0; k < 2 * x.lower.rows && call_is_ok(call); k++) {
        list[k / 2].lower[k % 2] = isnan(lower[k]) ? -INFINITY : lower[k];
        list[k / 2].upper[k % 2] = isnan(upper[k]) ? INFINITY : upper[k];
    }
    rbl_release_to(call, mark);
}

void send_rectangles(rbl_call *call, interval_matrix x, const rectangle *list) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t count = 2 * x.lower.rows;
    double *ends = rbl_host_temporary(call, 2 * count * sizeof *ends);
    if (!ends)
        return;
    for (int64_t k = 0; k < count; k++) { /* adding zero turns -0 into +0 */
        ends[k] = list[k / 2].lower[k % 2] + 0.0;
        ends[count + k] = list[k / 2].upper[k % 2] + 0.0;
    }
    send(call, x.lower, ends);
    send(call, x.upper, ends + count);
    rbl_release_to(call, mark);
}

void scale_rectangles(rectangle *list, int64_t n, int exponent) {
    for (int step; exponent != 0; exponent -= step) {
        step = (int)rbl_max(-LONGEST_SCALING, rbl_min(exponent, LONGEST_SCALING));
        const double factor = ldexp(1, step);
        for (rectangle *x = list; x < list + n; x++)
            for (int part = 0; part < 2; part++) {
                x->lower[part] = -mul_up(-x->lower[part], factor);
                x->upper[part] = mul_up(x->upper[part], factor);
            }
    }
}

void shift_rectangles(rectangle *list, int64_t n, const double shift[2]) {
    for (rectangle *x = list; x < list + n; x++)
        for (int part = 0; part < 2; part++) {
            x->lower[part] = sub_down(x->lower[part], -shift[part]);
            x->upper[part] = add_up(x->upper[part], shift[part]);
        }
}

static bool meet(const rectangle *x, const rectangle *y) {
    return (x->lower[0] <= y->upper[0]) & (y->lower[0] <= x->upper[0]) & (x->lower[1] <= y->upper[1]) &
           (y->lower[1] <= x->upper[1]);
}

static bool holds(const rectangle *x, const rectangle *y) {
    return x->lower[0] <= y->lower[0] && y->upper[0] <= x->upper[0] && x->lower[1] <= y->lower[1] &&
           y->upper[1] <= x->upper[1];
}

static rectangle hull(rectangle x, rectangle y) {
    return (rectangle){{lesser_of(x.lower[0], y.lower[0]), lesser_of(x.lower[1], y.lower[1])},
                       {greater_of(x.upper[0], y.upper[0]), greater_of(x.upper[1], y.upper[1])}};
}

static rectangle intersection(rectangle x, rectangle y) {
    return (rectangle){{greater_of(x.lower[0], y.lower[0]), greater_of(x.lower[1], y.lower[1])},
                       {lesser_of(x.upper[0], y.upper[0]), lesser_of(x.upper[1], y.upper[1])}};
}

static rectangle mirror_image(rectangle x) {
    return (rectangle){{x.lower[0], -x.upper[1]}, {x.upper[0], -x.lower[1]}};
}

void tighten_rectangles(rectangle *list, int64_t n, const rectangle *others, int64_t count) {
    for (rectangle *x = list; others && x < list + n; x++) {
        rectangle shared = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        for (const rectangle *y = others; y < others + count; y++)
            if (meet(x, y))
                shared = hull(shared, intersection(*x, *y));
        *x = shared;
    }
}

int64_t count_meeting(const rectangle *list, int64_t n, rectangle x) {
    int64_t count = 0;
    for (int64_t i = 0; i < n; i++)
        count += meet(&x, &list[i]);
    return count;
}

/* Each rectangle in turn grows until it holds all those that it meets, and they are all set equal to it. If a later
   rectangle grows to meet one of them, it meets them all. So one pass is enough. */
void merge_rectangles(rectangle *list, int64_t n) {
    for (int64_t i = 0; i < n; i++) {
        rectangle grown = list[i];
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (int64_t j = 0; j < n; j++)
                if (meet(&grown, &list[j]) && !holds(&grown, &list[j])) {
                    grown = hull(grown, list[j]);
                    has_grown = true;
                }
        }
        for (int64_t j = 0; j < n; j++)
            if (meet(&grown, &list[j]))
                list[j] = grown;
    }
}

void use_mirror_symmetry(rbl_call *call, rectangle *list, int64_t n) {
    const rbl_mark mark = rbl_mark_arena(call);
    rectangle *images = rbl_host_temporary(call, n * sizeof *images);
    if (!images)
        return;
    for (int64_t i = 0; i < n; i++)
        images[i] = mirror_image(list[i]);
    tighten_rectangles(list, n, images, n);
    merge_rectangles(list, n);

    /* The conjugate of the eigenvalue in a rectangle is an eigenvalue in the rectangle's mirror image. If the image
       meets only that one rectangle, the eigenvalue equals its conjugate, and so is real. */
    for (int64_t i = 0; i < n; i++) {
        const rectangle image = mirror_image(list[i]);
        if (meet(&list[i], &image) && count_meeting(list, n, image) == 1)
            list[i].lower[1] = list[i].upper[1] = 0;
    }
    rbl_release_to(call, mark);
}
