/* The public routine for the eigenvalues of a general matrix. It merges the rectangles into disjoint clusters, sorts
   and counts them, and proves eigenvalues and eigenvectors real where it can (lemma 8 of papers/eigenvalues.md). */
#include "verify/typed/verify.h"

#include "verify/request.h"
#include "verify/spectrum.h"

#include <stdlib.h>

typedef struct {
    rectangle value;
    int64_t index;
} indexed_rectangle;

/* Disjoint rectangles have different corners, so this brings equal ones together. */
static int compare_corners(const void *first, const void *second) {
    const indexed_rectangle *x = first, *y = second;
    for (int part = 0; part < 2; part++)
        if (x->value.lower[part] != y->value.lower[part])
            return x->value.lower[part] < y->value.lower[part] ? -1 : 1;
    return (x->index > y->index) - (x->index < y->index);
}

/* Sorts the rectangles, and returns the old index of each. */
static int64_t *sort_rectangles(rbl_call *call, rectangle *values, int64_t n) {
    int64_t *order = rbl_host_temporary(call, n * sizeof *order);
    indexed_rectangle *list = rbl_host_temporary(call, n * sizeof *list);
    if (!list)
        return NULL;
    for (int64_t i = 0; i < n; i++)
        list[i] = (indexed_rectangle){values[i], i};
    qsort(list, n, sizeof *list, compare_corners);
    for (int64_t i = 0; i < n; i++) {
        values[i] = list[i].value;
        order[i] = list[i].index;
    }
    return order;
}

static interval_matrix part_of_column(interval_matrix v, int64_t j, int part) {
    return (interval_matrix){part_of(columns_of(v.lower, j, 1), part), part_of(columns_of(v.upper, j, 1), part)};
}

/* For a real eigenvalue of a real matrix, the real and the imaginary part of an eigenvector are eigenvectors too,
   unless they are zero. This keeps the larger part, if it is proved not to be zero. It is not zero if the midpoint of
   some entry exceeds its radius. Since that ratio is computed rounding up, the test asks for more than 2. */
static void make_vectors_real(rbl_call *call, interval_matrix v, const rectangle *values) {
    const int64_t n = v.lower.cols;
    const ball_matrix ball = new_ball_like(call, part_of(v.lower, 0));
    const matrix row = new_real_matrix(call, 1, n);
    const double *sizes[2], *ratios[2];
    for (int part = 0; part < 2; part++) {
        to_ball(call, ball, (interval_matrix){part_of(v.lower, part), part_of(v.upper, part)});
        bound_column_maxima(call, row, ball.mid, ABSENT);
        sizes[part] = fetch(call, row);
        bound_column_maxima(call, row, ball.mid, ball.radius);
        ratios[part] = fetch(call, row);
    }
    for (int64_t j = 0; j < n && call_is_ok(call); j++) {
        const int larger = sizes[1][j] > sizes[0][j];
        if (values[j].lower[1] != 0 || values[j].upper[1] != 0 || count_meeting(values, n, values[j]) > 1 ||
            ratios[larger][j] <= 2)
            continue;
        const interval_matrix re = part_of_column(v, j, 0), im = part_of_column(v, j, 1);
        if (larger)
            copy_interval(call, re, im);
        fill(call, im.lower, 0, 0);
        fill(call, im.upper, 0, 0);
    }
}

static void deliver_vectors(request *r, spectrum answer, const int64_t *order) {
    const int64_t n = r->y.lower.cols;
    if (count_meeting(answer.values, n, answer.values[0]) == n) { /* the subspace is the whole space */
        set_identity(r->call, r->y.lower, 0);
        set_identity(r->call, r->y.upper, 0);
        return;
    }
    pick_columns(r->call, r->y.lower, answer.vectors.lower, order);
    pick_columns(r->call, r->y.upper, answer.vectors.upper, order);
    if (r->a.lower.view.is_real)
        make_vectors_real(r->call, r->y, answer.values);
}

static void enclose_clusters(request *r, int64_t n) {
    rbl_call *call = r->call;
    const spectrum answer = new_spectrum(call, n, is_present(r->y.lower));
    r->stages = enclose_spectrum(call, answer, r->a);
    if (!call_is_ok(call))
        return;
    if (r->a.lower.view.is_real)
        use_mirror_symmetry(call, answer.values, n);
    else
        merge_rectangles(answer.values, n);
    const int64_t *order = sort_rectangles(call, answer.values, n);
    send_rectangles(call, r->x, answer.values);
    for (int64_t i = 0; r->integers[0].values && i < n; i++)
        r->integers[0].values[i] = count_meeting(answer.values, n, answer.values[i]);
    if (is_present(r->y.lower))
        deliver_vectors(r, answer, order);
}

void rbl_verify_geev(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Wlo, void *Whi,
                     void *Vlo, void *Vhi, int64_t ldv, int64_t *counts, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    rbl_interval_argument w = RBL_ARGUMENT(W, 1, RBL_WRITE), v = RBL_ARGUMENT(V, ldv, RBL_WRITE);
    w.is_complex = v.is_complex = true;
    bind_output_vector(&r, w, n);
    bind_optional_output(&r, v, n, n);
    bind_integer_output(&r, NULL, counts, n, n); /* the whole plane holds all n */
    if (place_request(&r) && n > 0) {
        const rbl_mark mark = rbl_mark_arena(call);
        const rbl_setting setting = rbl_compute_as(call, RBL_TYPE_Z, RBL_NEAREST);
        enclose_clusters(&r, n);
        rbl_restore_setting(call, setting);
        rbl_release_to(call, mark);
    }
    end_request(&r);
}
