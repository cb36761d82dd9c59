/* Positive definiteness: by a shifted Cholesky factorization (lemma 12), or else by the least eigenvalue. */
#include "verify/typed/verify.h"

#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

/* Lemma 12: whether |M - s I - L L^H| + |rho| < s. The shift s is a guess at what that will need. `factor` is
   room for L. */
static bool has_shifted_factor(rbl_call *call, ball_matrix a, matrix factor) {
    const rbl_mark mark = rbl_mark_arena(call);
    const double radius_norm = largest_row_sum(call, a.radius);
    const double shift = 1.001 * radius_norm + 0x1p-49 * pow((double)a.mid.rows, 1.5);
    const interval_matrix rest = new_interval_like(call, a.mid), diagonal = BOTH_ENDS(diagonal_of, rest);
    const matrix minus_shift = filled(call, new_real_matrix(call, 1, 1), -shift);

    copy_to_both_ends(call, rest, a.mid);
    add_intervals(call, diagonal, diagonal, point_interval(minus_shift));
    copy_matrix(call, factor, rest.upper);
    approximate(call)->factor_cholesky(call, factor);
    keep_triangle(call, factor, RBL_FILL_LOWER, RBL_DIAG_NON_UNIT);
    subtract_gram_matrix(call, rest, factor);

    const bool holds = !isinf(largest(call, factor)) && add_up(bound_hermitian_norm(call, rest), radius_norm) < shift;
    rbl_release_to(call, mark);
    return holds;
}

static void judge_least_eigenvalue(rbl_call *call, ball_matrix a) {
    const interval_matrix w = {new_real_matrix(call, a.mid.rows, 1), new_real_matrix(call, a.mid.rows, 1)};
    enclose_eigenvalues(call, w, a);
    const double *lower = fetch(call, w.lower), *upper = fetch(call, w.upper);
    if (upper && upper[0] <= 0)
        rbl_fail(call, RBL_NOT_VERIFIED, "A is proved not to be positive definite");
    else if (!lower || !(lower[0] > 0))
        rbl_fail(call, RBL_NOT_VERIFIED, "the least eigenvalue of A cannot be told apart from zero");
}

static void prove_positive_definite(request *r) {
    rbl_call *call = r->call;
    /* D A D, whose diagonal is between 1 and 4, has the inertia of A. */
    const exponents d = halved(call, row_exponents(call, BOTH_ENDS(diagonal_of, r->a)));
    const ball_matrix a = hermitian_ball(r, d, flipped(d));
    /* An entry this far above the diagonal's is hopeless, and would only make LAPACK overflow. */
    if (largest(call, a.mid) > 0x1p100 || largest_row_sum(call, a.radius) > 0x1p100)
        rbl_fail(call, RBL_NOT_VERIFIED,
                 "A has an entry that is far too large for its diagonal to be positive definite");
    if (has_shifted_factor(call, a, r->a.lower) || !call_is_ok(call))
        return;
    r->stages = 2;
    judge_least_eigenvalue(call, a);
}

void rbl_verify_posdef(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                       rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    if (place_request(&r) && n > 0)
        prove_positive_definite(&r);
    end_request(&r);
}
