/* Complex staggered intervals, and the roots of unity among them (papers/convolution.md, C5). */
#ifndef RBL_ARITH_FOURIER_ROOTS_H
#define RBL_ARITH_FOURIER_ROOTS_H

#include "arith/functions/trigonometric.h"

typedef struct {
    staggered re, im;
} staggered_pair;

RBL_INLINE staggered_pair make_pair(staggered re, staggered im) {
    const staggered_pair result = {re, im};
    return result;
}

RBL_ROUNDED staggered_pair pair_sum(staggered_pair x, staggered_pair y) {
    return make_pair(sum(x.re, y.re), sum(x.im, y.im));
}

RBL_ROUNDED staggered_pair pair_difference(staggered_pair x, staggered_pair y) {
    return pair_sum(x, make_pair(negative(y.re), negative(y.im)));
}

RBL_ROUNDED staggered_pair pair_product(staggered_pair x, staggered_pair y) {
    return make_pair(sum(product(x.re, y.re), product(negative(x.im), y.im)),
                     sum(product(x.re, y.im), product(x.im, y.re)));
}

RBL_INLINE staggered_pair pair_over_i(staggered_pair x) {
    return make_pair(x.im, negative(x.re));
}

/* The sine of so many twelfths of a turn if that is rational, and otherwise the enclosure. */
RBL_INLINE staggered exact_if_rational(int twelfths, staggered enclosure) {
    const int within = twelfths % 6;
    if (within == 2 || within == 4)
        return enclosure;
    return negative_if(twelfths % 12 > 6, exactly(within == 0 ? 0 : within == 3 ? 1 : 0.5));
}

/* exp(-2 pi i j / n), for 0 <= j < n <= 2^40. Integers reduce the angle, to step pi / 512 + (pi / 512) excess / n. */
RBL_ROUNDED staggered_pair root_of_unity(int64_t j, int64_t n) {
    const int64_t steps_in_a_turn = (int64_t)4 * STEPS_IN_A_QUADRANT;
    const int64_t step = (steps_in_a_turn * j + n / 2) / n, excess = steps_in_a_turn * j - step * n;
    const staggered share = quotient(exactly(small_integer(excess < 0 ? -excess : excess)),
                                     exactly(small_integer(steps_in_a_turn / 2 * n)));
    const staggered rest = negative_if(excess < 0, product(share, FROM_TABLE(PI_WORDS)));
    staggered cosine = normalized(wave_core(COSINE, (int)step, rest));
    staggered sine = normalized(wave_core(SINE, (int)step, rest));
    if (12 * j % n == 0) {
        cosine = exact_if_rational((int)(12 * j / n) + 3, cosine);
        sine = exact_if_rational((int)(12 * j / n), sine);
    }
    return make_pair(cosine, negative(sine));
}

#endif
