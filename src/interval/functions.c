/* The elementary functions. */
#include "interval/typed/functions.h"

#include "interval/arguments.h"

static const rbl_requirement domains[RBL_FUNCTION_COUNT] = {
    [RBL_FUNCTION_LOG] = RBL_REQUIRE_LOG_DOMAIN,  [RBL_FUNCTION_LOG1P] = RBL_REQUIRE_LOG1P_DOMAIN,
    [RBL_FUNCTION_ASIN] = RBL_REQUIRE_WITHIN_ONE, [RBL_FUNCTION_ACOS] = RBL_REQUIRE_WITHIN_ONE,
    [RBL_FUNCTION_POW] = RBL_REQUIRE_BASE,        [RBL_FUNCTION_ATAN2] = RBL_REQUIRE_ANGLE};

static void run(rbl_call *call, rbl_function_problem problem, rbl_interval_argument first, rbl_interval_argument second,
                rbl_interval_argument result) {
    problem.type = call->type;
    first.requirement = domains[problem.function];
    rbl_interval_view *views[] = {&problem.x, &problem.y, &problem.z};
    if (rbl_prepare_entrywise(call, problem.n, &first, &second, &result, views) && problem.n > 0)
        call->backend->functions(call, &problem);
    rbl_wait(call);
}

static const rbl_interval_argument absent;

void rbl_interval_function(rbl_call *call, rbl_function function, int64_t n, const void *xlo, const void *xhi,
                           int64_t incx, void *ylo, void *yhi, int64_t incy) {
    run(call, (rbl_function_problem){function, .n = n}, RBL_ARGUMENT(x, incx, RBL_READ), absent,
        RBL_ARGUMENT(y, incy, RBL_WRITE));
}

void rbl_interval_pown(rbl_call *call, int64_t n, int64_t exponent, const void *xlo, const void *xhi, int64_t incx,
                       void *ylo, void *yhi, int64_t incy) {
    run(call, (rbl_function_problem){RBL_FUNCTION_POWN, .n = n, .exponent = exponent}, RBL_ARGUMENT(x, incx, RBL_READ),
        absent, RBL_ARGUMENT(y, incy, RBL_WRITE));
}

void rbl_interval_pow(rbl_call *call, int64_t n, const void *xlo, const void *xhi, int64_t incx, const void *ylo,
                      const void *yhi, int64_t incy, void *zlo, void *zhi, int64_t incz) {
    run(call, (rbl_function_problem){RBL_FUNCTION_POW, .n = n}, RBL_ARGUMENT(x, incx, RBL_READ),
        RBL_ARGUMENT(y, incy, RBL_READ), RBL_ARGUMENT(z, incz, RBL_WRITE));
}

void rbl_interval_atan2(rbl_call *call, int64_t n, const void *ylo, const void *yhi, int64_t incy, const void *xlo,
                        const void *xhi, int64_t incx, void *zlo, void *zhi, int64_t incz) {
    run(call, (rbl_function_problem){RBL_FUNCTION_ATAN2, .n = n}, RBL_ARGUMENT(y, incy, RBL_READ),
        RBL_ARGUMENT(x, incx, RBL_READ), RBL_ARGUMENT(z, incz, RBL_WRITE));
}
