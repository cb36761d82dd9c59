/* Eigenvalues: one bound for all of them, then a far closer one for each that stands apart. */
#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>
#include <stdlib.h>

/* The columns of a table with a row for each approximate eigenpair (mu, v), whose residual is r. */
enum {
    VALUE,  /* mu */
    ABOVE,  /* at least Re(v^H r) */
    BELOW,  /* at least -Re(v^H r) */
    SQUARE, /* at least r^H r */
    LOWER,
    UPPER,
    COLUMNS
};

/* An upper bound of the 2-norm of I - V^H V. */
static double bound_skewness(proof *p, matrix vectors) {
    interval gram = new_interval(p, vectors.rows, vectors.cols);
    matrix distance = new_matrix(p, vectors.rows, vectors.cols, 1);
    square_outward(p, 1, RBL_OP_C, vectors, 0, gram);
    RUN(p, DISTANCE, .out = {distance}, .in = {gram.lo, gram.hi}, .a = 1, .stored = STORED_LOWER);
    const double skewness = largest_row_sum(p, RBL_OP_N, distance);
    release_interval(p, &gram);
    release(p, &distance);
    return skewness;
}

/* Encloses A V - V diag(mu) as (A V - P) + (P - V diag(mu)), where P is near both products. */
static ball enclose_residuals(proof *p, matrix a, matrix vectors, matrix values) {
    const int64_t n = a.rows, height = n * a.parts;
    const ball residuals = {new_like(p, a), new_matrix(p, n, n, 1)};
    const matrix product = residuals.mid;
    interval ends = new_interval(p, n, n);
    if (going(p))
        note_status(p, rbl_ddgmm(p->h, RBL_NEAREST, RBL_SIDE_RIGHT, height, n, vectors.data, height, values.data, 1,
                                 product.data, height));
    multiply_tightly(p, 1, a, vectors, -1, product, ends);
    RUN(p, ADD_LOSS, .out = {ends.lo, ends.hi}, .in = {product, vectors, turned(values)});
    RUN(p, CENTER, .out = {residuals.mid, residuals.radius}, .in = {ends.lo, ends.hi});
    release_interval(p, &ends);
    return residuals;
}

/* The square of the 2-norm is at most the product of the 1-norm and the infinity norm. */
static double bound_norm(proof *p, ball x) {
    matrix sizes = new_like(p, x.radius);
    RUN(p, MAGNITUDE, .out = {sizes}, .in = {x.mid, x.radius}, .a = 1);
    const double rows = rbl_dsqrt_scalar(RBL_UP, largest_row_sum(p, RBL_OP_N, sizes));
    const double columns = rbl_dsqrt_scalar(RBL_UP, largest_row_sum(p, RBL_OP_T, sizes));
    release(p, &sizes);
    return rbl_dmul_scalar(RBL_UP, rows, columns);
}

static void tabulate(proof *p, matrix vectors, ball residuals, matrix table) {
    matrix terms[3], ones = new_filled(p, vectors.rows, 1, 1, 1);
    for (int k = 0; k < 3; k++)
        terms[k] = new_like(p, residuals.radius);
    RUN(p, PROJECT, .out = {terms[0], terms[1], terms[2]}, .in = {vectors, residuals.mid, residuals.radius});
    for (int k = 0; k < 3; k++) {
        multiply(p, RBL_UP, 1, RBL_OP_T, terms[k], ones, 0, columns_of(table, ABOVE + k, 1));
        release(p, &terms[k]);
    }
    release(p, &ones);
}

/* At least x / N, for every N within `skewness` of 1. */
static double normalized(double x, double skewness) {
    const double divisor = x < 0 ? rbl_dadd_scalar(RBL_UP, 1, skewness) : rbl_dsub_scalar(RBL_DOWN, 1, skewness);
    return rbl_ddiv_scalar(RBL_UP, x, divisor);
}

/* An upper bound of an eigenvalue, from one of the eigenvalue below it (lemma 11). */
static double bound_above(double mu, double above, double below, double square, double neighbour, double skewness) {
    const double least_quotient = rbl_dsub_scalar(RBL_DOWN, mu, normalized(below, skewness));
    const double gap = rbl_dsub_scalar(RBL_DOWN, least_quotient, neighbour);
    if (!(gap > 0))
        return INFINITY;
    const double excess = rbl_ddiv_scalar(RBL_UP, normalized(square, skewness), gap);
    return rbl_dadd_scalar(RBL_UP, mu, rbl_dadd_scalar(RBL_UP, normalized(above, skewness), excess));
}

/* On the host. Lower bounds are the upper bounds of -A. fmin and fmax pass over a NaN. */
static void bound_each(proof *p, matrix table, double reach, double skewness) {
    const int64_t n = table.rows;
    const double *mu = table.data, *above = mu + ABOVE * n, *below = mu + BELOW * n, *square = mu + SQUARE * n;
    double *lower = table.data + LOWER * n, *upper = table.data + UPPER * n;
    for (int64_t i = 0; i < n; i++) {
        if (!isfinite(mu[i]) || (i > 0 && mu[i] < mu[i - 1]))
            fail(p, RBL_NOT_VERIFIED, "the approximate eigenvalues are not finite and in order");
        const double neighbour = i > 0 ? upper[i - 1] : -INFINITY;
        upper[i] = fmin(rbl_dadd_scalar(RBL_UP, mu[i], reach),
                        bound_above(mu[i], above[i], below[i], square[i], neighbour, skewness));
    }
    for (int64_t i = n - 1; i >= 0; i--) {
        const double neighbour = i < n - 1 ? lower[i + 1] : INFINITY;
        lower[i] = fmax(rbl_dsub_scalar(RBL_DOWN, mu[i], reach),
                        -bound_above(-mu[i], below[i], above[i], square[i], -neighbour, skewness));
        lower[i] += 0; /* no -0 */
    }
}

static void finish_on_host(proof *p, matrix table, double reach, double skewness, interval w) {
    matrix copy = table;
    copy.data = calloc(table.rows * COLUMNS, sizeof(double));
    if (!copy.data) {
        fail(p, RBL_OUT_OF_MEMORY, "cannot allocate a table of the eigenvalues");
        return;
    }
    transfer(p, copy, columns_of(table, 0, LOWER));
    if (going(p))
        bound_each(p, copy, reach, skewness);
    transfer(p, w.lo, columns_of(copy, LOWER, 1));
    transfer(p, w.hi, columns_of(copy, UPPER, 1));
    free(copy.data);
}

void enclose_ball_eigenvalues(proof *p, ball a, interval w) {
    const int64_t n = a.mid.rows;
    const matrix table = new_filled(p, n, COLUMNS, 1, 0), values = columns_of(table, VALUE, 1);
    const matrix vectors = new_like(p, a.mid);
    RUN(p, COPY, .out = {vectors}, .in = {a.mid});
    approximate(p)->diagonalize(p, vectors, values);
    const double skewness = bound_skewness(p, vectors);
    if (!(skewness < 0.5))
        fail(p, RBL_NOT_VERIFIED, "the approximate eigenvectors are far from orthonormal");

    /* Lemma 10. */
    const ball residuals = enclose_residuals(p, a.mid, vectors, values);
    const double least_singular_value = rbl_dsqrt_scalar(RBL_DOWN, rbl_dsub_scalar(RBL_DOWN, 1, skewness));
    const double reach =
        rbl_dadd_scalar(RBL_UP, rbl_ddiv_scalar(RBL_UP, bound_norm(p, residuals), least_singular_value),
                        largest_row_sum(p, RBL_OP_N, a.radius));
    if (!isfinite(reach))
        fail(p, RBL_NOT_VERIFIED, "the bounds of the eigenvalues overflow");

    if (a.radius.data) {
        matrix sizes = new_like(p, a.radius);
        RUN(p, MAGNITUDE, .out = {sizes}, .in = {vectors}, .a = 1);
        multiply(p, RBL_UP, 1, RBL_OP_N, a.radius, sizes, 1, residuals.radius);
        release(p, &sizes);
    }
    tabulate(p, vectors, residuals, table);
    finish_on_host(p, table, reach, skewness, w);
}

void enclose_eigenvalues(proof *p, interval a, storage stored, interval w) {
    const matrix exponent = new_filled(p, 1, 1, 1, 0);
    RUN(p, EXPONENT, .out = {exponent}, .in = {a.lo, a.hi}, .stored = stored);
    enclose_ball_eigenvalues(p, scale_to_ball(p, a, stored, exponent, ABSENT, new_like(p, a.lo)), w);
    RUN(p, RESCALE, .out = {w.lo, w.hi}, .in = {exponent});
}
