/* Intervals of the element type. A complex one is a rectangle. A real one is a rectangle whose imaginary part is zero
   and unused. */
#ifndef RBL_ARITH_INTERVAL_RECTANGLE_H
#define RBL_ARITH_INTERVAL_RECTANGLE_H

#include "arith/interval/real.h"

typedef struct {
    interval re, im;
} rectangle;

RBL_INLINE rectangle make_rectangle(interval re, interval im) {
    const rectangle result = {re, RBL_COMPLEX ? im : point_interval(0)};
    return result;
}

RBL_INLINE rectangle real_rectangle(interval re) {
    return make_rectangle(re, point_interval(0));
}

RBL_INLINE rectangle point_rectangle(real re, real im) {
    return make_rectangle(point_interval(re), point_interval(im));
}

RBL_ROUNDED rectangle scalar_rectangle(const double *parts) {
    return point_rectangle(real_from_wide(parts[0]), real_from_wide(parts[1]));
}

RBL_ROUNDED rectangle rectangle_add(rectangle x, rectangle y) {
    return make_rectangle(interval_add(x.re, y.re), interval_add(x.im, y.im));
}

/* sum + x y (I2). */
RBL_ROUNDED rectangle rectangle_multiply_add(rectangle x, rectangle y, rectangle sum) {
    const interval re = interval_multiply_add(x.re, y.re, sum.re);
    if (!RBL_COMPLEX)
        return real_rectangle(re);
    return make_rectangle(interval_multiply_add(interval_negative(x.im), y.im, re),
                          interval_multiply_add(x.im, y.re, interval_multiply_add(x.re, y.im, sum.im)));
}

RBL_ROUNDED rectangle rectangle_multiply(rectangle x, rectangle y) {
    return rectangle_multiply_add(x, y, point_rectangle(0, 0));
}

RBL_ROUNDED rectangle rectangle_scaled(rectangle x, int k) {
    return make_rectangle(interval_scaled(x.re, k), interval_scaled(x.im, k));
}

/* An exponent k such that the squares of 2^-k x are in range. Any other k would still give enclosures. */
RBL_ROUNDED int rectangle_exponent(rectangle x) {
    const real size = larger(magnitude(x.re), magnitude(x.im));
    return size > 0 && size < UNBOUNDED ? exponent_of(size) : 0;
}

RBL_ROUNDED interval squared_modulus(rectangle x) {
    const interval re = interval_abs(x.re), im = interval_abs(x.im);
    return interval_multiply_add(re, re, interval_multiply(im, im));
}

/* Encloses the modulus (I6). Only the upper end is sharp if the rectangle is wide. */
RBL_ROUNDED interval rectangle_modulus(rectangle x) {
    if (!RBL_COMPLEX || magnitude(x.im) == 0)
        return interval_abs(x.re);
    if (magnitude(x.re) == 0)
        return interval_abs(x.im);
    /* Far from overflow and underflow, scaling would change no bit. */
    const real size = larger(magnitude(x.re), magnitude(x.im)), huge = (real)(RBL_BINARY64 ? 0x1p400 : 0x1p30),
               tiny = (real)(RBL_BINARY64 ? 0x1p-400 : 0x1p-30);
    const int k = tiny < size && size < huge ? 0 : rectangle_exponent(x);
    return interval_scaled(interval_root(squared_modulus(rectangle_scaled(x, -k))), k);
}

RBL_ROUNDED real rectangle_magnitude(rectangle x) {
    return rectangle_modulus(x).hi;
}

/* At most the modulus of the member nearest to zero (I14). */
RBL_ROUNDED real rectangle_mignitude(rectangle x) {
    const real re = interval_abs(x.re).lo, im = interval_abs(x.im).lo;
    return larger(rectangle_modulus(point_rectangle(re, im)).lo, larger(re, im));
}

/* Encloses x / y (I6). */
RBL_ROUNDED rectangle rectangle_divide(rectangle x, rectangle y) {
    if (!RBL_COMPLEX || magnitude(y.im) == 0)
        return make_rectangle(interval_divide(x.re, y.re), interval_divide(x.im, y.re));
    const int above = rectangle_exponent(x), below = rectangle_exponent(y);
    const rectangle bottom = rectangle_scaled(y, -below);
    const rectangle top =
        rectangle_multiply(rectangle_scaled(x, -above), make_rectangle(bottom.re, interval_negative(bottom.im)));
    const interval square = squared_modulus(bottom);
    return rectangle_scaled(make_rectangle(interval_divide(top.re, square), interval_divide(top.im, square)),
                            above - below);
}

/* Encloses the principal root of the point a + i b, where b >= 0 (I7). */
RBL_ROUNDED rectangle corner_root(real a, real b) {
    const interval size = interval_abs(point_interval(a));
    if (size.hi == UNBOUNDED || b == UNBOUNDED)
        return make_rectangle(make_interval(0, UNBOUNDED), make_interval(0, UNBOUNDED));
    interval major = interval_root(size), minor = point_interval(0);
    if (b != 0) {
        const int half = rectangle_exponent(point_rectangle(a, b)) / 2;
        const rectangle unit = rectangle_scaled(point_rectangle(size.hi, b), -2 * half);
        const interval twice_square = interval_add(interval_root(squared_modulus(unit)), unit.re);
        major = interval_scaled(interval_root(interval_multiply(twice_square, point_interval((real)0.5))), half);
        minor = interval_divide(point_interval(b), interval_add(major, major));
    }
    return a < 0 ? make_rectangle(minor, major) : make_rectangle(major, minor);
}

/* Each end of the root is taken at one point of the rectangle (I7). */
RBL_ROUNDED rectangle rectangle_root(rectangle x) {
    if (!RBL_COMPLEX)
        return real_rectangle(interval_root(x.re));
    const interval height = interval_abs(x.im);
    const bool reaches_below = x.im.lo < 0, all_below = x.im.hi < 0;
    const real a[4] = {x.re.lo, x.re.hi, reaches_below ? x.re.lo : x.re.hi, all_below ? x.re.hi : x.re.lo};
    const real b[4] = {height.lo, height.hi, magnitude(point_interval(x.im.lo)), magnitude(point_interval(x.im.hi))};
    rectangle roots[4];
    for (int end = 0; end < 4; end++)
        roots[end] = corner_root(a[end], b[end]);
    return make_rectangle(make_interval(roots[0].re.lo, roots[1].re.hi),
                          make_interval(reaches_below ? minus(roots[2].im.hi) : roots[2].im.lo,
                                        all_below ? minus(roots[3].im.lo) : roots[3].im.hi));
}

#endif
