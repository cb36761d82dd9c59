/* Times gemm, dot and gemv with RBL_ONCE. The time of gemm depends on the data, so each of its numbers is drawn afresh.
   A repeating block would lack the rare small numbers, which need the most bits. */
#include "arb.h"
#include "bench.h"
#include "io/io.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    NORMAL,
    INTEGERS,
    IDENTITY,
    SPREAD,
    SPARSE,
    RESIDUAL,
    DECAYING,
    DECAYING_RESIDUAL,
    DOWN_AND_UP,
    AGAINST_ARB,
    KINDS
} data_kind;

static bench_extent extent(const bench_call *call);
static int run(bench_call *call, bench_side side, int64_t repeats);

static const bench_routine routines[KINDS] = {
    [NORMAL] = BENCH_LIKE_GEMM("once", extent, run),
    [INTEGERS] = BENCH_LIKE_GEMM("once-integers", extent, run),
    [IDENTITY] = BENCH_LIKE_GEMM("once-identity", extent, run),
    [SPREAD] = BENCH_LIKE_GEMM("once-spread", extent, run),
    [SPARSE] = BENCH_LIKE_GEMM("once-sparse", extent, run),
    [RESIDUAL] = BENCH_LIKE_GEMM("once-residual", extent, run),
    [DECAYING] = BENCH_LIKE_GEMM("once-decaying", extent, run),
    [DECAYING_RESIDUAL] = BENCH_LIKE_GEMM("once-inverse", extent, run),
    [DOWN_AND_UP] = BENCH_LIKE_GEMM("once-down-up", extent, run),
    [AGAINST_ARB] = BENCH_LIKE_GEMM("once-arb", extent, run),
};

static data_kind kind_of(const bench_call *call) {
    return (data_kind)(call->routine - routines);
}

static bool is_residual(data_kind kind) {
    return kind == RESIDUAL || kind == DECAYING_RESIDUAL;
}

/* Some rows need a second matrix of C's shape, which is stored after B. It holds the identity for a residual, and the
   upper bound for down-and-up. */
static bench_extent extent(const bench_call *call) {
    bench_extent sizes = bench_find_routine("gemm")->extent(call);
    sizes.b += is_residual(kind_of(call)) || kind_of(call) == DOWN_AND_UP ? sizes.c : 0;
    return sizes;
}

static double *behind_b(const bench_call *call) {
    return (double *)call->B + call->k * call->n;
}

static bench_arb arb;

static bool give_to_arb(const bench_call *call) {
    bench_arb_close(&arb);
    return bench_arb_open(&arb, call->threads, call->m, call->n, call->k, call->A, call->B);
}

static void multiply_with_arb(void) {
    void (*multiply)(void *, void *, void *, long) =
        BENCH_SYMBOL(arb.library, "arb_mat_mul", void, void *, void *, void *, long);
    multiply(arb.result, arb.a, arb.b, BENCH_ARB_PRECISION);
}

static int run_down_and_up(const bench_call *call) {
    const int64_t m = call->m, n = call->n, k = call->k;
    return rbl_dgemm_down_up(call->machine->handle, call->trans[0], call->trans[1], m, n, k, call->typed_alpha.binary64,
                             call->A, call->trans[0] ? k : m, call->B, call->trans[1] ? n : k,
                             call->typed_beta.binary64, call->C, behind_b(call), m);
}

static int run(bench_call *call, bench_side side, int64_t repeats) {
    const data_kind kind = kind_of(call);
    int status = 0;
    while (repeats-- > 0 && !status) {
        if (is_residual(kind))
            bench_copy(call->machine, call->C, behind_b(call), call->m * call->n * sizeof(double));
        if (kind == AGAINST_ARB && side == BENCH_PEER)
            multiply_with_arb();
        else if (kind == DOWN_AND_UP && side == BENCH_OURS)
            status = run_down_and_up(call);
        else
            status = bench_find_routine("gemm")->run(call, side, 1);
    }
    return status;
}

/* Turns a normally distributed number into one of the given kind. Its low bits serve as a second random number. */
static double reshaped(data_kind kind, double normal, bool binary32) {
    int exponent;
    const double fraction = frexp(normal, &exponent);
    const int dice = (int)(fabs(fraction) * 0x1p24), spread = binary32 ? 50 : 100;
    if (kind == INTEGERS)
        return rint(300 * normal);
    if (kind == SPARSE && dice % 199 != 0)
        return 0;
    return kind == SPREAD || kind == SPARSE ? ldexp(fraction, dice % (2 * spread + 1) - spread) : normal;
}

static bool fill(const bench_call *call, data_kind kind, int stream, void *array, int64_t rows, int64_t cols) {
    const io_options options = {.precision = io_is_single(call->type) ? IO_BINARY32 : IO_BINARY64,
                                .generate_complex = io_is_complex(call->type),
                                .stream = stream};
    char name[64];
    io_matrix x;
    io_report report;
    snprintf(name, sizeof name, "randn:%lldx%lld", (long long)rows, (long long)cols);
    if (!(kind == IDENTITY ? io_allocate(&x, call->type, rows, cols, 0, &report)
                           : io_read(name, &options, &x, &report)))
        return false;
    for (int64_t i = 0; kind == IDENTITY && i < rows && i < cols; i++)
        io_set(&x, i * (rows + 1) * io_parts(x.type), 1);
    for (int64_t at = 0; (kind == INTEGERS || kind == SPREAD || kind == SPARSE) && at < io_count(&x); at++)
        io_set(&x, at, reshaped(kind, io_get(&x, at), io_is_single(x.type)));
    for (int64_t at = 0; (kind == DECAYING || kind == DECAYING_RESIDUAL) && at < io_count(&x); at++) {
        const int64_t entry = at / io_parts(x.type), distance = llabs(entry % rows - entry / rows);
        const double shift = kind == DECAYING_RESIDUAL && distance == 0 ? 4 : 0; /* so that the inverse decays too */
        io_set(&x, at, ldexp(io_get(&x, at) + shift, (int)(-2 * distance)));
    }
    const rbl_status status =
        rbl_set_vector(call->machine->handle, rows * cols, (int64_t)io_element_size(x.type), x.data, 1, array, 1);
    io_free(&x);
    return status == RBL_OK;
}

/* Computes B = inv(A) by Newton's iteration, which needs only gemm. It converges for a norm up to 2 sqrt(2 n) and a
   condition number up to 1000 n, which a matrix of normally distributed entries nearly always meets. */
static bool invert(const bench_call *call) {
    rbl_handle h = call->machine->handle;
    const int64_t n = call->n;
    const double start = 0.25 / (double)n, zero = 0, one = 1, minus_one = -1, two = 2;
    double *x = call->B, *old = behind_b(call);
    bool done = !rbl_dgeam(h, RBL_NEAREST, RBL_OP_T, RBL_OP_T, n, n, &start, call->A, n, &zero, call->A, n, x, n);
    for (int step = 0; step < 2 * ilogb(1000 * (double)n) + 6 && done; step++)
        done = !rbl_dgemm(h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, n, n, n, &one, call->A, n, x, n, &zero, call->C, n) &&
               bench_copy(call->machine, old, x, n * n * sizeof *x) &&
               !rbl_dgemm(h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, n, n, n, &minus_one, old, n, call->C, n, &two, x, n);
    return done;
}

const char *bench_prepare_once(bench_call *call, bool *sides_differ) {
    if (call->routine->run != run)
        return NULL;
    const data_kind kind = kind_of(call);
    call->mode |= RBL_ONCE;
    *sides_differ = is_residual(kind) || kind == AGAINST_ARB;
    if (*sides_differ && (call->m != call->n || call->n != call->k || call->trans[0] || call->trans[1]))
        return "this row is for square matrices that are not transposed";
    if (kind == DOWN_AND_UP && (call->type != RBL_TYPE_D || call->padding))
        return "this row is for real binary64 matrices without padding";
    if (!fill(call, kind, 0, call->A, call->m, call->k) ||
        !fill(call, kind == IDENTITY ? NORMAL : kind, 1, call->B, call->k, call->n))
        return "there is no memory for the data";
    if (is_residual(kind)) {
        call->typed_alpha.binary64[0] = 1;
        call->typed_beta.binary64[0] = -1;
        if (!invert(call) || !fill(call, IDENTITY, 0, behind_b(call), call->n, call->n))
            return "cannot invert A";
    }
    return kind == AGAINST_ARB && !give_to_arb(call) ? "cannot load Arb (" BENCH_ARB_LIBRARY ")" : NULL;
}

/* The rows of dot and gemv use the usual repeating block, since a rare small number does not slow a sum down. */
static struct {
    const char *name, *twin;
    data_kind kind;
    bench_routine routine;
} sums[] = {{"once-dot", "dot", NORMAL, {0}},
            {"once-dot-integers", "dot", INTEGERS, {0}},
            {"once-dot-spread", "dot", SPREAD, {0}},
            {"once-gemv", "gemv", NORMAL, {0}},
            {"once-gemv-integers", "gemv", INTEGERS, {0}},
            {"once-gemv-spread", "gemv", SPREAD, {0}}};

void bench_prepare_once_sums(bench_call *call, io_matrix *numbers) {
    for (size_t row = 0; row < sizeof sums / sizeof *sums; row++)
        for (int64_t at = 0; call->routine == &sums[row].routine && at < io_count(numbers); at++) {
            call->mode |= RBL_ONCE;
            io_set(numbers, at, reshaped(sums[row].kind, io_get(numbers, at), io_is_single(call->type)));
        }
}

const bench_routine *bench_find_once_routine(const char *name) {
    for (size_t row = 0; row < sizeof sums / sizeof *sums; row++)
        if (strcmp(name, sums[row].name) == 0) {
            sums[row].routine = *bench_find_routine(sums[row].twin);
            sums[row].routine.name = sums[row].name;
            return &sums[row].routine;
        }
    return bench_search(routines, KINDS, name);
}
