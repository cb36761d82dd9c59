/* Computes approximate eigenvectors or block Schur vectors, and puts them in the form that the proofs rely on. */
#include "verify/approximate/basis.h"

#include "verify/approximate/approximate.h"

#include <math.h>
#include <string.h>

/* An eigenvalue is almost as near as the nearest if its distance is at most this many times as large. */
static const double ring_ratio = 1.5;

/* About the error of LAPACK's Schur form, for a matrix whose largest entry is about 1. */
static const double schur_error = 0x1p-49;

void merge_clusters(int64_t *clusters, int64_t n, int64_t i, int64_t j) {
    const int64_t kept = clusters[i], lost = clusters[j];
    for (int64_t k = 0; k < n; k++)
        clusters[k] = clusters[k] == lost ? kept : clusters[k];
}

static approximate_basis new_basis(rbl_call *call, int64_t n) {
    const approximate_basis basis = {.centres = new_matrix(call, n, 1),
                                     .clusters = rbl_host_temporary(call, n * sizeof(int64_t))};
    for (int64_t i = 0; basis.clusters && i < n; i++)
        basis.clusters[i] = i;
    return basis;
}

static approximate_basis if_finite(rbl_call *call, approximate_basis basis) {
    if (!is_bounded(call, point_interval(basis.w)) || !is_bounded(call, point_interval(basis.d)))
        basis.w = basis.d = ABSENT;
    return basis;
}

typedef enum { REAL_BLOCKS, PAIRING, INVERSE_PAIRING } block_kind;

/* z gets a 2 by 2 block for each conjugate pair, and one entry for each real value. */
static void set_blocks(rbl_call *call, matrix z, const double complex *values, block_kind kind) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = z.rows;
    const matrix bands = new_matrix(call, n, 3);
    double complex *on = rbl_host_temporary(call, 3 * n * sizeof *on);
    if (on) {
        double complex *above = on + n, *below = above + n;
        for (int64_t j = 0; j < n; j++) {
            const double a = creal(values[j]), b = cimag(values[j]);
            const double complex blocks[][4] = {[REAL_BLOCKS] = {a, b, -b, a},
                                                [PAIRING] = {1, 1, I, -I},
                                                [INVERSE_PAIRING] = {0.5, 0.5, -0.5 * I, 0.5 * I}};
            on[j] = b > 0 ? blocks[kind][0] : b < 0 ? blocks[kind][3] : kind == REAL_BLOCKS ? a : 1;
            above[j] = b > 0 ? blocks[kind][1] : 0;
            below[j] = b > 0 ? blocks[kind][2] : 0;
        }
    }
    send(call, bands, (const double *)on);
    fill(call, z, 0, 0);
    copy_matrix(call, diagonal_of(z), columns_of(bands, 0, 1));
    copy_matrix(call, diagonal_of(block_of(z, 0, 1, n - 1, n - 1)), block_of(bands, 0, 1, n - 1, 1));
    copy_matrix(call, diagonal_of(block_of(z, 1, 0, n - 1, n - 1)), block_of(bands, 0, 2, n - 1, 1));
    rbl_release_to(call, mark);
}

void set_pairing(rbl_call *call, matrix t, const approximate_basis *basis, bool is_inverse) {
    set_blocks(call, t, basis->values, is_inverse ? INVERSE_PAIRING : PAIRING);
}

/* Each part of W T is a column of W times 0, 1 or -1. */
matrix complex_form(rbl_call *call, const approximate_basis *basis) {
    if (!basis->w.view.is_real)
        return basis->w;
    const int64_t n = basis->w.rows;
    const matrix w = new_matrix(call, n, n);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix signs = new_real_matrix(call, 1, n), picked = new_like(call, basis->w);
    int64_t *sources = rbl_host_temporary(call, n * sizeof *sources);
    double *factors = rbl_host_temporary(call, n * sizeof *factors);
    for (int part = 0; part < 2 && call_is_ok(call); part++) {
        for (int64_t j = 0; j < n; j++) {
            const int side = (cimag(basis->values[j]) > 0) - (cimag(basis->values[j]) < 0);
            sources[j] = part ? j + (side > 0) : j - (side < 0);
            factors[j] = part ? side : 1;
        }
        send(call, signs, factors);
        pick_columns(call, picked, basis->w, sources);
        add_entrywise_product(call, (interval_matrix){.upper = part_of(w, part)}, point_interval(ABSENT), 1, picked,
                              signs);
    }
    rbl_release_to(call, mark);
    return w;
}

/* LAPACK is not trusted to pair the eigenvalues of a real matrix. This changes the list so that each value is real, or
   is followed by its conjugate, or is that conjugate. Returns whether there is a pair. */
static bool enforce_pairs(double complex *values, int64_t n) {
    bool has_pair = false;
    for (int64_t j = 0; j < n; j++)
        if (j + 1 < n && cimag(values[j]) > 0) {
            values[j + 1] = conj(values[j]);
            has_pair = true;
            j++;
        } else {
            values[j] = creal(values[j]);
        }
    return has_pair;
}

approximate_basis eigenvector_basis(rbl_call *call, ball_matrix a) {
    const int64_t n = a.mid.rows;
    approximate_basis basis = new_basis(call, n);
    basis.w = filled(call, new_like(call, a.mid), 0);
    approximate(call)->find_eigenvectors(call, basis.w, filled(call, basis.centres, 0), a.mid);
    double complex *values = (double complex *)fetch(call, basis.centres);
    basis.values = values;
    basis.bandwidth = values && a.mid.view.is_real && enforce_pairs(values, n);
    send(call, basis.centres, (const double *)values);

    /* The real form takes a quarter of the work, but could double the width that a radius of A causes. So interval
       matrices use the complex form. */
    if (basis.bandwidth > 0 && is_present(a.radius)) {
        basis.w = complex_form(call, &basis);
        basis.bandwidth = 0;
    }
    basis.d = filled(call, new_like(call, basis.w), 0);
    if (basis.bandwidth > 0)
        set_blocks(call, basis.d, values, REAL_BLOCKS);
    else
        copy_matrix(call, diagonal_of(basis.d), basis.centres);
    return if_finite(call, basis);
}

/* The equation T X = X D on the host, where T is the Schur form. All three matrices are upper triangular. X has a unit
   diagonal and is otherwise zero inside the clusters, and D is zero outside them. */
typedef struct {
    int64_t n;
    const double complex *t;
    double complex *x, *d;
    int64_t *clusters;
    double uncertainty; /* of T, from the radius of A and from rounding errors */
} decoupling;

/* y += factor x, without the care for infinities that makes C's complex product slow. */
static void add_multiple(double complex *y, double complex factor, const double complex *x, int64_t count) {
    const double re = creal(factor), im = cimag(factor);
    for (int64_t i = 0; i < count; i++)
        y[i] += CMPLX(re * creal(x[i]) - im * cimag(x[i]), re * cimag(x[i]) + im * creal(x[i]));
}

/* Solves for column j by back substitution. Returns false if the uncertainty, magnified by X, could close the gap
   between two clusters. */
static bool decouple_column(const decoupling *s, int64_t j) {
    const int64_t n = s->n;
    double complex *x = s->x + j * n, *d = s->d + j * n;
    memcpy(d, s->t + j * n, (j + 1) * sizeof *d);
    x[j] = 1;
    for (int64_t i = j - 1; i >= 0; i--) {
        const double complex gap = d[j] - s->t[i + i * n];
        if (s->clusters[i] == s->clusters[j]) {
            x[i] = 0;
            add_multiple(d, -d[i], s->x + i * n, i);
            continue;
        }
        x[i] = d[i] / gap;
        const double magnification = 1 + cabs(x[i]); /* of X, and about as much again of its inverse */
        if (!(s->uncertainty * magnification * magnification < cabs(gap) / 2))
            return false;
        d[i] = 0;
        add_multiple(d, x[i], s->t + i * n, i);
    }
    return true;
}

/* As in Bavely and Stewart's method, a column that cannot be decoupled is merged with the nearest eigenvalue. It is
   also merged with those that are almost as near, since rounding spreads the eigenvalues of a Jordan block into a
   ring. */
static void merge_with_neighbours(const decoupling *s, int64_t j) {
    const int64_t n = s->n;
    const double complex own = s->t[j + j * n];
    double least = INFINITY;
    for (int64_t i = 0; i < j; i++)
        if (s->clusters[i] != s->clusters[j])
            least = fmin(least, cabs(s->t[i + i * n] - own));
    for (int64_t i = 0; i < j; i++)
        if (s->clusters[i] != s->clusters[j] && !(cabs(s->t[i + i * n] - own) > ring_ratio * least))
            merge_clusters(s->clusters, n, i, j);
}

/* Returns whether any clusters were merged. */
static bool decouple(const decoupling *s) {
    bool has_merged = false;
    for (int64_t j = 0; j < s->n; j++)
        while (!decouple_column(s, j)) {
            merge_with_neighbours(s, j);
            has_merged = true;
        }
    return has_merged;
}

approximate_basis block_schur_basis(rbl_call *call, ball_matrix a) {
    const int64_t n = a.mid.rows;
    approximate_basis basis = new_basis(call, n);
    basis.w = new_matrix(call, n, n);
    basis.d = new_matrix(call, n, n);
    basis.bandwidth = n;
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix q = filled(call, new_matrix(call, n, n), 0), x = filled(call, new_matrix(call, n, n), 0);
    copy_matrix(call, basis.d, a.mid);
    find_schur_form(call, basis.d, q);
    if (call->on_gpu && call->status == RBL_NOT_SUPPORTED) { /* a host without LAPACK still gets an answer */
        call->status = RBL_OK;
        rbl_release_to(call, mark);
        return (approximate_basis){0};
    }
    const decoupling s = {n,
                          (const double complex *)fetch(call, basis.d),
                          (double complex *)fetch(call, x),
                          (double complex *)fetch(call, x),
                          basis.clusters,
                          largest_row_sum(call, a.radius) + schur_error};
    if (call_is_ok(call) && decouple(&s))
        decouple(&s); /* again, since the earlier columns were solved before the merges */
    send(call, x, (const double *)s.x);
    send(call, basis.d, (const double *)s.d);
    multiply_to_nearest(call, basis.w, q, x);
    copy_matrix(call, basis.centres, diagonal_of(basis.d));
    rbl_release_to(call, mark);
    return if_finite(call, basis);
}
