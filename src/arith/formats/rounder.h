/* A format and a mode, as the constants that rounding needs. Nothing here depends on the thread's rounding mode. */
#ifndef RBL_ARITH_FORMATS_ROUNDER_H
#define RBL_ARITH_FORMATS_ROUNDER_H

#include "arith/format.h"
#include "runtime/view.h"

#include <roundblas/formats.h>

#include <float.h>

#define SIGN_FIELD (UINT64_C(1) << 63)
#define EXPONENT_FIELD (UINT64_C(0x7ff) << 52)

enum { RBL_MOST_RANDOM_BITS = 24 };

typedef struct {
    rbl_float_format format;
    rbl_round mode;
    bool is_wide;         /* a result or an operand may have more than 24 bits */
    uint32_t random_mask; /* the leading bits of a random word that count */
    double largest;
    double infinity;  /* what takes the place of infinity: infinity itself, NaN or the largest number */
    double beyond[2]; /* the size of a positive and of a negative result that overflows */

    /* The rest is for a format that fits in binary32 (papers/formats.md, F2). */
    double least_normal, limit; /* the least normal number, and the power of two above the largest */
    double epsilon, tiny_ulp;   /* the ulp of 1, and the ulp below the least normal number */
    /* A number rounds away from zero if its dropped part is at least a threshold, in ulps. The selector masks either
       the number's sign or its last bit, and that bit picks the threshold. */
    double thresholds[2];
    uint64_t selector;
} rbl_rounder;

RBL_INLINE rbl_float_format rbl_format_of_type(rbl_type type) {
    const rbl_float_format binary32 = {24, -126, 127, 0}, binary64 = {53, -1022, 1023, 0};
    return rbl_real_size(type) == 4 ? binary32 : binary64;
}

RBL_INLINE bool rbl_same_format(rbl_float_format a, rbl_float_format b) {
    return a.precision == b.precision && a.min_exponent == b.min_exponent && a.max_exponent == b.max_exponent &&
           a.flags == b.flags;
}

/* The format must be valid, and the mode one of the seven. random_bits = 0 stands for RBL_MOST_RANDOM_BITS. */
RBL_INLINE rbl_rounder rbl_rounder_of(rbl_float_format format, rbl_round mode, bool saturates, int random_bits) {
    rbl_rounder r;
    r.format = format;
    r.mode = mode;
    r.is_wide = format.precision == DBL_MANT_DIG;
    r.random_mask = UINT32_MAX << (32 - (random_bits ? random_bits : RBL_MOST_RANDOM_BITS));
    r.least_normal = rbl_power_of_two(format.min_exponent);
    r.limit = rbl_power_of_two(format.max_exponent + 1);
    r.epsilon = rbl_power_of_two(1 - format.precision);
    r.tiny_ulp = format.flags & RBL_NO_SUBNORMALS || r.is_wide ? r.least_normal : r.least_normal * r.epsilon;
    r.largest = (2 - (format.flags & RBL_TOP_IS_NAN ? 2 : 1) * r.epsilon) * rbl_power_of_two(format.max_exponent);
    r.infinity = saturates ? r.largest : format.flags & RBL_NO_INFINITIES ? (double)NAN : (double)INFINITY;
    for (int negative = 0; negative < 2; negative++) {
        const bool truncates = mode == RBL_TOWARD_ZERO || mode == (negative ? RBL_UP : RBL_DOWN);
        r.beyond[negative] = truncates || mode == RBL_ODD ? r.largest : r.infinity;
    }
    const double always = 0, never = 1, half = 0x1p-1, over_half = 0x1.0000000000001p-1;
    r.selector = mode == RBL_UP || mode == RBL_DOWN ? SIGN_FIELD : 1;
    r.thresholds[0] = mode == RBL_NEAREST                 ? over_half
                      : mode == RBL_TIES_AWAY             ? half
                      : mode == RBL_UP || mode == RBL_ODD ? always
                                                          : never;
    r.thresholds[1] = mode == RBL_NEAREST || mode == RBL_TIES_AWAY ? half : mode == RBL_DOWN ? always : never;
    return r;
}

#endif
