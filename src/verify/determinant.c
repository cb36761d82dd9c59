/* Encloses a determinant. Multiplying by triangular matrices with unit diagonals brings A close to a diagonal matrix D
   without changing the determinant. Lemma 13 then encloses the determinant of D + N, where N is small. */
#include "verify/typed/verify.h"

#include "arith/formats/random.h"
#include "verify/approximate/approximate.h"
#include "verify/approximate/equilibrate.h"
#include "verify/approximate/growth.h"
#include "verify/elimination.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROUNDS = 3 /* of preconditioning */ };

/* With a larger entry in a triangular factor, the products might overflow. */
static const double largest_safe_factor = 0x1p300;

/* Relative radii. Below the first two, no other scaling is tried. Above the third, interval elimination is tried. */
static const double sharp_for_points = 0x1p-52, sharp_for_intervals = 0x1p-20, wide_share = 0x1p-5;

/* The set mantissa 2^exponent. A determinant often lies outside the range of binary64. */
typedef struct {
    disc mantissa;
    int64_t exponent;
} scaled_disc;

static scaled_disc times(scaled_disc x, disc factor) {
    x.exponent += normalize_disc(&factor);
    x.mantissa = disc_product(x.mantissa, factor);
    x.exponent += normalize_disc(&x.mantissa);
    return x;
}

static scaled_disc narrower(scaled_disc x, scaled_disc y) {
    const double excess = log2(x.mantissa.radius) - log2(y.mantissa.radius) + (double)(x.exponent - y.exponent);
    return excess > 0 || !isfinite(disc_magnitude(x.mantissa)) ? y : x;
}

/* c holds X P b Y, where X and Y are unit triangular and P is a permutation. Returns det P. c may be b. */
static int precondition(rbl_call *call, two_word_matrix c, two_word_matrix b) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix lu = new_like(call, b.high), x = new_like(call, lu), y = new_like(call, lu);
    int64_t *swaps = rbl_host_temporary(call, lu.rows * sizeof *swaps);
    copy_matrix(call, lu, b.high);
    approximate(call)->factor_lu(call, lu, swaps);
    replace_zeros(call, diagonal_of(lu), 1);

    /* X is about L^-1, and Y about U^-1 diag(U). The proof needs only that both are triangular with unit diagonals,
       which keep_triangle ensures. */
    set_identity(call, x, 0);
    solve_triangular(call, x, RBL_SIDE_RIGHT, lu, RBL_FILL_LOWER, RBL_DIAG_UNIT);
    copy_matrix(call, diagonal_of(filled(call, y, 0)), diagonal_of(lu));
    solve_triangular(call, y, RBL_SIDE_LEFT, lu, RBL_FILL_UPPER, RBL_DIAG_NON_UNIT);
    if (largest(call, x) > largest_safe_factor || largest(call, y) > largest_safe_factor) {
        fill(call, x, 0, 0);
        fill(call, y, 0, 0);
    }
    keep_triangle(call, x, RBL_FILL_LOWER, RBL_DIAG_UNIT);
    keep_triangle(call, y, RBL_FILL_UPPER, RBL_DIAG_UNIT);

    const matrix xp = lu;
    const int sign = permute_columns(call, xp, x, swaps);
    const two_word_matrix half = new_two_words(call, x);
    multiply_in_two_words(call, half, one_word(xp, ABSENT), b);
    multiply_in_two_words(call, c, half, one_word(y, ABSENT));
    rbl_release_to(call, mark);
    return sign;
}

/* Lemma 13, second part: det(I + E) = exp(t), where E = N D^-1 and t is within f^3 of tr E - tr E^2 / 2. */
static disc near_identity_determinant(rbl_call *call, interval_matrix n, matrix d) {
    const interval_matrix e = new_interval_like(call, n.lower), terms = new_interval_like(call, n.lower);
    const matrix sizes = new_real_matrix(call, d.rows, d.rows);
    divide_entries(call, e, n, point_interval(transposed(d)));

    /* f^2 is the sum of |N_ij|^2 / |d_i d_j|. */
    divide_entries(call, terms, n, point_interval(d));
    multiply_entries(call, terms, terms, e);
    bound_distance(call, sizes, terms, 0, 0);
    const double f = sqrt_up(disc_magnitude(sum_of_entries(call, point_interval(sizes))));

    multiply_entries(call, terms, e, BOTH_ENDS(transposed, e));
    const disc trace = sum_of_entries(call, BOTH_ENDS(diagonal_of, e)), trace_of_square = sum_of_entries(call, terms);
    disc t = disc_sum(trace, disc_product(disc_around(-0.5, 0, 0), trace_of_square));
    t.radius = add_up(t.radius, mul_up(f, mul_up(f, f)));

    const double size = disc_magnitude(t), remainder = mul_up(mul_up(0.25, size), mul_up(size, size));
    if (!(f <= 0.5 && size <= 1))
        return disc_around(0, 0, INFINITY);
    return disc_sum(disc_sum(disc_around(1, 0, remainder), t),
                    disc_product(disc_around(0.5, 0, 0), disc_product(t, t)));
}

/* Lemma 13: returns an enclosure of `factor` times the determinant of every matrix in b. D is the diagonal of
   b.high. */
static scaled_disc near_diagonal_determinant(rbl_call *call, scaled_disc factor, two_word_matrix b) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix d = new_matrix(call, b.high.rows, 1), squares = new_real_matrix(call, d.rows, 1);
    const matrix sizes = new_like(call, b.radius);
    const interval_matrix n = new_interval_like(call, b.high);
    copy_matrix(call, d, diagonal_of(b.high));
    copy_matrix(call, n.lower, b.high);
    fill(call, diagonal_of(n.lower), 0, 0);
    add_ball(call, n, point_interval(n.lower), (ball_matrix){b.low, b.radius});
    const bool is_finite = is_bounded(call, n) && is_bounded(call, point_interval(d));

    /* First part: the product of the discs around d_j whose radii are the norms of the columns of N. */
    bound_distance(call, sizes, n, 0, 0);
    enclose_column_dots(call, (interval_matrix){.upper = squares}, sizes, sizes);
    const double *diagonal = fetch(call, d), *square = fetch(call, squares);
    scaled_disc of_discs = factor, of_centres = factor;
    for (int64_t j = 0; j < d.rows && call_is_ok(call); j++) {
        const double re = diagonal[d.view.is_real ? j : 2 * j], im = d.view.is_real ? 0 : diagonal[2 * j + 1];
        of_discs = times(of_discs, disc_around(re, im, sqrt_up(square[j])));
        of_centres = times(of_centres, disc_around(re, im, 0));
    }
    const scaled_disc of_series = times(of_centres, near_identity_determinant(call, n, d));
    rbl_release_to(call, mark);
    return is_finite ? narrower(of_series, of_discs) : (scaled_disc){disc_around(0, 0, INFINITY), 0};
}

/* Partial pivoting lets the LU factors of a few well-conditioned matrices grow exponentially, but hardly ever once the
   columns are shuffled. If the factors of a grow, this shuffles its columns. Returns the sign of the permutation. */
static int avoid_pivot_growth(rbl_call *call, ball_matrix *a) {
    const ball_matrix shuffled = {new_like(call, a->mid), is_present(a->radius) ? new_like(call, a->radius) : ABSENT};
    int64_t *swaps = rbl_host_temporary(call, a->mid.cols * sizeof *swaps);
    if (!has_pivot_growth(call, a->mid, shuffled.mid) || !call_is_ok(call))
        return 1;
    for (int64_t j = 0; j < a->mid.cols; j++)
        swaps[j] = (int64_t)(philox(0, j, 0).words[0] % (j + 1));
    const int sign = permute_columns(call, shuffled.mid, a->mid, swaps);
    permute_columns(call, shuffled.radius, a->radius, swaps);
    *a = shuffled;
    return sign;
}

/* Preconditions up to MOST_ROUNDS times. The later rounds help a point matrix that is too ill-conditioned for one LU
   factorization. */
static scaled_disc determinant_after_scaling(request *r, exponents of_rows) {
    rbl_call *call = r->call;
    const exponents of_columns = column_exponents(call, r->a, of_rows);
    ball_matrix scaled = divide_to_ball(call, new_like(call, r->a.lower), r->a, of_rows, of_columns);
    const int shuffle_sign = avoid_pivot_growth(call, &scaled);
    const two_word_matrix b = new_two_words(call, scaled.mid);
    scaled_disc factor = {disc_around(shuffle_sign, 0, 0),
                          sum_of_exponents(call, of_rows) + sum_of_exponents(call, of_columns)};
    scaled_disc best = {disc_around(0, 0, INFINITY), 0};
    for (int round = 1;; round++) {
        const int sign = precondition(call, b, round == 1 ? one_word(scaled.mid, scaled.radius) : b);
        factor = times(factor, disc_around(sign, 0, 0));
        best = narrower(best, near_diagonal_determinant(call, factor, b));
        if (best.mantissa.radius < invisible_error || is_present(r->a.upper) || round == MOST_ROUNDS ||
            !call_is_ok(call))
            return best;
        r->stages = 2;
    }
}

/* Whether the radius is at most this share of the magnitude. */
static bool is_within(scaled_disc x, double share) {
    return isfinite(disc_magnitude(x.mantissa)) && x.mantissa.radius <= share * disc_magnitude(x.mantissa);
}

static scaled_disc enclose_determinant(request *r) {
    const double enough = is_present(r->a.upper) ? sharp_for_intervals : sharp_for_points;
    scaled_disc best = {disc_around(0, 0, INFINITY), 0};
    for (equilibration way = BY_LARGEST_ENTRIES; way < EQUILIBRATIONS && !is_within(best, enough); way++) {
        const rbl_mark mark = rbl_mark_arena(r->call);
        const exponents of_rows = equilibrate_rows(r->call, r->a, way);
        if (is_present(of_rows.biased))
            best = narrower(best, determinant_after_scaling(r, of_rows));
        rbl_release_to(r->call, mark);
    }
    return best;
}

/* Multiplies the entries of the column x in pairs, scaling them so that nothing overflows. Their product is then the
   first entry of x times 2^e, and e is returned. */
static int64_t multiply_column(rbl_call *call, interval_matrix x) {
    for (int64_t exponent = 0, count = x.lower.rows;; count -= count / 2) {
        const rbl_mark mark = rbl_mark_arena(call);
        const interval_matrix factors = block_of_ends(x, 0, 0, count, 1), first = block_of_ends(x, 0, 0, count / 2, 1);
        const exponents sizes = row_exponents(call, factors);
        rescale(call, factors, NO_EXPONENTS, sizes);
        exponent += sum_of_exponents(call, sizes);
        rbl_release_to(call, mark);
        if (count == 1)
            return exponent;
        multiply_entries(call, first, first, block_of_ends(x, count - count / 2, 0, count / 2, 1));
    }
}

/* A disc overestimates a wide determinant. If interval elimination succeeds, this intersects r->x 2^exponent with the
   product of the pivots (lemma W1 of papers/wide-systems.md). Returns whether the elimination succeeded. */
static bool narrow_by_elimination(request *r, int64_t *exponent) {
    enum { PAST_OVERFLOW = 2200 }; /* any number but zero overflows if it is scaled by this power of two */
    rbl_call *call = r->call;
    const exponents of_rows = row_exponents(call, r->a), of_columns = column_exponents(call, r->a, of_rows);
    const interval_matrix pivots = eliminate(call, r->a, of_rows, of_columns).pivots;
    if (!is_present(pivots.lower))
        return false;
    const int64_t of_pivots =
        multiply_column(call, pivots) + sum_of_exponents(call, of_rows) + sum_of_exponents(call, of_columns);
    const interval_matrix product = block_of_ends(pivots, 0, 0, 1, 1);
    if (!is_bounded(call, r->x)) {
        add_intervals(call, r->x, product, point_interval(ABSENT));
        *exponent = of_pivots;
    }
    const int excess = (int)rbl_min(llabs(of_pivots - *exponent), PAST_OVERFLOW);
    rescale(call, of_pivots > *exponent ? product : r->x, new_exponents(call, &excess, 1, 1, 0), NO_EXPONENTS);
    intersect(call, r->x, product);
    *exponent = rbl_min(of_pivots, *exponent);
    return true;
}

void rbl_verify_det(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Dlo, void *Dhi,
                    int64_t *exponent, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    bind_output_vector(&r, RBL_ARGUMENT(D, 1, RBL_WRITE), 1);
    bind_integer_output(&r, "exponent", exponent, 1, 0);
    scaled_disc determinant = {disc_around(1, 0, 0), 0};
    if (place_request(&r) && n > 0)
        determinant = enclose_determinant(&r);
    send_disc(call, r.x, determinant.mantissa);
    const bool is_narrowed =
        call_is_ok(call) && !is_within(determinant, wide_share) && narrow_by_elimination(&r, &determinant.exponent);
    if (!is_narrowed && !isfinite(disc_magnitude(determinant.mantissa)))
        rbl_fail(call, RBL_NOT_VERIFIED, "the bounds of the determinant overflow");
    if (call_is_ok(call))
        *r.integers[0].values = disc_magnitude(determinant.mantissa) != 0 ? determinant.exponent : 0;
    end_request(&r);
}
