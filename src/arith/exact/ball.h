/* A ball: a sum held as three doubles, with a radius that bounds the rounding errors (papers/exact.md, lemmas 2 and 3).
   A ball "decides" a result if all its members round to the same number, which is nearly always so. The radius stays
   zero while every addition is exact, so results that lie on a rounding boundary are decided too.
   The thread must round to nearest. An overflow, an infinity or a NaN leaves the ball undecided. */
#ifndef RBL_ARITH_EXACT_BALL_H
#define RBL_ARITH_EXACT_BALL_H

#include "arith/format.h"

enum { RBL_BALL_TERMS = 3 };

/* GCC vectorises a loop over many balls only if the loops over their terms are unrolled first. */
#ifdef __CUDACC__
#define RBL_UNROLL_TERMS
#else
#define RBL_UNROLL_TERMS _Pragma("GCC unroll 3")
#endif

/* A ball of zeros is the empty sum. A ball can take up to 2^43 additions. */
typedef struct {
    double term[RBL_BALL_TERMS];
    double radius;
} rbl_ball;

/* An upper bound of the error that underflow causes in one operation. It is a normal number. */
#define RBL_UNDERFLOW_LOSS 0x1p-1020

/* The rounding error of a product that is at least this large is a double. */
#define RBL_LEAST_SAFE_PRODUCT 0x1p-960
enum { RBL_LEAST_SAFE_EXPONENT = -960 };

/* Adds x to *sum, and returns the rounding error exactly. */
RBL_INLINE double rbl_two_sum(double *sum, double x) {
    const double old = *sum, rounded = old + x, taken = rounded - old;
    *sum = rounded;
    return (old - (rounded - taken)) + (x - taken);
}

/* ball += x. The result is valid for any first_term, and tightest if that term is about the size of x. */
RBL_INLINE void rbl_ball_add(rbl_ball *ball, int first_term, double x) {
    RBL_UNROLL_TERMS
    for (int t = first_term; t < RBL_BALL_TERMS; t++)
        x = rbl_two_sum(&ball->term[t], x);
    ball->radius += fabs(x);
}

/* A bound on the error of fma(a, b, -product), which is exact unless the product is near underflow. */
RBL_INLINE double rbl_product_loss(double a, double b, double product) {
    return (fabs(product) < RBL_LEAST_SAFE_PRODUCT) & (a != 0) & (b != 0) ? RBL_UNDERFLOW_LOSS : 0;
}

RBL_INLINE void rbl_ball_add_small_product(rbl_ball *ball, int first_term, double a, double b) {
    const double product = a * b;
    rbl_ball_add(ball, first_term, product);
    rbl_ball_add(ball, first_term + 1, fma(a, b, -product));
    ball->radius += rbl_product_loss(a, b, product);
}

RBL_INLINE void rbl_ball_add_product(rbl_ball *ball, double a, double b) {
    rbl_ball_add_small_product(ball, 0, a, b);
}

RBL_INLINE void rbl_merge_balls(rbl_ball *ball, const rbl_ball *other) {
    RBL_UNROLL_TERMS
    for (int t = 0; t < RBL_BALL_TERMS; t++)
        rbl_ball_add(ball, t, other->term[t]);
    ball->radius += other->radius;
}

RBL_INLINE rbl_ball rbl_scaled_ball(double factor, const rbl_ball *ball) {
    const double first = ball->term[0], product = factor * first;
    rbl_ball result = {{product, fma(factor, first, -product), 0}, rbl_product_loss(factor, first, product)};
    RBL_UNROLL_TERMS
    for (int t = 1; t < RBL_BALL_TERMS; t++)
        rbl_ball_add_small_product(&result, t, factor, ball->term[t]);
    result.radius += fabs(factor) * ball->radius + (ball->radius != 0 ? RBL_UNDERFLOW_LOSS : 0);
    return result;
}

/* ball += factor other. */
RBL_INLINE void rbl_ball_add_multiple(rbl_ball *ball, double factor, const rbl_ball *other) {
    const rbl_ball multiple = rbl_scaled_ball(factor, other);
    rbl_merge_balls(ball, &multiple);
}

/* The step of -1, 0 or 1 that turns the bits of a number rounded to nearest into those of the same number rounded in a
   directed mode. The rounding error must not be zero. */
RBL_INLINE int rbl_directed_step(rbl_round mode, bool negative, bool error_is_negative) {
    return (int)rbl_rounds_away(mode, negative) - (int)(negative != error_is_negative);
}

/* high + low rounded once, or NaN if that sum is zero or overflows binary64. */
RBL_INLINE double rbl_round_pair(rbl_rounding rounding, double high, double low) {
    const double error = rbl_two_sum(&high, low);
    const bool negative = high < 0;
    if (high == 0 || !rbl_is_finite(error))
        return (double)NAN;
    if (!rounding.binary32)
        return error == 0 || rounding.mode == RBL_NEAREST
                   ? high
                   : rbl_from_bits(rbl_bits_of(high) + rbl_directed_step(rounding.mode, negative, error < 0));
    /* Rounding to odd first makes the second rounding harmless. */
    if (error != 0)
        high = rbl_from_bits((rbl_bits_of(high) - (negative != (error < 0))) | 1);
    float narrow = (float)high;
    if (narrow != high && rounding.mode != RBL_NEAREST) {
        uint32_t bits;
        memcpy(&bits, &narrow, sizeof bits);
        bits += rbl_directed_step(rounding.mode, negative, high < narrow);
        memcpy(&narrow, &bits, sizeof bits);
    }
    return narrow;
}

/* Renormalises the ball to two terms, and adds what is left of the third to the radius. */
RBL_INLINE rbl_ball rbl_shortened(rbl_ball ball) {
    const double low = rbl_two_sum(&ball.term[1], ball.term[2]);
    ball.term[1] = rbl_two_sum(&ball.term[0], ball.term[1]);
    ball.radius += fabs(rbl_two_sum(&ball.term[1], low));
    ball.term[2] = 0;
    return ball;
}

/* The distance by which the second term of a shortened ball must be moved either way to enclose the ball, although that
   move is itself rounded. */
RBL_INLINE double rbl_reach_of(const rbl_ball *ball) {
    return ball->radius * (1 + 0x1p-7) + fabs(ball->term[1]) * 0x1p-51 + RBL_UNDERFLOW_LOSS;
}

/* Returns whether every number in the ball rounds to the same result, and stores that in *result. An exact zero gives
   `zero`. */
RBL_INLINE bool rbl_round_ball(const rbl_ball *ball, rbl_rounding rounding, double zero, double *result) {
    const rbl_ball x = rbl_shortened(*ball);
    const double high = x.term[0], low = x.term[1];
    if (x.radius == 0) {
        *result = high == -low ? zero : rbl_round_pair(rounding, high, low);
        return *result == *result; // NOLINT(misc-redundant-expression): not NaN
    }
    const double reach = rbl_reach_of(&x);
    const double other_end = rbl_round_pair(rounding, high, low + reach);
    *result = rbl_round_pair(rounding, high, low - reach);
    return *result == other_end && rbl_sign_of(*result) == rbl_sign_of(other_end);
}

#endif
