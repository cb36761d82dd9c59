/* All eigenvalues of a general matrix (lemma 7). A basis makes the matrix nearly diagonal, lemma 3 splits that into one
   block for each cluster, and each block is a smaller problem of the same kind. A block is known to about twice the
   precision of its matrix, so this sharpens a Jordan block and may split a cluster. Lemmas 4 and 5 give an answer
   where no basis does. */
#include "verify/spectrum.h"

#include "verify/approximate/balance.h"

#include <string.h>

enum { MOST_BASES = 3 /* one inside another */ };

/* How hard to try. None of it bears on the proof. */
typedef struct {
    int bases;        /* that may still be applied, one inside another */
    double tolerance; /* a width that would not show in the result */
    int *stages;
} effort;

/* A width that does not matter, against a largest entry of about 1. */
static const double negligible = 0x1p-74;

static void enclose_set(rbl_call *call, spectrum answer, matrix_set a, effort e);

static bool wants_vectors(spectrum answer) {
    return is_present(answer.vectors.lower);
}

spectrum new_spectrum(rbl_call *call, int64_t n, bool with_vectors) {
    spectrum made = {.values = rbl_host_temporary(call, n * sizeof(rectangle))};
    if (with_vectors)
        made.vectors = (interval_matrix){new_matrix(call, n, n), new_matrix(call, n, n)};
    return made;
}

/* The indices, with those of each label side by side. A label is less than n. */
static int64_t *order_by_label(rbl_call *call, const int64_t *labels, int64_t n) {
    int64_t *order = rbl_host_temporary(call, (2 * n + 1) * sizeof *order);
    if (!order)
        return NULL;
    int64_t *starts = memset(order + n, 0, (n + 1) * sizeof *order);
    for (int64_t i = 0; i < n; i++)
        starts[labels[i] + 1]++;
    for (int64_t label = 0; label < n; label++)
        starts[label + 1] += starts[label];
    for (int64_t i = 0; i < n; i++)
        order[starts[labels[i]]++] = i;
    return order;
}

static int64_t run_length(const int64_t *labels, const int64_t *order, int64_t first, int64_t n) {
    int64_t end = first + 1;
    while (end < n && labels[order[end]] == labels[order[first]])
        end++;
    return end - first;
}

/* A new matrix, with the rows and the columns of x in that order. */
static matrix reordered(rbl_call *call, matrix x, const int64_t *order) {
    if (!is_present(x))
        return ABSENT;
    const matrix z = new_like(call, x);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix half = new_like(call, x);
    pick_columns(call, half, x, order);
    pick_columns(call, transposed(z), transposed(half), order);
    rbl_release_to(call, mark);
    return z;
}

static matrix square_of(matrix x, int64_t first, int64_t k) {
    return is_present(x) ? block_of(x, first, first, k, k) : ABSENT;
}

/* Entry i of the list holds shifts[i] plus diagonal entry i of every matrix in a. */
static void enclose_diagonal(rbl_call *call, rectangle *values, matrix_set a, matrix shifts) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix ends = {new_matrix(call, a.ends.lower.rows, 1), new_matrix(call, a.ends.lower.rows, 1)};
    add_ball(call, ends, BOTH_ENDS(diagonal_of, a.ends), (ball_matrix){ABSENT, diagonal_of(a.radius)});
    add_intervals(call, ends, ends, point_interval(shifts));
    fetch_rectangles(call, values, ends);
    rbl_release_to(call, mark);
}

/* Lemma 6. It gives no vectors. */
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

/* The mean of a tight cluster. Taking it out leaves the precision for what tells the members apart. */
static double complex choose_shift(const double complex *centres, int64_t k) {
    double complex offset = 0;
    for (int64_t i = 0; i < k; i++) {
        if (!(cabs(centres[i] - centres[0]) <= cabs(centres[0]) / 2))
            return 0;
        offset += (centres[i] - centres[0]) / (double)k;
    }
    return isfinite(cabs(centres[0] + offset)) ? centres[0] + offset : 0;
}

/* Lemma 7: the answer for one block diag(centres) + f. Its vectors multiply the basis that `cluster` already has. */
static void enclose_cluster(rbl_call *call, spectrum cluster, ball_matrix f, matrix centres, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t k = centres.rows;
    const double complex *d = (const double complex *)fetch(call, centres), mean = d ? choose_shift(d, k) : 0;
    const double shift[2] = {creal(mean), cimag(mean)};
    const interval_matrix block = new_interval_like(call, f.mid), offsets = new_interval_like(call, centres);
    fill(call, offsets.upper, -shift[0], -shift[1]);
    add_intervals(call, offsets, point_interval(centres), point_interval(offsets.upper));
    copy_to_both_ends(call, block, f.mid);
    add_intervals(call, BOTH_ENDS(diagonal_of, block), BOTH_ENDS(diagonal_of, block), offsets);

    const spectrum inner = {cluster.values, wants_vectors(cluster) ? new_interval_like(call, f.mid) : cluster.vectors};
    e.tolerance = fmax(e.tolerance, 0x1p-53 * cabs(mean));
    *e.stages = 2;
    if (is_bounded(call, block) && is_bounded(call, point_interval(f.radius)))
        enclose_set(call, inner, (matrix_set){block, f.radius}, e);
    else
        rbl_fail(call, RBL_NOT_VERIFIED, "a cluster's block overflows");
    if (call_is_ok(call)) {
        shift_rectangles(cluster.values, k, shift);
        merge_rectangles(cluster.values, k);
    }

    /* A cluster that stays whole keeps its basis, which is the better conditioned. */
    if (wants_vectors(cluster) && call_is_ok(call) && count_meeting(cluster.values, k, cluster.values[0]) < k) {
        const ball_matrix outer = new_ball_like(call, cluster.vectors.lower), factor = new_ball_like(call, f.mid);
        const ball_matrix product = new_ball_like(call, outer.mid);
        to_ball(call, outer, cluster.vectors);
        to_ball(call, factor, inner.vectors);
        multiply_balls(call, product, outer, factor);
        add_ball(call, cluster.vectors, point_interval(ABSENT), product);
    }
    rbl_release_to(call, mark);
}

/* v holds W (I + X), with its columns in that order. */
static void enclose_bases(rbl_call *call, interval_matrix v, const approximate_basis *basis, ball_matrix f, matrix s,
                          const int64_t *order) {
    const rbl_mark mark = rbl_mark_arena(call);
    const ball_matrix x = new_ball_like(call, f.mid);
    enclose_corrections(call, x, s, basis->clusters, f, basis->centres);
    const matrix w = complex_form(call, basis);
    const ball_matrix wx = new_ball_like(call, f.mid);
    multiply_balls(call, wx, (ball_matrix){w, ABSENT}, x);
    add_ball(call, v, point_interval(ABSENT), wx);
    const interval_matrix sum = {x.mid, wx.mid}; /* no longer needed as such */
    add_intervals(call, sum, v, point_interval(w));
    pick_columns(call, v.lower, sum.lower, order);
    pick_columns(call, v.upper, sum.upper, order);
    rbl_release_to(call, mark);
}

/* Whether the terms of second order would show in an eigenvalue. They do if the basis is ill-conditioned. */
static bool is_loose(rbl_call *call, matrix s, ball_matrix f, matrix centres, double tolerance) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix allowed = filled(call, new_real_matrix(call, centres.rows, 1), tolerance);
    bound_magnitude(call, allowed, 0x1p-54, centres, allowed);
    bound_magnitude(call, allowed, 4, diagonal_of(f.radius), allowed);
    const bool shows = largest_ratio(call, diagonal_of(s), allowed) > 1;
    rbl_release_to(call, mark);
    return shows;
}

/* Returns whether the basis gave an answer. */
static bool enclose_in_basis(rbl_call *call, spectrum answer, ball_matrix a, approximate_basis *basis, effort e) {
    const int64_t n = a.mid.rows;
    ball_matrix f = {new_matrix(call, n, n), new_real_matrix(call, n, n)};
    if (!enclose_similar_matrix(call, f, a, basis))
        return false;
    const matrix s = new_like(call, f.radius), centres = new_like(call, basis->centres);
    separate_clusters(call, s, basis->clusters, f, basis->centres);

    /* If f is known far better than it is small, the whole matrix can go on as one block. */
    const bool is_narrow = largest(call, f.radius) < 0x1p-10 * largest(call, f.mid);
    if (is_narrow && e.bases > 0 && is_loose(call, s, f, basis->centres, e.tolerance) && call_is_ok(call)) {
        memset(basis->clusters, 0, n * sizeof *basis->clusters);
        fill(call, s, 0, 0);
    }
    const int64_t *order = order_by_label(call, basis->clusters, n);
    if (wants_vectors(answer))
        enclose_bases(call, answer.vectors, basis, f, s, order);

    /* Lemma 3: the block of a cluster is within S of that of diag(centres) + F. */
    bound_magnitude(call, f.radius, 1, s, f.radius);
    pick_columns(call, transposed(centres), transposed(basis->centres), order);
    bool is_in_order = true;
    for (int64_t i = 0; i < n && call_is_ok(call); i++)
        is_in_order &= order[i] == i;
    if (!is_in_order)
        f = (ball_matrix){reordered(call, f.mid, order), reordered(call, f.radius, order)};
    enclose_diagonal(call, answer.values, (matrix_set){point_interval(f.mid), f.radius}, centres);
    for (int64_t first = 0, k; first < n && call_is_ok(call); first += k) {
        k = run_length(basis->clusters, order, first, n);
        const spectrum cluster = {answer.values + first,
                                  {columns_of(answer.vectors.lower, first, k), columns_of(answer.vectors.upper, first, k)}};
        if (k == n && !is_narrow)
            e.bases = 0;
        if (k > 1)
            enclose_cluster(call, cluster, (ball_matrix){square_of(f.mid, first, k), square_of(f.radius, first, k)},
                            block_of(centres, first, 0, k, 1), e);
    }
    return survive_failed_proof(call) && (!wants_vectors(answer) || is_bounded(call, answer.vectors));
}

static int64_t count_clustered(const rectangle *values, int64_t n) {
    int64_t count = 0;
    for (int64_t i = 0; i < n; i++)
        count += count_meeting(values, n, values[i]) > 1;
    return count;
}

/* Whether some eigenvalue is neither told apart from the others, nor enclosed as closely as can be. */
static bool is_blurred(const rectangle *values, int64_t n, double tolerance) {
    for (const rectangle *x = values; x < values + n; x++) {
        const double size = fmax(fmin(fabs(x->lower[0]), fabs(x->upper[0])), fmin(fabs(x->lower[1]), fabs(x->upper[1])));
        if (longer_side(*x) > tolerance + 0x1p-51 * size && count_meeting(values, n, *x) > 1)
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

/* Each answer tightens the other, and the narrower stays. A block Schur basis may lose a little, since its vectors are
   far from parallel even in a Jordan block. Returns the condition of the basis. */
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
            if (wants_vectors(best)) {
                copy_matrix(call, best.vectors.lower, other.vectors.lower);
                copy_matrix(call, best.vectors.upper, other.vectors.upper);
            }
        }
    }
    rbl_release_to(call, mark);
    return basis.condition;
}

/* It starts from one cluster, whose basis is the identity. `known` is null, or another list of the eigenvalues. */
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
    const double condition = e.bases > 0 && longer_side(all) > e.tolerance ? try_basis(call, answer, a, false, known, e) : 1;
    const bool has_poor_basis = wants_vectors(answer) && condition > 0x1p16 && count_clustered(answer.values, n) > 0;
    if (!has_poor_basis && !is_blurred(answer.values, n, e.tolerance))
        return;
    *e.stages = 2;
    if (e.bases > 0)
        try_basis(call, answer, a, true, known, e);
    if (is_blurred(answer.values, n, e.tolerance)) {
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
static int64_t survey(rbl_call *call, int64_t *labels, int *shifts, int *overall, matrix_set a) {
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

static void enclose_set(rbl_call *call, spectrum answer, matrix_set a, effort e) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.ends.lower.rows;
    int64_t *labels = rbl_host_temporary(call, n * sizeof *labels);
    int *shifts = rbl_host_temporary(call, n * sizeof *shifts), overall = 0;
    const bool is_reducible = survey(call, labels, shifts, &overall, a) > 1 || n == 1;
    if (is_reducible)
        enclose_components(call, answer.values, a, labels, e);
    if (n == 1 && wants_vectors(answer)) {
        fill(call, answer.vectors.lower, 1, 0);
        fill(call, answer.vectors.upper, 1, 0);
    } else if (!is_reducible || wants_vectors(answer)) {
        /* The vectors of a reducible matrix need the whole of it, but its blocks give the sharper values. */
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
