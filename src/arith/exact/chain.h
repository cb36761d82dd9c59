/* The running sum of one thread or vector lane. It gives a ball in the end, for two thirds of the operations of adding
   to a ball directly (papers/exact-sums.md, S1). The thread must round to nearest. */
#ifndef RBL_ARITH_EXACT_CHAIN_H
#define RBL_ARITH_EXACT_CHAIN_H

#include "arith/exact/ball.h"

/* A chain of zeros is the empty sum. Only `low` is ever rounded, and `size` sums the magnitudes of its addends. */
typedef struct {
    double high, middle, low, size;
} rbl_chain;

/* Whether the product's rounding error may be too small for a double. */
RBL_INLINE bool rbl_may_underflow(double a, double b, double product) {
#ifdef __CUDA_ARCH__ /* the test uses the integer units, which are idle */
    const unsigned magnitude = 0x7fffffff;
    return ((__double2hiint(product) & magnitude) < (1023 + RBL_LEAST_SAFE_EXPONENT) << 20) &
           (((__double2hiint(a) & magnitude) | __double2loint(a)) != 0) &
           (((__double2hiint(b) & magnitude) | __double2loint(b)) != 0);
#else
    return (fabs(product) < RBL_LEAST_SAFE_PRODUCT) & (a != 0) & (b != 0);
#endif
}

/* Returns `size` if the condition is false, and otherwise a positive number that is no smaller. */
RBL_INLINE double rbl_nonzero_if(bool condition, double size) {
#ifdef __CUDA_ARCH__
    return __hiloint2double(__double2hiint(size), __double2loint(size) | condition);
#else
    return size + (condition ? RBL_UNDERFLOW_LOSS : 0);
#endif
}

/* chain += a b. The product of two binary32 numbers is exact in binary64, and needs no middle term. */
RBL_INLINE void rbl_chain_add(rbl_chain *chain, bool binary32, double a, double b) {
    const double product = a * b;
    double rest = rbl_two_sum(&chain->high, product);
    if (!binary32) {
        rest = rbl_two_sum(&chain->middle, rest);
        rest += rbl_two_sum(&chain->middle, fma(a, b, -product));
        chain->size = rbl_nonzero_if(rbl_may_underflow(a, b, product), chain->size);
    }
    chain->low += rest;
    chain->size += fabs(rest);
}

/* The ball that encloses a chain's exact sum, given an upper bound on its number of products. */
RBL_INLINE rbl_ball rbl_chain_ball(rbl_chain chain, int64_t products) {
    const double radius = (double)products * (chain.size * 0x1p-52 + RBL_UNDERFLOW_LOSS);
    const rbl_ball ball = {{chain.high, chain.middle, chain.low}, chain.size == 0 ? 0 : radius};
    return ball;
}

#endif
