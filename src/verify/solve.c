/* For any approximation x1 + x2, every solution is within e of x1 + x2 + d, where d is the correction that the residual
   gives (lemmas 6 to 8). This refines x1 + x2 until e no longer shows in the result. */
#include "verify/system.h"

#include <math.h>

enum { MOST_REFINEMENTS = 60, MOST_TIGHTENINGS = 12, LEAST_BLOCK = 128 /* right sides */ };

/* Some right sides, and their solutions so far. */
typedef struct {
    two_word_matrix b;
    matrix words, x1, x2; /* the first is the other two, one above the other */
    bool has_x2;
    ball_matrix residual;   /* <r, rho_r> */
    ball_matrix correction; /* <d, s> */
    matrix error;           /* e */
    matrix error_norms;     /* t / (1 - theta), as one row */
    interval_matrix ends;   /* for any use */
    matrix sizes;           /* real, for any use */
} block;

/* Lemma 6: <r, rho_r> holds b - A (x1 + x2) for every A and b. */
static void enclose_residuals(rbl_call *call, const linear_system *s, const block *k) {
    const int64_t depth = k->has_x2 ? k->words.rows : k->x1.rows;
    enclose_residual(call, k->ends, k->b.high, columns_of(s->doubled, 0, depth),
                     block_of(k->words, 0, 0, depth, k->words.cols));
    if (is_present(s->a.low)) {
        add_intervals(call, k->ends, k->ends, point_interval(k->b.low));
        add_product(call, k->ends, -1, s->a.low, k->x1);
        add_product(call, k->ends, -1, s->a.low, k->x2);
    }
    to_ball(call, k->residual, k->ends);
    if (is_present(k->b.radius))
        bound_magnitude(call, k->residual.radius, 1, k->b.radius, k->residual.radius);
    if (is_present(s->a.radius)) {
        bound_magnitude(call, k->sizes, 1, k->x1, ABSENT);
        bound_magnitude(call, k->sizes, 1, k->x2, k->sizes);
        add_product_up(call, k->residual.radius, s->a.radius, k->sizes);
    }
}

/* Lemma 6: <d, s> holds R times every residual. */
static void enclose_correction(rbl_call *call, const linear_system *s, const block *k) {
    enclose_product(call, k->ends, s->inverse, k->residual.mid);
    to_ball(call, k->correction, k->ends);
    add_magnitude_product_up(call, k->correction.radius, 1, s->inverse, k->residual.radius);
}

/* Lemma 7, first bound: e = s + w t / (1 - theta), where t = max (|d| + s) / v in each column. */
static void bound_error(rbl_call *call, const linear_system *s, const block *k) {
    bound_magnitude(call, k->sizes, 1, k->correction.mid, k->correction.radius);
    bound_column_maxima(call, k->error_norms, k->sizes, s->weights);
    bound_magnitude(call, k->error_norms, div_up(1, sub_down(1, s->theta)), k->error_norms, ABSENT);
    add_outer_product_up(call, k->error, k->correction.radius, s->image, k->error_norms);
}

/* Lemma 7, second bound: e = min(e, s + G (|d| + e)). Returns the best factor that an entry gained. */
static double tighten_error(rbl_call *call, const linear_system *s, const block *k) {
    const matrix bound = k->residual.radius; /* no longer needed as such */
    bound_magnitude(call, k->sizes, 1, k->correction.mid, k->error);
    copy_matrix(call, bound, k->correction.radius);
    add_defect_product_up(call, bound, s, k->sizes);
    const double gain = largest_ratio(call, k->error, bound);
    keep_smaller(call, k->error, bound);
    return gain;
}

/* The next three only decide when to stop. Each round ends with a proved bound, so that is a matter of width and time.
 */

/* Whether the error bound would show in the result. */
static bool is_loose(rbl_call *call, const block *k) {
    for (int part = 0; part < 2 && is_present(part_of(k->x1, part)); part++)
        if (largest_ratio(call, k->error, part_of(k->x1, part)) > 0x1p-56)
            return going(call);
    return false;
}

/* Whether the correction stands out from its own uncertainty. */
static bool is_moving(rbl_call *call, const block *k) {
    return largest_ratio(call, k->correction.mid, k->correction.radius) > 0x1p-10;
}

/* The largest error norm against that of its solution. */
static double relative_error(rbl_call *call, const linear_system *s, const block *k) {
    const matrix solution_norms = block_of(k->sizes, 0, 0, 1, k->sizes.cols);
    bound_column_maxima(call, solution_norms, k->x1, s->weights);
    return largest_ratio(call, k->error_norms, solution_norms);
}

static void refine(rbl_call *call, const linear_system *s, block *k) {
    multiply_to_nearest(call, k->x1, s->inverse, k->b.high);
    fill(call, k->x2, 0, 0);
    double previous = INFINITY;
    for (int round = 1;; round++) {
        enclose_residuals(call, s, k);
        enclose_correction(call, s, k);
        bound_error(call, s, k);
        if (!is_loose(call, k))
            return;
        const double error = relative_error(call, s, k);
        if (error < 0x1p-100 || error > 0.75 * previous || round == MOST_REFINEMENTS || !is_moving(call, k))
            break;
        previous = error;
        add_to_two_words(call, k->x1, k->x2, k->correction.mid);
        k->has_x2 = true;
    }
    for (int round = 0; round < MOST_TIGHTENINGS; round++)
        if (tighten_error(call, s, k) < 1.01 || !is_loose(call, k))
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

/* Does to b what was done to the rows of A, and divides its columns by their own powers of two. */
static two_word_matrix transformed(rbl_call *call, const linear_system *s, interval_matrix b, exponents of_sides) {
    const ball_matrix scaled = divide_to_ball(call, new_like(call, b.lower), b, s->of_rows, of_sides);
    if (!is_present(s->first_inverse))
        return one_word(scaled.mid, scaled.radius);
    const two_word_matrix product = new_two_words(call, new_like(call, b.lower));
    multiply_in_two_words(call, product, one_word(s->first_inverse, ABSENT), one_word(scaled.mid, scaled.radius));
    return product;
}

static void solve_block(rbl_call *call, interval_matrix x, const linear_system *s, interval_matrix b) {
    const exponents of_sides = column_exponents(call, b, s->of_rows);
    block k = new_block(call, transformed(call, s, b, of_sides));
    refine(call, s, &k);

    /* Lemma 8: x1 + (x2 + <d, e>), with the scaling undone. */
    add_ball(call, x, point_interval(k.x2), (ball_matrix){k.correction.mid, k.error});
    add_intervals(call, x, point_interval(k.x1), x);
    if (!is_bounded(call, x))
        rbl_fail(call, RBL_NOT_VERIFIED, "A is nonsingular, but the bounds of the solution overflow");
    rescale(call, x, of_sides, flipped(s->of_columns));
}

void enclose_solutions(rbl_call *call, interval_matrix x, const linear_system *s, interval_matrix b) {
    const int64_t n = x.lower.rows, width = rbl_max(LEAST_BLOCK, n / 8);
    for (int64_t first = 0; first < x.lower.cols && going(call); first += width) {
        const rbl_mark mark = rbl_mark_arena(call);
        const int64_t count = rbl_min(width, x.lower.cols - first);
        interval_matrix sides = {columns_of(b.lower, first, count), columns_of(b.upper, first, count)};
        if (!is_present(b.lower)) {
            sides.lower = new_matrix(call, n, count);
            set_identity(call, sides.lower, first);
        }
        solve_block(call, (interval_matrix){columns_of(x.lower, first, count), columns_of(x.upper, first, count)}, s,
                    sides);
        rbl_release_to(call, mark);
    }
}
