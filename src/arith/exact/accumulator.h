/* A long fixed-point number that holds any sum of products of doubles, and such a sum times a double, exactly
   (papers/exact.md, lemma 1). Nothing here depends on the thread's rounding mode. */
#ifndef RBL_ARITH_EXACT_ACCUMULATOR_H
#define RBL_ARITH_EXACT_ACCUMULATOR_H

#include "arith/format.h"

/* Word d of an accumulator is a signed digit of weight 2^(32 d + RBL_LOWEST_EXPONENT), with room for carries. Three
   more words count the terms that were not finite. */
enum { RBL_LOWEST_EXPONENT = -3264, RBL_DIGITS = 206, RBL_PIECE_WORDS = 5 };
enum { RBL_PLUS_INFINITIES = RBL_DIGITS, RBL_MINUS_INFINITIES, RBL_NANS, RBL_ACCUMULATOR_WORDS };

/* An accumulator can take this many additions between calls of rbl_carry. Additions to the accumulators that were
   merged into it count too. */
enum { RBL_MOST_ADDITIONS = 1 << 30 };

/* An accumulator of zeros is the empty sum, and adding word to word merges two sums. */
typedef struct {
    int64_t word[RBL_ACCUMULATOR_WORDS];
} rbl_accumulator;

/* One term, as the amounts that it adds to the consecutive words from `first` on. */
typedef struct {
    int first;
    int64_t word[RBL_PIECE_WORDS];
} rbl_piece;

/* a b 2^exponent, for a and b below 2^53. */
RBL_INLINE rbl_piece rbl_integer_piece(bool negative, uint64_t a, uint64_t b, int exponent) {
    const unsigned place = exponent - RBL_LOWEST_EXPONENT, shift = place % 32;
    const __uint128_t product = (__uint128_t)a * b, high = product >> (32 - shift);
    const uint32_t digits[RBL_PIECE_WORDS] = {(uint32_t)product << shift, (uint32_t)high, (uint32_t)(high >> 32),
                                              (uint32_t)(high >> 64), (uint32_t)(high >> 96)};
    rbl_piece piece;
    piece.first = (int)(place / 32);
    for (int d = 0; d < RBL_PIECE_WORDS; d++)
        piece.word[d] = negative ? -(int64_t)digits[d] : digits[d];
    return piece;
}

RBL_INLINE rbl_piece rbl_product_piece(double a, double b) {
    if (!rbl_is_finite(a) || !rbl_is_finite(b)) {
        const double product = a * b;
        const rbl_piece piece = {RBL_ACCUMULATOR_WORDS - RBL_PIECE_WORDS,
                                 {0, 0, product > 0, product < 0, !(product > 0 || product < 0)}};
        return piece;
    }
    const rbl_fields x = rbl_fields_of(a), y = rbl_fields_of(b);
    return rbl_integer_piece(x.negative != y.negative, x.significand, y.significand, x.exponent + y.exponent);
}

RBL_INLINE void rbl_add_piece(rbl_accumulator *sum, rbl_piece piece) {
    for (int d = 0; d < RBL_PIECE_WORDS; d++)
        sum->word[piece.first + d] += piece.word[d];
}

/* sum += a b, whatever a and b are. */
RBL_INLINE void rbl_accumulate(rbl_accumulator *sum, double a, double b) {
    rbl_add_piece(sum, rbl_product_piece(a, b));
}

#ifdef __CUDACC__
/* The same for an accumulator that threads share. Integer additions commute, so the order does not matter. */
static __device__ __forceinline__ void rbl_accumulate_atomically(rbl_accumulator *sum, double a, double b) {
    const rbl_piece piece = rbl_product_piece(a, b);
    for (int d = 0; d < RBL_PIECE_WORDS; d++)
        if (piece.word[d])
            atomicAdd((unsigned long long *)&sum->word[piece.first + d], (unsigned long long)piece.word[d]);
}
#endif

RBL_INLINE void rbl_clear_accumulator(rbl_accumulator *sum) {
    for (int d = 0; d < RBL_ACCUMULATOR_WORDS; d++)
        sum->word[d] = 0;
}

/* Propagates the carries, which keeps the value and brings each digit into [-2^31, 2^31). Returns the index of the
   highest nonzero digit, or -1 if there is none. That digit has the sign of the whole. */
RBL_INLINE int rbl_carry(rbl_accumulator *sum) {
    int top = -1;
    int64_t carry = 0;
    for (int d = 0; d < RBL_DIGITS; d++) {
        const int64_t total = sum->word[d] + carry, digit = (int32_t)total;
        if (total | carry) {
            carry = (total - digit) >> 32;
            sum->word[d] = digit;
            top = digit ? d : top;
        }
    }
    return top;
}

/* The IEEE 754 sum of the terms that were not finite, or 0 if there were none. */
RBL_INLINE double rbl_nonfinite_part(const rbl_accumulator *sum) {
    const bool plus = sum->word[RBL_PLUS_INFINITIES], minus = sum->word[RBL_MINUS_INFINITIES];
    return sum->word[RBL_NANS] || (plus && minus) ? (double)NAN
           : plus                                 ? (double)INFINITY
           : minus                                ? -(double)INFINITY
                                                  : 0;
}

/* total += factor sum, where `sum` holds products of two doubles. This propagates the carries of `sum`. */
RBL_INLINE void rbl_accumulate_multiple(rbl_accumulator *total, double factor, rbl_accumulator *sum) {
    const int top = rbl_carry(sum);
    const double nonfinite = rbl_nonfinite_part(sum);
    if (nonfinite != 0 || !rbl_is_finite(factor)) {
        rbl_accumulate(total, factor, nonfinite != 0 ? nonfinite : top < 0 ? 0 : (double)sum->word[top]);
        return;
    }
    const rbl_fields x = rbl_fields_of(factor);
    for (int d = 0; d <= top; d++) {
        const int64_t digit = sum->word[d];
        if (digit)
            rbl_add_piece(total, rbl_integer_piece(x.negative != (digit < 0), x.significand, digit < 0 ? -digit : digit,
                                                   x.exponent + 32 * d + RBL_LOWEST_EXPONENT));
    }
}

/* The number +-(bits + a fraction) 2^exponent, where the fraction is in (0, 1) if `inexact` and otherwise 0. */
typedef struct {
    __uint128_t bits; /* 0, or from 2^94 to 2^127 and a little more */
    int exponent;
    bool negative, inexact;
} rbl_leading_bits;

/* The leading bits of the sum of the finite terms. This propagates the carries of `sum`. */
RBL_INLINE rbl_leading_bits rbl_leading_bits_of(rbl_accumulator *sum) {
    const int top = rbl_carry(sum);
    rbl_leading_bits leading = {0, 32 * (top - 3) + RBL_LOWEST_EXPONENT, top >= 0 && sum->word[top] < 0, false};
    for (int d = top; d > top - 4; d--)
        leading.bits = (leading.bits << 32) + (d < 0 ? 0 : leading.negative ? -sum->word[d] : sum->word[d]);
    for (int d = top - 4; d >= 0 && !leading.inexact; d--)
        if (sum->word[d]) {
            leading.inexact = true;
            leading.bits -= (sum->word[d] < 0) != leading.negative;
        }
    return leading;
}

/* The sum rounded once, or `zero` if it is exactly zero. This propagates the carries of `sum`. */
RBL_INLINE double rbl_round_accumulator(rbl_accumulator *sum, rbl_rounding rounding, double zero) {
    const double nonfinite = rbl_nonfinite_part(sum);
    if (nonfinite != 0)
        return nonfinite;
    const rbl_leading_bits leading = rbl_leading_bits_of(sum);
    if (!leading.bits)
        return zero;
    const int extra = rbl_bit_length((uint64_t)(leading.bits >> 64));
    return rbl_round_integer(rounding, leading.negative, (uint64_t)(leading.bits >> extra), leading.exponent + extra,
                             leading.inexact || leading.bits << (128 - extra) != 0);
}

#endif
