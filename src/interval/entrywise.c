/* The entrywise routines and the comparisons. */
#include "interval/typed/interval.h"

#include "interval/arguments.h"

/* One formula over vectors. An argument with no name is absent. */
typedef struct {
    rbl_formula formula;
    int64_t n;
    rbl_interval_argument x, y, z;
} entrywise;

static bool prepare(rbl_call *call, entrywise *e, rbl_entrywise_problem *problem) {
    *problem = (rbl_entrywise_problem){e->formula, .domain = rbl_whole_domain(e->n, 1, 1)};
    return rbl_prepare_entrywise(call, e->n, &e->x, &e->y, &e->z,
                                 (rbl_interval_view *[]){&problem->x, &problem->y, &problem->z});
}

static void run(rbl_call *call, entrywise e) {
    rbl_entrywise_problem problem;
    if (prepare(call, &e, &problem))
        rbl_run_formula(call, &problem);
    rbl_wait(call);
}

static void run_with_flag(rbl_call *call, entrywise e, const char *name, int *flag, bool if_found) {
    rbl_check_host_pointer(call, name, flag);
    rbl_entrywise_problem problem;
    if (!prepare(call, &e, &problem))
        return;
    const bool found = rbl_finds_any(call, &problem);
    if (call->status == RBL_OK)
        *flag = found == if_found;
}

#define X RBL_ARGUMENT(x, incx, RBL_READ)
#define Y RBL_ARGUMENT(y, incy, RBL_READ)
#define NEW_Y RBL_ARGUMENT(y, incy, RBL_WRITE)
#define NEW_Z RBL_ARGUMENT(z, incz, RBL_WRITE)

void rbl_interval_binary(rbl_call *call, rbl_formula formula, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                         const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi, int64_t incz) {
    run(call, (entrywise){formula, n, X, Y, NEW_Z});
}

void rbl_interval_intersect(rbl_call *call, int64_t n, const void *xlo, const void *xhi, int64_t incx, const void *ylo,
                            const void *yhi, int64_t incy, void *zlo, void *zhi, int64_t incz, int *empty) {
    run_with_flag(call, (entrywise){RBL_FORMULA_INTERSECT, n, X, Y, NEW_Z}, "empty", empty, true);
}

void rbl_interval_compare(rbl_call *call, rbl_formula formula, int64_t n, const void *xlo, const void *xhi,
                          int64_t incx, const void *ylo, const void *yhi, int64_t incy, int *result) {
    run_with_flag(call, (entrywise){formula, n, .x = X, .y = Y}, "result", result, formula == RBL_FORMULA_DISJOINT);
}

void rbl_interval_sqrt(rbl_call *call, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *ylo, void *yhi,
                       int64_t incy) {
    entrywise e = {RBL_FORMULA_ROOT, n, .x = X, .z = NEW_Y};
    e.x.requirement = rbl_is_complex(call->type) ? RBL_REQUIRE_INTERVAL : RBL_REQUIRE_NONNEGATIVE;
    run(call, e);
}

static void read_amount(rbl_call *call, const char *name, const rbl_scalar *scalar, double *value) {
    rbl_read_scalar(call, name, scalar, value);
    if (value[0] < 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is negative", name);
}

void rbl_interval_inflate(rbl_call *call, int64_t n, const void *relative, const void *absolute, const void *xlo,
                          const void *xhi, int64_t incx, void *ylo, void *yhi, int64_t incy) {
    const rbl_scalar factor = rbl_take_scalar(call, "relative", relative, true);
    const rbl_scalar addend = rbl_take_scalar(call, "absolute", absolute, true);
    rbl_entrywise_problem problem;
    if (!prepare(call, &(entrywise){RBL_FORMULA_INFLATE, n, .x = X, .z = NEW_Y}, &problem))
        return;
    read_amount(call, "relative", &factor, problem.a);
    read_amount(call, "absolute", &addend, problem.b);
    rbl_run_formula(call, &problem);
    rbl_wait(call);
}

void rbl_interval_to_midrad(rbl_call *call, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *mid,
                            void *rad, int64_t incy) {
    entrywise e = {RBL_FORMULA_TO_MIDRAD, n, .x = X, .z = RBL_POINT_ARGUMENT(mid, incy, RBL_WRITE)};
    e.z.hi_name = "rad";
    e.z.hi = rad;
    run(call, e);
}

void rbl_interval_from_midrad(rbl_call *call, int64_t n, const void *mid, const void *rad, int64_t incx, void *ylo,
                              void *yhi, int64_t incy) {
    entrywise e = {RBL_FORMULA_FROM_MIDRAD, n, RBL_POINT_ARGUMENT(mid, incx, RBL_READ),
                   RBL_POINT_ARGUMENT(rad, incx, RBL_READ), NEW_Y};
    e.y.requirement = RBL_REQUIRE_RADIUS;
    run(call, e);
}

void rbl_interval_size(rbl_call *call, rbl_formula formula, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                       void *y, int64_t incy) {
    entrywise e = {formula, n, .x = X, .z = RBL_POINT_ARGUMENT(y, incy, RBL_WRITE)};
    e.z.is_real = true;
    run(call, e);
}
