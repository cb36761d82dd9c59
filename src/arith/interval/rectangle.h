/* Intervals of the element type: rectangles, or spans with an imaginary part of zero that nothing uses. */
#ifndef RBL_ARITH_INTERVAL_RECTANGLE_H
#define RBL_ARITH_INTERVAL_RECTANGLE_H

#include "arith/interval/real.h"

typedef struct {
    span re, im;
} box;

RBL_INLINE box make_box(span re, span im) {
    const box result = {re, RBL_COMPLEX ? im : point_span(0)};
    return result;
}

RBL_INLINE box real_box(span re) {
    return make_box(re, point_span(0));
}

RBL_INLINE box point_box(real re, real im) {
    return make_box(point_span(re), point_span(im));
}

RBL_ROUNDED box box_add(box x, box y) {
    return make_box(span_add(x.re, y.re), span_add(x.im, y.im));
}

/* sum + x y (I2). */
RBL_ROUNDED box box_multiply_add(box x, box y, box sum) {
    const span re = span_multiply_add(x.re, y.re, sum.re);
    if (!RBL_COMPLEX)
        return real_box(re);
    return make_box(span_multiply_add(span_negative(x.im), y.im, re),
                    span_multiply_add(x.im, y.re, span_multiply_add(x.re, y.im, sum.im)));
}

RBL_ROUNDED box box_multiply(box x, box y) {
    return box_multiply_add(x, y, point_box(0, 0));
}

RBL_ROUNDED box box_scaled(box x, int k) {
    return make_box(span_scaled(x.re, k), span_scaled(x.im, k));
}

/* Scaling by minus this keeps squares in range. Any value would give an enclosure. */
RBL_ROUNDED int box_exponent(box x) {
    const real size = larger(magnitude(x.re), magnitude(x.im));
    return size > 0 && size < UNBOUNDED ? exponent_of(size) : 0;
}

RBL_ROUNDED span squared_modulus(box x) {
    const span re = span_size(x.re), im = span_size(x.im);
    return span_multiply_add(re, re, span_multiply(im, im));
}

RBL_ROUNDED real box_magnitude(box x) {
    if (!RBL_COMPLEX || magnitude(x.re) == 0 || magnitude(x.im) == 0)
        return larger(magnitude(x.re), magnitude(x.im));
    const int k = box_exponent(x);
    return span_scaled(span_root(squared_modulus(box_scaled(x, -k))), k).hi;
}

/* I6. */
RBL_ROUNDED box box_divide(box x, box y) {
    if (!RBL_COMPLEX || magnitude(y.im) == 0)
        return make_box(span_divide(x.re, y.re), span_divide(x.im, y.re));
    const int above = box_exponent(x), below = box_exponent(y);
    const box bottom = box_scaled(y, -below);
    const box top = box_multiply(box_scaled(x, -above), make_box(bottom.re, span_negative(bottom.im)));
    const span square = squared_modulus(bottom);
    return box_scaled(make_box(span_divide(top.re, square), span_divide(top.im, square)), above - below);
}

/* Encloses the principal root of the point a + i b, where b >= 0 (I7). */
RBL_ROUNDED box corner_root(real a, real b) {
    const span size = span_size(point_span(a));
    if (size.hi == UNBOUNDED || b == UNBOUNDED)
        return make_box(make_span(0, UNBOUNDED), make_span(0, UNBOUNDED));
    span major = span_root(size), minor = point_span(0);
    if (b != 0) {
        const int half = box_exponent(point_box(a, b)) / 2;
        const box unit = box_scaled(point_box(size.hi, b), -2 * half);
        const span twice_square = span_add(span_root(squared_modulus(unit)), unit.re);
        major = span_scaled(span_root(span_multiply(twice_square, point_span((real)0.5))), half);
        minor = span_divide(point_span(b), span_add(major, major));
    }
    return a < 0 ? make_box(minor, major) : make_box(major, minor);
}

/* Each end of the root is taken at one point of the rectangle (I7). */
RBL_ROUNDED box box_root(box x) {
    if (!RBL_COMPLEX)
        return real_box(span_root(x.re));
    const span height = span_size(x.im);
    const bool reaches_below = x.im.lo < 0, all_below = x.im.hi < 0;
    const real a[4] = {x.re.lo, x.re.hi, reaches_below ? x.re.lo : x.re.hi, all_below ? x.re.hi : x.re.lo};
    const real b[4] = {height.lo, height.hi, magnitude(point_span(x.im.lo)), magnitude(point_span(x.im.hi))};
    box roots[4];
    for (int end = 0; end < 4; end++)
        roots[end] = corner_root(a[end], b[end]);
    return make_box(make_span(roots[0].re.lo, roots[1].re.hi),
                    make_span(reaches_below ? minus(roots[2].im.hi) : roots[2].im.lo,
                              all_below ? minus(roots[3].im.lo) : roots[3].im.hi));
}

#endif
