/* The public routines for the eigenvalues of Hermitian matrices and pencils. They scale the problem first. If a
   diagonal has wide intervals, they also solve the problems with that diagonal at its lower and its upper ends (lemma
   H3). */
#include "verify/typed/verify.h"

#include "verify/hermitian.h"

#include <math.h>

/* A diagonal is wide if its largest radius is above the first number, which is far above rounding errors, and is at
   least the second number times the largest row sum of all radii. */
static const double least_wide_radius = 0x1p-40, least_wide_share = 0.125;

/* Enclosures are far apart if each gap is more than this many times their widths. */
static const double least_gap_ratio = 64;

/* The eigenvalues of the request are 2^scale times those of (a, b). An absent b is the identity. */
typedef struct {
    hermitian_family a, b;
    exponents scale;
} scaled_pencil;

static scaled_pencil scale_pencil(const request *r) {
    rbl_call *call = r->call;
    if (!is_present(r->b.lower)) {
        const hermitian_family a = with_unit_size(call, r->a, r->uplo);
        return (scaled_pencil){.a = a, .scale = a.first};
    }
    const hermitian_family b = with_unit_diagonal(call, r->b, r->uplo);
    const exponents scale = overall_exponent_after(call, r->a, b.first);
    return (scaled_pencil){{r->a, r->uplo, shifted(call, b.first, scale), b.second}, b, scale};
}

static hermitian_spectrum enclose_either(rbl_call *call, ball_matrix a, ball_matrix b) {
    return is_present(b.mid) ? enclose_pencil_eigenvalues(call, a, b) : enclose_eigenvalues(call, a);
}

static bool has_wide_diagonal(rbl_call *call, ball_matrix x) {
    const double widest = is_present(x.radius) ? largest(call, diagonal_of(x.radius)) : 0;
    return widest > least_wide_radius && widest / least_wide_share >= largest_row_sum(call, x.radius);
}

/* If so, lemma 11 has already given each eigenvalue nearly its true range, and lemma H3 would gain little. */
static bool are_far_apart(eigenvalue_bounds w, int64_t n) {
    for (int64_t i = 1; i < n; i++)
        if (!(w.lower[i] - w.upper[i - 1] >
              least_gap_ratio * fmax(w.upper[i] - w.lower[i], w.upper[i - 1] - w.lower[i - 1])))
            return false;
    return true;
}

/* Lemma H3. Solves the problems in which each wide diagonal is at its lower or its upper ends. If all of them are
   proved, it intersects w with the hull of their enclosures, and returns true. */
static bool narrow_by_extremes(rbl_call *call, eigenvalue_bounds w, const scaled_pencil *p, bool splits_a,
                               bool splits_b) {
    static const diagonal_choice ends[] = {LOWEST_DIAGONAL, HIGHEST_DIAGONAL};
    const int64_t n = p->a.entries.lower.rows;
    const eigenvalue_bounds hull = new_eigenvalue_bounds(call, n);
    bool is_proved = true, is_first = true;
    for (int of_a = 0; of_a <= splits_a; of_a++)
        for (int of_b = 0; of_b <= splits_b && is_proved; of_b++, is_first = false) {
            const rbl_mark mark = rbl_mark_arena(call);
            const ball_matrix a = hermitian_ball(call, p->a, splits_a ? ends[of_a] : WHOLE_DIAGONAL);
            const hermitian_spectrum s =
                enclose_either(call, a, hermitian_ball(call, p->b, splits_b ? ends[of_b] : WHOLE_DIAGONAL));
            is_proved = !s.failure;
            for (int64_t i = 0; i < n && is_proved; i++) {
                hull.lower[i] = is_first ? s.bounds.lower[i] : fmin(hull.lower[i], s.bounds.lower[i]);
                hull.upper[i] = is_first ? s.bounds.upper[i] : fmax(hull.upper[i], s.bounds.upper[i]);
            }
            rbl_release_to(call, mark);
        }
    for (int64_t i = 0; i < n && is_proved; i++) {
        w.lower[i] = fmax(w.lower[i], hull.lower[i]);
        w.upper[i] = fmin(w.upper[i], hull.upper[i]);
    }
    return is_proved;
}

/* Fails the call. If B can be proved not to be positive definite, the message says that instead of `failure`. */
static void refuse(request *r, const char *failure) {
    int stages = 1;
    r->is_disproved = is_present(r->b.lower) && judge_definiteness(r->call, r->b, r->uplo, &stages) == NONE_DEFINITE;
    rbl_fail(r->call, RBL_NOT_VERIFIED, "%s", r->is_disproved ? "B is proved not to be positive definite" : failure);
}

/* Encloses the eigenvalues in w, and the vectors in the request's y if it has one. `counts` may be null. */
static void prove_spectrum(request *r, interval_matrix w, int64_t *counts) {
    rbl_call *call = r->call;
    const int64_t n = w.lower.rows;
    const bool needs_pairs = counts || is_present(r->y.lower);
    const scaled_pencil p = scale_pencil(r);
    const ball_matrix a = hermitian_ball(call, p.a, WHOLE_DIAGONAL), b = hermitian_ball(call, p.b, WHOLE_DIAGONAL);
    hermitian_spectrum s = enclose_either(call, a, b);
    if (s.failure)
        s.bounds = new_eigenvalue_bounds(call, n);

    const bool splits_a = has_wide_diagonal(call, a), splits_b = has_wide_diagonal(call, b);
    if ((splits_a || splits_b) && (s.failure ? !needs_pairs : !are_far_apart(s.bounds, n))) {
        r->stages = 2;
        if (narrow_by_extremes(call, s.bounds, &p, splits_a, splits_b))
            s.failure = NULL;
    }
    if (s.failure) {
        refuse(r, s.failure);
        return;
    }
    send(call, w.lower, s.bounds.lower);
    send(call, w.upper, s.bounds.upper);
    rescale(call, w, p.scale, NO_EXPONENTS);

    if (needs_pairs) {
        counts = counts ? counts : rbl_host_temporary(call, n * sizeof *counts);
        find_clusters(call, counts, &s);
    }
    if (is_present(r->y.lower)) {
        enclose_eigenvectors(call, r->y, &s, counts, is_present(b.mid));
        rescale(call, r->y, NO_EXPONENTS, p.b.first);
    }
}

void rbl_verify_hegv(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                     const void *Blo, const void *Bhi, int64_t ldb, void *Wlo, void *Whi, void *Xlo, void *Xhi,
                     int64_t ldx, int64_t *counts, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    bind_second_hermitian(&r, n, Blo, Bhi, ldb);
    rbl_interval_argument w = RBL_ARGUMENT(W, 1, RBL_WRITE);
    w.is_real = true;
    bind_output_vector(&r, w, n);
    bind_optional_output(&r, RBL_ARGUMENT(X, ldx, RBL_WRITE), n, n);
    bind_integer_output(&r, NULL, counts, n, 0);
    if (place_request(&r) && n > 0)
        prove_spectrum(&r, r.x, r.integers[0].values);
    end_request(&r);
}

void rbl_verify_heev(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Wlo,
                     void *Whi, rbl_verify_report *report) {
    rbl_verify_hegv(call, uplo, n, Alo, Ahi, lda, NULL, NULL, 1, Wlo, Whi, NULL, NULL, 1, NULL, report);
}

rbl_interval_argument bind_threshold(request *r, const void *Tlo, const void *Thi, int64_t *count) {
    rbl_interval_argument threshold = RBL_ARGUMENT(T, 1, RBL_READ);
    threshold.is_real = true;
    threshold.requirement = RBL_REQUIRE_BOUNDED;
    rbl_bind_interval_vector(r->call, &threshold, 1);
    bind_integer_output(r, "count", count, 1, -1);
    return threshold;
}

eigenvalue_bounds fetch_threshold(rbl_call *call, const rbl_interval_argument *threshold) {
    const rbl_interval_view ends = rbl_interval_operand_of(threshold, RBL_OP_N).ends;
    return (eigenvalue_bounds){fetch(call, (matrix){ends.lo, 1, 1}), fetch(call, (matrix){ends.hi, 1, 1})};
}

int64_t count_below(request *r, eigenvalue_bounds t) {
    rbl_call *call = r->call;
    const int64_t n = r->a.lower.rows;
    const interval_matrix w = {new_real_matrix(call, n, 1), new_real_matrix(call, n, 1)};
    prove_spectrum(r, w, NULL);
    const double *lower = fetch(call, w.lower), *upper = fetch(call, w.upper);
    int64_t count = 0;
    while (call_is_ok(call) && count < n && upper[count] < *t.lower)
        count++;
    if (call_is_ok(call) && count < n && !(lower[count] >= *t.upper))
        rbl_fail(call, RBL_NOT_VERIFIED, "eigenvalue %" PRId64 ", counting from 0, cannot be told apart from T", count);
    return count;
}

void rbl_verify_hecount(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                        const void *Blo, const void *Bhi, int64_t ldb, const void *Tlo, const void *Thi, int64_t *count,
                        rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    bind_second_hermitian(&r, n, Blo, Bhi, ldb);
    const rbl_interval_argument threshold = bind_threshold(&r, Tlo, Thi, count);
    if (place_request(&r))
        rbl_check_entries(call, &threshold, NULL, NULL);
    if (call_is_ok(call))
        *r.integers[0].values = n > 0 ? count_below(&r, fetch_threshold(call, &threshold)) : 0;
    end_request(&r);
}
