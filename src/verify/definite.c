/* Proves or disproves positive definiteness. It first tries a shifted Cholesky factorization (lemma 12), and then
   encloses the least eigenvalue. A proof needs only the lower ends of the diagonal, and a disproof only the upper ends
   (lemma H3). */
#include "verify/typed/verify.h"

#include "verify/approximate/approximate.h"
#include "verify/hermitian.h"

#include <math.h>

/* Lemma 12: whether the 2-norm of M - s I - L L^H plus the largest row sum of rho is less than s. The shift s is an
   estimate of the left side, made before L is computed. */
static bool has_shifted_factor(rbl_call *call, ball_matrix a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix factor = new_like(call, a.mid);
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

/* `end` is the matrix of the lower ends, or that of the upper ends. */
static bool has_positive_diagonal(rbl_call *call, matrix end) {
    const matrix diagonal = new_real_matrix(call, end.rows, 1);
    copy_matrix(call, diagonal, part_of(diagonal_of(end), 0));
    return are_positive(call, diagonal);
}

/* Judges the matrices in `entries` whose diagonal entries are all at the given end. Those diagonal entries must be
   positive. */
static definiteness judge_end(rbl_call *call, interval_matrix entries, rbl_fill uplo, diagonal_choice end,
                              int *stages) {
    const matrix diagonal = end == LOWEST_DIAGONAL ? entries.lower : entries.upper;
    hermitian_family family = with_unit_diagonal(call, point_interval(diagonal), uplo);
    family.entries = entries;
    ball_matrix a = hermitian_ball(call, family, end);
    /* With an entry this large beside a unit diagonal, Cholesky cannot succeed and LAPACK might overflow. So the matrix
       is scaled by its largest entry instead, and only its eigenvalues are tried. */
    if (largest(call, a.mid) > hopeless_entry || largest_row_sum(call, a.radius) > hopeless_entry)
        a = hermitian_ball(call, with_unit_size(call, entries, uplo), end);
    else if (end == LOWEST_DIAGONAL && has_shifted_factor(call, a))
        return ALL_DEFINITE;
    *stages = 2;
    const hermitian_spectrum s = enclose_eigenvalues(call, a);
    if (!s.failure && s.bounds.lower[0] > 0)
        return ALL_DEFINITE;
    return !s.failure && s.bounds.upper[0] <= 0 ? NONE_DEFINITE : DEFINITENESS_UNKNOWN;
}

definiteness judge_definiteness(rbl_call *call, interval_matrix entries, rbl_fill uplo, int *stages) {
    const bool is_point = !is_present(entries.upper);
    if (!has_positive_diagonal(call, is_point ? entries.lower : entries.upper))
        return call_is_ok(call) ? NONE_DEFINITE : DEFINITENESS_UNKNOWN;
    const rbl_mark mark = rbl_mark_arena(call);
    definiteness verdict = DEFINITENESS_UNKNOWN;
    if (is_point || has_positive_diagonal(call, entries.lower))
        verdict = judge_end(call, entries, uplo, LOWEST_DIAGONAL, stages);
    rbl_release_to(call, mark);
    if (!is_point && verdict != ALL_DEFINITE) {
        const bool is_disproved = judge_end(call, entries, uplo, HIGHEST_DIAGONAL, stages) == NONE_DEFINITE;
        verdict = is_disproved ? NONE_DEFINITE : DEFINITENESS_UNKNOWN;
    }
    rbl_release_to(call, mark);
    return verdict;
}

void prove_positive_definite(request *r) {
    const definiteness verdict = judge_definiteness(r->call, r->a, r->uplo, &r->stages);
    r->is_disproved = verdict == NONE_DEFINITE;
    if (verdict != ALL_DEFINITE)
        rbl_fail(r->call, RBL_NOT_VERIFIED, "%s",
                 r->is_disproved ? "A is proved not to be positive definite"
                                 : "the least eigenvalue of A cannot be told apart from zero");
}

void rbl_verify_posdef(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                       rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    if (place_request(&r) && n > 0)
        prove_positive_definite(&r);
    end_request(&r);
}
