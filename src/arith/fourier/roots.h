/* Enclosures of the roots of unity (papers/convolution.md, C5). */
#ifndef RBL_ARITH_FOURIER_ROOTS_H
#define RBL_ARITH_FOURIER_ROOTS_H

#include "arith/functions/scalar.h"

#include "arith/fourier/pairs.h"

/* The sine of `twelfths` twelfths of a turn, exactly, if that is rational. Otherwise this returns the enclosure. */
RBL_INLINE staggered exact_if_rational(int twelfths, staggered enclosure) {
    const int within = twelfths % 6;
    if (within == 2 || within == 4)
        return enclosure;
    return negative_if(twelfths % 12 > 6, exactly(within == 0 ? 0 : within == 3 ? 1 : 0.5));
}

/* exp(-2 pi i j / n), for 0 <= j < n <= 2^40. The angle is reduced in integers, to (pi / 512) (step + excess / n). */
RBL_ROUNDED staggered_pair root_of_unity(int64_t j, int64_t n) {
    const int64_t steps_in_a_turn = (int64_t)4 * STEPS_IN_A_QUADRANT;
    const int64_t step = (steps_in_a_turn * j + n / 2) / n, excess = steps_in_a_turn * j - step * n;
    const staggered share = quotient(exactly(small_integer(excess < 0 ? -excess : excess)),
                                     exactly(small_integer(steps_in_a_turn / 2 * n)));
    const staggered rest = negative_if(excess < 0, product(share, constant(PI_WORDS)));
    staggered cosine = normalized(sine_core(step + STEPS_IN_A_QUADRANT, rest));
    staggered sine = normalized(sine_core(step, rest));
    if (12 * j % n == 0) {
        cosine = exact_if_rational((int)(12 * j / n) + 3, cosine);
        sine = exact_if_rational((int)(12 * j / n), sine);
    }
    return make_pair(cosine, negative(sine));
}

#endif
