/* Times the product of two interval matrices against the peer's ordinary gemm. Each array holds all its lower ends, and
   then all its upper ends. */
#include "bench.h"
#include "cli/cli.h"
#include "io/io.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum { RELATIVE_RADII, ONE_ULP, FEW_HOLD_ZERO, DECAYING, ROWS } row;
static bench_extent extent(const bench_call *call);
static int run(bench_call *c, bench_side side, int64_t repeats);

static const bench_routine routines[ROWS] = {
    [RELATIVE_RADII] = BENCH_LIKE_GEMM("interval", extent, run),
    [ONE_ULP] = BENCH_LIKE_GEMM("interval-thin", extent, run),
    [FEW_HOLD_ZERO] = BENCH_LIKE_GEMM("interval-tight", extent, run),
    [DECAYING] = BENCH_LIKE_GEMM("interval-decaying", extent, run),
};

static bench_extent plain_extent(const bench_call *call) {
    return bench_find_routine("gemm")->extent(call);
}

static bench_extent extent(const bench_call *call) {
    const bench_extent plain = plain_extent(call);
    return (bench_extent){2 * plain.a, 2 * plain.b, 2 * plain.c, plain.multiply_adds, 0};
}

static void *upper(const bench_call *call, void *array, int64_t count) {
    return (char *)array + count * io_element_size(call->type);
}

static int run(bench_call *c, bench_side side, int64_t repeats) {
    if (side == BENCH_PEER)
        return bench_find_routine("gemm")->run(c, side, repeats);
    const bench_extent sizes = plain_extent(c);
    const rbl_method method = c->routine == &routines[FEW_HOLD_ZERO] ? RBL_TIGHT : RBL_FAST;
    const void *alpha = &c->typed_alpha, *beta = &c->typed_beta;
    int status = 0;
    while (repeats-- > 0 && !status)
        status =
            CLI_TYPED(c->type, gemm_interval, c->machine->handle, method, c->trans[0], c->trans[1], c->m, c->n, c->k,
                      alpha, c->A, upper(c, c->A, sizes.a), c->trans[0] ? c->k : c->m, c->B, upper(c, c->B, sizes.b),
                      c->trans[1] ? c->n : c->k, beta, c->C, upper(c, c->C, sizes.c), c->m);
    return status;
}

/* Scales entry (i, j) of a matrix by 4^-|i - j|. */
static bool decay(const bench_call *call, char *array, int64_t rows, int64_t cols) {
    const int64_t size = (int64_t)io_element_size(call->type);
    char *factors = malloc((size_t)((rows + cols) * size));
    bool ok = factors != NULL;
    for (int64_t at = 0; ok && at < rows + cols; at++) {
        const bench_scalar factor = bench_typed(call->type, exp2(-2.0 * (double)llabs(at - cols)), 0);
        memcpy(factors + at * size, &factor, (size_t)size);
    }
    for (int64_t j = 0; ok && j < cols; j++) {
        void *column = array + j * rows * size, *scales = factors + (cols - j) * size;
        ok = CLI_TYPED(call->type, mul, call->machine->handle, RBL_NEAREST, rows, column, 1, scales, 1, column, 1) ==
             RBL_OK;
    }
    free(factors);
    return ok;
}

/* Turns the numbers in the first half of the array into intervals. Inflating by the least positive number moves each
   end by one ulp. */
static bool widen(const bench_call *call, row kind, void *array, int64_t rows, int64_t cols) {
    const bool is_single = io_is_single(call->type);
    const rbl_type real = is_single ? RBL_TYPE_S : RBL_TYPE_D;
    const int64_t count = rows * cols * io_parts(call->type);
    const double relative = is_single ? 0x1p-4 : 1e-9, least = is_single ? FLT_TRUE_MIN : DBL_TRUE_MIN;
    const bench_scalar scalars[] = {bench_typed(real, 1 - relative, 0),
                                    bench_typed(real, 1 + relative, 0),
                                    {{0}},
                                    bench_typed(real, kind == FEW_HOLD_ZERO ? 0.01 : least, 0)};
    const void *below = &scalars[0], *above = &scalars[1], *none = &scalars[2], *radius = &scalars[3];
    void *hi = upper(call, array, rows * cols);
    rbl_handle h = call->machine->handle;
    if (kind == RELATIVE_RADII)
        return CLI_TYPED(real, mul_interval, h, count, array, NULL, 1, below, above, 0, array, hi, 1) == RBL_OK;
    return (kind != DECAYING || decay(call, array, rows, cols)) &&
           CLI_TYPED(real, inflate_interval, h, count, none, radius, array, NULL, 1, array, hi, 1) == RBL_OK;
}

const char *bench_prepare_interval(bench_call *call, bench_extent *sizes, bool *sides_differ) {
    if (call->routine->run != run)
        return NULL;
    const row kind = (row)(call->routine - routines);
    if (call->beta != 0)
        return "this row needs beta = 0";
    /* The peer's result is compared with our lower ends, but only if the intervals are narrow. */
    sizes->c = plain_extent(call).c;
    *sides_differ = kind == RELATIVE_RADII || kind == FEW_HOLD_ZERO;
    const int64_t m = call->m, n = call->n, k = call->k;
    const bool ok = widen(call, kind, call->A, call->trans[0] ? k : m, call->trans[0] ? m : k) &&
                    widen(call, kind, call->B, call->trans[1] ? n : k, call->trans[1] ? k : n);
    return ok ? NULL : rbl_last_error(call->machine->handle);
}

const bench_routine *bench_find_interval_routine(const char *name) {
    return bench_search(routines, ROWS, name);
}
