/* Tests the two ways to finish a once-rounded entry, from a ball and from the long accumulator, outside any routine. */
#include "arith/exact/finish.h"
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <roundblas/reference.h>

enum { MOST_TERMS = 6, TRIALS = 40000 };

typedef struct {
    rbl_type type;
    int terms;
    double alpha[2], beta[2], c[2], x[2 * MOST_TERMS], y[2 * MOST_TERMS]; /* storage for either precision */
} expression;

/* Powers of two and repeated sizes make ties and cancellation common. */
static void draw(uint64_t *state, rbl_type type, double *array, int count, int spread) {
    static const double special[] = {0, -0.0, 1, -1, INFINITY, -INFINITY, NAN};
    for (int at = 0; at < count * parts_of(type); at++) {
        double value = random_real(state, is_binary32(type), -spread, spread);
        if (one_in(state, 2))
            value = copysign(ldexp(1, ilogb(value)), value);
        if (at > 0 && one_in(state, 3))
            value = -get_real(type, array, random_between(state, 0, at - 1));
        if (one_in(state, 4))
            value = special[random_between(state, 0, one_in(state, 20) ? 6 : 3)];
        set_real(type, array, at, value);
    }
}

static expression draw_expression(uint64_t *state) {
    static const int spreads[] = {1, 30, 150, 600, 1100};
    const int spread = spreads[random_between(state, 0, 4)];
    expression e = {.type = (rbl_type)random_between(state, 0, 3), .terms = (int)random_between(state, 1, MOST_TERMS)};
    draw(state, e.type, e.alpha, 1, spread);
    draw(state, e.type, e.beta, 1, spread);
    draw(state, e.type, e.c, 1, spread);
    draw(state, e.type, e.x, e.terms, spread);
    draw(state, e.type, e.y, e.terms, spread);
    return e;
}

static void widen(rbl_type type, const double *array, int at, double *value) {
    for (int part = 0; part < 2; part++)
        value[part] = part < parts_of(type) ? get_real(type, array, at * parts_of(type) + part) : 0;
}

static void add_terms(const expression *e, rbl_ball *balls, rbl_accumulator *sums) {
    for (int l = 0; l < e->terms; l++) {
        double x[2], y[2];
        widen(e->type, e->x, l, x);
        widen(e->type, e->y, l, y);
        for (int to = 0; to < parts_of(e->type); to++)
            for (int from = 0; from < parts_of(e->type); from++) {
                rbl_ball_add_product(&balls[to], rbl_coefficient(x, to, from), y[from]);
                rbl_accumulate(&sums[to], rbl_coefficient(x, to, from), y[from]);
            }
    }
}

Test(finish, equals_the_reference) {
    uint64_t state = 1;
    int decided = 0, undecided = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const expression e = draw_expression(&state);
        const rbl_rounding rounding = {trial % MODE_COUNT, is_binary32(e.type)};
        rbl_reference reference;
        double expected[2], c[2], quick;
        if (rbl_reference_gemm(&reference, e.type, RBL_OP_N, RBL_OP_N, 1, 1, e.terms, e.alpha, e.x, 1, e.y, e.terms,
                               e.beta, e.c, 1) ||
            rbl_reference_set_threads(reference, 1) || rbl_reference_round(reference, rounding.mode, expected, 1))
            cr_assert_fail("%s", rbl_reference_last_error());
        rbl_reference_destroy(reference);

        rbl_factors factors;
        rbl_ball balls[2] = {0};
        rbl_accumulator sums[2] = {0}, total;
        widen(e.type, e.alpha, 0, factors.alpha);
        widen(e.type, e.beta, 0, factors.beta);
        widen(e.type, e.c, 0, c);
        add_terms(&e, balls, sums);
        for (int part = 0; part < parts_of(e.type); part++) {
            const double right = get_real(e.type, expected, part);
            const double exact = rbl_finish_exactly(&factors, rounding, sums, c, part, &total);
            const bool is_decided = rbl_finish_quickly(&factors, rounding, balls, c, part, &quick);
            if (!same_number(exact, right) || (is_decided && !same_number(quick, right)))
                cr_assert_fail("trial %d: %a from the accumulator and %a from the ball, not %a", trial, exact, quick,
                               right);
            ++*(is_decided ? &decided : &undecided);
        }
    }
    cr_expect(decided > TRIALS && undecided > TRIALS / 20, "%d decided, %d undecided", decided, undecided);
}
