// The ways in which a tile kernel extends its chains. Each is a struct with these members:
//
// - factor(x, side) prepares a factor for step(a, b, sum, left, right), where the last two are the factors' random
// words.
// - result(sum) gives the final value of a sum, or NaN if that is in doubt.
// - WORDS is how many random words each factor needs, and UNROLLED how many steps are compiled together.
#pragma once

#include "cuda/formats/lanes.cuh"

#include "arith/formats/steps.h"

namespace {

template <rbl_step STEP, bool IS_UNFUSED>
struct QuickSteps {
    static constexpr int WORDS = STEP < RBL_STEP_DITHERED ? 0 : 1 + IS_UNFUSED;
    static constexpr int UNROLLED = IS_UNFUSED || STEP == RBL_STEP_BINARY64 ? 1 : 2;
    const rbl_format_context &context;
    quick_chains state;

    __device__ explicit QuickSteps(const rbl_format_context &context)
        : context(context), state(new_quick_chains(&context)) {}
    __device__ double factor(double x, factor_side) const { return STEP == RBL_STEP_BINARY64 ? moderate_factor(x) : x; }
    __device__ double step(double a, double b, double sum, uint64_t left, uint64_t right) {
        return quick_step(STEP, IS_UNFUSED, &context, &state, a, b, sum, left, right);
    }
    __device__ double result(double sum) const { return is_in_doubt(STEP, IS_UNFUSED, &context, &state) ? NAN : sum; }
};

// Stochastic steps on scaled sums. Subnormal doubles cost a GPU no extra time, so the sums are scaled until the
// format's subnormal numbers are subnormal doubles. A fused step's dither is then an addition to the bits of the sum
// (papers/formats.md, F5).
struct ScaledSteps {
    static constexpr int WORDS = 1, UNROLLED = 4;
    const rbl_rounder &r;
    const int exponent; // the sums are scaled by 2 to this power, which is too small to be a double
    const uint64_t ulp;
    // The bits of a random word that are dropped, and the weight of the last one that is kept.
    const uint32_t unused_bits, random_unit;
    // The largest high words of the sums so far, by signed and by unsigned comparison. So the first is that of a
    // positive sum, and the second that of a negative one.
    int32_t positive_peak = 0;
    uint32_t negative_peak = SIGN_FIELD >> 32;

    // The random unit must fit in a word, which it does not if both the format and the dither have few bits.
    static bool serves(const rbl_format_context &context) {
        const rbl_rounder &r = context.accumulator;
        return !context.is_unfused && r.format.precision + __builtin_popcount(r.random_mask) > DBL_MANT_DIG - 32;
    }

    __device__ explicit ScaledSteps(const rbl_format_context &context)
        : r(context.accumulator), exponent(DBL_MIN_EXP - 1 - r.format.min_exponent),
          ulp(UINT64_C(1) << (DBL_MANT_DIG - r.format.precision)), unused_bits(rbl_bit_length(~r.random_mask)),
          random_unit(ulp >> (32 - unused_bits)) {}

    // Scales a factor by its side's share of the exponent, which is about half.
    __device__ double factor(double x, factor_side side) const { return rounded_mul(x, rbl_power_of_two(share(side))); }
    __device__ int share(factor_side side) const { return side == LEFT ? exponent / 2 : exponent - exponent / 2; }

    __device__ double step(double a, double b, double sum, uint64_t left, uint64_t right) {
        const double t = rounded_fma(a, b, sum);
        const uint32_t fraction = (uint32_t)product_of_words(left, right) >> unused_bits;
        int low = __double2loint(t), high = __double2hiint(t);
        positive_peak = max(positive_peak, high);
        negative_peak = max(negative_peak, (uint32_t)high);
        // Written in halves, since nvcc makes several instructions of a 64-bit multiply-add.
        asm("mad.lo.cc.u32 %0, %2, %3, %0; madc.hi.u32 %1, %2, %3, %1;"
            : "+r"(low), "+r"(high)
            : "r"(fraction), "r"(random_unit));
        return __hiloint2double(high & (int)(-ulp >> 32), low & (int)-ulp);
    }

    __device__ double result(double sum) const {
        const int32_t top_binade = (r.format.max_exponent - r.format.min_exponent + 1) << 20;
        const double unscaled =
            rounded_mul(rounded_mul(sum, rbl_power_of_two(-share(LEFT))), rbl_power_of_two(-share(RIGHT)));
        return max(positive_peak, (int32_t)(negative_peak & INT32_MAX)) >= top_binade ? NAN : unscaled;
    }
};

struct GeneralSteps {
    static constexpr int WORDS = 2, UNROLLED = 1;
    const rbl_format_context &context;

    __device__ double factor(double x, factor_side) const { return x; }
    __device__ double step(double a, double b, double sum, uint64_t left, uint64_t right) const {
        return general_step(&context, a, b, sum, left, right);
    }
    __device__ double result(double sum) const { return sum; }
};

} // namespace
