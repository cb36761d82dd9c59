/* Proves every matrix in A nonsingular, by finding R and v > 0 with |I - R A| v <= theta v and theta < 1 (lemmas 3 to
   5). It tries ever more costly bounds of I - R A, and then other scalings of A, until one gives such a theta. */
#include "verify/approximate/approximate.h"
#include "verify/approximate/equilibrate.h"
#include "verify/approximate/growth.h"
#include "verify/system.h"

#include <math.h>

enum { LEAST_WEIGHT_STEPS = 3, MOST_WEIGHT_STEPS = 30, MOST_POWER_STEPS = 4 };

/* The search for weights has stalled if a step leaves more than this share of theta. */
static const double stalled_share = 0.99;

static const double negligible_theta = 0x1p-8; /* too small to widen the result */
static const double useful_theta = 0.25;       /* still lets refinement converge */
static const double narrow_theta = 0x1p-5;     /* the radii widen a ball around the solution by just a few percent */

/* The entries of a computed inverse stay below this even for a singular matrix, because of rounding errors. A larger
   entry points to bad scaling or a triangular shape. */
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

/* Lemma 5: looks for weights v that bring theta below the goal, and returns the theta of the last weights. The
   iteration v = 1 + 4 G v converges if the spectral radius of G is less than 1/4. Otherwise v turns toward the Perron
   vector of G, which gives the least theta. */
static double find_weights(rbl_call *call, const linear_system *system, double goal) {
    double previous = INFINITY;
    fill(call, system->weights, 1, 0);
    for (int iteration = 1;; iteration++) {
        add_defect_product_up(call, filled(call, system->weighted_defect, 0), system, system->weights);
        const double theta = largest_ratio(call, system->weighted_defect, system->weights);
        const bool has_stalled = iteration >= LEAST_WEIGHT_STEPS && theta > stalled_share * previous;
        if (theta <= goal || isinf(theta) || has_stalled || iteration == MOST_WEIGHT_STEPS)
            return theta;
        previous = theta;
        bound_magnitude(call, system->weights, 4, system->weighted_defect, filled(call, system->weights, 1));
    }
}

/* Returns the theta that A would have without its radius. More accurate arithmetic can lower only this part of
   theta. */
static double find_weights_for_midpoint(rbl_call *call, const linear_system *system, double goal) {
    linear_system midpoint = *system;
    midpoint.a.radius = ABSENT;
    return find_weights(call, &midpoint, goal);
}

/* Lemma 3, first case: C >= |I - R H| + 2^-1000 with R H rounded to nearest. gamma covers the worst rounding error of
   that product. */
static void bound_defect_cheaply(rbl_call *call, linear_system *system, matrix product) {
    multiply_to_nearest(call, product, system->inverse, system->a.high);
    bound_distance(call, system->defect, point_interval(product), 1, 0x1p-1000);
    system->gamma = (product.view.is_real ? 1 : 2) * (double)(product.rows + 4) * 0x1p-52;
}

/* Lemma 3, second case: R H is rounded down and up. For a real matrix, the upper end is stored in the memory of C. */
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

/* Tries the cheap bound of I - R H, and the close one only if that is not good enough. Returns the theta of the
   midpoint. */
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

/* Whether the radii of A are wide, in the sense that the powers of |R| rho_A shrink slowly. Theta alone cannot tell,
   since uneven weights may also make it large. */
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

/* Computes R, and tries to prove the system nonsingular with it. It gives up if the theta of the midpoint is
   `tolerated` or more. */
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
        fill(call, system->weights, 1, 0); /* now used only to decide when refinement stops */
        return PROVED;
    }
    if (system->theta < 1)
        return PROVED;
    return system->theta - midpoint_theta < 1 ? ILL_CONDITIONED : TOO_WIDE;
}

/* Lemma 9: replaces A by R A, kept in two words. The condition number of R A is about 2^-53 times that of A. */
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

/* What the failed attempts have found, for the error message and the report. */
typedef struct {
    bool is_too_wide;
    int stages;
} history;

/* Scales A in one way, and tries both stages. On failure it releases all that it allocated, and returns a system with
   an infinite inverse_size and no R. */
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

/* Estimates how many bits lie between the largest and the least entry of the scaled solution, if b is all ones. */
static double expected_range(rbl_call *call, const linear_system *system) {
    return log2(system->inverse_size) + (isinf(system->inverse_size) ? 0 : range_of_exponents(call, system->of_rows));
}

/* A poor scaling may still give a proof, but with wide solutions. So if the first scaling fails or gives an unusually
   large inverse, this tries the others and takes the one with the least expected range. The winner is computed again at
   the end, so that a solver keeps the memory of only one attempt. */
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

/* Interval elimination is the last resort, and succeeds on a triangular matrix of any condition. For wide intervals it
   also runs after a proof, since it may give narrower solutions than preconditioning does. */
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
