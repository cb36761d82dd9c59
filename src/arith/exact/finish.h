/* Computes alpha sum + beta c with one rounding, from a ball if that decides it and otherwise from long accumulators.
   Whatever the type, a number is an array (re, im) of doubles, with im = 0 in a real type. Zero parts of alpha and beta
   are skipped, since 0 times infinity is NaN. */
#ifndef RBL_ARITH_EXACT_FINISH_H
#define RBL_ARITH_EXACT_FINISH_H

#include "arith/exact/accumulator.h"
#include "arith/exact/ball.h"
#include "runtime/view.h"

/* alpha must be 0 if the sum has no terms. */
typedef struct {
    double alpha[2], beta[2];
} rbl_factors;

/* Element `at` of an array of floats or doubles. */
RBL_INLINE double rbl_load_real(const void *array, bool binary32, int64_t at) {
    return binary32 ? (double)((const float *)array)[at] : ((const double *)array)[at];
}

/* The value must already be rounded to the array's precision. */
RBL_INLINE void rbl_store_real(void *array, bool binary32, int64_t at, double value) {
    if (binary32)
        ((float *)array)[at] = (float)value;
    else
        ((double *)array)[at] = value;
}

/* The two cases do not share a pointer, since nvcc 12.0 crashes on a pointer that may or may not point into a kernel's
   parameter. */
RBL_INLINE double rbl_scalar_part(const rbl_scalar *scalar, bool binary32, int part) {
    if (scalar->device)
        return rbl_load_real(scalar->device, binary32, part);
    return binary32 ? (double)scalar->host.s[part] : scalar->host.d[part];
}

/* This reads the scalar, so only a kernel may call it if the scalar is in device memory. */
RBL_INLINE void rbl_widen_scalar(const rbl_scalar *scalar, rbl_type type, double *value) {
    const bool binary32 = rbl_real_size(type) == 4;
    value[0] = rbl_scalar_part(scalar, binary32, 0);
    value[1] = rbl_is_complex(type) && !scalar->is_real ? rbl_scalar_part(scalar, binary32, 1) : 0;
    if (scalar->conjugated)
        value[1] = -value[1];
}

RBL_INLINE bool rbl_is_nonzero(const double *number) {
    return number[0] != 0 || number[1] != 0;
}

RBL_INLINE bool rbl_changes_nothing(const rbl_factors *factors) {
    return !rbl_is_nonzero(factors->alpha) && factors->beta[0] == 1 && factors->beta[1] == 0;
}

/* In part `to` of the complex product scalar x, the coefficient of part `from` of x. */
RBL_INLINE double rbl_coefficient(const double *scalar, int to, int from) {
    return to == from ? scalar[0] : to ? scalar[1] : -scalar[1];
}

/* The signed zero that a reduction gives if its exact sum is zero. */
RBL_INLINE double rbl_zero_sum(rbl_round mode) {
    return mode == RBL_DOWN ? -0.0 : 0.0;
}

/* The signed zero to store if the result is exactly zero. If alpha is zero and the products in beta c all have one
   sign, the result keeps that sign, as it does in an fma. */
RBL_INLINE double rbl_zero_result(const rbl_factors *factors, rbl_round mode, const double *c, int part) {
    if (rbl_is_nonzero(factors->alpha))
        return rbl_zero_sum(mode);
    bool has_plus = false, has_minus = false;
    for (int from = 0; from < 2; from++) {
        const double scale = rbl_coefficient(factors->beta, part, from);
        has_plus |= scale != 0 && rbl_sign_of(scale) == rbl_sign_of(c[from]);
        has_minus |= scale != 0 && rbl_sign_of(scale) != rbl_sign_of(c[from]);
    }
    return has_plus && has_minus ? rbl_zero_sum(mode) : has_minus ? -0.0 : 0.0;
}

/* A ball around part 0 or 1 of the unrounded result. `sums` has one ball for each part of the type. The thread must
   round to nearest. */
RBL_INLINE rbl_ball rbl_result_ball(const rbl_factors *factors, const rbl_ball *sums, const double *c, int part) {
    rbl_ball total = {{0, 0, 0}, 0};
    const double along = factors->alpha[0], across = rbl_coefficient(factors->alpha, part, 1 - part);
    if (fabs(along) == 1) {
        for (int t = 0; t < RBL_BALL_TERMS; t++)
            total.term[t] = along * sums[part].term[t];
        total.radius = sums[part].radius;
    } else if (along != 0) {
        total = rbl_scaled_ball(along, &sums[part]);
    }
    if (across != 0)
        rbl_ball_add_multiple(&total, across, &sums[1 - part]);
    for (int from = 0; from < 2; from++)
        if (rbl_coefficient(factors->beta, part, from) != 0)
            rbl_ball_add_product(&total, rbl_coefficient(factors->beta, part, from), c[from]);
    return total;
}

/* Rounds one part of the result, and returns whether the balls decided it. The thread must round to nearest. */
RBL_INLINE bool rbl_finish_quickly(const rbl_factors *factors, rbl_rounding rounding, const rbl_ball *sums,
                                   const double *c, int part, double *result) {
    const rbl_ball total = rbl_result_ball(factors, sums, c, part);
    return rbl_round_ball(&total, rounding, rbl_zero_result(factors, rounding.mode, c, part), result);
}

/* Rounds one part of the result, whatever the inputs are. This propagates the carries of the sums. `total` is
   workspace, which on a GPU is best kept in shared memory. */
RBL_INLINE double rbl_finish_exactly(const rbl_factors *factors, rbl_rounding rounding, rbl_accumulator *sums,
                                     const double *c, int part, rbl_accumulator *total) {
    rbl_clear_accumulator(total);
    for (int from = 0; from < 2; from++) {
        const double of_sum = rbl_coefficient(factors->alpha, part, from);
        const double of_c = rbl_coefficient(factors->beta, part, from);
        if (of_sum != 0)
            rbl_accumulate_multiple(total, of_sum, &sums[from]);
        if (of_c != 0)
            rbl_accumulate(total, of_c, c[from]);
    }
    return rbl_round_accumulator(total, rounding, rbl_zero_result(factors, rounding.mode, c, part));
}

#endif
