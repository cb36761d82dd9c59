/* Every matrix in A is nonsingular if, for some R and some v > 0, |I - R A| v <= theta v with theta < 1 (lemmas 3 to
   5). This tries ever more costly bounds of I - R A until one serves. */
#include "verify/approximate/approximate.h"
#include "verify/system.h"

#include <math.h>

enum { LEAST_WEIGHINGS = 3, MOST_WEIGHINGS = 30 };

/* A theta under the first is too small to widen the result. One under the second still lets refinement converge. */
static const double negligible_theta = 0x1p-8, useful_theta = 0.25;

typedef enum { PROVED, ILL_CONDITIONED, TOO_WIDE } outcome;

/* Lemma 4: G x = C x + |R| (gamma |H| x + |T| x + rho_A x). */
void add_defect_product_up(rbl_call *call, matrix y, const linear_system *s, matrix x) {
    add_product_up(call, y, s->defect, x);
    if (s->gamma == 0 && !is_present(s->a.low) && !is_present(s->a.radius))
        return;
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix inner = filled(call, new_like(call, x), 0);
    add_magnitude_product_up(call, inner, s->gamma, s->a.high, x);
    add_magnitude_product_up(call, inner, 1, s->a.low, x);
    add_product_up(call, inner, s->a.radius, x);
    add_magnitude_product_up(call, y, 1, s->inverse, inner);
    rbl_release_to(call, mark);
}

/* Lemma 5: looks for weights that bring theta under the goal, and returns the theta of those that it leaves.
   v = 1 + 4 G v converges if the spectral radius of G is under 1/4, and otherwise turns toward the Perron vector. */
static double find_weights(rbl_call *call, const linear_system *s, double goal) {
    double previous = INFINITY;
    fill(call, s->weights, 1, 0);
    for (int round = 1;; round++) {
        add_defect_product_up(call, filled(call, s->image, 0), s, s->weights);
        const double theta = largest_ratio(call, s->image, s->weights); /* an infinite weight makes this infinite */
        const bool has_stalled = round >= LEAST_WEIGHINGS && theta > 0.99 * previous;
        if (theta <= goal || isinf(theta) || has_stalled || round == MOST_WEIGHINGS)
            return theta;
        previous = theta;
        bound_magnitude(call, s->weights, 4, s->image, filled(call, s->weights, 1));
    }
}

/* The theta of the midpoint alone, which is all that better arithmetic can lower. */
static double find_weights_for_midpoint(rbl_call *call, const linear_system *s, double goal) {
    linear_system midpoint = *s;
    midpoint.a.radius = ABSENT;
    return find_weights(call, &midpoint, goal);
}

/* Lemma 3, first case: C >= |I - R H| + 2^-1000 with R H rounded to nearest, and gamma for the worst that this does. */
static void bound_defect_cheaply(rbl_call *call, linear_system *s, matrix product) {
    multiply_to_nearest(call, product, s->inverse, s->a.high);
    bound_distance(call, s->defect, point_interval(product), 1, 0x1p-1000);
    s->gamma = (product.view.is_real ? 1 : 2) * (double)(product.rows + 4) * 0x1p-52;
}

/* Lemma 3, second case: R H rounded down and up. A real C can take the place of the upper end. */
static void bound_defect_closely(rbl_call *call, linear_system *s, matrix spare) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix product = {spare, spare.view.is_real ? s->defect : new_like(call, spare)};
    enclose_product(call, product, s->inverse, s->a.high);
    bound_distance(call, s->defect, product, 1, 0);
    s->gamma = 0;
    rbl_release_to(call, mark);
}

/* The right half of [H H], which is free for other work until a stage ends. */
static matrix spare_half(const linear_system *s) {
    return columns_of(s->doubled, s->a.high.cols, s->a.high.cols);
}

/* One stage. It gives up on a midpoint whose theta is `tolerated` or more. */
static outcome try_stage(rbl_call *call, linear_system *s, double tolerated) {
    approximate(call)->invert(call, s->inverse, s->a.high, spare_half(s));
    if (isinf(largest(call, s->inverse)))
        return ILL_CONDITIONED;
    bound_defect_cheaply(call, s, spare_half(s));
    double midpoint_theta = find_weights_for_midpoint(call, s, negligible_theta);
    if (midpoint_theta > negligible_theta) {
        bound_defect_closely(call, s, spare_half(s));
        midpoint_theta = find_weights_for_midpoint(call, s, useful_theta);
    }
    if (midpoint_theta >= tolerated)
        return ILL_CONDITIONED;
    s->theta = is_present(s->a.radius) ? find_weights(call, s, useful_theta) : midpoint_theta;
    copy_matrix(call, spare_half(s), s->a.high);
    if (s->theta < 1)
        return PROVED;
    return s->theta - midpoint_theta < 1 ? ILL_CONDITIONED : TOO_WIDE;
}

/* Lemma 9: replaces A by R A, kept in two words. Its condition is about 2^-53 times that of A. */
static void enter_second_stage(rbl_call *call, linear_system *s) {
    const two_word_matrix scaled = one_word(spare_half(s), s->a.radius);
    copy_matrix(call, scaled.high, s->a.high);
    s->first_inverse = s->inverse;
    s->a = new_two_words(call, s->a.high);
    multiply_in_two_words(call, s->a, one_word(s->first_inverse, ABSENT), scaled);
    s->inverse = new_like(call, s->first_inverse);
}

/* Brings the largest entry of each row, and then of each column, to between 1 and 2. */
static linear_system scaled_system(rbl_call *call, interval_matrix a) {
    const int64_t n = a.lower.rows;
    linear_system s = {.of_rows = row_exponents(call, a)};
    s.of_columns = column_exponents(call, a, s.of_rows);
    s.doubled = new_matrix(call, n, 2 * n);
    const ball_matrix scaled = divide_to_ball(call, columns_of(s.doubled, 0, n), a, s.of_rows, s.of_columns);
    s.a = one_word(scaled.mid, scaled.radius);
    s.inverse = new_matrix(call, n, n);
    s.defect = new_real_matrix(call, n, n);
    s.weights = new_real_matrix(call, n, 1);
    s.image = new_real_matrix(call, n, 1);
    return s;
}

linear_system prove_nonsingular(rbl_call *call, interval_matrix a) {
    if (!is_present(a.lower))
        return (linear_system){0};
    linear_system s = scaled_system(call, a);
    outcome result = try_stage(call, &s, useful_theta);
    if (result == ILL_CONDITIONED && !isinf(largest(call, s.inverse))) {
        enter_second_stage(call, &s);
        result = try_stage(call, &s, 1);
    }
    if (result == TOO_WIDE && is_present(a.upper))
        rbl_fail(call, RBL_NOT_VERIFIED,
                 "the intervals of A hold a singular matrix, or are too wide to prove otherwise");
    else if (result != PROVED)
        rbl_fail(call, RBL_NOT_VERIFIED, "A %s, or is too ill-conditioned to prove otherwise",
                 is_present(a.upper) ? "holds a singular matrix" : "is singular");
    return s;
}
