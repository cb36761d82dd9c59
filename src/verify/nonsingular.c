/* Every matrix in A is nonsingular if, for some R and some v > 0, |I - R A| v <= theta v with theta < 1 (lemmas 3 to
   5). This tries ever more costly bounds of I - R A, and then other scalings, until one serves. */
#include "verify/approximate/approximate.h"
#include "verify/approximate/equilibrate.h"
#include "verify/approximate/growth.h"
#include "verify/system.h"

#include <math.h>

enum { LEAST_WEIGHINGS = 3, MOST_WEIGHINGS = 30, MOST_POWER_STEPS = 4 };

static const double negligible_theta = 0x1p-8; /* too small to widen the result */
static const double useful_theta = 0.25;       /* still lets refinement converge */
static const double narrow_theta = 0x1p-5;     /* the radii widen a ball around the solution by just a few percent */

/* Rounding errors keep a computed inverse under this, unless bad scaling or a triangular shape has made it large. */
static const double usual_inverse_size = 0x1p70;

typedef enum { PROVED, ILL_CONDITIONED, TOO_WIDE } outcome;

/* Lemma 4: G x = C x + |R| (gamma |H| x + |T| x + rho_A x). */
void add_defect_product_up(rbl_call *call, matrix y, const linear_system *system, matrix x) {
    add_product_up(call, y, system->defect, x);
    if (system->gamma == 0 && !is_present(system->a.low) && !is_present(system->a.radius))
        return;
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix inner = filled(call, new_like(call, x), 0);
    add_magnitude_product_up(call, inner, system->gamma, system->a.high, x);
    add_magnitude_product_up(call, inner, 1, system->a.low, x);
    add_product_up(call, inner, system->a.radius, x);
    add_magnitude_product_up(call, y, 1, system->inverse, inner);
    rbl_release_to(call, mark);
}

/* Lemma 5: looks for weights that bring theta under the goal, and returns the theta of those that it leaves.
   v = 1 + 4 G v converges if the spectral radius of G is under 1/4, and otherwise turns toward the Perron vector. */
static double find_weights(rbl_call *call, const linear_system *system, double goal) {
    double previous = INFINITY;
    fill(call, system->weights, 1, 0);
    for (int iteration = 1;; iteration++) {
        add_defect_product_up(call, filled(call, system->weighted_defect, 0), system, system->weights);
        const double theta =
            largest_ratio(call, system->weighted_defect, system->weights); /* an infinite weight makes this infinite */
        const bool has_stalled = iteration >= LEAST_WEIGHINGS && theta > 0.99 * previous;
        if (theta <= goal || isinf(theta) || has_stalled || iteration == MOST_WEIGHINGS)
            return theta;
        previous = theta;
        bound_magnitude(call, system->weights, 4, system->weighted_defect, filled(call, system->weights, 1));
    }
}

/* The theta of the midpoint alone, which is all that better arithmetic can lower. */
static double find_weights_for_midpoint(rbl_call *call, const linear_system *system, double goal) {
    linear_system midpoint = *system;
    midpoint.a.radius = ABSENT;
    return find_weights(call, &midpoint, goal);
}

/* Lemma 3, first case: C >= |I - R H| + 2^-1000 with R H rounded to nearest, and gamma for the worst that this does. */
static void bound_defect_cheaply(rbl_call *call, linear_system *system, matrix product) {
    multiply_to_nearest(call, product, system->inverse, system->a.high);
    bound_distance(call, system->defect, point_interval(product), 1, 0x1p-1000);
    system->gamma = (product.view.is_real ? 1 : 2) * (double)(product.rows + 4) * 0x1p-52;
}

/* Lemma 3, second case: R H rounded down and up. A real C can take the place of the upper end. */
static void bound_defect_closely(rbl_call *call, linear_system *system, matrix spare) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix product = {spare, spare.view.is_real ? system->defect : new_like(call, spare)};
    enclose_product(call, product, system->inverse, system->a.high);
    bound_distance(call, system->defect, product, 1, 0);
    system->gamma = 0;
    rbl_release_to(call, mark);
}

/* The right half of [H H], which is free for other work until a stage ends. */
static matrix spare_half(const linear_system *system) {
    return columns_of(system->doubled, system->a.high.cols, system->a.high.cols);
}

/* Bounds I - R H no more closely than it must, and returns the theta of the midpoint. */
static double bound_defect(rbl_call *call, linear_system *system) {
    const double size = largest(call, system->inverse);
    if (system->stages == 1)
        system->inverse_size = size;
    if (isinf(size))
        return INFINITY;
    bound_defect_cheaply(call, system, spare_half(system));
    const double theta = find_weights_for_midpoint(call, system, negligible_theta);
    if (theta <= negligible_theta)
        return theta;
    bound_defect_closely(call, system, spare_half(system));
    return find_weights_for_midpoint(call, system, useful_theta);
}

/* Whether the powers of |R| rho_A shrink slowly. Theta alone cannot tell, as it may just show that the weights are
   uneven. */
static bool is_wide(rbl_call *call, const linear_system *system) {
    if (system->theta <= narrow_theta)
        return false;
    const linear_system radius = {.a.radius = system->a.radius, .inverse = system->inverse};
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix power = new_like(call, system->weights), next = new_like(call, power);
    bool shrinks_slowly = true;
    copy_matrix(call, power, system->weighted_defect);
    for (int step = 0; step < MOST_POWER_STEPS && shrinks_slowly; step++) {
        add_defect_product_up(call, filled(call, next, 0), &radius, power);
        shrinks_slowly = largest_ratio(call, next, power) > narrow_theta;
        copy_matrix(call, power, next);
    }
    rbl_release_to(call, mark);
    return shrinks_slowly;
}

/* One stage. It gives up on a midpoint whose theta is `tolerated` or more. */
static outcome try_stage(rbl_call *call, linear_system *system, double tolerated) {
    approximate(call)->invert(call, system->inverse, system->a.high, spare_half(system));
    double midpoint_theta = bound_defect(call, system);
    if (midpoint_theta >= tolerated && has_pivot_growth(call, system->a.high, spare_half(system))) {
        invert_by_qr(call, system->inverse, system->a.high, spare_half(system));
        midpoint_theta = bound_defect(call, system);
    }
    if (midpoint_theta >= tolerated)
        return ILL_CONDITIONED;
    const bool has_radius = is_present(system->a.radius);
    system->theta = has_radius ? find_weights(call, system, useful_theta) : midpoint_theta;
    copy_matrix(call, spare_half(system), system->a.high);
    if (has_radius && (system->theta >= 1 || is_wide(call, system)) && invert_comparison_matrix(call, system)) {
        fill(call, system->weights, 1, 0); /* they still tell refinement when to stop */
        return PROVED;
    }
    if (system->theta < 1)
        return PROVED;
    return system->theta - midpoint_theta < 1 ? ILL_CONDITIONED : TOO_WIDE;
}

/* Lemma 9: replaces A by R A, kept in two words. Its condition is about 2^-53 times that of A. */
static void enter_second_stage(rbl_call *call, linear_system *system) {
    const two_word_matrix scaled = one_word(spare_half(system), system->a.radius);
    copy_matrix(call, scaled.high, system->a.high);
    system->first_inverse = system->inverse;
    system->a = new_two_words(call, system->a.high);
    multiply_in_two_words(call, system->a, one_word(system->first_inverse, ABSENT), scaled);
    system->inverse = new_like(call, system->first_inverse);
    system->stages = 2;
}

/* Divides the rows, and then brings the largest entry of each column to between 1 and 2. */
static linear_system scaled_system(rbl_call *call, interval_matrix a, exponents of_rows) {
    const int64_t n = a.lower.rows;
    linear_system system = {.of_rows = of_rows, .of_columns = column_exponents(call, a, of_rows), .stages = 1};
    system.doubled = new_matrix(call, n, 2 * n);
    const ball_matrix scaled =
        divide_to_ball(call, columns_of(system.doubled, 0, n), a, system.of_rows, system.of_columns);
    system.a = one_word(scaled.mid, scaled.radius);
    system.inverse = new_matrix(call, n, n);
    system.defect = new_real_matrix(call, n, n);
    system.weights = new_real_matrix(call, n, 1);
    system.weighted_defect = new_real_matrix(call, n, 1);
    return system;
}

/* What the attempts so far have to report. */
typedef struct {
    bool is_too_wide;
    int stages;
} history;

/* Tries both stages after one way of scaling. A failure leaves nothing in the arena, and an infinite inverse_size. */
static linear_system attempt(rbl_call *call, interval_matrix a, equilibration way, history *past) {
    const rbl_mark mark = rbl_mark_arena(call);
    const exponents of_rows = equilibrate_rows(call, a, way);
    if (is_present(of_rows.biased)) {
        linear_system system = scaled_system(call, a, of_rows);
        outcome result = try_stage(call, &system, useful_theta);
        if (result == ILL_CONDITIONED && !isinf(system.inverse_size)) {
            enter_second_stage(call, &system);
            result = try_stage(call, &system, 1);
        }
        if (result == PROVED)
            return system;
        *past = (history){past->is_too_wide || result == TOO_WIDE, (int)rbl_max(past->stages, system.stages)};
    }
    rbl_release_to(call, mark);
    return (linear_system){.inverse_size = INFINITY};
}

/* About how many bits lie between the largest and the least entry of a scaled solution, where b is all ones. */
static double expected_range(rbl_call *call, const linear_system *system) {
    return log2(system->inverse_size) + (isinf(system->inverse_size) ? 0 : range_of_exponents(call, system->of_rows));
}

/* A proof under a poor scaling gives blunt solutions. So unless the first is of the usual kind, this takes the one that
   promises the least range. That one is made again, so that a solver does not keep the others. */
static linear_system prove_with_best_scaling(rbl_call *call, interval_matrix a, history *past) {
    const rbl_mark start = rbl_mark_arena(call);
    const linear_system first = attempt(call, a, BY_LARGEST_ENTRIES, past);
    if (first.inverse_size <= usual_inverse_size)
        return first;
    equilibration best = BY_LARGEST_ENTRIES;
    const rbl_mark mark = rbl_mark_arena(call);
    double least_range = expected_range(call, &first);
    rbl_release_to(call, mark);
    for (equilibration way = BY_MATCHING; way < EQUILIBRATIONS; way++) {
        const linear_system other = attempt(call, a, way, past);
        const double range = expected_range(call, &other);
        rbl_release_to(call, mark);
        if (range < least_range) {
            best = way;
            least_range = range;
        }
    }
    if (best == BY_LARGEST_ENTRIES)
        return first;
    rbl_release_to(call, start);
    return attempt(call, a, best, past);
}

/* Interval elimination is the last resort, and serves a triangular matrix of any condition. On wide intervals it also
   wins back what preconditioning has cost. */
linear_system prove_nonsingular(rbl_call *call, interval_matrix a) {
    history past = {.stages = 1};
    if (!is_present(a.lower))
        return (linear_system){.stages = 1};
    linear_system system = prove_with_best_scaling(call, a, &past);
    const bool is_proved = is_present(system.inverse);
    if (!is_proved) {
        system.stages = past.stages;
        system.of_rows = row_exponents(call, a);
        system.of_columns = column_exponents(call, a, system.of_rows);
    }
    if (!is_proved || is_present(system.comparison_inverse))
        system.interval_inverse = eliminate(call, a, system.of_rows, system.of_columns).inverse;
    if (is_proved || is_present(system.interval_inverse.lower))
        return system;
    if (past.is_too_wide && is_present(a.upper))
        rbl_fail(call, RBL_NOT_VERIFIED,
                 "the intervals of A hold a singular matrix, or are too wide to prove otherwise");
    else
        rbl_fail(call, RBL_NOT_VERIFIED, "A %s, or is too ill-conditioned to prove otherwise",
                 is_present(a.upper) ? "holds a singular matrix" : "is singular");
    return system;
}
