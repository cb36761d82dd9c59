/* Encloses all eigenvalues of a general matrix, by combining the methods that lemma 7 allows. It splits a reducible
   matrix into blocks, balances each, and tries a basis of eigenvectors and then a block Schur basis. Where no basis
   works, lemmas 4 and 5 still give one rectangle for all eigenvalues. */
#include "verify/spectrum.h"

#include "verify/approximate/balance.h"
#include "verify/diagonal_blocks.h"

#include <string.h>

enum { MOST_BASES = 3 /* of a matrix, of a cluster's block, and of a block within that */ };

/* A width this small does not matter, for a matrix whose largest entry is about 1. */
static const double negligible = 0x1p-74;

/* A rectangle of this relative width is only a few ulps wide. */
static const double sharp_share = 0x1p-51;

/* Eigenvectors with a larger condition number make a poor basis for a cluster. */
static const double poor_condition = 0x1p16;

spectrum new_spectrum(rbl_call *call, int64_t n, bool with_vectors) {
    spectrum made = {.values = rbl_host_temporary(call, n * sizeof(rectangle))};
    if (with_vectors)
        made.vectors = (interval_matrix){new_matrix(call, n, n), new_matrix(call, n, n)};
    return made;
}

/* Lemma 6: encloses the eigenvalues of each irreducible block on its own. This gives no vectors. */
static void enclose_components(rbl_call *call, rectangle *values, matrix_set a, const int64_t *labels, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.ends.lower.rows, *order = order_by_label(call, labels, n);
    a = (matrix_set){{reordered(call, a.ends.lower, order), reordered(call, a.ends.upper, order)},
                     reordered(call, a.radius, order)};
    enclose_diagonal(call, values, a, ABSENT);
    for (int64_t first = 0, k; first < n && call_is_ok(call); first += k) {
        k = run_length(labels, order, first, n);
        const matrix_set block = {{square_of(a.ends.lower, first, k), square_of(a.ends.upper, first, k)},
                                  square_of(a.radius, first, k)};
        if (k > 1)
            enclose_set(call, (spectrum){.values = values + first}, block, e);
    }
    rbl_release_to(call, mark);
}

static int64_t count_clustered(const rectangle *values, int64_t n) {
    int64_t count = 0;
    for (int64_t i = 0; i < n; i++)
        count += count_meeting(values, n, values[i]) > 1;
    return count;
}

/* Whether some eigenvalue's rectangle both overlaps another and is wider than rounding errors explain. */
static bool has_wide_cluster(const rectangle *values, int64_t n, double tolerance) {
    for (const rectangle *x = values; x < values + n; x++) {
        const double size =
            fmax(fmin(fabs(x->lower[0]), fabs(x->upper[0])), fmin(fabs(x->lower[1]), fabs(x->upper[1])));
        if (longer_side(*x) > tolerance + sharp_share * size && count_meeting(values, n, *x) > 1)
            return true;
    }
    return false;
}

static double bits_of_width(const rectangle *values, int64_t n, double tolerance) {
    double bits = 0;
    for (int64_t i = 0; i < n; i++)
        bits += log2(longer_side(values[i]) + tolerance);
    return bits;
}

/* Encloses the eigenvalues again, in a basis of eigenvectors or a block Schur basis. The new enclosures and those in
   `best` are used to tighten each other, and `best` keeps the narrower set. If vectors are wanted, a block Schur basis
   wins even when it is a little wider, since its vectors are far from parallel even in a Jordan block. Returns the
   condition number of the basis. */
static double try_basis(rbl_call *call, spectrum best, ball_matrix a, bool is_schur, const rectangle *known, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.mid.rows;
    const spectrum other = new_spectrum(call, n, wants_vectors(best));
    approximate_basis basis = is_schur ? block_schur_basis(call, a) : eigenvector_basis(call, a);
    e.bases = is_schur ? (int)rbl_min(e.bases - 1, 1) : e.bases - 1;
    if (is_present(basis.w) && enclose_in_basis(call, other, a, &basis, e)) {
        tighten_rectangles(other.values, n, known, n);
        tighten_rectangles(other.values, n, best.values, n);
        tighten_rectangles(best.values, n, other.values, n);
        const double allowance = is_schur && wants_vectors(best) ? 2 * (double)count_clustered(best.values, n) : 0;
        if (bits_of_width(other.values, n, e.tolerance) < bits_of_width(best.values, n, e.tolerance) + allowance) {
            memcpy(best.values, other.values, n * sizeof *best.values);
            if (wants_vectors(best))
                copy_interval(call, best.vectors, other.vectors);
        }
    }
    rbl_release_to(call, mark);
    return basis.condition;
}

/* The first answer is a single cluster with the identity as its basis, and each further step can only replace it by a
   better one. `known` is null, or another list of rectangles that hold the eigenvalues. */
static void enclose_balanced(rbl_call *call, spectrum answer, ball_matrix a, const rectangle *known, effort e) {
    const int64_t n = a.mid.rows;
    rectangle all = gershgorin_rectangle(call, a);
    if (!call_is_ok(call))
        return;
    tighten_rectangles(&all, 1, known, n);
    for (int64_t i = 0; i < n; i++)
        answer.values[i] = all;
    if (wants_vectors(answer)) {
        set_identity(call, answer.vectors.lower, 0);
        set_identity(call, answer.vectors.upper, 0);
    }
    const double condition =
        e.bases > 0 && longer_side(all) > e.tolerance ? try_basis(call, answer, a, false, known, e) : 1;
    const bool has_poor_basis =
        wants_vectors(answer) && condition > poor_condition && count_clustered(answer.values, n) > 0;
    if (!has_poor_basis && !has_wide_cluster(answer.values, n, e.tolerance))
        return;
    *e.stages = 2;
    if (e.bases > 0)
        try_basis(call, answer, a, true, known, e);
    if (has_wide_cluster(answer.values, n, e.tolerance)) {
        all = bendixson_rectangle(call, a);
        tighten_rectangles(answer.values, n, &all, 1);
    }
}

/* Lemma 7: a new ball that holds 2^-overall S^-1 A S, where S = diag(2^shifts). */
static ball_matrix balanced(rbl_call *call, matrix_set a, const int *shifts, int overall) {
    const int64_t n = a.ends.lower.rows;
    const exponents of_rows = new_exponents(call, shifts, n, 1, overall);
    ball_matrix scaled = divide_to_ball(call, new_like(call, a.ends.lower), a.ends, of_rows,
                                        flipped(new_exponents(call, shifts, n, -1, 0)));
    if (is_present(a.radius)) {
        const matrix radius = new_like(call, a.radius);
        copy_matrix(call, radius, a.radius);
        rescale(call, (interval_matrix){.upper = radius}, flipped(new_exponents(call, shifts, n, 1, 0)), of_rows);
        bound_magnitude(call, radius, 1, scaled.radius, radius);
        scaled.radius = radius;
    }
    return scaled;
}

/* v becomes S v, with the largest end of each column brought to between 1 and 2. */
static void unbalance_vectors(rbl_call *call, interval_matrix v, const int *shifts) {
    const int64_t n = v.lower.rows;
    rescale(call, v, new_exponents(call, shifts, n, 1, 0),
            column_exponents(call, v, new_exponents(call, shifts, n, -1, 0)));
}

/* Finds the irreducible blocks and the balancing shifts, and returns the number of blocks. */
static int64_t find_blocks_and_shifts(rbl_call *call, int64_t *labels, int *shifts, int *overall, matrix_set a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.ends.lower.rows;
    const matrix sizes = new_real_matrix(call, n, n);
    measure_widths(call, ABSENT, sizes, a.ends);
    bound_magnitude(call, sizes, 1, a.radius, sizes);
    double *on_host = fetch(call, sizes);
    const int64_t count = label_components(call, labels, on_host, n);
    *overall = choose_balance(call, shifts, on_host, n, labels, count);
    rbl_release_to(call, mark);
    return count;
}

void enclose_set(rbl_call *call, spectrum answer, matrix_set a, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.ends.lower.rows;
    int64_t *labels = rbl_host_temporary(call, n * sizeof *labels);
    int *shifts = rbl_host_temporary(call, n * sizeof *shifts), overall = 0;
    const bool is_reducible = find_blocks_and_shifts(call, labels, shifts, &overall, a) > 1 || n == 1;
    if (is_reducible)
        enclose_components(call, answer.values, a, labels, e);
    if (n == 1 && wants_vectors(answer)) {
        fill(call, answer.vectors.lower, 1, 0);
        fill(call, answer.vectors.upper, 1, 0);
    } else if (!is_reducible || wants_vectors(answer)) {
        /* The vectors of a reducible matrix depend on all of its entries. But its blocks gave sharper eigenvalues, so
           those are kept to tighten the new ones. */
        rectangle *of_blocks = is_reducible ? rbl_host_temporary(call, 2 * n * sizeof *of_blocks) : NULL;
        if (of_blocks) {
            memcpy(of_blocks, answer.values, n * sizeof *of_blocks);
            memcpy(of_blocks + n, answer.values, n * sizeof *of_blocks);
            scale_rectangles(of_blocks + n, n, -overall);
        }
        e.tolerance = fmax(negligible, ldexp(e.tolerance, -overall));
        enclose_balanced(call, answer, balanced(call, a, shifts, overall), of_blocks ? of_blocks + n : NULL, e);
        if (call_is_ok(call)) {
            scale_rectangles(answer.values, n, overall);
            tighten_rectangles(answer.values, n, of_blocks, n);
        }
        if (wants_vectors(answer))
            unbalance_vectors(call, answer.vectors, shifts);
    }
    rbl_release_to(call, mark);
}

int enclose_spectrum(rbl_call *call, spectrum answer, interval_matrix a) {
    int stages = 1;
    enclose_set(call, answer, (matrix_set){a, ABSENT}, (effort){MOST_BASES, 0, &stages});
    return stages;
}
