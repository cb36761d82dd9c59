/* Sparse LU factorizations from UMFPACK. Its objects are opaque, and its settings and statistics are arrays of numbers.
   So these constants from umfpack.h are all that a build needs. */
#include "sparse/matrix.h"
#include "verify/approximate/lapack_library.h"
#include "verify/approximate/suitesparse.h"
#include "verify/long_work.h"

#include <string.h>

enum {
    CONTROL_SIZE = 20,
    PIVOT_TOLERANCE = 3,
    STRATEGY = 5,
    REFINEMENT_STEPS = 7,
    DIAGONAL_TOLERANCE = 15,
    ROW_SCALING = 16
};
enum { INFO_SIZE = 90, STRATEGY_USED = 18, MOST_IN_L = 23, MOST_IN_U = 24, SYMMETRIC_ENTRIES = 36 };
enum { UNSYMMETRIC_STRATEGY = 1, SYMMETRIC_STRATEGY = 3, SUCCEEDED = 0, RAN_OUT_OF_MEMORY = -1 };

/* The first argument of `solve` shrank from long to int in version 6. Either is passed in one register, so one
   declaration serves both. */
typedef struct {
    void (*defaults)(double *control);
    int (*symbolic)(int64_t rows, int64_t cols, const int64_t *starts, const int64_t *indices, const double *values,
                    void **symbolic, const double *control, double *info);
    int (*numeric)(const int64_t *starts, const int64_t *indices, const double *values, void *symbolic, void **numeric,
                   const double *control, double *info);
    int (*solve)(int64_t is_transposed, const int64_t *starts, const int64_t *indices, const double *values, double *x,
                 const double *b, void *numeric, const double *control, double *info);
    int (*get_numeric)(void *, void *, void *, void *, void *, void *, int64_t *rows, int64_t *columns, void *, void *,
                       void *, void *numeric);
    void (*free_symbolic)(void **);
    void (*free_numeric)(void **);
} routines;

struct lu_factors {
    routines umfpack;
    double control[CONTROL_SIZE];
    void *numeric;
    int64_t n;
    double *side;
};

static routines find_routines(rbl_call *call) {
#define FIND(name) .name = suitesparse_routine(call, UMFPACK_LIBRARY, "umfpack_dl_" #name)
    return (routines){FIND(defaults),    FIND(symbolic),      FIND(numeric),     FIND(solve),
                      FIND(get_numeric), FIND(free_symbolic), FIND(free_numeric)};
#undef FIND
}

static bool succeeded(rbl_call *call, int status) {
    if (status == RAN_OUT_OF_MEMORY)
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory in UMFPACK");
    return status == SUCCEEDED;
}

/* UMFPACK's bound of the fill holds for any choice of pivots. It is far too high under the symmetric strategy, which
   pivots on the diagonal, so that strategy's own estimate is used there. */
static double expected_entries(const double *info) {
    return info[STRATEGY_USED] == SYMMETRIC_STRATEGY ? info[SYMMETRIC_ENTRIES] : info[MOST_IN_L] + info[MOST_IN_U];
}

static bool factor(rbl_call *call, lu_factors *f, const rbl_sparse *a) {
    const rbl_sparse columns = rbl_transposed_sparse(call, a);
    const double *values = midpoints_of(call, &columns);
    if (!enter_lapack_through_library(call, 0))
        return false;
    double info[INFO_SIZE];
    void *symbolic = NULL;
    report_progress(call, "ordering", 0);
    bool is_done = succeeded(call, f->umfpack.symbolic(f->n, f->n, columns.row_ptr, columns.col_ind, values, &symbolic,
                                                       f->control, info)) &&
                   require_memory(call, "the sparse factorization", expected_entries(info) * sizeof(double));
    report_progress(call, "factoring", 0);
    is_done = is_done && succeeded(call, f->umfpack.numeric(columns.row_ptr, columns.col_ind, values, symbolic,
                                                            &f->numeric, f->control, info));
    f->umfpack.free_symbolic(&symbolic);
    leave_lapack();
    return is_done;
}

lu_factors *factor_sparse_lu(rbl_call *call, const rbl_sparse *a, pivoting way) {
    lu_factors *f = rbl_temporary(call, sizeof *f);
    double *side = rbl_temporary(call, a->rows * sizeof *side);
    const routines umfpack = find_routines(call);
    if (!call_is_ok(call))
        return NULL;
    *f = (lu_factors){umfpack, .n = a->rows, .side = side};
    umfpack.defaults(f->control);
    f->control[REFINEMENT_STEPS] = f->control[ROW_SCALING] = 0;
    if (way == NO_PIVOTING) {
        f->control[STRATEGY] = SYMMETRIC_STRATEGY;
        f->control[DIAGONAL_TOLERANCE] = 0;
    } else if (way == PARTIAL_PIVOTING) {
        f->control[STRATEGY] = UNSYMMETRIC_STRATEGY;
        f->control[PIVOT_TOLERANCE] = 1;
    }
    const rbl_mark mark = rbl_mark_arena(call);
    const bool is_done = factor(call, f, a);
    rbl_release_to(call, mark);
    if (is_done)
        return f;
    free_lu(f);
    return NULL;
}

void solve_by_lu(rbl_call *call, const lu_factors *f, rbl_op op, double *x) {
    memcpy(f->side, x, f->n * sizeof *x);
    succeeded(call, f->umfpack.solve(op != RBL_OP_N, NULL, NULL, NULL, x, f->side, f->numeric, f->control, NULL));
}

void list_pivots(rbl_call *call, const lu_factors *f, int64_t *rows, int64_t *columns) {
    succeeded(call,
              f->umfpack.get_numeric(NULL, NULL, NULL, NULL, NULL, NULL, rows, columns, NULL, NULL, NULL, f->numeric));
}

void free_lu(lu_factors *f) {
    if (f)
        f->umfpack.free_numeric(&f->numeric);
}
