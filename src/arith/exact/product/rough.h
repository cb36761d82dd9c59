/* Rounding an entry from its residues in two words, without rebuilding its integer (papers/exact.md, lemma 13). This is
   faster, but cannot decide a result that lies on a rounding boundary, or one in which some 20 bits cancel. */
#ifndef RBL_ARITH_EXACT_PRODUCT_ROUGH_H
#define RBL_ARITH_EXACT_PRODUCT_ROUGH_H

#include "arith/exact/product/rebuild.h"

/* The entry's integer divided by P, plus some whole number, as a sum of three terms. The first two are exact. */
typedef struct {
    double term[3];
} rbl_fraction;

/* The share must be below nine times its group's product. */
RBL_INLINE void rbl_add_fraction(const rbl_moduli *moduli, int g, uint32_t share, rbl_fraction *sum) {
    RBL_UNROLL
    for (int t = 0; t < 3; t++)
        sum->term[t] = fma((double)(int32_t)share, moduli->fraction[g][t], sum->term[t]);
}

/* A sum of products as high + low. `size` adds up the sizes of the products. */
typedef struct {
    double high, low, size;
} rbl_rough_sum;

RBL_INLINE rbl_rough_sum rbl_rough_product(double factor, double high, double low) {
    const double product = factor * high;
    const rbl_rough_sum sum = {product, fma(factor, low, fma(factor, high, -product)), fabs(product)};
    return sum;
}

/* sum += factor (high + low). */
RBL_INLINE void rbl_add_rough_product(rbl_rough_sum *sum, double factor, double high, double low) {
    const rbl_rough_sum term = rbl_rough_product(factor, high, low);
    sum->low += term.low + rbl_two_sum(&sum->high, term.high);
    sum->size += term.size;
}

/* One part of an entry's sum, from its fraction. `unit` is the product of the two lines' units, and the lines must
   satisfy rbl_is_in_range. */
RBL_INLINE rbl_rough_sum rbl_rough_sum_of(const rbl_moduli *moduli, const rbl_fraction *fraction, double unit) {
    double high = fraction->term[0] - ((fraction->term[0] + 0x1.8p52) - 0x1.8p52);
    const double low = rbl_two_sum(&high, fraction->term[1]) + fraction->term[2];
    const rbl_rough_sum integer = rbl_rough_product(moduli->product[0], high, low);
    const rbl_rough_sum sum = {integer.high * unit, fma(moduli->product[1], high, integer.low) * unit, 0};
    return sum;
}

/* A bound on the error that the cuts and the rounding of the fraction cause in either part of alpha times the sum. */
RBL_INLINE double rbl_rough_error(const rbl_moduli *moduli, const rbl_factors *factors, rbl_cut_line row,
                                  rbl_cut_line column, double unit) {
    const double of_fraction = fma(moduli->product[0], 0x1p-83, 0x1p-20);
    const double of_integer = fma(rbl_cutting_error(row, column), 1 + 0x1p-7, of_fraction);
    return fma(fabs(factors->alpha[0]) + fabs(factors->alpha[1]), of_integer * unit, RBL_UNDERFLOW_LOSS);
}

/* The distance by which the low word must be moved either way to enclose the result, although that move is itself
   rounded. The low word counts in it because that word alone can overflow where the sum cancels. */
RBL_INLINE double rbl_rough_reach(const rbl_rough_sum *result, double error) {
    return fma(result->size + fabs(result->low), 0x1p-96, error);
}

#endif
