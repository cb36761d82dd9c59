/* The complex modulus, quotient and square root, with the real and the imaginary part each a bound (papers/vectors.md,
   V5 to V7). A divisor must be bounded in the direction opposite to the mode. Negating the inputs and the result of an
   operation gives such a bound without changing the mode. */
#ifndef RBL_ARITH_COMPLEX_FUNCTIONS_H
#define RBL_ARITH_COMPLEX_FUNCTIONS_H

#include "arith/wide.h"

/* a b + c d. */
RBL_ROUNDED double two_products(double a, double b, double c, double d) {
    return rounded_fma(a, b, rounded_mul(c, d));
}

/* Whether x is so far from the ends of the range that squares and quotients neither overflow nor underflow. Every
   finite binary32 number is. */
RBL_INLINE bool is_moderate(double x) {
    return fabs(x) <= 0x1p250 && (fabs(x) >= 0x1p-250 || x == 0);
}

/* |x| 2^-k. */
RBL_ROUNDED double scaled_modulus(wide_complex x, int k) {
    const wide_complex y = scaled_parts(make_wide(fabs(x.re), fabs(x.im)), -k);
    return rounded_sqrt(two_products(y.re, y.re, y.im, y.im));
}

RBL_ROUNDED double wide_modulus(wide_complex x) {
    if (is_infinite(x.re) || is_infinite(x.im))
        return INFINITY;
    if (x.re == 0 || x.im == 0)
        return fabs(x.re == 0 ? x.im : x.re);
    if (is_moderate(x.re) && is_moderate(x.im))
        return rounded_sqrt(two_products(x.re, x.re, x.im, x.im));
    const int k = exponent_of(larger_part(x));
    return scaled(scaled_modulus(x, k), k);
}

/* The number fraction 2^exponent. */
typedef struct {
    double fraction;
    int exponent;
} split_number;

RBL_ROUNDED split_number split(double x) {
    const int k = exponent_of(x);
    const split_number result = {scaled(x, -k), k};
    return result;
}

RBL_INLINE split_number split_negated(split_number x) {
    x.fraction = -x.fraction;
    return x;
}

/* a b + c d. Scaling a may round, so the sign of b is moved onto a first: only a positive factor keeps a bound. */
RBL_ROUNDED split_number split_products(split_number a, split_number b, split_number c, split_number d) {
    const int first = a.exponent + b.exponent, second = c.exponent + d.exponent, k = first > second ? first : second;
    const split_number sum = {rounded_fma(scaled(negated_if(b.fraction < 0, a.fraction), first - k), fabs(b.fraction),
                                          scaled(rounded_mul(c.fraction, d.fraction), second - k)),
                              k};
    return sum;
}

/* Divides by whichever bound of a positive divisor moves the quotient in the mode's direction. */
RBL_ROUNDED double divide_by_bounds(double dividend, double same_way, double opposite_way) {
    return rounded_div(dividend, dividend > 0 ? opposite_way : same_way);
}

/* x / y for finite numbers of any size. Exponents are kept apart from the fractions until the last step. */
RBL_ROUNDED wide_complex wide_range_quotient(wide_complex x, wide_complex y) {
    const split_number a = split(x.re), b = split(x.im), c = split(y.re), d = split(y.im);
    const split_number re = split_products(a, c, b, d), im = split_products(b, c, split_negated(a), d);
    const split_number norm = split_products(c, c, d, d);
    const double opposite = minus_rounded(split_products(split_negated(c), c, split_negated(d), d).fraction);
    return make_wide(scaled(divide_by_bounds(re.fraction, norm.fraction, opposite), re.exponent - norm.exponent),
                     scaled(divide_by_bounds(im.fraction, norm.fraction, opposite), im.exponent - norm.exponent));
}

RBL_ROUNDED wide_complex wide_quotient(wide_complex x, wide_complex y) {
    if (y.re == 0 || y.im == 0) {
        const bool by_real = y.im == 0;
        const double divisor = by_real ? y.re : y.im;
        return make_wide(rounded_div(by_real ? x.re : x.im, divisor), rounded_div(by_real ? x.im : -x.re, divisor));
    }
    if (is_finite(x) && (is_infinite(y.re) || is_infinite(y.im)))
        return make_wide(0, 0);
    const bool moderate = is_moderate(x.re) && is_moderate(x.im) && is_moderate(y.re) && is_moderate(y.im);
    if (!moderate && RBL_BINARY64 && is_finite(x) && is_finite(y))
        return wide_range_quotient(x, y);
    const double norm = two_products(y.re, y.re, y.im, y.im);
    const double opposite = minus_rounded(two_products(-y.re, y.re, -y.im, y.im));
    return make_wide(divide_by_bounds(two_products(x.re, y.re, x.im, y.im), norm, opposite),
                     divide_by_bounds(two_products(x.im, y.re, -x.re, y.im), norm, opposite));
}

/* The square root rounded the opposite way, for x near 1. The residual's sign says on which side of the rounded root
   the true one lies, and a nudge to that side reaches the neighbour. When rounding to nearest, the nudge changes
   nothing. */
RBL_ROUNDED double opposite_root(double x) {
    const double root = rounded_sqrt(x);
    return minus_rounded(rounded_fma(rounded_fma(root, root, -x), 0x1p-100, -root));
}

/* sqrt((|x| + |re x|) / 2) 2^(-k / 2), which is the larger part of the root of x. The first function rounds in the
   mode's direction, and the second in the opposite one. */
RBL_ROUNDED double larger_root_part(wide_complex x, int k) {
    return rounded_sqrt(rounded_mul(rounded_add(scaled_modulus(x, k), scaled(fabs(x.re), -k)), 0.5));
}

RBL_ROUNDED double opposite_larger_root_part(wide_complex x, int k) {
    const wide_complex minus = scaled_parts(make_wide(-fabs(x.re), -fabs(x.im)), -k);
    const double modulus = opposite_root(minus_rounded(two_products(minus.re, -minus.re, minus.im, -minus.im)));
    return opposite_root(minus_rounded(rounded_mul(rounded_add(-modulus, minus.re), 0.5)));
}

/* The principal square root. The sign of a zero imaginary part picks the side of the branch cut, and infinities are
   treated as in C's csqrt. */
RBL_ROUNDED wide_complex wide_root(wide_complex x) {
    if (is_infinite(x.im))
        return make_wide(INFINITY, x.im);
    if (x.re == 0 && x.im == 0)
        return make_wide(0, x.im);
    double same_way = INFINITY, opposite_way = INFINITY;
    if (!is_infinite(x.re)) {
        const int k = exponent_of(larger_part(x)) & ~1;
        const bool on_axis = x.im == 0;
        const double size = scaled(fabs(x.re), -k);
        same_way = scaled(on_axis ? rounded_sqrt(size) : larger_root_part(x, k), k / 2);
        opposite_way = scaled(on_axis ? opposite_root(size) : opposite_larger_root_part(x, k), k / 2);
    }
    const bool left = x.re < 0, below = !is_nan(x.im) && rbl_bits_of(x.im) >> 63;
    const double smaller =
        divide_by_bounds(left ? fabs(x.im) : x.im, rounded_mul(same_way, 2.0), rounded_mul(opposite_way, 2.0));
    return left ? make_wide(smaller, below ? -opposite_way : same_way) : make_wide(same_way, smaller);
}

#endif
