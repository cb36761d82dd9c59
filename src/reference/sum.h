/* An exact sum of products of two doubles, in fixed point. */
#ifndef REFERENCE_SUM_H
#define REFERENCE_SUM_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include <mpfr.h>

_Static_assert(GMP_NUMB_BITS == 64, "the reference needs 64-bit limbs");

/* Bit 0 has the weight 2^-2148, which is the least positive product. The limbs hold 2^64 products, each below
   2^2048. */
enum { SUM_LIMBS = 68, SUM_LOWEST_EXPONENT = -2148 };

/* Positive and negative terms are kept apart, which also gives the sum of their magnitudes. A struct of zeros is the
   empty sum. */
typedef struct {
    mp_limb_t by_sign[2][SUM_LIMBS];
    double nonfinite; /* the IEEE sum of the terms that are not finite, or else 0 */
    bool used;
} exact_sum;

void exact_sum_clear(exact_sum *sum);
void exact_sum_merge(exact_sum *sum, const exact_sum *other);

/* Sets `value` to the sum and `magnitude` to the sum of the terms' magnitudes. Both are exact, so their precisions
   change. */
void exact_sum_get(const exact_sum *sum, mpfr_t value, mpfr_t magnitude);

/* A finite |x| is significand 2^(shift - 1074). */
typedef struct {
    uint64_t significand;
    unsigned shift, sign;
} double_fields;

enum { NONFINITE_SHIFT = 2046 };

static inline double_fields fields_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const unsigned biased = (bits >> 52) & 0x7ff, normal = biased != 0;
    return (double_fields){(bits & ((UINT64_C(1) << 52) - 1)) | (uint64_t)normal << 52, biased - normal, bits >> 63};
}

static inline void exact_sum_add(exact_sum *sum, double a, double b) {
    const double_fields x = fields_of(a), y = fields_of(b);
    if (x.shift == NONFINITE_SHIFT || y.shift == NONFINITE_SHIFT) {
        sum->nonfinite += a * b;
        return;
    }
    const unsigned shift = x.shift + y.shift, offset = shift % 64;
    const __uint128_t product = (__uint128_t)x.significand * y.significand;
    mp_limb_t *limb = sum->by_sign[x.sign ^ y.sign] + shift / 64;
    const __uint128_t low = (__uint128_t)limb[0] + ((uint64_t)product << offset);
    const __uint128_t before = (__uint128_t)limb[2] << 64 | limb[1];
    const __uint128_t high = before + (product >> (64 - offset)) + (low >> 64);
    limb[0] = (mp_limb_t)low;
    limb[1] = (mp_limb_t)high;
    limb[2] = (mp_limb_t)(high >> 64);
    if (high < before)
        for (limb += 3; ++*limb == 0;)
            limb++;
    sum->used = true;
}

/* Adds a b to a complex sum. Each array is (re, im). */
static inline void exact_sum_add_complex(exact_sum *sum, const double *a, const double *b) {
    exact_sum_add(&sum[0], a[0], b[0]);
    exact_sum_add(&sum[0], -a[1], b[1]);
    exact_sum_add(&sum[1], a[0], b[1]);
    exact_sum_add(&sum[1], a[1], b[0]);
}

#endif
