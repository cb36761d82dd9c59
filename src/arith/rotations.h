/* rotg and rotmg, with the conventions of the reference BLAS. Each operation rounds in the mode, but the results are
   not bounds. */
#ifndef RBL_ARITH_ROTATIONS_H
#define RBL_ARITH_ROTATIONS_H

#include "arith/complex_functions.h"
#include "arith/operand.h"
#include "runtime/problems/vector.h"

#if RBL_COMPLEX

RBL_ROUNDED wide_complex parts_over(wide_complex x, double divisor) {
    return make_wide(rounded_div(x.re, divisor), rounded_div(x.im, divisor));
}

/* With u = a / |a| and h^2 = |a|^2 + |b|^2: c = |a| / h, s = u conj(b) / h, and a becomes u h. */
RBL_ROUNDED void find_plain_rotation(element *a, const element *b, real *c, element *s) {
    const wide_complex f = to_wide(*a), g = to_wide(*b);
    if (is_zero(*b)) {
        *c = 1;
        *s = zero_element();
        return;
    }
    const int f_exponent = exponent_of(larger_part(f)), g_exponent = exponent_of(larger_part(g));
    const int k = f_exponent > g_exponent ? f_exponent : g_exponent;
    const double f_size = scaled_modulus(f, f_exponent);
    const wide_complex u = is_zero(*a) ? make_wide(1, 0) : parts_over(scaled_parts(f, -f_exponent), f_size);
    const wide_complex small_f = scaled_parts(f, -k), small_g = scaled_parts(g, -k);
    const double h = rounded_sqrt(rounded_add(two_products(small_f.re, small_f.re, small_f.im, small_f.im),
                                              two_products(small_g.re, small_g.re, small_g.im, small_g.im)));
    const wide_complex v = parts_over(small_g, h);
    *c = real_from_wide(scaled(rounded_div(f_size, h), f_exponent - k));
    *s = from_wide(make_wide(two_products(u.re, v.re, u.im, v.im), two_products(u.im, v.re, -u.re, v.im)));
    *a = from_wide(scaled_parts(make_wide(rounded_mul(u.re, h), rounded_mul(u.im, h)), k));
}

#else

/* a becomes r, with the sign of the larger input, and b the one number from which c and s can be rebuilt. */
RBL_ROUNDED void find_plain_rotation(real *a, real *b, real *c, real *s) {
    const wide_complex pair = make_wide(*a, *b);
    if (pair.re == 0 || pair.im == 0) {
        const bool exchanges = pair.im != 0;
        *c = (real)!exchanges;
        *a = exchanges ? *b : *a;
        *b = *s = (real)exchanges;
        return;
    }
    const bool a_is_larger = fabs(pair.re) > fabs(pair.im);
    const int k = exponent_of(larger_part(pair));
    const double r = negated_if((a_is_larger ? pair.re : pair.im) < 0, scaled_modulus(pair, k));
    const real cosine = real_from_wide(rounded_div(scaled(pair.re, -k), r));
    const real sine = real_from_wide(rounded_div(scaled(pair.im, -k), r));
    *a = real_from_wide(scaled(r, k));
    *b = a_is_larger ? sine : cosine != 0 ? rounded_div((real)1, cosine) : 1;
    *c = cosine;
    *s = sine;
}

/* Scales a weight into (2^-24, 2^24), and returns the factor by which its row of H must then be multiplied. */
RBL_ROUNDED real rescale_weight(real *weight) {
    const real step = 4096, limit = 0x1p24F, inverse_step = 0x1p-12F, inverse_limit = 0x1p-24F;
    real factor = 1;
    while (*weight != 0 && !is_infinite(*weight) && (fabs(*weight) <= inverse_limit || fabs(*weight) >= limit)) {
        const bool small = fabs(*weight) < 1;
        *weight = rounded_mul(*weight, small ? limit : inverse_limit);
        factor = rounded_mul(factor, small ? inverse_step : step);
    }
    return factor;
}

RBL_ROUNDED void find_modified_rotation(real *d1, real *d2, real *x1, real y1, real *param) {
    const real p1 = rounded_mul(*d1, *x1), p2 = rounded_mul(*d2, y1);
    if (!(*d1 < 0) && p2 == 0) {
        param[0] = -2;
        return;
    }
    const real q1 = rounded_mul(p1, *x1), q2 = rounded_mul(p2, y1);
    const bool exchanges = !(fabs(q1) > fabs(q2));
    /* H by columns: [1 h12; h21 1], or with an exchange [h11 1; -1 h22]. */
    const real h[4] = {exchanges ? rounded_div(p1, p2) : 1, exchanges ? -1 : rounded_div(-y1, *x1),
                       exchanges ? 1 : rounded_div(p2, p1), exchanges ? rounded_div(*x1, y1) : 1};
    const real determinant = exchanges ? rounded_fma(h[0], h[3], (real)1) : rounded_fma(-h[1], h[2], (real)1);
    if (*d1 < 0 || (exchanges ? q2 < 0 : determinant <= 0)) { /* there is no such rotation */
        *d1 = *d2 = *x1 = param[1] = param[2] = param[3] = param[4] = 0;
        param[0] = -1;
        return;
    }
    real weights[2] = {rounded_div(exchanges ? *d2 : *d1, determinant),
                       rounded_div(exchanges ? *d1 : *d2, determinant)};
    const real factors[2] = {rescale_weight(&weights[0]), rescale_weight(&weights[1])};
    const bool full = factors[0] != 1 || factors[1] != 1;
    *d1 = weights[0];
    *d2 = weights[1];
    *x1 = rounded_mul(rounded_mul(exchanges ? y1 : *x1, determinant), factors[0]);
    param[0] = full ? -1 : (real)exchanges;
    for (int i = 0; i < 4; i++)
        if (full || exchanges == (i == 0 || i == 3))
            param[i + 1] = rounded_mul(h[i], factors[i % 2]);
}

#endif

RBL_ROUNDED void find_rotation(const rbl_find_rotation_problem *problem) {
    void *const *numbers = problem->numbers;
    if (!problem->modified)
        find_plain_rotation((element *)numbers[0], (element *)numbers[1], (real *)numbers[2], (element *)numbers[3]);
#if !RBL_COMPLEX
    else
        find_modified_rotation((real *)numbers[0], (real *)numbers[1], (real *)numbers[2], scalar_value(&problem->y1),
                               (real *)numbers[3]);
#endif
}

#endif
