/* Tables and power series as staggered intervals, and what a function does with a tiny argument. */
#ifndef RBL_ARITH_FUNCTIONS_SERIES_H
#define RBL_ARITH_FUNCTIONS_SERIES_H

#include "arith/functions/staggered.h"

/* A number less its head, rounded up, is the tail. */
typedef struct {
    double head, tail;
} table_entry;

RBL_ROUNDED staggered table_value(double head, double tail) {
    return make_staggered(head, rounded_fma(fabs(tail), 0x1p-52, -tail), tail);
}

/* A macro, since a compiler vectorises loads of the two numbers but not a load of the struct. */
#define FROM_TABLE(entry) table_value((entry).head, (entry).tail)

/* A power series G. For z from `least` to `greatest`, |G'(z)| <= 1, and Horner's rule on the coefficients, rounding up,
   is within `error` of (G(z) - constant) / z. Gappa proves that (F2). */
typedef struct {
    double least, greatest, error, constant;
    int degree;
    double coefficients[5];
} series;

/* G(z), where z and its head are in the series' range. */
RBL_ROUNDED staggered series_at(const series *g, staggered z) {
    double slope = g->coefficients[g->degree];
    for (int i = g->degree - 1; i >= 0; i--)
        slope = rounded_fma(slope, z.head, g->coefficients[i]);
    const double error = rounded_fma(fabs(z.head), g->error, reach(z));
    return make_staggered(g->constant, rounded_fma(-z.head, slope, error), rounded_fma(z.head, slope, error));
}

/* Below these sizes, x (1 + c x^2) and x (1 + c x) with |c| <= 1 are within a relative 2^-80 of x (F7). */
#define TINY_FOR_CUBES 0x1p-40
#define TINY_FOR_SQUARES 0x1p-80

typedef enum { JUST_BELOW, JUST_ABOVE } side;

/* Widens x by a relative 2^-80, on one side. Its tail is below a thousandth of its head. */
RBL_ROUNDED scaled_staggered nudged(scaled_staggered x, side where) {
    const double step = rounded_mul(fabs(x.digits.head), 0x1.01p-80);
    return with_exponent(widened(x.digits, where == JUST_BELOW ? step : 0, where == JUST_ABOVE ? step : 0), x.exponent);
}

/* f(x) for a tiny x, where f(0) = 0 and f'(0) = 1. Knowing the side makes both ends the tightest. */
RBL_OUTLINED scaled_staggered near_identity(double x, side where) {
    return x == 0 ? with_exponent(exactly(0), 0) : nudged(split(x), where);
}

#endif
