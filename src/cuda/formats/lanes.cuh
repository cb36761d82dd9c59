// What src/arith/formats needs beyond the vocabulary of lanes, for one number. src/cpu/formats/lanes.h is the same for
// a vector, and says what each name means.
#pragma once

#include "../../../kernels_rz/arithmetic.cuh"

#include "arith/formats/rounder.h"
#include "arith/functions/one_lane.h"

#define OUT_OF_LINE static __device__ __noinline__
#define LANE_COUNT 1
#define LANE(x, l) (x)
#define any_lane(test) (test)
#define root_of_lanes rounded_sqrt
#define lane_numbering() UINT64_C(0)

RBL_ROUNDED double fused_in(rbl_round mode, double a, double b, double c) {
    return mode == RBL_NEAREST ? __fma_rn(a, b, c)
           : mode == RBL_UP    ? __fma_ru(a, b, c)
           : mode == RBL_DOWN  ? __fma_rd(a, b, c)
                               : __fma_rz(a, b, c);
}

RBL_ROUNDED uint64_t product_of_words(uint64_t a, uint64_t b) {
    return (uint32_t)a * (uint32_t)b;
}

RBL_ROUNDED double load_reals(const void *from, bool is_float, int64_t, int) {
    return is_float ? *(const float *)from : *(const double *)from;
}

RBL_ROUNDED void store_reals(void *to, bool is_float, int64_t, int, double x) {
    if (is_float)
        *(float *)to = (float)x;
    else
        *(double *)to = x;
}

// A binade is the high word of its power of two, since the GPU compares integers much faster than doubles.
typedef uint32_t binades;

RBL_ROUNDED binades binades_of(double x) {
    return __double2hiint(x) & (uint32_t)(EXPONENT_FIELD >> 32);
}

RBL_ROUNDED binades higher_binades(binades x, binades y) {
    return max(x, y);
}

RBL_ROUNDED double powers_of(binades x) {
    return __hiloint2double((int)x, 0);
}

RBL_ROUNDED double signed_powers(binades x, double sign) {
    return powers_of(x | (__double2hiint(sign) & (uint32_t)(SIGN_FIELD >> 32)));
}

// A trough records the lowest binade of the nonzero numbers seen so far. It stores that binade's word minus 1, so that
// the word of a zero wraps round to the largest unsigned value, and never becomes the minimum.
RBL_ROUNDED binades no_trough() {
    return binades_of(INFINITY) - 1;
}

RBL_ROUNDED binades updated_trough(binades trough, binades x) {
    return min(trough, x - 1);
}

RBL_ROUNDED double lowest_binade(binades trough) {
    return powers_of(trough + 1);
}
