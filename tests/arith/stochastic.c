/* One operation against MPFR. */
#include "arith/stochastic.h"
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <mpfr.h>

/* Random123's known answers. */
Test(rounding, philox_is_the_published_generator) {
    const random_block zeros = philox(0, 0, 0), pi = philox(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e);
    cr_expect(zeros.words[0] == 0xe169c58d6627e8d5 && zeros.words[1] == 0x9b00dbd8bc57ac4c);
    cr_expect(pi.words[0] == 0x94fdccebd16cfe09 && pi.words[1] == 0x24126ea15001e420);
}

static double neighbour(const mpfr_t x, bool binary32, mpfr_rnd_t direction) {
    return binary32 ? mpfr_get_flt(x, direction) : mpfr_get_d(x, direction);
}

/* The result must change from one neighbour to the other at the right random word, which fixes the probability. */
Test(rounding, the_threshold_is_the_distance) {
    MPFR_DECL_INIT(exact, 4400);
    uint64_t state = 1;
    for (int trial = 0; trial < 100000; trial++) {
        const bool binary32 = trial % 2;
        const int span = trial % 3 ? 30 : binary32 ? 150 : 1075;
        const double a = random_real(&state, binary32, -span, span), b = random_real(&state, binary32, -span, span);
        double c = random_real(&state, binary32, -span, span);
        if (trial % 5 == 0)
            c = trial % 25 == 0 ? 0 : binary32 ? (float)(-a * b) : -a * b;
        mpfr_set_d(exact, a, MPFR_RNDN);
        mpfr_mul_d(exact, exact, b, MPFR_RNDN);
        mpfr_add_d(exact, exact, c, MPFR_RNDN);
        const double inner = neighbour(exact, binary32, MPFR_RNDZ), outer = neighbour(exact, binary32, MPFR_RNDA);
        uint64_t stays = UINT64_MAX, leaves = 0;
        if (inner != outer && isinf(outer)) {
            cr_assert(same_number(stochastic_fma(a, b, c, binary32, UINT64_MAX), outer));
            continue;
        }
        if (inner != outer) {
            mpfr_d_sub(exact, outer, exact, MPFR_RNDN);
            mpfr_div_d(exact, exact, outer - inner, MPFR_RNDN);
            mpfr_mul_2ui(exact, exact, 64, MPFR_RNDN);
            const uint64_t threshold = mpfr_get_ui(exact, MPFR_RNDZ);
            if (threshold < 2 || threshold > UINT64_MAX - 2)
                continue;
            stays = threshold - 2;
            leaves = threshold + 2;
        }
        if (!same_number(stochastic_fma(a, b, c, binary32, stays), inner) ||
            !same_number(stochastic_fma(a, b, c, binary32, leaves), outer))
            cr_assert_fail("%a * %a + %a, binary32 %d", a, b, c, binary32);
    }
}

Test(rounding, special_values) {
    cr_expect(isnan(stochastic_fma(0, INFINITY, 1, false, 0)) && isnan(stochastic_fma(1, 1, NAN, false, 0)));
    cr_expect_eq(stochastic_fma(0x1p1000, 0x1p1000, -INFINITY, false, 0), -INFINITY);
    cr_expect(same_number(stochastic_fma(-1, 0, -0.0, false, 0), -0.0));
    cr_expect(same_number(stochastic_fma(-1, 3, 3, true, UINT64_MAX), 0));
}
