/* Least squares and minimum-norm solutions. Both come from the system w + H x = b, H^H w = c, where H has more rows
   than columns. If c = 0, then x is the least-squares solution of H x = b. If b = 0, then w is the minimum-norm
   solution of H^H w = c. This file encloses either one without forming that system. The lemmas and the letters are
   those of papers/least-squares.md. */
#include "verify/least_squares.h"

#include "verify/approximate/approximate.h"

#include <math.h>

enum { MOST_REFINEMENTS = 60, LEAST_BLOCK = 4, MOST_BLOCK = 128 /* right-hand sides */ };

static const double useful_epsilon = 0.125; /* with this epsilon, refinement still converges quickly */

/* Refinement takes an entry to be at least the first number times the largest of its column. It stops when the error
   of the scaled solution is below the second number, or when a round no longer divides it by the third. */
static const double least_sharp_share = 0x1p-40, negligible_error = 0x1p-200, least_progress = 1.25;

typedef struct {
    bool wants_w;  /* true for the minimum-norm problem */
    ball_matrix a; /* <H, rho_A>, scaled */
    exponents of_columns;

    /* Each column of H twice, followed by the high and the low word of each w. With this layout each residual is a
       single product, which can be rounded once (lemma L2). */
    matrix pairs;

    matrix s;                     /* S */
    ball_matrix basis;            /* <P, rho_P>, which holds A S */
    double epsilon, sigma, kappa; /* of lemma L1 */

    /* The factors in the bounds of lemma L3, where T is S if x is wanted and P if w is. The first two are the norms of
       the rows of T and of rho_P. The gains are |S P^H| and |T S^H|, and are formed only for interval data. */
    matrix row_norms, radius_row_norms, gain_of_r1, gain_of_r2;
} tall_system;

/* Lemma L1: bounds how far A S is from having orthonormal columns. Returns whether that proves full rank. */
static bool measure_basis(rbl_call *call, tall_system *system) {
    const double f = bound_gram_norm(call, system->basis.mid, 1);
    const double least = f < 1 ? sub_down(sqrt_down(sub_down(1, f)), system->epsilon) : 0;
    if (!(least > 0))
        return false;
    const double reciprocal = div_up(1, least);
    system->sigma = sqrt_up(add_up(1, f));
    system->kappa = add_up(mul_up(reciprocal, reciprocal), -1);
    return isfinite(system->kappa);
}

/* S is about the inverse of the triangle of H's QR factorization. */
static void find_preconditioner(rbl_call *call, const tall_system *system) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix factors = system->basis.mid, triangle = block_of(factors, 0, 0, factors.cols, factors.cols);
    copy_matrix(call, factors, system->a.mid);
    approximate(call)->factor_qr(call, factors, new_matrix(call, factors.cols, 1));
    fix_zero_pivots(call, triangle);
    set_identity(call, system->s, 0);
    solve_triangular(call, system->s, RBL_SIDE_LEFT, triangle, RBL_FILL_UPPER, RBL_DIAG_NON_UNIT);
    rbl_release_to(call, mark);
}

/* Encloses A S. The second stage rounds H S once, so that rho_P then comes almost entirely from the radius of A. */
static void enclose_basis(rbl_call *call, tall_system *system, int stage) {
    const ball_matrix basis = system->basis;
    if (stage == 1) {
        multiply_balls(call, basis, system->a, (ball_matrix){system->s, ABSENT});
    } else {
        const rbl_mark mark = rbl_mark_arena(call);
        const two_word_matrix product = {basis.mid, new_like(call, basis.mid), basis.radius};
        multiply_in_two_words(call, product, one_word(system->a.mid, system->a.radius), one_word(system->s, ABSENT));
        bound_magnitude(call, basis.radius, 1, product.low, basis.radius);
        rbl_release_to(call, mark);
    }
    system->epsilon = bound_norm(call, (ball_matrix){basis.radius, ABSENT});
}

/* Fails the call if the rank is not proved. Returns the number of stages that were tried. */
static int prove_full_rank(rbl_call *call, tall_system *system, bool has_intervals) {
    int stage = 0;
    find_preconditioner(call, system);
    const bool has_preconditioner = is_bounded(call, point_interval(system->s));
    while (has_preconditioner && stage < 2 && !(stage == 1 && system->epsilon <= useful_epsilon))
        enclose_basis(call, system, ++stage);
    if (!has_preconditioner || !measure_basis(call, system))
        rbl_fail(call, RBL_NOT_VERIFIED, "%s",
                 has_intervals
                     ? "A holds a matrix without full rank, or is too wide or ill-conditioned to prove otherwise"
                     : "A does not have full rank, or is too ill-conditioned to prove otherwise");
    return stage == 2 ? 2 : 1;
}

/* H is A or its adjoint, whichever is tall. Only its columns are scaled, since scaling rows changes the solution. */
static tall_system scaled_system(rbl_call *call, interval_matrix a, int64_t block_width) {
    tall_system system = {.wants_w = a.lower.rows < a.lower.cols};
    a = system.wants_w ? BOTH_ENDS(transposed, a) : a;
    const int64_t m = a.lower.rows, n = a.lower.cols;
    system.of_columns = column_exponents(call, a, NO_EXPONENTS);
    system.pairs = new_matrix(call, m, 2 * (n + block_width));
    const matrix h = alternate_columns(columns_of(system.pairs, 0, 2 * n), 0);
    system.a = divide_to_ball(call, h, a, NO_EXPONENTS, system.of_columns);
    if (system.wants_w && !h.view.is_real)
        copy_matrix(call, h, transposed(adjoint(h)));
    copy_matrix(call, alternate_columns(columns_of(system.pairs, 0, 2 * n), 1), h);
    system.s = new_matrix(call, n, n);
    system.basis = new_ball_like(call, h);
    return system;
}

/* A new matrix that is at least |x y^H|. */
static matrix bound_gain(rbl_call *call, matrix x, matrix y) {
    const matrix gain = new_real_matrix(call, x.rows, y.rows);
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix product = {new_matrix(call, x.rows, y.rows), new_matrix(call, x.rows, y.rows)};
    enclose_product(call, product, x, adjoint(y));
    bound_distance(call, gain, product, 0, 0);
    rbl_release_to(call, mark);
    return gain;
}

static matrix bound_row_norms(rbl_call *call, matrix x) {
    const matrix norms = new_real_matrix(call, x.rows, 1);
    bound_column_norms(call, transposed(norms), (ball_matrix){transposed(x), ABSENT});
    return norms;
}

/* Each gain costs a matrix product. That pays only where the radii of the data decide the width of the result. */
static void prepare_error_bounds(rbl_call *call, tall_system *system, bool b_has_intervals) {
    const matrix t = system->wants_w ? system->basis.mid : system->s;
    const bool is_wide = b_has_intervals || is_present(system->a.radius);
    system->row_norms = bound_row_norms(call, t);
    if (system->wants_w)
        system->radius_row_norms = bound_row_norms(call, system->basis.radius);
    if (is_wide && !system->wants_w)
        system->gain_of_r1 = bound_gain(call, t, system->basis.mid);
    if (is_wide)
        system->gain_of_r2 = bound_gain(call, t, system->s);
}

/* One of the unknowns x and w, with the equation that has the same number of rows: H^H w = c for x, and w + H x = b for
   w. */
typedef struct {
    matrix high, low;     /* the approximation */
    ball_matrix side;     /* c for x, and b for w */
    ball_matrix residual; /* <r2, q2> for x, and <r1, q1> for w */
    ball_matrix step;     /* holds S d for x, and r1 - P d for w */
    interval_matrix ends; /* scratch */
    matrix sizes;         /* real scratch */
} unknown;

/* Some right-hand sides, and their solutions so far. */
typedef struct {
    unknown x, w;
    /* The system's `pairs` times this matrix is H x + w. It has the two words of x in alternate rows, and below them
       the ones that select the words of w. */
    matrix multipliers;
    matrix w_pairs;
    ball_matrix d;
    matrix error;        /* e */
    matrix nu, previous; /* nu of lemma L3 for each column, in this round and the one before */
} block;

/* Lemma L2: <r1, q1> holds b - w - A x, and <r2, q2> holds c - A^H w, for every A, b and c. */
static void enclose_residuals(rbl_call *call, const tall_system *system, const block *work) {
    const unknown *x = &work->x, *w = &work->w;
    enclose_residual(call, w->ends, w->side.mid, columns_of(system->pairs, 0, work->multipliers.rows),
                     work->multipliers);
    enclose_residual(call, x->ends, x->side.mid,
                     adjoint(stacked_column_pairs(columns_of(system->pairs, 0, 2 * x->high.rows))),
                     stacked_column_pairs(work->w_pairs));
    for (int is_w = 0; is_w < 2; is_w++) {
        const unknown *own = is_w ? w : x, *other = is_w ? x : w;
        to_ball(call, own->residual, own->ends);
        bound_magnitude(call, own->residual.radius, 1, own->side.radius, own->residual.radius);
        if (!is_present(system->a.radius))
            continue;
        bound_magnitude(call, other->sizes, 1, other->high, ABSENT);
        bound_magnitude(call, other->sizes, 1, other->low, other->sizes);
        add_product_up(call, own->residual.radius, is_w ? system->a.radius : transposed(system->a.radius),
                       other->sizes);
    }
}

/* Lemma L3: <d, s> holds P^H r1 - S^H r2, and each unknown's step follows from d. */
static void enclose_steps(rbl_call *call, const tall_system *system, const block *work, matrix r1, matrix r2) {
    enclose_product(call, work->x.ends, adjoint(system->basis.mid), r1);
    add_product(call, work->x.ends, -1, adjoint(system->s), r2);
    to_ball(call, work->d, work->x.ends);
    enclose_product(call, work->x.ends, system->s, work->d.mid);
    to_ball(call, work->x.step, work->x.ends);
    copy_to_both_ends(call, work->w.ends, r1);
    add_product(call, work->w.ends, -1, system->basis.mid, work->d.mid);
    to_ball(call, work->w.step, work->w.ends);
}

static matrix new_column_norms(rbl_call *call, matrix mid, matrix radius) {
    const matrix norms = new_real_matrix(call, 1, mid.cols);
    bound_column_norms(call, norms, (ball_matrix){mid, radius});
    return norms;
}

/* Lemma L3: the wanted unknown is within e of its approximation plus the midpoint of its step. */
static void bound_error(rbl_call *call, const tall_system *system, const block *work) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix q1 = work->w.residual.radius, q2 = work->x.residual.radius, e = work->error;
    const matrix phi = new_column_norms(call, work->d.radius, ABSENT);
    bound_magnitude(call, phi, system->epsilon, new_column_norms(call, work->w.residual.mid, q1), phi);
    add_magnitude_product_up(call, filled(call, work->x.sizes, 0), 1, transposed(system->s), q2);
    const matrix psi1 = new_column_norms(call, q1, ABSENT), psi2 = new_column_norms(call, work->x.sizes, ABSENT);
    bound_magnitude(call, psi1, system->sigma, psi1, ABSENT);
    bound_magnitude(call, work->nu, 1, new_column_norms(call, work->d.mid, ABSENT), phi);
    bound_magnitude(call, work->nu, 1, psi1, work->nu);
    bound_magnitude(call, work->nu, 1, psi2, work->nu);

    /* Each residual's radius reaches e through its gain if there is one, and otherwise by its norm. */
    const matrix by_norm = phi;
    bound_magnitude(call, by_norm, system->kappa, work->nu, phi);
    bound_magnitude(call, by_norm, 1, is_present(system->gain_of_r1) ? ABSENT : psi1, by_norm);
    bound_magnitude(call, by_norm, 1, is_present(system->gain_of_r2) ? ABSENT : psi2, by_norm);
    add_outer_product_up(call, e, (system->wants_w ? work->w : work->x).step.radius, system->row_norms, by_norm);
    add_product_up(call, e, system->gain_of_r1, q1);
    add_product_up(call, e, system->gain_of_r2, q2);
    if (system->wants_w) {
        bound_magnitude(call, e, 1, q1, e);
        bound_magnitude(call, by_norm, system->kappa, work->nu, work->nu);
        add_outer_product_up(call, e, e, system->radius_row_norms, by_norm);
    }
    rbl_release_to(call, mark);
}

/* Whether another round would narrow the result. Every round ends with a proved bound, so this decides only width and
   time. Entries that are zero, or tiny beside the largest, need not be sharp. */
static bool is_worth_refining(rbl_call *call, const unknown *wanted, const block *work) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix floors = new_like(call, work->nu);
    bound_column_maxima(call, floors, wanted->high, ABSENT);
    bound_magnitude(call, floors, least_sharp_share, floors, ABSENT);
    bool is_loose = false;
    for (int part = 0; part < 2 && is_present(part_of(wanted->high, part)); part++) {
        bound_magnitude(call, wanted->sizes, 1, part_of(wanted->high, part), floors);
        is_loose = is_loose || largest_ratio(call, work->error, wanted->sizes) > invisible_error;
    }
    rbl_release_to(call, mark);
    return is_loose && largest(call, work->error) > negligible_error &&
           largest_ratio(call, work->previous, work->nu) > least_progress && call_is_ok(call);
}

static void refine(rbl_call *call, const tall_system *system, const block *work) {
    enclose_steps(call, system, work, work->w.side.mid, work->x.side.mid);
    fill(call, work->nu, INFINITY, 0);
    int iteration = 0;
    do {
        add_to_two_words(call, work->x.high, work->x.low, work->x.step.mid);
        add_to_two_words(call, work->w.high, work->w.low, work->w.step.mid);
        copy_matrix(call, work->previous, work->nu);
        enclose_residuals(call, system, work);
        enclose_steps(call, system, work, work->w.residual.mid, work->x.residual.mid);
        bound_error(call, system, work);
    } while (++iteration < MOST_REFINEMENTS && is_worth_refining(call, system->wants_w ? &work->w : &work->x, work));
}

/* An absent right-hand side is zero. */
static unknown new_unknown(rbl_call *call, matrix high, matrix low, ball_matrix side) {
    return (unknown){filled(call, high, 0),
                     filled(call, low, 0),
                     is_present(side.mid) ? side : (ball_matrix){filled(call, new_like(call, high), 0), ABSENT},
                     .residual = new_ball_like(call, high),
                     .step = new_ball_like(call, high),
                     .ends = new_interval_like(call, high),
                     .sizes = new_real_matrix(call, high.rows, high.cols)};
}

static block new_block(rbl_call *call, const tall_system *system, ball_matrix side) {
    const int64_t m = system->a.mid.rows, n = system->a.mid.cols, count = side.mid.cols;
    const matrix multipliers = new_matrix(call, 2 * (n + count), count);
    const matrix x_pairs = block_of(multipliers, 0, 0, 2 * n, count),
                 w_pairs = columns_of(system->pairs, 2 * n, 2 * count);
    for (int word = 0; word < 2; word++)
        set_identity(call, alternate_rows(block_of(multipliers, 2 * n, 0, 2 * count, count), word), 0);
    const ball_matrix zero = {ABSENT, ABSENT};
    return (block){
        new_unknown(call, alternate_rows(x_pairs, 0), alternate_rows(x_pairs, 1), system->wants_w ? side : zero),
        new_unknown(call, alternate_columns(w_pairs, 0), alternate_columns(w_pairs, 1), system->wants_w ? zero : side),
        multipliers,
        w_pairs,
        .d = new_ball_like(call, columns_of(system->s, 0, count)),
        .error = new_real_matrix(call, system->wants_w ? m : n, count),
        .nu = new_real_matrix(call, 1, count),
        .previous = new_real_matrix(call, 1, count)};
}

static void solve_block(rbl_call *call, interval_matrix x, const tall_system *system, interval_matrix b) {
    const exponents of_h = flipped(system->of_columns), of_equations = system->wants_w ? of_h : NO_EXPONENTS;
    const exponents of_sides = column_exponents(call, b, of_equations);
    const block work =
        new_block(call, system, divide_to_ball(call, new_like(call, b.lower), b, of_equations, of_sides));
    refine(call, system, &work);

    const unknown *wanted = system->wants_w ? &work.w : &work.x;
    add_ball(call, x, point_interval(wanted->low), (ball_matrix){wanted->step.mid, work.error});
    add_intervals(call, x, point_interval(wanted->high), x);
    if (!is_bounded(call, x))
        rbl_fail(call, RBL_NOT_VERIFIED, "A has full rank, but the bounds of the solution overflow");
    rescale(call, x, of_sides, system->wants_w ? NO_EXPONENTS : of_h);
}

int enclose_least_squares(rbl_call *call, interval_matrix x, interval_matrix a, interval_matrix b) {
    /* A block of right-hand sides needs about ten arrays of its own size. This width keeps them to about the size of
       A. */
    const int64_t sides = is_present(x.lower) ? x.lower.cols : 0, rank = rbl_min(a.lower.rows, a.lower.cols);
    const int64_t width = rbl_min(sides, rbl_max(LEAST_BLOCK, rbl_min(rank / 4, MOST_BLOCK)));
    tall_system system = scaled_system(call, a, width);
    const int stages = prove_full_rank(call, &system, is_present(a.upper));
    prepare_error_bounds(call, &system, is_present(b.upper));
    for (int64_t first = 0; first < sides && call_is_ok(call); first += width) {
        const rbl_mark mark = rbl_mark_arena(call);
        const int64_t count = rbl_min(width, sides - first);
        solve_block(call, block_of_ends(x, 0, first, x.lower.rows, count), &system,
                    block_of_ends(b, 0, first, b.lower.rows, count));
        rbl_release_to(call, mark);
    }
    return stages;
}
