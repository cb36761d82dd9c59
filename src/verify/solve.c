/* Encloses the solutions of a system that has been proved nonsingular (lemmas 6 to 8). For any approximation x1 + x2,
   every solution is within e of x1 + x2 + d, where d is the correction that the residual gives. This file refines x1 +
   x2 until e is too small to widen the result. */
#include "verify/system.h"

#include <math.h>

enum { MOST_REFINEMENTS = 60, MOST_TIGHTENINGS = 12, LEAST_BLOCK = 128 /* right-hand sides */ };

/* Entries of x1 and x2 below the first number are set to zero, and the correction d accounts for them. Their residuals
   would be near underflow, where rounding once is hundreds of times slower. Refinement does not try to give entries
   below the second number a small relative error. */
static const double least_entry = 0x1p-800;
static const double least_sharp_entry = 0x1p-770;

/* To keep the solution far above those limits, a right-hand side is scaled to 2^SIDE_EXPONENT. But if the inverse has
   an entry above largest_safe_inverse, it is scaled to 1, so that the solution does not overflow. */
enum { SIDE_EXPONENT = 200 };
static const double largest_safe_inverse = 0x1p500;

/* Refinement ends when the relative error is about as small as two words allow, or when a round leaves more than
   stalled_share of it. Tightening ends when no entry's error bound is divided by least_gain. */
static const double two_word_error = 0x1p-100, stalled_share = 0.75, least_gain = 1.01;

/* A correction that is less than this share of its own radius no longer improves the solution. */
static const double least_useful_correction = 0x1p-10;

/* A solution with a smaller relative error counts as accurate as a whole. */
static const double accurate_error = 0x1p-30;

/* Some right-hand sides, and their solutions so far. */
typedef struct {
    two_word_matrix b;
    matrix words, x1, x2; /* words = [x1; x2] */
    bool has_x2;
    ball_matrix residual;   /* <r, rho_r> */
    ball_matrix correction; /* <d, s> */
    matrix error;           /* e */
    matrix error_norms;     /* t / (1 - theta), as one row */
    interval_matrix ends;   /* scratch */
    matrix sizes;           /* real scratch */
} block;

/* Lemma 6: <r, rho_r> holds b - A (x1 + x2) for every A and b. */
static void enclose_residuals(rbl_call *call, const linear_system *system, const block *work) {
    const int64_t depth = work->has_x2 ? work->words.rows : work->x1.rows;
    enclose_residual(call, work->ends, work->b.high, columns_of(system->doubled, 0, depth),
                     block_of(work->words, 0, 0, depth, work->words.cols));
    if (is_present(system->a.low)) {
        add_intervals(call, work->ends, work->ends, point_interval(work->b.low));
        add_product(call, work->ends, -1, system->a.low, work->x1);
        add_product(call, work->ends, -1, system->a.low, work->x2);
    }
    to_ball(call, work->residual, work->ends);
    if (is_present(work->b.radius))
        bound_magnitude(call, work->residual.radius, 1, work->b.radius, work->residual.radius);
    if (is_present(system->a.radius)) {
        bound_magnitude(call, work->sizes, 1, work->x1, ABSENT);
        bound_magnitude(call, work->sizes, 1, work->x2, work->sizes);
        add_product_up(call, work->residual.radius, system->a.radius, work->sizes);
    }
}

/* Lemma 6: <d, s> holds R times every residual. */
static void enclose_correction(rbl_call *call, const linear_system *system, const block *work) {
    enclose_product(call, work->ends, system->inverse, work->residual.mid);
    to_ball(call, work->correction, work->ends);
    add_magnitude_product_up(call, work->correction.radius, 1, system->inverse, work->residual.radius);
}

/* Lemma 7, first bound: e = s + w t / (1 - theta), where t = max (|d| + s) / v in each column. For wide intervals
   lemma W2 gives e = M (|d| + s). */
static void bound_error(rbl_call *call, const linear_system *system, const block *work) {
    bound_magnitude(call, work->sizes, 1, work->correction.mid, work->correction.radius);
    if (is_present(system->comparison_inverse)) {
        add_product_up(call, filled(call, work->error, 0), system->comparison_inverse, work->sizes);
        bound_column_maxima(call, work->error_norms, work->error, ABSENT);
        return;
    }
    bound_column_maxima(call, work->error_norms, work->sizes, system->weights);
    bound_magnitude(call, work->error_norms, div_up(1, sub_down(1, system->theta)), work->error_norms, ABSENT);
    add_outer_product_up(call, work->error, work->correction.radius, system->weighted_defect, work->error_norms);
}

/* Lemma 7, second bound: e = min(e, s + G (|d| + e)). Returns the largest factor by which an entry of e shrank. */
static double tighten_error(rbl_call *call, const linear_system *system, const block *work) {
    const matrix bound = work->residual.radius; /* reuses that memory */
    bound_magnitude(call, work->sizes, 1, work->correction.mid, work->error);
    copy_matrix(call, bound, work->correction.radius);
    add_defect_product_up(call, bound, system, work->sizes);
    const double gain = largest_ratio(call, work->error, bound);
    keep_smaller(call, work->error, bound);
    return gain;
}

/* Lemma 7, third bound: e = min(e, s + g + w t / (1 - theta)), where z = |d| + s, g = G 2 z and t = max (g - z)+ / v.
   This bound is small where the solution is small, even by hundreds of bits. The second bound would gain only about 50
   bits in each step. */
static void bound_graded_error(rbl_call *call, const linear_system *system, const block *work) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix z = work->sizes, g = work->residual.radius, y = new_like(call, z),
                 t = new_like(call, work->error_norms);
    bound_magnitude(call, z, 1, work->correction.mid, work->correction.radius);
    bound_magnitude(call, y, 2, z, ABSENT);
    add_defect_product_up(call, filled(call, g, 0), system, y);
    keep_smaller(call, z, g);
    add_entrywise_product(call, (interval_matrix){.upper = y}, point_interval(g), -1, z, filled(call, t, 1));
    bound_column_maxima(call, t, y, system->weights);
    bound_magnitude(call, t, div_up(1, sub_down(1, system->theta)), t, ABSENT);
    bound_magnitude(call, g, 1, work->correction.radius, g);
    add_outer_product_up(call, g, g, system->weighted_defect, t);
    keep_smaller(call, work->error, g);
    rbl_release_to(call, mark);
}

/* The next four functions only decide when to stop refining. Every round ends with a proved bound, so they affect only
   width and time. */

/* Whether the error bound would visibly widen some entry of the result. */
static bool is_loose(rbl_call *call, const block *work) {
    for (int part = 0; part < 2 && is_present(part_of(work->x1, part)); part++) {
        bound_distance(call, work->sizes, point_interval(part_of(work->x1, part)), 0, least_sharp_entry);
        if (largest_ratio(call, work->error, work->sizes) > invisible_error)
            return call_is_ok(call);
    }
    return false;
}

/* Whether the correction is large enough, beside its own radius, to improve the solution. */
static bool is_moving(rbl_call *call, const block *work) {
    return largest_ratio(call, work->correction.mid, work->correction.radius) > least_useful_correction;
}

/* The largest ratio of a column's error norm to the norm of its solution. */
static double relative_error(rbl_call *call, const linear_system *system, const block *work) {
    const matrix solution_norms = block_of(work->sizes, 0, 0, 1, work->sizes.cols);
    bound_column_maxima(call, solution_norms, work->x1, system->weights);
    return largest_ratio(call, work->error_norms, solution_norms);
}

/* Whether the solution is accurate as a whole, but has an entry so small that the error bound swamps it. */
static bool is_graded(rbl_call *call, const linear_system *system, const block *work, double relative) {
    return relative < accurate_error && !is_present(system->comparison_inverse) &&
           largest_ratio(call, work->error, work->x1) > 1;
}

static void refine(rbl_call *call, const linear_system *system, block *work) {
    multiply_to_nearest(call, work->x1, system->inverse, work->b.high);
    flush_to_zero(call, work->x1, least_entry);
    fill(call, work->x2, 0, 0);
    double previous = INFINITY;
    for (int iteration = 1;; iteration++) {
        enclose_residuals(call, system, work);
        enclose_correction(call, system, work);
        bound_error(call, system, work);
        if (!is_loose(call, work))
            return;
        const double error = relative_error(call, system, work);
        const bool is_last = error < two_word_error || error > stalled_share * previous ||
                             iteration == MOST_REFINEMENTS || !is_moving(call, work);
        if ((iteration == 1 || is_last) && is_graded(call, system, work, error)) {
            bound_graded_error(call, system, work);
            if (!is_loose(call, work))
                return;
        }
        if (is_last)
            break;
        previous = error;
        add_to_two_words(call, work->x1, work->x2, work->correction.mid);
        flush_to_zero(call, work->words, least_entry);
        work->has_x2 = true;
    }
    for (int iteration = 0; iteration < MOST_TIGHTENINGS; iteration++)
        if (tighten_error(call, system, work) < least_gain || !is_loose(call, work))
            return;
}

static block new_block(rbl_call *call, two_word_matrix b) {
    const int64_t n = b.high.rows, count = b.high.cols;
    const matrix words = new_matrix(call, 2 * n, count);
    return (block){b,
                   words,
                   block_of(words, 0, 0, n, count),
                   block_of(words, n, 0, n, count),
                   .residual = new_ball_like(call, b.high),
                   .correction = new_ball_like(call, b.high),
                   .error = new_real_matrix(call, n, count),
                   .error_norms = new_real_matrix(call, 1, count),
                   .ends = new_interval_like(call, b.high),
                   .sizes = new_real_matrix(call, n, count)};
}

/* In the second stage the matrix was multiplied by R1, so the scaled b must be too. */
static two_word_matrix transformed(rbl_call *call, const linear_system *system, ball_matrix b) {
    if (!is_present(system->first_inverse))
        return one_word(b.mid, b.radius);
    const two_word_matrix product = new_two_words(call, new_like(call, b.mid));
    multiply_in_two_words(call, product, one_word(system->first_inverse, ABSENT), one_word(b.mid, b.radius));
    return product;
}

/* Returns whether the bounds are finite, and so proved. */
static bool solve_preconditioned(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b,
                                 exponents of_sides) {
    const ball_matrix scaled = divide_to_ball(call, new_like(call, b.lower), b, system->of_rows, of_sides);
    block work = new_block(call, transformed(call, system, scaled));
    refine(call, system, &work);

    /* Lemma 8: x1 + (x2 + <d, e>). */
    add_ball(call, x, point_interval(work.x2), (ball_matrix){work.correction.mid, work.error});
    add_intervals(call, x, point_interval(work.x1), x);
    if (!is_bounded(call, x))
        return false;
    if (is_present(system->comparison_inverse)) { /* the correction of x = 0 is R b */
        fill(call, work.words, 0, 0);
        work.has_x2 = false;
        enclose_residuals(call, system, &work);
        enclose_correction(call, system, &work);
        narrow_by_hansen_bliek_rohn(call, x, system, work.correction);
    }
    return true;
}

static void solve_block(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b) {
    const exponents of_sides = column_exponents(call, b, system->of_rows);
    if (system->inverse_size <= largest_safe_inverse)
        lower_exponents(call, of_sides, SIDE_EXPONENT);
    const bool has_bounds = is_present(system->inverse) && solve_preconditioned(call, x, system, b, of_sides);
    if (is_present(system->interval_inverse.lower)) {
        const interval_matrix scaled = new_interval_like(call, b.lower);
        const interval_matrix product = has_bounds ? new_interval_like(call, b.lower) : x;
        divide_to_ends(call, scaled, b, system->of_rows, of_sides);
        enclose_interval_product(call, product, 1, system->interval_inverse, scaled, RBL_TIGHT);
        intersect(call, x, product);
    } else if (!has_bounds) {
        rbl_fail(call, RBL_NOT_VERIFIED, "A is nonsingular, but the bounds of the solution overflow");
    }
    rescale(call, x, of_sides, flipped(system->of_columns));
}

void enclose_solutions(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b) {
    const int64_t n = x.lower.rows, width = rbl_max(LEAST_BLOCK, n / 8);
    for (int64_t first = 0; first < x.lower.cols && call_is_ok(call); first += width) {
        const rbl_mark mark = rbl_mark_arena(call);
        const int64_t count = rbl_min(width, x.lower.cols - first);
        interval_matrix sides = {columns_of(b.lower, first, count), columns_of(b.upper, first, count)};
        if (!is_present(b.lower)) {
            sides.lower = new_matrix(call, n, count);
            set_identity(call, sides.lower, first);
        }
        solve_block(call, (interval_matrix){columns_of(x.lower, first, count), columns_of(x.upper, first, count)},
                    system, sides);
        rbl_release_to(call, mark);
    }
}
