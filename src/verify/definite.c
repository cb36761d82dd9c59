/* Positive definiteness: a shifted Cholesky factorization, or else the least eigenvalue. */
#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

static matrix real_diagonal_of(matrix m) {
    return (matrix){m.data, 1, m.rows, (m.ld + 1) * m.parts, 1};
}

/* D A D, whose diagonal is between 1 and 4. */
static ball scale(proof *p, interval a, storage stored) {
    const matrix exponents = new_filled(p, 1, a.lo.rows, 1, 0);
    RUN(p, EXPONENT, .out = {exponents}, .in = {real_diagonal_of(a.lo), real_diagonal_of(a.hi)});
    RUN(p, AFFINE, .out = {exponents}, .in = {exponents}, .a = EXPONENT_BIAS * 0.5, .b = 0.5);
    return scale_to_ball(p, a, stored, turned(exponents), exponents, new_like(p, a.lo));
}

/* Lemma 12. The shift is a guess at what the test will need. */
static bool has_shifted_factor(proof *p, ball a) {
    const int64_t n = a.mid.rows;
    const double radius = largest_row_sum(p, RBL_OP_N, a.radius);
    const double shift = 1.001 * radius + 0x1p-49 * pow((double)n, 1.5);
    matrix factor = new_like(p, a.mid), distance = new_matrix(p, n, n, 1);
    interval rest = new_interval(p, n, n);
    RUN(p, COPY, .out = {factor}, .in = {a.mid});
    RUN(p, AFFINE, .out = {diagonal_of(factor)}, .in = {diagonal_of(factor)}, .a = -shift, .b = 1);
    approximate(p)->factor(p, factor);
    RUN(p, KEEP_LOWER, .out = {factor});
    RUN(p, COPY, .out = {rest.lo}, .in = {a.mid});
    RUN(p, COPY, .out = {rest.hi}, .in = {a.mid});
    square_outward(p, -1, RBL_OP_N, factor, 1, rest);
    RUN(p, DISTANCE, .out = {distance}, .in = {rest.lo, rest.hi}, .a = shift, .stored = STORED_LOWER);
    const bool proved = !isinf(largest(p, factor, ABSENT)) &&
                        rbl_dadd_scalar(RBL_UP, largest_row_sum(p, RBL_OP_N, distance), radius) < shift;
    release(p, &factor);
    release(p, &distance);
    release_interval(p, &rest);
    return proved;
}

void prove_positive_definite(proof *p, interval a, storage stored) {
    const ball scaled = scale(p, a, stored);
    /* An entry this far above the diagonal's is hopeless, and would only make LAPACK overflow. */
    if (largest(p, scaled.mid, ABSENT) > 0x1p100 || largest_row_sum(p, RBL_OP_N, scaled.radius) > 0x1p100)
        fail(p, RBL_NOT_VERIFIED, "A has an entry that is far too large for its diagonal to be positive definite");
    if (has_shifted_factor(p, scaled) || !going(p))
        return;
    p->stages = 2;
    const matrix ends = new_matrix(p, a.lo.rows, 2, 1);
    enclose_ball_eigenvalues(p, scaled, (interval){columns_of(ends, 0, 1), columns_of(ends, 1, 1)});
    double least[2] = {-INFINITY, INFINITY};
    transfer(p, (matrix){least, 1, 2, 1, 1}, block_of(ends, 0, 0, 1, 2));
    if (least[1] <= 0)
        fail(p, RBL_NOT_VERIFIED, "A is proved not to be positive definite");
    else if (!(least[0] > 0))
        fail(p, RBL_NOT_VERIFIED, "the least eigenvalue of A cannot be told apart from zero");
}
