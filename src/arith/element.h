/* The element type being compiled, and its arithmetic in the current mode. A CUDA unit includes its mode's
   arithmetic.cuh first. */
#ifndef RBL_ARITH_ELEMENT_H
#define RBL_ARITH_ELEMENT_H

#include "runtime/variant.h"
#include "runtime/view.h"

#ifndef __CUDACC__
#include "arith/rounded.h"
#endif

#if RBL_BINARY64
typedef double real;
#else
typedef float real;
#endif

#if RBL_COMPLEX

enum { PARTS = 2 };

#ifdef __CUDACC__
namespace { // one name for two layouts must not reach the linker
#endif
/* This is aligned like one real, since users' arrays may be aligned no better. */
typedef struct {
    real re, im;
} element;
#ifdef __CUDACC__
}
#endif

RBL_INLINE element make_element(real re, real im) {
    const element result = {re, im};
    return result;
}

RBL_INLINE real real_part(element x) {
    return x.re;
}

RBL_INLINE real imaginary_part(element x) {
    return x.im;
}

#else

enum { PARTS = 1 };

typedef real element;

RBL_INLINE element make_element(real re, real im) {
    (void)im;
    return re;
}

RBL_INLINE real real_part(element x) {
    return x;
}

RBL_INLINE real imaginary_part(element x) {
    (void)x;
    return 0;
}

#endif

RBL_INLINE element zero_element(void) {
    return make_element(0, 0);
}

RBL_INLINE bool is_zero(element x) {
    return real_part(x) == 0 && imaginary_part(x) == 0;
}

/* Apply conjugation and other changes of sign only to exact inputs, since a negated bound is a bound in the other
   direction. */
RBL_INLINE element conjugated_if(bool condition, element x) {
    return make_element(real_part(x), condition ? -imaginary_part(x) : imaginary_part(x));
}

/* x times i to the power `turns`: a rotation by that many quarter turns. `turns` is even for real types. */
RBL_INLINE element turned(element x, int turns) {
    const real re = real_part(x), im = imaginary_part(x);
    const element y = RBL_COMPLEX && (turns & 1) ? make_element(-im, re) : x;
    return turns & 2 ? make_element(-real_part(y), -imaginary_part(y)) : y;
}

RBL_ROUNDED element element_add(element x, element y) {
    return make_element(rounded_add(real_part(x), real_part(y)),
                        RBL_COMPLEX ? rounded_add(imaginary_part(x), imaginary_part(y)) : 0);
}

/* x y, as (re x) y + (im x) (i y). */
RBL_ROUNDED element element_multiply(element x, element y) {
#if RBL_COMPLEX
    return make_element(rounded_fma(x.im, -y.im, rounded_mul(x.re, y.re)),
                        rounded_fma(x.im, y.re, rounded_mul(x.re, y.im)));
#else
    return rounded_mul(x, y);
#endif
}

/* sum + a b, as sum + (re a) b + (im a) (i b). */
RBL_ROUNDED element multiply_add(element a, element b, element sum) {
#if RBL_COMPLEX
    return make_element(rounded_fma(a.im, -b.im, rounded_fma(a.re, b.re, sum.re)),
                        rounded_fma(a.im, b.re, rounded_fma(a.re, b.im, sum.im)));
#else
    return rounded_fma(a, b, sum);
#endif
}

/* The last step of every sum, which makes a zero +0, or -0 when rounding down. No other result depends on the sign of
   an intermediate zero, so kernels are free to start from zero, to pad with zeros and to skip zero terms. */
RBL_ROUNDED real settled_part(real sum) {
    return rounded_sub(rounded_add(sum, (real)0), (real)0);
}

RBL_ROUNDED element settled(element sum) {
    return make_element(settled_part(real_part(sum)), RBL_COMPLEX ? settled_part(imaginary_part(sum)) : 0);
}

#endif
