/* The public routines on sparse matrices. Each proves its claim on the CPU, wherever its arrays are. If that fails and
   a dense copy fits, the dense routine takes over on the call's own back end. */
#include "verify/typed/verify.h"

#include "sparse/matrix.h"
#include "verify/hermitian.h"
#include "verify/long_work.h"
#include "verify/sparse/system.h"
#include "verify/system.h"

#include <string.h>

enum {
    LARGEST_SPARSE_ORDER = (1 << 30) - 1, /* the matching numbers the rows of a real form with 32 bits */
    LARGEST_DENSE_ORDER = 1 << 14,        /* a dense proof takes some minutes at this order */
    DENSE_COPIES = 10                     /* the most n by n matrices that the first stage of a dense proof needs */
};

typedef struct {
    request *r;
    rbl_sparse_argument a;
    rbl_interval_argument b; /* the values of a second matrix with the same pattern; absent if it has no name */
    int parts;
    rbl_setting placed;
} sparse_request;

static void take_values(rbl_interval_argument *values) {
    values->requirement = RBL_REQUIRE_BOUNDED;
    if (values->hi == values->lo)
        values->hi = NULL;
}

static sparse_request bind_sparse(request *r, rbl_sparse_argument a, int64_t n) {
    rbl_call *call = r->call;
    sparse_request s = {r, a, .parts = rbl_is_complex(call->type) ? 2 : 1};
    rbl_check_size(call, "n", n);
    if (n > LARGEST_SPARSE_ORDER)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "n = %" PRId64 " is more than %d", n, LARGEST_SPARSE_ORDER);
    take_values(&s.a.values);
    rbl_bind_sparse(call, &s.a, n, n);
    for (int i = 0; i < call->array_count; i++)
        call->arrays[i].in_place = RBL_ANY_OVERLAP;
    return s;
}

static bool place_sparse(sparse_request *s, const rbl_interval_argument *threshold) {
    rbl_call *call = s->r->call;
    if (!place_request(s->r))
        return false;
    const rbl_sparse a = rbl_sparse_of(&s->a);
    rbl_check_sparse(call, &a);
    rbl_check_entries(call, &s->a.values, s->b.name ? &s->b : NULL, threshold);
    return call_is_ok(call);
}

static const void *on_host(rbl_call *call, const void *data, size_t bytes) {
    if (!call->on_gpu || !data)
        return data;
    void *copy = rbl_host_temporary(call, bytes);
    rbl_read_back(call, copy, data, bytes);
    return copy;
}

/* The pattern of `a` with some values, all on the host. */
static rbl_sparse with_values(rbl_call *call, rbl_sparse a, const rbl_interval_argument *values) {
    const size_t bytes = a.entries * rbl_element_size(call->type);
    a.is_point = !values->arrays[1] || values->arrays[1] == values->arrays[0];
    a.lo = on_host(call, values->arrays[0]->data, bytes);
    a.hi = a.is_point ? a.lo : on_host(call, values->arrays[1]->data, bytes);
    return a;
}

static rbl_sparse fetch_sparse(rbl_call *call, const rbl_sparse_argument *argument) {
    rbl_sparse a = rbl_sparse_of(argument);
    a.row_ptr = on_host(call, a.row_ptr, (a.rows + 1) * rbl_index_size(a.is_wide));
    a.col_ind = on_host(call, a.col_ind, a.entries * rbl_index_size(a.is_wide));
    return with_values(call, a, &argument->values);
}

/* The real form of some dense columns, on the host. */
static matrix fetch_real_form(rbl_call *call, matrix x, int parts) {
    if (!is_present(x))
        return ABSENT;
    return call->on_gpu ? columns_of(column_at(fetch(call, x), parts * x.rows), 0, x.cols) : with_parts_as_rows(x);
}

static void begin_sparse_proof(sparse_request *s) {
    s->placed = rbl_compute_on_cpu(s->r->call);
    rbl_compute_as(s->r->call, RBL_TYPE_D, RBL_NEAREST);
}

/* Returns whether the dense routine should take over. It does so if the sparse proof settled nothing or SuiteSparse is
   missing, provided that a dense copy fits. */
static bool end_sparse_proof(sparse_request *s, bool is_settled, const char *failure) {
    rbl_call *call = s->r->call;
    rbl_restore_setting(call, s->placed);
    if (is_settled && call_is_ok(call))
        return false;
    const double n = (double)s->a.rows, bytes = DENSE_COPIES * n * n * s->parts * sizeof(double);
    if (n > LARGEST_DENSE_ORDER || bytes > memory_allowed(call)) {
        rbl_fail(call, RBL_NOT_VERIFIED, "%s, and A is too large for the dense proof", failure);
        return false;
    }
    if (call->status == RBL_NOT_SUPPORTED)
        call->status = RBL_OK;
    if (call_is_ok(call))
        s->r->route = RBL_ROUTE_DENSE;
    report_progress(call, "trying the dense proof", 0);
    return call_is_ok(call);
}

/* A dense copy in the call's type. a is a real form without repeats. If it is that of a complex matrix, each even
   column lists the real and imaginary parts of one complex column. */
static interval_matrix dense_copy(rbl_call *call, const rbl_sparse *a, int parts) {
    const int64_t n = a->rows / parts;
    const interval_matrix dense = {new_matrix(call, n, n), a->is_point ? ABSENT : new_matrix(call, n, n)};
    const rbl_mark mark = rbl_mark_arena(call);
    double *numbers = rbl_host_temporary(call, n * a->rows * sizeof *numbers);
    if (numbers)
        memset(numbers, 0, n * a->rows * sizeof *numbers);
    for (int is_upper = 0; is_upper <= !a->is_point && numbers; is_upper++) {
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            if (e.column % parts == 0)
                numbers[e.row + e.column / parts * a->rows] = is_upper ? e.hi : e.lo;
        send(call, is_upper ? dense.upper : dense.lower, numbers);
    }
    rbl_release_to(call, mark);
    if (!is_bounded(call, (interval_matrix){dense.lower, a->is_point ? dense.lower : dense.upper}))
        rbl_fail(call, RBL_NOT_VERIFIED, "a sum of repeated entries overflows");
    return dense;
}

static interval_matrix dense_triangle(const sparse_request *s, const rbl_sparse *a) {
    const interval_matrix dense = dense_copy(s->r->call, a, s->parts);
    keep_triangle(s->r->call, dense.lower, s->r->uplo, RBL_DIAG_NON_UNIT);
    keep_triangle(s->r->call, dense.upper, s->r->uplo, RBL_DIAG_NON_UNIT);
    return dense;
}

/* Fails the call if a row or column is zero. Leaving out an unknown or an equation is a common mistake, and the dense
   proof could take minutes to fail on it. */
static void refuse_zero_lines(rbl_call *call, const rbl_sparse *a, int parts) {
    const int64_t n = a->rows / parts;
    const rbl_mark mark = rbl_mark_arena(call);
    bool *has_entry = new_zeros(call, 2 * n, sizeof *has_entry); /* each row, and then each column */
    for (entry e = first_entry(a); e.row < a->rows && has_entry; e = next_entry(a, e))
        if (magnitude_of(e) > 0)
            has_entry[e.row / parts] = has_entry[n + e.column / parts] = true;
    for (int64_t i = 0; i < 2 * n && has_entry && call_is_ok(call); i++)
        if (!has_entry[i])
            rbl_fail(call, RBL_NOT_VERIFIED, "A is singular: its %s %" PRId64 " is zero, counting from 0",
                     i < n ? "row" : "column", i % n);
    rbl_release_to(call, mark);
}

static void solve(sparse_request *s) {
    request *r = s->r;
    rbl_call *call = r->call;
    const rbl_sparse a = fetch_sparse(call, &s->a);
    sparse_system system = {
        s->parts, .b = {fetch_real_form(call, r->b.lower, s->parts), fetch_real_form(call, r->b.upper, s->parts)}};
    begin_sparse_proof(s);
    system.given = real_form(call, &a, s->parts);
    system.merged = without_repeats(call, &system.given);
    refuse_zero_lines(call, &system.merged, s->parts);
    const matrix lower = new_real_matrix(call, system.merged.rows, r->x.lower.cols), upper = new_like(call, lower);
    const bool is_proved = enclose_sparse_solutions(call, (interval_matrix){lower, upper}, system, &r->route);
    if (end_sparse_proof(s, is_proved, "A is singular, or too ill-conditioned for the sparse proofs")) {
        const linear_system dense = prove_nonsingular(call, dense_copy(call, &system.merged, s->parts));
        r->stages = dense.stages;
        enclose_solutions(call, r->x, &dense, r->b);
    } else if (call_is_ok(call) && is_present(r->x.lower)) {
        send(call, r->x.lower, numbers_of(lower));
        send(call, r->x.upper, numbers_of(upper));
    }
}

void rbl_verify_csrsv(rbl_call *call, int64_t n, int64_t nrhs, int64_t nnz, const void *Alo, const void *Ahi,
                      rbl_index_type index_type, const void *row_ptr, const void *col_ind, const void *Blo,
                      const void *Bhi, int64_t ldb, void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report) {
    request r = begin_request(call, report);
    sparse_request s =
        bind_sparse(&r, RBL_SPARSE_ARGUMENT(RBL_ARGUMENT(A, 1, RBL_READ), nnz, index_type, row_ptr, col_ind), n);
    bind_right_hand_sides(&r, n, nrhs, Blo, Bhi, ldb);
    bind_output(&r, n, nrhs, Xlo, Xhi, ldx);
    if (place_sparse(&s, NULL) && n > 0)
        solve(&s);
    end_request(&r);
}

/* Whether every member has a diagonal entry that is not positive, or else an eigenvalue that is negative. */
static bool is_proved_indefinite(rbl_call *call, const rbl_sparse *m) {
    int64_t positive = 0;
    for (entry e = first_entry(m); e.row < m->rows; e = next_entry(m, e))
        positive += e.row == e.column && e.hi > 0;
    if (positive < m->rows)
        return true;
    const int64_t not_negative = bound_nonpositive_eigenvalues(call, -1, m, 0, NULL);
    return not_negative >= 0 && not_negative < m->rows;
}

/* Returns whether m is proved positive definite. If it is proved not to be, this also fails the call. */
static bool is_definite(request *r, const rbl_sparse *m, const char *name) {
    r->route = RBL_ROUTE_CHOLESKY;
    if (is_proved_definite(r->call, m))
        return true;
    r->route = RBL_ROUTE_INERTIA;
    r->is_disproved = call_is_ok(r->call) && is_proved_indefinite(r->call, m);
    if (r->is_disproved)
        rbl_fail(r->call, RBL_NOT_VERIFIED, "%s is proved not to be positive definite", name);
    return false;
}

void rbl_verify_csr_posdef(rbl_call *call, rbl_fill uplo, int64_t n, int64_t nnz, const void *Alo, const void *Ahi,
                           rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                           rbl_verify_report *report) {
    request r = begin_request(call, report);
    rbl_check_fill(call, uplo);
    r.uplo = uplo;
    sparse_request s =
        bind_sparse(&r, RBL_SPARSE_ARGUMENT(RBL_ARGUMENT(A, 1, RBL_READ), nnz, index_type, row_ptr, col_ind), n);
    if (place_sparse(&s, NULL) && n > 0) {
        const rbl_sparse given = fetch_sparse(call, &s.a);
        begin_sparse_proof(&s);
        const rbl_sparse a = hermitian_real_form(call, &given, s.parts, uplo);
        if (end_sparse_proof(&s, is_definite(&r, &a, "A"),
                             "the least eigenvalue of A cannot be told apart from zero")) {
            r.a = dense_triangle(&s, &a);
            prove_positive_definite(&r);
        }
    }
    end_request(&r);
}

static int64_t count_sparse(sparse_request *s, eigenvalue_bounds t) {
    request *r = s->r;
    rbl_call *call = r->call;
    const bool is_pencil = s->b.name;
    const rbl_sparse given_a = fetch_sparse(call, &s->a),
                     given_b = is_pencil ? with_values(call, given_a, &s->b) : given_a;
    begin_sparse_proof(s);
    const rbl_sparse a = hermitian_real_form(call, &given_a, s->parts, r->uplo);
    const rbl_sparse b = is_pencil ? hermitian_real_form(call, &given_b, s->parts, r->uplo) : a;
    int64_t count = -1;
    const char *failure = "B cannot be proved positive definite";
    if (call_is_ok(call) && (!is_pencil || is_definite(r, &b, "B"))) {
        r->route = RBL_ROUTE_INERTIA;
        failure = "an eigenvalue cannot be told apart from T";
        count = count_sparse_eigenvalues(call, &a, is_pencil ? &b : NULL, (double[]){*t.lower, *t.upper});
    }
    if (!end_sparse_proof(s, count >= 0, failure))
        return count / s->parts;
    r->a = dense_triangle(s, &a);
    if (is_pencil)
        r->b = dense_triangle(s, &b);
    return count_below(r, t);
}

void rbl_verify_csr_count(rbl_call *call, rbl_fill uplo, int64_t n, int64_t nnz, const void *Alo, const void *Ahi,
                          const void *Blo, const void *Bhi, rbl_index_type index_type, const void *row_ptr,
                          const void *col_ind, const void *Tlo, const void *Thi, int64_t *count,
                          rbl_verify_report *report) {
    request r = begin_request(call, report);
    rbl_check_fill(call, uplo);
    r.uplo = uplo;
    sparse_request s =
        bind_sparse(&r, RBL_SPARSE_ARGUMENT(RBL_ARGUMENT(A, 1, RBL_READ), nnz, index_type, row_ptr, col_ind), n);
    if (Blo || Bhi) {
        s.b = RBL_ARGUMENT(B, 1, RBL_READ);
        take_values(&s.b);
        rbl_bind_interval_vector(call, &s.b, nnz);
    }
    const rbl_interval_argument threshold = bind_threshold(&r, Tlo, Thi, count);
    if (place_sparse(&s, &threshold))
        *r.integers[0].values = n > 0 ? count_sparse(&s, fetch_threshold(call, &threshold)) : 0;
    end_request(&r);
}
