/* Sparse symmetric factorizations from CHOLMOD. It has a supernodal form only for Cholesky's factorization. So L D L^T
   is computed column by column, and is then copied into the supernodes of the same analysis. */
#include "verify/approximate/cholmod_layout.h"
#include "verify/approximate/lapack_library.h"
#include "verify/approximate/suitesparse.h"
#include "verify/long_work.h"

#include <math.h>
#include <string.h>

typedef struct {
    int (*start)(common_layout *);
    int (*finish)(common_layout *);
    factor_layout *(*analyze_p)(sparse_layout *, int64_t *order, int64_t *, size_t, common_layout *);
    int (*factorize_p)(sparse_layout *, double *addend, int64_t *, size_t, factor_layout *, common_layout *);
    factor_layout *(*copy_factor)(factor_layout *, common_layout *);
    int (*change_factor)(int xtype, int to_ll, int to_super, int to_packed, int to_monotonic, factor_layout *,
                         common_layout *);
    dense_layout *(*solve)(int system, factor_layout *, dense_layout *, common_layout *);
    int (*free_factor)(factor_layout **, common_layout *);
    int (*free_dense)(dense_layout **, common_layout *);
} routines;

struct symmetric_factors {
    routines cholmod;
    common_layout common;
    sparse_layout m;
    double shift;
    factor_layout *supernodal;

    /* For L D L^T. */
    factor_layout *by_columns;
    double *values;
    bool *is_negative;
};

static routines find_routines(rbl_call *call) {
#define FIND(name) .name = suitesparse_routine(call, CHOLMOD_LIBRARY, "cholmod_l_" #name)
    return (routines){FIND(start),         FIND(finish), FIND(analyze_p),   FIND(factorize_p), FIND(copy_factor),
                      FIND(change_factor), FIND(solve),  FIND(free_factor), FIND(free_dense)};
#undef FIND
}

static void check_success(rbl_call *call, bool has_succeeded) {
    if (!has_succeeded)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory in CHOLMOD");
}

static void order_matrix(rbl_call *call, symmetric_factors *f, bool keeps_order) {
    const int64_t n = (int64_t)f->m.nrow;
    const rbl_mark mark = rbl_mark_arena(call);
    int64_t *order = keeps_order ? rbl_temporary(call, n * sizeof *order) : NULL;
    for (int64_t i = 0; i < n && order; i++)
        order[i] = i;
    f->common.nmethods = keeps_order; /* the first method takes a given order, and 0 lets CHOLMOD choose */
    report_progress(call, "ordering", 0);
    if (call_is_ok(call))
        f->supernodal = f->cholmod.analyze_p(&f->m, order, NULL, 0, &f->common);
    check_success(call, f->supernodal);
    rbl_release_to(call, mark);
}

static void make_room_for_fill(rbl_call *call, symmetric_factors *f, symmetric_kind kind) {
    const double entries = (double)f->supernodal->xsize;
    const double words = kind == CHOLESKY ? entries + (double)f->supernodal->maxcsize : 3 * entries;
    if (!require_memory(call, "the sparse factorization", words * sizeof(double)) || kind == CHOLESKY)
        return;
    f->values = rbl_temporary(call, f->supernodal->xsize * sizeof *f->values);
    f->is_negative = rbl_temporary(call, f->m.nrow * sizeof *f->is_negative);
    f->by_columns = f->cholmod.copy_factor(f->supernodal, &f->common);
    check_success(call, f->by_columns && f->cholmod.change_factor(VALUES_ARE_ABSENT, false, false, true, true,
                                                                  f->by_columns, &f->common));
}

symmetric_factors *analyze_symmetric(rbl_call *call, const rbl_sparse *m, symmetric_kind kind) {
    symmetric_factors *f = new_zeros(call, 1, sizeof *f);
    const routines cholmod = find_routines(call);
    const double *values = midpoints_of(call, m);
    if (!call_is_ok(call))
        return NULL;
    f->cholmod = cholmod;
    f->shift = NAN;
    f->m = (sparse_layout){m->rows,
                           m->rows,
                           rbl_max(m->entries, 1),
                           m->row_ptr,
                           m->col_ind,
                           .x = values,
                           .stype = 1,
                           .itype = INDICES_ARE_LONG,
                           .xtype = VALUES_ARE_REAL,
                           .packed = true};
    cholmod.start(&f->common);
    f->common.print = 0;
    f->common.supernodal = ALWAYS_SUPERNODAL;
    f->common.quick_return_if_not_posdef = true;
    order_matrix(call, f, kind == LDL_IN_ORDER);
    if (call_is_ok(call))
        make_room_for_fill(call, f, kind);
    if (call_is_ok(call))
        return f;
    free_symmetric(f);
    return NULL;
}

/* F = L |D|^1/2. A column of L starts with its entry of D, and has its rows in order, as a supernode does. */
static void copy_to_supernodes(const symmetric_factors *f) {
    const factor_layout *s = f->supernodal, *l = f->by_columns;
    for (size_t k = 0; k < s->nsuper; k++) {
        const int64_t *rows = s->s + s->pi[k], height = s->pi[k + 1] - s->pi[k];
        double *column = f->values + s->px[k];
        for (int64_t j = s->super[k]; j < s->super[k + 1]; j++, column += height) {
            int64_t place = l->p[j];
            const int64_t end = place + l->nz[j];
            const double root = sqrt(fabs(l->x[place]));
            f->is_negative[j] = l->x[place] < 0;
            for (int64_t i = 0; i < height; i++) {
                const bool is_stored = place < end && l->i[place] == rows[i];
                column[i] = !is_stored ? 0 : rows[i] == j ? root : root * l->x[place];
                place += is_stored;
            }
        }
    }
}

bool factor_symmetric(rbl_call *call, symmetric_factors *f, double shift) {
    factor_layout *factor = f->by_columns ? f->by_columns : f->supernodal;
    const size_t words = (factor->x ? 0 : f->supernodal->xsize) + f->supernodal->maxcsize + 4 * f->m.nzmax;
    if (!enter_lapack_through_library(call, words * sizeof(double)))
        return false;
    report_progress(call, "factoring", 0);
    check_success(call, f->cholmod.factorize_p(&f->m, (double[]){-shift, 0}, NULL, 0, factor, &f->common));
    leave_lapack();
    const bool is_complete = call_is_ok(call) && factor->minor == factor->n;
    if (is_complete && f->by_columns)
        copy_to_supernodes(f);
    f->shift = is_complete ? shift : NAN;
    return is_complete;
}

double shift_of(const symmetric_factors *f) {
    return f ? f->shift : NAN;
}

supernodal_factor supernodes_of(const symmetric_factors *f) {
    const factor_layout *s = f->supernodal;
    return (supernodal_factor){(int64_t)s->n,
                               (int64_t)s->nsuper,
                               (int64_t)s->ssize,
                               (int64_t)s->xsize,
                               s->Perm,
                               s->super,
                               s->pi,
                               s->px,
                               s->s,
                               f->by_columns ? f->values : s->x,
                               f->is_negative};
}

void solve_by_cholesky(rbl_call *call, symmetric_factors *f, double *x) {
    if (!enter_lapack(call))
        return;
    const size_t n = f->m.nrow;
    dense_layout side = {n, 1, n, n, x, .xtype = VALUES_ARE_REAL};
    dense_layout *solution = f->cholmod.solve(WHOLE_SYSTEM, f->supernodal, &side, &f->common);
    leave_lapack();
    check_success(call, solution);
    if (solution)
        memcpy(x, solution->x, n * sizeof *x);
    f->cholmod.free_dense(&solution, &f->common);
}

void free_symmetric(symmetric_factors *f) {
    if (!f)
        return;
    f->cholmod.free_factor(&f->supernodal, &f->common);
    f->cholmod.free_factor(&f->by_columns, &f->common);
    f->cholmod.finish(&f->common);
}
